; Row i of A is all i and B is all ones, so row i of the result is 16 i. Each lane stores its last element.
; EXECUTE(gfx1100): -block=64 f32:zeros=64
; EXPECT(wave32): 224*16,240*16,224*16,240*16
; EXPECT(wave64): 192*16,208*16,224*16,240*16
define amdgpu_kernel void @rows(ptr addrspace(1) %out) {
entry:
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %to = getelementptr float, ptr addrspace(1) %out, i32 %item
  %row = and i32 %item, 15
  %number = uitofp i32 %row to half
  %first = insertelement <16 x half> poison, half %number, i32 0
  %a = shufflevector <16 x half> %first, <16 x half> poison, <16 x i32> zeroinitializer
  %lanes = call i32 @llvm.amdgcn.wavefrontsize()
  %is32 = icmp eq i32 %lanes, 32
  br i1 %is32, label %wave32, label %wave64
wave32:
  %eight = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v16f16(<16 x half> %a, <16 x half> splat (half 1.0), <8 x float> zeroinitializer)
  %last8 = extractelement <8 x float> %eight, i32 7
  store float %last8, ptr addrspace(1) %to
  ret void
wave64:
  %four = call <4 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16.v4f32.v16f16(<16 x half> %a, <16 x half> splat (half 1.0), <4 x float> zeroinitializer)
  %last4 = extractelement <4 x float> %four, i32 3
  store float %last4, ptr addrspace(1) %to
  ret void
}
