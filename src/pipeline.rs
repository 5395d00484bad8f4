//! Every pass in order, as plain calls.

use wavelc_isel::diagnostic::Diagnostic;
use wavelc_isel::ir::{Function, Module};

use crate::Options;
use crate::check::targets::Targets;
use crate::log::Log;
use crate::machine::code::Code;

/// Checks, inlines and folds.
#[allow(clippy::ptr_arg)]
pub(crate) fn prepare(
    _module: &mut Module,
    _functions: &mut Vec<Function>,
    _targets: &Targets,
    _options: &Options,
    _log: &Log,
) -> Vec<Diagnostic> {
    Vec::new()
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
