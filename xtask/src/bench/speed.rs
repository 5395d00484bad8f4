//! CPU time and peak memory on the corpus, by producer and selector.

use anyhow::Result;

use super::measure::{Cost, Job};
use super::modules::{Module, by_producer};
use super::table::{self, ratio, time};
use super::{Bench, SELECTORS};
use crate::corpus::UNVERIFIED;

/// One compiler on one module.
#[derive(Clone, Copy, Default)]
struct Run {
    cost: Cost,
    /// The CPU seconds of `cost` that an empty module takes too.
    start_up: f64,
}

/// LLVM's, and then each selector's.
type Runs = [Run; 3];

pub fn run(bench: &Bench, level: &str) -> Result<()> {
    let mut modules = bench.modules()?;
    modules.retain(|module| level != "-O0" || !module.needs_optimizer());
    let (flags, optimized) = ([level, "-filetype=obj"], bench.folder.join("optimized.bc"));
    let empty = bench.empty()?.path;
    // Start-up is measured beside each run, so that a change in the machine's speed affects both alike.
    let measure = |module: &Module, job: &dyn Fn(&Module) -> Job| -> Result<Run> {
        let start_up = job(&Module { path: empty.clone(), ..module.clone() }).cost()?.cpu;
        Ok(Run { cost: job(module).cost()?, start_up })
    };
    let llc = |module: &Module| bench.llc(module).args(flags);
    let opt = |module: &Module| {
        Job::new("opt-22").args([level, UNVERIFIED]).args(module.flags()).arg(&module.path).arg("-o").arg(&optimized)
    };
    let llvm = |module: &Module| -> Result<Run> {
        if !module.needs_optimizer() {
            return measure(&module.twin(), &llc);
        }
        let (first, second) =
            (measure(module, &opt)?, measure(&Module { path: optimized.clone(), ..module.clone() }, &llc)?);
        Ok(Run { cost: first.cost.then(second.cost), start_up: first.start_up + second.start_up })
    };
    println!("\n{}", bench.describe(&modules));
    let mut groups = by_producer(&modules, |module| {
        let Ok(theirs) = llvm(module).inspect_err(|error| eprintln!("{error}")) else { return Ok(None) };
        let [dag, global] = SELECTORS.map(|selector| measure(module, &|it| bench.wavelc(it).args(flags).arg(selector)));
        Ok(Some([theirs, dag?, global?]))
    })?;
    groups.push(("All", groups.iter().flat_map(|group| group.1.clone()).collect()));

    let (whole, net) = ("With start-up: LLVM", "Without: LLVM");
    table::head(&["Producer", "Modules", whole, "DAG", "Global", net, "DAG", "Global", "Memory, worst"]);
    for (producer, runs) in groups {
        let (whole, net) = (times(&runs, |run| run.cost.cpu), times(&runs, |run| run.cost.cpu - run.start_up));
        let share =
            |[theirs, dag, global]: &Runs| dag.cost.peak_bytes.max(global.cost.peak_bytes) / theirs.cost.peak_bytes;
        let memory = format!("{:.2}", runs.iter().map(share).fold(0.0, f64::max));
        table::row([producer.into(), runs.len().to_string()].into_iter().chain(whole).chain(net).chain([memory]));
    }
    Ok(())
}

/// LLVM's total, and each selector's with how many times faster it is.
fn times(runs: &[Runs], seconds: impl Fn(&Run) -> f64) -> [String; 3] {
    let [theirs, dag, global] = [0, 1, 2].map(|compiler| runs.iter().map(|runs| seconds(&runs[compiler])).sum::<f64>());
    let beside = |ours| format!("{} ({})", time(ours), ratio(theirs, ours));
    [time(theirs), beside(dag), beside(global)]
}
