//! Where each field of each format lies in the first 64 bits of an instruction. The encoder and decoder both read this.

use crate::{Bits, Family, Format, Generation, Reg};

/// Some bits of an instruction. One of width 0 is absent: it stores nothing and reads as 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    at: u8,
    pub width: u8,
    /// The low bits of the value that are not stored, as for an aligned SGPR tuple.
    dropped: u8,
}

pub(crate) const fn field(at: u8, width: u8) -> Field {
    Field { at, width, dropped: 0 }
}

const fn aligned(at: u8, width: u8, dropped: u8) -> Field {
    Field { at, width, dropped }
}

const ABSENT: Field = field(0, 0);

impl Field {
    #[inline]
    pub fn put(self, value: impl Into<u64>) -> u64 {
        (value.into() >> self.dropped & ((1 << self.width) - 1)) << self.at
    }

    #[inline]
    pub fn get(self, word: u64) -> u32 {
        ((word >> self.at & ((1 << self.width) - 1)) << self.dropped) as u32
    }

    #[inline]
    pub fn byte(self, word: u64) -> u8 {
        self.get(word) as u8
    }

    #[inline]
    pub fn is_set(self, word: u64) -> bool {
        self.get(word) != 0
    }

    pub fn get_signed(self, word: u64) -> i32 {
        (self.get(word) as i32) << (32 - self.width) >> (32 - self.width)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    /// The bits under `mask` that tell the format.
    pub prefix: u32,
    pub mask: u32,
    pub dwords: u8,
    /// The opcode, and its top bit where that lies elsewhere.
    pub opcode: [Field; 2],
    pub defs: [Field; 2],
    pub uses: [Field; 4],
    pub immediate: Field,
    /// Says that the data of a memory operation is in AGPRs.
    pub accumulator: Field,
    /// The position of each of [`Bits`], or 0 if the format lacks it.
    pub bits: [u8; 16],
}

impl Layout {
    #[inline]
    pub fn of(format: Format, family: Family) -> &'static Layout {
        &LAYOUTS[family as usize][format as usize]
    }

    /// The prefix, and the fields that every format may have.
    #[inline(always)]
    pub fn place(&self, code: u16, immediate: u32, defs: [u32; 2], uses: [u32; 4]) -> u64 {
        let operands = self.defs.iter().zip(defs).chain(self.uses.iter().zip(uses));
        operands.fold(self.prefix.into(), |word: u64, (field, code)| word | field.put(code))
            | self.opcode[0].put(code)
            | self.opcode[1].put(code >> self.opcode[0].width)
            | self.immediate.put(immediate)
    }

    const fn new(prefix: u32, prefix_width: u32, dwords: u8, opcode: Field) -> Layout {
        Layout {
            prefix,
            mask: !0 << (32 - prefix_width),
            dwords,
            opcode: [opcode, ABSENT],
            defs: [ABSENT; 2],
            uses: [ABSENT; 4],
            immediate: ABSENT,
            accumulator: ABSENT,
            bits: [0; 16],
        }
    }

    const fn operands(mut self, def: Field, uses: &[Field]) -> Layout {
        self.defs[0] = def;
        self.uses.split_at_mut(uses.len()).0.copy_from_slice(uses);
        self
    }

    const fn immediate(self, immediate: Field) -> Layout {
        Layout { immediate, ..self }
    }

    const fn bits(mut self, bits: &[(Bits, u8)]) -> Layout {
        let [(bit, at), rest @ ..] = bits else { return self };
        self.bits[bit.bits().trailing_zeros() as usize] = *at;
        self.bits(rest)
    }

    /// From gfx90a on, the bit that was TFE, or nothing, selects AGPRs.
    const fn unified(mut self, family: Family, accumulator: u8, sc1: u8) -> Layout {
        if matches!(family, Family::Gfx90a | Family::Gfx942) {
            self.accumulator = field(accumulator, 1);
            self = self.bits(&[(Bits::TFE, 0), (Bits::SC1, sc1)]);
        }
        self
    }

