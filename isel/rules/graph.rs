//! The two traits that rules are written against, and the table of values that their implementers share.

use cranelift_entity::EntityRef;
use smallvec::SmallVec;
use wavelc_targets::Opcode;

use super::abi::Input;
use super::{Context, Known, MachineOp, bank};
use crate::ir::{Bank, Flags, Inst, Op, Predicate, Type, Value, Values};

pub type Parts = SmallVec<[Value; 4]>;

#[inline(always)]
pub fn single(part: Value) -> Parts {
    Parts::from_buf_and_len([part; _], 1)
}

/// As [`Parts::from_slice`], which calls `memcpy` for even one.
#[inline]
pub fn copied(parts: &[Value]) -> Parts {
    match *parts {
        [a] => single(a),
        [a, b] => Parts::from_buf_and_len([a, b, b, b], 2),
        [a, b, c, d] => Parts::from_buf([a, b, c, d]),
        _ => Parts::from_slice(parts),
    }
}

/// Lowered values, with what is known about each.
#[derive(Default)]
pub struct Graph {
    pub values: Values,
    pub known: Vec<Known>,
    pub banks: Vec<Bank>,
}

impl Graph {
    pub fn with_capacity(values: usize) -> Graph {
        Graph {
            values: Values::with_capacity(values),
            known: Vec::with_capacity(values),
            banks: Vec::with_capacity(values),
        }
    }

    pub fn clear(&mut self) {
        self.values.clear();
        self.known.clear();
        self.banks.clear();
    }

    /// Adds a value whose known bits the caller has worked out.
    #[inline(always)]
    pub fn push(&mut self, inst: Inst, operands: &[Value], known: Known) -> Value {
        let highest = operands.iter().fold(Bank::Scalar, |highest, operand| highest.max(self.banks[operand.index()]));
        let bank = bank::rule(&inst).apply(highest);
        self.push_with(inst, operands, known, bank)
    }

    #[inline(always)]
    pub fn push_with(&mut self, inst: Inst, operands: &[Value], known: Known, bank: Bank) -> Value {
        self.known.push(known);
        self.banks.push(bank);
        self.values.add(inst, operands)
    }
}

pub trait Inspect {
    fn context(&self) -> &Context<'_>;

    fn graph(&self) -> &Graph;

    /// The instruction that defines `value`. What lies beyond the implementer's view is an [`Op::Argument`].
    #[inline]
    fn def(&self, value: Value) -> &Inst {
        &self.graph().values[value]
    }

    #[inline]
    fn operands(&self, value: Value) -> &[Value] {
        self.graph().values.operands(value)
    }

    #[inline]
    fn known(&self, value: Value) -> Known {
        self.graph().known[value.index()]
    }

    #[inline]
    fn bank(&self, value: Value) -> Bank {
        self.graph().banks[value.index()]
    }

    #[inline]
    fn is_scalar(&self, value: Value) -> bool {
        self.bank(value) == Bank::Scalar
    }

    #[inline]
    fn bits(&self, value: Value) -> Option<u64> {
        self.graph().values.constant(value)
    }

    /// The type of the registers that hold `value`: `i1`, `i32`, `i64` or a tuple.
    #[inline]
    fn container(&self, value: Value) -> Type {
        container(self.def(value).ty)
    }

    /// The first two operands of `value`, if it is an `op` on integers.
    #[inline]
    fn as_binary(&self, value: Value, op: Op) -> Option<(Value, Value)> {
        let def = self.def(value);
        (def.op == op && !def.ty.is_vector()).then(|| (def.operands()[0], def.operands()[1]))
    }

    /// The first operand and the constant second one of `value`, if it is such an `op` on integers.
    #[inline]
    fn as_constant_op(&self, value: Value, op: Op) -> Option<(Value, u64)> {
        let (left, right) = self.as_binary(value, op)?;
        Some((left, self.bits(right)?))
    }

    /// The boolean that `value` is the negation of.
    fn as_not(&self, value: Value) -> Option<Value> {
        let (operand, bits) = self.as_constant_op(value, Op::Xor)?;
        (bits == ones(self.def(value).ty)).then_some(operand)
    }

    /// The two values that `value` is the sum of. An `or` of disjoint bits is one too.
    fn as_sum(&self, value: Value) -> Option<(Value, Value)> {
        let is_disjoint = |&(left, right): &(Value, Value)| {
            self.def(value).flags.contains(Flags::DISJOINT)
                || self.known(left).zeros | self.known(right).zeros == u64::MAX
        };
        self.as_binary(value, Op::Add).or_else(|| self.as_binary(value, Op::Or).filter(is_disjoint))
    }

