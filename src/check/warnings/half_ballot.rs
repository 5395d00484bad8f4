//! On wave64: a ballot of which only the low half is ever used.

use cranelift_entity::EntityRef;
use rustc_hash::FxHashSet;
use wavelc_isel::diagnostic::{Diagnostic, Kind, Part};
use wavelc_isel::ir::*;
use wavelc_isel::legality::HALVED_ON_PURPOSE;

use super::{LOW_HALF, Subject};
use crate::opt::cleanup::{all_ones, is_small_integer};

pub(super) fn check(subject: &Subject, warnings: &mut Vec<Diagnostic>) {
    let values = subject.values;
    let ballots: Vec<Value> = subject.insts().filter(|&inst| values[inst].op == Op::Ballot).collect();
    if ballots.is_empty() {
        return;
    }
    let used = used_bits(subject);
    // Unoptimised code takes one ballot for each half.
    let vote = |ballot: Value| values.constant(values[ballot].operands()[0]).ok_or(values[ballot].operands()[0]);
    let with_high_half = ballots.iter().filter(|ballot| used[ballot.index()] & LOW_HALF == 0);
    let completed: FxHashSet<_> = with_high_half.map(|&ballot| vote(ballot)).collect();
    for ballot in ballots {
        if !is_low_half(used[ballot.index()])
            || values[ballot].immediate == HALVED_ON_PURPOSE
            || completed.contains(&vote(ballot))
            || subject.spares_high_lanes(ballot)
        {
            continue;
        }
        let mut warning = Diagnostic::new(Kind::HalfBallot, "only the low half of this ballot is ever used")
            .label(values[ballot].origin, Part::Whole, "the votes of lanes 32 to 63 are lost")
            .because_of_wave_size()
            .help("keep the mask in an `i64`, and count or search it with the 64-bit operations");
        if let Some(cut) = cut(subject, &used, ballot) {
            warning = warning.label(values[cut].origin, Part::Whole, "the high half is dropped here");
        }
        warnings.push(warning);
    }
}

/// Code that looks at a few of the first lanes means just those. Code that looks at most of 32 means the wave.
fn is_low_half(bits: u64) -> bool {
    const QUARTER_LANES: u32 = 16;
    bits <= LOW_HALF && bits >> QUARTER_LANES != 0 && bits.count_ones() >= QUARTER_LANES
}

/// An instruction that drops the high half of `mask`, which nothing uses.
fn cut(subject: &Subject, used: &[u64], mut mask: Value) -> Option<Value> {
    const MOST_STEPS: usize = 8;
    for _ in 0..MOST_STEPS {
        let user = subject.users(mask).filter(|&user| user != mask && used[user.index()] != 0).last()?;
        let keeps_low_half = match subject.values[user].op {
            Op::Trunc | Op::ExtractElement => true,
            Op::And => subject.with_constant(user).is_some_and(|(_, kept)| kept <= LOW_HALF),
            _ => false,
        };
        if keeps_low_half {
            return Some(user);
        }
        mask = user;
    }
    None
}

/// For each integer of up to 64 bits, those that the function's effects may depend on.
fn used_bits(subject: &Subject) -> Vec<u64> {
    let values = subject.values;
    let mut used = vec![0; values.len()];
    let mut pending: Vec<Value> = subject.insts().collect();
    // A value comes back only when it gains a bit.
    while let Some(user) = pending.pop() {
        for (index, &operand) in values.operands(user).iter().enumerate() {
            if !is_tracked(values[operand].ty) {
                continue;
            }
            let bits =
                bits_read(subject, user, index, used[user.index()]).unwrap_or(u64::MAX) & all_ones(values[operand].ty);
            if bits & !used[operand.index()] != 0 {
                used[operand.index()] |= bits;
                pending.push(operand);
            }
        }
    }
    used
}

fn is_tracked(ty: Type) -> bool {
    ty.is_int() && ty.bits() <= u64::BITS
}

/// The bits of an operand on which the `used` bits of the result depend, if not all.
fn bits_read(subject: &Subject, user: Value, index: usize, used: u64) -> Option<u64> {
    let (values, inst) = (subject.values, &subject.values[user]);
    let operands = values.operands(user);
    let other = || values.constant(*operands.get(1usize.checked_sub(index)?)?);
    let up_to = |bits: u64| u64::MAX.checked_shr(bits.leading_zeros()).unwrap_or(0);
    let sign = |ty: Type| 1 << (ty.bits() - 1);
    let distance = || other().filter(|&distance| distance < inst.ty.bits().into());
    Some(match (inst.op, index) {
        _ if !is_tracked(inst.ty) => return None,
        (Op::Phi | Op::Freeze | Op::Bitcast, _) | (Op::Select, 1 | 2) => used,
        (Op::Intrinsic, 0) if subject.copied(user).is_some() => used,
        (Op::ExtractElement, 0) => used.checked_shl(u32::try_from(other()?).ok()?.checked_mul(inst.ty.bits())?)?,
        _ if !is_small_integer(inst.ty) => return None,
        (Op::Trunc | Op::ZExt | Op::Xor, _) => used,
        (Op::And, _) => used & other().unwrap_or(u64::MAX),
        (Op::Or, _) => used & !other().unwrap_or(0),
        (Op::Add | Op::Sub | Op::Mul, _) => up_to(used),
        (Op::Shl, 0) => distance().map_or(up_to(used), |distance| used >> distance),
        (Op::LShr, 0) => used << distance()?,
        (Op::AShr, 0) => used << distance()? | sign(inst.ty),
        _ => return None,
    })
}
