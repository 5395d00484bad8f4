; Only a slip in the whole name draws a suggestion.
; RUN: -mcpu=gfx1100
define float @of_older_processors(float %x) {
  %y = call float @llvm.amdgcn.rcp.legacy(float %x) ; ERROR: is not supported
  ret float %y
}

define float @misspelled(float %x) {
  %y = call float @llvm.minum.f32(float %x, float 1.0) ; ERROR: is not supported
  ret float %y
}
