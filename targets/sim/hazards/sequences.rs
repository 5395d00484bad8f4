//! The hazards that no distance avoids: each is armed by one kind of instruction until another kind disarms it.

use std::collections::VecDeque;

use wavelc_targets::{Encoding, Feature, Format, Generation, Opcode, OperandType, Reg, Slot, Target, Traits, WaveSize};

use super::distances::valu_writes_exec;
use crate::code::{Code, Step, StepId, Unit};
use crate::error::{Checked, ErrorKind, conflict};
use crate::execute::wait_counts;
use crate::registers::RegSet;
use crate::statistics::Class;

const EXEC: u128 = 3 << Reg::EXEC.0;
const VCC: u128 = 3 << Reg::VCC.0;

// The fields of `s_waitcnt_depctr`, each of which waits when it is 0.
const SALU_WRITES: u32 = 1;
const VALU_WRITES_VCC: u32 = 1 << 1;
const VECTOR_MEMORY_READS: u32 = 7 << 2;
const VALU_WRITES_SGPR: u32 = 7 << 9;
const VALU_WRITES: u32 = 15 << 12;

fn waits_for(step: &Step, field: u32) -> bool {
    step.opcode() == Opcode::SWaitcntDepctr && step.immediate() & field == 0
}

/// For `s_waitcnt_vscnt` and its kin.
fn waits_for_none_left(step: &Step, opcode: Opcode) -> bool {
    step.opcode() == opcode && step.immediate() == 0 && step.reads.scalars() == 0
}

fn is_memory(step: &Step) -> bool {
    matches!(step.unit, Unit::Vmem | Unit::Lds)
}

/// The two halves of a register are apart for operations that name them.
fn reads_result(step: &Step, writer: &Step) -> bool {
    if !writer.writes.intersects(&step.reads) {
        return false;
    }
    let half = |step: &Step, slot: &Slot, bit: usize| {
        slot.ty.is_16_bit().then_some(step.instruction.modifiers.op_sel >> bit & 1)
    };
    let written = half(writer, &writer.opcode().info().defs[0], 3);
    let sources = step.opcode().info().uses.iter().zip(step.instruction.uses).enumerate();
    let mut read = sources.filter(|(_, (_, source))| writer.writes.overlaps(*source)).map(|(position, (slot, _))| {
        half(step, slot, if position == 2 && step.opcode().is(Traits::TIED) { 3 } else { position })
    });
    step.instruction.encoding == Encoding::DualX
        || read.any(|read| read.is_none() || written.is_none() || read == written)
}

fn object(name: &'static str, armed_by: Option<StepId>, message: &str) -> Checked {
    armed_by.map_or(Ok(()), |earlier| conflict(ErrorKind::Hazard(name), earlier, message))
}

/// Scalar registers, and the steps that put them here.
#[derive(Default)]
struct Marked {
    all: u128,
    by: Vec<(u128, StepId)>,
}

impl Marked {
    fn add(&mut self, registers: u128, step: &Step) {
        if registers & !self.all != 0 {
            self.all |= registers;
            self.by.push((registers, step.id));
        }
    }

    fn clear(&mut self) {
        self.all = 0;
        self.by.clear();
    }

    fn find(&self, registers: u128) -> Option<StepId> {
        self.by.iter().find(|(marked, _)| marked & registers != 0).map(|&(_, step)| step)
    }
}

/// A VALU instruction that may not have written its result yet.
#[derive(Clone, Copy)]
struct InFlight {
    step: StepId,
    is_transcendental: bool,
    /// How many times SALU had written EXEC.
    exec_writes: u32,
}

