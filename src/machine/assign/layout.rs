//! Joins blocks with as few branches as their order allows.

use smallvec::SmallVec;
use std::ops::Range;
use wavelc_targets::{Instruction, Opcode, Opcode::*, Operand};

use crate::machine::code::CodeBlock;

#[derive(Clone, Copy)]
pub enum Way {
    Node(u32),
    Draft(u32),
}

/// A block with no branch instructions yet.
pub struct Draft {
    /// After them there is room for a branch on each way.
    pub instructions: Range<usize>,
    /// It chooses the first way.
    pub branch: Option<Opcode>,
    pub ways: SmallVec<[Way; 2]>,
}

fn opposite(branch: Opcode) -> Opcode {
    match branch {
        SCbranchScc1 => SCbranchScc0,
        SCbranchVccnz => SCbranchVccz,
        SCbranchExecz => SCbranchExecnz,
        _ => SCbranchExecz,
    }
}

/// `starts` has the first draft of each node. `tidy` gets each finished block, and tells how much of it is left.
pub fn lay_out(
    code: &mut Vec<Instruction>,
    drafts: &[Draft],
    starts: &[u32],
    tidy: impl Fn(&mut [Instruction]) -> usize,
) -> Vec<CodeBlock> {
    let index = |way: &Way| match *way {
        Way::Node(node) => starts[node as usize],
        Way::Draft(draft) => draft,
    };
    // Where control really goes from the start of each draft, past those that do nothing.
    let mut goes_to: Vec<u32> = (0..drafts.len() as u32).collect();
    let mut ways: Vec<SmallVec<[u32; 2]>> = drafts.iter().map(|draft| draft.ways.iter().map(index).collect()).collect();
    for at in (0..drafts.len()).rev() {
        ways[at].iter_mut().filter(|way| **way as usize > at).for_each(|way| *way = goes_to[*way as usize]);
        ways[at].dedup();
        if let ([only], true) = (&ways[at][..], at > 0 && drafts[at].instructions.is_empty()) {
            goes_to[at] = if *only as usize > at { *only } else { at as u32 };
        }
    }
    let mut arrivals = vec![0; drafts.len()];
    arrivals[0] = 1;
    for at in 0..drafts.len() {
        ways[at].iter_mut().for_each(|way| *way = goes_to[*way as usize]);
        if arrivals[at] > 0 {
            ways[at].iter().for_each(|&way| arrivals[way as usize] += 1);
        }
    }

    let kept: Vec<u32> = (0..drafts.len() as u32).filter(|&at| arrivals[at as usize] > 0).collect();
    let follows = |position: usize| {
        (1..kept.len()).contains(&position)
            && ways[kept[position - 1] as usize][..] == [kept[position]]
            && arrivals[kept[position] as usize] == 1
    };
    let mut numbers = vec![0; drafts.len()];
    (1..kept.len()).for_each(|position| {
        numbers[kept[position] as usize] = numbers[kept[position - 1] as usize] + u32::from(!follows(position))
    });
    let end = drafts
        .last()
        .map(|last| &code[last.instructions.clone()])
        .and_then(|last| if let [only] = last { Some(*only) } else { None })
        .filter(|only| only.opcode == SEndpgm);
    let last = drafts.len() as u32 - 1;

    let (mut blocks, mut block) = (Vec::with_capacity(kept.len()), 0..0);
    for (position, draft) in kept.iter().map(|&at| &drafts[at as usize]).enumerate() {
        code.copy_within(draft.instructions.clone(), block.end);
        block.end += draft.instructions.len();
        if follows(position + 1) {
            continue;
        }
        let (next, mut own) = (kept.get(position + 1).copied(), ways[kept[position] as usize].clone());
        let mut push = |instruction| {
            code[block.end] = instruction;
            block.end += 1;
        };
        let jump = |opcode, to: u32| Instruction::new(opcode, &[], &[Operand::Symbol(numbers[to as usize])]);
        if let (Some(branch), 2) = (draft.branch, own.len()) {
            let inverts = Some(own[0]) == next;
            own.swap(0, usize::from(inverts));
            push(jump(if inverts { opposite(branch) } else { branch }, own[0]));
        }
        match (own.last().copied().filter(|&way| Some(way) != next), end) {
            (Some(way), Some(end)) if way == last && own.len() == 1 => {
                push(end);
                own.clear();
            }
            (Some(way), _) => push(jump(SBranch, way)),
            (None, _) => {}
        }
        own.iter_mut().for_each(|way| *way = numbers[*way as usize]);
        let end = block.start + tidy(&mut code[block.clone()]);
        blocks.push(CodeBlock { instructions: block.start..end, successors: own });
        block = end..end;
    }
    code.truncate(block.end);
    blocks
}
