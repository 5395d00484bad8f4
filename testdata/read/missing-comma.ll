; RUN: -mcpu=gfx1100 -filetype=null
define void @f(i32 %a, float %x, ptr %p, i1 %c) {
  store i32 1 ptr %p ; ERROR: expected `,`, found `ptr`
  ret void
}
