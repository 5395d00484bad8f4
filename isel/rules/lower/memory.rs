//! Loads, stores, atomics and copies, cut into the accesses that each address space and alignment allow.

use smallvec::{SmallVec, smallvec};
use wavelc_targets::{Feature, Format};

use super::Lowerer;
use crate::diagnostic::Result;
use crate::ir::{Access, Bank, Inst, Op, Ordering, Predicate, Rmw, Space, Type, Value};
use crate::rules::{Build, Context, Inspect, Parts, address, atomic, tuple};

/// The most bytes, up to `wanted`, that one vector instruction can access.
pub fn widest_access(context: &Context, access: Access, wanted: u64) -> u64 {
    let (target, align) = (&context.target, access.align());
    let format = address::format(context, access.space);
    let needs_natural = target.has(Feature::LdsMisalignedBug) && !target.cumode;
    let most = match format {
        _ if align < 4 && (!target.has(Feature::UnalignedAccess) || matches!(format, Format::Mubuf | Format::Ds)) => {
            align
        }
        Format::Mubuf => 4,
        // Two elements that are aligned each can be accessed together.
        Format::Ds if align < 16 => {
            if wanted >= 2 * align {
                2 * align
            } else {
                align
            }
        }
        Format::Flat if needs_natural => align.clamp(4, 16),
        _ => 16,
    };
    let size = most.min(wanted);
    if size >= 4 { size & !3 } else { 1 << size.ilog2() }
}

/// The type of an access of so many bytes.
pub fn access_type(bytes: u64) -> Type {
    if bytes < 4 { Type::int(8 * bytes as u32) } else { tuple(bytes as usize / 4) }
}