#[derive(Default)]
pub struct Sequences {
    /// The run of scalar or of vector memory instructions that the wave is in.
    clause: Vec<StepId>,
    half_of_vcc_written: Option<StepId>,
    read_by_vector_memory: Marked,
    read_by_scalar_memory: Marked,
    exec_compared: Option<StepId>,
    exec_read: Option<StepId>,
    /// The last LDS or vector memory access, and whether a branch has followed.
    last_access: Option<(StepId, bool)>,
    /// With the wait states since.
    float_atomic: Option<(StepId, u32)>,
    /// Newest first.
    in_flight: VecDeque<InFlight>,
    exec_writes: u32,
    read_as_mask: u128,
    /// By SALU, in VCC by VALU, and elsewhere by VALU.
    masks_rewritten: [Marked; 3],
    wave_matrix: Option<StepId>,
}

impl Sequences {
    #[inline]
    pub fn check(&mut self, step: &Step, wait_states: u32, code: &Code) -> Checked {
        let target = code.target();
        if target.xnack.may_be_on() {
            self.soft_clause(step, code)?;
        }
        if target.has(Feature::PermlaneHazard) {
            self.compare_then_permute(step)?;
        }
        match target.generation() {
            Generation::Gfx9 => self.stale_vccz(step),
            Generation::Gfx10 => {
                if target.has(Feature::VmemToScalarWriteHazard) {
                    self.scalar_overwrites(step, target)?;
                    self.exec_overwrite(step)?;
                    self.branch_between_accesses(step, code)?;
                }
                self.atomic_then_mode(step, wait_states)
            }
            Generation::Gfx11 => {
                if target.wave == WaveSize::Wave64 {
                    self.mask_write(step)?;
                }
                self.forwarding(step, code)
            }
        }
    }

    /// A page fault replays a whole run of loads, so none may have overwritten what one of them reads.
    #[inline]
    fn soft_clause(&mut self, step: &Step, code: &Code) -> Checked {
        let joins =
            step.unit == Unit::Smem || step.unit == Unit::Vmem && code.target().generation() == Generation::Gfx9;
        if !joins || self.clause.last().is_some_and(|&last| code[last].unit != step.unit) {
            self.clause.clear();
        }
        if joins { self.join_clause(step, code) } else { Ok(()) }
    }

    fn join_clause(&mut self, step: &Step, code: &Code) -> Checked {
        /// How far back llc looks.
        const LONGEST: usize = 5;
        let earlier = self.clause.iter().rev().take(LONGEST).map(|&id| &code[id]);
        if let Some(load) = earlier.clone().find(|load| load.writes != RegSet::default()) {
            let mut members = earlier.chain([step]);
            let readers = members.clone();
            let overwrites = members.any(|writer| {
                writer.opcode().is(Traits::TIED)
                    || readers.clone().any(|reader| writer.writes.intersects(&reader.reads))
            });
            if overwrites || step.opcode().is(Traits::STORES) {
                return object(
                    "xnack-soft-clause",
                    Some(load.id),
                    "joins a run of loads that could then not be replayed",
                );
            }
        }
        self.clause.push(step.id);
        Ok(())
    }

    #[inline]
    fn stale_vccz(&mut self, step: &Step) -> Checked {
        match step.writes.scalars() & VCC {
            0 if matches!(step.opcode(), Opcode::SCbranchVccz | Opcode::SCbranchVccnz) => {
                return object(
                    "stale-vccz",
                    self.half_of_vcc_written,
                    "VCCZ is out of date, since only half of VCC was written",
                );
            }
            0 => {}
            written => self.half_of_vcc_written = (written != VCC).then_some(step.id),
        }
        Ok(())
    }

    #[inline]
    fn compare_then_permute(&mut self, step: &Step) -> Checked {
        use Opcode::*;
        if let VPermlane16B32 | VPermlanex16B32 | VPermlane64B32 = step.opcode() {
            object(
                "vcmpx-permlane",
                self.exec_compared,
                "needs a vector instruction after the compare that wrote EXEC",
            )?;
        }
        if step.unit == Unit::Valu && step.opcode() != VNop {
            self.exec_compared = step.opcode().is(Traits::WRITES_EXEC).then_some(step.id);
        }
        Ok(())
    }

