//! Operations on one float of any type.
//!
//! Most are done in `f64` and rounded again. That is exact for the narrower types, which have less than half its bits.

use rustc_apfloat::ieee::{BFloat, Double, Half, Single};
use rustc_apfloat::{Float, FloatConvert, Round};

use super::cell::{Cell, ones};
use super::unsupported;
use crate::diagnostic::Result;
use crate::ir::{DenormalMode, Denormals, FloatModes, Op, Type};

/// Evaluates an expression with `$float` as the software float for `$ty`.
macro_rules! with_float {
    ($ty:expr, $float:ident => $body:expr) => {
        with_float!($ty, $float => $body, Type::F16 => Half, Type::BF16 => BFloat, Type::F32 => Single, _ => Double)
    };
    ($ty:expr, $float:ident => $body:expr, $($pattern:pat => $soft:ty),*) => {
        match $ty { $($pattern => { type $float = $soft; $body })* }
    };
}

fn fraction_bits(ty: Type) -> u32 {
    with_float!(ty, F => F::PRECISION as u32 - 1)
}

fn sign_bit(ty: Type) -> u128 {
    1 << (ty.bits() - 1)
}

fn infinity(ty: Type) -> u128 {
    sign_bit(ty) - (1 << fraction_bits(ty))
}

pub fn is_nan(ty: Type, cell: Cell) -> bool {
    cell.bits & !sign_bit(ty) > infinity(ty)
}

fn is_signaling(ty: Type, cell: Cell) -> bool {
    is_nan(ty, cell) && cell.bits >> (fraction_bits(ty) - 1) & 1 == 0
}

/// The one bit that stands for this number's class in the mask of `llvm.is.fpclass`.
pub fn class(ty: Type, cell: Cell) -> u128 {
    const POSITIVE_ZERO: u32 = 6;
    let magnitude = cell.bits & !sign_bit(ty);
    if is_nan(ty, cell) {
        return if is_signaling(ty, cell) { 1 } else { 2 };
    }
    let rank = [1, 1 << fraction_bits(ty), infinity(ty)].into_iter().filter(|&least| magnitude >= least).count() as u32;
    1 << if magnitude == cell.bits { POSITIVE_ZERO + rank } else { POSITIVE_ZERO - 1 - rank }
}

/// A float type with its denormal mode.
#[derive(Clone, Copy)]
pub struct Format {
    ty: Type,
    denormals: Denormals,
}

impl Format {
    pub fn new(ty: Type, modes: &FloatModes) -> Format {
        // `bfloat` is computed as `float`.
        let denormals = if matches!(ty, Type::F32 | Type::BF16) { modes.denormals_32 } else { modes.denormals_16_64 };
        Format { ty, denormals }
    }

    fn flush(self, bits: u128, mode: DenormalMode) -> u128 {
        match mode {
            DenormalMode::PreserveSign if bits & infinity(self.ty) == 0 => bits & sign_bit(self.ty),
            _ => bits,
        }
    }

    fn input(self, cell: Cell) -> u128 {
        self.flush(cell.bits, self.denormals.input)
    }

    fn output(self, bits: u128) -> Cell {
        let quiet_nan = infinity(self.ty) | 1 << (fraction_bits(self.ty) - 1);
        Cell::new(if is_nan(self.ty, Cell::new(bits)) { quiet_nan } else { self.flush(bits, self.denormals.output) })
    }

    pub fn read(self, cell: Cell) -> f64 {
        let bits = self.input(cell);
        match self.ty {
            Type::F32 => f32::from_bits(bits as u32).into(),
            Type::F64 => f64::from_bits(bits as u64),
            ty => {
                let wide: Double = with_float!(ty, F => F::from_bits(bits).convert(&mut false).value);
                f64::from_bits(wide.to_bits() as u64)
            }
        }
    }

    /// The nearest number of this format.
    pub fn round(self, number: f64) -> Cell {
        let wide = number.to_bits().into();
        self.output(match self.ty {
            Type::F32 => (number as f32).to_bits().into(),
            Type::F64 => wide,
            ty => with_float!(ty, F => FloatConvert::<F>::convert(Double::from_bits(wide), &mut false).value.to_bits()),
        })
    }

    pub fn round_integer(self, is_negative: bool, magnitude: u128) -> Cell {
        let bits = with_float!(self.ty, F => F::from_u128_r(magnitude, Round::NearestTiesToEven).value.to_bits());
        self.output(if is_negative { bits | sign_bit(self.ty) } else { bits })
    }

    pub fn scale(self, cell: Cell, exponent: i128) -> Cell {
        const BEYOND_EVERY_RANGE: i128 = 1 << 13;
        let exponent = exponent.clamp(-BEYOND_EVERY_RANGE, BEYOND_EVERY_RANGE) as i32;
        self.output(with_float!(self.ty, F => F::from_bits(self.input(cell)).scalbn(exponent).to_bits()))
    }

