; Right: out[t] = (5 * (x[t] & 7) + t) mod 2^32. The scalar from the loop differs per lane after it.
; Notation: 64 work-items t, wave size W, x[t] = in[t]; B(p) has bit u % W set for each
; work-item u of t's wave where p(u) holds.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %ip = getelementptr i32, ptr addrspace(1) %in, i32 %t
  %x = load i32, ptr addrspace(1) %ip
  %last = and i32 %x, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %five = mul i32 %i, 5
  %next = add i32 %i, 1
  %stop = icmp eq i32 %i, %last
  br i1 %stop, label %done, label %loop
done:
  %v = add i32 %five, %t
  %r = zext i32 %v to i64
  %op = getelementptr i64, ptr addrspace(1) %out, i32 %t
  store i64 %r, ptr addrspace(1) %op
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { convergent nounwind "amdgpu-flat-work-group-size"="64,64" }

; EXECUTE: -kernel=k -block=64 u64:zeros=64 u32:21,56,91,126,161,196,20,55,90,125,160,195,19,54,89,124,159,194,18,53,88,123,158,193,17,52,87,122,157,192,16,51,86,121,156,191,15,50,85,120,155,190,14,49,84,119,154,189,13,48,83,118,153,188,12,47,82,117,152,187,11,46,81,116
; EXPECT: 25,1,17,33,9,25,26,42,18,34,10,26,27,43,19,35,51,27,28,44,20,36,52,28,29,45,61,37,53,29,30,46,62,38,54,70,71,47,63,39,55,71,72,48,64,80,56,72,73,49,65,81,57,73,74,90,66,82,58,74,75,91,67,83

; EXECUTE: -kernel=k -block=64 u64:zeros=64 u32:201,14,23,21,92,43,188,171,78,64,155,54,155,9,148,174,40,110,163,100,185,130,95,139,113,128,68,9,7,93,119,81,97,108,134,42,143,45,60,59,6,45,83,44,34,130,130,92,131,172,143,46,114,106,188,134,195,93,151,90,92,114,41,193
; EXPECT: 5,31,37,28,24,20,26,22,38,9,25,41,27,18,34,45,16,47,33,39,25,31,57,38,29,25,46,32,63,54,65,36,37,53,64,45,71,62,58,54,70,66,57,63,54,55,56,67,63,69,85,81,62,63,74,85,71,82,93,69,80,71,67,68
