//! Where each value would like to be, so that phis, ties and tuples need no copies.
//!
//! Values that a phi, a tie or a copy joins form a *web*, which tries to stay in one register. Hints are never checked
//! for interference: one that cannot be met costs a copy, and nothing else.

use cranelift_entity::EntityRef;
use wavelc_isel::mir::{Class, Inst, Kind, Marks, Part, VReg};
use wavelc_targets::{Format, Opcode, OperandType, Traits};

use super::NOWHERE;
use super::demand::Demand;
use crate::machine::program::{Graph, Program};

/// A place in an operand that has several dwords or a prescribed register.
#[derive(Clone, Copy, Default)]
pub struct Wish {
    /// The operand's first dword. Until it is allocated, its `reg` is where its values are gathering.
    pub operand: u32,
    pub position: u32,
    pub offset: u8,
    /// 0 if there is no wish.
    pub width: u8,
}

#[derive(Clone, Copy)]
pub struct Web {
    /// The register that a member was last given.
    pub reg: u16,
    pub last_def: u32,
    pub wish: Wish,
    /// The tuple that a member is born in, which the members before it must anticipate.
    birthplace: Wish,
    /// In VCC, its instructions could take their short encodings.
    pub likes_vcc: bool,
    pub crosses_call: bool,
}

pub struct Hints {
    leaders: Vec<u32>,
    webs: Vec<Web>,
    /// The constant that a value is, so that it can be made again instead of spilled.
    constants: Vec<Option<u32>>,
}

/// Whether `inst` is shorter, or possible at all, with its result on its last source.
pub fn accumulates(inst: &Inst) -> bool {
    use Opcode::*;
    matches!(inst.opcode(), Some(VFmaF32 | VFmaF64 | VFmaF16 | VMadF32 | VDot2F32F16))
        || inst.traits().contains(Traits::MATRIX)
}

impl Hints {
    pub fn of(program: &Program, demand: &Demand, starts: &[u32]) -> Hints {
        let (body, count) = (&program.body, program.body.classes.len());
        let blank = Web {
            reg: NOWHERE,
            last_def: 0,
            wish: Wish::default(),
            birthplace: Wish::default(),
            likes_vcc: false,
            crosses_call: false,
        };
        let mut hints =
            Hints { leaders: (0..count as u32).collect(), webs: vec![blank; count], constants: vec![None; count] };
        let mut shapes = demand.shapes.iter();
        for (node, &start) in program.nodes.iter().zip(starts) {
            for phi in node.phis.iter().filter(|phi| demand.is_used[phi.def.index()]) {
                hints.webs[phi.def.index()].last_def = start;
                let count = node.links(Graph::of(body.classes[phi.def])).predecessors.len();
                let operands = body.operands[phi.operands as usize..][..count].iter();
                operands.filter_map(|operand| operand.part.vreg()).for_each(|vreg| hints.join(vreg, phi.def));
            }
            for ((inst, position), shape) in program.insts_of(node).iter().zip(start + 1..).zip(&mut shapes) {
                if shape.has_tuple || shape.is_constrained() || inst.kind == Kind::Copy || accumulates(inst) {
                    hints.note_ties(program, inst, position);
                } else {
                    for vreg in body.operands[inst.defs()].iter().filter_map(|result| result.part.vreg()) {
                        hints.webs[vreg.index()].last_def = position;
                    }
                }
                if shape.has(Class::Scalar) {
                    hints.note_mask(program, inst);
                }
            }
        }
        for index in 0..count {
            let leader = hints.find(index);
            hints.webs[leader].crosses_call |= demand.crosses_call.get(index) == Some(&true);
            if leader == index {
                continue;
            }
            hints.leaders[index] = leader as u32;
            let (member, web) = (hints.webs[index], &mut hints.webs[leader]);
            (web.last_def, web.likes_vcc) = (web.last_def.max(member.last_def), false);
            web.wish = [member.birthplace, web.birthplace, member.wish]
                .into_iter()
                .fold(web.wish, |best, wish| if wish.width > best.width { wish } else { best });
        }
        hints
    }

