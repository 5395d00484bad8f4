; gfx908 copies an SGPR to an AGPR through a VGPR. When that copy leaves a loop both steps must, or the validator objects.
; RUN: -mcpu=gfx908 -filetype=null
define amdgpu_kernel void @hoisted(ptr addrspace(1) %out, <4 x i32> %addend, i32 %trips) {
entry:
  br label %loop
loop:
  %trip = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x16i8(i32 %trip, i32 %trip, <4 x i32> %addend, i32 0, i32 0, i32 0)
  store volatile <4 x i32> %sum, ptr addrspace(1) %out
  %next = add i32 %trip, 1
  %again = icmp ult i32 %next, %trips
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