    /// The one-bit modifiers that the format has.
    pub fn offered(&self) -> Bits {
        Bits::from_bits_retain((0..16).filter(|&bit| self.bits[bit] != 0).map(|bit| 1 << bit).sum())
    }
}

/// In the order in which to try their prefixes.
pub(crate) const FORMATS: [Format; 18] = {
    use Format::*;
    [Sop1, Sopc, Sopp, Sopk, Sop2, Smem, Vop1, Vopc, Vop2, Vop3p, Vop3, Ds, Flat, Global, Scratch, Mubuf, Mtbuf, Mimg]
};

static LAYOUTS: [[Layout; FORMATS.len()]; Family::ALL.len()] = {
    let mut layouts = [[Layout::new(0, 1, 0, ABSENT); FORMATS.len()]; Family::ALL.len()];
    let mut index = 0;
    while index < FORMATS.len() * Family::ALL.len() {
        let (format, family) = (FORMATS[index % FORMATS.len()], Family::ALL[index / FORMATS.len()]);
        layouts[family as usize][format as usize] = layout(format, family);
        index += 1;
    }
    layouts
};

/// It is the same in every family.
pub(crate) const VOP2: Layout = layout(Format::Vop2, Family::Gfx9);

const fn layout(format: Format, family: Family) -> Layout {
    let is_gfx9 = matches!(family.generation(), Generation::Gfx9);
    let (sdst, ssrc, simm) = (field(16, 7), [field(0, 8), field(8, 8)], field(0, 16));
    let (vdst, vsrc) = (field(17, 8), [field(0, 9), field(9, 8)]);
    let long_sources = [field(32, 9), field(41, 9), field(50, 9)];
    match format {
        Format::Sop1 => Layout::new(0xbe80_0000, 9, 1, field(8, 8)).operands(sdst, &[ssrc[0]]),
        Format::Sop2 => Layout::new(0x8000_0000, 2, 1, field(23, 7)).operands(sdst, &ssrc),
        Format::Sopk => Layout::new(0xb000_0000, 4, 1, field(23, 5)).operands(sdst, &[sdst]).immediate(simm),
        Format::Sopc => Layout::new(0xbf00_0000, 9, 1, field(16, 7)).operands(ABSENT, &ssrc),
        Format::Sopp => Layout::new(0xbf80_0000, 9, 1, field(16, 7)).immediate(simm),
        Format::Vop1 => Layout::new(0x7e00_0000, 7, 1, field(9, 8)).operands(vdst, &[vsrc[0]]),
        Format::Vop2 => Layout::new(0, 1, 1, field(25, 6)).operands(vdst, &vsrc),
        Format::Vopc => Layout::new(0x7c00_0000, 7, 1, field(17, 8)).operands(ABSENT, &vsrc),
        Format::Vop3 => {
            let layout = Layout::new(if is_gfx9 { 0xd000_0000 } else { 0xd400_0000 }, 6, 2, field(16, 10));
            Layout { defs: [ABSENT, field(8, 7)], ..layout }
                .operands(field(0, 8), &long_sources)
                .bits(&[(Bits::CLAMP, 15)])
        }
        Format::Vop3p => Layout::new(if is_gfx9 { 0xd380_0000 } else { 0xcc00_0000 }, 9, 2, field(16, 7))
            .operands(field(0, 8), &long_sources)
            .bits(&[(Bits::CLAMP, 15)]),
        Format::Smem => scalar_memory(family),
        Format::Ds => Layout::new(0xd800_0000, 6, 2, field(if is_gfx9 { 17 } else { 18 }, 8))
            .operands(field(56, 8), &[field(32, 8), field(40, 8), field(48, 8)])
            .immediate(simm)
            .bits(&[(Bits::GDS, if is_gfx9 { 16 } else { 17 })])
            .unified(family, 25, 0),
        Format::Flat => flat(0, family),
        Format::Scratch => flat(1, family),
        Format::Global => flat(2, family),
        Format::Mubuf | Format::Mtbuf => buffer(format, family),
        Format::Mimg => image(family),
    }
}

