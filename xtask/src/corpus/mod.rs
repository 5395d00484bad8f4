//! `cargo xtask corpus`: makes real inputs from published packages, as `PRODUCER/PROCESSOR/NAME.ll`.

mod clang;
mod packages;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::{Arg, value_parser};

use crate::system::{files, output};
use packages::Packages;

pub const DEFAULT_FOLDER: &str = "target/corpus";
/// tinygrad's allocas are in address space 0, which `opt`'s verifier refuses. tinygrad itself runs no verifier.
pub const UNVERIFIED: &str = "-disable-verify";

/// Writes one processor's modules into the folder that it is given.
type Recipe = fn(&Packages, &str, &Path) -> Result<()>;

const PRODUCERS: [(&str, Recipe, &[&str]); 6] = [
    ("darktable", clang::darktable, &["gfx900", "gfx1030", "gfx1100"]),
    ("hashcat", clang::hashcat, &["gfx900", "gfx90a", "gfx1030", "gfx1100"]),
    ("ockl", clang::ockl, &["gfx900", "gfx90a", "gfx1030", "gfx1100"]),
    ("rocprim", clang::rocprim, &["gfx900", "gfx90a", "gfx1030", "gfx1100"]),
    ("tinygrad", tinygrad, &["gfx900", "gfx942", "gfx1030", "gfx1100"]),
    ("triton", triton, &["gfx90a", "gfx942", "gfx1100"]),
];

pub fn run(arguments: &[String]) -> Result<()> {
    let folder = |name: &'static str, default: &'static str| {
        Arg::new(name).long(name).value_name("DIR").default_value(default).value_parser(value_parser!(PathBuf))
    };
    let command = clap::Command::new("cargo xtask corpus").no_binary_name(true).args([
        Arg::new("PRODUCER").num_args(0..).value_parser(PRODUCERS.map(|row| row.0)).help("Only these"),
        Arg::new("mcpu").long("mcpu").value_name("LIST").value_delimiter(',').help("Only these of their processors"),
        folder("out", DEFAULT_FOLDER).help("Where the modules go"),
        folder("packages", "target/packages").help("Where the packages are kept between runs"),
    ]);
    let matches = command.get_matches_from(arguments);
    let is_wanted =
        |option, name: &str| matches.get_many::<String>(option).is_none_or(|mut all| all.any(|it| it == name));
    let path =
        |option| anyhow::Ok(std::path::absolute(matches.get_one::<PathBuf>(option).context("it has a default")?)?);
    let (out, packages, mut made) = (path("out")?, Packages::in_folder(path("packages")?), 0);
    for (producer, recipe, processors) in PRODUCERS.into_iter().filter(|row| is_wanted("PRODUCER", row.0)) {
        for processor in processors.iter().filter(|processor| is_wanted("mcpu", processor)) {
            let folder = out.join(producer).join(processor);
            fs::create_dir_all(&folder).with_context(|| format!("cannot make `{}`", folder.display()))?;
            recipe(&packages, processor, &folder).with_context(|| format!("in {producer} for {processor}"))?;
            println!("{}: {} modules", folder.display(), files(&folder, "ll")?.len());
            made += 1;
        }
    }
    ensure!(made > 0, "none of those producers has a recipe for those processors");
    Ok(())
}

fn recipe_file(name: &str) -> PathBuf {
    crate::root().join("xtask/src/corpus").join(name)
}

/// Where a producer's own text goes, when `folder` gets what LLVM 22's `llc` is given.
fn raw_twin(folder: &Path, producer: &str, processor: &str) -> Result<PathBuf> {
    let raw = folder.join("../..").join(format!("{producer}-raw")).join(processor);
    fs::create_dir_all(&raw)?;
    Ok(raw)
}

fn tinygrad(packages: &Packages, processor: &str, folder: &Path) -> Result<()> {
    let raw = raw_twin(folder, "tinygrad", processor)?;
    output(packages.python("tinygrad==0.14.0")?.arg(recipe_file("record_tinygrad.py")).arg(processor).arg(&raw))?;
    for file in files(&raw, "ll")? {
        let mut opt = Command::new("opt-22");
        opt.args(["-O2", "-S", UNVERIFIED, "-mtriple=amdgcn-amd-amdhsa", &format!("-mcpu={processor}")]);
        let text = output(opt.stdin(fs::File::open(&file)?))?;
        fs::write(folder.join(file.file_name().unwrap_or_default()), text)?;
    }
    Ok(())
}

fn triton(packages: &Packages, processor: &str, folder: &Path) -> Result<()> {
    let (raw, cache) = (raw_twin(folder, "triton", processor)?, tempfile::tempdir()?);
    let mut python = packages.python("triton==3.9.0")?;
    python.env("TRITON_CACHE_DIR", cache.path()).env("TRITON_DEFAULT_FP_FUSION", "1");
    python.arg(recipe_file("record_triton.py")).arg(processor);
    output(python.arg(raw).arg(folder)).map(drop)
}
