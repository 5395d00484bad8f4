; Leading `inreg` arguments arrive in SGPRs where the processor can do that, for as long as there is room.
; CODE(gfx942): -mcpu=gfx942
; CODE(gfx90a): -mcpu=gfx90a
; EXECUTE: -block=1 u64:zeros=5 u8=200 u16=60000 u8=7 u64=0x100000002 u32=5 u64=11 u64=13 u64=17 u32=19
; EXPECT: 60207, 0x100000002, 5, 41, 19
define amdgpu_kernel void @k(ptr addrspace(1) inreg %out, i8 inreg %a, i16 inreg %b, i8 inreg %c, i64 inreg %wide,
                             i32 inreg %d, i64 inreg %e, i64 inreg %f, i64 inreg %past, i32 %plain) {
  %a64 = zext i8 %a to i64
  %b64 = zext i16 %b to i64
  %c64 = zext i8 %c to i64
  %ab = add i64 %a64, %b64
  %abc = add i64 %ab, %c64
  store i64 %abc, ptr addrspace(1) %out
  %p1 = getelementptr i64, ptr addrspace(1) %out, i64 1
  store i64 %wide, ptr addrspace(1) %p1
  %p2 = getelementptr i64, ptr addrspace(1) %out, i64 2
  store i32 %d, ptr addrspace(1) %p2
  %ef = add i64 %e, %f
  %sum = add i64 %ef, %past
  %p3 = getelementptr i64, ptr addrspace(1) %out, i64 3
  store i64 %sum, ptr addrspace(1) %p3
  %p4 = getelementptr i64, ptr addrspace(1) %out, i64 4
  store i32 %plain, ptr addrspace(1) %p4
  ret void
}
