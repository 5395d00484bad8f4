; A load of a dword is merged with a load of its first half, and so is the whole of the merged load.
; EXECUTE: -block=2 u32:0x11112222,0x33334444
; EXPECT: 0x11114444,0x33338888
define amdgpu_kernel void @overlap(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %place = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %half = load i16, ptr addrspace(1) %place, align 4
  %whole = load i32, ptr addrspace(1) %place
  %wide = zext i16 %half to i32
  %sum = add i32 %whole, %wide
  store i32 %sum, ptr addrspace(1) %place
  ret void
}
