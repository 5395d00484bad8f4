//! Reads the comments in which a test file says how to run it and what must happen.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verb {
    Run,
    Code,
    Error,
    Warning,
    Execute,
    Simulate,
    Expect,
}

/// `; VERB: text` or `; VERB(name,name): text`
pub struct Directive {
    pub verb: Verb,
    pub names: Vec<String>,
    pub text: String,
    /// From 1.
    pub line: usize,
}

pub struct Case {
    pub path: PathBuf,
    pub directives: Vec<Directive>,
}

impl Directive {
    /// Whether it is for a run that goes by these names. One that lists none is for every run.
    pub fn applies_to(&self, names: &[String]) -> bool {
        self.names.is_empty() || self.names.iter().any(|name| names.contains(name))
    }
}

impl Case {
    pub fn read(path: &Path) -> Result<Case> {
        let mut directives = Vec::new();
        for (line, text) in (1..).zip(String::from_utf8_lossy(&std::fs::read(path)?).lines()) {
            for (head, text) in text.split("; ").skip(1).filter_map(|comment| comment.split_once(':')) {
                let (word, names) = head.trim_end_matches(')').split_once('(').unwrap_or((head, ""));
                let verb = match word {
                    "RUN" => Verb::Run,
                    "CODE" => Verb::Code,
                    "ERROR" => Verb::Error,
                    "WARNING" => Verb::Warning,
                    "EXECUTE" => Verb::Execute,
                    "SIMULATE" => Verb::Simulate,
                    "EXPECT" => Verb::Expect,
                    _ if word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_uppercase()) => {
                        bail!("line {line}: `{word}` is not a directive")
                    }
                    _ => continue,
                };
                let names = names.split(',').filter(|name| !name.is_empty()).map(|name| name.trim().into()).collect();
                directives.push(Directive { verb, names, text: text.trim().into(), line });
            }
        }
        let case = Case { path: path.into(), directives };
        let runs: Vec<_> = case.all(&[Verb::Run, Verb::Code]).collect();
        ensure!(
            !runs.is_empty() || case.all(&[Verb::Execute, Verb::Simulate]).count() > 0,
            "the file has no RUN, CODE, EXECUTE or SIMULATE line"
        );
        for note in case.all(&[Verb::Error, Verb::Warning]) {
            let is_known = note.names.iter().all(|name| runs.iter().any(|run| run.names.contains(name)));
            ensure!(
                is_known && !runs.is_empty(),
                "line {}: the note is for a run that the file does not have",
                note.line
            );
        }
        Ok(case)
    }

    pub fn all(&self, verbs: &'static [Verb]) -> impl Iterator<Item = &Directive> {
        self.directives.iter().filter(|directive| verbs.contains(&directive.verb))
    }

    /// The file's folder, in which the compiler runs, and its name there.
    pub fn place(&self) -> (&Path, &str) {
        (
            self.path.parent().unwrap_or(&self.path),
            self.path.file_name().and_then(|name| name.to_str()).unwrap_or_default(),
        )
    }
}
