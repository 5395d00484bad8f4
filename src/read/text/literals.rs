//! Integer and floating-point literals, in each of LLVM's spellings.

use rustc_apfloat::ieee::{BFloat, Double, Half, Single};
use rustc_apfloat::{Float, FloatConvert, Round};
use wavelc_isel::diagnostic::Result;
use wavelc_isel::ir::Type;

use super::cursor::Cursor;

/// Takes a scalar of up to 64 bits that is written in digits, as most constants are.
#[inline(always)]
pub fn number(cursor: &mut Cursor, ty: Type) -> Result<Option<u64>> {
    let negative = cursor.peek() == b'-';
    let start = cursor.at + usize::from(negative);
    if ty.is_vector() {
        return Ok(None);
    }
    if ty.is_int()
        && ty.element_bits() <= 64
        && let Some((magnitude, end)) = cursor.digits_at(start)
    {
        cursor.finish_token(end);
        let bits = if negative { magnitude.wrapping_neg() } else { magnitude };
        return Ok(Some(bits & u64::MAX >> (64 - ty.element_bits())));
    }
    (ty.is_float() && cursor.byte(start).is_ascii_digit()).then(|| float(cursor, ty)).transpose()
}

/// The low `bits` of any integer literal, in limbs with the lowest first. The cursor stays.
pub fn integer(cursor: &Cursor, bits: u32) -> Option<Vec<u64>> {
    let (digits, radix, negative) = match cursor.word() {
        [b'u' | b's', b'0', b'x', digits @ ..] => (digits, 16, false),
        [b'-', digits @ ..] => (digits, 10, true),
        digits => (digits, 10, false),
    };
    let mut limbs = vec![0_u64; bits.div_ceil(64) as usize];
    for &digit in digits {
        let mut carry = u128::from(char::from(digit).to_digit(radix)?);
        for limb in &mut limbs {
            carry += u128::from(*limb) * u128::from(radix);
            (*limb, carry) = (carry as u64, carry >> 64);
        }
    }
    if negative {
        let mut carry = true;
        for limb in &mut limbs {
            (*limb, carry) = (!*limb).overflowing_add(carry.into());
        }
    } else if cursor.peek() == b's'
        && let Some(top) = limbs.iter().rposition(|&limb| limb != 0)
    {
        // The highest set bit of an `s0x` literal is its sign.
        limbs[top] |= u64::MAX << limbs[top].ilog2();
        limbs[top + 1..].fill(u64::MAX);
    }
    *limbs.last_mut()? &= u64::MAX >> (bits.wrapping_neg() % 64);
    (!digits.is_empty()).then_some(limbs)
}

/// Takes the text of a floating-point literal.
pub fn float_text<'a>(cursor: &mut Cursor<'a>) -> &'a str {
    let mut end = cursor.token_end();
    if cursor.byte(end) == b'+' {
        end += 1 + cursor.word_at(end + 1).len();
    } else if cursor.byte(end) == b'(' && cursor.text[..end].ends_with(b"nan") {
        end += 1 + cursor.word_at(end + 1).len();
        end += usize::from(cursor.byte(end) == b')');
    }
    let text = str::from_utf8(&cursor.text[cursor.at..end]).unwrap_or_default();
    cursor.finish_token(end);
    text
}

/// The bits of a literal of a scalar floating-point type.
#[inline(never)]
pub fn float(cursor: &mut Cursor, ty: Type) -> Result<u64> {
    let start = *cursor;
    let text = float_text(cursor);
    let bits = match ty {
        Type::F16 => parse::<Half>(text, "0xH"),
        Type::BF16 => parse::<BFloat>(text, "0xR"),
        Type::F32 if is_decimal(text) => text.parse().ok().map(|value: f32| value.to_bits().into()),
        Type::F32 => parse::<Single>(text, "f0x"),
        _ if is_decimal(text) => text.parse().ok().map(f64::to_bits),
        _ => parse::<Double>(text, "0x"),
    };
    bits.ok_or_else(|| match start.word() {
        [b'0', b'x', ..] => start.error(format!("`{}` is not exactly a value of this type", start.token())),
        [b'-' | b'0'..=b'9', rest @ ..] if rest.iter().all(u8::is_ascii_digit) => {
            start.expected("a floating-point value").help(format!("write `{}.0`", start.token()))
        }
        _ => start.expected("a floating-point value"),
    })
}

fn is_decimal(text: &str) -> bool {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text).bytes();
    matches!(digits.enumerate().find(|(_, byte)| !byte.is_ascii_digit()), Some((1.., b'.')))
}

