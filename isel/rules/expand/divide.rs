//! Integer division and remainder.
//!
//! A constant divisor becomes a multiplication (Granlund and Montgomery, *Division by Invariant Integers using
//! Multiplication*). Any other goes through a float reciprocal that is made a little too small, so that the quotient
//! can only fall short and is then counted up.

use wavelc_targets::Opcode;

use super::float::Floats;
use crate::ir::{Op, Predicate, Type, Value};
use crate::rules::{Build, Inspect, sign_extend};

pub fn expand(builder: &mut impl Build, op: Op, dividend: Value, divisor: Value) -> Value {
    let width = builder.container(dividend).bits();
    let quotient = match (op, builder.bits(divisor)) {
        (_, Some(0)) => return builder.undef(builder.container(dividend)),
        (Op::UDiv | Op::URem, Some(bits)) => unsigned_by_constant(builder, dividend, bits),
        (_, Some(bits)) => signed_by_constant(builder, dividend, sign_extend(bits, width)),
        (Op::UDiv | Op::URem, None) => return unsigned(builder, dividend, divisor)[usize::from(op == Op::URem)],
        (_, None) => {
            let signs = [dividend, divisor].map(|operand| builder.ashr_by(operand, (width - 1).into()));
            let (dividend, divisor) = (builder.unary(Op::Abs, dividend), builder.unary(Op::Abs, divisor));
            let magnitude = unsigned(builder, dividend, divisor)[usize::from(op == Op::SRem)];
            let sign = if op == Op::SDiv { builder.xor(signs[0], signs[1]) } else { signs[0] };
            let flipped = builder.xor(magnitude, sign);
            return builder.sub(flipped, sign);
        }
    };
    if matches!(op, Op::UDiv | Op::SDiv) { quotient } else { remainder(builder, dividend, quotient, divisor) }
}

fn remainder(builder: &mut impl Build, dividend: Value, quotient: Value, divisor: Value) -> Value {
    let product = builder.mul(quotient, divisor);
    builder.sub(dividend, product)
}

fn unsigned_by_constant(builder: &mut impl Build, dividend: Value, divisor: u64) -> Value {
    let (ty, most) = (builder.container(dividend), u128::from(builder.known(dividend).max));
    let width = ty.bits();
    if divisor >> (width - 1) != 0 {
        let once = builder.icmp_bits(Predicate::GE, dividend, divisor);
        return builder.select_bits(once, ty, 1, 0);
    }
    // The rounded-up multiplier of 2^shift serves if its excess, times any dividend, stays below 2^shift.
    let multiplier = |shift: u32| {
        let multiplier = (1_u128 << shift).div_ceil(divisor.into());
        ((multiplier * u128::from(divisor) - (1 << shift)) * most < 1 << shift).then_some((multiplier, shift))
    };
    if let Some((multiplier, shift)) =
        (0..32).find_map(multiplier).filter(|&(multiplier, _)| multiplier < 1 << 24 && multiplier * most < 1 << 32)
    {
        let product = builder.mul_bits(dividend, multiplier as u64);
        return builder.lshr_by(product, shift.into());
    }
    let (multiplier, shift) =
        (width..2 * width).find_map(multiplier).expect("a multiplier one bit wider than the type always serves");
    if multiplier >> width != 0 && divisor.is_multiple_of(2) {
        let halved = builder.lshr_by(dividend, divisor.trailing_zeros().into());
        return unsigned_by_constant(builder, halved, divisor >> divisor.trailing_zeros());
    }
    let factor = builder.constant(ty, multiplier as u64);
    let product = builder.binary(Op::UMulHigh, dividend, factor);
    if multiplier >> width == 0 {
        return builder.lshr_by(product, (shift - width).into());
    }
    // The multiplier's top bit adds the dividend once more. Halving first keeps the sum in range.
    let difference = builder.sub(dividend, product);
    let half = builder.lshr_by(difference, 1);
    let average = builder.add(half, product);
    builder.lshr_by(average, (shift - width - 1).into())
}

