//! `wavelc run`: runs one kernel on the simulator.

mod values;

use std::ffi::OsString;
use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use wavelc::Indeterminacy;
use wavelc::report::Report;
use wavelc::sim::{Launch, Launcher, Outcome};

use crate::arguments::{self, choice, option, switch};
use crate::files;
use values::Element;

const ARGUMENT_HELP: &str = "\
A kernel's arguments:
  i32=5  f32=1.5  bytes=HEX           a value; the types are i8 to i64, u8 to u64, f16, f32 and f64
  u32:1,2,3  u64:zeros=64  u8:@FILE   a global buffer: listed, zeroed, or a file's bytes
  local=BYTES                         LDS whose size the launch gives
  null                                a null pointer";

fn command() -> Command {
    let defaults = Launch::default();
    let count = |name| option(name, "N").value_parser(value_parser!(u64));
    let command = Command::new("wavelc run")
        .about("Runs a kernel on the simulator, and prints each buffer as a JSON array. Options take one dash or two.")
        .override_usage("wavelc run FILE [OPTIONS] [ARGUMENT]...")
        .after_help(ARGUMENT_HELP)
        .args([
            Arg::new("input").value_name("FILE").value_parser(value_parser!(PathBuf)).help("LLVM IR or a code object"),
            Arg::new("argument").value_name("ARGUMENT").action(ArgAction::Append).help("See below"),
            option("kernel", "NAME").help("The kernel [default: the only one]"),
            option("groups", "X[,Y[,Z]]").value_parser(sizes::<u32>).help("Workgroups [default: 1]"),
            option("block", "X[,Y[,Z]]").value_parser(sizes::<u32>).help("Work-items in each [default: 1]"),
            option("offset", "X[,Y[,Z]]").value_parser(sizes::<u64>).help("The global offset [default: 0]"),
            option("save", "DIR").value_parser(value_parser!(PathBuf)).help("Write the buffers to DIR/0.bin and on"),
            switch("interpret").help("Run the IR itself, lane by lane, instead of machine code"),
            switch("determinate").help("With -interpret: refuse data races, and results that the IR leaves open"),
            switch("stats").help("End with a line of JSON that counts instructions and waves"),
            count("step-limit")
                .help(format!("The most instructions of a workgroup [default: {}]", defaults.step_limit)),
            option("stack", "BYTES")
                .value_parser(value_parser!(u32))
                .help(format!("A lane's stack where the compiler cannot bound it [default: {}]", defaults.stack_bytes)),
            count("seed").help("Chooses the garbage in registers and memory [default: 0]"),
            switch("perturb").help("Let approximate instructions err as far as the manuals allow"),
            option("launcher", "NAME")
                .value_parser(choice(Launcher::NAMED))
                .help("Whose input registers to set [default: hsa]"),
        ]);
    arguments::with_compile_options(command.next_help_heading("Options for LLVM IR"))
}

fn sizes<T: std::str::FromStr<Err = std::num::ParseIntError>>(text: &str) -> Result<Vec<T>> {
    Ok(text.split(',').map(str::parse).collect::<Result<_, _>>()?)
}

/// `words` are those after `run`.
pub fn run(words: impl IntoIterator<Item = OsString>) -> Result<ExitCode> {
    let matches = arguments::parse(command(), words)?;
    let options = arguments::compile_options(&matches)?;
    if let Some(text) = arguments::target_help(&options) {
        return files::print(&text).map(|()| ExitCode::SUCCESS);
    }
    let input = matches.get_one::<PathBuf>("input").context("`wavelc run` needs a file; `-help` says more")?;
    let [interprets, is_strict] = ["interpret", "determinate"].map(|name| matches.get_one(name) == Some(&true));
    ensure!(interprets || !is_strict, "`-determinate` needs `-interpret`");
    let ((launch, elements), source) = (launch(&matches)?, files::read_input(input)?);
    let kernel = matches.get_one::<String>("kernel").map(String::as_str);
    let outcome = if interprets {
        let indeterminacy = if is_strict { Indeterminacy::Refused } else { Indeterminacy::Allowed };
        let interpretation = wavelc::interpret(&source, &options, kernel, &launch, indeterminacy);
        files::write_reports(&interpretation, input, &source, &matches)?;
        interpretation.output
    } else {
        let mut simulation = wavelc::run(&source, &options, kernel, launch);
        simulation.reports.extend(simulation.output.as_ref().and_then(Report::of_simulation));
        files::write_reports(&simulation, input, &source, &matches)?;
        simulation.output.and_then(Result::ok)
    };
    let Some(outcome) = outcome else { return Ok(ExitCode::FAILURE) };
    write_outcome(&outcome, &elements, &matches).map(|()| ExitCode::SUCCESS)
}

/// The launch, and the element type of each of its buffers.
fn launch(matches: &ArgMatches) -> Result<(Launch, Vec<Element>)> {
    fn given<'a, T: Clone + Send + Sync + 'static>(matches: &'a ArgMatches, name: &str) -> &'a [T] {
        matches.get_one::<Vec<T>>(name).map_or(&[], Vec::as_slice)
    }
    let defaults = Launch::of_grid(given(matches, "groups"), given(matches, "block"), given(matches, "offset"))?;
    let mut launch = Launch {
        launcher: matches.get_one("launcher").copied().unwrap_or_default(),
        step_limit: matches.get_one("step-limit").copied().unwrap_or(defaults.step_limit),
        stack_bytes: matches.get_one("stack").copied().unwrap_or(defaults.stack_bytes),
        seed: matches.get_one("seed").copied().unwrap_or(defaults.seed),
        perturb: matches.get_one("perturb") == Some(&true),
        ..defaults
    };
    let mut elements = Vec::new();
    for (position, word) in (1..).zip(matches.get_many::<String>("argument").into_iter().flatten()) {
        let (argument, element) =
            values::parse(word).map_err(|error| anyhow!("argument {position}, `{word:.40}`: {error:#}"))?;
        launch.arguments.push(argument);
        elements.extend(element);
    }
    Ok((launch, elements))
}

fn write_outcome(outcome: &Outcome, elements: &[Element], matches: &ArgMatches) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    if let Some(folder) = matches.get_one::<PathBuf>("save") {
        fs::create_dir_all(folder).with_context(|| format!("cannot make the folder `{}`", folder.display()))?;
        for (number, buffer) in outcome.buffers.iter().enumerate() {
            files::write_output(&folder.join(format!("{number}.bin")), buffer)?;
        }
    } else {
        elements
            .iter()
            .zip(&outcome.buffers)
            .try_for_each(|(element, buffer)| element.write_array(buffer, &mut out))?;
    }
    if matches.get_one("stats") == Some(&true) {
        writeln!(out, "{}", serde_json::Value::from_iter(outcome.figures()))?;
    }
    Ok(out.flush()?)
}
