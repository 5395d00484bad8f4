//! The wave folds: what is known of ballots and inverse ballots before they run.

use cranelift_entity::EntityRef;
use wavelc_isel::ir::*;
use wavelc_targets::WaveSize;

use super::{assumptions, cleanup};

/// How much of a function a pass changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Changed {
    Nothing,
    /// The function is still shaped, but its uniformity is out of date.
    Values,
    /// An edge went, so the function must be shaped again.
    Graph,
}

const HALF_BITS: u64 = 32;

/// Whether an instruction makes or reads a lane mask. A function with none needs no wave fold and no wave warning.
#[inline]
pub fn is_wave_operation(inst: &Inst) -> bool {
    matches!(inst.op, Op::Ballot | Op::InverseBallot)
        || matches!(inst.intrinsic(), Some(Intrinsic::MbcntLo | Intrinsic::MbcntHi))
}

/// Applies every fold to a shaped function, and removes what that leaves idle.
pub fn fold(function: &mut Function, structure: &Structure, uniformity: &Uniformity, wave: WaveSize) -> Changed {
    let has = |test: fn(&Inst) -> bool| function.insts().any(|inst| test(&function.values[inst]));
    // In whole-wave mode an instruction may run with other lanes than its block.
    if !has(is_wave_operation) || has(is_whole_wave) {
        return Changed::Nothing;
    }
    let mut changed = wave == WaveSize::Wave32 && narrow_to_32_lanes(function);
    changed |= assumptions::apply(function, structure, wave);
    changed |= remove_round_trips(function, structure, uniformity);
    let known = |values: &Values, value: Value| known_bits(values, value, wave);
    if !changed && function.insts().all(|inst| known(&function.values, inst).is_none()) {
        return Changed::Nothing;
    }
    let dropped_edge = cleanup::fold_constants(function, Some(structure), known);
    cleanup::remove_dead_code(function);
    if dropped_edge { Changed::Graph } else { Changed::Values }
}

pub fn is_whole_wave(inst: &Inst) -> bool {
    matches!(inst.intrinsic(), Some(Intrinsic::SetInactive | Intrinsic::StrictWwm | Intrinsic::Wwm))
}

/// Makes each 64-bit ballot the extension of a 32-bit one, and lets its users read that where they can.
fn narrow_to_32_lanes(function: &mut Function) -> bool {
    let (mut replacements, mut changed) = (Replacements::default(), false);
    function.expand_each(|values, value, before| {
        let inst = values[value];
        let [first, second, _] = inst.operands();
        match inst.op {
            Op::Ballot if inst.ty == Type::I64 => {
                before.push(values.add(Inst::new(Op::Ballot, Type::I32).with_origin(inst.origin), &[first]));
                values.replace(value, Inst::new(Op::ZExt, inst.ty).with_origin(inst.origin), before);
            }
            Op::Trunc if inst.ty == Type::I32 => {
                let Some(low) = low_half(values, first) else { return };
                replacements.replace(value, low);
            }
            Op::ExtractElement if values.constant(second) == Some(0) => {
                let Some(low) = low_half_of_pair(values, first) else { return };
                replacements.replace(value, low);
            }
            Op::InverseBallot => {
                let Some(low) = low_half(values, first) else { return };
                values.set_operands(value, &[low]);
            }
            Op::ICmp if inst.predicate().is_equality() => {
                let fits = |side| values.constant(side).is_some_and(|bits| bits >> HALF_BITS == 0);
                let lows = [first, second].map(|side| (side, low_half(values, side)));
                if lows.iter().all(|(_, low)| low.is_none())
                    || lows.iter().any(|&(side, low)| low.is_none() && !fits(side))
                {
                    return;
                }
                let narrow = lows.map(|(side, low)| {
                    low.unwrap_or_else(|| values.add(Inst::constant(Type::I32, values[side].immediate), &[]))
                });
                values.replace(value, inst.with_flags(Flags::empty()), &narrow);
            }
            _ if inst.intrinsic() == Some(Intrinsic::MbcntHi) => replacements.replace(value, second),
            _ => return,
        }
        changed = true;
    });
    function.substitute(&mut replacements);
    changed
}

