; A label can point at a result's type, an argument or a callee, whatever stands around it.
; RUN: -mcpu=gfx900 -filetype=null
declare i32 @__builtin_amdgcn_ballot_w32(i1)

define amdgpu_kernel void @k(i1 %c, i32 %mask) {
  %wide = tail call noundef i128 @llvm.amdgcn.ballot.i128(i1 %c) ; ERROR: cannot be `i128`
  %"my lane" = call i1 @llvm.amdgcn.inverse.ballot.i32(i32 noundef %mask) convergent ; ERROR: narrower
  %vote = call i32 (i1) @__builtin_amdgcn_ballot_w32(i1 %c) ; ERROR: needs target feature wavefrontsize32
  ret void
}
