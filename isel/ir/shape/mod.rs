//! Brings any control-flow graph into the one form that every later pass relies on:
//!
//! - only two-way branches, and one last block that every other can reach;
//! - reducible loops, each with a preheader and one latch;
//! - blocks numbered so that every edge but a back edge goes forward, and loops and dominated regions are contiguous;
//! - no value used outside its loop except by a phi on the way out.

mod exit_phis;
mod loops;
mod order;
mod reducible;
mod switch;

pub use reducible::make_reducible;

use super::{Block, Dominators, Function, Op, Structure, Type};
use loops::Forest;

pub fn shape(function: &mut Function) -> Structure {
    function.remove_unreachable_blocks();
    if function.blocks.len() == 1 {
        return Structure::of_one_block();
    }
    switch::lower_switches(function);
    let last = unify_exits(function);
    let mut dominators = Dominators::of(function);
    if make_reducible(function, &dominators) {
        switch::lower_switches(function);
        dominators = Dominators::of(function);
    }
    let mut forest = Forest::of(function, &dominators);
    if loops::normalize(function, &forest, last) {
        dominators = Dominators::of(function);
        forest = Forest::of(function, &dominators);
    }
    let (structure, dominator_of) = order::renumber(function, &dominators, &forest);
    exit_phis::insert(function, &structure, &dominator_of);
    structure
}

/// Leads every `ret` and `unreachable` to one block, where the lanes meet again. It may have no predecessor yet.
fn unify_exits(function: &mut Function) -> Block {
    let exits: Vec<Block> =
        function.blocks.keys().filter(|&block| function.blocks[block].successors.is_empty()).collect();
    if let [only] = exits[..] {
        return only;
    }
    let last = function.add_block();
    let terminators: Vec<_> = exits.iter().map(|&exit| function.blocks[exit].terminator()).collect();
    let model = terminators.iter().copied().find(|&inst| function.values[inst].op == Op::Return);
    let origin = function.values[model.unwrap_or(function.blocks[Block::ENTRY].terminator())].origin;
    let ty = model.and_then(|inst| function.values.operands(inst).first()).map(|&value| function.values[value].ty);
    let result = ty.map(|ty| {
        let undef = function.undef(ty);
        let returned = |&inst| function.values.operands(inst).first().copied().unwrap_or(undef);
        let operands: Vec<_> = terminators.iter().map(returned).collect();
        function.add_phi(last, ty, origin, &operands)
    });
    let op = if model.is_some() { Op::Return } else { Op::Unreachable };
    function.terminate(last, op, origin, result.as_slice(), &[]);
    for (&exit, terminator) in exits.iter().zip(terminators) {
        function.values[terminator].op = Op::Jump;
        function.values[terminator].ty = Type::VOID;
        function.values.set_operands(terminator, &[]);
        function.blocks[exit].successors.push(last);
    }
    function.blocks[last].predecessors = exits.into();
    last
}
