//! Floating-point formats, and arithmetic under the rounding and denormal modes of the MODE register.

use rustc_apfloat::Float as _;
pub use rustc_apfloat::Round;
use rustc_apfloat::ieee;

/// The MODE register.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mode(pub u32);

impl Mode {
    pub const DX10_CLAMP: u32 = 1 << 8;
    pub const IEEE: u32 = 1 << 9;
    pub const HALF_SATURATES: u32 = 1 << 23;
    pub const INDEXES_VGPRS: u32 = 1 << 27;
    pub const SKIPS_VECTORS: u32 = 1 << 28;

    pub fn has(self, bit: u32) -> bool {
        self.0 & bit != 0
    }

    /// Halves and doubles share their two-bit fields, which follow those of singles.
    fn field(self, first: u32, format: Format) -> u32 {
        self.0 >> (first + 2 * u32::from(format != SINGLE)) & 3
    }

    pub fn round(self, format: Format) -> Round {
        use Round::*;
        [NearestTiesToEven, TowardPositive, TowardNegative, TowardZero][self.field(0, format) as usize]
    }

    pub fn flushes_input(self, format: Format) -> bool {
        self.field(4, format) & 1 == 0
    }

    pub fn flushes_output(self, format: Format) -> bool {
        self.field(4, format) & 2 == 0
    }
}

/// How a format spells what is not a finite number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Specials {
    Ieee,
    /// No infinity; all ones is NaN.
    FiniteOnly,
    /// No infinity and no negative zero, whose bits are NaN. The bias is one more.
    UnsignedZero,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub exponent_bits: u8,
    pub mantissa_bits: u8,
    specials: Specials,
}

const fn format(exponent_bits: u8, mantissa_bits: u8, specials: Specials) -> Format {
    Format { exponent_bits, mantissa_bits, specials }
}

pub const DOUBLE: Format = format(11, 52, Specials::Ieee);
pub const SINGLE: Format = format(8, 23, Specials::Ieee);
pub const HALF: Format = format(5, 10, Specials::Ieee);
pub const BRAIN: Format = format(8, 7, Specials::Ieee);

/// Two to a power from -1022 to 1023.
pub fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + DOUBLE.bias()) as u64) << DOUBLE.mantissa_bits)
}

impl Format {
    /// `fp8` or `bf8`. gfx950 has the Open Compute Project's formats, and gfx942 its own.
    pub fn eight_bit(is_bf8: bool, is_open_compute: bool) -> Format {
        match (is_bf8, is_open_compute) {
            (false, false) => format(4, 3, Specials::UnsignedZero),
            (true, false) => format(5, 2, Specials::UnsignedZero),
            (false, true) => format(4, 3, Specials::FiniteOnly),
            (true, true) => format(5, 2, Specials::Ieee),
        }
    }

    pub const fn bits(self) -> u8 {
        1 + self.exponent_bits + self.mantissa_bits
    }

    pub const fn bias(self) -> i32 {
        (1 << (self.exponent_bits - 1)) - !matches!(self.specials, Specials::UnsignedZero) as i32
    }

    pub const fn sign(self) -> u64 {
        1 << (self.bits() - 1)
    }

    /// Also the mask of the exponent field.
    pub const fn infinity(self) -> u64 {
        self.sign() - (1 << self.mantissa_bits)
    }

    pub const fn quiet_bit(self) -> u64 {
        1 << (self.mantissa_bits - 1)
    }

    pub const fn one(self) -> u64 {
        (self.bias() as u64) << self.mantissa_bits
    }

    pub const fn largest(self) -> u64 {
        match self.specials {
            Specials::Ieee => self.infinity() - 1,
            Specials::FiniteOnly => self.sign() - 2,
            Specials::UnsignedZero => self.sign() - 1,
        }
    }

    /// The biased exponent.
    pub fn exponent(self, bits: u64) -> i32 {
        ((bits & self.infinity()) >> self.mantissa_bits) as i32
    }

    pub fn flush(self, bits: u64) -> u64 {
        if bits & self.infinity() == 0 { bits & self.sign() } else { bits }
    }

