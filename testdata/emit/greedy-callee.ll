; The callee expects small workgroups, and the kernel allows ones that could then not be launched.
; RUN: -mcpu=gfx900
define void @greedy() noinline "amdgpu-flat-work-group-size"="1,64" {
  call void asm sideeffect "v_mov_b32 v100, 0", "~{v100}"()
  ret void
}

define amdgpu_kernel void @large() "amdgpu-flat-work-group-size"="1,1024" { ; ERROR: more than the 64 that a workgroup of 1024 can have
  call void @greedy()
  ret void
}
