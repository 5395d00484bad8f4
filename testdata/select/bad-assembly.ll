; RUN: -mcpu=gfx1030
define i32 @misspelled(i32 %x) {
  %y = call i32 asm "v_nott_b32 $0, $1", "=v,v"(i32 %x) ; ERROR: cannot assemble
  ret i32 %y
}

define i32 @not_constant(i32 %x) {
  %y = call i32 asm "v_mov_b32 $0, $1", "=v,i"(i32 %x) ; ERROR: needs a constant
  ret i32 %y
}

define i32 @negated_register(i32 %x) {
  %y = call i32 asm "v_mov_b32 $0, ${1:n}", "=v,v"(i32 %x) ; ERROR: a modifier
  ret i32 %y
}
