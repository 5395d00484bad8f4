//! Combines for integer arithmetic, shifts, and the operations that only rearrange bits.

use crate::ir::{Bank, Flags, Inst, Op, Type, Value};
use crate::rules::{Build, Inspect, Known, low_bits, ones, sign_extend, signed_width};

/// The same operation on the low halves, zero-extended.
fn narrowed(builder: &mut impl Build, op: Op, a: Value, b: Value) -> Value {
    let (a, b) = (builder.piece(a, 0), builder.piece(b, 0));
    let low = builder.binary(op, a, b);
    builder.widen(low, false)
}

/// The constant and the subtrahend, if `value` is their difference.
fn from_constant(graph: &impl Inspect, value: Value) -> Option<(u64, Value)> {
    let (minuend, subtrahend) = graph.as_binary(value, Op::Sub)?;
    Some((graph.bits(minuend)?, subtrahend))
}

/// The boolean that `value` is 1 or 0 by.
pub fn as_bit(graph: &impl Inspect, value: Value) -> Option<Value> {
    let [condition, one, zero] = Some(graph.def(value)).filter(|def| def.op == Op::Select)?.operands();
    (graph.bits(one) == Some(1) && graph.bits(zero) == Some(0)).then_some(condition)
}

pub fn arithmetic(builder: &mut impl Build, inst: &Inst, [a, b, _]: [Value; 3], known: Known) -> Option<Value> {
    let (op, ty) = (inst.op, inst.ty);
    if b == Value::NONE {
        return (op == Op::Abs && builder.known(a).fits(ty.bits() - 1)).then_some(a);
    }
    let (constant, top) = (builder.bits(b), ones(ty));
    let both_fit = |bits: u32| builder.known(a).fits(bits) && builder.known(b).fits(bits);
    Some(match (op, constant) {
        (Op::Add | Op::Sub, Some(0)) | (Op::Mul | Op::UDiv | Op::SDiv, Some(1)) => a,
        (Op::UMin | Op::UMax | Op::SMin | Op::SMax, _) if a == b => a,
        (Op::Sub, _) if a == b => builder.constant(ty, 0),
        (Op::Sub, Some(bits)) => {
            let (negated, keeps) = (
                builder.constant(ty, bits.wrapping_neg()),
                if bits == top / 2 + 1 { Flags::empty() } else { Flags::NSW },
            );
            builder.build(Inst::new(Op::Add, ty).with_flags(inst.flags & keeps), &[a, negated])
        }
        (Op::Add | Op::Mul | Op::UDiv | Op::URem | Op::UMin | Op::UMax, _)
            if ty == Type::I64 && known.fits(32) && both_fit(32) =>
        {
            narrowed(builder, op, a, b)
        }
        (Op::Add, Some(outer)) if let Some((minuend, x)) = from_constant(builder, a) => {
            let minuend = builder.constant(ty, minuend.wrapping_add(outer));
            builder.sub(minuend, x)
        }
        (Op::Sub, None) => {
            let ((x, addend), minuend) = (builder.as_constant_op(b, Op::Add)?, builder.bits(a)?);
            let minuend = builder.constant(ty, minuend.wrapping_sub(addend));
            builder.sub(minuend, x)
        }
        (Op::Mul, None) => {
            let (condition, x) = as_bit(builder, a).map(|bit| (bit, b)).or_else(|| Some((as_bit(builder, b)?, a)))?;
            let zero = builder.constant(ty, 0);
            builder.select(condition, x, zero)
        }
        (Op::Add, Some(outer)) => {
            let (x, inner) = builder.as_constant_op(a, Op::Add)?;
            let (sum, shared) = (inner.wrapping_add(outer) & top, inst.flags & builder.def(a).flags);
            let is_exact = sign_extend(inner, ty.bits()).checked_add(sign_extend(outer, ty.bits()))
                == Some(sign_extend(sum, ty.bits()));
            let sum = builder.constant(ty, sum);
            builder.build(Inst::new(op, ty).with_flags(if is_exact { shared } else { shared - Flags::NSW }), &[x, sum])
        }
        (Op::Add, None) => {
            let negation = |value| {
                builder.as_binary(value, Op::Sub).filter(|&(zero, _)| builder.bits(zero) == Some(0)).map(|pair| pair.1)
            };
            let (left, right) = negation(b).map(|b| (a, b)).or_else(|| Some((b, negation(a)?)))?;
            builder.sub(left, right)
        }
        (Op::Mul, Some(bits)) if bits == top => builder.negate(a),
        (Op::Mul, Some(bits)) if bits.is_power_of_two() => {
            let (amount, keeps) =
                (builder.dword(bits.ilog2()), if bits > top / 2 { Flags::NUW } else { Flags::NUW | Flags::NSW });
            builder.build(Inst::new(Op::Shl, ty).with_flags(inst.flags & keeps), &[a, amount])
        }
        (Op::Mul, Some(outer)) => {
            let shifted =
                || builder.as_constant_op(a, Op::Shl).map(|(x, amount)| (x, 1 << (amount % u64::from(ty.bits()))));
            let (x, inner) = builder.as_constant_op(a, Op::Mul).or_else(shifted)?;
            builder.mul_bits(x, inner.wrapping_mul(outer))
        }
        (Op::UDiv, Some(bits)) if bits.is_power_of_two() => builder.lshr_by(a, bits.ilog2().into()),
        (Op::URem, Some(bits)) if bits.is_power_of_two() => builder.and_bits(a, bits - 1),
        (Op::URem, Some(bits)) if builder.known(a).max < bits => a,
        (Op::UMin, Some(bits)) if builder.known(a).max <= bits => a,
        (Op::UMax, Some(0)) => a,
        (Op::SMax, Some(bits)) if bits == top / 2 + 1 => a,
        (Op::SMin, Some(bits)) if bits == top / 2 => a,
        (Op::SDiv | Op::SRem | Op::SMin | Op::SMax, _) if both_fit(ty.bits() - 1) => {
            let unsigned = [(Op::SDiv, Op::UDiv), (Op::SRem, Op::URem), (Op::SMin, Op::UMin), (Op::SMax, Op::UMax)];
            builder.binary(unsigned.iter().find(|pair| pair.0 == op)?.1, a, b)
        }
        _ => return None,
    })
}

