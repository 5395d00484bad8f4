//! Links our caller to llc's callee and the reverse, and runs both. Each must compute what llc's code alone does.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wavelc::{FileType, Options, Selector};
use wavelc_sim::{Argument, Launch, Program};

use crate::system::output;

const MODULES: [&str; 2] = [include_str!("caller.ll"), include_str!("callee.ll")];
const PROCESSORS: [&str; 6] = ["gfx900", "gfx90a", "gfx942", "gfx1010", "gfx1030", "gfx1100"];
const LANES: u32 = 70;
const BYTES_PER_LANE: usize = 32;

pub fn run() -> Result<()> {
    let folder = tempfile::tempdir()?;
    for processor in PROCESSORS {
        let [caller, callee] = MODULES.map(|module| by_llc(module, processor, folder.path()));
        let (caller, callee) = (caller?, callee?);
        let wanted = link_and_run([&caller, &callee], folder.path())?;
        for selector in [Selector::Dag, Selector::Global] {
            let options =
                Options { processor: processor.into(), selector, file_type: FileType::Object, ..Options::default() };
            let [our_caller, our_callee] = MODULES
                .map(|module| wavelc::compile(module.as_bytes(), &options).output.context("it does not compile"));
            for (ours, objects) in [("caller", [&our_caller?, &callee]), ("callee", [&caller, &our_callee?])] {
                let case = format!("our {ours} on {processor} with {selector:?}");
                ensure!(link_and_run(objects, folder.path()).context(case.clone())? == wanted, "{case}: values differ");
            }
        }
    }
    println!("calls to and from llc-22's code give its values on {} processors", PROCESSORS.len());
    Ok(())
}

fn by_llc(module: &str, processor: &str, folder: &Path) -> Result<Vec<u8>> {
    fs::write(folder.join("module.ll"), module)?;
    let arguments = ["-mtriple=amdgcn-amd-amdhsa", "-mcpu", processor, "-filetype=obj", "module.ll"];
    output_of("llc-22", &arguments, folder)
}

fn link_and_run([caller, callee]: [&Vec<u8>; 2], folder: &Path) -> Result<Vec<Vec<u8>>> {
    fs::write(folder.join("caller.o"), caller)?;
    fs::write(folder.join("callee.o"), callee)?;
    let linked = output_of("ld.lld-22", &["-shared", "caller.o", "callee.o"], folder)?;
    let seed = Argument::Value((-1_234_567i32).to_le_bytes().into());
    let arguments = vec![Argument::Buffer(vec![0; LANES as usize * BYTES_PER_LANE]), seed];
    let outcome = Program::load(&linked)?.run(None, Launch { block: [LANES, 1, 1], arguments, ..Launch::default() })?;
    outcome.warning.map_or(Ok(outcome.buffers), |warning| Err(warning.into()))
}

fn output_of(tool: &str, arguments: &[&str], folder: &Path) -> Result<Vec<u8>> {
    output(Command::new(tool).current_dir(folder).args(arguments).args(["-o", "-"]))
}
