; A callee gets a flat pointer to its copy if that is what it declares.
; EXECUTE: -block=1 u32:0 i32=12
; EXPECT: 12
define i32 @second(ptr byval([2 x i32]) %pair) noinline {
  %field = getelementptr i32, ptr %pair, i64 1
  %value = load i32, ptr %field
  ret i32 %value
}

define amdgpu_kernel void @caller(ptr addrspace(1) %out, i32 %x) {
  %pair = alloca [2 x i32]
  %field = getelementptr i32, ptr %pair, i64 1
  store i32 %x, ptr %field
  %value = call i32 @second(ptr byval([2 x i32]) %pair)
  store i32 %value, ptr addrspace(1) %out
  ret void
}
