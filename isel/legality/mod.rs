//! The one check of mask widths. What passes it holds only ballots and inverse ballots of `i32` or `i64`.

use wavelc_targets::WaveSize;

use crate::diagnostic::{Diagnostic, Kind, Part, Result};
use crate::ir::{Function, Inst, Intrinsic, Module, Op, Predicate, Type, Value, Values};

/// The immediate of an [`Op::Ballot`] of which the program asked for one half by name, so that no warning is due.
pub const HALVED_ON_PURPOSE: u64 = 1;

/// How a mask of some width holds one bit per lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MaskFit {
    Exact,
    /// The lanes are the low half. A ballot clears the high half, and an inverse ballot ignores it.
    ZeroExtended,
}

/// Why a type cannot be a mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// It has fewer bits than the wave has lanes.
    Narrow,
    /// It is neither `i32` nor `i64`.
    Type,
}

/// Decides whether `ty` can be the result of a ballot or the operand of an inverse ballot.
#[inline]
pub fn mask_fit(ty: Type, wave: WaveSize) -> Result<MaskFit, Misfit> {
    match (ty, wave) {
        (Type::I32, WaveSize::Wave32) | (Type::I64, WaveSize::Wave64) => Ok(MaskFit::Exact),
        (Type::I64, WaveSize::Wave32) => Ok(MaskFit::ZeroExtended),
        _ if ty.is_int() && !ty.is_vector() && ty.bits() < wave.lanes() => Err(Misfit::Narrow),
        _ => Err(Misfit::Type),
    }
}

/// Reports every mask that does not fit, and makes plain ballots of the older forms that do.
///
/// `allow_exec_lo` accepts `ballot.i32(true)` on wave64 as the low half of EXEC.
pub fn check(module: &Module, function: &mut Function, wave: WaveSize, allow_exec_lo: bool) -> Vec<Diagnostic> {
    let (symbol, mut errors) = (function.symbol, Vec::new());
    function.expand_each(|values, value, before| {
        let inst = values[value];
        let checked = match (inst.op, inst.intrinsic()) {
            (Op::Ballot, _) if allow_exec_lo && is_exec_lo(values, value) && wave == WaveSize::Wave64 => {
                let whole = Inst::new(Op::Ballot, Type::I64).with_immediate(HALVED_ON_PURPOSE);
                before.push(values.add(whole.with_origin(inst.origin), &inst.operands()[..1]));
                values.replace(value, Inst::new(Op::Trunc, inst.ty).with_origin(inst.origin), before);
                Ok(())
            }
            (Op::Ballot | Op::InverseBallot, _) => check_mask(module, values, value, wave),
            (_, Some(Intrinsic::BallotOfICmp | Intrinsic::BallotOfFCmp)) => {
                check_mask(module, values, value, wave).and_then(|()| split_compare(values, value, before))
            }
            _ => return,
        };
        if let Err(mut error) = checked {
            error.0.function = Some(symbol);
            errors.push(error);
        }
    });
    errors
}

fn is_exec_lo(values: &Values, value: Value) -> bool {
    let inst = &values[value];
    inst.op == Op::Ballot && inst.ty == Type::I32 && values.constant(inst.operands()[0]) == Some(1)
}

fn check_mask(module: &Module, values: &Values, value: Value, wave: WaveSize) -> Result<()> {
    let inst = &values[value];
    let ty = if inst.op == Op::InverseBallot { values[inst.operands()[0]].ty } else { inst.ty };
    mask_fit(ty, wave).map(drop).map_err(|misfit| explain(module, values, value, ty, misfit, wave))
}

#[cold]
fn explain(module: &Module, values: &Values, value: Value, ty: Type, misfit: Misfit, wave: WaveSize) -> Diagnostic {
    let inst = &values[value];
    let (subject, part, narrow, name) = match inst.op {
        Op::InverseBallot => {
            ("inverse ballot mask", Part::Operand(0), Kind::NarrowInverseBallot, Intrinsic::InverseBallot)
        }
        _ => {
            ("ballot return type", Part::ResultType, Kind::NarrowBallot, inst.intrinsic().unwrap_or(Intrinsic::Ballot))
        }
    };
    let help = format!("call `llvm.{}.i64`, which is right for both wave sizes", name.info().name);
    if misfit == Misfit::Type {
        let message = format!("{subject} cannot be `{}`", module.types.spell(ty));
        let fits = if mask_fit(Type::I32, wave).is_ok() { "`i32` or `i64`" } else { "`i64`" };
        let label = format!("a mask of {} lanes is {fits}", wave.lanes());
        return Diagnostic::new(Kind::MaskType, message)
            .label(inst.origin, part, label)
            .because_of_wave_size()
            .help(help);
    }
    let plural = if ty.bits() == 1 { "" } else { "s" };
    let error = Diagnostic::new(narrow, format!("{subject} is narrower than the wavefront size"))
        .label(inst.origin, part, format!("{} bit{plural} for {} lanes", ty.bits(), wave.lanes()))
        .because_of_wave_size();
    if is_exec_lo(values, value) {
        return error.help(format!(
            "{help}. clang 22 writes this form for `__builtin_amdgcn_read_exec_lo`, and ROCm's device libraries \
             contain it; pass `-allow-exec-lo-ballot` to accept it as `exec_lo`"
        ));
    }
    error.help(help)
}

/// Turns `llvm.amdgcn.icmp` or `llvm.amdgcn.fcmp` into a compare and its ballot.
fn split_compare(values: &mut Values, value: Value, before: &mut Vec<Value>) -> Result<()> {
    const LAST_FCMP_CODE: u64 = 15;
    let inst = values[value];
    let [left, right, code] = inst.operands();
    let code = values[code].immediate;
    let (op, predicate, codes) = match inst.intrinsic() {
        Some(Intrinsic::BallotOfICmp) => (Op::ICmp, Predicate::from_icmp_code(code), "32 (`eq`) to 41 (`sle`)"),
        _ => (Op::FCmp, (code <= LAST_FCMP_CODE).then_some(Predicate(code as u8)), "0 (`false`) to 15 (`true`)"),
    };
    let predicate = predicate.ok_or_else(|| {
        Diagnostic::new(Kind::InvalidIr, format!("{} is not the code of a predicate", code as i32))
            .label(inst.origin, Part::Operand(2), "")
            .help(format!("the codes are {codes}"))
    })?;
    let compare = Inst::new(op, Type::I1).with_immediate(predicate.0.into()).with_origin(inst.origin);
    before.push(values.add(compare, &[left, right]));
    values.replace(value, Inst::new(Op::Ballot, inst.ty).with_origin(inst.origin), before);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_of_the_table() {
        let (narrow, other) = (Err(Misfit::Narrow), Err(Misfit::Type));
        for (ty, wave32, wave64) in [
            (Type::I1, narrow, narrow),
            (Type::I16, narrow, narrow),
            (Type::I32, Ok(MaskFit::Exact), narrow),
            (Type::int(48), other, narrow),
            (Type::I64, Ok(MaskFit::ZeroExtended), Ok(MaskFit::Exact)),
            (Type::int(128), other, other),
            (Type::I32.vector(2), other, other),
        ] {
            assert_eq!([WaveSize::Wave32, WaveSize::Wave64].map(|wave| mask_fit(ty, wave)), [wave32, wave64], "{ty:?}");
        }
    }
}
