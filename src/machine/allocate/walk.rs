//! The walk that colours one class: the state of the register file, and what it is at the start of each node.

use cranelift_entity::EntityRef;
use std::ops::Range;
use wavelc_isel::ir::Origin;
use wavelc_isel::mir::{Class, Kind, Phi, VReg};

use super::hints::Hints;
use super::next_use::NextUses;
use super::snapshot::Group;
use super::{Location, Move, NOWHERE, Phase, Place, Room, Set, Shared};
use crate::machine::program::{Edge, Graph, Program};

const FILE: usize = 256;
/// Holds a register that has a copy for one instruction.
pub const TEMPORARY: VReg = VReg::NONE;

/// No choice of registers serves the instruction.
pub struct Full;

/// Where a value is defined, for the store that spilling it needs.
#[derive(Clone, Copy)]
pub struct Birth {
    pub node: u32,
    /// The instruction after it.
    pub next: u32,
    pub reg: u16,
}

pub struct Walk<'a> {
    pub program: &'a mut Program,
    pub shared: &'a Shared<'a>,
    pub hints: &'a mut Hints,
    pub room: Room,
    pub graph: Graph,
    pub node: usize,
    /// The instruction being allocated, within the node.
    pub index: u32,

    pub holders: [VReg; FILE],
    pub occupied: Set,
    /// The register of each value. One that is live and has none is in its slot, or is a constant.
    pub places: Vec<u16>,
    /// The operands of the current instruction, which may not be disturbed.
    pub pinned: Set,
    /// Registers that a value yet to be defined hopes for, and until when.
    pub reserved: Set,
    pub reserved_until: [u32; FILE],
    /// When each register's value is next needed, where that is known.
    pub needed_at: [u64; FILE],
    pub knows_need: Set,
    /// The registers that the latest chains of instructions were given, the last first.
    pub chains: [u16; 3],

    pub births: Vec<Birth>,
    pub spilled: Vec<VReg>,
    pub is_spilled: Vec<bool>,
    pub moves: Vec<Move>,
    /// The values in registers at the start and the end of each node, as ranges of `groups`.
    pub entries: Vec<Range<u32>>,
    pub exits: Vec<Range<u32>>,
    pub groups: Vec<Group>,
}

/// Returns the moves and the number of spill slots, or the instruction that cannot be served.
pub fn colour<'a>(
    program: &'a mut Program,
    shared: &'a Shared<'a>,
    hints: &'a mut Hints,
    room: Room,
) -> Result<(Vec<Move>, u32), Origin> {
    let (values, nodes) = (program.body.classes.len(), program.nodes.len());
    let mut walk = Walk {
        program,
        shared,
        hints,
        room,
        graph: Graph::of(room.class),
        node: 0,
        index: 0,
        holders: [VReg::NONE; FILE],
        occupied: Set::EMPTY,
        places: vec![NOWHERE; values],
        pinned: Set::EMPTY,
        reserved: Set::EMPTY,
        reserved_until: [0; FILE],
        needed_at: [0; FILE],
        knows_need: Set::EMPTY,
        chains: [1; 3],
        births: vec![Birth { node: 0, next: 0, reg: NOWHERE }; values],
        spilled: Vec::new(),
        is_spilled: vec![false; values],
        moves: Vec::new(),
        entries: vec![0..0; nodes],
        exits: vec![0..0; nodes],
        groups: Vec::new(),
    };
    let mut last = 0;
    for node in 0..nodes {
        if node > 0 && walk.program.nodes[node].links(walk.graph).predecessors.is_empty() {
            continue;
        }
        (walk.node, walk.index) = (node, 0);
        walk.enter(std::mem::replace(&mut last, node));
        if !walk.inherits(node) {
            walk.entries[node] = walk.snapshot();
        }
        let insts = walk.program.nodes[node].insts.clone();
        for (index, &shape) in shared.demand.shapes[insts.clone()].iter().enumerate() {
            let inst = &walk.program.insts[insts.start + index];
            if shape.has(room.class) || inst.kind == Kind::Call {
                let inst = *inst;
                walk.index = index as u32;
                walk.allocate(&inst, shape).map_err(|Full| inst.origin)?;
            }
        }
        let goes_straight_on = |edge: &Edge| edge.to as usize == node + 1 && walk.inherits(node + 1);
        if !walk.program.nodes[node].links(walk.graph).successors.iter().all(goes_straight_on) {
            walk.exits[node] = walk.snapshot();
        }
    }
    walk.resolve_edges();
    let slots = walk.assign_slots();
    Ok((walk.moves, slots))
}

