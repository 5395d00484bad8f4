//! Combines for floats. Each keeps the result exactly, or as closely as the instruction's flags ask.

use super::constant::{float_bits, normal};
use crate::ir::{Flags, Inst, Op, Predicate, Type, Value};
use crate::rules::{Build, Inspect};

/// The sign bits of a float or a pair of floats.
pub fn sign_bits(ty: Type) -> u64 {
    (0..ty.length()).map(|element| 1 << (ty.element_bits() * (element + 1) - 1)).sum()
}

/// The number in a constant, or in both halves of a pair.
#[inline(always)]
fn number(graph: &impl Inspect, ty: Type, value: Value) -> Option<f64> {
    let (bits, width) = (graph.bits(value)?, ty.element_bits());
    normal(ty.element(), bits).filter(|_| !ty.is_vector() || bits >> width == bits & crate::rules::low_bits(width))
}

pub fn simplify(builder: &mut impl Build, inst: &Inst, [a, b, c]: [Value; 3]) -> Option<Value> {
    let (ty, flags, def) = (inst.ty, inst.flags, *builder.def(a));
    let inner = (def.ty == ty).then_some(def.op);
    let same = |op| Inst::new(op, ty).with_flags(flags);
    let ignores_zero_sign = flags.contains(Flags::NO_SIGNED_ZEROS);
    Some(match inst.op {
        Op::FNeg if builder.bits(a).is_some() => builder.xor_bits(a, sign_bits(ty)),
        Op::FAbs if builder.bits(a).is_some() => builder.and_bits(a, !sign_bits(ty)),
        Op::FNeg if inner == Some(Op::FNeg) => def.operands()[0],
        Op::FAbs if matches!(inner, Some(Op::FNeg | Op::FAbs)) => builder.build(*inst, &def.operands()[..1]),
        Op::FSub => {
            let negated = builder.op(Op::FNeg, ty, &[b]);
            builder.build(same(Op::FAdd), &[a, negated])
        }
        Op::FAdd
            if number(builder, ty, b)
                .is_some_and(|zero| zero == 0.0 && (zero.is_sign_negative() || ignores_zero_sign)) =>
        {
            a
        }
        Op::FMul | Op::FDiv if number(builder, ty, b) == Some(1.0) => a,
        Op::FMul | Op::FDiv if number(builder, ty, b) == Some(-1.0) => builder.op(Op::FNeg, ty, &[a]),
        Op::FDiv if !ty.is_vector() => {
            let divisor = number(builder, ty, b)?;
            let reciprocal = float_bits(ty, 1.0 / divisor);
            let is_exact = normal(ty, reciprocal).filter(|number| number.is_normal())? * divisor == 1.0
                && divisor.to_bits().trailing_zeros() >= 52;
            let reciprocal =
                (is_exact || flags.contains(Flags::RECIPROCAL)).then(|| builder.constant(ty, reciprocal))?;
            builder.build(same(Op::FMul), &[a, reciprocal])
        }
        Op::Fma | Op::FMulAdd if number(builder, ty, b) == Some(1.0) => builder.build(same(Op::FAdd), &[a, c]),
        Op::Fma | Op::FMulAdd
            if number(builder, ty, c)
                .is_some_and(|zero| zero == 0.0 && (zero.is_sign_negative() || ignores_zero_sign)) =>
        {
            builder.build(same(Op::FMul), &[a, b])
        }
        Op::FpTrunc if def.op == Op::FpExt && def.source_type() == ty && def.ty == inst.source_type() => {
            def.operands()[0]
        }
        // Sums and products are canonical too, but may yet turn into an operand. They are left to selection.
        Op::Canonicalize
            if matches!(inner, Some(Op::Canonicalize | Op::UiToFp | Op::SiToFp))
                || number(builder, ty, a).is_some() =>
        {
            a
        }
        _ => return None,
    })
}

/// A choice between a number and the constant that `condition` compares it with, as their minimum or maximum.
pub fn bound(builder: &mut impl Build, condition: Value, if_true: Value, if_false: Value) -> Option<Value> {
    let test = *builder.def(condition);
    let ([x, limit, _], ty) = (test.operands(), test.source_type());
    let keeps_x = match (if_true, if_false) {
        arms if arms == (x, limit) => test.predicate(),
        arms if arms == (limit, x) => test.predicate().negated(Op::FCmp),
        _ => return None,
    };
    // A NaN must give the limit. Zeros and denormals must either give it too, or come through as they are.
    let limit_number = number(builder, ty, limit).filter(|_| ty == Type::F32)?;
    let (op, passes_small) = match keeps_x {
        Predicate::GT => (Op::MaxNum, limit_number.is_sign_negative()),
        Predicate::LT => (Op::MinNum, limit_number.is_sign_positive()),
        _ => return None,
    };
    let (keeps_all, flushes_all) =
        (builder.context().modes.denormals_32.are_kept(), !builder.context().keeps_denormals(ty));
    let is_exact = if passes_small { limit_number != 0.0 && keeps_all } else { keeps_all || flushes_all };
    let quiet = is_exact.then(|| builder.op(Op::Canonicalize, ty, &[x]))?;
    Some(builder.op(op, ty, &[quiet, limit]))
}

pub fn compare(builder: &mut impl Build, inst: &Inst, a: Value, b: Value) -> Option<Value> {
    let predicate = inst.predicate();
    match predicate.0 {
        0 | 15 => Some(builder.boolean(predicate.has(Predicate::EQUAL))),
        _ if builder.bits(a).is_some() && builder.bits(b).is_none() => {
            Some(builder.compare(Op::FCmp, predicate.swapped(), inst.source_type(), b, a))
        }
        _ => None,
    }
}
