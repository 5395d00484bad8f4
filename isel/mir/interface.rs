//! How machine code meets the world outside it: the symbols that it names and the registers that it starts with.

use crate::ir::Symbol;

/// A 32-bit literal that the linker fills in. The addend goes into the relocation as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reference {
    pub symbol: Symbol,
    pub kind: ReferenceKind,
    pub addend: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReferenceKind {
    /// `@rel32@lo`
    RelativeLow,
    RelativeHigh,
    /// `@gotpcrel32@lo`
    GotLow,
    GotHigh,
    /// `@abs32@lo`
    AbsoluteLow,
    AbsoluteHigh,
}

bitflags::bitflags! {
    /// The SGPRs that a launch fills, in the order of their registers.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct InputSgprs: u16 {
        const SCRATCH_RESOURCE = 1;
        const DISPATCH_POINTER = 1 << 1;
        const QUEUE_POINTER = 1 << 2;
        const KERNARG_POINTER = 1 << 3;
        const DISPATCH_ID = 1 << 4;
        const FLAT_SCRATCH_INIT = 1 << 5;
        const WORKGROUP_X = 1 << 6;
        const WORKGROUP_Y = 1 << 7;
        const WORKGROUP_Z = 1 << 8;
        const SCRATCH_WAVE_OFFSET = 1 << 9;
    }
}

/// What a kernel's descriptor must ask the launch for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Inputs {
    pub sgprs: InputSgprs,
    /// With preloaded arguments and padding.
    pub user_sgpr_count: u8,
    pub preloaded_dwords: u8,
    /// The last dimension whose work-item id is read: 0, 1 or 2.
    pub last_work_item_id: u8,
    /// For a pixel shader, a bit for each of the 16 inputs that is given VGPRs.
    pub pixel_inputs: u16,
}
