; Float operations stay on their side of an `s.setreg` of the mode. 2049 names its two bits that round `float`, and 2305
; those for `float` denormals.

; Equal sums are not shared, a sum of constants is not folded, and a sum is not fused into a later operation.
; SIMULATE: -kernel=rounding -block=1 u32:zeros=4 f32=1 f32=1e-10
; EXPECT: 0x3f800000,0x3f800001,0x3f800001,0x3f800000
define amdgpu_kernel void @rounding(ptr addrspace(1) %out, float %one, float %tiny) {
  %nearest = fadd float %one, %tiny
  call void @llvm.amdgcn.s.setreg(i32 2049, i32 1)
  %upward = fadd float %one, %tiny
  %constant = fadd float 1.0, 0x3E10000000000000
  call void @llvm.amdgcn.s.setreg(i32 2049, i32 0)
  %again = fadd float %one, %tiny
  %v0 = insertelement <4 x float> poison, float %nearest, i32 0
  %v1 = insertelement <4 x float> %v0, float %upward, i32 1
  %v2 = insertelement <4 x float> %v1, float %constant, i32 2
  %v3 = insertelement <4 x float> %v2, float %again, i32 3
  store <4 x float> %v3, ptr addrspace(1) %out
  ret void
}

; The conversion does not leave the loop, though its operand never changes.
; SIMULATE: -kernel=in_loop -block=1 u32:zeros=4 i32=-16777217 i32=4
; EXPECT: 0xcb800000,0xcb800000,0xcb800001,0xcb800000
define amdgpu_kernel void @in_loop(ptr addrspace(1) %out, i32 %odd, i32 %modes) {
entry:
  br label %loop
loop:
  %mode = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @llvm.amdgcn.s.setreg(i32 2049, i32 %mode)
  %rounded = sitofp i32 %odd to float
  %to = getelementptr float, ptr addrspace(1) %out, i32 %mode
  store float %rounded, ptr addrspace(1) %to
  %next = add i32 %mode, 1
  %done = icmp eq i32 %next, %modes
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; A compare is not made again where its result is used.
; SIMULATE: -kernel=denormals -block=1 u32:zeros=1 f32=0x1
; EXPECT: 5
define amdgpu_kernel void @denormals(ptr addrspace(1) %out, float %least) {
  call void @llvm.amdgcn.s.setreg(i32 2305, i32 0)
  %flushed = fcmp oeq float %least, 0.0
  call void @llvm.amdgcn.s.setreg(i32 2305, i32 3)
  %kept = fcmp oeq float %least, 0.0
  %first = select i1 %flushed, i32 5, i32 6
  %both = select i1 %kept, i32 7, i32 %first
  store i32 %both, ptr addrspace(1) %out
  ret void
}
