; RUN: -mcpu=gfx1100 -filetype=null
define void @f(i32 %a, float %x, ptr %p, i1 %c) {
  %sum = fad float %x, %x ; ERROR: expected an instruction
  ret void
}
