//! Gives each block its offset, and makes every branch reach its target.
//!
//! A branch reaches 128 KiB. One that must go further hops along stations of `s_branch` set into the code. Unlike a
//! jump through `s_setpc`, that needs no free registers and leaves SCC alone, so it is safe after allocation.

use rustc_hash::FxHashMap;
use std::ops::Range;
use wavelc_targets::{Feature, Instruction, Opcode, Operand, Reg, Target, bundles, size};

use crate::machine::code::{Code, CodeBlock};
use crate::machine::flow::{Edits, positioned_bundles};

const REACH: usize = 128 << 10;
const LARGEST_INSTRUCTION: usize = 16;
/// The bytes between stations, to be tried in turn. Closer stations have room for more branches.
const SPACINGS: [usize; 3] = [60 << 10, 30 << 10, 6 << 10];
/// With [`Feature::Offset3fBug`], no branch may have this offset.
const FAULTY_OFFSET: usize = 0x3f;

/// The offset of each block, and then the size of the whole. There is none if too many branches cross one point.
/// `measure` is given each bundle of the final code, and tells its size.
pub fn lay_out(code: &mut Code, target: &Target, measure: impl FnMut(&[Instruction]) -> usize) -> Option<Vec<u32>> {
    let may_be_far = code.instructions.len() * LARGEST_INSTRUCTION >= REACH;
    if may_be_far && place(code, target, |bundle| size(bundle, target)).is_none() {
        let ([wide @ .., closest], plan) = (SPACINGS, |spacing| Stations::plan(code, target, spacing));
        let safe = wide.into_iter().map(plan).find(|stations| stations.longest_hop < REACH);
        safe.unwrap_or_else(|| plan(closest)).build(code, target);
    }
    place(code, target, measure)
}

fn target_of(instruction: &Instruction) -> Option<usize> {
    match instruction.uses[0] {
        Operand::Symbol(block) if instruction.opcode.is_relative_branch() => Some(block as usize),
        _ => None,
    }
}

fn jump(block: usize) -> Instruction {
    Instruction::new(Opcode::SBranch, &[], &[Operand::Symbol(block as u32)])
}

/// The offset field of a branch at `from`: dwords from the instruction after it.
pub fn displacement(from: usize, to: usize) -> i64 {
    (to as i64 - from as i64) / 4 - 1
}

/// The offsets, if every branch is in reach.
fn place(code: &mut Code, target: &Target, mut measure: impl FnMut(&[Instruction]) -> usize) -> Option<Vec<u32>> {
    if target.has(Feature::Offset3fBug) {
        avoid_faulty_offset(code, target);
    }
    let mut offsets = Vec::with_capacity(code.blocks.len() + 1);
    let (mut end, mut branches) = (0, Vec::new());
    for block in code.bodies() {
        offsets.push(end as u32);
        for bundle in bundles(block) {
            branches.extend(target_of(&bundle[0]).map(|to| (end, to)));
            end += measure(bundle);
        }
    }
    offsets.push(end as u32);
    let reaches = |&(at, to): &(usize, usize)| i16::try_from(displacement(at, offsets[to] as usize)).is_ok();
    branches.iter().all(reaches).then_some(offsets)
}

/// Going backwards, a nop changes only the offsets of forward branches that are still to be seen.
fn avoid_faulty_offset(code: &mut Code, target: &Target) {
    let (mut to_end, mut behind) = (vec![0; code.blocks.len()], 0);
    let (mut edits, mut faulty) = (Edits::new(code), Vec::new());
    for index in (0..code.blocks.len()).rev() {
        // Processors with this fault have no dual issue, so each instruction is a bundle.
        for (position, bundle) in code.block(index).chunks(1).enumerate().rev() {
            if target_of(&bundle[0]).is_some_and(|to| to > index && behind - to_end[to] == 4 * FAULTY_OFFSET) {
                faulty.push(position);
                behind += 4;
            }
            behind += size(bundle, target);
        }
        to_end[index] = behind;
        edits.start_block(index);
        faulty.drain(..).rev().for_each(|position| edits.insert(position + 1, Instruction::immediate(Opcode::SNop, 0)));
    }
    edits.apply(code, target);
}

