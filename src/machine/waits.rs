//! Inserts `s_waitcnt` before each instruction that touches a register which a load has yet to write.
//!
//! Operations that complete in order form a queue, and waiting until at most N operations are outstanding proves all but
//! the queue's last N complete, whatever else the same counter counts. Operations that complete in any order are proved
//! complete only by a count of 0.

use smallvec::SmallVec;
use wavelc_isel::rules::select::memory_model::AWAITS_LOADS_INTO_LDS;
use wavelc_targets::{Bits, Feature, Format, Generation, Instruction, Opcode, Operand, Reg, Target, Traits, Waits};

use super::code::{Code, RELAXABLE};
use super::flow::{Edits, Forward, falls_out, is_call, positioned_bundles};

pub fn insert(code: &mut Code, target: &Target) {
    let mut entry = State::default();
    if !code.is_entry {
        // The caller's loads are waited for at once, and its stores only if a fence asks.
        entry.outstanding[STORES] = if target.has(Feature::StoreCounter) { MANY } else { 0 };
    }
    let mut pass = Pass {
        target,
        limits: Waits::limits(target),
        tickets: [[0; REGISTER_QUEUES]; Reg::COUNT],
        issued: [0; QUEUES],
        complete: [0; QUEUES],
        loads: Vec::new(),
        has_image: false,
        guards_scalar_loads: code.usage.scalar_loads_writable,
    };
    pass.run(code, entry, target);
}

const VM_ORDERED: usize = 0;
const VM_UNORDERED: usize = 1;
const LGKM_ORDERED: usize = 2;
const LGKM_UNORDERED: usize = 3;
/// The queues above can write registers.
const REGISTER_QUEUES: usize = 4;
/// `vscnt`.
const STORES: usize = 4;
const QUEUES: usize = 5;

/// More operations than any counter holds.
const MANY: u8 = 64;

/// Stands for all of LDS, which loads into LDS write. No register has this code.
const LDS: Operand = Operand::Reg(Reg(255), 1);

/// Stands for the global memory that scalar loads have yet to read. They take another way to it than stores do, so a
/// store could overtake them.
const UNREAD: Operand = Operand::Reg(Reg(254), 1);

/// A load that may not have written its registers yet.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Pending {
    /// Its first register, how many there are, and its queue.
    key: (Reg, u8, u8),
    /// The fewest operations that have followed it in its queue.
    later: u8,
}

#[derive(Default)]
struct State {
    /// Sorted, with each key once.
    pending: SmallVec<[Pending; 8]>,
    /// The most operations that may be in each queue.
    outstanding: [u8; QUEUES],
    has_image: bool,
}

/// A wait, on the store counter too.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Wait {
    counts: Waits,
    stores: u8,
}

impl Wait {
    const NONE: Wait = Wait { counts: Waits::NONE, stores: Waits::ANY };
    const LOADS: Wait = Wait { counts: Waits { vm: 0, lgkm: 0, exp: Waits::ANY }, stores: Waits::ANY };
    const MEMORY: Wait = Wait { stores: 0, ..Wait::LOADS };

    fn and(self, other: Wait) -> Wait {
        Wait { counts: self.counts.and(other.counts), stores: self.stores.min(other.stores) }
    }

    fn of(instruction: &Instruction, target: &Target) -> Option<Wait> {
        let immediate = instruction.modifiers.immediate;
        match instruction.opcode {
            Opcode::SWaitcnt => Some(Wait { counts: Waits::unpack(immediate, target), ..Wait::NONE }),
            Opcode::SWaitcntVscnt if instruction.uses[0].reg() == Some(Reg::NULL) => {
                Some(Wait { stores: immediate.min(Waits::ANY.into()) as u8, ..Wait::NONE })
            }
            _ => None,
        }
    }
}

struct Pass<'a> {
    target: &'a Target,
    limits: Waits,
    /// Each operation takes the next ticket of its queue. This is the last that writes each register. Tickets are never
    /// reused, so nothing has to be cleared between blocks.
    tickets: [[u32; REGISTER_QUEUES]; Reg::COUNT],
    issued: [u32; QUEUES],
    /// The tickets up to these are known to be complete.
    complete: [u32; QUEUES],
    /// The registers, queue and ticket of each load since the block began.
    loads: Vec<(Operand, usize, u32)>,
    /// Whether an image operation may be outstanding. It may write its registers out of turn.
    has_image: bool,
    guards_scalar_loads: bool,
}

