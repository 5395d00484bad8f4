//! What is known about each operation, whichever family encodes it.

/// An operation. It is named after its gfx11 mnemonic, or after that of the newest family that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u16)]
pub enum Opcode {
    SNop,
}

/// The instruction format that an operation is native to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Sop1,
    Sop2,
    Sopk,
    Sopc,
    Sopp,
    Smem,
    Vop1,
    Vop2,
    Vopc,
    Vop3,
    Vop3p,
    Ds,
    Flat,
    Global,
    Scratch,
    Mubuf,
    Mtbuf,
    Mimg,
}

/// How an operation reads or writes one operand. This decides its width, its inline constants and its modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OperandType {
    I16,
    I32,
    I64,
    F16,
    Bf16,
    F32,
    F64,
    PackedI16,
    PackedF16,
    PackedBf16,
    PackedF32,
    /// One bit per lane: one SGPR in wave32, two in wave64.
    Mask,
    /// This many consecutive registers.
    Dwords(u8),
    /// As many registers as the modifiers call for: image data and addresses, buffer and global addresses.
    Variable,
}

bitflags::bitflags! {
    /// What may stand in an operand, in the most permissive encoding of its operation.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Accepts: u8 {
        const SGPR = 1;
        const VGPR = 1 << 1;
        const AGPR = 1 << 2;
        const INLINE = 1 << 3;
        /// Where the family allows one in this encoding: gfx9 has no literal in VOP3.
        const LITERAL = 1 << 4;
        const OFF = 1 << 5;
    }
}

/// One operand position of an operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub ty: OperandType,
    pub accepts: Accepts,
}

bitflags::bitflags! {
    /// What an operation does beside reading and writing its listed operands.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Traits: u32 {
        const READS_SCC = 1;
        const WRITES_SCC = 1 << 1;
        /// SCC becomes whether the result is not zero.
        const SCC_IS_NONZERO = 1 << 2;
        /// Reads VCC with no operand for it: `v_div_fmas`, `s_cbranch_vccz`.
        const READS_VCC = 1 << 3;
        /// A scalar operation that reads EXEC with no operand for it. Vector operations do not carry this.
        const READS_EXEC = 1 << 4;
        const WRITES_EXEC = 1 << 5;
        const READS_M0 = 1 << 6;
        /// The last source is the destination's old value: `v_fmac`, `v_writelane`, `s_addk`, `s_cmov`, D16 loads.
        const TIED = 1 << 7;
        const LOADS = 1 << 8;
        const STORES = 1 << 9;
        /// Also has `LOADS` and `STORES`.
        const ATOMIC = 1 << 10;
        /// Transfers control or ends the program.
        const BRANCH = 1 << 11;
        /// Matters beyond registers and memory: messages, barriers, modes, clocks, waits, cache control.
        const SIDE_EFFECT = 1 << 12;
        const TRANSCENDENTAL = 1 << 13;
        const DOT = 1 << 14;
        /// MFMA, SMFMAC or WMMA.
        const MATRIX = 1 << 15;
        /// Reads or writes a lane other than its own.
        const CROSS_LANE = 1 << 16;
    }
}

/// The row of an operation.
#[derive(Debug)]
pub struct OpcodeInfo {
    /// The mnemonic that the operation is named after.
    pub name: &'static str,
    pub format: Format,
    /// In the order of [`Instruction::defs`](crate::Instruction::defs).
    pub defs: &'static [Slot],
    /// In the order of [`Instruction::uses`](crate::Instruction::uses).
    pub uses: &'static [Slot],
    pub traits: Traits,
    /// The operation that gives the same result with its first two sources exchanged: itself if it commutes,
    /// `v_subrev` for `v_sub`, `v_cmp_gt` for `v_cmp_lt`.
    pub swapped: Option<Opcode>,
}
