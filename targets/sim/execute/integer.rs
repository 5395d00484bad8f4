//! Vector integer and bitwise operations.

use wavelc_targets::Opcode;

use super::alu::{Alu, Function};
use crate::float::Lane;

/// The low `width` bits, with their sign extended or not.
pub fn bit_field(bits: u64, width: u64, is_signed: bool) -> u64 {
    let unused = 64 - width.min(64);
    match width {
        0 => 0,
        _ if is_signed => ((bits << unused) as i64 >> unused) as u64,
        _ => bits << unused >> unused,
    }
}

/// The position of a bit that was searched for among `width`, or -1 if there was none.
pub fn position(count: u32, width: u32) -> u32 {
    if count < width { count } else { u32::MAX }
}

pub fn leading_sign_bits(value: i64, width: u32) -> u32 {
    position((value ^ value >> 63).leading_zeros() - (64 - width), width)
}

fn low24(bits: u32) -> i64 {
    (bits & 0xff_ffff).into()
}

fn signed24(bits: i32) -> i64 {
    (bits << 8 >> 8).into()
}

/// An integer of at most 32 bits.
pub trait Narrow: Lane + Into<i64> + Ord {
    const RANGE: (i64, i64);

    fn saturated(exact: i64) -> Self {
        Self::from_raw(exact.clamp(Self::RANGE.0, Self::RANGE.1) as u64)
    }
}

macro_rules! narrow {
    ($($ty:ty),*) => {$(
        impl Narrow for $ty {
            const RANGE: (i64, i64) = (<$ty>::MIN as i64, <$ty>::MAX as i64);
        }
    )*};
}

narrow!(u16, i16, u32, i32);

/// An operation whose exact result wraps, or with `clamp` saturates.
#[inline(always)]
pub fn clamped<A: Narrow, R: Narrow>(alu: &mut Alu, exact: impl Fn(A, A, R) -> i64) {
    if alu.clamp {
        alu.ternary(|a, b, c| R::saturated(exact(a, b, c)));
    } else {
        alu.ternary(|a, b, c| R::from_raw(exact(a, b, c) as u64));
    }
}

fn add<T: Narrow>(alu: &mut Alu) {
    clamped(alu, |a: T, b, _: T| a.into() + b.into());
}

fn subtract<T: Narrow>(alu: &mut Alu) {
    clamped(alu, |a: T, b, _: T| a.into() - b.into());
}

fn subtract_reversed<T: Narrow>(alu: &mut Alu) {
    clamped(alu, |a: T, b, _: T| b.into() - a.into());
}

fn multiply_add<A: Narrow, R: Narrow>(alu: &mut Alu) {
    clamped(alu, |a: A, b, c: R| a.into() * b.into() + c.into());
}

fn median<T: Narrow>(alu: &mut Alu) {
    alu.ternary(|a: T, b: T, c: T| a.min(b).max(a.max(b).min(c)));
}

/// The third source is the carry as a mask of all ones or none, if `TAKES_CARRY`.
fn add_with_carry<const TAKES_CARRY: bool>(alu: &mut Alu) {
    let saturation = if alu.clamp { u32::MAX } else { 0 };
    alu.flagged(|a: u32, b: u32, carry: u32| {
        let partial = a.wrapping_add(b);
        let sum = partial.wrapping_add(if TAKES_CARRY { carry & 1 } else { 0 });
        let carries = (partial < a) | (sum < partial);
        (if carries { sum | saturation } else { sum }, carries)
    });
}

fn subtract_with_borrow<const TAKES_BORROW: bool, const IS_REVERSED: bool>(alu: &mut Alu) {
    let kept = if alu.clamp { 0 } else { u32::MAX };
    alu.flagged(|a: u32, b: u32, borrow: u32| {
        let (a, b) = if IS_REVERSED { (b, a) } else { (a, b) };
        let partial = a.wrapping_sub(b);
        let difference = partial.wrapping_sub(if TAKES_BORROW { borrow & 1 } else { 0 });
        let borrows = (a < b) | (difference > partial);
        (if borrows { difference & kept } else { difference }, borrows)
    });
}

