//! Builds a lowered function block by block, over the graph of another.
//!
//! Each instruction is simplified as it is added, shared with an equal one that its block can see, and placed outside
//! the loops that it does not depend on. So one walk is constant folding, value numbering and loop-invariant motion.

use cranelift_entity::EntityRef;

use super::simplify::{self, Outcome};
use super::{Build, Context, Graph, Inspect, Interner, Known, Parts, Tables, expand};
use crate::ir::{
    AccessFlags, Bank, Block, BlockData, Effect, Function, Inst, Op, Origin, Space, Structure, Type, Value,
};

/// How many of a block's phis are searched for an equal one.
const NEARBY_PHIS: usize = 12;
/// Blocks further apart than this do not share what both compute, since it would hold a register for too long.
const NEARBY_BLOCKS: usize = 4;

/// A function in which every value fits registers, and what selection needs beside it.
pub struct Lowered {
    pub function: Function,
    pub known: Vec<Known>,
    /// As they seemed when each value was built. [`Uniformity`](crate::ir::Uniformity) has the last word.
    pub banks: Vec<Bank>,
    pub tables: Tables,
}

pub struct Rebuilder<'a> {
    context: &'a Context<'a>,
    structure: &'a Structure,
    graph: Graph,
    interner: Interner,
    /// Constants by the top seven bits of a hash, since a third of all that is built is one of a few.
    recent_numbers: [Value; 1 << 7],
    function: Function,
    homes: Vec<Block>,
    /// They join their blocks last, so that code can be hoisted into a block that is otherwise done.
    terminators: Vec<Value>,
    /// These join last too, and go in front.
    phis: Vec<(Block, Value)>,
    /// Counts the blocks and writes so far. Two loads of one epoch see the same memory.
    epoch: u32,
    /// Whether some instruction is still listed in a block that it has left.
    has_moved: bool,
    pub block: Block,
    pub origin: Origin,
    pub tables: Tables,
}

impl Inspect for Rebuilder<'_> {
    fn context(&self) -> &Context<'_> {
        self.context
    }

    #[inline]
    fn graph(&self) -> &Graph {
        &self.graph
    }
}

impl Build for Rebuilder<'_> {
    fn changes_in_loop(&self, value: Value) -> bool {
        self.structure.loop_around(self.block).is_some_and(|around| self.homes[value.index()] >= around.header)
    }

    #[inline]
    fn number(&mut self, constant: Inst) -> Value {
        let slot =
            ((constant.immediate ^ constant.ty.to_bits() << 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 57) as usize;
        let recent = self.recent_numbers[slot];
        if recent == Value::NONE
            || (self.def(recent).immediate, self.def(recent).ty) != (constant.immediate, constant.ty)
        {
            self.recent_numbers[slot] = self.build(constant, &[]);
        }
        self.recent_numbers[slot]
    }

    fn build(&mut self, inst: Inst, operands: &[Value]) -> Value {
        match simplify::simplify(self, &inst, operands) {
            Outcome::Same(value) => value,
            // A divisor's reciprocal is worth sharing and hoisting, so division is expanded before the selectors.
            Outcome::Needed { known, .. } if self.context.optimizes && multiplies_by_reciprocal(&inst) => {
                let result = expand::expand(self, &inst, operands);
                self.learn(result, known);
                result
            }
            Outcome::Needed { swapped, known } => {
                simplify::ordered(operands, swapped, |operands| self.place(inst, operands, known))
            }
        }
    }
}

