; Every misfit is reported, used or not, and whatever its operand.
; RUN(wave64): -mtriple=amdgcn -mcpu=gfx900
; RUN(wave32): -mtriple=amdgcn -mcpu=gfx1100 -O0
define amdgpu_cs void @ballots(i1 %c, i32 %x) {
  %b16 = call i16 @llvm.amdgcn.ballot.i16(i1 %c) ; ERROR: ballot return type is narrower
  %b32 = call i32 @llvm.amdgcn.ballot.i32(i1 false) ; ERROR(wave64): ballot return type is narrower
  %exec = call i32 @llvm.amdgcn.ballot.i32(i1 true) ; ERROR(wave64): ballot return type is narrower
  %b64 = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %b128 = call i128 @llvm.amdgcn.ballot.i128(i1 %c) ; ERROR: cannot be `i128`
  %old = call i32 @llvm.amdgcn.icmp.i32.i32(i32 %x, i32 0, i32 33) ; ERROR(wave64): ballot return type is narrower
  ret void
}

define amdgpu_cs void @inverses(i32 inreg %m) {
  %i32 = call i1 @llvm.amdgcn.inverse.ballot.i32(i32 %m) ; ERROR(wave64): inverse ballot mask is narrower
  %i96 = call i1 @llvm.amdgcn.inverse.ballot.i96(i96 1) ; ERROR: cannot be `i96`
  ret void
}

define amdgpu_cs void @predicates(i32 %x, float %y) {
  %int = call i64 @llvm.amdgcn.icmp.i64.i32(i32 %x, i32 0, i32 4) ; ERROR: 4 is not the code of a predicate
  %float = call i64 @llvm.amdgcn.fcmp.i64.f32(float %y, float 0.0, i32 32) ; ERROR: 32 is not the code of a predicate
  ret void
}
