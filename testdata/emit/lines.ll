; RUN: -mcpu=gfx1100
; EXECUTE: u32:41
; EXPECT: 42
define amdgpu_kernel void @increment(ptr addrspace(1) %counter) !dbg !4 {
  %old = load volatile i32, ptr addrspace(1) %counter, !dbg !6
  %new = add i32 %old, 1, !dbg !7
  store i32 %new, ptr addrspace(1) %counter, !dbg !8
  ret void, !dbg !9
}

define void @without_lines() {
  ret void
}

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, emissionKind: LineTablesOnly)
!2 = !DIFile(filename: "count.c", directory: "/sources")
!3 = !DIFile(filename: "a \22header\22\0A.h", directory: "")
!4 = distinct !DISubprogram(name: "increment", file: !2, line: 10, type: !10, spFlags: DISPFlagDefinition, unit: !1)
!5 = distinct !DISubprogram(name: "next", file: !3, line: 1, type: !10, spFlags: DISPFlagDefinition, unit: !1)
!6 = !DILocation(line: 11, column: 13, scope: !4)
!7 = !DILocation(line: 2, column: 12, scope: !5, inlinedAt: !8)
!8 = !DILocation(line: 12, column: 3, scope: !4)
!9 = !DILocation(line: 0, scope: !4)
!10 = !DISubroutineType(types: !{})
