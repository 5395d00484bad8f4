; RUN(wave64): -mtriple=amdgcn -mcpu=gfx900 -filetype=null
; RUN(wave64): -mtriple=amdgcn -mcpu=gfx1100 -mattr=+wavefrontsize64 -filetype=null -O0 -error-format=short
; RUN(wave32): -mtriple=amdgcn -mcpu=gfx1100 -filetype=null

define amdgpu_cs void @counted(ptr addrspace(1) inreg %out, i1 %c) {
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c) ; WARNING(wave64): only the low half
  %half = trunc i64 %mask to i32
  %votes = call i32 @llvm.ctpop.i32(i32 %half)
  store volatile i32 %votes, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @searched_after_a_phi(ptr addrspace(1) inreg %out, i1 %c, i1 inreg %flag) {
entry:
  br i1 %flag, label %vote, label %join
vote:
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c) ; WARNING(wave64): only the low half
  br label %join
join:
  %either = phi i64 [ %mask, %vote ], [ 1, %entry ]
  %half = and i64 %either, 4294967295
  %first = call i64 @llvm.cttz.i64(i64 %half, i1 false)
  store volatile i64 %first, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @stored_after_a_select_and_a_shift(ptr addrspace(1) inreg %out, i1 %c, i1 inreg %flag) {
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c) ; WARNING(wave64): only the low half
  %either = select i1 %flag, i64 %mask, i64 0
  %up = shl i64 %either, 1
  %half = trunc i64 %up to i32
  store volatile i32 %half, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @first_element(ptr addrspace(1) inreg %out, i1 %c) {
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c) ; WARNING(wave64): only the low half
  %pair = bitcast i64 %mask to <2 x i32>
  %half = extractelement <2 x i32> %pair, i32 0
  store volatile i32 %half, ptr addrspace(1) %out
  ret void
}

; The rest is right.
define amdgpu_cs void @both_halves(ptr addrspace(1) inreg %out, i1 %c) {
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %low = trunc i64 %mask to i32
  %down = lshr i64 %mask, 32
  %high = trunc i64 %down to i32
  store volatile i32 %low, ptr addrspace(1) %out
  store volatile i32 %high, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @a_ballot_for_each_half(ptr addrspace(1) inreg %out, i1 %c) {
  %first = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %low = trunc i64 %first to i32
  %second = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %pair = bitcast i64 %second to <2 x i32>
  %high = extractelement <2 x i32> %pair, i32 1
  store volatile i32 %low, ptr addrspace(1) %out
  store volatile i32 %high, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @guarded(ptr addrspace(1) inreg %out, i1 %c) {
entry:
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %half = trunc i64 %mask to i32
  %size = call i32 @llvm.amdgcn.wavefrontsize()
  %small = icmp eq i32 %size, 32
  br i1 %small, label %narrow, label %done
narrow:
  store volatile i32 %half, ptr addrspace(1) %out
  br label %done
done:
  ret void
}

define amdgpu_cs void @vote_of_lane_0(ptr addrspace(1) inreg %out, i1 %c) {
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %half = trunc i64 %mask to i32
  %bit = and i32 %half, 1
  store volatile i32 %bit, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @only_low_lanes_vote(ptr addrspace(1) %out, i1 %flag) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %low = icmp ult i32 %id, 32
  %both = and i1 %low, %flag
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %both)
  %half = trunc i64 %mask to i32
  store volatile i32 %half, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @small_workgroup(ptr addrspace(1) %out, i1 %flag) "amdgpu-flat-work-group-size"="1,32" {
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %flag)
  %half = trunc i64 %mask to i32
  store volatile i32 %half, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @by_name(ptr addrspace(1) inreg %out) {
  %half = call i32 @__builtin_amdgcn_read_exec_lo()
  store volatile i32 %half, ptr addrspace(1) %out
  ret void
}

declare i32 @__builtin_amdgcn_read_exec_lo()
