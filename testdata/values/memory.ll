; Arguments by reference, dynamic LDS, and accesses that are not aligned.

; EXECUTE: -kernel=by_reference -block=4 u32:zeros=4 u8=1 bytes=05000000060000000700000008000000
; EXPECT: 6,7,8,9
define amdgpu_kernel void @by_reference(ptr addrspace(1) %out, i8 %more, ptr addrspace(4) byref([4 x i32]) align 16 %given) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr i32, ptr addrspace(4) %given, i32 %lane
  %x = load i32, ptr addrspace(4) %from
  %wide = zext i8 %more to i32
  %sum = add i32 %x, %wide
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %sum, ptr addrspace(1) %to
  ret void
}

@fixed = internal addrspace(3) global [5 x i8] poison
@dynamic = external addrspace(3) global [0 x i32], align 8

define internal void @put(i32 %index, i32 %value) noinline {
  %to = getelementptr i32, ptr addrspace(3) @dynamic, i32 %index
  store i32 %value, ptr addrspace(3) %to
  ret void
}

; A callee fills the dynamic LDS, which lies behind the kernel's own variable.
; EXECUTE: -kernel=dynamic_lds -block=4 u32:zeros=4 local=16
; EXPECT: 103,102,101,100
define amdgpu_kernel void @dynamic_lds(ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %byte = getelementptr i8, ptr addrspace(3) @fixed, i32 %lane
  store i8 100, ptr addrspace(3) %byte
  call void @put(i32 %lane, i32 %lane)
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %other = xor i32 %lane, 3
  %from = getelementptr i32, ptr addrspace(3) @dynamic, i32 %other
  %x = load i32, ptr addrspace(3) %from
  %kept = load i8, ptr addrspace(3) %byte
  %wide = zext i8 %kept to i32
  %sum = add i32 %x, %wide
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %sum, ptr addrspace(1) %to
  ret void
}

; Eight bytes go through LDS and scratch, at an odd offset in each.
; EXECUTE: -kernel=unaligned u8:0..12 local=16 u32=3
; EXPECT: 0,3,4,5,6,7,8,9,10,9,10,11
define amdgpu_kernel void @unaligned(ptr addrspace(1) %data, ptr addrspace(3) %lds, i32 %odd) {
  %stack = alloca [16 x i8], addrspace(5)
  %from = getelementptr i8, ptr addrspace(1) %data, i32 %odd
  %in.lds = getelementptr i8, ptr addrspace(3) %lds, i32 %odd
  %in.stack = getelementptr i8, ptr addrspace(5) %stack, i32 %odd
  %to = getelementptr i8, ptr addrspace(1) %data, i32 1
  %a = load i64, ptr addrspace(1) %from, align 1
  store volatile i64 %a, ptr addrspace(3) %in.lds, align 1
  %b = load volatile i64, ptr addrspace(3) %in.lds, align 1
  store volatile i64 %b, ptr addrspace(5) %in.stack, align 1
  %c = load volatile i64, ptr addrspace(5) %in.stack, align 1
  store i64 %c, ptr addrspace(1) %to, align 1
  ret void
}
