; CODE: -mtriple=amdgcn -mcpu=gfx900
; CODE: -mtriple=amdgcn -mcpu=gfx1100

; Of the components 0, 1 and 3, only the last is used.
define amdgpu_cs float @one_component(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %t, float %s) {
  %texel = call <3 x float> @llvm.amdgcn.image.sample.lz.2d.v3f32.f32(i32 11, float %s, float %t, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  %last = extractelement <3 x float> %texel, i32 2
  ret float %last
}

define amdgpu_cs void @halves(<8 x i32> inreg %image, <4 x half> %texel, i16 %x, i16 %y, i16 %layer) {
  call void @llvm.amdgcn.image.store.2darray.v4f16.i16(<4 x half> %texel, i32 15, i16 %x, i16 %y, i16 %layer, <8 x i32> %image, i32 0, i32 0)
  ret void
}

define amdgpu_cs float @status(<8 x i32> inreg %image, i32 %x) {
  %both = call { float, i32 } @llvm.amdgcn.image.load.1d.sl_f32i32s.i32(i32 1, i32 %x, <8 x i32> %image, i32 1, i32 0)
  %status = extractvalue { float, i32 } %both, 1
  %bits = bitcast i32 %status to float
  ret float %bits
}

define amdgpu_cs float @divergent_sampler(<8 x i32> inreg %image, <4 x i32> %sampler, float %s) {
  %red = call float @llvm.amdgcn.image.sample.lz.1d.f32.f32(i32 1, float %s, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  ret float %red
}
