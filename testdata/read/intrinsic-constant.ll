; RUN: -mcpu=gfx1100 -filetype=null
define void @f(i32 %a, float %x, ptr %p, i1 %c) {
  %zeros = call i32 @llvm.ctlz.i32(i32 %a, i1 %c) ; ERROR: must be a constant
  ret void
}