    /// The exact value of a number narrower than a double. Bits above the format's are ignored.
    #[inline]
    pub fn decode(self, bits: u64) -> f64 {
        let (negative, magnitude) = (bits & self.sign() != 0, bits & (self.sign() - 1));
        let mantissa = magnitude & ((1 << self.mantissa_bits) - 1);
        let value = if self.specials == Specials::UnsignedZero && negative && magnitude == 0 {
            f64::NAN
        } else if magnitude > self.largest() {
            let payload = mantissa << (DOUBLE.mantissa_bits - self.mantissa_bits);
            f64::from_bits(DOUBLE.infinity() | payload | if payload == 0 { 0 } else { DOUBLE.quiet_bit() })
        } else {
            let exponent = self.exponent(magnitude);
            let significand = mantissa | u64::from(exponent > 0) << self.mantissa_bits;
            significand as f64 * power_of_two(exponent.max(1) - self.bias() - i32::from(self.mantissa_bits))
        };
        if negative { -value } else { value }
    }

    /// Rounds a double to a narrower format.
    #[inline]
    pub fn encode(self, value: f64, round: Round) -> u64 {
        let sign = if value.is_sign_negative() { self.sign() } else { 0 };
        // What follows the largest number is the format's infinity or, where it has none, its NaN.
        let beyond = sign | (self.largest() + 1);
        if value.is_nan() && self.specials == Specials::Ieee {
            let payload = value.to_bits() >> (DOUBLE.mantissa_bits - self.mantissa_bits) & (self.quiet_bit() - 1);
            return beyond | self.quiet_bit() | payload;
        } else if !value.is_finite() {
            return beyond;
        }
        let outward = round == if sign == 0 { Round::TowardPositive } else { Round::TowardNegative };
        let exponent = (DOUBLE.exponent(value.to_bits()) - DOUBLE.bias()).max(1 - self.bias());
        let scaled = value.abs() * power_of_two(i32::from(self.mantissa_bits) - exponent);
        let whole = scaled as u64;
        let rest = scaled - whole as f64;
        let nearest = round == Round::NearestTiesToEven;
        let goes_up = if nearest { rest > 0.5 || rest == 0.5 && whole & 1 == 1 } else { outward && rest > 0.0 };
        let magnitude = (((exponent + self.bias() - 1) as u64) << self.mantissa_bits) + whole + u64::from(goes_up);
        match magnitude {
            0 if self.specials == Specials::UnsignedZero => 0,
            _ if magnitude <= self.largest() => sign | magnitude,
            _ if nearest || outward => beyond,
            _ => sign | self.largest(),
        }
    }
}

/// A value in one lane of a register, or of a pair.
pub trait Lane: Copy {
    const IS_WIDE: bool = size_of::<Self>() == 8;

    /// Takes the low bits.
    fn from_raw(bits: u64) -> Self;
    /// Zero-extended.
    fn raw(self) -> u64;
}

macro_rules! lanes {
    ($($ty:ty: $unsigned:ty),*) => {$(
        impl Lane for $ty {
            #[inline(always)]
            fn from_raw(bits: u64) -> $ty {
                <$ty>::from_ne_bytes((bits as $unsigned).to_ne_bytes())
            }

            #[inline(always)]
            fn raw(self) -> u64 {
                <$unsigned>::from_ne_bytes(self.to_ne_bytes()).into()
            }
        }
    )*};
}

lanes!(u16: u16, i16: u16, u32: u32, i32: u32, f32: u32, u64: u64, i64: u64, f64: u64);

#[derive(Clone, Copy)]
pub struct Half(pub u16);

impl Lane for Half {
    fn from_raw(bits: u64) -> Half {
        Half(bits as u16)
    }

    fn raw(self) -> u64 {
        self.0.into()
    }
}

/// A half, single or double. The arithmetic here rounds to nearest.
pub trait Float: Lane {
    const FORMAT: Format;
    /// The same format in software, for the other rounding modes.
    type Soft: rustc_apfloat::Float;

    fn wide(self) -> f64;
    fn nearest(value: f64) -> Self;

    fn rounded(value: f64, round: Round) -> Self {
        if Self::IS_WIDE || round == Round::NearestTiesToEven {
            return Self::nearest(value);
        }
        Self::from_raw(Self::FORMAT.encode(value, round))
    }

    // A double has more than twice the digits of the others, so rounding through it is harmless.
    fn add(self, other: Self) -> Self {
        Self::nearest(self.wide() + other.wide())
    }

    fn mul(self, other: Self) -> Self {
        Self::nearest(self.wide() * other.wide())
    }

    fn fma(self, factor: Self, addend: Self) -> Self {
        Self::nearest(self.wide().mul_add(factor.wide(), addend.wide()))
    }

    fn soft(self) -> Self::Soft {
        Self::Soft::from_bits(self.raw().into())
    }

