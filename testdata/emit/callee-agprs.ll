; The kernel could use all 128 registers as VGPRs, but must leave room for its callee's AGPRs.
; RUN: -mcpu=gfx90a -filetype=null
define void @accumulate() noinline {
  call void asm sideeffect "", "a"(<32 x float> zeroinitializer)
  ret void
}

define amdgpu_kernel void @crowded(ptr addrspace(1) %data) "amdgpu-flat-work-group-size"="1024,1024" {
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <112 x float>, ptr addrspace(1) %data, i32 %item
  %all = load volatile <112 x float>, ptr addrspace(1) %own
  store volatile <112 x float> %all, ptr addrspace(1) %own
  call void @accumulate()
  ret void
}
