//! Writes code, with branches and loops, in the place of single instructions.

use smallvec::SmallVec;
use wavelc_isel::ir::*;

/// Appends to `block`, which has no terminator yet.
pub struct Writer<'a> {
    pub function: &'a mut Function,
    pub block: Block,
    /// That of the instruction being replaced.
    pub origin: Origin,
}

impl Writer<'_> {
    /// Has `write` replace each instruction for which `choose` has a plan, and return the new result if there is one.
    #[inline]
    pub fn replace_each<Plan>(
        function: &mut Function,
        choose: impl Fn(&Function, Value) -> Option<Plan>,
        write: impl FnMut(&mut Writer, Value, Plan) -> Option<Value>,
    ) {
        Writer::replace_before(function.blocks.next_key(), function, choose, write);
    }

    /// The same, and then for the blocks that this adds, until there are no more.
    pub fn replace_each_in_turn<Plan>(
        function: &mut Function,
        choose: impl Fn(&Function, Value) -> Option<Plan>,
        write: impl FnMut(&mut Writer, Value, Plan) -> Option<Value>,
    ) {
        Writer::replace_before(Block::NONE, function, choose, write);
    }

    #[inline]
    fn replace_before<Plan>(
        end: Block,
        function: &mut Function,
        choose: impl Fn(&Function, Value) -> Option<Plan>,
        mut write: impl FnMut(&mut Writer, Value, Plan) -> Option<Value>,
    ) {
        let mut replacements = Replacements::default();
        for block in (0..end.as_u32()).map(Block::from_u32) {
            if !function.blocks.is_valid(block) {
                break;
            }
            let Some(first) = function.blocks[block].insts.iter().position(|&inst| choose(function, inst).is_some())
            else {
                continue;
            };
            let rest = function.blocks[block].insts.split_off(first);
            let successors = std::mem::take(&mut function.blocks[block].successors);
            let mut writer = Writer { function, block, origin: Origin::default() };
            for inst in rest {
                writer.origin = writer.function.values[inst].origin;
                let result = match choose(writer.function, inst) {
                    Some(plan) => write(&mut writer, inst, plan),
                    None => writer.keep(inst),
                };
                result.into_iter().for_each(|result| replacements.replace(inst, result));
            }
            let last = writer.block;
            let inner = std::mem::replace(&mut function.blocks[block].successors, successors);
            if last != block {
                function.move_successors(block, last);
                function.blocks[block].successors = inner;
            }
        }
        function.substitute(&mut replacements);
    }

    /// Leaves an instruction as it is.
    pub fn keep(&mut self, inst: Value) -> Option<Value> {
        self.function.blocks[self.block].insts.push(inst);
        None
    }

    pub fn ty(&self, value: Value) -> Type {
        self.function.values[value].ty
    }

    /// A scalar with these bits, cut to its width.
    pub fn int(&mut self, ty: Type, bits: u64) -> Value {
        let low = bits & u64::MAX >> 64u32.saturating_sub(ty.bits());
        self.function.constant(ty, low)
    }

    pub fn add(&mut self, inst: Inst, operands: &[Value]) -> Value {
        self.function.append(self.block, inst.with_origin(self.origin), operands)
    }

    pub fn op(&mut self, op: Op, ty: Type, operands: &[Value]) -> Value {
        self.add(Inst::new(op, ty), operands)
    }

    /// An operation whose result has the type of its first operand.
    pub fn binary(&mut self, op: Op, left: Value, right: Value) -> Value {
        self.op(op, self.ty(left), &[left, right])
    }

    pub fn with_bits(&mut self, op: Op, left: Value, bits: u64) -> Value {
        let right = self.int(self.ty(left), bits);
        self.binary(op, left, right)
    }

    pub fn compare(&mut self, predicate: Predicate, left: Value, right: Value) -> Value {
        let op = if self.ty(left).is_float() { Op::FCmp } else { Op::ICmp };
        self.add(Inst::new(op, Type::I1).with_immediate(predicate.0.into()), &[left, right])
    }

    pub fn compare_with_zero(&mut self, predicate: Predicate, left: Value) -> Value {
        let zero = self.int(self.ty(left), 0);
        self.compare(predicate, left, zero)
    }

    pub fn select(&mut self, condition: Value, yes: Value, no: Value) -> Value {
        self.op(Op::Select, self.ty(yes), &[condition, yes, no])
    }

    /// Truncates an integer, or extends it with zeros.
    pub fn resize(&mut self, value: Value, ty: Type) -> Value {
        match self.ty(value).bits().cmp(&ty.bits()) {
            std::cmp::Ordering::Less => self.op(Op::ZExt, ty, &[value]),
            std::cmp::Ordering::Equal => value,
            std::cmp::Ordering::Greater => self.op(Op::Trunc, ty, &[value]),
        }
    }

    /// The same bits as another type.
    pub fn reinterpret(&mut self, value: Value, ty: Type) -> Value {
        let from = self.ty(value);
        match (from.is_pointer(), ty.is_pointer()) {
            _ if from == ty => value,
            (true, _) => self.op(Op::PtrToInt, ty, &[value]),
            (_, true) => self.op(Op::IntToPtr, ty, &[value]),
            _ => self.op(Op::Bitcast, ty, &[value]),
        }
    }

    pub fn cast_space(&mut self, pointer: Value, space: Space) -> Value {
        if self.ty(pointer).space() == space {
            pointer
        } else {
            self.op(Op::AddrSpaceCast, Type::pointer(space), &[pointer])
        }
    }

    /// The address `bytes` further on.
    pub fn offset(&mut self, pointer: Value, bytes: Value) -> Value {
        self.add(Inst::new(Op::Gep, self.ty(pointer)).with_immediate(Type::I8.to_bits()), &[pointer, bytes])
    }

    pub fn member(&mut self, aggregate: Value, index: u64, ty: Type) -> Value {
        let index = self.int(Type::I32, index);
        self.op(Op::ExtractValue, ty, &[aggregate, index])
    }

    pub fn element(&mut self, vector: Value, index: u32) -> Value {
        let index = self.int(Type::I32, index.into());
        self.op(Op::ExtractElement, self.ty(vector).element(), &[vector, index])
    }

    pub fn with_element(&mut self, vector: Value, index: u32, element: Value) -> Value {
        let index = self.int(Type::I32, index.into());
        self.op(Op::InsertElement, self.ty(vector), &[vector, element, index])
    }

    pub fn intrinsic(&mut self, intrinsic: Intrinsic, ty: Type, operands: &[Value]) -> Value {
        self.add(Inst::new(Op::Intrinsic, ty).with_immediate(IntrinsicCall::new(intrinsic).to_bits()), operands)
    }

    pub fn access(&mut self, op: Op, ty: Type, access: Access, operands: &[Value]) -> Value {
        self.add(Inst::new(op, ty).with_immediate(access.to_bits()), operands)
    }

    pub fn phi(&mut self, ty: Type, operands: &[Value]) -> Value {
        self.op(Op::Phi, ty, operands)
    }

    /// Goes on in a new block, to which each of `ends` jumps.
    pub fn join(&mut self, ends: &[Block]) {
        self.block = self.function.add_block();
        ends.iter().for_each(|&end| self.function.terminate(end, Op::Jump, self.origin, &[], &[self.block]));
        self.function.blocks[self.block].predecessors = ends.into();
    }

    /// Ends the block with a branch. A target that is `None` is a new block.
    fn branch(&mut self, condition: Value, targets: [Option<Block>; 2]) -> [Block; 2] {
        let targets = targets.map(|target| target.unwrap_or_else(|| self.function.add_block()));
        self.function.terminate(self.block, Op::Branch, self.origin, &[condition], &targets);
        targets.iter().for_each(|&target| self.function.blocks[target].predecessors.push(self.block));
        targets
    }

    /// Runs `arm` with whether the condition holds, and merges the values that it gives.
    pub fn either<const N: usize>(
        &mut self,
        condition: Value,
        mut arm: impl FnMut(&mut Self, bool) -> [Value; N],
    ) -> [Value; N] {
        let [yes, no] = self.branch(condition, [None; 2]);
        let arms = [(yes, true), (no, false)].map(|(start, holds)| {
            self.block = start;
            (arm(self, holds), self.block)
        });
        self.join(&[arms[0].1, arms[1].1]);
        std::array::from_fn(|index| self.phi(self.ty(arms[0].0[index]), &[arms[0].0[index], arms[1].0[index]]))
    }

    /// Runs `body` if the condition holds. The result is what it gives, or else `otherwise`.
    pub fn when<const N: usize>(
        &mut self,
        condition: Value,
        otherwise: [Value; N],
        body: impl FnOnce(&mut Self) -> [Value; N],
    ) -> [Value; N] {
        let [start, end] = self.branch(condition, [None; 2]);
        self.block = start;
        let results = body(self);
        self.function.terminate(self.block, Op::Jump, self.origin, &[], &[end]);
        self.function.blocks[end].predecessors.push(self.block);
        self.block = end;
        std::array::from_fn(|index| self.phi(self.ty(results[index]), &[otherwise[index], results[index]]))
    }

    /// Runs `body` at least once. It gives the next state and whether that is the last, which is the result.
    pub fn repeat<const N: usize>(
        &mut self,
        first: [Value; N],
        body: impl FnOnce(&mut Self, [Value; N]) -> ([Value; N], Value),
    ) -> [Value; N] {
        self.join(&[self.block]);
        let (header, state) = (self.block, first.map(|value| self.phi(self.ty(value), &[])));
        let (next, is_last) = body(self, state);
        (0..N).for_each(|index| self.function.values.set_operands(state[index], &[first[index], next[index]]));
        [self.block, _] = self.branch(is_last, [None, Some(header)]);
        next
    }

    pub fn operands(&self, inst: Value) -> SmallVec<[Value; 4]> {
        self.function.values.operands(inst).into()
    }
}
