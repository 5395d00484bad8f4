//! The prologue of a kernel whose arguments are preloaded. Firmware that preloads starts the wave just past it. Older
//! firmware starts at its first byte, so it loads the same SGPRs itself.

use wavelc_isel::rules::abi::Launch;
use wavelc_targets::{Instruction, Opcode::*, Operand, Reg, Target, size};

use super::code::{Code, CodeBlock};
use super::flow::Edits;

pub const PROLOGUE_BYTES: usize = 256;

/// Makes the prologue the first block. It runs last, since nothing may change the prologue's size.
pub fn add_prologue(code: &mut Code, launch: &Launch, target: &Target) {
    let (Some(segment), dwords @ 1..) = (launch.kernarg_pointer, u16::from(code.inputs.preloaded_dwords)) else {
        return;
    };
    code.blocks.iter_mut().flat_map(|block| &mut block.successors).for_each(|successor| *successor += 1);
    for branch in code.instructions.iter_mut().filter(|instruction| instruction.opcode.is_relative_branch()) {
        if let Operand::Symbol(block) = &mut branch.uses[0] {
            *block += 1;
        }
    }

    let (first, mut loaded) = (u16::from(code.inputs.user_sgpr_count) - dwords, 0);
    let mut instructions = Vec::new();
    while loaded < dwords {
        // Pairs start at an even SGPR, and longer tuples at a multiple of four.
        let aligned = Some((first + loaded).trailing_zeros()).filter(|&bits| bits < 2).unwrap_or(u32::MAX);
        let width = (dwords - loaded).ilog2().min(aligned);
        let opcode = [SLoadB32, SLoadB64, SLoadB128, SLoadB256][width as usize];
        let result = Operand::Reg(Reg::sgpr(first + loaded), 1 << width);
        let load =
            instructions.push_mut(Instruction::new(opcode, &[result], &[Operand::Reg(segment, 2), Operand::Off]));
        load.modifiers.immediate = 4 * i32::from(loaded);
        loaded += 1 << width;
    }
    instructions.push(Instruction::immediate(SWaitcnt, 0));
    instructions.push(Instruction::new(SBranch, &[], &[Operand::Symbol(1)]));
    let bytes: usize = instructions.chunks(1).map(|instruction| size(instruction, target)).sum();
    instructions.extend(std::iter::repeat_n(Instruction::immediate(SNop, 0), (PROLOGUE_BYTES - bytes) / 4));
    code.blocks.insert(0, CodeBlock { instructions: 0..0, successors: [1][..].into() });
    let mut edits = Edits::new(code);
    instructions.into_iter().for_each(|instruction| edits.insert(0, instruction));
    edits.apply(code, target);
}
