; RUN: -mcpu=gfx1100
@tile = addrspace(3) global [20000 x float] poison

define amdgpu_kernel void @clear(i32 %index) { ; ERROR: needs 80000 bytes of LDS
  %element = getelementptr float, ptr addrspace(3) @tile, i32 %index
  store float 0.0, ptr addrspace(3) %element
  ret void
}
