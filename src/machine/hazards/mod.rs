//! Inserts what keeps the hardware's hazards from biting. It runs after the waits, which cure some of them.

mod distances;
mod gfx10;
mod gfx11;
mod replay;

use wavelc_targets::{Feature, Generation, Instruction, Operand, Reg, Target, Traits};

use super::code::Code;

pub fn insert(code: &mut Code, target: &Target) {
    if target.xnack.may_be_on() {
        replay::break_clauses(code, target);
    }
    if target.has(Feature::VmemToScalarWriteHazard) {
        gfx10::insert(code, target);
    } else if target.generation() == Generation::Gfx11 {
        gfx11::insert(code, target);
    }
    distances::insert(code, target);
}

/// SGPRs, VCC, M0 and EXEC, a bit for each.
type ScalarSet = u128;

const EXEC: ScalarSet = 3 << Reg::EXEC.0;
const VCC: ScalarSet = 3 << Reg::VCC.0;

fn scalars(operands: &[Operand]) -> ScalarSet {
    let bits = |operand: &Operand| match *operand {
        Operand::Reg(Reg(first @ ..128), count) if Reg(first) != Reg::NULL => ((1 << count) - 1) << first,
        _ => 0,
    };
    operands.iter().fold(0, |set, operand| set | bits(operand))
}

/// Without the EXEC that every vector instruction reads.
fn scalars_read(instruction: &Instruction) -> ScalarSet {
    let implicit = |traits, set: ScalarSet| if instruction.opcode.is(traits) { set } else { 0 };
    scalars(instruction.sources())
        | implicit(Traits::READS_VCC, VCC)
        | implicit(Traits::READS_EXEC, EXEC)
        | implicit(Traits::READS_M0, 1 << Reg::M0.0)
}

fn scalars_written(instruction: &Instruction) -> ScalarSet {
    scalars(&instruction.defs) | if instruction.opcode.is(Traits::WRITES_EXEC) { EXEC } else { 0 }
}

/// Sets the bits of `from` in `into`, and tells whether any was new.
fn grow<T: Copy + PartialEq + std::ops::BitOr<Output = T>>(into: &mut T, from: T) -> bool {
    let old = std::mem::replace(into, *into | from);
    old != *into
}

/// On gfx10.1 and gfx11, a permlane may not be the first VALU after a `v_cmpx`. Returns the VALU to put between them.
fn separate_from_cmpx(instruction: &Instruction, follows_cmpx: &mut bool) -> Option<Instruction> {
    use wavelc_targets::Opcode::*;
    let is_permlane = matches!(instruction.opcode, VPermlane16B32 | VPermlanex16B32 | VPermlane64B32);
    let source = instruction.uses[0];
    let fix = (*follows_cmpx && is_permlane).then(|| Instruction::new(VMovB32, &[source], &[source]));
    // The hardware drops a `v_nop` too early for it to count.
    if instruction.opcode != VNop {
        *follows_cmpx = instruction.writes(Operand::Reg(Reg::EXEC, 2));
    }
    fix
}
