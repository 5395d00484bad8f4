; RUN: -mcpu=gfx1100 -filetype=null
define void @f(i32 %a, float %x, ptr %p, i1 %c) {
  %least = call float @llvm.minnum.f32(float %x, i32 %a) ; ERROR: argument 2
  ret void
}
