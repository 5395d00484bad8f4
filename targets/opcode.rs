//! What is known about each operation, whichever family encodes it.

use crate::generated::{NAMES, ROWS, SLOTS};
use crate::{Family, Feature, Generation, Opcode, Target, WaveSize};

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
    /// The result and addend of WMMA: eight VGPRs in wave32, four in wave64.
    Accumulator,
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
        const WRITES_M0 = 1 << 17;
        /// An MFMA with two more sources, its scales. They are encoded in a prefix of eight bytes.
        const SCALED = 1 << 18;
        /// A DS operation with two 8-bit offsets.
        const TWO_OFFSETS = 1 << 19;
        /// A DS operation that must have `gds`.
        const ONLY_GDS = 1 << 20;
        /// A conversion with two sources whose `op_sel` picks a byte of the result with bits 2 and 3.
        const SELECTS_BYTE = 1 << 21;
        /// A DS operation that cannot have `gds`.
        const NO_GDS = 1 << 22;
        /// An image operation that converts no texels, so that `d16` has no meaning.
        const NO_D16 = 1 << 23;
        /// An atomic on floats in vector memory.
        const FLOAT_ATOMIC = 1 << 24;
    }
}

/// The row of an operation.
#[derive(Clone, Copy, Debug)]
pub struct OpcodeInfo {
    /// The mnemonic that the operation is named after.
    pub name: &'static str,
    /// In the newest family that has it. A few vector operations differ in others: see [`Opcode::format_on`].
    pub format: Format,
    /// In the order of [`Instruction::defs`](crate::Instruction::defs).
    pub defs: &'static [Slot],
    /// In the order of [`Instruction::uses`](crate::Instruction::uses).
    pub uses: &'static [Slot],
    pub traits: Traits,
    /// The operation that gives the same result with its first two sources exchanged: itself if it commutes,
    /// `v_subrev` for `v_sub`, `v_cmp_gt` for `v_cmp_lt`. A target may lack it.
    pub swapped: Option<Opcode>,
}

bitflags::bitflags! {
    /// The encodings and modifiers that one family offers for a vector operation.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Forms: u16 {
        /// Source 0 takes `neg` and `abs`. The next two bits are for the next two sources.
        const SIGNS0 = 1;
        const SIGNS1 = 1 << 1;
        const SIGNS2 = 1 << 2;
        /// A VOP1, VOP2 or VOPC operation also has `_e64`.
        const LONG = 1 << 3;
        const SDWA = 1 << 4;
        /// DPP on VOP1, VOP2 or VOPC.
        const DPP = 1 << 5;
        /// DPP on VOP3 or VOP3P.
        const LONG_DPP = 1 << 6;
        const CLAMP = 1 << 7;
        const OMOD = 1 << 8;
        const OP_SEL = 1 << 9;
        /// It has 16-bit operands that name a half of a register, which `op_sel` picks.
        const HALVES = 1 << 10;
    }
}

impl Forms {
    /// The sources that take `neg` and `abs`, a bit for each.
    pub const fn signs(self) -> u8 {
        self.bits() as u8 & 7
    }
}

bitflags::bitflags! {
    /// What an image operation's address holds, in this order.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct ImageParts: u8 {
        const OFFSET = 1;
        const BIAS = 1 << 1;
        const COMPARE = 1 << 2;
        const GRADIENTS = 1 << 3;
        /// The gradients have 16 bits.
        const G16 = 1 << 4;
        const COORDINATES = 1 << 5;
        /// A level of detail, a clamp on it, or a mip level.
        const LEVEL = 1 << 6;
        /// Not a part of the address: the result has four components whatever `dmask` says.
        const GATHER = 1 << 7;
    }
}

impl Format {
    /// SOP1, SOP2, SOPK, SOPC or SOPP.
    #[inline]
    pub const fn is_scalar_alu(self) -> bool {
        self as u8 <= Format::Sopp as u8
    }

