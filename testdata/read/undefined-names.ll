; RUN: -mcpu=gfx1100 -filetype=null
declare void @helper()
define void @f(i32 %a, float %x, ptr %p, i1 %c) {
  %count = add i32 %a, 1
  store i32 %cuont, ptr %p ; ERROR: no value `%cuont`
  ret void
}
define void @g() {
  br label %exti ; ERROR: no block `%exti`
exit:
  ret void
}
define void @h() {
  call void @helpre() ; ERROR: neither defined nor declared
  ret void
}
