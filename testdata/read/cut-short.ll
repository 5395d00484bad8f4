; RUN: -mcpu=gfx1100 -filetype=null
define void @f(i32 %a) {
  %b = add i32 %a, ; ERROR: found the end of the file
