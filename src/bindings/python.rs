//! The extension module `wavelc._native`. The package in `src/python` gives it its public face.

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use super::{Diagnostic, UNNAMED, contained, diagnostics};
use crate::sim::{Argument, Launch, Launcher};
use crate::{FileType, Indeterminacy, Kernel, Level, Options, Selector};

pyo3::create_exception!(wavelc, InternalError, PyRuntimeError, "wavelc has a bug. It is safe to go on using it.");

#[pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use super::{InternalError, NamedOptions, compile, run};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

/// The compiler's options, and what reports call the source.
#[pyclass(frozen, name = "Options", module = "wavelc._native")]
struct NamedOptions {
    name: String,
    options: Options,
}

#[pymethods]
impl NamedOptions {
    #[new]
    #[pyo3(signature = (
        *, name = UNNAMED, mtriple = "", mcpu = "", mattr = "", filetype = "hsaco", opt_level = 2,
        code_object_version = None, threads = 0, global_isel = false, contract = false, allow_exec_lo_ballot = false,
        silence = Vec::new(), werror = false, verify = false,
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        name: &str,
        mtriple: &str,
        mcpu: &str,
        mattr: &str,
        filetype: &str,
        opt_level: usize,
        code_object_version: Option<u32>,
        threads: usize,
        global_isel: bool,
        contract: bool,
        allow_exec_lo_ballot: bool,
        silence: Vec<String>,
        werror: bool,
        verify: bool,
    ) -> PyResult<NamedOptions> {
        let mut options = Options {
            triple: (!mtriple.is_empty()).then(|| mtriple.into()),
            processor: mcpu.into(),
            features: mattr.into(),
            file_type: choose("filetype", filetype, FileType::NAMED)?,
            level: *Level::ALL.get(opt_level).ok_or_else(|| invalid("`opt_level` must be 0 to 3"))?,
            code_object_version,
            threads,
            selector: if global_isel { Selector::Global } else { Selector::Dag },
            contract,
            allow_exec_lo_ballot,
            warnings_are_errors: werror,
            verify,
            ..Options::default()
        };
        silence.iter().try_for_each(|name| options.silence(name)).map_err(invalid)?;
        Ok(NamedOptions { name: name.into(), options })
    }
}

fn invalid(message: impl ToString) -> PyErr {
    PyValueError::new_err(message.to_string())
}

fn choose<T: Copy>(keyword: &str, word: &str, choices: &[(&str, T)]) -> PyResult<T> {
    choices.iter().find(|choice| choice.0 == word).map(|choice| choice.1).ok_or_else(|| {
        let words: Vec<_> = choices.iter().map(|choice| choice.0).collect();
        invalid(format!("`{keyword}` must be one of {words:?}, not {word:?}"))
    })
}

/// Lets other Python threads run meanwhile.
fn detached<T: Send>(python: Python, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    python.detach(|| contained(work)).map_err(InternalError::new_err)
}

type Compiled = (Option<Vec<u8>>, Vec<Kernel>, Vec<Diagnostic>);

#[pyfunction]
fn compile(python: Python, source: &[u8], options: &NamedOptions) -> PyResult<Compiled> {
    detached(python, || {
        let compilation = crate::compile(source, &options.options);
        let diagnostics = diagnostics(&compilation, &options.name, source);
        (compilation.output, compilation.kernels, diagnostics)
    })
}

#[derive(FromPyObject)]
enum Given {
    Value(PyBackedBytes),
    Local(u32),
    Buffer([PyBackedBytes; 1]),
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct GivenLaunch {
    kernel: Option<String>,
    groups: Vec<u32>,
    block: Vec<u32>,
    offset: Vec<u64>,
    arguments: Vec<Option<Given>>,
    launcher: String,
    step_limit: Option<u64>,
    seed: u64,
    perturb: bool,
    interpret: bool,
}

#[derive(IntoPyObject)]
enum Ending {
    Finished { buffers: Vec<Vec<u8>>, instructions: u64, waves: u64, warning: Option<String> },
    Fault(String),
}

#[pyfunction]
fn run(
    python: Python,
    code: &[u8],
    options: &NamedOptions,
    launch: GivenLaunch,
) -> PyResult<(Option<Ending>, Vec<Diagnostic>)> {
    let GivenLaunch { kernel, groups, block, offset, arguments, launcher, step_limit, seed, perturb, interpret } =
        launch;
    let argument = |given: Option<Given>| match given {
        Some(Given::Value(bytes)) => Argument::Value(bytes.to_vec()),
        Some(Given::Local(bytes)) => Argument::Local(bytes),
        Some(Given::Buffer([bytes])) => Argument::Buffer(bytes.to_vec()),
        None => Argument::Null,
    };
    let grid = Launch::of_grid(&groups, &block, &offset).map_err(invalid)?;
    let launch = Launch {
        arguments: arguments.into_iter().map(argument).collect(),
        launcher: choose("launcher", &launcher, Launcher::NAMED)?,
        step_limit: step_limit.unwrap_or(grid.step_limit),
        seed,
        perturb,
        ..grid
    };
    detached(python, || {
        let (NamedOptions { name, options }, kernel) = (options, kernel.as_deref());
        let execution = match interpret {
            true => crate::interpret(code, options, kernel, &launch, Indeterminacy::Allowed).map(Ok),
            false => crate::run(code, options, kernel, launch),
        };
        let diagnostics = diagnostics(&execution, name, code);
        let ending = execution.output.map(|output| match output {
            Ok(outcome) => Ending::Finished {
                buffers: outcome.buffers,
                instructions: outcome.instructions,
                waves: outcome.waves,
                warning: outcome.warning.map(|warning| warning.to_string()),
            },
            Err(fault) => Ending::Fault(fault.to_string()),
        });
        (ending, diagnostics)
    })
}
