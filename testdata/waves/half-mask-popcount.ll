; Right: out[t] = popcount(B(x > 100) mod 2^32). Valid IR, but on wave64 it drops lanes 32-63: worth a warning.
; Notation: 64 work-items t, wave size W, x[t] = in[t]; B(p) has bit u % W set for each
; work-item u of t's wave where p(u) holds.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %ip = getelementptr i32, ptr addrspace(1) %in, i32 %t
  %x = load i32, ptr addrspace(1) %ip
  %big = icmp ugt i32 %x, 100
  %b = call i64 @llvm.amdgcn.ballot.i64(i1 %big)
  %half = trunc i64 %b to i32
  %n = call i32 @llvm.ctpop.i32(i32 %half)
  %r = zext i32 %n to i64
  %op = getelementptr i64, ptr addrspace(1) %out, i32 %t
  store i64 %r, ptr addrspace(1) %op
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i64 @llvm.amdgcn.ballot.i64(i1)
declare i32 @llvm.ctpop.i32(i32)

attributes #0 = { convergent nounwind "amdgpu-flat-work-group-size"="64,64" }

; EXECUTE: -kernel=k -block=64 u64:zeros=64 u32:21,56,91,126,161,196,20,55,90,125,160,195,19,54,89,124,159,194,18,53,88,123,158,193,17,52,87,122,157,192,16,51,86,121,156,191,15,50,85,120,155,190,14,49,84,119,154,189,13,48,83,118,153,188,12,47,82,117,152,187,11,46,81,116
; EXPECT(wave32): 15*32,16*32
; EXPECT(wave64): 15*64

; EXECUTE: -kernel=k -block=64 u64:zeros=64 u32:201,14,23,21,92,43,188,171,78,64,155,54,155,9,148,174,40,110,163,100,185,130,95,139,113,128,68,9,7,93,119,81,97,108,134,42,143,45,60,59,6,45,83,44,34,130,130,92,131,172,143,46,114,106,188,134,195,93,151,90,92,114,41,193
; EXPECT(wave32): 15*32,16*32
; EXPECT(wave64): 15*64
