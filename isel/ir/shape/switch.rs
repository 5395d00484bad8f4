//! Turns each `switch` into a search tree of two-way branches.

use crate::ir::{Block, Function, Inst, Op, Origin, Predicate, Type, Value};

/// At most this many ranges are tested one after another. More are split in two.
const LONGEST_CHAIN: usize = 3;

#[derive(Clone, Copy)]
struct Range {
    first: u64,
    last: u64,
    target: Block,
}

struct Tree<'a> {
    function: &'a mut Function,
    value: Value,
    origin: Origin,
    /// None if it cannot be taken.
    default: Option<Block>,
    /// (target, source) for each edge that leaves the tree.
    leaves: Vec<(Block, Block)>,
}

pub fn lower_switches(function: &mut Function) {
    let mut dropped_edge = false;
    for block in function.blocks.keys() {
        match (function.terminator(block).op, &function.blocks[block].successors[..]) {
            (Op::Branch | Op::Switch, &[first, ref rest @ ..]) if rest.iter().all(|&other| other == first) => {
                function.make_jump(block, first);
            }
            (Op::Switch, _) => dropped_edge |= lower(function, block),
            _ => {}
        }
    }
    if dropped_edge {
        function.remove_unreachable_blocks();
    }
}

/// Returns whether a target lost its edge.
fn lower(function: &mut Function, block: Block) -> bool {
    let switch = function.blocks[block].terminator();
    function.blocks[block].insts.pop();
    let mut targets = std::mem::take(&mut function.blocks[block].successors);
    let operands = function.values.operands(switch).to_vec();
    let default = targets[0];
    let never =
        function.blocks[default].insts.first().is_some_and(|&first| function.values[first].op == Op::Unreachable);
    let origin = function.values[switch].origin;
    let mut tree =
        Tree { function, value: operands[0], origin, default: (!never).then_some(default), leaves: Vec::new() };
    let cases =
        operands[1..].iter().copied().zip(targets[1..].iter().copied()).filter(|&(_, target)| target != default);
    match tree.function.values[tree.value].ty.bits() {
        bits @ ..=64 => {
            let ranges = ranges(tree.function, cases);
            tree.search(block, &ranges, 0, u64::MAX >> (64 - bits));
        }
        _ => tree.wide_chain(block, &cases.collect::<Vec<_>>(), default),
    }

    let mut leaves = tree.leaves;
    leaves.sort_unstable();
    leaves.dedup();
    targets.sort_unstable();
    targets.dedup();
    let (mut rest, mut dropped) = (&leaves[..], false);
    for target in targets {
        let (own, later) = rest.split_at(rest.partition_point(|leaf| leaf.0 == target));
        function.replace_predecessor(target, block, &own.iter().map(|leaf| leaf.1).collect::<Vec<_>>());
        dropped |= own.is_empty();
        rest = later;
    }
    dropped
}

fn ranges(function: &Function, cases: impl Iterator<Item = (Value, Block)>) -> Vec<Range> {
    let single = |(case, target)| {
        let value = function.values.constant(case).unwrap_or(0);
        Range { first: value, last: value, target }
    };
    let mut ranges: Vec<Range> = cases.map(single).collect();
    ranges.sort_by_key(|range| range.first);
    ranges.dedup_by(|next, range| {
        let joins = next.target == range.target && next.first - range.last <= 1;
        if joins {
            range.last = next.last;
        }
        joins
    });
    ranges
}

impl Tree<'_> {
    /// Fills `block` with the tests for `ranges`, given that the value lies in `low..=high`.
    fn search(&mut self, block: Block, ranges: &[Range], low: u64, high: u64) {
        if let Some(target) = self.settled(ranges, low, high) {
            self.leaves.push((target, block));
            return self.function.terminate(block, Op::Jump, self.origin, &[], &[target]);
        }
        let (condition, targets) = if ranges.len() > LONGEST_CHAIN {
            let (below, above) = ranges.split_at(ranges.len() / 2);
            let pivot = above[0].first;
            let condition = self.compare(block, Predicate::LT, self.value, pivot);
            (condition, [self.subtree(block, below, low, pivot - 1), self.subtree(block, above, pivot, high)])
        } else {
            let range = ranges[0];
            let condition = self.test(block, range, low);
            self.leaves.push((range.target, block));
            let low = if range.first == low { range.last + 1 } else { low };
            (condition, [range.target, self.subtree(block, &ranges[1..], low, high)])
        };
        self.branch(block, condition, targets);
    }

    fn branch(&mut self, block: Block, condition: Value, targets: [Block; 2]) {
        if targets[0] == targets[1] {
            self.function.terminate(block, Op::Jump, self.origin, &[], &targets[..1]);
        } else {
            self.function.terminate(block, Op::Branch, self.origin, &[condition], &targets);
        }
    }

    /// The target, if no further test is needed.
    fn settled(&self, ranges: &[Range], low: u64, high: u64) -> Option<Block> {
        match ranges {
            [] => self.default,
            [only] if self.default.is_none() || (only.first == low && only.last == high) => Some(only.target),
            _ => None,
        }
    }

    fn subtree(&mut self, parent: Block, ranges: &[Range], low: u64, high: u64) -> Block {
        if let Some(target) = self.settled(ranges, low, high) {
            self.leaves.push((target, parent));
            return target;
        }
        let block = self.child(parent);
        self.search(block, ranges, low, high);
        block
    }

    fn child(&mut self, parent: Block) -> Block {
        let block = self.function.add_block();
        self.function.blocks[block].predecessors.push(parent);
        block
    }

    fn test(&mut self, block: Block, range: Range, low: u64) -> Value {
        if range.first == range.last {
            return self.compare(block, Predicate::EQ, self.value, range.first);
        }
        if range.first == low {
            return self.compare(block, Predicate::LE, self.value, range.last);
        }
        let ty = self.function.values[self.value].ty;
        let first = self.function.constant(ty, range.first);
        let distance =
            self.function.append(block, Inst::new(Op::Sub, ty).with_origin(self.origin), &[self.value, first]);
        self.compare(block, Predicate::LE, distance, range.last - range.first)
    }

    fn compare(&mut self, block: Block, predicate: Predicate, value: Value, bits: u64) -> Value {
        let constant = self.function.constant(self.function.values[value].ty, bits);
        self.compare_values(block, predicate, value, constant)
    }

    fn compare_values(&mut self, block: Block, predicate: Predicate, left: Value, right: Value) -> Value {
        let compare = Inst::new(Op::ICmp, Type::I1).with_immediate(predicate.0.into()).with_origin(self.origin);
        self.function.append(block, compare, &[left, right])
    }

    /// Integers above 64 bits are compared with each case in turn.
    fn wide_chain(&mut self, mut block: Block, cases: &[(Value, Block)], default: Block) {
        for &(case, target) in cases {
            let condition = self.compare_values(block, Predicate::EQ, self.value, case);
            let next = self.child(block);
            self.leaves.push((target, block));
            self.branch(block, condition, [target, next]);
            block = next;
        }
        self.leaves.push((default, block));
        self.function.terminate(block, Op::Jump, self.origin, &[], &[default]);
    }
}
