; A scalar load takes an index as it is only if that is a multiple of four.
; CODE: -mtriple=amdgcn -mcpu=gfx1100
define amdgpu_cs i32 @bytes(ptr addrspace(4) inreg %table, i32 inreg %index) {
  %wide = zext i32 %index to i64
  %entry = getelementptr i8, ptr addrspace(4) %table, i64 %wide
  %value = load i32, ptr addrspace(4) %entry, align 4
  ret i32 %value
}

define amdgpu_cs i32 @dwords(ptr addrspace(4) inreg %table, i32 inreg %index) {
  %bytes = shl i32 %index, 2
  %wide = zext i32 %bytes to i64
  %entry = getelementptr i8, ptr addrspace(4) %table, i64 %wide
  %value = load i32, ptr addrspace(4) %entry, align 4
  ret i32 %value
}
