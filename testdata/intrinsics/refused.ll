; RUN: -mtriple=amdgcn -mcpu=gfx908

define void @signatures(<4 x i32> inreg %buffer, <8 x i32> inreg %image, i32 %x, float %f) {
  %type = call float @llvm.amdgcn.fmed3.f32(float %f, i32 %x, float %f) ; ERROR: argument 2 of `llvm.amdgcn.fmed3.f32` cannot be `i32`
  %result = call i32 @llvm.amdgcn.rcp(float %f) ; ERROR: cannot return `i32`
  %few = call i32 @llvm.amdgcn.raw.buffer.load.i32(<4 x i32> %buffer, i32 %x) ; ERROR: argument 3 of
  call void @llvm.amdgcn.s.sleep(i32 1, i32 2) ; ERROR: takes 1 argument, not 2
  call void @llvm.amdgcn.s.nop(i32 %x) ; ERROR: must be a constant
  %policy = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 %x, i32 0, i32 256) ; ERROR: cannot be 0x100
  %mask = call <4 x float> @llvm.amdgcn.image.load.1d.v4f32.i32(i32 16, i32 %x, <8 x i32> %image, i32 0, i32 0) ; ERROR: cannot be 16
  %name = call float @llvm.amdgcn.rcp.legacy(float %f) ; ERROR: `llvm.amdgcn.rcp.legacy` is not supported
  ret void
}

define float @features(<4 x i32> inreg %buffer, <16 x half> %a, <8 x float> %c, float %f) {
  %product = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16(<16 x half> %a, <16 x half> %a, <8 x float> %c) ; ERROR: gfx908 does not have
  %unused = call float @llvm.amdgcn.raw.buffer.atomic.fadd.f32(float %f, <4 x i32> %buffer, i32 0, i32 0, i32 0)
  %old = call float @llvm.amdgcn.raw.buffer.atomic.fadd.f32(float %f, <4 x i32> %buffer, i32 0, i32 0, i32 0) ; ERROR: does not have a result for
  ret float %old
}

define amdgpu_ps float @derivatives(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %s) {
  %red = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %s, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0) ; ERROR: whole-quad mode
  ret float %red
}
