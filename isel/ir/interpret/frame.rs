//! One call of a function by some lanes of a wave: their values, and where each of them waits.

use std::rc::Rc;

use cranelift_entity::EntityRef;

use super::cell::{Cell, Cells};
use super::convergence::Step;
use super::lanes_of;
use super::program::{Program, Storage};
use crate::ir::{Block, Op, Value};

pub struct Frame {
    pub program: Rc<Program>,
    cells: Vec<Cell>,
    /// What whole-wave code reads of a value in a lane that did not compute it.
    undefined: Vec<Cell>,
    /// The lanes that wait at each step of the schedule.
    waiting: Vec<u64>,
    pub block: Block,
    /// The position in `block` of the instruction to execute next.
    pub next: usize,
    /// The lanes that are running `block`; none between blocks.
    pub active: u64,
    /// The active lanes that have yet to make the current call, because their callee is another.
    pub uncalled: u64,
    /// The caller's instruction.
    pub call: Value,
    /// Each lane that made the call, with the depth that its stack had.
    pub stack_depths: Vec<(usize, usize)>,
}

impl Frame {
    pub fn new(program: Rc<Program>, lanes: u64) -> Frame {
        let whole_wave = program.slots.iter().any(|slot| slot.storage == Storage::WholeWave);
        let widest = program.slots.iter().filter(|_| whole_wave).map(|slot| slot.count).max();
        Frame {
            cells: vec![Cell::UNDEFINED; program.size],
            undefined: vec![Cell::UNDEFINED; widest.unwrap_or(0)],
            waiting: vec![0; program.schedule.steps.len()],
            block: Block::ENTRY,
            next: 0,
            active: lanes,
            uncalled: 0,
            call: Value::NONE,
            stack_depths: Vec::new(),
            program,
        }
    }

    #[inline]
    pub fn get(&self, value: Value, lane: usize) -> &[Cell] {
        let slot = self.program.slots[value.index()];
        match slot.storage {
            Storage::Constant => &self.program.constants[slot.start..][..slot.count],
            _ => &self.cells[slot.start + lane * slot.count..][..slot.count],
        }
    }

    /// A value as whole-wave code sees it.
    pub fn get_whole(&self, value: Value, lane: usize) -> &[Cell] {
        let slot = self.program.slots[value.index()];
        let is_shared = self.program.is_kernel && self.program.function.values[value].op == Op::Argument;
        match slot.storage {
            Storage::WholeWave => self.get(value, self.program.lanes + lane),
            Storage::Lanes if self.active >> lane & 1 == 0 && !is_shared => &self.undefined[..slot.count],
            _ => self.get(value, lane),
        }
    }

    #[inline]
    pub fn set(&mut self, value: Value, lane: usize, cells: &[Cell]) {
        let slot = self.program.slots[value.index()];
        match (&mut self.cells[slot.start + lane * slot.count..][..slot.count], cells) {
            ([place], [cell]) => *place = *cell,
            (place, cells) => place.copy_from_slice(cells),
        }
    }

    pub fn set_whole(&mut self, value: Value, lane: usize, cells: &[Cell]) {
        self.set(value, self.program.lanes + lane, cells);
        if self.active >> lane & 1 != 0 {
            self.set(value, lane, cells);
        }
    }

    /// Sends some of the active lanes to `target`. Each gives the phis there its own values.
    pub fn take_edge(&mut self, lanes: u64, target: Block) {
        let program = self.program.clone();
        let (function, mut incoming) = (&program.function, Cells::new());
        let (phis, edge) = (function.phis(target), function.predecessor_index(target, self.block));
        for lane in lanes_of(if phis.is_empty() { 0 } else { lanes }) {
            incoming.clear();
            phis.iter()
                .for_each(|&phi| incoming.extend_from_slice(self.get(function.values.operands(phi)[edge], lane)));
            let mut rest = &incoming[..];
            for &phi in phis {
                let cells;
                (cells, rest) = rest.split_at(program.slots[phi.index()].count);
                self.set(phi, lane, cells);
            }
        }
        self.waiting[program.schedule.after_edge(self.block, target)] |= lanes;
        self.active &= !lanes;
    }

    /// Starts the first block at which lanes wait, and says whether there is one.
    pub fn advance(&mut self) -> bool {
        let schedule = &self.program.schedule;
        let from = schedule.position(self.block);
        let Some(step) = (from..self.waiting.len()).find(|&step| self.waiting[step] != 0) else { return false };
        let (Step::Run(block) | Step::NextTrip(block)) = schedule.steps[step];
        (self.block, self.next) = (block, self.program.function.phis(block).len());
        self.active = std::mem::take(&mut self.waiting[step]);
        true
    }
}
