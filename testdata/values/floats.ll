; The generic intrinsics on floats, and the denormal modes.

; Each is taken apart, and put together with twice its size.
; EXECUTE: -kernel=exponents -block=3 f32:6,-0.375,0x1 i32:zeros=3
; EXPECT: 12,-0.75,3e-45
; EXPECT: 3,-1,-148
define amdgpu_kernel void @exponents(ptr addrspace(1) %data, ptr addrspace(1) %powers) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %place = getelementptr float, ptr addrspace(1) %data, i32 %lane
  %x = load float, ptr addrspace(1) %place
  %both = call { float, i32 } @llvm.frexp.f32.i32(float %x)
  %fraction = extractvalue { float, i32 } %both, 0
  %power = extractvalue { float, i32 } %both, 1
  %next = add i32 %power, 1
  %twice = call float @llvm.ldexp.f32.i32(float %fraction, i32 %next)
  store float %twice, ptr addrspace(1) %place
  %to = getelementptr i32, ptr addrspace(1) %powers, i32 %lane
  store i32 %power, ptr addrspace(1) %to
  ret void
}

; The class is that of negative infinity or a positive denormal.
; EXECUTE: -kernel=classes u8:zeros=4 f16:0xfc00,0x7c00,0x1,0x8001
; EXPECT: 1,0,1,0
define amdgpu_kernel void @classes(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load <4 x half>, ptr addrspace(1) %in
  %is = call <4 x i1> @llvm.is.fpclass.v4f16(<4 x half> %x, i32 132)
  %bytes = zext <4 x i1> %is to <4 x i8>
  store <4 x i8> %bytes, ptr addrspace(1) %out
  ret void
}

; In thousandths: e^0.5, ln 0.5, sin 0.5, cos 0.5, and 0.5 / 3 within 2.5 ulp.
; EXECUTE: -kernel=approximate -perturb i32:zeros=5 f32=0.5 f32=3
; EXPECT: 1648,-693,479,877,166
define amdgpu_kernel void @approximate(ptr addrspace(1) %out, float %x, float %y) {
  %exp = call float @llvm.exp.f32(float %x)
  %log = call float @llvm.log.f32(float %x)
  %sin = call float @llvm.sin.f32(float %x)
  %cos = call float @llvm.cos.f32(float %x)
  %quotient = fdiv float %x, %y, !fpmath !0
  %v0 = insertelement <5 x float> poison, float %exp, i32 0
  %v1 = insertelement <5 x float> %v0, float %log, i32 1
  %v2 = insertelement <5 x float> %v1, float %sin, i32 2
  %v3 = insertelement <5 x float> %v2, float %cos, i32 3
  %v4 = insertelement <5 x float> %v3, float %quotient, i32 4
  %scaled = fmul <5 x float> %v4, splat (float 1000.0)
  %whole = fptosi <5 x float> %scaled to <5 x i32>
  store <5 x i32> %whole, ptr addrspace(1) %out, align 4
  ret void
}

; Half of the least normal number is flushed, and a third is still correctly rounded.
; EXECUTE: -kernel=flushing -perturb u32:0x80800000,0x3f800000 f32:2,3
; EXPECT: 0x80000000,0x3eaaaaab
define amdgpu_kernel void @flushing(ptr addrspace(1) %data, ptr addrspace(1) %in) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %x = load <2 x float>, ptr addrspace(1) %data
  %y = load <2 x float>, ptr addrspace(1) %in
  %quotients = fdiv <2 x float> %x, %y
  store <2 x float> %quotients, ptr addrspace(1) %data
  ret void
}

!0 = !{float 2.5}
