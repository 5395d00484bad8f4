//! On wave64: a ballot indexed by the lane number modulo 32, so that the upper lanes read the lower lanes' bits.

use wavelc_isel::diagnostic::{Diagnostic, Kind, Part};
use wavelc_isel::ir::*;

use super::search::Step;
use super::{HALF_LANES, LOW_HALF, Subject};

pub(super) fn check(subject: &Subject, warnings: &mut Vec<Diagnostic>) {
    let values = subject.values;
    for inst in subject.insts().filter(|&inst| values[inst].ty == Type::I64) {
        let [first, second, _] = values[inst].operands();
        let modulo = match values[inst].op {
            Op::LShr | Op::AShr | Op::Shl => {
                lane_modulo_32(subject, second).filter(|_| is_whole_ballot(subject, first))
            }
            Op::And => [(first, second), (second, first)]
                .into_iter()
                .find_map(|(mask, bits)| is_whole_ballot(subject, mask).then(|| positioned_by_lane(subject, bits))?),
            _ => None,
        };
        if let Some(modulo) = modulo.filter(|_| !subject.spares_high_lanes(inst)) {
            warnings.push(
                Diagnostic::new(Kind::LaneModulo32, "a ballot of 64 lanes is indexed by the lane number modulo 32")
                    .label(values[inst].origin, Part::Whole, "lanes 32 to 63 get the bits of lanes 0 to 31")
                    .label(values[modulo].origin, Part::Whole, "this is 0 again in lane 32")
                    .because_of_wave_size()
                    .help("take the lane number modulo `llvm.amdgcn.wavefrontsize()`"),
            );
        }
    }
}

/// Whether `mask` has each lane's bit in that lane's place. A half that the code has picked out does not.
fn is_whole_ballot(subject: &Subject, mask: Value) -> bool {
    let step = |value: Value, operands| match subject.values[value].op {
        Op::Ballot => Step::Found,
        Op::And if subject.with_constant(value).is_some_and(|(_, kept)| kept <= LOW_HALF) => Step::Refute,
        Op::And | Op::Or | Op::Xor => Step::Through(operands),
        Op::LShr | Op::AShr | Op::ZExt => Step::Refute,
        _ => Step::Ignore,
    };
    subject.search(mask, step).is_some()
}

/// The instruction that wraps a lane number at 32 to give `index`.
fn lane_modulo_32(subject: &Subject, index: Value) -> Option<Value> {
    let wraps = |number| if subject.follows_lane(number) { Step::Found } else { Step::Ignore };
    subject.search(index, |value, operands| match (subject.values[value].op, subject.with_constant(value)) {
        (Op::And, Some((number, mask))) if mask == HALF_LANES - 1 => wraps(number),
        (Op::URem | Op::SRem, Some((_, HALF_LANES))) => wraps(operands[0]),
        (Op::ZExt | Op::SExt | Op::Trunc, _) => Step::Through(operands),
        (Op::Const | Op::Undef, _) => Step::Ignore,
        _ => Step::Refute,
    })
}

/// As [`lane_modulo_32`], for the `index` of `1 << index`, `(1 << index) - 1` and their kin.
fn positioned_by_lane(subject: &Subject, bits: Value) -> Option<Value> {
    let values = subject.values;
    let shift = subject.search(bits, |value, operands| match values[value].op {
        Op::Shl | Op::LShr if values.constant(operands[0]).is_some() => Step::Found,
        Op::ZExt | Op::SExt => Step::Through(operands),
        Op::Add | Op::Sub | Op::Xor if subject.with_constant(value).is_some() => Step::Through(operands),
        Op::Const | Op::Undef => Step::Ignore,
        _ => Step::Refute,
    })?;
    // A pattern with a bit in each half serves both.
    let pattern = values[values[shift].operands()[0]].immediate;
    let is_doubled = pattern >> HALF_LANES == pattern & LOW_HALF && pattern != u64::MAX;
    lane_modulo_32(subject, values[shift].operands()[1]).filter(|_| !is_doubled)
}
