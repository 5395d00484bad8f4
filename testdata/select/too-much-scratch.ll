; RUN: -mcpu=gfx900
define amdgpu_kernel void @fill(i32 %index) { ; ERROR: needs 200000 bytes of scratch
  %array = alloca [50000 x i32], addrspace(5)
  %element = getelementptr i32, ptr addrspace(5) %array, i32 %index
  store volatile i32 1, ptr addrspace(5) %element
  ret void
}
