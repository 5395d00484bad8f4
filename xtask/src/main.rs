//! Development tasks: `cargo xtask TASK`.

mod bench;
mod bless;
mod corpus;
mod cross_check;
mod generate;
mod system;

use std::path::Path;

use anyhow::{Result, bail};

const USAGE: &str = "\
usage: cargo xtask TASK

  bench         measure a release build beside llc-22; `bench --help` says more
  bless [NAME]  rewrite the expected output of the files in testdata
  corpus        make the inputs of `bench` from published packages; `corpus --help` says more
  cross-check   compare with LLVM 22's tools; `cross-check --help` lists the parts
  fuzz          hold random programs against the interpreter; `fuzz --help` says more
  generate      write targets/generated from targets/tables";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.first().map(String::as_str) {
        Some("bench") => bench::run(&arguments[1..]),
        Some(bench::LAUNCH) => bench::launch(&arguments[1..]),
        Some("corpus") => corpus::run(&arguments[1..]),
        Some("bless") => bless::run(&arguments[1..]),
        Some("fuzz") => xtask::fuzz::run(&arguments[1..]),
        Some("generate") => generate::run(),
        Some("cross-check") => cross_check::run(&arguments[1..]),
        _ => bail!("{USAGE}"),
    }
}

/// The top of the repository.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the workspace")
}
