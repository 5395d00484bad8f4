; Two vectors that do not fit the registers together live across a divergent loop.
; EXECUTE: -wavelc-max-registers=24,14 -block=4 u32:zeros=4 u32:0..64
; EXPECT: 120,752,1896,3552
define amdgpu_kernel void @sum(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %source = getelementptr <16 x i32>, ptr addrspace(1) %in, i32 %item
  %row = load <16 x i32>, ptr addrspace(1) %source, align 4
  br label %loop
loop:
  %trip = phi i32 [ 0, %entry ], [ %next, %loop ]
  %total = phi <16 x i32> [ %row, %entry ], [ %more, %loop ]
  %more = add <16 x i32> %total, %row
  %next = add i32 %trip, 1
  %again = icmp ult i32 %trip, %item
  br i1 %again, label %loop, label %done
done:
  %sum = call i32 @llvm.vector.reduce.add.v16i32(<16 x i32> %total)
  %result = getelementptr i32, ptr addrspace(1) %out, i32 %item
  store i32 %sum, ptr addrspace(1) %result
  ret void
}
