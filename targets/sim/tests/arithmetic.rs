//! What scalar and vector operations compute, by values worked out from the manuals and by the host's arithmetic.

use wavelc_sim::Launch;

use crate::assemble::{Kernel, lanes_after, launch, words_of};

/// A processor, what `v2` then holds, the values of `v4` and on, and the instructions. `v2` starts as 0xaaaabbbb.
const VECTOR: &str = "
gfx900 00000003 ffff0001 ffff0002 | v_add_u16 v2, v4, v5
gfx1030 aaaa0003 ffff0001 ffff0002 | v_add_nc_u16 v2, v4, v5
gfx900 0007bbbb 00020009 00090003 1 | v_mad_u16 v2, v4, v5, v6 op_sel:[1,0,0,1]
gfx1100 4200bbbb 3c000000 4000 | v_add_f16 v2.h, v4.h, v5.l
gfx1100 bbbb1234 1234 | v_swap_b16 v2.h, v4.l; v_alignbit_b32 v2, v2, v2, 16
gfx900 ffffffff fffffff0 20 | v_add_u32 v2, v4, v5 clamp
gfx900 80000000 80000001 7 | v_sub_i32 v2, v4, v5 clamp
gfx900 fffffffe 00ffffff 2 | v_mul_i32_i24 v2, v4, v5
gfx900 fffffffe 00000e00 | v_bfe_i32 v2, v4, 8, 4
gfx900 ff00ff11 80776655 44332211 0d0c0b00 | v_perm_b32 v2, v4, v5, v6
gfx900 0000000a 01020304 04030201 2 | v_sad_u8 v2, v4, v5, v6
gfx950 00000096 f0 cc aa | v_bitop3_b32 v2, v4, v5, v6 bitop3:0x96
gfx900 aa7fbbbb 0000ff00 00800000 | v_add_u32_sdwa v2, sext(v4), v5 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 src1_sel:WORD_1
gfx1030 ffff8000 80 | v_mov_b32_sdwa v2, v4 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT
gfx900 00110022 00020001 00200010 | v_pk_add_u16 v2, v4, v5 op_sel:[1,1] op_sel_hi:[0,0]
gfx1100 bc004000 40003c00 | v_pk_add_f16 v2, v4, 1.0 op_sel_hi:[1,0] neg_hi:[1,0]
gfx90a 40c00000 3f800000 40000000 40400000 0 | v_pk_mul_f32 v[2:3], v[4:5], v[6:7] op_sel:[1,0]
gfx90a 00000004 1 2 3 4 | v_pk_mov_b32 v[2:3], v[4:5], v[6:7] op_sel:[0,1]; v_mov_b32 v2, v3
gfx1100 00000008 3 5 | v_dual_mov_b32 v4, v5 :: v_dual_mov_b32 v5, v4; v_sub_nc_u32 v2, v4, v5; v_lshlrev_b32 v2, 2, v2
gfx906 40e00000 40000000 40400000 3c00 | v_fma_mix_f32 v2, v4, v5, v6 op_sel:[1,0,0] op_sel_hi:[1,0,1]
gfx900 4600bbbb 40000000 40400000 | v_mad_mixhi_f16 v2, v4, v5, 0
gfx906 41400000 40003c00 44004200 3f800000 | v_dot2_f32_f16 v2, v4, v5, v6
gfx1100 fffffe02 ff01 ff01 ffffff00 | v_dot4_i32_iu8 v2, v4, v5, v6 neg_lo:[1,0,0]
gfx900 3f800000 40000000 | v_mul_f32 v2, -v4, -v4 clamp
gfx900 00000000 7fc00000 | v_add_f32 v2, v4, v4 clamp
gfx900 7fc00001 7f800001 3f800000 | v_max_f32 v2, v4, v5
gfx900 80000000 0 80000000 | v_min_f32 v2, v4, v5
gfx900 00000000 7f800000 0 | v_mul_legacy_f32 v2, v4, v5
gfx900 33800000 3f800800 bf801000 | v_fma_f32 v2, v4, v4, v5
gfx900 00000000 3f800800 bf801000 | v_mad_f32 v2, v4, v4, v5
gfx900 3f801001 3f800800 0d800000 | v_fma_f32 v2, v4, v4, v5
gfx900 3f7fffff 80000001 | v_fract_f32 v2, v4
gfx900 00000000 3f000000 | v_sin_f32 v2, v4
gfx900 ffffff6c 1 | v_frexp_exp_i32_f32 v2, v4
gfx900 00000002 3 | v_ldexp_f32 v2, v4, -1
gfx900 7fffffff 7f800000 | v_cvt_i32_f32 v2, v4
gfx900 7bff3c00 3f801fff 7f000000 | v_cvt_pkrtz_f16_f32 v2, v4, v5
gfx942 aaaac840 3f800000 c0000000 | v_cvt_pk_fp8_f32 v2, v4, v5
gfx950 aaaac038 3f800000 c0000000 | v_cvt_pk_fp8_f32 v2, v4, v5
gfx1030 00000002 1 | v_add_f32 v2, v4, v4
gfx1030 00000000 1 | s_denorm_mode 12; v_add_f32 v2, v4, v4
gfx1030 3f800001 3f800000 1 | s_round_mode 1; v_add_f32 v2, v4, v5
gfx900 41000000 3f800000 | s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 6), 0; v_add_f32 v2, v4, v4 mul:4
gfx900 3fe45f30 0 3ff00000 | v_trig_preop_f64 v[6:7], v[4:5], 0; v_mov_b32 v2, v7
gfx1030 00000003 1 2 3 | s_mov_b32 m0, 2; v_movrels_b32 v2, v4
gfx900 00000003 1 2 3 | s_set_gpr_idx_on 2, gpr_idx(SRC0); v_mov_b32 v2, v4; s_set_gpr_idx_off";

