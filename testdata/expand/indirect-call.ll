; Each callee runs once, with exactly the lanes that point to it.
; EXECUTE: -block=6 u64:zeros=6
; EXPECT: 1021,42,1021,42,1021,42
define internal i64 @lanes() {
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  ret i64 %mask
}

define internal i64 @lanes_and_more() {
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  %more = add i64 %mask, 1000
  ret i64 %more
}

define amdgpu_kernel void @main(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %odd = trunc i32 %id to i1
  %callee = select i1 %odd, ptr @lanes, ptr @lanes_and_more
  %result = call i64 %callee()
  %to = getelementptr i64, ptr addrspace(1) %out, i32 %id
  store i64 %result, ptr addrspace(1) %to
  ret void
}
