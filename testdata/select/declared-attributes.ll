; A call need not repeat the attributes that say where the callee looks for its arguments.
; EXECUTE: -block=1 u32:0 i32=10
; EXPECT: 7
define i32 @difference(i32 inreg %a, ptr addrspace(5) byval(i32) %pointer) noinline {
  %b = load i32, ptr addrspace(5) %pointer
  %result = sub i32 %a, %b
  ret i32 %result
}

define amdgpu_kernel void @caller(ptr addrspace(1) %out, i32 %x) {
  %three = alloca i32, addrspace(5)
  store i32 3, ptr addrspace(5) %three
  %result = call i32 @difference(i32 %x, ptr addrspace(5) %three)
  store i32 %result, ptr addrspace(1) %out
  ret void
}
