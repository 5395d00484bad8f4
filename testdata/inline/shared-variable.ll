; A variable in LDS that only inlined code uses is still laid out, apart from the kernel's own.
; EXECUTE: -block=1 u32:zeros=2
; EXPECT: 1,2
@own = internal addrspace(3) global i32 poison
@borrowed = internal addrspace(3) global i32 poison

define internal ptr @find() alwaysinline {
  ret ptr addrspacecast (ptr addrspace(3) @borrowed to ptr)
}

define amdgpu_kernel void @main(ptr %out) {
  %borrowed = call ptr @find()
  store volatile i32 1, ptr addrspace(3) @own
  store volatile i32 2, ptr %borrowed
  %first = load volatile i32, ptr addrspace(3) @own
  %second = load volatile i32, ptr %borrowed
  %next = getelementptr i32, ptr %out, i32 1
  store i32 %first, ptr %out
  store i32 %second, ptr %next
  ret void
}
