//! Expansions of the conversions that take more than one instruction. Each rounds once.

use wavelc_targets::Opcode;

use super::float::Floats;
use crate::ir::{Inst, Op, Predicate, Type, Value};
use crate::rules::Build;

const TWO_TO_32: f64 = 4_294_967_296.0;

fn convert(builder: &mut impl Build, op: Op, to: Type, from: Type, value: Value) -> Value {
    builder.build(Inst::conversion(op, to, from), &[value])
}

pub fn expand(builder: &mut impl Build, inst: &Inst, value: Value) -> Value {
    let (op, to, from) = (inst.op, inst.ty, inst.source_type());
    let signed = matches!(op, Op::SiToFp | Op::FpToSi);
    match (op, to, from) {
        (Op::FpExt, Type::F32, _) => builder.shl_by(value, 16),
        (_, _, Type::F16 | Type::BF16) => {
            let single = convert(builder, Op::FpExt, Type::F32, from, value);
            convert(builder, op, to, Type::F32, single)
        }
        (Op::FpTrunc, _, Type::F32) => round_to_bfloat(builder, value),
        (Op::FpTrunc, ..) => {
            let single = round_to_odd(builder, value);
            convert(builder, op, to, Type::F32, single)
        }
        // The low dword of a negative number would not fit an f32, so the magnitude is converted.
        (Op::FpToSi, _, Type::F32) => {
            let magnitude = builder.op(Op::FAbs, from, &[value]);
            let (magnitude, sign) = (convert(builder, Op::FpToUi, to, from, magnitude), builder.ashr_by(value, 31));
            let sign = builder.join(&[sign, sign]);
            let flipped = builder.xor(magnitude, sign);
            builder.sub(flipped, sign)
        }
        (Op::FpToUi | Op::FpToSi, ..) => {
            let mut floats = Floats::new(builder, from);
            let whole = floats.op(Op::FTrunc, &[value]);
            let scaled = floats.mul_number(whole, 1.0 / TWO_TO_32);
            let (high, weight) = (floats.op(Op::Floor, &[scaled]), floats.number(-TWO_TO_32));
            let low = floats.fma(high, weight, whole);
            let halves =
                [convert(builder, Op::FpToUi, Type::I32, from, low), convert(builder, op, Type::I32, from, high)];
            builder.join(&halves)
        }
        (_, _, Type::I64) if builder.known(value).fits(32) || signed && builder.as_sign_extension(value).is_some() => {
            let (op, low) = (if builder.known(value).fits(32) { Op::UiToFp } else { op }, builder.piece(value, 0));
            convert(builder, op, to, Type::I32, low)
        }
        (_, Type::F64, _) => {
            let [low, high] = builder.halves(value);
            let mut floats = Floats::new(builder, to);
            let terms = [
                floats.convert(op, Type::I32, high),
                floats.number(TWO_TO_32),
                floats.convert(Op::UiToFp, Type::I32, low),
            ];
            floats.op(Op::Fma, &terms)
        }
        (_, Type::F32, _) => wide_to_single(builder, value, signed, 0),
        // A number that f32 has to round is infinite as a half anyway.
        _ => {
            let single = if to == Type::F16 || builder.known(value).fits(24) {
                convert(builder, op, Type::F32, from, value)
            } else {
                let wide = if from == Type::I32 { builder.widen(value, signed) } else { value };
                wide_to_single(builder, wide, signed, 8)
            };
            convert(builder, Op::FpTrunc, to, Type::F32, single)
        }
    }
}

/// Normalises, and lets one sticky bit stand for what is below the top dword and for its `dropped` lowest bits.
fn wide_to_single(builder: &mut impl Build, value: Value, signed: bool, dropped: u64) -> Value {
    let magnitude = if signed { builder.unary(Op::Abs, value) } else { value };
    let zeros = builder.op(Op::Ctlz, Type::I32, &[magnitude]);
    let normalized = builder.shl(magnitude, zeros);
    let [low, high] = builder.halves(normalized);
    let lost = builder.and_bits(high, (1 << dropped) - 1);
    let lost = builder.or(lost, low);
    let (sticky, top) = (builder.umin_bits(lost, 1), builder.lshr_by(high, dropped));
    let (top, bias) = (builder.or(top, sticky), builder.dword(32 + dropped as u32));
    let scaled = [convert(builder, Op::UiToFp, Type::F32, Type::I32, top), builder.sub(bias, zeros)];
    let result = builder.op(Op::Ldexp, Type::F32, &scaled);
    let sign = builder.piece(value, 1);
    if signed { builder.op(Op::CopySign, Type::F32, &[result, sign]) } else { result }
}

/// An f64 as the f32 beside it whose last bit is set, unless it is exact. Rounding that again does no harm.
fn round_to_odd(builder: &mut impl Build, value: Value) -> Value {
    let single = convert(builder, Op::FpTrunc, Type::F32, Type::F64, value);
    let mut floats = Floats::new(builder, Type::F64);
    let back = floats.convert(Op::FpExt, Type::F32, single);
    let [back, value] = [back, value].map(|number| floats.op(Op::FAbs, &[number]));
    let (is_inexact, is_above) =
        (floats.compare(Predicate::NE, back, value), floats.compare(Predicate::GT, back, value));
    let step = builder.select_bits(is_above, Type::I32, u64::MAX, 0);
    let (toward_zero, sticky) = (builder.add(single, step), builder.select_bits(is_inexact, Type::I32, 1, 0));
    builder.or(toward_zero, sticky)
}

fn round_to_bfloat(builder: &mut impl Build, value: Value) -> Value {
    const QUIET: u64 = 1 << 22;
    if builder.context().target.supports(Opcode::VCvtPkBf16F32) {
        return builder.machine(Opcode::VCvtPkBf16F32, Type::BF16, &[value, value]);
    }
    let upper = builder.lshr_by(value, 16);
    let is_odd = builder.and_bits(upper, 1);
    let biased = builder.add(value, is_odd);
    let (rounded, quiet) = (builder.add_bits(biased, 0x7fff), builder.or_bits(value, QUIET));
    let is_nan = builder.compare(Op::FCmp, Predicate::EITHER_NAN, Type::F32, value, value);
    let result = builder.select(is_nan, quiet, rounded);
    builder.lshr_by(result, 16)
}
