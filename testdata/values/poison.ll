; The difference is poison, and far from as small as `nuw` promises. Whatever shares a register with it stays intact.
; SIMULATE: -block=1 u16:9*8 u32:9,9 i32=1
; EXPECT: _,5,_,0,_,5,5,9
; EXPECT: 0,0
define amdgpu_kernel void @neighbours(ptr addrspace(1) %out, ptr addrspace(1) %tops, i32 %one) {
entry:
  %variable = alloca [2 x i16], align 4, addrspace(5)
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %difference = sub nuw i32 %lane, %one
  %bad = trunc i32 %difference to i16
  %sum = add i32 %lane, 5
  %good = trunc i32 %sum to i16

  %with_zero = insertelement <2 x i16> zeroinitializer, i16 %bad, i32 0
  %with_good = insertelement <2 x i16> %with_zero, i16 %good, i32 1
  store volatile <2 x i16> %with_good, ptr addrspace(1) %out
  %at2 = getelementptr i16, ptr addrspace(1) %out, i32 2
  store volatile <2 x i16> %with_zero, ptr addrspace(1) %at2

  %at4 = getelementptr i16, ptr addrspace(1) %out, i32 4
  %at5 = getelementptr i16, ptr addrspace(1) %out, i32 5
  store i16 %bad, ptr addrspace(1) %at4, align 4
  store i16 %good, ptr addrspace(1) %at5

  %upper = getelementptr i16, ptr addrspace(5) %variable, i32 1
  store i16 %good, ptr addrspace(5) %upper
  store i16 %bad, ptr addrspace(5) %variable
  %kept = load i16, ptr addrspace(5) %upper
  %at6 = getelementptr i16, ptr addrspace(1) %out, i32 6
  store volatile i16 %kept, ptr addrspace(1) %at6

  %is_valid = icmp uge i32 %lane, %one
  %chosen = select i1 %is_valid, i32 %difference, i32 undef
  br i1 %is_valid, label %valid, label %join
valid:
  store volatile i32 1, ptr addrspace(1) %tops
  br label %join
join:
  %joined = phi i32 [ %difference, %valid ], [ undef, %entry ]
  %chosen_low = and i32 %chosen, 65535
  %joined_low = and i32 %joined, 65535
  %shift = shl i32 %one, 4
  %chosen_top = lshr i32 %chosen_low, %shift
  %joined_top = lshr i32 %joined_low, %shift
  %next = getelementptr i32, ptr addrspace(1) %tops, i32 1
  store i32 %chosen_top, ptr addrspace(1) %tops
  store i32 %joined_top, ptr addrspace(1) %next
  ret void
}
