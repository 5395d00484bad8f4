//! `cargo xtask bench`: measures the `wavelc` command beside `llc-22` in one run, and prints Markdown tables.

mod growth;
mod measure;
mod modules;
mod quality;
mod shapes;
mod speed;
mod table;
mod ways;

use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::{Arg, ArgMatches, value_parser};

use crate::{corpus, system};
use measure::Job;
pub use measure::{LAUNCH, launch};
use modules::Module;

const LLC: &str = "llc-22";
const TRIPLE: &str = "-mtriple=amdgcn-amd-amdhsa";
/// The flags of the DAG selector and of the global one. Tables have a column for each, in this order.
const SELECTORS: [&str; 2] = ["-global-isel=0", "-global-isel=1"];

/// Its name, its heading, and what prints its tables.
type Section = (&'static str, &'static str, fn(&Bench) -> Result<()>);

const SECTIONS: [Section; 6] = [
    ("speed", "Compile time and memory at `-O2`", |bench| speed::run(bench, "-O2")),
    ("speed-O0", "Compile time and memory at `-O0`", |bench| speed::run(bench, "-O0")),
    ("quality", "Code quality", quality::run),
    ("ways", "Every way in and out", ways::run),
    ("threads", "Two threads", ways::threads),
    ("growth", "Growth", growth::run),
];

struct Bench {
    options: ArgMatches,
    wavelc: PathBuf,
    /// For generated inputs and for outputs.
    folder: PathBuf,
}

fn command() -> clap::Command {
    let option = |name: &'static str, value: &'static str| Arg::new(name).long(name).value_name(value);
    let list = |name| option(name, "LIST").value_delimiter(',');
    let path = |name, value| option(name, value).value_parser(value_parser!(PathBuf));
    let count = |name, default| option(name, "N").default_value(default).value_parser(value_parser!(u16).range(1..));
    clap::Command::new("cargo xtask bench").no_binary_name(true).args([
        Arg::new("SECTION").num_args(0..).value_parser(SECTIONS.map(|section| section.0)).help("Only these"),
        path("corpus", "DIR").default_value(corpus::DEFAULT_FOLDER).help("Has PRODUCER/PROCESSOR/*.ll"),
        list("mcpu").default_value("gfx90a,gfx1100").help("The corpus's processors to use, or `all`"),
        list("producer").help("Only these of the corpus"),
        count("every", "1").help("Take every Nth module of each folder"),
        list("shape").value_parser(shapes::ALL.map(|shape| shape.name)).help("Only these in `growth`"),
        count("runs", "3").help("The runs of wavelc, of which the median counts"),
        path("wavelc", "FILE").help("Measure this command, and not a fresh release build"),
        path("keep", "DIR").help("Leave the generated inputs here"),
    ])
}

pub fn run(arguments: &[String]) -> Result<()> {
    let (options, temporary) = (command().get_matches_from(arguments), tempfile::tempdir()?);
    let path = |name| options.get_one::<PathBuf>(name).cloned();
    let (wavelc, folder) = (path("wavelc").map_or_else(release_build, Ok)?, path("keep"));
    let bench = Bench { wavelc, folder: folder.unwrap_or_else(|| temporary.path().into()), options };
    std::fs::create_dir_all(&bench.folder)?;
    println!("{}", machine()?);
    for (name, heading, section) in SECTIONS.into_iter().filter(|section| bench.wants("SECTION", section.0)) {
        println!("\n## {heading}");
        let start = Instant::now();
        section(&bench)?;
        eprintln!("`{name}` took {:.0?}", start.elapsed());
    }
    Ok(())
}

fn release_build() -> Result<PathBuf> {
    let build = ["build", "--release", "--package", "wavelc", "--target-dir", "target"];
    ensure!(Command::new(env!("CARGO")).current_dir(crate::root()).args(build).status()?.success(), "the build failed");
    Ok(crate::root().join("target/release/wavelc"))
}

fn machine() -> Result<String> {
    let version = String::from_utf8(system::output(Command::new(LLC).arg("--version"))?)?;
    let field = |name| version.lines().find_map(|line| Some(line.split_once(name)?.1.trim()));
    let (llvm, host) = field("LLVM version").zip(field("Host CPU:")).context("llc does not say its version")?;
    Ok(format!(
        "Measured beside llc {llvm}, on {} cores of a `{host}` processor.",
        std::thread::available_parallelism()?
    ))
}

impl Bench {
    /// Whether a list has this name, or was not given.
    fn wants(&self, option: &str, name: &str) -> bool {
        self.options.get_many::<String>(option).is_none_or(|mut names| names.any(|it| it == name || it == "all"))
    }

    fn count(&self, option: &str) -> usize {
        self.options.get_one::<u16>(option).map_or(1, |&count| count.into())
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.folder.join(name);
        std::fs::write(&path, contents).with_context(|| format!("cannot write `{}`", path.display()))?;
        Ok(path)
    }

    /// Where every job writes, unless it is told another place.
    fn output(&self) -> PathBuf {
        self.folder.join("output")
    }

    /// On one thread.
    fn wavelc(&self, module: &Module) -> Job {
        self.wavelc_on("-j=1", module)
    }

    fn wavelc_on(&self, threads: &str, module: &Module) -> Job {
        let job = Job::new(&self.wavelc).args([threads, "-allow-exec-lo-ballot"]).args(module.flags());
        job.arg(&module.path).arg("-o").arg(self.output()).runs(self.count("runs"))
    }

    fn llc(&self, module: &Module) -> Job {
        Job::new(LLC).args(module.flags()).arg(&module.path).arg("-o").arg(self.output())
    }

    /// A module with nothing in it, on which a tool only starts up.
    fn empty(&self) -> Result<Module> {
        Ok(Module::generated(self.write("empty.ll", "")?))
    }
}
