//! Each check fails on code with its fault, and passes once the fault is mended.

use wavelc_sim::{Argument, ErrorKind, Launch};

use crate::assemble::{BUFFER_BYTES, Kernel, STORE_V2, fix_is_needed, launch, words_of};

#[test]
fn results_are_held_back_until_waited_for() {
    let (first, second) = ("global_load_b32 v2, v1, s[2:3]", "global_load_b32 v3, v1, s[2:3]");
    let (store, read) = ("global_store_b32 v1, v0, s[2:3]", "v_mov_b32 v4, v2");
    let flat = "v_mov_b32 v6, s2; v_mov_b32 v7, s3; flat_load_b32 v2, v[6:7]";
    for (processor, lines) in [
        ("gfx900", format!("{first} {{s_waitcnt vmcnt(0)}} {read}")),
        ("gfx1100", format!("{first} {{s_waitcnt vmcnt(0)}} v_mov_b32 v2, 0")),
        ("gfx1030", format!("{first}; {second}; s_waitcnt vmcnt(2) {{s_waitcnt vmcnt(1)}} {read}")),
        ("gfx1030", format!("{first}; s_waitcnt lgkmcnt(0) {{s_waitcnt_vmcnt null, 0}} {read}")),
        // Stores count with loads on gfx9 only.
        ("gfx900", format!("{first} {{{store}}} s_waitcnt vmcnt(1); {read}")),
        ("gfx1030", format!("{first}; {store} {{{second}}} s_waitcnt vmcnt(1); {read}")),
        // Scalar loads return in any order, and flat ones too on gfx9.
        ("gfx1100", "s_load_b32 s4, s[2:3]; s_load_b32 s5, s[2:3]; s_waitcnt lgkmcnt(1) {s_waitcnt lgkmcnt(0)} s_mov_b32 s6, s4".into()),
        ("gfx900", format!("ds_load_b32 v2, v1; s_load_b32 s4, s[2:3] {{ds_load_b32 v3, v1}} s_waitcnt lgkmcnt(1); {read}")),
        ("gfx900", format!("{flat}; {second}; s_waitcnt vmcnt(1) lgkmcnt(0) {{s_waitcnt vmcnt(0)}} {read}")),
        ("gfx1030", format!("{flat}; s_waitcnt vmcnt(0) {{s_waitcnt lgkmcnt(0)}} {read}")),
        // Only a load that is sure to arrive later may share a result.
        ("gfx1100", format!("{first}; {first} {{s_waitcnt vmcnt(0)}} ds_load_b32 v2, v1")),
        ("gfx1100", format!("ds_bpermute_b32 v2, v1, v0 {{s_waitcnt lgkmcnt(0)}} {read}")),
        ("gfx942", "s_mov_b32 m0, 0; s_nop 0; global_load_lds_dword v1, s[2:3] {s_waitcnt vmcnt(0)} ds_load_b32 v2, v1".into()),
    ] {
        fix_is_needed(processor, &lines, ErrorKind::Wait);
    }
}

#[test]
fn an_error_names_both_instructions() {
    let error = Kernel::new("gfx1100", "s_nop 0; s_load_b32 s4, s[0:1], 0x4; v_mov_b32 v0, s4").run(&[]).unwrap_err();
    let expected = "`v_mov_b32_e32 v0, s4`: s4 is read before its load was waited for with lgkmcnt
  at k+0xc: v_mov_b32_e32 v0, s4
  after k+0x4: s_load_b32 s4, s[0:1], 0x4
  in wave 0 of workgroup 0,0,0";
    assert_eq!(error.to_string(), expected);
}

