//! With XNACK, a run of memory instructions is replayed from its start after a page fault. So no instruction of a run
//! may overwrite a source of any, and no store may join loads. An `s_nop` ends a run.

use wavelc_targets::{Format, Generation, Instruction, Opcode, Target, Traits};

use crate::machine::code::Code;
use crate::machine::flow::Edits;

pub fn break_clauses(code: &mut Code, target: &Target) {
    let mut edits = Edits::new(code);
    // A taken branch ends a run, so runs follow the layout.
    let mut run = Run::default();
    for (index, block) in code.bodies().enumerate() {
        edits.start_block(index);
        for (position, instruction) in block.iter().enumerate() {
            let format = instruction.opcode.format();
            let is_scalar = format == Format::Smem;
            if !(is_scalar || format.is_vector_memory() && target.generation() == Generation::Gfx9) {
                run.length = 0;
                continue;
            }
            if run.length == 0 || run.is_scalar != is_scalar {
                run = Run { is_scalar, ..Run::default() };
            }
            if !run.add(instruction) {
                edits.insert(position, Instruction::immediate(Opcode::SNop, 0));
                run = Run { is_scalar, ..Run::default() };
                run.add(instruction);
            }
        }
    }
    edits.apply(code, target);
}

const WORDS: usize = wavelc_targets::Reg::COUNT / 64;

#[derive(Default)]
struct Run {
    is_scalar: bool,
    length: usize,
    has_result: bool,
    read: [u64; WORDS],
    written: [u64; WORDS],
}

impl Run {
    /// Returns whether the run can still be replayed.
    fn add(&mut self, instruction: &Instruction) -> bool {
        let had_result = self.has_result;
        for (set, operands) in [(&mut self.read, instruction.sources()), (&mut self.written, &instruction.defs[..])] {
            operands.iter().flat_map(|operand| operand.registers()).for_each(|reg| set[reg / 64] |= 1 << (reg % 64));
        }
        self.length += 1;
        self.has_result |= instruction.defs[0].reg().is_some();
        let overlaps = || self.read.iter().zip(self.written).any(|(read, written)| read & written != 0);
        !had_result || !instruction.opcode.is(Traits::STORES) && !overlaps()
    }
}

#[cfg(test)]
mod tests {
    use crate::machine::hazards::insert;
    use crate::machine::listing::check;

    #[test]
    fn runs_that_cannot_be_replayed_are_broken() {
        check(
            insert,
            "gfx900",
            "
              s_load_dword s0, s[4:5], 0x0
            + s_nop 0
              s_load_dwordx2 s[4:5], s[4:5], 0x8
              global_load_dword v0, v[2:3], off
              global_load_dword v1, v[2:3], off
            + s_nop 0
              global_store_dword v[2:3], v4, off
              global_load_dword v2, v[2:3], off
              s_endpgm",
        );
    }

    #[test]
    fn nothing_is_replayed_without_xnack() {
        check(
            insert,
            "gfx1030",
            "
              s_load_dword s0, s[4:5], 0x0
              s_load_dwordx2 s[4:5], s[4:5], 0x8
              s_endpgm",
        );
    }
}
