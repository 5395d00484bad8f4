; With 101 VGPRs, a SIMD holds two waves. The kernel states no size, so its metadata gives the 512 that can be launched.
; RUN: -mcpu=gfx900
define amdgpu_kernel void @greedy() "amdgpu-no-implicitarg-ptr" {
  call void asm sideeffect "v_mov_b32 v100, 0", "~{v100}"()
  ret void
}
