; Which uniform loads the scalar cache may serve. The simulator objects if one reads what the launch wrote.

; Scalar: `%in` is another object than `%out`, and a barrier writes nothing.
; EXECUTE: -kernel=distinct -block=1 u32:zeros=2 u32:5
; EXPECT: 1,5
define amdgpu_kernel void @distinct(ptr addrspace(1) noalias %out, ptr addrspace(1) %in) {
  store i32 1, ptr addrspace(1) %out
  fence syncscope("workgroup") acq_rel
  call void @llvm.amdgcn.s.barrier()
  %x = load i32, ptr addrspace(1) %in
  %to = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %x, ptr addrspace(1) %to
  ret void
}

; Vector: the store comes later in the text and earlier in time.
; EXECUTE: -kernel=around_loop -block=1 u32:1,0,0,0 i32=3
; EXPECT: 1,2,4,8
define amdgpu_kernel void @around_loop(ptr addrspace(1) noalias %data, i32 %count) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %from = getelementptr i32, ptr addrspace(1) %data, i32 %i
  %to = getelementptr i32, ptr addrspace(1) %data, i32 %next
  %x = load i32, ptr addrspace(1) %from
  %twice = shl i32 %x, 1
  store i32 %twice, ptr addrspace(1) %to
  %done = icmp eq i32 %next, %count
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; Vector: `%data` escapes, so the pointer that comes back from memory may be based on it.
; EXECUTE: -kernel=escaped -block=1 u32:3,0 u64:zeros=1
; EXPECT: 7,7
define amdgpu_kernel void @escaped(ptr addrspace(1) noalias %data, ptr addrspace(1) noalias %slot) {
  store volatile ptr addrspace(1) %data, ptr addrspace(1) %slot
  %same = load volatile ptr addrspace(1), ptr addrspace(1) %slot
  store i32 7, ptr addrspace(1) %same
  %x = load i32, ptr addrspace(1) %data
  %to = getelementptr i32, ptr addrspace(1) %data, i32 1
  store i32 %x, ptr addrspace(1) %to
  ret void
}

; Vector: another agent may have written it.
define amdgpu_kernel void @acquired(ptr addrspace(1) noalias %out, ptr addrspace(1) noalias %in) {
  fence syncscope("agent") acquire
  %x = load i32, ptr addrspace(1) %in
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; Vector: the store is on another path, but a flag orders it before the load.
; EXECUTE: -kernel=signalled -block=128 u32:0 u32:0 u32:0
; EXPECT: 42
define amdgpu_kernel void @signalled(ptr addrspace(1) noalias %out, ptr addrspace(1) noalias %data, ptr addrspace(1) noalias %flag) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  switch i32 %id, label %exit [ i32 64, label %wait
                                i32 0, label %produce ]
wait:
  %ready = load atomic i32, ptr addrspace(1) %flag syncscope("workgroup") acquire, align 4
  %is_ready = trunc i32 %ready to i1
  br i1 %is_ready, label %consume, label %wait
consume:
  %x = load i32, ptr addrspace(1) %data
  store i32 %x, ptr addrspace(1) %out
  br label %exit
produce:
  store i32 42, ptr addrspace(1) %data
  store atomic i32 1, ptr addrspace(1) %flag syncscope("workgroup") release, align 4
  br label %exit
exit:
  ret void
}

; Scalar, and one load: the argument's alignment and the scaled index prove more than the load states.
define amdgpu_kernel void @aligned(ptr addrspace(1) %out, ptr addrspace(1) align 16 %in, i32 %index) {
  %scaled = shl i32 %index, 3
  %from = getelementptr i8, ptr addrspace(1) %in, i32 %scaled
  %x = load i64, ptr addrspace(1) %from, align 1
  store i64 %x, ptr addrspace(1) %out
  ret void
}

; Vector: no path leads from the store to the load, but the barriers in the two arms meet.
; EXECUTE: -kernel=two_barriers -block=128 u32:3,0
; EXPECT: 7,7
define amdgpu_kernel void @two_barriers(ptr addrspace(1) noalias %data) {
entry:
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %item)
  %produces = icmp ult i32 %first, 64
  br i1 %produces, label %produce, label %consume
produce:
  store i32 7, ptr addrspace(1) %data
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  ret void
consume:
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %x = load i32, ptr addrspace(1) %data
  %to = getelementptr i32, ptr addrspace(1) %data, i32 1
  store i32 %x, ptr addrspace(1) %to
  ret void
}
