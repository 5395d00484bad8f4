//! Times the `wavelc` command beside `llc-22`, each as a whole process on one thread, writing an object.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

/// The fastest of this many runs counts, as the one least disturbed.
const RUNS: usize = 5;
const KERNEL: &str = include_str!("../../testdata/ballots/count.ll");
const KERNEL_COUNTS: [usize; 3] = [1, 200, 2000];

pub fn run(arguments: &[String]) -> Result<()> {
    let (options, files): (Vec<&str>, Vec<&str>) =
        arguments.iter().map(String::as_str).partition(|argument| argument.starts_with('-'));
    let options = if options.is_empty() { vec!["-mcpu=gfx1100"] } else { options };
    let folder = tempfile::tempdir()?;
    let files = match files[..] {
        [] => KERNEL_COUNTS.iter().map(|&count| ballot_kernels(folder.path(), count)).collect::<Result<_>>()?,
        _ => files.iter().map(PathBuf::from).collect::<Vec<_>>(),
    };
    let wavelc = release_build()?;

    println!("{:<32} {:>10} {:>10} {:>7} {:>10} {:>7}", "ms", "llc-22", "DAG", "ratio", "global", "ratio");
    for file in files {
        let time = |program: &Path, extra: &[&str]| {
            let mut command = Command::new(program);
            command.args(["-mtriple=amdgcn-amd-amdhsa", "-O2", "-filetype=obj"]).args(&options).args(extra);
            fastest(command.arg(&file).arg("-o").arg(folder.path().join("output.o")))
        };
        let peer = time(Path::new("llc-22"), &[])?.as_secs_f64();
        print!("{:<32} {:>10.1}", file.file_name().unwrap_or_default().display(), peer * 1e3);
        for selector in ["-global-isel=0", "-global-isel=1"] {
            let own = time(&wavelc, &["-j=1", selector])?.as_secs_f64();
            print!(" {:>10.1} {:>7.1}", own * 1e3, peer / own);
        }
        println!();
    }
    Ok(())
}

/// The command to time: `$WAVELC`, or else a fresh release build.
fn release_build() -> Result<PathBuf> {
    if let Some(path) = std::env::var_os("WAVELC") {
        return Ok(path.into());
    }
    let build = ["build", "--release", "--package", "wavelc", "--target-dir", "target"];
    ensure!(Command::new(env!("CARGO")).current_dir(crate::root()).args(build).status()?.success(), "the build failed");
    Ok(crate::root().join("target/release/wavelc"))
}

fn ballot_kernels(folder: &Path, count: usize) -> Result<PathBuf> {
    let kernel = |index: usize| KERNEL.replace("@count", &format!("@count{index}")).replace("100", &index.to_string());
    let path = folder.join(format!("ballot-kernels-{count}.ll"));
    std::fs::write(&path, (0..count).map(kernel).collect::<String>())?;
    Ok(path)
}

fn fastest(command: &mut Command) -> Result<Duration> {
    (0..RUNS).try_fold(Duration::MAX, |best, _| {
        let start = Instant::now();
        let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
        ensure!(output.status.success(), "{command:?} failed:\n{}", String::from_utf8_lossy(&output.stderr));
        Ok(best.min(start.elapsed()))
    })
}
