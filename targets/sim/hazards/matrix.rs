//! The wait states around CDNA's matrix instructions, most of which depend on how many passes one takes.

use wavelc_targets::{Family, Feature, Opcode, Operand, Target, Traits};

use super::distances::{Pair, Rule, is_valu, valu_writes_exec, when};
use crate::code::{Step, Unit};

/// No matrix instruction needs more wait states than this.
const REACH: u8 = 20;

fn is_matrix(step: &Step) -> bool {
    step.opcode().is(Traits::MATRIX)
}

fn is_memory(step: &Step) -> bool {
    matches!(step.unit, Unit::Vmem | Unit::Lds)
}

fn is_plain_valu(step: &Step) -> bool {
    is_valu(step) && !is_matrix(step)
}

fn is_double(step: &Step) -> bool {
    matches!(step.opcode(), Opcode::VMfmaF6416x16x4F64 | Opcode::VMfmaF644x4x44bF64)
}

fn is_agpr_write(step: &Step) -> bool {
    step.opcode() == Opcode::VAccvgprWriteB32
}

fn is_agpr_read(step: &Step) -> bool {
    step.opcode() == Opcode::VAccvgprReadB32
}

fn is_gfx908(target: &Target) -> bool {
    target.has(Feature::Agprs) && !is_unified(target)
}

fn is_unified(target: &Target) -> bool {
    target.has(Feature::UnifiedRegisterFile)
}

/// From gfx942 on, singles go through the ordinary pipeline. All else but doubles goes through the XDL unit.
fn is_xdl(step: &Step, target: &Target) -> bool {
    !(is_double(step) || target.family == Family::Gfx942 && step.opcode().info().name.ends_with("_f32"))
}

/// For what is not a double.
fn passes(step: &Step, target: &Target) -> u8 {
    let name = step.opcode().info().name;
    let (by_side, dwords_of_one_block) = match name {
        _ if name.contains("32x32") => (16, 16),
        _ if name.contains("16x16") => (8, 4),
        _ => return 2,
    };
    let is_one_block = matches!(step.instruction.defs[0], Operand::Reg(_, dwords) if dwords == dwords_of_one_block);
    if target.family == Family::Gfx942 && is_xdl(step, target) && is_one_block { by_side / 2 } else { by_side }
}

/// Source C, which a sparse instruction has in its destination.
fn addend(step: &Step) -> Operand {
    if step.opcode().is(Traits::TIED) { step.instruction.defs[0] } else { step.instruction.uses[2] }
}

fn multiplies_result(pair: &Pair) -> bool {
    let factors = if pair.second.opcode().is(Traits::TIED) { 3 } else { 2 };
    pair.second.instruction.uses[..factors].iter().any(|&factor| pair.first.writes.overlaps(factor))
}

fn adds_to_result(pair: &Pair) -> bool {
    pair.first.writes.overlaps(addend(pair.second))
}

fn accumulates(pair: &Pair) -> bool {
    addend(pair.second) == pair.first.instruction.defs[0]
}

/// Until an ordinary instruction, or source A or B, can have the result.
fn until_written(Pair { first, target, .. }: &Pair) -> u8 {
    let is_gfx950 = target.has(Feature::Gfx950Instructions);
    match (first.opcode(), passes(first, target)) {
        (Opcode::VMfmaF644x4x44bF64, _) => 6,
        (Opcode::VMfmaF6416x16x4F64, _) => 11 + when(is_gfx950, 8),
        (_, passes) if is_xdl(first, target) => passes + 3 + when(is_gfx950 && passes > 2, 1),
        (_, passes) => passes + 2,
    }
}

fn until_added_to(pair: &Pair) -> u8 {
    let Pair { first, second, target, .. } = *pair;
    let (is_gfx942, is_gfx950) = (target.family == Family::Gfx942, target.has(Feature::Gfx950Instructions));
    match (first.opcode(), passes(first, target)) {
        (Opcode::VMfmaF644x4x44bF64, _) if accumulates(pair) => when(is_double(second), 4),
        (_, passes) if accumulates(pair) => when(is_gfx942 && passes == 2, 2),
        _ if !is_xdl(first, target) && is_xdl(second, target) => 0,
        (Opcode::VMfmaF644x4x44bF64, _) => 4,
        (Opcode::VMfmaF6416x16x4F64, _) => 9 + when(is_gfx950, 8),
        (_, passes) if !is_gfx942 => passes + u8::from(is_double(second)),
        (_, passes) if is_xdl(first, target) => {
            passes + 1 + when(is_gfx950 && (passes > 2 || is_xdl(second, target)), 1)
        }
        (_, passes) => passes,
    }
}

