//! What the passes that insert instructions into finished code share: a forward walk to a fixed point, and the edits.

use std::ops::Range;

use wavelc_isel::mir::{Reference, ReferenceKind};
use wavelc_targets::{Instruction, Opcode, Operand, Target, Traits, bundles, size};

use super::code::Code;

/// Changes to the blocks of a function, collected while it is read and made afterwards.
pub struct Edits {
    /// In order of position within each block: an instruction to put before that position, or `None` to remove the
    /// instruction there. A block that is visited again leaves its earlier edits behind unused.
    edits: Vec<(usize, Option<Instruction>)>,
    blocks: Vec<Range<usize>>,
    current: usize,
}

impl Edits {
    pub fn new(code: &Code) -> Edits {
        Edits { edits: Vec::new(), blocks: vec![0..0; code.blocks.len()], current: 0 }
    }

    /// Forgets the block's edits, and sends the next ones to it.
    pub fn start_block(&mut self, block: usize) {
        self.current = block;
        self.blocks[block] = self.edits.len()..self.edits.len();
    }

    pub fn insert(&mut self, before: usize, instruction: Instruction) {
        self.push(before, Some(instruction));
    }

    pub fn remove(&mut self, position: usize) {
        self.push(position, None);
    }

    fn push(&mut self, position: usize, instruction: Option<Instruction>) {
        self.edits.push((position, instruction));
        self.blocks[self.current].end = self.edits.len();
    }

    /// The instruction that was last inserted into the current block.
    pub fn last_inserted(&mut self) -> Option<&mut Instruction> {
        self.edits[self.blocks[self.current].clone()].last_mut()?.1.as_mut()
    }

    /// Works in place, since fresh memory costs more than the moves do.
    pub fn apply(self, code: &mut Code, target: &Target) {
        if self.edits.is_empty() {
            return;
        }
        // Each run of instructions between two edits, with where it goes.
        let (mut runs, mut addresses) = (Vec::with_capacity(self.edits.len() + 1), Vec::new());
        let (mut from, mut to) = (0, 0);
        for (index, (block, edits)) in code.blocks.iter_mut().zip(&self.blocks).enumerate() {
            let old = block.instructions.clone();
            if !edits.is_empty() && !code.references.is_empty() {
                addresses.push((index, distances(&code.instructions[old.clone()], target)));
            }
            block.instructions.start = to + old.start - from;
            for (position, instruction) in &self.edits[edits.clone()] {
                let end = old.start + position;
                runs.push((from..end, to, instruction.as_ref()));
                to += end - from + usize::from(instruction.is_some());
                from = end + usize::from(instruction.is_none());
            }
            block.instructions.end = to + old.end - from;
        }
        let (instructions, length) = (&mut code.instructions, code.blocks[code.blocks.len() - 1].instructions.end);
        runs.push((from..instructions.len(), to, None));
        instructions.resize(length.max(instructions.len()), Instruction::immediate(Opcode::SNop, 0));
        let (up, down) = (runs.iter().filter(|run| run.1 < run.0.start), runs.iter().filter(|run| run.1 > run.0.start));
        up.chain(down.rev()).for_each(|(run, to, _)| instructions.copy_within(run.clone(), *to));
        for (run, to, inserted) in runs {
            inserted.into_iter().for_each(|&inserted| instructions[to + run.len()] = inserted);
        }
        instructions.truncate(length);
        for (block, before) in addresses.into_iter().filter(|(_, before)| !before.is_empty()) {
            let new = &mut instructions[code.blocks[block].instructions.clone()];
            move_references(before, new, &mut code.references, target);
        }
    }
}

/// The position of each instruction of a block that refers to a symbol, and its distance from the last `s_getpc`.
fn distances(block: &[Instruction], target: &Target) -> Vec<(usize, i64)> {
    let (mut found, mut distance) = (Vec::new(), 0);
    if block.iter().any(|instruction| instruction.opcode == Opcode::SGetpcB64) {
        for (position, bundle) in positioned_bundles(block) {
            if bundle[0].opcode == Opcode::SGetpcB64 {
                distance = 0;
            } else if matches!(bundle[0].literal(), Some(Operand::Symbol(_))) {
                found.push((position, distance));
            }
            distance += size(bundle, target) as i64;
        }
    }
    found
}

/// A relative reference counts from the `s_getpc` before it, so its addend grows by what was inserted between them.
fn move_references(
    before: Vec<(usize, i64)>,
    new: &mut [Instruction],
    references: &mut Vec<Reference>,
    target: &Target,
) {
    let pairs = before.into_iter().zip(distances(new, target));
    for ((_, before), (position, after)) in pairs.filter(|(before, after)| before.1 != after.1) {
        for source in &mut new[position].uses {
            let Operand::Symbol(index) = source else { continue };
            let reference = references[*index as usize];
            if !matches!(reference.kind, ReferenceKind::AbsoluteLow | ReferenceKind::AbsoluteHigh) {
                // Other instructions may share the reference.
                *index = references.len() as u32;
                references.push(Reference { addend: reference.addend + after - before, ..reference });
            }
        }
    }
}

/// A pass that follows some state of the wave along every path, and edits the code to suit it.
pub trait Forward {
    /// What may hold on entry to a block. The default is that of a block that no path reaches.
    type State: Default;

    /// Walks a block and returns the state at its end.
    fn walk(&mut self, block: usize, code: &Code, state: &Self::State, edits: &mut Edits) -> Self::State;

    /// Adds `from` to `into`, and tells whether that changed. It may change only a bounded number of times.
    fn join(into: &mut Self::State, from: &Self::State, is_back_edge: bool) -> bool;

    /// A loop is walked again until its header's state stops growing, before anything after it is walked at all.
    fn run(&mut self, code: &mut Code, entry: Self::State, target: &Target) {
        let mut edits = Edits::new(code);
        let rest = std::iter::repeat_with(Self::State::default);
        let mut states: Vec<_> =
            std::iter::once(entry).chain(rest).take(code.blocks.len()).map(|it| (it, true)).collect();
        let mut block = 0;
        while let Some((state, is_stale)) = states.get_mut(block) {
            let mut next = block + 1;
            if std::mem::take(is_stale) {
                edits.start_block(block);
                let state = self.walk(block, code, state, &mut edits);
                for successor in code.blocks[block].successors.iter().map(|&successor| successor as usize) {
                    if Self::join(&mut states[successor].0, &state, successor <= block) {
                        states[successor].1 = true;
                        next = next.min(successor);
                    }
                }
            }
            block = next;
        }
        edits.apply(code, target);
    }
}

/// The bundles of a block, each with the position of its first instruction.
pub fn positioned_bundles(code: &[Instruction]) -> impl Iterator<Item = (usize, &[Instruction])> {
    bundles(code).scan(0, |position, bundle| Some((std::mem::replace(position, *position + bundle.len()), bundle)))
}

pub fn is_call(instruction: &Instruction) -> bool {
    matches!(instruction.opcode, Opcode::SSwappcB64 | Opcode::SCallB64)
}

/// A call, a return or a tail call: what runs next is code that this function's passes do not see.
pub fn leaves_function(instruction: &Instruction) -> bool {
    is_call(instruction) || instruction.opcode == Opcode::SSetpcB64
}

/// Whether control runs off the end of this block into whatever follows the function.
pub fn falls_out(block: usize, code: &Code) -> bool {
    let ends = |last: &Instruction| {
        last.opcode.is(Traits::BRANCH) && !last.opcode.info().name.starts_with("s_cbranch") && !is_call(last)
    };
    block + 1 == code.blocks.len() && !code.block(block).last().is_some_and(ends)
}
