//! Learns each lane's condition from an `llvm.assume` about its ballot.
//!
//! A fact holds only where the assume has run, so only the uses that the assume dominates are rewritten.

use cranelift_entity::EntityRef;
use smallvec::{SmallVec, smallvec};
use wavelc_isel::ir::*;
use wavelc_targets::WaveSize;

use super::cleanup::all_ones;
use super::fold::compared_ballot;

/// How many conditions one assume or ballot is taken apart into.
const MOST_PARTS: usize = 16;

/// A block and a position in it.
type Point = (Block, usize);

struct Fact {
    condition: Value,
    from: Point,
    /// The first block that the fact does not reach.
    until: Block,
    /// The constant that the condition equals.
    truth: Value,
}

/// Rewrites conditions to constants and removes the assumes that are spent. Returns whether there were any.
pub(super) fn apply(function: &mut Function, structure: &Structure, wave: WaveSize) -> bool {
    let is_assume = |inst: &Inst| inst.intrinsic() == Some(Intrinsic::Assume);
    if !function.insts().any(|inst| is_assume(&function.values[inst])) {
        return false;
    }
    let truths = [0, 1].map(|bits| function.constant(Type::I1, bits));
    let homes = function.homes();
    let same_lanes = |a: Value, b: Value| structure.leader(homes[a.index()]) == structure.leader(homes[b.index()]);
    let (values, mut facts, mut spent) = (&function.values, Vec::new(), Vec::new());
    for (block, data) in &function.blocks {
        for (position, &assume) in data.insts.iter().enumerate().filter(|&(_, &inst)| is_assume(&values[inst])) {
            let (from, until) = ((block, position), structure.scope_end(block));
            let mut is_spent = false;
            for (test, holds) in implied(values, values[assume].operands()[0], true) {
                if values[test].op != Op::ICmp || holds != (values[test].predicate() == Predicate::EQ) {
                    continue;
                }
                is_spent |= wave == WaveSize::Wave32 && wants_64_lanes(values, test);
                if let Some((condition, truth)) = unanimous(values, test, same_lanes) {
                    is_spent = true;
                    let parts = implied(values, condition, truth).into_iter();
                    facts.extend(
                        parts.filter(|&(part, _)| !values[part].is_constant()).map(|(condition, truth)| Fact {
                            condition,
                            from,
                            until,
                            truth: truths[usize::from(truth)],
                        }),
                    );
                }
            }
            spent.extend(is_spent.then_some(assume));
        }
    }
    if spent.is_empty() {
        return false;
    }
    rewrite_uses(function, facts);
    spent.sort_unstable();
    function.blocks.values_mut().for_each(|block| block.insts.retain(|inst| spent.binary_search(inst).is_err()));
    true
}

/// What follows if `condition` is `truth`, itself included.
fn implied(values: &Values, condition: Value, truth: bool) -> SmallVec<[(Value, bool); 4]> {
    let (mut parts, mut next): (SmallVec<[_; 4]>, _) = (smallvec![(condition, truth)], 0);
    while let Some(&(part, truth)) = parts.get(next).filter(|_| parts.len() < MOST_PARTS) {
        let is = |value, truth: bool| values.constant(value) == Some(truth.into());
        match (values[part].op, values.operands(part), truth) {
            (Op::And, &[a, b], true) | (Op::Or, &[a, b], false) => parts.extend([(a, truth), (b, truth)]),
            (Op::Select, &[a, b, other], true) | (Op::Select, &[a, other, b], false) if is(other, !truth) => {
                parts.extend([(a, truth), (b, truth)]);
            }
            (Op::Xor, &[a, b], _) if is(b, true) => parts.push((a, !truth)),
            _ => {}
        }
        next += 1;
    }
    parts
}

/// If the operands of `test` are equal, the condition on which all lanes agree, and its value.
fn unanimous(values: &Values, test: Value, same_lanes: impl Fn(Value, Value) -> bool) -> Option<(Value, bool)> {
    let (ballot, other) = compared_ballot(values, test)?;
    let condition = values[ballot].operands()[0];
    match values.constant(other) {
        Some(0) => Some((condition, false)),
        Some(bits) => (bits == all_ones(values[ballot].ty)).then_some((condition, true)),
        None if values[other].op == Op::Ballot && same_lanes(ballot, other) => {
            let second = values[other].operands()[0];
            let orders = [(condition, second), (second, condition)];
            orders.into_iter().find_map(|(voted, all)| (values.constant(all) == Some(1)).then_some((voted, true)))
        }
        None => None,
    }
}

/// Whether `test` compares a ballot of 32 lanes with the full mask of 64. To assume that is a slip, and no promise
/// that the code never runs.
fn wants_64_lanes(values: &Values, test: Value) -> bool {
    let is_widened_ballot =
        |value: Value| values[value].op == Op::ZExt && values[values[value].operands()[0]].op == Op::Ballot;
    let sides = values.operands(test);
    sides.iter().any(|&side| is_widened_ballot(side))
        && sides.iter().any(|&side| values.constant(side) == Some(u64::MAX))
}

fn rewrite_uses(function: &mut Function, mut facts: Vec<Fact>) {
    // Scopes nest, so without the facts that an earlier one covers, those of one condition do not overlap.
    facts.sort_by_key(|fact| (fact.condition, fact.from));
    facts.dedup_by(|later, earlier| later.condition == earlier.condition && later.from.0 < earlier.until);
    let known = |condition: Value, at: Point| {
        let fact = facts[..facts.partition_point(|fact| (fact.condition, fact.from) < (condition, at))].last()?;
        (fact.condition == condition && at.0 < fact.until).then_some(fact.truth)
    };
    for (block, data) in &function.blocks {
        for (position, &inst) in data.insts.iter().enumerate() {
            let is_phi = function.values[inst].op == Op::Phi;
            for (index, operand) in function.values.operands_mut(inst).iter_mut().enumerate() {
                let at = if is_phi { (data.predecessors[index], usize::MAX) } else { (block, position) };
                *operand = known(*operand, at).unwrap_or(*operand);
            }
        }
    }
}