/// Where stations go. They split blocks into pieces, and the code into zones: station `n` stands before zone `n`.
#[derive(Default)]
struct Stations {
    /// The instructions of each piece, and its zone.
    pieces: Vec<(Range<usize>, usize)>,
    /// Where each hop jumps to. Hops are numbered after the pieces.
    hops: Vec<usize>,
    /// The hops of each station, one for each target.
    stations: Vec<Vec<usize>>,
    /// The position of each branch, and the piece or hop that it goes to.
    branches: Vec<(usize, usize)>,
    /// The most bytes that a branch or hop can span.
    longest_hop: usize,
}

impl Stations {
    fn plan(code: &Code, target: &Target, spacing: usize) -> Stations {
        const CLAUSE_LENGTH_MASK: i32 = 0x3f;
        /// `s_getpc` and the additions after it count on their distance.
        const ADDRESS_SEQUENCE: usize = 6;
        let (mut plan, mut first_pieces, mut branches) = (Stations::default(), Vec::new(), Vec::new());
        let (mut zone, mut filled, mut fullest, mut glued) = (0, 0, 0, 0_usize);
        for block in code.blocks.iter().map(|block| &block.instructions) {
            first_pieces.push(plan.pieces.len());
            let mut start = block.start;
            for (position, bundle) in positioned_bundles(&code.instructions[block.clone()]) {
                let position = block.start + position;
                if filled >= spacing && glued == 0 {
                    plan.pieces.push((std::mem::replace(&mut start, position)..position, zone));
                    (zone, filled) = (zone + 1, 0);
                }
                glued = glued.saturating_sub(1).max(match bundle[0].opcode {
                    Opcode::SClause => (bundle[0].modifiers.immediate & CLAUSE_LENGTH_MASK) as usize + 1,
                    Opcode::SGetpcB64 => ADDRESS_SEQUENCE,
                    _ => 0,
                });
                let goal = target_of(&bundle[0]);
                branches.extend(goal.map(|goal| (position, zone, goal)));
                // A branch may need a nop after it.
                filled += size(bundle, target) + 4 * usize::from(goal.is_some() && target.has(Feature::Offset3fBug));
                fullest = fullest.max(filled);
            }
            plan.pieces.push((start..block.end, zone));
        }

        plan.stations = vec![Vec::new(); zone + 1];
        let mut hop_at = FxHashMap::default();
        for (position, from, block) in branches {
            // From the goal back to the branch, through each station but the one next to the goal.
            let (goal, mut next) = (first_pieces[block], first_pieces[block]);
            let to = plan.pieces[goal].1;
            for station in (from + 1..to).rev().chain(to + 2..=from) {
                next = *hop_at.entry((station, goal)).or_insert_with(|| {
                    plan.stations[station].push(plan.pieces.len() + plan.hops.len());
                    plan.hops.push(next);
                    plan.pieces.len() + plan.hops.len() - 1
                });
            }
            plan.branches.push((position, next));
        }
        // Beside its hops, a station has a wait and a jump over them, which may need a nop too.
        let largest = plan.stations.iter().map(|hops| 4 * (hops.len() + 3)).max().unwrap_or(0);
        plan.longest_hop = 2 * (fullest + largest);
        plan
    }

