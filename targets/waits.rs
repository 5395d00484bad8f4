//! The immediates of `s_waitcnt` and `s_waitcnt_depctr`.

use crate::binary::layout::{Field, field};
use crate::{Feature, Generation, Instruction, Opcode, Target};

/// How many operations of each kind may still be outstanding after an `s_waitcnt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waits {
    pub vm: u8,
    pub lgkm: u8,
    pub exp: u8,
}

/// The low and high parts of `vmcnt`, then `expcnt` and `lgkmcnt`.
const fn fields(generation: Generation) -> [Field; 4] {
    match generation {
        Generation::Gfx9 => [field(0, 4), field(14, 2), field(4, 3), field(8, 4)],
        Generation::Gfx10 => [field(0, 4), field(14, 2), field(4, 3), field(8, 6)],
        Generation::Gfx11 => [field(10, 6), field(0, 0), field(0, 3), field(4, 6)],
    }
}

impl Waits {
    /// The count that waits for nothing, on any processor.
    pub const ANY: u8 = u8::MAX;
    pub const NONE: Waits = Waits { vm: Waits::ANY, lgkm: Waits::ANY, exp: Waits::ANY };
    pub const ALL: Waits = Waits { vm: 0, lgkm: 0, exp: 0 };

    /// The largest count that each field holds, which is the one that does not wait.
    pub fn limits(target: &Target) -> Waits {
        Waits { vm: 63, lgkm: if target.generation() == Generation::Gfx9 { 15 } else { 63 }, exp: 7 }
    }

    pub fn pack(self, target: &Target) -> i32 {
        let [low, high, exp, lgkm] = fields(target.generation());
        let waits = self.and(Waits::limits(target));
        (low.put(waits.vm) | high.put(waits.vm >> low.width) | exp.put(waits.exp) | lgkm.put(waits.lgkm)) as i32
    }

    /// A field that does not wait becomes [`Waits::ANY`].
    pub fn unpack(immediate: i32, target: &Target) -> Waits {
        let fields = fields(target.generation());
        let [low, high, exp, lgkm] = fields.map(|field| field.byte(immediate as u64));
        let limits = Waits::limits(target);
        let count = |count, limit| if count == limit { Waits::ANY } else { count };
        Waits {
            vm: count(low | high << fields[0].width, limits.vm),
            lgkm: count(lgkm, limits.lgkm),
            exp: count(exp, limits.exp),
        }
    }

    /// Waits for all that either waits for.
    pub fn and(self, other: Waits) -> Waits {
        Waits { vm: self.vm.min(other.vm), lgkm: self.lgkm.min(other.lgkm), exp: self.exp.min(other.exp) }
    }

    pub fn instruction(self, target: &Target) -> Instruction {
        Instruction::immediate(Opcode::SWaitcnt, self.pack(target))
    }
}

/// A counter of `s_waitcnt_depctr`, which waits for the ALUs' own pipelines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dependency {
    /// Only from gfx10.3 on.
    Hold,
    /// The scalar ALU's writes to SGPRs.
    SaluToSgpr,
    ValuToVgpr,
    ValuToSgpr,
    ValuFromSgpr,
    ValuToVcc,
    /// Vector memory operations' reads of their sources.
    MemorySources,
}

impl Dependency {
    /// The counters that the target has, in the order in which they are printed.
    pub fn all(target: &Target) -> &'static [Dependency] {
        use Dependency::*;
        let all = &[Hold, SaluToSgpr, ValuToVgpr, ValuToSgpr, ValuFromSgpr, ValuToVcc, MemorySources];
        &all[usize::from(!target.has(Feature::Gfx103Instructions))..]
    }

    /// Its bits in the immediate.
    pub const fn mask(self) -> i32 {
        [0x80, 0x1, 0xf000, 0xe00, 0x100, 0x2, 0x1c][self as usize]
    }

    /// The immediate that waits for nothing.
    pub fn none(target: &Target) -> i32 {
        Dependency::all(target).iter().map(|counter| counter.mask()).sum()
    }

    /// The instruction that waits until this counter is 0.
    pub fn drain(self, target: &Target) -> Instruction {
        Instruction::immediate(Opcode::SWaitcntDepctr, Dependency::none(target) & !self.mask())
    }

    pub fn is_drained_by(self, instruction: &Instruction) -> bool {
        instruction.opcode == Opcode::SWaitcntDepctr && instruction.modifiers.immediate & self.mask() == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packing() {
        let waits = Waits { vm: 17, ..Waits::NONE };
        for (name, immediate) in [("gfx900", 0x4f71), ("gfx1030", 0x7f71), ("gfx1100", 0x47f7)] {
            let target = Target::named(name).unwrap();
            assert_eq!(waits.pack(&target), immediate);
            assert_eq!(Waits::unpack(immediate, &target), waits);
        }
    }
}
