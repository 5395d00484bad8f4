; RUN: -mcpu=gfx1100 -filetype=null
; Each function has one fault, and all are reported.
define void @f0(i32 %a, float %x, ptr %p, <2 x i32> %v) {
  %r = add float %x, %x ; ERROR: needs integers
  ret void
}
define void @f1(i32 %a, float %x, ptr %p, <2 x i32> %v) {
  %r = zext i32 %a to i16 ; ERROR: to a wider one
  ret void
}
define void @f2(i32 %a, float %x, ptr %p, <2 x i32> %v) {
  %r = bitcast i32 %a to double ; ERROR: of one size
  ret void
}
define void @f3(i32 %a, float %x, ptr %p, <2 x i32> %v) {
  %r = select i32 %a, i32 1, i32 2 ; ERROR: `i1` condition
  ret void
}
define void @f4(i32 %a, float %x, ptr %p, <2 x i32> %v) {
  %r = getelementptr { i32, i32 }, ptr %p, i32 0, i32 %a ; ERROR: numbers a field
  ret void
}
define void @f5(i32 %a, float %x, ptr %p, <2 x i32> %v) {
  %r = shufflevector <2 x i32> %v, <2 x i32> %v, <2 x i32> <i32 0, i32 4> ; ERROR: in range
  ret void
}
define void @f6(i32 %a, float %x, ptr %p, <2 x i32> %v) {
  %r = load atomic i32, ptr %p release, align 4 ; ERROR: cannot release
  ret void
}
define void @f7(i32 %a, float %x, ptr %p, <2 x i32> %v) {
  %r = atomicrmw fadd ptr %p, i32 %a monotonic ; ERROR: floating-point value
  ret void
}
define void @f8(i32 %a, float %x, ptr %p, <2 x i32> %v) {
  %r = fpext float %x to fp128 ; ERROR: of `fp128` is not supported
  ret void
}
define void @f9(i32 %a, float %x, ptr %p, <2 x i32> %v) {
  ret i32 %a ; ERROR: type that the function returns
  ret void
}
define void @cases(i32 %a) {
  switch i32 %a, label %end [ i32 1, label %end i32 1, label %end ] ; ERROR: a case twice
end:
  ret void
}
