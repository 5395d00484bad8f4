; RUN: -mcpu=gfx1100 -stop-after=read
; Every kind of definition and instruction, read and printed again.
source_filename = "grammar.c"
target datalayout = "e-p:64:64"
$shared = comdat any
%list = type { %pair, ptr }
%pair = type <{ i8, i32 }>
%handle = type opaque

@text = private unnamed_addr addrspace(4) constant [4 x i8] c"a\5C\0A\00", align 1
@node = protected addrspace(1) global %list { %pair <{ i8 -1, i32 7 }>, ptr addrspacecast (ptr addrspace(1) getelementptr inbounds (%list, ptr addrspace(1) @node, i64 0, i32 1) to ptr) }
@mixed = weak_odr addrspace(1) global { <3 x i1>, i65, half, [2 x double] } { <3 x i1> <i1 true, i1 false, i1 true>, i65 -2, half 0xH3C00, [2 x double] [double 1.5, double undef] }, comdat($shared), section "tables"
@null = addrspace(1) global ptr addrspace(5) addrspacecast (ptr null to ptr addrspace(5))
@tile = internal addrspace(3) global [8 x float] poison, !absolute_symbol !{i32 64, i32 65}
@0 = external hidden addrspace(1) global %handle
@"other name" = alias i32, getelementptr (i8, ptr addrspace(1) @node, i64 1)

declare i32 @print(ptr addrspace(4), ...)
declare fastcc zeroext i8 @pass(ptr addrspace(5) byval(%pair) align 4, i16 signext) nounwind memory(argmem: read)

define float @numbers(i32 noundef range(i32 0, 9) %0, float nofpclass(nan) %x, <2 x i32> %v) #0 {
  %2 = add nuw nsw i32 %0, u0xFF
  %7 = or disjoint i32 %2, -1 /* numbers may be skipped */
  udiv exact i32 %7, 3
  %"a b" = icmp samesign ult i32 %8, 4
  %big = zext nneg i32 %0 to i128
  %bigger = xor i128 %big, 18446744073709551617
  %both = mul <2 x i32> %v, splat (i32 3)
  %mixed = shufflevector <2 x i32> %both, <2 x i32> zeroinitializer, <3 x i32> <i32 0, i32 poison, i32 3>
  %lane = extractelement <3 x i32> %mixed, i64 2
  %sum = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %lane, i32 1)
  %carry = extractvalue { i32, i1 } %sum, 1
  %again = insertvalue { i32, i1 } %sum, i1 %"a b", 1
  %ratio = fdiv arcp afn float %x, 0x3FF7154760000000, !fpmath !0
  %nan = fcmp nnan uno float %ratio, -0.0
  %root = tail call fast float @llvm.sqrt.f32(float %ratio)
  %pick = select nsz i1 %carry, float %root, float undef
  ret float %pick
}

define amdgpu_kernel void @memory(ptr addrspace(1) noalias %p, ptr %flat, i32 %n) !reqd_work_group_size !{i32 64, i32 1, i32 1} {
entry:
  %slot = alloca %pair, i32 %n, align 8, addrspace(5)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %slot)
  #dbg_declare(ptr addrspace(5) %slot, !2, !DIExpression(DW_OP_constu, 1), !2)
  call void @llvm.dbg.value(metadata i32 %n, metadata !2, metadata !DIExpression())
  call void @llvm.assume(i1 true) [ "align"(ptr %flat, i64 16) ]
  switch i32 %n, label %end [
    i32 1, label %body
    i32 2, label %body
  ]
end:
  %seen = phi i32 [ %old, %body ], [ 0, %entry ]
  fence syncscope("workgroup-one-as") release, !mmra !{!"amdgpu-synchronize-as", !"local"}
  ret void
body:
  %same = phi i32 [ 5, %entry ], [ 5, %entry ]
  %field = getelementptr inbounds nuw %list, ptr addrspace(1) %p, i32 %same, i32 0, i32 1
  %value = load atomic volatile i32, ptr addrspace(1) %field syncscope("agent") acquire, align 4, !tbaa !2
  store <3 x i32> zeroinitializer, ptr %flat, !nontemporal !{i32 1}
  %old = atomicrmw uinc_wrap ptr %flat, i32 %value monotonic, !noalias.addrspace !1, !amdgpu.no.remote.memory !2
  %swap = cmpxchg weak ptr addrspace(3) @tile, i32 0, i32 %old acq_rel monotonic
  %count = call i32 (ptr addrspace(4), ...) @print(ptr addrspace(4) @text, i32 %n)
  %byte = call fastcc zeroext i8 @pass(ptr addrspace(5) byval(%pair) align 4 %slot, i16 signext 1) convergent
  %exec = call i64 @llvm.read_register.i64(metadata !3)
  call void @llvm.memcpy.p1.p0.i32(ptr addrspace(1) align 16 %p, ptr %flat, i32 %n, i1 false)
  %same.again = call i32 asm sideeffect "", "=v,0"(i32 %n)
  br label %end
}

attributes #0 = { noinline uwtable(sync) "amdgpu-waves-per-eu"="2" }
!llvm.module.flags = !{!4}
!0 = !{float 2.5}
!1 = !{i32 5, i32 6}
!2 = distinct !{}
!3 = !{!"exec"}
!4 = !{i32 1, !"amdhsa_code_object_version", i32 500}
