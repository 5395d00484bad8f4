//! Conversions to, from and between floats.

use wavelc_targets::Opcode;

use super::alu::{Alu, Function};
use super::floating::Denormals;
use super::integer::pack;
use crate::float::{BRAIN, Float, Format, HALF, Half, Lane, Mode, Round};

fn float_to_float<A: Float, R: Float>(alu: &mut Alu) {
    let round = alu.mode.round(R::FORMAT);
    alu.unary(|a: A| R::rounded(a.wide(), round));
}

pub fn narrow_to_half(alu: &mut Alu) {
    float_to_float::<f32, Half>(alu);
}

fn integer_to_float<A: Lane + Into<f64>, R: Float>(alu: &mut Alu) {
    let round = alu.mode.round(R::FORMAT);
    alu.unary(|a: A| R::rounded(a.into(), round));
}

fn byte_to_single<const BYTE: usize>(alu: &mut Alu) {
    alu.unary(|a: u32| f32::from(a.to_le_bytes()[BYTE]));
}

fn pack_floats(alu: &mut Alu, format: Format, round: Round) {
    alu.binary(|a: f32, b: f32| pack(format.encode(a.into(), round), format.encode(b.into(), round)));
}

fn signed_fraction<F: Float>(value: F) -> i16 {
    (value.wide().clamp(-1.0, 1.0) * f64::from(i16::MAX)).round_ties_even() as i16
}

fn unsigned_fraction<F: Float>(value: F) -> u16 {
    (value.wide().clamp(0.0, 1.0) * f64::from(u16::MAX)).round_ties_even() as u16
}

fn from_eight_bits<const IS_BF8: bool>(alu: &mut Alu) {
    let format = Format::eight_bit(IS_BF8, alu.has_open_compute_floats);
    alu.unary(|a: u32| {
        [a, a >> 8]
            .map(|bits| (format.decode(bits.into()) as f32).raw())
            .into_iter()
            .rev()
            .fold(0, |high, low| high << 32 | low)
    });
}

/// Where the mode asks for it, what is too large becomes the largest number.
fn eight_bits(value: f32, format: Format, round: Round, mode: Mode) -> u64 {
    let largest = if mode.has(Mode::HALF_SATURATES) { format.decode(format.largest()) } else { f64::INFINITY };
    format.encode(value.wide().clamp(-largest, largest), round)
}

fn pack_eight_bits<const IS_BF8: bool>(alu: &mut Alu) {
    let (format, mode) = (Format::eight_bit(IS_BF8, alu.has_open_compute_floats), alu.mode);
    let byte = |value| eight_bits(value, format, Round::NearestTiesToEven, mode) as u8;
    alu.binary(|a, b| u16::from_le_bytes([byte(a), byte(b)]));
}

pub fn function(opcode: Opcode) -> Option<(Function, Denormals)> {
    use Opcode::*;
    // Rust's casts to integers are the hardware's: they truncate, saturate, and make 0 of a NaN.
    let function: Function = match opcode {
        VCvtF16F32 | SCvtF16F32 => narrow_to_half,
        VCvtF32F16 | SCvtF32F16 | SCvtHiF32F16 => float_to_float::<Half, f32>,
        VCvtF32F64 => float_to_float::<f64, f32>,
        VCvtF64F32 => float_to_float::<f32, f64>,
        VCvtF32Bf16 => |alu| alu.unary(|a: u32| a << 16),
        VCvtF16I16 => integer_to_float::<i16, Half>,
        VCvtF16U16 => integer_to_float::<u16, Half>,
        VCvtF32I32 | SCvtF32I32 => integer_to_float::<i32, f32>,
        VCvtF32U32 | SCvtF32U32 => integer_to_float::<u32, f32>,
        VCvtF64I32 => integer_to_float::<i32, f64>,
        VCvtF64U32 => integer_to_float::<u32, f64>,
        VCvtF32Ubyte0 => byte_to_single::<0>,
        VCvtF32Ubyte1 => byte_to_single::<1>,
        VCvtF32Ubyte2 => byte_to_single::<2>,
        VCvtF32Ubyte3 => byte_to_single::<3>,
        VCvtOffF32I4 => |alu| alu.unary(|a: i32| (a << 28 >> 28) as f32 / 16.0),
        VCvtI16F16 => |alu| alu.unary(|a: Half| a.wide() as i16),
        VCvtU16F16 => |alu| alu.unary(|a: Half| a.wide() as u16),
        VCvtI32F32 | SCvtI32F32 => |alu| alu.unary(|a: f32| a as i32),
        VCvtU32F32 | SCvtU32F32 => |alu| alu.unary(|a: f32| a as u32),
        VCvtI32F64 => |alu| alu.unary(|a: f64| a as i32),
        VCvtU32F64 => |alu| alu.unary(|a: f64| a as u32),
        VCvtFloorI32F32 => |alu| alu.unary(|a: f32| a.floor() as i32),
        VCvtNearestI32F32 => |alu| alu.unary(|a: f32| (a.wide() + 0.5).floor() as i32),
        VCvtNormI16F16 => |alu| alu.unary(signed_fraction::<Half>),
        VCvtNormU16F16 => |alu| alu.unary(unsigned_fraction::<Half>),
        VCvtPkNormI16F16 => |alu| alu.binary(|a: Half, b: Half| pack(signed_fraction(a), signed_fraction(b))),
        VCvtPkNormU16F16 => |alu| alu.binary(|a: Half, b: Half| pack(unsigned_fraction(a), unsigned_fraction(b))),
        VCvtPkNormI16F32 => |alu| alu.binary(|a: f32, b: f32| pack(signed_fraction(a), signed_fraction(b))),
        VCvtPkNormU16F32 => |alu| alu.binary(|a: f32, b: f32| pack(unsigned_fraction(a), unsigned_fraction(b))),
        VCvtPkI16F32 => |alu| alu.binary(|a: f32, b: f32| pack(a as i16, b as i16)),
        VCvtPkU16F32 => |alu| alu.binary(|a: f32, b: f32| pack(a as u16, b as u16)),
        VCvtPkU8F32 | VCvtPkaccumU8F32 => |alu| {
            alu.ternary(|a: f32, byte: u32, rest: u32| {
                let mut bytes = rest.to_le_bytes();
                bytes[byte as usize % 4] = a.round_ties_even() as u8;
                u32::from_le_bytes(bytes)
            })
        },
        VPackB32F16 => |alu| alu.binary(pack::<Half>),
        VCvtPkRtzF16F32 | SCvtPkRtzF16F32 => |alu| pack_floats(alu, HALF, Round::TowardZero),
        VCvtPkF16F32 => |alu| pack_floats(alu, HALF, alu.mode.round(HALF)),
        VCvtPkBf16F32 => |alu| pack_floats(alu, BRAIN, Round::NearestTiesToEven),
        VCvtF32Fp8 | VCvtPkF32Fp8 => from_eight_bits::<false>,
        VCvtF32Bf8 | VCvtPkF32Bf8 => from_eight_bits::<true>,
        VCvtPkFp8F32 => pack_eight_bits::<false>,
        VCvtPkBf8F32 => pack_eight_bits::<true>,
        _ => return None,
    };
    Some((function, Denormals::ByMode))
}
