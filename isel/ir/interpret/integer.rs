//! Operations on one integer of any width up to 128 bits.

use std::cmp::Ordering;

use super::cell::{Cell, WIDEST, ones};
use super::fault;
use crate::diagnostic::Result;
use crate::ir::{Flags, Op, Predicate};

/// The wrapped result of an addition, subtraction or multiplication, and whether it overflowed: unsigned, then signed.
pub fn overflowing(op: Op, width: u32, a: Cell, b: Cell) -> (Cell, [bool; 2]) {
    let (signed_a, signed_b) = (a.signed(width), b.signed(width));
    let ((bits, carried), exact) = match op {
        Op::Add => (u128::overflowing_add(a.bits, b.bits), signed_a.checked_add(signed_b)),
        Op::Sub => (u128::overflowing_sub(a.bits, b.bits), signed_a.checked_sub(signed_b)),
        _ => (u128::overflowing_mul(a.bits, b.bits), signed_a.checked_mul(signed_b)),
    };
    let result = Cell::wrapped(bits, width);
    (result, [carried || bits > ones(width), exact != Some(result.signed(width))])
}

pub fn order(is_signed: bool, width: u32, a: Cell, b: Cell) -> Ordering {
    if is_signed { a.signed(width).cmp(&b.signed(width)) } else { { a.bits }.cmp(&{ b.bits }) }
}

/// Whether `predicate` holds of operands in this order. They have none if one is a NaN.
pub fn satisfies(predicate: Predicate, order: Option<Ordering>) -> bool {
    predicate.has(match order {
        Some(Ordering::Less) => Predicate::LESS,
        Some(Ordering::Equal) => Predicate::EQUAL,
        Some(Ordering::Greater) => Predicate::GREATER,
        None => Predicate::UNORDERED,
    })
}

/// The result is unsure if the operation breaks a promise of `flags`. Unsure operands are the caller's business.
pub fn operate(op: Op, flags: Flags, width: u32, [a, b, c]: [Cell; 3]) -> Result<Cell> {
    let (x, y, sign) = (a.bits, b.bits, 1 << (width - 1));
    let breaks = |flag, broken: bool| broken && flags.contains(flag);
    let (bits, is_poison) = match op {
        Op::Add | Op::Sub | Op::Mul => {
            let (result, [unsigned, signed]) = overflowing(op, width, a, b);
            (result.bits, breaks(Flags::NUW, unsigned) || breaks(Flags::NSW, signed))
        }
        Op::UDiv | Op::URem | Op::SDiv | Op::SRem if y == 0 => return Err(fault("division by zero")),
        Op::SDiv | Op::SRem if x == sign && y == ones(width) => return Err(fault("the signed division overflows")),
        Op::UDiv => (x / y, breaks(Flags::EXACT, x % y != 0)),
        Op::URem => (x % y, false),
        Op::SDiv | Op::SRem => {
            let (quotient, remainder) = (a.signed(width) / b.signed(width), a.signed(width) % b.signed(width));
            ((if op == Op::SDiv { quotient } else { remainder }) as u128, breaks(Flags::EXACT, remainder != 0))
        }
        Op::Shl | Op::LShr | Op::AShr if y >= width.into() => (0, true),
        Op::Shl => {
            let result = Cell::wrapped(x << y, width);
            let (unsigned, signed) = (result.bits >> y != x, result.signed(width) >> y != a.signed(width));
            (result.bits, breaks(Flags::NUW, unsigned) || breaks(Flags::NSW, signed))
        }
        Op::LShr => (x >> y, breaks(Flags::EXACT, x >> y << y != x)),
        Op::AShr => ((a.signed(width) >> y) as u128, breaks(Flags::EXACT, x >> y << y != x)),
        Op::And => (x & y, false),
        Op::Or => (x | y, breaks(Flags::DISJOINT, x & y != 0)),
        Op::Xor => (x ^ y, false),
        Op::SMin => (a.signed(width).min(b.signed(width)) as u128, false),
        Op::SMax => (a.signed(width).max(b.signed(width)) as u128, false),
        Op::UMin => (x.min(y), false),
        Op::UMax => (x.max(y), false),
        Op::Abs => (a.signed(width).unsigned_abs(), b.holds() && x == sign),
        Op::Ctpop => (x.count_ones().into(), false),
        Op::Ctlz => ((x.leading_zeros() + width - WIDEST).into(), b.holds() && x == 0),
        Op::Cttz => (x.trailing_zeros().min(width).into(), b.holds() && x == 0),
        Op::Bswap => (x.swap_bytes() >> (WIDEST - width), false),
        Op::BitReverse => (x.reverse_bits() >> (WIDEST - width), false),
        Op::Fshl | Op::Fshr => {
            let amount = (c.bits % u128::from(width)) as u32;
            let left = if op == Op::Fshl { amount } else { width - amount };
            (x.unbounded_shl(left) | y.unbounded_shr(width - left), false)
        }
        Op::UAddSat => (x.saturating_add(y).min(ones(width)), false),
        Op::USubSat => (x.saturating_sub(y), false),
        Op::SAddSat | Op::SSubSat => {
            match overflowing(if op == Op::SAddSat { Op::Add } else { Op::Sub }, width, a, b) {
                (_, [_, true]) => (if x & sign == 0 { sign - 1 } else { sign }, false),
                (result, _) => (result.bits, false),
            }
        }
        _ => return Err(super::unsupported(format_args!("{op:?}"))),
    };
    Ok(Cell::wrapped(bits, width).unsure_if(is_poison))
}
