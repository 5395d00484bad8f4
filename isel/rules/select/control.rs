//! Rules for the ends of blocks, phis, calls and inline assembly, and the instruction that a function starts with.

use cranelift_entity::EntityRef;
use smallvec::SmallVec;
use wavelc_targets::{Opcode, OperandType, Reg};

use super::emit::Arg;
use super::{Matcher, Output, View};
use crate::ir::{Bank, Block, Function, Inst, Intrinsic, Op, Origin, Predicate, Space, Type, Uniformity, Value};
use crate::mir::{
    self, Class, Exit, Kind, Marks, Mask, MaskPhi, Operand, Part, Phi, Reference, ReferenceKind, Selected,
    SelectedBlock, Summary, VReg,
};
use crate::rules::abi::{self, Input};
use crate::rules::{Binding, Context, Inspect, Tables};

/// The edges of a function, for giving its phis their operands block by block.
pub struct Edges<'a> {
    pub function: &'a Function,
    pub uniformity: &'a Uniformity,
    /// For each block and successor, the block's place among that successor's predecessors.
    indexes: Vec<[u32; 2]>,
}

impl<'a> Edges<'a> {
    pub fn of(function: &'a Function, uniformity: &'a Uniformity) -> Edges<'a> {
        let mut indexes = vec![[0; 2]; function.blocks.len()];
        for (block, data) in &function.blocks {
            for (index, from) in (0..).zip(&data.predecessors) {
                indexes[from.index()][usize::from(function.blocks[*from].successors[0] != block)] = index;
            }
        }
        Edges { function, uniformity, indexes }
    }

    /// Whether `phi`, of `block`, is one of masks whose bits are gathered from the lanes' edges.
    pub fn gathers(&self, block: Block, phi: Value) -> bool {
        self.uniformity.flow(block).parked && self.function.values[phi].ty == Type::I1
    }

    /// Each successor of `block`, with the place of `block` among its predecessors.
    pub fn leaving(&self, block: Block) -> impl Iterator<Item = (Block, usize)> + '_ {
        self.function.blocks[block]
            .successors
            .iter()
            .zip(self.indexes[block.index()])
            .map(|(&to, index)| (to, index as usize))
    }

    /// Makes the phis of every block, with no operands yet. `note` is told the first register of each.
    pub fn declare_phis(
        &self,
        context: &Context,
        output: &mut Output,
        mut note: impl FnMut(Value, VReg),
    ) -> Vec<SelectedBlock> {
        let declare = |(block, data): (Block, &crate::ir::BlockData)| {
            let mut selected = SelectedBlock { origin: self.function.terminator(block).origin, ..Default::default() };
            for &phi in self.function.phis(block) {
                let (ty, count) = (self.function.values[phi].ty, data.predecessors.len());
                let dwords = if ty == Type::I1 { context.target.wave.dwords().into() } else { ty.dwords() };
                let class = if ty == Type::I1 || self.uniformity.bank(phi) == Bank::Scalar {
                    Class::Scalar
                } else {
                    Class::Vector
                };
                let def = output.body.add_registers(class, dwords);
                note(phi, def);
                if self.gathers(block, phi) {
                    selected.mask_phis.push(MaskPhi {
                        def,
                        operands: vec![Mask { parts: [Part::Undef; 2], within_exec: false }; count],
                    });
                    continue;
                }
                for dword in 0..dwords {
                    selected.phis.push(Phi { def: def.plus(dword), operands: output.body.operands.len() as u32 });
                    output.body.operands.resize(output.body.operands.len() + count, Operand::new(Part::Undef, 1));
                }
            }
            selected
        };
        self.function.blocks.iter().map(declare).collect()
    }
}

impl super::Demands {
    /// Says where a phi's registers are.
    pub fn bind(&mut self, value: Value, first: VReg) {
        self.0[value.index()].first = first;
    }
}

