//! The other ways in and out, each as a whole process: file types, error reports, the simulator, and two threads.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::measure::{Cost, Job};
use super::modules::Module;
use super::table::{self, ratio, size, time};
use super::{Bench, TRIPLE, shapes};
use crate::system::output;

const MANY_KERNELS: usize = 20_000;

/// The modules of median and of greatest size, among those that both compilers read.
fn median_and_largest(bench: &Bench) -> Result<[Module; 2]> {
    let mut modules = bench.modules()?;
    modules.retain(|module| !module.is_raw());
    modules.sort_by_key(Module::bytes);
    let largest = modules.last().context("the corpus has only raw modules")?.clone();
    Ok([modules[modules.len() / 2].clone(), largest])
}

fn label(module: &Module) -> String {
    format!("{}, {}", module.producer, size(module.bytes() as f64))
}

fn row(module: &Module, way: &str, theirs: Option<Cost>, ours: Cost) {
    let [theirs, ratio] = theirs.map(|theirs| [time(theirs.cpu), ratio(theirs.cpu, ours.cpu)]).unwrap_or_default();
    table::row([label(module), way.into(), theirs, time(ours.cpu), ratio]);
}

pub fn run(bench: &Bench) -> Result<()> {
    table::head(&["Input", "Way", "LLVM", "wavelc", "Ratio"]);
    median_and_largest(bench)?.iter().try_for_each(|module| file_types(bench, module))?;
    reports(bench)?;
    simulator(bench)
}

fn file_types(bench: &Bench, text: &Module) -> Result<()> {
    let bytes = output(Command::new("llvm-as-22").arg(&text.path).args(["-o", "-"]))?;
    let bitcode = Module { path: bench.write("input.bc", bytes)?, ..text.clone() };
    let (mut object, runs) = (Cost::default(), bench.count("runs"));
    for (way, input, file_type) in [
        ("text to assembly", text, "-filetype=asm"),
        ("bitcode to object", &bitcode, "-filetype=obj"),
        ("text to object", text, "-filetype=obj"),
    ] {
        let ours = bench.wavelc(input).arg(file_type).cost()?;
        object = bench.llc(input).arg(file_type).runs(runs).cost()?;
        row(text, way, Some(object), ours);
    }
    let link = Job::new("ld.lld-22").arg("-shared").arg(bench.output()).arg("-o").arg(bench.folder.join("linked"));
    let theirs = object.then(link.runs(runs).cost()?);
    row(text, "text to hsaco; LLVM links with lld", Some(theirs), bench.wavelc(text).arg("-filetype=hsaco").cost()?);
    Ok(())
}

fn reports(bench: &Bench) -> Result<()> {
    let text = shapes::text(shapes::kernels, MANY_KERNELS);
    let (before, after) = text.rsplit_once("ret void").context("a kernel returns")?;
    let last = Module::generated(bench.write("last-error.ll", format!("{before}ret i32 %nothing{after}"))?);
    let theirs = bench.llc(&last).refused().runs(bench.count("runs")).cost()?;
    row(&last, "an error on the last line", Some(theirs), bench.wavelc(&last).refused().cost()?);
    let narrow = text.replace("i64 @llvm.amdgcn.ballot.i64(", "i16 @llvm.amdgcn.ballot.i16(");
    let narrow = narrow.replace("trunc i64 %mask", "zext i16 %mask");
    let all = Module::generated(bench.write("all-errors.ll", narrow)?);
    row(&all, &format!("{MANY_KERNELS} errors"), None, bench.wavelc(&all).refused().cost()?);
    Ok(())
}

fn simulator(bench: &Bench) -> Result<()> {
    let module = Module::generated(bench.write("simulated.ll", shapes::text(shapes::diamonds, 20))?);
    bench.wavelc(&module).arg("-filetype=hsaco").cost()?;
    table::head(&["`wavelc run` of 20 diamonds", "Waves", "Instructions", "Time", "Instructions a second"]);
    for (way, file, flags, groups) in [
        ("IR, compiled first", module.path.clone(), &[][..], 1),
        ("code object", bench.output(), &[], 1),
        ("code object", bench.output(), &[], 5000),
        ("IR, interpreted", module.path.clone(), &["-interpret"], 500),
    ] {
        let numbers: Vec<_> = (0..64_u32).map(|lane| lane.wrapping_mul(0x9e37_79b9).to_string()).collect();
        let launch = [format!("-groups={groups}"), "u32:zeros=64".into(), format!("u32:{}", numbers.join(","))];
        let mut command = Command::new(&bench.wavelc);
        command.arg("run").arg(file).args([TRIPLE, "-mcpu=gfx1100", "-block=64", "-stats"]).args(flags).args(launch);
        let seconds = Job::new(&bench.wavelc).args(command.get_args()).runs(bench.count("runs")).cost()?.cpu;
        let printed = String::from_utf8(output(&mut command)?)?;
        let statistics: serde_json::Value = serde_json::from_str(printed.lines().last().unwrap_or_default())?;
        let (waves, instructions) = (&statistics["waves"], &statistics["instructions"]);
        let rate = format!("{:.1} million", instructions.as_f64().context("nothing was counted")? / seconds / 1e6);
        table::row([way.into(), waves.to_string(), instructions.to_string(), time(seconds), rate]);
    }
    Ok(())
}

pub fn threads(bench: &Bench) -> Result<()> {
    let many = Module::generated(bench.write("many-kernels.ll", shapes::text(shapes::kernels, MANY_KERNELS))?);
    table::head(&["Input", "Kernels", "Wall time, `-j 1`", "`-j 2`", "Ratio"]);
    for module in median_and_largest(bench)?.into_iter().chain([many]) {
        let compile = |threads| {
            let cost =
                bench.wavelc_on(threads, &module).arg("-filetype=obj").runs(2 * bench.count("runs") + 1).cost()?;
            anyhow::Ok((cost.wall, fs::read(bench.output())?))
        };
        let ((one, bytes), (two, other_bytes)) = (compile("-j=1")?, compile("-j=2")?);
        ensure!(bytes == other_bytes, "the output for `{}` depends on `-j`", module.path.display());
        let is_kernel = |line: &&str| line.starts_with("define") && line.contains("amdgpu_kernel");
        let kernels = fs::read_to_string(&module.path)?.lines().filter(is_kernel).count();
        table::row([label(&module), kernels.to_string(), time(one), time(two), format!("{:.2}×", one / two)]);
    }
    Ok(())
}
