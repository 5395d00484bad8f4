//! Rules for integers of one dword, and for pairs of 16-bit ones.

use wavelc_targets::{Bits, Opcode, Opcode::*};

use super::emit::{Arg, high, low};
use super::{Matcher, View, either_order};
use crate::ir::{Inst, Op, Value};
use crate::mir::Part;
use crate::rules::simplify::integer::as_bit;
use crate::rules::{Inspect, MachineOp, signed_width};

/// An operation with its scalar, vector and packed instructions. The vector shifts take their amount first.
const ROWS: [(Op, Opcode, Opcode, Opcode); 19] = [
    (Op::Add, SAddI32, VAddNcU32, VPkAddU16),
    (Op::Sub, SSubI32, VSubNcU32, VPkSubU16),
    (Op::Mul, SMulI32, VMulLoU32, VPkMulLoU16),
    (Op::Shl, SLshlB32, VLshlrevB32, VPkLshlrevB16),
    (Op::LShr, SLshrB32, VLshrrevB32, VPkLshrrevB16),
    (Op::AShr, SAshrI32, VAshrrevI32, VPkAshrrevI16),
    (Op::And, SAndB32, VAndB32, VAndB32),
    (Op::Or, SOrB32, VOrB32, VOrB32),
    (Op::Xor, SXorB32, VXorB32, VXorB32),
    (Op::SMin, SMinI32, VMinI32, VPkMinI16),
    (Op::SMax, SMaxI32, VMaxI32, VPkMaxI16),
    (Op::UMin, SMinU32, VMinU32, VPkMinU16),
    (Op::UMax, SMaxU32, VMaxU32, VPkMaxU16),
    (Op::UMulHigh, SMulHiU32, VMulHiU32, VNop),
    (Op::SMulHigh, SMulHiI32, VMulHiI32, VNop),
    // These saturate when clamped, and have no scalar form.
    (Op::UAddSat, VAddNcU32, VAddNcU32, VPkAddU16),
    (Op::USubSat, VSubNcU32, VSubNcU32, VPkSubU16),
    (Op::SAddSat, VAddNcI32, VAddNcI32, VPkAddI16),
    (Op::SSubSat, VSubNcI32, VSubNcI32, VPkSubI16),
];

fn row(op: Op) -> (Op, Opcode, Opcode, Opcode) {
    ROWS.into_iter().find(|row| row.0 == op).unwrap_or_else(|| unreachable!("{op:?} is expanded before selection"))
}

fn is_shift(op: Op) -> bool {
    matches!(op, Op::Shl | Op::LShr | Op::AShr)
}

fn saturation(op: Op) -> Bits {
    if (Op::UAddSat..=Op::SSubSat).contains(&op) { Bits::CLAMP } else { Bits::empty() }
}

type Three = (Opcode, [Arg; 3]);

