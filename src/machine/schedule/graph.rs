//! The dependences among the instructions of one node.
//!
//! Instructions that pass a value in SCC or M0 are glued into one *unit*, so units depend on each other only through
//! virtual registers and memory.

use cranelift_entity::EntityRef;
use smallvec::SmallVec;
use std::ops::Range;
use wavelc_isel::ir::Object;
use wavelc_isel::mir::{Body, Class, Effects, Inst, Part};
use wavelc_targets::{Format, Reg, Traits};

/// About how many instructions a wave could issue while it waits.
const MEMORY_LATENCY: u16 = 300;
const SHORT_LATENCY: u16 = 40;

/// Registers of the scalar file, and of the vector files together.
pub type Size = [i32; 2];

#[inline]
pub fn file(class: Class) -> usize {
    usize::from(class != Class::Scalar)
}

#[derive(Clone)]
pub struct Unit {
    pub insts: Range<u32>,
    /// In [`Graph::edges`].
    pub predecessors: Range<u32>,
    /// Not 0 for a load.
    pub latency: u16,
    pub writes_memory: bool,
    /// Nothing moves across it.
    pub is_barrier: bool,
    pub results: Size,
}

#[derive(Default)]
pub struct Graph {
    pub units: Vec<Unit>,
    pub edges: Vec<u32>,
}

/// The accesses to one object, or to anything, since the last barrier.
struct Traffic {
    memories: u8,
    object: Object,
    last_store: Option<u32>,
    loads: SmallVec<[u32; 8]>,
}

#[inline]
pub fn is_load(inst: &Inst) -> bool {
    inst.opcode().is_some_and(|opcode| opcode.is(Traits::LOADS) || opcode.format() == Format::Ds)
        && !inst.defs().is_empty()
}

fn writes_m0(body: &Body, inst: &Inst) -> bool {
    body.operands[inst.defs()].iter().any(|def| def.part == Part::Physical(Reg::M0))
}

impl Graph {
    pub fn predecessors(&self, unit: usize) -> &[u32] {
        let range = &self.units[unit].predecessors;
        &self.edges[range.start as usize..range.end as usize]
    }

    /// The cycles that one wave takes for the units in this order.
    pub fn cycles(&self, order: &[u32]) -> u32 {
        let mut ready = vec![0; self.units.len()];
        order.iter().fold(0, |clock, &unit| {
            let issue =
                1 + self.predecessors(unit as usize).iter().map(|&from| ready[from as usize]).fold(clock, u32::max);
            ready[unit as usize] = issue + u32::from(self.units[unit as usize].latency);
            issue
        })
    }

    /// `owners` is scratch space with an entry for each register. `stamp` is above any that it holds, by the number of
    /// instructions of the nodes before this one.
    pub fn of(body: &Body, insts: &[Inst], body_end: usize, owners: &mut [u32], stamp: u32) -> Graph {
        let mut graph = Graph { units: Vec::with_capacity(insts.len()), edges: Vec::with_capacity(2 * insts.len()) };
        graph.glue(body, insts);
        let mut traffic: Vec<Traffic> = Vec::new();
        for index in 0..graph.units.len() {
            let (unit, first_edge) = (&mut graph.units[index], graph.edges.len());
            for inst in &insts[unit.insts.start as usize..unit.insts.end as usize] {
                for vreg in body.operands[inst.uses()].iter().filter_map(|source| source.part.vreg()) {
                    let owner = owners[vreg.index()].wrapping_sub(stamp);
                    if owner < index as u32 && graph.edges[first_edge..].last() != Some(&owner) {
                        graph.edges.push(owner);
                    }
                }
                for result in &body.operands[inst.defs()] {
                    match result.part {
                        Part::Virtual(vreg) => {
                            owners[vreg.index()] = stamp + index as u32;
                            unit.results[file(body.classes[vreg])] += 1;
                        }
                        Part::Physical(reg) => unit.is_barrier |= reg != Reg::M0 && reg != Reg::NULL,
                        _ => {}
                    }
                }
                unit.is_barrier |= unit.insts.end as usize > body_end
                    || inst.traits().intersects(Traits::SIDE_EFFECT | Traits::BRANCH | Traits::WRITES_EXEC)
                    || inst.effects.contains(Effects::WHOLE_WAVE);
                if is_load(inst) {
                    let format = inst.opcode().map(|opcode| opcode.format());
                    unit.latency =
                        if matches!(format, Some(Format::Ds | Format::Smem)) { SHORT_LATENCY } else { MEMORY_LATENCY };
                }
                unit.writes_memory |= inst.effects.intersects(Effects::WRITES);
                order_memory(inst, index as u32, &mut traffic, &mut graph.edges);
            }
            if unit.is_barrier {
                traffic.clear();
            }
            unit.predecessors = first_edge as u32..graph.edges.len() as u32;
        }
        graph
    }

    /// Finds the units from the end, where what is read of SCC and M0 shows.
    fn glue(&mut self, body: &Body, insts: &[Inst]) {
        let (mut end, mut needs_scc, mut needs_m0) = (insts.len() as u32, false, false);
        for (index, inst) in insts.iter().enumerate().rev() {
            let traits = inst.traits();
            needs_scc = needs_scc && !traits.contains(Traits::WRITES_SCC) || traits.contains(Traits::READS_SCC);
            needs_m0 = needs_m0 && !writes_m0(body, inst);
            let is_m0_next_door =
                |reach: usize| insts[index.saturating_sub(reach)..index].iter().any(|earlier| writes_m0(body, earlier));
            needs_m0 |= traits.intersects(Traits::READS_M0 | Traits::CROSS_LANE) && is_m0_next_door(8)
                || inst.modifiers.bits.intersects(wavelc_targets::Bits::GDS | wavelc_targets::Bits::LDS);
            if !needs_scc && !needs_m0 || index == 0 {
                self.units.push(Unit {
                    insts: index as u32..end,
                    predecessors: 0..0,
                    latency: 0,
                    writes_memory: false,
                    is_barrier: false,
                    results: [0; 2],
                });
                end = index as u32;
            }
        }
        self.units.reverse();
    }
}

fn order_memory(inst: &Inst, unit: u32, traffic: &mut Vec<Traffic>, edges: &mut Vec<u32>) {
    const MOST_OBJECTS: usize = 16;
    let memories = inst.effects.memories();
    if memories == 0 {
        return;
    }
    let is_store = inst.effects.intersects(Effects::WRITES);
    let object = if traffic.len() < MOST_OBJECTS { inst.object } else { Object::UNKNOWN };
    for other in traffic.iter().filter(|other| other.memories & memories != 0 && other.object.may_overlap(object)) {
        edges.extend(
            other
                .last_store
                .into_iter()
                .chain(other.loads.iter().copied().filter(|_| is_store))
                .filter(|&earlier| earlier != unit),
        );
    }
    // A store stands for all that it is ordered after and that it covers.
    traffic.retain(|other| {
        !is_store || other.memories & !memories != 0 || object != Object::UNKNOWN && other.object != object
    });
    let own =
        traffic.iter().position(|other| other.memories == memories && other.object == object).unwrap_or_else(|| {
            traffic.push(Traffic { memories, object, last_store: None, loads: SmallVec::new() });
            traffic.len() - 1
        });
    if is_store { traffic[own].last_store = Some(unit) } else { traffic[own].loads.push(unit) }
}
