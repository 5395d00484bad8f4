//! Replaces flat addresses with those of the space that they are known to lie in.
//!
//! Each gets a twin that is computed in that space. A flat pointer that is stored or passed on keeps its own 64-bit
//! arithmetic, because an address that strays outside a 32-bit space would not survive the cast back.

use cranelift_entity::EntityRef;
use wavelc_isel::ir::*;

use super::{FLAT, Facts, addresses, best_space};
use crate::opt::cleanup;

/// Makes each `alloca` in the flat space one in scratch, and a cast.
pub fn make_allocas_private(function: &mut Function) {
    function.expand_each(|values, value, before| {
        let inst = values[value];
        if inst.op == Op::Alloca && inst.ty == FLAT {
            let private = values.add(inst, &inst.operands()[..1]);
            values[private].ty = Type::pointer(Space::PRIVATE);
            before.push(private);
            values.replace(value, Inst::new(Op::AddrSpaceCast, FLAT).with_origin(inst.origin), &[private]);
        }
    });
}

pub fn narrow(function: &mut Function, facts: &Facts) {
    let count = function.values.len();
    let mut twins = Twins { values: &mut function.values, facts, of: vec![Value::NONE; count], unfinished: Vec::new() };
    let mut replacements = Replacements::default();
    for &user in function.blocks.values().flat_map(|block| &block.insts) {
        if let Some(new) = twins.rewrite(user) {
            replacements.replace(user, new);
        }
    }
    twins.finish();

    let (twins, values) = (twins.of, &function.values);
    let new_twin = |value: Value| Some(twins[value.index()]).filter(|&twin| twin != Value::NONE);
    for (block, data) in &mut function.blocks {
        let arguments = values.keys().take_while(|&value| block == Block::ENTRY && values[value].op == Op::Argument);
        let own = data.insts.iter().flat_map(|&inst| std::iter::once(inst).chain(new_twin(inst)));
        data.insts = arguments.filter_map(new_twin).chain(own).collect();
    }
    function.substitute(&mut replacements);
    cleanup::remove_dead_code(function);
}

struct Twins<'a> {
    values: &'a mut Values,
    facts: &'a Facts,
    /// The new value that is to stand after each old one.
    of: Vec<Value>,
    /// Twins whose operands are still flat.
    unfinished: Vec<Value>,
}

impl Twins<'_> {
    /// The space of a flat pointer, if it is known.
    fn space(&self, pointer: Value) -> Option<Space> {
        Some(self.facts.get(pointer).space).filter(|&space| space != Space::FLAT && self.values[pointer].ty == FLAT)
    }

    /// Makes `user` take twins where it can, or returns what should replace it.
    fn rewrite(&mut self, user: Value) -> Option<Value> {
        let inst = self.values[user];
        let [first, second, _] = inst.operands();
        match (inst.op, inst.intrinsic()) {
            (_, Some(test @ (Intrinsic::IsShared | Intrinsic::IsPrivate))) => {
                let holds =
                    self.space(first)? == if test == Intrinsic::IsShared { Space::LOCAL } else { Space::PRIVATE };
                let is_sure = !holds || self.facts.get(first).never_null;
                return is_sure.then(|| self.values.add(Inst::constant(Type::I1, holds.into()), &[]));
            }
            (Op::AddrSpaceCast, _) if self.space(first)? == inst.ty.space() => {
                return Some(self.twin(first, inst.ty.space()));
            }
            (Op::ICmp, _) => {
                // Below the start of a 32-bit space, addresses wrap and lose their order.
                let keeps_order = |space: &Space| inst.predicate().is_equality() || space.pointer_bits() == 64;
                let space = self.space(first).filter(|&space| self.space(second) == Some(space)).filter(keeps_order)?;
                let operands = [first, second].map(|pointer| self.twin(pointer, space));
                self.values.set_operands(user, &operands);
            }
            _ => {
                for index in 0..addresses(&inst) {
                    let pointer = self.values.operands(user)[index];
                    let space = self.space(pointer).map(|space| best_space(&inst, index, space));
                    if let Some(space) = space.filter(|&space| space != Space::FLAT) {
                        self.values.operands_mut(user)[index] = self.twin(pointer, space);
                        self.forget_callee(user);
                    }
                }
            }
        }
        None
    }

    /// The name of an intrinsic's declaration spells the spaces that it took.
    fn forget_callee(&mut self, user: Value) {
        let inst = &mut self.values[user];
        if inst.op == Op::Intrinsic {
            inst.immediate =
                IntrinsicCall { callee: None.into(), ..IntrinsicCall::from_bits(inst.immediate) }.to_bits();
        }
    }

    fn twin(&mut self, pointer: Value, space: Space) -> Value {
        let (mut inst, ty) = (self.values[pointer], Type::pointer(space));
        let cast = Inst::new(Op::AddrSpaceCast, ty).with_origin(inst.origin);
        if inst.op == Op::Undef {
            return self.values.add(Inst::undef(ty), &[]);
        } else if !self.facts.has(pointer) {
            let null = self.values.add(Inst::constant(FLAT, 0), &[]);
            return self.values.add(cast.with_flags(Flags::CONSTANT), &[null]);
        } else if inst.op == Op::AddrSpaceCast && self.values[inst.operands()[0]].ty == ty {
            return inst.operands()[0];
        } else if self.of[pointer.index()] == Value::NONE {
            self.of[pointer.index()] = if matches!(inst.op, Op::Gep | Op::Phi | Op::Select | Op::Bitcast | Op::Freeze) {
                inst.ty = ty;
                let operands: smallvec::SmallVec<[Value; 4]> = self.values.operands(pointer).into();
                let twin = self.values.add(inst, &operands);
                self.unfinished.push(twin);
                twin
            } else {
                self.values.add(cast.with_flags(inst.flags & Flags::CONSTANT), &[pointer])
            };
        }
        self.of[pointer.index()]
    }

    fn finish(&mut self) {
        while let Some(twin) = self.unfinished.pop() {
            for index in 0..self.values.operands(twin).len() {
                let operand = self.values.operands(twin)[index];
                if self.values[operand].ty == FLAT {
                    self.values.operands_mut(twin)[index] = self.twin(operand, self.values[twin].ty.space());
                }
            }
        }
    }
}
