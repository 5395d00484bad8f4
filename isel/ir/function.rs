//! A function body: instructions in one flat table, and blocks that list them.

use cranelift_entity::{PrimaryMap, entity_impl};
use smallvec::SmallVec;
use std::ops::{Index, IndexMut};

use super::{Access, Flags, Op, Predicate, Symbol, Type};

/// An instruction, argument or constant, and so also its result.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(u32);
entity_impl!(Value, "v");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Block(u32);
entity_impl!(Block, "block");

impl Value {
    /// Stands where a table has no entry yet.
    pub const NONE: Value = Value(u32::MAX);
}

impl Block {
    pub const ENTRY: Block = Block(0);
    /// Stands where a table has no entry yet.
    pub const NONE: Block = Block(u32::MAX);
}

/// Where something was written. In text it is the byte offset of its first token, so that names, types and debug
/// locations can be looked up when a report needs them. Origins are in source order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Origin(pub u32);

const INLINE_OPERANDS: usize = 3;
const POOLED: u8 = u8::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Inst {
    pub op: Op,
    /// Of the operands, or `POOLED` if `operands` holds a start and a length in the pool.
    count: u8,
    pub flags: Flags,
    pub ty: Type,
    operands: [Value; INLINE_OPERANDS],
    pub origin: Origin,
    pub immediate: u64,
}

impl Inst {
    /// An instruction with no operands yet.
    pub fn new(op: Op, ty: Type) -> Inst {
        let operands = [Value::NONE; INLINE_OPERANDS];
        Inst { op, count: 0, flags: Flags::empty(), ty, operands, origin: Origin(0), immediate: 0 }
    }

    pub fn constant(ty: Type, bits: u64) -> Inst {
        Inst::new(Op::Const, ty).with_immediate(bits).with_flags(Flags::CONSTANT)
    }

    pub fn undef(ty: Type) -> Inst {
        Inst::new(Op::Undef, ty).with_flags(Flags::CONSTANT)
    }

    pub fn with_immediate(self, immediate: u64) -> Inst {
        Inst { immediate, ..self }
    }

    pub fn with_flags(self, flags: Flags) -> Inst {
        Inst { flags, ..self }
    }

    pub fn with_origin(self, origin: Origin) -> Inst {
        Inst { origin, ..self }
    }

    /// The operands of an instruction that has at most three, with [`Value::NONE`] for those it lacks.
    #[inline]
    pub fn operands(&self) -> [Value; INLINE_OPERANDS] {
        self.operands
    }

    pub fn is_constant(&self) -> bool {
        self.flags.contains(Flags::CONSTANT)
    }

    pub fn predicate(&self) -> Predicate {
        Predicate(self.immediate as u8)
    }

    #[inline]
    pub fn access(&self) -> Access {
        Access::from_bits(self.immediate)
    }

    /// The symbol of an [`Op::Global`].
    pub fn symbol(&self) -> Symbol {
        Symbol::from_u32(self.immediate as u32)
    }
}

/// A table of instructions with their operands.
#[derive(Clone, Default)]
pub struct Values {
    insts: PrimaryMap<Value, Inst>,
    pool: Vec<Value>,
}

