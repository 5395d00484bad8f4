//! The DAG selector: each block becomes a graph of its own, which is matched from its roots up.
//!
//! Nodes are hash-consed, and are combined and legalised as they are built. Each carries its bank, so divergence is
//! one bit of the node. Values cross between blocks in registers, as opaque leaves, so folding stays inside a block.

mod build;

use cranelift_entity::EntityRef;

use crate::ir::{Block, Effect, Op, Structure, Type, Uniformity, Value};
use crate::mir::{Part, Selected};
use crate::rules::select::{self, Demands, Edges, Matcher, Output, View};
use crate::rules::{Context, Inspect, Lowered, whole_wave};
use build::{Dag, Export};

pub fn select(context: &Context, lowered: &mut Lowered, structure: &Structure, uniformity: &Uniformity) -> Selected {
    let function = &lowered.function;
    let (edges, leaders) = (Edges::of(function, uniformity), uniformity.exec_leaders(function, structure));
    let mut dag = Dag::new(context, function, &lowered.known, whole_wave::values(function));
    let (mut output, mut demands) = (Output::default(), Demands::default());
    output.body.operands.reserve(3 * function.values.len());
    let mut phis = Vec::new();
    let mut blocks = edges.declare_phis(context, &mut output, |phi, first| phis.push((phi, first)));
    let (mut phis, mut exports, mut parts) = (phis.into_iter(), Vec::new(), Vec::new());

    for (block, data) in &function.blocks {
        let exec = leaders[block.index()];
        for (phi, first) in phis.by_ref().take(function.phis(block).len()) {
            let ty = function.values[phi].ty;
            let dwords = if ty == Type::I1 { context.target.wave.dwords().into() } else { ty.dwords() };
            let parts = (0..dwords).map(|dword| Part::Virtual(first.plus(dword)));
            dag.export(phi, parts, uniformity.bank(phi), edges.gathers(block, phi).then_some(exec));
        }
        let terminator = dag.build_block(block, exec, &edges);

        demands.reset(dag.graph().values.len());
        let mut matcher = Matcher::new(&dag, &lowered.tables, &mut output, &mut demands, block, exec, data.insts.len());
        matcher.leave(terminator, &edges, &mut blocks, |value| dag.node(value));
        parts.clear();
        for &(value, node) in &dag.roots {
            let start = parts.len();
            parts.extend((0..matcher.dwords(node)).map(|dword| matcher.part(node, dword)));
            let within = (dag.def(node).ty == Type::I1 && matcher.mask(node).within_exec).then_some(exec);
            exports.push((value, Export { parts: start as u32..parts.len() as u32, bank: dag.bank(node), within }));
        }
        // Nodes are numbered in an order that respects their operands and their chain of effects.
        dag.graph().values.keys().rev().filter(|&node| node != terminator).for_each(|node| matcher.visit(node));
        blocks[block.index()].insts = matcher.linearize();
        for (value, export) in exports.drain(..) {
            dag.export(
                value,
                parts[export.parts.start as usize..export.parts.end as usize].iter().copied(),
                export.bank,
                export.within,
            );
        }
    }
    select::finish(context, output, blocks, &mut lowered.tables, function, structure)
}

impl View for Dag<'_> {
    #[inline]
    fn is_sole(&self, value: Value, _: Block) -> bool {
        self.uses[value.index()] == 1
    }

    fn exec_of(&self, _: Value) -> Block {
        self.exec
    }

    fn imported(&self, value: Value, dword: u32) -> Part {
        self.parts[(self.import(value).parts.start + dword) as usize]
    }

    fn given_exec(&self, value: Value) -> Option<Block> {
        self.import(value).within
    }

    #[inline]
    fn is_whole_wave(&self, value: Value) -> bool {
        self.whole_wave_nodes.get(value.index()) == Some(&true)
    }
}

impl Dag<'_> {
    /// Counts the uses that lead to a root or an effect.
    fn count_uses(&mut self, roots: impl Iterator<Item = Value>) {
        self.uses.clear();
        self.uses.resize(self.graph.values.len(), 0);
        roots.for_each(|root| self.uses[root.index()] += 2);
        for node in self.graph.values.keys().rev() {
            let inst = &self.graph.values[node];
            if inst.op > Op::Phi && (self.uses[node.index()] > 0 || inst.effect() == Effect::Writes) {
                self.graph.values.operands(node).iter().for_each(|operand| self.uses[operand.index()] += 1);
            }
        }
    }
}