    fn note_ties(&mut self, program: &Program, inst: &Inst, position: u32) {
        let body = &program.body;
        for operand in body.split(inst.defs()) {
            let width = if operand.len() > 1 { operand.len() as u8 } else { 0 };
            for (offset, vreg) in (0..)
                .zip(&body.operands[operand.clone()])
                .filter_map(|(offset, dword)| Some((offset, dword.part.vreg()?)))
            {
                let web = &mut self.webs[vreg.index()];
                (web.last_def, web.birthplace) =
                    (position, Wish { operand: operand.start as u32, position, offset, width });
            }
        }
        let mut tied_defs = body.split(inst.defs()).filter(|def| body.operands[def.start].marks.contains(Marks::TIED));
        for operand in body.split(inst.uses()) {
            let (first, dwords) = (body.operands[operand.start], &body.operands[operand.clone()]);
            if dwords.len() > 1 || first.marks.contains(Marks::FIXED) {
                for (offset, vreg) in (0..).zip(dwords).filter_map(|(offset, dword)| Some((offset, dword.part.vreg()?)))
                {
                    let wish = &mut self.webs[vreg.index()].wish;
                    if first.width > wish.width {
                        *wish = Wish { operand: operand.start as u32, position, offset, width: first.width };
                    }
                }
            }
            let is_addend = operand.end == inst.uses().end && accumulates(inst);
            let def = match inst.kind {
                _ if first.marks.contains(Marks::TIED) => tied_defs.next(),
                Kind::Copy => Some(inst.defs()),
                _ => is_addend.then(|| inst.defs()),
            };
            for (source, def) in dwords.iter().zip(&body.operands[def.unwrap_or_default()]) {
                match (source.part, def.part) {
                    (Part::Virtual(from), Part::Virtual(to))
                        if source.marks.contains(Marks::LAST) && body.classes[from] == body.classes[to] =>
                    {
                        self.join(from, to)
                    }
                    (Part::Const(bits), Part::Virtual(to)) if inst.kind == Kind::Copy => {
                        self.constants[to.index()] = Some(bits)
                    }
                    _ => {}
                }
            }
        }
    }

    fn note_mask(&mut self, program: &Program, inst: &Inst) {
        let body = &program.body;
        let mask = match inst.kind {
            Kind::BranchIfAny => body.split(inst.uses()).last(),
            Kind::Machine(opcode) if matches!(opcode.format(), Format::Vop2 | Format::Vopc | Format::Vop3) => {
                let (is_mask, info) = (|slot: &wavelc_targets::Slot| slot.ty == OperandType::Mask, opcode.info());
                if info.uses.last().is_some_and(is_mask) {
                    body.split(inst.uses()).last()
                } else {
                    body.split(inst.defs()).last().filter(|_| info.defs.last().is_some_and(is_mask))
                }
            }
            _ => None,
        };
        if let Some(vreg) = mask.and_then(|mask| body.operands[mask.start].part.vreg()) {
            self.webs[vreg.index()].likes_vcc = true;
        }
    }

    fn find(&mut self, mut index: usize) -> usize {
        while self.leaders[index] as usize != index {
            self.leaders[index] = self.leaders[self.leaders[index] as usize];
            index = self.leaders[index] as usize;
        }
        index
    }

    fn join(&mut self, first: VReg, second: VReg) {
        let (first, second) = (self.find(first.index()), self.find(second.index()));
        self.leaders[first.max(second)] = first.min(second) as u32;
    }

    #[inline]
    pub fn web(&self, vreg: VReg) -> &Web {
        &self.webs[self.leaders[vreg.index()] as usize]
    }

    #[inline]
    pub fn web_mut(&mut self, vreg: VReg) -> &mut Web {
        &mut self.webs[self.leaders[vreg.index()] as usize]
    }

    pub fn constant(&self, vreg: VReg) -> Option<u32> {
        self.constants[vreg.index()]
    }
}
