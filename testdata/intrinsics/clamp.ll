; A median with 0 and 1 is the clamp of the instruction before it, and makes 0 of a NaN.
; CODE: -mcpu=gfx1100
; EXECUTE: -block=4 f32:-1,0.25,3,nan
; EXPECT: 0,0.75,1,0
define amdgpu_kernel void @tripled(ptr addrspace(1) %numbers) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr float, ptr addrspace(1) %numbers, i32 %id
  %x = load float, ptr addrspace(1) %slot
  %tripled = fmul float %x, 3.0
  %clamped = call float @llvm.amdgcn.fmed3.f32(float %tripled, float 0.0, float 1.0)
  store float %clamped, ptr addrspace(1) %slot
  ret void
}