impl Forward for Pass<'_> {
    type State = State;

    fn walk(&mut self, block: usize, code: &Code, state: &State, edits: &mut Edits) -> State {
        self.enter(state);
        let instructions = code.block(block);
        // Waits are held back until the next other instruction, to be merged with what that needs.
        let mut held = Wait::NONE;
        if block == 0 && !code.is_entry {
            held.counts = Waits::ALL;
        }
        for (position, bundle) in positioned_bundles(instructions) {
            let instruction = &bundle[0];
            if let Some(wait) = Wait::of(instruction, self.target) {
                held = held.and(if instruction.tag == RELAXABLE { self.relaxed(wait) } else { wait });
                if instruction.modifiers.bits.contains(AWAITS_LOADS_INTO_LDS) {
                    held = held.and(self.until_complete(self.latest(&[LDS], [0; _])));
                }
                edits.remove(position);
                continue;
            }
            let has_loads = self.issued[..REGISTER_QUEUES] != self.complete[..REGISTER_QUEUES];
            let is_plain = instruction.opcode.format().is_vector_alu()
                && !instruction.opcode.is(Traits::READS_M0 | Traits::READS_VCC);
            let may_wait = match is_plain {
                true => has_loads && bundle.iter().any(|instruction| self.touches_pending(instruction)),
                false => has_loads || instruction.opcode == Opcode::SBarrier,
            };
            if may_wait {
                held = bundle.iter().fold(held, |wait, instruction| wait.and(self.needed(instruction)));
            }
            if held != Wait::NONE {
                self.wait(held, position, edits);
            }
            held = self.issue(instruction);
        }
        if falls_out(block, code) {
            held = held.and(self.relaxed(Wait::LOADS));
        }
        self.wait(held, instructions.len(), edits);
        self.leave()
    }

    fn join(into: &mut State, from: &State, is_back_edge: bool) -> bool {
        let mut has_changed = from.has_image && !into.has_image;
        into.has_image |= from.has_image;
        for (into, &from) in into.outstanding.iter_mut().zip(&from.outstanding).filter(|(into, from)| **into < **from) {
            // What one trip around a loop adds, every trip may.
            *into = if is_back_edge { MANY } else { from };
            has_changed = true;
        }
        for &load in &from.pending {
            match into.pending.binary_search_by_key(&load.key, |known| known.key) {
                Ok(index) if into.pending[index].later <= load.later => continue,
                Ok(index) => into.pending[index] = load,
                Err(index) => into.pending.insert(index, load),
            }
            has_changed = true;
        }
        has_changed
    }
}

