//! The atomics that are not one instruction: loops of compare-and-swap, parts of a dword, and scratch.

use wavelc_isel::ir::*;
use wavelc_isel::rules::{Context, atomic};

use super::{Pairs, Writer};

pub struct Atomics<'a> {
    pub context: &'a Context<'a>,
    pub pairs: Pairs,
}

#[derive(Clone, Copy)]
pub struct Plan {
    method: Method,
    returns: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    Native,
    /// No other lane can see scratch, so a load and a store do.
    Plain,
    /// A flat instruction on 64 bits does nothing to scratch, so the address is tested.
    AvoidScratch,
    /// LDS or global memory has an instruction that cannot be used on a flat address.
    BySpace,
    /// On the dword around the value.
    Widened,
    /// An operation that changes nothing is an addition of 0, which works on any memory.
    AddZero,
    Loop,
}

/// An `atomicrmw` or a `cmpxchg`.
#[derive(Clone, Copy)]
struct Atomic {
    access: Access,
    pointer: Value,
    /// Only a `cmpxchg` has one.
    expected: Option<Value>,
    operand: Value,
    returns: bool,
}

impl Atomic {
    fn new(access: Access, operands: &[Value], returns: bool) -> Atomic {
        let (operand, expected) = (operands[operands.len() - 1], (operands.len() == 3).then(|| operands[1]));
        Atomic { access, pointer: operands[0], expected, operand, returns }
    }

    fn plain_access(self) -> Access {
        let flags = self.access.flags & AccessFlags::VOLATILE;
        Access { flags, object: self.access.object, ..Access::new(self.access.space, self.access.align()) }
    }

    fn in_space(self, writer: &mut Writer, space: Space) -> Atomic {
        let pointer = writer.intrinsic(Intrinsic::NonNullCast, Type::pointer(space), &[self.pointer]);
        Atomic { pointer, access: Access { space, ..self.access }, ..self }
    }
}

/// A value's place in the dword around it.
#[derive(Clone, Copy)]
struct Field {
    ty: Type,
    shift: Value,
    /// Ones outside the value.
    others: Value,
}

impl Field {
    /// Also moves `atomic` to the dword.
    fn of(writer: &mut Writer, atomic: &mut Atomic) -> Field {
        let (ty, mut shift) = (writer.ty(atomic.operand), writer.int(Type::I32, 0));
        if atomic.access.align() < 4 {
            let address = writer.op(Op::PtrToInt, Type::I32, &[atomic.pointer]);
            let bytes = writer.with_bits(Op::And, address, 3);
            let back = writer.binary(Op::Sub, shift, bytes);
            (atomic.pointer, atomic.access.align_log2) = (writer.offset(atomic.pointer, back), 2);
            shift = writer.with_bits(Op::Shl, bytes, 3);
        }
        // The dword may hold other objects too.
        atomic.access.object = Object::UNKNOWN;
        let ones = writer.int(Type::I32, (1 << ty.bits()) - 1);
        let own = writer.binary(Op::Shl, ones, shift);
        Field { ty, shift, others: writer.with_bits(Op::Xor, own, u64::MAX) }
    }

    fn extract(self, writer: &mut Writer, dword: Value) -> Value {
        let shifted = writer.binary(Op::LShr, dword, self.shift);
        let bits = writer.resize(shifted, Type::int(self.ty.bits()));
        writer.reinterpret(bits, self.ty)
    }

    /// `value` in its place, among zeros.
    fn place(self, writer: &mut Writer, value: Value) -> Value {
        let bits = writer.reinterpret(value, Type::int(self.ty.bits()));
        let dword = writer.resize(bits, Type::I32);
        writer.binary(Op::Shl, dword, self.shift)
    }

    fn insert(self, writer: &mut Writer, dword: Value, value: Value) -> Value {
        let (kept, placed) = (writer.binary(Op::And, dword, self.others), self.place(writer, value));
        writer.binary(Op::Or, kept, placed)
    }
}

