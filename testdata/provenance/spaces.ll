; Flat pointers whose space is known, through a loop, a select, a constant cast and a copy. Only `%either` stays flat.
; EXECUTE: -block=4 u32:zeros=4 u32:1..9
; EXPECT: 46,44,48,48
@tile = internal addrspace(3) global [8 x i32] poison, align 16

define amdgpu_kernel void @spaces(ptr noalias align 16 %out, ptr noalias align 16 %in) {
entry:
  %own = alloca [8 x i32]
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  call void @llvm.memcpy.p0.p0.i64(ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %in, i64 32, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %own, ptr %in, i64 32, i1 false)
  %tile = addrspacecast ptr addrspace(3) @tile to ptr
  %end = getelementptr i32, ptr %tile, i32 8
  br label %loop
loop:
  %at = phi ptr [ %tile, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %item = load i32, ptr %at
  %more = add i32 %sum, %item
  %next = getelementptr i32, ptr %at, i32 1
  %done = icmp eq ptr %next, %end
  br i1 %done, label %exit, label %loop
exit:
  %odd = trunc i32 %id to i1
  %mine = getelementptr i32, ptr %own, i32 %id
  %a = load i32, ptr %mine
  %second = getelementptr i32, ptr %in, i32 1
  %fourth = getelementptr i32, ptr %in, i32 3
  %chosen = select i1 %odd, ptr %fourth, ptr %second
  %b = load i32, ptr %chosen
  %either = select i1 %odd, ptr %mine, ptr getelementptr (i32, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 6)
  %c = load i32, ptr %either
  %ab = add i32 %a, %b
  %abc = add i32 %ab, %c
  %all = add i32 %abc, %more
  %to = getelementptr i32, ptr %out, i32 %id
  store i32 %all, ptr %to
  ret void
}
