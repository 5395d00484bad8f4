//! Counts a launch's instructions by class, and estimates its cycles as if each wave had a SIMD to itself.

use wavelc_targets::{Generation, Instruction, Opcode, Target, Traits};

use crate::code::Unit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Scalar,
    Branch,
    Vector,
    Transcendental,
    Matrix,
    ScalarMemory,
    Lds,
    VectorMemory,
    /// Waits and hints, which [`Statistics::instructions`] leaves out.
    Wait,
}

impl Class {
    pub const ALL: [Class; 9] = {
        use Class::*;
        [Scalar, Branch, Vector, Transcendental, Matrix, ScalarMemory, Lds, VectorMemory, Wait]
    };

    pub fn name(self) -> &'static str {
        match self {
            Class::Scalar => "scalar",
            Class::Branch => "branch",
            Class::Vector => "vector",
            Class::Transcendental => "transcendental",
            Class::Matrix => "matrix",
            Class::ScalarMemory => "scalar_memory",
            Class::Lds => "lds",
            Class::VectorMemory => "vector_memory",
            Class::Wait => "wait",
        }
    }

    /// The cycles from an operation's issue until a wait for it ends.
    pub(crate) fn latency(self) -> u32 {
        match self {
            Class::ScalarMemory => 40,
            Class::Lds => 60,
            Class::VectorMemory => 400,
            _ => 0,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Cost {
    pub class: Class,
    /// To issue it.
    pub cycles: u32,
}

impl Cost {
    pub fn of(instruction: &Instruction, unit: Unit, target: &Target) -> Cost {
        let opcode = instruction.opcode;
        let simd_lanes = if target.generation() == Generation::Gfx9 { 16 } else { 32 };
        let passes = target.wave.lanes() / simd_lanes;
        let (class, cycles) = match unit {
            _ if opcode == Opcode::SNop => (Class::Wait, (instruction.modifiers.immediate as u32 & 0xf) + 1),
            _ if is_wait_or_hint(opcode) => (Class::Wait, 0),
            Unit::Salu if opcode.is(Traits::BRANCH) => (Class::Branch, 4),
            Unit::Salu => (Class::Scalar, 1),
            Unit::Smem => (Class::ScalarMemory, 1),
            Unit::Valu if opcode.is(Traits::MATRIX) => (Class::Matrix, 32),
            Unit::Valu if opcode.is(Traits::TRANSCENDENTAL) => (Class::Transcendental, 4 * passes),
            Unit::Valu => (Class::Vector, passes),
            Unit::Lds => (Class::Lds, passes),
            Unit::Vmem => (Class::VectorMemory, passes),
        };
        Cost { class, cycles }
    }
}

fn is_wait_or_hint(opcode: Opcode) -> bool {
    use Opcode::*;
    matches!(opcode, SDelayAlu | SClause | SSetInstPrefetchDistance | SSendmsg | SWaitcnt | SWaitcntDepctr)
        || matches!(opcode, SWaitcntVmcnt | SWaitcntVscnt | SWaitcntLgkmcnt | SWaitcntExpcnt)
}

/// The cycles of one wave.
#[derive(Default)]
pub(crate) struct Clock {
    pub now: u64,
    pub stalled: u64,
}

impl Clock {
    pub fn wait_until(&mut self, time: u64) {
        let stall = time.saturating_sub(self.now);
        self.now += stall;
        self.stalled += stall;
    }
}

/// Each figure is the sum over all waves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    counts: [u64; Class::ALL.len()],
    pub cycles: u64,
    /// Those of `cycles` that were spent waiting for memory.
    pub stalled_cycles: u64,
}

impl Statistics {
    #[inline]
    pub(crate) fn count(&mut self, cost: Cost) {
        self.counts[cost.class as usize] += 1;
    }

    pub fn executed(&self, class: Class) -> u64 {
        self.counts[class as usize]
    }

    /// Of every class but [`Class::Wait`].
    pub fn instructions(&self) -> u64 {
        self.counts.iter().sum::<u64>() - self.executed(Class::Wait)
    }

    /// Every figure by name: the cycles, and then the count of each class.
    pub fn figures(&self) -> impl Iterator<Item = (&'static str, u64)> {
        let cycles = [("cycles", self.cycles), ("stalled_cycles", self.stalled_cycles)];
        cycles.into_iter().chain(Class::ALL.map(|class| (class.name(), self.executed(class))))
    }
}
