//! Checks the hardware's hazards and bugs on the path that a wave really takes.
//!
//! This is a deliberate twin of the compiler's hazard pass, and shares no rule with it.

mod bugs;
mod distances;
mod matrix;
mod sequences;

pub use bugs::{check_address, check_alone};
pub use distances::Role;
use wavelc_targets::{Generation, Opcode};

use crate::code::{Code, Step, StepId};
use crate::error::Checked;

/// What one wave's recent instructions mean for its next.
#[derive(Default)]
pub struct Hazards {
    /// The wait states so far.
    clock: u64,
    /// The latest step and the one before.
    latest: [Option<StepId>; 2],
    distances: distances::Distances,
    sequences: sequences::Sequences,
}

impl Hazards {
    /// Checks that the wave may take this step now, and records that it did.
    #[inline]
    pub fn check(&mut self, step: &Step, code: &Code) -> Checked {
        let (target, previous) = (code.target(), self.latest[0]);
        let counts = if target.generation() == Generation::Gfx9 { 15 } else { 127 };
        let wait_states = 1 + if step.opcode() == Opcode::SNop { step.immediate() & counts } else { 0 };
        let start = self.clock;
        self.clock += u64::from(wait_states);
        self.latest = [Some(step.id), previous];
        self.distances.check(step, previous, start..self.clock, code)?;
        self.sequences.check(step, wait_states, code)?;
        // llc avoids the hazards within each function, and does not look across a call or a return.
        if let Opcode::SSwappcB64 | Opcode::SSetpcB64 | Opcode::SCallB64 = step.opcode() {
            *self = Hazards::default();
        }
        Ok(())
    }

    /// While a step executes, the one before it.
    pub fn before_last(&self) -> Option<StepId> {
        self.latest[1]
    }
}
