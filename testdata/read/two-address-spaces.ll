; RUN: -mcpu=gfx1100 -filetype=null
@g = addrspace(1) global i32 0
define void @f(i32 %a, float %x, ptr %p, i1 %c) {
  store i32 1, ptr @g ; ERROR: two address spaces
  ret void
}