    /// The dword that `value` extends, if it is a 64-bit value whose upper half is zero.
    fn as_zero_extension(&self, value: Value) -> Option<Value> {
        let (low, high) = self.as_constant_op(value, Op::Join)?;
        (high == 0).then_some(low)
    }

    fn as_sign_extension(&self, value: Value) -> Option<Value> {
        let (low, high) = self.as_binary(value, Op::Join)?;
        (self.as_constant_op(high, Op::AShr) == Some((low, 31))
            || self.bits(high) == Some(0) && self.known(low).max < 1 << 31)
            .then_some(low)
    }
}

/// The type of the registers that hold a value of `ty`.
#[inline]
pub fn container(ty: Type) -> Type {
    if matches!(ty, Type::I32 | Type::I64 | Type::I1) {
        return ty;
    }
    match ty.dwords() {
        0 => Type::VOID,
        1 => Type::I32,
        2 => Type::I64,
        dwords => Type::I32.vector(dwords),
    }
}

/// The type of a value of so many dwords.
pub fn tuple(dwords: usize) -> Type {
    if dwords == 0 { Type::VOID } else { container(Type::I32.vector(dwords as u32)) }
}

/// All the bits of a type of up to 64.
#[inline]
pub fn ones(ty: Type) -> u64 {
    low_bits(ty.bits())
}

#[inline]
pub fn low_bits(count: u32) -> u64 {
    u64::MAX.checked_shr(64 - count.min(64)).unwrap_or(0)
}

#[inline]
pub fn sign_extend(bits: u64, width: u32) -> i64 {
    (bits << (64 - width)) as i64 >> (64 - width)
}

macro_rules! integer_ops {
    ($($name:ident $with_constant:ident $op:ident,)*) => {$(
        #[inline]
        fn $name(&mut self, left: Value, right: Value) -> Value {
            self.binary(Op::$op, left, right)
        }

        #[inline]
        fn $with_constant(&mut self, left: Value, bits: u64) -> Value {
            let ty = if matches!(Op::$op, Op::Shl | Op::LShr | Op::AShr) { Type::I32 } else { self.container(left) };
            let right = self.constant(ty, bits);
            self.binary(Op::$op, left, right)
        }
    )*};
}

pub trait Build: Inspect {
    /// A value that equals `inst` of `operands`. It may be simpler than that, and it may exist already.
    fn build(&mut self, inst: Inst, operands: &[Value]) -> Value;

    /// Whether `value` is computed inside the innermost loop around what is being built.
    fn changes_in_loop(&self, _value: Value) -> bool {
        false
    }

    integer_ops! {
        add add_bits Add,
        sub sub_bits Sub,
        mul mul_bits Mul,
        and and_bits And,
        or or_bits Or,
        xor xor_bits Xor,
        shl shl_by Shl,
        lshr lshr_by LShr,
        ashr ashr_by AShr,
        umin umin_bits UMin,
    }

    #[inline]
    fn constant(&mut self, ty: Type, bits: u64) -> Value {
        let ty = container(ty);
        self.number(Inst::constant(ty, bits & ones(ty)))
    }

    /// Builds a constant.
    #[inline]
    fn number(&mut self, constant: Inst) -> Value {
        self.build(constant, &[])
    }

    fn dword(&mut self, bits: u32) -> Value {
        self.constant(Type::I32, bits.into())
    }

    fn boolean(&mut self, value: bool) -> Value {
        self.constant(Type::I1, value.into())
    }

    fn undef(&mut self, ty: Type) -> Value {
        self.build(Inst::undef(container(ty)), &[])
    }

    /// Stands for an operand that a machine operation leaves out.
    fn off(&mut self) -> Value {
        self.undef(Type::VOID)
    }

    fn input(&mut self, input: Input) -> Value {
        self.build(
            Inst::new(Op::Input, tuple(input.dwords())).with_immediate(input.to_bits()).with_flags(Flags::CONSTANT),
            &[],
        )
    }

    #[inline]
    fn op(&mut self, op: Op, ty: Type, operands: &[Value]) -> Value {
        self.build(Inst::new(op, ty), operands)
    }

    #[inline]
    fn binary(&mut self, op: Op, left: Value, right: Value) -> Value {
        self.op(op, self.container(left), &[left, right])
    }

    fn unary(&mut self, op: Op, value: Value) -> Value {
        self.op(op, self.container(value), &[value])
    }

    fn machine(&mut self, opcode: Opcode, ty: Type, operands: &[Value]) -> Value {
        self.build(MachineOp::new(opcode).inst(ty), operands)
    }

    fn not(&mut self, value: Value) -> Value {
        self.xor_bits(value, u64::MAX)
    }

