//! A function as a selector leaves it: one block for each of the IR's, with no thought of EXEC yet.

use super::{Body, Inst, Part, VReg};
use crate::ir::{Origin, Symbol};
use crate::rules::{AssemblyCall, abi::Input};

/// The dwords of a lane mask. In wave32 the second is off.
pub type MaskParts = [Part; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mask {
    pub parts: MaskParts,
    /// Whether it is known to be zero in the lanes that are inactive where it is used.
    pub within_exec: bool,
}

/// One dword of a phi. Its operands are in [`Body::operands`], one for each predecessor.
#[derive(Clone, Copy, Debug)]
pub struct Phi {
    pub def: VReg,
    pub operands: u32,
}

/// A phi of lane masks at a block where lanes are parked. Each lane's bit must come from the edge that it took.
pub struct MaskPhi {
    pub def: VReg,
    pub operands: Vec<Mask>,
}

/// How a block chooses its successor. The first is taken if the condition holds, unless that is `negated`.
#[derive(Clone, Copy, Debug, Default)]
pub enum Exit {
    /// There is at most one successor.
    #[default]
    Jump,
    /// The block's last instruction sets SCC.
    Scalar { negated: bool },
    /// The whole wave goes one way, by whether any bit of the mask is set.
    Any { mask: MaskParts, negated: bool },
    /// Each lane goes its own way.
    Divergent { mask: Mask, negated: bool },
}

#[derive(Default)]
pub struct SelectedBlock {
    pub phis: Vec<Phi>,
    pub mask_phis: Vec<MaskPhi>,
    pub insts: Vec<Inst>,
    pub exit: Exit,
    /// That of the terminator.
    pub origin: Origin,
}

/// What selection learns about a function beyond its instructions.
#[derive(Default)]
pub struct Summary {
    /// What each result of the `Entry` instruction is.
    pub inputs: Vec<Input>,
    pub preloaded_dwords: u8,
    pub shader_sgprs: u16,
    pub pixel_inputs: u16,
    pub last_work_item_id: u8,
    pub assembly: Vec<AssemblyCall>,
    /// The bytes of scratch that each lane needs for its own arguments and variables.
    pub frame_size: u32,
    /// The bytes above its frame that it passes arguments in.
    pub outgoing_size: u32,
    pub dynamic_stack: bool,
    pub uses_flat: bool,
    /// SGPRs with a role of their own, which are not allocated.
    pub reserved: Vec<wavelc_targets::Reg>,
    pub callees: Vec<Symbol>,
    pub calls_indirectly: bool,
}

impl Summary {
    /// Whether one of its own flat accesses may land in its stack.
    pub fn may_reach_stack_by_flat(&self) -> bool {
        self.uses_flat && (self.frame_size > 0 || self.dynamic_stack)
    }

    pub fn has_calls(&self) -> bool {
        self.calls_indirectly || !self.callees.is_empty()
    }
}

pub struct Selected {
    pub body: Body,
    pub blocks: Vec<SelectedBlock>,
    pub summary: Summary,
}
