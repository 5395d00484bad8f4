; Nested calls, two returns, `byval`, an `alloca` in a loop's callee, and a call site that asks by itself.
; Only `@kept`, which a variable refers to, and `@factorial`, which calls itself, stay as functions.
; RUN: -mcpu=gfx900 -stop-after=fold
; EXECUTE: -block=4 u32:zeros=4
; EXPECT: 304,305,19,30
@table = addrspace(1) global ptr @kept

define internal void @kept() {
  ret void
}

define internal i32 @twice(i32 %x) {
  %y = shl i32 %x, 1
  ret i32 %y
}

define internal i32 @choose(i32 %x) alwaysinline {
entry:
  %small = icmp ult i32 %x, 2
  br i1 %small, label %early, label %late
early:
  ret i32 100
late:
  %y = call i32 @twice(i32 %x) alwaysinline
  ret i32 %y
}

define private i32 @spoil(ptr addrspace(5) byval(i32) %copy, i32 %k) alwaysinline {
  %slot = alloca i32, addrspace(5)
  %x = load i32, ptr addrspace(5) %copy
  store i32 -1, ptr addrspace(5) %copy
  store i32 %k, ptr addrspace(5) %slot
  %y = call i32 @choose(i32 %x)
  %z = load i32, ptr addrspace(5) %slot
  %sum = add i32 %y, %z
  ret i32 %sum
}

define internal i32 @factorial(i32 %n) alwaysinline {
entry:
  %zero = icmp eq i32 %n, 0
  br i1 %zero, label %base, label %step
base:
  ret i32 1
step:
  %less = sub i32 %n, 1
  %rest = call i32 @factorial(i32 %less)
  %product = mul i32 %rest, %n
  ret i32 %product
}

define amdgpu_kernel void @main(ptr addrspace(1) %out) {
entry:
  %original = alloca i32, addrspace(5)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  store i32 %id, ptr addrspace(5) %original
  br label %loop
loop:
  %k = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %x = call i32 @spoil(ptr addrspace(5) byval(i32) %original, i32 %k)
  %more = add i32 %sum, %x
  %next = add i32 %k, 1
  %done = icmp eq i32 %next, 3
  br i1 %done, label %exit, label %loop
exit:
  %still = load i32, ptr addrspace(5) %original
  %product = call i32 @factorial(i32 %still)
  %both = add i32 %more, %still
  %all = add i32 %both, %product
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %all, ptr addrspace(1) %to
  ret void
}
