//! Runs every `.ll` file under `testdata/`, and the examples of `docs/diagnostics.md`. `testdata/README.md` has the rules.

mod catalogue;
mod compile;
mod directives;
mod execute;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Result, ensure};
use libtest_mimic::{Arguments, Trial};

use directives::Case;

const SELECTORS: [&str; 2] = ["-global-isel=0", "-global-isel=1"];

fn main() -> Result<ExitCode> {
    let mut trials = catalogue::trials()?;
    for path in files("ll")? {
        let name = path.strip_prefix(testdata())?.to_string_lossy().replace('\\', "/");
        trials.push(trial(name, move || {
            let case = Case::read(&path)?;
            compile::check(&case).and_then(|()| execute::check(&case))
        }));
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

fn trial(name: String, test: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name, || test().map_err(|error| format!("{error:#}").into()))
}

fn testdata() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata")
}

/// The files under `testdata/` with this ending, sorted.
fn files(extension: &str) -> Result<Vec<PathBuf>> {
    let (mut folders, mut files) = (vec![testdata()], Vec::new());
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|found| found == extension) {
                files.push(path);
            }
        }
    }
    files.sort();
    Ok(files)
}

#[derive(PartialEq, Eq)]
struct Outcome {
    succeeded: bool,
    output: String,
    reports: String,
}

/// Runs the compiler in `folder`. Any exit status but 0 and 1 is a failure of the test.
fn wavelc(folder: &Path, arguments: &[&str], input: &str) -> Result<Outcome> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wavelc"));
    command.current_dir(folder).args(arguments).arg("-verify-machineinstrs");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    child.stdin.take().map_or(Ok(()), |mut stdin| stdin.write_all(input.as_bytes()))?;
    let done = child.wait_with_output()?;
    let [output, reports] = [done.stdout, done.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    ensure!(matches!(done.status.code(), Some(0 | 1)), "`wavelc {}` crashed:\n{reports}", arguments.join(" "));
    Ok(Outcome { succeeded: done.status.success(), output, reports })
}
