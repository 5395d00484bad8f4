; RUN: -mcpu=gfx1100 -filetype=null
define void @f(i32 %a) {
  %b = add i32 %a, 1
next: ; ERROR: expected an instruction
  ret void
}
