; Three dwords take two scalar loads, and the offset of the second would be past its field.
; CODE: -mtriple=amdgcn -mcpu=gfx1030
define amdgpu_cs <3 x i32> @far(ptr addrspace(4) inreg %table) {
  %entry = getelementptr i8, ptr addrspace(4) %table, i64 1048572
  %value = load <3 x i32>, ptr addrspace(4) %entry, align 4
  ret <3 x i32> %value
}
