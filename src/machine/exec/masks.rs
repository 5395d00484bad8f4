//! Emits scalar logic on lane masks, in the width of the wave.

use wavelc_isel::ir::Origin;
use wavelc_isel::mir::{Body, Class, Inst, Kind, Mask, MaskParts, Part};
use wavelc_targets::{Opcode, Reg, WaveSize};

pub const EXEC: MaskParts = [Part::Physical(Reg::EXEC), Part::Physical(Reg::EXEC_HI)];
pub const NO_LANES: MaskParts = [Part::Const(0); 2];

/// An operation in its 32-bit and 64-bit forms.
pub type MaskOp = [Opcode; 2];
pub const MOVE: MaskOp = [Opcode::SMovB32, Opcode::SMovB64];
pub const AND: MaskOp = [Opcode::SAndB32, Opcode::SAndB64];
pub const OR: MaskOp = [Opcode::SOrB32, Opcode::SOrB64];
pub const AND_NOT: MaskOp = [Opcode::SAndNot1B32, Opcode::SAndNot1B64];
pub const AND_SAVE: MaskOp = [Opcode::SAndSaveexecB32, Opcode::SAndSaveexecB64];
pub const AND_NOT_SAVE: MaskOp = [Opcode::SAndNot0SaveexecB32, Opcode::SAndNot0SaveexecB64];

pub fn sized(op: MaskOp, wave: WaveSize) -> Opcode {
    op[usize::from(wave.dwords()) - 1]
}

/// The lanes that take an edge.
#[derive(Clone, Copy)]
pub enum Lanes {
    Active,
    /// The active lanes in which the mask is this.
    Where(Mask, bool),
}

pub struct Masks {
    pub body: Body,
    pub wave: WaveSize,
    pub origin: Origin,
    pub insts: Vec<Inst>,
}

impl Masks {
    pub fn dwords(&self) -> usize {
        self.wave.dwords().into()
    }

    pub fn fresh(&mut self) -> MaskParts {
        let first = self.body.add_registers(Class::Scalar, self.wave.dwords().into());
        [Part::Virtual(first), if self.dwords() == 2 { Part::Virtual(first.plus(1)) } else { Part::Off }]
    }

    pub fn emit(&mut self, kind: Kind, def: Option<MaskParts>, uses: &[MaskParts]) {
        let (start, dwords) = (self.body.operands.len(), self.dwords());
        def.iter().for_each(|mask| self.body.push(&mask[..dwords]));
        let middle = self.body.operands.len();
        uses.iter().for_each(|mask| self.body.push(&mask[..dwords]));
        self.insts.push(self.body.finish(kind, self.origin, start, middle));
    }

    pub fn set(&mut self, def: MaskParts, op: MaskOp, uses: &[MaskParts]) {
        self.emit(Kind::Machine(sized(op, self.wave)), Some(def), uses);
    }

    pub fn compute(&mut self, op: MaskOp, uses: &[MaskParts]) -> MaskParts {
        let def = self.fresh();
        self.set(def, op, uses);
        def
    }

    /// The mask of `lanes`. It may be EXEC itself.
    pub fn of(&mut self, lanes: Lanes) -> MaskParts {
        match lanes {
            Lanes::Active => EXEC,
            Lanes::Where(mask, true) if mask.within_exec => mask.parts,
            Lanes::Where(mask, value) => self.compute(if value { AND } else { AND_NOT }, &[EXEC, mask.parts]),
        }
    }

    /// `gathered` with `more` added, in a register of its own.
    pub fn add(&mut self, gathered: Option<MaskParts>, more: MaskParts) -> MaskParts {
        match gathered {
            Some(gathered) => self.compute(OR, &[gathered, more]),
            None if more == EXEC => self.compute(MOVE, &[EXEC]),
            None => more,
        }
    }
}
