; Division and remainder of `i128`, as pairs of limbs.
; EXECUTE: -block=6 u64:0xffffffffffffffff,0xffffffffffffffff,0,0x8000000000000000,0x4674edea40000000,0xc9f2c9cd0,5,0,0xe9ebfeb7b6000000,0xfffffffffff7ba6a,0,0 u64:1,0,0xfffffffffffffffd,0xffffffffffffffff,0x174876e803,0,0,0x1000000000,7,0,9,0 u64:zeros=12 u64:zeros=12 u64:zeros=12 u64:zeros=12 u64:zeros=12
; EXPECT: _
; EXPECT: _
; EXPECT: 0xffffffffffffffff,0xffffffffffffffff,0,0,0x8ac7230478065d00,0,0,0,0x45fd246363249249,0x249249249247f60f,0,0
; EXPECT: 0,0,0,0x8000000000000000,0x35a4e900,0,5,0,1,0,0,0
; EXPECT: 0xffffffffffffffff,0xffffffffffffffff,0xaaaaaaaaaaaaaaaa,0x2aaaaaaaaaaaaaaa,0x8ac7230478065d00,0,0,0,0xfcd8921a3e924925,0xfffffffffffed17c,0,0
; EXPECT: 0,0,0xfffffffffffffffe,0xffffffffffffffff,0x35a4e900,0,5,0,0xfffffffffffffffd,0xffffffffffffffff,0,0
; EXPECT: 0,0,0,0xf800000000000000,0x4674edea4000000,0xc9f2c9cd,0,0,0xae9ebfeb7b600000,0xffffffffffff7ba6,0,0
define amdgpu_kernel void @divide(ptr addrspace(1) %left, ptr addrspace(1) %right, ptr addrspace(1) %out0, ptr addrspace(1) %out1, ptr addrspace(1) %out2, ptr addrspace(1) %out3, ptr addrspace(1) %out4) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %a.at = getelementptr i128, ptr addrspace(1) %left, i32 %id
  %a = load i128, ptr addrspace(1) %a.at
  %b.at = getelementptr i128, ptr addrspace(1) %right, i32 %id
  %b = load i128, ptr addrspace(1) %b.at
  %r0 = udiv i128 %a, %b
  %r0.to = getelementptr i128, ptr addrspace(1) %out0, i32 %id
  store i128 %r0, ptr addrspace(1) %r0.to
  %r1 = urem i128 %a, %b
  %r1.to = getelementptr i128, ptr addrspace(1) %out1, i32 %id
  store i128 %r1, ptr addrspace(1) %r1.to
  %r2 = sdiv i128 %a, %b
  %r2.to = getelementptr i128, ptr addrspace(1) %out2, i32 %id
  store i128 %r2, ptr addrspace(1) %r2.to
  %r3 = srem i128 %a, %b
  %r3.to = getelementptr i128, ptr addrspace(1) %out3, i32 %id
  store i128 %r3, ptr addrspace(1) %r3.to
  %r4 = sdiv i128 %a, 16
  %r4.to = getelementptr i128, ptr addrspace(1) %out4, i32 %id
  store i128 %r4, ptr addrspace(1) %r4.to
  ret void
}
