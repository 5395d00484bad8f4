//! Moves each load up, with the arithmetic that computes its address, for as far as there are registers to hold it.
//!
//! A unit's *slot* is the position in the given order before which it goes. Within a slot, what waits for fewer loads
//! goes first, so that independent loads are all under way before the first is waited for.

use super::Schedule;
use super::graph::{Graph, Size};

/// The most units that move with one load.
const LARGEST_SLICE: usize = 48;
/// How many latencies a load goes up, at most.
const REACH: usize = 2;

struct Hoister<'a> {
    graph: &'a Graph,
    slots: Vec<u32>,
    pressure: Vec<Size>,
    was_held: bool,
    slice: Vec<u32>,
    in_slice: Vec<u32>,
}

/// Returns the new order, and whether a load would have gone further with more VGPRs.
pub fn loads(graph: &Graph, schedule: &Schedule, limit: Size) -> (Vec<u32>, bool) {
    let count = graph.units.len();
    let mut positions = vec![0; count];
    (0..).zip(&schedule.order).for_each(|(position, &unit)| positions[unit as usize] = position);
    let mut hoister = Hoister {
        graph,
        slots: positions.clone(),
        pressure: schedule.pressure.clone(),
        was_held: false,
        slice: Vec::new(),
        in_slice: vec![u32::MAX; count],
    };
    let (mut levels, mut floor) = (vec![0_u32; count], 0);
    for (position, &unit) in (0..).zip(&schedule.order) {
        let (unit, own) = (unit as usize, &graph.units[unit as usize]);
        let level_of = |&from: &u32| {
            if positions[from as usize] < floor {
                0
            } else {
                levels[from as usize] + u32::from(graph.units[from as usize].latency)
            }
        };
        levels[unit] = graph.predecessors(unit).iter().map(level_of).max().unwrap_or(0);
        if own.is_barrier {
            floor = position + 1;
        } else if own.latency > 0 && !own.writes_memory {
            hoister.hoist(unit, floor, limit);
        }
    }
    let mut keys: Vec<(u32, u32, u32)> = schedule
        .order
        .iter()
        .map(|&unit| {
            let (slot, position) = (hoister.slots[unit as usize], positions[unit as usize]);
            (slot, if graph.units[unit as usize].is_barrier { u32::MAX } else { levels[unit as usize] }, position)
        })
        .collect();
    keys.sort();
    (keys.into_iter().map(|key| schedule.order[key.2 as usize]).collect(), hoister.was_held)
}

impl Hoister<'_> {
    fn hoist(&mut self, load: usize, floor: u32, limit: Size) {
        let (own, from) = (&self.graph.units[load], self.slots[load]);
        let mut earliest = floor.max(from.saturating_sub((REACH * usize::from(own.latency)) as u32));
        self.slice.clear();
        self.slice.push(load as u32);
        let mut next = 0;
        while let Some(&unit) = self.slice.get(next) {
            next += 1;
            for &earlier in self.graph.predecessors(unit as usize) {
                let (other, slot) = (&self.graph.units[earlier as usize], self.slots[earlier as usize]);
                if slot < earliest
                    || std::mem::replace(&mut self.in_slice[earlier as usize], load as u32) == load as u32
                {
                    continue;
                }
                if other.latency > 0 || other.writes_memory {
                    // Far behind a load, its latency can pass first. Close behind, the two are better issued together.
                    let latency = u32::from(other.latency);
                    earliest = if from - slot > 2 * latency { slot + latency } else { slot };
                } else if self.slice.len() < LARGEST_SLICE {
                    self.slice.push(earlier);
                } else {
                    earliest = slot;
                }
            }
        }
        if earliest >= from {
            return;
        }

        // The address is short-lived, so one unit's results stand for the whole slice.
        let extra = |file: usize| {
            own.results[file]
                + self.slice[1..].iter().map(|&unit| self.graph.units[unit as usize].results[file]).max().unwrap_or(0)
        };
        let room = [limit[0] - extra(0), limit[1] - extra(1)];
        let is_full = |size: &Size| own.results[0] > 0 && size[0] > room[0] || own.results[1] > 0 && size[1] > room[1];
        let to = self.pressure[earliest as usize..from as usize]
            .iter()
            .rposition(is_full)
            .map_or(earliest, |full| earliest + full as u32 + 1);
        self.was_held |= to > earliest && own.results[1] > 0;
        for size in &mut self.pressure[to as usize..from as usize] {
            *size = [size[0] + own.results[0], size[1] + own.results[1]];
        }
        for &unit in &self.slice {
            self.slots[unit as usize] = self.slots[unit as usize].min(to);
        }
    }
}
