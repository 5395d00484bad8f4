//! Compiles each file of `testdata/` as the bitcode that `llvm-as` makes of it, and as what `llvm-dis` makes of that.
//! The file itself would not do, because LLVM upgrades what it reads.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wavelc::{Options, Stop};

use crate::system::output;

/// Where Debian and AMD install ROCm's device libraries.
const DEVICE_LIBRARIES: [&str; 2] = ["/usr/lib/x86_64-linux-gnu/amdgcn/bitcode", "/opt/rocm/amdgcn/bitcode"];

pub fn run() -> Result<()> {
    let (folder, mut compared) = (tempfile::tempdir()?, 0);
    for path in super::test_files()? {
        compared += usize::from(compare(&path, folder.path()).with_context(|| path.display().to_string())?);
    }
    ensure!(compared > 0, "no file of testdata compiles as bitcode");
    println!("{compared} modules give the same code as bitcode and as text");
    read_device_libraries()
}

/// In each library that is installed, or in `HIP_DEVICE_LIB_PATH`, we must find the functions that `llvm-dis` finds.
fn read_device_libraries() -> Result<()> {
    let folders = DEVICE_LIBRARIES.map(Into::into).into_iter().chain(std::env::var_os("HIP_DEVICE_LIB_PATH"));
    let (mut libraries, mut functions) = (0, 0);
    for file in folders.flat_map(fs::read_dir).flatten() {
        let path = file?.path();
        let options = Options { processor: "gfx1030".into(), stop_after: Some(Stop::Read), ..Options::default() };
        let ours = wavelc::compile(&fs::read(&path)?, &options);
        let ours = ours.output.with_context(|| format!("{}: {:?}", path.display(), ours.reports))?;
        let theirs = output(Command::new("llvm-dis-22").arg(&path).args(["-o", "-"]))?;
        let (ours, theirs) = (defined_functions(str::from_utf8(&ours)?), defined_functions(str::from_utf8(&theirs)?));
        ensure!(ours == theirs, "{} is read with other functions than it has", path.display());
        (libraries, functions) = (libraries + 1, functions + ours.len());
    }
    match libraries {
        0 => println!("ROCm's device libraries are not installed, and were not checked"),
        _ => println!("{libraries} of ROCm's device libraries are read, with {functions} functions"),
    }
    Ok(())
}

/// A function with no name, which is a number to LLVM and `__unnamed_N` to us, gives an empty one.
fn defined_functions(text: &str) -> Vec<&str> {
    let headers = text.lines().filter(|line| line.starts_with("define "));
    let names = headers.filter_map(|line| line.split_once('@')?.1.split('(').next());
    let is_unnamed = |name: &str| name.trim_start_matches("__unnamed_").parse::<u32>().is_ok();
    let mut names: Vec<_> = names.map(|name| if is_unnamed(name) { "" } else { name }).collect();
    names.sort_unstable();
    names
}

/// Tells whether LLVM reads the file and it compiles.
fn compare(path: &Path, folder: &Path) -> Result<bool> {
    let (bitcode, text) = (folder.join("module.bc"), folder.join("module.ll"));
    let convert = |tool: &str, from: &Path, to: &Path| {
        let done = Command::new(tool).arg(from).arg("-o").arg(to).output();
        done.map(|done| done.status.success()).with_context(|| format!("cannot run {tool}"))
    };
    if !convert("llvm-as-22", path, &bitcode)? || !convert("llvm-dis-22", &bitcode, &text)? {
        return Ok(false);
    }
    let mut compiles = false;
    for processor in ["gfx90a", "gfx1100"] {
        let options = Options { processor: processor.into(), ..Options::default() };
        let outcome = |path: &Path| {
            let compilation = wavelc::compile(&fs::read(path)?, &options);
            let reports = compilation.reports.into_iter().map(|report| (report.kind.name(), report.positions));
            let mut reports: Vec<_> = reports.map(|report| format!("{report:?}")).collect();
            reports.sort();
            anyhow::Ok((compilation.output, reports))
        };
        let (ours, wanted) = (outcome(&bitcode)?, outcome(&text)?);
        ensure!(ours.1 == wanted.1, "on {processor}, the bitcode gets {:?} and the text {:?}", ours.1, wanted.1);
        ensure!(ours.0 == wanted.0, "on {processor}, the code differs");
        compiles |= ours.0.is_some();
    }
    Ok(compiles)
}
