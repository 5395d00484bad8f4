; A pointer that may be null is not known to be shared, and one that strays below LDS is stored with all its 64 bits.
; EXECUTE: -block=2 u32:zeros=8 u64:zeros=1
; EXPECT: 0,0,0,9,1,0,1,9
@word = internal addrspace(3) global i32 poison

define amdgpu_kernel void @tests(ptr %out, ptr %slot) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %odd = trunc i32 %id to i1
  %word = addrspacecast ptr addrspace(3) @word to ptr
  store i32 9, ptr %word
  %maybe = select i1 %odd, ptr %word, ptr null
  %shared = call i1 @llvm.amdgcn.is.shared(ptr %maybe)
  %private = call i1 @llvm.amdgcn.is.private(ptr %maybe)
  %narrow = addrspacecast ptr %maybe to ptr addrspace(3)
  %valid = icmp ne ptr addrspace(3) %narrow, addrspacecast (ptr null to ptr addrspace(3))
  %before = getelementptr i32, ptr %word, i32 -1
  store volatile ptr %before, ptr %slot
  %again = load volatile ptr, ptr %slot
  %back = getelementptr i32, ptr %again, i32 1
  %nine = load i32, ptr %back
  %v0 = insertelement <4 x i1> zeroinitializer, i1 %shared, i32 0
  %v1 = insertelement <4 x i1> %v0, i1 %private, i32 1
  %v2 = insertelement <4 x i1> %v1, i1 %valid, i32 2
  %wide = zext <4 x i1> %v2 to <4 x i32>
  %v3 = insertelement <4 x i32> %wide, i32 %nine, i32 3
  %to = getelementptr <4 x i32>, ptr %out, i32 %id
  store <4 x i32> %v3, ptr %to
  ret void
}
