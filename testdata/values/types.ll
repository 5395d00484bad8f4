; Types that no register has.

; EXECUTE: -kernel=odd_width u32:zeros=2 u32=0x1ffffff u32=3
; EXPECT: 2,0xffffffff
define amdgpu_kernel void @odd_width(ptr addrspace(1) %out, i32 %x, i32 %y) {
  %a = trunc i32 %x to i25
  %b = trunc i32 %y to i25
  %sum = add i25 %a, %b
  %wrapped = zext i25 %sum to i32
  %shifted = ashr i25 %a, %b
  %signed = sext i25 %shifted to i32
  %first = insertvalue [2 x i32] poison, i32 %wrapped, 0
  %both = insertvalue [2 x i32] %first, i32 %signed, 1
  store [2 x i32] %both, ptr addrspace(1) %out
  ret void
}

; Each lane keeps 17 bits of its word, and sets the bit of its own number.
; EXECUTE: -kernel=booleans -block=3 u32:0x10000,0x20,0xfffe0000
; EXPECT: 0x10001,0x22,4
define amdgpu_kernel void @booleans(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %place = getelementptr i32, ptr addrspace(1) %data, i32 %lane
  %word = load i32, ptr addrspace(1) %place
  %low = trunc i32 %word to i17
  %bits = bitcast i17 %low to <17 x i1>
  %set = insertelement <17 x i1> %bits, i1 true, i32 %lane
  %packed = bitcast <17 x i1> %set to i17
  %result = zext i17 %packed to i32
  store i32 %result, ptr addrspace(1) %place
  ret void
}

; Each lane squares the element of its own number.
; EXECUTE: -kernel=wide_elements -block=4 u64:zeros=8 u64:3,0,0xffffffffffffffff,0,0x100000000,0,2,1
; EXPECT: 9,0,1,0xfffffffffffffffe,0,1,4,4
define amdgpu_kernel void @wide_elements(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %all = load <4 x i128>, ptr addrspace(1) %in, align 16
  %squares = mul <4 x i128> %all, %all
  %own = extractelement <4 x i128> %squares, i32 %lane
  %place = getelementptr [16 x i8], ptr addrspace(1) %out, i32 %lane
  store i128 %own, ptr addrspace(1) %place
  ret void
}

; 1 + 2^-8 and (1 + 2^-7) + 2^-8 are ties, which go to the even neighbour.
; EXECUTE: -kernel=brain_floats u16:0x3f80,0x3f81,0x4040 u16:0x3b80,0x3b80,0xc000
; EXPECT: 0x3f80,0x3f82,0x3f80
define amdgpu_kernel void @brain_floats(ptr addrspace(1) %data, ptr addrspace(1) %in) {
  %a = load <3 x bfloat>, ptr addrspace(1) %data, align 2
  %b = load <3 x bfloat>, ptr addrspace(1) %in, align 2
  %sum = fadd <3 x bfloat> %a, %b
  store <3 x bfloat> %sum, ptr addrspace(1) %data, align 2
  ret void
}

@table = internal addrspace(4) constant [4 x i32] [i32 10, i32 20, i32 30, i32 40]
@third = addrspace(1) global ptr addrspace(4) getelementptr (i32, ptr addrspace(4) @table, i64 2)

; EXECUTE: -kernel=expressions u32:zeros=3
; EXPECT: 12,20,30
define amdgpu_kernel void @expressions(ptr addrspace(1) %out) {
  %distance = trunc i64 sub (i64 ptrtoint (ptr addrspace(4) getelementptr (i32, ptr addrspace(4) @table, i64 3) to i64), i64 ptrtoint (ptr addrspace(4) @table to i64)) to i32
  %flat = load i32, ptr getelementptr (i8, ptr addrspacecast (ptr addrspace(4) @table to ptr), i64 4)
  %pointer = load ptr addrspace(4), ptr addrspace(1) @third
  %relocated = load i32, ptr addrspace(4) %pointer
  %v0 = insertelement <3 x i32> poison, i32 %distance, i32 0
  %v1 = insertelement <3 x i32> %v0, i32 %flat, i32 1
  %v2 = insertelement <3 x i32> %v1, i32 %relocated, i32 2
  store <3 x i32> %v2, ptr addrspace(1) %out, align 4
  ret void
}
