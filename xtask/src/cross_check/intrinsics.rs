//! Holds the instructions that target intrinsics become against `llc-22`'s: their operations, their modifiers, and
//! which argument is in each register. The simulator runs neither images nor caches, so this is their witness.

use std::fmt::Write;
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use wavelc::{Kind, Options};
use wavelc_targets::{
    Format, Instruction, Modifiers, Opcode, Opcode::*, Operand, OperandType, Reg, Target, Traits, parse,
};

use super::intrinsic_calls;
use crate::system::output;

const PROCESSORS: [&str; 8] = ["gfx900", "gfx908", "gfx90a", "gfx942", "gfx950", "gfx1010", "gfx1030", "gfx1100"];

/// What a register holds.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Content {
    /// What this register held when the function started.
    Initial(usize),
    Bits(u32),
    Computed,
}

/// An instruction, without the choice of registers.
#[derive(Debug, PartialEq)]
struct Essence {
    opcode: Opcode,
    modifiers: Modifiers,
    result_dwords: usize,
    sources: Vec<Content>,
}

pub fn run() -> Result<()> {
    let (folder, calls) = (tempfile::tempdir()?, intrinsic_calls::all());
    let (mut compared, mut faults) = (vec![0; calls.len()], 0);
    for processor in PROCESSORS {
        let target = Target::named(processor).context("no such processor")?;
        let options =
            Options { triple: Some("amdgcn".into()), processor: processor.into(), verify: true, ..Options::default() };
        let (mut module, mut ours) = (String::new(), Vec::new());
        for (index, call) in calls.iter().enumerate() {
            let source = function(index, call)?;
            let compilation = wavelc::compile(source.as_bytes(), &options);
            match (compilation.output, compilation.reports.first()) {
                (Some(assembly), _) => {
                    module += &source;
                    ours.push((index, String::from_utf8(assembly)?));
                }
                (None, report) => ensure!(
                    report.is_some_and(|report| report.kind == Kind::MissingFeature),
                    "{processor}: {call}: {report:?}"
                ),
            }
        }
        let path = folder.path().join("calls.ll");
        std::fs::write(&path, module)?;
        let flags = [
            "-mtriple=amdgcn",
            "-mcpu",
            processor,
            "-mattr=-real-true16,-nsa-encoding",
            "-amdgpu-atomic-optimizer-strategy=None",
            "-o",
            "-",
        ];
        let theirs = String::from_utf8(output(Command::new("llc-22").args(flags).arg(&path))?)?;
        for (index, assembly) in ours {
            let (ours, theirs) = (body(&assembly, index), body(&theirs, index));
            let (own, wanted) = (essences(&ours, &target)?, essences(&theirs, &target)?);
            compared[index] += wanted.len();
            if own != wanted {
                eprintln!(
                    "{processor}: {}\n  ours:  {}\n  llc's: {}",
                    calls[index],
                    ours.join("; "),
                    theirs.join("; ")
                );
                faults += 1;
            }
        }
    }
    ensure!(faults == 0, "{faults} calls differ from llc-22's");
    let unseen = compared.iter().position(|&count| count == 0);
    ensure!(unseen.is_none(), "no processor has an instruction for {}", calls[unseen.unwrap_or(0)]);
    println!("{} instructions for {} intrinsic calls equal llc-22's", compared.iter().sum::<usize>(), calls.len());
    Ok(())
}

/// A shader that makes the call and stores its result. Each `?` is an argument in VGPRs, and each `!` one in SGPRs.
fn function(index: usize, call: &str) -> Result<String> {
    let (head, arguments) = call.strip_suffix(')').unwrap_or(call).split_once('(').context("a call has arguments")?;
    let (ty, name) = head.rsplit_once(' ').context("a call has a type")?;
    let (mut parameters, mut passed) = (String::from("ptr addrspace(1) inreg %out"), Vec::new());
    for (number, argument) in arguments.split(", ").enumerate() {
        passed.push(match argument.strip_suffix(['?', '!']) {
            Some(ty) => {
                write!(parameters, ", {ty}{} %a{number}", if argument.ends_with('!') { "inreg" } else { "" })?;
                format!("{ty}%a{number}")
            }
            None => argument.into(),
        });
    }
    let call = format!("call {ty} @llvm.amdgcn.{name}({})", passed.join(", "));
    let body =
        if ty == "void" { call } else { format!("%result = {call}\n  store {ty} %result, ptr addrspace(1) %out") };
    Ok(format!("define amdgpu_cs void @f{index}({parameters}) {{\n  {body}\n  ret void\n}}\n"))
}

fn body(assembly: &str, index: usize) -> Vec<&str> {
    let label = format!("f{index}:");
    let lines = assembly.lines().map(|line| line.split(';').next().unwrap_or_default().trim());
    lines
        .skip_while(|&line| line != label)
        .skip(1)
        .take_while(|&line| line != "s_endpgm")
        .filter(|line| !line.is_empty() && !line.starts_with('.'))
        .collect()
}

/// Follows the copies, and keeps all other instructions but those that wait or that store the result.
fn essences(lines: &[&str], target: &Target) -> Result<Vec<Essence>> {
    let mut registers: Vec<Content> = (0..Reg::COUNT).map(Content::Initial).collect();
    let mut kept = Vec::new();
    for line in lines {
        let parsed = parse(line, target, &mut |_| None).map_err(|error| anyhow!("{line}: {error:?}"))?;
        let before = registers.clone();
        for instruction in [parsed.instruction].into_iter().chain(parsed.partner) {
            let Instruction { opcode, defs, modifiers, .. } = instruction;
            let mut sources = contents(&instruction, &before, target);
            if opcode == VPkMovB32 {
                sources = [0, 1].map(|half| sources[2 * half + usize::from(modifiers.op_sel >> half & 1)]).into();
            }
            let is_copy = opcode == VPkMovB32
                || matches!(
                    opcode,
                    SMovB32 | SMovB64 | VMovB32 | VMovB64 | VAccvgprWriteB32 | VAccvgprReadB32 | VAccvgprMovB32
                );
            if opcode.is(Traits::READS_M0) || modifiers.bits.contains(wavelc_targets::Bits::LDS) {
                sources.push(before[usize::from(Reg::M0.0)]);
            } else if modifiers.bits.contains(wavelc_targets::Bits::TFE) {
                sources.extend(&before[defs[0].registers()]);
            }
            for (dword, register) in defs[0].registers().enumerate() {
                registers[register] =
                    if is_copy { sources.get(dword).copied().unwrap_or(sources[0]) } else { Content::Computed };
            }
            let is_store = opcode.format() == Format::Global && opcode.is(Traits::STORES) && !opcode.is(Traits::LOADS);
            let is_hint =
                matches!(opcode, SWaitcnt | SWaitcntVscnt | SWaitcntDepctr | SNop | SDelayAlu | SClause | SSendmsg);
            if !is_copy && !is_store && !is_hint {
                kept.push(Essence { opcode, modifiers, result_dwords: defs[0].registers().len(), sources });
            }
        }
    }
    Ok(kept)
}

fn contents(instruction: &Instruction, registers: &[Content], target: &Target) -> Vec<Content> {
    let content = |operand: &Operand| match operand.value(OperandType::I32, target) {
        Some(bits) => vec![Content::Bits(bits as u32)],
        None => registers[operand.registers()].to_vec(),
    };
    instruction.uses.iter().flat_map(content).collect()
}