pub const RULES: [Rule; 12] = [
    Rule {
        name: "valu-exec-mfma",
        applies: |target| target.has(Feature::Agprs),
        is_first: valu_writes_exec,
        is_second: |step| is_matrix(step) || is_agpr_write(step),
        reach: 4,
        wait_states: |pair| when(is_matrix(pair.second) || is_gfx908(pair.target), 4),
    },
    Rule {
        name: "valu-mfma",
        applies: |target| target.has(Feature::Agprs),
        is_first: is_plain_valu,
        is_second: |step| is_matrix(step) || is_agpr_write(step),
        reach: 2,
        wait_states: |pair| {
            let counts = if is_gfx908(pair.target) { !is_agpr_write(pair.first) } else { is_matrix(pair.second) };
            when(counts && pair.reads_vector_result(), 2)
        },
    },
    Rule {
        name: "mfma-mfma",
        applies: is_unified,
        is_first: is_matrix,
        is_second: is_matrix,
        reach: REACH,
        wait_states: |pair| match (multiplies_result(pair), adds_to_result(pair)) {
            (true, _) => until_written(pair),
            (_, true) => until_added_to(pair),
            _ => 0,
        },
    },
    Rule {
        name: "mfma-result",
        applies: is_unified,
        is_first: is_matrix,
        is_second: |step| is_plain_valu(step) || is_memory(step),
        reach: REACH,
        wait_states: |pair| match (pair.first.opcode(), pair.reads_vector_result()) {
            (_, false) if !pair.overwrites_vector_result() => 0,
            (Opcode::VMfmaF644x4x44bF64, true) if is_memory(pair.second) => 9,
            (Opcode::VMfmaF6416x16x4F64, true) if is_memory(pair.second) => 18,
            (Opcode::VMfmaF6416x16x4F64, false) => 11,
            _ => until_written(pair),
        },
    },
    Rule {
        name: "mfma-addend-overwritten",
        applies: is_unified,
        is_first: is_matrix,
        is_second: |step| is_plain_valu(step) || is_memory(step),
        reach: REACH,
        wait_states: |Pair { first, second, target, .. }| {
            if second.writes.overlaps(addend(first)) && is_xdl(first, target) { passes(first, target) - 1 } else { 0 }
        },
    },
    Rule {
        name: "dgemm-fma",
        applies: is_unified,
        is_first: is_double,
        is_second: |step| matches!(step.opcode(), Opcode::VFmaF64 | Opcode::VFmacF64),
        reach: 2,
        wait_states: |_| 2,
    },
    Rule {
        name: "valu-dgemm-memory",
        applies: |target| target.family == Family::Gfx90a,
        is_first: is_valu,
        is_second: is_memory,
        reach: 2,
        wait_states: |pair| when(is_double(pair.between) && pair.reads_vector_result(), 2),
    },
    Rule {
        name: "mfma-mfma",
        applies: is_gfx908,
        is_first: is_matrix,
        is_second: is_matrix,
        reach: 4,
        wait_states: |pair| when(multiplies_result(pair), 4).max(when(adds_to_result(pair) && !accumulates(pair), 2)),
    },
    Rule {
        name: "mfma-result",
        applies: is_gfx908,
        is_first: is_matrix,
        is_second: |step| is_agpr_read(step) || is_agpr_write(step),
        reach: REACH,
        wait_states: |pair| {
            let passes = passes(pair.first, pair.target);
            when(pair.reads_vector_result(), passes + 2).max(when(pair.overwrites_vector_result(), passes - 1))
        },
    },
    Rule {
        name: "mfma-addend-overwritten",
        applies: is_gfx908,
        is_first: is_matrix,
        is_second: is_agpr_write,
        reach: REACH,
        wait_states: |pair| {
            when(pair.second.writes.overlaps(addend(pair.first)), passes(pair.first, pair.target).saturating_sub(3))
        },
    },
    Rule {
        name: "agpr-write",
        applies: is_gfx908,
        is_first: is_agpr_write,
        is_second: |step| is_matrix(step) || is_agpr_read(step),
        reach: 3,
        wait_states: |pair| when(multiplies_result(pair), 3).max(when(pair.reads_vector_result(), 1)),
    },
    Rule {
        name: "agpr-move-memory",
        applies: is_gfx908,
        is_first: is_plain_valu,
        is_second: is_memory,
        reach: 2,
        wait_states: |pair| {
            let follows_move = [pair.first, pair.between].into_iter().any(is_agpr_read) || is_agpr_write(pair.between);
            when(follows_move && pair.reads_vector_result(), 2)
        },
    },
];