/// What `s4` and SCC then hold, and the instructions, for gfx1150.
const SCALAR: &str = "
00000000 1 | s_add_u32 s4, -1, 1
80000000 1 | s_add_i32 s4, 0x7fffffff, 1
fffffffe 1 | s_sub_u32 s4, 0, 1; s_subb_u32 s4, 0, 1
ffff8001 0 | s_mov_b32 s4, 1; s_addk_i32 s4, 0x8000
0000ffff 1 | s_mov_b32 s4, 0xffff; s_cmpk_eq_u32 s4, 0xffff
00000000 0 | s_lshl_b32 s4, 2, 31
ffffffff 1 | s_mov_b32 s5, 0x300; s_bfe_i32 s4, s5, 0x20008
ffffffff 1 | s_min_i32 s4, -1, 1
00000000 0 | s_cmp_eq_u32 0, 1; s_mov_b64 s[6:7], 0x80000000; s_mov_b32 s4, s7
00000019 0 | s_cmp_eq_u32 0, 1; s_cls_i32 s4, 64
00000f0f 1 | s_wqm_b32 s4, 0x201
ffffffff 1 | s_and_saveexec_b32 s4, 1
00000000 0 | s_and_not1_saveexec_b32 s5, 1; s_mov_b32 s4, exec_lo
40400000 1 | s_add_f32 s4, 1.0, 2.0; s_cmp_nle_f32 s4, 2.0
00000007 0 | s_cmp_eq_u32 0, 1; s_call_b64 s[6:7], callee; s_branch end; callee:; s_mov_b32 s4, 7; s_setpc_b64 s[6:7]; end:";

fn hexadecimal(word: &str) -> u32 {
    u32::from_str_radix(word, 16).unwrap()
}

#[test]
fn vector_operations() {
    for (head, lines) in VECTOR.trim().lines().map(|row| row.split_once(" | ").unwrap()) {
        let head: Vec<_> = head.split(' ').collect();
        let inputs: String =
            (4..).zip(&head[2..]).map(|(vgpr, bits)| format!("v_mov_b32 v{vgpr}, 0x{bits};")).collect();
        let lanes = lanes_after(head[0], &format!("{inputs} v_mov_b32 v2, 0xaaaabbbb; {lines}"));
        assert!(lanes.iter().all(|&lane| lane == hexadecimal(head[1])), "{lines} gives {:#x}", lanes[0]);
    }
}

