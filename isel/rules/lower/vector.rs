//! Takes vectors and aggregates apart and puts them together.

use smallvec::smallvec;

use super::Lowerer;
use super::layout::{Elements, integer_parts, is_packed};
use crate::diagnostic::Result;
use crate::ir::{Inst, Op, Predicate, Type, Value};
use crate::rules::{Build, Inspect, Parts, low_bits};

impl Lowerer<'_> {
    pub(super) fn rearrange(&mut self, inst: &Inst, operands: &[Value]) -> Result<Parts> {
        let (ty, mut parts) = (self.ty(operands[0]), self.parts(operands[0])?);
        match inst.op {
            Op::ExtractValue | Op::InsertValue => {
                let (mut member, mut start) = (ty, 0);
                for &index in &operands[1 + usize::from(inst.op == Op::InsertValue)..] {
                    let index = self.immediate(index)?;
                    let nth = |index| self.module.types.member(member, index).map_or(Type::VOID, |found| found.0);
                    start += (0..index).map(|earlier| self.containers(nth(earlier)).len()).sum::<usize>();
                    member = nth(index);
                }
                let range = start..start + self.containers(member).len();
                if inst.op == Op::ExtractValue {
                    return Ok(parts[range].into());
                }
                parts[range].copy_from_slice(&self.parts(operands[1])?);
                Ok(parts)
            }
            Op::Shuffle => {
                let (second, undefined) = (self.parts(operands[1])?, self.undefined(ty.element())?);
                let mask = self.source.values.operands(operands[2]);
                let mut elements = Elements::new();
                for position in 0..inst.ty.length() as usize {
                    elements.push(
                        match self
                            .source
                            .values
                            .constant(*mask.get(position).unwrap_or(&operands[2]))
                            .map(|index| index as u32)
                        {
                            Some(index) if index < ty.length() => self.element(ty, &parts, index),
                            Some(index) if index < 2 * ty.length() => self.element(ty, &second, index - ty.length()),
                            _ => undefined.clone(),
                        },
                    );
                }
                Ok(self.assemble(inst.ty, &elements))
            }
            _ => {
                let index = operands[operands.len() - 1];
                let (width, index) = (self.ty(index).bits(), self.parts(index)?);
                let index = self.resize(&index, width, 32, false)[0];
                if self.b.bits(index).is_some_and(|index| index >= ty.length().into())
                    || self.b.def(index).op == Op::Undef
                {
                    return self.undefined(inst.ty);
                }
                if inst.op == Op::ExtractElement {
                    return Ok(self.extract(ty, &parts, index));
                }
                let element = self.parts(operands[1])?;
                self.insert(ty, &mut parts, &element, index);
                Ok(parts)
            }
        }
    }

    /// The dword that holds a packed element, and where in it the element starts.
    fn locate(&mut self, ty: Type, index: Value) -> (Value, Value) {
        let start = self.b.mul_bits(index, ty.element_bits().into());
        (self.b.lshr_by(start, 5), self.b.and_bits(start, 31))
    }

    fn extract(&mut self, ty: Type, parts: &[Value], index: Value) -> Parts {
        if let Some(index) = self.b.bits(index) {
            return self.element(ty, parts, index as u32);
        }
        if is_packed(ty) {
            let (dword, start) = self.locate(ty, index);
            let dword = self.b.pick(parts, dword);
            return smallvec![self.b.lshr(dword, start)];
        }
        let count = integer_parts(ty.element_bits()).1;
        (0..count)
            .map(|limb| self.b.pick(&parts.iter().copied().skip(limb).step_by(count).collect::<Parts>(), index))
            .collect()
    }

    fn insert(&mut self, ty: Type, parts: &mut [Value], element: &[Value], index: Value) {
        let width = ty.element_bits();
        match (self.b.bits(index), is_packed(ty)) {
            (Some(index), false) => parts[index as usize * element.len()..][..element.len()].copy_from_slice(element),
            (Some(index), true) => {
                let (per_dword, index) = (32 / width, index as u32);
                let (dword, small) = (
                    &mut parts[(index / per_dword) as usize],
                    ty.element().vector(per_dword.min(ty.length() - index / per_dword * per_dword)),
                );
                let mut elements = self.split(small, &[*dword]);
                elements[(index % per_dword) as usize] = element.into();
                *dword = self.assemble(small, &elements)[0];
            }
            (None, false) => {
                for (position, own) in (0..).zip(parts.chunks_mut(element.len())) {
                    let is_it = self.b.icmp_bits(Predicate::EQ, index, position);
                    own.copy_from_slice(&self.choose(is_it, element, own));
                }
            }
            (None, true) => {
                let ((dword, start), field) = (self.locate(ty, index), self.b.dword(low_bits(width) as u32));
                let (mask, bits) = (self.b.shl(field, start), self.b.shl(element[0], start));
                let (bits, keeps) = (self.b.and(bits, mask), self.b.not(mask));
                for (position, own) in (0..).zip(parts) {
                    let (is_it, kept) = (self.b.icmp_bits(Predicate::EQ, dword, position), self.b.and(*own, keeps));
                    let changed = self.b.or(kept, bits);
                    *own = self.b.select(is_it, changed, *own);
                }
            }
        }
    }
}
