//! An order that needs few VGPRs: what takes registers waits until something needs it, and what frees them runs as soon
//! as it can. Otherwise the source's order stands.

use cranelift_entity::EntityRef;
use wavelc_isel::ir::Lists;
use wavelc_isel::mir::{Class, VReg};

use super::{Region, Scratch};

/// The count of a register that is live out, which no number of uses exhausts.
const FOREVER: u32 = 1 << 30;

struct Orderer<'a> {
    region: &'a Region<'a>,
    /// The uses of each register that have not been ordered yet.
    counts: &'a mut [u32],
    /// Whether each register is live, where the stamp says so.
    stamps: &'a mut [u32],
    unborn: u32,
    successors: Lists<u32>,
    waiting_for: Vec<u32>,
    is_done: Vec<bool>,
    /// The next barrier.
    horizon: usize,
    order: Vec<u32>,
    stack: Vec<u32>,
    eager: Vec<u32>,
}

/// Unless `defers_all`, only loads and what no load feeds are put off.
pub fn order(region: &Region, defers_all: bool, scratch: &mut Scratch) -> Vec<u32> {
    let (graph, count) = (region.graph, region.graph.units.len());
    scratch.stamps.resize(region.body.classes.len(), 0);
    scratch.counts.resize(region.body.classes.len(), 0);
    scratch.stamp += 1;
    for inst in region.insts {
        region.body.operands[inst.uses()]
            .iter()
            .filter_map(|source| source.part.vreg())
            .for_each(|vreg| scratch.counts[vreg.index()] += 1);
        region.body.operands[inst.defs()]
            .iter()
            .filter_map(|result| result.part.vreg())
            .for_each(|vreg| scratch.stamps[vreg.index()] = scratch.stamp);
    }
    region.liveness.live_out(region.program, region.node, |vreg| scratch.counts[vreg.index()] |= FOREVER);
    let edges: Vec<(u32, u32)> =
        (0..count).flat_map(|unit| graph.predecessors(unit).iter().map(move |&from| (from, unit as u32))).collect();
    let mut orderer = Orderer {
        region,
        counts: &mut scratch.counts,
        stamps: &mut scratch.stamps,
        unborn: scratch.stamp,
        successors: Lists::group(count, &edges),
        waiting_for: graph.units.iter().map(|unit| unit.predecessors.len() as u32).collect(),
        is_done: vec![false; count],
        horizon: 0,
        order: Vec::with_capacity(count),
        stack: Vec::new(),
        eager: Vec::new(),
    };
    // For a unit that is put off: the registers that it and those before it would free, and whether a load feeds it.
    let (mut frees, mut is_fed) = (vec![0; count], vec![false; count]);
    let mut start = 0;
    while start < count {
        orderer.horizon = (start..count).find(|&unit| graph.units[unit].is_barrier).unwrap_or(count);
        for unit in start..orderer.horizon {
            let own = &graph.units[unit];
            is_fed[unit] = own.latency == 0
                && graph.predecessors(unit).iter().any(|&from| {
                    is_fed[from as usize]
                        || graph.units[from as usize].latency > 0 && graph.units[from as usize].results[1] > 0
                });
            if orderer.is_done[unit] {
                continue;
            }
            let before = graph
                .predecessors(unit)
                .iter()
                .filter(|&&from| !orderer.is_done[from as usize] && orderer.successors[from as usize].len() == 1);
            frees[unit] = orderer.freed(unit) + before.map(|&from| frees[from as usize]).sum::<i32>();
            let is_scalar = own.results[1] == 0 && orderer.waiting_for[unit] == 0;
            if own.writes_memory
                || is_scalar
                || own.results[1] <= frees[unit] && own.results[1] > 0
                || is_fed[unit] && !defers_all
            {
                orderer.demand(unit);
            }
        }
        (start..count.min(orderer.horizon + 1)).for_each(|unit| orderer.demand(unit));
        start = orderer.horizon + 1;
    }
    let order = orderer.order;
    region.liveness.live_out(region.program, region.node, |vreg| scratch.counts[vreg.index()] = 0);
    order
}

impl Orderer<'_> {
    fn sources(&self, unit: usize) -> impl Iterator<Item = VReg> + '_ {
        let operands = &self.region.body.operands;
        self.region
            .insts_of(unit)
            .iter()
            .flat_map(|inst| &operands[inst.uses()])
            .filter_map(|source| source.part.vreg())
    }

    /// The live VGPRs that `unit` is the last to read.
    fn freed(&self, unit: usize) -> i32 {
        let is_freed = |vreg: &VReg| {
            self.counts[vreg.index()] == 1
                && self.stamps[vreg.index()] != self.unborn
                && self.region.body.classes[*vreg] != Class::Scalar
        };
        self.sources(unit).filter(is_freed).count() as i32
    }

    /// Orders `unit` after all that it needs.
    fn demand(&mut self, unit: usize) {
        self.stack.push(unit as u32);
        while let Some(&top) = self.stack.last() {
            let top = top as usize;
            if self.is_done[top] || self.waiting_for[top] == 0 {
                self.stack.pop();
                self.eager.push(top as u32);
                while let Some(next) = self.eager.pop() {
                    self.place(next as usize);
                }
            } else {
                let start = self.stack.len();
                self.stack
                    .extend(self.region.graph.predecessors(top).iter().filter(|&&from| !self.is_done[from as usize]));
                // What a load feeds comes after what has been computed already, so the later unit is taken last.
                self.stack[start..].sort_unstable_by_key(|&from| {
                    (self.region.graph.units[from as usize].latency == 0, std::cmp::Reverse(from))
                });
            }
        }
    }

    fn place(&mut self, unit: usize) {
        if std::mem::replace(&mut self.is_done[unit], true) {
            return;
        }
        self.order.push(unit as u32);
        let operands = &self.region.body.operands;
        for inst in self.region.insts_of(unit) {
            operands[inst.uses()]
                .iter()
                .filter_map(|source| source.part.vreg())
                .for_each(|vreg| self.counts[vreg.index()] -= 1);
            operands[inst.defs()]
                .iter()
                .filter_map(|result| result.part.vreg())
                .for_each(|vreg| self.stamps[vreg.index()] = 0);
        }
        for position in (0..self.successors[unit].len()).rev() {
            let next = self.successors[unit][position] as usize;
            self.waiting_for[next] -= 1;
            if self.waiting_for[next] == 0
                && next < self.horizon
                && self.freed(next) >= self.region.graph.units[next].results[1].max(1)
            {
                self.eager.push(next as u32);
            }
        }
    }
}
