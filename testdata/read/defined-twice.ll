; RUN: -mcpu=gfx1100 -filetype=null
define void @f(i32 %a, float %x, ptr %p, i1 %c) {
  %sum = add i32 %a, 1
  %sum = add i32 %a, 2 ; ERROR: defined twice
  ret void
}
