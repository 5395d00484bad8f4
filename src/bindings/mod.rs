//! What the C and Python interfaces share: flat diagnostics, and a wall that no panic passes.

#[cfg(feature = "c")]
mod c;
#[cfg(feature = "python")]
mod python;

use std::panic::{self, AssertUnwindSafe};

use crate::Compilation;
use crate::report::Severity;

/// What reports call a source that the caller did not name.
const UNNAMED: &str = "<input>";

/// A report as plain text and numbers.
#[cfg_attr(feature = "python", derive(pyo3::IntoPyObject))]
struct Diagnostic {
    is_error: bool,
    name: &'static str,
    message: String,
    function: Option<String>,
    file: String,
    line: usize,
    column: usize,
    text: String,
}

fn diagnostics<Output>(compilation: &Compilation<Output>, name: &str, source: &[u8]) -> Vec<Diagnostic> {
    let renderer = compilation.renderer(name, source);
    let reports = compilation.reports.iter().zip(renderer.texts(&compilation.reports));
    let flat = reports.map(|(report, text)| {
        let (file, line, column) = renderer.place(report).unwrap_or((name, 0, 0));
        Diagnostic {
            is_error: report.severity == Severity::Error,
            name: report.kind.name(),
            message: report.message.clone(),
            function: report.function.clone(),
            file: file.into(),
            line,
            column,
            text,
        }
    });
    flat.collect()
}

/// Turns a panic into its report. The compiler keeps no state, so a panic leaves nothing broken for the next call.
fn contained<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        format!(
            "internal compiler error: {}; please report it with the input and options",
            message.unwrap_or("a panic")
        )
    })
}
