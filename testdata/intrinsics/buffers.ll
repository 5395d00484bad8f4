; The flags 0x31027000 make a raw buffer of dwords on every family, with its range counted in bytes.

; The resource ends after six dwords, so the last two lanes read zeros and write nothing.
; EXECUTE: -kernel=range -block=8 u32:9*8 u32:10..18
; EXPECT: 12,13,14,15,16,1,9,9
define amdgpu_kernel void @range(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %offset = shl i32 %id, 2
  %next = add i32 %offset, 4
  %from = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %in, i16 0, i64 24, i32 822243328)
  %to = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %out, i16 0, i64 24, i32 822243328)
  %x = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %from, i32 %next, i32 0, i32 0)
  %y = add i32 %x, 1
  call void @llvm.amdgcn.raw.ptr.buffer.store.i32(i32 %y, ptr addrspace(8) %to, i32 %offset, i32 0, i32 0)
  ret void
}

; Seven bytes take three instructions, and twenty take two.
; EXECUTE: -kernel=odd_sizes u8:zeros=32 u8:0..32
; EXPECT: 4..11,0,12..32,0*4
define amdgpu_kernel void @odd_sizes(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %from = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %in, i16 0, i64 32, i32 822243328)
  %to = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %out, i16 0, i64 32, i32 822243328)
  %short = call <7 x i8> @llvm.amdgcn.raw.ptr.buffer.load.v7i8(ptr addrspace(8) %from, i32 4, i32 0, i32 0)
  %long = call <5 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v5i32(ptr addrspace(8) %from, i32 12, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.v7i8(<7 x i8> %short, ptr addrspace(8) %to, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.v5i32(<5 x i32> %long, ptr addrspace(8) %to, i32 8, i32 0, i32 0)
  ret void
}

; EXECUTE: -kernel=atomics -block=4 u32:zeros=4 u32:0,7,2,7,100
; EXPECT: 0,7,2,7
; EXPECT: 50,7,50,7,106
define amdgpu_kernel void @atomics(ptr addrspace(1) %out, ptr addrspace(1) %cells) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %offset = shl i32 %id, 2
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %cells, i16 0, i64 20, i32 822243328)
  %old = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.cmpswap.i32(i32 50, i32 %id, ptr addrspace(8) %buffer, i32 %offset, i32 0, i32 0)
  %unused = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.add.i32(i32 %id, ptr addrspace(8) %buffer, i32 16, i32 0, i32 0)
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %old, ptr addrspace(1) %slot
  ret void
}

; Odd lanes have another resource than even ones, and each pair has its own scalar offset.
; EXECUTE: -kernel=divergent_resource -block=8 u32:zeros=8 u32:10..14 u32:20..24
; EXPECT: 10,20,11,21,12,22,13,23
define amdgpu_kernel void @divergent_resource(ptr addrspace(1) %out, ptr addrspace(1) %even, ptr addrspace(1) %odd) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %is_odd = trunc i32 %id to i1
  %base = select i1 %is_odd, ptr addrspace(1) %odd, ptr addrspace(1) %even
  %pair = lshr i32 %id, 1
  %offset = shl i32 %pair, 2
  %from = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %base, i16 0, i64 16, i32 822243328)
  %x = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %from, i32 0, i32 %offset, i32 0)
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %id
  %to = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %slot, i16 0, i64 4, i32 822243328)
  call void @llvm.amdgcn.raw.ptr.buffer.store.i32(i32 %x, ptr addrspace(8) %to, i32 0, i32 0, i32 0)
  ret void
}

; EXECUTE: -kernel=scalar_loads -block=4 u32:zeros=4 u32:1,2,3,4,500
; EXPECT: 501,502,503,504
define amdgpu_kernel void @scalar_loads(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %offset = shl i32 %id, 2
  %pointer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %in, i16 0, i64 20, i32 822243328)
  %bits = ptrtoint ptr addrspace(8) %pointer to i128
  %buffer = bitcast i128 %bits to <4 x i32>
  %shared = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %buffer, i32 16, i32 0)
  %own = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %buffer, i32 %offset, i32 0)
  %sum = add i32 %shared, %own
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %sum, ptr addrspace(1) %slot
  ret void
}
