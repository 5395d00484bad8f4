//! Runs one program in the interpreter and, compiled, on the simulator, and compares the buffers.

use std::cell::RefCell;
use std::fmt::{Display, Write as _};
use std::io::Write as _;
use std::panic::{self, AssertUnwindSafe};
use std::process::{Command, Stdio};

use wavelc::report::{Report, Severity};
use wavelc::{FileType, Indeterminacy, Level, Options, Selector};
use wavelc_sim::{Argument, Outcome};

use super::program::Program;

thread_local! {
    /// Where this thread last panicked, if [`note_panics`] was called.
    static PANIC_PLACE: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Keeps panics from printing, and lets failures say where they happened.
pub fn note_panics() {
    panic::set_hook(Box::new(|info| PANIC_PLACE.set(info.location().map(ToString::to_string).unwrap_or_default())));
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Wavelc(Selector, Level),
    /// LLVM 22's compiler, which checks the generator and the interpreter. It has another rule of convergence.
    Llc,
}

impl Way {
    pub const WAVELC: [Way; 4] = [
        Way::Wavelc(Selector::Dag, Level::O0),
        Way::Wavelc(Selector::Global, Level::O0),
        Way::Wavelc(Selector::Dag, Level::O2),
        Way::Wavelc(Selector::Global, Level::O2),
    ];
}

#[derive(Clone, Debug)]
pub struct Failure {
    /// The same for failures that probably have one cause, and kept while a program is shrunk.
    pub kind: String,
    pub details: String,
}

impl Failure {
    pub const WRONG_RESULT: &str = "wrong result";

    fn new(kind: impl Display, details: impl Display) -> Failure {
        Failure { kind: kind.to_string(), details: details.to_string() }
    }

    fn of_reports(who: &str, reports: &[Report]) -> Failure {
        let Some(error) = reports.iter().find(|report| report.severity == Severity::Error) else {
            return Failure::new(format_args!("{who} gave nothing"), "");
        };
        let line = error.spans.first().map_or(0, |span| span.line);
        let details = format_args!("line {line}: {}\n{}", error.message, error.footnotes().join("\n"));
        Failure::new(format_args!("{who}: {}", without_numbers(&error.message)), details)
    }
}

fn without_numbers(message: &str) -> String {
    message.lines().next().unwrap_or_default().chars().filter(|letter| !letter.is_ascii_digit()).take(60).collect()
}

/// Makes a panic a failure.
pub fn guarded<T>(run: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    panic::catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|payload| {
        let message = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        Err(Failure::new(format_args!("panic at {}", PANIC_PLACE.take()), message.unwrap_or_default()))
    })
}

impl Program {
    fn options(&self) -> Options {
        Options {
            processor: self.target.processor.name.into(),
            features: format!("+{}", self.target.wave.feature_name()),
            file_type: FileType::Object,
            threads: 1,
            verify: true,
            max_registers: self.max_registers,
            ..Options::default()
        }
    }

    /// Fails if the program is not valid, or could give several results.
    pub fn interpret(&self) -> Result<Outcome, Failure> {
        guarded(|| {
            let run =
                wavelc::interpret(self.text.as_bytes(), &self.options(), None, &self.launch, Indeterminacy::Refused);
            run.output.ok_or_else(|| Failure::of_reports("interpreter", &run.reports))
        })
    }

    fn compile(&self, way: Way) -> Result<Vec<u8>, Failure> {
        let Way::Wavelc(selector, level) = way else { return self.compile_with_llc() };
        let compilation = wavelc::compile(self.text.as_bytes(), &Options { selector, level, ..self.options() });
        compilation.output.ok_or_else(|| Failure::of_reports("compiler", &compilation.reports))
    }

