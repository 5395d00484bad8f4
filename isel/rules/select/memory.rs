//! Rules for loads, stores and atomics.

use cranelift_entity::EntityRef;
use wavelc_targets::{Bits, Feature, Format, Generation, Opcode, Opcode::*, Reg};

use super::emit::{Arg, high, low};
use super::memory_model::{self, Operation};
use super::{Demand, Fill, Matcher, View};
use crate::ir::{Access, AccessFlags, Bank, Inst, Op, Rmw, Space, Type, Value};
use crate::mir::{self, Effects, Kind};
use crate::rules::abi::{self, Input};
use crate::rules::{Inspect, address, atomic, sign_extend};

/// For each format, its loads of u8, i8, u16, i16 and one to four dwords.
#[rustfmt::skip]
const LOADS: [(Format, [Opcode; 8]); 5] = [
    (Format::Global, [GlobalLoadU8, GlobalLoadI8, GlobalLoadU16, GlobalLoadI16, GlobalLoadB32, GlobalLoadB64, GlobalLoadB96, GlobalLoadB128]),
    (Format::Ds, [DsLoadU8, DsLoadI8, DsLoadU16, DsLoadI16, DsLoadB32, DsLoadB64, DsLoadB96, DsLoadB128]),
    (Format::Flat, [FlatLoadU8, FlatLoadI8, FlatLoadU16, FlatLoadI16, FlatLoadB32, FlatLoadB64, FlatLoadB96, FlatLoadB128]),
    (Format::Scratch, [ScratchLoadU8, ScratchLoadI8, ScratchLoadU16, ScratchLoadI16, ScratchLoadB32, ScratchLoadB64, ScratchLoadB96, ScratchLoadB128]),
    (Format::Mubuf, [BufferLoadU8, BufferLoadI8, BufferLoadU16, BufferLoadI16, BufferLoadB32, BufferLoadB64, BufferLoadB96, BufferLoadB128]),
];

/// For each format, its stores of a byte, the third byte, a half, the upper half and one to four dwords.
#[rustfmt::skip]
const STORES: [(Format, [Opcode; 8]); 5] = [
    (Format::Global, [GlobalStoreB8, GlobalStoreD16HiB8, GlobalStoreB16, GlobalStoreD16HiB16, GlobalStoreB32, GlobalStoreB64, GlobalStoreB96, GlobalStoreB128]),
    (Format::Ds, [DsStoreB8, DsStoreB8D16Hi, DsStoreB16, DsStoreB16D16Hi, DsStoreB32, DsStoreB64, DsStoreB96, DsStoreB128]),
    (Format::Flat, [FlatStoreB8, FlatStoreD16HiB8, FlatStoreB16, FlatStoreD16HiB16, FlatStoreB32, FlatStoreB64, FlatStoreB96, FlatStoreB128]),
    (Format::Scratch, [ScratchStoreB8, ScratchStoreD16HiB8, ScratchStoreB16, ScratchStoreD16HiB16, ScratchStoreB32, ScratchStoreB64, ScratchStoreB96, ScratchStoreB128]),
    (Format::Mubuf, [BufferStoreB8, BufferStoreD16HiB8, BufferStoreB16, BufferStoreD16HiB16, BufferStoreB32, BufferStoreB64, BufferStoreB96, BufferStoreB128]),
];

/// The load or store of `bytes`. `variant` is the signed load, or the store from the upper half.
pub fn access_opcode(format: Format, is_store: bool, bytes: u32, variant: bool) -> Opcode {
    let row = if is_store { &STORES } else { &LOADS }
        .iter()
        .find(|row| row.0 == format)
        .expect("each vector format has a row");
    row.1[if bytes < 4 { 2 * (bytes - 1) + u32::from(variant) } else { 3 + bytes / 4 } as usize]
}

/// What an access to `space` must stay in order with.
pub fn effects(space: Space, writes: bool) -> Effects {
    let reads = match space {
        Space::LOCAL | Space::REGION => Effects::READS_LOCAL,
        Space::PRIVATE => Effects::READS_PRIVATE,
        Space::FLAT => Effects::READS_GLOBAL | Effects::READS_LOCAL | Effects::READS_PRIVATE,
        Space::CONSTANT | Space::CONSTANT_32 if !writes => Effects::empty(),
        _ => Effects::READS_GLOBAL,
    };
    if writes { reads.with_writes() } else { reads }
}

/// The operands of an access that come before its data, with the immediate and the flags that go with them.
struct Address {
    args: smallvec::SmallVec<[Arg; 6]>,
    offset: i32,
    bits: Bits,
}

