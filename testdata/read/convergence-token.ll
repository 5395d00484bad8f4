; RUN: -mcpu=gfx1100 -filetype=null
define void @f(i32 %a, float %x, ptr %p, i1 %c) {
  %loop = call token @llvm.experimental.convergence.anchor()
  %mask = call i32 @llvm.amdgcn.ballot.i32(i1 %c) [ "convergencectrl"(token %loop) ] ; ERROR: convergence token
  ret void
}
