; RUN(wave64): -mtriple=amdgcn -mcpu=gfx900 -filetype=null
; RUN(wave64): -mtriple=amdgcn -mcpu=gfx1100 -mattr=+wavefrontsize64 -filetype=null -O0 -error-format=short
; RUN(wave32): -mtriple=amdgcn -mcpu=gfx1100 -filetype=null

define amdgpu_cs void @lane_number(ptr addrspace(1) inreg %out) {
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0) ; WARNING(wave64): has no `mbcnt.hi`
  store volatile i32 %lane, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @rank_in_a_given_mask(ptr addrspace(1) inreg %out, i32 inreg %n, i64 inreg %given) {
  %half = trunc i64 %given to i32
  %rank = call i32 @llvm.amdgcn.mbcnt.lo(i32 %half, i32 %n) ; WARNING(wave64): has no `mbcnt.hi`
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %rank
  store i32 1, ptr addrspace(1) %slot
  ret void
}

define amdgpu_cs void @beside_a_whole_count(ptr addrspace(1) inreg %out, i1 %c, i32 inreg %n) {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %rank = call i32 @llvm.amdgcn.mbcnt.lo(i32 %n, i32 0) ; WARNING(wave64): has no `mbcnt.hi`
  %either = select i1 %c, i32 %lane, i32 %rank
  store volatile i32 %either, ptr addrspace(1) %out
  ret void
}

; The rest is right.
define amdgpu_cs void @finished_after_a_phi(ptr addrspace(1) inreg %out, i1 inreg %flag) {
entry:
  br i1 %flag, label %count, label %join
count:
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  br label %join
join:
  %start = phi i32 [ %low, %count ], [ 0, %entry ]
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %start)
  store volatile i32 %lane, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @halves_added(ptr addrspace(1) inreg %out) {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %high = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 0)
  %lane = add i32 %low, %high
  store volatile i32 %lane, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @guarded(ptr addrspace(1) inreg %out) {
  %short = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %long = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %size = call i32 @llvm.amdgcn.wavefrontsize()
  %small = icmp eq i32 %size, 32
  %lane = select i1 %small, i32 %short, i32 %long
  store volatile i32 %lane, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @is_first_lane(ptr addrspace(1) inreg %out) {
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %first = icmp eq i32 %lane, 0
  store volatile i1 %first, ptr addrspace(1) %out
  ret void
}
