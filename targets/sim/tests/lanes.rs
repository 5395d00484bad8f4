//! Operations across lanes, and matrix products.

use wavelc_sim::ErrorKind;

use crate::assemble::{Kernel, lanes_after};

/// What `v2` holds in lanes that are not written.
const OLD: u32 = 99;

#[test]
fn lanes_read_the_lanes_that_the_manuals_say() {
    type Expected = fn(u32) -> u32;
    let cases: [(&str, &str, Expected); 19] = [
        ("gfx900", "v_mov_b32_dpp v2, v0 quad_perm:[3,2,1,0]", |lane| lane ^ 3),
        ("gfx900", "v_mov_b32_dpp v2, v0 row_shr:2", |lane| if lane % 16 < 2 { OLD } else { lane - 2 }),
        ("gfx900", "v_mov_b32_dpp v2, v0 row_shl:1 bound_ctrl:1", |lane| if lane % 16 == 15 { 0 } else { lane + 1 }),
        ("gfx900", "v_mov_b32_dpp v2, v0 row_ror:1", |lane| lane / 16 * 16 + (lane + 15) % 16),
        ("gfx900", "v_mov_b32_dpp v2, v0 wave_shr:1", |lane| lane.checked_sub(1).unwrap_or(OLD)),
        ("gfx900", "v_mov_b32_dpp v2, v0 row_bcast:15 row_mask:0xa", |lane| [OLD, 15, OLD, 47][lane as usize / 16]),
        (
            "gfx1030",
            "v_mov_b32_dpp v2, v0 row_share:3 bank_mask:0x1",
            |lane| if lane % 16 < 4 { lane | 3 } else { OLD },
        ),
        (
            "gfx1030",
            "s_mov_b32 exec_lo, 7; v_mov_b32_dpp v2, v0 row_xmask:1",
            |lane| if lane < 2 { lane ^ 1 } else { OLD },
        ),
        ("gfx1100", "v_add_nc_u32_dpp v2, v0, v0 dpp8:[7,6,5,4,3,2,1,0]", |lane| (lane ^ 7) + lane),
        ("gfx1030/64", "s_mov_b32 s4, 0x76543210; v_permlanex16_b32 v2, v0, s4, s4", |lane| (lane ^ 16) & !8),
        ("gfx1100/64", "v_permlane64_b32 v2, v0", |lane| lane ^ 32),
        ("gfx950", "v_permlane32_swap_b32 v2, v0", |lane| lane.checked_sub(32).unwrap_or(OLD)),
        ("gfx900", "v_xor_b32 v3, 132, v1; ds_bpermute_b32 v2, v3, v0", |lane| lane ^ 33),
        ("gfx1030/64", "v_xor_b32 v3, 132, v1; ds_bpermute_b32 v2, v3, v0", |lane| lane ^ 1),
        ("gfx900", "ds_permute_b32 v2, v1, v0 offset:4", |lane| (lane + 63) % 64),
        ("gfx900", "ds_swizzle_b32 v2, v0 offset:swizzle(SWAP,4)", |lane| lane ^ 4),
        ("gfx900", "s_mov_b64 exec, 24; v_readfirstlane_b32 s4, v0; v_writelane_b32 v2, s4, 40", |lane| {
            if lane == 40 { 3 } else { OLD }
        }),
        ("gfx900", "v_mbcnt_lo_u32_b32 v2, 1, 0; v_mbcnt_hi_u32_b32 v2, -1, v2", |lane| {
            lane.min(1) + lane.saturating_sub(32)
        }),
        ("gfx1030", "s_mov_b32 exec_lo, 13; v_cmp_le_u32 s4, 1, v0; v_mov_b32 v2, s4", |lane| {
            if 13 >> lane.min(9) & 1 == 1 { 12 } else { OLD }
        }),
    ];
    for (processor, lines, expected) in cases {
        let lanes = lanes_after(processor, &format!("v_mov_b32 v2, {OLD}; s_nop 1; {lines}"));
        assert_eq!(lanes, (0..lanes.len() as u32).map(expected).collect::<Vec<_>>(), "{lines}");
    }
}

fn a(row: usize, k: usize) -> i32 {
    (3 * row + 5 * k) as i32 % 7 - 3
}

fn b(k: usize, column: usize) -> i32 {
    (k * k + 3 * column) as i32 % 11 - 5
}

fn product(row: usize, column: usize, depth: usize) -> i32 {
    (0..depth).map(|k| a(row, k) * b(k, column)).sum()
}

fn bytes(element: impl Fn(usize) -> i32) -> u32 {
    u32::from_le_bytes(std::array::from_fn(|byte| element(byte) as u8))
}

