; RUN: -mcpu=gfx1100
; RUN: -mcpu=gfx1100 -mattr=+wavefrontsize64
define amdgpu_kernel void @k(i1 %c) #0 {
  %mask = call i32 @llvm.amdgcn.ballot.i32(i1 %c) ; ERROR: narrower
  ret void
}

define amdgpu_kernel void @other(i1 %c) {
  %mask = call i16 @llvm.amdgcn.ballot.i16(i1 %c) ; ERROR: narrower
  ret void
}

attributes #0 = { nounwind "target-features"="+wavefrontsize64" }
