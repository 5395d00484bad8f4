//! Float arithmetic, and the output modifiers that follow it.

use std::f64::consts::TAU;

use rustc_apfloat::Float as _;
use wavelc_targets::Opcode;

use super::alu::{Alu, Column, Function};
use super::reduction;
use crate::float::{DOUBLE, Float, Format, HALF, Half, Lane, Mode, Round, SINGLE, power_of_two};
use crate::garbage::scramble;

const NEAREST: Round = Round::NearestTiesToEven;

/// What an operation does with denormals.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Denormals {
    Kept,
    ByMode,
    /// Inputs are kept, and the result goes by the mode.
    ResultByMode,
    Flushed,
}

impl Denormals {
    #[inline]
    pub fn flush_input(self, format: Format, mode: Mode) -> bool {
        self == Denormals::Flushed || self == Denormals::ByMode && mode.flushes_input(format)
    }

    #[inline]
    fn flush_result(self, format: Format, mode: Mode) -> bool {
        self == Denormals::Flushed || self != Denormals::Kept && mode.flushes_output(format)
    }
}

pub fn flush(column: &mut Column, format: Format, lanes: usize) {
    if format == DOUBLE {
        return (0..lanes).for_each(|lane| column.set(lane, DOUBLE.flush(column.get(lane))));
    }
    let (exponent, sign) = (format.infinity() as u32, format.sign() as u32);
    column.low[..lanes].iter_mut().for_each(|bits| *bits &= if *bits & exponent == 0 { sign } else { u32::MAX });
}

/// Applies the output multiplier, the denormal mode and `clamp` to a result.
#[inline]
pub fn finish(alu: &mut Alu, format: Format, denormals: Denormals, multiplier: u8) {
    if multiplier != 0 || alu.clamp {
        match format {
            HALF => modify::<Half>(alu, multiplier),
            SINGLE => modify::<f32>(alu, multiplier),
            _ => modify::<f64>(alu, multiplier),
        }
    }
    if denormals.flush_result(format, alu.mode) {
        let lanes = alu.range().end;
        flush(&mut alu.result, format, lanes);
    }
}

fn modify<F: Float>(alu: &mut Alu, multiplier: u8) {
    let mode = alu.mode;
    let multiplies = multiplier != 0 && !mode.has(Mode::IEEE) && mode.flushes_output(F::FORMAT);
    for lane in alu.range() {
        let mut result: F = alu.result.get(lane);
        if multiplies {
            // Adding 0 makes +0 of -0.
            let scaled = result.wide() * [1.0, 2.0, 4.0, 0.5][usize::from(multiplier & 3)] + 0.0;
            result = F::rounded(scaled, mode.round(F::FORMAT));
        }
        if alu.clamp && (!result.is_nan() || mode.has(Mode::DX10_CLAMP)) {
            result = F::nearest(if result.wide() > 0.0 { result.wide().min(1.0) } else { 0.0 });
        }
        alu.result.set(lane, result);
    }
}

fn add<F: Float>(alu: &mut Alu, operands: impl Fn(F, F) -> (F, F)) {
    match alu.mode.round(F::FORMAT) {
        NEAREST => alu.binary(|a, b| operands(a, b).0.add(operands(a, b).1)),
        round => alu.binary(|a, b| F::hard(operands(a, b).0.soft().add_r(operands(a, b).1.soft(), round).value)),
    }
}

fn sum<F: Float>(alu: &mut Alu) {
    add(alu, |a: F, b| (a, b));
}

fn difference<F: Float>(alu: &mut Alu) {
    add(alu, |a: F, b| (a, b.negated()));
}

fn reversed_difference<F: Float>(alu: &mut Alu) {
    add(alu, |a: F, b| (b, a.negated()));
}

fn product<F: Float>(alu: &mut Alu) {
    match alu.mode.round(F::FORMAT) {
        NEAREST => alu.binary(F::mul),
        round => alu.binary(|a: F, b: F| F::hard(a.soft().mul_r(b.soft(), round).value)),
    }
}

fn fused<F: Float>(alu: &mut Alu) {
    match alu.mode.round(F::FORMAT) {
        NEAREST => alu.ternary(F::fma),
        round => alu.ternary(|a: F, b: F, c: F| F::hard(a.soft().mul_add_r(b.soft(), c.soft(), round).value)),
    }
}

