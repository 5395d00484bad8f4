; The first factor is signed, and the second is not.
; CODE: -mcpu=gfx1100
define amdgpu_kernel void @signs(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %sum = call <8 x i32> @llvm.amdgcn.wmma.i32.16x16x16.iu8(i1 true, <4 x i32> splat (i32 -1), i1 false, <4 x i32> splat (i32 -1), <8 x i32> zeroinitializer, i1 false)
  %slot = getelementptr <8 x i32>, ptr addrspace(1) %out, i32 %id
  store <8 x i32> %sum, ptr addrspace(1) %slot
  ret void
}
