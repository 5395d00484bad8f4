; Both kernels start dynamic LDS at one address, which must suit a variable that only one of them names.
; SIMULATE: -kernel=aligned -block=1 u32:0
; EXPECT: 32
@bytes = external addrspace(3) global [0 x i8], align 1
@vectors = external addrspace(3) global [0 x <4 x i32>], align 16
@fixed = addrspace(3) global [18 x i8] poison, align 1

define ptr addrspace(3) @start() noinline {
  ret ptr addrspace(3) @bytes
}

define amdgpu_kernel void @aligned(ptr addrspace(1) %out) {
  %start = call ptr addrspace(3) @start()
  store ptr addrspace(3) @vectors, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @larger() {
  %start = call ptr addrspace(3) @start()
  store volatile i8 1, ptr addrspace(3) @fixed
  ret void
}