    /// A fraction from a half up to one, and the power of two that scales it. Only finite numbers have a power.
    pub fn split(self, cell: Cell) -> (Cell, Option<i32>) {
        let (number, mut exponent) = (self.read(cell), 0);
        let fraction = Double::from_bits(number.to_bits().into()).frexp(&mut exponent);
        (self.round(f64::from_bits(fraction.to_bits() as u64)), number.is_finite().then_some(exponent))
    }

    fn fused(self, [a, b, c]: [Cell; 3]) -> Cell {
        let [x, y, z] = [a, b, c].map(|cell| self.read(cell));
        match self.ty {
            Type::F32 => self.round((x as f32).mul_add(y as f32, z as f32).into()),
            Type::F64 => self.round(x.mul_add(y, z)),
            ty => self.output(with_float!(ty, F => {
                let [a, b, c] = [a, b, c].map(|cell| F::from_bits(self.input(cell)));
                a.mul_add(b, c).value.to_bits()
            })),
        }
    }

    fn extreme(self, op: Op, a: Cell, b: Cell) -> Cell {
        let (x, y) = (self.read(a), self.read(b));
        let wants_less = matches!(op, Op::MinNum | Op::Minimum | Op::MinimumNum);
        let result = match (x.is_nan(), y.is_nan()) {
            (false, false) if x.total_cmp(&y).is_lt() == wants_less => x,
            (false, false) => y,
            _ if matches!(op, Op::Minimum | Op::Maximum) => f64::NAN,
            (true, _) => y,
            (_, true) => x,
        };
        let are_opposite_zeros = x == y && x.to_bits() != y.to_bits();
        let is_open = are_opposite_zeros || is_signaling(self.ty, a) || is_signaling(self.ty, b);
        self.round(result).unsure_if(is_open && matches!(op, Op::MinNum | Op::MaxNum))
    }

    /// An operation whose operands and result all have this format. Unsure operands are the caller's business.
    pub fn operate(self, op: Op, [a, b, c]: [Cell; 3]) -> Result<Cell> {
        let (x, y, sign) = (self.read(a), self.read(b), sign_bit(self.ty));
        let approximately = |number| self.round(number).unsure_if(true);
        Ok(match op {
            Op::FNeg => Cell::new(a.bits ^ sign),
            Op::FAbs => Cell::new(a.bits & !sign),
            Op::CopySign => Cell::new(a.bits & !sign | b.bits & sign).unsure_if(y.is_nan()),
            Op::FAdd => self.round(x + y),
            Op::FSub => self.round(x - y),
            Op::FMul => self.round(x * y),
            Op::FDiv => self.round(x / y),
            Op::FRem => self.round(x % y),
            Op::Fma => self.fused([a, b, c]),
            Op::FMulAdd => {
                let (fused, apart) = (self.fused([a, b, c]), self.round(self.read(self.round(x * y)) + self.read(c)));
                fused.unsure_if(fused != apart)
            }
            Op::MinNum | Op::MaxNum | Op::Minimum | Op::Maximum | Op::MinimumNum | Op::MaximumNum => {
                self.extreme(op, a, b)
            }
            Op::Canonicalize => self.round(x),
            Op::Sqrt => self.round(x.sqrt()),
            Op::Floor => self.round(x.floor()),
            Op::Ceil => self.round(x.ceil()),
            Op::FTrunc => self.round(x.trunc()),
            Op::RoundEven => self.round(x.round_ties_even()),
            Op::Round => self.round(x.round()),
            Op::Exp => approximately(libm::exp(x)),
            Op::Exp2 => approximately(libm::exp2(x)),
            Op::Exp10 => approximately(libm::exp10(x)),
            Op::Log => approximately(libm::log(x)),
            Op::Log2 => approximately(libm::log2(x)),
            Op::Log10 => approximately(libm::log10(x)),
            Op::Pow => approximately(libm::pow(x, y)),
            Op::Sin => approximately(libm::sin(x)),
            Op::Cos => approximately(libm::cos(x)),
            _ => return Err(unsupported(format_args!("{op:?}"))),
        })
    }
}

/// The integer part of `number`, saturated, and unsure if it does not fit.
pub fn to_integer(number: f64, is_signed: bool, width: u32) -> Cell {
    let limit = 2_f64.powi(width as i32 - i32::from(is_signed));
    let fits = (if is_signed { -limit } else { 0.0 }..limit).contains(&number.trunc());
    let highest = (ones(width) >> 1) as i128;
    let bits = if is_signed {
        (number as i128).clamp(-highest - 1, highest) as u128
    } else {
        (number as u128).min(ones(width))
    };
    Cell::wrapped(bits, width).unsure_if(!fits)
}