impl Atomics<'_> {
    /// There is none for what is one instruction, nor for what selection refuses.
    pub fn plan(&self, values: &Values, value: Value, returns: bool) -> Option<Plan> {
        let method = self.method(values, Atomic::new(values[value].access(), values.operands(value), returns));
        (method != Method::Native).then_some(Plan { method, returns })
    }

    fn method(&self, values: &Values, atomic: Atomic) -> Method {
        let (access, ty) = (atomic.access, values[atomic.operand].ty);
        let is_native = |space| atomic::is_native(self.context, Access { space, ..access }, ty, atomic.returns);
        match access.space {
            _ if ty.is_composite() => Method::Native,
            Space::PRIVATE => Method::Plain,
            space
                if space.pointer_bits() > 64
                    || !matches!(ty.bits(), 8 | 16 | 32 | 64)
                    || 8 * access.align() < ty.bits().into() =>
            {
                Method::Native
            }
            Space::FLAT if ty.bits() == 64 && !access.flags.contains(AccessFlags::NOT_PRIVATE) => {
                if access.rmw == Rmw::FAdd && is_native(Space::LOCAL) { Method::BySpace } else { Method::AvoidScratch }
            }
            _ if ty.bits() < 32 => Method::Widened,
            space if atomic.expected.is_some() || is_native(space) => Method::Native,
            Space::FLAT if access.rmw == Rmw::FAdd && is_native(Space::GLOBAL) && is_native(Space::LOCAL) => {
                Method::BySpace
            }
            _ if matches!(access.rmw, Rmw::Sub | Rmw::Or | Rmw::Xor) && values.constant(atomic.operand) == Some(0) => {
                Method::AddZero
            }
            _ => Method::Loop,
        }
    }

    pub fn write(&self, writer: &mut Writer, plan: Plan, inst: &Inst, operands: &[Value]) -> Value {
        let atomic = Atomic::new(inst.access(), operands, plan.returns);
        let old = self.write_by(writer, plan.method, atomic);
        let Some(expected) = atomic.expected else { return old };
        let succeeded = writer.compare(Predicate::EQ, old, expected);
        [old, succeeded].into_iter().zip(0..).fold(writer.function.undef(inst.ty), |pair, (member, index)| {
            let index = writer.int(Type::I32, index);
            writer.op(Op::InsertValue, inst.ty, &[pair, member, index])
        })
    }

    /// Returns the value that memory held.
    fn perform(&self, writer: &mut Writer, atomic: Atomic) -> Value {
        self.write_by(writer, self.method(&writer.function.values, atomic), atomic)
    }

    fn write_by(&self, writer: &mut Writer, method: Method, mut atomic: Atomic) -> Value {
        let (ty, Atomic { access, pointer, operand, .. }) = (writer.ty(atomic.operand), atomic);
        match (method, atomic.expected) {
            (Method::Native, None) => writer.access(Op::AtomicRmw, ty, access, &[pointer, operand]),
            (Method::Native, Some(expected)) => {
                let [expected, new] = [expected, operand].map(|value| writer.reinterpret(value, Type::int(ty.bits())));
                let [old, _] = self.compare_and_swap(writer, atomic, expected, new);
                writer.reinterpret(old, ty)
            }
            (Method::Plain, expected) => {
                let old = writer.access(Op::Load, ty, atomic.plain_access(), &[pointer]);
                let new = match expected.map(|expected| writer.compare(Predicate::EQ, old, expected)) {
                    Some(matches) => writer.select(matches, operand, old),
                    None => apply(writer, access.rmw, old, operand),
                };
                writer.access(Op::Store, Type::VOID, atomic.plain_access(), &[pointer, new]);
                old
            }
            (Method::AvoidScratch, _) => self.unless_in(writer, Space::PRIVATE, atomic, |writer| {
                let access = Access { flags: access.flags | AccessFlags::NOT_PRIVATE, ..access };
                self.perform(writer, Atomic { access, ..atomic })
            }),
            (Method::BySpace, _) => self.unless_in(writer, Space::LOCAL, atomic, |writer| {
                self.unless_in(writer, Space::PRIVATE, atomic, |writer| {
                    let global = atomic.in_space(writer, Space::GLOBAL);
                    self.perform(writer, global)
                })
            }),
            (Method::AddZero, _) => {
                self.perform(writer, Atomic { access: Access { rmw: Rmw::Add, ..access }, ..atomic })
            }
            (Method::Loop, _) => {
                let old = self.retry(writer, atomic, Type::int(ty.bits()), |writer, word| {
                    let old = writer.reinterpret(word, ty);
                    let new = apply(writer, access.rmw, old, operand);
                    writer.reinterpret(new, writer.ty(word))
                });
                writer.reinterpret(old, ty)
            }
            (Method::Widened, _) => {
                let field = Field::of(writer, &mut atomic);
                let old = self.on_dword(writer, atomic, field);
                field.extract(writer, old)
            }
        }
    }

    /// Performs a flat `atomic` in `space` if it points there.
    fn unless_in(
        &self,
        writer: &mut Writer,
        space: Space,
        atomic: Atomic,
        otherwise: impl Fn(&mut Writer) -> Value,
    ) -> Value {
        let test = if space == Space::LOCAL { Intrinsic::IsShared } else { Intrinsic::IsPrivate };
        let is_there = writer.intrinsic(test, Type::I1, &[atomic.pointer]);
        writer.either(is_there, |writer, is_there| {
            let narrow = is_there.then(|| atomic.in_space(writer, space));
            [if let Some(narrow) = narrow { self.perform(writer, narrow) } else { otherwise(writer) }]
        })[0]
    }

    /// Returns the whole dword that memory held.
    fn on_dword(&self, writer: &mut Writer, atomic: Atomic, field: Field) -> Value {
        match (atomic.expected, atomic.access.rmw) {
            // It fails for good only if the value itself differs, and not if its neighbours changed.
            (Some(expected), _) => {
                let first = writer.access(Op::Load, Type::I32, atomic.plain_access(), &[atomic.pointer]);
                writer.repeat([first], |writer, [seen]| {
                    let [wanted, new] = [expected, atomic.operand].map(|value| field.insert(writer, seen, value));
                    let [old, _] = self.compare_and_swap(writer, atomic, wanted, new);
                    let changes = writer.binary(Op::Xor, old, seen);
                    let changes = writer.binary(Op::And, changes, field.others);
                    ([old], writer.compare_with_zero(Predicate::EQ, changes))
                })[0]
            }
            (None, rmw @ (Rmw::And | Rmw::Or | Rmw::Xor)) => {
                let placed = field.place(writer, atomic.operand);
                let operand = if rmw == Rmw::And { writer.binary(Op::Or, placed, field.others) } else { placed };
                self.perform(writer, Atomic { operand, ..atomic })
            }
            (None, rmw) => self.retry(writer, atomic, Type::I32, |writer, dword| {
                let old = field.extract(writer, dword);
                let new = apply(writer, rmw, old, atomic.operand);
                field.insert(writer, dword, new)
            }),
        }
    }

    /// Swaps in what `change` makes of a word, until no one else has changed it in between. Returns the old word.
    fn retry(
        &self,
        writer: &mut Writer,
        mut atomic: Atomic,
        word: Type,
        change: impl FnOnce(&mut Writer, Value) -> Value,
    ) -> Value {
        atomic.access.failure_ordering = match atomic.access.ordering {
            Ordering::Release => Ordering::Monotonic,
            Ordering::AcquireRelease => Ordering::Acquire,
            ordering => ordering,
        };
        // Any first guess will do.
        let guess = Access { flags: AccessFlags::empty(), ..atomic.plain_access() };
        let first = writer.access(Op::Load, word, guess, &[atomic.pointer]);
        writer.repeat([first], |writer, [seen]| {
            let new = change(writer, seen);
            let [old, succeeded] = self.compare_and_swap(writer, atomic, seen, new);
            ([old], succeeded)
        })[0]
    }

    fn compare_and_swap(&self, writer: &mut Writer, atomic: Atomic, expected: Value, new: Value) -> [Value; 2] {
        let (word, access) = (writer.ty(new), Access { rmw: Rmw::Exchange, ..atomic.access });
        let pair = writer.access(Op::CmpXchg, self.pairs.starting_with(word), access, &[atomic.pointer, expected, new]);
        [writer.member(pair, 0, word), writer.member(pair, 1, Type::I1)]
    }
}

