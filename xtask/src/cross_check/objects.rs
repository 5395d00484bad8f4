//! Holds whole outputs against LLVM's tools, for each file of `testdata/` that compiles: the object against what
//! `llvm-mc` makes of the assembly, the linked object against `ld.lld`'s, and printed IR against `llvm-as`.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wavelc::{FileType, Options, Stop};

const TARGETS: [(&str, &str); 3] =
    [("amdgcn-amd-amdhsa", "gfx90a"), ("amdgcn-amd-amdhsa", "gfx1100"), ("amdgcn", "gfx1010")];

/// How much of the code has its source lines compared.
const LOCATED_BYTES: u32 = 1024;

pub fn run() -> Result<()> {
    let (folder, mut compared) = (tempfile::tempdir()?, 0);
    for path in super::test_files()? {
        for target in TARGETS {
            let outcome = compare(&fs::read(&path)?, target, folder.path());
            compared += usize::from(outcome.with_context(|| format!("{} for {target:?}", path.display()))?);
        }
    }
    ensure!(compared > 0, "no file of testdata compiles");
    println!("{compared} objects equal those of llvm-mc-22 and ld.lld-22");
    Ok(())
}

/// Tells whether the source compiles.
fn compare(source: &[u8], (triple, processor): (&str, &str), folder: &Path) -> Result<bool> {
    let write = |name: &str, file_type, stop_after| {
        let options = Options {
            triple: Some(triple.into()),
            processor: processor.into(),
            file_type,
            stop_after,
            ..Options::default()
        };
        let output = wavelc::compile(source, &options).output;
        output.map(|bytes| fs::write(folder.join(name), bytes)).transpose().map(|written| written.is_some())
    };
    let tool = |line: &str| {
        let mut words = line.split(' ');
        let done = Command::new(words.next().unwrap_or_default()).args(words).current_dir(folder).output();
        let done = done.with_context(|| format!("cannot run `{line}`"))?;
        ensure!(done.status.success(), "`{line}` fails: {}", String::from_utf8_lossy(&done.stderr));
        Ok(String::from_utf8_lossy(&done.stdout).into_owned())
    };
    // The assembler knows one wave size and one set of features for a whole file.
    let has_features = String::from_utf8_lossy(source).contains("\"target-features\"");
    if has_features || !write("ours.s", FileType::Assembly, None)? || !write("ours.o", FileType::Object, None)? {
        return Ok(false);
    }
    tool(&format!("llvm-mc-22 -triple={triple} -mcpu={processor} -filetype=obj ours.s -o theirs.o"))?;
    for view in ["--hex-dump=.text", "--hex-dump=.rodata", "--hex-dump=.data", "--hex-dump=.data.rel.ro", "--notes"] {
        let contents = |file| {
            let text = tool(&format!("llvm-readelf-22 {view} {file}"))?;
            anyhow::Ok(text.lines().filter(|line| !line.contains("Displaying notes")).collect::<String>())
        };
        ensure!(contents("ours.o")? == contents("theirs.o")?, "{view} differs from the assembler's");
    }

    // The tables are cut into sequences differently, so it is the line of each address that must agree.
    if fs::read_to_string(folder.join("ours.s"))?.contains("\t.loc\t") {
        tool("llvm-dwarfdump-22 --verify ours.o")?;
        let addresses: String = (0..LOCATED_BYTES).step_by(4).map(|address| format!(" {address}")).collect();
        let lines = |file| tool(&format!("llvm-symbolizer-22 --functions=none --obj={file}{addresses}"));
        ensure!(lines("ours.o")? == lines("theirs.o")?, "the source lines differ from the assembler's");
    }

    // The linker cannot read the relocations that LLVM makes outside HSA.
    if triple.ends_with("amdhsa") && write("ours.so", FileType::Hsaco, None)? {
        tool("ld.lld-22 -shared ours.o -o theirs.so")?;
        // Each symbol's size, type, binding, visibility and name. Addresses and order may differ.
        let symbols = |file| {
            let table = tool(&format!("llvm-readelf-22 --dyn-syms --wide {file}"))?;
            let row = |line: &str| {
                line.split_whitespace()
                    .enumerate()
                    .filter(|word| !matches!(word.0, 0 | 1 | 6))
                    .map(|word| word.1)
                    .collect()
            };
            let mut rows: Vec<String> = table.lines().map(row).collect();
            rows.sort();
            anyhow::Ok(rows)
        };
        ensure!(symbols("ours.so")? == symbols("theirs.so")?, "the dynamic symbols differ from the linker's");
    }

    // LLVM refuses the allocas in address space 0 that some producers write.
    write("ours.ll", FileType::Assembly, Some(Stop::Fold))?;
    if !fs::read_to_string(folder.join("ours.ll"))?.contains(", addrspace(0)") {
        tool("llvm-as-22 ours.ll -o ours.bc")?;
    }
    Ok(true)
}
