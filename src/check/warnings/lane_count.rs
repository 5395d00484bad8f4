//! On wave64: an `mbcnt.lo` with no `mbcnt.hi`, so that the count stops at lane 32.

use rustc_hash::FxHashSet;
use wavelc_isel::diagnostic::{Diagnostic, Kind, Part};
use wavelc_isel::ir::*;

use super::search::Step;
use super::{HALF_LANES, Subject};

pub(super) fn check(subject: &Subject, warnings: &mut Vec<Diagnostic>) {
    let values = subject.values;
    let calls = |intrinsic| subject.insts().filter(move |&inst| values[inst].intrinsic() == Some(intrinsic));
    let mut completed = FxHashSet::default();
    for high in calls(Intrinsic::MbcntHi) {
        let low = subject.search(values[high].operands()[1], |value, operands| match values[value].op {
            Op::Intrinsic if values[value].intrinsic() == Some(Intrinsic::MbcntLo) => {
                completed.insert(value);
                Step::Found
            }
            Op::Add | Op::ZExt | Op::SExt | Op::Trunc => Step::Through(operands),
            _ => Step::Ignore,
        });
        // The halves meet in some other way, and this one may belong to any of the low ones.
        if low.is_none() {
            return;
        }
    }
    for low in calls(Intrinsic::MbcntLo) {
        let is_wrapper = !subject.is_entry
            && subject.users(low).all(|user| values[user].op == Op::Return)
            && values.operands(low).iter().all(|&operand| values[operand].op == Op::Argument);
        if !completed.contains(&low)
            && !is_wrapper
            && !only_finds_low_lanes(subject, low)
            && !subject.spares_high_lanes(low)
        {
            warnings.push(
                Diagnostic::new(Kind::LoneMbcntLo, "`mbcnt.lo` has no `mbcnt.hi` to finish its count")
                    .label(values[low].origin, Part::Whole, "lanes 32 to 63 all get the same number")
                    .because_of_wave_size()
                    .help("pass the result to `llvm.amdgcn.mbcnt.hi` with the mask's high half, which is right for both wave sizes"),
            );
        }
    }
}

/// Whether a lane number that stops at 32 is only compared with lower ones, for which it serves.
fn only_finds_low_lanes(subject: &Subject, low: Value) -> bool {
    let values = subject.values;
    let is_exact = |test: Value| {
        let highest = |predicate: Predicate| {
            HALF_LANES - u64::from(!matches!(predicate.relation(), Predicate::LT | Predicate::GE))
        };
        values[test].op == Op::ICmp
            && values
                .constant(values[test].operands()[1])
                .is_some_and(|limit| limit <= highest(values[test].predicate()))
    };
    subject.counts_every_lane(low) && subject.users(low).all(is_exact)
}
