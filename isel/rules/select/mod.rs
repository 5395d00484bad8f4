//! The selection rules.
//!
//! A selector shows its values to a [`Matcher`] from the last to the first. A value is selected only if a later
//! instruction asked for its register or it has an effect, so whatever a rule folds into its instruction, and nothing
//! else needs, vanishes. Rules name the operands that they want; [`fit_operands`](crate::mir::fit_operands) then
//! makes those encodable.

mod boolean;
mod bytes;
mod control;
mod emit;
mod float;
mod integer;
mod machine;
mod memory;
pub mod memory_model;
mod wide;

pub use control::{Edges, finish};
pub use float::conversion;
pub use memory::{access_opcode, effects};

use cranelift_entity::EntityRef;
use smallvec::SmallVec;

use super::abi::{self, Input};
use super::{Context, Graph, Inspect, Tables};
use crate::ir::{Bank, Block, Effect, Op, Origin, Type, Value};
use crate::mir::{Body, Class, Effects, Inst, Part, VReg};

/// What a selector tells the rules, beyond what each value is.
pub trait View: Inspect {
    /// Whether `value` has one use, and is no dearer to compute there, in `block`, than where it stands.
    fn is_sole(&self, value: Value, block: Block) -> bool;

    /// The first block that runs with the same EXEC as that of `value`.
    fn exec_of(&self, value: Value) -> Block;

    /// One dword of an [`Op::Argument`], which stands for a value from beyond the selector's view.
    fn imported(&self, value: Value, dword: u32) -> Part;

    /// The EXEC that such a value or a phi, if it is a mask, is known to lie within.
    fn given_exec(&self, value: Value) -> Option<Block>;

    /// Whether `value` is computed with every lane on.
    fn is_whole_wave(&self, value: Value) -> bool;
}

/// What the matchers of one function build together.
#[derive(Default)]
pub struct Output {
    pub body: Body,
    inputs: SmallVec<[(Input, VReg); 8]>,
    uses_flat: bool,
}

#[derive(Clone, Copy)]
struct Demand {
    first: VReg,
    /// A bit for each dword that is read; the last stands for all from there on.
    dwords: u8,
    fill: Fill,
}

/// How a load of less than a dword fills its register.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fill {
    Zeros,
    Sign,
    /// It is one half of this [`Op::Pack`], and the other half is a load too.
    HalfOf(Value),
    /// It is such a half and has been selected, so its partner comes first.
    Done,
}

/// Which values have been asked for.
#[derive(Default)]
pub struct Demands(Vec<Demand>);

impl Demands {
    pub fn reset(&mut self, values: usize) {
        self.0.clear();
        self.0.resize(values, Demand { first: VReg::NONE, dwords: 0, fill: Fill::Zeros });
    }
}

pub struct Matcher<'a, V> {
    view: &'a V,
    tables: &'a Tables,
    output: &'a mut Output,
    demands: &'a mut Demands,
    block: Block,
    /// The first block that runs with the same EXEC as this one.
    exec: Block,
    origin: Origin,
    effects: Effects,
    /// Last first.
    insts: Vec<Inst>,
}

impl<V: View> Inspect for Matcher<'_, V> {
    #[inline]
    fn context(&self) -> &Context<'_> {
        self.view.context()
    }

    #[inline]
    fn graph(&self) -> &Graph {
        self.view.graph()
    }
}

impl<'a, V: View> Matcher<'a, V> {
    /// `size` is the number of values in the block.
    pub fn new(
        view: &'a V,
        tables: &'a Tables,
        output: &'a mut Output,
        demands: &'a mut Demands,
        block: Block,
        exec: Block,
        size: usize,
    ) -> Self {
        Matcher {
            view,
            tables,
            output,
            demands,
            block,
            exec,
            origin: Origin(0),
            effects: Effects::empty(),
            insts: Vec::with_capacity(size + size / 4),
        }
    }

    /// The block's instructions, in order.
    pub fn linearize(mut self) -> Vec<Inst> {
        self.insts.reverse();
        self.insts
    }

    /// Selects `value` if anything needs it.
    #[inline]
    pub fn visit(&mut self, value: Value) {
        let inst = self.view.def(value);
        if self.demands.0[value.index()].dwords != 0 && inst.op != Op::Phi || inst.effect() == Effect::Writes {
            self.in_order(value, |matcher| matcher.select(value));
        }
    }

    /// Runs a rule, which emits its instructions first to last.
    fn in_order<T>(&mut self, value: Value, rule: impl FnOnce(&mut Self) -> T) -> T {
        self.origin = self.def(value).origin;
        self.effects = if self.view.is_whole_wave(value) { Effects::WHOLE_WAVE } else { Effects::empty() };
        let start = self.insts.len();
        let result = rule(self);
        self.insts[start..].reverse();
        result
    }

    fn select(&mut self, value: Value) {
        let inst = *self.def(value);
        match inst.op {
            Op::Load | Op::Store | Op::AtomicRmw | Op::CmpXchg | Op::Fence => self.memory(value, &inst),
            Op::Machine => self.machine(value, &inst),
            Op::Call | Op::InlineAssembly | Op::Global | Op::Intrinsic | Op::Alloca => self.control(value, &inst),
            Op::ReadFirstLane | Op::PreferScalar | Op::WholeWave | Op::SetInactive => self.change_bank(value, &inst),
            Op::Ballot => self.ballot(value, inst.operands()[0]),
            _ if inst.ty == Type::I1 => self.boolean(value, &inst),
            op if inst.ty.is_float() || matches!(op, Op::FpToUi | Op::FpToSi) => self.float(value, &inst),
            Op::Ctpop | Op::Ctlz | Op::Cttz => self.count_bits(value, &inst),
            _ if inst.ty.is_vector() => self.packed(value, &inst),
            _ if inst.ty == Type::I64 => self.wide(value, &inst),
            _ => self.integer(value, &inst),
        }
    }

