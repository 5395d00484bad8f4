; SIMULATE: -kernel=floats f32:zeros=6 f32=4 f32=-3
; EXPECT: 0.25,2,0.125,3,0,-0.75
define amdgpu_kernel void @floats(ptr addrspace(1) %out, float %four, float %minus_three) {
  %three = fneg float %minus_three
  %reciprocal = call float @llvm.amdgcn.rcp.f32(float %four)
  %root = call float @llvm.amdgcn.sqrt.f32(float %four)
  %power = call float @llvm.amdgcn.exp2.f32(float %minus_three)
  %median = call float @llvm.amdgcn.fmed3.f32(float %four, float %minus_three, float %three)
  %infinity = call float @llvm.amdgcn.rcp.f32(float 0.0)
  %legacy = call float @llvm.amdgcn.fmul.legacy(float %infinity, float 0.0)
  %quotient = call float @llvm.amdgcn.fdiv.fast(float %minus_three, float %four)
  %v0 = insertelement <6 x float> poison, float %reciprocal, i32 0
  %v1 = insertelement <6 x float> %v0, float %root, i32 1
  %v2 = insertelement <6 x float> %v1, float %power, i32 2
  %v3 = insertelement <6 x float> %v2, float %median, i32 3
  %v4 = insertelement <6 x float> %v3, float %legacy, i32 4
  %v5 = insertelement <6 x float> %v4, float %quotient, i32 5
  store <6 x float> %v5, ptr addrspace(1) %out, align 4
  ret void
}

; SIMULATE: -kernel=integers u32:zeros=6 u32=0x44332211 u32=0x88776655
; EXPECT: 0x11885522,0x11887766,0xfffffff8,0x44332211,0x21100000,0x332
define amdgpu_kernel void @integers(ptr addrspace(1) %out, i32 %a, i32 %b) {
  %bytes = call i32 @llvm.amdgcn.perm(i32 %a, i32 %b, i32 67305477)
  %aligned = call i32 @llvm.amdgcn.alignbyte(i32 %a, i32 %b, i32 1)
  %field = call i32 @llvm.amdgcn.sbfe.i32(i32 %b, i32 24, i32 4)
  %same = call i32 @llvm.amdgcn.sad.u8(i32 %a, i32 %a, i32 %a)
  %product = call i64 @llvm.amdgcn.mul.u24.i64(i32 %a, i32 1048576)
  %low = trunc i64 %product to i32
  %down = lshr i64 %product, 32
  %high = trunc i64 %down to i32
  %v0 = insertelement <6 x i32> poison, i32 %bytes, i32 0
  %v1 = insertelement <6 x i32> %v0, i32 %aligned, i32 1
  %v2 = insertelement <6 x i32> %v1, i32 %field, i32 2
  %v3 = insertelement <6 x i32> %v2, i32 %same, i32 3
  %v4 = insertelement <6 x i32> %v3, i32 %low, i32 4
  %v5 = insertelement <6 x i32> %v4, i32 %high, i32 5
  store <6 x i32> %v5, ptr addrspace(1) %out, align 4
  ret void
}

; The steps of a division, as the device libraries write them.
; SIMULATE: -kernel=division f64:zeros=1 f64=6 f64=4
; EXPECT: 1.5
define amdgpu_kernel void @division(ptr addrspace(1) %out, double %n, double %d) {
  %first = call { double, i1 } @llvm.amdgcn.div.scale.f64(double %n, double %d, i1 false)
  %second = call { double, i1 } @llvm.amdgcn.div.scale.f64(double %n, double %d, i1 true)
  %divisor = extractvalue { double, i1 } %first, 0
  %dividend = extractvalue { double, i1 } %second, 0
  %scaled = extractvalue { double, i1 } %second, 1
  %reciprocal = call double @llvm.amdgcn.rcp.f64(double %divisor)
  %guess = fmul double %dividend, %reciprocal
  %negated = fneg double %divisor
  %rest = call double @llvm.fma.f64(double %negated, double %guess, double %dividend)
  %refined = call double @llvm.amdgcn.div.fmas.f64(double %rest, double %reciprocal, double %guess, i1 %scaled)
  %quotient = call double @llvm.amdgcn.div.fixup.f64(double %refined, double %d, double %n)
  store double %quotient, ptr addrspace(1) %out
  ret void
}
