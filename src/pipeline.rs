//! Every pass in order, as plain calls.

use wavelc_isel::diagnostic::Diagnostic;
use wavelc_isel::ir::{Function, Module, Structure, Uniformity, shape};
use wavelc_isel::rules::{Context, Lowered, ModuleFacts, bank, lower};
use wavelc_isel::{dag, global, legality};
use wavelc_targets::Os;

use crate::check::targets::Targets;
use crate::check::{builtins, guards, warnings};
use crate::emit::Image;
use crate::log::Log;
use crate::machine::budget::Budget;
use crate::machine::code::Code;
use crate::machine::liveness::Liveness;
use crate::machine::program::Program;
use crate::machine::{assign, dual, exec, hazards, hints, preload, registers, schedule, verify, waits};
use crate::opt::copy::{Copier, Regrouping};
use crate::opt::fold::{self, Changed};
use crate::opt::{aggregate, expand, inline, merge, pack, promote, provenance, unroll, waterfall};
use crate::{Level, Options, Selector, threads};

/// The passes that see the whole module: checks and inlining.
pub(crate) fn prepare(
    module: &mut Module,
    functions: &mut Vec<Function>,
    targets: &Targets,
    options: &Options,
    log: &Log,
) -> Vec<Diagnostic> {
    let mut errors = check(module, functions, targets, options, log);
    if errors.is_empty() {
        errors.extend(log.time("inline", || inline::inline(module, functions, targets)).err());
        functions.iter().for_each(|function| log.ir_after("inline", module, function));
    }
    errors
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

/// Makes machine code of each function. They are independent from here on.
pub(crate) fn generate(
    module: &mut Module,
    functions: Vec<Function>,
    targets: &Targets,
    options: &Options,
    has_lines: bool,
    log: &Log,
) -> (Vec<Code>, Vec<Image>, Vec<Diagnostic>) {
    let mut facts = log.time("facts", || ModuleFacts::of(module, &functions));
    if targets.module().os != Os::Hsa {
        facts.declare_scratch_symbols(module);
    }
    let (pairs, module) = (expand::Pairs::declare(&mut module.types), &*module);
    let results = threads::map(functions, options.threads, |function| {
        let context = context(module, &facts, &function, targets, options);
        let mut diagnostics = Vec::new();
        let with_image = |mut code| {
            let image = log.time("emit", || Image::of(&context, &mut code, options.file_type, has_lines));
            image.map(|image| (code, image)).map_err(|error| vec![error])
        };
        let code = compile(&context, function, pairs, options, log, &mut diagnostics)
            .and_then(with_image)
            .map_err(|errors| diagnostics.extend(errors))
            .ok();
        diagnostics.iter_mut().for_each(|diagnostic| diagnostic.0.function = Some(context.symbol));
        (code, diagnostics)
    });
    let (mut codes, mut images, mut diagnostics) = (Vec::with_capacity(results.len()), Vec::new(), Vec::new());
    for (compiled, found) in results {
        if let Some((code, image)) = compiled {
            codes.push(code);
            images.push(image);
        }
        diagnostics.extend(found);
    }
    (codes, images, diagnostics)
}

/// Runs the passes up to the wave folds, for `-stop-after=fold`.
pub(crate) fn fold(
    module: &Module,
    functions: &mut [Function],
    targets: &Targets,
    options: &Options,
    log: &Log,
) -> Vec<Diagnostic> {
    let (facts, mut warnings) = (ModuleFacts::of(module, functions), Vec::new());
    for function in functions {
        let start = warnings.len();
        wave_passes(&context(module, &facts, function, targets, options), function, log, &mut warnings);
        warnings[start..].iter_mut().for_each(|warning| warning.0.function = Some(function.symbol));
    }
    warnings
}

fn context<'a>(
    module: &'a Module,
    facts: &'a ModuleFacts,
    function: &Function,
    targets: &Targets,
    options: &Options,
) -> Context<'a> {
    Context::new(module, function.symbol, *targets.of(function.symbol), options.level > Level::O0, facts)
}

