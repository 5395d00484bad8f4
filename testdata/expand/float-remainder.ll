; `frem` is exact, also across the whole range of exponents. The values are bit patterns; the last two give NaN.

; EXECUTE: -kernel=f32 -block=10 u32:0x40b00000,0xc0c00000,0x7f7843b0,0x7f7843b0,0xff7843b0,0x3f800000,0xbe800000,0x15,0x7f800000,0x3f800000 u32:0x40000000,0x40400000,0x3f333333,0x3,0xc49a5000,0x7f800000,0x40400000,0x6,0x3f800000,0x0
; EXPECT: 0x3fc00000,0x80000000,0x3e3590f0,0x1,0xc385c000,0x3f800000,0xbe800000,0x3,0x7fc00000,0x7fc00000
define amdgpu_kernel void @f32(ptr addrspace(1) %left, ptr addrspace(1) %right) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %a.at = getelementptr float, ptr addrspace(1) %left, i32 %id
  %a = load float, ptr addrspace(1) %a.at
  %b.at = getelementptr float, ptr addrspace(1) %right, i32 %id
  %b = load float, ptr addrspace(1) %b.at
  %r = frem float %a, %b
  store float %r, ptr addrspace(1) %a.at
  ret void
}

; EXECUTE: -kernel=f64 -block=10 u64:0x4016000000000000,0xc018000000000000,0x7fee42d130773b76,0x7fee42d130773b76,0xffee42d130773b76,0x3ff0000000000000,0xbfd0000000000000,0x15,0x7ff0000000000000,0x3ff0000000000000 u64:0x4000000000000000,0x4008000000000000,0x3fe6666666666666,0x3,0xc0934a0000000000,0x7ff0000000000000,0x4008000000000000,0x6,0x3ff0000000000000,0x0
; EXPECT: 0x3ff8000000000000,0x8000000000000000,0x3fe155e88612f3a0,0x2,0xc087c80000000000,0x3ff0000000000000,0xbfd0000000000000,0x3,0x7ff8000000000000,0x7ff8000000000000
define amdgpu_kernel void @f64(ptr addrspace(1) %left, ptr addrspace(1) %right) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %a.at = getelementptr double, ptr addrspace(1) %left, i32 %id
  %a = load double, ptr addrspace(1) %a.at
  %b.at = getelementptr double, ptr addrspace(1) %right, i32 %id
  %b = load double, ptr addrspace(1) %b.at
  %r = frem double %a, %b
  store double %r, ptr addrspace(1) %a.at
  ret void
}

; EXECUTE: -kernel=f16 -block=5 u16:0x4580,0xc600,0x7bff,0x7bff,0xfbff,0x3c00,0xb400,0x15,0x7c00,0x3c00 u16:0x4000,0x4200,0x399a,0x3,0xe4d2,0x7c00,0x4200,0x6,0x3c00,0x0
; EXPECT: 0x3e00,0x8000,0x2740,0x2,0xd660,0x3c00,0xb400,0x3,0x7e00,0x7e00
define amdgpu_kernel void @f16(ptr addrspace(1) %left, ptr addrspace(1) %right) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %a.at = getelementptr <2 x half>, ptr addrspace(1) %left, i32 %id
  %a = load <2 x half>, ptr addrspace(1) %a.at
  %b.at = getelementptr <2 x half>, ptr addrspace(1) %right, i32 %id
  %b = load <2 x half>, ptr addrspace(1) %b.at
  %r = frem <2 x half> %a, %b
  store <2 x half> %r, ptr addrspace(1) %a.at
  ret void
}