const fn scalar_memory(family: Family) -> Layout {
    let (prefix, bits): (_, &[_]) = match family.generation() {
        Generation::Gfx9 => (0xc000_0000, &[(Bits::GLC, 16)]),
        Generation::Gfx10 => (0xf400_0000, &[(Bits::GLC, 16), (Bits::DLC, 14)]),
        Generation::Gfx11 => (0xf400_0000, &[(Bits::GLC, 14), (Bits::DLC, 13)]),
    };
    Layout::new(prefix, 6, 2, field(18, 8))
        .operands(field(6, 7), &[aligned(0, 6, 1), field(57, 7), field(6, 7)])
        .immediate(field(32, 21))
        .bits(bits)
}

const fn flat(segment: u32, family: Family) -> Layout {
    let (segment_at, offset_width, bits): (_, _, &[_]) = match family {
        Family::Gfx9 | Family::Gfx90a => (14, 13, &[(Bits::GLC, 16), (Bits::SLC, 17), (Bits::LDS, 13)]),
        Family::Gfx942 => (14, 13, &[(Bits::GLC, 16), (Bits::SLC, 17)]),
        Family::Gfx10 => (14, 12, &[(Bits::GLC, 16), (Bits::SLC, 17), (Bits::LDS, 13), (Bits::DLC, 12)]),
        Family::Gfx11 => (16, 13, &[(Bits::GLC, 14), (Bits::SLC, 15), (Bits::DLC, 13)]),
    };
    let layout = Layout::new(0xdc00_0000 | segment << segment_at, 6, 2, field(18, 7));
    Layout { mask: layout.mask | 3 << segment_at, ..layout }
        .operands(field(56, 8), &[field(32, 8), field(48, 7), field(40, 8)])
        .immediate(field(0, offset_width))
        .bits(bits)
        .unified(family, 55, 25)
}

const fn buffer(format: Format, family: Family) -> Layout {
    let is_typed = matches!(format, Format::Mtbuf);
    let opcode = match (family, is_typed) {
        (Family::Gfx10, true) => [field(16, 3), field(53, 1)],
        (_, true) => [field(15, 4), ABSENT],
        (_, false) => [field(18, 8), ABSENT],
    };
    let layout = Layout { opcode, ..Layout::new(if is_typed { 0xe800_0000 } else { 0xe000_0000 }, 6, 2, ABSENT) }
        .operands(field(40, 8), &[aligned(48, 5, 2), field(32, 8), field(56, 8), field(40, 8)])
        .immediate(field(0, 12))
        .bits(&[(Bits::OFFEN, 12), (Bits::IDXEN, 13), (Bits::GLC, 14), (Bits::SLC, 54)]);
    let layout = match family.generation() {
        Generation::Gfx9 if is_typed => layout,
        Generation::Gfx9 => layout.bits(&[(Bits::SLC, 17), (Bits::LDS, 16), (Bits::TFE, 55)]),
        Generation::Gfx10 => layout.bits(&[(Bits::DLC, 15), (Bits::LDS, 16), (Bits::TFE, 55)]),
        Generation::Gfx11 => {
            layout.bits(&[(Bits::SLC, 12), (Bits::DLC, 13), (Bits::TFE, 53), (Bits::OFFEN, 54), (Bits::IDXEN, 55)])
        }
    };
    let layout = if is_typed { layout.bits(&[(Bits::LDS, 0), (Bits::TFE, 0)]) } else { layout };
    layout.unified(family, 55, if is_typed { 53 } else { 15 })
}

