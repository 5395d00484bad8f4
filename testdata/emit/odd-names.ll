; Names that the assembler or YAML would take for something else stay names.
; EXECUTE: u32:0
; EXPECT: 7
@"a b\0A\22\5C" = addrspace(1) global i32 7

define hidden i32 @"f\0A.text; x"() noinline {
  %v = load i32, ptr addrspace(1) @"a b\0A\22\5C"
  ret i32 %v
}

define amdgpu_kernel void @"k \22q\22: \0A- #x"(ptr addrspace(1) %"true") {
  %v = call i32 @"f\0A.text; x"()
  store i32 %v, ptr addrspace(1) %"true"
  ret void
}
