//! Compares each kernel's assembly with llc's: instructions, stalled length, occupancy and scratch.

use std::collections::{BTreeMap, VecDeque};

use anyhow::{Context, Result, ensure};
use wavelc_targets::Target;

use super::measure::Job;
use super::modules::{Module, by_producer};
use super::{Bench, SELECTORS, table};

const VECTOR_MEMORY_CYCLES: u32 = 300;
/// Of LDS and scalar memory.
const SHORT_CYCLES: u32 = 40;
const HINTS: [&str; 7] =
    ["s_waitcnt", "s_delay_alu", "s_clause", "s_code_end", "s_set_inst_prefetch", "s_inst_prefetch", "s_sendmsg"];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Figures {
    /// Less waits and hints. A dual-issue pair is one.
    instructions: u32,
    /// The cycles in which one wave passes every instruction once, and waits for its loads.
    stalled_length: u32,
    vgprs: u32,
    scratch_bytes: u32,
}

/// Times one function's instructions, in the order of its text.
#[derive(Default)]
struct Walk {
    figures: Figures,
    /// When each outstanding load arrives: those on `vmcnt`, and those on `lgkmcnt`.
    arrivals: [VecDeque<u32>; 2],
}

impl Walk {
    fn take(&mut self, mnemonic: &str, operands: &str) {
        let clock = &mut self.figures.stalled_length;
        if mnemonic == "s_waitcnt" {
            for (arrivals, counter) in self.arrivals.iter_mut().zip(["vmcnt(", "lgkmcnt("]) {
                let left = operands.split_once(counter).and_then(|(_, rest)| rest.split(')').next()?.parse().ok());
                let arrived = arrivals.len().saturating_sub(left.unwrap_or(usize::MAX));
                *clock = arrivals.drain(..arrived).fold(*clock, u32::max);
            }
        }
        if HINTS.iter().any(|hint| mnemonic.starts_with(hint)) {
            return;
        }
        *clock += 1;
        self.figures.instructions += u32::from(mnemonic != "s_nop");
        let (unit, operation) = mnemonic.split_once('_').unwrap_or_default();
        let loads = ["load", "sample", "buffer_load"].iter().any(|word| operation.starts_with(word));
        match unit {
            "ds" => self.arrivals[1].push_back(*clock + SHORT_CYCLES),
            "s" if loads => self.arrivals[1].push_back(*clock + SHORT_CYCLES),
            _ if loads => self.arrivals[0].push_back(*clock + VECTOR_MEMORY_CYCLES),
            _ => {}
        }
    }
}

/// Each kernel by name.
fn kernels(assembly: &str) -> Result<BTreeMap<String, Figures>> {
    let (code, metadata) = assembly.split_once(".amdgpu_metadata").context("the assembly has no metadata")?;
    let (mut walks, mut function) = (BTreeMap::<&str, Walk>::new(), "");
    for line in code.lines().map(|line| line.split(';').next().unwrap_or_default().trim()) {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match word.strip_suffix(':') {
            _ if word.is_empty() || word.starts_with('.') => {}
            Some(label) => function = label,
            None => walks.entry(function).or_default().take(word, rest),
        }
    }
    let kernel = |entry: &str| {
        let field = |key| entry.lines().find_map(|line| line.strip_prefix("    .")?.strip_prefix(key)).map(str::trim);
        let name = field("name:")?;
        let (vgprs, scratch_bytes) =
            (field("vgpr_count:")?.parse().ok()?, field("private_segment_fixed_size:")?.parse().ok()?);
        Some((name.to_owned(), Figures { vgprs, scratch_bytes, ..walks.get(name)?.figures }))
    };
    metadata.split("\n  - .").skip(1).map(|entry| kernel(entry).context("a kernel lacks code or metadata")).collect()
}

/// One kernel's figures over llc's: instructions, stalled length and occupancy. Then whether only ours has scratch.
type Comparison = ([f64; 3], bool);

fn compare(ours: &Figures, theirs: &Figures, target: &Target) -> Comparison {
    let [ours_measures, their_measures] = [ours, theirs].map(|figures| {
        let waves = target.waves_for_vgprs(figures.vgprs);
        [figures.instructions, figures.stalled_length, waves].map(|figure| f64::from(figure.max(1)))
    });
    let ratios = [0, 1, 2].map(|index| ours_measures[index] / their_measures[index]);
    (ratios, ours.scratch_bytes > 0 && theirs.scratch_bytes == 0)
}

/// The comparisons of a module's kernels, for each selector.
fn compare_module(bench: &Bench, module: &Module) -> Result<Option<[Vec<Comparison>; 2]>> {
    let written = || kernels(&std::fs::read_to_string(bench.output())?);
    if bench.llc(&module.twin()).arg("-O2").cost().inspect_err(|error| eprintln!("{error}")).is_err() {
        return Ok(None);
    }
    let (theirs, target) = (written()?, Target::named(&module.processor).context("no processor has that name")?);
    let beside_llc = |job: Job| {
        let ours = job.runs(1).cost().and_then(|_| written())?;
        ensure!(ours.keys().eq(theirs.keys()), "the kernels are not llc's");
        Ok(ours.values().zip(theirs.values()).map(|(ours, theirs)| compare(ours, theirs, &target)).collect())
    };
    let [dag, global] = SELECTORS.map(|selector| beside_llc(bench.wavelc(module).args(["-O2", selector])));
    Ok(Some([dag?, global?]))
}

pub fn run(bench: &Bench) -> Result<()> {
    let modules = bench.modules()?;
    println!("\n{}\nEach cell has the DAG selector's figure and then the global one's.", bench.describe(&modules));
    let compare =
        |module: &Module| compare_module(bench, module).with_context(|| format!("in `{}`", module.path.display()));
    let mut groups = by_producer(&modules, compare)?;
    groups.push(("All", groups.iter().flat_map(|group| group.1.clone()).collect()));
    table::head(&["Producer", "Kernels", "Instructions", "Stalled length", "Occupancy", "Kernels with new scratch"]);
    for (producer, modules) in groups {
        let selectors = [0, 1].map(|selector| Vec::from_iter(modules.iter().flat_map(|module| &module[selector])));
        let cell = |figure: &dyn Fn(&[&Comparison]) -> String| selectors.each_ref().map(|all| figure(all)).join(", ");
        let means = [0, 1, 2].map(|index| {
            cell(&|all| format!("{:.2}", (all.iter().map(|it| it.0[index].ln()).sum::<f64>() / all.len() as f64).exp()))
        });
        let new_scratch = cell(&|all| all.iter().filter(|comparison| comparison.1).count().to_string());
        table::row([producer.into(), selectors[0].len().to_string()].into_iter().chain(means).chain([new_scratch]));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_stalls_for_the_loads_that_it_does_not_leave() {
        let assembly = "helper:\n v_mov_b32 v0, 0\nk: ; @k\n global_load_b32 v0, v1, off\n.LBB1_1:\n ds_load_b32 v2, v1
            s_nop 0\n global_load_b32 v3, v1, off\n s_waitcnt vmcnt(1) lgkmcnt(0)\n s_endpgm\n .amdgpu_metadata
amdhsa.kernels:
  - .args:
      - .name: out
    .name: k
    .private_segment_fixed_size: 8
    .vgpr_count: 4";
        let expected = Figures { instructions: 4, stalled_length: 302, vgprs: 4, scratch_bytes: 8 };
        assert_eq!(kernels(assembly).unwrap(), [("k".into(), expected)].into());
    }
}
