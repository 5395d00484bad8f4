; Right: out[t] = x[t] odd ? B(x > 100) * 3 mod 2^64 : 0. Even lanes vote although only odd lanes use the result.
; Notation: 64 work-items t, wave size W, x[t] = in[t]; B(p) has bit u % W set for each
; work-item u of t's wave where p(u) holds.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %ip = getelementptr i32, ptr addrspace(1) %in, i32 %t
  %x = load i32, ptr addrspace(1) %ip
  %low = and i32 %x, 1
  %odd = icmp ne i32 %low, 0
  %big = icmp ugt i32 %x, 100
  %all = call i64 @llvm.amdgcn.ballot.i64(i1 %big)
  br i1 %odd, label %then, label %join
then:
  %b = mul i64 %all, 3
  br label %join
join:
  %r = phi i64 [ %b, %then ], [ 0, %entry ]
  %op = getelementptr i64, ptr addrspace(1) %out, i32 %t
  store i64 %r, ptr addrspace(1) %op
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i64 @llvm.amdgcn.ballot.i64(i1)

attributes #0 = { convergent nounwind "amdgpu-flat-work-group-size"="64,64" }

; EXECUTE: -kernel=k -block=64 u64:zeros=64 u32:21,56,91,126,161,196,20,55,90,125,160,195,19,54,89,124,159,194,18,53,88,123,158,193,17,52,87,122,157,192,16,51,86,121,156,191,15,50,85,120,155,190,14,49,84,119,154,189,13,48,83,118,153,188,12,47,82,117,152,187,11,46,81,116
; EXPECT(wave32): 0xaaaaaaa8,0,0xaaaaaaa8,0,0xaaaaaaa8,0*2,0xaaaaaaa8,0,0xaaaaaaa8,0,0xaaaaaaa8*2,0,0xaaaaaaa8,0,0xaaaaaaa8,0*2,0xaaaaaaa8,0,0xaaaaaaa8,0,0xaaaaaaa8*2,0,0xaaaaaaa8,0,0xaaaaaaa8,0*2,0xaaaaaaa8,0,0x1aaaaaaaa,0,0x1aaaaaaaa*2,0,0x1aaaaaaaa,0,0x1aaaaaaaa,0*2,0x1aaaaaaaa,0,0x1aaaaaaaa,0,0x1aaaaaaaa*2,0,0x1aaaaaaaa,0,0x1aaaaaaaa,0*2,0x1aaaaaaaa,0,0x1aaaaaaaa,0,0x1aaaaaaaa*2,0,0x1aaaaaaaa,0
; EXPECT(wave64): 0xaaaaaaaaaaaaaaa8,0,0xaaaaaaaaaaaaaaa8,0,0xaaaaaaaaaaaaaaa8,0*2,0xaaaaaaaaaaaaaaa8,0,0xaaaaaaaaaaaaaaa8,0,0xaaaaaaaaaaaaaaa8*2,0,0xaaaaaaaaaaaaaaa8,0,0xaaaaaaaaaaaaaaa8,0*2,0xaaaaaaaaaaaaaaa8,0,0xaaaaaaaaaaaaaaa8,0,0xaaaaaaaaaaaaaaa8*2,0,0xaaaaaaaaaaaaaaa8,0,0xaaaaaaaaaaaaaaa8,0*2,0xaaaaaaaaaaaaaaa8,0,0xaaaaaaaaaaaaaaa8,0,0xaaaaaaaaaaaaaaa8*2,0,0xaaaaaaaaaaaaaaa8,0,0xaaaaaaaaaaaaaaa8,0*2,0xaaaaaaaaaaaaaaa8,0,0xaaaaaaaaaaaaaaa8,0,0xaaaaaaaaaaaaaaa8*2,0,0xaaaaaaaaaaaaaaa8,0,0xaaaaaaaaaaaaaaa8,0*2,0xaaaaaaaaaaaaaaa8,0,0xaaaaaaaaaaaaaaa8,0,0xaaaaaaaaaaaaaaa8*2,0,0xaaaaaaaaaaaaaaa8,0

; EXECUTE: -kernel=k -block=64 u64:zeros=64 u32:201,14,23,21,92,43,188,171,78,64,155,54,155,9,148,174,40,110,163,100,185,130,95,139,113,128,68,9,7,93,119,81,97,108,134,42,143,45,60,59,6,45,83,44,34,130,130,92,131,172,143,46,114,106,188,134,195,93,151,90,92,114,41,193
; EXPECT(wave32): 0xcb247e43,0,0xcb247e43*2,0,0xcb247e43,0,0xcb247e43,0*2,0xcb247e43,0,0xcb247e43*2,0*4,0xcb247e43,0,0xcb247e43,0,0xcb247e43*3,0*2,0xcb247e43*5,0x1f1e62042,0*3,0x1f1e62042*2,0,0x1f1e62042,0,0x1f1e62042*2,0*5,0x1f1e62042,0,0x1f1e62042,0*5,0x1f1e62042*3,0*3,0x1f1e62042*2
; EXPECT(wave64): 0xf1e62042cb247e43,0,0xf1e62042cb247e43*2,0,0xf1e62042cb247e43,0,0xf1e62042cb247e43,0*2,0xf1e62042cb247e43,0,0xf1e62042cb247e43*2,0*4,0xf1e62042cb247e43,0,0xf1e62042cb247e43,0,0xf1e62042cb247e43*3,0*2,0xf1e62042cb247e43*6,0*3,0xf1e62042cb247e43*2,0,0xf1e62042cb247e43,0,0xf1e62042cb247e43*2,0*5,0xf1e62042cb247e43,0,0xf1e62042cb247e43,0*5,0xf1e62042cb247e43*3,0*3,0xf1e62042cb247e43*2
