//! Combines for bitwise logic, booleans, compares and selects.

use super::constant;
use crate::ir::{Inst, Op, Predicate, Type, Value};
use crate::rules::{Build, low_bits, ones};

pub fn bitwise(builder: &mut impl Build, inst: &Inst, a: Value, b: Value) -> Option<Value> {
    let (op, ty, top) = (inst.op, inst.ty, ones(inst.ty));
    if a == b {
        return Some(if op == Op::Xor { builder.constant(ty, 0) } else { a });
    }
    match (op, builder.bits(b)) {
        (Op::Or | Op::Xor, Some(0)) => return Some(a),
        (Op::Or, Some(bits)) if bits == top => return Some(b),
        (Op::And, Some(mask)) if mask | builder.known(a).zeros == u64::MAX => return Some(a),
        (_, Some(outer)) => {
            if let Some((x, inner)) = builder.as_constant_op(a, op) {
                let merged = builder.constant(ty, constant::integer(op, ty.bits(), inner, outer)?);
                return Some(builder.binary(op, x, merged));
            }
            let def = *builder.def(a);
            if op == Op::And && matches!(def.op, Op::SExt | Op::Pack) && outer <= low_bits(def.immediate as u32) {
                return Some(builder.and(def.operands()[0], b));
            }
            if def.op == Op::Select
                && let (Some(x), Some(y)) = (builder.bits(def.operands()[1]), builder.bits(def.operands()[2]))
            {
                let fold = |arm| constant::integer(op, ty.bits(), arm, outer);
                return Some(builder.select_bits(def.operands()[0], ty, fold(x)?, fold(y)?));
            }
        }
        _ => {}
    }
    if ty != Type::I64 {
        return None;
    }
    // The vector unit works on halves anyway. The scalar unit does too if one of them is then trivial.
    let has_plain_half = |value: Value| match (builder.bits(value), builder.as_binary(value, Op::Join)) {
        (Some(bits), _) => {
            bits != top && [bits as u32, (bits >> 32) as u32].iter().any(|&half| half == 0 || half == u32::MAX)
        }
        (_, Some((low, high))) => builder.bits(low).or(builder.bits(high)).is_some(),
        _ => false,
    };
    (!builder.is_scalar(a) || !builder.is_scalar(b) || has_plain_half(a) || has_plain_half(b)).then(|| {
        let ([a_low, a_high], [b_low, b_high]) = (builder.halves(a), builder.halves(b));
        let half = Inst::new(op, Type::I32).with_flags(inst.flags);
        let halves = [builder.build(half, &[a_low, b_low]), builder.build(half, &[a_high, b_high])];
        builder.join(&halves)
    })
}

