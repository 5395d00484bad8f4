//! The combines: identities that make a lowered instruction simpler as it is built.
//!
//! None looks through a phi or at how often a value is used, so each holds wherever the instruction stands.

pub mod constant;
pub mod float;
pub mod integer;
mod logic;

use super::{Build, Known};
use crate::ir::{Effect, Inst, Op, Type, Value};

/// What [`simplify`] makes of an instruction.
pub enum Outcome {
    Same(Value),
    /// It must be added, with its first two operands exchanged if `swapped`.
    Needed {
        swapped: bool,
        known: Known,
    },
}

#[inline]
pub fn simplify(builder: &mut impl Build, inst: &Inst, operands: &[Value]) -> Outcome {
    if operands.is_empty() || inst.op > Op::Gep && inst.effect() > Effect::Convergent {
        return Outcome::Needed { swapped: false, known: Known::of(builder, inst, operands) };
    }
    // Constants go to the right, and other operands into a fixed order so that equal instructions look equal.
    let rank = |value: Value| (builder.def(value).op == Op::Const, value);
    let [a, b, c] = [0, 1, 2].map(|index| operands.get(index).copied().unwrap_or(Value::NONE));
    let swapped = inst.op.commutes() && rank(a) > rank(b);
    let ordered @ [a, b, c] = if swapped { [b, a, c] } else { [a, b, c] };
    let operands = if swapped { &ordered[..operands.len()] } else { operands };

    if let Some(bits) = constant::fold(builder, inst, operands) {
        return Outcome::Same(builder.constant(inst.ty, bits));
    }
    let known = Known::of(builder, inst, operands);
    if known.max == 0 {
        return Outcome::Same(builder.constant(inst.ty, 0));
    }
    let simpler = match inst.op {
        Op::Join | Op::Piece | Op::Pack | Op::SExt | Op::PreferScalar | Op::ReadFirstLane => {
            integer::rearrange(builder, inst, operands)
        }
        Op::Freeze => match builder.def(a).op {
            Op::Undef => Some(builder.dword(0)),
            op => matches!(op, Op::Const | Op::Input | Op::Freeze).then_some(a),
        },
        Op::Select => logic::select(builder, inst.ty, a, b, c),
        Op::ICmp => logic::compare(builder, inst.predicate(), a, b),
        Op::Ballot if builder.bits(a) == Some(0) || builder.def(a).op == Op::Undef => {
            Some(builder.constant(inst.ty, 0))
        }
        Op::InverseBallot => builder
            .bits(a)
            .filter(|&mask| mask == 0 || mask == super::ones(builder.container(a)))
            .map(|mask| builder.constant(Type::I1, mask)),
        Op::Ctpop => builder.as_zero_extension(a).map(|low| builder.op(Op::Ctpop, Type::I32, &[low])),
        Op::FCmp => float::compare(builder, inst, a, b),
        _ if inst.ty.is_float() => float::simplify(builder, inst, ordered),
        _ if inst.ty.is_vector() => None,
        Op::Add | Op::Or | Op::Xor if let Some(rotated) = integer::rotation(builder, inst.ty, a, b) => Some(rotated),
        Op::And | Op::Or | Op::Xor => logic::bitwise(builder, inst, a, b),
        Op::Shl | Op::LShr | Op::AShr => integer::shift(builder, inst, a, b, known),
        op if op <= Op::SMulHigh => integer::arithmetic(builder, inst, ordered, known),
        _ => None,
    };
    simpler.map_or(Outcome::Needed { swapped, known }, Outcome::Same)
}

/// Calls `add` with the operands in the order that [`simplify`] asked for.
#[inline(always)]
pub fn ordered<T>(operands: &[Value], swapped: bool, add: impl FnOnce(&[Value]) -> T) -> T {
    let exchanged;
    add(match *operands {
        [a, b, ..] if swapped => {
            exchanged = [b, a, operands[operands.len() - 1]];
            &exchanged[..operands.len()]
        }
        _ => operands,
    })
}
