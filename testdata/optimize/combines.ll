; A choice against a constant is a maximum even for a NaN, shifts that meet are a rotation, a byte is read in place, and
; the reciprocal of a denormal's root is finite.
; CODE: -mcpu=gfx1030
; EXECUTE: -block=1 u32:0x7fa00000,0x80000000,0x12345678,0x00200000,0xdb000000,0
; EXPECT: 0, 0, 0x34567868, 0x5f800000, 0, 0xff800000
define amdgpu_kernel void @k(ptr addrspace(1) %words) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %first = getelementptr <2 x float>, ptr addrspace(1) %words, i32 %lane
  %odd = load <2 x float>, ptr addrspace(1) %first
  %positive = fcmp ogt <2 x float> %odd, zeroinitializer
  %rectified = select <2 x i1> %positive, <2 x float> %odd, <2 x float> zeroinitializer
  store <2 x float> %rectified, ptr addrspace(1) %first

  %second = getelementptr i32, ptr addrspace(1) %first, i32 2
  %word = load i32, ptr addrspace(1) %second
  %up = shl i32 %word, 8
  %down = lshr i32 %word, 24
  %rotated = add i32 %up, %down
  %shifted = lshr i32 %word, 8
  %byte = and i32 %shifted, 255
  %sum = add i32 %rotated, %byte
  store i32 %sum, ptr addrspace(1) %second

  %third = getelementptr i32, ptr addrspace(1) %first, i32 3
  %tiny = load float, ptr addrspace(1) %third
  %root = call float @llvm.sqrt.f32(float %tiny)
  %reciprocal = fdiv contract afn float 1.0, %root
  store float %reciprocal, ptr addrspace(1) %third

  %fourth = getelementptr i32, ptr addrspace(1) %first, i32 4
  %large = load float, ptr addrspace(1) %fourth
  %whole = fptosi float %large to i64
  store i64 %whole, ptr addrspace(1) %fourth
  ret void
}
