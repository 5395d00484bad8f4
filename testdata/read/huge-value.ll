; RUN: -mcpu=gfx1100 -filetype=null
define void @f(i32 %a, float %x, ptr %p, i1 %c) {
  %all = load [100000 x i32], ptr %p ; ERROR: more than 65536 scalars
  ret void
}
