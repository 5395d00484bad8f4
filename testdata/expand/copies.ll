; Copies and fills whose length is not known, or is too large for straight code.

; EXECUTE: -kernel=move -block=1 u8:0..64 i32=3 i32=0 i64=37
; EXPECT: 0..3,0..37,40..64
; EXECUTE: -kernel=move -block=1 u8:0..64 i32=0 i32=3 i64=37
; EXPECT: 3..40,37..64
; EXECUTE: -kernel=move -block=1 u8:0..64 i32=1 i32=0 i64=32
; EXPECT: 0,0..32,33..64
; EXECUTE: -kernel=move -block=1 u8:0..64 i32=9 i32=2 i64=5
; EXPECT: 0..9,2..7,14..64
; EXECUTE: -kernel=move -block=1 u8:0..64 i32=1 i32=2 i64=0
; EXPECT: 0..64
define amdgpu_kernel void @move(ptr addrspace(1) %data, i32 %to, i32 %from, i64 %length) {
  %destination = getelementptr i8, ptr addrspace(1) %data, i32 %to
  %source = getelementptr i8, ptr addrspace(1) %data, i32 %from
  call void @llvm.memmove.p1.p1.i64(ptr addrspace(1) %destination, ptr addrspace(1) %source, i64 %length, i1 false)
  ret void
}

; EXECUTE: -kernel=long -block=1 u32:0..80 i32=2 i32=0
; EXPECT: 0,1,0..75,77..80
; EXECUTE: -kernel=long -block=1 u32:0..80 i32=0 i32=2
; EXPECT: 2..77,75..80
@tile = internal addrspace(3) global [80 x i32] poison
define amdgpu_kernel void @long(ptr addrspace(1) %data, i32 %to, i32 %from) {
  %own = alloca [80 x i32], addrspace(5)
  call void @llvm.memcpy.p3.p1.i64(ptr addrspace(3) @tile, ptr addrspace(1) align 4 %data, i64 320, i1 false)
  %destination = getelementptr i32, ptr addrspace(3) @tile, i32 %to
  %source = getelementptr i32, ptr addrspace(3) @tile, i32 %from
  call void @llvm.memmove.p3.p3.i32(ptr addrspace(3) %destination, ptr addrspace(3) %source, i32 300, i1 false)
  call void @llvm.memmove.p5.p3.i32(ptr addrspace(5) %own, ptr addrspace(3) @tile, i32 320, i1 false)
  call void @llvm.memcpy.p1.p5.i64(ptr addrspace(1) align 4 %data, ptr addrspace(5) %own, i64 320, i1 false)
  ret void
}

; Each lane fills another length.
; EXECUTE: -kernel=fill -block=4 u8:zeros=160
; EXPECT: 0*40,200*11,0*29,200*22,0*18,200*33,0*7
define amdgpu_kernel void @fill(ptr addrspace(1) %data) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %row = getelementptr [40 x i8], ptr addrspace(1) %data, i32 %id
  %length = mul i32 %id, 11
  call void @llvm.memset.p1.i32(ptr addrspace(1) %row, i8 200, i32 %length, i1 false)
  ret void
}
