//! `cargo xtask fuzz`: holds compiled random programs against the interpreter, and shrinks those that differ.

mod features;
mod program;
mod shrink;
mod trial;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use wavelc_targets::Target;

pub use features::Features;
pub use program::{Program, generate};
pub use shrink::shrink;
pub use trial::{Failure, Way};

const PROGRESS_INTERVAL: Duration = Duration::from_secs(20);

/// The processors that programs are made for, unless others are asked for.
pub fn processors() -> Vec<Target> {
    program::PROCESSORS.into_iter().filter_map(Target::named).collect()
}

/// A failure, with the way of compiling that gave it. It has none if the program itself is at fault.
pub type Finding = (Option<Way>, Failure);

/// Returns the number of IR instructions that the program ran.
pub fn try_program(program: &Program, ways: &[Way]) -> Result<u64, Finding> {
    let expected = program.interpret().map_err(|failure| (None, failure))?;
    ways.iter().try_for_each(|&way| program.check(way, &expected).map_err(|failure| (Some(way), failure)))?;
    Ok(expected.instructions)
}

/// A small program that fails in the same way, as a file whose comments say how to run it.
fn shrunk_file(program: Program, (way, failure): Finding) -> String {
    let fails = |candidate: &Program| {
        let found = try_program(candidate, way.as_slice()).err();
        found.map(|found| found.1).filter(|found| found.kind == failure.kind)
    };
    // A program that is itself at fault would shrink to any other such program.
    let program = if way.is_some() { shrink(program, |candidate| fails(candidate).is_some()) } else { program };
    file(&program, way, &fails(&program).unwrap_or(failure))
}

fn file(program: &Program, way: Option<Way>, Failure { kind, details }: &Failure) -> String {
    let comments: String = [&kind[..]].into_iter().chain(details.lines()).flat_map(|line| ["; ", line, "\n"]).collect();
    let (flags, reference) = (program.flags(way), program.flags(None));
    format!(
        "{comments}; flags: {flags}\n; reference: {reference}\n; launch: {}\n{}",
        program.launch_words(),
        program.text
    )
}

fn command() -> Command {
    let option = |name: &'static str, value: &'static str, default: &'static str| {
        Arg::new(name).long(name).value_name(value).default_value(default)
    };
    let number = |name, default| option(name, "N", default).value_parser(value_parser!(u64));
    let switch = |name: &'static str| Arg::new(name).long(name).action(ArgAction::SetTrue);
    let processor = |name: &str| Target::named(name).context("no processor has that name");
    Command::new("cargo xtask fuzz")
        .no_binary_name(true)
        .after_help(format!("Features: {}\ncore: {}", Features::all().names(" "), Features::CORE.names(" ")))
        .args([
            number("seed", "0").help("The first program"),
            number("count", "100000").help("How many programs"),
            number("seconds", "0").help("Stop after this long, unless it is 0"),
            number("threads", "1").short('j').help("How many threads"),
            number("failures", "3").help("Stop once this many have been written"),
            option("features", "LIST", "all")
                .value_parser(Features::parse)
                .help("Such as `core,division` or `all,-calls`"),
            Arg::new("mcpu")
                .long("mcpu")
                .value_name("LIST")
                .value_delimiter(',')
                .value_parser(processor)
                .help("Processors"),
            option("out", "DIR", "target/fuzz").value_parser(value_parser!(PathBuf)).help("Where failing programs go"),
            switch("no-shrink").help("Write failing programs as they are"),
            switch("print").help("Print the first program, and stop"),
            switch("interpret-only").help("Only check that the programs are valid"),
            switch("llc").help("Compile with llc-22 instead, to check the generator and the interpreter"),
        ])
}

/// What the threads of a run share.
struct Campaign<'a> {
    matches: &'a ArgMatches,
    features: Features,
    processors: Vec<Target>,
    ways: &'a [Way],
    next_seed: AtomicU64,
    agreed: AtomicU64,
    instructions: AtomicU64,
    /// How often each kind of failure was seen.
    failures: Mutex<BTreeMap<String, u64>>,
    written: AtomicU64,
    is_over: AtomicBool,
}

