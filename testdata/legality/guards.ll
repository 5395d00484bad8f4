; Code under a test of the wave size, or of a constant, is not checked. A variable that may change guards nothing.
; RUN: -mtriple=amdgcn -mcpu=gfx900 -O0
@is_wave64 = linkonce_odr addrspace(4) constant [2 x i8] [i8 0, i8 1]
@replaceable = weak addrspace(4) constant i8 1

define amdgpu_cs i32 @through_arithmetic_and_a_table(i1 %c) {
  %size = call i32 @llvm.amdgcn.wavefrontsize()
  %index = lshr i32 %size, 6
  %place = getelementptr i8, ptr addrspace(4) @is_wave64, i32 %index
  %flag = load i8, ptr addrspace(4) %place
  %small = icmp eq i8 %flag, 0
  %both = select i1 %c, i1 %small, i1 false
  br i1 %both, label %narrow, label %done
narrow:
  %mask = call i32 @llvm.amdgcn.ballot.i32(i1 %c)
  ret i32 %mask
done:
  ret i32 0
}

define amdgpu_cs i32 @through_a_switch_and_a_phi(i1 %c) {
  %size = call i32 @llvm.amdgcn.wavefrontsize()
  switch i32 %size, label %join [ i32 64, label %wide ]
wide:
  br label %join
join:
  %small = phi i1 [ true, %0 ], [ false, %wide ]
  br i1 %small, label %narrow, label %done
narrow:
  %mask = call i32 @llvm.amdgcn.ballot.i32(i1 %c)
  br label %narrow
done:
  ret i32 0
}

define amdgpu_cs i32 @not_guarded(i1 %c) {
  %flag = load i8, ptr addrspace(4) @replaceable
  %small = icmp eq i8 %flag, 0
  br i1 %small, label %narrow, label %done
narrow:
  %mask = call i32 @llvm.amdgcn.ballot.i32(i1 %c) ; ERROR: narrower than the wavefront size
  ret i32 %mask
done:
  ret i32 0
}
