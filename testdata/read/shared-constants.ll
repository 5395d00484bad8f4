; Equal constants are one value, but a report still points at the use that it means.
; RUN: -mcpu=gfx1100
define i32 @f({ i32, i32 } %pair) {
  %sum = add i32 2, 2
  %third = extractvalue { i32, i32 } %pair, 2 ; ERROR: has no such member
  ret i32 %third
}
