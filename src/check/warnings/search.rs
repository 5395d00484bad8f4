//! Follows a value back to where it came from, and knows lane numbers when it sees them.

use cranelift_entity::EntityRef;
use smallvec::{SmallVec, smallvec};
use wavelc_isel::ir::*;

use super::{HALF_LANES, Subject};

/// How many values or blocks one search looks at, which keeps the warnings linear.
const MOST_STEPS: usize = 48;

/// What a search makes of one value.
pub(super) enum Step<'a> {
    Found,
    Through(&'a [Value]),
    /// This path says nothing.
    Ignore,
    /// The search fails, whatever lies on the other paths.
    Refute,
}

impl<'a> Subject<'a> {
    /// The nearest value that `step` finds. Phis, selects and other copies are passed without asking it.
    pub(super) fn search(&self, start: Value, mut step: impl FnMut(Value, &'a [Value]) -> Step<'a>) -> Option<Value> {
        let (mut seen, mut next, mut found): (SmallVec<[Value; 16]>, _, _) = (smallvec![start], 0, None);
        while let Some(&value) = seen.get(next) {
            next += 1;
            match self.copied(value).map_or_else(|| step(value, self.values.operands(value)), Step::Through) {
                Step::Found => found = found.or(Some(value)),
                Step::Through(sources) if seen.len() + sources.len() <= MOST_STEPS => {
                    for &source in sources {
                        if !seen.contains(&source) {
                            seen.push(source);
                        }
                    }
                }
                Step::Ignore => {}
                Step::Through(_) | Step::Refute => return None,
            }
        }
        found
    }

    /// The operands of which `value` is one, unchanged.
    pub(super) fn copied(&self, value: Value) -> Option<&'a [Value]> {
        let (inst, operands) = (&self.values[value], self.values.operands(value));
        match (inst.op, inst.intrinsic()) {
            (Op::Phi | Op::Freeze, _) => Some(operands),
            (Op::Select, _) => Some(&operands[1..]),
            (_, Some(Intrinsic::ReadFirstLane | Intrinsic::Expect)) => Some(&operands[..1]),
            _ => None,
        }
    }

    /// Whether `value` counts up with the lane: a work-item's or lane's number, or one near it.
    pub(super) fn follows_lane(&self, value: Value) -> bool {
        const LANE_BITS: u64 = 2 * HALF_LANES - 1;
        let step = |value: Value, operands: &'a [Value]| match (self.values[value].op, self.with_constant(value)) {
            _ if self.is_lane_source(value) => Step::Found,
            (Op::ZExt | Op::SExt | Op::Trunc | Op::Add | Op::Sub | Op::Or | Op::Xor, _) => Step::Through(operands),
            (Op::And, Some((_, mask))) if mask & LANE_BITS == LANE_BITS => Step::Through(operands),
            (Op::URem | Op::SRem, Some((_, divisor))) if divisor & LANE_BITS == 0 => Step::Through(&operands[..1]),
            _ => Step::Ignore,
        };
        self.search(value, step).is_some()
    }

    fn is_lane_source(&self, value: Value) -> bool {
        match self.values[value].intrinsic() {
            Some(Intrinsic::WorkItemX) => true,
            Some(Intrinsic::MbcntLo | Intrinsic::MbcntHi) => self.counts_every_lane(value),
            _ => false,
        }
    }

    pub(super) fn counts_every_lane(&self, mbcnt: Value) -> bool {
        self.values.constant(self.values[mbcnt].operands()[0]) == Some(u32::MAX.into())
    }

    /// Whether lanes 32 to 63 never run `inst`, or never vote yes if it is a ballot.
    pub(super) fn spares_high_lanes(&self, inst: Value) -> bool {
        let votes_low =
            self.values[inst].op == Op::Ballot && self.picks_low_lanes(self.values[inst].operands()[0], true);
        let outwards = |&block: &Block| (block != Block::ENTRY).then(|| self.structure.scope(block));
        let mut scopes = std::iter::successors(Some(self.homes[inst.index()]), outwards).take(MOST_STEPS);
        let is_guarded = |block: Block| {
            let [from] = self.function.blocks[block].predecessors[..] else { return false };
            let (branch, if_true) = (self.function.terminator(from), self.function.blocks[from].successors[0]);
            branch.op == Op::Branch && self.picks_low_lanes(branch.operands()[0], block == if_true)
        };
        self.has_small_groups || votes_low || scopes.any(is_guarded)
    }

    /// Whether only lanes below 32 can find `condition` to be `truth`.
    fn picks_low_lanes(&self, condition: Value, truth: bool) -> bool {
        let bounds_lane = |test: Value| {
            let inst = &self.values[test];
            let [lane, limit, _] = inst.operands();
            if inst.op != Op::ICmp || !self.follows_lane(lane) {
                return false;
            }
            let predicate = if truth { inst.predicate() } else { inst.predicate().negated(Op::ICmp) };
            let slack = u64::from(!predicate.has(Predicate::EQUAL));
            !predicate.has(Predicate::GREATER)
                && self.values.constant(limit).is_some_and(|limit| limit < HALF_LANES + slack)
        };
        match (self.values[condition].op, self.values.operands(condition)) {
            (Op::And, &[a, b]) if truth => bounds_lane(a) || bounds_lane(b),
            (Op::Select, &[a, b, no]) if truth && self.values.constant(no) == Some(0) => {
                bounds_lane(a) || bounds_lane(b)
            }
            _ => bounds_lane(condition),
        }
    }
}
