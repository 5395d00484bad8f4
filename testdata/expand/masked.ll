; Elements that the mask leaves out are not touched: the last would lie outside both buffers.
; SIMULATE: -block=1 u16:9*3 u16:1,2,3 u8=5 u8=3
; EXPECT: 1,7,9
; EXPECT: 1,2,1
define amdgpu_kernel void @masked(ptr addrspace(1) %out, ptr addrspace(1) %in, i4 %read, i4 %written) {
  %reads = bitcast i4 %read to <4 x i1>
  %writes = bitcast i4 %written to <4 x i1>
  %x = call <4 x i16> @llvm.masked.load.v4i16.p1(ptr addrspace(1) align 2 %in, <4 x i1> %reads, <4 x i16> splat (i16 7))
  call void @llvm.masked.store.v4i16.p1(<4 x i16> %x, ptr addrspace(1) %out, i32 2, <4 x i1> %writes)
  %reversed = getelementptr i16, ptr addrspace(1) %in, <4 x i32> <i32 2, i32 1, i32 0, i32 3>
  %y = call <4 x i16> @llvm.masked.gather.v4i16.v4p1(<4 x ptr addrspace(1)> align 2 %reversed, <4 x i1> %reads, <4 x i16> poison)
  %rotated = shufflevector <4 x i16> %y, <4 x i16> poison, <4 x i32> <i32 2, i32 2, i32 2, i32 2>
  call void @llvm.masked.scatter.v4i16.v4p1(<4 x i16> %rotated, <4 x ptr addrspace(1)> align 2 %reversed, <4 x i1> %reads)
  ret void
}
