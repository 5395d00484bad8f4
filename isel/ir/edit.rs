//! Edits of the control-flow graph that keep predecessors and phis in step.

use cranelift_entity::EntityRef;
use smallvec::{SmallVec, smallvec};

use super::{Block, BlockData, Function, Inst, Op, Origin, Type, Value, Values};

impl Function {
    pub fn add_block(&mut self) -> Block {
        self.blocks.push(BlockData::default())
    }

    pub fn constant(&mut self, ty: Type, bits: u64) -> Value {
        self.values.add(Inst::constant(ty, bits), &[])
    }

    pub fn undef(&mut self, ty: Type) -> Value {
        self.values.add(Inst::undef(ty), &[])
    }

    pub fn append(&mut self, block: Block, inst: Inst, operands: &[Value]) -> Value {
        let value = self.values.add(inst, operands);
        self.blocks[block].insts.push(value);
        value
    }

    pub fn add_phi(&mut self, block: Block, ty: Type, origin: Origin, operands: &[Value]) -> Value {
        let phi = self.values.add(Inst::new(Op::Phi, ty).with_origin(origin), operands);
        self.blocks[block].insts.insert(0, phi);
        phi
    }

    /// Ends `block`. The successors' lists of predecessors are left to the caller, who knows the phis' order.
    pub fn terminate(&mut self, block: Block, op: Op, origin: Origin, operands: &[Value], successors: &[Block]) {
        self.append(block, Inst::new(op, Type::VOID).with_origin(origin), operands);
        self.blocks[block].successors = successors.into();
    }

    pub fn terminator(&self, block: Block) -> &Inst {
        &self.values[self.blocks[block].terminator()]
    }

    pub fn predecessor_index(&self, block: Block, predecessor: Block) -> usize {
        let position = self.blocks[block].predecessors.iter().position(|&other| other == predecessor);
        position.expect("an edge is listed at both of its ends")
    }

    /// Makes the terminator of `block` a jump to `target`, which is one of its successors, and drops the other edges.
    pub fn make_jump(&mut self, block: Block, target: Block) {
        let mut others = std::mem::replace(&mut self.blocks[block].successors, smallvec![target]);
        others.sort_unstable();
        others.dedup();
        for other in others.into_iter().filter(|&other| other != target) {
            self.remove_predecessor(other, self.predecessor_index(other, block));
        }
        let terminator = self.blocks[block].terminator();
        self.values[terminator].op = Op::Jump;
        self.values.set_operands(terminator, &[]);
    }

    /// The last predecessor takes the place of the one that goes.
    pub fn remove_predecessor(&mut self, block: Block, index: usize) {
        self.blocks[block].predecessors.swap_remove(index);
        for position in 0..self.phis(block).len() {
            self.values.swap_remove_operand(self.blocks[block].insts[position], index);
        }
    }

    /// Puts `new` predecessors in the place of `old`, each bringing the values that `old` brought.
    pub fn replace_predecessor(&mut self, block: Block, old: Block, new: &[Block]) {
        let index = self.predecessor_index(block, old);
        let Some((&first, rest)) = new.split_first() else { return self.remove_predecessor(block, index) };
        self.blocks[block].predecessors[index] = first;
        if rest.is_empty() {
            return;
        }
        self.blocks[block].predecessors.extend_from_slice(rest);
        for phi in self.phis(block).to_vec() {
            let mut operands = self.values.operands(phi).to_vec();
            operands.resize(operands.len() + rest.len(), operands[index]);
            self.values.set_operands(phi, &operands);
        }
    }

    pub fn redirect(&mut self, from: Block, old: Block, new: Block) {
        self.blocks[from].successors.iter_mut().filter(|target| **target == old).for_each(|target| *target = new);
    }

    /// Sends the chosen predecessors of `block` through one new block, which becomes its last predecessor.
    pub fn funnel(&mut self, block: Block, chosen: impl Fn(Block) -> bool) -> Block {
        let funnel = self.add_block();
        let predecessors = std::mem::take(&mut self.blocks[block].predecessors);
        for phi in self.phis(block).to_vec() {
            let (mut moved, mut kept) = (Vec::new(), Vec::new());
            for (&operand, &from) in self.values.operands(phi).iter().zip(&predecessors) {
                if chosen(from) { &mut moved } else { &mut kept }.push(operand);
            }
            kept.push(match moved[..] {
                [first, ref rest @ ..] if rest.iter().all(|&other| other == first) => first,
                _ => self.append(funnel, self.values[phi], &moved),
            });
            self.values.set_operands(phi, &kept);
        }
        for from in predecessors {
            if chosen(from) {
                self.redirect(from, block, funnel);
            }
            self.blocks[if chosen(from) { funnel } else { block }].predecessors.push(from);
        }
        self.blocks[block].predecessors.push(funnel);
        self.terminate(funnel, Op::Jump, self.terminator(block).origin, &[], &[block]);
        funnel
    }

    /// Moves the instructions from `position` on, with the outgoing edges, to a new block. `block` is left open.
    pub fn split(&mut self, block: Block, position: usize) -> Block {
        let rest = self.add_block();
        self.blocks[rest].insts = self.blocks[block].insts.split_off(position);
        self.move_successors(block, rest);
        rest
    }

