; RUN: -mtriple=amdgcn -mcpu=gfx900 -stop-after=fold
; RUN: -mtriple=amdgcn -mcpu=gfx1100 -stop-after=fold

define amdgpu_cs void @uniform(ptr addrspace(1) inreg %out, i1 inreg %flag) {
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %flag)
  %any = icmp ne i64 %mask, 0
  %none = icmp eq i64 0, %mask
  store volatile i1 %any, ptr addrspace(1) %out
  store volatile i1 %none, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @divergent_stays(ptr addrspace(1) inreg %out, i1 %c) {
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %any = icmp ne i64 %mask, 0
  store volatile i1 %any, ptr addrspace(1) %out
  ret void
}

; Lanes leave on different trips, so only the ballot in the loop goes.
define amdgpu_cs void @uniform_in_a_loop(ptr addrspace(1) inreg %out, i32 %x) {
entry:
  br label %loop
loop:
  %trip = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %trip, 1
  %odd = trunc i32 %next to i1
  %inside = call i64 @llvm.amdgcn.ballot.i64(i1 %odd)
  %any_inside = icmp ne i64 %inside, 0
  %done = icmp uge i32 %next, %x
  br i1 %done, label %after, label %loop
after:
  %outside = call i64 @llvm.amdgcn.ballot.i64(i1 %odd)
  %any_outside = icmp ne i64 %outside, 0
  store volatile i1 %any_inside, ptr addrspace(1) %out
  store volatile i1 %any_outside, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @inverse_with_the_same_lanes(ptr addrspace(1) inreg %out, i1 %c, i1 %d) {
entry:
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  br i1 %d, label %side, label %join
side:
  store volatile i32 1, ptr addrspace(1) %out
  br label %join
join:
  %mine = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 %mask)
  store volatile i1 %mine, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @inverse_with_other_lanes_stays(ptr addrspace(1) inreg %out, i1 %c, i1 %d) {
entry:
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  br i1 %d, label %side, label %join
side:
  %mine = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 %mask)
  store volatile i1 %mine, ptr addrspace(1) %out
  br label %join
join:
  ret void
}
