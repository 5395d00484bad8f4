; `llvm.powi` multiplies, so a result that is representable is exact, and a negative base is fine.
; SIMULATE: -kernel=powers -block=1 f32:zeros=4 f64:zeros=2 f32=-1000 f64=-2 i32=-3
; EXPECT: -1e9,1e6,1,-0.125
; EXPECT: -32,-0.125
define amdgpu_kernel void @powers(ptr addrspace(1) %singles, ptr addrspace(1) %doubles, float %x, double %y, i32 %n) {
  %cube = call float @llvm.powi.f32.i32(float %x, i32 3)
  %square = call float @llvm.powi.f32.i16(float %x, i16 2)
  %one = call float @llvm.powi.f32.i32(float %x, i32 0)
  %narrow = fptrunc double %y to float
  %any = call float @llvm.powi.f32.i32(float %narrow, i32 %n)
  %a = insertelement <4 x float> poison, float %cube, i32 0
  %b = insertelement <4 x float> %a, float %square, i32 1
  %c = insertelement <4 x float> %b, float %one, i32 2
  %d = insertelement <4 x float> %c, float %any, i32 3
  store <4 x float> %d, ptr addrspace(1) %singles
  %fifth = call double @llvm.powi.f64.i32(double %y, i32 5)
  %wide = call double @llvm.powi.f64.i32(double %y, i32 %n)
  %e = insertelement <2 x double> poison, double %fifth, i32 0
  %f = insertelement <2 x double> %e, double %wide, i32 1
  store <2 x double> %f, ptr addrspace(1) %doubles
  ret void
}

; No object's size is known.
; SIMULATE: -kernel=sizes -block=1 i64:7,7
; EXPECT: -1,0
define amdgpu_kernel void @sizes(ptr addrspace(1) %out) {
  %most = call i64 @llvm.objectsize.i64.p1(ptr addrspace(1) %out, i1 false, i1 true, i1 false)
  %least = call i64 @llvm.objectsize.i64.p1(ptr addrspace(1) %out, i1 true, i1 true, i1 false)
  %first = insertelement <2 x i64> poison, i64 %most, i32 0
  %both = insertelement <2 x i64> %first, i64 %least, i32 1
  store <2 x i64> %both, ptr addrspace(1) %out
  ret void
}
