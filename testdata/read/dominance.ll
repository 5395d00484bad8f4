; RUN: -mcpu=gfx1100 -filetype=null
define void @f(i32 %a, float %x, ptr %p, i1 %c) {
  br i1 %c, label %then, label %join
then:
  %b = add i32 %a, 1
  br label %join
join:
  store i32 %b, ptr %p ; ERROR: may not have been defined
  ret void
}
define void @itself() {
  %b = add i32 %b, 1 ; ERROR: may not have been defined
  ret void
}
define void @through_phi() {
  br label %loop
loop:
  %i = phi i32 [ %next, %0 ], [ %next, %loop ] ; ERROR: may not have been defined
  %next = add i32 %i, 1
  br label %loop
}
