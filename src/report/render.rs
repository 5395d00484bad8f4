//! Writes reports for people, for editors, or as JSON.

use std::io::{self, Write};

use codespan_reporting::diagnostic::{Diagnostic, Label};
use codespan_reporting::term::termcolor::{Ansi, NoColor};
use codespan_reporting::term::{self, Config};
use serde_json::json;

use super::snippet::{Lines, Snippet, Snippets, printable};
use super::{Report, Severity, SourcePosition};

/// The form of rendered reports.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// With the source text and carets.
    #[default]
    Human,
    /// `file:line:column: error: message`
    Short,
    /// One object a line.
    Json,
}

/// Writes reports as text. [`Compilation::renderer`](crate::Compilation::renderer) makes one.
pub struct Renderer<'a> {
    /// What to call the input.
    pub name: &'a str,
    /// The text that the spans lie in.
    pub source: &'a [u8],
    /// For people, editors or programs.
    pub format: Format,
    /// Whether [`Format::Human`] has ANSI colours.
    pub color: bool,
    /// Gives the contents of a file that `!dbg` names, if the caller has it.
    pub original: &'a dyn Fn(&SourcePosition) -> Option<Vec<u8>>,
}

impl Renderer<'_> {
    /// Writes the reports one after another.
    pub fn write(&self, reports: &[Report], out: &mut dyn Write) -> io::Result<()> {
        self.texts(reports).iter().try_for_each(|text| out.write_all(text.as_bytes()))
    }

    /// The text of each report.
    pub fn texts(&self, reports: &[Report]) -> Vec<String> {
        let lines = Lines::of(if reports.is_empty() { b"" } else { self.source });
        let text = |report| {
            let mut text = Vec::new();
            self.write_one(report, &lines, &mut text).expect("every label lies in its snippet");
            String::from_utf8_lossy(&text).into()
        };
        reports.iter().map(text).collect()
    }

    fn write_one(&self, report: &Report, lines: &Lines, out: &mut dyn Write) -> io::Result<()> {
        match self.format {
            Format::Human => self.human(report, lines, out),
            Format::Short => {
                let place =
                    self.place(report).map_or(self.name.into(), |(file, line, column)| spell(file, line, column));
                writeln!(out, "{}", printable(&format!("{place}: {}: {}", severity(report), report.message)))
            }
            Format::Json => self.json(report, out),
        }
    }

    /// A report's file, line and column: in the original source if that is known, and else in the IR.
    pub fn place<'a>(&'a self, report: &'a Report) -> Option<(&'a str, usize, usize)> {
        let original = report.positions.first().map(|at| (at.file.as_str(), at.line as usize, at.column as usize));
        original.or(report.spans.first().map(|span| (self.name, span.line, span.column)))
    }

    fn json(&self, report: &Report, out: &mut dyn Write) -> io::Result<()> {
        let place = self.place(report);
        let spans = report.spans.iter().map(|span| {
            json!({"file": self.name, "line": span.line, "column": span.column, "length": span.bytes.len(), "label": span.label})
        });
        let calls = report.positions.iter().skip(1).map(
            |call| json!({"file": call.file, "line": call.line, "column": call.column, "function": call.function}),
        );
        let object = json!({
            "severity": severity(report),
            "name": report.kind.name(),
            "message": report.message,
            "file": place.map_or(self.name, |place| place.0),
            "line": place.map(|place| place.1),
            "column": place.map(|place| place.2),
            "function": report.function,
            "notes": report.footnotes(),
            "inlined_at": calls.collect::<Vec<_>>(),
            "spans": spans.collect::<Vec<_>>(),
        });
        // JSON escapes only the first 32 control characters.
        let escape = |character: char| match character.is_control() {
            true => format!("\\u{:04x}", u32::from(character)),
            false => character.into(),
        };
        writeln!(out, "{}", object.to_string().chars().map(escape).collect::<String>())
    }

    fn human(&self, report: &Report, lines: &Lines, out: &mut dyn Write) -> io::Result<()> {
        // codespan would put a code in front of the colon, where tools do not expect one.
        let mut message = format!("{} [{}]", printable(&report.message), report.kind.name());
        let (mut snippets, mut labels) = (Vec::new(), Vec::new());
        let originals: Option<Vec<_>> = report.positions.iter().map(|position| self.original_line(position)).collect();
        for (depth, position) in report.positions.iter().enumerate() {
            let function = position.function.as_ref().map_or("its caller".into(), |name| format!("`{name}`"));
            let text = if depth == 0 { String::new() } else { printable(&format!("inlined into {function}")) };
            match &originals {
                Some(originals) if depth == 0 => labels.push(Label::primary(0, originals[0].1.clone())),
                Some(originals) => labels.push(Label::secondary(depth, originals[depth].1.clone()).with_message(text)),
                None => {
                    let place = spell(&position.file, position.line as usize, position.column as usize);
                    message += &format!("\n  {}", printable(format!("{text} at {place}").trim_start()));
                }
            }
        }
        snippets.extend(originals.into_iter().flatten().map(|original| original.0));

        if let Some(fault) = report.spans.first() {
            let ranges: Vec<_> = report.spans.iter().map(|span| span.bytes.clone()).collect();
            let (snippet, ranges) = Snippet::new(self.name, lines, &ranges, fault.column);
            for (index, (span, range)) in report.spans.iter().zip(ranges).enumerate() {
                let label = if index == 0 { Label::primary } else { Label::secondary };
                labels.push(label(snippets.len(), range).with_message(printable(&span.label)));
            }
            snippets.push(snippet);
        }
        let diagnostic = if report.severity == Severity::Error { Diagnostic::error() } else { Diagnostic::warning() };
        let notes = report.footnotes().iter().map(|note| printable(note)).collect();
        let diagnostic = diagnostic.with_message(message).with_labels(labels).with_notes(notes);
        let (config, files) = (Config::default(), Snippets(snippets));
        let written = match self.color {
            true => term::emit_to_write_style(&mut Ansi::new(out), &config, &files, &diagnostic),
            false => term::emit_to_write_style(&mut NoColor::new(out), &config, &files, &diagnostic),
        };
        written.map_err(io::Error::other)
    }

    /// The line of the original source, and in it the word at the position.
    fn original_line(&self, position: &SourcePosition) -> Option<(Snippet, std::ops::Range<usize>)> {
        let text = (self.original)(position)?;
        let lines = Lines::of(&text);
        let line = lines.range(position.line as usize)?;
        let label = match position.column.checked_sub(1) {
            None => line.end - text[line.clone()].trim_ascii_start().len()..line.end,
            Some(offset) => {
                let start = line.end.min(line.start + offset as usize);
                let word =
                    text[start..line.end].iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'_');
                start..start + word.count().max(1)
            }
        };
        let (snippet, mut ranges) = Snippet::new(&position.file, &lines, &[label], position.column.max(1) as usize);
        Some((snippet, ranges.pop()?))
    }
}

fn severity(report: &Report) -> &'static str {
    if report.severity == Severity::Error { "error" } else { "warning" }
}

fn spell(file: &str, line: usize, column: usize) -> String {
    format!("{file}:{line}:{}", column.max(1))
}