impl<'a> Rebuilder<'a> {
    pub fn new(context: &'a Context<'a>, source: &Function, structure: &'a Structure, tables: Tables) -> Rebuilder<'a> {
        let size = source.values.len() + source.values.len() / 2 + 16;
        let mut function = Function::new(source.symbol);
        let empty = |data: &BlockData| BlockData {
            insts: Vec::with_capacity(data.insts.len() + data.insts.len() / 2),
            predecessors: data.predecessors.clone(),
            successors: data.successors.clone(),
            origin: data.origin,
        };
        function.blocks = source.blocks.values().map(empty).collect();
        Rebuilder {
            context,
            structure,
            graph: Graph::with_capacity(size),
            interner: Interner::with_capacity(source.values.len()),
            terminators: Vec::with_capacity(function.blocks.len()),
            function,
            homes: Vec::with_capacity(size),
            phis: Vec::new(),
            epoch: 0,
            recent_numbers: [Value::NONE; _],
            has_moved: false,
            block: Block::ENTRY,
            origin: Origin(0),
            tables,
        }
    }

    /// Blocks are started in their order.
    pub fn start(&mut self, block: Block) {
        self.block = block;
        self.epoch += 1;
    }

    /// Adds what the source promises about the range of `value`. A value that is computed anyway cannot be poison.
    pub fn learn(&mut self, value: Value, known: Known) {
        let own = &mut self.graph.known[value.index()];
        if known.max > 0 && self.graph.values[value].op != Op::Const {
            *own = Known::new(own.zeros | known.zeros, own.max.min(known.max));
        }
    }

    #[inline(always)]
    fn place(&mut self, inst: Inst, operands: &[Value], known: Known) -> Value {
        let (inst, structure) = (inst.with_origin(self.origin), self.structure);
        let (salt, is_movable) = match inst.effect() {
            Effect::None => (0, true),
            Effect::Convergent => (structure.leader(self.block).as_u32() + 1, false),
            Effect::Reads if inst.op == Op::Load && never_changes(&inst) => (0, false),
            Effect::Reads => (self.epoch, false),
            Effect::Writes => {
                self.epoch += 1;
                return self.append_write(inst, operands, known);
            }
        };
        let mut home = if inst.is_constant() { Block::ENTRY } else { self.block };
        if self.context.optimizes
            && let Some(mut around) = structure.loop_around(home)
        {
            let deepest = operands.iter().map(|operand| self.homes[operand.index()]).max().unwrap_or(Block::ENTRY);
            // A load leaves a loop only if every trip makes it.
            while deepest < around.header && (is_movable || salt == 0 && structure.leader(home) == around.header) {
                home = around.preheader();
                let Some(outer) = around.outer else { break };
                around = &structure.loops[outer];
            }
        }
        let next = Value::new(self.graph.values.len());
        let entry = self.interner.entry(&self.graph.values, &inst, operands, salt);
        let found = *entry;
        if found != Value::NONE {
            let earlier = self.homes[found.index()];
            // What two neighbouring arms both compute is computed once, before them.
            let scope = match structure.sees(self.block, earlier) {
                false if is_movable && self.context.optimizes => {
                    near_scope(structure, earlier, self.block, operands, &self.homes)
                }
                sees => sees.then_some(earlier),
            };
            if let Some(scope) = scope {
                if scope != earlier {
                    self.homes[found.index()] = scope;
                    self.function.blocks[scope].insts.push(found);
                    self.has_moved = true;
                }
                self.graph.values[found].flags &= inst.flags;
                self.graph.known[found.index()] = self.graph.known[found.index()].either(known);
                return found;
            }
        }
        *entry = next;
        self.append(inst, operands, known, home)
    }

    #[inline(never)]
    fn append_write(&mut self, inst: Inst, operands: &[Value], known: Known) -> Value {
        self.append(inst, operands, known, self.block)
    }

    #[inline(always)]
    fn append(&mut self, inst: Inst, operands: &[Value], known: Known, home: Block) -> Value {
        let value = self.graph.push(inst, operands, known);
        self.homes.push(home);
        if !inst.is_constant() {
            self.function.blocks[home].insts.push(value);
        }
        value
    }

    /// A phi of `operands`, or their one value if that is all it could be. They must all exist.
    pub fn phi(&mut self, ty: Type, operands: &[Value], diverges: bool) -> Value {
        let mut defined = operands.iter().copied().filter(|&operand| self.def(operand).op != Op::Undef);
        let first = defined.next().unwrap_or(operands[0]);
        if defined.all(|other| other == first) && self.structure.sees(self.block, self.homes[first.index()]) {
            return if operands.iter().all(|&other| other == first) { first } else { self.in_place_of_undef(first) };
        }
        // Front ends often carry both a 64-bit value and its halves.
        if ty == Type::I64 && self.context.optimizes && operands.iter().any(|&operand| !self.is_scalar(operand)) {
            let halves = [0, 1].map(|half| {
                let block = self.block;
                let pieces = operands.iter().enumerate().map(|(index, &operand)| {
                    self.block = self.function.blocks[block].predecessors[index];
                    self.piece(operand, half)
                });
                let pieces: Parts = pieces.collect();
                self.block = block;
                self.phi(Type::I32, &pieces, diverges)
            });
            return self.join(&halves);
        }
        let mut neighbours = self.phis.iter().rev().take(NEARBY_PHIS).take_while(|phi| phi.0 == self.block);
        if let Some(&(_, same)) = neighbours.find(|phi| self.operands(phi.1) == operands) {
            return same;
        }
        let known =
            operands.iter().map(|&operand| self.known(operand)).reduce(Known::either).unwrap_or(Known::nothing(ty));
        let phi = self.open_phi(ty, operands, known, diverges);
        self.close_phi(phi, operands);
        phi
    }

    /// A phi whose operands are given later, with [`Rebuilder::close_phi`]. `early` are those that exist.
    pub fn open_phi(&mut self, ty: Type, early: &[Value], known: Known, diverges: bool) -> Value {
        let bank = early.iter().map(|&operand| self.bank(operand)).chain(diverges.then_some(Bank::Divergent)).max();
        let phi = self.graph.push_with(
            Inst::new(Op::Phi, ty).with_origin(self.origin),
            &[],
            known,
            bank.unwrap_or(Bank::Scalar),
        );
        self.homes.push(self.block);
        self.phis.push((self.block, phi));
        phi
    }

    pub fn close_phi(&mut self, phi: Value, operands: &[Value]) {
        self.graph.values.set_operands(phi, operands);
    }

    pub fn terminate(&mut self, inst: Inst, operands: &[Value]) {
        self.terminators.push(self.graph.push_with(
            inst.with_origin(self.origin),
            operands,
            Known::at_most(1),
            Bank::Scalar,
        ));
        self.homes.push(self.block);
    }

    pub fn finish(mut self) -> Lowered {
        for (block, data) in self.function.blocks.iter_mut().filter(|_| self.has_moved) {
            data.insts.retain(|inst| self.homes[inst.index()] == block);
        }
        self.function
            .blocks
            .values_mut()
            .zip(self.terminators)
            .for_each(|(block, terminator)| block.insts.push(terminator));
        for phis in self.phis.chunk_by(|a, b| a.0 == b.0) {
            self.function.blocks[phis[0].0].insts.splice(..0, phis.iter().map(|phi| phi.1));
        }
        self.function.values = self.graph.values;
        let mut lowered =
            Lowered { function: self.function, known: self.graph.known, banks: self.graph.banks, tables: self.tables };
        lowered.function.remove_dead_code();
        lowered
    }
}

/// A block not far before both of these, in which `operands` exist.
fn near_scope(
    structure: &Structure,
    earlier: Block,
    block: Block,
    operands: &[Value],
    homes: &[Block],
) -> Option<Block> {
    let is_near = block.index().abs_diff(earlier.index()) <= NEARBY_BLOCKS;
    is_near.then(|| structure.common_scope(earlier, block)).filter(|&scope| {
        block.index() - scope.index() <= 2 * NEARBY_BLOCKS
            && structure.innermost(scope) == structure.innermost(earlier)
            && operands.iter().all(|operand| structure.sees(scope, homes[operand.index()]))
    })
}

fn multiplies_by_reciprocal(inst: &Inst) -> bool {
    (Op::UDiv..=Op::SRem).contains(&inst.op) || inst.op == Op::FDiv && !expand::is_legal(inst)
}

fn never_changes(load: &Inst) -> bool {
    let access = load.access();
    matches!(access.space, Space::CONSTANT | Space::CONSTANT_32)
        || access.flags.intersects(AccessFlags::INVARIANT | AccessFlags::UNCLOBBERED)
}

impl Function {
    /// Takes out of their blocks the instructions that nothing with an effect depends on. Returns each value's uses.
    pub fn remove_dead_code(&mut self) -> Vec<u32> {
        const ROOT: u32 = 1 << 31;
        let (values, mut uses) = (&self.values, vec![0_u32; self.values.len()]);
        // In one pass from the end, only what a loop's phi revives is met too late, and must be followed at once.
        let (mut is_passed, mut late) = (vec![false; values.len()], Vec::new());
        for &inst in self.blocks.values().rev().flat_map(|block| block.insts.iter().rev()) {
            is_passed[inst.index()] = true;
            if values[inst].effect() == Effect::Writes {
                uses[inst.index()] |= ROOT;
            }
            let mut next = Some(inst).filter(|inst| uses[inst.index()] != 0);
            while let Some(value) = next {
                for &operand in values.operands(value) {
                    uses[operand.index()] += 1;
                    if is_passed[operand.index()] && uses[operand.index()] == 1 {
                        late.push(operand);
                    }
                }
                next = late.pop();
            }
        }
        for block in self.blocks.values_mut() {
            block.insts.retain(|inst| {
                let count = uses[inst.index()];
                uses[inst.index()] = count & !ROOT;
                count != 0
            });
        }
        uses
    }
}
