//! Evaluates instructions whose operands are all constants.

use rustc_apfloat::ieee::{BFloat, Double, Half};
use rustc_apfloat::{Float, FloatConvert};

use crate::ir::{Inst, Op, Predicate, Type, Value};
use crate::rules::{Inspect, low_bits, sign_extend};

#[inline(always)]
pub fn fold(graph: &impl Inspect, inst: &Inst, operands: &[Value]) -> Option<u64> {
    let bits = |index: usize| operands.get(index).map_or(Some(0), |&operand| graph.bits(operand));
    let (a, b) = (bits(0)?, bits(1)?);
    bits(2).and_then(|_| evaluate(inst, a, b))
}

fn evaluate(inst: &Inst, a: u64, b: u64) -> Option<u64> {
    match inst.op {
        _ if inst.ty.is_vector() => None,
        Op::Join => Some(a | b << 32),
        Op::Piece => Some(a >> (32 * inst.immediate)),
        Op::Pack => Some(a & low_bits(inst.immediate as u32) | (b & low_bits(inst.immediate as u32)) << inst.immediate),
        Op::SExt => Some(sign_extend(a, inst.immediate as u32) as u64),
        Op::ICmp => Some(compare(inst.predicate(), inst.source_type().bits(), a, b).into()),
        Op::Ctpop => Some(a.count_ones().into()),
        op if op < Op::Ctpop || op == Op::UMulHigh || op == Op::SMulHigh => integer(op, inst.ty.bits(), a, b),
        Op::FCmp => {
            Some(inst.predicate().has(outcome(normal(inst.source_type(), a)?, normal(inst.source_type(), b)?)).into())
        }
        Op::FpExt | Op::FpTrunc => rounded(inst.ty, normal(inst.source_type(), a)?),
        Op::UiToFp if a < 1 << 53 => rounded(inst.ty, a as f64),
        Op::SiToFp => Some(sign_extend(a, inst.source_type().bits()))
            .filter(|number| number.unsigned_abs() < 1 << 53)
            .and_then(|number| rounded(inst.ty, number as f64)),
        Op::FAdd | Op::FMul | Op::FDiv | Op::MinNum | Op::MaxNum => {
            // For the narrower types, rounding the exact or the double result gives the same.
            let (a, b) = (normal(inst.ty, a)?, normal(inst.ty, b)?);
            rounded(
                inst.ty,
                [
                    (Op::FAdd, a + b),
                    (Op::FMul, a * b),
                    (Op::FDiv, a / b),
                    (Op::MinNum, a.min(b)),
                    (Op::MaxNum, a.max(b)),
                ]
                .iter()
                .find(|row| row.0 == inst.op)?
                .1,
            )
        }
        _ => None,
    }
}

/// An operation on integers of `width` bits. The result may have stray bits above them. None if it has no value.
pub fn integer(op: Op, width: u32, a: u64, b: u64) -> Option<u64> {
    let (signed_a, signed_b) = (sign_extend(a, width), sign_extend(b, width));
    Some(match op {
        Op::Add => a.wrapping_add(b),
        Op::Sub => a.wrapping_sub(b),
        Op::Mul => a.wrapping_mul(b),
        Op::UDiv => a.checked_div(b)?,
        Op::URem => a.checked_rem(b)?,
        Op::SDiv => signed_a.checked_div(signed_b)? as u64,
        Op::SRem => signed_a.checked_rem(signed_b)? as u64,
        Op::Shl => a << (b % u64::from(width)),
        Op::LShr => a >> (b % u64::from(width)),
        Op::AShr => (signed_a >> (b % u64::from(width))) as u64,
        Op::And => a & b,
        Op::Or => a | b,
        Op::Xor => a ^ b,
        Op::UMin => a.min(b),
        Op::UMax => a.max(b),
        Op::SMin => signed_a.min(signed_b) as u64,
        Op::SMax => signed_a.max(signed_b) as u64,
        Op::Abs => signed_a.unsigned_abs(),
        Op::UMulHigh => ((u128::from(a) * u128::from(b)) >> width) as u64,
        Op::SMulHigh => ((i128::from(signed_a) * i128::from(signed_b)) >> width) as u64,
        _ => return None,
    })
}

pub fn compare(predicate: Predicate, width: u32, a: u64, b: u64) -> bool {
    let signed = predicate.has(Predicate::SIGNED);
    predicate.has(if signed { outcome(sign_extend(a, width), sign_extend(b, width)) } else { outcome(a, b) })
}

fn outcome<T: PartialOrd>(a: T, b: T) -> u8 {
    a.partial_cmp(&b).map_or(Predicate::UNORDERED, |order| {
        [Predicate::LESS, Predicate::EQUAL, Predicate::GREATER][(order as i8 + 1) as usize]
    })
}

/// The number that `bits` are in a float type. None for NaNs and denormals, whose fate depends on the mode.
pub fn normal(ty: Type, bits: u64) -> Option<f64> {
    fn widen<F: FloatConvert<Double>>(bits: u64) -> Option<f64> {
        let number = F::from_bits((bits & low_bits(F::BITS as u32)).into());
        (!number.is_nan() && !number.is_denormal())
            .then(|| f64::from_bits(number.convert(&mut false).value.to_bits() as u64))
    }
    match ty {
        Type::F16 => widen::<Half>(bits),
        Type::BF16 => widen::<BFloat>(bits),
        Type::F32 => {
            Some(f32::from_bits(bits as u32)).filter(|number| !number.is_nan() && !number.is_subnormal()).map(f64::from)
        }
        _ => Some(f64::from_bits(bits)).filter(|number| !number.is_nan() && !number.is_subnormal()),
    }
}

/// The bits of the nearest number of a float type.
pub fn float_bits(ty: Type, number: f64) -> u64 {
    fn narrow<F: Float>(number: f64) -> u64
    where
        Double: FloatConvert<F>,
    {
        Double::from_bits(number.to_bits().into()).convert(&mut false).value.to_bits() as u64
    }
    match ty {
        Type::F16 => narrow::<Half>(number),
        Type::BF16 => narrow::<BFloat>(number),
        Type::F32 => (number as f32).to_bits().into(),
        _ => number.to_bits(),
    }
}

fn rounded(ty: Type, number: f64) -> Option<u64> {
    Some(float_bits(ty, number)).filter(|&bits| normal(ty, bits).is_some())
}
