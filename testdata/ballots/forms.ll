; Each form of ballot, and the least that it can cost, on every family and wave size.
; CODE(gfx900): -mtriple=amdgcn -mcpu=gfx900
; CODE(gfx90a): -mtriple=amdgcn -mcpu=gfx90a
; CODE(gfx942): -mtriple=amdgcn -mcpu=gfx942
; CODE(gfx1010): -mtriple=amdgcn -mcpu=gfx1010
; CODE(gfx1030-wave64): -mtriple=amdgcn -mcpu=gfx1030 -mattr=+wavefrontsize64
; CODE(gfx1100): -mtriple=amdgcn -mcpu=gfx1100
; CODE(gfx1100-wave64): -mtriple=amdgcn -mcpu=gfx1100 -mattr=+wavefrontsize64

; The compare is the ballot.
define amdgpu_cs i64 @compare(i32 %a, i32 %b) {
  %less = icmp slt i32 %a, %b
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %less)
  ret i64 %mask
}

define amdgpu_cs i64 @active() {
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  ret i64 %mask
}

; Logic on compares is scalar logic on their masks, and needs no EXEC.
define amdgpu_cs i64 @logic(i32 %a, i32 %b, float %x, float %y) {
  %same = icmp eq i32 %a, %b
  %less = fcmp olt float %x, %y
  %small = icmp ult i32 %a, 9
  %either = or i1 %same, %less
  %large = xor i1 %small, true
  %both = and i1 %either, %large
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %both)
  ret i64 %mask
}

; The compare is still the ballot after the lanes have parted and met again.
define amdgpu_cs i64 @used_elsewhere(i32 %a, ptr addrspace(1) %out) {
entry:
  %odd = icmp ne i32 %a, 0
  br i1 %odd, label %store, label %vote
store:
  store i32 %a, ptr addrspace(1) %out
  br label %vote
vote:
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %odd)
  ret i64 %mask
}

; Fewer lanes are active than made the compare, so one `and` with EXEC is needed.
define amdgpu_cs void @under_fewer_lanes(i32 %a, i32 %b, ptr addrspace(1) %out) {
entry:
  %big = icmp ugt i32 %a, 40
  %chosen = icmp ne i32 %b, 0
  br i1 %chosen, label %vote, label %end
vote:
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %big)
  store i64 %mask, ptr addrspace(1) %out
  br label %end
end:
  ret void
}

; The branch tests the mask itself.
define amdgpu_cs i32 @any(i32 %a) {
entry:
  %negative = icmp slt i32 %a, 0
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %negative)
  %some = icmp ne i64 %mask, 0
  br i1 %some, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 2
}

; The mask is the condition.
define amdgpu_cs float @inverse(i64 inreg %mask, float %x, float %y) {
  %chosen = call i1 @llvm.amdgcn.inverse.ballot.i64(i64 %mask)
  %result = select i1 %chosen, float %x, float %y
  ret float %result
}

define amdgpu_cs i64 @older_compare(float %x, float %y) {
  %mask = call i64 @llvm.amdgcn.fcmp.i64.f32(float %x, float %y, i32 2)
  ret i64 %mask
}
