; RUN: -mcpu=gfx1100 -filetype=null
declare void @unmarked()
declare void @wide() "target-features"="+wavefrontsize64"

define amdgpu_kernel void @k() {
  call void @unmarked()
  call void @wide() ; ERROR: a wave32 function calls a wave64 function
  ret void
}