impl Values {
    pub fn with_capacity(capacity: usize) -> Values {
        Values { insts: PrimaryMap::with_capacity(capacity), pool: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.insts.len()
    }

    pub fn is_empty(&self) -> bool {
        self.insts.is_empty()
    }

    pub fn clear(&mut self) {
        self.insts.clear();
        self.pool.clear();
    }

    pub fn keys(&self) -> impl DoubleEndedIterator<Item = Value> + use<> {
        self.insts.keys()
    }

    /// Adds `inst` with these operands in place of its own. It stands in no block yet.
    #[inline]
    pub fn add(&mut self, mut inst: Inst, operands: &[Value]) -> Value {
        store_operands(&mut inst, operands, &mut self.pool);
        self.insts.push(inst)
    }

    /// Makes `value` the result of another instruction.
    pub fn replace(&mut self, value: Value, inst: Inst, operands: &[Value]) {
        self.insts[value] = inst;
        self.set_operands(value, operands);
    }

    pub fn set_operands(&mut self, value: Value, operands: &[Value]) {
        store_operands(&mut self.insts[value], operands, &mut self.pool);
    }

    #[inline]
    pub fn operands(&self, value: Value) -> &[Value] {
        let inst = &self.insts[value];
        match inst.count {
            POOLED => &self.pool[inst.operands[0].0 as usize..][..inst.operands[1].0 as usize],
            count => &inst.operands[..count.into()],
        }
    }

    #[inline]
    pub fn operands_mut(&mut self, value: Value) -> &mut [Value] {
        let inst = &mut self.insts[value];
        match inst.count {
            POOLED => &mut self.pool[inst.operands[0].0 as usize..][..inst.operands[1].0 as usize],
            count => &mut inst.operands[..count.into()],
        }
    }

    /// Removes one operand and puts the last in its place.
    pub fn swap_remove_operand(&mut self, value: Value, index: usize) {
        let operands = self.operands_mut(value);
        operands[index] = operands[operands.len() - 1];
        let inst = &mut self.insts[value];
        match inst.count {
            POOLED => inst.operands[1].0 -= 1,
            _ => inst.count -= 1,
        }
    }

    /// The bits of a scalar constant.
    #[inline]
    pub fn constant(&self, value: Value) -> Option<u64> {
        let inst = &self.insts[value];
        (inst.op == Op::Const).then_some(inst.immediate)
    }
}

#[inline]
fn store_operands(inst: &mut Inst, operands: &[Value], pool: &mut Vec<Value>) {
    inst.count = operands.len() as u8;
    inst.operands = match *operands {
        [] => [Value::NONE; INLINE_OPERANDS],
        [a] => [a, Value::NONE, Value::NONE],
        [a, b] => [a, b, Value::NONE],
        [a, b, c] => [a, b, c],
        _ => {
            inst.count = POOLED;
            pool.extend_from_slice(operands);
            [Value((pool.len() - operands.len()) as u32), Value(operands.len() as u32), Value::NONE]
        }
    };
}

impl Index<Value> for Values {
    type Output = Inst;

    #[inline]
    fn index(&self, value: Value) -> &Inst {
        &self.insts[value]
    }
}

impl IndexMut<Value> for Values {
    #[inline]
    fn index_mut(&mut self, value: Value) -> &mut Inst {
        &mut self.insts[value]
    }
}

#[derive(Clone, Default)]
pub struct BlockData {
    /// Phis first and one terminator last.
    pub insts: Vec<Value>,
    /// Each predecessor once, however many edges come from it. Phi operands are in this order.
    pub predecessors: SmallVec<[Block; 4]>,
    /// In the terminator's order, with repeats.
    pub successors: SmallVec<[Block; 4]>,
    /// That of its label. A block that a pass made has none.
    pub origin: Option<Origin>,
}

impl BlockData {
    pub fn terminator(&self) -> Value {
        self.insts[self.insts.len() - 1]
    }
}

/// The body of a function. Its arguments are its first values, and its entry is its first block.
#[derive(Clone)]
pub struct Function {
    pub symbol: Symbol,
    pub values: Values,
    pub blocks: PrimaryMap<Block, BlockData>,
}

impl Function {
    pub fn new(symbol: Symbol) -> Function {
        Function { symbol, values: Values::default(), blocks: PrimaryMap::new() }
    }

    pub fn phis(&self, block: Block) -> &[Value] {
        let insts = &self.blocks[block].insts;
        &insts[..insts.iter().take_while(|&&inst| self.values[inst].op == Op::Phi).count()]
    }

    /// Every instruction that stands in a block.
    pub fn insts(&self) -> impl Iterator<Item = Value> + '_ {
        self.blocks.values().flat_map(|block| block.insts.iter().copied())
    }
}
