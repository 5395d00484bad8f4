//! Decides, before any code is added, how each block gets its EXEC and whether the wave skips it when that is empty.

use cranelift_entity::EntityRef;
use wavelc_isel::ir::{Block, Function, LoopId, Structure, Uniformity};
use wavelc_isel::mir::{Effects, Exit, Inst, Kind, Part, Selected, SelectedBlock};
use wavelc_targets::{Format, Opcode, Traits};

/// Code that costs no more than this runs with an empty EXEC rather than be branched around.
const CHEAP: u32 = 12;
const MEMORY_COST: u32 = 4;

/// How a block comes by its lanes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    /// They are active when the wave arrives.
    Direct,
    /// They are those that its scope saved.
    Restore,
    /// They are those that its one predecessor saved, on this side of that block's condition.
    Side,
    /// They are gathered in a pending mask.
    Pending,
    /// It only ends the program, with whatever lanes.
    Ignore,
}

/// A place for the wave to go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Block(Block),
    /// Just past a divergent loop, when its last lane has left.
    LoopEnd(LoopId),
}

#[derive(Clone, Copy)]
pub struct BlockPlan {
    pub entry: Entry,
    pub saves_exec: bool,
    pub skip: Option<Stop>,
    /// For each successor, this block's place among its predecessors.
    pub edge_index: [u32; 2],
}

pub struct Routes<'a> {
    pub function: &'a Function,
    pub structure: &'a Structure,
    pub uniformity: &'a Uniformity,
}

impl Routes<'_> {
    /// Where the wave goes when `from` sends its lanes forward to `to`: there, unless other lanes wait nearer.
    pub fn next(&self, from: Block, to: Block) -> Stop {
        let (mut region, mut waiting) = (self.structure.innermost(from), self.uniformity.flow(from).waiting);
        while let Some(id) = region.filter(|&id| waiting.is_none() && !self.structure.loops[id].contains(to)) {
            if self.uniformity.loops[id].diverges {
                return Stop::LoopEnd(id);
            }
            (region, waiting) = (self.structure.loops[id].outer, self.uniformity.loops[id].waiting);
        }
        Stop::Block(waiting.map_or(to, |waiting| waiting.min(to)))
    }

    pub fn after_loop(&self, id: LoopId) -> Block {
        let flow = &self.uniformity.loops[id];
        flow.waiting.map_or(flow.exits[0], |waiting| waiting.min(flow.exits[0]))
    }

    pub fn plan(&self, selected: &Selected) -> Vec<BlockPlan> {
        let (function, structure) = (self.function, self.structure);
        let blank = BlockPlan { entry: Entry::Direct, saves_exec: false, skip: None, edge_index: [0; 2] };
        let mut plans = vec![blank; function.blocks.len()];
        for (block, data) in &function.blocks {
            for (index, &from) in data.predecessors.iter().enumerate() {
                plans[from.index()].edge_index[usize::from(function.blocks[from].successors[0] != block)] =
                    index as u32;
            }
            plans[block.index()].entry = if !self.uniformity.flow(block).parked {
                Entry::Direct
            } else if only_ends(selected, &selected.blocks[block.index()]) {
                Entry::Ignore
            } else if structure.leader(block) != block {
                plans[structure.scope(block).index()].saves_exec = true;
                Entry::Restore
            } else {
                Entry::Pending
            };
        }

        // The cost and the number of blocks that must not run empty, before each block.
        let mut totals = vec![(0, 0)];
        for (block, data) in function.blocks.keys().zip(&selected.blocks) {
            let (cost, unsafe_blocks) = totals[block.index()];
            let is_safe = !structure.is_header(block)
                && matches!(data.exit, Exit::Jump | Exit::Divergent { .. })
                && data.insts.iter().all(runs_empty);
            totals
                .push((cost + 1 + data.insts.iter().map(self::cost).sum::<u32>(), unsafe_blocks + u32::from(!is_safe)));
        }
        for (block, data) in &function.blocks {
            let (flow, plan) = (self.uniformity.flow(block), plans[block.index()]);
            if let (Entry::Pending, &[from]) = (plan.entry, &data.predecessors[..])
                && plans[from.index()].saves_exec
                && structure.scope(block) == from
                && self.uniformity.flow(from).branch_diverges
            {
                plans[block.index()].entry = Entry::Side;
            }
            let narrowed = match plan.entry {
                Entry::Direct => {
                    !structure.is_header(block)
                        && data.predecessors.iter().any(|&from| self.uniformity.flow(from).branch_diverges)
                }
                entry => entry == Entry::Pending,
            };
            let (stop, end, tolerance) = match (flow.waiting, structure.innermost(block)) {
                _ if !narrowed => continue,
                (Some(waiting), _) => (Stop::Block(waiting), waiting.index(), CHEAP),
                // The rest of a loop runs empty at most once, which is cheaper than a test on every trip.
                (None, Some(id)) if self.uniformity.loops[id].diverges => {
                    (Stop::LoopEnd(id), structure.loops[id].latch.index() + 1, u32::MAX)
                }
                _ => continue,
            };
            let (before, after) = (totals[block.index()], totals[end]);
            if after.1 > before.1 || after.0 - before.0 > tolerance {
                plans[block.index()].skip = Some(stop);
            }
        }
        plans
    }
}

fn only_ends(selected: &Selected, block: &SelectedBlock) -> bool {
    matches!(&block.insts[..], [only] if only.kind == Kind::Return && selected.body.operands[only.uses()].iter().all(|operand| operand.part == Part::Off))
}

/// Whether `inst` is harmless with no active lane, when its scalar sources may be garbage.
fn runs_empty(inst: &Inst) -> bool {
    match inst.kind {
        Kind::Machine(Opcode::VReadfirstlaneB32 | Opcode::VReadlaneB32 | Opcode::VWritelaneB32) => false,
        // It moves the stack pointer.
        Kind::Machine(Opcode::SMovB32) if inst.effects.intersects(Effects::WRITES) => false,
        Kind::Machine(opcode) => {
            opcode.format() != Format::Smem
                && !opcode.traits().intersects(Traits::SIDE_EFFECT | Traits::MATRIX | Traits::BRANCH | Traits::READS_M0)
        }
        Kind::Copy | Kind::Address | Kind::Fence => true,
        _ => false,
    }
}

fn cost(inst: &Inst) -> u32 {
    if inst.traits().intersects(Traits::LOADS | Traits::STORES | Traits::TRANSCENDENTAL) { MEMORY_COST } else { 1 }
}
