//! A function after allocation: blocks of physical instructions, and what emission must know about them.

use smallvec::SmallVec;
use std::ops::Range;
use wavelc_isel::ir::Symbol;
use wavelc_isel::mir::{Inputs, Reference};
use wavelc_targets::Instruction;

/// The tag of a wait that a fence asked for. It may be weakened where the counters are known to satisfy it.
/// Every other tag is the [`Origin`](wavelc_isel::ir::Origin) of the instruction, or 0.
pub const RELAXABLE: u32 = u32::MAX;

#[derive(Default)]
pub struct CodeBlock {
    /// In [`Code::instructions`]. Branches come last: at most a conditional one and then `s_branch`. A branch's `uses[0]` is an
    /// `Operand::Symbol` that holds the index of its target block. In any other instruction such an operand is an index
    /// into [`Code::references`].
    pub instructions: Range<usize>,
    /// The blocks that the wave may run next, the one it falls into included.
    pub successors: SmallVec<[u32; 2]>,
}

pub struct Code {
    pub symbol: Symbol,
    /// Whether a launch starts here, as opposed to a call.
    pub is_entry: bool,
    /// Those of all blocks, in order.
    pub instructions: Vec<Instruction>,
    /// In layout order. An edge to the same or an earlier block closes a loop. Control may leave the last block by
    /// falling off its end: that is how a shader returns values.
    pub blocks: Vec<CodeBlock>,
    pub references: Vec<Reference>,
    pub inputs: Inputs,
    pub usage: Usage,
}

impl Code {
    #[inline]
    pub fn block(&self, block: usize) -> &[Instruction] {
        &self.instructions[self.blocks[block].instructions.clone()]
    }

    /// The instructions of each block.
    pub fn bodies(&self) -> impl Iterator<Item = &[Instruction]> {
        self.blocks.iter().map(|block| &self.instructions[block.instructions.clone()])
    }
}

/// What one function uses, not counting its callees.
#[derive(Clone, Debug, Default)]
pub struct Usage {
    /// One more than the highest numbered register of each file. VCC and its kin are not counted.
    pub sgprs: u32,
    pub vgprs: u32,
    pub agprs: u32,
    pub vcc: bool,
    pub flat_scratch: bool,
    /// Whether a scalar load reads memory that may be written later.
    pub scalar_loads_writable: bool,
    /// Bytes for each lane.
    pub scratch: u32,
    pub dynamic_stack: bool,
    /// Bytes for the workgroup, in a kernel; this does count its callees.
    pub lds: u32,
    pub dynamic_lds: bool,
    pub spilled_sgprs: u32,
    pub spilled_vgprs: u32,
    pub callees: Vec<Symbol>,
    pub calls_indirectly: bool,
}
