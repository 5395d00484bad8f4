; RUN: -mcpu=gfx1100 -stop-after=read
; The older, newer and looser forms that real front ends write.
%node = type { %node*, float addrspace(1)* }

define amdgpu_kernel void @typed(float* %data, %node addrspace(1)* %list, void (i32)* %callback) #0
{
  %local = alloca [4 x float]
  %wide = load <4 x float>, <4 x float>* %data;
  %root = call float @llvm.sqrt.float(float f0x3FB8AA3B)
  %least = call float @llvm.minnum.f32(float 1.800000e-01, float -inf)
  %brain = fadd bfloat +nan(0x3F), 0xR3F80
  %old = call i32 @llvm.amdgcn.atomic.inc.i32.p0(ptr %data, i32 42, i32 2, i32 0, i1 false)
  %pair = call <2 x i16> @llvm.amdgcn.ds.fadd.v2bf16(ptr addrspace(3) null, <2 x i16> zeroinitializer)
  %other = call i32 @llvm.amdgcn.ds.bpermute.fi.b32(i32 0, i32 %old)
  ret void
}

attributes #0 = { denormal_fpenv(ieee, float: preservesign|ieee) "uniform-work-group-size" }