impl<'a> Walk<'a> {
    pub fn position(&self) -> u32 {
        self.shared.starts[self.node] + 1 + self.index
    }

    pub fn next_uses(&self) -> &'a NextUses {
        self.shared.next_uses.get_or_init(|| NextUses::of(self.program, self.shared.starts))
    }

    #[inline]
    pub fn is_mine(&self, vreg: VReg) -> bool {
        self.program.body.classes[vreg] == self.room.class
    }

    #[inline]
    pub fn place(&self, vreg: VReg) -> Option<u16> {
        Some(self.places[vreg.index()]).filter(|&reg| reg != NOWHERE)
    }

    #[inline]
    pub fn hold(&mut self, vreg: VReg, reg: u16) {
        self.holders[usize::from(reg) % FILE] = vreg;
        self.occupied.insert(reg);
        self.room.costly.remove(reg);
        self.knows_need.remove(reg);
        if vreg != TEMPORARY {
            self.places[vreg.index()] = reg;
        }
    }

    #[inline]
    pub fn release(&mut self, reg: u16) {
        let vreg = std::mem::replace(&mut self.holders[usize::from(reg)], VReg::NONE);
        self.occupied.remove(reg);
        if vreg != TEMPORARY {
            self.places[vreg.index()] = NOWHERE;
        }
    }

    /// Puts a new value in `reg`. `next` is the instruction after its definition.
    #[inline]
    pub fn define(&mut self, vreg: VReg, reg: u16, next: u32) {
        self.hold(vreg, reg);
        self.births[vreg.index()] = Birth { node: self.node as u32, next, reg };
        let (position, web) = (self.position(), self.hints.web_mut(vreg));
        web.reg = reg;
        let last_def = web.last_def;
        if last_def > position { self.reserve(reg, last_def) } else { self.reserved.remove(reg) }
    }

    pub fn reserve(&mut self, reg: u16, until: u32) {
        self.reserved.insert(reg);
        self.reserved_until[usize::from(reg)] = until;
    }

    /// Where `vreg` is when it is in no register. Until slots are shared out, each value has one of its own.
    pub fn home(&mut self, vreg: VReg) -> Location {
        if let Some(bits) = self.hints.constant(vreg) {
            return Location::Const(bits);
        }
        if !std::mem::replace(&mut self.is_spilled[vreg.index()], true) {
            self.spilled.push(vreg);
        }
        Location::Slot(vreg.as_u32())
    }

    pub fn location(&mut self, vreg: VReg) -> Location {
        match self.place(vreg) {
            Some(reg) => Location::Reg(self.room.reg(reg)),
            None => self.home(vreg),
        }
    }

    /// Copies `vreg`, from wherever it is, to `reg` before the current instruction.
    pub fn fetch(&mut self, vreg: VReg, reg: u16) {
        let from = self.location(vreg);
        let (place, to) = (Place::Before(self.index, Phase::Operands), Location::Reg(self.room.reg(reg)));
        self.moves.push(Move { node: self.node as u32, place, class: self.room.class, to, from, swaps: false });
    }

    /// Makes `reg`, which is free, the place of `vreg`.
    pub fn relocate(&mut self, vreg: VReg, reg: u16) {
        self.fetch(vreg, reg);
        self.place(vreg).into_iter().for_each(|old| self.release(old));
        self.hold(vreg, reg);
    }

    /// Whether `node` starts with its values where its one predecessor left them, so that the edge needs no copies.
    pub fn inherits(&self, node: usize) -> bool {
        let node = &self.program.nodes[node];
        node.links(self.graph).predecessors.len() <= 1 && node.phis.is_empty()
    }

    #[inline]
    pub fn places_phi(&self, phi: &Phi) -> bool {
        self.is_mine(phi.def) && self.shared.demand.is_used[phi.def.index()]
    }

    /// Takes over the registers of one predecessor, and places the phis. The file is as the node `last` left it.
    fn enter(&mut self, last: usize) {
        let (node, nodes) = (self.node, &self.program.nodes);
        // Copies are dearest on an edge that has no block of its own, so that one sets the places.
        let earlier =
            nodes[node].links(self.graph).predecessors.iter().enumerate().filter(|&(_, &from)| (from as usize) < node);
        let Some((edge, &from)) =
            earlier.min_by_key(|&(_, &from)| nodes[from as usize].links(self.graph).successors.len() == 1)
        else {
            return;
        };
        if from as usize != last {
            self.restore(from as usize);
        }
        self.knows_need = Set::EMPTY;
        let operand = |walk: &Self, phi: Phi| walk.program.body.operands[phi.operands as usize + edge].part.vreg();
        let mut phis = smallvec::SmallVec::<[_; 8]>::new();
        for &phi in self.program.nodes[node].phis.iter().filter(|phi| self.places_phi(phi)) {
            phis.push((phi.def, operand(self, phi).and_then(|vreg| self.place(vreg))));
        }
        let mut ending = Set::EMPTY;
        self.shared.liveness.ending_on_edge(self.program, from as usize, node as u32, self.room.class, |vreg| {
            self.place(vreg).into_iter().for_each(|reg| ending.insert(reg))
        });
        ending.iter().for_each(|reg| self.release(reg));

        phis.retain(|&mut (def, reg)| match reg.filter(|&reg| !self.occupied.contains(reg)) {
            Some(reg) => {
                self.define(def, reg, 0);
                false
            }
            None => true,
        });
        if let Some(id) = self.program.headed_by(node) {
            self.prepare_loop(id);
        }
        for (def, _) in phis {
            match self.choose_for_phi(def) {
                Some(reg) => self.define(def, reg, 0),
                None => {
                    self.births[def.index()].node = node as u32;
                    self.home(def);
                }
            }
        }
    }

    /// Spills before a loop what it does not use, if it needs the room, and reloads what it does use if there is any.
    fn prepare_loop(&mut self, id: usize) {
        let (cycle, class) = (self.program.loops[id], self.room.class);
        let live_in = || self.shared.liveness.live_in(self.node, class);
        let mut absent: Vec<VReg> = live_in().filter(|&vreg| self.place(vreg).is_none()).collect();
        let demands = &self.shared.demand.pressure[cycle.header as usize..=cycle.latch as usize];
        let pressure = demands.iter().map(|pressure| pressure.of(class)).max().unwrap_or(0);
        // A little is left for gathering tuples.
        let mut excess = pressure as i32 + 2 * i32::from(class != Class::WholeWave)
            - self.room.allowed.count() as i32
            - absent.len() as i32;
        if excess <= 0 && absent.is_empty() {
            return;
        }
        let (next_uses, start, end) =
            (self.next_uses(), self.shared.starts[self.node], self.shared.starts[cycle.latch as usize + 1]);
        let next = |vreg: VReg| next_uses.from(vreg, start).first().map_or(u32::MAX, |next| next.position);
        absent.retain(|&vreg| next(vreg) < end);
        absent.sort_by_key(|&vreg| (self.hints.constant(vreg).is_some(), next(vreg)));
        let mut idle: Vec<VReg> = live_in().filter(|&vreg| self.place(vreg).is_some() && next(vreg) >= end).collect();
        idle.sort_by_key(|&vreg| next(vreg));
        while let Some(vreg) = idle.pop_if(|_| excess + absent.len() as i32 > 0) {
            self.release(self.places[vreg.index()]);
            excess -= 1;
        }
        for vreg in absent.into_iter().take((-excess).max(0) as usize) {
            if let Some(reg) = self.choose_free(vreg) {
                self.hold(vreg, reg);
            }
        }
    }
}
