; A flat pointer saves the stack too. It lies in scratch, and the space that it frees is used again.
; SIMULATE: -block=1 u64:zeros=2 i32=4
; EXPECT: 1,0
define amdgpu_kernel void @reused(ptr addrspace(1) %out, i32 %count) {
  %saved = call ptr @llvm.stacksave.p0()
  %first = alloca i32, i32 %count
  call void @llvm.stackrestore.p0(ptr %saved)
  %second = alloca i32, i32 %count
  %is_private = call i1 @llvm.amdgcn.is.private(ptr %saved)
  %has_moved = icmp ne ptr %first, %second
  %one = insertelement <2 x i1> poison, i1 %is_private, i32 0
  %both = insertelement <2 x i1> %one, i1 %has_moved, i32 1
  %wide = zext <2 x i1> %both to <2 x i64>
  store <2 x i64> %wide, ptr addrspace(1) %out
  ret void
}
