; What `nsw` promises does not hold of a frozen value, and an undefined one reads the same each time.
; SIMULATE: -block=1 u32:zeros=3 i32=2000000000
; EXPECT: 4000000000,1,0
define amdgpu_kernel void @frozen(ptr addrspace(1) %out, i32 %x) {
  %positive = and i32 %x, 2147483647
  %sum = add nsw i32 %positive, %positive
  %frozen = freeze i32 %sum
  %sign = lshr i32 %frozen, 31
  %wide = zext i32 undef to i64
  %any = freeze i64 %wide
  %low = trunc i64 %any to i32
  %more = add i32 %low, %x
  store volatile i32 %more, ptr addrspace(1) %out
  %back = load volatile i32, ptr addrspace(1) %out
  %less = sub i32 %back, %x
  %difference = xor i32 %less, %low
  %first = insertelement <3 x i32> poison, i32 %frozen, i32 0
  %second = insertelement <3 x i32> %first, i32 %sign, i32 1
  %third = insertelement <3 x i32> %second, i32 %difference, i32 2
  store <3 x i32> %third, ptr addrspace(1) %out
  ret void
}
