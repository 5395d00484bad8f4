; Calls each function of callee.ll, and stores the results. `cargo xtask cross-check` links the two across compilers.
declare hidden i32 @scalars(i32, i16 signext, i8 zeroext, i1, i64, half, double, i32)
declare hidden { i64, <3 x i16>, i1 } @aggregates({ i8, float }, <3 x i16>, <3 x i8>)
declare hidden i32 @overflow(<32 x i32>, i32, i16, i64)
declare hidden <40 x i32> @large(i32)
declare hidden i32 @copied(ptr addrspace(5) byval([3 x i32]) align 4)
declare hidden i32 @launch()
declare hidden i32 @recursive(i32)

define amdgpu_kernel void @caller(ptr addrspace(1) %out, i32 %seed) {
  %array = alloca [3 x i32], addrspace(5)
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %x = mul i32 %lane, %seed
  %short = trunc i32 %x to i16
  %byte = trunc i32 %x to i8
  %bit = trunc i32 %lane to i1
  %wide = sext i32 %x to i64
  %half = uitofp i32 %lane to half
  %float = uitofp i32 %lane to float
  %double = uitofp i32 %x to double
  %r0 = call i32 @scalars(i32 %x, i16 signext %short, i8 zeroext %byte, i1 %bit, i64 %wide, half %half, double %double, i32 %seed)

  %first = insertvalue { i8, float } poison, i8 %byte, 0
  %pair = insertvalue { i8, float } %first, float %float, 1
  %shorts = insertelement <3 x i16> <i16 1, i16 2, i16 3>, i16 %short, i32 2
  %bytes = insertelement <3 x i8> <i8 4, i8 5, i8 6>, i8 %byte, i32 1
  %triple = call { i64, <3 x i16>, i1 } @aggregates({ i8, float } %pair, <3 x i16> %shorts, <3 x i8> %bytes)
  %long = extractvalue { i64, <3 x i16>, i1 } %triple, 0
  %back = extractvalue { i64, <3 x i16>, i1 } %triple, 1
  %flag = extractvalue { i64, <3 x i16>, i1 } %triple, 2
  %high = lshr i64 %long, 20
  %narrow = trunc i64 %high to i32
  %last = call i16 @llvm.vector.reduce.add.v3i16(<3 x i16> %back)
  %widened = zext i16 %last to i32
  %chosen = select i1 %flag, i32 %widened, i32 7
  %r1 = add i32 %narrow, %chosen

  %many = insertelement <32 x i32> splat (i32 3), i32 %x, i32 31
  %r2 = call i32 @overflow(<32 x i32> %many, i32 %r0, i16 %short, i64 %wide)
  %forty = call <40 x i32> @large(i32 %x)
  %r3 = extractelement <40 x i32> %forty, i32 39
  store <3 x i32> <i32 1, i32 2, i32 3>, ptr addrspace(5) %array, align 4
  %inside = call i32 @copied(ptr addrspace(5) byval([3 x i32]) align 4 %array)
  %kept = load volatile i32, ptr addrspace(5) %array
  %r4 = add i32 %inside, %kept
  %r5 = call i32 @launch()
  br i1 %bit, label %odd, label %join
odd:
  %depth = and i32 %lane, 7
  %sum = call i32 @recursive(i32 %depth)
  br label %join
join:
  %r6 = phi i32 [ %sum, %odd ], [ %seed, %0 ]
  %v0 = insertelement <8 x i32> poison, i32 %r0, i32 0
  %v1 = insertelement <8 x i32> %v0, i32 %r1, i32 1
  %v2 = insertelement <8 x i32> %v1, i32 %r2, i32 2
  %v3 = insertelement <8 x i32> %v2, i32 %r3, i32 3
  %v4 = insertelement <8 x i32> %v3, i32 %r4, i32 4
  %v5 = insertelement <8 x i32> %v4, i32 %r5, i32 5
  %v6 = insertelement <8 x i32> %v5, i32 %r6, i32 6
  %v7 = insertelement <8 x i32> %v6, i32 %x, i32 7
  %place = getelementptr <8 x i32>, ptr addrspace(1) %out, i32 %lane
  store <8 x i32> %v7, ptr addrspace(1) %place
  ret void
}
