//! Routes every value that leaves a loop through a phi.
//!
//! Lanes may leave on different trips, each with the value of its own last trip. The phi is the one place where that
//! shows: it is divergent after a divergent exit, and no fold looks through it.

use cranelift_entity::EntityRef;
use rustc_hash::FxHashMap;

use crate::ir::{Block, Function, Inst, Op, Structure, Value};

struct Router<'a> {
    structure: &'a Structure,
    dominator_of: &'a [Block],
    /// For each block, the nearest that dominates it and whose own dominator lies in a loop that it has left.
    after_loop: Vec<Block>,
    homes: Vec<Block>,
    phis: FxHashMap<(Value, Block), Value>,
    /// Phis whose operands still name the value in the loop.
    unrouted: Vec<Value>,
}

pub fn insert(function: &mut Function, structure: &Structure, dominator_of: &[Block]) {
    if structure.loops.is_empty() {
        return;
    }
    let mut after_loop = vec![Block::NONE; function.blocks.len()];
    for block in function.blocks.keys().skip(1) {
        let above = dominator_of[block.index()];
        after_loop[block.index()] = if structure.scope(block) == above { after_loop[above.index()] } else { block };
    }
    let homes = function.homes();
    let mut router =
        Router { structure, dominator_of, after_loop, homes, phis: Default::default(), unrouted: Vec::new() };
    for block in function.blocks.keys() {
        for position in 0..function.blocks[block].insts.len() {
            let user = function.blocks[block].insts[position];
            let is_hidden = |operand: &Value| {
                let home = router.homes[operand.index()];
                home != block && home != Block::NONE && !structure.sees(block, home)
            };
            if function.values[user].op == Op::Phi || function.values.operands(user).iter().any(is_hidden) {
                router.route_operands(function, user, block);
            }
        }
    }
    let mut added = Vec::new();
    while let Some(phi) = router.unrouted.pop() {
        let block = router.homes[phi.index()];
        router.route_operands(function, phi, block);
        added.push((block, phi));
    }
    added.sort_unstable();
    for group in added.chunk_by(|a, b| a.0 == b.0) {
        function.blocks[group[0].0].insts.splice(..0, group.iter().map(|&(_, phi)| phi));
    }
}

impl Router<'_> {
    fn route_operands(&mut self, function: &mut Function, user: Value, block: Block) {
        let is_phi = function.values[user].op == Op::Phi;
        for index in 0..function.values.operands(user).len() {
            let place = if is_phi { function.blocks[block].predecessors[index] } else { block };
            let mut value = function.values.operands(user)[index];
            while let Some(exit) = self.exit_between(value, place) {
                value = *self.phis.entry((value, exit)).or_insert_with(|| {
                    let phi = Inst::new(Op::Phi, function.values[value].ty).with_origin(function.values[value].origin);
                    let phi = function.values.add(phi, &vec![value; function.blocks[exit].predecessors.len()]);
                    self.homes.push(exit);
                    self.unrouted.push(phi);
                    phi
                });
                function.values.operands_mut(user)[index] = value;
            }
        }
    }

    /// If `place` is outside the loop of `value`: the first block outside that loop among the dominators of `place`.
    fn exit_between(&self, value: Value, place: Block) -> Option<Block> {
        let home = self.homes[value.index()];
        let left = self.structure.loop_around(Some(home).filter(|&home| home != Block::NONE)?)?;
        if left.contains(place) {
            return None;
        }
        let mut exit = self.after_loop[place.index()];
        while !left.contains(self.dominator_of[exit.index()]) {
            exit = self.after_loop[self.dominator_of[exit.index()].index()];
        }
        Some(exit)
    }
}
