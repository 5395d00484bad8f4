//! The counts by class, and the estimate of cycles.

use wavelc_sim::{Class, Statistics};

use crate::assemble::{Kernel, launch};

fn statistics(processor: &str, lines: &str) -> Statistics {
    Kernel::with_buffer(processor, lines).run(&[]).unwrap().statistics.unwrap()
}

/// The cycles and the stalled cycles that these lines add to a kernel.
fn cycles(processor: &str, lines: &str) -> (u64, u64) {
    let [with, without] = [lines, ""].map(|lines| statistics(processor, lines));
    (with.cycles - without.cycles, with.stalled_cycles - without.stalled_cycles)
}

#[test]
fn each_instruction_is_in_one_class() {
    let empty = statistics("gfx900", "");
    for (class, line) in [
        (Class::Scalar, "s_mov_b32 s4, 1"),
        (Class::Branch, "s_branch next; next:"),
        (Class::Vector, "v_mov_b32 v2, 1"),
        (Class::Transcendental, "v_rcp_f32 v2, v1"),
        (Class::ScalarMemory, "s_load_b32 s4, s[2:3]"),
        (Class::Lds, "ds_load_b32 v2, v1"),
        (Class::VectorMemory, "global_load_b32 v2, v1, s[2:3]"),
        (Class::Wait, "s_nop 0"),
    ] {
        let found = statistics("gfx900", line);
        let added = Class::ALL.map(|other| found.executed(other) - empty.executed(other));
        assert_eq!(added, Class::ALL.map(|other| u64::from(other == class)), "{line}");
        assert_eq!(found.instructions() - empty.instructions(), u64::from(class != Class::Wait));
    }
}

#[test]
fn a_vector_instruction_takes_a_cycle_for_each_pass_of_the_simd() {
    for (processor, passes) in [("gfx900", 4), ("gfx1030", 1), ("gfx1030/64", 2)] {
        assert_eq!(cycles(processor, "v_mov_b32 v2, 1"), (passes, 0));
    }
}

#[test]
fn work_and_other_loads_hide_a_load() {
    let (load, wait) = ("global_load_b32 v2, v1, s[2:3]", "s_waitcnt vmcnt(0)");
    assert_eq!(cycles("gfx1030", &format!("{load}; {wait}")), (401, 400));
    assert_eq!(cycles("gfx1030", &format!("{load}; v_rcp_f32 v3, v1; {wait}")), (401, 396));
    assert_eq!(cycles("gfx1030", &format!("{load}; {load}; {wait}")), (402, 400));
    assert_eq!(cycles("gfx1030", &format!("{load}; {wait}; {load}; {wait}")), (802, 800));
}

#[test]
fn waves_add_up() {
    let two = Kernel::with_buffer("gfx1030", "").launch(launch(64, &[])).unwrap().statistics.unwrap();
    assert_eq!(two.cycles, 2 * statistics("gfx1030", "").cycles);
}
