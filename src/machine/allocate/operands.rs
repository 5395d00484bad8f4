//! Gives one instruction its registers: gathers its sources, frees those that end here, and places its results.

use smallvec::SmallVec;
use std::cmp::Reverse;
use std::ops::Range;
use wavelc_isel::mir::{Inst, Kind, Marks, UNASSIGNED, VReg};

use super::hints::accumulates;
use super::walk::{Full, TEMPORARY, Walk};
use super::{NOWHERE, Set};

impl Walk<'_> {
    pub fn allocate(&mut self, inst: &Inst) -> Result<(), Full> {
        let mut constrained: SmallVec<[Range<usize>; 4]> = SmallVec::new();
        let (mut any_source, mut any_absent) = (false, false);
        for operand in self.program.body.split(inst.uses()) {
            let first = self.program.body.operands[operand.start];
            let Some(vreg) = first.part.vreg().filter(|&vreg| self.is_mine(vreg)) else { continue };
            any_source = true;
            if operand.len() > 1 || first.marks.intersects(Marks::FIXED | Marks::TIED) {
                constrained.push(operand);
            } else {
                any_absent |= self.place(vreg).is_none();
            }
        }
        let has_result = self.program.body.operands[inst.defs()]
            .iter()
            .any(|dword| dword.part.vreg().is_some_and(|vreg| self.is_mine(vreg)));
        if !any_source && !has_result && inst.kind != Kind::Call {
            return Ok(());
        }

        let temporaries = if constrained.is_empty() { Set::EMPTY } else { self.gather_all(inst, &mut constrained)? };
        self.place_singles(inst, any_absent)?;
        let sources = self.pinned;
        for dword in inst.uses() {
            let operand = self.program.body.operands[dword];
            let place = operand.part.vreg().and_then(|vreg| self.place(vreg));
            match place {
                Some(reg) if operand.marks.contains(Marks::LAST) => self.release(reg),
                Some(reg) => self.knows_need.remove(reg),
                None => {}
            }
        }
        temporaries.iter().for_each(|reg| self.release(reg));
        if inst.kind == Kind::Call {
            self.survive_call(inst);
        }
        if has_result {
            self.place_results(inst, sources)?;
        }
        self.pinned = Set::EMPTY;
        Ok(())
    }

    fn vreg(&self, dword: usize) -> VReg {
        self.program.body.operands[dword].part.vreg().expect("an operand is virtual in all its dwords or in none")
    }

    fn marks(&self, operand: &Range<usize>) -> Marks {
        self.program.body.operands[operand.start].marks
    }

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
        for operand in operands.iter() {
            let (marks, width) = (self.marks(operand), operand.len() as u16);
            let overwrites = |walk: &Self, dword: usize| {
                marks.contains(Marks::TIED) && !walk.program.body.operands[dword].marks.contains(Marks::LAST)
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
        let same = |next: &[wavelc_isel::mir::Operand]| {
            usize::from(next[0].width) == operand.len()
                && next.iter().zip(&operands[operand.clone()]).all(|(next, own)| next.part == own.part)
        };
        operand.len() == 1 || !next.is_some_and(same)
    }

    fn window_for_source(&mut self, operand: &Range<usize>, blocked: Set) -> Result<u16, Full> {
        let width = operand.len() as u16;
        let (free, align) = (self.free() & !blocked, self.room.align(width));
        let is_open = |start: u16| {
            let usable = |(reg, dword)| {
                free.contains(reg) || !blocked.contains(reg) && self.place(self.vreg(dword)) == Some(reg)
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

    fn place_results(&mut self, inst: &Inst, sources: Set) -> Result<(), Full> {
        let mut results = Set::EMPTY;
        let only = inst.defs().len() == usize::from(self.program.body.operands[inst.defs().start].width);
        if only && !self.marks(&inst.defs()).intersects(Marks::FIXED | Marks::TIED) {
            self.place_result(inst, inst.defs(), sources, &mut results)?;
        } else {
            let mut tied_sources =
                self.program.body.split(inst.uses()).filter(|operand| self.marks(operand).contains(Marks::TIED));
            let mut operands: SmallVec<[(Range<usize>, Option<u16>); 4]> = SmallVec::new();
            for operand in self.program.body.split(inst.defs()) {
                let first = self.program.body.operands[operand.start];
                let given = match first.marks {
                    marks if marks.contains(Marks::TIED) => {
                        tied_sources.next().map(|source| self.program.body.operands[source.start].reg.number())
                    }
                    marks => marks.contains(Marks::FIXED).then_some(first.reg.number()),
                };
                if first.part.vreg().is_some_and(|vreg| self.is_mine(vreg)) {
                    given.iter().for_each(|&start| results = results | Set::range(start..start + operand.len() as u16));
                    operands.push((operand, given));
                }
            }
            drop(tied_sources);
            self.pinned = self.pinned | results;
            results.iter().for_each(|reg| self.displace(reg));
            for (operand, given) in operands {
                match given {
                    Some(start) => self.define_all(operand, start),
                    None => self.place_result(inst, operand, sources, &mut results)?,
                }
            }
        }
        for dword in inst.defs() {
            let operand = self.program.body.operands[dword];
            if let Some(reg) =
                operand.part.vreg().filter(|_| operand.marks.contains(Marks::LAST)).and_then(|vreg| self.place(vreg))
            {
                self.release(reg);
            }
        }
        Ok(())
    }

    fn place_result(
        &mut self,
        inst: &Inst,
        operand: Range<usize>,
        sources: Set,
        results: &mut Set,
    ) -> Result<(), Full> {
        let mut blocked = *results | if self.marks(&operand).contains(Marks::EARLY) { sources } else { Set::EMPTY };
        let last_source =
            || self.program.body.split(inst.uses()).last().map(|source| self.program.body.operands[source.start]);
        let is_matrix = inst.traits().contains(wavelc_targets::Traits::MATRIX);
        let addend = accumulates(inst)
            .then(last_source)
            .flatten()
            .filter(|addend| addend.part.vreg().is_some_and(|vreg| self.is_mine(vreg)));
        // A chain that stays in its register is independent of its neighbours, so that they can issue together.
        let ending = || {
            let mut sources = self.program.body.operands[inst.uses()].iter().copied();
            sources.find(|source| {
                source.width == 1
                    && source.marks.contains(Marks::LAST)
                    && source.part.vreg().is_some_and(|vreg| self.is_mine(vreg))
            })
        };
        let ending = (self.room.pairs_instructions && !is_matrix && operand.len() == 1)
            .then(ending)
            .flatten()
            .filter(|source| !self.reserved.contains(source.reg.number()));
        let preferred = addend.or(ending).map_or(NOWHERE, |source| source.reg.number());
        let width = operand.len() as u16;
        // A matrix result may lie exactly on its addend, and otherwise on no source at all.
        if is_matrix {
            let factors = &self.program.body.operands[inst.uses().start..inst.uses().end - usize::from(width)];
            let overlaps = factors.iter().any(|factor| {
                factor.part.vreg().is_some_and(|vreg| self.is_mine(vreg))
                    && (preferred..preferred.saturating_add(width)).contains(&factor.reg.number())
            });
            if preferred != NOWHERE && !overlaps && (!self.occupied).contains_all(preferred, width) {
                self.define_all(operand, preferred);
                return Ok(());
            }
            blocked = blocked | sources;
        }
        let start = self.choose_for_result(operand.clone(), blocked, preferred)?;
        *results = *results | Set::range(start..start + width);
        self.define_all(operand, start);
        Ok(())
    }

    fn define_all(&mut self, operand: Range<usize>, start: u16) {
        for (reg, dword) in (start..).zip(operand.clone()) {
            self.define(self.vreg(dword), reg, self.index + 1);
        }
        self.assign(operand, start);
    }
}
