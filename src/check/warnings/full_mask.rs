//! A ballot compared with the full mask of the other wave size.

use rustc_hash::FxHashSet;
use wavelc_isel::diagnostic::{Diagnostic, Kind, Part};
use wavelc_isel::ir::*;
use wavelc_targets::WaveSize;

use super::search::Step;
use super::{LOW_HALF, Subject};

pub(super) fn check(subject: &Subject, warnings: &mut Vec<Diagnostic>) {
    let values = subject.values;
    let (own_mask, other_mask, other_lanes, outcome) = match subject.wave {
        WaveSize::Wave32 => (LOW_HALF, u64::MAX, 64, "bits 32 to 63 are always 0, so the two are never equal"),
        WaveSize::Wave64 => (u64::MAX, LOW_HALF, 32, "the two differ when every lane votes yes"),
    };
    let tests = || subject.insts().filter_map(|test| Some((test, tested_mask(subject, test)?)));
    // Code that accepts either full mask knows of both sizes.
    let portable: FxHashSet<Value> =
        tests().filter(|&(_, (_, bits))| bits == own_mask).map(|(_, (mask, _))| mask).collect();
    for (test, (mask, _)) in tests().filter(|&(_, (mask, bits))| bits == other_mask && !portable.contains(&mask)) {
        let Some(ballot) = plain_ballot(subject, mask) else { continue };
        if subject.wave == WaveSize::Wave64 && subject.spares_high_lanes(ballot) {
            continue;
        }
        let message =
            format!("a ballot of {} lanes is compared with the full mask of {other_lanes}", subject.wave.lanes());
        warnings.push(
            Diagnostic::new(Kind::WrongFullMask, message)
                .label(values[test].origin, Part::Whole, outcome)
                .label(
                    values[ballot].origin,
                    Part::Whole,
                    format!("one bit for each of {} lanes", subject.wave.lanes()),
                )
                .because_of_wave_size()
                .help("compare with `llvm.amdgcn.ballot.i64(i1 true)`, the mask of the active lanes"),
        );
    }
}

/// If `test` asks whether a value has certain bits and no others: the value and the bits.
fn tested_mask(subject: &Subject, test: Value) -> Option<(Value, u64)> {
    let values = subject.values;
    if values[test].op != Op::ICmp || !values[test].predicate().is_equality() {
        return None;
    }
    let (mut tested, bits) = subject.with_constant(test)?;
    if matches!(values[tested].op, Op::Trunc | Op::ZExt) && values[values[tested].operands()[0]].op == Op::Ctpop {
        tested = values[tested].operands()[0];
    }
    match (values[tested].op, subject.with_constant(tested)) {
        (Op::Ctpop, _) => (bits == u64::from(u64::BITS)).then(|| (values[tested].operands()[0], u64::MAX)),
        _ if values[tested].ty != Type::I64 => None,
        (Op::Xor, Some((mask, flipped))) => Some((mask, bits ^ flipped)),
        _ => Some((tested, bits)),
    }
}

/// A ballot, if `mask` is made of nothing else.
fn plain_ballot(subject: &Subject, mask: Value) -> Option<Value> {
    subject.search(mask, |value, operands| match subject.values[value].op {
        Op::Ballot => Step::Found,
        Op::And | Op::Or if subject.with_constant(value).is_none() => Step::Through(operands),
        Op::ZExt => Step::Through(operands),
        Op::Trunc if subject.wave == WaveSize::Wave32 => Step::Through(operands),
        Op::Const | Op::Undef => Step::Ignore,
        _ => Step::Refute,
    })
}
