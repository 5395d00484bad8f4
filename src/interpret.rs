//! Runs a module's IR itself, with the launch and the outcome that the simulator would have for its code.

use wavelc_isel::ir::interpret;
use wavelc_sim::{Argument, Launch, Outcome};

use crate::{Compilation, Options, has_error, pipeline, process};

/// What the interpreter does about results that the IR leaves open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Indeterminacy {
    /// It gives one of the allowed results.
    Allowed,
    /// A data race is an error, and so is relying on poison, on a NaN's bits or on an approximate operation.
    Refused,
}

/// Interprets the kernel of this name, or with no name the only one. Of `options`, only the target's matter.
pub fn interpret(
    source: &[u8],
    options: &Options,
    kernel: Option<&str>,
    launch: &Launch,
    indeterminacy: Indeterminacy,
) -> Compilation<Outcome> {
    let argument = |argument: &Argument| match argument {
        Argument::Value(bytes) => interpret::Argument::Value(bytes.clone()),
        Argument::Buffer(bytes) | Argument::PaddedBuffer(bytes) => interpret::Argument::Buffer(bytes.clone()),
        Argument::Local(bytes) => interpret::Argument::Local(*bytes),
        Argument::Null => interpret::Argument::Null,
    };
    let launch = interpret::Launch {
        kernel: kernel.map(str::to_owned),
        groups: launch.groups,
        block: launch.block,
        offset: launch.offset,
        dimensions: launch.dimensions,
        arguments: launch.arguments.iter().map(argument).collect(),
        step_limit: launch.step_limit,
        must_be_determinate: indeterminacy == Indeterminacy::Refused,
    };
    process(source, options, |input, targets, log, diagnostics| {
        diagnostics.extend(pipeline::check(&input.module, &mut input.functions, targets, options, log));
        if has_error(diagnostics) {
            return None;
        }
        let run = || interpret::run(&input.module, &input.functions, |function| targets.of(function), &launch);
        let interpret::Outcome { buffers, instructions, waves } =
            log.time("interpret", run).map_err(|error| diagnostics.push(error)).ok()?;
        Some(Outcome { buffers, instructions, waves, warning: None })
    })
}
