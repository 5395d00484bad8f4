//! Compares our assembly, encodings and kernel descriptors with those of `llvm-mc-22`.

use std::collections::HashMap;
use std::io::Write;
use std::process::{Command, Output, Stdio};

use anyhow::{Context, Result, ensure};
use wavelc_targets::{Descriptor, Feature, Opcode, Os, Processor, Target, encode, to_text};

use super::samples::{self, Bundle};

const ASSEMBLER: &str = "llvm-mc-22";

pub fn run() -> Result<()> {
    let (mut instructions, mut faults) = (0, Vec::new());
    for target in samples::thorough_targets() {
        let bundles = samples::all(&target);
        instructions += bundles.len();
        compare_instructions(&bundles, &target, &mut faults)?;
    }
    for processor in Processor::all() {
        let target = Target::new(processor, Os::Hsa);
        let plainest = Opcode::ALL.iter().filter_map(|&opcode| samples::of_opcode(opcode, &target).first().copied());
        let bundles: Vec<Bundle> = plainest.map(|sample| vec![sample]).collect();
        instructions += bundles.len();
        compare_instructions(&bundles, &target, &mut faults)?;
        compare_descriptors(&target, &mut faults)?;
    }
    faults.iter().for_each(|fault| eprintln!("{fault}"));
    ensure!(faults.is_empty(), "{} differences from {ASSEMBLER}", faults.len());
    println!(
        "{instructions} instructions and the descriptors of {} processors equal {ASSEMBLER}'s",
        Processor::all().len()
    );
    Ok(())
}

fn assemble(source: &[u8], target: &Target, option: &str) -> Result<Output> {
    let mut child = Command::new(ASSEMBLER)
        .args(["-triple=amdgcn-amd-amdhsa", "-mcpu", target.processor.name, option])
        .arg(format!("-mattr=+{}", target.wave.feature_name()))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .with_context(|| format!("cannot run {ASSEMBLER}"))?;
    // The assembler reads all of its input before it writes anything.
    child.stdin.take().context("no pipe to the assembler")?.write_all(source)?;
    Ok(child.wait_with_output()?)
}

/// The assembler must accept our text, print it back unchanged, and make the bytes that we make.
fn compare_instructions(bundles: &[Bundle], target: &Target, faults: &mut Vec<String>) -> Result<()> {
    let lines: Vec<String> = bundles.iter().map(|bundle| to_text(bundle, target)).collect();
    let output = assemble(lines.join("\n").as_bytes(), target, "-show-encoding")?;
    let (listing, messages) = (String::from_utf8(output.stdout)?, String::from_utf8(output.stderr)?);
    let errors: HashMap<usize, &str> = messages
        .lines()
        .filter_map(|line| line.strip_prefix("<stdin>:")?.split_once(": error: "))
        .filter_map(|(place, message)| Some((place.split(':').next()?.parse().ok()?, message)))
        .collect();
    let mut listed = listing.lines().filter_map(|line| line.split_once("; encoding: "));
    for (index, (bundle, ours)) in bundles.iter().zip(&lines).enumerate() {
        let mut fault = |what: String| faults.push(format!("{}: {ours}: {what}", target.processor.name));
        if let Some(error) = errors.get(&(index + 1)) {
            fault(format!("refused: {error}"));
            continue;
        }
        let (text, encoding) = listed.next().with_context(|| format!("{ASSEMBLER} stopped early: {messages}"))?;
        let mut bytes = Vec::new();
        encode(bundle, target, &mut bytes);
        let bytes = format!("[{}]", bytes.iter().map(|byte| format!("{byte:#04x}")).collect::<Vec<_>>().join(","));
        if !text.split_whitespace().eq(ours.split_whitespace()) {
            fault(format!("printed as {}", text.trim()));
        } else if encoding != bytes {
            fault(format!("encoded as {encoding}, not {bytes}"));
        }
    }
    Ok(())
}

/// Between them the descriptors have each field both set and clear. Each must appear whole in the assembler's object.
fn compare_descriptors(target: &Target, faults: &mut Vec<String>) -> Result<()> {
    let descriptors =
        [0, !0, 0x5555_5555, 0x3333_3333, 0x0f0f_0f0f, 0x00ff_00ff, 0xffff].map(|bits| descriptor(bits, target));
    let mut source = b".rodata\n".to_vec();
    for (index, descriptor) in descriptors.iter().enumerate() {
        writeln!(source, ".amdhsa_kernel kernel{index}")?;
        descriptor.print(target, 6, &mut source);
        writeln!(source, ".end_amdhsa_kernel")?;
    }
    let output = assemble(&source, target, "-filetype=obj")?;
    let (object, name) = (output.stdout, target.processor.name);
    ensure!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
    const ELF_FLAGS: std::ops::Range<usize> = 48..52;
    if object[ELF_FLAGS] != target.elf_flags().to_le_bytes() {
        faults.push(format!("{name}: the ELF flags differ"));
    }
    for descriptor in descriptors {
        if !object.chunks(Descriptor::SIZE).any(|bytes| bytes == descriptor.to_bytes(target)) {
            faults.push(format!("{name}: other bytes for {descriptor:?}"));
        }
    }
    Ok(())
}

fn descriptor(bits: u32, target: &Target) -> Descriptor {
    let mut choices = (0..32).cycle().map(|bit| bits >> bit & 1 != 0);
    let mut flag = || choices.next() == Some(true);
    let has_buffer = !target.has(Feature::ArchitectedFlatScratch);
    let mut descriptor = Descriptor {
        lds_bytes: bits & 0xffff,
        scratch_bytes: bits >> 12,
        kernarg_bytes: 256,
        private_segment_buffer: flag() && has_buffer,
        dispatch_pointer: flag(),
        queue_pointer: flag(),
        kernarg_pointer: flag(),
        dispatch_id: flag(),
        flat_scratch_init: flag() && has_buffer,
        preload_length: (flag() && target.has(Feature::KernargPreload)).into(),
        preload_offset: flag().into(),
        private_segment_size: flag(),
        dynamic_stack: flag(),
        private_segment: flag(),
        workgroup_id: [flag(), flag(), flag()],
        workgroup_info: flag(),
        workitem_id: bits % 3,
        next_free_vgpr: 8 + bits % 241,
        next_free_sgpr: bits % 97,
        accum_offset: 4 + 4 * u32::from(flag()),
        reserve_vcc: flag(),
        reserve_flat_scratch: flag(),
        round_mode_32: flag().into(),
        round_mode_16_64: flag().into(),
        denorm_mode_32: flag().into(),
        denorm_mode_16_64: flag().into(),
        dx10_clamp: flag(),
        ieee_mode: flag(),
        fp16_overflow: flag(),
        tg_split: flag(),
        workgroup_processor_mode: flag(),
        memory_ordered: flag(),
        forward_progress: flag(),
        instruction_prefetch: bits % 61,
        ..Descriptor::new(target)
    };
    descriptor.user_sgpr_count = descriptor.enabled_user_sgprs();
    descriptor
}
