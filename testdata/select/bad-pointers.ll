; RUN: -mcpu=gfx90a
define i32 @global_copy(ptr addrspace(1) byval(i32) %copy) { ; ERROR: a pointer to the stack in address space 1
  %value = load i32, ptr addrspace(1) %copy
  ret i32 %value
}

define ptr addrspace(8) @saved_as_resource() {
  %saved = call ptr addrspace(8) @llvm.stacksave.p8() ; ERROR: a pointer to the stack in address space 8
  ret ptr addrspace(8) %saved
}

define void @code_in_lds(ptr addrspace(3) inreg %callee) {
  call addrspace(3) void %callee() ; ERROR: a call through a pointer in address space 3
  ret void
}
