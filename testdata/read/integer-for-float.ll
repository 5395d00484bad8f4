; RUN: -mcpu=gfx1100 -filetype=null
define void @f(i32 %a, float %x, ptr %p, i1 %c) {
  %y = fmul float %x, 2 ; ERROR: expected a floating-point value
  ret void
}
