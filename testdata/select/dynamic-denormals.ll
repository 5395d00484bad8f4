; Division needs denormals, and must leave the caller's modes as they were. A choice is no minimum if that may flush.
; CODE: -mcpu=gfx1030
define float @divide(float %a, float %b) "denormal-fp-math"="dynamic" {
  %quotient = fdiv float %a, %b
  ret float %quotient
}

define float @divide_flushed(float %a, float %b) "denormal-fp-math"="dynamic" "denormal-fp-math-f32"="preserve-sign" {
  %quotient = fdiv float %a, %b
  ret float %quotient
}

define float @choose(float %a) "denormal-fp-math"="dynamic" {
  %is_less = fcmp olt float %a, 2.0
  %least = select i1 %is_less, float %a, float 2.0
  ret float %least
}