impl Lowerer<'_> {
    /// A pointer as the instructions of its space take it.
    fn pointer(&mut self, pointer: Value, access: &mut Access) -> Result<Value> {
        match access.space {
            Space::CONSTANT_32 => {
                access.space = Space::CONSTANT;
                Ok(self.widen_constant_pointer(pointer))
            }
            Space::REGION if !self.context.target.has(Feature::Gds) => {
                self.lacks("a global data share", |target| target.has(Feature::Gds))
            }
            space if space.pointer_bits() > 64 => {
                self.unsupported(format!("an access through a pointer in address space {}", space.0))
            }
            _ => Ok(pointer),
        }
    }

    pub(super) fn memory(&mut self, inst: &Inst, operands: &[Value]) -> Result<Parts> {
        let mut access = inst.access();
        if inst.op == Op::Fence {
            self.b.build(Inst::new(Op::Fence, Type::VOID).with_immediate(inst.immediate), &[]);
            return Ok(Parts::new());
        }
        let pointer = self.one(operands[0])?;
        let pointer = self.pointer(pointer, &mut access)?;
        let ty = operands.get(1).map_or(inst.ty, |&value| self.ty(value));
        if access.space == Space::PRIVATE && matches!(inst.op, Op::Load | Op::Store) {
            access.ordering = Ordering::NotAtomic;
        }
        let bytes = self.module.types.store_size(ty);
        if access.ordering != Ordering::NotAtomic && (bytes > 8 || !bytes.is_power_of_two() || access.align() < bytes) {
            return self.unsupported(format!(
                "an atomic access to `{}` that is aligned to {} bytes",
                self.spell(ty),
                access.align()
            ));
        }
        match inst.op {
            Op::Load => self.load(ty, pointer, 0, access),
            Op::Store => {
                let parts = self.parts(operands[1])?;
                self.store(ty, &parts, pointer, 0, access).map(|()| Parts::new())
            }
            _ => self.atomic(inst.op, ty, pointer, &operands[1..], access),
        }
    }

    fn atomic(&mut self, op: Op, ty: Type, pointer: Value, operands: &[Value], access: Access) -> Result<Parts> {
        let (target, format) = (&self.context.target, address::format(self.context, access.space));
        let is_native = if op == Op::CmpXchg {
            atomic::compare_and_swap(target, format, ty, true)
        } else {
            atomic::opcode(target, format, access.rmw, ty, true)
        };
        if is_native.is_none() || access.space == Space::PRIVATE {
            return self.unsupported(format!(
                "this atomic operation on `{}` in address space {}",
                self.spell(ty),
                access.space.0
            ));
        }
        let mut data = Parts::new();
        for &operand in operands.iter().rev() {
            data.extend(self.dwords(operand)?);
        }
        let lowered = if op == Op::AtomicRmw && (Rmw::FAdd..=Rmw::FMin).contains(&access.rmw) {
            ty
        } else {
            tuple(ty.dwords() as usize)
        };
        let ([base, index, offset], joined) =
            (address::split(&mut self.b, pointer, 0, access, lowered, false), self.b.join(&data));
        let old = self.b.build(Inst::new(op, lowered).with_immediate(access.to_bits()), &[base, index, offset, joined]);
        let mut parts = self.untuple(ty, old);
        if op == Op::CmpXchg {
            let expected = self.b.join(&data[data.len() / 2..]);
            parts.push(self.b.icmp(Predicate::EQ, old, expected));
        }
        Ok(parts)
    }

    pub(super) fn load(&mut self, ty: Type, pointer: Value, offset: u64, access: Access) -> Result<Parts> {
        if !ty.is_composite() {
            let dwords = self.load_bytes(ty.bits().div_ceil(8).into(), pointer, offset, access);
            return Ok(self.parts_of_image(ty, &dwords));
        }
        let mut parts = Parts::new();
        for (leaf, inner) in self.leaves(ty) {
            parts.extend(self.load(leaf, pointer, offset + inner, access.at_offset(inner))?);
        }
        Ok(parts)
    }

    pub(super) fn store(
        &mut self,
        ty: Type,
        mut parts: &[Value],
        pointer: Value,
        offset: u64,
        access: Access,
    ) -> Result<()> {
        for (leaf, inner) in self.leaves(ty) {
            let own;
            (own, parts) = parts.split_at(if ty == leaf { parts.len() } else { self.containers(leaf).len() });
            let mut dwords = self.image(leaf, own);
            // The bits that pad a value to whole bytes are zero.
            if !leaf.bits().is_multiple_of(8) {
                let last = dwords.len() - 1;
                dwords[last] = self.b.extend(dwords[last], leaf.bits() % 32, false);
            }
            self.store_bytes(leaf.bits().div_ceil(8).into(), &dwords, pointer, offset + inner, access.at_offset(inner));
        }
        Ok(())
    }

    /// Each access that `bytes` are cut into: where it starts, and its size. None straddles a dword of the value.
    fn cuts(&self, bytes: u64, access: Access) -> SmallVec<[(u64, u64); 4]> {
        let (mut cuts, mut start) = (SmallVec::new(), 0);
        while start < bytes {
            let room = if start % 4 == 0 { bytes - start } else { (bytes - start).min(4 - start % 4) };
            let size = if access.ordering == Ordering::NotAtomic {
                widest_access(self.context, access.at_offset(start), room)
            } else {
                bytes
            };
            cuts.push((start, size));
            start += size;
        }
        cuts
    }

    /// The dwords of the `bytes` that start `lead` bytes into the first of `whole`.
    pub(super) fn bytes_within(&mut self, whole: &[Value], lead: u64, bytes: u64) -> Parts {
        let shifted = |index: usize| match whole.get(index + 1).filter(|_| lead != 0) {
            Some(&next) => {
                let amount = self.b.dword(8 * lead as u32);
                self.b.op(Op::Fshr, Type::I32, &[next, whole[index], amount])
            }
            None => self.b.lshr_by(whole[index], 8 * lead),
        };
        (0..bytes.div_ceil(4) as usize).map(shifted).collect()
    }

    fn load_bytes(&mut self, bytes: u64, pointer: Value, offset: u64, mut access: Access) -> Parts {
        // The scalar cache reads whole dwords. Constant memory can be read beyond a value, to the ends of those.
        if access.space == Space::CONSTANT && access.is_plain() && self.b.bank(pointer) != Bank::Divergent {
            let (base, constant) = address::peel_constant(&self.b, pointer);
            let lead = if access.align() >= 4 {
                Some(0)
            } else {
                (self.b.known(base).trailing_zeros() >= 2).then(|| offset.wrapping_add(constant as u64) % 4)
            };
            if let Some(lead) = lead.filter(|&lead| lead != 0 || access.align() < 4 || !bytes.is_multiple_of(4)) {
                access.align_log2 = access.align_log2.max(2);
                let whole =
                    self.load_bytes((lead + bytes).next_multiple_of(4), pointer, offset.wrapping_sub(lead), access);
                return self.bytes_within(&whole, lead, bytes);
            }
        }
        let mut dwords = Parts::new();
        for (start, size) in self.cuts(bytes, access) {
            let (ty, access) = (access_type(size), access.at_offset(start));
            let operands = address::split(&mut self.b, pointer, offset.wrapping_add(start) as i64, access, ty, true);
            let loaded = self.b.build(Inst::new(Op::Load, ty).with_immediate(access.to_bits()), &operands);
            if start == 0 {
                dwords = self.b.pieces(loaded);
            } else if start % 4 == 0 {
                dwords.extend(self.b.pieces(loaded));
            } else {
                let (last, shifted) = (dwords.len() - 1, self.b.shl_by(loaded, 8 * (start % 4)));
                dwords[last] = self.b.or(dwords[last], shifted);
            }
        }
        dwords
    }

    fn store_bytes(&mut self, bytes: u64, dwords: &[Value], pointer: Value, offset: u64, access: Access) {
        for (start, size) in self.cuts(bytes, access) {
            let (ty, access, first) = (access_type(size), access.at_offset(start), start as usize / 4);
            let own = &dwords[first..first + size.div_ceil(4) as usize];
            if access.is_plain() && own.iter().all(|&dword| self.b.def(dword).op == Op::Undef) {
                continue;
            }
            let data =
                if size < 4 { self.field(own[0], 8 * (start % 4) as u32, 8 * size as u32) } else { self.b.join(own) };
            let covers = |&(_, mask): &(Value, u64)| size < 4 && !mask & crate::rules::low_bits(8 * size as u32) == 0;
            let data = self.b.as_constant_op(data, Op::And).filter(covers).map_or(data, |(whole, _)| whole);
            let [base, index, offset] =
                address::split(&mut self.b, pointer, offset.wrapping_add(start) as i64, access, ty, false);
            self.b.build(Inst::new(Op::Store, ty).with_immediate(access.to_bits()), &[base, index, offset, data]);
        }
    }

    /// Copies or fills a known number of bytes. `group` of them are read before any of those is written.
    pub(super) fn transfer(&mut self, bytes: u64, group: u64, to: (Value, Access), from: Source) -> Result<()> {
        let (mut access, mut source) = (to.1, from);
        let destination = self.pointer(to.0, &mut access)?;
        if let Source::Memory(pointer, access) = &mut source {
            *pointer = self.pointer(*pointer, access)?;
        }
        for start in (0..bytes).step_by(group.max(1) as usize) {
            let size = group.min(bytes - start);
            let dwords = match source {
                Source::Memory(pointer, access) => self.load_bytes(size, pointer, start, access.at_offset(start)),
                Source::Fill(dword) => smallvec![dword; size.div_ceil(4) as usize],
            };
            self.store_bytes(size, &dwords, destination, start, access.at_offset(start));
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub enum Source {
    Memory(Value, Access),
    /// A dword whose bytes are all alike.
    Fill(Value),
}