fn permute_bytes(high: u32, low: u32, selectors: u32) -> u32 {
    let bytes = (u64::from(high) << 32 | u64::from(low)).to_le_bytes();
    u32::from_le_bytes(selectors.to_le_bytes().map(|selector| match usize::from(selector) {
        byte @ 0..8 => bytes[byte],
        sign @ 8..12 => (bytes[2 * (sign - 8) + 1] as i8 >> 7) as u8,
        12 => 0,
        _ => 0xff,
    }))
}

/// The sum of the absolute differences of four bytes. A masked sum skips those whose reference is 0.
pub fn byte_differences(bits: u32, reference: u32, is_masked: bool) -> i64 {
    let pairs = bits.to_le_bytes().into_iter().zip(reference.to_le_bytes());
    pairs.filter(|&(_, reference)| !is_masked || reference != 0).map(|(a, b)| i64::from(a.abs_diff(b))).sum()
}

fn sliding_differences<const IS_MASKED: bool>(alu: &mut Alu) {
    let clamp = alu.clamp;
    alu.ternary(|bytes: u64, reference: u32, sums: u64| {
        (0..4).fold(0, |packed, n| {
            let sum = byte_differences((bytes >> (8 * n)) as u32, reference, IS_MASKED)
                + i64::from((sums >> (16 * n)) as u16);
            packed | u64::from(if clamp { u16::saturated(sum) } else { sum as u16 }) << (16 * n)
        })
    });
}

fn truth_table(table: u8, a: u32, b: u32, c: u32) -> u32 {
    let side = |bits: u32, is_set: bool| if is_set { bits } else { !bits };
    let rows = (0..8).filter(|row| table >> row & 1 == 1);
    rows.fold(0, |bits, row| bits | side(a, row & 4 != 0) & side(b, row & 2 != 0) & side(c, row & 1 != 0))
}

pub fn pack<T: Lane>(low: T, high: T) -> u32 {
    (low.raw() | high.raw() << 16) as u32
}

fn shift_and_pack<const LOWEST: i32>(alu: &mut Alu) {
    let byte = |value: i32, shift: u32| (value >> (shift & 31)).clamp(LOWEST, LOWEST + 255) as u8;
    alu.ternary(|a: i32, b: i32, shift: u32| u16::from_le_bytes([byte(a, shift), byte(b, shift)]));
}

