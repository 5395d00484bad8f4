//! `cargo xtask cross-check`: holds wavelc against LLVM 22's tools.

mod bitcode;
mod calls;
mod encodings;
mod intrinsic_calls;
mod intrinsics;
mod memory_cases;
mod memory_model;
mod objects;
mod samples;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Arg, Command};

use crate::system::{entries, files};

/// Its name, and what runs it.
type Part = (&'static str, fn() -> Result<()>);

const PARTS: [Part; 6] = [
    ("encodings", encodings::run),
    ("bitcode", bitcode::run),
    ("calls", calls::run),
    ("intrinsics", intrinsics::run),
    ("objects", objects::run),
    ("memory", memory_model::run),
];

pub fn run(arguments: &[String]) -> Result<()> {
    let parts = Arg::new("PART").num_args(0..).value_parser(PARTS.map(|part| part.0)).help("Only these");
    let matches = Command::new("cargo xtask cross-check").no_binary_name(true).arg(parts).get_matches_from(arguments);
    let is_wanted = |name: &str| matches.get_many::<String>("PART").is_none_or(|mut all| all.any(|it| it == name));
    PARTS.into_iter().filter(|part| is_wanted(part.0)).try_for_each(|part| part.1())
}

/// The `.ll` files of the regression suite.
fn test_files() -> Result<Vec<PathBuf>> {
    let groups = entries(&crate::root().join("testdata"))?.into_iter().filter(|path| path.is_dir());
    Ok(groups.map(|group| files(&group, "ll")).collect::<Result<Vec<_>>>()?.concat())
}
