; RUN(wave64): -mtriple=amdgcn -mcpu=gfx900 -filetype=null
; RUN(wave64): -mtriple=amdgcn -mcpu=gfx1100 -mattr=+wavefrontsize64 -filetype=null -O0 -error-format=short
; RUN(wave32): -mtriple=amdgcn -mcpu=gfx1100 -filetype=null

define amdgpu_cs void @all_64(ptr addrspace(1) inreg %out, i1 %c) {
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %all = icmp eq i64 %mask, -1 ; WARNING(wave32): full mask of 64
  store volatile i1 %all, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @all_32_after_a_select(ptr addrspace(1) inreg %out, i1 %c, i1 inreg %flag) {
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %either = select i1 %flag, i64 %mask, i64 0
  %some = icmp ne i64 4294967295, %either ; WARNING(wave64): full mask of 32
  store volatile i1 %some, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @none_missing(ptr addrspace(1) inreg %out, i1 %c, i1 %d) {
  %first = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %second = call i64 @llvm.amdgcn.ballot.i64(i1 %d)
  %both = and i64 %first, %second
  %missing = xor i64 %both, -1
  %all = icmp eq i64 %missing, 0 ; WARNING(wave32): full mask of 64
  call void @llvm.assume(i1 %all)
  ret void
}

define amdgpu_cs void @counted(ptr addrspace(1) inreg %out, i1 %c) {
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %wide = call i64 @llvm.ctpop.i64(i64 %mask)
  %votes = trunc i64 %wide to i32
  %all = icmp eq i32 %votes, 64 ; WARNING(wave32): full mask of 64
  store volatile i1 %all, ptr addrspace(1) %out
  ret void
}

; The rest is right.
define amdgpu_cs void @active_lanes(ptr addrspace(1) inreg %out, i1 %c) {
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %active = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  %all = icmp eq i64 %mask, %active
  store volatile i1 %all, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @inactive_lanes_filled_in(ptr addrspace(1) inreg %out, i1 %c) {
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %active = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  %idle = xor i64 %active, -1
  %filled = or i64 %mask, %idle
  %all = icmp eq i64 %filled, -1
  store volatile i1 %all, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @guarded(ptr addrspace(1) inreg %out, i1 %c) {
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %size = call i32 @llvm.amdgcn.wavefrontsize()
  %large = icmp eq i32 %size, 64
  %full = select i1 %large, i64 -1, i64 4294967295
  %all = icmp eq i64 %mask, %full
  store volatile i1 %all, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @either_size(ptr addrspace(1) inreg %out, i1 %c) {
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %all_64 = icmp eq i64 %mask, -1
  %all_32 = icmp eq i64 %mask, 4294967295
  %all = or i1 %all_64, %all_32
  store volatile i1 %all, ptr addrspace(1) %out
  ret void
}