/// `own_prefix` introduces the bits of an `F`, as `f0x` does for any type.
fn parse<F: Float>(text: &str, own_prefix: &str) -> Option<u64>
where
    Double: FloatConvert<F>,
{
    let hexadecimal = |digits: &str| u64::from_str_radix(digits, 16).ok();
    let (fraction_bits, sign_shift) = (F::PRECISION - 1, F::BITS - 1);
    let infinity = F::INFINITY.to_bits() as u64;
    if let Some(bits) = text.strip_prefix(own_prefix).or(text.strip_prefix("f0x")).and_then(hexadecimal) {
        return (bits >> sign_shift <= 1).then_some(bits);
    }
    if let Some(bits) = text.strip_prefix("0x").and_then(hexadecimal) {
        // The bits of a double. A conversion would make a signalling NaN quiet.
        if f64::from_bits(bits).is_nan() {
            let dropped = Double::PRECISION - F::PRECISION;
            let narrowed = (bits >> 63) << sign_shift | infinity | (bits >> dropped) & ((1 << fraction_bits) - 1);
            return (bits.trailing_zeros() as usize >= dropped).then_some(narrowed);
        }
        if F::BITS == Single::BITS {
            let (wide, narrowed) = (f64::from_bits(bits), f64::from_bits(bits) as f32);
            return (f64::from(narrowed) == wide).then_some(narrowed.to_bits().into());
        }
        let mut is_inexact = false;
        let narrowed: F = Double::from_bits(bits.into()).convert(&mut is_inexact).value;
        return (!is_inexact).then_some(narrowed.to_bits() as u64);
    }
    let magnitude = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (sign, quiet) = (u64::from(text.starts_with('-')) << sign_shift, 1 << (fraction_bits - 1));
    let payload = |prefix| hexadecimal(magnitude.strip_prefix(prefix)?.strip_suffix(')')?).filter(|&bits| bits < quiet);
    let special = match magnitude {
        "inf" => Some(0),
        "qnan" => Some(quiet),
        _ => payload("nan(0x").map(|bits| bits | quiet).or(payload("snan(0x").filter(|&bits| bits != 0)),
    };
    // Exact parsing takes quadratic time in the digits.
    const MOST_DIGITS: usize = 2000;
    match special {
        Some(fraction) => Some(sign | infinity | fraction),
        None if text.len() <= MOST_DIGITS && (is_decimal(text) || magnitude.starts_with("0x")) => {
            Some(F::from_str_r(text, Round::NearestTiesToEven).ok()?.value.to_bits() as u64)
        }
        None => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floats() {
        for (ty, text, bits) in [
            (Type::F32, "1.000000e+00", Some(0x3f80_0000)),
            (Type::F32, "1.800000e-01", Some(0x3e38_51ec)),
            (Type::F32, "f0x3FB8AA3B", Some(0x3fb8_aa3b)),
            (Type::F32, "0x3FF7154760000000", Some(0x3fb8_aa3b)),
            (Type::F32, "0x3FF7154760000001", None),
            (Type::F32, "0x7FF4000000000000", Some(0x7fa0_0000)),
            (Type::F32, "-inf", Some(0xff80_0000)),
            (Type::F32, "+snan(0x1)", Some(0x7f80_0001)),
            (Type::F32, "0x1.8p+1", Some(0x4040_0000)),
            (Type::F32, "1", None),
            (Type::BF16, "+nan(0x3F)", Some(0x7fff)),
            (Type::BF16, "0xH3C00", None),
            (Type::F16, "0xH3C00", Some(0x3c00)),
            (Type::F16, "-2.5", Some(0xc100)),
            (Type::F16, "f0x10000", None),
            (Type::F64, "-qnan", Some(0xfff8 << 48)),
        ] {
            assert_eq!(float(&mut Cursor::new(text.as_bytes(), 0), ty).ok(), bits, "{text}");
        }
    }

    #[test]
    fn integers() {
        let limbs = |text: &str, bits| integer(&Cursor::new(text.as_bytes(), 0), bits);
        assert_eq!(limbs("-1", 65), Some(vec![u64::MAX, 1]));
        assert_eq!(limbs("18446744073709551617", 128), Some(vec![1, 1]));
        assert_eq!(limbs("u0x85FE", 32), Some(vec![0x85fe]));
        assert_eq!(limbs("s0x85FE", 32), Some(vec![0xffff_85fe]));
        assert_eq!(limbs("1.0", 32), None);
    }
}
