; RUN: -mcpu=gfx1100 -filetype=null
define void @f(i32 %a, float %x, ptr %p, i1 %c) {
  %y = fdiv float %x, %x, !fpmath !3 ; ERROR: no metadata `!3`
  ret void
}