/// The `i32` that this `i64` is the zero-extension of.
fn low_half(values: &Values, value: Value) -> Option<Value> {
    let (inst, source) = (&values[value], values[value].operands()[0]);
    (inst.op == Op::ZExt && inst.ty == Type::I64 && values[source].ty == Type::I32).then_some(source)
}

/// As [`low_half`], after a cast to `<2 x i32>`.
fn low_half_of_pair(values: &Values, pair: Value) -> Option<Value> {
    let inst = &values[pair];
    (inst.op == Op::Bitcast && inst.ty == Type::I32.vector(2)).then(|| low_half(values, inst.operands()[0]))?
}

/// Uses a condition itself where the code takes its ballot only to get the condition back.
fn remove_round_trips(function: &mut Function, structure: &Structure, uniformity: &Uniformity) -> bool {
    let homes = function.homes();
    let lanes = |value: Value| structure.leader(homes[value.index()]);
    let (mut replacements, mut changed) = (Replacements::default(), false);
    function.expand_each(|values, value, _| {
        let inst = values[value];
        if inst.op == Op::InverseBallot {
            let mask = inst.operands()[0];
            if values[mask].op == Op::Ballot && lanes(mask) == lanes(value) {
                replacements.replace(value, values[mask].operands()[0]);
                changed = true;
            }
        } else if let Some((ballot, other)) = compared_ballot(values, value)
            && values.constant(other) == Some(0)
        {
            // Some lane runs the ballot, so it is 0 exactly if a condition that all lanes share is false.
            let condition = replacements.resolve(values[ballot].operands()[0]);
            if values[condition].op == Op::Undef
                || !values[condition].is_constant() && uniformity.is_divergent(condition)
            {
                return;
            } else if inst.predicate() == Predicate::NE {
                replacements.replace(value, condition);
            } else {
                let always = values.add(Inst::constant(Type::I1, 1), &[]);
                values.replace(value, Inst::new(Op::Xor, Type::I1).with_origin(inst.origin), &[condition, always]);
            }
            changed = true;
        }
    });
    function.substitute(&mut replacements);
    changed
}

/// If `value` tests whether a ballot equals something, or differs from it: the ballot and that thing.
pub(super) fn compared_ballot(values: &Values, value: Value) -> Option<(Value, Value)> {
    let inst = &values[value];
    let [left, right, _] = inst.operands();
    if inst.op != Op::ICmp || !inst.predicate().is_equality() {
        return None;
    }
    [(left, right), (right, left)].into_iter().find(|&(ballot, _)| values[ballot].op == Op::Ballot)
}

/// The result of an instruction that is constant because of what masks are.
fn known_bits(values: &Values, value: Value, wave: WaveSize) -> Option<u64> {
    let inst = &values[value];
    let [first, second, _] = inst.operands();
    let every_lane = cleanup::all_ones(Type::int(wave.lanes()));
    // The constant that an operand with no high half is combined with.
    let beside_low_half = || {
        [(first, second), (second, first)]
            .into_iter()
            .find_map(|(low, other)| low_half(values, low).and(values.constant(other)))
    };
    let is_zero = match inst.op {
        Op::Ballot => values[first].op == Op::Undef || values.constant(first) == Some(0),
        Op::InverseBallot => {
            let mask = values.constant(first)? & every_lane;
            return (mask == 0 || mask == every_lane).then_some(mask);
        }
        Op::LShr | Op::AShr => low_half(values, first).is_some() && values.constant(second)? >= HALF_BITS,
        Op::And => beside_low_half()? as u32 == 0,
        Op::ExtractElement => values.constant(second)? == 1 && low_half_of_pair(values, first).is_some(),
        Op::ICmp if inst.predicate().is_equality() => {
            return (beside_low_half()? >> HALF_BITS != 0).then_some((inst.predicate() == Predicate::NE).into());
        }
        _ => false,
    };
    is_zero.then_some(0)
}
