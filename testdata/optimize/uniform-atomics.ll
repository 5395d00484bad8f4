; One lane does the atomic for its wave, and the others work out what they would have read. Only odd lanes take part.
; CODE: -mcpu=gfx1100
; EXECUTE: -block=8 u32:100,6,5,0 u64:1000 u32:zeros=8 u32:zeros=8 u32:zeros=8
; EXPECT: 112, 6, 9, 16
; EXPECT: 996
; EXPECT: 0, 100, 0, 103, 0, 106, 0, 109
; EXPECT: 0, 6, 0, 5, 0, 6, 0, 5
; EXPECT: 0, 5, 0, 9, 0, 9, 0, 9
define amdgpu_kernel void @k(ptr addrspace(1) %words, ptr addrspace(1) %wide, ptr addrspace(1) %sums,
                             ptr addrspace(1) %flips, ptr addrspace(1) %maxima) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %odd = trunc i32 %lane to i1
  br i1 %odd, label %body, label %end
body:
  %sum = atomicrmw add ptr addrspace(1) %words, i32 3 syncscope("agent") monotonic
  %second = getelementptr i32, ptr addrspace(1) %words, i32 1
  %flip = atomicrmw xor ptr addrspace(1) %second, i32 3 syncscope("agent") monotonic, !amdgpu.no.remote.memory !0
  %third = getelementptr i32, ptr addrspace(1) %words, i32 2
  %most = atomicrmw umax ptr addrspace(1) %third, i32 9 syncscope("agent") monotonic, !amdgpu.no.remote.memory !0
  %fourth = getelementptr i32, ptr addrspace(1) %words, i32 3
  %unread = atomicrmw add ptr addrspace(1) %fourth, i32 %lane syncscope("agent") monotonic
  %left = atomicrmw sub ptr addrspace(1) %wide, i64 1 syncscope("agent") monotonic, !amdgpu.no.remote.memory !0
  %to.sum = getelementptr i32, ptr addrspace(1) %sums, i32 %lane
  store i32 %sum, ptr addrspace(1) %to.sum
  %to.flip = getelementptr i32, ptr addrspace(1) %flips, i32 %lane
  store i32 %flip, ptr addrspace(1) %to.flip
  %to.most = getelementptr i32, ptr addrspace(1) %maxima, i32 %lane
  store i32 %most, ptr addrspace(1) %to.most
  br label %end
end:
  ret void
}

!0 = !{}
