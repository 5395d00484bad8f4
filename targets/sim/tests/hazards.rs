//! Each hazard is reported without its fix, and not with it. A fix in wait states is also no longer than it must be.

use wavelc_sim::ErrorKind;

use crate::assemble::{Kernel, fix_is_needed};

/// A processor, a hazard's name, the wait states that it needs, and the instructions on either side of them.
const DISTANCES: &str = "
gfx900 valu-sgpr-vmem 5 | v_mov_b32 v3, s2; s_nop 1; v_readfirstlane_b32 s2, v3 | global_load_b32 v2, v1, s[2:3]
gfx900 valu-sgpr-lane-select 4 | v_readfirstlane_b32 s4, v0 | v_readlane_b32 s5, v1, s4
gfx900 valu-vcc-div-fmas 4 | v_cmp_eq_u32 vcc, v0, v1 | v_div_fmas_f32 v2, v0, v0, v0
gfx900 vgpr-dpp 2 | v_mov_b32 v2, 0 | v_mov_b32_dpp v3, v2 row_shr:1
gfx900 valu-exec-dpp 5 | v_cmpx_eq_u32 vcc, v0, v0 | v_mov_b32_dpp v3, v2 row_shr:1
gfx900 valu-vccz-execz 5 | v_cmp_eq_u32 vcc, v0, v1 | v_mov_b32 v2, src_vccz
gfx900 wide-store-data 1 | global_store_b96 v1, v[4:6], s[2:3] | v_mov_b32 v6, 0
gfx942 wide-store-data 2 | global_store_b128 v1, v[4:7], s[2:3] | v_mov_b32 v4, 0
gfx900 setreg-getreg 2 | s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 2), 1 | s_getreg_b32 s4, hwreg(HW_REG_MODE)
gfx900 m0-message 1 | s_mov_b32 m0, 0 | s_ttracedata
gfx900 m0-movrel 1 | s_mov_b32 m0, 1 | s_movrels_b32 s4, s5
gfx942 m0-lds-dma 1 | s_mov_b32 m0, 0 | global_load_lds_dword v1, s[2:3]
gfx900/xnack xnack-soft-clause 1 | s_load_b32 s4, s[2:3] | s_load_b32 s2, s[0:1]
gfx900/xnack xnack-soft-clause 1 | global_load_b32 v2, v1, s[2:3] | global_store_b32 v1, v0, s[2:3]
gfx942 trans-forwarding 1 | v_rcp_f32 v2, v0 | v_mov_b32 v3, v2
gfx942 dst-sel-forwarding 1 | v_mov_b32_sdwa v2, v0 dst_sel:WORD_1 | v_mov_b32 v3, v2
gfx942 valu-sgpr-valu 2 | v_cmp_eq_u32 vcc, v0, v1 | v_cndmask_b32 v2, v0, v1, vcc
gfx942 valu-exec-lane 4 | v_cmpx_eq_u32 vcc, v0, v0 | v_readfirstlane_b32 s4, v1
gfx942 valu-vgpr-readlane 1 | v_mov_b32 v2, 0 | v_readfirstlane_b32 s4, v2
gfx950 vgpr-dpp 2 | v_mov_b32 v2, 0 | v_permlane32_swap_b32 v2, v3
gfx90a dot-result 3 | v_dot4_i32_i8 v2, v0, v0, v2; v_dot4_i32_i8 v2, v0, v0, v2 | v_mov_b32 v3, v2
gfx90a valu-exec-mfma 4 | v_cmpx_eq_u32 vcc, v0, v0 | F32 a[0:3], v0, v1, a[0:3]
gfx90a valu-mfma 2 | v_mov_b32 v2, 0 | F32 a[0:3], v2, v1, a[0:3]
gfx90a mfma-mfma 8 | F16 a[0:3], v[0:1], v[0:1], a[0:3] | F16 a[4:7], v[0:1], v[0:1], a[2:5]
gfx942 mfma-mfma 5 | F16 a[0:3], v[0:1], v[0:1], a[0:3] | F16 a[4:7], v[0:1], v[0:1], a[2:5]
gfx950 mfma-mfma 6 | F16 a[0:3], v[0:1], v[0:1], a[0:3] | F16 a[4:7], v[0:1], v[0:1], a[2:5]
gfx942 mfma-mfma 7 | F16 a[0:3], v[0:1], v[0:1], a[0:3] | F16 a[4:7], a[0:1], v[0:1], a[4:7]
gfx90a mfma-result 11 | F16 a[0:3], v[0:1], v[0:1], 0; F16 a[0:3], v[0:1], v[0:1], a[0:3] | v_accvgpr_read_b32 v2, a3
gfx942 mfma-result 10 | F32 v[4:7], v0, v1, 0 | v_mov_b32 v4, 0
gfx90a mfma-result 18 | F64 v[8:15], v[0:1], v[0:1], 0 | global_store_b32 v1, v8, s[2:3]
gfx90a mfma-addend-overwritten 7 | F16 v[4:7], v[0:1], v[0:1], v[8:11] | v_mov_b32 v8, 0
gfx90a dgemm-fma 2 | F64 v[8:15], v[0:1], v[0:1], 0 | v_fma_f64 v[2:3], 0, 0, 0
gfx90a valu-dgemm-memory 1 | v_mov_b32 v2, 0; F64 v[8:15], v[0:1], v[0:1], 0 | global_store_b32 v1, v2, s[2:3]
gfx908 mfma-mfma 4 | F32 a[0:3], v0, v1, a[0:3] | F32 a[4:7], a0, v1, a[4:7]
gfx908 mfma-result 10 | F32 a[0:3], v0, v1, a[0:3] | v_accvgpr_read_b32 v2, a0
gfx908 mfma-result 18 | v_mfma_f32_32x32x2_f32 a[0:15], v0, v1, a[0:15] | v_accvgpr_read_b32 v2, a15
gfx908 mfma-addend-overwritten 5 | F32 a[0:3], v0, v1, a[4:7] | v_accvgpr_write_b32 a4, 0
gfx908 agpr-write 3 | v_accvgpr_write_b32 a4, 0 | v_accvgpr_read_b32 v2, a4
gfx908 agpr-move-memory 2 | v_accvgpr_read_b32 v2, a4 | global_store_b32 v1, v2, s[2:3]
gfx1030 fp-atomic-to-denorm-mode 3 | global_atomic_min_f32 v1, v0, s[2:3] | s_denorm_mode 15";