/// `mul_add` is a call on most hosts. A double holds the product exactly, and rounding the sum twice is harmless
/// unless the first rounding lands halfway between two singles, or among the denormals.
fn fused_singles(alu: &mut Alu) {
    if alu.mode.round(SINGLE) != NEAREST {
        return fused::<f32>(alu);
    }
    let mut doubts = 0;
    for lane in alu.range() {
        let [a, b, c] = alu.sources.each_ref().map(|source| source.get::<f32>(lane).wide());
        let sum = a * b + c;
        let single = sum as f32;
        let is_halfway = (sum.to_bits() as u32) << 3 == 1 << 31;
        let is_tiny = (single.to_bits() << 1).wrapping_sub(1) < 1 << 24;
        // A sum that is exact is right wherever it lands.
        let is_inexact = (sum - c != a * b) | (sum - a * b != c);
        doubts |= u32::from((is_halfway | is_tiny | (single == 0.0)) & is_inexact);
        alu.result.set(lane, single);
    }
    if doubts != 0 {
        fused::<f32>(alu);
    }
}

/// Rounds the product, and flushes it, before adding.
fn unfused<F: Float>(alu: &mut Alu) {
    product::<F>(alu);
    for lane in alu.range() {
        alu.sources[0].set(lane, alu.result.get::<F>(lane).flushed_if(true));
    }
    alu.sources[1].low = alu.sources[2].low;
    sum::<F>(alu);
}

/// Direct3D 9's rule: zero times anything, even a NaN, is +0.
fn absorb_zeros(alu: &mut Alu) -> &mut Alu {
    for lane in alu.range() {
        if alu.sources[..2].iter().any(|source| source.get::<f32>(lane) == 0.0) {
            alu.sources[..2].iter_mut().for_each(|source| source.set(lane, 0f32));
        }
    }
    alu
}

fn extreme<F: Float, const LARGER: bool>(alu: &mut Alu) {
    let ieee = alu.mode.has(Mode::IEEE);
    alu.binary(|a: F, b| a.extreme(b, LARGER, ieee));
}

fn extremes<F: Float, const FIRST_LARGER: bool, const THEN_LARGER: bool>(alu: &mut Alu) {
    let ieee = alu.mode.has(Mode::IEEE);
    alu.ternary(|a: F, b, c| a.extreme(b, FIRST_LARGER, ieee).extreme(c, THEN_LARGER, ieee));
}

/// IEEE 754-2019's minimum and maximum, which any NaN wins.
fn strict_extreme<F: Float, const LARGER: bool>(alu: &mut Alu) {
    alu.ternary(|a: F, b, c| match [a, b, c].into_iter().find(|value| Float::is_nan(*value)) {
        Some(nan) => nan.quieted(),
        None => a.extreme(b, LARGER, false).extreme(c, LARGER, false),
    });
}

fn median<F: Float>(alu: &mut Alu) {
    let ieee = alu.mode.has(Mode::IEEE);
    let (min, max) = (|a: F, b| a.extreme(b, false, ieee), |a: F, b| a.extreme(b, true, ieee));
    alu.ternary(|a: F, b: F, c: F| {
        if a.is_nan() || b.is_nan() || c.is_nan() { min(min(a, b), c) } else { max(min(a, b), min(max(a, b), c)) }
    });
}

/// For a function whose result is exact.
#[inline(always)]
fn exact<F: Float>(alu: &mut Alu, function: impl Fn(f64) -> f64) {
    alu.unary(|a: F| if a.is_nan() { a.quieted() } else { F::nearest(function(a.wide())) });
}

fn fraction<F: Float>(alu: &mut Alu) {
    let below_one = F::from_raw(F::FORMAT.one() - 1).wide();
    exact::<F>(alu, |a| if a - a.floor() > below_one { below_one } else { a - a.floor() });
}

/// A fraction from a half up to 1, and an exponent.
fn split(value: f64) -> (f64, i32) {
    if value == 0.0 || !value.is_finite() { (value, 0) } else { libm::frexp(value) }
}

fn scale<F: Float, E: Lane + Into<i32>>(alu: &mut Alu) {
    let round = alu.mode.round(F::FORMAT);
    alu.binary(|a: F, exponent: E| F::hard(a.soft().scalbn_r(exponent.into(), round)));
}

/// Rounds to nearest, or when perturbed errs in a way that depends only on the input and the seed: singles round
/// either way, which is within the manuals' 1 ULP, and doubles err by up to their 2^29 ULPs. Halves are all but exact.
fn approximate<F: Float>(alu: &mut Alu, function: fn(f64) -> f64) {
    let seed = alu.perturb.filter(|_| F::FORMAT != HALF);
    alu.unary(|a: F| {
        let value = function(a.wide());
        match seed.map(|seed| scramble(a.raw() ^ scramble(seed))) {
            Some(noise) if F::IS_WIDE && value.is_normal() => {
                F::nearest(value * (1.0 + f64::from(noise as i32 >> 3) * power_of_two(-53)))
            }
            Some(noise) => {
                F::rounded(value, if noise & 1 == 0 { Round::TowardPositive } else { Round::TowardNegative })
            }
            None => F::nearest(value),
        }
    });
}

