; ROCm's libraries list functions through casts that no relocation could express. They are kept all the same.
; CODE: -mcpu=gfx1100
@llvm.compiler.used = appending addrspace(1) global [1 x ptr addrspace(5)] [ptr addrspace(5) addrspacecast (ptr @kept to ptr addrspace(5))], section "llvm.metadata"

define internal void @kept() {
  ret void
}
