//! Adds the copies that bring values from where one node leaves them to where the next expects them.

use cranelift_entity::EntityRef;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use wavelc_isel::mir::{Class, Kind, Part, VReg};

use super::walk::Walk;
use super::{Location, Move, Phase, Place, Set};
use crate::machine::program::{Edge, Graph};

/// The slot that breaks a cycle through memory. No value has this number.
pub const SPARE_SLOT: u32 = u32::MAX;

/// What must happen on one edge, all at once.
#[derive(Default)]
struct Parallel {
    /// (to, from)
    copies: Vec<(Location, Location)>,
    written: Set,
    /// The registers that hold a needed value before the copies or after them.
    busy: Set,
}

impl Walk<'_> {
    pub fn resolve_edges(&mut self) {
        for node in 0..self.program.nodes.len() {
            let successors = self.program.nodes[node].links(self.graph).successors.clone();
            if successors.iter().all(|edge| self.inherits(edge.to as usize)) {
                continue;
            }
            self.restore(node);
            let edges: SmallVec<[Parallel; 2]> = successors.iter().map(|&edge| self.parallel(edge)).collect();
            for (slot, parallel) in edges.iter().enumerate().filter(|(_, parallel)| !parallel.copies.is_empty()) {
                let other = match successors.get(1 - slot).map(|edge| edge.to as usize) {
                    Some(to) if self.inherits(to) => {
                        self.shared.liveness.live_in(to, self.room.class).filter_map(|vreg| self.place(vreg)).collect()
                    }
                    Some(_) => edges[1 - slot].busy,
                    None => Set::EMPTY,
                };
                let (steps, borrowed) = self.sequence(parallel);
                let is_harmless = !borrowed && parallel.written & other == Set::EMPTY;
                let (node, place) =
                    self.place_for(node, slot, successors[slot], is_harmless.then_some(parallel.written));
                let class = self.room.class;
                self.moves.extend(steps.into_iter().map(|(to, from, swaps)| Move {
                    node,
                    place,
                    class,
                    to,
                    from,
                    swaps,
                }));
            }
        }
    }

    fn parallel(&mut self, edge: Edge) -> Parallel {
        let (to, mut parallel) = (edge.to as usize, Parallel::default());
        if self.inherits(to) {
            return parallel;
        }
        let mut phis = SmallVec::<[_; 8]>::new();
        for phi in self.program.nodes[to].phis.iter().filter(|phi| self.places_phi(phi)) {
            phis.push((phi.def, self.program.body.operands[(phi.operands + edge.index) as usize].part));
        }
        let mut passing = SmallVec::<[_; 16]>::new();
        parallel.busy = self.compare(&self.entries[to], |vreg, reg| {
            let birth = self.births[vreg.index()];
            let is_phi = birth.node == edge.to && birth.next == 0;
            passing.extend((!is_phi).then_some((vreg, reg)));
        });
        for (vreg, reg) in passing {
            parallel.copies.push((Location::Reg(self.room.reg(reg)), self.location(vreg)));
        }
        for (def, operand) in phis {
            let from = match operand {
                Part::Virtual(vreg) => self.location(vreg),
                Part::Const(bits) => Location::Const(bits),
                _ => continue,
            };
            let destination = self.phi_location(def);
            if destination != from {
                parallel.copies.push((destination, from));
            }
        }
        for &(to, from) in &parallel.copies {
            if let Location::Reg(reg) = to {
                parallel.written.insert(reg.number());
                parallel.busy.insert(reg.number());
            }
            if let Location::Reg(reg) = from {
                parallel.busy.insert(reg.number());
            }
        }
        parallel
    }

    fn phi_location(&mut self, phi: VReg) -> Location {
        match self.births[phi.index()].reg {
            super::NOWHERE => self.home(phi),
            reg => Location::Reg(self.room.reg(reg)),
        }
    }

    /// Orders the copies as (to, from, swaps). Also says whether they touch anything but their own registers.
    fn sequence(&self, parallel: &Parallel) -> (Vec<(Location, Location, bool)>, bool) {
        let unneeded = self.room.allowed & !parallel.busy & !self.room.costly & Set::range(0..self.room.budget);
        let temporary = Location::Reg(self.room.reg(unneeded.first().unwrap_or(self.room.spare)));
        let is_slot = |location: Location| matches!(location, Location::Slot(_));
        let through_memory = parallel.copies.iter().any(|&(to, _)| is_slot(to));
        let (mut steps, mut borrowed) = (Vec::with_capacity(parallel.copies.len()), through_memory);
        let emit = |steps: &mut Vec<_>, to, from| match (to, from) {
            (Location::Slot(_), Location::Slot(_) | Location::Const(_)) => {
                steps.extend([(temporary, from, false), (to, temporary, false)])
            }
            _ => steps.push((to, from, false)),
        };

        if let [(to, from)] = parallel.copies[..] {
            emit(&mut steps, to, from);
            return (steps, borrowed);
        }

        let mut sources: FxHashMap<Location, Location> = parallel.copies.iter().copied().collect();
        let mut readers: FxHashMap<Location, u32> = FxHashMap::default();
        parallel.copies.iter().for_each(|&(_, from)| *readers.entry(from).or_default() += 1);
        for &(mut to, _) in &parallel.copies {
            while let Some(&from) = sources.get(&to).filter(|_| readers.get(&to).is_none_or(|&count| count == 0)) {
                emit(&mut steps, to, from);
                sources.remove(&to);
                readers.entry(from).and_modify(|count| *count -= 1);
                to = from;
            }
        }
        // Only cycles remain.
        for &(first, _) in &parallel.copies {
            let cycle: Vec<Location> = std::iter::successors(Some(first), |to| sources.remove(to)).collect();
            let [_, .., _, _] = cycle[..] else { continue };
            let cycle = &cycle[..cycle.len() - 1];
            if self.room.class == Class::Vector && !cycle.iter().any(|&location| is_slot(location)) {
                steps.extend(cycle.windows(2).map(|pair| (pair[0], pair[1], true)));
                continue;
            }
            let saved = if through_memory { Location::Slot(SPARE_SLOT) } else { temporary };
            emit(&mut steps, saved, first);
            cycle.windows(2).for_each(|pair| emit(&mut steps, pair[0], pair[1]));
            emit(&mut steps, cycle[cycle.len() - 1], saved);
            borrowed = true;
        }
        (steps, borrowed)
    }

    /// Where the copies of an edge run. `harmless` has the registers that they write, if the other edge would not mind.
    fn place_for(&self, from: usize, slot: usize, edge: Edge, harmless: Option<Set>) -> (u32, Place) {
        let node = &self.program.nodes[from];
        let insts = self.program.insts_of(node);
        let last = if self.graph == Graph::Lanes { node.body_end() } else { insts.len() };
        let leaving = |index: usize| (from as u32, Place::Before(index as u32, Phase::Leave));
        if node.links(self.graph).successors.len() == 1 {
            return leaving(last);
        }
        let forks = self.graph == Graph::Lanes && insts.get(last).is_some_and(|inst| inst.kind == Kind::Fork);
        let is_only_way_in = self.program.nodes[edge.to as usize].links(self.graph).predecessors.len() == 1;
        let branch = insts[insts.len() - 1];
        let tested = self.program.body.operands[branch.uses()].iter().filter(|_| self.graph == Graph::Wave);
        let tested: Set = tested
            .filter(|dword| dword.part.vreg().is_some_and(|vreg| self.is_mine(vreg)))
            .map(|dword| dword.reg.number())
            .collect();
        let falls_through = !forks && edge.to as usize == from + 1;
        match harmless {
            _ if is_only_way_in && self.graph == Graph::Lanes => (edge.to, Place::Before(0, Phase::Arrive)),
            Some(written) if written & tested == Set::EMPTY && !falls_through => leaving(last.min(insts.len() - 1)),
            _ if forks => (from as u32, Place::Masked(slot as u8)),
            _ => (from as u32, Place::Edge(slot as u8)),
        }
    }
}
