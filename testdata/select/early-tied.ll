; A result that is written early may not share a register with a source that happens to equal its tied one.
; SIMULATE: -block=1 u32:5
; EXPECT: 5
define amdgpu_kernel void @early(ptr addrspace(1) %data) {
  %x = load volatile i32, ptr addrspace(1) %data
  %same = call i32 asm "v_mov_b32 $0, 0\0Av_or_b32 $0, $0, $2", "=&v,0,v"(i32 %x, i32 %x)
  store i32 %same, ptr addrspace(1) %data
  ret void
}
