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
use wavelc_targets::{Format, Instruction, Opcode, Target, Traits};

use crate::code::{Code, Step};
use crate::error::{Checked, Fault, unsupported};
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
