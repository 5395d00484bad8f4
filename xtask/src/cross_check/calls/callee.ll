; Functions whose arguments and results take each kind of place in the calling convention.
define hidden i32 @scalars(i32 %x, i16 signext %short, i8 zeroext %byte, i1 %bit, i64 %wide, half %half, double %double, i32 %uniform) {
  %a = sext i16 %short to i32
  %b = zext i8 %byte to i32
  %c = select i1 %bit, i32 %a, i32 %b
  %high = lshr i64 %wide, 16
  %d = trunc i64 %high to i32
  %e = fptoui half %half to i32
  %f = fptoui double %double to i32
  %s0 = mul i32 %c, %x
  %s1 = xor i32 %s0, %d
  %s2 = add i32 %s1, %e
  %s3 = sub i32 %s2, %f
  %s4 = xor i32 %s3, %uniform
  ret i32 %s4
}

define hidden { i64, <3 x i16>, i1 } @aggregates({ i8, float } %pair, <3 x i16> %shorts, <3 x i8> %bytes) {
  %byte = extractvalue { i8, float } %pair, 0
  %float = extractvalue { i8, float } %pair, 1
  %number = fptoui float %float to i64
  %long = shl i64 %number, 30
  %widened = zext <3 x i8> %bytes to <3 x i16>
  %products = mul <3 x i16> %shorts, %widened
  %flag = icmp slt i8 %byte, 0
  %r0 = insertvalue { i64, <3 x i16>, i1 } poison, i64 %long, 0
  %r1 = insertvalue { i64, <3 x i16>, i1 } %r0, <3 x i16> %products, 1
  %r2 = insertvalue { i64, <3 x i16>, i1 } %r1, i1 %flag, 2
  ret { i64, <3 x i16>, i1 } %r2
}

define hidden i32 @overflow(<32 x i32> %many, i32 %x, i16 %short, i64 %wide) {
  %total = call i32 @llvm.vector.reduce.add.v32i32(<32 x i32> %many)
  %a = zext i16 %short to i32
  %high = lshr i64 %wide, 24
  %b = trunc i64 %high to i32
  %s0 = xor i32 %total, %x
  %s1 = add i32 %s0, %a
  %s2 = sub i32 %s1, %b
  ret i32 %s2
}

define hidden <40 x i32> @large(i32 %x) {
  %next = add i32 %x, 1
  %result = insertelement <40 x i32> zeroinitializer, i32 %next, i32 39
  ret <40 x i32> %result
}

define hidden i32 @copied(ptr addrspace(5) byval([3 x i32]) align 4 %array) {
  %third = getelementptr i32, ptr addrspace(5) %array, i32 2
  %value = load i32, ptr addrspace(5) %third
  store volatile i32 100, ptr addrspace(5) %array
  ret i32 %value
}

define hidden i32 @launch() {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %implicit = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %groups = load i32, ptr addrspace(4) %implicit
  %dispatch = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %field = getelementptr i8, ptr addrspace(4) %dispatch, i32 12
  %grid = load i32, ptr addrspace(4) %field
  %s0 = add i32 %lane, %group
  %s1 = mul i32 %s0, %grid
  %s2 = add i32 %s1, %groups
  ret i32 %s2
}

define hidden i32 @recursive(i32 %depth) {
  %done = icmp eq i32 %depth, 0
  br i1 %done, label %exit, label %deeper
deeper:
  %less = sub i32 %depth, 1
  %rest = call i32 @recursive(i32 %less)
  %scaled = mul i32 %rest, 3
  %sum = xor i32 %scaled, %depth
  br label %exit
exit:
  %result = phi i32 [ 1, %0 ], [ %sum, %deeper ]
  ret i32 %result
}
