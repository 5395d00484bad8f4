//! Pairs independent VALU instructions for gfx11's dual issue, by moving the later one up beside the earlier.

use wavelc_targets::{
    Control, Encoding, Feature, Format, Instruction, Operand, Reg, Target, Traits, WaveSize, validate_pair,
};

use super::code::Code;

/// How many of the instructions that still lack a partner are tried for each.
const CANDIDATES: usize = 6;
/// How many instructions one may move up. Further would undo the scheduler's work.
const WINDOW: u32 = 16;

/// Runs after the instructions have been shortened, and before the waits are inserted.
pub fn pair(code: &mut Code, target: &Target) {
    if !target.has(Feature::DualIssue) || target.wave != WaveSize::Wave32 {
        return;
    }
    let mut pass = Pass { target, last: [Access::default(); Reg::COUNT], now: 0, single: Vec::new() };
    code.blocks.iter().for_each(|block| pass.pair_block(&mut code.instructions[block.instructions.clone()]));
}

/// When a register was last read and written.
#[derive(Clone, Copy, Default)]
struct Access {
    read: u32,
    written: u32,
}

struct Pass<'a> {
    target: &'a Target,
    last: [Access; Reg::COUNT],
    /// Counts the instructions of the whole function, so that `last` never has to be cleared.
    now: u32,
    /// The position and time of each instruction that could be in a pair and is not.
    single: Vec<(usize, u32)>,
}

impl Pass<'_> {
    fn pair_block(&mut self, instructions: &mut [Instruction]) {
        self.single.clear();
        for mut position in 0..instructions.len() {
            self.now += 1;
            let instruction = &instructions[position];
            let mut time = self.now;
            if is_barrier(instruction) {
                self.single.clear();
            } else if can_pair(instruction) {
                match self.join_partner(instructions, position) {
                    Some(moved) => (position, time) = moved,
                    None => self.single.push((position, time)),
                }
            }
            if !self.single.is_empty() {
                self.note_accesses(&instructions[position], time);
            }
        }
    }

    fn note_accesses(&mut self, instruction: &Instruction, time: u32) {
        for source in instruction.sources() {
            self.last[source.registers()].iter_mut().for_each(|last| last.read = time.max(last.read));
        }
        for result in &instruction.defs {
            self.last[result.registers()].iter_mut().for_each(|last| last.written = time);
        }
    }

    /// Returns the position and the time that the instruction moves to.
    fn join_partner(&mut self, instructions: &mut [Instruction], position: usize) -> Option<(usize, u32)> {
        let instruction = &instructions[position];
        let last = |operand: &Operand| operand.reg().map_or(Access::default(), |reg| self.last[usize::from(reg.0)]);
        let result = last(&instruction.defs[0]);
        let written = instruction.uses[..3].iter().map(|source| last(source).written).fold(result.written, u32::max);
        // Both halves read before either writes, so the partner itself may read the result.
        let earliest = (written + 1).max(result.read).max(self.now.saturating_sub(WINDOW));
        for index in self.single.len().saturating_sub(CANDIDATES)..self.single.len() {
            let (earlier, time) = self.single[index];
            if time >= earliest
                && parity(&instructions[earlier]) != parity(instruction)
                && let Some([first, second]) = paired(instructions[earlier], *instruction, self.target)
            {
                instructions.copy_within(earlier + 1..position, earlier + 2);
                let leads = usize::from(second.encoding == Encoding::DualX);
                (instructions[earlier + leads], instructions[earlier + 1 - leads]) = (first, second);
                self.single.remove(index);
                self.single[index..].iter_mut().for_each(|passed| passed.0 += 1);
                return Some((earlier + 1 - leads, time));
            }
        }
        None
    }
}

/// Whether no VALU may move across it: it changes the lanes or the modes, or touches registers that it does not name.
fn is_barrier(instruction: &Instruction) -> bool {
    instruction.opcode.is(Traits::BRANCH | Traits::SIDE_EFFECT | Traits::READS_M0)
        || instruction.writes(Operand::Reg(Reg::EXEC, 2))
}

fn can_pair(instruction: &Instruction) -> bool {
    matches!(instruction.opcode.format(), Format::Vop1 | Format::Vop2)
        && instruction.opcode.is_dual_y()
        && instruction.encoding == Encoding::Native
        && instruction.modifiers.control == Control::None
        && !matches!(instruction.literal(), Some(Operand::Symbol(_)))
        && instruction.uses[3] == Operand::Off
}

fn parity(instruction: &Instruction) -> usize {
    instruction.defs[0].registers().start % 2
}

/// The two as a pair, if they are, or exchanging the sources of one puts them in different banks.
fn paired(mut first: Instruction, mut second: Instruction, target: &Target) -> Option<[Instruction; 2]> {
    (first.encoding, second.encoding) = match (first.opcode.is_dual_x(), second.opcode.is_dual_x()) {
        (true, _) => (Encoding::DualX, Encoding::DualY),
        (false, true) => (Encoding::DualY, Encoding::DualX),
        (false, false) => return None,
    };
    let swap = |half: &mut Instruction| half.uses[0].is_vgpr() && half.swap_sources(target);
    // Exchanging both would bring back the conflict of exchanging neither.
    if validate_pair(&first, &second).is_ok() {
        return Some([first, second]);
    }
    [0, 1].into_iter().find_map(|half| {
        let mut pair = [first, second];
        (swap(&mut pair[half]) && validate_pair(&pair[0], &pair[1]).is_ok()).then_some(pair)
    })
}

#[cfg(test)]
mod tests {
    use super::super::listing::check;
    use super::pair;

    #[test]
    fn pairs_across_other_instructions() {
        check(
            pair,
            "gfx1100",
            "
            - v_and_b32_e32 v0, 15, v4
            + v_dual_mul_f32 v1, v5, v7 :: v_dual_and_b32 v0, 15, v4
              s_mov_b32 s0, 0
              v_rcp_f32_e32 v2, v0
            - v_mul_f32_e32 v1, v5, v7",
        );
    }

    #[test]
    fn sources_are_exchanged_to_part_banks() {
        check(
            pair,
            "gfx1100",
            "
            - v_sub_f32_e32 v0, v4, v5
            - v_add_f32_e32 v1, v8, v9
            + v_dual_subrev_f32 v0, v5, v4 :: v_dual_add_f32 v1, v8, v9",
        );
    }

    #[test]
    fn dependences_and_limits_keep_instructions_apart() {
        for later in [
            "v_mov_b32_e32 v1, v0",
            "v_mov_b32_e32 v2, 0",
            "v_add_f32_e32 v1, 0x1235, v7",
            "v_add_f32_e64 v1, -v6, v7",
            "s_mov_b32 s1, 0 \n v_mov_b32_e32 v1, s1",
            "ds_store_b32 v8, v1 \n v_mov_b32_e32 v1, 0",
            "ds_load_b64 v[1:2], v8 \n v_mov_b32_e32 v1, 0",
            "s_mov_b32 exec_lo, s0 \n v_mov_b32_e32 v1, 0",
            "v_cmp_eq_u32_e32 vcc_lo, 0, v8 \n v_cndmask_b32_e32 v1, v6, v7, vcc_lo",
        ] {
            check(pair, "gfx1100", &format!("\n v_add_f32_e32 v0, 0x1234, v4 \n {later}"));
        }
        check(pair, "gfx1100 wave64", "\n v_mov_b32_e32 v0, 0 \n v_mov_b32_e32 v1, 0");
    }
}