fn signed_by_constant(builder: &mut impl Build, dividend: Value, divisor: i64) -> Value {
    let (ty, magnitude) = (builder.container(dividend), divisor.unsigned_abs());
    let width = u64::from(ty.bits());
    let quotient = if magnitude == 1 {
        dividend
    } else if magnitude.is_power_of_two() {
        let (shift, sign) = (u64::from(magnitude.ilog2()), builder.ashr_by(dividend, width - 1));
        let bias = builder.lshr_by(if shift == 1 { dividend } else { sign }, width - shift);
        let biased = builder.add(dividend, bias);
        builder.ashr_by(biased, shift)
    } else {
        let multiplier = |shift: u64| {
            let multiplier = (1_u128 << (width + shift)) / u128::from(magnitude) + 1;
            (multiplier * u128::from(magnitude) - (1 << (width + shift)) <= 2 << shift).then_some((multiplier, shift))
        };
        let (multiplier, shift) =
            (0..width).find_map(multiplier).expect("a shift as wide as the divisor always serves");
        let factor = builder.constant(ty, multiplier as u64);
        let product = builder.binary(Op::SMulHigh, dividend, factor);
        let product = if multiplier >> (width - 1) != 0 { builder.add(product, dividend) } else { product };
        let (floor, is_negative) = (builder.ashr_by(product, shift), builder.lshr_by(product, width - 1));
        builder.add(floor, is_negative)
    };
    if divisor < 0 { builder.negate(quotient) } else { quotient }
}

/// The quotient and the remainder.
fn unsigned(builder: &mut impl Build, dividend: Value, divisor: Value) -> [Value; 2] {
    /// Below 2^21, a dividend plus a half, times a reciprocal good to 1 ulp, truncates to the exact quotient.
    const EXACT_IN_FLOAT: u32 = 21;
    let (mut quotient, mut rest, corrections) = match builder.container(dividend) {
        Type::I32 => {
            let mut floats = Floats::new(builder, Type::F32);
            let float = floats.convert(Op::UiToFp, Type::I32, divisor);
            let reciprocal = floats.machine(Opcode::VRcpIflagF32, &[float]);
            let is_small = floats.builder.known(dividend).fits(EXACT_IN_FLOAT);
            let scaled = if is_small {
                let float = floats.convert(Op::UiToFp, Type::I32, dividend);
                let biased = floats.add_number(float, 0.5);
                floats.mul(biased, reciprocal)
            } else {
                floats.mul_number(reciprocal, 4_294_966_784.0)
            };
            let estimate = floats.truncate(scaled, Type::I32);
            let quotient = if is_small { estimate } else { refined_quotient(builder, dividend, divisor, estimate) };
            (quotient, remainder(builder, dividend, quotient, divisor), if is_small { 0 } else { 2 })
        }
        _ => {
            // Each round gets about 47 more bits of the quotient.
            let mut floats = Floats::new(builder, Type::F64);
            let float = floats.convert(Op::UiToFp, Type::I64, divisor);
            let reciprocal = floats.refined_reciprocal(float);
            let reciprocal = floats.mul_number(reciprocal, 1.0 - 2_f64.powi(-48));
            let (mut quotient, mut rest) = (builder.constant(Type::I64, 0), dividend);
            for ty in [Type::I64, Type::I32] {
                let mut floats = Floats::new(builder, Type::F64);
                let float = floats.convert(Op::UiToFp, Type::I64, rest);
                let scaled = floats.mul(float, reciprocal);
                let step = floats.truncate(scaled, ty);
                let step = if ty == Type::I32 { builder.widen(step, false) } else { step };
                (quotient, rest) = (builder.add(quotient, step), remainder(builder, rest, step, divisor));
            }
            (quotient, rest, 1)
        }
    };
    for _ in 0..corrections {
        let falls_short = builder.icmp(Predicate::GE, rest, divisor);
        let (more, less) = (builder.add_bits(quotient, 1), builder.sub(rest, divisor));
        (quotient, rest) = (builder.select(falls_short, more, quotient), builder.select(falls_short, less, rest));
    }
    [quotient, rest]
}

/// One step of Newton's method on `estimate`, which is a little under 2^32 / `divisor`, leaves at most 2 to count up.
fn refined_quotient(builder: &mut impl Build, dividend: Value, divisor: Value, estimate: Value) -> Value {
    let negated = builder.negate(divisor);
    let error = builder.mul(negated, estimate);
    let step = builder.binary(Op::UMulHigh, estimate, error);
    let inverse = builder.add(estimate, step);
    builder.binary(Op::UMulHigh, dividend, inverse)
}

impl<B: Build> Floats<'_, B> {
    /// The unsigned integer part of `value`, back in the scalar unit if it is uniform.
    fn truncate(&mut self, value: Value, to: Type) -> Value {
        let integer = self.builder.build(crate::ir::Inst::conversion(Op::FpToUi, to, self.ty), &[value]);
        self.builder.op(Op::PreferScalar, Inspect::container(self.builder, integer), &[integer])
    }
}