impl<V: View> Matcher<'_, V> {
    /// Selects the block's terminator and what its successors' phis take from it. This comes before any other value.
    /// `local` turns a value of the function into the selector's own.
    pub fn leave(
        &mut self,
        terminator: Value,
        edges: &Edges,
        blocks: &mut [SelectedBlock],
        local: impl Fn(Value) -> Value,
    ) {
        let exit = self.in_order(terminator, |matcher| {
            for (to, index) in edges.leaving(matcher.block) {
                let (mut plain, mut gathered) = (0, 0);
                for &phi in edges.function.phis(to) {
                    let (operand, target) =
                        (local(edges.function.values.operands(phi)[index]), &mut blocks[to.index()]);
                    if edges.gathers(to, phi) {
                        target.mask_phis[gathered].operands[index] = matcher.mask(operand);
                        gathered += 1;
                        continue;
                    }
                    let needs_scalar = matcher.def(operand).ty == Type::I1
                        && edges.uniformity.bank(phi) == Bank::Scalar
                        && !matcher.is_scalar(operand);
                    let scalar = needs_scalar.then(|| matcher.scalar_boolean(operand));
                    for dword in 0..matcher.dwords(operand) {
                        let part = scalar
                            .map_or_else(|| matcher.part(operand, dword), |first| Part::Virtual(first.plus(dword)));
                        matcher.output.body.operands[target.phis[plain].operands as usize + index].part = part;
                        plain += 1;
                    }
                }
            }
            matcher.exit(terminator, edges.uniformity.flow(matcher.block).branch_diverges)
        });
        blocks[self.block.index()].exit = exit;
    }

    /// A uniform mask as a scalar boolean.
    fn scalar_boolean(&mut self, mask: Value) -> VReg {
        let result = self.output.body.add_registers(Class::Scalar, self.mask_dwords().into());
        self.spread_any(Arg::Temporary(result, self.mask_dwords()), mask);
        result
    }

    fn exit(&mut self, terminator: Value, diverges: bool) -> Exit {
        match self.def(terminator).op {
            Op::Jump => Exit::Jump,
            Op::Branch => {
                let (condition, negated) = self.unnegated(self.operands(terminator)[0]);
                let tested = self
                    .as_constant_op(condition, Op::ICmp)
                    .filter(|&(mask, zero)| zero == 0 && self.def(mask).op == Op::Ballot);
                match tested.filter(|_| self.def(condition).predicate().is_equality()) {
                    _ if diverges => Exit::Divergent { mask: self.mask(condition), negated },
                    Some((ballot, _)) => Exit::Any {
                        mask: self.mask(ballot).parts,
                        negated: negated ^ (self.def(condition).predicate() == Predicate::EQ),
                    },
                    None if self.is_scalar(condition) => Exit::Scalar { negated: negated ^ self.set_scc(condition) },
                    None => Exit::Any { mask: self.cleaned(condition), negated },
                }
            }
            _ => {
                let start = self.output.body.operands.len();
                let address =
                    (!self.context().is_entry()).then(|| Arg::Temporary(self.output.input(Input::ReturnAddress), 2));
                self.push(address.unwrap_or(Arg::Off), false, || OperandType::I64);
                address.iter().for_each(|_| self.prescribe(start, abi::RETURN_ADDRESS));
                self.pass(terminator, 0, &self.tables.results);
                self.finish(Kind::Return, start, start);
                Exit::Jump
            }
        }
    }

    /// Pushes the operands of `value` from `first` on, each a dword, for these registers. Undefined ones are left out.
    fn pass(&mut self, value: Value, first: usize, registers: &[Reg]) {
        for (&operand, &reg) in self.view.operands(value)[first..].iter().zip(registers) {
            if self.def(operand).op != Op::Undef {
                self.push(operand.into(), false, || OperandType::I32);
                self.prescribe(self.output.body.operands.len() - 1, reg);
            }
        }
    }

    pub(super) fn control(&mut self, value: Value, inst: &Inst) {
        let start = self.output.body.operands.len();
        match inst.op {
            Op::Global => {
                let through_table = inst.immediate >> 32 != 0;
                let kinds = if through_table {
                    [ReferenceKind::GotLow, ReferenceKind::GotHigh]
                } else {
                    [ReferenceKind::RelativeLow, ReferenceKind::RelativeHigh]
                };
                self.push(value.into(), true, || OperandType::I64);
                // Each addend is the distance from the address that `s_getpc` gives to the literal that it is in.
                for (kind, addend) in kinds.into_iter().zip([4, 12]) {
                    let body = &mut self.output.body;
                    body.references.push(Reference { symbol: inst.symbol(), kind, addend });
                    body.push(&[Part::Reference(body.references.len() as u32 - 1)]);
                }
                self.finish(Kind::Address, start, start + 2);
            }
            Op::Call => {
                let signature = &self.tables.calls[inst.immediate as usize];
                for (dword, &reg) in (0..).zip(&signature.results) {
                    self.push(Arg::Slice(value, dword, 1), true, || OperandType::I32);
                    self.prescribe(start + usize::from(dword), reg);
                }
                self.push(self.operands(value)[0].into(), false, || OperandType::I64);
                self.pass(value, 1, &signature.arguments);
                self.finish(Kind::Call, start, start + signature.results.len());
            }
            Op::InlineAssembly => self.assembly(value, inst.immediate as u32),
            // The stack pointer becomes its operand.
            Op::Alloca => {
                self.finish(Kind::Fence, start, start);
                let (pointer, top) = (Arg::Physical(abi::STACK_POINTER, 1), inst.operands()[0].into());
                self.emit(Opcode::SMovB32, &[pointer], &[top]).effects |= super::effects(Space::PRIVATE, true);
                let end = self.output.body.operands.len();
                self.finish(Kind::Fence, end, end);
            }
            _ if inst.intrinsic() == Some(Intrinsic::StackSave) => {
                self.finish(Kind::Fence, start, start);
                self.simple(Opcode::SMovB32, value, &[Arg::Physical(abi::STACK_POINTER, 1)]);
            }
            _ => _ = self.finish(Kind::Fence, start, start),
        }
    }

    /// The result is the outputs' dwords, one after another.
    fn assembly(&mut self, value: Value, index: u32) {
        let call = &self.tables.assembly[index as usize];
        let inputs: SmallVec<[Arg; 4]> = self
            .view
            .operands(value)
            .iter()
            .zip(&call.inputs)
            .map(|(&input, binding)| self.bound(input, binding))
            .collect();
        let start = self.output.body.operands.len();
        for binding in &call.outputs {
            let first = self.output.body.add_registers(binding.class.unwrap_or(Class::Scalar), binding.dwords.into());
            self.push_bound(Arg::Temporary(first, binding.dwords), binding);
        }
        let middle = self.output.body.operands.len();
        inputs.into_iter().zip(&call.inputs).for_each(|(input, binding)| self.push_bound(input, binding));
        self.finish(Kind::Assembly(index), start, middle).modifiers.immediate = call.side_effects.into();
        for dword in 0..self.dwords(value) {
            let source = self.output.body.operands[start + dword as usize]
                .part
                .vreg()
                .map_or(Arg::Off, |vreg| Arg::Temporary(vreg, 1));
            self.copy(Arg::Slice(value, dword as u8, 1), source);
        }
    }

    /// An input in the register file that its constraint asks for.
    fn bound(&mut self, input: Value, binding: &Binding) -> Arg {
        let Some(class) = binding.class else { return input.into() };
        let parts: SmallVec<[Part; 4]> = (0..binding.dwords).map(|dword| self.part(input, dword.into())).collect();
        if parts.iter().all(|part| part.vreg().is_some_and(|vreg| self.output.body.classes[vreg] == class))
            && !self.has(wavelc_targets::Feature::Agprs)
        {
            return input.into();
        }
        let first = self.output.body.add_registers(class, binding.dwords.into());
        (0..binding.dwords)
            .for_each(|dword| self.copy(Arg::Temporary(first.plus(dword.into()), 1), Arg::Slice(input, dword, 1)));
        Arg::Temporary(first, binding.dwords)
    }

    fn push_bound(&mut self, arg: Arg, binding: &Binding) {
        let first = self.output.body.operands.len();
        self.push(arg, false, || OperandType::I32);
        binding.fixed.into_iter().for_each(|reg| self.prescribe(first, reg));
        let marks = &mut self.output.body.operands[first].marks;
        marks.set(Marks::TIED, binding.tied);
        marks.set(Marks::EARLY, binding.early);
    }
}

