//! The options, in llc's spellings.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use clap::builder::{BoolishValueParser, PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use wavelc::report::Format;
use wavelc::{FileType, Level, Options, RegisterLimit, Selector, Stop};
use wavelc_targets::{Processor, feature_names, nearest};

/// llc's switches that leave the meaning of a program alone, and have nothing to steer here.
const IGNORED_SWITCHES: &str = "asm-verbose disable-verify enable-new-pm enable-post-misched new-reg-bank-select \
    function-sections data-sections opaque-pointers enable-ipra verify-regalloc verify-misched verify-coalescing \
    amdgpu-early-inline-all amdgpu-function-calls amdgpu-sroa amdgpu-load-store-vectorizer amdgpu-sdwa-peephole \
    amdgpu-dpp-combine amdgpu-scalar-ir-passes disable-promote-alloca-to-vector disable-promote-alloca-to-lds";
/// The same, for options that have a value: each name, and then its values. Checking them keeps an option that lacks its
/// value from swallowing the input's name.
const IGNORED_OPTIONS: &str = "\
    relocation-model static pic dynamic-no-pic ropi rwpi ropi-rwpi
    code-model tiny small kernel medium large
    global-isel-abort 0 1 2
    frame-pointer all non-leaf non-leaf-no-reserve reserved none
    amdgpu-atomic-optimizer-strategy DPP Iterative None
    amdgpu-sched-strategy max-occupancy max-ilp max-memory-clause iterative-ilp iterative-minreg iterative-maxocc";

/// Each of [`IGNORED_OPTIONS`], with its values.
fn ignored_options<'a>() -> impl Iterator<Item = (&'a str, &'a str)> {
    IGNORED_OPTIONS.lines().filter_map(|line| line.trim_start().split_once(' '))
}

/// `-name`, or `-name=0` and `-name=1`.
pub fn switch(name: &'static str) -> Arg {
    let optional = Arg::new(name).long(name).num_args(0..=1).require_equals(true).default_missing_value("1");
    optional.value_name("0|1").value_parser(BoolishValueParser::new()).hide_possible_values(true)
}

pub fn option(name: &'static str, value: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).allow_hyphen_values(true)
}

pub fn choice<T: Copy + Send + Sync + 'static>(
    choices: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    let meaning = |word: String| choices.iter().find(|choice| choice.0 == word).map_or(choices[0].1, |choice| choice.1);
    PossibleValuesParser::new(choices.iter().map(|choice| choice.0)).map(meaning)
}

fn register_limit(text: &str) -> Result<RegisterLimit> {
    let (sgprs, vgprs) = text.split_once(',').ok_or_else(|| anyhow!("expected SGPRS,VGPRS"))?;
    Ok(RegisterLimit { sgprs: sgprs.parse()?, vgprs: vgprs.parse()? })
}

fn pass(name: &str) -> Result<String> {
    let passes = Options::PRINTABLE_PASSES;
    ensure!(name == "all" || passes.contains(&name), "expected `all`, or one of {}", passes.join(", "));
    Ok(name.into())
}

