; RUN: -mtriple=amdgcn -mcpu=gfx900 -stop-after=fold
; RUN: -mtriple=amdgcn -mcpu=gfx1100 -stop-after=fold
; RUN: -mtriple=amdgcn -mcpu=gfx900 -stop-after=fold -O0

; The ballot of true is EXEC, and stays.
define amdgpu_cs void @ballots(ptr addrspace(1) inreg %out) {
  %none = call i64 @llvm.amdgcn.ballot.i64(i1 false)
  %poison = call i64 @llvm.amdgcn.ballot.i64(i1 poison)
  %active = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  store volatile i64 %none, ptr addrspace(1) %out
  store volatile i64 %poison, ptr addrspace(1) %out
  store volatile i64 %active, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @inverse_ballots(ptr addrspace(1) inreg %out) {
  %none = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 0)
  %all = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 -1)
  %low = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 4294967295)
  %some = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 5)
  store volatile i1 %none, ptr addrspace(1) %out
  store volatile i1 %all, ptr addrspace(1) %out
  store volatile i1 %low, ptr addrspace(1) %out
  store volatile i1 %some, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @halves(ptr addrspace(1) inreg %out, i1 %c) {
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %down = lshr i64 %mask, 32
  %kept = and i64 %mask, -4294967296
  %pair = bitcast i64 %mask to <2 x i32>
  %low = extractelement <2 x i32> %pair, i32 0
  %high = extractelement <2 x i32> %pair, i32 1
  %across = lshr i64 %mask, 31
  store volatile i64 %down, ptr addrspace(1) %out
  store volatile i64 %kept, ptr addrspace(1) %out
  store volatile i32 %low, ptr addrspace(1) %out
  store volatile i32 %high, ptr addrspace(1) %out
  store volatile i64 %across, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @lane_number(ptr addrspace(1) inreg %out) {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  store volatile i32 %lane, ptr addrspace(1) %out
  ret void
}

; Whole-wave mode turns the folds off.
define amdgpu_cs void @whole_wave(ptr addrspace(1) inreg %out) {
  %none = call i64 @llvm.amdgcn.ballot.i64(i1 false)
  %kept = call i64 @llvm.amdgcn.strict.wwm.i64(i64 %none)
  store volatile i64 %kept, ptr addrspace(1) %out
  ret void
}
