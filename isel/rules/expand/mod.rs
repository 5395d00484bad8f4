//! Expansions: straight-line code for the lowered operations that no instruction does.

mod convert;
mod divide;
mod float;
mod integer;

use super::{Build, select};
use crate::ir::{Inst, Op, Type, Value};

/// Whether a selection rule takes `inst` as it is.
#[inline]
pub fn is_legal(inst: &Inst) -> bool {
    use Op::*;
    match inst.op {
        UDiv | SDiv | URem | SRem | Bswap | Fshl => false,
        SMin | SMax | UMin | UMax | Abs | BitReverse | Fshr | UAddSat | SAddSat | USubSat | SSubSat | UMulHigh
        | SMulHigh => inst.ty != Type::I64,
        FDiv => float::needs_exact_quotient(inst),
        FRem | Minimum | Maximum | MinimumNum | MaximumNum | Sqrt | Round | IsFpClass => false,
        Exp | Exp2 | Exp10 | Log | Log2 | Log10 | Pow | Sin | Cos => false,
        FpTrunc | FpExt | FpToUi | FpToSi | UiToFp | SiToFp => {
            select::conversion(inst.op, inst.ty, inst.source_type()).is_some()
        }
        _ => true,
    }
}

/// The value of an `inst` that is not legal. What it builds is legalised in turn.
pub fn expand(builder: &mut impl Build, inst: &Inst, operands: &[Value]) -> Value {
    let mut padded = [Value::NONE; 3];
    padded[..operands.len()].copy_from_slice(operands);
    match inst.op {
        Op::UDiv | Op::SDiv | Op::URem | Op::SRem => divide::expand(builder, inst.op, padded[0], padded[1]),
        op if op <= Op::SMulHigh => integer::expand(builder, inst, padded),
        op if op >= Op::FpTrunc => convert::expand(builder, inst, padded[0]),
        _ => float::expand(builder, inst, padded),
    }
}