/// Runs a matrix instruction on `v[4:11]`, which `input` fills by lane and register, and gives each lane's `v[16:31]`.
fn multiply(processor: &str, instruction: &str, input: impl Fn(usize, usize) -> u32) -> Vec<Vec<u32>> {
    let load =
        "v_lshlrev_b32 v1, 6, v0; global_load_b128 v[4:7], v1, s[2:3]; global_load_b128 v[8:11], v1, s[2:3] offset:16";
    let store = |n| format!("global_store_b128 v1, v[{}:{}], s[2:3] offset:{};", 16 + 4 * n, 19 + 4 * n, 16 * n);
    let stores: String = (0..4).map(store).collect();
    let kernel =
        Kernel::with_buffer(processor, &format!("{load}; s_waitcnt 0; {instruction}; s_nop 15; s_nop 3; {stores}"));
    let words = kernel.words(&(0..1024).map(|word| input(word / 16, word % 16)).collect::<Vec<_>>());
    words.chunks(16).take(kernel.target.wave.lanes() as usize).map(<[u32]>::to_vec).collect()
}

#[test]
fn mfma_has_the_documented_layouts() {
    let singles = |lane, register| {
        (if register == 0 { a(lane % 32, lane / 32) } else { b(lane / 32, lane % 32) } as f32).to_bits()
    };
    for (lane, results) in
        multiply("gfx90a", "v_mfma_f32_32x32x2_f32 v[16:31], v4, v5, 1.0", singles).iter().enumerate()
    {
        let expected = |item| product(item / 4 * 8 + lane / 32 * 4 + item % 4, lane % 32, 2) as f32 + 1.0;
        assert!((0..16).all(|item| f32::from_bits(results[item]) == expected(item)), "lane {lane}");
    }
    let packed = |lane: usize, register: usize| {
        let first = lane / 16 * 8 + register % 2 * 4;
        bytes(|byte| if register < 2 { a(lane % 16, first + byte) } else { b(first + byte, lane % 16) })
    };
    for (lane, results) in
        multiply("gfx942", "v_mfma_i32_16x16x32_i8 v[16:19], v[4:5], v[6:7], 0", packed).iter().enumerate()
    {
        assert!((0..4).all(|item| results[item] as i32 == product(lane / 16 * 4 + item, lane % 16, 32)), "lane {lane}");
    }
}

#[test]
fn smfmac_multiplies_the_elements_that_its_index_names() {
    // Of every four elements, the second and the fourth are given.
    let input = |lane: usize, register: usize| match register {
        0 | 1 => bytes(|byte| a(lane % 16, lane / 16 * 16 + 8 * register + 2 * byte + 1)),
        2 => 0xdddd,
        _ => bytes(|byte| b(lane / 16 * 16 + register % 4 * 4 + byte, lane % 16)),
    };
    let lines =
        "v_mov_b64 v[16:17], 0; v_mov_b64 v[18:19], 0; s_nop 1; v_smfmac_i32_16x16x64_i8 v[16:19], v[4:5], v[8:11], v6";
    for (lane, results) in multiply("gfx942", lines, input).iter().enumerate() {
        let expected = |item| (1..64).step_by(2).map(|k| a(lane / 16 * 4 + item, k) * b(k, lane % 16)).sum::<i32>();
        assert!((0..4).all(|item| results[item] as i32 == expected(item)), "lane {lane}");
    }
}

#[test]
fn wmma_has_the_documented_layouts() {
    let input = |lane: usize, register: usize| {
        bytes(
            |byte| if register < 4 { a(lane % 16, 4 * register + byte) } else { b(register % 4 * 4 + byte, lane % 16) },
        )
    };
    for (processor, rows_apart, last) in [("gfx1100", 2, 23), ("gfx1100/64", 4, 19)] {
        let instruction = format!("v_wmma_i32_16x16x16_iu8 v[16:{last}], v[4:7], v[8:11], 0 neg_lo:[1,1,0]");
        for (lane, results) in multiply(processor, &instruction, input).iter().enumerate() {
            let expected = |item| product(item * rows_apart + lane / 16, lane % 16, 16);
            assert!((0..16 / rows_apart).all(|item| results[item] as i32 == expected(item)), "lane {lane}");
        }
    }
    let unreplicated = Kernel::new("gfx1100", "v_wmma_i32_16x16x16_iu4 v[8:15], v[0:1], v[0:1], 0");
    assert_eq!(unreplicated.verdict(), Err(ErrorKind::BadInstruction));
}
