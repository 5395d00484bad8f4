; RUN: -mtriple=amdgcn -mcpu=gfx900 -filetype=null
; RUN: -mtriple=amdgcn -mcpu=gfx1100 -filetype=null -O0 -error-format=short

define amdgpu_cs void @in_a_vgpr(ptr addrspace(1) inreg %out, i64 %own) {
  %mine = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 %own) ; WARNING: may differ between lanes
  store volatile i1 %mine, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @chosen_by_each_lane(ptr addrspace(1) inreg %out, i1 %c, i64 inreg %given) {
  %mask = select i1 %c, i64 %given, i64 5
  %mine = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 %mask) ; WARNING: may differ between lanes
  store volatile i1 %mine, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @from_each_lanes_last_trip(ptr addrspace(1) inreg %out, i32 %x) {
entry:
  br label %loop
loop:
  %trip = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %trip, 1
  %done = icmp uge i32 %next, %x
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %done)
  br i1 %done, label %after, label %loop
after:
  %mine = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 %mask) ; WARNING: may differ between lanes
  store volatile i1 %mine, ptr addrspace(1) %out
  ret void
}

; The rest is right.
define amdgpu_cs void @shifted_ballot(ptr addrspace(1) inreg %out, i1 %c) {
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %up = shl i64 %mask, 1
  %mine = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 %up)
  store volatile i1 %mine, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @first_lanes(ptr addrspace(1) inreg %out, i64 %own) {
  %mask = call i64 @llvm.amdgcn.readfirstlane.i64(i64 %own)
  %mine = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 %mask)
  store volatile i1 %mine, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @after_a_uniform_loop(ptr addrspace(1) inreg %out, i32 %x, i32 inreg %n) {
entry:
  br label %loop
loop:
  %trip = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %trip, 1
  %here = icmp eq i32 %next, %x
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %here)
  %done = icmp uge i32 %next, %n
  br i1 %done, label %after, label %loop
after:
  %mine = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 %mask)
  store volatile i1 %mine, ptr addrspace(1) %out
  ret void
}

define void @the_callers_business(ptr addrspace(1) %out, i64 %own) {
  %mine = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 %own)
  store volatile i1 %mine, ptr addrspace(1) %out
  ret void
}
