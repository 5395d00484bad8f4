; Lane t leaves the loop on trip t % 4, with what that trip's vote gave.
; EXECUTE: -kernel=last_trip -block=8 u32:zeros=8
; EXPECT: 2,3,2,3,2,3,2,3
define amdgpu_kernel void @last_trip(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %last = and i32 %id, 3
  br label %loop
loop:
  %trip = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %trip, 1
  %odd = trunc i32 %trip to i1
  %inside = call i64 @llvm.amdgcn.ballot.i64(i1 %odd)
  %any_inside = icmp ne i64 %inside, 0
  %done = icmp eq i32 %trip, %last
  br i1 %done, label %after, label %loop
after:
  %outside = call i64 @llvm.amdgcn.ballot.i64(i1 %odd)
  %any_outside = icmp ne i64 %outside, 0
  %low = zext i1 %any_inside to i32
  %high = select i1 %any_outside, i32 2, i32 0
  %both = or i32 %low, %high
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %both, ptr addrspace(1) %slot
  ret void
}

; Only the lanes that pass the assume may take the condition to be false.
; EXECUTE: -kernel=assumed_by_some -block=8 u32:zeros=8
; EXPECT: 0*4,1*4
define amdgpu_kernel void @assumed_by_some(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %large = icmp ugt i32 %id, 3
  %few = icmp ult i32 %id, 2
  br i1 %few, label %sure, label %join
sure:
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %large)
  %none = icmp eq i64 %mask, 0
  call void @llvm.assume(i1 %none)
  br label %join
join:
  %bit = zext i1 %large to i32
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %bit, ptr addrspace(1) %slot
  ret void
}
