; The generic intrinsics on integers, and division by constants.

; EXECUTE: -kernel=saturating u16:zeros=4 i16=-30000 i16=30000
; EXPECT: 65535,0,0x8000,0x7fff
define amdgpu_kernel void @saturating(ptr addrspace(1) %out, i16 %low, i16 %high) {
  %a = call i16 @llvm.uadd.sat.i16(i16 %low, i16 %high)
  %b = call i16 @llvm.usub.sat.i16(i16 %high, i16 %low)
  %c = call i16 @llvm.ssub.sat.i16(i16 %low, i16 %high)
  %d = call i16 @llvm.sadd.sat.i16(i16 %high, i16 %high)
  %v0 = insertelement <4 x i16> poison, i16 %a, i32 0
  %v1 = insertelement <4 x i16> %v0, i16 %b, i32 1
  %v2 = insertelement <4 x i16> %v1, i16 %c, i32 2
  %v3 = insertelement <4 x i16> %v2, i16 %d, i32 3
  store <4 x i16> %v3, ptr addrspace(1) %out
  ret void
}

; A square that overflows becomes 7.
; EXECUTE: -kernel=overflow -block=3 i64:-3037000499,3037000500,-4
; EXPECT: 9223372030926249001,7,16
define amdgpu_kernel void @overflow(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %place = getelementptr i64, ptr addrspace(1) %data, i32 %lane
  %x = load i64, ptr addrspace(1) %place
  %both = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %x, i64 %x)
  %square = extractvalue { i64, i1 } %both, 0
  %overflowed = extractvalue { i64, i1 } %both, 1
  %result = select i1 %overflowed, i64 7, i64 %square
  store i64 %result, ptr addrspace(1) %place
  ret void
}

; EXECUTE: -kernel=funnel -block=3 u32:0,8,36 u32=0x12345678 u32=0x9abcdef0
; EXPECT: 0x12345678,0x3456789a,0x23456789
define amdgpu_kernel void @funnel(ptr addrspace(1) %data, i32 %high, i32 %low) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %place = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %amount = load i32, ptr addrspace(1) %place
  %result = call i32 @llvm.fshl.i32(i32 %high, i32 %low, i32 %amount)
  store i32 %result, ptr addrspace(1) %place
  ret void
}

; EXECUTE: -kernel=constant_divisors i32:-50,-2147483648,2147483647,-9
; EXPECT: -7,-715827882,-214748364,-1
define amdgpu_kernel void @constant_divisors(ptr addrspace(1) %data) {
  %x = load <4 x i32>, ptr addrspace(1) %data
  %quotients = sdiv <4 x i32> %x, <i32 7, i32 3, i32 -10, i32 8>
  store <4 x i32> %quotients, ptr addrspace(1) %data
  ret void
}
