//! Turns the passes' diagnostics into reports that stand on their own, and renders them.

mod render;
mod simulation;
mod snippet;

use std::ops::Range;

use wavelc_isel::diagnostic::{Details, Diagnostic, Kind, Label, Part};
use wavelc_targets::nearest;

use crate::check::targets::Targets;
use crate::read::{Input, excerpt, text};
use crate::{Options, UnknownName};
pub use render::{Format, Renderer};
pub use snippet::printable;
pub use text::SourcePosition;
pub use wavelc_isel::diagnostic::Severity;

/// An error or a warning, with all that is needed to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// That of its kind, unless warnings were made errors or it is a warning of the simulator.
    pub severity: Severity,
    /// Its stable identity.
    pub kind: Kind,
    /// One line that names the fault.
    pub message: String,
    /// The function that it lies in.
    pub function: Option<String>,
    /// What the target has to do with it.
    pub reason: Option<String>,
    /// Places in the IR. The first is the fault; the rest explain it. A fault in the options or in machine code has none.
    pub spans: Vec<Span>,
    /// From `!dbg`: the fault's place in the original source, and then each call that it was inlined into.
    pub positions: Vec<SourcePosition>,
    /// Further facts.
    pub notes: Vec<String>,
    /// How to fix it.
    pub help: Option<String>,
}

/// A place in the IR.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// In the input, or for bitcode in its [listing](crate::Compilation::listing).
    pub bytes: Range<usize>,
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// What is said beside it, if anything.
    pub label: String,
}

/// The diagnostic whose name, such as `narrow-ballot`, this is.
pub fn kind_named(name: &str) -> Result<Kind, UnknownName> {
    let names = || Kind::ALL.iter().map(|kind| kind.name());
    Kind::named(name).ok_or_else(|| {
        UnknownName(match nearest(name, names()) {
            Some(nearest) => format!("no diagnostic is named `{name}`; did you mean `{nearest}`?"),
            None => format!("no diagnostic is named `{name}`; there are {}", names().collect::<Vec<_>>().join(", ")),
        })
    })
}

/// The page of the catalogue that describes a diagnostic, in Markdown.
pub fn explanation(kind: Kind) -> String {
    const CATALOGUE: &str = include_str!("../../docs/diagnostics.md");
    let is_page = |page: &&str| page.lines().next() == Some(kind.name());
    CATALOGUE.split("\n### ").find(is_page).map(|page| format!("# {page}")).unwrap_or_default()
}

/// Sorts the diagnostics, drops repeats and silenced warnings, and locates the rest.
pub(crate) fn describe(
    mut diagnostics: Vec<Diagnostic>,
    source: &[u8],
    input: &Input,
    targets: Option<&Targets>,
    options: &Options,
) -> Vec<Report> {
    diagnostics.retain(|diagnostic| {
        diagnostic.0.kind.severity() == Severity::Error || !options.silenced_warnings.contains(&diagnostic.0.kind)
    });
    if diagnostics.is_empty() {
        return Vec::new();
    }
    // Inlining and unrolling copy a fault, and several sets of attributes share the options' faults.
    let place = |diagnostic: &Diagnostic| diagnostic.0.labels.first().map(|label| label.origin);
    diagnostics.sort_by(|a, b| (place(a), &a.0.message).cmp(&(place(b), &b.0.message)));
    diagnostics.dedup_by(|a, b| (place(a), &a.0.message) == (place(b), &b.0.message));

    let lines = snippet::Lines::of(source);
    let describe = |diagnostic: Diagnostic| {
        let Details { kind, message, mut labels, function, notes, help, depends_on_wave_size } = *diagnostic.0;
        let mut reason = None;
        if let (true, Some(targets), Some(function)) = (depends_on_wave_size, targets, function) {
            let (text, attribute) = targets.wave_size_reason(function);
            labels.extend(attribute.map(|origin| Label {
                origin,
                part: Part::Token,
                text: "the wave size is set here".into(),
            }));
            reason = Some(text);
        } else if matches!(kind, Kind::Unsupported | Kind::MissingFeature | Kind::OutOfResources) {
            reason = targets.map(|targets| format!("compiling for {}", targets.module().processor.name));
        }
        let fault = labels.first().map(|label| label.origin);
        let span = |label: Label| {
            let bytes = text::span(source, label.origin, label.part);
            let (line, column) = lines.locate(bytes.start);
            Span { bytes, line, column, label: label.text }
        };
        Report {
            severity: if options.warnings_are_errors { Severity::Error } else { kind.severity() },
            kind,
            message,
            function: function.map(|function| String::from_utf8_lossy(input.module.name(function)).into()),
            reason,
            spans: labels.into_iter().map(span).collect(),
            positions: fault.map_or(Vec::new(), |origin| text::source_positions(source, &input.metadata, origin)),
            notes,
            help,
        }
    };
    diagnostics.into_iter().map(describe).collect()
}

impl Report {
    /// Every line that follows the source text: the function and reason, the notes, and the help.
    pub fn footnotes(&self) -> Vec<String> {
        let function = self.function.as_ref().map(|name| format!("in function `{}`", excerpt(name.as_bytes())));
        let context = function.into_iter().chain(self.reason.clone()).reduce(|first, second| first + "; " + &second);
        let help = self.help.as_ref().map(|help| format!("help: {help}"));
        context.into_iter().chain(self.notes.iter().cloned()).chain(help).collect()
    }
}
