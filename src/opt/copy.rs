//! Rebuilds a lowered function, so that what a pass has changed is simplified, numbered and hoisted again.

use cranelift_entity::EntityRef;
use wavelc_isel::ir::{Bank, Block, Counter, Function, Inst, Op, Structure, Value};
use wavelc_isel::rules::{Build, Context, Inspect, Known, Lowered, Parts, Rebuilder, address};

/// What a pass adds to the rebuilding.
pub trait Visitor {
    const REGROUPS: bool = false;

    /// Called after the block's phis.
    fn enter(&mut self, _: &mut Rebuilder, _source: &Function, _: &Structure, _: Block) {}

    fn leave(&mut self, _: &mut Rebuilder, _: &Structure, _: Block) {}

    /// What stands for `inst`, if it is not to be copied. `sources` are its old operands, and `operands` the new.
    fn replace(&mut self, _: &mut Rebuilder, _: &Inst, _sources: &[Value], _operands: &[Value]) -> Option<Value> {
        None
    }
}

impl Visitor for () {}

/// Regroups the terms of every address.
pub struct Regrouping;

impl Visitor for Regrouping {
    const REGROUPS: bool = true;
}

pub struct Copier<'a, V> {
    b: Rebuilder<'a>,
    source: &'a Lowered,
    visitor: &'a mut V,
    map: Vec<Value>,
}

impl<V: Visitor> Copier<'_, V> {
    pub fn run(context: &Context, lowered: &mut Lowered, structure: &Structure, visitor: &mut V) {
        let tables = std::mem::take(&mut lowered.tables);
        let function = &lowered.function;
        let mut copier = Copier {
            b: Rebuilder::new(context, function, structure, tables),
            source: lowered,
            visitor,
            map: vec![Value::NONE; function.values.len()],
        };
        function.blocks.keys().for_each(|block| copier.block(block, structure));
        *lowered = copier.b.finish();
    }

    fn value(&mut self, value: Value) -> Value {
        if self.map[value.index()] != Value::NONE {
            return self.map[value.index()];
        }
        let inst = self.source.function.values[value];
        let new = self.visitor.replace(&mut self.b, &inst, &[], &[]).unwrap_or_else(|| self.b.build(inst, &[]));
        if self.b.def(new).is_constant() {
            self.map[value.index()] = new;
        }
        new
    }

    /// What `phi` takes from its predecessor `index`.
    fn incoming(&mut self, phi: Value, block: Block, index: usize) -> Value {
        let function = &self.source.function;
        let current = std::mem::replace(&mut self.b.block, function.blocks[block].predecessors[index]);
        let operand = self.value(function.values.operands(phi)[index]);
        self.b.block = current;
        operand
    }

    fn block(&mut self, block: Block, structure: &Structure) {
        let (function, around) = (&self.source.function, structure.loop_around(block));
        self.b.start(block);
        let phis = function.phis(block);
        for &phi in phis {
            let (inst, diverges) =
                (function.values[phi], self.source.banks.get(phi.index()).is_none_or(|&bank| bank == Bank::Divergent));
            self.b.origin = inst.origin;
            self.map[phi.index()] = match around.filter(|around| around.header == block) {
                Some(around) => {
                    let (first, counter) =
                        (self.incoming(phi, block, 0), Counter::of(function, structure, around, phi));
                    let earlier = self.source.known.get(phi.index()).copied().unwrap_or(Known::nothing(inst.ty));
                    self.b.open_phi(
                        inst.ty,
                        &[first],
                        counter.map_or(earlier, |counter| counter.known(inst.ty)),
                        diverges,
                    )
                }
                None => {
                    let operands: Parts = (0..function.values.operands(phi).len())
                        .map(|index| self.incoming(phi, block, index))
                        .collect();
                    self.b.phi(inst.ty, &operands, diverges)
                }
            };
        }
        self.visitor.enter(&mut self.b, function, structure, block);
        function.blocks[block].insts[phis.len()..].iter().for_each(|&value| self.inst(value));
        self.visitor.leave(&mut self.b, structure, block);
        if let Some(around) = around.filter(|around| around.latch == block) {
            for &phi in function.phis(around.header) {
                let operands = [0, 1].map(|index| self.incoming(phi, around.header, index));
                self.b.close_phi(self.map[phi.index()], &operands);
            }
        }
    }

    fn inst(&mut self, value: Value) {
        let (inst, sources) = (self.source.function.values[value], self.source.function.values.operands(value));
        self.b.origin = inst.origin;
        let mut operands: Parts = sources.iter().map(|&source| self.value(source)).collect();
        if inst.op.is_terminator() {
            return self.b.terminate(inst, &operands);
        }
        self.map[value.index()] = self.visitor.replace(&mut self.b, &inst, sources, &operands).unwrap_or_else(|| {
            if matches!(inst.op, Op::Load | Op::Store | Op::AtomicRmw | Op::CmpXchg) {
                let (pointer, offset) = address::rejoin(&mut self.b, &operands);
                let pointer = if V::REGROUPS { address::regroup(&mut self.b, pointer) } else { pointer };
                operands[..3].copy_from_slice(&address::split(
                    &mut self.b,
                    pointer,
                    offset,
                    inst.access(),
                    inst.ty,
                    inst.op == Op::Load,
                ));
            }
            self.b.build(inst, &operands)
        });
    }
}
