; Like operations on neighbouring floats become packed ones, also around a loop. Halves are loaded into their places.
; CODE(gfx942): -mcpu=gfx942
; CODE(gfx1100): -mcpu=gfx1100
; EXECUTE: -block=1 f32:1,2,3,4,5,6 f16:1,2,3,4,5,6,7,8 i32=3
; EXPECT: 35, 44, 3, 4, 5, 6
; EXPECT: 4, 20, 3, 4, 5, 6, 7, 8
define amdgpu_kernel void @k(ptr addrspace(1) noalias %singles, ptr addrspace(1) noalias %halves, i32 %trips) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %trip = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi float [ 0.0, %entry ], [ %x.next, %loop ]
  %y = phi float [ 0.0, %entry ], [ %y.next, %loop ]
  %index = add i32 %trip, %lane
  %from = getelementptr <2 x float>, ptr addrspace(1) %singles, i32 %index
  %both = load <2 x float>, ptr addrspace(1) %from
  %a = extractelement <2 x float> %both, i32 0
  %b = extractelement <2 x float> %both, i32 1
  %aa = fmul contract float %a, %a
  %x.next = fadd contract float %x, %aa
  %ab = fmul contract float %a, %b
  %y.next = fadd contract float %ab, %y
  %next = add i32 %trip, 1
  %more = icmp ult i32 %next, %trips
  br i1 %more, label %loop, label %end
end:
  %sums.x = insertelement <2 x float> poison, float %x.next, i32 0
  %sums = insertelement <2 x float> %sums.x, float %y.next, i32 1
  store <2 x float> %sums, ptr addrspace(1) %singles

  %row = getelementptr half, ptr addrspace(1) %halves, i32 %lane
  %at.high = getelementptr half, ptr addrspace(1) %row, i32 4
  %high = load half, ptr addrspace(1) %at.high
  %low = load half, ptr addrspace(1) %row
  %low.scaled = fmul half %low, 4.0
  %high.scaled = fmul half %high, 4.0
  %scaled.low = insertelement <2 x half> poison, half %low.scaled, i32 0
  %scaled = insertelement <2 x half> %scaled.low, half %high.scaled, i32 1
  store <2 x half> %scaled, ptr addrspace(1) %halves
  ret void
}