#[test]
fn a_store_must_be_waited_for_before_a_barrier() {
    for (store, wait, load) in [
        ("ds_store_b32 v1, v0", "s_waitcnt lgkmcnt(0)", "ds_load_b32 v2, v3"),
        ("global_store_b32 v1, v0, s[2:3]", "s_waitcnt_vscnt null, 0", "global_load_b32 v2, v3, s[2:3]"),
    ] {
        let run = |wait| {
            let lines = format!("{store}; {wait}; s_barrier; v_xor_b32 v3, 128, v1; {load}; s_waitcnt 0");
            let kernel =
                Kernel::with_buffer("gfx1100", &format!("{lines}; global_store_b32 v1, v2, s[2:3] offset:256"));
            kernel.launch(launch(64, &[])).unwrap()
        };
        assert_eq!(run("").warning.unwrap().kind, ErrorKind::LateStore);
        assert_eq!(run(wait).warning, None);
        assert!((0..64).all(|item| words_of(&run(wait))[64 + item] == item as u32 ^ 32));
    }
}

#[test]
fn what_was_never_written_is_garbage() {
    for lines in ["", "v_mov_b32 v2, s20", "ds_load_b32 v2, v1", "scratch_load_b32 v2, off, off"] {
        let kernel = Kernel::with_buffer("gfx1100", &format!("{lines}; {STORE_V2}"));
        let kernel = kernel.with(|descriptor| (descriptor.private_segment, descriptor.scratch_bytes) = (true, 4));
        let first = |seed| words_of(&kernel.launch(Launch { seed, ..launch(32, &[]) }).unwrap())[0];
        assert!(first(0) != 0 && first(0) != first(1) && first(1) == first(1), "{lines}");
    }
}

#[test]
fn registers_beyond_the_descriptor_are_refused() {
    for (processor, last, beyond) in [
        ("gfx1100", "v_mov_b32 v63, 0", "v_mov_b32 v64, 0"),
        ("gfx900", "v_add_f64 v[0:1], v[62:63], 0", "v_add_f64 v[0:1], v[63:64], 0"),
        ("gfx90a", "v_accvgpr_write_b32 a63, 0", "v_accvgpr_write_b32 a64, 0"),
        ("gfx900", "s_mov_b32 s47, 0", "s_mov_b32 s48, 0"),
        ("gfx900", "s_mov_b32 s45, 0; s_mov_b64 vcc, 0", "s_mov_b32 s46, 0; s_mov_b64 vcc, 0"),
        ("gfx1030", "s_mov_b32 m0, 3; v_movreld_b32 v60, 0", "s_mov_b32 m0, 4; v_movreld_b32 v60, 0"),
    ] {
        let verdicts = [last, beyond].map(|lines| Kernel::new(processor, lines).verdict());
        assert_eq!(verdicts, [Ok(()), Err(ErrorKind::Register)], "{beyond}");
    }
}

#[test]
fn accesses_stay_within_their_memory() {
    for (lines, last) in [
        ("v_mov_b32 v3, N; global_load_b32 v2, v3, s[2:3]", BUFFER_BYTES - 4),
        ("v_mov_b32 v3, N; global_store_b8 v3, v0, s[2:3]", BUFFER_BYTES - 1),
        ("v_mov_b32 v3, N; ds_store_b64 v3, v[0:1]", 1016),
        ("v_mov_b32 v3, N; scratch_store_b16 v3, v0, off", 62),
        ("v_mov_b32 v3, N; global_atomic_add_u32 v3, v0, s[2:3]", 8),
    ] {
        let verdict = |offset: usize| {
            let kernel = Kernel::with_buffer("gfx1100", &lines.replace('N', &offset.to_string()));
            kernel.with(|descriptor| (descriptor.private_segment, descriptor.scratch_bytes) = (true, 64)).verdict()
        };
        assert_eq!([verdict(last), verdict(last + 1)], [Ok(()), Err(ErrorKind::Memory)], "{lines}");
    }
    for lines in [
        "global_load_b32 v2, v1, s[2:3] offset:-4",
        "global_store_b32 v1, v0, s[0:1]",
        "s_mov_b64 s[4:5], 0; s_load_b32 s6, s[4:5]",
        "s_load_b32 s6, s[2:3], 0x2000",
        "scratch_load_b32 v2, off, off",
        // The carry is lost.
        "s_add_u32 s2, s2, 0x100; global_load_b32 v2, v1, s[2:3]",
    ] {
        assert_eq!(Kernel::with_buffer("gfx1100", lines).verdict(), Err(ErrorKind::Memory), "{lines}");
    }
}

