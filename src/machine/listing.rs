//! Tests of the passes over finished code, written as assembly.

use wavelc_isel::ir::Symbol;
use wavelc_targets::{Opcode, Operand, Target, Traits, WaveSize, bundles, parse, to_text, validate};

use super::code::{Code, CodeBlock, RELAXABLE};
use super::flow::is_call;

/// Runs a pass over the lines of `listing` that do not start with `+`, and expects those that do not start with `-`.
///
/// Block N starts at `LN:`. A first line of `callable` makes the function one. A processor may be followed by
/// ` wave64`, and a wait by `; relaxable`.
#[track_caller]
pub fn check(pass: fn(&mut Code, &Target), processor: &str, listing: &str) {
    let name = processor.trim_end_matches(" wave64");
    let mut target = Target::named(name).unwrap();
    if name != processor {
        target.wave = WaveSize::Wave64;
    }
    let lines = |without: char| {
        let lines = listing.lines().skip(1).map(str::trim).filter(move |line| !line.starts_with(without));
        lines.map(|line| line.trim_start_matches(['+', '-', ' ']))
    };
    let mut code = read(lines('+'), &target);
    code.is_entry = !listing.starts_with("callable");
    pass(&mut code, &target);
    let expected: Vec<_> = lines('-').map(|line| line.trim_end_matches(" ; relaxable")).collect();
    let actual = write(&code, &target);
    assert!(actual == expected, "the pass made:\n{}", actual.join("\n"));
}

pub fn read<'a>(lines: impl Iterator<Item = &'a str>, target: &Target) -> Code {
    let (mut instructions, mut blocks) = (Vec::new(), vec![CodeBlock::default()]);
    for line in lines {
        if line.ends_with(':') {
            blocks.push(CodeBlock { instructions: instructions.len()..instructions.len(), ..CodeBlock::default() });
            continue;
        }
        let text = line.trim_end_matches("; relaxable");
        let parsed = parse(text, target, &mut |label| label.strip_prefix('L')?.parse().ok());
        let mut parsed = parsed.unwrap_or_else(|error| panic!("{line}: {error}"));
        parsed.instruction.tag = if text == line { 0 } else { RELAXABLE };
        instructions.extend([parsed.instruction].into_iter().chain(parsed.partner));
        blocks.last_mut().unwrap().instructions.end = instructions.len();
    }
    let count = blocks.len() as u32;
    for (block, next) in blocks.iter_mut().zip(1..) {
        let mut falls = next < count;
        for branch in
            instructions[block.instructions.clone()].iter().filter(|it| it.opcode.is(Traits::BRANCH) && !is_call(it))
        {
            if let Operand::Symbol(label) = branch.uses[0] {
                block.successors.push(label);
            }
            falls &= !matches!(branch.opcode, Opcode::SBranch | Opcode::SEndpgm | Opcode::SSetpcB64);
        }
        block.successors.extend(falls.then_some(next));
    }
    let (inputs, usage) = Default::default();
    Code { symbol: Symbol::from_u32(0), is_entry: true, instructions, blocks, references: Vec::new(), inputs, usage }
}

pub fn write(code: &Code, target: &Target) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, block) in code.bodies().enumerate() {
        lines.extend((index > 0).then(|| format!("L{index}:")));
        lines.extend(bundles(block).map(|bundle| to_text(bundle, target)));
        block.iter().for_each(|instruction| validate(instruction, target).unwrap());
    }
    lines
}
