//! Records the register file at the ends of nodes, and goes back to such a record.
//!
//! Neighbouring nodes keep most values in the same registers, so the file is copied and compared in groups.

use cranelift_entity::EntityRef;
use smallvec::SmallVec;
use std::ops::Range;
use wavelc_isel::mir::VReg;

use super::walk::Walk;
use super::{NOWHERE, Set};

const SIZE: usize = u8::BITS as usize;

/// Neighbouring registers, not all of them free.
#[derive(Clone, Copy)]
pub struct Group {
    holders: [VReg; SIZE],
    index: u8,
    occupied: u8,
}

impl Walk<'_> {
    pub fn snapshot(&mut self) -> Range<u32> {
        let (start, groups) = (self.groups.len() as u32, self.holders.as_chunks().0);
        for (index, occupied) in self.occupied.bytes() {
            self.groups.push(Group { holders: groups[usize::from(index)], index, occupied });
        }
        start..self.groups.len() as u32
    }

    /// The registers that are occupied in a snapshot. `visit` gets each of them that holds something else now.
    #[inline]
    pub fn compare(&self, snapshot: &Range<u32>, mut visit: impl FnMut(VReg, u16)) -> Set {
        let mut occupied = Set::EMPTY;
        for group in &self.groups[snapshot.start as usize..snapshot.end as usize] {
            occupied.insert_byte(group.index, group.occupied);
            let now: &[VReg; SIZE] = &self.holders.as_chunks().0[usize::from(group.index)];
            let differing = (0..SIZE).fold(0, |bits, at| bits | u8::from(group.holders[at] != now[at]) << at);
            for at in cranelift_bitset::ScalarBitSet(differing & group.occupied) {
                visit(group.holders[usize::from(at)], u16::from(group.index) * SIZE as u16 + u16::from(at));
            }
        }
        occupied
    }

    /// Makes the file what it was at the end of `node`.
    pub fn restore(&mut self, node: usize) {
        let mut changes = SmallVec::<[_; 64]>::new();
        let occupied = self.compare(&self.exits[node], |vreg, reg| changes.push((vreg, reg)));
        (self.occupied & !occupied).iter().for_each(|reg| self.release(reg));
        for &(vreg, reg) in &changes {
            let earlier = std::mem::replace(&mut self.holders[usize::from(reg)], vreg);
            if let Some(place) = self.places.get_mut(earlier.index()).filter(|place| **place == reg) {
                *place = NOWHERE;
            }
            self.places[vreg.index()] = reg;
        }
        self.occupied = occupied;
    }
}