impl Pass<'_> {
    fn enter(&mut self, state: &State) {
        self.issued = self.issued.map(|ticket| ticket + u32::from(MANY) + 1);
        self.complete = std::array::from_fn(|queue| self.issued[queue] - u32::from(state.outstanding[queue]));
        self.has_image = state.has_image;
        self.loads.clear();
        for &Pending { key: (first, count, queue), later } in &state.pending {
            let queue = usize::from(queue);
            self.record(Operand::Reg(first, count), queue, self.issued[queue] - u32::from(later));
        }
    }

    fn leave(&self) -> State {
        let distance = |queue: usize, ticket: u32, limit: u8| (self.issued[queue] - ticket).min(limit.into()) as u8;
        let mut pending: SmallVec<[Pending; 8]> = (self.loads.iter())
            .filter(|&&(_, queue, ticket)| ticket > self.complete[queue])
            .filter_map(|&(registers, queue, ticket)| {
                let key = (registers.reg()?, registers.registers().len() as u8, queue as u8);
                Some(Pending { key, later: distance(queue, ticket, MANY - 1) })
            })
            .collect();
        pending.sort_unstable_by_key(|load| (load.key, load.later));
        pending.dedup_by_key(|load| load.key);
        let outstanding = std::array::from_fn(|queue| distance(queue, self.complete[queue], MANY));
        State { pending, outstanding, has_image: self.has_image }
    }

    fn record(&mut self, registers: Operand, queue: usize, ticket: u32) {
        for tickets in &mut self.tickets[registers.registers()] {
            tickets[queue] = ticket.max(tickets[queue]);
        }
        self.loads.push((registers, queue, ticket));
    }

    /// The wait without the counts that are known to be met already.
    fn relaxed(&self, wait: Wait) -> Wait {
        let relax = |count: u8, queues: &[usize]| {
            let outstanding: u32 = queues.iter().map(|&queue| self.issued[queue] - self.complete[queue]).sum();
            if outstanding <= count.into() { Waits::ANY } else { count }
        };
        let vm = relax(wait.counts.vm, &[VM_ORDERED, VM_UNORDERED]);
        let lgkm = relax(wait.counts.lgkm, &[LGKM_ORDERED, LGKM_UNORDERED]);
        // Only GDS counts in `expcnt`, and it is waited for at once.
        Wait { counts: Waits { vm, lgkm, exp: Waits::ANY }, stores: relax(wait.stores, &[STORES]) }
    }

    /// The last ticket of each queue that writes any of these registers.
    #[inline]
    fn latest(&self, operands: &[Operand], mut latest: [u32; REGISTER_QUEUES]) -> [u32; REGISTER_QUEUES] {
        for operand in operands {
            for tickets in &self.tickets[operand.registers()] {
                latest = std::array::from_fn(|queue| latest[queue].max(tickets[queue]));
            }
        }
        latest
    }

    /// Whether it names a register that a load has yet to write.
    #[inline]
    fn touches_pending(&self, instruction: &Instruction) -> bool {
        let is_pending = |tickets: &[u32; REGISTER_QUEUES]| {
            (0..REGISTER_QUEUES).fold(false, |any, queue| any | (tickets[queue] > self.complete[queue]))
        };
        let touches = |operand: &Operand| self.tickets[operand.registers()].iter().any(is_pending);
        instruction.sources().iter().any(touches) || instruction.defs.iter().any(touches)
    }

    fn needed(&self, instruction: &Instruction) -> Wait {
        let (opcode, format) = (instruction.opcode, instruction.opcode.format());
        let is_indexed = opcode.is(Traits::READS_M0) && (format.is_vector_alu() || format == Format::Sop1);
        match opcode {
            Opcode::SBarrier if !self.target.has(Feature::BackOffBarrier) => return self.relaxed(Wait::MEMORY),
            // A return, or an instruction that may touch any register.
            _ if is_indexed || matches!(opcode, Opcode::SSetpcB64 | Opcode::SSetGprIdxOn) => {
                return self.relaxed(Wait::LOADS);
            }
            _ => {}
        }
        let implicit = match format {
            Format::Ds | Format::Flat => LDS,
            _ if opcode.is(Traits::READS_VCC) => Operand::Reg(Reg::VCC, 2),
            _ if opcode == Opcode::BufferStoreLdsDword => LDS,
            _ => Operand::Off,
        };
        // A load into half of a register does not read the other half, on processors that name the halves.
        let keeps_half =
            format == Format::Global && opcode.is(Traits::TIED) && self.target.generation() == Generation::Gfx11;
        let sources = if keeps_half { &instruction.uses[..2] } else { instruction.sources() };
        let mut read = self.latest(sources, self.latest(&[implicit], [0; _]));
        let is_store = opcode.is(Traits::STORES) && format.is_vector_memory() && format != Format::Scratch;
        // Past a barrier, the store may be another wave's.
        if is_store || opcode == Opcode::SBarrier {
            read = self.latest(&[UNREAD], read);
        }
        let mut written = self.latest(&instruction.defs, [0; _]);
        // Plain loads write their registers in turn, so one may overwrite what another has yet to deliver.
        if format.is_vector_memory() && !matches!(format, Format::Flat | Format::Mimg) && !self.has_image {
            written[VM_ORDERED] = 0;
        }
        self.until_complete(std::array::from_fn(|queue| read[queue].max(written[queue])))
    }

    /// The weakest wait that proves this ticket of each queue complete.
    #[inline]
    fn until_complete(&self, tickets: [u32; REGISTER_QUEUES]) -> Wait {
        let count = |ordered: usize, unordered: usize, limit: u8| match tickets[ordered] {
            _ if tickets[unordered] > self.complete[unordered] => 0,
            ticket if ticket > self.complete[ordered] => {
                (self.issued[ordered] - ticket).min(u32::from(limit) - 1) as u8
            }
            _ => Waits::ANY,
        };
        let vm = count(VM_ORDERED, VM_UNORDERED, self.limits.vm);
        let lgkm = count(LGKM_ORDERED, LGKM_UNORDERED, self.limits.lgkm);
        Wait { counts: Waits { vm, lgkm, exp: Waits::ANY }, ..Wait::NONE }
    }

    fn wait(&mut self, wait: Wait, position: usize, edits: &mut Edits) {
        if wait.counts != Waits::NONE {
            edits.insert(position, wait.counts.instruction(self.target));
        }
        if wait.stores != Waits::ANY {
            let mut instruction = Instruction::new(Opcode::SWaitcntVscnt, &[], &[Operand::Reg(Reg::NULL, 1)]);
            instruction.modifiers.immediate = wait.stores.into();
            edits.insert(position, instruction);
        }
        self.note_wait(wait);
    }

    fn note_wait(&mut self, wait: Wait) {
        let Wait { counts: Waits { vm, lgkm, .. }, stores } = wait;
        let if_zero = |count| if count == 0 { 0 } else { Waits::ANY };
        for (queue, count) in [vm, if_zero(vm), lgkm, if_zero(lgkm), stores].into_iter().enumerate() {
            if count != Waits::ANY {
                self.complete[queue] = self.complete[queue].max(self.issued[queue].saturating_sub(count.into()));
            }
        }
        self.has_image &= vm != 0;
    }

    /// Puts the instruction into its queues, and returns the wait that must follow it.
    fn issue(&mut self, instruction: &Instruction) -> Wait {
        let (opcode, format) = (instruction.opcode, instruction.opcode.format());
        if format.is_vector_alu() {
            return Wait::NONE;
        }
        let bits = instruction.modifiers.bits;
        let is_to_lds = (bits.contains(Bits::LDS) || opcode.is(Traits::READS_M0))
            && format.is_vector_memory()
            && opcode != Opcode::BufferStoreLdsDword;
        let result = if is_to_lds { LDS } else { instruction.defs[0] };
        let has_store_counter = self.target.has(Feature::StoreCounter);
        let vm = if result == Operand::Off && has_store_counter { STORES } else { VM_ORDERED };
        let queues: &[usize] = match format {
            Format::Smem => &[LGKM_UNORDERED],
            Format::Ds => &[LGKM_ORDERED],
            Format::Flat if self.target.generation() == Generation::Gfx9 => &[VM_UNORDERED, LGKM_UNORDERED],
            Format::Flat => &[vm, LGKM_ORDERED],
            _ if format.is_vector_memory() && opcode.is(Traits::LOADS | Traits::STORES) => &[vm],
            _ if opcode == Opcode::BufferWbl2 => &[VM_UNORDERED],
            _ if opcode.has_message_operand() || matches!(opcode, Opcode::SSendmsg | Opcode::SSendmsghalt) => {
                &[LGKM_UNORDERED]
            }
            _ if is_call(instruction) => {
                // The callee waits on entry, and before it returns, for all but its stores.
                self.note_wait(Wait::LOADS);
                self.issued[STORES] += if has_store_counter { MANY.into() } else { 0 };
                return Wait::NONE;
            }
            _ => return Wait::NONE,
        };
        for &queue in queues {
            self.issued[queue] += 1;
            if result != Operand::Off {
                self.record(result, queue, self.issued[queue]);
            }
        }
        if format == Format::Smem && self.guards_scalar_loads {
            self.record(UNREAD, LGKM_UNORDERED, self.issued[LGKM_UNORDERED]);
        }
        self.has_image |= format == Format::Mimg;
        match () {
            // GDS reads its sources late, and shares the counter of LDS without sharing its order.
            _ if bits.contains(Bits::GDS) => Wait { counts: Waits::ALL, ..Wait::NONE },
            _ if self.target.has(Feature::PreciseMemory) => self.relaxed(Wait::MEMORY),
            _ => Wait::NONE,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::listing::check;
    use super::insert;

    #[test]
    fn counts_later_loads() {
        check(
            insert,
            "gfx900",
            "
              global_load_dword v0, v[8:9], off
              global_load_dwordx2 v[1:2], v[8:9], off
              global_store_dword v[8:9], v7, off
            + s_waitcnt vmcnt(2)
              v_mov_b32_e32 v3, v0
              v_mov_b32_e32 v4, v0
            + s_waitcnt vmcnt(1)
              v_mov_b32_e32 v2, 0
              s_endpgm",
        );
    }

    #[test]
    fn stores_have_their_own_counter() {
        check(
            insert,
            "gfx1030",
            "
              global_load_dword v0, v[8:9], off
              global_store_dword v[8:9], v7, off
              global_atomic_add v[8:9], v7, off
            + s_waitcnt vmcnt(0)
              v_mov_b32_e32 v3, v0
              s_endpgm",
        );
    }

    #[test]
    fn unordered_loads_need_zero_and_prove_nothing() {
        check(
            insert,
            "gfx900",
            "
              ds_read_b32 v0, v9
              s_load_dword s0, s[4:5], 0x0
              s_load_dword s1, s[4:5], 0x4
              ds_read_b32 v1, v9
            + s_waitcnt lgkmcnt(1)
              v_mov_b32_e32 v2, v0
            + s_waitcnt lgkmcnt(0)
              s_mov_b32 s2, s0
              flat_load_dword v3, v[8:9]
              global_load_dword v4, v[8:9], off
            + s_waitcnt vmcnt(0) lgkmcnt(0)
              v_mov_b32_e32 v2, v3
              s_endpgm",
        );
    }

    #[test]
    fn paths_join_at_the_smaller_count() {
        check(
            insert,
            "gfx900",
            "
              global_load_dword v0, v[8:9], off
              global_load_dword v1, v[8:9], off
              s_cbranch_scc1 L2
            L1:
              global_load_dword v2, v[8:9], off
            L2:
            + s_waitcnt vmcnt(1)
              v_mov_b32_e32 v3, v0
            + s_waitcnt vmcnt(0)
              v_mov_b32_e32 v3, v2
              s_endpgm",
        );
    }

    #[test]
    fn a_load_is_pending_around_a_loop() {
        check(
            insert,
            "gfx1100",
            "
              v_mov_b32_e32 v0, 0
            L1:
            + s_waitcnt vmcnt(1)
              v_dual_mov_b32 v2, v4 :: v_dual_mov_b32 v3, v1
              global_load_b32 v1, v[8:9], off
              global_load_b32 v0, v[8:9], off
              s_cbranch_scc1 L1
            L2:
              s_endpgm",
        );
    }

    #[test]
    fn fences_are_relaxed_and_other_waits_are_kept() {
        check(
            insert,
            "gfx1030",
            "
              ds_write_b32 v0, v1
            - s_waitcnt vmcnt(0) lgkmcnt(0) ; relaxable
            - s_waitcnt_vscnt null, 0x0 ; relaxable
            + s_waitcnt lgkmcnt(0)
              s_barrier
              s_waitcnt vmcnt(3)
            L1:
              s_waitcnt_vscnt null, 0x0 ; relaxable
              global_store_dword v[8:9], v7, off
              s_cbranch_scc1 L1
            L2:
              s_endpgm",
        );
    }

    #[test]
    fn calls_and_returns() {
        check(
            insert,
            "gfx1030",
            "callable
            + s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
              s_load_dwordx2 s[4:5], s[6:7], 0x0
              global_load_dword v0, v[8:9], off
            + s_waitcnt lgkmcnt(0)
              s_swappc_b64 s[30:31], s[4:5]
              s_waitcnt_vscnt null, 0x0 ; relaxable
              ds_read_b32 v0, v0
            + s_waitcnt lgkmcnt(0)
              s_setpc_b64 s[30:31]",
        );
    }

    #[test]
    fn barriers_loads_into_lds_and_shader_results() {
        check(
            insert,
            "gfx900",
            "
              global_store_dword v[8:9], v7, off
            + s_waitcnt vmcnt(0)
              s_barrier
              buffer_load_dword off, s[0:3], 0 lds
            + s_waitcnt vmcnt(0)
              ds_read_b32 v0, v0
            + s_waitcnt lgkmcnt(0)",
        );
    }
}
