; RUN(wave64): -mtriple=amdgcn -mcpu=gfx900 -stop-after=fold
; RUN(wave32): -mtriple=amdgcn -mcpu=gfx1100 -stop-after=fold

; On wave32 this cannot hold, and is dropped.
define amdgpu_cs void @all_64(ptr addrspace(1) inreg %out, i1 %c) {
entry:
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %all = icmp eq i64 %mask, -1 ; WARNING(wave32): full mask of 64
  call void @llvm.assume(i1 %all)
  br i1 %c, label %yes, label %no
yes:
  store volatile i32 111, ptr addrspace(1) %out
  br label %end
no:
  store volatile i32 222, ptr addrspace(1) %out
  br label %end
end:
  ret void
}

define amdgpu_cs void @all_active(ptr addrspace(1) inreg %out, i1 %c) {
entry:
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %active = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  %all = icmp eq i64 %active, %mask
  call void @llvm.assume(i1 %all)
  br i1 %c, label %yes, label %no
yes:
  store volatile i32 111, ptr addrspace(1) %out
  br label %end
no:
  store volatile i32 222, ptr addrspace(1) %out
  br label %end
end:
  ret void
}

define amdgpu_cs void @none(ptr addrspace(1) inreg %out, i1 %c) {
entry:
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %none = icmp eq i64 %mask, 0
  call void @llvm.assume(i1 %none)
  br i1 %c, label %yes, label %no
yes:
  store volatile i32 111, ptr addrspace(1) %out
  br label %end
no:
  store volatile i32 222, ptr addrspace(1) %out
  br label %end
end:
  ret void
}

define amdgpu_cs void @none_against(ptr addrspace(1) inreg %out, i1 %c) {
entry:
  %against = xor i1 %c, true
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %against)
  %none = icmp eq i64 %mask, 0
  call void @llvm.assume(i1 %none)
  br i1 %c, label %yes, label %no
yes:
  store volatile i32 111, ptr addrspace(1) %out
  br label %end
no:
  store volatile i32 222, ptr addrspace(1) %out
  br label %end
end:
  ret void
}

define amdgpu_cs void @some_stays(ptr addrspace(1) inreg %out, i1 %c) {
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %some = icmp ne i64 %mask, 0
  call void @llvm.assume(i1 %some)
  store volatile i1 %c, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @other_lanes_stay(ptr addrspace(1) inreg %out, i1 %c, i1 %d) {
entry:
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  br i1 %d, label %side, label %join
side:
  %active = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  %all = icmp eq i64 %mask, %active
  call void @llvm.assume(i1 %all)
  store volatile i1 %c, ptr addrspace(1) %out
  br label %join
join:
  ret void
}

define amdgpu_cs void @only_dominated_uses(ptr addrspace(1) inreg %out, i1 %c, i1 inreg %flag) {
entry:
  br i1 %flag, label %sure, label %join
sure:
  store volatile i1 %c, ptr addrspace(1) %out
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %none = icmp eq i64 %mask, 0
  call void @llvm.assume(i1 %none)
  store volatile i1 %c, ptr addrspace(1) %out
  br label %join
join:
  %merged = phi i1 [ %c, %sure ], [ %c, %entry ]
  store volatile i1 %merged, ptr addrspace(1) %out
  store volatile i1 %c, ptr addrspace(1) %out
  ret void
}
