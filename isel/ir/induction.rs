//! Recognises the counters of loops.

use super::{Block, Flags, Function, Loop, Op, Predicate, Structure, Value};

/// A phi of a loop's header that starts at a constant and grows by one on each trip, never reaching its sign bit.
#[derive(Clone, Copy)]
pub struct Counter {
    pub start: u64,
    pub step: u64,
    /// The block whose branch ends the loop by this counter, and how often the back edge is taken before it does.
    pub limit: Option<(Block, u64)>,
}

impl Counter {
    pub fn of(function: &Function, structure: &Structure, around: &Loop, phi: Value) -> Option<Counter> {
        let (values, ty) = (&function.values, function.values[phi].ty);
        let &[start, next] = values.operands(phi) else { return None };
        let [previous, step, _] = values[next].operands();
        if values[next].op != Op::Add || previous != phi || !ty.is_int() || ty.is_vector() || ty.bits() > 64 {
            return None;
        }
        let top = 1_u64 << (ty.bits() - 1);
        let (start, step) = (
            values.constant(start).filter(|&start| start < top)?,
            values.constant(step).filter(|step| (1..top).contains(step))?,
        );
        let limit_at = |block: Block| {
            let successors = &function.blocks[block].successors;
            let test = &values[*values.operands(function.blocks[block].terminator()).first()?];
            let [tested, bound, _] = test.operands();
            if test.op != Op::ICmp
                || structure.leader(block) != around.header
                || around.contains(successors[0]) == around.contains(successors[1])
            {
                return None;
            }
            let (bound, first) = (
                values.constant(bound).filter(|&bound| bound < top)?,
                start + step * u64::from(Some(tested == next).filter(|&is_next| is_next || tested == phi)?),
            );
            let stays =
                if around.contains(successors[0]) { test.predicate() } else { test.predicate().negated(Op::ICmp) };
            let trips = match stays.relation() {
                Predicate::LT => bound.saturating_sub(first).div_ceil(step),
                Predicate::LE => (bound + 1).saturating_sub(first).div_ceil(step),
                Predicate::NE => bound.checked_sub(first).filter(|distance| distance % step == 0)? / step,
                _ => return None,
            };
            first.checked_add(trips * step).is_some_and(|last| last < top).then_some((block, trips))
        };
        let limit = limit_at(around.latch).or_else(|| limit_at(around.header));
        (limit.is_some() || values[next].flags.contains(Flags::NSW)).then_some(Counter { start, step, limit })
    }
}
