//! A machine operation as the immediate of an [`Op::Machine`](crate::ir::Op::Machine).

use wavelc_targets::{Opcode, Traits};

use crate::ir::{Effect, Inst, Op, Type};
use crate::mir::Effects;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MachineOp {
    pub opcode: Opcode,
    pub effect: Effect,
    pub memory: Effects,
    pub clamp: bool,
    /// The result differs between lanes even if the sources do not.
    pub varies: bool,
    /// A memory access that must reach memory, and be waited for.
    pub is_volatile: bool,
    /// An index into [`Tables::modifiers`](super::Tables::modifiers).
    pub modifiers: Option<u32>,
}

const EFFECTS: [Effect; 4] = [Effect::None, Effect::Convergent, Effect::Reads, Effect::Writes];

impl MachineOp {
    /// The operation with the effects that its row implies.
    pub fn new(opcode: Opcode) -> MachineOp {
        let traits = opcode.traits();
        let moves_lanes = traits.intersects(Traits::CROSS_LANE | Traits::MATRIX);
        let effect = match traits {
            _ if traits.intersects(Traits::SIDE_EFFECT | Traits::STORES | Traits::BRANCH) => Effect::Writes,
            _ if traits.contains(Traits::LOADS) => Effect::Reads,
            _ if moves_lanes => Effect::Convergent,
            _ => Effect::None,
        };
        let varies = moves_lanes
            || traits.contains(Traits::ATOMIC)
            || matches!(opcode, Opcode::VMbcntLoU32B32 | Opcode::VMbcntHiU32B32);
        MachineOp {
            opcode,
            effect,
            memory: Effects::empty(),
            clamp: false,
            varies,
            is_volatile: false,
            modifiers: None,
        }
    }

    pub fn clamped(self) -> MachineOp {
        MachineOp { clamp: true, ..self }
    }

    pub fn inst(self, ty: Type) -> Inst {
        let bits = self.opcode as u64
            | (self.effect as u64) << 16
            | u64::from(self.clamp) << 18
            | u64::from(self.varies) << 19
            | u64::from(self.is_volatile) << 20
            | u64::from(self.memory.bits()) << 24
            | self.modifiers.map_or(0, |index| u64::from(index) + 1) << 32;
        Inst::new(Op::Machine, ty).with_immediate(bits)
    }

    #[inline]
    pub fn of(inst: &Inst) -> MachineOp {
        let bits = inst.immediate;
        MachineOp {
            opcode: Opcode::from_index(bits as u16).unwrap_or(Opcode::SNop),
            effect: EFFECTS[(bits >> 16 & 3) as usize],
            memory: Effects::from_bits_retain((bits >> 24) as u8),
            clamp: bits >> 18 & 1 != 0,
            varies: bits >> 19 & 1 != 0,
            is_volatile: bits >> 20 & 1 != 0,
            modifiers: ((bits >> 32) as u32).checked_sub(1),
        }
    }
}

impl Inst {
    /// Whether this is `opcode` with no modifiers.
    pub fn is_plain(&self, opcode: Opcode) -> bool {
        self.op == Op::Machine && self.immediate == MachineOp::new(opcode).inst(self.ty).immediate
    }

    /// What the instruction does beside computing its result.
    #[inline(always)]
    pub fn effect(&self) -> Effect {
        let is_pure = self.op <= Op::Gep || (Op::Join..=Op::PreferScalar).contains(&self.op);
        if is_pure { Effect::None } else { self.effect_of_impure() }
    }

    fn effect_of_impure(&self) -> Effect {
        match self.op {
            Op::Load if self.access().is_plain() => Effect::Reads,
            Op::Ballot | Op::InverseBallot | Op::ReadFirstLane | Op::SetInactive | Op::WholeWave => Effect::Convergent,
            Op::Machine => EFFECTS[(self.immediate >> 16 & 3) as usize],
            Op::Intrinsic => self.intrinsic().map_or(Effect::Writes, |intrinsic| intrinsic.info().effect),
            Op::Input | Op::Frame => Effect::None,
            _ => Effect::Writes,
        }
    }
}
