; RUN: -mcpu=gfx90a
define i32 @global_copy(ptr addrspace(1) byval(i32) %copy) { ; ERROR: a pointer to the stack in address space 1
  %value = load i32, ptr addrspace(1) %copy
  ret i32 %value
}
