//! Rules for 64-bit integers.

use wavelc_targets::Opcode::*;

use super::emit::{Arg, high, low};
use super::{Matcher, View, either_order};
use crate::ir::{Inst, Op, Value};
use crate::mir::Part;
use crate::rules::Inspect;

/// Two dwords whose 64-bit product a value is.
#[derive(Clone, Copy)]
struct Product {
    factors: [Arg; 2],
    signed: bool,
}

impl<V: View> Matcher<'_, V> {
    pub(super) fn wide(&mut self, value: Value, inst: &Inst) {
        let ([a, b, c], is_scalar) = (inst.operands(), self.is_scalar(value));
        let pick = |scalar, vector| if is_scalar { scalar } else { vector };
        match inst.op {
            Op::Select => self.choose(value, a, b, c),
            Op::Add | Op::Sub | Op::Mul if !self.needs_high(value) => {
                let opcode = [(Op::Add, pick(SAddI32, VAddNcU32)), (Op::Sub, pick(SSubI32, VSubNcU32))]
                    .into_iter()
                    .find(|row| row.0 == inst.op);
                self.simple(opcode.map_or(pick(SMulI32, VMulLoU32), |row| row.1), low(value), &[low(a), low(b)]);
            }
            Op::Add | Op::Sub if is_scalar => {
                let (first, second) = if inst.op == Op::Add { (SAddU32, SAddcU32) } else { (SSubU32, SSubbU32) };
                self.simple(first, low(value), &[low(a), low(b)]);
                self.simple(second, high(value), &[high(a), high(b)]);
            }
            Op::Add => self.add_wide(value, a, b),
            Op::Sub => self.carry_chain(
                [VSubCoU32, VSubCoCiU32],
                [low(value), high(value)],
                [low(a), high(a)],
                [low(b), high(b)],
            ),
            Op::Mul => self.multiply_wide(value, a, b),
            Op::Shl if !self.needs_high(value) && self.known(b).max < 32 => match is_scalar {
                true => self.simple(SLshlB32, low(value), &[low(a), b.into()]),
                false => self.simple(VLshlrevB32, low(value), &[b.into(), low(a)]),
            },
            Op::LShr | Op::AShr if !self.needs_high(value) && !is_scalar && self.known(b).max < 32 => {
                self.simple(VAlignbitB32, low(value), &[high(a), low(a), b.into()]);
            }
            Op::Shl | Op::LShr | Op::AShr => {
                let rows = [(SLshlB64, VLshlrevB64), (SLshrB64, VLshrrevB64), (SAshrI64, VAshrrevI64)];
                let (scalar, vector) = rows[inst.op as usize - Op::Shl as usize];
                self.simple(
                    pick(scalar, vector),
                    value,
                    &if is_scalar { [a.into(), b.into()] } else { [b.into(), a.into()] },
                );
            }
            Op::And | Op::Or | Op::Xor => {
                let rows =
                    [(SAndB64, SAndNot1B64, VAndB32), (SOrB64, SOrNot1B64, VOrB32), (SXorB64, SXnorB64, VXorB32)];
                let (scalar, negating, vector) = rows[inst.op as usize - Op::And as usize];
                match either_order(a, b, |a, b| Some([a.into(), self.as_not(b)?.into()])) {
                    _ if !is_scalar => {
                        [low, high].into_iter().for_each(|half| self.simple(vector, half(value), &[half(a), half(b)]))
                    }
                    Some(sources) => self.simple(negating, value, &sources),
                    None => self.simple(scalar, value, &[a.into(), b.into()]),
                }
            }
            op => unreachable!("{op:?} on 64 bits is expanded before selection"),
        }
    }

    pub(super) fn carry_chain(
        &mut self,
        opcodes: [wavelc_targets::Opcode; 2],
        result: [Arg; 2],
        a: [Arg; 2],
        b: [Arg; 2],
    ) {
        let (carry, unread) = (self.mask_temporary(), self.discarded_mask());
        self.emit(opcodes[0], &[result[0], carry], &[a[0], b[0]]);
        self.emit(opcodes[1], &[result[1], unread], &[a[1], b[1], carry]);
    }

    /// The dword that `value` extends, with or without its sign.
    fn narrow(&self, value: Value, signed: bool) -> Option<Arg> {
        let fits = match self.bits(value) {
            Some(bits) if signed => bits == bits as i32 as u64,
            _ if signed => self.as_sign_extension(value).is_some() || self.known(value).fits(31),
            _ => self.known(value).fits(32),
        };
        fits.then_some(low(value))
    }

    fn as_product(&self, value: Value) -> Option<Product> {
        let of = |a, b: &dyn Fn(bool) -> Option<Arg>| {
            [false, true]
                .into_iter()
                .find_map(|signed| Some(Product { factors: [self.narrow(a, signed)?, b(signed)?], signed }))
        };
        match (self.as_binary(value, Op::Mul), self.as_constant_op(value, Op::Shl)) {
            (Some((a, b)), _) => of(a, &|signed| self.narrow(b, signed)),
            (_, Some((a, amount @ ..31))) => of(a, &|_| Some(Arg::Bits(1 << amount))),
            _ => None,
        }
    }

    fn multiply_add(&mut self, result: Arg, product: Product, addend: Arg) {
        let carry = self.discarded_mask();
        self.emit(
            if product.signed { VMadI64I32 } else { VMadU64U32 },
            &[result, carry],
            &[product.factors[0], product.factors[1], addend],
        );
    }

    fn add_wide(&mut self, value: Value, a: Value, b: Value) {
        let extension =
            |a| self.as_sign_extension(a).map(|low| Product { factors: [low.into(), Arg::Bits(1)], signed: true });
        let product = either_order(a, b, |a, b| Some((self.as_product(a).filter(|_| !self.is_scalar(a))?, b)));
        if let Some((product, addend)) = product {
            self.multiply_add(value.into(), product, addend.into());
        } else if self.supports(VLshlAddU64) {
            let shifted = either_order(a, b, |a, b| {
                Some((self.as_constant_op(a, Op::Shl).filter(|&(_, amount)| amount <= 4 && !self.is_scalar(a))?, b))
            });
            let ((x, amount), addend) = shifted.unwrap_or(((a, 0), b));
            self.simple(VLshlAddU64, value, &[x.into(), Arg::Bits(amount), addend.into()]);
        } else if let Some((product, addend)) = either_order(a, b, |a, b| {
            Some((extension(a).filter(|_| !self.is_scalar(a) && !self.known(a).fits(32))?, b))
        }) {
            self.multiply_add(value.into(), product, addend.into());
        } else {
            self.carry_chain([VAddCoU32, VAddCoCiU32], [low(value), high(value)], [low(a), high(a)], [low(b), high(b)]);
        }
    }

    fn multiply_wide(&mut self, value: Value, a: Value, b: Value) {
        let is_scalar = self.is_scalar(value);
        let product = self.as_product(value);
        // Each factor's upper half, times the other's lower, goes into the upper half of the result.
        let crosses: smallvec::SmallVec<[[Arg; 2]; 2]> = [(a, b), (b, a)]
            .into_iter()
            .filter(|&(a, _)| product.is_none() && !self.known(a).fits(32))
            .map(|(a, b)| [high(a), low(b)])
            .collect();
        let product = product.unwrap_or(Product { factors: [low(a), low(b)], signed: false });
        let mut upper = if crosses.is_empty() {
            high(value)
        } else if is_scalar {
            self.scalars(1)
        } else {
            self.vectors(1)
        };
        if is_scalar {
            self.simple(SMulI32, low(value), &product.factors);
            self.simple(if product.signed { SMulHiI32 } else { SMulHiU32 }, upper, &product.factors);
            for (index, cross) in crosses.iter().enumerate() {
                let (cross, sum) = (
                    self.temporary(SMulI32, cross),
                    if index + 1 == crosses.len() { high(value) } else { self.scalars(1) },
                );
                self.simple(SAddI32, sum, &[upper, cross]);
                upper = sum;
            }
            return;
        }
        let result = if crosses.is_empty() {
            value.into()
        } else {
            Arg::Pair(Part::Virtual(self.own(value)), self.first_part(upper))
        };
        self.multiply_add(result, product, Arg::Bits(0));
        let mut terms: smallvec::SmallVec<[Arg; 3]> =
            crosses.iter().map(|cross| self.temporary(VMulLoU32, cross)).collect();
        terms.push(upper);
        if terms.len() > 1 {
            self.simple(if terms.len() == 2 { VAddNcU32 } else { VAdd3U32 }, high(value), &terms);
        }
    }
}
