; EXECUTE: -block=3 u64:zeros=6
; EXPECT: 7, 6, 1, 4, 7, 0
declare i64 @__builtin_amdgcn_read_exec()
declare i64 @__builtin_amdgcn_ballot_w64(i1)
declare i64 @__builtin_amdgcn_sicmp(i32, i32, i32)
declare i64 @__builtin_amdgcn_fcmpf(float, float, i32)
declare i32 @__builtin_amdgcn_read_exec_lo()
declare i32 @__builtin_amdgcn_read_exec_hi()

define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %later = icmp ne i32 %lane, 0
  %before = sub i32 %lane, 1
  %number = uitofp i32 %lane to float
  %exec = call i64 @__builtin_amdgcn_read_exec()
  %ballot = call i64 @__builtin_amdgcn_ballot_w64(i1 %later)
  %negative = call i64 @__builtin_amdgcn_sicmp(i32 %before, i32 0, i32 40)
  %above = call i64 @__builtin_amdgcn_fcmpf(float %number, float 1.5, i32 2)
  %low = call i32 @__builtin_amdgcn_read_exec_lo()
  %high = call i32 @__builtin_amdgcn_read_exec_hi()
  %out1 = getelementptr i64, ptr addrspace(1) %out, i32 1
  %out2 = getelementptr i64, ptr addrspace(1) %out, i32 2
  %out3 = getelementptr i64, ptr addrspace(1) %out, i32 3
  %out4 = getelementptr i64, ptr addrspace(1) %out, i32 4
  %out5 = getelementptr i64, ptr addrspace(1) %out, i32 5
  store i64 %exec, ptr addrspace(1) %out
  store i64 %ballot, ptr addrspace(1) %out1
  store i64 %negative, ptr addrspace(1) %out2
  store i64 %above, ptr addrspace(1) %out3
  store i32 %low, ptr addrspace(1) %out4
  store i32 %high, ptr addrspace(1) %out5
  ret void
}
