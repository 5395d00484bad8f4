//! Long division: of integers above 64 bits, and of floats for their exact remainder.

use wavelc_isel::ir::*;

use super::{Pairs, Writer};

/// `op` is one of the four divisions.
pub fn integer(writer: &mut Writer, op: Op, dividend: Value, divisor: Value) -> Value {
    let (ty, wants_remainder) = (writer.ty(dividend), matches!(op, Op::URem | Op::SRem));
    if matches!(op, Op::UDiv | Op::URem) {
        return unsigned(writer, dividend, divisor)[usize::from(wants_remainder)];
    }
    let signs = [dividend, divisor].map(|operand| writer.with_bits(Op::AShr, operand, (ty.bits() - 1).into()));
    let dividend = with_sign(writer, dividend, signs[0]);
    let divisor =
        if positive_constant(writer, divisor).is_some() { divisor } else { with_sign(writer, divisor, signs[1]) };
    let magnitude = unsigned(writer, dividend, divisor)[usize::from(wants_remainder)];
    let sign = if wants_remainder { signs[0] } else { writer.binary(Op::Xor, signs[0], signs[1]) };
    with_sign(writer, magnitude, sign)
}

/// Negates `value` if `sign` is all ones.
fn with_sign(writer: &mut Writer, value: Value, sign: Value) -> Value {
    let flipped = writer.binary(Op::Xor, value, sign);
    writer.binary(Op::Sub, flipped, sign)
}

/// A constant that fits in 64 bits.
fn positive_constant(writer: &Writer, value: Value) -> Option<u64> {
    let values = &writer.function.values;
    match (values[value].op, values.operands(value)) {
        (Op::Aggregate, [low, high @ ..]) if high.iter().all(|&limb| values.constant(limb) == Some(0)) => {
            values.constant(*low)
        }
        _ => values.constant(value),
    }
}

/// The quotient and the remainder, with one trip for each bit of the quotient.
fn unsigned(writer: &mut Writer, dividend: Value, divisor: Value) -> [Value; 2] {
    if let Some(power) = positive_constant(writer, divisor).filter(|bits| bits.is_power_of_two()) {
        return [
            writer.with_bits(Op::LShr, dividend, power.ilog2().into()),
            writer.with_bits(Op::And, dividend, power - 1),
        ];
    }
    let (ty, no) = (writer.ty(dividend), writer.int(Type::I1, 0));
    let [above_dividend, above_divisor] = [dividend, divisor].map(|operand| {
        let zeros = writer.op(Op::Ctlz, ty, &[operand, no]);
        writer.resize(zeros, Type::I32)
    });
    let gap = writer.binary(Op::Sub, above_divisor, above_dividend);
    let gap = writer.with_bits(Op::SMax, gap, 0);
    let wide_gap = writer.resize(gap, ty);
    let first = [writer.int(ty, 0), dividend, writer.binary(Op::Shl, divisor, wide_gap), gap];
    let [quotient, remainder, ..] = writer.repeat(first, |writer, [quotient, remainder, divisor, gap]| {
        let (fits, less) =
            (writer.compare(Predicate::GE, remainder, divisor), writer.binary(Op::Sub, remainder, divisor));
        let (shifted, bit) = (writer.with_bits(Op::Shl, quotient, 1), writer.resize(fits, ty));
        let next = [
            writer.binary(Op::Or, shifted, bit),
            writer.select(fits, less, remainder),
            writer.with_bits(Op::LShr, divisor, 1),
            writer.with_bits(Op::Sub, gap, 1),
        ];
        (next, writer.compare_with_zero(Predicate::EQ, gap))
    });
    [quotient, remainder]
}

/// C's `fmod`, which is always exact.
///
/// Both mantissas lie in [0.5, 1). Each trip scales the remainder up by a few bits and takes off a multiple of the
/// divisor. The estimate of that multiple is off by less than one, so the difference is below 1 and a multiple of the
/// mantissas' last place: a fused multiply-add gives it with no rounding.
pub fn float_remainder(writer: &mut Writer, pairs: Pairs, dividend: Value, divisor: Value) -> Value {
    /// The bits of precision that are left to absorb the errors of the reciprocal and the product.
    const GUARD_BITS: u32 = 6;
    let ty = writer.ty(dividend);
    if ty.bits() == 16 {
        let [dividend, divisor] = [dividend, divisor].map(|operand| writer.op(Op::FpExt, Type::F32, &[operand]));
        let remainder = float_remainder(writer, pairs, dividend, divisor);
        return writer.op(Op::FpTrunc, ty, &[remainder]);
    }
    let digits = if ty == Type::F32 { f32::MANTISSA_DIGITS } else { f64::MANTISSA_DIGITS };
    let [one, infinity, nan] = [1.0, f32::INFINITY, f32::NAN].map(|number| {
        writer.int(ty, if ty == Type::F32 { number.to_bits().into() } else { f64::from(number).to_bits() })
    });
    let [above, below] = [dividend, divisor].map(|operand| writer.op(Op::FAbs, ty, &[operand]));
    let (is_finite, divides) =
        (writer.compare(Predicate::LT, above, infinity), writer.compare_with_zero(Predicate::GT, below));
    let (is_defined, is_larger) =
        (writer.binary(Op::And, is_finite, divides), writer.compare(Predicate::GE, above, below));
    let (reduces, unreduced) =
        (writer.binary(Op::And, is_defined, is_larger), writer.select(is_defined, dividend, nan));
    writer.when(reduces, [unreduced], |writer| {
        let [[first, top], [unit, bottom]] = [above, below].map(|operand| {
            let parts = writer.intrinsic(Intrinsic::Frexp, pairs.starting_with(ty), &[operand]);
            [writer.member(parts, 0, ty), writer.member(parts, 1, Type::I32)]
        });
        let reciprocal =
            writer.add(Inst::new(Op::FDiv, ty).with_flags(Flags::APPROXIMATE | Flags::RECIPROCAL), &[one, unit]);
        let (negated, gap) = (writer.op(Op::FNeg, ty, &[unit]), writer.binary(Op::Sub, top, bottom));
        let [remainder, _] = writer.repeat([first, gap], |writer, [remainder, gap]| {
            let step = writer.with_bits(Op::SMin, gap, (digits - GUARD_BITS).into());
            let scaled = writer.binary(Op::Ldexp, remainder, step);
            let estimate = writer.binary(Op::FMul, scaled, reciprocal);
            let multiple = writer.op(Op::RoundEven, ty, &[estimate]);
            let rest = writer.op(Op::Fma, ty, &[multiple, negated, scaled]);
            let (overshot, restored) =
                (writer.compare_with_zero(Predicate::LT, rest), writer.binary(Op::FAdd, rest, unit));
            let next = [writer.select(overshot, restored, rest), writer.binary(Op::Sub, gap, step)];
            (next, writer.compare_with_zero(Predicate::EQ, next[1]))
        });
        let magnitude = writer.binary(Op::Ldexp, remainder, bottom);
        [writer.binary(Op::CopySign, magnitude, dividend)]
    })[0]
}
