//! The simulator's faults as reports, so that they come in the same formats as the compiler's.

use wavelc_sim::{Error, ErrorKind, Outcome};

use super::{Kind, Report, Severity};

impl Report {
    /// The error that ended a [run](crate::run) on the simulator, or else its warning, if it has one.
    pub fn of_simulation(ending: &Result<Outcome, Error>) -> Option<Report> {
        let (severity, fault) = match ending {
            Ok(outcome) => (Severity::Warning, outcome.warning.as_ref()?),
            Err(error) => (Severity::Error, error),
        };
        let mut notes: Vec<String> = fault.whereabouts().collect();
        if fault.kind == ErrorKind::Overrun {
            notes.push("a file's buffer is padded to a multiple of 256 bytes, and this lies within that".into());
        }
        Some(Report {
            severity,
            kind: Kind::Execution,
            message: fault.summary(),
            function: fault.places.first().map(|place| place.function.clone()),
            reason: None,
            spans: Vec::new(),
            positions: Vec::new(),
            notes,
            help: (fault.kind == ErrorKind::StepLimit).then(|| "`-step-limit=N` sets another".into()),
        })
    }
}