/// A processor, a hazard's name, and instructions with the fix in braces.
const SEQUENCES: &str = "
gfx900 stale-vccz | s_mov_b32 vcc_lo, 0 {s_mov_b64 vcc, vcc} s_cbranch_vccz next; next:
gfx900 barrier-no-backoff | ds_store_b32 v1, v0 {s_waitcnt lgkmcnt(0)} s_barrier
gfx1010 vmem-to-scalar-write | global_store_b32 v1, v0, s[2:3] {s_waitcnt_depctr 0xffe3} s_mov_b32 s2, 0
gfx1010 vmem-to-scalar-write | ds_store_b32 v1, v0; s_nop 7 {v_mov_b32 v2, 0} s_mov_b32 exec_lo, 0
gfx1010 smem-to-vector-write | s_load_b32 s4, s[2:3]; s_nop 7 {s_mov_b32 null, 0} v_readfirstlane_b32 s2, v0
gfx1010 vcmpx-permlane | v_cmpx_eq_u32 v0, v0; v_nop {v_mov_b32 v0, v0} v_permlane16_b32 v2, v0, s4, s5
gfx1010 vcmpx-exec-war | s_mov_b32 s4, exec_lo {s_waitcnt_depctr 0xfffe} v_cmpx_eq_u32 v0, v0
gfx1010 lds-branch-vmem-war | ds_store_b32 v1, v0; s_branch next; next: {s_waitcnt_vscnt null, 0} global_load_b32 v2, v1, s[2:3]
gfx1100 valu-trans-use | v_rcp_f32 v2, v0; s_nop 7 {s_waitcnt_depctr 0xfff} v_mov_b32 v3, v2
gfx1100 valu-trans-use | v_rcp_f32 v2, v0; v_nop; v_nop; v_nop; v_nop; v_nop {v_nop} v_mov_b32 v3, v2
gfx1100 valu-trans-use | v_rcp_f32 v2, v0; v_rcp_f32 v4, v0 {v_rcp_f32 v5, v0} v_mov_b32 v3, v2
gfx1100/64 valu-partial-forwarding | v_mov_b32 v2, 0; s_mov_b64 exec, -1; v_nop; v_nop {v_nop} v_mov_b32 v3, 0; v_or_b32 v4, v2, v3
gfx1100/64 valu-mask-write | v_cndmask_b32 v2, v0, v1, s[4:5]; s_mov_b32 s5, 0 {s_waitcnt_depctr 0xfffe} s_mov_b32 s6, s5
gfx1100/64 valu-mask-write | v_cndmask_b32 v2, v0, v1, vcc; v_cmp_eq_u32 vcc, v0, v1 {s_waitcnt_depctr 0xfffd} s_mov_b64 s[4:5], vcc
gfx1100/64 valu-mask-write | v_cndmask_b32 v2, v0, v1, s[4:5]; v_readlane_b32 s4, v0, 0 {s_waitcnt_depctr 0xf1ff} v_mov_b32 v2, s4
gfx1100 wmma | v_mov_b32 v4, 0; v_mov_b32 v5, 0; IU4 v[8:15], v[4:5], v[4:5], 0 {v_nop} IU4 v[16:23], v[8:9], v[4:5], 0
gfx1100 dealloc-vgprs | v_nop {s_nop 0} s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)";

