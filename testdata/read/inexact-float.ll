; RUN: -mcpu=gfx1100 -filetype=null
define void @f(i32 %a, float %x, ptr %p, i1 %c) {
  %y = fmul float %x, 0x3FB999999999999A ; ERROR: not exactly a value
  ret void
}