    fn build(mut self, code: &mut Code, target: &Target) {
        let (mut order, count) = (Vec::new(), self.pieces.len());
        code.blocks.clear();
        for (piece, (instructions, zone)) in self.pieces.into_iter().enumerate() {
            let hops = std::mem::take(&mut self.stations[zone]);
            let ranges = std::iter::repeat_n(instructions.start..instructions.start, hops.len()).chain([instructions]);
            code.blocks.extend(ranges.map(|instructions| CodeBlock { instructions, ..CodeBlock::default() }));
            order.extend(hops.into_iter().chain([piece]));
        }
        let mut blocks = vec![0; order.len()];
        order.iter().enumerate().for_each(|(block, &piece)| blocks[piece] = block);
        for (position, goal) in self.branches {
            code.instructions[position].uses[0] = Operand::Symbol(blocks[goal] as u32);
        }
        let mut edits = Edits::new(code);
        for (block, &piece) in order.iter().enumerate() {
            edits.start_block(block);
            let end = code.block(block).len();
            if let Some(hop) = piece.checked_sub(count) {
                edits.insert(0, jump(blocks[self.hops[hop]]));
            } else if order.get(block + 1).is_some_and(|&next| next >= count) {
                if target.has(Feature::LdsBranchVmemHazard) {
                    edits.insert(end, Instruction::new(Opcode::SWaitcntVscnt, &[], &[Operand::Reg(Reg::NULL, 1)]));
                }
                edits.insert(end, jump(blocks[piece + 1]));
            }
        }
        edits.apply(code, target);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::listing;

    /// Each block is `s_sleep` with its number, some nops, and a branch.
    fn program(shape: &[(usize, usize)], target: &Target) -> Code {
        let block = |(number, &(nops, to)): (usize, &(usize, usize))| {
            format!("L{number}:\ns_sleep {number}\n{}s_cbranch_scc0 L{to}\n", "s_nop 1\n".repeat(nops))
        };
        listing::read(shape.iter().enumerate().map(block).collect::<String>().lines().skip(1), target)
    }

    /// The first instruction that is not a jump, from the start of a block on.
    fn landing(code: &Code, block: usize) -> Instruction {
        let first = code.instructions[code.blocks[block].instructions.start];
        if first.opcode == Opcode::SBranch { landing(code, target_of(&first).unwrap()) } else { first }
    }

    #[test]
    fn far_branches_arrive() {
        let target = Target::named("gfx1030").unwrap();
        let shape = [(1, 5), (50_000, 0), (3, 5), (70_000, 1), (10, 0), (2, 2)];
        let mut code = program(&shape, &target);
        assert!(place(&mut code, &target, |_| 4).is_none());
        assert!(lay_out(&mut code, &target, |_| 4).is_some());
        let branches = code.instructions.iter().filter(|instruction| instruction.opcode == Opcode::SCbranchScc0);
        let arrivals = branches.map(|branch| landing(&code, target_of(branch).unwrap()));
        assert!(arrivals.eq(shape.iter().map(|block| Instruction::immediate(Opcode::SSleep, block.1 as i32))));

        // With no conditional branch taken, the wave runs every instruction of the original once.
        let (mut block, mut executed) = (0, 0);
        while let Some(instructions) = code.bodies().nth(block) {
            let jump = instructions.last().filter(|last| last.opcode == Opcode::SBranch);
            executed += instructions.len() - usize::from(jump.is_some());
            block = jump.and_then(target_of).unwrap_or(block + 1);
        }
        assert_eq!(executed, shape.iter().map(|block| block.0 + 2).sum::<usize>());
    }

    #[test]
    fn no_branch_has_the_faulty_offset() {
        // Mending the second branch moves the first from 0x3e to 0x3f.
        let shape = [(0, 3), (0, 4), (FAULTY_OFFSET - 5, 0), (1, 0), (0, 0)];
        let offsets = |name| {
            let target = Target::named(name).unwrap();
            let offsets = lay_out(&mut program(&shape, &target), &target, |_| 4).unwrap();
            [(0, 3), (1, 4)].map(|(from, to)| displacement(offsets[from] as usize + 4, offsets[to] as usize))
        };
        assert_eq!(offsets("gfx1030"), [0x3e, 0x3f]);
        assert_eq!(offsets("gfx1010"), [0x40, 0x40]);
    }
}