/// A processor with a bug, one without it, the bug's name, and instructions that meet it.
const BUGS: &str = "
gfx1100 gfx1150 mad-intra-forwarding | v_mad_u64_u32 v[2:3], null, v2, v1, 0
gfx1100 gfx1030 clause-length | s_clause 32
gfx1010 gfx1030 inst-prefetch | s_inst_prefetch 1
gfx1010 gfx1030 offset-3f | s_cbranch_execz 0x3f
gfx1030 gfx1100 dlc-on-store | global_store_b32 v1, v0, s[2:3] dlc
gfx1010 gfx1030 lds-misaligned | ds_load_b64 v[2:3], v1
gfx1010 gfx1030 flat-segment-offset | v_mov_b32 v4, s2; v_mov_b32 v5, s3; .long 0xdc300004; .long 0x027d0004
gfx942 gfx950 cvt-fp8-vop1 | v_cvt_f32_fp8_e32 v2, v0";

fn rows(table: &'static str) -> impl Iterator<Item = (Vec<&'static str>, String)> {
    table.trim().lines().map(|row| {
        let (head, lines) = row.split_once(" | ").unwrap();
        let lines = lines.replace("F32", "v_mfma_f32_16x16x4_f32").replace("F16", "v_mfma_f32_16x16x16_f16");
        let lines = lines.replace("F64", "v_mfma_f64_16x16x4_f64").replace("IU4", "v_wmma_i32_16x16x16_iu4");
        (head.split(' ').collect(), lines)
    })
}

#[test]
fn wait_states() {
    for (head, lines) in rows(DISTANCES) {
        let all_but_one = "s_nop 0;".repeat(head[2].parse::<usize>().unwrap() - 1);
        let lines = lines.replace('|', &format!("; {all_but_one} {{s_nop 0}}"));
        fix_is_needed(head[0], &lines, ErrorKind::Hazard(head[1]));
    }
}

#[test]
fn sequences() {
    rows(SEQUENCES).for_each(|(head, lines)| fix_is_needed(head[0], &lines, ErrorKind::Hazard(head[1])));
}

#[test]
fn bugs() {
    for (head, lines) in rows(BUGS) {
        let verdicts = [head[0], head[1]].map(|processor| Kernel::with_buffer(processor, &lines).verdict());
        assert_eq!(verdicts, [Err(ErrorKind::Hazard(head[2])), Ok(())], "{lines}");
    }
}

#[test]
fn bugs_that_depend_on_the_descriptor() {
    let few_sgprs = |processor| Kernel::new(processor, "").with(|descriptor| descriptor.user_sgpr_count = 14).verdict();
    assert_eq!(["gfx1100", "gfx1101"].map(few_sgprs), [Err(ErrorKind::Hazard("user-sgpr-init-16")), Ok(())]);
    let shift =
        |vgprs| Kernel::new("gfx90a", "v_lshlrev_b64 v[2:3], v63, 1").with(|it| it.next_free_vgpr = vgprs).verdict();
    assert_eq!([64, 72].map(shift), [Err(ErrorKind::Hazard("shift64-high-register")), Ok(())]);
    for (processor, name, lines) in [
        ("gfx1100", "scratch-swizzle", "v_mov_b32 v3, 2; s_mov_b32 s4, 2; scratch_load_u8 v2, v3, s4"),
        ("gfx942", "negative-scratch-offset", "s_mov_b32 s4, 8; scratch_load_b32 v2, off, s4 offset:-4"),
        ("gfx1010", "negative-unaligned-scratch-offset", "v_mov_b32 v3, 8; scratch_load_u8 v2, v3, off offset:-1"),
        ("gfx1100", "dealloc-vgprs", "scratch_store_b32 off, v0, off; s_nop 0; s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)"),
    ] {
        let kernel = Kernel::new(processor, lines).with(|it| (it.private_segment, it.scratch_bytes) = (true, 16));
        assert_eq!(kernel.verdict(), Err(ErrorKind::Hazard(name)));
    }
}

#[test]
fn only_the_path_taken_counts() {
    let verdict = |condition| {
        let lines = format!("s_cmp_eq_u32 0, {condition}; v_mov_b32 v2, 0; s_cbranch_scc1 next; s_nop 0; next:");
        Kernel::new("gfx900", &format!("{lines}; v_mov_b32_dpp v3, v2 row_shr:1")).verdict()
    };
    assert_eq!([0, 1].map(verdict), [Err(ErrorKind::Hazard("vgpr-dpp")), Ok(())]);
}
