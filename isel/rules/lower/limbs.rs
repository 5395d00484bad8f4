//! Arithmetic on integers of several 64-bit limbs, lowest first.

use super::Lowerer;
use crate::diagnostic::Result;
use crate::ir::{Op, Predicate, Type, Value};
use crate::rules::{Build, Inspect, Parts};

/// Products grow with the square of the width.
const WIDEST_PRODUCT: usize = 16;

impl Lowerer<'_> {
    /// The operands are extended as `op` needs. A shift's amount is one dword.
    pub(super) fn on_limbs(&mut self, op: Op, a: &[Value], b: &[Value]) -> Result<Parts> {
        Ok(match op {
            Op::Add | Op::Sub => self.add_limbs(op, a, b),
            Op::Mul if a.len() <= WIDEST_PRODUCT => self.multiply_limbs(a, b),
            Op::Shl | Op::LShr | Op::AShr => self.shift_limbs(op, a, b[0]),
            Op::SMin | Op::SMax | Op::UMin | Op::UMax => {
                let first = self.compare_limbs(
                    [Predicate::SLT, Predicate::SGT, Predicate::LT, Predicate::GT][op as usize - Op::SMin as usize],
                    a,
                    b,
                );
                self.choose(first, a, b)
            }
            Op::Abs => {
                let sign = vec![self.b.ashr_by(a[a.len() - 1], 63); a.len()];
                let flipped: Parts = a.iter().map(|&limb| self.b.xor(limb, sign[0])).collect();
                self.add_limbs(Op::Sub, &flipped, &sign)
            }
            _ => {
                return self.unsupported(format!(
                    "`{}` on more than {} bits",
                    op.mnemonic().unwrap_or("this"),
                    64 * (a.len() - 1)
                ));
            }
        })
    }

    fn add_limbs(&mut self, op: Op, a: &[Value], b: &[Value]) -> Parts {
        let mut carry = self.b.boolean(false);
        let add = |(&a, &b): (&Value, &Value)| {
            let (plain, bit) = (self.b.binary(op, a, b), self.b.select_bits(carry, Type::I64, 1, 0));
            let result = self.b.binary(op, plain, bit);
            let [first, second] = if op == Op::Add { [(plain, a), (result, bit)] } else { [(a, b), (plain, bit)] }
                .map(|(less, more)| self.b.icmp(Predicate::LT, less, more));
            carry = self.b.or(first, second);
            result
        };
        a.iter().zip(b).map(add).collect()
    }

    fn multiply_limbs(&mut self, a: &[Value], b: &[Value]) -> Parts {
        let zero = self.b.constant(Type::I64, 0);
        let mut sum = Parts::from_elem(zero, a.len());
        for (row, &factor) in b.iter().enumerate() {
            for (start, op) in [(row, Op::Mul), (row + 1, Op::UMulHigh)].into_iter().filter(|half| half.0 < a.len()) {
                let products: Parts =
                    a[..a.len() - start].iter().map(|&limb| self.b.binary(op, limb, factor)).collect();
                let upper = self.add_limbs(Op::Add, &sum[start..], &products);
                sum[start..].copy_from_slice(&upper);
            }
        }
        sum
    }

    /// Moves whole limbs by each bit of the amount from 64 up, then bits across neighbouring limbs.
    fn shift_limbs(&mut self, op: Op, a: &[Value], amount: Value) -> Parts {
        let filler = if op == Op::AShr { self.b.ashr_by(a[a.len() - 1], 63) } else { self.b.constant(Type::I64, 0) };
        let mut limbs: Parts = if op == Op::Shl { a.iter().rev().copied().collect() } else { a.into() };
        let at = |limbs: &Parts, index: usize| limbs.get(index).copied().unwrap_or(filler);
        for distance in (0..).map(|power| 1 << power).take_while(|&distance| distance < a.len()) {
            let bit = self.b.and_bits(amount, 64 * distance as u64);
            let moves = self.b.icmp_bits(Predicate::NE, bit, 0);
            limbs =
                (0..a.len()).map(|index| self.b.select(moves, at(&limbs, index + distance), limbs[index])).collect();
        }
        let shift = |index: usize| {
            let (own, next) = (limbs[index], at(&limbs, index + 1));
            match op {
                _ if index + 1 == a.len() || self.b.bits(amount).is_some_and(|bits| bits % 64 == 0) => {
                    self.b.binary(op, own, amount)
                }
                Op::Shl => self.b.op(Op::Fshl, Type::I64, &[own, next, amount]),
                _ => self.b.op(Op::Fshr, Type::I64, &[next, own, amount]),
            }
        };
        let shifted: Parts = (0..a.len()).map(shift).collect();
        if op == Op::Shl { shifted.into_iter().rev().collect() } else { shifted }
    }

    pub(super) fn compare_limbs(&mut self, predicate: Predicate, a: &[Value], b: &[Value]) -> Value {
        let mut result = self.b.icmp(predicate.relation(), a[0], b[0]);
        for limb in 1..a.len() {
            let own = self.b.icmp(if limb + 1 == a.len() { predicate } else { predicate.relation() }, a[limb], b[limb]);
            result = match predicate {
                Predicate::EQ => self.b.and(own, result),
                Predicate::NE => self.b.or(own, result),
                _ => {
                    let ties = self.b.icmp(Predicate::EQ, a[limb], b[limb]);
                    self.b.select(ties, result, own)
                }
            };
        }
        result
    }

    /// Converts through f64, with one sticky bit standing for all below the top 64 that matter.
    pub(super) fn limbs_to_float(&mut self, parts: &[Value], width: u32, signed: bool, to: Type) -> Result<Value> {
        let (whole, parts) = (64 * parts.len() as u32, self.extended(parts, width, signed));
        let magnitude = if signed { self.on_limbs(Op::Abs, &parts, &parts)? } else { parts.clone() };
        let zeros = self.integer(Op::Ctlz, Default::default(), whole, &[&magnitude])?[0];
        let zeros = self.b.piece(zeros, 0);
        let normalized = self.shift_limbs(Op::Shl, &magnitude, zeros);
        let (&top, below) = normalized.split_last().expect("an integer has a part");
        // Narrower floats are rounded again, so they keep only as many bits as f64 holds exactly.
        let dropped = if to == Type::F64 { 0 } else { 11 };
        let lost = below.iter().fold(self.b.and_bits(top, (1 << dropped) - 1), |lost, &limb| self.b.or(lost, limb));
        let is_inexact = self.b.icmp_bits(Predicate::NE, lost, 0);
        let (sticky, top, bias) = (
            self.b.select_bits(is_inexact, Type::I64, 1, 0),
            self.b.lshr_by(top, dropped),
            self.b.dword(whole - 64 + dropped as u32),
        );
        let top = self.b.or(top, sticky);
        let scaled = [self.convert(Op::UiToFp, Type::F64, Type::I64, top), self.b.sub(bias, zeros)];
        let mut result = self.b.op(Op::Ldexp, Type::F64, &scaled);
        if signed {
            result = self.b.op(Op::CopySign, Type::F64, &[result, parts[parts.len() - 1]]);
        }
        Ok(if to == Type::F64 { result } else { self.convert(Op::FpTrunc, to, Type::F64, result) })
    }

    /// Takes the limbs off an f64 from the top; each subtraction is exact.
    pub(super) fn float_to_limbs(&mut self, value: Value, from: Type, width: u32, signed: bool) -> Parts {
        let double = if from == Type::F64 { value } else { self.convert(Op::FpExt, Type::F64, from, value) };
        let mut rest = self.b.op(Op::FAbs, Type::F64, &[double]);
        let mut limbs = Parts::new();
        for limb in (0..width.div_ceil(64)).rev() {
            let [down, up] = [(64 * limb).wrapping_neg(), 64 * limb].map(|exponent| self.b.dword(exponent));
            let scaled = self.b.op(Op::Ldexp, Type::F64, &[rest, down]);
            let whole = self.b.op(Op::FTrunc, Type::F64, &[scaled]);
            limbs.insert(0, self.convert(Op::FpToUi, Type::I64, Type::F64, whole));
            let taken = self.b.op(Op::Ldexp, Type::F64, &[whole, up]);
            rest = self.b.op(Op::FSub, Type::F64, &[rest, taken]);
        }
        if !signed {
            return limbs;
        }
        let sign = vec![self.b.ashr_by(double, 63); limbs.len()];
        let flipped: Parts = limbs.iter().map(|&limb| self.b.xor(limb, sign[0])).collect();
        self.add_limbs(Op::Sub, &flipped, &sign)
    }
}
