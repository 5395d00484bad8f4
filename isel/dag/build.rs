//! Builds the graph of one block, combining and legalising each node on the way in.

use cranelift_entity::EntityRef;
use smallvec::SmallVec;
use std::ops::Range;

use crate::ir::{Bank, Block, Effect, Function, Inst, Op, Origin, Value};
use crate::mir::Part;
use crate::rules::select::Edges;
use crate::rules::simplify::{self, Outcome};
use crate::rules::{Build, Context, Graph, Inspect, Interner, Known, expand};

/// Where a value is for the blocks that import it.
#[derive(Clone)]
pub struct Export {
    pub parts: Range<u32>,
    pub bank: Bank,
    pub within: Option<Block>,
}

pub struct Dag<'a> {
    context: &'a Context<'a>,
    function: &'a Function,
    known: &'a [Known],
    whole_wave: Vec<bool>,
    /// Whether each value of the function is used in a block other than its own.
    escapes: Vec<bool>,
    /// For each value of the function, its node and the block whose graph that is in.
    nodes: Vec<(Value, Block)>,
    export_of: Vec<u32>,
    exports: Vec<Export>,
    pub parts: Vec<Part>,

    pub graph: Graph,
    interner: Interner,
    pub uses: Vec<u32>,
    pub whole_wave_nodes: Vec<bool>,
    /// The values that later blocks import, with their nodes.
    pub roots: Vec<(Value, Value)>,
    block: Block,
    pub exec: Block,
    /// The last node with an effect. Reads and writes are chained through it, so they are neither merged nor swapped.
    chain: Value,
    origin: Origin,
    in_whole_wave: bool,
    /// Whether the block has had an expansion. Lowering has numbered its values, so only that can make a node twice.
    interns: bool,
}

impl Inspect for Dag<'_> {
    fn context(&self) -> &Context<'_> {
        self.context
    }

    #[inline]
    fn graph(&self) -> &Graph {
        &self.graph
    }
}

impl Build for Dag<'_> {
    fn build(&mut self, inst: Inst, operands: &[Value]) -> Value {
        match simplify::simplify(self, &inst, operands) {
            Outcome::Same(value) => value,
            Outcome::Needed { swapped, known } => simplify::ordered(operands, swapped, |operands| {
                if expand::is_legal(&inst) {
                    self.intern(inst, operands, known)
                } else {
                    expand::expand(self, &inst, operands)
                }
            }),
        }
    }
}

