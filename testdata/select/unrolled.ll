; Loops that test at their top, with their sums in stack variables: one is unrolled whole, and one in part.
; EXECUTE: -block=2 u32:zeros=2 u32:0..256
; EXPECT: 7146,7270
define amdgpu_kernel void @sum(ptr noalias %out, ptr noalias %in) {
entry:
  %total = alloca i32
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  store i32 0, ptr %total
  br label %short
short:
  %i = phi i32 [ 0, %entry ], [ %next_i, %short_body ]
  %next_i = add i32 %i, 1
  %in_short = icmp ult i32 %i, 4
  br i1 %in_short, label %short_body, label %long
short_body:
  %first = add nsw i32 %item, %i
  %first_address = getelementptr inbounds i32, ptr %in, i32 %first
  %first_value = load i32, ptr %first_address
  %before = load i32, ptr %total
  %after = add i32 %before, %first_value
  store i32 %after, ptr %total
  br label %short
long:
  %j = phi i32 [ 0, %short ], [ %next_j, %long_body ]
  %next_j = add i32 %j, 1
  %in_long = icmp ult i32 %j, 120
  br i1 %in_long, label %long_body, label %done
long_body:
  %second = add nsw i32 %item, %j
  %second_address = getelementptr inbounds i32, ptr %in, i32 %second
  %second_value = load i32, ptr %second_address
  %old = load i32, ptr %total
  %new = add i32 %old, %second_value
  store i32 %new, ptr %total
  br label %long
done:
  %sum = load i32, ptr %total
  %result = getelementptr i32, ptr %out, i32 %item
  store i32 %sum, ptr %result
  ret void
}
