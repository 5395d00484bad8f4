; A callee keeps the AGPRs from a32 up on gfx90a, and none on gfx908.
; CODE: -mcpu=gfx908
; CODE: -mcpu=gfx90a
define void @callee() {
  call void asm sideeffect "v_accvgpr_write_b32 a32, 1", "~{a32}"()
  ret void
}
