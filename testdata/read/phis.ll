; RUN: -mcpu=gfx1100 -filetype=null
define void @missing(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %v = phi i32 [ 1, %entry ] ; ERROR: lacks a value
  ret void
}
define void @stranger(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %v = phi i32 [ 1, %entry ], [ 2, %then ], [ 3, %join ] ; ERROR: does not branch here
  ret void
}
define void @two_values(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %v = phi i32 [ 1, %entry ], [ 2, %then ], [ 3, %then ] ; ERROR: two values
  ret void
}
define void @late(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %n = xor i1 %c, true
  %v = phi i32 [ 1, %entry ], [ 2, %then ] ; ERROR: must come first
  ret void
}
define void @entry_loop() {
entry:
  br label %entry ; ERROR: entry block
}
