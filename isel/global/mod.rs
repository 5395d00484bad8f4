//! The global selector: the whole function as generic instructions, rewritten in place by one pass after another.
//!
//! It legalises, selects banks, combines and then selects, from the last block to the first. A rule may fold a
//! definition from any block that dominates its use, unless that would drag work into a loop.

mod banks;
mod combine;
mod legalize;

use cranelift_entity::EntityRef;

use crate::ir::{Block, Function, Structure, Uniformity, Value};
use crate::mir::{Part, Selected};
use crate::rules::select::{self, Demands, Edges, Matcher, Output, View};
use crate::rules::{Context, Graph, Inspect, Lowered, whole_wave};

/// A function while it is generic. Its values are in `graph`, and `function` has only its blocks.
struct Generic<'a> {
    context: &'a Context<'a>,
    structure: &'a Structure,
    function: Function,
    graph: Graph,
}

/// What selection needs to know beyond the instructions.
struct Ready<'a> {
    context: &'a Context<'a>,
    structure: &'a Structure,
    graph: Graph,
    homes: Vec<Block>,
    uses: Vec<u32>,
    leaders: Vec<Block>,
    uniformity: &'a Uniformity,
    whole_wave: Vec<bool>,
}

pub fn select(context: &Context, lowered: &mut Lowered, structure: &Structure, uniformity: &Uniformity) -> Selected {
    let mut function = std::mem::replace(&mut lowered.function, Function::new(context.symbol));
    let graph = Graph {
        values: std::mem::take(&mut function.values),
        known: std::mem::take(&mut lowered.known),
        banks: uniformity.banks.clone(),
    };
    let mut generic = Generic { context, structure, function, graph };
    let first_new = generic.legalize();
    generic.select_banks(uniformity);
    generic.combine(first_new);

    let Generic { mut function, mut graph, .. } = generic;
    std::mem::swap(&mut function.values, &mut graph.values);
    let (uses, homes, whole_wave) = (function.remove_dead_code(), function.homes(), whole_wave::values(&function));
    graph.values = function.values.clone();
    let ready = Ready {
        context,
        structure,
        graph,
        homes,
        uses,
        leaders: uniformity.exec_leaders(&function, structure),
        uniformity,
        whole_wave,
    };

    let (edges, mut output, mut demands) = (Edges::of(&function, uniformity), Output::default(), Demands::default());
    output.body.operands.reserve(3 * function.values.len());
    demands.reset(function.values.len());
    let mut blocks = edges.declare_phis(context, &mut output, |phi, first| demands.bind(phi, first));
    for (block, data) in function.blocks.iter().rev() {
        let mut matcher = Matcher::new(
            &ready,
            &lowered.tables,
            &mut output,
            &mut demands,
            block,
            ready.leaders[block.index()],
            data.insts.len(),
        );
        matcher.leave(data.terminator(), &edges, &mut blocks, |value| value);
        data.insts.iter().rev().skip(1).for_each(|&value| matcher.visit(value));
        blocks[block.index()].insts = matcher.linearize();
    }
    let selected = select::finish(context, output, blocks, &mut lowered.tables, &function, structure);
    lowered.function = function;
    selected
}

impl Inspect for Ready<'_> {
    fn context(&self) -> &Context<'_> {
        self.context
    }

    #[inline]
    fn graph(&self) -> &Graph {
        &self.graph
    }
}

impl View for Ready<'_> {
    #[inline]
    fn is_sole(&self, value: Value, block: Block) -> bool {
        let home = self.homes[value.index()];
        self.uses[value.index()] == 1
            && (home == block
                || home != Block::NONE && self.structure.innermost(home) == self.structure.innermost(block))
    }

    fn exec_of(&self, value: Value) -> Block {
        self.leaders[self.homes[value.index()].index()]
    }

    fn imported(&self, _: Value, _: u32) -> Part {
        unreachable!("every definition is in view")
    }

    fn given_exec(&self, phi: Value) -> Option<Block> {
        self.uniformity.flow(self.homes[phi.index()]).parked.then(|| self.exec_of(phi))
    }

    #[inline]
    fn is_whole_wave(&self, value: Value) -> bool {
        self.whole_wave.get(value.index()) == Some(&true)
    }
}
