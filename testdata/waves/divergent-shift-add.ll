; Right: out[t] = (4 * x[t] + x[0]) mod 2^32, at every -O level.
; Notation: 64 work-items t, wave size W, x[t] = in[t]; B(p) has bit u % W set for each
; work-item u of t's wave where p(u) holds.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {
entry:
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %ip = getelementptr i32, ptr addrspace(1) %in, i32 %t
  %x = load i32, ptr addrspace(1) %ip
  %u = load i32, ptr addrspace(1) %in
  %four = shl i32 %x, 2
  %v = add i32 %four, %u
  %r = zext i32 %v to i64
  %op = getelementptr i64, ptr addrspace(1) %out, i32 %t
  store i64 %r, ptr addrspace(1) %op
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { convergent nounwind "amdgpu-flat-work-group-size"="64,64" }

; EXECUTE: -kernel=k -block=64 u64:zeros=64 u32:21,56,91,126,161,196,20,55,90,125,160,195,19,54,89,124,159,194,18,53,88,123,158,193,17,52,87,122,157,192,16,51,86,121,156,191,15,50,85,120,155,190,14,49,84,119,154,189,13,48,83,118,153,188,12,47,82,117,152,187,11,46,81,116
; EXPECT: 105,245,385,525,665,805,101,241,381,521,661,801,97,237,377,517,657,797,93,233,373,513,653,793,89,229,369,509,649,789,85,225,365,505,645,785,81,221,361,501,641,781,77,217,357,497,637,777,73,213,353,493,633,773,69,209,349,489,629,769,65,205,345,485

; EXECUTE: -kernel=k -block=64 u64:zeros=64 u32:201,14,23,21,92,43,188,171,78,64,155,54,155,9,148,174,40,110,163,100,185,130,95,139,113,128,68,9,7,93,119,81,97,108,134,42,143,45,60,59,6,45,83,44,34,130,130,92,131,172,143,46,114,106,188,134,195,93,151,90,92,114,41,193
; EXPECT: 1005,257,293,285,569,373,953,885,513,457,821,417,821,237,793,897,361,641,853,601,941,721,581,757,653,713,473,237,229,573,677,525,589,633,737,369,773,381,441,437,225,381,533,377,337,721*2,569,725,889,773,385,657,625,953,737,981,573,805,561,569,657,365,973