impl<V: View> Matcher<'_, V> {
    /// Makes `load` extend its sign into `value`, if nothing else needs it.
    pub(super) fn load_signed(&mut self, value: Value, load: Value, width: u64) -> bool {
        let folds = self.sole(load, Op::Load).is_some_and(|load| u64::from(load.ty.bits()) == width)
            && self.class(load) == self.class(value);
        let folds = folds && self.demands.0[load.index()].dwords == 0;
        if folds {
            self.demands.0[load.index()] = Demand { first: self.own(value), dwords: 1, fill: Fill::Sign };
        }
        folds
    }

    /// Makes the two loads that `pack` joins write the halves of its register, if nothing else needs them. Only on gfx11
    /// can the second be issued before the first is waited for.
    pub(super) fn load_halves(&mut self, pack: Value, halves: [Value; 2]) -> bool {
        let is_half = |half: Value| {
            self.sole(half, Op::Load).is_some_and(|load| {
                load.ty == Type::I16 && load.access().space == Space::GLOBAL && load.access().is_plain()
            }) && self.class(half) == self.class(pack)
                && self.demands.0[half.index()].dwords == 0
                && self.view.exec_of(half) == self.view.exec_of(pack)
        };
        let folds = self.context().since(Generation::Gfx11) && halves.into_iter().all(is_half);
        for half in halves.into_iter().filter(|_| folds) {
            self.demands.0[half.index()] = Demand { first: self.own(half), dwords: 1, fill: Fill::HalfOf(pack) };
        }
        folds
    }

    /// The later load gives the whole, and keeps the half that the earlier one gave.
    fn load_half(&mut self, value: Value, pack: Value, result: &mut Arg, address: &mut Address) -> Opcode {
        let [low, high, _] = self.def(pack).operands();
        let other = if value == low { high } else { low };
        self.demands.0[value.index()].fill = Fill::Done;
        if self.demands.0[other.index()].fill != Fill::Done {
            *result = pack.into();
            address.args.push(other.into());
        } else if value == low {
            return GlobalLoadU16;
        } else {
            address.args.push(Arg::Undef);
        }
        if value == low { GlobalLoadD16B16 } else { GlobalLoadD16HiB16 }
    }

    pub(super) fn memory(&mut self, value: Value, inst: &Inst) {
        let access = inst.access();
        let is_read = self.demands.0[value.index()].dwords != 0;
        let operation = match inst.op {
            Op::Load => Operation::Load,
            Op::Store => Operation::Store,
            Op::Fence => Operation::Fence,
            // The saturating subtraction has only a form that returns.
            _ => Operation::Atomic { returns: is_read || access.rmw == Rmw::SubSat },
        };
        if access.is_plain() {
            return self.access(value, inst, operation);
        }
        self.synchronize(memory_model::before(self.context(), access, operation));
        if operation != Operation::Fence {
            self.access(value, inst, operation);
        }
        self.synchronize(memory_model::after(self.context(), access, operation));
    }

    pub(super) fn synchronize(&mut self, steps: memory_model::Steps) {
        let start = self.output.body.operands.len();
        self.finish(Kind::Fence, start, start);
        for step in steps {
            let uses: &[Arg] = if step.opcode == SWaitcntVscnt { &[Arg::Physical(Reg::NULL, 1)] } else { &[] };
            let emitted = self.emit(step.opcode, &[], uses);
            emitted.modifiers = step.modifiers;
            emitted.effects.set(Effects::RELAXABLE, matches!(step.opcode, SWaitcnt | SWaitcntVscnt));
        }
    }

    fn access(&mut self, value: Value, inst: &Inst, operation: Operation) {
        let (access, ty) = (inst.access(), inst.ty);
        let operands: smallvec::SmallVec<[Value; 6]> = self.operands(value).into();
        if operation == Operation::Load && self.is_scalar(value) {
            return self.scalar_load(value, &operands, access);
        }
        let (format, mut bytes) = (address::format(self.context(), access.space), ty.bits() / 8);
        let mut result = Arg::Whole(value);
        if operation == Operation::Load && access.is_plain() && format != Format::Ds && (8..=16).contains(&bytes) {
            bytes = 4 * self.dwords_read(value);
            result = Arg::Slice(value, 0, bytes as u8 / 4);
        }
        // Loads that were merged for the scalar cache, and whose address turned out to vary.
        for first in (0..bytes / 4).step_by(4).filter(|_| bytes > 16) {
            let (address, dwords) = (self.address(format, &operands, 4 * first as i32), (bytes / 4 - first).min(4));
            let result = Arg::Slice(value, first as u8, dwords as u8);
            describe(
                self.emit(access_opcode(format, false, 4 * dwords, false), &[result], &address.args),
                access,
                false,
                address.offset,
            );
        }
        if bytes > 16 {
            return;
        }
        self.output.uses_flat |= format == Format::Flat;
        let mut address = self.address(format, &operands, 0);
        let has_gap =
            operation == Operation::Load && operands.len() == 4 || operation == Operation::Store && operands.len() == 5;
        // LDS reads and writes two elements at once, which also serves for one wide element that is not aligned.
        let gap = if has_gap {
            self.bits(operands[operands.len() - 1])
        } else {
            is_split(access, bytes).then_some(u64::from(bytes) / 2)
        };
        let opcode = match (operation, gap) {
            (Operation::Load | Operation::Store, Some(gap)) => {
                let (element, half) = (bytes as i32 / 2, (bytes / 8) as u8);
                address.args.extend(
                    operands
                        .get(3)
                        .filter(|_| operation == Operation::Store)
                        .into_iter()
                        .flat_map(|&data| [0, half].map(|first| Arg::Slice(data, first, half))),
                );
                let strided = self.pair_offsets(&mut address, element, gap as i32);
                let rows = [
                    [DsLoad2addrB32, DsLoad2addrStride64B32, DsLoad2addrB64, DsLoad2addrStride64B64],
                    [DsStore2addrB32, DsStore2addrStride64B32, DsStore2addrB64, DsStore2addrStride64B64],
                ];
                rows[usize::from(operation == Operation::Store)][usize::from(strided) + 2 * usize::from(element == 8)]
            }
            (Operation::Load, _) => match self.demands.0[value.index()].fill {
                Fill::HalfOf(pack) => self.load_half(value, pack, &mut result, &mut address),
                fill => access_opcode(format, false, bytes, fill == Fill::Sign),
            },
            (Operation::Store, _) => {
                let upper = self
                    .as_constant_op(operands[3], Op::LShr)
                    .filter(|&(whole, amount)| bytes < 4 && amount == 16 && !self.is_scalar(whole));
                address.args.push(upper.map_or(operands[3], |upper| upper.0).into());
                access_opcode(format, true, bytes, upper.is_some())
            }
            (_, _) => {
                let returns = operation == Operation::Atomic { returns: true };
                let target = &self.context().target;
                let opcode = if inst.op == Op::CmpXchg {
                    atomic::compare_and_swap(target, format, ty, returns)
                } else {
                    atomic::opcode(target, format, access.rmw, ty, returns)
                };
                let opcode = opcode.expect("other atomics are expanded before selection");
                // The data of a compare-and-swap is the new value, then the expected one.
                let dwords = ty.dwords() as u8;
                let (new, expected) = (Arg::Slice(operands[3], 0, dwords), Arg::Slice(operands[3], dwords, dwords));
                match opcode {
                    DsCmpstB32 | DsCmpstB64 | DsCmpstRtnB32 | DsCmpstRtnB64 => address.args.extend([expected, new]),
                    DsCmpstoreB32 | DsCmpstoreB64 | DsCmpstoreRtnB32 | DsCmpstoreRtnB64 => {
                        address.args.extend([new, expected])
                    }
                    _ => address.args.push(operands[3].into()),
                }
                if !returns && format != Format::Ds {
                    result = Arg::Off;
                }
                address.bits |= if returns && format != Format::Ds { Bits::GLC } else { Bits::empty() };
                opcode
            }
        };
        if access.space == Space::REGION {
            self.simple(SMovB32, Arg::Physical(Reg::M0, 1), &[Arg::Bits(0xffff)]);
            address.bits |= Bits::GDS;
        }
        let cache = if format == Format::Ds {
            Bits::empty()
        } else {
            memory_model::cache_bits(self.context(), access, operation)
        };
        let emitted = self.emit(opcode, &[result][..opcode.info().defs.len()], &address.args);
        describe(emitted, access, operation != Operation::Load, address.offset);
        emitted.modifiers.bits = address.bits | cache;
    }

    /// Turns the offset into those of a two-address instruction. Returns whether they count in 64 elements.
    fn pair_offsets(&mut self, address: &mut Address, element: i32, gap: i32) -> bool {
        const STRIDE: i32 = 64;
        let fits =
            |first: i32, unit: i32| first % unit == 0 && gap % unit == 0 && (first + gap) / unit <= u8::MAX.into();
        if !fits(address.offset, element) && !fits(address.offset, element * STRIDE) {
            address.args[0] = self.temporary(VAddNcU32, &[Arg::Bits(address.offset as u64), address.args[0]]);
            address.offset = 0;
        }
        let unit = if fits(address.offset, element) { element } else { element * STRIDE };
        address.offset = (address.offset / unit) | ((address.offset + gap) / unit) << 8;
        unit != element
    }

    fn scalar_load(&mut self, value: Value, operands: &[Value], access: Access) {
        let (mut base, mut halves) = (Arg::Whole(operands[0]), [low(operands[0]), high(operands[0])]);
        let mut index = if self.bits(operands[1]) == Some(0) { Arg::Off } else { operands[1].into() };
        let mut offset = sign_extend(self.bits(operands[2]).unwrap_or(0), 32) as i32;
        let (mut first, end) = (0, self.dwords(value).min(self.dwords_read(value).next_power_of_two()));
        // The hardware may drop the low two bits of each term, and only their sum is sure to be aligned.
        let is_aligned = |term: Value| self.known(term).trailing_zeros() >= 2;
        let keeps_index = is_aligned(operands[1]) || is_aligned(operands[0]) && offset % 4 == 0;
        let reach = self.context().target.offsets(Format::Smem);
        let keeps_offset = offset >= 0 && offset % 4 == 0 && reach.contains(&(offset + 4 * (end as i32 - 1)));
        let mut add_to_base = |addend: [Arg; 2]| {
            halves =
                [self.temporary(SAddU32, &[halves[0], addend[0]]), self.temporary(SAddcU32, &[halves[1], addend[1]])];
            base = Arg::Pair(self.first_part(halves[0]), self.first_part(halves[1]));
        };
        if !keeps_index {
            add_to_base([std::mem::replace(&mut index, Arg::Off), Arg::Bits(0)]);
        }
        if !keeps_offset {
            add_to_base([offset, offset >> 31].map(|half| Arg::Bits(half as u64)));
            offset = 0;
        }
        while first < end {
            let size = (end - first).ilog2().min(4);
            let opcode = [SLoadB32, SLoadB64, SLoadB128, SLoadB256, SLoadB512][size as usize];
            describe(
                self.emit(opcode, &[Arg::Slice(value, first as u8, 1 << size)], &[base, index]),
                access,
                false,
                offset + 4 * first as i32,
            );
            first += 1 << size;
        }
    }

    fn address(&mut self, format: Format, operands: &[Value], further: i32) -> Address {
        let (base, index) = (operands[0], operands[1]);
        let mut offset = sign_extend(self.bits(operands[2]).unwrap_or(0), 32) as i32 + further;
        let range = self.context().target.offsets(format);
        let mut bits = Bits::empty();
        let args: &[Arg] = match format {
            Format::Ds => &[base.into()],
            Format::Global if self.is_scalar(base) && range.contains(&offset) => &[index.into(), base.into()],
            Format::Global | Format::Flat => {
                // The base was taken for scalar, or the access for a scalar load, and it is not.
                let mut halves = [low(base), high(base)];
                let rest = if range.contains(&offset) { 0 } else { std::mem::take(&mut offset) };
                let index = (self.bits(index) != Some(0)).then_some([index.into(), Arg::Bits(0)]);
                for addend in index
                    .into_iter()
                    .chain((rest != 0).then_some([Arg::Bits(rest as u64), Arg::Bits((rest >> 31) as u64)]))
                {
                    let sum = [self.vectors(1), self.vectors(1)];
                    self.carry_chain([VAddCoU32, VAddCoCiU32], sum, halves, addend);
                    halves = sum;
                }
                &[Arg::Pair(self.first_part(halves[0]), self.first_part(halves[1])), Arg::Off]
            }
            Format::Scratch if self.bits(base) == Some(0) && self.has(Feature::ArchitectedFlatScratch) => {
                &[Arg::Off, Arg::Off]
            }
            Format::Scratch if self.bank(base) == Bank::Scalar => &[Arg::Off, base.into()],
            Format::Scratch => &[base.into(), Arg::Off],
            _ => {
                // The stack and frame pointers count a wave's bytes, as the scalar offset does.
                let is_frame = |pointer: Value| {
                    self.def(pointer).op == Op::Input
                        && matches!(
                            Input::from_bits(self.def(pointer).immediate),
                            Input::FrameBase | Input::StackPointer
                        )
                };
                let (vector, scalar) = match self.as_binary(base, Op::LShr).filter(|&(pointer, _)| is_frame(pointer)) {
                    Some((pointer, _)) => (Arg::Off, pointer.into()),
                    None => (if self.bits(base) == Some(0) { Arg::Off } else { base.into() }, Arg::Bits(0)),
                };
                bits.set(Bits::OFFEN, !matches!(vector, Arg::Off));
                &[Arg::Physical(abi::SCRATCH_RESOURCE, 4), vector, scalar]
            }
        };
        Address { args: args.into(), offset, bits }
    }
}

/// Whether an LDS access is too loosely aligned for its own instruction.
fn is_split(access: Access, bytes: u32) -> bool {
    matches!(access.space, Space::LOCAL | Space::REGION) && matches!(bytes, 8 | 16) && access.align() < bytes.into()
}

fn describe(inst: &mut mir::Inst, access: Access, writes: bool, offset: i32) {
    let never_changes = access.flags.contains(AccessFlags::INVARIANT) && !writes;
    inst.effects |= if never_changes { Effects::empty() } else { effects(access.space, writes) };
    inst.object = access.object;
    inst.modifiers.immediate = offset;
}
