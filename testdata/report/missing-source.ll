; RUN: -mcpu=gfx900
define amdgpu_kernel void @count(ptr addrspace(1) %out, i1 %c) !dbg !2 {
  %mask = call i32 @llvm.amdgcn.ballot.i32(i1 %c), !dbg !5 ; ERROR: narrower
  store i32 %mask, ptr addrspace(1) %out, !dbg !4
  ret void
}

!1 = !DIFile(filename: "gone.cl", directory: ".")
!2 = distinct !DISubprogram(name: "count", scope: !1, file: !1, line: 5)
!3 = distinct !DISubprogram(name: "vote", scope: !1, file: !1, line: 1)
!4 = !DILocation(line: 6, column: 10, scope: !2)
!5 = !DILocation(line: 2, column: 10, scope: !6, inlinedAt: !4)
!6 = distinct !DILexicalBlock(scope: !3, file: !1, line: 1, column: 20)