pub fn function(opcode: Opcode) -> Option<Function> {
    use Opcode::*;
    Some(match opcode {
        VMovB32 | VMovB16 | VAccvgprReadB32 | VAccvgprWriteB32 | VAccvgprMovB32 => |alu| alu.unary(|a: u32| a),
        VMovB64 => |alu| alu.unary(|a: u64| a),
        VCndmaskB32 | VCndmaskB16 => |alu| alu.ternary(|a: u32, b: u32, mask: u32| a & !mask | b & mask),
        VCvtI32I16 => |alu| alu.unary(|a: i16| i32::from(a)),
        VCvtU32U16 => |alu| alu.unary(|a: u16| u32::from(a)),

        VNotB32 | VNotB16 => |alu| alu.unary(|a: u32| !a),
        VAndB32 | VAndB16 => |alu| alu.binary(|a: u32, b: u32| a & b),
        VOrB32 | VOrB16 => |alu| alu.binary(|a: u32, b: u32| a | b),
        VXorB32 | VXorB16 => |alu| alu.binary(|a: u32, b: u32| a ^ b),
        VXnorB32 => |alu| alu.binary(|a: u32, b: u32| !(a ^ b)),
        VOr3B32 => |alu| alu.ternary(|a: u32, b: u32, c: u32| a | b | c),
        VXor3B32 => |alu| alu.ternary(|a: u32, b: u32, c: u32| a ^ b ^ c),
        VAndOrB32 => |alu| alu.ternary(|a: u32, b: u32, c: u32| a & b | c),
        VBfiB32 => |alu| alu.ternary(|mask: u32, a: u32, b: u32| a & mask | b & !mask),
        VBitop3B32 | VBitop3B16 => |alu| {
            let table = alu.detail;
            alu.ternary(|a, b, c| truth_table(table, a, b, c));
        },

        VLshlrevB16 => |alu| alu.binary(|shift: u32, a: u16| a.wrapping_shl(shift)),
        VLshrrevB16 => |alu| alu.binary(|shift: u32, a: u16| a.wrapping_shr(shift)),
        VAshrrevI16 => |alu| alu.binary(|shift: u32, a: i16| a.wrapping_shr(shift)),
        VLshlrevB32 => |alu| alu.binary(|shift: u32, a: u32| a.wrapping_shl(shift)),
        VLshrrevB32 => |alu| alu.binary(|shift: u32, a: u32| a.wrapping_shr(shift)),
        VAshrrevI32 => |alu| alu.binary(|shift: u32, a: i32| a.wrapping_shr(shift)),
        VLshlrevB64 => |alu| alu.binary(|shift: u32, a: u64| a.wrapping_shl(shift)),
        VLshrrevB64 => |alu| alu.binary(|shift: u32, a: u64| a.wrapping_shr(shift)),
        VAshrrevI64 => |alu| alu.binary(|shift: u32, a: i64| a.wrapping_shr(shift)),
        VLshlOrB32 => |alu| alu.ternary(|a: u32, shift: u32, c: u32| a.wrapping_shl(shift) | c),
        VLshlAddU32 => |alu| alu.ternary(|a: u32, shift: u32, c: u32| a.wrapping_shl(shift).wrapping_add(c)),
        // The manual allows shifts up to 4, and takes larger ones as 0.
        VLshlAddU64 => |alu| {
            alu.ternary(|a: u64, shift: u32, c: u64| (a << if shift & 7 > 4 { 0 } else { shift & 7 }).wrapping_add(c))
        },
        VAddLshlU32 => |alu| alu.ternary(|a: u32, b: u32, shift: u32| a.wrapping_add(b).wrapping_shl(shift)),
        VAlignbitB32 => |alu| alu.ternary(|a: u32, b: u32, c: u32| ((a.raw() << 32 | b.raw()) >> (c & 31)) as u32),
        VAlignbyteB32 => {
            |alu| alu.ternary(|a: u32, b: u32, c: u32| ((a.raw() << 32 | b.raw()) >> (8 * (c & 3))) as u32)
        }
        VPermB32 => |alu| alu.ternary(permute_bytes),
        VBfeU32 => {
            |alu| alu.ternary(|a: u32, first: u32, width: u32| a.wrapping_shr(first) & !u32::MAX.wrapping_shl(width))
        }
        VBfeI32 => |alu| {
            alu.ternary(|a: i32, first: u32, width: u32| {
                bit_field(a.wrapping_shr(first) as u64, (width & 31).into(), true) as u32
            })
        },
        VBfmB32 => |alu| alu.binary(|width: u32, first: u32| (!u32::MAX.wrapping_shl(width)).wrapping_shl(first)),
        VBfrevB32 => |alu| alu.unary(u32::reverse_bits),
        VClzI32U32 => |alu| alu.unary(|a: u32| position(a.leading_zeros(), 32)),
        VCtzI32B32 => |alu| alu.unary(|a: u32| position(a.trailing_zeros(), 32)),
        VClsI32 => |alu| alu.unary(|a: i32| leading_sign_bits(a.into(), 32)),
        VBcntU32B32 => |alu| alu.binary(|a: u32, b: u32| a.count_ones().wrapping_add(b)),
        VMbcntLoU32B32 => {
            |alu| alu.by_lane(|lane, a: u32, b: u32, _: u32| (a.raw() & ((1 << lane) - 1)).count_ones().wrapping_add(b))
        }
        VMbcntHiU32B32 => |alu| {
            alu.by_lane(|lane, a: u32, b: u32, _: u32| (a.raw() << 32 & ((1 << lane) - 1)).count_ones().wrapping_add(b))
        },
        VPrngB32 => |alu| alu.unary(|a: u32| a << 1 ^ if a >> 31 == 1 { 197 } else { 0 }),

        VAddNcU16 => add::<u16>,
        VAddNcI16 => add::<i16>,
        VAddNcU32 => add::<u32>,
        VAddNcI32 => add::<i32>,
        VSubNcU16 => subtract::<u16>,
        VSubNcI16 => subtract::<i16>,
        VSubNcU32 => subtract::<u32>,
        VSubNcI32 => subtract::<i32>,
        VSubrevU16 => subtract_reversed::<u16>,
        VSubrevNcU32 => subtract_reversed::<u32>,
        VAddCoU32 => add_with_carry::<false>,
        VAddCoCiU32 => add_with_carry::<true>,
        VSubCoU32 => subtract_with_borrow::<false, false>,
        VSubCoCiU32 => subtract_with_borrow::<true, false>,
        VSubrevCoU32 => subtract_with_borrow::<false, true>,
        VSubrevCoCiU32 => subtract_with_borrow::<true, true>,
        VAdd3U32 => |alu| alu.ternary(|a: u32, b: u32, c: u32| a.wrapping_add(b).wrapping_add(c)),
        VXadU32 => |alu| alu.ternary(|a: u32, b: u32, c: u32| (a ^ b).wrapping_add(c)),

        VMulLoU16 => |alu| alu.binary(u16::wrapping_mul),
        VMulLoU32 | VMulLoI32 => |alu| alu.binary(u32::wrapping_mul),
        VMulHiU32 => |alu| alu.binary(|a: u32, b: u32| ((a.raw() * b.raw()) >> 32) as u32),
        VMulHiI32 => |alu| alu.binary(|a: i32, b: i32| ((i64::from(a) * i64::from(b)) >> 32) as i32),
        VMulU32U24 => |alu| clamped(alu, |a, b, _: u32| low24(a) * low24(b)),
        VMulI32I24 => |alu| clamped(alu, |a, b, _: i32| signed24(a) * signed24(b)),
        VMulHiU32U24 => |alu| alu.binary(|a, b| ((low24(a) * low24(b)) >> 32) as u32),
        VMulHiI32I24 => |alu| alu.binary(|a, b| ((signed24(a) * signed24(b)) >> 32) as i32),
        VMadU32U24 => |alu| clamped(alu, |a, b, c: u32| low24(a) * low24(b) + i64::from(c)),
        VMadI32I24 => |alu| clamped(alu, |a, b, c: i32| signed24(a) * signed24(b) + i64::from(c)),
        VMadU16 | VMadLegacyU16 => multiply_add::<u16, u16>,
        VMadI16 | VMadLegacyI16 => multiply_add::<i16, i16>,
        VMadU32U16 => multiply_add::<u16, u32>,
        VMadI32I16 => multiply_add::<i16, i32>,
        VMadU64U32 => |alu| {
            let clamp = alu.clamp;
            alu.flagged(|a: u32, b: u32, c: u64| {
                let (sum, carries) = (a.raw() * b.raw()).overflowing_add(c);
                (if clamp && carries { u64::MAX } else { sum }, carries)
            });
        },
        // The flag is bit 64 of the exact sum.
        VMadI64I32 => |alu| {
            let clamp = alu.clamp;
            alu.flagged(|a: i32, b: i32, c: i64| {
                let product = i64::from(a) * i64::from(b);
                (if clamp { product.saturating_add(c) } else { product.wrapping_add(c) }, product.saturating_add(c) < 0)
            });
        },

        VMinU16 => |alu| alu.binary(u16::min),
        VMinI16 => |alu| alu.binary(i16::min),
        VMinU32 => |alu| alu.binary(u32::min),
        VMinI32 => |alu| alu.binary(i32::min),
        VMaxU16 => |alu| alu.binary(u16::max),
        VMaxI16 => |alu| alu.binary(i16::max),
        VMaxU32 => |alu| alu.binary(u32::max),
        VMaxI32 => |alu| alu.binary(i32::max),
        VMin3U16 => |alu| alu.ternary(|a: u16, b, c| a.min(b).min(c)),
        VMin3I16 => |alu| alu.ternary(|a: i16, b, c| a.min(b).min(c)),
        VMin3U32 => |alu| alu.ternary(|a: u32, b, c| a.min(b).min(c)),
        VMin3I32 => |alu| alu.ternary(|a: i32, b, c| a.min(b).min(c)),
        VMax3U16 => |alu| alu.ternary(|a: u16, b, c| a.max(b).max(c)),
        VMax3I16 => |alu| alu.ternary(|a: i16, b, c| a.max(b).max(c)),
        VMax3U32 => |alu| alu.ternary(|a: u32, b, c| a.max(b).max(c)),
        VMax3I32 => |alu| alu.ternary(|a: i32, b, c| a.max(b).max(c)),
        VMinmaxU32 => |alu| alu.ternary(|a: u32, b, c| a.min(b).max(c)),
        VMinmaxI32 => |alu| alu.ternary(|a: i32, b, c| a.min(b).max(c)),
        VMaxminU32 => |alu| alu.ternary(|a: u32, b, c| a.max(b).min(c)),
        VMaxminI32 => |alu| alu.ternary(|a: i32, b, c| a.max(b).min(c)),
        VMed3U16 => median::<u16>,
        VMed3I16 => median::<i16>,
        VMed3U32 => median::<u32>,
        VMed3I32 => median::<i32>,

        VCvtPkU16U32 => |alu| alu.binary(|a: u32, b: u32| pack(u16::saturated(a.into()), u16::saturated(b.into()))),
        VCvtPkI16I32 => |alu| alu.binary(|a: i32, b: i32| pack(i16::saturated(a.into()), i16::saturated(b.into()))),
        VSatPkU8I16 => |alu| {
            alu.unary(|a: u32| u16::from_le_bytes([a as i16, (a >> 16) as i16].map(|half| half.clamp(0, 255) as u8)))
        },
        VAshrPkI8I32 => shift_and_pack::<-128>,
        VAshrPkU8I32 => shift_and_pack::<0>,
        VLerpU8 => |alu| {
            alu.ternary(|a: u32, b: u32, c: u32| {
                let average = |at: u32| ((a >> at & 0xff) + (b >> at & 0xff) + (c >> at & 1)) >> 1 << at;
                average(0) | average(8) | average(16) | average(24)
            })
        },
        VSadU8 => |alu| clamped(alu, |a, b, c: u32| byte_differences(a, b, false) + i64::from(c)),
        VSadHiU8 => |alu| clamped(alu, |a, b, c: u32| (byte_differences(a, b, false) << 16) + i64::from(c)),
        VMsadU8 => |alu| clamped(alu, |a, b, c: u32| byte_differences(a, b, true) + i64::from(c)),
        VSadU16 => |alu| {
            clamped(alu, |a: u32, b: u32, c: u32| {
                i64::from((a & 0xffff).abs_diff(b & 0xffff) + (a >> 16).abs_diff(b >> 16)) + i64::from(c)
            })
        },
        VSadU32 => |alu| clamped(alu, |a: u32, b, c: u32| i64::from(a.abs_diff(b)) + i64::from(c)),
        VQsadPkU16U8 => sliding_differences::<false>,
        VMqsadPkU16U8 => sliding_differences::<true>,
        _ => return None,
    })
}
