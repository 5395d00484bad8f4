; The stack that an inlined function takes is given back, and its lanes meet again after the call.
; EXECUTE: -block=4 u64:zeros=4 i32=64
; EXPECT: 15*4
define internal i32 @place(i32 %count, i1 %odd) alwaysinline {
entry:
  %array = alloca i32, i32 %count, addrspace(5)
  %address = ptrtoint ptr addrspace(5) %array to i32
  br i1 %odd, label %first, label %second
first:
  store volatile i32 1, ptr addrspace(5) %array
  ret i32 %address
second:
  ret i32 %address
}

define amdgpu_kernel void @main(ptr addrspace(1) %out, i32 %count) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %odd = trunc i32 %id to i1
  %first = call i32 @place(i32 %count, i1 %odd)
  %second = call i32 @place(i32 %count, i1 %odd)
  %same = icmp eq i32 %first, %second
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %same)
  %to = getelementptr i64, ptr addrspace(1) %out, i32 %id
  store i64 %mask, ptr addrspace(1) %to
  ret void
}
