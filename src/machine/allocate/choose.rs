//! Which registers to give, and which value to take one from.

use std::ops::Range;
use wavelc_isel::mir::{Marks, UNASSIGNED, VReg};
use wavelc_targets::Reg;

use super::hints::{Web, Wish};
use super::walk::{Full, TEMPORARY, Walk};
use super::{NOWHERE, Set};

/// A value that needs no store is given up as if its next use were this much further away.
const STORE_DISTANCE: u64 = 16;
const RELOAD_DISTANCE: u64 = 64;
/// Saving and restoring a register for the caller is as bad as this many moves.
const SAVE_MOVES: u32 = 4;

impl Walk<'_> {
    /// The registers that hold nothing and that the current instruction does not need.
    #[inline]
    pub fn free(&self) -> Set {
        self.room.allowed & !self.occupied & !self.pinned
    }

    fn within_budget(&self) -> Set {
        Set::below(self.room.budget)
    }

    /// The best of the windows of `free` that lie within the budget.
    pub fn find_window(&mut self, free: Set, width: u16, crosses_call: bool) -> Option<u16> {
        let (position, align) = (self.position(), self.room.align(width));
        let free = if crosses_call { free } else { free & self.within_budget() };
        for reg in (self.reserved & free).iter().take(8) {
            if self.reserved_until[usize::from(reg)] < position {
                self.reserved.remove(reg);
            }
        }
        let liked = free & if crosses_call { self.room.preserved } else { !self.room.costly };
        let first = |set: Set| if width == 1 { set.first() } else { set.windows(width, align).first() };
        first(liked & !self.reserved).or_else(|| [liked, free & !self.reserved, free].into_iter().find_map(first))
    }

    /// A free register for a value that exists already, beyond the budget if need be.
    pub fn choose_free(&mut self, vreg: VReg) -> Option<u16> {
        let (web, free) = (*self.hints.web(vreg), self.free());
        if free.contains(web.reg) {
            return Some(web.reg);
        }
        self.find_window(free, 1, web.crosses_call).or_else(|| self.exceed_budget(free))
    }

    fn exceed_budget(&mut self, free: Set) -> Option<u16> {
        free.first().inspect(|&reg| self.room.budget = self.room.budget.max(reg + 1))
    }

    /// None if the phi is better left in its slot.
    pub fn choose_for_phi(&mut self, phi: VReg) -> Option<u16> {
        let free = self.free();
        self.hinted(phi, 0, 1, free).or_else(|| self.choose_free(phi)).or_else(|| {
            let (victim, needed_at) = self.furthest(self.room.allowed)?;
            let own = self.next_uses().time(phi, self.position(), self.node, self.program, self.shared.starts);
            let evicted = Some(self.holders[usize::from(victim)]).filter(|_| own < needed_at)?;
            self.release(victim);
            // Another phi of this node has not been written yet, so it arrives in its slot.
            let birth = &mut self.births[evicted.as_u32() as usize];
            if birth.node as usize == self.node {
                birth.reg = NOWHERE;
                self.home(evicted);
            }
            Some(victim)
        })
    }

    /// Any register for one dword, by spilling if need be.
    pub fn take_one(&mut self, vreg: VReg) -> Result<u16, Full> {
        if let Some(reg) = self.choose_free(vreg) {
            return Ok(reg);
        }
        let (victim, _) = self.furthest(self.room.allowed & !self.pinned).ok_or(Full)?;
        self.release(victim);
        Ok(victim)
    }

    /// The register among `candidates` whose value is needed last, and when.
    fn furthest(&mut self, candidates: Set) -> Option<(u16, u64)> {
        let candidates = candidates & self.occupied;
        self.learn_needs(candidates);
        // The register is in the low byte of the key, so that the search takes no branches.
        let key =
            candidates.iter().map(|reg| self.needed_at[usize::from(reg as u8)] << u8::BITS | u64::from(reg)).max()?;
        Some(((key as u8).into(), key >> u8::BITS))
    }

    fn learn_needs(&mut self, regs: Set) {
        let (position, next_uses) = (self.position(), self.next_uses());
        for reg in (regs & !self.knows_need).iter() {
            let vreg = self.holders[usize::from(reg)];
            let saving = match self.hints.constant(vreg) {
                Some(_) => STORE_DISTANCE + RELOAD_DISTANCE,
                None => STORE_DISTANCE * u64::from(self.is_spilled[vreg.as_u32() as usize]),
            };
            self.needed_at[usize::from(reg)] =
                saving + next_uses.time(vreg, position, self.node, self.program, self.shared.starts);
        }
        self.knows_need = self.knows_need | regs;
    }

    /// Empties `reg`: its value moves to a register that is not pinned, or to its slot if it is the one needed last.
    pub fn displace(&mut self, reg: u16) {
        let vreg = self.holders[usize::from(reg)];
        if !self.occupied.contains(reg) || vreg == TEMPORARY {
            return;
        }
        let refuge = self.choose_free(vreg).or_else(|| {
            let (victim, _) = self.furthest(self.room.allowed & !self.pinned | Set::from_iter([reg]))?;
            (victim != reg).then(|| self.release(victim)).map(|()| victim)
        });
        match refuge {
            Some(refuge) => self.relocate(vreg, refuge),
            None => self.release(reg),
        }
    }

    /// Where an operand of `width` dwords should start, for the sake of the value at `offset` in it.
    #[inline]
    pub fn hinted(&mut self, vreg: VReg, offset: u16, width: u16, free: Set) -> Option<u16> {
        let web = self.hints.web(vreg);
        if web.reg == NOWHERE && web.wish.width == 0 { None } else { self.follow_hint(*web, offset, width, free) }
    }

    #[inline(never)]
    fn follow_hint(&mut self, web: Web, offset: u16, width: u16, free: Set) -> Option<u16> {
        let align = self.room.align(width);
        let free = if web.crosses_call && (free & self.room.preserved) != Set::EMPTY {
            free & self.room.preserved
        } else {
            free
        };
        let start = |reg: u16| {
            reg.checked_sub(offset)
                .filter(|&start| start % align == 0 && reg != NOWHERE && free.contains_all(start, width))
        };
        if let Some(start) = start(web.reg) {
            return Some(start);
        }
        let wish = web.wish;
        if wish.width == 0 || wish.position < self.position() && web.reg != NOWHERE {
            return None;
        }
        let gathering = self.program.body.operands[wish.operand as usize];
        let wished = |base: u16| start(base + u16::from(wish.offset));
        if gathering.reg != UNASSIGNED {
            return wished(gathering.reg.number());
        }
        // The operand must lie inside the tuple, and both must be aligned.
        let inside = u16::from(wish.offset)
            .checked_sub(offset)
            .filter(|inside| inside % align == 0 && inside + width <= wish.width.into())?;
        let base = self.joined_window(wish, if web.crosses_call { free } else { free & !self.room.costly });
        let base = base.filter(|&base| wished(base).is_some());
        let base = base.or_else(|| {
            self.find_window(free, wish.width.into(), web.crosses_call).filter(|base| (base + inside) % align == 0)
        })?;
        self.program.body.operands[wish.operand as usize].reg = self.room.reg(base);
        (base..base + u16::from(wish.width)).for_each(|reg| self.reserve(reg, wish.position));
        Some(base + inside)
    }

    /// The window of a tuple in which one of its values is already in place and the others can be.
    fn joined_window(&self, wish: Wish, free: Set) -> Option<u16> {
        let dwords = &self.program.body.operands[wish.operand as usize..][..wish.width.into()];
        let places = || (0..).zip(dwords.iter().map(|dword| dword.part.vreg().and_then(|vreg| self.place(vreg))));
        let (offset, reg) = places().find_map(|(offset, reg)| Some((offset, reg?)))?;
        let base = reg.checked_sub(offset).filter(|base| base % self.room.align(wish.width.into()) == 0)?;
        places().all(|(offset, reg)| reg == Some(base + offset) || free.contains(base + offset)).then_some(base)
    }

    /// The registers for a result. They are free on return.
    pub fn choose_for_result(&mut self, dwords: Range<usize>, blocked: Set, preferred: u16) -> Result<u16, Full> {
        if let Some(start) = self.find_for_result(dwords.clone(), blocked, preferred) {
            return Ok(start);
        }
        let (width, usable) = (dwords.len() as u16, self.room.allowed & !blocked);
        if width == 1
            && usable & !self.occupied == Set::EMPTY
            && let Some((victim, _)) = self.furthest(usable & !self.pinned)
        {
            self.release(victim);
            return Ok(victim);
        }
        let start = self.cheapest_window(dwords, blocked)?;
        self.pinned = self.pinned | Set::range(start..start + width);
        (start..start + width).for_each(|reg| self.displace(reg));
        Ok(start)
    }

    /// The same, among the registers that are free already.
    #[inline(always)]
    pub fn find_for_result(&mut self, dwords: Range<usize>, blocked: Set, preferred: u16) -> Option<u16> {
        let width = dwords.len() as u16;
        let free = self.room.allowed & !self.occupied & !blocked;
        let first = self.program.body.operands[dwords.start].part.vreg()?;
        let web = self.hints.web(first);
        let crosses_call = web.crosses_call;
        let vcc = Reg::VCC.number();
        if web.likes_vcc
            && width <= 2
            && web.reg == NOWHERE
            && !web.crosses_call
            && (!self.occupied & !blocked).contains_all(vcc, width)
            && self.wishes_only_itself(web.wish, width)
        {
            return Some(vcc);
        }
        for (offset, dword) in (0..).zip(dwords.clone()) {
            let vreg = self.program.body.operands[dword].part.vreg();
            if let Some(start) = vreg.and_then(|vreg| self.hinted(vreg, offset, width, free)) {
                return Some(start);
            }
        }
        if preferred != NOWHERE
            && preferred & (self.room.align(width) - 1) == 0
            && !crosses_call
            && free.contains_all(preferred, width)
        {
            return Some(preferred);
        }
        if self.room.pairs_instructions
            && width == 1
            && !crosses_call
            && let Some(reg) = self.apart(free)
        {
            return Some(reg);
        }
        self.find_window(free, width, crosses_call)
    }

    /// A register for a new chain of instructions that lets it issue beside the last few: none of theirs, and of the
    /// other parity than the last.
    fn apart(&mut self, free: Set) -> Option<u16> {
        const EVEN: Set = Set::from_words([0x5555_5555_5555_5555; 4]);
        const HEADROOM: u16 = 6;
        let parity = if self.chains[0].is_multiple_of(2) { !EVEN } else { EVEN };
        let near = Set::below(self.room.budget.min(self.occupied.last().unwrap_or(0) + HEADROOM));
        let reg = (free & near & parity & !self.reserved & !self.room.costly & !Set::from_iter(self.chains)).first()?;
        self.chains.rotate_right(1);
        self.chains[0] = reg;
        Some(reg)
    }

    fn wishes_only_itself(&self, wish: Wish, width: u16) -> bool {
        let operand = self.program.body.operands[wish.operand as usize];
        wish.width == 0
            || u16::from(wish.width) == width && (!operand.marks.contains(Marks::FIXED) || operand.reg == Reg::VCC)
    }

    /// The window, clear of `blocked`, that takes the fewest moves to hold an operand.
    #[cold]
    pub fn cheapest_window(&mut self, dwords: Range<usize>, blocked: Set) -> Result<u16, Full> {
        let width = dwords.len() as u16;
        let windows = |usable: Set| (usable & !blocked).windows(width, self.room.align(width));
        let roomy = (self.free() & self.within_budget()).count() >= width.into();
        let tight = if roomy { windows(self.room.allowed & self.within_budget()) } else { Set::EMPTY };
        let candidates = if tight == Set::EMPTY { windows(self.room.allowed) } else { tight };
        // When the file is full, what is displaced is spilled, and should not be needed soon.
        let is_full = self.free().count() < width.into();
        if is_full {
            self.learn_needs(self.occupied & self.room.allowed & !blocked & !self.pinned);
        }
        let dwords = &self.program.body.operands[dwords];
        let cost = |&start: &u16| {
            let (mut moves, mut soonest) = (0, u64::MAX);
            for (reg, _) in
                (start..).zip(dwords).filter(|&(reg, dword)| dword.part.vreg() != Some(self.holders[usize::from(reg)]))
            {
                moves +=
                    1 + u32::from(self.occupied.contains(reg)) + SAVE_MOVES * u32::from(self.room.costly.contains(reg));
                if is_full && self.occupied.contains(reg) {
                    soonest =
                        soonest.min(if self.knows_need.contains(reg) { self.needed_at[usize::from(reg)] } else { 0 });
                }
            }
            (if width == 1 { 0 } else { moves }, std::cmp::Reverse(soonest), moves)
        };
        let start = candidates.iter().min_by_key(cost).ok_or(Full)?;
        self.room.budget = self.room.budget.max(start + width);
        Ok(start)
    }
}
