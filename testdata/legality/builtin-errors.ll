; RUN(wave64): -mcpu=gfx900
; RUN(wave32): -mcpu=gfx1100
declare i32 @__builtin_amdgcn_ballot_w32(i1)
declare i1 @__builtin_amdgcn_inverse_ballot_w32(i32)
declare i1 @__builtin_amdgcn_inverse_ballot_w64(i64)
declare i32 @__builtin_amdgcn_read_exec()
declare i64 @__builtin_amdgcn_ballot_w64(i32)
declare i64 @__builtin_amdgcn_uicmp(i32, i32, i32)
declare void @__builtin_amdgcn_s_barrier()

define amdgpu_kernel void @k(i1 %c, i32 %x, i64 %m) {
  %ballot = call i32 @__builtin_amdgcn_ballot_w32(i1 %c) ; ERROR(wave64): needs target feature wavefrontsize32
  %narrow = call i1 @__builtin_amdgcn_inverse_ballot_w32(i32 %x) ; ERROR(wave64): needs target feature wavefrontsize32
  %wide = call i1 @__builtin_amdgcn_inverse_ballot_w64(i64 %m) ; ERROR(wave32): needs target feature wavefrontsize64
  %result = call i32 @__builtin_amdgcn_read_exec() ; ERROR: is called with the wrong type
  %argument = call i64 @__builtin_amdgcn_ballot_w64(i32 %x) ; ERROR: is called with the wrong type
  %predicate = call i64 @__builtin_amdgcn_uicmp(i32 %x, i32 0, i32 %x) ; ERROR: needs a constant
  call void @__builtin_amdgcn_s_barrier() ; ERROR: is not supported
  ret void
}
