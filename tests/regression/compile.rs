//! `RUN` and `CODE`: holds the reports against the file's notes, and reports and output against the blessed file.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use crate::directives::{Case, Directive, Verb};
use crate::{SELECTORS, wavelc};

pub fn check(case: &Case) -> Result<()> {
    let mut transcript = String::new();
    for run in case.all(&[Verb::Run, Verb::Code]) {
        transcript += &transcribe(case, run).with_context(|| format!("the run of line {}", run.line))?;
    }
    if !transcript.is_empty() {
        expect_test::expect_file![case.path.with_extension("out")].assert_eq(&transcript);
    }
    Ok(())
}

fn transcribe(case: &Case, run: &Directive) -> Result<String> {
    let (folder, file) = case.place();
    let compile = |last: &[&str]| {
        let arguments = [file, "-o", "-"].into_iter().chain(run.text.split_whitespace()).chain(last.iter().copied());
        wavelc(folder, &arguments.collect::<Vec<_>>(), "")
    };
    let (dag, global) = (compile(&[SELECTORS[0]])?, compile(&[SELECTORS[1]])?);
    ensure!(dag.reports == global.reports, "the selectors report differently:\n{}\n{}", dag.reports, global.reports);
    let json = if dag.reports.is_empty() { String::new() } else { compile(&["-error-format=json"])?.reports };
    let has_error = check_notes(case, run, &json).with_context(|| format!("the reports are\n{}", dag.reports))?;
    ensure!(dag.succeeded != has_error && global.succeeded != has_error, "the exit status does not fit the reports");
    ensure!(!has_error || dag.output.is_empty(), "there is output despite an error");

    let shown = |output: &str| if run.verb == Verb::Code { code(output) } else { output.into() };
    let (first, second) = (shown(&dag.output), shown(&global.output));
    let mut text = format!("{}\n{}{first}", format!("=== {}", run.text).trim_end(), dag.reports);
    if second != first {
        text += &format!("=== {} {}\n{second}", run.text, SELECTORS[1]);
    }
    Ok(text)
}

/// Pairs each report with a note on its line, or on the run's line if it has no place. Tells whether any is an error.
fn check_notes(case: &Case, run: &Directive, json: &str) -> Result<bool> {
    let is_on_other_run = |note: &Directive| {
        case.all(&[Verb::Run, Verb::Code]).any(|other| other.line == note.line && other.line != run.line)
    };
    let notes =
        case.all(&[Verb::Error, Verb::Warning]).filter(|note| note.applies_to(&run.names) && !is_on_other_run(note));
    let (mut notes, mut has_error): (Vec<_>, _) = (notes.collect(), false);
    for report in json.lines() {
        let report: Value = serde_json::from_str(report)?;
        let verb = if report["severity"] == "error" { Verb::Error } else { Verb::Warning };
        let line = report["spans"][0]["line"].as_u64().map_or(run.line, |line| line as usize);
        let message = report["message"].as_str().unwrap_or_default();
        let note = notes.iter().position(|note| note.verb == verb && note.line == line && message.contains(&note.text));
        notes.swap_remove(note.with_context(|| format!("line {line} has no note for: {message}"))?);
        has_error |= verb == Verb::Error;
    }
    match notes.first() {
        Some(note) => bail!("line {} was not reported: {}", note.line, note.text),
        None => Ok(has_error),
    }
}

/// The labels and instructions of the functions.
fn code(assembly: &str) -> String {
    let (mut code, mut is_in_function) = (String::new(), false);
    for line in assembly.lines() {
        is_in_function = line.ends_with(",@function") || is_in_function && !line.starts_with(".Lfunc_end");
        if is_in_function && !line.starts_with("\t.") {
            code.extend([line, "\n"]);
        }
    }
    code
}
