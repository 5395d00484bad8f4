//! Gives one instruction its registers: gathers its sources, frees those that end here, and places its results.

use cranelift_entity::EntityRef;
use smallvec::SmallVec;
use std::cmp::Reverse;
use std::ops::Range;
use wavelc_isel::mir::{Inst, Kind, Marks, Operand, UNASSIGNED, VReg};
use wavelc_targets::Traits;

use super::demand::Shape;
use super::hints::accumulates;
use super::walk::{Full, TEMPORARY, Walk};
use super::{NOWHERE, Set};

/// About how many instructions pass before a load has been waited for.
const LOAD_SHADOW: u32 = 48;

impl Walk<'_> {
    #[inline]
    pub fn allocate(&mut self, inst: &Inst, shape: Shape) -> Result<(), Full> {
        if shape.is_constrained() || inst.kind == Kind::Call || !self.take_in_place(inst) {
            return self.allocate_with_moves(inst, shape);
        }
        let ending = self.release_sources(inst);
        if inst.defs().len() != 1 {
            return self.place_results(inst, shape, None, ending);
        }
        let dword = inst.defs().start;
        let result = self.program.body.operands[dword];
        let Some(vreg) = result.part.vreg().filter(|&vreg| self.is_mine(vreg)) else { return Ok(()) };
        let Some(reg) = self.find_for_result(dword..dword + 1, Set::EMPTY, self.preferred(inst, 1, ending)) else {
            return self.place_results(inst, shape, None, ending);
        };
        self.define(vreg, reg, self.index + 1);
        self.program.body.operands[dword].reg = self.room.reg(reg);
        if result.marks.contains(Marks::LAST) {
            self.release_unused(inst, reg);
        }
        Ok(())
    }

    #[inline(never)]
    fn allocate_with_moves(&mut self, inst: &Inst, shape: Shape) -> Result<(), Full> {
        let temporaries = self.bring_sources(inst)?;
        let (sources, ending) = (self.pinned, self.release_sources(inst));
        temporaries.iter().for_each(|reg| self.release(reg));
        if inst.kind == Kind::Call {
            self.survive_call(inst);
        }
        self.place_results(inst, shape, Some(sources), ending)
    }

    /// Gives the sources their registers if nothing has to be moved or reloaded, as is usual. They are not pinned.
    #[inline]
    fn take_in_place(&mut self, inst: &Inst) -> bool {
        let (body, mut next) = (&mut self.program.body, NOWHERE);
        for operand in &mut body.operands[inst.uses()] {
            let Some(vreg) = operand.part.vreg() else { continue };
            let reg = self.places[vreg.index()];
            if reg == NOWHERE && body.classes[vreg] != self.room.class {
                continue;
            }
            let fits = match operand.width {
                0 => reg == next,
                1 => true,
                width => reg & (self.room.align(width.into()) - 1) == 0,
            };
            if reg == NOWHERE || !fits {
                return false;
            }
            (operand.reg, next) = (self.room.reg(reg), reg + 1);
        }
        true
    }

    /// Frees the sources that end here. Returns the register of one that is a single dword, if there is one.
    #[inline(always)]
    fn release_sources(&mut self, inst: &Inst) -> u16 {
        let mut ending = NOWHERE;
        for dword in inst.uses() {
            let operand = self.program.body.operands[dword];
            match operand.part.vreg().and_then(|vreg| self.place(vreg)) {
                Some(reg) if operand.marks.contains(Marks::LAST) => {
                    self.release(reg);
                    ending = if ending == NOWHERE && operand.width == 1 { reg } else { ending };
                }
                Some(reg) => self.knows_need.remove(reg),
                None => {}
            }
        }
        ending
    }

    /// Returns the registers that hold copies for this instruction alone.
    #[inline(never)]
    fn bring_sources(&mut self, inst: &Inst) -> Result<Set, Full> {
        let (mut constrained, mut any_absent) = (SmallVec::<[Range<usize>; 4]>::new(), false);
        for operand in self.program.body.split(inst.uses()) {
            let first = self.program.body.operands[operand.start];
            let Some(vreg) = first.part.vreg().filter(|&vreg| self.is_mine(vreg)) else { continue };
            if operand.len() > 1 || first.marks.intersects(Marks::FIXED | Marks::TIED) {
                constrained.push(operand);
            } else {
                any_absent |= self.place(vreg).is_none();
            }
        }
        let temporaries = if constrained.is_empty() { Set::EMPTY } else { self.gather_all(inst, &mut constrained)? };
        self.place_singles(inst, any_absent)?;
        Ok(temporaries)
    }

    fn vreg(&self, dword: usize) -> VReg {
        self.program.body.operands[dword].part.vreg().expect("an operand is virtual in all its dwords or in none")
    }

    fn marks(&self, operand: &Range<usize>) -> Marks {
        self.program.body.operands[operand.start].marks
    }

    #[inline]
    fn assign(&mut self, operand: Range<usize>, start: u16) {
        for (reg, dword) in (start..).zip(operand) {
            self.program.body.operands[dword].reg = self.room.reg(reg);
            self.pinned.insert(reg);
        }
    }

    /// The registers that the operands among `dwords` prescribe, if they have all of `marks`.
    fn prescribed(&self, dwords: Range<usize>, marks: Marks) -> Set {
        let is_prescribed = |operand: &Range<usize>| {
            self.marks(operand).contains(Marks::FIXED | marks) && self.is_mine(self.vreg(operand.start))
        };
        self.program.body.split(dwords).filter(is_prescribed).fold(Set::EMPTY, |set, operand| {
            let start = self.program.body.operands[operand.start].reg.number();
            set | Set::range(start..start + operand.len() as u16)
        })
    }

    /// Returns the registers that hold copies for this instruction alone.
    fn gather_all(&mut self, inst: &Inst, operands: &mut [Range<usize>]) -> Result<Set, Full> {
        // What is displaced must not land where a later operand has to be.
        let mut settled = Set::EMPTY;
        let forbidden = self.prescribed(inst.defs(), Marks::EARLY);
        self.pinned = self.prescribed(inst.uses(), Marks::empty()) | forbidden;
        let (reserved, mut temporaries) = (self.pinned, Set::EMPTY);
        operands.sort_by_key(|operand| {
            (!self.marks(operand).contains(Marks::FIXED), self.in_place(operand).is_none(), Reverse(operand.len()))
        });
        let writes_early = inst.traits().contains(Traits::MATRIX)
            || self.program.body.operands[inst.defs()].iter().any(|result| result.marks.contains(Marks::EARLY));
        for operand in operands.iter() {
            let (marks, width) = (self.marks(operand), operand.len() as u16);
            // Whether the result would destroy a value that is read after it is written.
            let overwrites = |walk: &Self, dword: usize| {
                let all = &walk.program.body.operands;
                let is_read_again = || inst.uses().any(|at| !operand.contains(&at) && all[at].part == all[dword].part);
                marks.contains(Marks::TIED)
                    && (!all[dword].marks.contains(Marks::LAST) || writes_early && is_read_again())
            };
            let start = match self.in_place(operand) {
                _ if marks.contains(Marks::FIXED) => self.program.body.operands[operand.start].reg.number(),
                Some(start)
                    if !operand.clone().any(|dword| overwrites(self, dword))
                        && Set::range(start..start + width)
                            & (forbidden | if marks.contains(Marks::TIED) { settled } else { Set::EMPTY })
                            == Set::EMPTY =>
                {
                    start
                }
                _ => {
                    let surviving = operand
                        .clone()
                        .filter(|&dword| overwrites(self, dword))
                        .filter_map(|dword| self.place(self.vreg(dword)));
                    self.window_for_source(operand, settled | reserved | surviving.collect())?
                }
            };
            self.pinned = self.pinned | Set::range(start..start + width);
            for (reg, dword) in (start..).zip(operand.clone()) {
                if self.holders[usize::from(reg)] != self.vreg(dword) || overwrites(self, dword) {
                    self.displace(reg);
                }
            }
            for (reg, dword) in (start..).zip(operand.clone()) {
                let vreg = self.vreg(dword);
                match self.place(vreg) {
                    Some(place) if place == reg => {}
                    place
                        if overwrites(self, dword)
                            || place.is_some_and(|place| {
                                settled.contains(place)
                                    || (start..start + width).contains(&place)
                                    || self.stays(dword, operand)
                            }) =>
                    {
                        self.fetch(vreg, reg);
                        self.hold(TEMPORARY, reg);
                        temporaries.insert(reg);
                    }
                    _ => self.relocate(vreg, reg),
                }
            }
            settled = settled | Set::range(start..start + width);
            self.assign(operand.clone(), start);
        }
        Ok(temporaries)
    }

    /// Where a tuple starts, if its values are already neighbours.
    fn in_place(&self, operand: &Range<usize>) -> Option<u16> {
        let start =
            self.place(self.vreg(operand.start)).filter(|start| start % self.room.align(operand.len() as u16) == 0)?;
        (start..).zip(operand.clone()).all(|(reg, dword)| self.place(self.vreg(dword)) == Some(reg)).then_some(start)
    }

    /// Whether a value is better copied into this operand than moved there: it lives on, and for something else.
    fn stays(&self, dword: usize, operand: &Range<usize>) -> bool {
        let operands = &self.program.body.operands;
        if operands[dword].marks.contains(Marks::LAST) || self.free().count() < 4 {
            return false;
        }
        let next = self
            .next_uses()
            .from(self.vreg(dword), self.position() + 1)
            .first()
            .and_then(|next| operands.get(next.operand as usize..));
        let same = |next: &[Operand]| {
            usize::from(next[0].width) == operand.len()
                && next.iter().zip(&operands[operand.clone()]).all(|(next, own)| next.part == own.part)
        };
        operand.len() == 1 || !next.is_some_and(same)
    }

    fn window_for_source(&mut self, operand: &Range<usize>, blocked: Set) -> Result<u16, Full> {
        let width = operand.len() as u16;
        let (free, align) = (self.free() & !blocked, self.room.align(width));
        let unsaved = free & !self.room.costly;
        let is_open = |start: u16| {
            let usable = |(reg, dword)| {
                unsaved.contains(reg) || !blocked.contains(reg) && self.place(self.vreg(dword)) == Some(reg)
            };
            start.is_multiple_of(align) && (start..).zip(operand.clone()).all(usable)
        };
        let gathering = Some(self.program.body.operands[operand.start].reg)
            .filter(|&reg| reg != UNASSIGNED)
            .map(|reg| reg.number());
        let implied =
            (0..).zip(operand.clone()).filter_map(|(offset, dword)| self.place(self.vreg(dword))?.checked_sub(offset));
        if let Some(start) = implied.take(4).chain(gathering).find(|&start| is_open(start)) {
            return Ok(start);
        }
        // A wide tuple that is nearly in place is cheaper to mend than to move.
        match self.find_window(free, width, false).filter(|_| width <= 4) {
            Some(start) => Ok(start),
            None => self.cheapest_window(operand.clone(), blocked),
        }
    }

    fn place_singles(&mut self, inst: &Inst, any_absent: bool) -> Result<(), Full> {
        let is_single = |walk: &Self, dword: usize| {
            let operand = walk.program.body.operands[dword];
            operand.part.vreg().filter(|&vreg| {
                operand.width == 1 && !operand.marks.intersects(Marks::FIXED | Marks::TIED) && walk.is_mine(vreg)
            })
        };
        if matches!(inst.kind, Kind::Assembly(_)) {
            let forbidden = self.prescribed(inst.defs(), Marks::EARLY);
            self.pinned = self.pinned | forbidden;
            forbidden.iter().for_each(|reg| self.displace(reg));
        }
        let mut absent = any_absent;
        for dword in inst.uses() {
            match is_single(self, dword).map(|vreg| self.place(vreg)) {
                Some(Some(reg)) => self.assign(dword..dword + 1, reg),
                Some(None) => absent = true,
                None => {}
            }
        }
        for dword in inst.uses().filter(|_| absent) {
            let Some(vreg) = is_single(self, dword) else { continue };
            if self.place(vreg).is_none() {
                let reg = self.take_one(vreg)?;
                self.relocate(vreg, reg);
            }
            self.assign(dword..dword + 1, self.places[vreg.as_u32() as usize]);
        }
        Ok(())
    }

    /// Moves what lives across a call to preserved registers, while there are any.
    fn survive_call(&mut self, inst: &Inst) {
        self.pinned = self.pinned | self.prescribed(inst.defs(), Marks::empty());
        for reg in (self.occupied & !self.room.preserved).iter() {
            let vreg = self.holders[usize::from(reg)];
            match (self.free() & self.room.preserved).first().filter(|_| self.hints.constant(vreg).is_none()) {
                Some(refuge) => self.relocate(vreg, refuge),
                None => self.release(reg),
            }
        }
    }

    /// `sources` has their registers if they are pinned already. `ending` is what [`Walk::release_sources`] gave.
    #[inline(never)]
    fn place_results(&mut self, inst: &Inst, shape: Shape, sources: Option<Set>, ending: u16) -> Result<(), Full> {
        let sources = sources.unwrap_or_else(|| {
            let operands = self.program.body.operands[inst.uses()].iter();
            let own = operands.filter(|source| source.part.vreg().is_some_and(|vreg| self.is_mine(vreg)));
            self.pinned = own.map(|source| source.reg.number()).collect();
            self.pinned
        });
        let is_mine = |walk: &Self, dword: usize| {
            walk.program.body.operands[dword].part.vreg().is_some_and(|vreg| walk.is_mine(vreg))
        };
        let (mut results, mut dword) = (Set::EMPTY, inst.defs().start);
        if shape.is_constrained() {
            results = self.place_prescribed(inst);
        }
        let end = inst.defs().end;
        while dword < end {
            let first = self.program.body.operands[dword];
            let operand = dword..dword + usize::from(first.width);
            if is_mine(self, dword) && !first.marks.intersects(Marks::FIXED | Marks::TIED) {
                let early = if first.marks.contains(Marks::EARLY) { sources } else { Set::EMPTY };
                let start = self.place_result(inst, operand.clone(), results | early, sources, ending)?;
                if operand.end < end {
                    results = results | Set::range(start..start + u16::from(first.width));
                }
            }
            dword = operand.end;
        }
        for dword in inst.defs() {
            let operand = self.program.body.operands[dword];
            if let Some(reg) =
                operand.part.vreg().filter(|_| operand.marks.contains(Marks::LAST)).and_then(|vreg| self.place(vreg))
            {
                self.release_unused(inst, reg);
            }
        }
        self.pinned = Set::EMPTY;
        Ok(())
    }

    fn release_unused(&mut self, inst: &Inst, reg: u16) {
        self.release(reg);
        // Whatever took the register of a load's unread result would have to wait for the load.
        if inst.traits().contains(Traits::LOADS) {
            self.reserve(reg, self.position() + LOAD_SHADOW);
        }
    }

    /// Where a result should start if no hint says otherwise.
    #[inline]
    fn preferred(&self, inst: &Inst, width: u16, ending: u16) -> u16 {
        if accumulates(inst) {
            let body = &self.program.body;
            let addend = body.split(inst.uses()).last().map(|source| body.operands[source.start]);
            if let Some(addend) = addend.filter(|addend| addend.part.vreg().is_some_and(|vreg| self.is_mine(vreg))) {
                return addend.reg.number();
            }
        }
        // A chain that stays in its register is independent of its neighbours, so that they can issue together.
        let continues_chain = self.room.pairs_instructions && width == 1 && !self.reserved.contains(ending);
        if continues_chain { ending } else { NOWHERE }
    }

    /// Defines the results that are fixed or tied, and returns their registers.
    #[inline(never)]
    fn place_prescribed(&mut self, inst: &Inst) -> Set {
        let body = &self.program.body;
        let mut tied_sources = body.split(inst.uses()).filter(|operand| self.marks(operand).contains(Marks::TIED));
        let (mut operands, mut results) = (SmallVec::<[(Range<usize>, u16); 4]>::new(), Set::EMPTY);
        for operand in body.split(inst.defs()) {
            let first = body.operands[operand.start];
            let given = match first.marks {
                marks if marks.contains(Marks::TIED) => {
                    tied_sources.next().map(|source| body.operands[source.start].reg)
                }
                marks => marks.contains(Marks::FIXED).then_some(first.reg),
            };
            if let Some(start) = given.filter(|_| first.part.vreg().is_some_and(|vreg| self.is_mine(vreg))) {
                results = results | Set::range(start.number()..start.number() + operand.len() as u16);
                operands.push((operand, start.number()));
            }
        }
        drop(tied_sources);
        self.pinned = self.pinned | results;
        results.iter().for_each(|reg| self.displace(reg));
        operands.into_iter().for_each(|(operand, start)| self.define_all(operand, start));
        results
    }

    /// Returns the first of its registers.
    #[inline]
    fn place_result(
        &mut self,
        inst: &Inst,
        operand: Range<usize>,
        mut blocked: Set,
        sources: Set,
        ending: u16,
    ) -> Result<u16, Full> {
        let width = operand.len() as u16;
        let preferred = self.preferred(inst, width, ending);
        // A matrix result may lie exactly on its addend, and otherwise on no source at all.
        if inst.traits().contains(Traits::MATRIX) {
            let factors = &self.program.body.operands[inst.uses().start..inst.uses().end - usize::from(width)];
            let overlaps = factors.iter().any(|factor| {
                factor.part.vreg().is_some_and(|vreg| self.is_mine(vreg))
                    && (preferred..preferred.saturating_add(width)).contains(&factor.reg.number())
            });
            blocked = blocked | sources;
            let has_no_other = || (self.room.allowed & !blocked).windows(width, self.room.align(width)) == Set::EMPTY;
            if preferred != NOWHERE && !overlaps && ((!self.occupied).contains_all(preferred, width) || has_no_other())
            {
                (preferred..preferred + width).for_each(|reg| self.displace(reg));
                self.define_all(operand, preferred);
                return Ok(preferred);
            }
        }
        let start = self.choose_for_result(operand.clone(), blocked, preferred)?;
        self.define_all(operand, start);
        Ok(start)
    }

    #[inline]
    fn define_all(&mut self, operand: Range<usize>, start: u16) {
        for (reg, dword) in (start..).zip(operand) {
            self.define(self.vreg(dword), reg, self.index + 1);
            self.assign(dword..dword + 1, reg);
        }
    }
}
