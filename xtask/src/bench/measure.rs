//! Runs a command, and gives its CPU time, its wall time and its peak memory.
//!
//! Linux counts a parent's memory towards its child's peak. So each command is started by a fresh, small copy of this
//! program, which prints the figures.

use std::ffi::{OsStr, OsString};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use wait4::Wait4;

/// The task that measures one command.
pub const LAUNCH: &str = "bench-launch";
const START_UP_RUNS: usize = 21;

#[derive(Clone, Copy, Default)]
pub struct Cost {
    /// User and system seconds, over all threads.
    pub cpu: f64,
    pub wall: f64,
    pub peak_bytes: f64,
}

impl Cost {
    /// Of one command after the other.
    pub fn then(self, next: Cost) -> Cost {
        Cost { cpu: self.cpu + next.cpu, wall: self.wall + next.wall, peak_bytes: self.peak_bytes.max(next.peak_bytes) }
    }
}

#[derive(Clone)]
pub struct Job {
    words: Vec<OsString>,
    runs: usize,
    exit_code: i32,
}

impl Job {
    pub fn new(program: impl AsRef<OsStr>) -> Job {
        Job { words: Vec::new(), runs: 1, exit_code: 0 }.arg(program)
    }

    pub fn arg(self, word: impl AsRef<OsStr>) -> Job {
        self.args([word])
    }

    pub fn args(mut self, words: impl IntoIterator<Item: AsRef<OsStr>>) -> Job {
        self.words.extend(words.into_iter().map(|word| word.as_ref().into()));
        self
    }

    pub fn runs(self, runs: usize) -> Job {
        Job { runs, ..self }
    }

    /// It must report an error.
    pub fn refused(self) -> Job {
        Job { exit_code: 1, ..self }
    }

    /// Each figure is the median of the runs.
    pub fn cost(&self) -> Result<Cost> {
        let costs = (0..self.runs).map(|_| self.once()).collect::<Result<Vec<_>>>()?;
        let median = |figure: fn(&Cost) -> f64| {
            let mut figures: Vec<f64> = costs.iter().map(figure).collect();
            figures.sort_by(f64::total_cmp);
            figures[figures.len() / 2]
        };
        Ok(Cost { cpu: median(|it| it.cpu), wall: median(|it| it.wall), peak_bytes: median(|it| it.peak_bytes) })
    }

    /// The CPU seconds of a job that has nothing to do.
    pub fn start_up(self) -> Result<f64> {
        Ok(self.runs(START_UP_RUNS).cost()?.cpu)
    }

    fn once(&self) -> Result<Cost> {
        let done = Command::new(std::env::current_exe()?).arg(LAUNCH).args(&self.words).output()?;
        let figures =
            String::from_utf8(done.stdout)?.split_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>()?;
        match figures[..] {
            [code, cpu, wall, peak_bytes] if code == f64::from(self.exit_code) => Ok(Cost { cpu, wall, peak_bytes }),
            _ => {
                let (command, errors) = (self.words.join(OsStr::new(" ")), String::from_utf8_lossy(&done.stderr));
                bail!("`{}` ended wrongly: {}", command.display(), errors.lines().next().unwrap_or("with no message"))
            }
        }
    }
}

/// Prints the exit code and the cost of a command.
pub fn launch(words: &[String]) -> Result<()> {
    ensure!(!words.is_empty(), "`{LAUNCH}` needs a command");
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::null()).stdout(Stdio::null());
    let start = Instant::now();
    let ended = command.spawn().with_context(|| format!("cannot run `{}`", words[0]))?.wait4()?;
    let (wall, cpu) = (start.elapsed().as_secs_f64(), (ended.rusage.utime + ended.rusage.stime).as_secs_f64());
    println!("{} {cpu} {wall} {}", ended.status.code().unwrap_or(-1), ended.rusage.maxrss);
    Ok(())
}