/// Starts the function with the instruction that defines its inputs, and makes the operands encodable.
pub fn finish(
    context: &Context,
    output: Output,
    mut blocks: Vec<SelectedBlock>,
    tables: &mut Tables,
    function: &Function,
    structure: &crate::ir::Structure,
) -> Selected {
    let Output { mut body, inputs, uses_flat } = output;
    let origin: Origin = context.module.symbols[context.symbol].origin;
    let parts = |&(input, first): &(Input, VReg)| -> SmallVec<[Part; 2]> {
        (0..input.dwords() as u32).map(|dword| Part::Virtual(first.plus(dword))).collect()
    };
    let aperture = |input| {
        [(Input::SharedAperture, Reg::SHARED_BASE), (Input::PrivateAperture, Reg::PRIVATE_BASE)]
            .into_iter()
            .find(|row| row.0 == input)
            .map(|row| row.1)
    };
    let start = body.operands.len();
    inputs.iter().filter(|input| aperture(input.0).is_none()).for_each(|input| body.push(&parts(input)));
    let mut first: SmallVec<[mir::Inst; 2]> =
        SmallVec::from_slice(&[body.finish(Kind::Entry, origin, start, body.operands.len())]);
    for (input, reg) in inputs.iter().filter_map(|input| Some((input, aperture(input.0)?))) {
        first.push(body.inst(Kind::Machine(Opcode::SMovB64), origin, &[&parts(input)], &[&[Part::Physical(reg); 2]]));
    }
    blocks[0].insts.splice(..0, first);

    let summary = Summary {
        inputs: inputs.iter().map(|input| input.0).filter(|&input| aperture(input).is_none()).collect(),
        preloaded_dwords: tables.preloaded_dwords,
        shader_sgprs: tables.shader_sgprs,
        pixel_inputs: tables.pixel_inputs,
        last_work_item_id: tables.last_work_item_id,
        assembly: std::mem::take(&mut tables.assembly),
        frame_size: tables.frame_size,
        outgoing_size: tables.outgoing_size,
        dynamic_stack: tables.dynamic_stack,
        uses_flat,
        reserved: Vec::new(),
        callees: std::mem::take(&mut tables.callees),
        calls_indirectly: tables.calls_indirectly,
    };
    let mut selected = Selected { body, blocks, summary };
    mir::fit_operands(&mut selected, function, structure, &context.target);
    selected
}
