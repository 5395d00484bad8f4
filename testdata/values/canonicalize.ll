; The product turns out to be its operand only once the variable is in a register. The denormal must still be flushed.
; EXECUTE: -block=1 u32:9 u32=3
; EXPECT: 0
define amdgpu_kernel void @scaled(ptr addrspace(1) %out, float %x) "denormal-fp-math-f32"="preserve-sign" {
  %variable = alloca float, addrspace(5)
  store float 1.0, ptr addrspace(5) %variable
  %scale = load float, ptr addrspace(5) %variable
  %product = fmul float %x, %scale
  %flushed = call float @llvm.canonicalize.f32(float %product)
  store float %flushed, ptr addrspace(1) %out
  ret void
}
