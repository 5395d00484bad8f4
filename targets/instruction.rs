//! One machine instruction with physical operands: what is encoded, decoded, printed and parsed.

use crate::Opcode;

/// One 32-bit register. SGPRs and special registers have their gfx10 operand codes, VGPRs start at 256 and AGPRs at
/// 512, so one array of [`Reg::COUNT`] entries covers them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Reg(pub u16);

impl Reg {
    pub const COUNT: usize = 768;
    pub const VCC: Reg = Reg(106);
    pub const VCC_HI: Reg = Reg(107);
    /// The first of the trap handler's 16 registers.
    pub const TTMP: Reg = Reg(108);
    pub const M0: Reg = Reg(124);
    pub const NULL: Reg = Reg(125);
    pub const EXEC: Reg = Reg(126);
    pub const EXEC_HI: Reg = Reg(127);
    /// gfx9 only, where they follow the last of 102 SGPRs. They have codes of their own here to stay apart from s102.
    pub const FLAT_SCRATCH: Reg = Reg(128);
    pub const XNACK_MASK: Reg = Reg(130);
    pub const SHARED_BASE: Reg = Reg(235);
    pub const PRIVATE_BASE: Reg = Reg(237);
    pub const VCCZ: Reg = Reg(251);
    pub const EXECZ: Reg = Reg(252);
    pub const SCC: Reg = Reg(253);

    pub const fn sgpr(number: u16) -> Reg {
        Reg(number)
    }

    pub const fn vgpr(number: u16) -> Reg {
        Reg(256 + number)
    }

    pub const fn agpr(number: u16) -> Reg {
        Reg(512 + number)
    }

    /// An SGPR or a special register.
    pub const fn is_scalar(self) -> bool {
        self.0 < 256
    }

    pub const fn is_vgpr(self) -> bool {
        self.0 >> 8 == 1
    }

    pub const fn is_agpr(self) -> bool {
        self.0 >> 8 == 2
    }

    /// The number within its own file.
    pub const fn number(self) -> u16 {
        self.0 & 255
    }

    pub const fn plus(self, dwords: u16) -> Reg {
        Reg(self.0 + dwords)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Operand {
    /// An operand left out: `off`, or the result of an atomic that returns nothing.
    #[default]
    Off,
    /// The first register and how many there are.
    Reg(Reg, u8),
    /// An inline constant, by its operand code.
    Inline(u8),
    Literal(u32),
    /// A literal or branch target that the caller resolves; the number is the caller's own.
    Symbol(u32),
}

/// Which encoding a vector ALU operation takes. Every other operation is `Native`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Encoding {
    /// The operation's own format: `_e32` for VOP1, VOP2 and VOPC.
    #[default]
    Native,
    /// A VOP1, VOP2 or VOPC operation in VOP3: `_e64`.
    Long,
    /// The first half of a dual-issue pair. The next instruction is its `DualY`.
    DualX,
    DualY,
}

/// The part of a dword that SDWA reads or writes, in encoding order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Select {
    Byte0,
    Byte1,
    Byte2,
    Byte3,
    Word0,
    Word1,
    #[default]
    Dword,
}

/// What SDWA does with the destination bits that it does not select, in encoding order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Unused {
    #[default]
    Pad,
    SignExtend,
    Preserve,
}

/// The fields that only one kind of instruction has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Control {
    #[default]
    None,
    Dpp {
        control: u16,
        row_mask: u8,
        bank_mask: u8,
        bound_control: bool,
        fetch_inactive: bool,
    },
    /// Eight 3-bit lane numbers, little-endian.
    Dpp8 {
        lanes: [u8; 3],
        fetch_inactive: bool,
    },
    Sdwa {
        sources: [Select; 2],
        sign_extend: [bool; 2],
        destination: Select,
        unused: Unused,
    },
    /// `dim` is the gfx10 field; gfx9 has only [`Bits::ARRAY`].
    Image {
        dmask: u8,
        dim: u8,
    },
    /// The format field of MTBUF, as the family encodes it.
    Typed {
        format: u8,
    },
    Matrix {
        cbsz: u8,
        abid: u8,
        blgp: u8,
    },
}

bitflags::bitflags! {
    /// The one-bit modifiers.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Bits: u16 {
        const CLAMP = 1;
        /// `sc0` on gfx942.
        const GLC = 1 << 1;
        /// `nt` on gfx942.
        const SLC = 1 << 2;
        const DLC = 1 << 3;
        /// `scc` on gfx90a.
        const SC1 = 1 << 4;
        const OFFEN = 1 << 5;
        const IDXEN = 1 << 6;
        const LDS = 1 << 7;
        const GDS = 1 << 8;
        const TFE = 1 << 9;
        const LWE = 1 << 10;
        const UNORM = 1 << 11;
        const A16 = 1 << 12;
        const D16 = 1 << 13;
        /// `da` on gfx9.
        const ARRAY = 1 << 14;
        const R128 = 1 << 15;
    }
}

/// Everything about an instruction but its operation and operands. In the masks, bit `n` is for source `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Modifiers {
    /// The byte offset of a memory access (two-address DS: `offset0 | offset1 << 8`), the immediate of SOPP and SOPK,
    /// or a resolved branch's distance in dwords.
    pub immediate: i32,
    pub bits: Bits,
    /// `neg_lo` in VOP3P.
    pub neg: u8,
    /// `neg_hi` in VOP3P, which the mixed-precision operations read as `abs`.
    pub abs: u8,
    /// Bit 3 is for the destination. On gfx11 this picks the `.h` half of a 16-bit operand, in every encoding.
    pub op_sel: u8,
    /// As encoded, so a plain packed operation has a bit set for each source.
    pub op_sel_hi: u8,
    /// The output multiplier, as encoded.
    pub omod: u8,
    pub control: Control,
}

/// One instruction. Its operands are the same in every encoding: the VCC of an `_e32` form and the accumulator of
/// `v_fmac` are listed like any other. ALU operands are in assembly order, and memory operands in this one:
///
/// | Format | `uses` |
/// |---|---|
/// | SMEM | base, offset register, data |
/// | DS | address, data, second data |
/// | FLAT, GLOBAL, SCRATCH | vector address, scalar address, data |
/// | MUBUF, MTBUF | resource, vector address, scalar offset, data |
/// | MIMG | resource, sampler, data, then one address tuple or up to five separate addresses |
///
/// A position that is not used holds [`Operand::Off`]. A load's or atomic's result is `defs[0]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction {
    pub opcode: Opcode,
    pub encoding: Encoding,
    pub defs: [Operand; 2],
    pub uses: [Operand; 8],
    pub modifiers: Modifiers,
    /// The caller's own note of where the instruction came from. Nothing in this crate reads it.
    pub tag: u32,
}

impl Instruction {
    pub fn new(opcode: Opcode, defs: &[Operand], uses: &[Operand]) -> Instruction {
        let mut instruction = Instruction {
            opcode,
            encoding: Encoding::Native,
            defs: Default::default(),
            uses: Default::default(),
            modifiers: Modifiers::default(),
            tag: 0,
        };
        instruction.defs[..defs.len()].copy_from_slice(defs);
        instruction.uses[..uses.len()].copy_from_slice(uses);
        instruction
    }

    /// An instruction with an immediate and no operands, such as `s_nop`.
    pub fn immediate(opcode: Opcode, immediate: i32) -> Instruction {
        let mut instruction = Instruction::new(opcode, &[], &[]);
        instruction.modifiers.immediate = immediate;
        instruction
    }
}
