//! What instructions do, as AMD's manuals define it.

mod access;
mod alu;
mod atomic;
mod compare;
mod control;
mod convert;
mod cross_lane;
mod dot;
mod floating;
mod indexed;
mod integer;
mod matrix;
mod reduction;
pub mod resource;
mod scalar;
mod scalar_memory;
mod vector;
mod vector_memory;

pub use control::wait_counts;
pub use indexed::add_index;
pub use vector_memory::Location;
use wavelc_targets::{Format, Instruction, Opcode, OperandType, Target, Traits};

use crate::code::{Code, Step};
use crate::error::{Checked, Fault, unsupported};
use crate::float::Mode;
use crate::memory::{Lds, Memory};
use crate::waits::{Counting, LateStores};
use crate::wave::Wave;

/// How a step is executed.
pub enum Action {
    Scalar(scalar::Scalar),
    Control,
    ScalarMemory,
    Vector(vector::Vector),
    /// Two operations that read before either writes: dual issue, packed arithmetic and swaps.
    Both(Box<[vector::Vector; 2]>),
    CrossLane,
    Matrix(matrix::Matrix),
    Memory(access::Access),
    /// Stands for another step, which depends on M0.
    Indexed,
}

impl Action {
    pub fn new(instruction: &Instruction, partner: Option<&Instruction>, target: &Target) -> Checked<Action> {
        let opcode = instruction.opcode;
        let action = match opcode.format() {
            _ if indexed::is_relative(opcode) => Some(Action::Indexed),
            _ if opcode.is(Traits::MATRIX) => matrix::Matrix::new(instruction, target).map(Action::Matrix),
            _ if opcode.is(Traits::CROSS_LANE) || opcode == Opcode::VMqsadU32U8 => Some(Action::CrossLane),
            _ if control::handles(opcode) => Some(Action::Control),
            Format::Smem => scalar_memory::handles(opcode).then_some(Action::ScalarMemory),
            Format::Mimg => return unsupported("images"),
            format if format.is_scalar_alu() => scalar::Scalar::new(instruction, target)
                .map(Action::Scalar)
                .or_else(|| vector::action(instruction, None, target)),
            format if format.is_vector_alu() => vector::action(instruction, partner, target),
            _ => access::Access::new(instruction, target).map(Action::Memory),
        };
        action.map_or_else(|| unsupported("this instruction"), Ok)
    }

    /// How a vector memory or LDS access counts.
    pub fn counting(&self) -> Option<Counting> {
        if let Action::Memory(access) = self { Some(access.counting) } else { None }
    }
}

fn gives_halves(opcode: Opcode) -> bool {
    opcode.info().defs.first().is_some_and(|slot| matches!(slot.ty, OperandType::F16 | OperandType::PackedF16))
}

/// What the waves of a workgroup share.
pub struct Machine<'program> {
    target: &'program Target,
    pub memory: Memory<'program>,
    lds: Lds,
    alus: Box<[alu::Alu; 2]>,
    has_several_waves: bool,
    /// The stores that were outstanding at the last barrier, and those that are at the next.
    late: LateStores,
    late_next: LateStores,
    /// The current instruction's first read of one of those.
    late_read: Option<Box<Fault>>,
    /// Counts instructions, for those that read the time.
    clock: u64,
}

impl<'program> Machine<'program> {
    pub fn new(
        target: &'program Target,
        memory: Memory<'program>,
        has_several_waves: bool,
        perturb: Option<u64>,
    ) -> Self {
        let alus = Box::new([(); 2].map(|()| alu::Alu::new(target, perturb)));
        let (late, late_next) = Default::default();
        Machine {
            target,
            memory,
            lds: Lds(Vec::new()),
            alus,
            has_several_waves,
            late,
            late_next,
            late_read: None,
            clock: 0,
        }
    }

    pub fn start_workgroup(&mut self, lds: Lds) {
        self.lds = lds;
        self.late = LateStores::default();
    }

    pub fn pass_barrier(&mut self) {
        self.late = std::mem::take(&mut self.late_next);
    }

    #[inline]
    pub fn execute(&mut self, step: &Step, wave: &mut Wave, code: &Code) -> Checked {
        self.clock += 1;
        if wave.mode.has(Mode::HALF_SATURATES) && gives_halves(step.opcode()) {
            return unsupported("half-precision results that saturate");
        }
        match &step.action {
            Action::Scalar(scalar) => scalar.execute(wave),
            Action::Vector(vector) => {
                vector.compute(wave, &mut self.alus[0]);
                vector.write(wave, &mut self.alus[0]);
            }
            Action::Both(both) => {
                both.iter().zip(&mut *self.alus).for_each(|(vector, alu)| vector.compute(wave, alu));
                both.iter().zip(&mut *self.alus).for_each(|(vector, alu)| vector.write(wave, alu));
            }
            Action::Control => return self.control(step, wave, code),
            Action::ScalarMemory => return self.scalar_memory(step, wave),
            Action::CrossLane => cross_lane::execute(step, wave, self.target),
            Action::Matrix(matrix) => return matrix.execute(&step.instruction, wave),
            Action::Memory(access) => return self.vector_memory(step, access, wave),
            Action::Indexed => return unsupported("this use of an index"),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use wavelc_targets::{Operand, Processor, Reg, Slot};

    use super::*;

    /// Parts of the mnemonics that `docs/simulator.md` lists as refused. `^` is the start.
    const REFUSED: &str = "image_ _format_ ds_gws _src2_ _gs_reg ds_ordered ds_bvh condxchg _tr_b store_lds ^s_store s_atomic \
        s_buffer_store s_buffer_atomic s_scratch s_dcache_discard s_get_waveid s_rfe s_setvskip s_setkill s_sendmsghalt \
        s_endpgm_ s_wait_event v_mullit v_screen cvt_scalef32 cvt_sr_ f8f6f4";

    #[test]
    fn every_operation_is_executed_or_listed_as_refused() {
        let mut missing = std::collections::BTreeSet::new();
        for processor in Processor::all() {
            let target = Target::named(processor.name).unwrap();
            for &opcode in Opcode::ALL.iter().filter(|&&opcode| target.supports(opcode)) {
                let info = opcode.info();
                let operand = |slot: &Slot| Operand::Reg(Reg::vgpr(0), slot.ty.dwords(target.wave));
                let [defs, uses] = [info.defs, info.uses].map(|slots| slots.iter().map(operand).collect::<Vec<_>>());
                let is_long_sparse = info.name.contains("smfmac") && info.uses[1].ty == OperandType::Dwords(8);
                let is_listed =
                    is_long_sparse || REFUSED.split(' ').any(|part| format!("^{}", info.name).contains(part));
                if Action::new(&Instruction::new(opcode, &defs, &uses), None, &target).is_err() != is_listed {
                    missing.insert(info.name);
                }
            }
        }
        assert!(missing.is_empty(), "{missing:?}");
    }
}
