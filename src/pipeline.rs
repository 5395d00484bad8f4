//! Every pass in order, as plain calls.

use wavelc_isel::diagnostic::Diagnostic;
use wavelc_isel::ir::{Function, Module};
use wavelc_isel::legality;

use crate::Options;
use crate::check::targets::Targets;
use crate::check::{builtins, guards};
use crate::log::Log;
use crate::machine::code::Code;

/// Checks, inlines and folds.
#[allow(clippy::ptr_arg)]
pub(crate) fn prepare(
    module: &mut Module,
    functions: &mut Vec<Function>,
    targets: &Targets,
    options: &Options,
    log: &Log,
) -> Vec<Diagnostic> {
    check(module, functions, targets, options, log)
}

/// Decides what is legal, in the same way for both selectors and every level. The interpreter runs what this leaves.
pub(crate) fn check(
    module: &Module,
    functions: &mut [Function],
    targets: &Targets,
    options: &Options,
    log: &Log,
) -> Vec<Diagnostic> {
    let mut errors = Vec::new();
    for function in functions {
        let wave = targets.of(function.symbol).wave;
        log.time("guards", || guards::fold(module, function, wave));
        errors.extend(log.time("builtins", || builtins::lower(module, function, wave)));
        errors.extend(log.time("legality", || legality::check(module, function, wave, options.allow_exec_lo_ballot)));
        log.ir_after("legality", module, function);
    }
    errors
}

/// Makes machine code of each function.
pub(crate) fn generate(
    module: &Module,
    functions: Vec<Function>,
    _targets: &Targets,
    _options: &Options,
    _log: &Log,
) -> Result<Vec<Code>, Vec<Diagnostic>> {
    match functions.first() {
        Some(function) => Err(vec![Diagnostic::unsupported(module.symbols[function.symbol].origin, "selection")]),
        None => Ok(Vec::new()),
    }
}
