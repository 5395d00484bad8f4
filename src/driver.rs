//! Takes a module through the stages, for as long as there is no error, and gathers what they report.

use wavelc_isel::diagnostic::{Diagnostic, Severity};
use wavelc_isel::ir::print;

use crate::check::targets::Targets;
use crate::log::Log;
use crate::read::{self, Input};
use crate::{Compilation, Kernel, Options, Stop, emit, opt, pipeline, report};

/// Reads a module and resolves its targets, hands it to `finish` if that gave no error, and locates the diagnostics.
pub fn process<Output>(
    source: &[u8],
    options: &Options,
    finish: impl FnOnce(&mut Input, &Targets, &Log, &mut Vec<Diagnostic>) -> Option<Output>,
) -> Compilation<Output> {
    let mut log = Log::new(source, options);
    let mut input = log.time("read", || read::read(source));
    let listing = input.listing.take();
    log.source = listing.as_deref().unwrap_or(source);
    let mut diagnostics = std::mem::take(&mut input.errors);
    let was_read = diagnostics.is_empty();
    let mut target_diagnostics = Vec::new();
    let targets = log.time("targets", || Targets::resolve(&mut input, options, &mut target_diagnostics));
    // What is said about the target of a module that was read only in part may be wrong.
    diagnostics.extend(target_diagnostics.into_iter().filter(|_| was_read));

    let sound = targets.as_ref().filter(|_| !has_error(&diagnostics));
    let output = sound.and_then(|targets| finish(&mut input, targets, &log, &mut diagnostics));
    let mut reports = report::describe(diagnostics, log.source, &input, targets.as_ref(), options);
    for report in reports.iter_mut().filter(|report| listing.is_some() && !report.spans.is_empty()) {
        report.notes.push("the input is bitcode, shown here as text".into());
    }
    let output = output.filter(|_| reports.iter().all(|report| report.severity != Severity::Error));
    if options.leak_memory {
        std::mem::forget(input);
    }
    Compilation { output, kernels: Vec::new(), reports, log: log.finish(), listing }
}

pub fn has_error(diagnostics: &[Diagnostic]) -> bool {
    diagnostics.iter().any(|diagnostic| diagnostic.0.kind.severity() == Severity::Error)
}

/// Runs the stages after reading.
pub fn translate(
    input: &mut Input,
    targets: &Targets,
    options: &Options,
    log: &Log,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<(Vec<u8>, Vec<Kernel>)> {
    let Input { module, functions, metadata, .. } = input;
    if options.print_target_features {
        return Some((targets.describe(module, functions).into(), Vec::new()));
    }
    if options.contract {
        functions.iter_mut().for_each(opt::contract::allow);
    }
    functions.iter().for_each(|function| log.ir_after("read", module, function));
    if options.stop_after != Some(Stop::Read) {
        diagnostics.extend(pipeline::prepare(module, functions, targets, options, log));
    }
    if has_error(diagnostics) {
        return None;
    }
    if options.stop_after == Some(Stop::Fold) {
        diagnostics.extend(pipeline::fold(module, functions, targets, options, log));
    }
    if options.stop_after.is_some() {
        let names = |origin| read::text::defined_name(log.source, origin);
        return Some((print::module(module, functions, targets.triple.name(), &names).into(), Vec::new()));
    }
    let (functions, lines) = (std::mem::take(functions), read::text::LineFinder::new(log.source, metadata));
    let (codes, images, found) = pipeline::generate(module, functions, targets, options, lines.is_some(), log);
    diagnostics.extend(found);
    if has_error(diagnostics) {
        return None;
    }
    let output = log.time("emit", || emit::emit(module, &codes, &images, lines, targets, options.file_type));
    if options.leak_memory {
        std::mem::forget((codes, images));
    }
    output.map_err(|error| diagnostics.push(error)).ok()
}
