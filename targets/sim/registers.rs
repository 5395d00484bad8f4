//! Sets of registers, and the operands of an instruction as a wave reads them.

use std::fmt;

use wavelc_targets::{Operand, OperandType, Reg, Target};

pub const MAX_LANES: usize = 64;
/// The operand codes that read whether VCC, and whether EXEC, is zero.
pub const VCCZ: Reg = Reg(251);
pub const EXECZ: Reg = Reg(252);

/// One vector register. A wave32 uses the first half.
pub type Lanes = [u32; MAX_LANES];

/// The lanes of a mask, lowest first.
pub fn lanes_of(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

/// The registers that an operand names. `null` is none.
pub fn registers_of(operand: Operand) -> impl Iterator<Item = Reg> {
    match operand {
        Operand::Reg(first, count) if first != Reg::NULL => first.0..first.0 + u16::from(count),
        _ => 0..0,
    }
    .map(Reg)
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct RegSet([u64; Reg::COUNT / 64]);

impl RegSet {
    pub fn of(operand: Operand) -> RegSet {
        let mut set = RegSet::default();
        set.add(operand);
        set
    }

    pub fn add(&mut self, operand: Operand) {
        for Reg(code) in registers_of(operand) {
            self.0[usize::from(code) / 64] |= 1 << (code % 64);
        }
    }

    pub fn contains(&self, Reg(code): Reg) -> bool {
        self.0[usize::from(code) / 64] >> (code % 64) & 1 != 0
    }

    pub fn overlaps(&self, operand: Operand) -> bool {
        registers_of(operand).any(|register| self.contains(register))
    }

    #[inline]
    pub fn intersects(&self, other: &RegSet) -> bool {
        self.0.iter().zip(&other.0).fold(0, |common, (a, b)| common | a & b) != 0
    }

    /// The SGPRs, VCC, M0 and EXEC in the set, a bit for each by its code.
    #[inline]
    pub fn scalars(&self) -> u128 {
        u128::from(self.0[0]) | u128::from(self.0[1]) << 64
    }

    /// Its VGPRs and AGPRs.
    #[inline]
    pub fn vectors(mut self) -> RegSet {
        self.0[..4].fill(0);
        self
    }

    pub fn iter(&self) -> impl Iterator<Item = Reg> {
        (0..).step_by(64).zip(self.0).flat_map(|(first, word)| lanes_of(word).map(move |bit| Reg(first + bit as u16)))
    }
}

/// A register as a message names it.
pub struct Named(pub Reg);

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Reg::VCC => f.write_str("vcc_lo"),
            Reg::VCC_HI => f.write_str("vcc_hi"),
            register if register.is_vgpr() => write!(f, "v{}", register.number()),
            register if register.is_agpr() => write!(f, "a{}", register.number()),
            register => write!(f, "s{}", register.number()),
        }
    }
}

/// A source with its constant worked out.
#[derive(Clone, Copy, Debug)]
pub enum Source {
    Constant(u64),
    Narrow(Reg),
    Wide(Reg),
}

impl Source {
    pub fn new(operand: Operand, ty: OperandType, target: &Target) -> Source {
        match operand {
            Operand::Reg(Reg::NULL, _) => Source::Constant(0),
            Operand::Reg(register, 1) => Source::Narrow(register),
            Operand::Reg(register, _) => Source::Wide(register),
            constant => Source::Constant(constant.value(ty, target).unwrap_or(0)),
        }
    }

    /// As [`Source::new`], for an operation that extends the sign of a literal to 64 bits.
    pub fn signed(operand: Operand, ty: OperandType, target: &Target) -> Source {
        match operand {
            Operand::Literal(bits) if ty == OperandType::I64 => Source::Constant(bits as i32 as u64),
            _ => Source::new(operand, ty, target),
        }
    }
}
