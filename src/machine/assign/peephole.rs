//! What only physical registers show: moves that pair up, compares that SCC already answers, and dead writes of EXEC.

use wavelc_targets::{Instruction, Opcode::*, Operand, OperandType, Reg, Target, Traits};

/// What SCC is known to hold.
#[derive(Clone, Copy, Default)]
struct Scc {
    /// The compare that set it, while its sources are unchanged.
    compare: Option<(wavelc_targets::Opcode, [Operand; 2], i32)>,
    /// A register that is not zero exactly if it is set.
    nonzero: Operand,
}

/// Moves the instructions that stay to the front, and tells how many they are.
pub fn tidy(instructions: &mut [Instruction], target: &Target) -> usize {
    let (mut kept, mut scc) = (0_usize, Scc::default());
    for index in 0..instructions.len() {
        let (opcode, format) = (instructions[index].opcode, instructions[index].opcode.format());
        let is_plain = !format.is_scalar_alu() && opcode != VMovB32;
        if is_plain && scc.compare.is_none() && scc.nonzero == Operand::Off {
            if kept != index {
                instructions[kept] = instructions[index];
            }
            kept += 1;
            continue;
        }
        let next = instructions[index];
        if scc.answers(&next) {
            continue;
        }
        scc.follow(&next);
        if let Some(last) = kept.checked_sub(1).map(|last| &mut instructions[last]).filter(|_| !is_plain) {
            if let Some(both) = pair(last, &next, target).or_else(|| pair(&next, last, target)) {
                *last = both;
                continue;
            }
            kept -= usize::from(sets_exec(last) && (next.opcode == SEndpgm || supersedes(&next, last)));
        }
        instructions[kept] = next;
        kept += 1;
    }
    kept
}

fn sets_exec(instruction: &Instruction) -> bool {
    matches!(instruction.opcode, SMovB32 | SMovB64) && instruction.defs[0].reg() == Some(Reg::EXEC)
}

/// Whether `next` sets all of EXEC that `last` did, without reading any of it.
fn supersedes(next: &Instruction, last: &Instruction) -> bool {
    sets_exec(next)
        && (next.opcode == SMovB64 || last.opcode == SMovB32)
        && !next.uses[0].overlaps(Operand::Reg(Reg::EXEC, 2))
}

impl Scc {
    fn key(instruction: &Instruction) -> (wavelc_targets::Opcode, [Operand; 2], i32) {
        (instruction.opcode, [instruction.uses[0], instruction.uses[1]], instruction.modifiers.immediate)
    }

    fn answers(&self, next: &Instruction) -> bool {
        matches!(next.opcode, SCmpLgU32 | SCmpLgU64) && next.uses[..2] == [self.nonzero, Operand::ZERO]
            || self.compare == Some(Scc::key(next))
    }

    fn follow(&mut self, next: &Instruction) {
        let overwrites = |operand: &Operand| {
            next.defs.iter().any(|def| def.overlaps(*operand)) || next.opcode.is(Traits::WRITES_EXEC)
        };
        self.compare = self.compare.filter(|compare| !compare.1.iter().any(overwrites));
        if overwrites(&self.nonzero) {
            self.nonzero = Operand::Off;
        }
        if next.opcode.traits().intersects(Traits::WRITES_SCC | Traits::BRANCH) {
            let is_compare =
                next.opcode.format() == wavelc_targets::Format::Sopc && !next.opcode.is(Traits::SIDE_EFFECT);
            let nonzero = if next.opcode.is(Traits::SCC_IS_NONZERO) { next.defs[0] } else { Operand::Off };
            *self = Scc { compare: is_compare.then(|| Scc::key(next)), nonzero };
        } else if matches!(next.opcode, SCselectB32 | SCselectB64)
            && next.uses[1] == Operand::ZERO
            && next.uses[0].small_value().is_some_and(|value| value != 0)
        {
            self.nonzero = next.defs[0];
        }
    }
}

/// One 64-bit move for two of its halves.
fn pair(low: &Instruction, high: &Instruction, target: &Target) -> Option<Instruction> {
    let is_plain = |half: &Instruction| half.opcode == low.opcode && half.modifiers == Default::default();
    let opcode = match low.opcode {
        SMovB32 => SMovB64,
        VMovB32 => [VMovB64, VPkMovB32].into_iter().find(|&opcode| target.supports(opcode))?,
        _ => return None,
    };
    let both = |low: Operand, high: Operand| {
        let first =
            low.reg().filter(|first| first.0 % 2 == 0 && high.reg() == Some(first.plus(1)) && *first != Reg::M0)?;
        Some(Operand::Reg(first, 2))
    };
    let result = both(low.defs[0], high.defs[0]).filter(|_| is_plain(low) && is_plain(high))?;
    let mut modifiers = opcode.default_modifiers(target);
    let source = match [low, high].map(|half| half.uses[0].value(OperandType::I32, target)) {
        [Some(first), Some(second)] if opcode == VPkMovB32 => {
            Some(low.uses[0]).filter(|constant| first == second && !constant.is_literal())?
        }
        [Some(first), Some(second)] => Operand::constant(first | second << 32, OperandType::I64, target)?,
        _ => both(low.uses[0], high.uses[0]).inspect(|_| modifiers.op_sel = if opcode == VPkMovB32 { 2 } else { 0 })?,
    };
    let uses = [source; 2];
    Some(Instruction {
        modifiers,
        tag: low.tag,
        ..Instruction::new(opcode, &[result], &uses[..opcode.info().uses.len()])
    })
}
