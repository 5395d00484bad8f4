; A function that was inlined and dropped is not an unknown callee, for which the launch would supply every input.
; CODE: -mcpu=gfx900
define internal i32 @group() alwaysinline {
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  ret i32 %group
}

define amdgpu_kernel void @main() {
  %group = call i32 @group()
  store volatile i32 %group, ptr addrspace(3) null
  ret void
}
