; RUN: -mcpu=gfx1100 -filetype=null
declare void @g()
define void @f(i32 %a, float %x, ptr %p, i1 %c) {
  invoke void @g() to label %next unwind label %next ; ERROR: exception handling
next:
  ret void
}