fn compile(
    context: &Context,
    mut function: Function,
    pairs: expand::Pairs,
    options: &Options,
    log: &Log,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Code, Vec<Diagnostic>> {
    log.time("provenance", || provenance::infer(context.module, &mut function, options.scalar_global_loads));
    log.ir_after("provenance", context.module, &function);
    log.time("expand", || expand::expand(context, &mut function, pairs));
    log.ir_after("expand", context.module, &function);
    let (mut structure, mut uniformity) = wave_passes(context, &mut function, log, warnings);
    if context.optimizes
        && log.time("aggregate", || aggregate::aggregate(context, &mut function, &uniformity)) == Changed::Graph
    {
        (structure, uniformity) = analyze(context, &mut function, log);
    }
    if log.time("waterfall", || waterfall::expand(context.module, &mut function, &uniformity)) == Changed::Graph {
        (structure, uniformity) = analyze(context, &mut function, log);
    }
    let mut lowered = log.time("lower", || lower::lower(context, &function, &structure, &uniformity))?;
    drop(function);
    log.lowered_after("lower", context.module, &lowered.function);
    let structure = optimize(context, &mut lowered, structure, log);

    let uniformity = log.time("uniformity", || bank::of_lowered(&lowered.function, &structure));
    let selected = log.time("select", || match options.selector {
        Selector::Dag => dag::select(context, &mut lowered, &structure, &uniformity),
        Selector::Global => global::select(context, &mut lowered, &structure, &uniformity),
    });
    let program = log
        .time("exec", || exec::insert_masks(selected, &lowered.function, &structure, &uniformity, context.target.wave));
    drop(lowered);
    finish(context, program, options, log).map_err(|error| vec![error])
}

fn analyze(context: &Context, function: &mut Function, log: &Log) -> (Structure, Uniformity) {
    let structure = log.time("shape", || shape(function));
    let uniformity = log.time("uniformity", || bank::of_source(context, function, &structure));
    (structure, uniformity)
}

/// Shapes the graph, warns of code for the other wave size, and folds. Returns the analyses of what is left.
fn wave_passes(
    context: &Context,
    function: &mut Function,
    log: &Log,
    found: &mut Vec<Diagnostic>,
) -> (Structure, Uniformity) {
    if context.optimizes {
        log.time("shape", || function.merge_chains());
    }
    let (mut structure, mut uniformity) = analyze(context, function, log);
    found.extend(log.time("warnings", || warnings::check(context, function, &structure, &uniformity)));
    if context.optimizes {
        let changed = log.time("fold", || fold::fold(function, &structure, &uniformity, context.target.wave));
        if changed == Changed::Graph {
            structure = log.time("shape", || shape(function));
        }
        if changed != Changed::Nothing {
            uniformity = log.time("uniformity", || bank::of_source(context, function, &structure));
        }
    }
    log.ir_after("fold", context.module, function);
    (structure, uniformity)
}

/// The mid-end, beyond what lowering does on the way. Returns the structure of what is left.
fn optimize(context: &Context, lowered: &mut Lowered, mut structure: Structure, log: &Log) -> Structure {
    const UNROLLED_DEPTH: usize = 3;
    if !lowered.tables.frame.is_empty() {
        log.time("promote", || promote::promote_or_place(context, lowered, &structure));
        log.lowered_after("promote", context.module, &lowered.function);
    }
    for _ in (0..UNROLLED_DEPTH).filter(|_| context.optimizes) {
        if !log.time("unroll", || unroll::unroll(&mut lowered.function, &structure)) {
            break;
        }
        lowered.function.remove_unreachable_blocks();
        lowered.function.merge_chains();
        structure = log.time("shape", || shape(&mut lowered.function));
        log.time("unroll", || Copier::run(context, lowered, &structure, &mut Regrouping));
        log.lowered_after("unroll", context.module, &lowered.function);
    }
    if context.optimizes && log.time("merge", || merge::merge_accesses(context, lowered)) {
        log.time("merge", || Copier::run(context, lowered, &structure, &mut ()));
    }
    if context.optimizes && log.time("pack", || pack::pack_pairs(context, lowered)) {
        log.time("pack", || Copier::run(context, lowered, &structure, &mut ()));
    }
    structure
}

/// From machine SSA to the instructions that are emitted.
fn finish(context: &Context, mut program: Program, options: &Options, log: &Log) -> Result<Code, Diagnostic> {
    let target = &context.target;
    let budget = Budget::of(context, &program, options.max_registers);
    let liveness = log.time("liveness", || Liveness::of(&program));
    log.text_after("select", context.symbol, || program.to_string());
    if options.schedule && context.optimizes {
        log.time("schedule", || schedule::schedule(&mut program, &liveness, &budget, target));
    }
    let placed = log.time("allocate", || registers::place(context, &mut program, &liveness, &budget))?;
    log.text_after("allocate", context.symbol, || program.to_string());
    if options.verify {
        log.time("verify", || verify::allocation(&program, &placed.allocation, target));
    }
    let mut code =
        log.time("assign", || assign::assign(context, program, &placed.allocation, &placed.frame, &placed.launch))?;
    if options.dual_issue && context.optimizes {
        log.time("dual", || dual::pair(&mut code, target));
    }
    log.time("waits", || waits::insert(&mut code, target));
    log.time("hazards", || hazards::insert(&mut code, target));
    if context.optimizes {
        log.time("hints", || hints::clauses(&mut code, target));
    }
    if options.delay_alu && context.optimizes {
        log.time("hints", || hints::delays(&mut code, target));
    }
    preload::add_prologue(&mut code, &placed.launch, target);
    if options.verify {
        log.time("verify", || verify::instructions(&code, target));
    }
    Ok(code)
}
