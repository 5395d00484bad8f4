//! Builds one function: its blocks, their edges, and the order of its phis' operands.

use cranelift_entity::EntityRef;
use wavelc_isel::diagnostic::{Part, Result};
use wavelc_isel::ir::*;

use super::invalid;

/// A block as an instruction names it, perhaps before the block begins. The front end chooses the numbers.
pub type Label = u32;

const RECENT_CONSTANT_BITS: u32 = 7;

/// Its buffers are reused from function to function. Outside a function it holds an initializer's constants.
pub struct BodyBuilder {
    pub function: Function,
    /// Those of the block that is open.
    insts: Vec<Value>,
    /// The block of each label.
    blocks: Vec<Block>,
    /// The predecessor for each operand of each phi, in the order in which they were added.
    incoming: Vec<Label>,
    positions: Vec<u32>,
    ordered: Vec<Value>,
    /// By a hash. A collision only makes a second copy.
    recent_constants: [Value; 1 << RECENT_CONSTANT_BITS],
}

impl BodyBuilder {
    pub fn new() -> BodyBuilder {
        BodyBuilder {
            function: Function::new(Symbol::new(0)),
            insts: Vec::new(),
            blocks: Vec::new(),
            incoming: Vec::new(),
            positions: Vec::new(),
            ordered: Vec::new(),
            recent_constants: [Value::NONE; _],
        }
    }

    pub fn begin(&mut self, symbol: Symbol, expected_values: usize) {
        self.function = Function { values: Values::with_capacity(expected_values), ..Function::new(symbol) };
        self.blocks.clear();
        self.incoming.clear();
        self.recent_constants.fill(Value::NONE);
    }

    /// Adds a constant that has no operands, or finds an equal one. Every pass is the faster for a smaller table.
    #[inline(always)]
    pub fn share(&mut self, constant: Inst) -> Value {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let key = |inst: &Inst| (inst.op, inst.ty, inst.immediate);
        let hash = (constant.immediate ^ constant.ty.to_bits() << 20).wrapping_mul(GOLDEN_RATIO);
        let (values, recent) =
            (&mut self.function.values, &mut self.recent_constants[(hash >> (64 - RECENT_CONSTANT_BITS)) as usize]);
        if recent.index() >= values.len() || key(&values[*recent]) != key(&constant) {
            *recent = values.add(constant, &[]);
        }
        *recent
    }

    #[inline(always)]
    pub fn add(&mut self, inst: Inst, operands: &[Value]) -> Value {
        self.function.values.add(inst, operands)
    }

    #[inline(always)]
    pub fn ty(&self, value: Value) -> Type {
        self.function.values[value].ty
    }

    pub fn new_label(&mut self) -> Label {
        self.blocks.push(Block::NONE);
        self.blocks.len() as Label - 1
    }

    pub fn has_begun(&self, label: Label) -> bool {
        self.blocks[label as usize] != Block::NONE
    }

    pub fn begin_block(&mut self, label: Label, origin: Option<Origin>) {
        self.blocks[label as usize] = self.function.blocks.push(BlockData { origin, ..BlockData::default() });
    }

    #[inline(always)]
    pub fn append(&mut self, value: Value) {
        self.insts.push(value);
    }

    /// Names the predecessor for the next operand of a phi.
    pub fn add_incoming(&mut self, label: Label) {
        self.incoming.push(label);
    }

    fn open_block(&mut self) -> &mut BlockData {
        let last = Block::new(self.function.blocks.len() - 1);
        &mut self.function.blocks[last]
    }

    pub fn add_successor(&mut self, label: Label) {
        self.open_block().successors.push(Block::from_u32(label));
    }

    pub fn end_block(&mut self) {
        self.open_block().insts = self.insts.clone();
        self.insts.clear();
    }

