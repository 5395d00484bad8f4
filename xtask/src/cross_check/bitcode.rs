//! Compiles each file of `testdata/` as the bitcode that `llvm-as` makes of it, and as what `llvm-dis` makes of that.
//! The file itself would not do, because LLVM upgrades what it reads.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wavelc::Options;

pub fn run() -> Result<()> {
    let (folder, mut compared) = (tempfile::tempdir()?, 0);
    for group in fs::read_dir(crate::root().join("testdata"))? {
        for file in fs::read_dir(group?.path()).into_iter().flatten() {
            let path = file?.path();
            if path.extension().is_some_and(|ending| ending == "ll") {
                compared += usize::from(compare(&path, folder.path()).with_context(|| path.display().to_string())?);
            }
        }
    }
    ensure!(compared > 0, "no file of testdata compiles as bitcode");
    println!("{compared} modules give the same code as bitcode and as text");
    Ok(())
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