fn reciprocal(value: f64) -> f64 {
    1.0 / value
}

fn reciprocal_root(value: f64) -> f64 {
    1.0 / value.sqrt()
}

/// Of an angle in turns, reduced exactly so that whole quarter turns give exact results.
fn sine(turns: f64) -> f64 {
    let near = if turns == 0.0 { turns } else { turns - turns.round() };
    libm::sin(TAU * if near.abs() > 0.25 { 0.5f64.copysign(near) - near } else { near })
}

fn cosine(turns: f64) -> f64 {
    sine(0.25 - (turns - turns.round()).abs())
}

/// The face of a cube map, the two coordinates on it, and twice the major axis.
fn cube<const PART: usize>(alu: &mut Alu) {
    alu.ternary(|x: f32, y: f32, z: f32| {
        let parts = if z.abs() >= x.abs() && z.abs() >= y.abs() {
            if z < 0.0 { [5.0, -x, -y, 2.0 * z] } else { [4.0, x, -y, 2.0 * z] }
        } else if y.abs() >= x.abs() {
            if y < 0.0 { [3.0, x, -z, 2.0 * y] } else { [2.0, x, z, 2.0 * y] }
        } else if x < 0.0 {
            [1.0, z, -y, 2.0 * x]
        } else {
            [0.0, -z, -y, 2.0 * x]
        };
        parts[PART]
    });
}