    /// Every label must have begun.
    pub fn finish(&mut self) -> Result<Function> {
        let mut function = std::mem::replace(&mut self.function, Function::new(Symbol::new(0)));
        for block in function.blocks.keys() {
            for edge in 0..function.blocks[block].successors.len() {
                let successor = &mut function.blocks[block].successors[edge];
                let target = self.blocks[successor.index()];
                *successor = target;
                if target == Block::ENTRY {
                    let origin = function.values[function.blocks[block].terminator()].origin;
                    return Err(invalid(origin, Part::Whole, "the entry block cannot be a branch's target"));
                }
                let predecessors = &mut function.blocks[target].predecessors;
                if predecessors.last() != Some(&block) {
                    predecessors.push(block);
                }
            }
        }
        if !self.incoming.is_empty() || function.values[function.blocks[Block::ENTRY].insts[0]].op == Op::Phi {
            self.order_phis(&mut function)?;
        }
        Ok(function)
    }

    fn order_phis(&mut self, function: &mut Function) -> Result<()> {
        self.positions.resize(self.positions.len().max(function.blocks.len()), 0);
        let mut incoming = self.incoming.iter();
        for (own, data) in &function.blocks {
            for (position, predecessor) in data.predecessors.iter().enumerate() {
                self.positions[predecessor.index()] = position as u32;
            }
            for &phi in &data.insts {
                let values = &mut function.values;
                if values[phi].op != Op::Phi {
                    continue;
                }
                let origin = values[phi].origin;
                self.ordered.clear();
                self.ordered.resize(data.predecessors.len(), Value::NONE);
                for (index, (&value, &label)) in values.operands(phi).iter().zip(&mut incoming).enumerate() {
                    let (block, part) = (self.blocks[label as usize], Part::Operand(index as u32));
                    let position = self.positions[block.index()] as usize;
                    if data.predecessors.get(position) != Some(&block) {
                        return Err(invalid(origin, part, "this phi names a block that does not branch here"));
                    }
                    let earlier = std::mem::replace(&mut self.ordered[position], value);
                    if earlier != Value::NONE && !are_equal(values, earlier, value) {
                        return Err(invalid(origin, part, "this phi has two values for one block"));
                    }
                }
                if let Some(missing) = self.ordered.iter().position(|&value| value == Value::NONE) {
                    let branch = values[function.blocks[data.predecessors[missing]].terminator()].origin;
                    let error = invalid(origin, Part::Whole, "this phi lacks a value for one of its predecessors");
                    return Err(error.label(branch, Part::Whole, "no value for this branch"));
                }
                if own == Block::ENTRY {
                    return Err(invalid(origin, Part::Whole, "the entry block cannot have a phi"));
                }
                values.set_operands(phi, &self.ordered);
            }
        }
        Ok(())
    }
}

/// Whether these are one value, or two copies of a constant.
fn are_equal(values: &Values, first: Value, second: Value) -> bool {
    let key = |value| (values[value].op, values[value].ty, values[value].immediate, values.operands(value).len());
    first == second
        || values[first].is_constant()
            && values[second].is_constant()
            && key(first) == key(second)
            && values.operands(first).iter().zip(values.operands(second)).all(|(&a, &b)| are_equal(values, a, b))
}

/// The type of a `getelementptr`: its pointer's, widened to a vector by any index that is one.
pub fn address_type(values: &Values, operands: &[Value]) -> Type {
    let pointer = values[operands[0]].ty;
    let vector = operands.iter().map(|&operand| values[operand].ty).find(|ty| ty.is_vector());
    vector.filter(|_| pointer.is_pointer()).map_or(pointer, |vector| vector.with_element(pointer.element()))
}

/// The type of the member that these indexes pick, if they are in range.
pub fn member_type(types: &Types, values: &Values, aggregate: Type, indexes: &[Value]) -> Option<Type> {
    indexes.iter().try_fold(aggregate, |ty, &index| {
        let index = values.constant(index).filter(|&index| index < types.member_count(ty))?;
        Some(types.member(ty, index)?.0)
    })
}