pub fn compare(builder: &mut impl Build, predicate: Predicate, a: Value, b: Value) -> Option<Value> {
    let ty = builder.container(a);
    if a == b {
        return Some(builder.boolean(predicate.has(Predicate::EQUAL)));
    }
    if builder.bits(a).is_some() {
        return Some(builder.icmp(predicate.swapped(), b, a));
    }
    let (left, right) = (builder.known(a), builder.known(b));
    if predicate.has(Predicate::SIGNED) && left.fits(ty.bits() - 1) && right.fits(ty.bits() - 1) {
        return Some(builder.icmp(predicate.relation(), a, b));
    }
    if let Some(bits) = builder.bits(b) {
        let mut possible = Predicate::EQUAL | Predicate::GREATER | Predicate::LESS;
        if !predicate.has(Predicate::SIGNED) {
            possible = (Predicate::LESS * u8::from(bits > 0))
                | (Predicate::GREATER * u8::from(left.max > bits))
                | u8::from(bits <= left.max && bits & left.zeros == 0);
        }
        if predicate.0 & possible == 0 || predicate.0 & possible == possible {
            return Some(builder.boolean(predicate.has(possible)));
        }
        let def = *builder.def(a);
        let [condition, if_true, if_false] = def.operands();
        if def.op == Op::Select
            && let (Some(x), Some(y)) = (builder.bits(if_true), builder.bits(if_false))
        {
            let holds = |arm| u64::from(constant::compare(predicate, ty.bits(), arm, bits));
            return Some(builder.select_bits(condition, Type::I1, holds(x), holds(y)));
        }
        if bits == 0 && predicate == Predicate::GT || bits == 1 && predicate == Predicate::LT {
            return Some(builder.icmp_bits(if bits == 0 { Predicate::NE } else { Predicate::EQ }, a, 0));
        }
        if ty == Type::I64
            && (bits == 0 && matches!(predicate, Predicate::SLT | Predicate::SGE)
                || bits == u64::MAX && predicate == Predicate::SGT)
        {
            let high = builder.piece(a, 1);
            return Some(builder.icmp_bits(predicate, high, bits));
        }
    }
    if ty != Type::I64 {
        return None;
    }
    let is_extension = |value| {
        builder.as_sign_extension(value).is_some() || builder.bits(value).is_some_and(|bits| bits == bits as i32 as u64)
    };
    (left.fits(32) && right.fits(32) || is_extension(a) && is_extension(b)).then(|| {
        let (a, b) = (builder.piece(a, 0), builder.piece(b, 0));
        builder.icmp(predicate, a, b)
    })
}

pub fn select(builder: &mut impl Build, ty: Type, condition: Value, if_true: Value, if_false: Value) -> Option<Value> {
    let is_undef = |value| builder.def(value).op == Op::Undef;
    if if_true == if_false || builder.bits(condition) == Some(1) {
        return Some(if_true);
    }
    if is_undef(condition) || builder.bits(condition) == Some(0) {
        return Some(if_false);
    }
    if is_undef(if_true) || is_undef(if_false) {
        let defined = if is_undef(if_true) { if_false } else { if_true };
        return Some(builder.in_place_of_undef(defined));
    }
    if let Some(opposite) = builder.as_not(condition) {
        return Some(builder.select(opposite, if_false, if_true));
    }
    let all_scalar = [condition, if_true, if_false].iter().all(|&value| builder.is_scalar(value));
    if ty == Type::I1 {
        if all_scalar && builder.bits(if_true).or(builder.bits(if_false)).is_none() {
            return None;
        }
        let opposite = builder.not(condition);
        return Some(match (builder.bits(if_true), builder.bits(if_false)) {
            (Some(1), _) => builder.or(condition, if_false),
            (_, Some(1)) => builder.or(opposite, if_true),
            _ => {
                let (first, second) = (builder.and(condition, if_true), builder.and(opposite, if_false));
                builder.or(first, second)
            }
        });
    }
    if ty == Type::I64 && (!all_scalar || builder.known(if_true).fits(32) && builder.known(if_false).fits(32)) {
        let ([true_low, true_high], [false_low, false_high]) = (builder.halves(if_true), builder.halves(if_false));
        let halves = [builder.select(condition, true_low, false_low), builder.select(condition, true_high, false_high)];
        return Some(builder.join(&halves));
    }
    if builder.def(condition).op == Op::FCmp {
        return super::float::bound(builder, condition, if_true, if_false);
    }
    let (left, right) = builder.as_binary(condition, Op::ICmp).filter(|_| ty == Type::I32)?;
    let predicate = builder.def(condition).predicate();
    let predicate = match (if_true, if_false) {
        arms if predicate.is_equality() || arms != (left, right) && arms != (right, left) => return None,
        arms if arms == (left, right) => predicate,
        _ => predicate.swapped(),
    };
    let op = [[Op::UMax, Op::UMin], [Op::SMax, Op::SMin]][usize::from(predicate.has(Predicate::SIGNED))]
        [usize::from(predicate.has(Predicate::LESS))];
    Some(builder.binary(op, left, right))
}
