//! Integer operations of every width, in terms of those on dwords and 64-bit values.

use smallvec::smallvec;

use super::Lowerer;
use super::layout::integer_parts;
use crate::diagnostic::Result;
use crate::ir::{Flags, Inst, Op, Predicate, Type, Value};
use crate::rules::{Build, Inspect, Known, Parts, low_bits};

impl Lowerer<'_> {
    /// A constant of `width` bits: `low`, with copies of its top bit above if `signed`.
    pub(super) fn integer_constant(&mut self, width: u32, low: u64, signed: bool) -> Parts {
        let (ty, count) = integer_parts(width);
        (0..count)
            .map(|limb| {
                self.b.constant(
                    ty,
                    if limb == 0 {
                        low
                    } else if signed {
                        (low as i64 >> 63) as u64
                    } else {
                        0
                    },
                )
            })
            .collect()
    }

    /// The same number with nothing but its extension above its `width`. An `i1` becomes a dword.
    pub(super) fn extended(&mut self, parts: &[Value], width: u32, signed: bool) -> Parts {
        let mut parts = Parts::from_slice(parts);
        let top = parts.len() - 1;
        parts[top] = match self.b.container(parts[top]) {
            Type::I1 => self.b.select_bits(parts[top], Type::I32, if signed { u64::MAX } else { 1 }, 0),
            _ => self.b.extend(parts[top], width - 64 * top as u32, signed),
        };
        parts
    }

    /// Truncates or extends.
    pub(super) fn resize(&mut self, parts: &[Value], from: u32, to: u32, signed: bool) -> Parts {
        let (ty, count) = integer_parts(to);
        if from == to {
            return Parts::from_slice(parts);
        }
        let mut parts: Parts = if to > from { self.extended(parts, from, signed) } else { parts[..count].into() };
        match (ty, self.b.container(parts[0])) {
            (Type::I64, Type::I32) => parts[0] = self.b.widen(parts[0], signed),
            (Type::I64, _) => {}
            (Type::I32, _) => parts[0] = self.b.piece(parts[0], 0),
            _ => {
                let low = self.b.piece(parts[0], 0);
                let bit = self.b.and_bits(low, 1);
                parts[0] = self.b.icmp_bits(Predicate::NE, bit, 0);
            }
        }
        if parts.len() < count {
            let filler =
                if signed { self.b.ashr_by(parts[parts.len() - 1], 63) } else { self.b.constant(Type::I64, 0) };
            parts.resize(count, filler);
        }
        parts
    }

    pub(super) fn compare_integers(&mut self, predicate: Predicate, width: u32, a: &[Value], b: &[Value]) -> Value {
        if width == 1 && predicate.is_equality() {
            let differs = self.b.xor(a[0], b[0]);
            return if predicate == Predicate::NE { differs } else { self.b.not(differs) };
        }
        let signed = predicate.has(Predicate::SIGNED);
        let (a, b) = (self.extended(a, width, signed), self.extended(b, width, signed));
        if a.len() == 1 { self.b.icmp(predicate, a[0], b[0]) } else { self.compare_limbs(predicate, &a, &b) }
    }

    pub(super) fn choose(&mut self, condition: Value, if_true: &[Value], if_false: &[Value]) -> Parts {
        if_true.iter().zip(if_false).map(|(&if_true, &if_false)| self.b.select(condition, if_true, if_false)).collect()
    }

    pub(super) fn binary(&mut self, op: Op, width: u32, a: &[Value], b: &[Value]) -> Result<Parts> {
        self.integer(op, Flags::empty(), width, &[a, b])
    }

    /// A shift by a constant.
    fn shift_by(&mut self, op: Op, width: u32, a: &[Value], amount: u32) -> Result<Parts> {
        let amount = self.integer_constant(width, amount.into(), false);
        self.binary(op, width, a, &amount)
    }

    pub(super) fn integer(&mut self, op: Op, flags: Flags, width: u32, operands: &[&[Value]]) -> Result<Parts> {
        let (ty, a) = (integer_parts(width).0, operands[0]);
        let is_native = width == 32 || width == 64;
        let inst = Inst::new(op, ty).with_flags(if is_native { flags } else { Flags::empty() });
        match op {
            Op::And | Op::Or | Op::Xor => {
                return Ok(a.iter().zip(operands[1]).map(|(&a, &b)| self.b.build(inst, &[a, b])).collect());
            }
            Op::Add | Op::Sub if width == 1 => return self.binary(Op::Xor, 1, a, operands[1]),
            _ if width == 1 => return self.boolean_as_number(op, operands),
            Op::Ctpop | Op::Ctlz | Op::Cttz => {
                return Ok(self.count_bits(
                    op,
                    width,
                    a,
                    operands.get(1).is_some_and(|poison| self.b.bits(poison[0]) == Some(1)),
                ));
            }
            Op::Abs if width <= 64 => {
                let a = self.extended(a, width, true)[0];
                return Ok(smallvec![self.b.unary(op, a)]);
            }
            Op::Bswap | Op::BitReverse => {
                let reversed: Parts = a.iter().rev().map(|&part| self.b.unary(op, part)).collect();
                let whole = ty.bits() * a.len() as u32;
                return self.shift_by(Op::LShr, whole, &reversed, whole - width);
            }
            Op::Fshl | Op::Fshr if is_native => {
                let amount = self.b.piece(operands[2][0], 0);
                return Ok(smallvec![self.b.build(inst, &[a[0], operands[1][0], amount])]);
            }
            Op::Fshl | Op::Fshr => return self.funnel(op, width, operands),
            Op::UAddSat | Op::SAddSat | Op::USubSat | Op::SSubSat if !is_native => {
                return self.saturate(op, width, a, operands[1]);
            }
            _ => {}
        }
        let signed = matches!(op, Op::SDiv | Op::SRem | Op::AShr | Op::SMin | Op::SMax | Op::Abs);
        let reads_above = !matches!(op, Op::Add | Op::Sub | Op::Mul | Op::Shl) || op == Op::Mul && width <= 24;
        let a = if reads_above && !is_native { self.extended(a, width, signed) } else { a.into() };
        let b = *operands.get(1).unwrap_or(&operands[0]);
        let b: Parts = match op {
            Op::Shl | Op::LShr | Op::AShr => {
                let amount = self.b.piece(b[0], 0);
                smallvec![if width < 5 { self.b.extend(amount, width, false) } else { amount }]
            }
            _ if reads_above && !is_native => self.extended(b, width, signed),
            _ => b.into(),
        };
        if width <= 64 { Ok(smallvec![self.b.build(inst, &[a[0], b[0]])]) } else { self.on_limbs(op, &a, &b) }
    }

    /// Arithmetic on `i1`. A shift or a division that is defined at all leaves its first operand.
    fn boolean_as_number(&mut self, op: Op, operands: &[&[Value]]) -> Result<Parts> {
        let (a, b) = (operands[0][0], operands[operands.len().min(2) - 1][0]);
        Ok(smallvec![match op {
            Op::Mul | Op::UMin | Op::SMax => self.b.and(a, b),
            Op::UMax | Op::SMin | Op::UAddSat | Op::SAddSat => self.b.or(a, b),
            Op::USubSat | Op::SSubSat => {
                let kept = self.b.not(b);
                self.b.and(a, kept)
            }
            Op::Ctlz | Op::Cttz => self.b.not(a),
            Op::URem | Op::SRem => self.b.boolean(false),
            Op::Fshr => b,
            _ => a,
        }])
    }

    fn count_bits(&mut self, op: Op, width: u32, a: &[Value], zero_is_poison: bool) -> Parts {
        let parts = if op == Op::Cttz && width <= 64 { a.into() } else { self.extended(a, width, false) };
        let (size, mut count) = (self.b.container(parts[0]).bits(), None);
        for (index, &part) in (0..).zip(&parts) {
            let own = self.b.op(op, Type::I32, &[part]);
            // A part with no bit set counts as -1, which loses to any other.
            let before = size * if op == Op::Ctlz { parts.len() as u32 - 1 - index } else { index };
            let own = if op == Op::Ctpop { own } else { self.b.or_bits(own, before.into()) };
            count = Some(
                count.map_or(own, |count| self.b.binary(if op == Op::Ctpop { Op::Add } else { Op::UMin }, count, own)),
            );
        }
        let unused = if op == Op::Ctlz { size * parts.len() as u32 - width } else { 0 };
        let mut count = count.expect("an integer has a part");
        if op != Op::Ctpop && !zero_is_poison {
            count = self.b.umin_bits(count, (width + unused).into());
        }
        count = self.b.sub_bits(count, unused.into());
        if op == Op::Ctpop {
            self.b.learn(count, Known::at_most(width.into()));
        }
        self.resize(&[count], 32, width, false)
    }

    fn funnel(&mut self, op: Op, width: u32, operands: &[&[Value]]) -> Result<Parts> {
        let amount = match self
            .b
            .bits(operands[2][0])
            .filter(|_| operands[2][1..].iter().all(|&limb| self.b.bits(limb) == Some(0)))
        {
            Some(bits) => self.integer_constant(width, (bits & low_bits(width)) % u64::from(width), false),
            // Horner's rule needs no division of several limbs.
            None if width > 64 => {
                let (limbs, modulus) =
                    (self.extended(operands[2], width, false), self.b.constant(Type::I64, width.into()));
                let rest = limbs.into_iter().rev().fold(self.b.constant(Type::I64, 0), |rest, limb| {
                    let (carried, own) = (
                        self.b.mul_bits(rest, ((1_u128 << 64) % u128::from(width)) as u64),
                        self.b.binary(Op::URem, limb, modulus),
                    );
                    let sum = self.b.add(carried, own);
                    self.b.binary(Op::URem, sum, modulus)
                });
                self.resize(&[rest], 64, width, false)
            }
            None => {
                let modulus =
                    self.integer_constant(width, u64::from(width) - u64::from(width.is_power_of_two()), false);
                self.binary(if width.is_power_of_two() { Op::And } else { Op::URem }, width, operands[2], &modulus)?
            }
        };
        let last = self.integer_constant(width, (width - 1).into(), false);
        let rest = self.binary(Op::Sub, width, &last, &amount)?;
        // The other half goes in two steps, so that no shift is by the whole width.
        let (own, other, kept, entering) = if op == Op::Fshl {
            (Op::Shl, Op::LShr, operands[0], operands[1])
        } else {
            (Op::LShr, Op::Shl, operands[1], operands[0])
        };
        let (kept, entering) = (self.binary(own, width, kept, &amount)?, self.shift_by(other, width, entering, 1)?);
        let entering = self.binary(other, width, &entering, &rest)?;
        self.binary(Op::Or, width, &kept, &entering)
    }

    fn saturate(&mut self, op: Op, width: u32, a: &[Value], b: &[Value]) -> Result<Parts> {
        let signed = matches!(op, Op::SAddSat | Op::SSubSat);
        if width < 64 {
            // At the top of the container, the limits are the container's.
            let whole = integer_parts(width).0.bits();
            let (a, b) =
                (self.shift_by(Op::Shl, whole, a, whole - width)?, self.shift_by(Op::Shl, whole, b, whole - width)?);
            let result = self.binary(op, whole, &a, &b)?;
            return self.shift_by(if signed { Op::AShr } else { Op::LShr }, whole, &result, whole - width);
        }
        let adds = matches!(op, Op::UAddSat | Op::SAddSat);
        let (result, overflows) = self.with_overflow(if adds { Op::Add } else { Op::Sub }, signed, width, a, b)?;
        let mut limit = self.integer_constant(width, if adds { u64::MAX } else { 0 }, true);
        if signed {
            let (sign, one) =
                (self.shift_by(Op::AShr, width, &result, width - 1)?, self.integer_constant(width, 1, false));
            let top = self.shift_by(Op::Shl, width, &one, width - 1)?;
            limit = self.binary(Op::Xor, width, &sign, &top)?;
        }
        Ok(self.choose(overflows, &limit, &result))
    }

    /// A sum, difference or product, and whether it overflowed.
    pub(super) fn with_overflow(
        &mut self,
        op: Op,
        signed: bool,
        width: u32,
        a: &[Value],
        b: &[Value],
    ) -> Result<(Parts, Value)> {
        if op == Op::Mul || width == 1 {
            let (wide_a, wide_b) = (self.resize(a, width, 2 * width, signed), self.resize(b, width, 2 * width, signed));
            let exact = self.binary(op, 2 * width, &wide_a, &wide_b)?;
            let result = self.resize(&exact, 2 * width, width, false);
            let back = self.resize(&result, width, 2 * width, signed);
            return Ok((result, self.compare_integers(Predicate::NE, 2 * width, &back, &exact)));
        }
        let result = self.binary(op, width, a, b)?;
        let overflows = if signed {
            let zero = self.integer_constant(width, 0, false);
            let (shrank, should) = (
                self.compare_integers(Predicate::SLT, width, &result, a),
                self.compare_integers(if op == Op::Add { Predicate::SLT } else { Predicate::SGT }, width, b, &zero),
            );
            self.b.xor(shrank, should)
        } else if op == Op::Add {
            self.compare_integers(Predicate::LT, width, &result, a)
        } else {
            self.compare_integers(Predicate::LT, width, a, b)
        };
        Ok((result, overflows))
    }
}