/// What an `atomicrmw` stores.
fn apply(writer: &mut Writer, rmw: Rmw, old: Value, operand: Value) -> Value {
    let op = match rmw {
        Rmw::Exchange => return operand,
        Rmw::Nand => {
            let both = writer.binary(Op::And, old, operand);
            let (zero, one) = (writer.int(writer.ty(old), 0), writer.int(writer.ty(old), 1));
            let ones = writer.binary(Op::Sub, zero, one);
            return writer.binary(Op::Xor, both, ones);
        }
        Rmw::IncrementWrap => {
            let (wraps, zero) = (writer.compare(Predicate::GE, old, operand), writer.int(writer.ty(old), 0));
            let next = writer.with_bits(Op::Add, old, 1);
            return writer.select(wraps, zero, next);
        }
        // Both 0 and what is above the limit go to the limit.
        Rmw::DecrementWrap => {
            let next = writer.with_bits(Op::Sub, old, 1);
            return writer.binary(Op::UMin, next, operand);
        }
        Rmw::SubCond => {
            let (fits, less) = (writer.compare(Predicate::GE, old, operand), writer.binary(Op::Sub, old, operand));
            return writer.select(fits, less, old);
        }
        plain => plain.operation().expect("the others are one operation"),
    };
    writer.binary(op, old, operand)
}
