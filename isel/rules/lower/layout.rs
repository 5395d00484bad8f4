//! Which parts stand for a value of each type, and how they turn into elements and into the dwords of its memory image.

use smallvec::{SmallVec, smallvec};

use super::Lowerer;
use crate::diagnostic::{Diagnostic, Kind, Result};
use crate::ir::{Op, Shape, Type, Value};
use crate::rules::{Build, Inspect, Parts, copied, single};

/// The most bytes in one value.
const LARGEST_VALUE: u64 = 1 << 14;

pub type Elements = SmallVec<[Parts; 4]>;

/// Whether a vector keeps its elements side by side in dwords.
pub fn is_packed(ty: Type) -> bool {
    ty.is_vector() && matches!(ty.element_bits(), 8 | 16)
}

/// The parts of an integer of `width` bits: their type, and how many there are.
pub fn integer_parts(width: u32) -> (Type, usize) {
    match width {
        1 => (Type::I1, 1),
        ..=32 => (Type::I32, 1),
        _ => (Type::I64, width.div_ceil(64) as usize),
    }
}

impl Lowerer<'_> {
    #[inline]
    pub(super) fn check_type(&self, ty: Type) -> Result<()> {
        if !ty.is_composite() && !ty.is_vector() {
            return Ok(());
        }
        if self.module.types.store_size(ty) > LARGEST_VALUE || self.module.types.member_count(ty) > LARGEST_VALUE {
            let message = format!("a value of type `{}` is too large", self.spell(ty));
            return Err(Diagnostic::new(Kind::Limit, message)
                .at(self.b.origin)
                .note(format!("the limit is {LARGEST_VALUE} bytes"))
                .help("copy it with `llvm.memcpy`"));
        }
        match self.module.types.shape(ty) {
            Some(Shape::Array { element, .. }) => self.check_type(*element),
            Some(Shape::Struct { fields, .. }) => fields.iter().try_for_each(|&field| self.check_type(field)),
            Some(_) => self.unsupported(format!("a value of type `{}`", self.spell(ty))),
            None => Ok(()),
        }
    }

    /// The scalars and vectors that a type is made of, with their byte offsets.
    pub(super) fn leaves(&self, ty: Type) -> SmallVec<[(Type, u64); 2]> {
        if !ty.is_composite() {
            return if ty == Type::VOID { SmallVec::new() } else { smallvec![(ty, 0)] };
        }
        let types = &self.module.types;
        let members = (0..if types.store_size(ty) == 0 { 0 } else { types.member_count(ty) })
            .filter_map(|index| types.member(ty, index));
        members
            .flat_map(|(member, offset)| {
                self.leaves(member).into_iter().map(move |(leaf, inner)| (leaf, offset + inner))
            })
            .collect()
    }

    pub(super) fn containers(&self, ty: Type) -> SmallVec<[Type; 4]> {
        let of_leaf = |(leaf, _): (Type, u64)| {
            let (container, count) = integer_parts(leaf.element_bits());
            if is_packed(leaf) {
                std::iter::repeat_n(Type::I32, leaf.dwords() as usize)
            } else {
                std::iter::repeat_n(container, count * leaf.length() as usize)
            }
        };
        self.leaves(ty).into_iter().flat_map(of_leaf).collect()
    }

    /// Parts from the same parts with each 64-bit one in halves.
    pub(super) fn regroup(&mut self, ty: Type, mut halves: &[Value]) -> Parts {
        if let [only] = halves {
            return single(*only);
        }
        let containers = self.containers(ty);
        let take = |container: Type| {
            let (own, rest) = halves.split_at(container.dwords() as usize);
            halves = rest;
            self.b.join(own)
        };
        containers.into_iter().map(take).collect()
    }

    /// `width` bits of a dword from `start` on, with garbage above them.
    pub(super) fn field(&mut self, dword: Value, start: u32, width: u32) -> Value {
        let def = *self.b.def(dword);
        let (half, [low, high, _]) = (def.immediate as u32, def.operands());
        match def.op {
            Op::Undef => dword,
            Op::Pack if start + width <= half => self.field(low, start, width),
            Op::Pack if start >= half && start + width <= 2 * half => self.field(high, start - half, width),
            _ => self.b.lshr_by(dword, start.into()),
        }
    }

    pub(super) fn element(&mut self, ty: Type, parts: &[Value], index: u32) -> Parts {
        let width = ty.element_bits();
        if is_packed(ty) {
            return single(self.field(parts[(index * width / 32) as usize], index * width % 32, width));
        }
        let count = integer_parts(width).1;
        copied(&parts[index as usize * count..][..count])
    }

    pub(super) fn elements(&mut self, value: Value) -> Result<Elements> {
        let (ty, parts) = (self.ty(value), self.parts(value)?);
        Ok(self.split(ty, &parts))
    }

    pub(super) fn split(&mut self, ty: Type, parts: &[Value]) -> Elements {
        (0..ty.length()).map(|index| self.element(ty, parts, index)).collect()
    }

    /// The parts of a vector, or of a scalar, with these elements.
    pub(super) fn assemble(&mut self, ty: Type, elements: &[Parts]) -> Parts {
        let mut parts: Parts = elements.iter().flatten().copied().collect();
        for width in [8, 16].into_iter().filter(|&width| is_packed(ty) && width >= ty.element_bits()) {
            parts = parts.chunks(2).map(|pair| self.pair(width, pair)).collect();
        }
        parts
    }

    fn pair(&mut self, width: u32, pair: &[Value]) -> Value {
        match *pair {
            [low, high] if self.b.def(high).op != Op::Undef => self.b.pack(width, low, high),
            _ => pair[0],
        }
    }

    /// The bits of a scalar or vector, lowest first. Those past its end are garbage.
    pub(super) fn image(&mut self, ty: Type, parts: &[Value]) -> Parts {
        let width = ty.element_bits();
        if is_packed(ty) || width == 32 {
            return copied(parts);
        }
        let mut dwords = Parts::new();
        for (index, element) in (0..).zip(parts.chunks(integer_parts(width).1)) {
            let is_last = index + 1 == ty.length();
            let element = if width.is_multiple_of(32) || is_last && width > 1 {
                element.into()
            } else {
                self.resize(element, width, width.next_multiple_of(32), false)
            };
            let own: Parts =
                element.into_iter().flat_map(|part| self.b.pieces(part)).take(width.div_ceil(32) as usize).collect();
            let (first, shift) = ((index * width / 32) as usize, u64::from(index * width % 32));
            for (at, dword) in (first..).zip(own) {
                let spilled = (shift != 0).then(|| (at + 1, self.b.lshr_by(dword, 32 - shift)));
                for (at, bits) in [(at, self.b.shl_by(dword, shift))]
                    .into_iter()
                    .chain(spilled)
                    .filter(|&(at, _)| at < ty.dwords() as usize)
                {
                    match dwords.get(at) {
                        Some(&earlier) => dwords[at] = self.b.or(earlier, bits),
                        None => dwords.push(bits),
                    }
                }
            }
        }
        dwords
    }

    /// The inverse of [`Lowerer::image`].
    pub(super) fn parts_of_image(&mut self, ty: Type, dwords: &[Value]) -> Parts {
        let width = ty.element_bits();
        if is_packed(ty) {
            return copied(dwords);
        }
        if width == 32 {
            return copied(&dwords[..ty.length() as usize]);
        }
        if width == 64 {
            return dwords.chunks(2).take(ty.length() as usize).map(|pair| self.b.join(pair)).collect();
        }
        let mut parts = Parts::new();
        for start in (0..ty.length()).map(|index| index * width) {
            let mut own = Parts::new();
            for bit in (start..start + width).step_by(32) {
                let (at, shift, wanted) = ((bit / 32) as usize, bit % 32, (start + width - bit).min(32));
                own.push(if shift + wanted <= 32 {
                    self.field(dwords[at], shift, wanted)
                } else {
                    let amount = self.b.dword(shift);
                    self.b.op(Op::Fshr, Type::I32, &[dwords[at + 1], dwords[at], amount])
                });
            }
            parts.extend(self.integer_of_dwords(width, &own));
        }
        parts
    }

    /// An integer of `width` bits whose dwords these are.
    pub(super) fn integer_of_dwords(&mut self, width: u32, dwords: &[Value]) -> Parts {
        if width <= 32 {
            return self.resize(&dwords[..1], 32, width, false);
        }
        let limb = |pair: &[Value]| if pair.len() == 2 { self.b.join(pair) } else { self.b.widen(pair[0], false) };
        dwords.chunks(2).map(limb).collect()
    }

    /// The dwords of a scalar or vector operand.
    pub(super) fn dwords(&mut self, value: Value) -> Result<Parts> {
        let (ty, parts) = (self.ty(value), self.parts(value)?);
        if ty.is_composite() {
            self.unsupported(format!("an operand of type `{}` here", self.spell(ty)))
        } else {
            Ok(self.image(ty, &parts))
        }
    }

    /// Those dwords as one value.
    pub(super) fn tuple(&mut self, value: Value) -> Result<Value> {
        let dwords = self.dwords(value)?;
        if dwords.len() > 32 {
            self.unsupported(format!("an operand of type `{}` here", self.spell(self.ty(value))))
        } else {
            Ok(self.b.join(&dwords))
        }
    }

    /// The parts of a scalar or vector whose dwords are those of `tuple`.
    pub(super) fn untuple(&mut self, ty: Type, tuple: Value) -> Parts {
        let dwords = self.b.pieces(tuple);
        self.parts_of_image(ty, &dwords)
    }

    pub(super) fn bitcast(&mut self, value: Value, to: Type) -> Result<Parts> {
        let from = self.ty(value);
        if from.element_bits() == to.element_bits() {
            return self.parts(value);
        }
        let dwords = self.dwords(value)?;
        Ok(self.parts_of_image(to, &dwords))
    }
}
