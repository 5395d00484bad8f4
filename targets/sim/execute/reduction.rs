//! The instructions that bring arguments into range for division and for trigonometry.
//!
//! The manuals' pseudocode for division does not divide: its scales do not cancel. The steps here are the nearest
//! reading that does, and a test holds the documented sequence of them against IEEE division.

use rustc_apfloat::ieee::{Double, Quad};
use rustc_apfloat::{Float as _, FloatConvert, Status};

use super::alu::Alu;
use crate::float::{Float, Round};

/// The power of two by which division scales.
const fn scaling<F: Float>() -> i32 {
    if F::IS_WIDE { 128 } else { 64 }
}

/// Scales `value`, which is the denominator or the numerator. The flag says that the quotient is scaled thereby.
pub fn divide_scale<F: Float>(value: F, denominator: F, numerator: F) -> (F, bool) {
    let (top, bottom) = (numerator.wide().abs(), denominator.wide().abs());
    let smallest_normal = F::from_raw(1 << F::FORMAT.mantissa_bits).wide();
    let (reciprocal_is_tiny, quotient_is_tiny) = (1.0 / bottom < smallest_normal, top / bottom < smallest_normal);
    let only = |chosen: F, sign: i32| if value.wide() == chosen.wide() { sign } else { 0 };
    let (direction, changes_quotient) = if top == 0.0 || bottom == 0.0 {
        return (F::nearest(f64::NAN), false);
    } else if numerator.exponent() - denominator.exponent() >= if F::IS_WIDE { 768 } else { 96 } {
        (only(denominator, 1), true)
    } else if denominator.exponent() == 0 {
        (1, false)
    } else if reciprocal_is_tiny {
        if quotient_is_tiny { (only(denominator, -1), true) } else { (-1, false) }
    } else if quotient_is_tiny {
        (only(numerator, 1), true)
    } else {
        (i32::from(numerator.exponent() <= if F::IS_WIDE { 53 } else { 23 }), false)
    };
    (F::nearest(libm::scalbn(value.wide(), direction * scaling::<F>())), changes_quotient)
}

/// A fused multiply-add that, where VCC is set, undoes the scaling of the quotient before it rounds.
pub fn divide_fused<F: Float>(alu: &mut Alu)
where
    Quad: FloatConvert<F::Soft>,
{
    let (vcc, round) = (alu.vcc, alu.mode.round(F::FORMAT));
    alu.by_lane(|lane, a: F, b: F, c: F| {
        let is_scaled = vcc >> lane & 1 == 1;
        if !is_scaled && round == Round::NearestTiesToEven {
            return a.fma(b, c);
        }
        let [a, b, quotient] =
            [a, b, c].map(|value| -> Quad { Double::convert(value.wide().soft(), &mut false).value });
        // Rounding to odd first makes the second rounding the only one that counts.
        let sum = a.mul_add_r(b, quotient, Round::TowardZero);
        let sum = Quad::from_bits(sum.value.to_bits() | u128::from(sum.status.contains(Status::INEXACT)));
        let direction = i32::from(is_scaled) * if c.wide().abs() >= 1.0 { 1 } else { -1 };
        F::hard(sum.scalbn(direction * scaling::<F>()).convert_r(round, &mut false).value)
    });
}

/// Gives a quotient its sign, and replaces it where an operand is special or it has left the range.
pub fn divide_fixup<F: Float>(quotient: F, denominator: F, numerator: F) -> F {
    let format = F::FORMAT;
    let (top, bottom) = (numerator.wide().abs(), denominator.wide().abs());
    let magnitude = if let Some(nan) = [numerator, denominator].into_iter().find(|value| value.is_nan()) {
        return nan.quieted();
    } else if (top / bottom).is_nan() {
        return F::from_raw(format.sign() | format.infinity()).quieted();
    } else if bottom == 0.0 || top.is_infinite() {
        format.infinity()
    } else if top == 0.0
        || bottom.is_infinite()
        || numerator.exponent() - denominator.exponent() < -(format.bias() + i32::from(format.mantissa_bits))
    {
        0
    } else {
        (quotient.raw() & !format.sign()).min(format.infinity())
    };
    F::from_raw((numerator.raw() ^ denominator.raw()) & format.sign() | magnitude)
}

/// The first 1,201 bits of the fraction 2/π.
const TWO_OVER_PI: [u64; 19] = [
    0xa2f9836e4e441529,
    0xfc2757d1f534ddc0,
    0xdb6295993c439041,
    0xfe5163abdebbc561,
    0xb7246e3a424dd2e0,
    0x06492eea09d1921c,
    0xfe1deb1cb129a73e,
    0xe88235f52ebb4484,
    0xe99c7026b45f7e41,
    0x3991d639835339f4,
    0x9c845f8bbdf9283b,
    0x1ff897ffde05980f,
    0xef2f118b5a0a6d1f,
    0x6d367ecf27cb09b7,
    0x4f463f669e5fea2d,
    0x7527bac7ebe5f17b,
    0x3d0739f78a5292ea,
    0x6bfb5fb11f8d5d08,
    0x56033046fc7b0000,
];

/// A 53-bit segment of 2/π, counted from the first bit that matters for reducing `angle`.
pub fn two_over_pi(angle: f64, segment: u32) -> f64 {
    let first = 53 * (segment & 31) as i32 + (angle.exponent() - 1077).max(0);
    let word = |index: i32| u128::from(TWO_OVER_PI.get(index as usize).copied().unwrap_or(0));
    let bits = (word(first / 64) << 64 | word(first / 64 + 1)) << (first % 64) >> (128 - 53);
    let scale = -53 - first + if angle.exponent() >= 1968 { 128 } else { 0 };
    f64::hard((bits as f64).soft().scalbn_r(scale, Round::TowardZero))
}