pub fn function(opcode: Opcode) -> Option<(Function, Denormals)> {
    use Opcode::*;
    if let Some(function) = without_denormals(opcode) {
        return Some((function, Denormals::Flushed));
    }
    let function: Function = match opcode {
        VAddF16 | SAddF16 => sum::<Half>,
        VAddF32 | SAddF32 => sum::<f32>,
        VAddF64 => sum::<f64>,
        VSubF16 | SSubF16 => difference::<Half>,
        VSubF32 | SSubF32 => difference::<f32>,
        VSubrevF16 => reversed_difference::<Half>,
        VSubrevF32 => reversed_difference::<f32>,
        VMulF16 | SMulF16 => product::<Half>,
        VMulF32 | SMulF32 => product::<f32>,
        VMulF64 => product::<f64>,
        VMulDx9ZeroF32 => |alu| product::<f32>(absorb_zeros(alu)),
        VFmaF16 | VFmacF16 | VFmaakF16 | VFmamkF16 | VFmaLegacyF16 | SFmacF16 => fused::<Half>,
        VFmaF32 | VFmacF32 | VFmaakF32 | VFmamkF32 | SFmacF32 | SFmaakF32 | SFmamkF32 => fused_singles,
        VFmaMixF32 | VFmaMixloF16 | VFmaMixhiF16 => fused_singles,
        VFmaF64 | VFmacF64 => fused::<f64>,
        VFmaDx9ZeroF32 | VFmacDx9ZeroF32 => |alu| fused_singles(absorb_zeros(alu)),

        VMinF16 | SMinF16 => extreme::<Half, false>,
        VMinF32 | SMinF32 => extreme::<f32, false>,
        VMinF64 => extreme::<f64, false>,
        VMaxF16 | SMaxF16 => extreme::<Half, true>,
        VMaxF32 | SMaxF32 => extreme::<f32, true>,
        VMaxF64 => extreme::<f64, true>,
        VMin3F16 => extremes::<Half, false, false>,
        VMin3F32 => extremes::<f32, false, false>,
        VMax3F16 => extremes::<Half, true, true>,
        VMax3F32 => extremes::<f32, true, true>,
        VMinmaxF16 => extremes::<Half, false, true>,
        VMinmaxF32 => extremes::<f32, false, true>,
        VMaxminF16 => extremes::<Half, true, false>,
        VMaxminF32 => extremes::<f32, true, false>,
        VPkMinimum3F16 => strict_extreme::<Half, false>,
        VMinimum3F32 => strict_extreme::<f32, false>,
        VPkMaximum3F16 => strict_extreme::<Half, true>,
        VMaximum3F32 => strict_extreme::<f32, true>,
        VMed3F16 => median::<Half>,
        VMed3F32 => median::<f32>,

        VTruncF16 | STruncF16 => |alu| exact::<Half>(alu, f64::trunc),
        VTruncF32 | STruncF32 => |alu| exact::<f32>(alu, f64::trunc),
        VTruncF64 => |alu| exact::<f64>(alu, f64::trunc),
        VFloorF16 | SFloorF16 => |alu| exact::<Half>(alu, f64::floor),
        VFloorF32 | SFloorF32 => |alu| exact::<f32>(alu, f64::floor),
        VFloorF64 => |alu| exact::<f64>(alu, f64::floor),
        VCeilF16 | SCeilF16 => |alu| exact::<Half>(alu, f64::ceil),
        VCeilF32 | SCeilF32 => |alu| exact::<f32>(alu, f64::ceil),
        VCeilF64 => |alu| exact::<f64>(alu, f64::ceil),
        VRndneF16 | SRndneF16 => |alu| exact::<Half>(alu, f64::round_ties_even),
        VRndneF32 | SRndneF32 => |alu| exact::<f32>(alu, f64::round_ties_even),
        VRndneF64 => |alu| exact::<f64>(alu, f64::round_ties_even),
        VFractF16 => fraction::<Half>,
        VFractF32 => fraction::<f32>,
        VFractF64 => fraction::<f64>,
        VFrexpMantF16 => |alu| exact::<Half>(alu, |a| split(a).0),
        VFrexpMantF32 => |alu| exact::<f32>(alu, |a| split(a).0),
        VFrexpMantF64 => |alu| exact::<f64>(alu, |a| split(a).0),
        VFrexpExpI16F16 => |alu| alu.unary(|a: Half| split(a.wide()).1 as i16),
        VFrexpExpI32F32 => |alu| alu.unary(|a: f32| split(a.wide()).1),
        VFrexpExpI32F64 => |alu| alu.unary(|a: f64| split(a).1),
        VLdexpF16 => scale::<Half, i16>,
        VLdexpF32 => scale::<f32, i32>,
        VLdexpF64 => scale::<f64, i32>,

        VRcpF16 => |alu| approximate::<Half>(alu, reciprocal),
        VRcpF64 => |alu| approximate::<f64>(alu, reciprocal),
        VRsqF16 => |alu| approximate::<Half>(alu, reciprocal_root),
        VRsqF64 => |alu| approximate::<f64>(alu, reciprocal_root),
        VSqrtF16 => |alu| approximate::<Half>(alu, f64::sqrt),
        VSqrtF64 => |alu| approximate::<f64>(alu, f64::sqrt),
        VExpF16 => |alu| approximate::<Half>(alu, libm::exp2),
        VLogF16 => |alu| approximate::<Half>(alu, libm::log2),
        VSinF16 => |alu| approximate::<Half>(alu, sine),
        VSinF32 => |alu| approximate::<f32>(alu, sine),
        VCosF16 => |alu| approximate::<Half>(alu, cosine),
        VCosF32 => |alu| approximate::<f32>(alu, cosine),

        VDivScaleF32 => |alu| alu.flagged(reduction::divide_scale::<f32>),
        VDivScaleF64 => |alu| alu.flagged(reduction::divide_scale::<f64>),
        VDivFmasF32 => return Some((reduction::divide_fused::<f32>, Denormals::ResultByMode)),
        VDivFmasF64 => return Some((reduction::divide_fused::<f64>, Denormals::ResultByMode)),
        VDivFixupF16 | VDivFixupLegacyF16 => |alu| alu.ternary(reduction::divide_fixup::<Half>),
        VDivFixupF32 => |alu| alu.ternary(reduction::divide_fixup::<f32>),
        VDivFixupF64 => |alu| alu.ternary(reduction::divide_fixup::<f64>),
        VTrigPreopF64 => |alu| alu.binary(reduction::two_over_pi),
        VCubeidF32 => cube::<0>,
        VCubescF32 => cube::<1>,
        VCubetcF32 => cube::<2>,
        VCubemaF32 => cube::<3>,
        _ => return None,
    };
    Some((function, Denormals::ByMode))
}

/// The operations that flush denormals whatever the mode.
fn without_denormals(opcode: Opcode) -> Option<Function> {
    use Opcode::*;
    Some(match opcode {
        VMadF16 | VMacF16 | VMadakF16 | VMadmkF16 | VMadLegacyF16 => unfused::<Half>,
        VMadF32 | VMacF32 | VMadakF32 | VMadmkF32 | VMadMixF32 | VMadMixloF16 | VMadMixhiF16 => unfused::<f32>,
        VMadLegacyF32 | VMacLegacyF32 => |alu| unfused::<f32>(absorb_zeros(alu)),
        VRcpF32 | VRcpIflagF32 => |alu| approximate::<f32>(alu, reciprocal),
        VRsqF32 => |alu| approximate::<f32>(alu, reciprocal_root),
        VSqrtF32 => |alu| approximate::<f32>(alu, f64::sqrt),
        VExpF32 | VExpLegacyF32 => |alu| approximate::<f32>(alu, libm::exp2),
        VLogF32 | VLogLegacyF32 => |alu| approximate::<f32>(alu, libm::log2),
        _ => return None,
    })
}