    /// Makes the edges that leave `from` leave `to`.
    pub fn move_successors(&mut self, from: Block, to: Block) {
        let successors = std::mem::take(&mut self.blocks[from].successors);
        for &successor in &successors {
            if let Some(entry) = self.blocks[successor].predecessors.iter_mut().find(|entry| **entry == from) {
                *entry = to;
            }
        }
        self.blocks[to].successors = successors;
    }

    /// Keeps only these blocks, numbered in this order. No kept block may lead to a dropped one.
    pub fn reorder(&mut self, order: &[Block]) {
        if order.len() == self.blocks.len() && order.is_sorted() {
            return;
        }
        let mut renamed = vec![Block::NONE; self.blocks.len()];
        for (position, block) in order.iter().enumerate() {
            renamed[block.index()] = Block::new(position);
        }
        for &block in order {
            for index in (0..self.blocks[block].predecessors.len()).rev() {
                if renamed[self.blocks[block].predecessors[index].index()] == Block::NONE {
                    self.remove_predecessor(block, index);
                }
            }
        }
        self.blocks = order.iter().map(|&block| std::mem::take(&mut self.blocks[block])).collect();
        for block in self.blocks.values_mut() {
            block.predecessors.iter_mut().chain(&mut block.successors).for_each(|end| *end = renamed[end.index()]);
        }
    }

    pub fn remove_unreachable_blocks(&mut self) {
        let mut reached: SmallVec<[bool; 64]> = smallvec![false; self.blocks.len()];
        let mut stack: SmallVec<[Block; 16]> = smallvec![Block::ENTRY];
        while let Some(block) = stack.pop() {
            if !std::mem::replace(&mut reached[block.index()], true) {
                self.blocks[block].successors.iter().for_each(|&next| stack.push(next));
            }
        }
        if reached.contains(&false) {
            self.reorder(&self.blocks.keys().filter(|block| reached[block.index()]).collect::<Vec<_>>());
        }
    }

    /// Joins each block with its successor where neither has another edge between them.
    pub fn merge_chains(&mut self) {
        let (mut replacements, mut merged) = (Replacements::default(), false);
        for block in self.blocks.keys() {
            while let [next] = self.blocks[block].successors[..]
                && next != block
                && self.blocks[next].predecessors.len() == 1
                && self.terminator(block).op == Op::Jump
            {
                let phis = self.phis(next).len();
                let insts = std::mem::take(&mut self.blocks[next].insts);
                insts[..phis].iter().for_each(|&phi| replacements.replace(phi, self.values.operands(phi)[0]));
                self.blocks[block].insts.pop();
                self.blocks[block].insts.extend_from_slice(&insts[phis..]);
                self.move_successors(next, block);
                merged = true;
            }
        }
        if merged {
            self.remove_unreachable_blocks();
            self.substitute(&mut replacements);
        }
    }

    /// The block of each value; [`Block::NONE`] for those that stand in none.
    pub fn homes(&self) -> Vec<Block> {
        let mut homes = vec![Block::NONE; self.values.len()];
        for (block, data) in &self.blocks {
            data.insts.iter().for_each(|inst| homes[inst.index()] = block);
        }
        homes
    }

    /// Lets `expand` change each instruction in place, and list new ones to stand before it.
    #[inline]
    pub fn expand_each(&mut self, mut expand: impl FnMut(&mut Values, Value, &mut Vec<Value>)) {
        let mut before = Vec::new();
        for block in self.blocks.values_mut() {
            let (mut expanded, mut copied) = (Vec::new(), 0);
            for (position, &inst) in block.insts.iter().enumerate() {
                expand(&mut self.values, inst, &mut before);
                if !before.is_empty() {
                    expanded.extend_from_slice(&block.insts[copied..position]);
                    expanded.append(&mut before);
                    copied = position;
                }
            }
            if !expanded.is_empty() {
                block.insts.splice(..copied, expanded);
            }
        }
    }

    /// Applies `replacements` to every operand, and takes the instructions that were replaced out of their blocks.
    pub fn substitute(&mut self, replacements: &mut Replacements) {
        if replacements.0.is_empty() {
            return;
        }
        for block in self.blocks.values_mut() {
            block.insts.retain(|&inst| replacements.resolve(inst) == inst);
            for &inst in &block.insts {
                self.values.operands_mut(inst).iter_mut().for_each(|operand| *operand = replacements.resolve(*operand));
            }
        }
    }
}

/// Values that give way to others. A pass collects them and applies them once, so that nothing needs lists of uses.
#[derive(Default)]
pub struct Replacements(Vec<Value>);

impl Replacements {
    pub fn replace(&mut self, old: Value, new: Value) {
        if self.0.len() <= old.index() {
            self.0.resize(old.index() + 1, Value::NONE);
        }
        let new = self.resolve(new);
        if new != old {
            self.0[old.index()] = new;
        }
    }

    #[inline]
    pub fn resolve(&mut self, value: Value) -> Value {
        let mut last = value;
        while let Some(&next) = self.0.get(last.index()).filter(|&&next| next != Value::NONE) {
            last = next;
        }
        let mut step = value;
        while step != last {
            step = std::mem::replace(&mut self.0[step.index()], last);
        }
        last
    }
}
