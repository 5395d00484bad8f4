//! Runs one kernel: its machine code on the simulator, or its IR on the interpreter.

use wavelc_isel::ir::interpret;
use wavelc_sim::{Argument, Error, Launch, Outcome, Program};

use crate::driver::{has_error, process};
use crate::{Compilation, FileType, Options, compile, pipeline};

const ELF_MAGIC: &[u8] = b"\x7fELF";

/// Runs the kernel of this name, or with no name the only one, on the simulator.
///
/// `code` is a code object from any compiler, linked or not, or LLVM IR, which is compiled first. There is no output if
/// it does not compile, and an error in the output if the launch fails.
///
/// ```
/// use wavelc::Options;
/// use wavelc::sim::{Argument, Launch};
///
/// let source = b"
///     define amdgpu_kernel void @number(ptr addrspace(1) %out) {
///       %item = call i32 @llvm.amdgcn.workitem.id.x()
///       %place = getelementptr i8, ptr addrspace(1) %out, i32 %item
///       %byte = trunc i32 %item to i8
///       store i8 %byte, ptr addrspace(1) %place
///       ret void
///     }";
/// let options = Options { processor: "gfx942".into(), ..Options::default() };
/// let launch = Launch { block: [4, 1, 1], arguments: vec![Argument::Buffer(vec![0; 4])], ..Launch::default() };
/// let outcome = wavelc::run(source, &options, None, launch).output.expect("it compiles")?;
/// assert_eq!(outcome.buffers, [[0, 1, 2, 3]]);
/// # Ok::<(), wavelc::sim::Error>(())
/// ```
pub fn run(
    code: &[u8],
    options: &Options,
    kernel: Option<&str>,
    launch: Launch,
) -> Compilation<Result<Outcome, Error>> {
    let compilation = match code.starts_with(ELF_MAGIC) {
        true => Compilation { output: Some(code.into()), ..Compilation::default() },
        false => compile(
            code,
            &Options { file_type: FileType::Object, stop_after: None, print_target_features: false, ..options.clone() },
        ),
    };
    compilation.map(|object| match Program::load(&object)?.run(kernel, launch)? {
        Outcome { warning: Some(warning), .. } if options.warnings_are_errors => Err(warning),
        outcome => Ok(outcome),
    })
}

/// What the interpreter does about results that the IR leaves open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Indeterminacy {
    /// It gives one of the allowed results.
    Allowed,
    /// A data race is an error, and so is relying on poison, on a NaN's bits or on an approximate operation.
    Refused,
}

/// Runs the IR of a kernel lane by lane, with the launch and the outcome that [`run`] has for its machine code.
///
/// Of `options`, only the target's matter. A fault in the run is a report, located in the IR.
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
        Some(Outcome { buffers, instructions, waves, statistics: None, warning: None })
    })
}
