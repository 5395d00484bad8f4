; RUN: -mcpu=gfx1100 -filetype=null
define void @f(i32 %a, float %x, ptr %p, i1 %c) {
  %sum = add i32 %a, 1
  %wide = add i64 %sum, 1 ; ERROR: `%sum` has type `i32`, not `i64`
  ret void
}
