//! An inverse ballot whose mask differs between lanes.

use wavelc_isel::diagnostic::{Diagnostic, Kind, Part};
use wavelc_isel::ir::*;

use super::Subject;

pub(super) fn check(subject: &Subject, warnings: &mut Vec<Diagnostic>) {
    let values = subject.values;
    let mut evident = None;
    for inst in subject.insts().filter(|&inst| values[inst].op == Op::InverseBallot) {
        let mask = values[inst].operands()[0];
        let analyse = || Uniformity::of(subject.function, subject.structure, |value| evident_rule(subject, value));
        if subject.uniformity.is_divergent(mask) && evident.get_or_insert_with(analyse).is_divergent(mask) {
            warnings.push(
                Diagnostic::new(Kind::DivergentMask, "the mask of an inverse ballot may differ between lanes")
                    .label(values[inst].origin, Part::Operand(0), "not the same in every lane")
                    .note("only the first active lane's mask is read, and the result is undefined unless all agree")
                    .help("if they do agree, pass the mask through `llvm.amdgcn.readfirstlane`; if not, shift it by the lane number"),
            );
        }
    }
}

/// Code generation must take whatever it cannot see to be divergent. A warning needs a cause in the function itself.
fn evident_rule(subject: &Subject, value: Value) -> BankRule {
    use Intrinsic::*;
    let inst = &subject.values[value];
    let divergent = BankRule::AtLeast(Bank::Divergent);
    match (inst.op, inst.intrinsic()) {
        _ if !subject.uniformity.is_divergent(value) => BankRule::Scalar,
        (Op::Argument, _) if subject.is_entry => divergent,
        (Op::Call | Op::InlineAssembly, _) => BankRule::Scalar,
        (Op::AtomicRmw | Op::CmpXchg | Op::InverseBallot, _) => divergent,
        (_, Some(WorkItemX | WorkItemY | WorkItemZ | MbcntLo | MbcntHi | WriteLane)) => divergent,
        // A broadcast from one lane.
        (_, Some(Bpermute)) if !subject.uniformity.is_divergent(inst.operands()[0]) => BankRule::Scalar,
        _ => BankRule::AtLeast(Bank::Scalar),
    }
}