    fn hard(soft: Self::Soft) -> Self {
        Self::from_raw(soft.to_bits() as u64)
    }

    fn is_nan(self) -> bool {
        self.raw() & (Self::FORMAT.sign() - 1) > Self::FORMAT.infinity()
    }

    fn is_signalling(self) -> bool {
        self.is_nan() && self.raw() & Self::FORMAT.quiet_bit() == 0
    }

    fn quieted(self) -> Self {
        Self::from_raw(self.raw() | Self::FORMAT.quiet_bit())
    }

    fn negated(self) -> Self {
        Self::from_raw(self.raw() ^ Self::FORMAT.sign())
    }

    fn flushed_if(self, flushes: bool) -> Self {
        if flushes { Self::from_raw(Self::FORMAT.flush(self.raw())) } else { self }
    }

    fn exponent(self) -> i32 {
        Self::FORMAT.exponent(self.raw())
    }

    /// The larger or smaller of two. A quiet NaN loses, -0 is below +0, and in IEEE mode a signalling NaN wins.
    fn extreme(self, other: Self, larger: bool, ieee: bool) -> Self {
        match (self, other) {
            (nan, _) | (_, nan) if ieee && nan.is_signalling() => nan.quieted(),
            (number, nan) | (nan, number) if nan.is_nan() => number,
            _ if self.wide().total_cmp(&other.wide()).is_gt() == larger => self,
            _ => other,
        }
    }
}

impl Float for Half {
    const FORMAT: Format = HALF;
    type Soft = ieee::Half;

    fn wide(self) -> f64 {
        HALF.decode(self.raw())
    }

    fn nearest(value: f64) -> Half {
        Half::from_raw(HALF.encode(value, Round::NearestTiesToEven))
    }
}

impl Float for f32 {
    const FORMAT: Format = SINGLE;
    type Soft = ieee::Single;

    #[inline]
    fn wide(self) -> f64 {
        self.into()
    }

    #[inline]
    fn nearest(value: f64) -> f32 {
        value as f32
    }

    #[inline]
    fn fma(self, factor: f32, addend: f32) -> f32 {
        self.mul_add(factor, addend)
    }
}

impl Float for f64 {
    const FORMAT: Format = DOUBLE;
    type Soft = ieee::Double;

    #[inline]
    fn wide(self) -> f64 {
        self
    }

    #[inline]
    fn nearest(value: f64) -> f64 {
        value
    }
}

#[cfg(test)]
mod tests {
    use rustc_apfloat::FloatConvert;

    use super::*;
    use crate::garbage::scramble;

    fn agrees_with_software<Narrow: rustc_apfloat::Float>(format: Format)
    where
        ieee::Double: FloatConvert<Narrow>,
    {
        for seed in 0..20_000 {
            let noise = scramble(seed);
            // Few digits, so that ties are common, and exponents from below the denormals to beyond the largest.
            let exponent = (noise >> 32) as i32 % (2 * format.bias() + 8) - i32::from(format.mantissa_bits);
            let value = f64::from(noise as i32 >> (noise >> 59)) * power_of_two(exponent);
            let round = Mode(seed as u32 % 4).round(SINGLE);
            let narrow: Narrow = value.soft().convert_r(round, &mut false).value;
            assert_eq!(u128::from(format.encode(value, round)), narrow.to_bits(), "{value:e} {round:?}");
        }
    }

    #[test]
    fn rounding_agrees_with_software_floats() {
        agrees_with_software::<ieee::Half>(HALF);
        agrees_with_software::<ieee::BFloat>(BRAIN);
        agrees_with_software::<ieee::Single>(SINGLE);
        agrees_with_software::<ieee::Float8E5M2>(Format::eight_bit(true, true));
    }

    #[test]
    fn eight_bit_formats_have_their_documented_ranges() {
        for (is_bf8, is_open_compute, largest, nans) in
            [(false, false, 240.0, 1), (true, false, 57344.0, 1), (false, true, 448.0, 2), (true, true, 57344.0, 6)]
        {
            let format = Format::eight_bit(is_bf8, is_open_compute);
            assert_eq!(format.decode(format.largest()), largest);
            assert_eq!((0..256).filter(|&bits| format.decode(bits).is_nan()).count(), nans);
            for bits in (0..256).filter(|&bits| !format.decode(bits).is_nan()) {
                assert_eq!(format.encode(format.decode(bits), Round::NearestTiesToEven), bits);
            }
        }
    }
}