    #[inline]
    pub const fn is_vector_alu(self) -> bool {
        matches!(self, Format::Vop1 | Format::Vop2 | Format::Vopc | Format::Vop3 | Format::Vop3p)
    }

    /// VOP1, VOP2 or VOPC.
    #[inline]
    pub const fn is_short_vector(self) -> bool {
        matches!(self, Format::Vop1 | Format::Vop2 | Format::Vopc)
    }

    /// FLAT, GLOBAL or SCRATCH.
    #[inline]
    pub const fn is_flat_like(self) -> bool {
        matches!(self, Format::Flat | Format::Global | Format::Scratch)
    }

    /// Flat, global, scratch, buffer and image operations; not DS.
    #[inline]
    pub const fn is_vector_memory(self) -> bool {
        self as u8 >= Format::Flat as u8
    }
}

impl OperandType {
    /// The registers that it takes, or 0 for [`OperandType::Variable`].
    #[inline]
    pub const fn dwords(self, wave: WaveSize) -> u8 {
        match self {
            OperandType::I64 | OperandType::F64 | OperandType::PackedF32 => 2,
            OperandType::Mask => wave.dwords(),
            OperandType::Accumulator => 8 / wave.dwords(),
            OperandType::Dwords(count) => count,
            OperandType::Variable => 0,
            _ => 1,
        }
    }

    #[inline]
    pub const fn is_16_bit(self) -> bool {
        matches!(self, OperandType::I16 | OperandType::F16 | OperandType::Bf16)
    }

    #[inline]
    pub const fn is_float(self) -> bool {
        use OperandType::*;
        matches!(self, F16 | Bf16 | F32 | F64 | PackedF16 | PackedBf16 | PackedF32)
    }
}

/// A mnemonic, as its start and length in [`NAMES`]. A `&str` would cost a relocation at start-up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Name(pub u16, pub u8);

impl Name {
    #[inline]
    pub fn text(self) -> &'static str {
        NAMES.get(self.0.into()..usize::from(self.0) + usize::from(self.1)).unwrap_or_default()
    }
}

/// An operation in one family.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    pub format: Format,
    pub code: u16,
    pub name: Name,
    pub forms: Forms,
    pub needs: Option<Feature>,
}

/// What the tables say about an operation.
pub(crate) struct Row {
    pub name: Name,
    pub format: Format,
    /// Where its operands start in [`SLOTS`], and how many results and sources there are.
    pub slots: (u16, u8, u8),
    pub traits: Traits,
    pub swapped: Option<Opcode>,
    pub passes: [u8; 4],
    pub image: ImageParts,
    pub cells: [Option<Cell>; Family::ALL.len()],
}

/// The unit that an MFMA runs on, which decides its hazards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatrixUnit {
    /// On gfx942 and later, `f32` inputs go through the ordinary vector pipeline.
    Vector,
    Xdl,
    /// `f64`.
    Dgemm,
}

impl Opcode {
    pub fn from_index(index: u16) -> Option<Opcode> {
        Opcode::ALL.get(usize::from(index)).copied()
    }

