//! Folds tests of the wave size and of constant globals, so that the code for another wave size is never checked.
//!
//! This is the same at every level of optimisation, and leaves unused calls for the check to see.

use wavelc_isel::ir::{AccessFlags, Function, Intrinsic, Linkage, Module, Op, Value, Values};
use wavelc_targets::WaveSize;

use crate::opt::cleanup;
use crate::read::initializer;

/// How many instructions may lie between a load and its variable.
const LONGEST_ADDRESS: usize = 8;

pub fn fold(module: &Module, function: &mut Function, wave: WaveSize) {
    function.remove_unreachable_blocks();
    let known = |values: &Values, value: Value| match values[value].op {
        Op::Intrinsic if values[value].intrinsic() == Some(Intrinsic::WavefrontSize) => Some(wave.lanes().into()),
        Op::Load => loaded(module, values, value),
        _ => None,
    };
    let values = &function.values;
    if function.insts().any(|inst| known(values, inst).is_some() || cleanup::starts_folding(values, inst)) {
        cleanup::fold_constants(function, None, known);
    }
}

/// The bits that a load of a number takes from a variable which nothing can change or replace.
#[inline]
fn loaded(module: &Module, values: &Values, load: Value) -> Option<u64> {
    let (inst, pointer) = (&values[load], values[load].operands()[0]);
    let is_number = (inst.ty.is_int() || inst.ty.is_float()) && !inst.ty.is_vector() && inst.ty.bits() <= 64;
    if !is_constant_address(values, pointer) || !is_number || inst.access().flags.contains(AccessFlags::VOLATILE) {
        return None;
    }
    let (symbol, start) = initializer::evaluate(module, values, pointer).ok()?;
    let (global, variable) = (&module.symbols[symbol?], module.variable(symbol?)?);
    let is_final = !matches!(global.linkage, Linkage::Weak | Linkage::LinkOnce | Linkage::Common);
    let image = variable.initializer.as_ref().filter(|image| !image.undefined)?;
    let end = start.checked_add(module.types.store_size(inst.ty))?;
    if !variable.constant || variable.externally_initialized || !is_final || end > module.types.size(variable.ty) {
        return None;
    }
    if image.addresses.iter().any(|address| address.offset < end && start < address.offset + u64::from(address.size)) {
        return None;
    }
    let byte = |offset: u64| image.bytes.get(offset as usize).map_or(0, |&byte| u64::from(byte));
    Some((start..end).rev().fold(0, |bits, offset| bits << 8 | byte(offset)))
}

#[inline]
fn is_constant_address(values: &Values, mut pointer: Value) -> bool {
    for _ in 0..LONGEST_ADDRESS {
        match (values[pointer].op, values.operands(pointer)) {
            (Op::Global, _) => return true,
            (Op::Gep | Op::AddrSpaceCast | Op::Bitcast, [base, indexes @ ..])
                if indexes.iter().all(|&index| values[index].op == Op::Const) =>
            {
                pointer = *base;
            }
            _ => break,
        }
    }
    false
}
