; Each element is the sum of four products 2 * 3, on top of its addend; the second product adds as much again.
; EXECUTE(gfx90a,gfx942): -block=64 f32:zeros=256 f32=2 f32=3
; EXPECT: 49*256
; CODE: -mcpu=gfx908
define amdgpu_kernel void @twice(ptr addrspace(1) %out, float %a, float %b) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %once = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %a, float %b, <4 x float> splat (float 1.0), i32 0, i32 0, i32 0)
  %twice = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %a, float %b, <4 x float> %once, i32 0, i32 0, i32 0)
  %slot = getelementptr <4 x float>, ptr addrspace(1) %out, i32 %id
  store <4 x float> %twice, ptr addrspace(1) %slot
  ret void
}