    fn scalar_overwrites(&mut self, step: &Step, target: &Target) -> Checked {
        let is_wait = step.opcode() == Opcode::SWaitcnt;
        match step.unit {
            Unit::Vmem | Unit::Lds => self.read_by_vector_memory.add(step.reads.scalars() | EXEC, step),
            Unit::Valu => {
                let reader = self.read_by_scalar_memory.find(step.writes.scalars());
                object("smem-to-vector-write", reader, "overwrites an SGPR that a scalar load may still be reading")?;
                self.read_by_vector_memory.clear();
            }
            Unit::Salu | Unit::Smem => {
                let reader = self.read_by_vector_memory.find(RegSet::of(step.instruction.defs[0]).scalars());
                object("vmem-to-scalar-write", reader, "overwrites an SGPR that a memory access may still be reading")?;
                if is_wait && step.immediate() == 0 || waits_for(step, VECTOR_MEMORY_READS) {
                    self.read_by_vector_memory.clear();
                }
                if step.unit == Unit::Smem {
                    self.read_by_scalar_memory.add(step.reads.scalars(), step);
                } else if step.cost.class != Class::Wait && step.opcode().format() != Format::Sopp
                    || is_wait && wait_counts(step.immediate(), target)[1] == 0
                    || waits_for_none_left(step, Opcode::SWaitcntLgkmcnt)
                {
                    self.read_by_scalar_memory.clear();
                }
            }
        }
        Ok(())
    }

    fn exec_overwrite(&mut self, step: &Step) -> Checked {
        if valu_writes_exec(step) {
            object(
                "vcmpx-exec-war",
                self.exec_read,
                "overwrites EXEC while an earlier instruction may still be reading it",
            )?;
        }
        if step.unit == Unit::Valu && step.writes.scalars() != 0 || waits_for(step, SALU_WRITES) {
            self.exec_read = None;
        } else if is_memory(step) || step.unit != Unit::Valu && step.reads.scalars() & EXEC != 0 {
            self.exec_read = Some(step.id);
        }
        Ok(())
    }

    fn branch_between_accesses(&mut self, step: &Step, code: &Code) -> Checked {
        if is_memory(step) {
            let other = self.last_access.filter(|&(last, has_branched)| has_branched && code[last].unit != step.unit);
            let message = "a branch between LDS and vector memory accesses needs `s_waitcnt_vscnt null, 0`";
            object("lds-branch-vmem-war", other.map(|(last, _)| last), message)?;
            self.last_access = Some((step.id, false));
        } else if waits_for_none_left(step, Opcode::SWaitcntVscnt) {
            self.last_access = None;
        } else if step.opcode().is(Traits::BRANCH) {
            self.last_access = self.last_access.map(|(last, _)| (last, true));
        }
        Ok(())
    }

    #[inline]
    fn atomic_then_mode(&mut self, step: &Step, wait_states: u32) -> Checked {
        use Opcode::*;
        if let Some((atomic, since)) = self.float_atomic.take() {
            if step.opcode() == SDenormMode {
                return object("fp-atomic-to-denorm-mode", Some(atomic), "needs 3 wait states after a float atomic");
            }
            let is_wait = matches!(
                step.opcode(),
                SWaitcnt | SWaitcntVscnt | SWaitcntVmcnt | SWaitcntExpcnt | SWaitcntLgkmcnt | SWaitIdle
            );
            let is_over = is_wait || step.unit == Unit::Valu || since + wait_states >= 3;
            self.float_atomic = (!is_over).then_some((atomic, since + wait_states));
        }
        if step.unit == Unit::Vmem && step.opcode().is(Traits::ATOMIC) && step.opcode().info().name.contains("_f") {
            self.float_atomic = Some((step.id, 0));
        }
        Ok(())
    }