#[test]
fn scalar_operations() {
    for (head, lines) in SCALAR.trim().lines().map(|row| row.split_once(" | ").unwrap()) {
        let report = "s_cselect_b32 s5, 1, 0; v_writelane_b32 v2, s4, 0; v_writelane_b32 v2, s5, 1";
        let expected: Vec<_> = head.split(' ').map(hexadecimal).collect();
        assert_eq!(lanes_after("gfx1150", &format!("{lines}; {report}"))[..2], expected, "{lines}");
    }
}

/// Operands of every size, with a share of the denormal, the huge and the special.
fn operands(seed: u64, bits: u32) -> impl Iterator<Item = u64> {
    let mut state = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) | 1;
    std::iter::repeat_with(move || {
        for shift in [13, 7, 17] {
            state ^= if shift == 7 { state >> shift } else { state << shift };
        }
        let exponent = if bits == 32 { 0x7f << 56 } else { 0x7fe << 52 };
        [state, state, state, state & !exponent, state | exponent, state & 0xfff << 52][state as usize % 6]
            >> (64 - bits)
    })
}

#[test]
fn the_division_sequence_rounds_correctly() {
    // N and D are the operands. A, B and R are the scaled numerator, the scaled denominator and its reciprocal.
    let single = "v_div_scale_f32 B, s4, D, D, N; v_div_scale_f32 A, vcc_lo, N, D, N; v_rcp_f32 R, B
        v_fma_f32 E, -B, R, 1.0; v_fma_f32 R, E, R, R; v_mul_f32 Q, A, R; v_fma_f32 E, -B, Q, A; v_fma_f32 Q, E, R, Q
        v_fma_f32 E, -B, Q, A; v_div_fmas_f32 Q, E, R, Q; v_div_fixup_f32 N, Q, D, N";
    let double = "v_div_scale_f64 B, s4, D, D, N; v_div_scale_f64 A, vcc_lo, N, D, N; v_rcp_f64 R, B
        v_fma_f64 E, -B, R, 1.0; v_fma_f64 R, E, R, R; v_fma_f64 E, -B, R, 1.0; v_fma_f64 R, E, R, R; v_mul_f64 Q, A, R
        v_fma_f64 E, -B, Q, A; v_div_fmas_f64 Q, E, R, Q; v_div_fixup_f64 N, Q, D, N";
    for (bits, sequence) in [(32, single), (64, double)] {
        let registers = |first| if bits == 32 { format!("v{first}") } else { format!("v[{first}:{}]", first + 1) };
        let named = "NDABREQ".chars().zip((4..).step_by(2));
        let sequence = named.fold(sequence.to_owned(), |text, (name, first)| text.replace(name, &registers(first)));
        let load = "v_lshlrev_b32 v1, 4, v0; global_load_b128 v[4:7], v1, s[2:3]; s_waitcnt 0";
        let kernel =
            Kernel::with_buffer("gfx1030", &format!("{load}; {sequence}; global_store_b64 v1, v[4:5], s[2:3]"));
        for seed in 0..40 {
            let inputs: Vec<_> = operands(seed, bits).take(1024).collect();
            let words: Vec<_> = inputs.iter().flat_map(|&input| [input as u32, (input >> 32) as u32]).collect();
            let outcome = kernel.launch(Launch { perturb: seed % 2 == 1, seed, ..launch(512, &words) }).unwrap();
            for (pair, result) in inputs.chunks(2).zip(words_of(&outcome).chunks(4)) {
                let value = |raw: u64| if bits == 32 { f32::from_bits(raw as u32).into() } else { f64::from_bits(raw) };
                let (numerator, denominator) = (value(pair[0]), value(pair[1]));
                let right =
                    if bits == 32 { f64::from((numerator / denominator) as f32) } else { numerator / denominator };
                let got = value(u64::from(result[0]) | u64::from(result[1]) << 32);
                assert!(
                    got.to_bits() == right.to_bits() || got.is_nan() && right.is_nan(),
                    "{numerator:e} / {denominator:e} gives {got:e}, not {right:e}"
                );
            }
        }
    }
}
