//! Constants as operands: which values are inline, and which a literal can hold.

use crate::{Operand, OperandType, Target};

const ZERO: u8 = 128;
/// The codes after [`ZERO`] count up to 64, and those after this one count down from -1 to -16.
const SIXTY_FOUR: u8 = 192;
const MINUS_ONE: u8 = 193;
const MINUS_SIXTEEN: u8 = 208;
/// The codes from here on are 0.5, -0.5, 1, -1, 2, -2, 4, -4 and 1/(2π).
pub(crate) const FIRST_FLOAT: u8 = 240;

const F16: [u16; 9] = [0x3800, 0xb800, 0x3c00, 0xbc00, 0x4000, 0xc000, 0x4400, 0xc400, 0x3118];
const BF16: [u16; 9] = [0x3f00, 0xbf00, 0x3f80, 0xbf80, 0x4000, 0xc000, 0x4080, 0xc080, 0x3e22];
const F32: [u32; 9] = [
    0x3f00_0000,
    0xbf00_0000,
    0x3f80_0000,
    0xbf80_0000,
    0x4000_0000,
    0xc000_0000,
    0x4080_0000,
    0xc080_0000,
    0x3e22_f983,
];
const F64: [u64; 9] = [
    0x3fe0 << 48,
    0xbfe0 << 48,
    0x3ff0 << 48,
    0xbff0 << 48,
    0x4000 << 48,
    0xc000 << 48,
    0x4010 << 48,
    0xc010 << 48,
    0x3fc4_5f30_6dc9_c882,
];

/// The bits that a constant of this type has.
#[inline]
fn width(ty: OperandType, target: &Target) -> u32 {
    match ty {
        OperandType::I16 | OperandType::F16 | OperandType::Bf16 => 16,
        OperandType::I64 | OperandType::F64 => 64,
        OperandType::Mask => target.wave.lanes(),
        _ => 32,
    }
}

/// The inline floats as an operand of this type and width reads them.
#[inline]
fn floats(ty: OperandType, width: u32) -> [u64; 9] {
    match ty {
        OperandType::F16 | OperandType::PackedF16 => F16.map(u64::from),
        OperandType::Bf16 | OperandType::PackedBf16 => BF16.map(u64::from),
        _ if width == 64 => F64,
        _ => F32.map(u64::from),
    }
}

impl Operand {
    pub const ZERO: Operand = Operand::Inline(ZERO);

    /// The inline constant for an integer from -16 to 64, whatever its width.
    #[inline]
    pub const fn small(value: i64) -> Option<Operand> {
        match value {
            0..=64 => Some(Operand::Inline(ZERO + value as u8)),
            -16..=-1 => Some(Operand::Inline(SIXTY_FOUR + (-value) as u8)),
            _ => None,
        }
    }

    /// The operand that a source of type `ty` reads as `bits`: inline if possible, else a literal if one can hold it.
    /// Bits above the type's width are ignored. Whether an encoding has room for a literal is not considered.
    ///
    /// - A packed 16-bit constant is the whole dword, before `op_sel`: an inline 1.0 is `<1.0, 0>`.
    /// - A [`OperandType::PackedF32`] constant is the low element alone, so both halves must select that one.
    /// - A constant for several registers, such as an MFMA's addend, is the dword that each of them holds.
    /// - A 64-bit integer gets a literal only below 2³¹, since some operations extend its sign and others do not.
    #[inline]
    pub fn constant(bits: u64, ty: OperandType, target: &Target) -> Option<Operand> {
        let width = width(ty, target);
        let unused = 64 - width;
        if let Some(small) = Operand::small((bits << unused) as i64 >> unused) {
            return Some(small);
        }
        let bits = bits << unused >> unused;
        if let Some(index) = floats(ty, width).iter().position(|&float| float == bits) {
            return Some(Operand::Inline(FIRST_FLOAT + index as u8));
        }
        match ty {
            OperandType::F64 => (bits as u32 == 0).then_some(Operand::Literal((bits >> 32) as u32)),
            _ if width == 64 => (bits < 1 << 31).then_some(Operand::Literal(bits as u32)),
            _ => Some(Operand::Literal(bits as u32)),
        }
    }

    /// What a source of type `ty` reads from a constant, zero-extended: the inverse of [`Operand::constant`].
    /// A signed 64-bit operation goes on to extend the sign of a literal.
    #[inline]
    pub fn value(self, ty: OperandType, target: &Target) -> Option<u64> {
        let width = width(ty, target);
        let bits = match self {
            Operand::Inline(code @ FIRST_FLOAT..) => *floats(ty, width).get(usize::from(code - FIRST_FLOAT))?,
            Operand::Inline(_) => self.small_value()? as u64,
            Operand::Literal(high) if ty == OperandType::F64 => u64::from(high) << 32,
            Operand::Literal(bits) => bits.into(),
            _ => return None,
        };
        Some(bits & u64::MAX >> (64 - width))
    }

    /// The inverse of [`Operand::small`].
    #[inline]
    pub const fn small_value(self) -> Option<i64> {
        match self {
            Operand::Inline(code @ ZERO..=SIXTY_FOUR) => Some((code - ZERO) as i64),
            Operand::Inline(code @ MINUS_ONE..=MINUS_SIXTEEN) => Some(-((code - SIXTY_FOUR) as i64)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use OperandType as Type;

    #[test]
    fn constants_read_back() {
        let target = Target::named("gfx1100").unwrap();
        for (bits, ty, expected) in [
            (64, Type::I32, Some(Operand::Inline(192))),
            (0xffff_fff0, Type::F32, Some(Operand::Inline(208))),
            (0xffff, Type::I16, Some(Operand::Inline(193))),
            (0xffff, Type::PackedI16, Some(Operand::Literal(0xffff))),
            (0x3c00, Type::F16, Some(Operand::Inline(242))),
            (0x3c00, Type::I16, Some(Operand::Literal(0x3c00))),
            (0x3c00_3c00, Type::PackedF16, Some(Operand::Literal(0x3c00_3c00))),
            (1f32.to_bits().into(), Type::I32, Some(Operand::Inline(242))),
            ((-4f64).to_bits(), Type::F64, Some(Operand::Inline(247))),
            (3f64.to_bits(), Type::F64, Some(Operand::Literal(0x4008_0000))),
            (0.1f64.to_bits(), Type::F64, None),
            (0xffff_ffff, Type::I64, None),
            (0xffff_ffff, Type::Mask, Some(Operand::Inline(193))),
        ] {
            let operand = Operand::constant(bits, ty, &target);
            assert_eq!(operand, expected, "{bits:#x} as {ty:?}");
            assert!(operand.is_none_or(|operand| operand.value(ty, &target) == Some(bits)));
        }
    }
}
