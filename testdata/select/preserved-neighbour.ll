; CODE: -mcpu=gfx1100
; The register after v39 belongs to the caller, so the pair is gathered elsewhere and the function needs no stack.

define i64 @pair_at_the_edge(i32 %high, i32 %by) {
  %low = call i32 asm "v_mov_b32 $0, 1", "={v39}"()
  %first = insertelement <2 x i32> poison, i32 %low, i32 0
  %both = insertelement <2 x i32> %first, i32 %high, i32 1
  %pair = bitcast <2 x i32> %both to i64
  %wide = zext i32 %by to i64
  %shifted = lshr i64 %pair, %wide
  ret i64 %shifted
}