impl<'a> Dag<'a> {
    pub fn new(context: &'a Context<'a>, function: &'a Function, known: &'a [Known], whole_wave: Vec<bool>) -> Dag<'a> {
        let count = function.values.len();
        let mut escapes = vec![false; count];
        if function.blocks.len() > 1 {
            let homes = function.homes();
            for (block, data) in &function.blocks {
                for &inst in &data.insts {
                    let is_phi = function.values[inst].op == Op::Phi;
                    for (index, operand) in function.values.operands(inst).iter().enumerate() {
                        escapes[operand.index()] |=
                            homes[operand.index()] != if is_phi { data.predecessors[index] } else { block };
                    }
                }
            }
        }
        let largest = function.blocks.values().map(|data| data.insts.len()).max().unwrap_or(0);
        Dag {
            context,
            function,
            known,
            whole_wave,
            escapes,
            nodes: vec![(Value::NONE, Block::NONE); count],
            export_of: vec![0; count],
            exports: Vec::new(),
            parts: Vec::new(),
            graph: Graph::with_capacity(largest + largest / 2 + 8),
            interner: Interner::with_capacity(0),
            uses: Vec::new(),
            whole_wave_nodes: Vec::new(),
            roots: Vec::new(),
            block: Block::ENTRY,
            exec: Block::ENTRY,
            chain: Value::NONE,
            origin: Origin(0),
            in_whole_wave: false,
            interns: false,
        }
    }

    pub fn export(&mut self, value: Value, parts: impl Iterator<Item = Part>, bank: Bank, within: Option<Block>) {
        let start = self.parts.len() as u32;
        self.parts.extend(parts);
        self.export_of[value.index()] = self.exports.len() as u32;
        self.exports.push(Export { parts: start..self.parts.len() as u32, bank, within });
    }

    /// What an [`Op::Argument`] node stands for.
    pub fn import(&self, node: Value) -> &Export {
        &self.exports[self.graph.values[node].immediate as usize]
    }

    /// The node of a value that this block has used.
    pub fn node(&self, value: Value) -> Value {
        self.nodes[value.index()].0
    }

    /// Returns the node of the block's terminator.
    pub fn build_block(&mut self, block: Block, exec: Block, edges: &Edges) -> Value {
        (self.block, self.exec, self.chain) = (block, exec, Value::NONE);
        self.graph.clear();
        self.roots.clear();
        self.whole_wave_nodes.clear();
        let function = self.function;
        let (mut last, mut operands) = (Value::NONE, SmallVec::from_buf([Value::NONE; 16]));
        self.interns = false;
        for &value in &function.blocks[block].insts[function.phis(block).len()..] {
            let inst = function.values[value];
            let (sources, mut is_combined) = (function.values.operands(value), true);
            if operands.len() < sources.len() {
                operands.resize(sources.len(), Value::NONE);
            }
            let operands = &mut operands[..sources.len()];
            for (node, &source) in operands.iter_mut().zip(sources) {
                *node = self.operand(source, &mut is_combined);
            }
            (self.origin, self.in_whole_wave) = (inst.origin, self.whole_wave.get(value.index()) == Some(&true));
            last = if !is_combined && !inst.op.is_terminator() {
                self.build(inst, operands)
            } else if expand::is_legal(&inst) {
                self.append(inst, operands, self.known[value.index()])
            } else {
                self.expand(&inst, operands)
            };
            self.nodes[value.index()] = (last, block);
            if self.escapes[value.index()] {
                self.roots.push((value, last));
            }
        }
        let taken = edges
            .leaving(block)
            .flat_map(|(to, index)| function.phis(to).iter().map(move |&phi| function.values.operands(phi)[index]));
        let mut roots: SmallVec<[Value; 16]> = taken.map(|operand| self.operand(operand, &mut true)).collect();
        roots.extend(self.roots.iter().map(|root| root.1));
        self.count_uses(roots.into_iter());
        last
    }

    /// Clears `is_combined` if legalising made the operand something that its user has not been combined with.
    #[inline(always)]
    fn operand(&mut self, value: Value, is_combined: &mut bool) -> Value {
        let (node, block) = self.nodes[value.index()];
        if block != self.block {
            return self.add_leaf(value);
        }
        if self.interns {
            let op = self.graph.values[node].op;
            *is_combined &= op == self.function.values[value].op || op == Op::Argument;
        }
        node
    }

    fn add_leaf(&mut self, value: Value) -> Value {
        let (inst, known) = (&self.function.values[value], self.known[value.index()]);
        let node = if inst.is_constant() {
            let whole_wave = std::mem::take(&mut self.in_whole_wave);
            let node = self.intern(*inst, &[], known);
            self.in_whole_wave = whole_wave;
            node
        } else {
            let export = self.export_of[value.index()];
            let leaf = Inst::new(Op::Argument, crate::rules::container(inst.ty)).with_immediate(export.into());
            self.graph.push_with(leaf, &[], known, self.exports[export as usize].bank)
        };
        self.nodes[value.index()] = (node, self.block);
        node
    }

    fn intern(&mut self, inst: Inst, operands: &[Value], known: Known) -> Value {
        let (next, effect) = (Value::new(self.graph.values.len()), inst.effect());
        if effect != Effect::Writes && self.interns {
            let salt = if effect == Effect::Reads { self.chain.as_u32() } else { self.in_whole_wave.into() };
            let entry = self.interner.entry(&self.graph.values, &inst, operands, salt);
            if *entry != Value::NONE {
                let found = *entry;
                self.graph.values[found].flags &= inst.flags;
                return found;
            }
            *entry = next;
        }
        self.append(inst, operands, known)
    }

    #[inline(always)]
    fn append(&mut self, inst: Inst, operands: &[Value], known: Known) -> Value {
        let next = Value::new(self.graph.values.len());
        if inst.effect() == Effect::Writes {
            self.chain = next;
        }
        if self.in_whole_wave {
            self.whole_wave_nodes.resize(next.index(), false);
            self.whole_wave_nodes.push(true);
        }
        self.graph.push(inst.with_origin(self.origin), operands, known)
    }

    /// Expands an instruction that no rule selects. Its nodes are shared with those of the block's other expansions.
    #[inline(never)]
    fn expand(&mut self, inst: &Inst, operands: &[Value]) -> Value {
        if !std::mem::replace(&mut self.interns, true) {
            self.interner.reset(self.function.blocks[self.block].insts.len() / 2);
            for node in self.graph.values.keys().filter(|&node| self.graph.values[node].is_constant()) {
                *self.interner.entry(&self.graph.values, &self.graph.values[node], &[], 0) = node;
            }
        }
        expand::expand(self, inst, operands)
    }
}
