//! Expansions of integer operations, most of them on 64 bits.

use wavelc_targets::Opcode;

use crate::ir::{Inst, Op, Predicate, Type, Value};
use crate::rules::Build;

pub fn expand(builder: &mut impl Build, inst: &Inst, [a, b, c]: [Value; 3]) -> Value {
    let (op, ty, width) = (inst.op, inst.ty, u64::from(inst.ty.bits()));
    match op {
        Op::Bswap | Op::BitReverse if ty == Type::I64 => {
            let [low, high] = builder.halves(a).map(|half| builder.unary(op, half));
            builder.join(&[high, low])
        }
        Op::Bswap => {
            let (zero, selector) = (builder.dword(0), builder.dword(0x0001_0203));
            builder.machine(Opcode::VPermB32, ty, &[zero, a, selector])
        }
        Op::Fshl | Op::Fshr => funnel(builder, op, a, b, c),
        Op::SMin | Op::SMax | Op::UMin | Op::UMax => {
            let predicate =
                [Predicate::SLT, Predicate::SGT, Predicate::LT, Predicate::GT][op as usize - Op::SMin as usize];
            let first = builder.icmp(predicate, a, b);
            builder.select(first, a, b)
        }
        Op::Abs => {
            let sign = builder.ashr_by(a, width - 1);
            let flipped = builder.xor(a, sign);
            builder.sub(flipped, sign)
        }
        Op::UAddSat | Op::USubSat => {
            let result = builder.binary(if op == Op::UAddSat { Op::Add } else { Op::Sub }, a, b);
            let wraps = if op == Op::UAddSat {
                builder.icmp(Predicate::LT, result, a)
            } else {
                builder.icmp(Predicate::LT, a, b)
            };
            let limit = builder.constant(ty, if op == Op::UAddSat { u64::MAX } else { 0 });
            builder.select(wraps, limit, result)
        }
        Op::SAddSat | Op::SSubSat => {
            let result = builder.binary(if op == Op::SAddSat { Op::Add } else { Op::Sub }, a, b);
            let (shrank, should) = (
                builder.icmp(Predicate::SLT, result, a),
                builder.icmp_bits(if op == Op::SAddSat { Predicate::SLT } else { Predicate::SGT }, b, 0),
            );
            let (wraps, sign) = (builder.xor(shrank, should), builder.ashr_by(result, width - 1));
            let limit = builder.xor_bits(sign, 1 << (width - 1));
            builder.select(wraps, limit, result)
        }
        Op::UMulHigh => {
            let ([a_low, a_high], [b_low, b_high]) = (widened_halves(builder, a), widened_halves(builder, b));
            let [lows, crossed, recrossed, highs] =
                [(a_low, b_low), (a_high, b_low), (a_low, b_high), (a_high, b_high)].map(|(x, y)| builder.mul(x, y));
            let carry = builder.lshr_by(lows, 32);
            let middle = builder.add(crossed, carry);
            let [middle_low, middle_high] = widened_halves(builder, middle);
            let middle = builder.add(recrossed, middle_low);
            let (carry, top) = (builder.lshr_by(middle, 32), builder.add(highs, middle_high));
            builder.add(top, carry)
        }
        // A negative factor is its unsigned reading less 2^64.
        _ => [(a, b), (b, a)].into_iter().fold(builder.binary(Op::UMulHigh, a, b), |product, (x, y)| {
            let sign = builder.ashr_by(x, width - 1);
            let excess = builder.and(sign, y);
            builder.sub(product, excess)
        }),
    }
}

fn widened_halves(builder: &mut impl Build, value: Value) -> [Value; 2] {
    builder.halves(value).map(|half| builder.widen(half, false))
}

/// The hardware has only the 32-bit funnel shift to the right. The amount is a dword.
fn funnel(builder: &mut impl Build, op: Op, high: Value, low: Value, amount: Value) -> Value {
    let (ty, width) = (builder.container(high), u64::from(builder.container(high).bits()));
    match (op, builder.bits(amount).map(|bits| bits % width)) {
        (_, Some(0)) => {
            if op == Op::Fshl {
                high
            } else {
                low
            }
        }
        (Op::Fshl, known) => {
            if known.is_some() || high == low {
                let opposite = builder.negate(amount);
                let opposite = if known.is_some() { builder.and_bits(opposite, width - 1) } else { opposite };
                return builder.op(Op::Fshr, ty, &[high, low, opposite]);
            }
            let one = builder.dword(1);
            let shifted = [builder.lshr(high, one), builder.op(Op::Fshr, ty, &[high, low, one]), builder.not(amount)];
            builder.op(Op::Fshr, ty, &shifted)
        }
        _ => {
            let ([first, second], [third, fourth]) = (builder.halves(low), builder.halves(high));
            let by_dword = builder.and_bits(amount, 32);
            let by_dword = builder.icmp_bits(Predicate::NE, by_dword, 0);
            let dwords = [(second, first), (third, second), (fourth, third)]
                .map(|(far, near)| builder.select(by_dword, far, near));
            let amount = if builder.bits(amount).is_some() { builder.and_bits(amount, 31) } else { amount };
            let halves = [0, 1].map(|half| match builder.bits(amount) {
                Some(0) => dwords[half],
                _ => builder.op(Op::Fshr, Type::I32, &[dwords[half + 1], dwords[half], amount]),
            });
            builder.join(&halves)
        }
    }
}
