; Operations across lanes.

; Neighbours swap their numbers, and then lane 2 gets 50.
; EXECUTE: -kernel=swizzle -block=4 u32:zeros=4
; EXPECT: 1,0,50,2
define amdgpu_kernel void @swizzle(ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %swapped = call i32 @llvm.amdgcn.ds.swizzle(i32 %lane, i32 1055)
  %result = call i32 @llvm.amdgcn.writelane.i32(i32 50, i32 2, i32 %swapped)
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %result, ptr addrspace(1) %to
  ret void
}

; EXECUTE: -kernel=reduction -block=5 u32:3,1,4,1,5
; EXPECT: 14*5
define amdgpu_kernel void @reduction(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %place = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %x = load i32, ptr addrspace(1) %place
  %sum = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 %x, i32 0)
  store i32 %sum, ptr addrspace(1) %place
  ret void
}

; Each lane adds the value of the next, which for the last lane is the filler.
; EXECUTE: -kernel=whole_wave -block=3 u32:1,2,3
; EXPECT: 3,5,103
define amdgpu_kernel void @whole_wave(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %place = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %x = load i32, ptr addrspace(1) %place
  %all = call i32 @llvm.amdgcn.set.inactive.i32(i32 %x, i32 100)
  %next = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %all, i32 257, i32 15, i32 15, i1 false)
  %sum = add i32 %all, %next
  %result = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %sum)
  store i32 %result, ptr addrspace(1) %place
  ret void
}
