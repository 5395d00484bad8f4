; -1*5 + 2*6 + 3*7 + 4*8 + 100, the same with 255 for -1, a sum that is clamped, and 1.5*2 + -2*4 + 100.
; EXECUTE(gfx90a,gfx942,gfx1030,gfx1100): i32:zeros=4 u32=0x040302ff u32=0x08070605 u32=0xc0003e00 u32=0x44004000
; EXPECT: 160,1440,2147483647,95
define amdgpu_kernel void @dots(ptr addrspace(1) %out, i32 %a, i32 %b, <2 x half> %x, <2 x half> %y) {
  %signed = call i32 @llvm.amdgcn.sdot4(i32 %a, i32 %b, i32 100, i1 false)
  %unsigned = call i32 @llvm.amdgcn.udot4(i32 %a, i32 %b, i32 100, i1 false)
  %clamped = call i32 @llvm.amdgcn.sdot4(i32 %a, i32 %b, i32 2147483600, i1 true)
  %halves = call float @llvm.amdgcn.fdot2(<2 x half> %x, <2 x half> %y, float 100.0, i1 false)
  %whole = fptosi float %halves to i32
  %v0 = insertelement <4 x i32> poison, i32 %signed, i32 0
  %v1 = insertelement <4 x i32> %v0, i32 %unsigned, i32 1
  %v2 = insertelement <4 x i32> %v1, i32 %clamped, i32 2
  %v3 = insertelement <4 x i32> %v2, i32 %whole, i32 3
  store <4 x i32> %v3, ptr addrspace(1) %out
  ret void
}