    /// The registers that a value takes.
    #[inline]
    pub fn dwords(&self, value: Value) -> u32 {
        match self.def(value).ty {
            Type::I32 | Type::F32 => 1,
            Type::I1 => self.context().target.wave.dwords().into(),
            ty => ty.dwords(),
        }
    }

    #[inline]
    fn class(&self, value: Value) -> Class {
        match self.bank(value) {
            _ if self.def(value).ty == Type::I1 => Class::Scalar,
            Bank::Scalar => Class::Scalar,
            _ if self.view.is_whole_wave(value) => Class::WholeWave,
            _ => Class::Vector,
        }
    }

    /// The first of the registers that `value` is computed into.
    #[inline]
    pub fn own(&mut self, value: Value) -> VReg {
        let first = self.demands.0[value.index()].first;
        if first == VReg::NONE { self.add_own(value) } else { first }
    }

    #[inline(never)]
    fn add_own(&mut self, value: Value) -> VReg {
        let first = self.output.body.add_registers(self.class(value), self.dwords(value));
        self.demands.0[value.index()].first = first;
        first
    }

    /// One dword of `value`, which is thereby asked for. Operations that only rename bits take no register.
    #[inline(always)]
    pub fn part(&mut self, value: Value, dword: u32) -> Part {
        let op = self.def(value).op;
        let is_computed = dword == 0 && (Op::Phi..=Op::Call).contains(&op) && op != Op::Freeze;
        if is_computed { self.ask(value, 0) } else { self.renamed_part(value, dword) }
    }

    #[inline(always)]
    fn ask(&mut self, value: Value, dword: u32) -> Part {
        self.demands.0[value.index()].dwords |= 1 << dword.min(7);
        Part::Virtual(self.own(value).plus(dword))
    }

    fn renamed_part(&mut self, mut value: Value, mut dword: u32) -> Part {
        loop {
            let inst = self.view.def(value);
            let [first, ..] = inst.operands();
            (value, dword) = match inst.op {
                Op::Const if inst.ty == Type::I1 => return Part::Const((inst.immediate as u32).wrapping_neg()),
                Op::Const => return Part::Const(inst.immediate.checked_shr(32 * dword).unwrap_or(0) as u32),
                Op::Undef => return if inst.ty == Type::VOID { Part::Off } else { Part::Undef },
                Op::Argument => return self.view.imported(value, dword),
                Op::Input => return self.input(Input::from_bits(inst.immediate), dword),
                Op::Join => (self.operands(value)[dword as usize], 0),
                Op::Piece => (first, inst.immediate as u32),
                Op::InverseBallot | Op::Freeze => (first, dword),
                Op::Ballot if self.is_within(first, self.view.exec_of(value)) => (first, dword),
                Op::ReadFirstLane | Op::PreferScalar | Op::WholeWave if self.is_scalar(first) => (first, dword),
                Op::PreferScalar if !self.is_scalar(value) => (first, dword),
                _ if dword == 1 && inst.ty == Type::I64 && self.known(value).fits(32) => return Part::Const(0),
                _ => return self.ask(value, dword),
            };
        }
    }

    fn input(&mut self, input: Input, dword: u32) -> Part {
        match input {
            Input::StackPointer => Part::Physical(abi::STACK_POINTER),
            Input::FrameBase => {
                Part::Physical(if self.tables.moves_stack_pointer() { abi::FRAME_POINTER } else { abi::STACK_POINTER })
            }
            _ => Part::Virtual(self.output.input(input).plus(dword)),
        }
    }

    /// Whether any dword of `value` but the lowest is read.
    fn needs_high(&self, value: Value) -> bool {
        self.demands.0[value.index()].dwords > 1
    }

    /// How many dwords of `value` there are up to the last that is read.
    fn dwords_read(&self, value: Value) -> u32 {
        match self.demands.0[value.index()].dwords.leading_zeros() {
            0 => self.dwords(value),
            unread => (u8::BITS - unread).max(1),
        }
    }

    /// The instruction of `value`, if it is an `op` that may be folded away into its one user.
    #[inline]
    fn sole(&self, value: Value, op: Op) -> Option<crate::ir::Inst> {
        let inst = self.def(value);
        (inst.op == op && self.view.is_sole(value, self.block)).then_some(*inst)
    }

    /// The first two operands of such an instruction, if it is on whole dwords.
    #[inline]
    fn sole_binary(&self, value: Value, op: Op) -> Option<(Value, Value)> {
        self.as_binary(value, op).filter(|_| self.view.is_sole(value, self.block))
    }
}

impl Output {
    fn input(&mut self, input: Input) -> VReg {
        if let Some(&(_, first)) = self.inputs.iter().find(|entry| entry.0 == input) {
            return first;
        }
        let first = self
            .body
            .add_registers(if input.is_vector() { Class::Vector } else { Class::Scalar }, input.dwords() as u32);
        self.inputs.push((input, first));
        first
    }
}

impl Tables {
    /// If so, the function's own frame is reached through the frame pointer.
    pub fn moves_stack_pointer(&self) -> bool {
        self.dynamic_stack || self.calls_indirectly || !self.callees.is_empty()
    }
}

/// Tries `rule` on two operands in both orders.
#[inline]
fn either_order<T>(left: Value, right: Value, mut rule: impl FnMut(Value, Value) -> Option<T>) -> Option<T> {
    rule(left, right).or_else(|| rule(right, left))
}
