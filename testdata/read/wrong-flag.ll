; RUN: -mcpu=gfx1100 -filetype=null
define void @f(i32 %a, float %x, ptr %p, i1 %c) {
  %sum = add fast i32 %a, %a ; ERROR: expected a type, found `fast`
  ret void
}
