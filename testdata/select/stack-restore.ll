; Lanes that restore the stack early must not free what the others still use.
; EXECUTE: -kernel=early -block=2 u32:0 i32=4 i32=0
; EXPECT: 7
; EXECUTE: -kernel=early -block=2 u32:0 i32=4 i32=9
; EXPECT: 7
; A loop that only some lanes run still frees its space on each trip. All the trips together would not fit in scratch.
; EXECUTE: -kernel=repeated -block=2 u32:0 i32=512
; EXPECT: 299
define void @scribble() noinline {
  %own = alloca i32, addrspace(5)
  store volatile i32 99, ptr addrspace(5) %own
  ret void
}

define amdgpu_kernel void @early(ptr addrspace(1) %out, i32 %count, i32 %leaver) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %saved = call ptr addrspace(5) @llvm.stacksave.p5()
  %array = alloca i32, i32 %count, addrspace(5)
  store volatile i32 7, ptr addrspace(5) %array
  %leaves = icmp eq i32 %lane, %leaver
  br i1 %leaves, label %leave, label %stay
leave:
  call void @llvm.stackrestore.p5(ptr addrspace(5) %saved)
  br label %end
stay:
  call void @scribble()
  %value = load volatile i32, ptr addrspace(5) %array
  store i32 %value, ptr addrspace(1) %out
  br label %end
end:
  ret void
}

define amdgpu_kernel void @repeated(ptr addrspace(1) %out, i32 %count) {
entry:
  %variable = alloca ptr addrspace(5), addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %variable to ptr
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %is_first = icmp eq i32 %lane, 0
  br i1 %is_first, label %loop, label %end
loop:
  %trip = phi i32 [ 0, %entry ], [ %next, %again ]
  %saved = call ptr addrspace(5) @llvm.stacksave.p5()
  store ptr addrspace(5) %saved, ptr %flat
  %array = alloca i32, i32 %count, addrspace(5)
  store volatile i32 %trip, ptr addrspace(5) %array
  %value = load volatile i32, ptr addrspace(5) %array
  store i32 %value, ptr addrspace(1) %out
  %next = add i32 %value, 1
  %is_done = icmp eq i32 %next, 300
  br i1 %is_done, label %end, label %again
again:
  %reloaded = load ptr addrspace(5), ptr %flat
  call void @llvm.stackrestore.p5(ptr addrspace(5) %reloaded)
  br label %loop
end:
  ret void
}