/// The rotation whose two disjoint parts are `a` and `b`.
#[inline]
pub fn rotation(builder: &mut impl Build, ty: Type, a: Value, b: Value) -> Option<Value> {
    let (left, right) = if builder.def(a).op == Op::Shl { (a, b) } else { (b, a) };
    let ((x, up), (y, down)) = (builder.as_constant_op(left, Op::Shl)?, builder.as_constant_op(right, Op::LShr)?);
    let amount = builder.operands(right)[1];
    (x == y && up + down == 32 && ty == Type::I32).then(|| builder.op(Op::Fshr, ty, &[x, x, amount]))
}

/// A shift's amount is a dword, of which the hardware reads the low five or six bits.
pub fn shift(builder: &mut impl Build, inst: &Inst, a: Value, b: Value, known: Known) -> Option<Value> {
    let (op, ty, width) = (inst.op, inst.ty, u64::from(inst.ty.bits()));
    if op == Op::AShr && builder.known(a).fits(ty.bits() - 1) {
        return Some(builder.lshr(a, b));
    }
    let Some(amount) = builder.bits(b) else {
        let (amount, _) = builder.as_constant_op(b, Op::And).filter(|&(_, mask)| mask & (width - 1) == width - 1)?;
        return Some(builder.binary(op, a, amount));
    };
    let by = |builder: &mut _, op, value, amount: u64| {
        let amount = Build::dword(builder, amount as u32);
        Build::binary(builder, op, value, amount)
    };
    if amount == 0 || amount >= width {
        return Some(if amount == 0 { a } else { by(builder, op, a, amount % width) });
    }
    if let Some((x, inner)) = builder.as_constant_op(a, op) {
        return Some(if inner + amount < width || op == Op::AShr {
            by(builder, op, x, (inner + amount).min(width - 1))
        } else {
            builder.constant(ty, 0)
        });
    }
    let opposite =
        builder.as_constant_op(a, if op == Op::Shl { Op::LShr } else { Op::Shl }).filter(|inner| inner.1 == amount);
    match (op, opposite) {
        (Op::Shl, Some((x, _))) => return Some(builder.and_bits(x, u64::MAX << amount)),
        (_, Some((x, _))) => return Some(builder.extend(x, (width - amount) as u32, op == Op::AShr)),
        _ => {}
    }
    if ty == Type::I32 {
        return match op {
            Op::Shl => builder
                .as_constant_op(a, Op::Mul)
                .map(|(x, factor)| builder.mul_bits(x, factor << amount))
                .or_else(|| {
                    let (x, _) = builder
                        .as_constant_op(a, Op::And)
                        .filter(|&(_, mask)| mask | !low_bits(32 - amount as u32) == u64::MAX)?;
                    Some(builder.shl_by(x, amount))
                }),
            Op::LShr if amount == 16 && builder.def(a).op == Op::Pack && builder.def(a).immediate == 16 => {
                Some(builder.and_bits(builder.operands(a)[1], 0xffff))
            }
            _ => None,
        };
    }
    Some(match op {
        Op::Shl if amount >= 32 => {
            let (low, zero) = (builder.piece(a, 0), builder.dword(0));
            let high = builder.shl_by(low, amount - 32);
            builder.join(&[zero, high])
        }
        _ if amount >= 32 => {
            let high = builder.piece(a, 1);
            let low = by(builder, op, high, amount - 32);
            builder.widen(low, op == Op::AShr)
        }
        _ if known.fits(32) && builder.known(a).fits(32) => narrowed(builder, op, a, b),
        _ => return None,
    })
}

