; RUN(wave64): -mtriple=amdgcn -mcpu=gfx900 -filetype=null
; RUN(wave64): -mtriple=amdgcn -mcpu=gfx1100 -mattr=+wavefrontsize64 -filetype=null -O0 -error-format=short
; RUN(wave32): -mtriple=amdgcn -mcpu=gfx1100 -filetype=null

define amdgpu_kernel void @shifted(ptr addrspace(1) %out, i32 %n) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %c = icmp ugt i32 %id, %n
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %lane = and i32 %id, 31
  %index = zext i32 %lane to i64
  %mine = lshr i64 %mask, %index ; WARNING(wave64): modulo 32
  %bit = and i64 %mine, 1
  store volatile i64 %bit, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @lanes_below(ptr addrspace(1) %out, i32 %n) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %c = icmp ugt i32 %id, %n
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %global = add i32 %id, %n
  %wide = zext i32 %global to i64
  %lane = urem i64 %wide, 32
  %bit = shl i64 1, %lane
  %below = add i64 %bit, -1
  %earlier = and i64 %below, %mask ; WARNING(wave64): modulo 32
  %rank = call i64 @llvm.ctpop.i64(i64 %earlier)
  store volatile i64 %rank, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @after_a_phi(ptr addrspace(1) inreg %out, i1 %c, i1 inreg %flag) {
entry:
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %number = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %lane = and i32 %number, 31
  br i1 %flag, label %vote, label %join
vote:
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %others = xor i64 %mask, -1
  br label %join
join:
  %either = phi i64 [ %others, %vote ], [ 0, %entry ]
  %index = sext i32 %lane to i64
  %mine = ashr i64 %either, %index ; WARNING(wave64): modulo 32
  store volatile i64 %mine, ptr addrspace(1) %out
  ret void
}

; The rest is right.
define amdgpu_kernel void @modulo_the_wave_size(ptr addrspace(1) %out, i32 %n) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %c = icmp ugt i32 %id, %n
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %size = call i32 @llvm.amdgcn.wavefrontsize()
  %lane = urem i32 %id, %size
  %index = zext i32 %lane to i64
  %mine = lshr i64 %mask, %index
  store volatile i64 %mine, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @own_half_first(ptr addrspace(1) %out, i32 %n) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %c = icmp ugt i32 %id, %n
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %half = and i32 %id, 32
  %start = zext i32 %half to i64
  %group = lshr i64 %mask, %start
  %lane = and i32 %id, 31
  %index = zext i32 %lane to i64
  %mine = lshr i64 %group, %index
  store volatile i64 %mine, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @selected_half(ptr addrspace(1) %out, i32 %n) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %c = icmp ugt i32 %id, %n
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %half = and i32 %id, 32
  %is_low = icmp eq i32 %half, 0
  %high = lshr i64 %mask, 32
  %group = select i1 %is_low, i64 %mask, i64 %high
  %lane = and i32 %id, 31
  %index = zext i32 %lane to i64
  %mine = lshr i64 %group, %index
  store volatile i64 %mine, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @not_a_lane_number(ptr addrspace(1) inreg %out, i1 %c, i32 inreg %n) {
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %small = and i32 %n, 31
  %index = zext i32 %small to i64
  %rest = lshr i64 %mask, %index
  store volatile i64 %rest, ptr addrspace(1) %out
  ret void
}
