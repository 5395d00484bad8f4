//! Gives each block its offset, and makes every branch reach its target.
//!
//! A branch reaches 128 KiB. One that must go further hops along stations of `s_branch` set into the code. Unlike a
//! jump through `s_setpc`, that needs no free registers and leaves SCC alone, so it is safe after allocation.

use rustc_hash::FxHashMap;
use wavelc_targets::{Feature, Instruction, Opcode, Operand, Reg, Target, bundles, size};

use crate::machine::code::{Code, CodeBlock};

/// The bytes between stations, to be tried in turn. Closer stations have room for more branches.
const SPACINGS: [usize; 3] = [60 << 10, 30 << 10, 6 << 10];
/// With [`Feature::Offset3fBug`], no branch may have this offset.
const FAULTY_OFFSET: usize = 0x3f;

/// The offset of each block, and then the size of the whole. There is none if too many branches cross one point.
/// `measure` is given each bundle with its offset, and tells its size. If stations are needed, it starts again at 0.
pub fn lay_out(
    code: &mut Code,
    target: &Target,
    mut measure: impl FnMut(&[Instruction], usize) -> usize,
) -> Option<Vec<u32>> {
    if let Some(offsets) = place(&mut code.blocks, target, &mut measure) {
        return Some(offsets);
    }
    SPACINGS.into_iter().find_map(|spacing| {
        let mut blocks = with_stations(&code.blocks, target, spacing);
        place(&mut blocks, target, &mut measure).inspect(|_| code.blocks = blocks)
    })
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
#[inline(never)]
fn place(
    blocks: &mut [CodeBlock],
    target: &Target,
    measure: &mut impl FnMut(&[Instruction], usize) -> usize,
) -> Option<Vec<u32>> {
    if target.has(Feature::Offset3fBug) {
        avoid_faulty_offset(blocks, target);
    }
    let mut offsets = Vec::with_capacity(blocks.len() + 1);
    let (mut end, mut branches) = (0, Vec::new());
    for block in blocks.iter() {
        offsets.push(end as u32);
        for bundle in bundles(&block.instructions) {
            branches.extend(target_of(&bundle[0]).map(|to| (end, to)));
            end += measure(bundle, end);
        }
    }
    offsets.push(end as u32);
    let reaches = |&(at, to): &(usize, usize)| i16::try_from(displacement(at, offsets[to] as usize)).is_ok();
    branches.iter().all(reaches).then_some(offsets)
}

/// Going backwards, a nop changes only the offsets of forward branches that are still to be seen.
fn avoid_faulty_offset(blocks: &mut [CodeBlock], target: &Target) {
    let (mut to_end, mut behind) = (vec![0; blocks.len()], 0);
    for (index, block) in blocks.iter_mut().enumerate().rev() {
        // Processors with this fault have no dual issue, so each instruction is a bundle.
        for position in (0..block.instructions.len()).rev() {
            if target_of(&block.instructions[position])
                .is_some_and(|to| to > index && behind - to_end[to] == 4 * FAULTY_OFFSET)
            {
                block.instructions.insert(position + 1, Instruction::immediate(Opcode::SNop, 0));
                behind += 4;
            }
            behind += size(&block.instructions[position..=position], target);
        }
        to_end[index] = behind;
    }
}

/// The code with its blocks split wherever a station may stand.
struct Pieces {
    blocks: Vec<Vec<Instruction>>,
    /// For each piece, how many stations come before it.
    zones: Vec<usize>,
    /// The first piece of each block.
    starts: Vec<usize>,
}

fn split(blocks: &[CodeBlock], target: &Target, spacing: usize) -> Pieces {
    const CLAUSE_LENGTH_MASK: i32 = 0x3f;
    /// `s_getpc` and the additions after it count on their distance.
    const ADDRESS_SEQUENCE: usize = 6;
    let mut pieces = Pieces { blocks: Vec::new(), zones: Vec::new(), starts: Vec::new() };
    let (mut zone, mut filled, mut glued) = (0, 0, 0_usize);
    for block in blocks {
        pieces.starts.push(pieces.blocks.len());
        let (mut start, mut end) = (0, 0);
        for bundle in bundles(&block.instructions) {
            if filled >= spacing && glued == 0 {
                pieces.blocks.push(block.instructions[std::mem::replace(&mut start, end)..end].to_vec());
                pieces.zones.push(zone);
                (zone, filled) = (zone + 1, 0);
            }
            glued = glued.saturating_sub(1).max(match bundle[0].opcode {
                Opcode::SClause => (bundle[0].modifiers.immediate & CLAUSE_LENGTH_MASK) as usize + 1,
                Opcode::SGetpcB64 => ADDRESS_SEQUENCE,
                _ => 0,
            });
            filled += size(bundle, target);
            end += bundle.len();
        }
        pieces.blocks.push(block.instructions[start..].to_vec());
        pieces.zones.push(zone);
    }
    pieces
}

fn with_stations(blocks: &[CodeBlock], target: &Target, spacing: usize) -> Vec<CodeBlock> {
    let Pieces { blocks: mut pieces, zones, starts } = split(blocks, target, spacing);
    // Hops are numbered after the pieces. Station `n` stands before zone `n`, and has one hop for each target.
    let mut stations = vec![Vec::new(); zones[zones.len() - 1] + 1];
    let (mut hops, mut hop_at) = (Vec::new(), FxHashMap::default());
    for (piece, &from) in pieces.iter_mut().zip(&zones) {
        for branch in piece {
            let Some(goal) = target_of(branch).map(|block| starts[block]) else { continue };
            // From the goal back to the branch, through each station but the one next to the goal.
            let (to, mut next) = (zones[goal], goal);
            for station in (from + 1..to).rev().chain(to + 2..=from) {
                next = *hop_at.entry((station, goal)).or_insert_with(|| {
                    hops.push(vec![jump(next)]);
                    stations[station].push(zones.len() + hops.len() - 1);
                    zones.len() + hops.len() - 1
                });
            }
            branch.uses[0] = Operand::Symbol(next as u32);
        }
    }

    let mut order = Vec::new();
    for piece in 0..zones.len() {
        let station = std::mem::take(&mut stations[zones[piece]]);
        if !station.is_empty() {
            if target.has(Feature::LdsBranchVmemHazard) {
                pieces[piece - 1].push(Instruction::new(Opcode::SWaitcntVscnt, &[], &[Operand::Reg(Reg::NULL, 1)]));
            }
            pieces[piece - 1].push(jump(piece));
        }
        order.extend(station.into_iter().chain([piece]));
    }
    pieces.append(&mut hops);
    let mut positions = vec![0; order.len()];
    order.iter().enumerate().for_each(|(position, &piece)| positions[piece] = position as u32);
    let renumbered = |&piece: &usize| {
        let mut instructions = std::mem::take(&mut pieces[piece]);
        for instruction in &mut instructions {
            if let Some(to) = target_of(instruction) {
                instruction.uses[0] = Operand::Symbol(positions[to]);
            }
        }
        CodeBlock { instructions, ..CodeBlock::default() }
    };
    order.iter().map(renumbered).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each block is `s_sleep` with its number, some nops, and a branch.
    fn program(shape: &[(usize, usize)]) -> Vec<CodeBlock> {
        let block = |(number, &(nops, to)): (usize, &(usize, usize))| {
            let mut instructions = vec![Instruction::immediate(Opcode::SNop, 1); nops + 1];
            instructions[0] = Instruction::immediate(Opcode::SSleep, number as i32);
            instructions.push(Instruction { opcode: Opcode::SCbranchScc0, ..jump(to) });
            CodeBlock { instructions, ..CodeBlock::default() }
        };
        shape.iter().enumerate().map(block).collect()
    }

    /// The first instruction that is not a jump, from the start of a block on.
    fn landing(blocks: &[CodeBlock], block: usize) -> Instruction {
        let first = *blocks[block..].iter().find_map(|block| block.instructions.first()).unwrap();
        if first.opcode == Opcode::SBranch { landing(blocks, target_of(&first).unwrap()) } else { first }
    }

    #[test]
    fn far_branches_arrive() {
        let target = Target::named("gfx1030").unwrap();
        let shape = [(1, 5), (50_000, 0), (3, 5), (70_000, 1), (10, 0), (2, 2)];
        let mut blocks = program(&shape);
        assert!(place(&mut blocks, &target).is_none());
        let mut blocks = with_stations(&blocks, &target, SPACINGS[0]);
        assert!(place(&mut blocks, &target).is_some());
        let instructions = || blocks.iter().flat_map(|block| &block.instructions);
        let branches = instructions().filter(|instruction| instruction.opcode == Opcode::SCbranchScc0);
        let arrivals = branches.map(|branch| landing(&blocks, target_of(branch).unwrap()));
        assert!(arrivals.eq(shape.iter().map(|block| Instruction::immediate(Opcode::SSleep, block.1 as i32))));

        // With no conditional branch taken, the wave runs every instruction of the original once.
        let (mut block, mut executed) = (0, 0);
        while let Some(CodeBlock { instructions, .. }) = blocks.get(block) {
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
            let mut blocks = program(&shape);
            let offsets = place(&mut blocks, &Target::named(name).unwrap()).unwrap();
            [(0, 3), (1, 4)].map(|(from, to)| displacement(offsets[from] as usize + 4, offsets[to] as usize))
        };
        assert_eq!(offsets("gfx1030"), [0x3e, 0x3f]);
        assert_eq!(offsets("gfx1010"), [0x40, 0x40]);
    }
}