    fn compile_with_llc(&self) -> Result<Vec<u8>, Failure> {
        let mut command = Command::new("llc-22");
        command.args(self.target_flags()).args(["-filetype=obj", "-o", "-"]).env("LLVM_DISABLE_SYMBOLIZATION", "1");
        let done = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().and_then(
            |mut child| {
                child.stdin.take().map_or(Ok(()), |mut input| input.write_all(self.text.as_bytes()))?;
                child.wait_with_output()
            },
        );
        let done = done.map_err(|error| Failure::new("cannot run llc-22", error))?;
        let errors = String::from_utf8_lossy(&done.stderr);
        let failure = || {
            Failure::new(format_args!("llc: {}", without_numbers(&errors)), errors.lines().next().unwrap_or_default())
        };
        done.status.success().then_some(done.stdout).ok_or_else(failure)
    }

    /// Compiles and simulates the program, which the interpreter has run to `expected`.
    pub fn check(&self, way: Way, expected: &Outcome) -> Result<(), Failure> {
        let simulator = |error: wavelc_sim::Error| Failure::new(format_args!("simulator: {:?}", error.kind), &error);
        let found = guarded(|| {
            // Machine code has no reason to take a thousand times the steps of its IR.
            let step_limit = 1000 * expected.instructions + 100_000;
            let launch = wavelc_sim::Launch { step_limit, ..self.launch.clone() };
            wavelc_sim::Program::load(&self.compile(way)?).and_then(|code| code.run(None, launch)).map_err(simulator)
        })?;
        found.warning.map_or(Ok(()), |warning| Err(simulator(warning)))?;
        for (number, (found, expected)) in found.buffers.iter().zip(&expected.buffers).enumerate() {
            let pairs = words(found).zip(words(expected)).enumerate();
            let mut wrong = pairs.filter(|(_, (found, expected))| found != expected);
            if let Some((index, (found, expected))) = wrong.next() {
                let (others, place) = (wrong.count(), format!("word {index} of buffer {number}"));
                let details = format_args!("{place} is {found:#x}, not {expected:#x}; {others} more differ");
                return Err(Failure::new(Failure::WRONG_RESULT, details));
            }
        }
        Ok(())
    }

    fn target_flags(&self) -> [String; 2] {
        [format!("-mcpu={}", self.target.processor.name), format!("-mattr=+{}", self.target.wave.feature_name())]
    }

    /// The options of `wavelc run` that compile the program in this way, or with no way interpret it.
    pub fn flags(&self, way: Option<Way>) -> String {
        let mut flags = self.target_flags().join(" ");
        let (selector, level) = match way {
            Some(Way::Wavelc(selector, level)) => (selector, level),
            Some(Way::Llc) => return flags,
            None => return flags + " -interpret -determinate",
        };
        let _ =
            write!(flags, " -{level:?} -global-isel={} -verify-machineinstrs", u8::from(selector == Selector::Global));
        if let Some(limit) = self.max_registers {
            let _ = write!(flags, " -wavelc-max-registers={},{}", limit.sgprs, limit.vgprs);
        }
        flags
    }

    /// The launch, as `wavelc run` takes it.
    pub fn launch_words(&self) -> String {
        let ([groups, ..], [width, height, _], seed) = (self.launch.groups, self.launch.block, self.launch.seed);
        let arguments = self.launch.arguments.iter().map(|argument| match argument {
            Argument::Buffer(bytes) if bytes.iter().all(|&byte| byte == 0) => format!(" u32:zeros={}", bytes.len() / 4),
            Argument::Buffer(bytes) => {
                format!(" u32:{}", words(bytes).map(|word| word.to_string()).collect::<Vec<_>>().join(","))
            }
            Argument::Value(bytes) => {
                format!(" bytes={}", bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>())
            }
            Argument::Local(bytes) => format!(" local={bytes}"),
            _ => " null".into(),
        });
        format!("-groups={groups} -block={width},{height} -seed={seed} -perturb{}", arguments.collect::<String>())
    }
}

fn words(bytes: &[u8]) -> impl Iterator<Item = u32> {
    bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word))
}
