; RUN: -print-target-features
; RUN(both): -mattr=+wavefrontsize64
; RUN: -mattr=-wavefrontsize32,+wavefrontsize64 -print-target-features
; RUN(other): -mcpu=gfx1030
define void @plain() {
  ret void
}

define void @narrow() #0 {
  ret void
}

attributes #0 = {
  "target-cpu"="gfx1100" ; ERROR(other): both gfx1030 and gfx1100
  "target-features"="+wavefrontsize32" ; ERROR(both): both on
}
