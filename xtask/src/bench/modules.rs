//! Finds the modules of a corpus, and knows how each producer's are compiled.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{Bench, TRIPLE};
use crate::system::{entries, files};

#[derive(Clone)]
pub struct Module {
    pub path: PathBuf,
    pub producer: String,
    pub processor: String,
}

impl Module {
    pub fn generated(path: PathBuf) -> Module {
        Module { path, producer: "generated".into(), processor: "gfx1100".into() }
    }

    pub fn flags(&self) -> Vec<String> {
        let in_cu_mode = self.producer.starts_with("tinygrad") && self.processor.starts_with("gfx1");
        let flags = [TRIPLE.into(), format!("-mcpu={}", self.processor)];
        flags.into_iter().chain(in_cu_mode.then(|| "-mattr=+cumode".into())).collect()
    }

    /// It is what its producer hands a compiler, and has a twin that LLVM 22 has optimised or can read.
    pub fn is_raw(&self) -> bool {
        self.producer.ends_with("-raw")
    }

    /// Its producer would run LLVM's optimiser on it before llc.
    pub fn needs_optimizer(&self) -> bool {
        self.producer == "tinygrad-raw"
    }

    /// What llc is given in its place.
    pub fn twin(&self) -> Module {
        let path = match (self.producer.strip_suffix("-raw"), self.path.ancestors().nth(3), self.path.file_name()) {
            (Some(twin), Some(corpus), Some(name)) => corpus.join(twin).join(&self.processor).join(name),
            _ => self.path.clone(),
        };
        Module { path, ..self.clone() }
    }

    pub fn bytes(&self) -> u64 {
        self.path.metadata().map_or(0, |metadata| metadata.len())
    }
}

impl Bench {
    /// The folders in `parent` that `option` allows, each with its name.
    fn folders(&self, parent: &Path, option: &str) -> Result<Vec<(String, PathBuf)>> {
        let named =
            entries(parent)?.into_iter().filter_map(|path| Some((path.file_name()?.to_str()?.to_owned(), path)));
        Ok(named.filter(|(name, path)| path.is_dir() && self.wants(option, name)).collect())
    }

    /// In the order of their producers.
    pub fn modules(&self) -> Result<Vec<Module>> {
        let corpus = self.options.get_one::<PathBuf>("corpus").context("the corpus has a default")?;
        let mut modules = Vec::new();
        for (producer, folder) in self.folders(corpus, "producer").context("`cargo xtask corpus` makes a corpus")? {
            for (processor, folder) in self.folders(&folder, "mcpu")? {
                let module = |path| Module { path, producer: producer.clone(), processor: processor.clone() };
                modules.extend(files(&folder, "ll")?.into_iter().step_by(self.count("every")).map(module));
            }
        }
        ensure!(!modules.is_empty(), "`{}` has no such PRODUCER/PROCESSOR/*.ll", corpus.display());
        Ok(modules)
    }

    /// Says which part of the corpus these are.
    pub fn describe(&self, modules: &[Module]) -> String {
        let mut processors: Vec<_> = modules.iter().map(|module| module.processor.as_str()).collect();
        processors.sort_by_key(|name| (name.len(), *name));
        processors.dedup();
        let part = match self.count("every") {
            1 => "all".into(),
            every => format!("one in {every}"),
        };
        format!("{} modules: {part} of those for {}.", modules.len(), processors.join(", "))
    }
}

/// What `measure` gives for each module, by producer. A module for which it gives nothing is counted in a note.
pub fn by_producer<T>(
    modules: &[Module],
    mut measure: impl FnMut(&Module) -> Result<Option<T>>,
) -> Result<Vec<(&str, Vec<T>)>> {
    let mut groups = Vec::new();
    for group in modules.chunk_by(|a, b| a.producer == b.producer) {
        let results = group.iter().filter_map(|module| measure(module).transpose()).collect::<Result<Vec<_>>>()?;
        if results.len() < group.len() {
            println!("LLVM fails on {} of {}'s, which are left out.", group.len() - results.len(), group[0].producer);
        }
        groups.extend((!results.is_empty()).then(|| (group[0].producer.as_str(), results)));
    }
    ensure!(!groups.is_empty(), "LLVM compiles none of the modules");
    Ok(groups)
}