/// Adds the options that say how to compile and how to report, which `wavelc run` has too.
pub fn with_compile_options(command: Command) -> Command {
    const LEVELS: &[(&str, Level)] = &[("0", Level::O0), ("1", Level::O1), ("2", Level::O2), ("3", Level::O3)];
    const FORMATS: &[(&str, Format)] = &[("human", Format::Human), ("short", Format::Short), ("json", Format::Json)];
    command
        .args_override_self(true)
        .args([
            option("mtriple", "TRIPLE").help("The triple [default: the module's, or amdgcn-amd-amdhsa]"),
            option("march", "NAME").value_parser(["amdgcn", "amdgpu"]).hide(true),
            option("mcpu", "NAME").help("The processor; `help` lists them"),
            option("mattr", "+A,-B").action(ArgAction::Append).help("Features to turn on or off; `help` lists them"),
            Arg::new("level")
                .short('O')
                .value_name("LEVEL")
                .value_parser(choice(LEVELS))
                .help("Optimisation [default: 2]"),
            switch("global-isel").help("Select instructions for the whole function, not block by block"),
            option("amdhsa-code-object-version", "N")
                .value_parser(choice(&[("4", 4_u32), ("5", 5), ("6", 6)]))
                .help("[default: the module's flag, or 6]"),
            option("fp-contract", "WHERE")
                .value_parser(choice(&[("fast", true), ("on", false), ("off", false)]))
                .help("`fast` fuses products and sums even where the IR does not allow it"),
            switch("allow-exec-lo-ballot").help("Accept `ballot.i32(true)` on wave64 as the low half of EXEC"),
            Arg::new("threads")
                .short('j')
                .value_name("N")
                .value_parser(value_parser!(usize))
                .help("The most threads to use"),
            Arg::new("warning")
                .short('W')
                .value_name("error|no-NAME")
                .action(ArgAction::Append)
                .help("Make warnings errors, or silence one"),
            option("error-format", "FORMAT").value_parser(choice(FORMATS)).help("How to write reports"),
            option("color", "WHEN").value_parser(["auto", "always", "never"]).help("Whether reports have colour"),
            switch("verify-machineinstrs").help("Run every validator"),
            option("print-after", "PASS")
                .action(ArgAction::Append)
                .value_delimiter(',')
                .value_parser(pass)
                .help("Show each function after a pass, or `all`"),
            switch("print-after-all").hide(true),
            switch("time-passes").help("Show the time that each pass takes"),
            option("wavelc-max-registers", "SGPRS,VGPRS").value_parser(register_limit).hide(true),
        ])
        .args(
            ["amdgpu-enable-delay-alu", "amdgpu-enable-vopd", "enable-misched", "amdgpu-scalarize-global-loads"]
                .map(|name| switch(name).hide(true)),
        )
}

pub fn command() -> Command {
    let path = |name| Arg::new(name).value_name("FILE").value_parser(value_parser!(PathBuf));
    let command = Command::new("wavelc")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Compiles LLVM IR for AMD GPUs. Options take one dash or two.")
        .override_usage("wavelc [OPTIONS] [FILE]\n       wavelc run FILE [OPTIONS] [ARGUMENT]...")
        .args([
            path("input").help("LLVM IR [default: standard input]"),
            path("output").short('o').allow_hyphen_values(true).help("Where to write; `-` is standard output"),
            option("filetype", "TYPE").value_parser(choice(FileType::NAMED)).help("What to write [default: asm]"),
            option("stop-after", "PASS")
                .value_parser(choice(&[("read", Stop::Read), ("fold", Stop::Fold)]))
                .help("Write LLVM IR as it is after this pass"),
            switch("print-target-features").help("Write each function's processor, wave size and features"),
            option("explain", "NAME").help("Describe an error or warning, with examples"),
            Arg::new("language").short('x').value_parser(["ir"]).hide(true),
        ]);
    with_compile_options(command)
}

/// Parses `words`, which lack the program's name. Help and the version are printed, and end the process.
pub fn parse(command: Command, words: impl IntoIterator<Item = OsString>) -> Result<ArgMatches> {
    let mut command = command.no_binary_name(true);
    let words = respell(&command, words)?;
    command.try_get_matches_from_mut(words).map_err(|error| match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => error.exit(),
        ErrorKind::UnknownArgument => {
            let word = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
            let name = word.trim_start_matches('-');
            let known =
                command.get_arguments().filter_map(Arg::get_long).chain(ignored_options().map(|option| option.0));
            match nearest(name, known.chain(IGNORED_SWITCHES.split(' '))) {
                _ if name == word => anyhow!("there can be only one input file, and `{word}` is a second"),
                Some(nearest) => anyhow!("unknown option `-{name}`; did you mean `-{nearest}`?"),
                None => anyhow!("unknown option `-{name}`; `-help` lists the options"),
            }
        }
        _ => {
            let text = error.to_string().replace("'--", "'-");
            let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("For more"));
            anyhow!("{}", lines.collect::<Vec<_>>().join(" ").trim_start_matches("error: "))
        }
    })
}

