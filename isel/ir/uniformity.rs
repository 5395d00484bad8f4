//! Which values differ between lanes, and where lanes wait for each other.
//!
//! The two questions are answered together. Blocks run in their order. A divergent branch goes on to its earlier
//! target and *parks* the other lanes; from then on the wave may not pass a block at which lanes wait. This is Moll
//! and Hack's *Partial Control-Flow Linearization*, with two changes: only the nearest waiting block is carried along
//! an edge, the others being handed straight to it, which keeps the work near-linear; and a phi is divergent exactly
//! if lanes are parked at its block, so no separate analysis of sync dependence is needed.

use cranelift_entity::{EntityRef, SecondaryMap};
use smallvec::SmallVec;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Block, Function, Lists, LoopId, Op, Structure, Value};

/// Where a value lives, which is also how much it varies. An `i1` that is not `Scalar` is a lane mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bank {
    Scalar,
    /// The same in all lanes, but computed by the vector unit.
    Vector,
    Divergent,
}

/// How the bank of a result follows from those of its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BankRule {
    /// The highest of the operands' banks and this one.
    AtLeast(Bank),
    /// Scalar, whatever the operands.
    Scalar,
    /// Scalar unless an operand is divergent.
    ScalarIfUniform,
}

impl BankRule {
    #[inline]
    pub fn apply(self, operands: Bank) -> Bank {
        match self {
            BankRule::AtLeast(floor) => floor.max(operands),
            BankRule::ScalarIfUniform if operands == Bank::Divergent => Bank::Divergent,
            BankRule::Scalar | BankRule::ScalarIfUniform => Bank::Scalar,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct BlockFlow {
    /// Lanes may be parked here, so the wave can arrive from elsewhere than they did.
    pub parked: bool,
    pub branch_diverges: bool,
    /// The nearest later block of the same loop at which lanes may be waiting while this one runs.
    pub waiting: Option<Block>,
}

#[derive(Clone, Default)]
pub struct LoopFlow {
    /// Lanes may leave on different trips.
    pub diverges: bool,
    /// As [`BlockFlow::waiting`], for the loop as a whole within the one around it.
    pub waiting: Option<Block>,
    /// The blocks outside the loop that its edges lead to, in order.
    pub exits: SmallVec<[Block; 2]>,
}

pub struct Uniformity {
    pub banks: Vec<Bank>,
    pub blocks: Vec<BlockFlow>,
    pub loops: SecondaryMap<LoopId, LoopFlow>,
}

impl Uniformity {
    /// `rule` is asked about every value but phis.
    pub fn of(function: &Function, structure: &Structure, rule: impl Fn(Value) -> BankRule) -> Uniformity {
        let mut banks = vec![Bank::Scalar; function.values.len()];
        for input in
            function.values.keys().filter(|&value| matches!(function.values[value].op, Op::Argument | Op::Input))
        {
            banks[input.index()] = rule(input).apply(Bank::Scalar);
        }
        let blocks = vec![BlockFlow::default(); function.blocks.len()];
        let mut sweep = Sweep {
            function,
            structure,
            rule,
            result: Uniformity { banks, blocks, loops: SecondaryMap::new() },
            deferred: vec![Waiting::default(); function.blocks.len()],
            users: None,
            stale_from: Block::NONE,
            unvisited: 0,
        };
        let mut next = 0;
        while next < function.blocks.len() {
            next = sweep.visit(Block::new(next));
        }
        sweep.result
    }

    #[inline]
    pub fn bank(&self, value: Value) -> Bank {
        self.banks[value.index()]
    }

    pub fn is_divergent(&self, value: Value) -> bool {
        self.bank(value) == Bank::Divergent
    }

    pub fn flow(&self, block: Block) -> BlockFlow {
        self.blocks[block.index()]
    }

    /// For each block, the first that is known to run with the same EXEC. Unlike [`Structure::leader`], this sees
    /// through uniform branches.
    pub fn exec_leaders(&self, function: &Function, structure: &Structure) -> Vec<Block> {
        let mut leaders: Vec<Block> = Vec::with_capacity(function.blocks.len());
        for (block, data) in &function.blocks {
            let inherited = |from: &Block| (!self.flow(*from).branch_diverges).then(|| leaders[from.index()]);
            let leader = match structure.innermost(block).filter(|_| structure.is_header(block)) {
                Some(id) if self.loops[id].diverges => None,
                Some(_) => inherited(&data.predecessors[0]),
                None if structure.leader(block) != block => Some(leaders[structure.leader(block).index()]),
                None if self.flow(block).parked => None,
                None => data.predecessors.iter().map(inherited).reduce(|a, b| a.filter(|_| a == b)).flatten(),
            };
            leaders.push(leader.unwrap_or(block));
        }
        leaders
    }
}

/// A set of blocks. Most have one member, which needs no allocation.
#[derive(Clone, Default)]
struct Waiting {
    nearest: Option<Block>,
    others: BinaryHeap<Reverse<Block>>,
}

impl Waiting {
    fn add(&mut self, block: Block) {
        let nearest = self.nearest.get_or_insert(block);
        if *nearest != block {
            self.others.push(Reverse(block.max(*nearest)));
            *nearest = block.min(*nearest);
        }
    }
}

struct Sweep<'a, R> {
    function: &'a Function,
    structure: &'a Structure,
    rule: R,
    result: Uniformity,
    /// For each block not yet visited, the blocks at which lanes may be waiting when it runs.
    deferred: Vec<Waiting>,
    /// Made when a back edge first raises a bank.
    users: Option<(Lists<Value>, Vec<Block>)>,
    /// The first block whose branch became divergent after its visit.
    stale_from: Block,
    /// The banks in the blocks before this one are kept up to date, so a second visit only follows the edges.
    unvisited: usize,
}

impl<R: Fn(Value) -> BankRule> Sweep<'_, R> {
    /// Returns the number of the block to visit next.
    fn visit(&mut self, block: Block) -> usize {
        let (function, structure) = (self.function, self.structure);
        let data = &function.blocks[block];
        let region = structure.innermost(block);
        let parked = self.result.flow(block).parked;
        if block.index() >= self.unvisited {
            self.unvisited = block.index() + 1;
            for &inst in &data.insts {
                let operands = function.values.operands(inst).iter();
                let highest = operands.fold(Bank::Scalar, |highest, &operand| highest.max(self.result.bank(operand)));
                self.result.banks[inst.index()] = match function.values[inst].op {
                    Op::Phi if parked => Bank::Divergent,
                    _ => self.bank_from(inst, highest),
                };
            }
        } else if parked {
            function.phis(block).iter().for_each(|&phi| self.raise(phi, Bank::Divergent));
        }

        let mut waiting = self.nearest_waiting(block);
        if let Some(id) = region.filter(|_| structure.is_header(block)) {
            let flow = &mut self.result.loops[id];
            flow.waiting = flow.waiting.into_iter().chain(waiting.take()).min();
        }
        let branch_diverges = data.successors.len() > 1 && self.result.is_divergent(data.terminator());
        self.result.blocks[block.index()] = BlockFlow { parked, branch_diverges, waiting };
        // Of at most two edges, only a latch's goes back.
        let forward = match data.successors[..] {
            [back, ref rest @ ..] | [ref rest @ .., back] if back <= block => rest,
            ref all => all,
        };
        self.leave(region, forward, waiting, branch_diverges);

        match region.filter(|&id| structure.loops[id].latch == block) {
            Some(id) => self.finish_loop(id),
            None => block.index() + 1,
        }
    }

    fn bank_from(&self, inst: Value, operands: Bank) -> Bank {
        match self.function.values[inst].op {
            Op::Phi | Op::Branch => operands,
            _ => (self.rule)(inst).apply(operands),
        }
    }

    /// Takes the nearest block at which lanes wait, and hands the others on to it.
    fn nearest_waiting(&mut self, block: Block) -> Option<Block> {
        let nearest = self.deferred[block.index()].nearest.take()?;
        let mut others = std::mem::take(&mut self.deferred[block.index()].others);
        let later = &mut self.deferred[nearest.index()];
        if let Some(Reverse(next)) = std::iter::from_fn(|| others.pop()).find(|other| other.0 != nearest) {
            if later.others.len() < others.len() {
                std::mem::swap(&mut later.others, &mut others);
            }
            later.others.extend(others);
            later.add(next);
        }
        Some(nearest)
    }

    /// Follows the edges of a block, or the exits of a whole loop, within `region`.
    fn leave(&mut self, region: Option<LoopId>, targets: &[Block], waiting: Option<Block>, diverges: bool) {
        let last = region.map_or(Block::NONE, |id| self.structure.loops[id].latch);
        let inside = targets.iter().copied().filter(|&target| target <= last);
        if let Some(id) = region {
            for &exit in targets.iter().filter(|&&target| target > last) {
                self.result.loops[id].exits.push(exit);
                self.result.loops[id].diverges |= diverges || waiting.is_some();
            }
        }
        if diverges {
            let Some(next) = inside.clone().chain(waiting).min() else { return };
            inside.chain(waiting).for_each(|target| self.defer(target, next));
        } else if let Some(waiting) = waiting {
            inside.for_each(|target| self.defer(target.max(waiting), target.min(waiting)));
        }
    }

    fn defer(&mut self, later: Block, next: Block) {
        if later != next {
            self.result.blocks[later.index()].parked = true;
            self.deferred[next.index()].add(later);
        }
    }

    fn finish_loop(&mut self, id: LoopId) -> usize {
        let own = self.structure.loops[id];
        for &phi in self.function.phis(own.header) {
            self.raise(phi, self.result.bank(self.function.values.operands(phi)[1]));
        }
        if own.contains(self.stale_from) {
            self.stale_from = Block::NONE;
            return own.header.index();
        }
        let flow = &mut self.result.loops[id];
        flow.exits.sort_unstable();
        flow.exits.dedup();
        let LoopFlow { diverges, waiting, exits } = flow.clone();
        if diverges {
            exits.iter().for_each(|exit| self.result.blocks[exit.index()].parked = true);
        }
        self.leave(own.outer, &exits, waiting, diverges);
        own.latch.index() + 1
    }

    /// Only what stands in a loop is ever raised, and not once it is divergent.
    fn users_that_may_rise(&self) -> Lists<Value> {
        let in_loops = self.function.blocks.iter().filter(|&(block, _)| self.structure.innermost(block).is_some());
        let insts = in_loops.flat_map(|(_, data)| data.insts.iter().copied());
        self.function.values.users_among(insts.filter(|&inst| !self.result.is_divergent(inst)))
    }

    /// Raises the bank of `value` and of all that depends on it in the blocks that have been visited.
    fn raise(&mut self, value: Value, bank: Bank) {
        if bank <= self.result.bank(value) {
            return;
        }
        let (users, homes) = self.users.take().unwrap_or_else(|| (self.users_that_may_rise(), self.function.homes()));
        self.result.banks[value.index()] = bank;
        let unvisited = self.unvisited;
        let mut raised: SmallVec<[Value; 32]> = SmallVec::from_slice(&[value]);
        while let Some(value) = raised.pop() {
            for &user in users[value.index()].iter().filter(|user| homes[user.index()].index() < unvisited) {
                let bank = self.bank_from(user, self.result.bank(value));
                if bank > self.result.bank(user) {
                    self.result.banks[user.index()] = bank;
                    raised.push(user);
                    if bank == Bank::Divergent && self.function.values[user].op == Op::Branch {
                        self.stale_from = self.stale_from.min(homes[user.index()]);
                    }
                }
            }
        }
        self.users = Some((users, homes));
    }
}
