//! Holds `docs/diagnostics.md` against the compiler: each diagnostic has a page, a case, and examples that are true.

use std::fs;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use libtest_mimic::Trial;
use wavelc::Kind;
use wavelc::report::explanation;

use crate::{Outcome, files, testdata, trial, wavelc};

pub fn trials() -> Result<Vec<Trial>> {
    let blessed: Arc<str> = files("out")?.iter().map(fs::read_to_string).collect::<Result<String, _>>()?.into();
    let mut trials = vec![trial("catalogue/no-stray-pages".into(), || {
        let catalogue = include_str!("../../docs/diagnostics.md");
        let stray =
            catalogue.lines().filter_map(|line| line.strip_prefix("### ")).find(|name| Kind::named(name).is_none());
        stray.map_or(Ok(()), |name| bail!("no diagnostic is named `{name}`"))
    })];
    for &kind in Kind::ALL {
        let blessed = Arc::clone(&blessed);
        trials.push(trial(format!("catalogue/{}", kind.name()), move || check(kind, &blessed)));
    }
    Ok(trials)
}

fn check(kind: Kind, blessed: &str) -> Result<()> {
    let (page, tag) = (explanation(kind), format!(" [{}]", kind.name()));
    let examples: Vec<&str> = page.split("```llvm\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    let [wrong, right] = examples[..] else {
        bail!("docs/diagnostics.md needs a page `### {}` with a wrong example and then a right one", kind.name())
    };
    let reports = compile(wrong)?.reports;
    ensure!(reports.contains(&tag), "the wrong example does not give this diagnostic:\n{reports}");
    let Outcome { succeeded, reports, .. } = compile(right)?;
    ensure!(succeeded && reports.is_empty(), "the right example does not compile cleanly:\n{reports}");
    // Compiling never gives the interpreter's errors. They have `tests/interpreter.rs`.
    let has_case = kind == Kind::Execution || blessed.lines().any(|line| line.ends_with(&tag));
    ensure!(has_case, "no file in testdata/ gives this diagnostic");
    Ok(())
}

/// An example's first line is a comment with its command.
fn compile(example: &str) -> Result<Outcome> {
    let Some(options) = example.lines().next().and_then(|line| line.strip_prefix("; wavelc")) else {
        bail!("an example must start with `; wavelc` and its options")
    };
    wavelc(&testdata(), &options.split_whitespace().collect::<Vec<_>>(), example)
}
