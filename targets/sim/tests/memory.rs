//! Addressing, atomics and the waves of a workgroup.

use crate::assemble::{Kernel, STORE_V2, lanes_after, launch, words_of};

#[test]
fn buffer_resources_drop_what_is_out_of_range() {
    for processor in ["gfx900", "gfx1030", "gfx1100"] {
        let resource = "s_mov_b64 s[4:5], s[2:3]; s_mov_b32 s6, 12; s_mov_b32 s7, 0x31027000";
        let access =
            "buffer_load_b64 v[2:3], v1, s[4:7], 0 offen; s_waitcnt 0; buffer_store_b32 v0, v1, s[4:7], 0 offen";
        let lines = format!("{resource}; {access}; global_store_b32 v1, v3, s[2:3] offset:256");
        let words = Kernel::with_buffer(processor, &lines).words(&[10, 11, 12, 13]);
        assert_eq!((&words[..4], &words[64..68]), (&[0, 1, 2, 13][..], &[11, 12, 0, 0][..]), "{processor}");
    }
}

#[test]
fn every_way_to_scratch_reaches_the_same_bytes() {
    let lines = "s_add_u32 flat_scratch_lo, s6, s16; s_addc_u32 flat_scratch_hi, s7, 0
        s_add_u32 s0, s0, s16; s_addc_u32 s1, s1, 0; s_load_b64 s[8:9], s[4:5]
        v_lshlrev_b32 v1, 2, v0; buffer_store_b32 v0, off, s[0:3], 0 offset:4
        v_mov_b32 v4, 8; scratch_store_b32 v4, v1, off; s_waitcnt 0; s_barrier
        s_mov_b64 s[10:11], src_private_base; v_mov_b32 v5, s11; v_mov_b32 v4, 4; flat_load_b64 v[2:3], v[4:5]
        s_waitcnt 0; v_add_u32 v2, v2, v3; global_store_b32 v1, v2, s[8:9]";
    let kernel = Kernel::new("gfx900", lines).with(|descriptor| {
        (descriptor.private_segment_buffer, descriptor.flat_scratch_init) = (true, true);
        (descriptor.private_segment, descriptor.scratch_bytes) = (true, 12);
    });
    assert_eq!(
        words_of(&kernel.launch(launch(128, &[])).unwrap())[..128],
        (0..128).map(|item| 5 * item).collect::<Vec<_>>()
    );
}

#[test]
fn lds_has_pairs_halves_and_a_flat_aperture() {
    let store = "v_not_b32 v3, v0; ds_store_2addr_stride64_b32 v1, v0, v3 offset1:2";
    let flat =
        "s_mov_b64 s[4:5], src_shared_base; v_mov_b32 v5, s5; v_mov_b32 v4, v1; flat_load_b32 v2, v[4:5] offset:512";
    assert_eq!(lanes_after("gfx1030", &format!("{store}; {flat}"))[5], !5);
    let half = format!("{store}; v_mov_b32 v2, 7; ds_load_i8_d16_hi v2, v1 offset:512");
    assert_eq!(lanes_after("gfx1030", &half)[5], 0xfffa_0007);
    // SRAM ECC may be on.
    assert_eq!(lanes_after("gfx906", &half)[5], 0xfffa_0000);
}

#[test]
fn atomics_apply_lane_after_lane() {
    for (processor, atomic, old, new) in [
        ("gfx1100", "global_atomic_add_u32 v3, v0, s[2:3]", 4, 500),
        ("gfx1100", "v_mov_b32 v4, 9; global_atomic_inc_u32 v3, v4, s[2:3]", 0, 2),
        ("gfx1100", "v_not_b32 v4, v0; global_atomic_min_i32 v3, v4, s[2:3]", 4, !31),
        ("gfx1100", "v_mov_b32 v4, 0.5; global_atomic_add_f32 v3, v4, s[2:3]", 0, 16f32.to_bits()),
        ("gfx900", "v_add_u32 v4, 1, v0; v_mov_b32 v5, v0; global_atomic_cmpswap_b32 v3, v[4:5], s[2:3]", 9, 64),
    ] {
        assert_eq!(
            Kernel::with_buffer(processor, &format!("v_mov_b32 v3, 0; {atomic}")).words(&[old])[0],
            new,
            "{atomic}"
        );
    }
    // The operands changed places in gfx11.
    for (processor, swap) in
        [("gfx1030", "ds_cmpst_rtn_b32 v2, v3, v0, v4"), ("gfx1100", "ds_cmpstore_rtn_b32 v2, v3, v4, v0")]
    {
        let lines = format!("v_mov_b32 v3, 0; ds_store_b32 v3, v3; v_add_nc_u32 v4, 1, v0; {swap}");
        assert_eq!(lanes_after(processor, &lines), (0..32).collect::<Vec<_>>());
    }
}

#[test]
fn a_wave_may_spin_until_a_later_one_acts() {
    let lines = "v_mov_b32 v3, 0; v_readfirstlane_b32 s4, v0; s_cmp_eq_u32 s4, 0; s_cbranch_scc1 spin
        global_store_b32 v3, v0, s[2:3] offset:1024; s_endpgm
        spin:; global_load_b32 v2, v3, s[2:3] offset:1024 glc; s_waitcnt 0; v_cmp_eq_u32 vcc_lo, 0, v2; s_cbranch_vccnz spin";
    let outcome = Kernel::with_buffer("gfx1100", &format!("{lines}; {STORE_V2}")).launch(launch(33, &[])).unwrap();
    assert_eq!((words_of(&outcome)[0], outcome.waves), (32, 2));
}

#[test]
fn waits_and_hints_are_not_counted() {
    let lines = "s_nop 0; s_waitcnt 0; s_delay_alu 0; v_dual_mov_b32 v0, 0 :: v_dual_mov_b32 v1, 0; s_mov_b32 s4, 0";
    assert_eq!(Kernel::new("gfx1100", lines).run(&[]).unwrap().instructions, 3);
}
