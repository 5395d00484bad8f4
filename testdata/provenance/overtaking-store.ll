; Scalar loads and vector stores take different ways to memory, so a store waits for a load that it could overtake.
; CODE: -mcpu=gfx942
define amdgpu_kernel void @exchange(ptr addrspace(1) %counter, ptr addrspace(1) %out) {
  %old = load i32, ptr addrspace(1) %counter
  store i32 5, ptr addrspace(1) %counter
  store i32 %old, ptr addrspace(1) %out
  ret void
}

; Nothing writes constant memory, so the first store need not wait.
define amdgpu_kernel void @constant(ptr addrspace(4) %table, ptr addrspace(1) %flag, ptr addrspace(1) %out) {
  %entry = load i32, ptr addrspace(4) %table
  store i32 5, ptr addrspace(1) %flag
  store i32 %entry, ptr addrspace(1) %out
  ret void
}