impl<V: View> Matcher<'_, V> {
    pub(super) fn integer(&mut self, value: Value, inst: &Inst) {
        let ([a, b, c], is_scalar) = (inst.operands(), self.is_scalar(value));
        match inst.op {
            Op::Select => return self.choose(value, a, b, c),
            Op::Pack => return self.pack(value, inst),
            Op::SExt => return self.sign_extend(value, a, inst.immediate),
            Op::BitReverse => return self.simple(if is_scalar { SBrevB32 } else { VBfrevB32 }, value, &[a.into()]),
            Op::Abs if is_scalar => return self.simple(SAbsI32, value, &[a.into()]),
            Op::Abs => {
                let negated = self.temporary(VSubNcU32, &[Arg::Bits(0), a.into()]);
                return self.simple(VMaxI32, value, &[a.into(), negated]);
            }
            Op::Fshr if is_scalar && self.bits(c).is_some() => {
                let both = Arg::Pair(self.part(b, 0), self.part(a, 0));
                let result = self.with_spare_high(value);
                return self.simple(SLshrB64, result, &[both, Arg::Bits(self.bits(c).unwrap_or(0) % 32)]);
            }
            Op::Fshr => return self.simple(VAlignbitB32, value, &[a.into(), b.into(), c.into()]),
            Op::Xor if self.as_not(value).is_some() => {
                return self.simple(if is_scalar { SNotB32 } else { VNotB32 }, value, &[a.into()]);
            }
            _ => {}
        }
        let folded =
            if is_scalar { self.scalar_fold(value, inst.op, a, b) } else { self.vector_fold(value, inst.op, a, b) };
        if folded.is_none() {
            let (_, scalar, vector, _) = row(inst.op);
            let sources = if is_shift(inst.op) && !is_scalar { [b, a] } else { [a, b] };
            self.with_fields(if is_scalar { scalar } else { vector }, value, sources).modifiers.bits =
                saturation(inst.op);
        }
    }

    /// The register of `value` and a spare, for an instruction with a 64-bit result.
    pub(super) fn with_spare_high(&mut self, value: Value) -> Arg {
        let spare = self.output.body.add_registers(self.class(value), 1);
        Arg::Pair(Part::Virtual(self.own(value)), Part::Virtual(spare))
    }

    /// (whole, first bit, width) if `a & b` takes a field out of a dword.
    fn field(&self, a: Value, b: Value) -> Option<(Value, u64, u64)> {
        let mask = self.bits(b).filter(|mask| (mask + 1).is_power_of_two())?;
        let (whole, start) = self.as_constant_op(a, Op::LShr)?;
        Some((whole, start, u64::from(mask.count_ones()).min(32 - start))).filter(|field| field.2 < 32)
    }

    fn scalar_fold(&mut self, value: Value, op: Op, a: Value, b: Value) -> Option<()> {
        let (opcode, sources): (Opcode, [Arg; 2]) = match op {
            Op::Add => either_order(a, b, |a, b| {
                let (x, amount) = self.sole_binary(a, Op::Shl)?;
                let opcode = [SLshl1AddU32, SLshl2AddU32, SLshl3AddU32, SLshl4AddU32]
                    .get((self.bits(amount)? as usize).wrapping_sub(1))?;
                Some((*opcode, [x.into(), b.into()]))
            })?,
            Op::And | Op::Or => {
                let field = self
                    .field(a, b)
                    .filter(|_| op == Op::And)
                    .map(|(whole, start, width)| (SBfeU32, [whole.into(), Arg::Bits(start | width << 16)]));
                let opcode = if op == Op::And { SAndNot1B32 } else { SOrNot1B32 };
                field.or_else(|| either_order(a, b, |a, b| Some((opcode, [a.into(), self.as_not(b)?.into()]))))?
            }
            _ => return None,
        };
        self.simple(opcode, value, &sources);
        Some(())
    }

    /// The two operands of `inner`, if it is an `op` that is worth folding into an instruction that also reads `other`.
    fn inner(&self, inner: Value, op: Op, other: Value) -> Option<[Arg; 3]> {
        let (x, y) = self.sole_binary(inner, op)?;
        let takes_dpp = [x, y]
            .iter()
            .any(|&operand| self.sole(operand, Op::Machine).is_some_and(|inst| MachineOp::of(&inst).opcode == VMovB32));
        (!self.is_scalar(inner) && !takes_dpp && self.fits_bus(&[x, y, other])).then_some([
            x.into(),
            y.into(),
            other.into(),
        ])
    }

    fn fused(&self, a: Value, b: Value, rows: &[(Op, Opcode)]) -> Option<Three> {
        rows.iter()
            .filter(|row| self.supports(row.1))
            .find_map(|&(op, opcode)| Some((opcode, either_order(a, b, |a, b| self.inner(a, op, b))?)))
    }

    /// The one of an unsigned and a signed instruction whose 24-bit sources hold both factors, with those sources.
    pub(super) fn narrow_product(&self, a: Value, b: Value, opcodes: [Opcode; 2]) -> Option<Opcode> {
        if self.known(a).fits(24) && self.known(b).fits(24) {
            return Some(opcodes[0]);
        }
        (signed_width(self, a, 3) <= 24 && signed_width(self, b, 3) <= 24).then_some(opcodes[1])
    }

    fn vector_fold(&mut self, value: Value, op: Op, a: Value, b: Value) -> Option<()> {
        let identity = match op {
            Op::Add | Op::Or | Op::Xor | Op::UMax => Some(0),
            Op::And | Op::UMin => Some(u32::MAX),
            Op::SMin => Some(i32::MAX as u32),
            Op::SMax => Some(i32::MIN as u32),
            _ => None,
        };
        if identity.is_some() && self.with_dpp(row(op).2, value, a, b, identity.map(u64::from)).is_some() {
            return Some(());
        }
        let (opcode, sources) = match op {
            Op::Mul | Op::UMulHigh => {
                let opcode = self.narrow_product(
                    a,
                    b,
                    if op == Op::Mul { [VMulU32U24, VMulI32I24] } else { [VMulHiU32U24, VNop] },
                );
                self.with_fields(opcode.filter(|&opcode| opcode != VNop)?, value, [a, b]);
                return Some(());
            }
            Op::Add => return self.add(value, a, b),
            Op::Shl => (VAddLshlU32, self.inner(a, Op::Add, b)?),
            Op::LShr => {
                let ((whole, mask), start) = (self.sole_binary(a, Op::And)?, self.bits(b)?);
                let mask = Some(self.bits(mask)? >> start).filter(|mask| (mask + 1).is_power_of_two())?;
                (VBfeU32, [whole.into(), b.into(), Arg::Bits(mask.count_ones().into())])
            }
            Op::And => match self.field(a, b) {
                Some((whole, start, width)) => (VBfeU32, [whole.into(), Arg::Bits(start), Arg::Bits(width)]),
                None => either_order(a, b, |a, b| {
                    Some((VBfiB32, [self.as_not(b).filter(|_| !self.is_scalar(b))?.into(), Arg::Bits(0), a.into()]))
                })?,
            },
            Op::Or => self.bit_insert(op, a, b).or_else(|| self.permutation(value, 4)).or_else(|| {
                let or_not = || {
                    either_order(a, b, |a, b| {
                        Some((
                            VBfiB32,
                            [self.as_not(b).filter(|_| !self.is_scalar(b))?.into(), a.into(), Arg::Bits(u64::MAX)],
                        ))
                    })
                };
                self.fused(a, b, &[(Op::Shl, VLshlOrB32), (Op::And, VAndOrB32), (Op::Or, VOr3B32)]).or_else(or_not)
            })?,
            Op::Xor => self.bit_insert(op, a, b).or_else(|| self.fused(a, b, &[(Op::Xor, VXor3B32)]))?,
            Op::SMin | Op::SMax | Op::UMin | Op::UMax => self.extremes(op, a, b)?,
            _ => return None,
        };
        self.simple(opcode, value, &sources);
        Some(())
    }

    fn add(&mut self, value: Value, a: Value, b: Value) -> Option<()> {
        let product =
            either_order(a, b, |a, b| Some((self.sole_binary(a, Op::Mul).filter(|_| !self.is_scalar(a))?, b)));
        let narrow = product.and_then(|((x, y), addend)| {
            Some((self.narrow_product(x, y, [VMadU32U24, VMadI32I24])?, [x.into(), y.into(), addend.into()]))
        });
        let rows = [(Op::Shl, VLshlAddU32), (Op::Add, VAdd3U32), (Op::Xor, VXadU32)];
        if let Some((opcode, sources)) = narrow.or_else(|| self.fused(a, b, &rows)) {
            self.simple(opcode, value, &sources);
        } else if let Some((count, addend)) =
            either_order(a, b, |a, b| Some((self.sole(a, Op::Ctpop)?.operands()[0], b)).filter(|_| !self.is_scalar(a)))
        {
            self.count_ones(value, count, addend.into());
        } else if let Some((condition, addend)) = either_order(a, b, |a, b| {
            Some((self.as_bit(a).filter(|_| !self.is_scalar(b) || self.fits_bus(&[b, a]))?, b))
        }) {
            let carry = self.discarded_mask();
            self.emit(VAddCoCiU32, &[value.into(), carry], &[Arg::Bits(0), addend.into(), condition.into()]);
        } else {
            let ((x, y), addend) =
                product.filter(|&((x, y), addend)| !self.is_scalar(addend) && self.fits_bus(&[x, y]))?;
            let (result, carry, addend) =
                (self.with_spare_high(value), self.discarded_mask(), Arg::Pair(self.part(addend, 0), Part::Undef));
            self.emit(VMadU64U32, &[result, carry], &[x.into(), y.into(), addend]);
        }
        Some(())
    }

    /// The mask that `value` is 1 or 0 by.
    fn as_bit(&self, value: Value) -> Option<Value> {
        as_bit(self, value).filter(|&condition| self.view.is_sole(value, self.block) && !self.is_scalar(condition))
    }

    /// `(mask & x) | (~mask & y)`, also as `((x ^ y) & mask) ^ y`.
    fn bit_insert(&self, op: Op, a: Value, b: Value) -> Option<Three> {
        let insert = |mask: Value, x: Value, y: Value| Some((VBfiB32, [mask.into(), x.into(), y.into()]));
        either_order(a, b, |a, b| {
            let (left, right) = self.sole_binary(a, Op::And)?;
            either_order(left, right, |x, mask| {
                if op == Op::Xor
                    && let Some((p, q)) = self.as_binary(x, Op::Xor)
                    && (p == b || q == b)
                {
                    return insert(mask, if p == b { q } else { p }, b);
                }
                let (left, right) = self.as_binary(b, Op::And)?;
                let complements = |other| {
                    self.as_not(other) == Some(mask)
                        || self.bits(other).zip(self.bits(mask)).is_some_and(|(p, q)| p ^ q == u32::MAX.into())
                };
                if let Some(y) = either_order(left, right, |y, other| complements(other).then_some(y)) {
                    return insert(mask, x, y);
                }
                None
            })
        })
    }

    fn extremes(&self, op: Op, a: Value, b: Value) -> Option<Three> {
        let (three, opposite, median) = match op {
            Op::SMin => (VMin3I32, Op::SMax, VMed3I32),
            Op::SMax => (VMax3I32, Op::SMin, VMed3I32),
            Op::UMin => (VMin3U32, Op::UMax, VMed3U32),
            _ => (VMax3U32, Op::UMin, VMed3U32),
        };
        let clamp = || {
            let (x, inner) = self.sole_binary(a, opposite)?;
            let number = |bound| {
                self.bits(bound).map(|bits| if median == VMed3I32 { i64::from(bits as i32) } else { bits as i64 })
            };
            let is_ordered = if matches!(op, Op::SMin | Op::UMin) {
                number(inner)? <= number(b)?
            } else {
                number(b)? <= number(inner)?
            };
            is_ordered.then_some((median, [x.into(), inner.into(), b.into()]))
        };
        let mixed = [(Op::SMin, VMaxminI32), (Op::SMax, VMinmaxI32), (Op::UMin, VMaxminU32), (Op::UMax, VMinmaxU32)]
            .into_iter()
            .find(|row| row.0 == op)?
            .1;
        clamp().or_else(|| self.fused(a, b, &[(op, three), (opposite, mixed)]))
    }

    fn sign_extend(&mut self, value: Value, source: Value, width: u64) {
        if self.load_signed(value, source, width) {
            return;
        }
        let (whole, start) =
            self.as_constant_op(source, Op::LShr).filter(|&(_, start)| start + width <= 32).unwrap_or((source, 0));
        match (self.is_scalar(value), start, width) {
            (true, 0, 8 | 16) => self.simple(if width == 8 { SSextI32I8 } else { SSextI32I16 }, value, &[whole.into()]),
            (true, ..) => self.simple(SBfeI32, value, &[whole.into(), Arg::Bits(start | width << 16)]),
            (false, ..) => self.simple(VBfeI32, value, &[whole.into(), Arg::Bits(start), Arg::Bits(width)]),
        }
    }

    fn count_ones(&mut self, value: Value, source: Value, mut addend: Arg) {
        if self.dwords(source) == 2 {
            addend = self.temporary(VBcntU32B32, &[high(source), addend]);
        }
        self.simple(VBcntU32B32, value, &[low(source), addend]);
    }

    /// The result is a dword. Leading and trailing zeros of 0 count as -1.
    pub(super) fn count_bits(&mut self, value: Value, inst: &Inst) {
        let source = inst.operands()[0];
        let is_wide = self.dwords(source) == 2;
        let (scalar, vector) = match inst.op {
            Op::Ctpop => ([SBcnt1I32B32, SBcnt1I32B64], VBcntU32B32),
            Op::Ctlz => ([SClzI32U32, SClzI32U64], VClzI32U32),
            _ => ([SCtzI32B32, SCtzI32B64], VCtzI32B32),
        };
        if self.is_scalar(value) {
            self.simple(scalar[usize::from(is_wide)], value, &[source.into()]);
        } else if inst.op == Op::Ctpop {
            self.count_ones(value, source, Arg::Bits(0));
        } else if is_wide {
            let (near, far) =
                if inst.op == Op::Ctlz { (high(source), low(source)) } else { (low(source), high(source)) };
            let (near, far) = (self.temporary(vector, &[near]), self.temporary(vector, &[far]));
            let far = self.temporary(VOrB32, &[Arg::Bits(32), far]);
            self.simple(VMinU32, value, &[near, far]);
        } else {
            self.simple(vector, value, &[source.into()]);
        }
    }

    pub(super) fn packed(&mut self, value: Value, inst: &Inst) {
        let [a, b, _] = inst.operands();
        if inst.op == Op::Add
            && let Some((product, addend)) =
                either_order(a, b, |a, b| Some((self.sole(a, Op::Mul).filter(|product| product.ty == inst.ty)?, b)))
        {
            self.pairwise(VPkMadU16, value, inst.ty, &[product.operands()[0], product.operands()[1], addend]);
            return;
        }
        let sources = if is_shift(inst.op) { [b, a] } else { [a, b] };
        self.pairwise(row(inst.op).3, value, inst.ty, &sources).modifiers.bits = saturation(inst.op);
    }
}
