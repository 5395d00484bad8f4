//! Holds our atomics, fences and volatile accesses against those of `llc-22`, because the simulator has no caches.
//!
//! The code of each case is reduced to a trace: the memory instructions with their cache bits, the cache operations,
//! and the waits.

use std::collections::BTreeMap;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wavelc::{Options, Selector};

use super::memory_cases::{self, Suite};
use crate::system::output;

const COMPILER: &str = "llc-22";
const TRIPLE: &str = "amdgcn-amd-amdhsa";

/// Each family, in each of its modes.
const FOR_ORDERINGS: [(&str, &str); 9] = [
    ("gfx900", ""),
    ("gfx90a", ""),
    ("gfx90a", "+tgsplit"),
    ("gfx942", ""),
    ("gfx942", "+tgsplit"),
    ("gfx1030", ""),
    ("gfx1030", "+cumode"),
    ("gfx1100", ""),
    ("gfx1100", "+cumode"),
];

/// Each set of atomic instructions.
const FOR_OPERATIONS: [&str; 8] = ["gfx900", "gfx908", "gfx90a", "gfx942", "gfx950", "gfx1010", "gfx1030", "gfx1100"];

type Trace = Vec<String>;

struct Comparison<'a> {
    suite: &'a Suite,
    processor: &'a str,
    features: &'a str,
    traces: fn(&str) -> Vec<Trace>,
}

pub fn run() -> Result<()> {
    let (orderings, operations) = (memory_cases::orderings(), memory_cases::operations());
    let ordered = FOR_ORDERINGS.map(|(processor, features)| Comparison {
        suite: &orderings,
        processor,
        features,
        traces: between_traps,
    });
    let chosen = FOR_OPERATIONS.map(|processor| Comparison {
        suite: &operations,
        processor,
        features: "",
        traces: of_functions,
    });
    let faults = std::thread::scope(|threads| {
        let running: Vec<_> =
            ordered.iter().chain(&chosen).map(|comparison| threads.spawn(|| comparison.faults())).collect();
        running
            .into_iter()
            .map(|thread| thread.join().expect("a comparison does not panic"))
            .collect::<Result<Vec<_>>>()
    })?
    .concat();
    faults.iter().for_each(|fault| eprintln!("{fault}"));
    ensure!(faults.is_empty(), "{} kinds of difference from {COMPILER}", faults.len());
    let count = ordered.len() * orderings.cases.len() + chosen.len() * operations.cases.len();
    println!("{count} atomics, fences and volatile accesses agree with {COMPILER}'s under both selectors");
    Ok(())
}

impl Comparison<'_> {
    fn faults(&self) -> Result<Vec<String>> {
        let (cases, target) = (&self.suite.cases, format!("{}{}", self.processor, self.features));
        let traces = |assembly: Vec<u8>| {
            let traces = (self.traces)(&String::from_utf8(assembly)?);
            ensure!(traces.len() == cases.len(), "{target}: {} traces for {} cases", traces.len(), cases.len());
            Ok(traces)
        };
        let theirs = traces(self.theirs()?)?;
        let mut differences: BTreeMap<_, Vec<&str>> = BTreeMap::new();
        for selector in [Selector::Dag, Selector::Global] {
            for ((case, ours), theirs) in cases.iter().zip(traces(self.ours(selector)?)?).zip(&theirs) {
                if ours != *theirs {
                    differences.entry((ours.join("; "), theirs.join("; "))).or_default().push(case);
                }
            }
        }
        let describe = |((ours, theirs), cases): ((String, String), Vec<&str>)| {
            format!("{target}: {} like {:?}\n  ours: {ours}\n  llc:  {theirs}", cases.len(), cases[0])
        };
        Ok(differences.into_iter().map(describe).collect())
    }

    fn ours(&self, selector: Selector) -> Result<Vec<u8>> {
        let (processor, features) = (self.processor.into(), self.features.into());
        let options = Options { triple: Some(TRIPLE.into()), processor, features, selector, ..Options::default() };
        let compiled = wavelc::compile(self.suite.module.as_bytes(), &options);
        compiled.output.with_context(|| format!("wavelc refuses a case: {:?}", compiled.reports.first()))
    }

    fn theirs(&self) -> Result<Vec<u8>> {
        let file = tempfile::NamedTempFile::new()?;
        std::fs::write(&file, &self.suite.module)?;
        // With real 16-bit registers, llc loads bytes and halves with other instructions than wavelc.
        let features = format!("-mattr=-real-true16,{}", self.features);
        let mut command = Command::new(COMPILER);
        command.args(["-mtriple", TRIPLE, "-mcpu", self.processor, features.trim_end_matches(','), "-O1", "-o", "-"]);
        output(command.arg(file.path()))
    }
}

fn between_traps(assembly: &str) -> Vec<Trace> {
    assembly.split("s_trap 3").skip(1).step_by(2).map(trace).collect()
}

/// Blocks may stand in any order, and most waits in them are for data, so only the instructions are compared.
fn of_functions(assembly: &str) -> Vec<Trace> {
    let instructions = |function: &str| {
        let mut steps = trace(function);
        steps.retain(|step| !is_wait(step));
        steps.sort();
        steps
    };
    assembly.split("\ncase").skip(1).map(instructions).collect()
}

fn is_wait(step: &str) -> bool {
    step.ends_with(')')
}

fn trace(code: &str) -> Trace {
    let mut steps = Vec::new();
    for line in code.lines() {
        let mut words = line.split_whitespace().take_while(|word| !word.starts_with(';'));
        match words.next().unwrap_or_default() {
            "s_waitcnt" => steps.extend(words.filter(|word| !word.starts_with("exp")).map(String::from)),
            "s_waitcnt_vscnt" => steps.push("vscnt(0)".into()),
            name if ["global_", "flat_", "buffer_", "scratch_", "ds_"]
                .iter()
                .any(|prefix| name.starts_with(prefix)) =>
            {
                let bits = words.filter(|word| ["glc", "slc", "dlc", "sc0", "sc1", "nt"].contains(word));
                steps.push(std::iter::once(name).chain(bits).collect::<Vec<_>>().join(" "));
            }
            _ => {}
        }
    }
    // Waits that stand together take effect together.
    steps.chunk_by_mut(|first, second| is_wait(first) && is_wait(second)).for_each(<[String]>::sort);
    steps
}
