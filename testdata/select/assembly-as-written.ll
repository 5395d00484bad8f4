; A write of EXEC stays if the next one replaces only half of it, or reads it. Modifiers apply to constants.
; CODE: -mcpu=gfx900
define void @halves() {
  call void asm sideeffect "s_mov_b64 exec, -1\0As_mov_b32 exec_lo, 0\0Av_nop", ""()
  call void asm sideeffect "s_mov_b64 exec, -1\0As_mov_b32 exec_lo, exec_hi", ""()
  ret void
}

define i32 @modifiers() {
  %sum = call i32 asm "v_add3_u32 ${0:r}, ${1:n}, ${1:c}, ${1}", "=v,i"(i32 5)
  ret i32 %sum
}