const fn image(family: Family) -> Layout {
    let sampler = aligned(if matches!(family, Family::Gfx11) { 58 } else { 53 }, 5, 2);
    let layout = Layout::new(0xf000_0000, 6, 2, field(18, 7))
        .operands(field(40, 8), &[aligned(48, 5, 2), sampler, field(40, 8), field(32, 8)])
        .bits(&[(Bits::UNORM, 12), (Bits::GLC, 13), (Bits::TFE, 16), (Bits::LWE, 17), (Bits::SLC, 25)])
        .bits(&[(Bits::D16, 63)]);
    match family.generation() {
        Generation::Gfx9 => layout.bits(&[(Bits::ARRAY, 14), (Bits::A16, 15)]).unified(family, 16, 7),
        Generation::Gfx10 => Layout { opcode: [field(18, 7), field(0, 1)], ..layout }.bits(&[
            (Bits::DLC, 7),
            (Bits::R128, 15),
            (Bits::A16, 62),
        ]),
        Generation::Gfx11 => Layout { opcode: [field(18, 8), ABSENT], ..layout }
            .bits(&[(Bits::UNORM, 7), (Bits::SLC, 12), (Bits::DLC, 13), (Bits::GLC, 14), (Bits::R128, 15)])
            .bits(&[(Bits::A16, 16), (Bits::D16, 17), (Bits::TFE, 53), (Bits::LWE, 54)]),
    }
}

/// The operand codes that say what follows the instruction.
pub(crate) mod escape {
    pub const DPP8: u32 = 233;
    pub const DPP8_FETCH_INACTIVE: u32 = 234;
    pub const SDWA: u32 = 249;
    pub const DPP: u32 = 250;
    pub const LITERAL: u32 = 255;
}

/// The modifiers of VOP3 and VOP3P.
pub(crate) mod long {
    use super::{Field, field};
    pub const ABS: Field = field(8, 3);
    pub const OP_SEL: Field = field(11, 4);
    pub const OMOD: Field = field(59, 2);
    pub const NEG: Field = field(61, 3);
    pub const PACKED_OP_SEL: Field = field(11, 3);
    /// For the first two sources, and for the third.
    pub const OP_SEL_HI: [Field; 2] = [field(59, 2), field(14, 1)];
}

pub(crate) mod matrix {
    use super::{Field, field};
    pub const CBSZ: Field = field(8, 3);
    pub const ABID: Field = field(11, 4);
    pub const BLGP: Field = field(61, 3);
    /// Whether A, B, and both C and the result are AGPRs.
    pub const AGPRS: [Field; 3] = [field(59, 1), field(60, 1), field(15, 1)];
    /// The VOP3P opcode of the prefix that holds an MFMA's scales.
    pub const SCALE_PREFIX: u16 = 44;
}

/// The dword that follows an SDWA instruction.
pub(crate) mod sdwa {
    use super::{Field, field};
    pub const SOURCE: Field = field(0, 8);
    pub const DESTINATION: Field = field(8, 3);
    pub const UNUSED: Field = field(11, 2);
    pub const CLAMP: Field = field(13, 1);
    pub const OMOD: Field = field(14, 2);
    /// A comparison has these two in place of the four above.
    pub const MASK: Field = field(8, 7);
    pub const HAS_MASK: Field = field(15, 1);
    pub const SELECT: [Field; 2] = [field(16, 3), field(24, 3)];
    pub const SIGN_EXTEND: [Field; 2] = [field(19, 1), field(27, 1)];
    pub const NEG: [Field; 2] = [field(20, 1), field(28, 1)];
    pub const ABS: [Field; 2] = [field(21, 1), field(29, 1)];
    pub const IS_SCALAR: [Field; 2] = [field(23, 1), field(31, 1)];
}