pub fn rearrange(builder: &mut impl Build, inst: &Inst, operands: &[Value]) -> Option<Value> {
    let (first, def) = (operands[0], *builder.def(operands[0]));
    match inst.op {
        Op::Join => {
            let whole = def.operands()[0];
            let is_piece = |(index, &dword): (u64, &Value)| {
                let piece = builder.def(dword);
                piece.op == Op::Piece && piece.immediate == index && piece.operands()[0] == whole
            };
            ((0..).zip(operands).all(is_piece) && builder.def(whole).ty.dwords() == inst.ty.dwords()).then_some(whole)
        }
        Op::Piece if def.op == Op::Join => Some(builder.operands(first)[inst.immediate as usize]),
        Op::Piece if def.op == Op::Undef => Some(builder.undef(Type::I32)),
        Op::Pack => {
            let (width, high) = (inst.immediate, operands[1]);
            let stripped = |value: Value| match (builder.def(value), builder.as_constant_op(value, Op::And)) {
                (_, Some((x, mask))) if !mask & low_bits(width as u32) == 0 => x,
                (def, _)
                    if def.op == Op::SExt && def.immediate >= width || def.op == Op::Pack && def.immediate == width =>
                {
                    def.operands()[0]
                }
                _ => value,
            };
            let (plain_low, plain_high) = (stripped(first), stripped(high));
            if (plain_low, plain_high) != (first, high) {
                return Some(builder.pack(width as u32, plain_low, plain_high));
            }
            let field = |value| builder.as_constant_op(value, Op::LShr).unwrap_or((value, 0));
            let ((low_source, low_start), (high_source, high_start)) = (field(first), field(high));
            if builder.def(high).op == Op::Undef || low_source == high_source && high_start == low_start + width {
                return Some(first);
            }
            // A zero above is no plain `and`, which would be dropped where the low part fits unless it is poison.
            (builder.bits(first) == Some(0) || def.op == Op::Undef).then(|| builder.shl_by(high, width))
        }
        Op::SExt if signed_width(builder, first, 2) <= inst.immediate as u32 => Some(first),
        Op::SExt => {
            let masked = builder
                .as_constant_op(first, Op::And)
                .filter(|&(_, mask)| !mask & low_bits(inst.immediate as u32) == 0);
            match builder.as_constant_op(first, Op::LShr).filter(|&(_, amount)| amount + inst.immediate == 32) {
                Some((x, amount)) => Some(builder.ashr_by(x, amount)),
                None => masked.map(|(x, _)| builder.build(*inst, &[x])),
            }
        }
        Op::PreferScalar | Op::ReadFirstLane => (def.is_constant() && builder.bank(first) == Bank::Scalar
            || matches!(def.op, Op::ReadFirstLane | Op::Ballot))
        .then_some(first),
        _ => None,
    }
}