#[test]
fn straying_into_padding_is_a_warning() {
    let run = |lines| {
        let arguments = vec![Argument::PaddedBuffer(vec![0; 8])];
        let outcome = Kernel::with_buffer("gfx1100", lines).launch(Launch { arguments, ..Launch::default() });
        outcome
            .map(|outcome| (outcome.buffers[0].len(), outcome.warning.map(|warning| warning.kind)))
            .map_err(|error| error.kind)
    };
    assert_eq!(run("global_store_b32 v1, v0, s[2:3] offset:4"), Ok((8, None)));
    assert_eq!(run("global_store_b32 v1, v0, s[2:3] offset:252"), Ok((8, Some(ErrorKind::Overrun))));
    assert_eq!(run("s_load_b128 s[4:7], s[2:3]; s_waitcnt 0; s_mov_b32 s8, s6"), Ok((8, Some(ErrorKind::Overrun))));
    assert_eq!(run("global_store_b32 v1, v0, s[2:3] offset:256"), Err(ErrorKind::Memory));
}

#[test]
fn a_widened_scalar_load_is_an_error_only_where_its_excess_is_used() {
    let lines = "s_load_b128 s[4:7], s[2:3], 0x1ff4; s_waitcnt 0; s_mov_b32 s8, s6 {s_mov_b32 s7, 0} s_mov_b32 s8, s7";
    fix_is_needed("gfx900", lines, ErrorKind::Memory);
}

#[test]
fn the_scalar_cache_does_not_see_vector_stores() {
    let lines = "global_store_b32 v1, v0, s[2:3]; s_waitcnt 0 {s_dcache_inv} s_load_b32 s4, s[2:3]; s_waitcnt 0";
    fix_is_needed("gfx900", &format!("{lines}; v_mov_b32 v2, s4"), ErrorKind::StaleScalarLoad);
    // A byte load that was widened over a stored neighbour keeps its own byte, and only that.
    let lines = "v_mov_b32 v3, 0; global_store_b8 v3, v3, s[2:3] offset:1; s_load_b32 s4, s[2:3]; s_waitcnt 0";
    let word = Kernel::with_buffer("gfx900", &format!("{lines}; v_mov_b32 v2, s4; {STORE_V2}")).words(&[0x42])[0];
    assert!(word & 0xff == 0x42 && word != 0x42);
}

#[test]
fn a_run_that_goes_wrong_ends() {
    for (lines, kind) in [
        ("again:; s_branch again", ErrorKind::StepLimit),
        ("s_trap 2", ErrorKind::Trap),
        ("s_mov_b64 s[4:5], 0; s_setpc_b64 s[4:5]", ErrorKind::BadInstruction),
        (".long 0xffffffff", ErrorKind::BadInstruction),
        ("image_load v[0:3], v0, s[4:11] dmask:0xf dim:SQ_RSRC_IMG_1D", ErrorKind::Unsupported),
    ] {
        let error = Kernel::new("gfx1030", lines).run(&[]).unwrap_err();
        assert_eq!(error.kind, kind);
        assert!(lines.contains(error.places[0].text.split(' ').next().unwrap()), "{error}");
    }
}

#[test]
fn perturbing_shows_a_missing_refinement() {
    let reciprocals = |refinement, perturb| {
        let lines = format!("v_cvt_f32_u32 v3, v0; v_add_f32 v3, 4.0, v3; v_rcp_f32 v2, v3; {refinement}; {STORE_V2}");
        words_of(&Kernel::with_buffer("gfx900", &lines).launch(Launch { perturb, ..launch(64, &[]) }).unwrap())[..64]
            .to_vec()
    };
    let right: Vec<_> = (4..68u8).map(|divisor| (1.0 / f32::from(divisor)).to_bits()).collect();
    let perturbed = reciprocals("", true);
    assert_eq!(reciprocals("", false), right);
    assert!(perturbed != right && perturbed.iter().zip(&right).all(|(got, right)| got.abs_diff(*right) <= 1));
    assert_eq!(reciprocals("v_fma_f32 v4, -v3, v2, 1.0; v_fma_f32 v2, v4, v2, v2", true), right);
}
