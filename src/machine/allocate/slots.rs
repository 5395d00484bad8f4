//! Stores each spilled value after its definition, and lets values that are never live together share a slot.

use cranelift_entity::EntityRef;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::edges::SPARE_SLOT;
use super::walk::Walk;
use super::{Location, Move, NOWHERE, Phase, Place};

impl Walk<'_> {
    /// Returns the number of slots.
    pub fn assign_slots(&mut self) -> u32 {
        if self.spilled.is_empty() {
            return 0;
        }
        let (starts, next_uses) = (self.shared.starts, self.next_uses());
        let end_of = |node: u32| starts[node as usize + 1] - 1;
        let mut spans = vec![(0, 0); self.is_spilled.len()];
        for &vreg in &self.spilled {
            let (birth, def) = (self.births[vreg.index()], next_uses.def(vreg));
            let span = &mut spans[vreg.index()];
            *span = (def, next_uses.from(vreg, 0).last().map_or(def, |last| last.position.max(def)));
            if birth.reg == NOWHERE {
                // A phi in memory is written on the edges.
                for &from in &self.program.nodes[birth.node as usize].links(self.graph).predecessors {
                    *span = (span.0.min(end_of(from)), span.1.max(end_of(from)));
                }
            } else {
                let (to, from) = (Location::Slot(vreg.as_u32()), Location::Reg(self.room.reg(birth.reg)));
                let place = Place::Before(birth.next, if birth.next == 0 { Phase::StorePhis } else { Phase::Store });
                self.moves.push(Move { node: birth.node, place, class: self.room.class, to, from, swaps: false });
            }
        }
        for node in 0..self.program.nodes.len() {
            for vreg in self.shared.liveness.live_in(node, self.room.class).filter(|vreg| self.is_spilled[vreg.index()])
            {
                spans[vreg.index()].1 = spans[vreg.index()].1.max(end_of(node as u32));
            }
        }

        self.spilled.sort_by_key(|vreg| spans[vreg.index()]);
        let (mut count, mut busy) = (0, BinaryHeap::new());
        let mut slots = vec![0; spans.len()];
        for vreg in &self.spilled {
            let (start, end) = spans[vreg.index()];
            let slot = match busy.peek() {
                Some(&Reverse((ended, slot))) if ended < start => busy.pop().map_or(slot, |_| slot),
                _ => std::mem::replace(&mut count, busy.len() as u32 + 1),
            };
            busy.push(Reverse((end, slot)));
            slots[vreg.index()] = slot;
        }
        let mut total = count;
        for location in self.moves.iter_mut().flat_map(|step| [&mut step.to, &mut step.from]) {
            match location {
                Location::Slot(slot @ SPARE_SLOT) => (*slot, total) = (count, count + 1),
                Location::Slot(slot) => *slot = slots[*slot as usize],
                _ => {}
            }
        }
        total
    }
}
