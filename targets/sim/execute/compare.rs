//! Vector comparisons and class tests, and the scalar comparisons of floats.

use super::alu::{Alu, Function};
use super::floating::Denormals;
use crate::float::{Float, Half, Lane};

const LESS: u8 = 1;
const EQUAL: u8 = 2;
const GREATER: u8 = 4;
const UNORDERED: u8 = 8;

/// Sets `outcomes` to those for which the comparison holds.
pub fn function(mnemonic: &str, outcomes: &mut u8) -> Option<(Function, Denormals)> {
    let rest = ["v_cmp_", "v_cmpx_", "s_cmp_"].into_iter().find_map(|prefix| mnemonic.strip_prefix(prefix))?;
    let (relation, ty) = rest.split_once('_')?;
    let function: Function = match (relation, ty) {
        ("class", "f16") => return Some((class::<Half>, Denormals::Kept)),
        ("class", "f32") => return Some((class::<f32>, Denormals::Kept)),
        ("class", _) => return Some((class::<f64>, Denormals::Kept)),
        (_, "f16") => |alu| compare(alu, Half::wide),
        (_, "f32") => plain::<f32>,
        (_, "f64") => plain::<f64>,
        (_, "i16") => plain::<i16>,
        (_, "u16") => plain::<u16>,
        (_, "i32") => plain::<i32>,
        (_, "u32") => plain::<u32>,
        (_, "i64") => plain::<i64>,
        (_, "u64") => plain::<u64>,
        _ => return None,
    };
    *outcomes = ordered(relation).or_else(|| Some(!ordered(relation.strip_prefix('n')?)?))?;
    Some((function, Denormals::ByMode))
}

fn ordered(relation: &str) -> Option<u8> {
    Some(match relation {
        "f" => 0,
        "lt" => LESS,
        "eq" => EQUAL,
        "le" => LESS | EQUAL,
        "gt" => GREATER,
        "lg" | "ne" => LESS | GREATER,
        "ge" => GREATER | EQUAL,
        "o" => LESS | EQUAL | GREATER,
        "u" => UNORDERED,
        "t" => u8::MAX,
        _ => return None,
    })
}

fn plain<T: Lane + PartialOrd>(alu: &mut Alu) {
    compare(alu, |value: T| value);
}

#[inline(always)]
fn compare<T: Lane, V: PartialOrd>(alu: &mut Alu, value: impl Fn(T) -> V) {
    let [less, equal, greater, unordered] = [LESS, EQUAL, GREATER, UNORDERED].map(|outcome| alu.detail & outcome != 0);
    alu.test(|a, b| {
        let (a, b) = (value(a), value(b));
        let (is_less, is_equal, is_greater) = (a < b, a == b, a > b);
        is_less & less | is_equal & equal | is_greater & greater | !(is_less | is_equal | is_greater) & unordered
    });
}

/// The classes are the two kinds of NaN, then from negative infinity up to positive infinity.
fn class<F: Float>(alu: &mut Alu) {
    alu.test(|value: F, classes: u32| {
        let magnitude = value.raw() & !F::FORMAT.sign();
        let rank =
            u32::from(magnitude > 0) + u32::from(value.exponent() > 0) + u32::from(magnitude == F::FORMAT.infinity());
        let class = match value {
            _ if value.is_nan() => u32::from(!value.is_signalling()),
            _ if value.raw() == magnitude => 6 + rank,
            _ => 5 - rank,
        };
        classes >> class & 1 == 1
    });
}