pub fn run(arguments: &[String]) -> Result<()> {
    let matches = command().get_matches_from(arguments);
    let campaign = Campaign {
        matches: &matches,
        features: *matches.get_one("features").context("the features have a default")?,
        processors: matches.get_many("mcpu").map_or_else(processors, |targets| targets.copied().collect()),
        ways: match (matches.get_flag("interpret-only"), matches.get_flag("llc")) {
            (true, _) => &[],
            (_, true) => &[Way::Llc],
            _ => &Way::WAVELC,
        },
        next_seed: AtomicU64::new(0),
        agreed: AtomicU64::new(0),
        instructions: AtomicU64::new(0),
        failures: Mutex::default(),
        written: AtomicU64::new(0),
        is_over: AtomicBool::new(false),
    };
    if matches.get_flag("print") {
        let program = generate(campaign.number("seed"), campaign.features, &campaign.processors);
        print!("; reference: {}\n; launch: {}\n{}", program.flags(None), program.launch_words(), program.text);
        return Ok(());
    }
    trial::note_panics();
    campaign.run()?;
    let failures = campaign.failures.into_inner().unwrap_or_else(PoisonError::into_inner);
    failures.iter().for_each(|(kind, count)| println!("{count:8} {kind}"));
    ensure!(failures.is_empty(), "{} programs failed", failures.values().sum::<u64>());
    Ok(())
}

impl Campaign<'_> {
    fn number(&self, name: &str) -> u64 {
        self.matches.get_one(name).copied().unwrap_or_default()
    }

    fn run(&self) -> Result<()> {
        let (start, seconds) = (Instant::now(), self.number("seconds"));
        let current: Vec<AtomicU64> = (0..self.number("threads").max(1)).map(|_| AtomicU64::new(0)).collect();
        let result = thread::scope(|scope| {
            let workers: Vec<_> = current.iter().map(|current| scope.spawn(|| self.work(current))).collect();
            let mut next_progress = PROGRESS_INTERVAL;
            while !workers.iter().all(|worker| worker.is_finished()) {
                thread::sleep(Duration::from_millis(20));
                self.is_over.fetch_or(seconds != 0 && start.elapsed().as_secs() >= seconds, Relaxed);
                // The seeds show which program it is if the compiler hangs.
                if start.elapsed() >= next_progress {
                    eprintln!("{} agree; at seeds {current:?}", self.agreed.load(Relaxed));
                    next_progress += PROGRESS_INTERVAL;
                }
            }
            workers.into_iter().try_for_each(|worker| worker.join().ok().context("the fuzzer itself panicked")?)
        });
        let (agreed, instructions) = (self.agreed.load(Relaxed), self.instructions.load(Relaxed));
        let average = instructions / agreed.max(1);
        println!("{agreed} programs agree, in {:.1?}; each ran {average} IR instructions on average", start.elapsed());
        result
    }

    fn work(&self, current: &AtomicU64) -> Result<()> {
        while !self.is_over.load(Relaxed) {
            let number = self.next_seed.fetch_add(1, Relaxed);
            if number >= self.number("count") {
                break;
            }
            let seed = self.number("seed").wrapping_add(number);
            current.store(seed, Relaxed);
            let program = trial::guarded(|| Ok(generate(seed, self.features, &self.processors)));
            let program =
                program.map_err(|it| anyhow::anyhow!("seed {seed}: the generator's {}: {}", it.kind, it.details))?;
            match try_program(&program, self.ways) {
                Ok(instructions) => {
                    self.agreed.fetch_add(1, Relaxed);
                    self.instructions.fetch_add(instructions, Relaxed);
                }
                Err(finding) => self.report(seed, program, finding)?,
            }
        }
        Ok(())
    }

    /// Writes the first failure of each kind. Wrong results all look alike, so each of those is written.
    fn report(&self, seed: u64, program: Program, (way, failure): Finding) -> Result<()> {
        let mut failures = self.failures.lock().unwrap_or_else(PoisonError::into_inner);
        let seen = *failures.entry(failure.kind.clone()).and_modify(|count| *count += 1).or_insert(1);
        drop(failures);
        if seen > 1 && failure.kind != Failure::WRONG_RESULT {
            return Ok(());
        }
        self.is_over.fetch_or(self.written.fetch_add(1, Relaxed) + 1 >= self.number("failures"), Relaxed);
        let folder = self.matches.get_one::<PathBuf>("out").map_or(Path::new("."), PathBuf::as_path);
        let path = folder.join(format!("{seed}.ll"));
        println!(
            "{}: {}: {}\n    {}",
            path.display(),
            program.flags(way),
            failure.kind,
            failure.details.replace('\n', "\n    ")
        );
        let write = |text: String| {
            let written = fs::create_dir_all(folder).and_then(|()| fs::write(&path, text));
            written.with_context(|| format!("cannot write `{}`", path.display()))
        };
        write(file(&program, way, &failure))?;
        if !self.matches.get_flag("no-shrink") {
            write(shrunk_file(program, (way, failure)))?;
        }
        Ok(())
    }
}
