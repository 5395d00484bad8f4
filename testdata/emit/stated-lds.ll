; LDS that was laid out before has only an attribute to speak for it. Variables come after it.
; SIMULATE: -block=1 u32:zeros=2
; EXPECT: 1028,7
@later = internal addrspace(3) global i32 poison

define amdgpu_kernel void @stated(ptr addrspace(1) %out) "amdgpu-lds-size"="1024,2048" {
  store volatile i32 7, ptr addrspace(3) inttoptr (i32 1020 to ptr addrspace(3))
  store volatile i32 9, ptr addrspace(3) @later
  %size = call i32 @llvm.amdgcn.groupstaticsize()
  %kept = load volatile i32, ptr addrspace(3) inttoptr (i32 1020 to ptr addrspace(3))
  %first = insertelement <2 x i32> poison, i32 %size, i32 0
  %both = insertelement <2 x i32> %first, i32 %kept, i32 1
  store <2 x i32> %both, ptr addrspace(1) %out
  ret void
}