/// Gives long options the two dashes that clap wants and short ones one, and leaves out those that are ignored.
fn respell(command: &Command, words: impl IntoIterator<Item = OsString>) -> Result<Vec<OsString>> {
    let (mut words, mut respelled) = (words.into_iter(), Vec::new());
    while let Some(word) = words.next() {
        if word == "--" {
            respelled.extend([word].into_iter().chain(words));
            break;
        }
        let body = word.to_str().and_then(|word| word.strip_prefix("--").or(word.strip_prefix('-')));
        let Some(body) = body.filter(|body| !body.is_empty()) else {
            respelled.push(word);
            continue;
        };
        let (name, value) = body.split_once('=').map_or((body, None), |(name, value)| (name, Some(value)));
        let known = command.get_arguments().find(|argument| argument.get_long() == Some(name));
        let (dashes, takes_next) = match (name.as_bytes(), known) {
            (_, Some(known)) => ("--", known.is_allow_hyphen_values_set()),
            ([b'o' | b'j' | b'O' | b'x'], _) => ("-", true),
            ([] | [_] | [b'O' | b'j', b'0'..=b'9', ..] | [b'W', ..], _) => ("-", false),
            _ if IGNORED_SWITCHES.split(' ').any(|ignored| ignored == name) => continue,
            _ if let Some((_, values)) = ignored_options().find(|option| option.0 == name) => {
                let value = value.map(OsString::from).or_else(|| words.next()).unwrap_or_default();
                let is_valid = values.split(' ').any(|valid| value == valid);
                ensure!(is_valid, "`-{name}` needs one of these values: {}", values.replace(' ', ", "));
                continue;
            }
            _ => ("--", false),
        };
        respelled.push(format!("{dashes}{body}").into());
        respelled.extend(words.by_ref().take((takes_next && value.is_none()).into()));
    }
    Ok(respelled)
}

/// The list of processors and features, if `-mcpu` or `-mattr` asks for it.
pub fn target_help(options: &Options) -> Option<String> {
    let is_asked =
        options.processor == "help" || options.features.split(',').any(|word| matches!(word, "help" | "+help"));
    is_asked.then(|| {
        let processors: String = Processor::all().iter().flat_map(|processor| ["  ", processor.name, "\n"]).collect();
        let features: String = feature_names().flat_map(|name| ["  ", name, "\n"]).collect();
        format!("Processors, for -mcpu:\n{processors}\nFeatures, for -mattr=+NAME or -mattr=-NAME:\n{features}")
    })
}

/// What the options of [`with_compile_options`] ask for.
pub fn compile_options(matches: &ArgMatches) -> Result<Options> {
    let is_on = |name, default| matches.get_one(name).copied().unwrap_or(default);
    let all = |name| matches.get_many::<String>(name).into_iter().flatten().cloned();
    let mut options = Options {
        triple: matches.get_one::<String>("mtriple").filter(|triple| !triple.is_empty()).cloned(),
        processor: matches.get_one("mcpu").cloned().unwrap_or_default(),
        features: all("mattr").collect::<Vec<_>>().join(","),
        code_object_version: matches.get_one("amdhsa-code-object-version").copied(),
        selector: if is_on("global-isel", false) { Selector::Global } else { Selector::Dag },
        level: matches.get_one("level").copied().unwrap_or_default(),
        contract: is_on("fp-contract", false),
        allow_exec_lo_ballot: is_on("allow-exec-lo-ballot", false),
        threads: matches.get_one("threads").copied().unwrap_or(0),
        delay_alu: is_on("amdgpu-enable-delay-alu", true),
        dual_issue: is_on("amdgpu-enable-vopd", true),
        schedule: is_on("enable-misched", true),
        scalar_global_loads: is_on("amdgpu-scalarize-global-loads", true),
        verify: is_on("verify-machineinstrs", false),
        print_after: all("print-after").chain(is_on("print-after-all", false).then(|| "all".into())).collect(),
        time_passes: is_on("time-passes", false),
        max_registers: matches.get_one("wavelc-max-registers").copied(),
        leak_memory: true,
        ..Options::default()
    };
    for word in all("warning") {
        match word.strip_prefix("no-") {
            None if word == "error" => options.warnings_are_errors = true,
            None => bail!(
                "unknown option `-W{word}`; there are `-Werror` and `-Wno-NAME`, and every warning is on by default"
            ),
            Some("error") => options.warnings_are_errors = false,
            Some(name) => options.silence(name)?,
        }
    }
    Ok(options)
}
