; Counts the work-items of each wave whose input is above 100.
; EXECUTE: -block=64 u32:zeros=64 u32:80..144
; EXPECT(wave32): 11*32,32*32
; EXPECT(wave64): 43*64
define amdgpu_kernel void @count(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %source = getelementptr i32, ptr addrspace(1) %in, i32 %item
  %value = load i32, ptr addrspace(1) %source
  %is_large = icmp ugt i32 %value, 100
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %is_large)
  %count = call i64 @llvm.ctpop.i64(i64 %mask)
  %narrow = trunc i64 %count to i32
  %result = getelementptr i32, ptr addrspace(1) %out, i32 %item
  store i32 %narrow, ptr addrspace(1) %result
  ret void
}
