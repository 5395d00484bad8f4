; One of each kind of record. After an edit, run `llvm-as-22 < sample.ll > sample.bc`.
target datalayout = "p3:32:32-p5:32:32-A5"
target triple = "amdgcn-amd-amdhsa"

%pair = type { i32, <{ i8, double }> }

@table = protected addrspace(4) constant [3 x i16] [i16 1, i16 -2, i16 3], section ".tables", align 8
@"two words" = internal addrspace(1) global [4 x i8] c"a\22\0A\00"
@pair = weak_odr dso_local addrspace(1) externally_initialized global %pair { i32 -7, <{ i8, double }> <{ i8 1, double 2.5 }> }
@wide = addrspace(1) global i128 -18446744073709551617
@inner = addrspace(1) global ptr addrspace(4) getelementptr inbounds (i8, ptr addrspace(4) @table, i64 2)
@shared = addrspace(3) global [64 x float] poison, !absolute_symbol !0
@outside = external addrspace(1) global i32
@other = alias i128, ptr addrspace(1) @wide

define hidden fastcc signext i16 @arithmetic(i32 inreg %a, <2 x half> %h, ptr addrspace(5) byval(%pair) align 4 %p) #0 {
entry:
  %sum = add nuw nsw i32 %a, -1
  %quotient = sdiv exact i32 %sum, 4
  %both = or disjoint i32 %quotient, 1
  %long = zext nneg i32 %both to i64
  %less = icmp samesign ult i64 %long, -9223372036854775808
  %scaled = fmul nnan contract <2 x half> %h, <half 0xH3C00, half 0xH7E01>
  %turned = shufflevector <2 x half> %scaled, <2 x half> poison, <3 x i32> <i32 1, i32 poison, i32 0>
  %set = insertelement <3 x half> %turned, half 0xH0000, i32 1
  %one = extractelement <3 x half> %set, i32 %a
  %float = fpext ninf half %one to float
  %negated = fneg nsz float %float
  %ratio = fdiv arcp afn float 0x3FB99999A0000000, %negated, !fpmath !1
  %root = call reassoc float @llvm.sqrt.f32(float %ratio)
  %unordered = fcmp fast ueq float %root, 1.0
  %choice = select i1 %unordered, i1 %less, i1 true
  %frozen = freeze i1 %choice
  br i1 %frozen, label %"the loop", label %done

"the loop":
  %count = phi i32 [ 0, %entry ], [ %next, %"the loop" ]
  %next = add i32 %count, 1
  switch i32 %next, label %"the loop" [
    i32 7, label %done
    i32 -1, label %never
  ]

never:
  unreachable

done:
  %last = phi i32 [ %a, %entry ], [ %next, %"the loop" ]
  %short = trunc nsw i32 %last to i16
  ret i16 %short
}

define amdgpu_kernel void @memory(ptr addrspace(1) noalias %out, ptr readonly %in) #1 !reqd_work_group_size !2 !kernel_arg_type !3 {
  %slot = alloca %pair, align 16, addrspace(5)
  %field = getelementptr inbounds nuw %pair, ptr addrspace(5) %slot, i32 0, i32 0
  %loaded = load volatile i32, ptr %in, align 2, !nontemporal !4
  store i32 %loaded, ptr addrspace(5) %field, align 4
  %old = atomicrmw volatile uinc_wrap ptr %in, i32 9 syncscope("agent-one-as") acq_rel, align 4, !noalias.addrspace !5, !amdgpu.no.remote.memory !6
  %swap = cmpxchg weak ptr addrspace(1) %out, i32 %old, i32 2 syncscope("workgroup") release acquire, align 8
  %changed = insertvalue { i32, i1 } %swap, i1 false, 1
  %seen = extractvalue { i32, i1 } %changed, 0
  fence syncscope("wavefront") seq_cst, !mmra !7
  %atomic = load atomic i32, ptr addrspacecast (ptr addrspace(1) @outside to ptr) acquire, align 4
  %register = call i32 @llvm.read_register.i32(metadata !8)
  %moved = call i32 asm sideeffect "v_add_f32 $0, $1, $2", "=v,s,v"(i32 %register, i32 %atomic)
  %result = call fastcc signext i16 @arithmetic(i32 inreg %moved, <2 x half> zeroinitializer, ptr addrspace(5) byval(%pair) align 4 %slot)
  store i16 %result, ptr addrspace(3) @shared, align 2
  store atomic i32 %seen, ptr addrspace(1) %out syncscope("singlethread") monotonic, align 4
  ret void
}

; Too narrow on wave64.
define i32 @vote(i1 %yes) !dbg !14 {
  %mask = call i32 @llvm.amdgcn.ballot.i32(i1 %yes), !dbg !16
  ret i32 %mask
}

attributes #0 = { noinline nounwind memory(read) }
attributes #1 = { "amdgpu-flat-work-group-size"="1,64" }

!llvm.module.flags = !{!9, !10}
!opencl.ocl.version = !{!11}
!llvm.dbg.cu = !{!12}

!0 = !{i32 0, i32 1}
!1 = !{float 2.5}
!2 = !{i32 64, i32 1, i32 1}
!3 = !{!"int*", !"uint*"}
!4 = !{i32 1}
!5 = !{i32 5, i32 6}
!6 = !{}
!7 = !{!"amdgpu-synchronize-as", !"local"}
!8 = !{!"exec_lo"}
!9 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!10 = !{i32 2, !"Debug Info Version", i32 3}
!11 = !{i32 2, i32 0}
!12 = distinct !DICompileUnit(language: DW_LANG_C11, file: !13, emissionKind: LineTablesOnly)
!13 = !DIFile(filename: "vote.c", directory: "/sources")
!14 = distinct !DISubprogram(name: "vote", file: !13, line: 8, type: !DISubroutineType(types: !6), spFlags: DISPFlagDefinition, unit: !12)
!15 = distinct !DISubprogram(name: "ballot", file: !13, line: 2, type: !DISubroutineType(types: !6), spFlags: DISPFlagDefinition, unit: !12)
!16 = !DILocation(line: 3, column: 10, scope: !17, inlinedAt: !18)
!17 = distinct !DILexicalBlock(scope: !15, file: !13, line: 2)
!18 = distinct !DILocation(line: 9, column: 5, scope: !14)
