; Atomics that are not one instruction, with all lanes contending.

; EXECUTE: -kernel=integers -block=67 i32:1000,6,100,100,0,0,1,-5,8
; EXPECT: 799,-3,1,0,7,3,7,3,8
define amdgpu_kernel void @integers(ptr addrspace(1) %data) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %at0 = getelementptr i32, ptr addrspace(1) %data, i32 0
  atomicrmw sub ptr addrspace(1) %at0, i32 3 seq_cst
  %at1 = getelementptr i32, ptr addrspace(1) %data, i32 1
  atomicrmw nand ptr addrspace(1) %at1, i32 3 seq_cst
  %at2 = getelementptr i32, ptr addrspace(1) %data, i32 2
  atomicrmw usub_cond ptr addrspace(1) %at2, i32 3 seq_cst
  %at3 = getelementptr i32, ptr addrspace(1) %data, i32 3
  atomicrmw usub_sat ptr addrspace(1) %at3, i32 3 seq_cst, !amdgpu.no.remote.memory !0
  %at4 = getelementptr i32, ptr addrspace(1) %data, i32 4
  atomicrmw uinc_wrap ptr addrspace(1) %at4, i32 9 seq_cst
  %at5 = getelementptr i32, ptr addrspace(1) %data, i32 5
  atomicrmw udec_wrap ptr addrspace(1) %at5, i32 9 seq_cst
  %at6 = getelementptr i32, ptr addrspace(1) %data, i32 6
  atomicrmw xor ptr addrspace(1) %at6, i32 6 seq_cst
  %at7 = getelementptr i32, ptr addrspace(1) %data, i32 7
  atomicrmw max ptr addrspace(1) %at7, i32 3 seq_cst
  %at8 = getelementptr i32, ptr addrspace(1) %data, i32 8
  atomicrmw or ptr addrspace(1) %at8, i32 0 seq_cst
  ret void
}

; Each of four bytes is counted up by 16 lanes, and gives each of them another old value.
; EXECUTE: -kernel=bytes -block=64 u8:250,0,1,2 u16:0xffff,0xffff u32:0
; EXPECT: 10,16,17,18
; EXPECT: 0xffff,0xff0f
; EXPECT: 1968
define amdgpu_kernel void @bytes(ptr addrspace(1) %counts, ptr addrspace(1) %halves, ptr addrspace(1) %total) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %index = and i32 %id, 3
  %at = getelementptr i8, ptr addrspace(1) %counts, i32 %index
  %old = atomicrmw add ptr addrspace(1) %at, i8 1 monotonic
  %wide = zext i8 %old to i32
  atomicrmw add ptr addrspace(1) %total, i32 %wide monotonic
  %upper = getelementptr i16, ptr addrspace(1) %halves, i32 1
  atomicrmw and ptr addrspace(1) %upper, i16 -241 monotonic
  ret void
}

; One lane wins each byte that matches, however its neighbours change.
; EXECUTE: -kernel=claims -block=64 u8:0,0,5,0 u32:0
; EXPECT: 9,9,5,9
; EXPECT: 3
define amdgpu_kernel void @claims(ptr addrspace(1) %flags, ptr addrspace(1) %winners) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %index = and i32 %id, 3
  %at = getelementptr i8, ptr addrspace(1) %flags, i32 %index
  %pair = cmpxchg ptr addrspace(1) %at, i8 0, i8 9 acq_rel acquire
  %won = extractvalue { i8, i1 } %pair, 1
  %count = zext i1 %won to i32
  atomicrmw add ptr addrspace(1) %winners, i32 %count monotonic
  ret void
}

; EXECUTE: -kernel=floats -block=64 f32:100,0 f64:1 f16:1,2,3,4
; EXPECT: 68,63
; EXPECT: 33
; EXPECT: 33,66,3,-28
define amdgpu_kernel void @floats(ptr addrspace(1) %singles, ptr addrspace(1) %double, ptr addrspace(1) %halves) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  atomicrmw fsub ptr addrspace(1) %singles, float 0.5 monotonic
  %second = getelementptr float, ptr addrspace(1) %singles, i32 1
  %number = uitofp i32 %id to float
  atomicrmw fmaximum ptr addrspace(1) %second, float %number monotonic
  atomicrmw fadd ptr addrspace(1) %double, double 0.5 syncscope("agent") monotonic
  atomicrmw fadd ptr addrspace(1) %halves, <2 x half> <half 0.5, half 1.0> syncscope("agent") monotonic
  %last = getelementptr half, ptr addrspace(1) %halves, i32 3
  atomicrmw fsub ptr addrspace(1) %last, half 0.5 monotonic
  ret void
}

; Flat addresses of global memory, LDS and scratch in one wave.
; EXECUTE: -kernel=anywhere -block=3 u64:zeros=3 f32:zeros=3 u64:0
; EXPECT: 77*3
; EXPECT: 3.5*3
@cell = internal addrspace(3) global i64 poison
define amdgpu_kernel void @anywhere(ptr %integers, ptr %floats, ptr %global) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = alloca i64
  %first = icmp eq i32 %id, 0
  %second = icmp eq i32 %id, 1
  %near = select i1 %second, ptr addrspacecast (ptr addrspace(3) @cell to ptr), ptr %own
  %at = select i1 %first, ptr %global, ptr %near
  store i64 5, ptr %at
  atomicrmw add ptr %at, i64 2 monotonic
  cmpxchg ptr %at, i64 7, i64 77 monotonic monotonic
  %integer = load i64, ptr %at
  store float 1.5, ptr %at
  atomicrmw fadd ptr %at, float 2.0 monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0
  %float = load float, ptr %at
  %integer.to = getelementptr i64, ptr %integers, i32 %id
  store i64 %integer, ptr %integer.to
  %float.to = getelementptr float, ptr %floats, i32 %id
  store float %float, ptr %float.to
  ret void
}

!0 = !{}
