; Inline assembly with vector, scalar, immediate, tied and named operands, and a clobber.
; SIMULATE: -block=4 u32:zeros=4 u32=100
; EXPECT: 214,216,218,220
define amdgpu_kernel void @bound(ptr addrspace(1) %out, i32 %base) {
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %more = call i32 asm "s_add_u32 $0, $1, $2", "=s,s,i,~{scc}"(i32 %base, i32 7)
  %sum = add i32 %more, %item
  %twice = call i32 asm "v_mov_b32 v5, $0\0Av_lshlrev_b32 $0, 1, v5 ; doubles it", "=v,0,~{v5}"(i32 %sum)
  %same = call i32 asm "v_mov_b32 v7, $1", "={v7},v"(i32 %twice)
  %result = getelementptr i32, ptr addrspace(1) %out, i32 %item
  store i32 %same, ptr addrspace(1) %result
  ret void
}