    fn negate(&mut self, value: Value) -> Value {
        let zero = self.constant(self.container(value), 0);
        self.sub(zero, value)
    }

    /// The immediate of a compare has its predicate, and above that the type of its operands.
    fn compare(&mut self, op: Op, predicate: Predicate, ty: Type, left: Value, right: Value) -> Value {
        self.build(Inst::new(op, Type::I1).with_immediate(u64::from(predicate.0) | ty.to_bits() << 32), &[left, right])
    }

    fn icmp(&mut self, predicate: Predicate, left: Value, right: Value) -> Value {
        self.compare(Op::ICmp, predicate, self.container(left), left, right)
    }

    fn icmp_bits(&mut self, predicate: Predicate, left: Value, bits: u64) -> Value {
        let right = self.constant(self.container(left), bits);
        self.icmp(predicate, left, right)
    }

    fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value {
        self.op(Op::Select, self.container(if_true), &[condition, if_true, if_false])
    }

    fn select_bits(&mut self, condition: Value, ty: Type, if_true: u64, if_false: u64) -> Value {
        let (if_true, if_false) = (self.constant(ty, if_true), self.constant(ty, if_false));
        self.select(condition, if_true, if_false)
    }

    /// The one of `values` that `index` counts to, by a tree of selects on its bits.
    fn pick(&mut self, values: &[Value], index: Value) -> Value {
        let (mut values, mut bit): (Parts, u64) = (values.into(), 1);
        while values.len() > 1 {
            let masked = self.and_bits(index, bit);
            let is_odd = self.icmp_bits(Predicate::NE, masked, 0);
            values = values.chunks(2).map(|pair| self.select(is_odd, pair[pair.len() - 1], pair[0])).collect();
            bit *= 2;
        }
        values[0]
    }

    fn join(&mut self, dwords: &[Value]) -> Value {
        if let [only] = dwords { *only } else { self.op(Op::Join, tuple(dwords.len()), dwords) }
    }

    fn piece(&mut self, whole: Value, index: u32) -> Value {
        if self.def(whole).ty.dwords() == 1 {
            whole
        } else {
            self.build(Inst::new(Op::Piece, Type::I32).with_immediate(index.into()), &[whole])
        }
    }

    fn halves(&mut self, whole: Value) -> [Value; 2] {
        [self.piece(whole, 0), self.piece(whole, 1)]
    }

    #[inline]
    fn pieces(&mut self, whole: Value) -> Parts {
        match self.def(whole).ty.dwords() {
            1 => single(whole),
            dwords => (0..dwords).map(|index| self.piece(whole, index)).collect(),
        }
    }

    /// `value` with nothing known about it, since what is known holds only if it is not poison. It takes no code.
    fn freeze(&mut self, value: Value) -> Value {
        let dwords: Parts = self.pieces(value).into_iter().map(|dword| self.unary(Op::Freeze, dword)).collect();
        self.join(&dwords)
    }

    /// `value` where it also stands for an undefined one, which may be any number but not poison.
    fn in_place_of_undef(&mut self, value: Value) -> Value {
        let def = self.def(value);
        if matches!(def.ty, Type::I32 | Type::I64) && !def.is_constant() { self.freeze(value) } else { value }
    }

    fn pack(&mut self, width: u32, low: Value, high: Value) -> Value {
        self.build(Inst::new(Op::Pack, Type::I32).with_immediate(width.into()), &[low, high])
    }

    /// `value` with its bits from `width` on made copies of the sign, or zeros.
    fn extend(&mut self, value: Value, width: u32, signed: bool) -> Value {
        let ty = self.container(value);
        match width {
            _ if width >= ty.bits() => value,
            _ if !signed => self.and_bits(value, low_bits(width)),
            _ if ty == Type::I32 => self.build(Inst::new(Op::SExt, ty).with_immediate(width.into()), &[value]),
            _ => {
                let [low, high] = self.halves(value);
                let top = self.extend(if width > 32 { high } else { low }, (width - 1) % 32 + 1, true);
                if width > 32 { self.join(&[low, top]) } else { self.widen(top, true) }
            }
        }
    }

    /// A dword as 64 bits.
    fn widen(&mut self, value: Value, signed: bool) -> Value {
        let high = if signed { self.ashr_by(value, 31) } else { self.dword(0) };
        self.join(&[value, high])
    }
}

impl Inst {
    /// The type of the operand of a lowered compare or conversion.
    pub fn source_type(&self) -> Type {
        Type::from_bits(self.immediate >> 32)
    }

    pub fn conversion(op: Op, to: Type, from: Type) -> Inst {
        Inst::new(op, to).with_immediate(from.to_bits() << 32)
    }
}