    #[inline]
    pub(crate) const fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    #[inline]
    pub(crate) const fn cell(self, family: Family) -> Option<&'static Cell> {
        self.row().cells[family as usize].as_ref()
    }

    /// The fields that the caller does not read cost nothing.
    #[inline(always)]
    pub fn info(self) -> OpcodeInfo {
        let row = self.row();
        let (start, defs, uses) = (usize::from(row.slots.0), usize::from(row.slots.1), usize::from(row.slots.2));
        OpcodeInfo {
            name: row.name.text(),
            format: row.format,
            defs: SLOTS.get(start..start + defs).unwrap_or_default(),
            uses: SLOTS.get(start + defs..start + defs + uses).unwrap_or_default(),
            traits: row.traits,
            swapped: row.swapped,
        }
    }

    /// As [`OpcodeInfo::format`].
    #[inline]
    pub const fn format(self) -> Format {
        self.row().format
    }

    /// `v_add_co_u32` is VOP2 on gfx9 and VOP3 later; `v_cvt_pk_rtz_f16_f32` is the other way round.
    #[inline]
    pub fn format_on(self, target: &Target) -> Format {
        self.cell(target.family).map_or(self.format(), |cell| cell.format)
    }

    #[inline]
    pub const fn traits(self) -> Traits {
        self.row().traits
    }

    /// Whether it has any of these traits.
    #[inline]
    pub const fn is(self, traits: Traits) -> bool {
        self.traits().intersects(traits)
    }

    #[inline]
    pub fn forms(self, target: &Target) -> Forms {
        self.cell(target.family).map_or(Forms::empty(), |cell| cell.forms)
    }

    /// The target's spelling, with no encoding suffix.
    #[inline]
    pub fn mnemonic(self, target: &Target) -> &'static str {
        self.cell(target.family).map_or(self.row().name, |cell| cell.name).text()
    }

    /// Its number within its format.
    pub fn code(self, target: &Target) -> Option<u16> {
        self.cell(target.family).map(|cell| cell.code)
    }

    /// The feature that it depends on within the target's family.
    pub fn needs(self, target: &Target) -> Option<Feature> {
        self.cell(target.family)?.needs
    }

    /// The `v_cmpx` of a `v_cmp`. The table lists both kinds in the same order.
    pub fn writing_exec(self) -> Option<Opcode> {
        let (first, end) = (Opcode::VCmpFF16 as u16, Opcode::VCmpxFF16 as u16);
        Opcode::from_index(Some(self as u16).filter(|index| (first..end).contains(index))? - first + end)
    }

    pub const fn image_parts(self) -> ImageParts {
        self.row().image
    }

    /// The passes of an MFMA or SMFMAC, else 0. The `f8f6f4` operations take twice as many when an input has 8 bits.
    #[inline]
    pub fn passes(self, target: &Target) -> u8 {
        let column = target.family as usize + usize::from(target.has(Feature::Gfx950Instructions));
        if target.generation() == Generation::Gfx9 { self.row().passes[column] } else { 0 }
    }

    /// The unit of an MFMA or SMFMAC.
    pub fn matrix_unit(self, target: &Target) -> Option<MatrixUnit> {
        use Opcode::*;
        Some(match self {
            _ if self.passes(target) == 0 => return None,
            VMfmaF6416x16x4F64 | VMfmaF644x4x44bF64 => MatrixUnit::Dgemm,
            VMfmaF3232x32x12bF32 | VMfmaF3216x16x14bF32 | VMfmaF324x4x116bF32 | VMfmaF3232x32x2F32
            | VMfmaF3216x16x4F32
                if target.family == Family::Gfx942 =>
            {
                MatrixUnit::Vector
            }
            _ => MatrixUnit::Xdl,
        })
    }
}

impl Target {
    #[inline]
    pub fn supports(&self, opcode: Opcode) -> bool {
        opcode.cell(self.family).is_some_and(|cell| cell.needs.is_none_or(|feature| self.has(feature)))
    }

    /// How many different SGPRs and literals one vector operation may read. A lane mask counts, and so does the VCC
    /// that `v_div_fmas` reads.
    #[inline]
    pub fn constant_bus_limit(&self, opcode: Opcode) -> u8 {
        let is_long_shift = matches!(opcode, Opcode::VLshlrevB64 | Opcode::VLshrrevB64 | Opcode::VAshrrevI64);
        if self.generation() == Generation::Gfx9 || is_long_shift { 1 } else { 2 }
    }
}

#[cfg(test)]
mod tests {
    use super::Opcode;

    #[test]
    fn every_compare_has_its_twin() {
        for opcode in (0..).map_while(Opcode::from_index) {
            let twin = opcode.info().name.strip_prefix("v_cmp_").map(|rest| format!("v_cmpx_{rest}"));
            assert_eq!(opcode.writing_exec().map(|found| found.info().name), twin.as_deref());
        }
    }
}