    /// The second half of a wave64 reads its mask late, and can undo the tracking of a write that follows.
    fn mask_write(&mut self, step: &Step) -> Checked {
        let message = "reads an SGPR that was a lane mask and was rewritten, with no `s_waitcnt_depctr` since";
        let (reads, writes) = (step.reads.scalars(), step.writes.scalars());
        let overwritten = self.read_as_mask & writes;
        let by_valu = if step.unit == Unit::Valu { overwritten } else { 0 };
        let by_salu = if step.unit == Unit::Salu { overwritten } else { 0 };
        let kinds = [(SALU_WRITES, by_salu), (VALU_WRITES_VCC, by_valu & VCC), (VALU_WRITES_SGPR, by_valu & !VCC)];
        for (rewritten, (field, registers)) in self.masks_rewritten.iter_mut().zip(kinds) {
            object("valu-mask-write", rewritten.find(reads), message)?;
            rewritten.add(registers, step);
            if waits_for(step, field) {
                rewritten.clear();
            }
        }
        if step.unit == Unit::Valu && reads != 0 {
            let slots = step.opcode().info().uses.iter().zip(step.instruction.uses);
            let named =
                slots.filter(|(slot, _)| slot.ty == OperandType::Mask).map(|(_, mask)| RegSet::of(mask).scalars());
            let implied = if step.opcode().is(Traits::READS_VCC) { VCC } else { 0 };
            self.read_as_mask |= named.fold(implied, |all, mask| all | mask) & !EXEC;
        }
        self.read_as_mask &= !writes;
        Ok(())
    }

    /// The hazards of VALU results that are read while they are in flight.
    #[inline]
    fn forwarding(&mut self, step: &Step, code: &Code) -> Checked {
        /// A result is safe once this many VALU instructions have followed it.
        const DEPTH: usize = 8;
        match step.unit {
            Unit::Valu => {}
            Unit::Salu if !waits_for(step, VALU_WRITES) => {
                self.exec_writes = self.exec_writes.wrapping_add((step.writes.scalars() & EXEC != 0).into());
                return Ok(());
            }
            Unit::Smem => return Ok(()),
            _ => {
                self.in_flight.clear();
                return Ok(());
            }
        }
        let target = code.target();
        let is_matrix = step.opcode().is(Traits::MATRIX);
        if let Some(earlier) = self.wave_matrix.filter(|_| is_matrix)
            && step.instruction.uses[..2].iter().any(|&factor| code[earlier].writes.overlaps(factor))
        {
            return object(
                "wmma",
                Some(earlier),
                "needs a vector instruction after the WMMA whose result it multiplies",
            );
        }
        self.wave_matrix = is_matrix.then_some(step.id);
        if target.has(Feature::TranscendentalUseHazard) {
            let recent = self.in_flight.iter().take(6).filter(|earlier| earlier.is_transcendental).take(2);
            let writer = recent.map(|earlier| earlier.step).find(|&earlier| reads_result(step, &code[earlier]));
            object("valu-trans-use", writer, "reads a transcendental result that may not have been written")?;
        }
        if target.wave == WaveSize::Wave64
            && self.in_flight.back().is_some_and(|oldest| oldest.exec_writes != self.exec_writes)
        {
            self.partial_forwarding(step, code)?;
        }
        self.in_flight.truncate(DEPTH - 1);
        let is_transcendental = step.opcode().is(Traits::TRANSCENDENTAL);
        self.in_flight.push_front(InFlight { step: step.id, is_transcendental, exec_writes: self.exec_writes });
        Ok(())
    }

    /// Two sources were written on either side of the last change of EXEC that precedes one, both lately.
    fn partial_forwarding(&self, step: &Step, code: &Code) -> Checked {
        let writer_of =
            |register| self.in_flight.iter().position(|earlier| code[earlier.step].writes.contains(register));
        let mut ages: Vec<_> = step.reads.vectors().iter().filter_map(writer_of).collect();
        ages.sort_unstable();
        let Some(&newer) = ages.first().filter(|&&age| age <= 4) else { return Ok(()) };
        let older = ages.into_iter().find(|&age| self.in_flight[age].exec_writes != self.in_flight[newer].exec_writes);
        let older = older.filter(|&age| age - newer <= 3).map(|age| self.in_flight[age].step);
        object(
            "valu-partial-forwarding",
            older,
            "reads VGPRs that were written just before and just after a change of EXEC",
        )
    }
}
