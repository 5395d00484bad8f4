; The addend lies in the middle of the few registers, and part of it lives on. The result can only go where it is.
; RUN: -mcpu=gfx90a -filetype=null
define amdgpu_kernel void @crowded(ptr addrspace(1) %out) "amdgpu-num-vgpr"="20" {
  %addend = call <16 x float> asm "", "={v[12:27]}"()
  %factor = call float asm "", "=v"()
  %sum = call <16 x float> @llvm.amdgcn.mfma.f32.16x16x1f32(float %factor, float %factor, <16 x float> %addend, i32 0, i32 0, i32 0)
  store volatile <16 x float> %sum, ptr addrspace(1) %out
  %kept = extractelement <16 x float> %addend, i32 3
  store volatile float %kept, ptr addrspace(1) %out
  ret void
}
