//! Rotates and unrolls the counted loops that test at their top.
//!
//! An optimiser would have rotated such a loop, so it comes straight from a front end. Loops that test at their bottom
//! have been through an unroller's judgement already, and are left as they are.

use cranelift_entity::{EntityRef, SecondaryMap};
use wavelc_isel::ir::{Block, Counter, Effect, Function, Loop, Op, Structure, Value};
use wavelc_isel::rules::Parts;

/// The most instructions in a loop that is unrolled whole, and in the body of one that is unrolled in part.
const LARGEST_WHOLE: u64 = 400;
const LARGEST_BODY: u64 = 200;
const MOST_COPIES: u64 = 16;
/// How many of a header's instructions are tried as steps of counters.
const MOST_STEPS: usize = 4;

/// Returns whether anything changed. The function must then be shaped and rebuilt.
pub fn unroll(function: &mut Function, structure: &Structure) -> bool {
    let mut changed = false;
    for (id, around) in &structure.loops {
        let is_innermost = around.blocks().all(|block| structure.innermost(block) == Some(id));
        let trips =
            (around.header != around.latch && is_innermost).then(|| trips(function, structure, around)).flatten();
        let Some(trips) = trips else { continue };
        let insts = around.blocks().flat_map(|block| &function.blocks[block].insts);
        let size: u64 = insts.map(|&inst| size(function.values[inst].op)).sum();
        let partial =
            || (2..=MOST_COPIES.min(LARGEST_BODY / size)).rev().find(|copies| trips % copies == 0).unwrap_or(1);
        let copies = if trips.saturating_mul(size) <= LARGEST_WHOLE { trips } else { partial() };
        Cloner { function, values: SecondaryMap::new(), around }.unroll(copies, copies == trips);
        changed = true;
    }
    changed
}

fn size(op: Op) -> u64 {
    match op {
        Op::Phi | Op::Join | Op::Piece | Op::Jump => 0,
        // With the code that saves and restores EXEC.
        Op::Branch => 4,
        _ => 1,
    }
}

/// How often the body runs, if only the header's test of a counter ends the loop and the header does nothing else.
fn trips(function: &Function, structure: &Structure, around: &Loop) -> Option<u64> {
    let (_, body) = function.blocks[around.header].insts.split_last()?;
    let stays = |block: Block| function.blocks[block].successors.iter().all(|&next| around.contains(next));
    let limit = |&phi: &Value| {
        Counter::of(function, structure, around, phi)?.limit.filter(|limit| limit.0 == around.header && limit.1 > 0)
    };
    let is_simple =
        body.iter().all(|&inst| function.values[inst].effect() == Effect::None) && around.blocks().skip(1).all(stays);
    function.phis(around.header).iter().find_map(limit).filter(|_| is_simple).map(|limit| limit.1)
}

struct Cloner<'a> {
    function: &'a mut Function,
    /// What stands for each of the loop's values in the current copy.
    values: SecondaryMap<Value, Option<Value>>,
    around: &'a Loop,
}

impl Cloner<'_> {
    fn mapped(&self, value: Value) -> Value {
        self.values[value].unwrap_or(value)
    }

    /// Copies the instructions of `block` from `first` on into a new block.
    fn block(&mut self, block: Block, first: usize) -> Block {
        let copy = self.function.add_block();
        for position in first..self.function.blocks[block].insts.len() {
            let value = self.function.blocks[block].insts[position];
            let operands: Parts =
                self.function.values.operands(value).iter().map(|&operand| self.mapped(operand)).collect();
            self.values[value] = Some(self.function.append(copy, self.function.values[value], &operands));
        }
        copy
    }

    fn jump(&mut self, from: Block, to: Block) {
        self.function.blocks[from].successors.clear();
        self.function.make_jump(from, to);
    }

    /// The header keeps its phis and leads to the copies. One more copy of its test closes the loop, unless `is_whole`.
    fn unroll(mut self, copies: u64, is_whole: bool) {
        let (header, latch) = (self.around.header, self.around.latch);
        let (phis, ways) = (self.function.phis(header).to_vec(), self.function.blocks[header].successors.clone());
        let stays = usize::from(!self.around.contains(ways[0]));
        let (function, values) = (&*self.function, &self.function.values);
        let is_needed = |value: &Value| {
            let mut insts = self.around.blocks().flat_map(|block| &function.blocks[block].insts).skip(phis.len());
            insts.any(|&inst| values.operands(inst).contains(value))
        };
        let own = &function.blocks[header].insts[phis.len()..];
        let steps: Vec<Value> =
            own[..own.len() - 1].iter().copied().take(MOST_STEPS).filter(|value| !is_needed(value)).collect();
        let (first_copy, mut previous) = (self.function.blocks.next_key(), header);
        for _ in 0..copies {
            let start = self.function.blocks.len();
            let renamed = |block: &Block| Block::new(start + block.index() - header.index());
            for block in self.around.blocks() {
                let copy = self.block(block, if block == header { phis.len() } else { 0 });
                self.function.blocks[copy].predecessors = if block == header {
                    [previous][..].into()
                } else {
                    self.function.blocks[block].predecessors.iter().map(renamed).collect()
                };
                self.function.blocks[copy].successors = self.function.blocks[block]
                    .successors
                    .iter()
                    .filter(|&&next| self.around.contains(next))
                    .map(renamed)
                    .collect();
            }
            self.jump(renamed(&header), renamed(&ways[stays]));
            previous = renamed(&latch);
            self.function.blocks[previous].successors[0] = self.function.blocks.next_key();
            // A counter steps at the end of the trip, so that its old and new values can share a register.
            let terminator = self.function.blocks[previous].insts.pop();
            for &step in &steps {
                let copy = self.mapped(step);
                self.function.blocks[renamed(&header)].insts.retain(|&inst| inst != copy);
                self.function.blocks[previous].insts.push(copy);
            }
            self.function.blocks[previous].insts.extend(terminator);
            let next: Vec<Value> = phis.iter().map(|&phi| self.mapped(self.function.values.operands(phi)[1])).collect();
            phis.iter().zip(next).for_each(|(&phi, next)| self.values[phi] = Some(next));
        }

        let (test, exit) = (self.block(header, phis.len()), ways[1 - stays]);
        self.function.blocks[test].predecessors.push(previous);
        self.function.blocks[test].successors =
            ways.iter().map(|&way| if way == exit { exit } else { header }).collect();
        for (block, old) in [(exit, header), (header, latch)] {
            let index = self.function.predecessor_index(block, old);
            self.function.blocks[block].predecessors[index] = test;
            for phi in self.function.phis(block).to_vec() {
                let brought = if block == header { phi } else { self.function.values.operands(phi)[index] };
                self.function.values.operands_mut(phi)[index] = self.mapped(brought);
            }
        }
        let insts = &mut self.function.blocks[header].insts;
        insts.drain(phis.len()..insts.len() - 1);
        self.jump(header, first_copy);
        if is_whole {
            self.function.make_jump(test, exit);
        }
    }
}
