//! Orders each node's instructions: first for few registers, where they cost occupancy, and then to issue loads early
//! with the registers that the occupancy leaves.

mod graph;
mod hoist;
mod relieve;

use wavelc_isel::mir::{Body, Class, Inst, VReg};
use wavelc_targets::Target;

use super::budget::Budget;
use super::liveness::{LiveSet, Liveness, Pressure};
use super::program::Program;
use graph::{Graph, Size, file};

/// Registers that are left to the allocator for gathering tuples.
const SLACK: Size = [10, 2];

/// Halving the waves must make each of them this power of two times as fast.
const OCCUPANCY_WEIGHT: f32 = 1.3;

/// One node's units in some order, with the pressure before each.
struct Schedule {
    order: Vec<u32>,
    pressure: Vec<Size>,
}

impl Schedule {
    fn peak(&self) -> i32 {
        self.pressure.iter().map(|size| size[1]).max().unwrap_or(0)
    }
}

/// What the passes over one node need.
struct Region<'a> {
    program: &'a Program,
    liveness: &'a Liveness,
    node: usize,
    body: &'a Body,
    insts: &'a [Inst],
    graph: &'a Graph,
}

/// An entry for each register, for whichever node is being relieved.
#[derive(Default)]
struct Scratch {
    stamps: Vec<u32>,
    stamp: u32,
    counts: Vec<u32>,
}

impl Region<'_> {
    fn insts_of(&self, unit: usize) -> &[Inst] {
        let range = &self.graph.units[unit].insts;
        &self.insts[range.start as usize..range.end as usize]
    }

    fn measure(&self, order: Vec<u32>, live: &mut LiveSet) -> Schedule {
        let (mut now, mut pressure) = (size(live.start_at_end(self.program, self.node)), vec![[0; 2]; order.len()]);
        let mut set = |vreg: VReg, is_live: bool, now: &mut Size| {
            let change = i32::from(is_live) - i32::from(live.set(vreg, is_live));
            let vectors = change * file(self.body.classes[vreg]) as i32;
            *now = [now[0] + change - vectors, now[1] + vectors];
        };
        for (position, &unit) in order.iter().enumerate().rev() {
            let after = now;
            for inst in self.insts_of(unit as usize).iter().rev() {
                self.body.operands[inst.defs()]
                    .iter()
                    .filter_map(|result| result.part.vreg())
                    .for_each(|vreg| set(vreg, false, &mut now));
                self.body.operands[inst.uses()]
                    .iter()
                    .filter_map(|source| source.part.vreg())
                    .for_each(|vreg| set(vreg, true, &mut now));
            }
            pressure[position] = [now[0].max(after[0]), now[1].max(after[1])];
        }
        live.finish(self.program, self.node);
        Schedule { order, pressure }
    }
}

fn size(pressure: Pressure) -> Size {
    let scalars = pressure.of(Class::Scalar);
    [scalars as i32, (pressure.0.iter().sum::<u32>() - scalars) as i32]
}

pub fn schedule(program: &mut Program, liveness: &Liveness, budget: &Budget, target: &Target) {
    let count = program.body.classes.len();
    let (mut scratch, mut live) = (Scratch::default(), LiveSet::new(liveness));
    let (mut owners, mut stamp) = (vec![u32::MAX; count], 0);
    let limit_for = |peak: i32| {
        target.vgprs_for_waves(target.waves_for_vgprs(peak as u32).min(budget.waves)).min(budget.vgprs) as i32
    };
    let (mut limit, mut plans) = (limit_for(0), Vec::new());
    let mut unplanned = 0;
    for (index, node) in program.nodes.iter().enumerate().filter(|(_, node)| node.insts.len() > 2) {
        let insts = program.insts_of(node);
        // With no load to issue early, only a want of registers would change the order.
        if !insts.iter().any(graph::is_load) {
            let is_vector = |vreg: &VReg| file(program.body.classes[*vreg]) == 1;
            let operands = &program.body.operands;
            let results = insts.iter().flat_map(|inst| &operands[inst.defs()]).filter_map(|result| result.part.vreg());
            let born = results.filter(is_vector).count() + node.phis.len();
            if size(liveness.pressure_in(index))[1] + born as i32 <= limit - SLACK[1] {
                unplanned += node.insts.len();
                continue;
            }
        }
        let graph = Graph::of(&program.body, insts, node.body_end(), &mut owners, stamp);
        stamp += node.insts.len() as u32;
        let region = Region { program, liveness, node: index, body: &program.body, insts, graph: &graph };
        let mut best = region.measure((0..graph.units.len() as u32).collect(), &mut live);
        let mut is_changed = false;
        for defers_all in [false, true] {
            if best.peak() > limit - SLACK[1] {
                let order = relieve::order(&region, defers_all, &mut scratch);
                let other = region.measure(order, &mut live);
                if other.peak() < best.peak() {
                    (best, is_changed) = (other, true);
                }
            }
        }
        limit = limit.max(limit_for(best.peak()));
        if is_changed || graph.units.iter().any(|unit| unit.latency > 0) {
            plans.push((index, graph, best));
        } else {
            unplanned += node.insts.len();
        }
    }
    let scalars =
        target.sgprs_for_waves(budget.waves).saturating_sub(target.extra_sgprs(true, true)).min(budget.sgprs) as i32;
    let attempt = |limit: i32| {
        let hoisted = plans
            .iter()
            .map(|(_, graph, schedule)| hoist::loads(graph, schedule, [scalars - SLACK[0], limit.min(256) - SLACK[1]]));
        let (orders, held): (Vec<_>, Vec<_>) = hoisted.unzip();
        (orders, held.contains(&true))
    };
    let cycles = |orders: &[Vec<u32>]| {
        plans.iter().zip(orders).map(|(plan, order)| plan.1.cycles(order)).sum::<u32>() as f32 + unplanned as f32
    };
    // Waves are given up for registers where that shortens each wave by much more than it costs.
    let (mut orders, mut was_held) = attempt(limit);
    let most = target.waves_for_vgprs(limit as u32).min(budget.waves);
    let mut best = if was_held { cycles(&orders) } else { 0.0 };
    for waves in [most - most.div_ceil(8), most - most.div_ceil(3), most / 2] {
        let more = target.vgprs_for_waves(waves).min(budget.vgprs) as i32;
        if was_held && more > limit && limit < 256 {
            let other;
            ((other, was_held), limit) = (attempt(more), more);
            let cost = cycles(&other) * libm::powf(most as f32 / waves.max(1) as f32, OCCUPANCY_WEIGHT);
            if cost < best {
                (orders, best) = (other, cost);
            }
        }
    }
    let mut ordered = Vec::new();
    for ((index, graph, _), order) in plans.into_iter().zip(orders) {
        if !order.is_sorted() {
            let insts = &mut program.insts[program.nodes[index].insts.clone()];
            ordered.clear();
            ordered.reserve(insts.len());
            for unit in order {
                match graph.units[unit as usize].insts.clone() {
                    only if only.len() == 1 => ordered.push(insts[only.start as usize]),
                    glued => ordered.extend_from_slice(&insts[glued.start as usize..glued.end as usize]),
                }
            }
            insts.copy_from_slice(&ordered);
        }
    }
}
