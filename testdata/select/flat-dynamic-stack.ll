; A flat pointer reaches scratch even if the only variable there has a size that is computed.
; EXECUTE: -block=1 u32:0 i32=3
; EXPECT: 41
define amdgpu_kernel void @either(ptr %out, i32 %count) {
  %array = alloca i32, i32 %count, addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %array to ptr
  %is_small = icmp ult i32 %count, 8
  %place = select i1 %is_small, ptr %flat, ptr %out
  store volatile i32 41, ptr %place
  %value = load volatile i32, ptr addrspace(5) %array
  store i32 %value, ptr %out
  ret void
}