/// The dword that follows a DPP instruction.
pub(crate) mod dpp {
    use super::{Field, field};
    pub const SOURCE: Field = field(0, 8);
    pub const CONTROL: Field = field(8, 9);
    pub const FETCH_INACTIVE: Field = field(18, 1);
    pub const BOUND_CONTROL: Field = field(19, 1);
    pub const NEG: [Field; 2] = [field(20, 1), field(22, 1)];
    pub const ABS: [Field; 2] = [field(21, 1), field(23, 1)];
    pub const BANK_MASK: Field = field(24, 4);
    pub const ROW_MASK: Field = field(28, 4);
    pub const LANES: Field = field(8, 24);
}

/// VOPD. Each array has the field of X, then that of Y.
pub(crate) mod dual {
    use super::{Field, aligned, field};
    pub const PREFIX: u32 = 0xc800_0000;
    pub const OPCODE: [Field; 2] = [field(22, 4), field(17, 5)];
    /// The low bit of Y's is the opposite of X's.
    pub const DESTINATION: [Field; 2] = [field(56, 8), aligned(49, 7, 1)];
    pub const SOURCES: [[Field; 2]; 2] = [[field(0, 9), field(9, 8)], [field(32, 9), field(41, 8)]];
}

/// The fields of memory formats that are not operands or one-bit modifiers.
pub(crate) mod memory {
    use super::{ABSENT, Family, Field, field};
    /// gfx9's scalar memory says whether it has an immediate, and whether it has an SGPR beside that.
    pub const HAS_IMMEDIATE: Field = field(17, 1);
    pub const HAS_BOTH_OFFSETS: Field = field(14, 1);
    pub const TYPED_FORMAT: Field = field(19, 7);
    pub const DMASK: Field = field(8, 4);
    /// The scalar address of a flat operation that has none on gfx9, and of a scratch one with no address on gfx10.3.
    pub const NO_ADDRESS: u32 = 0x7f;

    /// Whether a scratch operation has a vector address.
    pub const fn scratch_vector_address(family: Family) -> Field {
        match family {
            Family::Gfx942 => field(13, 1),
            Family::Gfx11 => field(55, 1),
            _ => ABSENT,
        }
    }

    /// An image's dimension, and the dwords of further addresses that follow.
    pub const fn image_shape(family: Family) -> [Field; 2] {
        match family {
            Family::Gfx10 => [field(3, 3), field(1, 2)],
            Family::Gfx11 => [field(2, 3), field(0, 1)],
            _ => [ABSENT; 2],
        }
    }
}

/// What to add to the code of a VOP1, VOP2 or VOPC operation to get that of its long encoding.
#[inline]
pub(crate) const fn long_base(format: Format, family: Family) -> u16 {
    match (format, family.generation()) {
        (Format::Vop2, _) => 0x100,
        (Format::Vop1, Generation::Gfx9) => 0x140,
        (Format::Vop1, _) => 0x180,
        _ => 0,
    }
}

/// How far gfx9's codes for FLAT_SCRATCH and XNACK_MASK lie below their [`Reg`]s.
const GFX9_SPECIAL_DISTANCE: u16 = Reg::FLAT_SCRATCH.0 - 102;

/// The 9-bit operand code of a register. An AGPR has that of the VGPR with its number.
#[inline]
pub(crate) fn register_code(reg: Reg, family: Family) -> u32 {
    u32::from(match reg {
        Reg(256..) => 256 | reg.number(),
        Reg::M0 | Reg::NULL if family == Family::Gfx11 => reg.0 ^ 1,
        Reg(128..=131) => reg.0 - GFX9_SPECIAL_DISTANCE,
        _ => reg.0,
    })
}

pub(crate) fn register_of_code(code: u16, family: Family) -> Reg {
    match Reg(code) {
        Reg::M0 | Reg::NULL if family == Family::Gfx11 => Reg(code ^ 1),
        Reg(102..=105) if family.generation() == Generation::Gfx9 => Reg(code + GFX9_SPECIAL_DISTANCE),
        reg => reg,
    }
}
