//! The state of one wave.

use wavelc_targets::{Operand, OperandType, Reg, Target};

use crate::float::Mode;
use crate::garbage::Garbage;
use crate::hazards::Hazards;
use crate::load::Descriptor;
use crate::memory::{PRIVATE_APERTURE, SHARED_APERTURE, Scratch};
use crate::registers::{EXECZ, Lanes, MAX_LANES, Source, VCCZ};
use crate::waits::Waits;

const SHARED_LIMIT: Reg = Reg::SHARED_BASE.plus(1);
const PRIVATE_LIMIT: Reg = Reg::PRIVATE_BASE.plus(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Running,
    AtBarrier,
    Ended,
}

pub struct Wave {
    /// Its number in the workgroup.
    pub number: usize,
    pub state: State,
    /// While an instruction executes, the address of the next.
    pub pc: u64,
    pub lanes: usize,
    /// A bit for each of those lanes.
    pub all_lanes: u64,
    pub scc: bool,
    pub mode: Mode,
    pub trap_status: u32,
    /// By operand code.
    scalars: [u32; 256],
    /// The VGPRs, then the AGPRs.
    vectors: Vec<Lanes>,
    first_agpr: usize,
    pub scratch: Scratch,
    pub waits: Waits,
    pub hazards: Hazards,
}

impl Wave {
    /// A wave at the kernel's entry, with garbage in every register.
    pub fn new(number: usize, descriptor: &Descriptor, scratch_bytes: u32, garbage: &mut Garbage) -> Wave {
        let lanes = descriptor.target.wave.lanes() as usize;
        let mut wave = Wave {
            number,
            state: State::Running,
            pc: descriptor.entry,
            lanes,
            all_lanes: u64::MAX >> (MAX_LANES - lanes),
            scc: garbage.word() & 1 != 0,
            mode: descriptor.mode,
            trap_status: 0,
            scalars: [0; 256],
            vectors: vec![[0; MAX_LANES]; (descriptor.vgprs + descriptor.agprs) as usize],
            first_agpr: descriptor.vgprs as usize,
            scratch: Scratch::new(number, lanes, scratch_bytes, Garbage::new(garbage.word().into())),
            waits: Waits::new(&descriptor.target),
            hazards: Hazards::default(),
        };
        garbage.fill_words(&mut wave.scalars);
        garbage.fill_words(wave.vectors.as_flattened_mut());
        wave
    }

    #[inline]
    pub fn scalar(&self, register: Reg) -> u32 {
        if register < Reg::SHARED_BASE { self.scalars[usize::from(register.0)] } else { self.special(register) as u32 }
    }

    #[inline]
    pub fn pair(&self, first: Reg) -> u64 {
        if first >= Reg::SHARED_BASE {
            return self.special(first);
        }
        u64::from(self.scalar(first)) | u64::from(self.scalar(first.plus(1))) << 32
    }

    fn special(&self, register: Reg) -> u64 {
        match register {
            Reg::SHARED_BASE => SHARED_APERTURE,
            SHARED_LIMIT => SHARED_APERTURE | u64::from(u32::MAX),
            Reg::PRIVATE_BASE => PRIVATE_APERTURE,
            PRIVATE_LIMIT => PRIVATE_APERTURE | u64::from(u32::MAX),
            VCCZ => (self.vcc() == 0).into(),
            EXECZ => (self.exec() == 0).into(),
            Reg::SCC => self.scc.into(),
            _ => 0,
        }
    }

    #[inline]
    pub fn exec(&self) -> u64 {
        self.pair(Reg::EXEC) & self.all_lanes
    }

    #[inline]
    pub fn vcc(&self) -> u64 {
        self.pair(Reg::VCC) & self.all_lanes
    }

    #[inline]
    pub fn set_scalar(&mut self, register: Reg, value: u32) {
        self.scalars[usize::from(register.number())] = value;
    }

    /// Writes a scalar operand of one or two registers, if it is one.
    #[inline]
    pub fn set(&mut self, operand: Operand, value: u64) {
        if let Operand::Reg(first, count) = operand
            && first != Reg::NULL
        {
            self.set_scalar(first, value as u32);
            if count > 1 {
                self.set_scalar(first.plus(1), (value >> 32) as u32);
            }
        }
    }

    pub fn set_exec(&mut self, mask: u64) {
        self.set(Operand::Reg(Reg::EXEC, (self.lanes / 32) as u8), mask);
    }

    #[inline]
    fn row(&self, register: Reg) -> usize {
        usize::from(register.number()) + if register.is_agpr() { self.first_agpr } else { 0 }
    }

    #[inline]
    pub fn vector(&self, register: Reg) -> &Lanes {
        &self.vectors[self.row(register)]
    }

    #[inline]
    pub fn vector_mut(&mut self, register: Reg) -> &mut Lanes {
        let row = self.row(register);
        &mut self.vectors[row]
    }

    /// What one lane reads from a source of any kind.
    #[inline]
    pub fn read(&self, source: Source, lane: usize) -> u64 {
        let dword = |register| u64::from(self.vector(register)[lane]);
        match source {
            Source::Constant(bits) => bits,
            Source::Narrow(register) if register.is_scalar() => self.scalar(register).into(),
            Source::Wide(first) if first.is_scalar() => self.pair(first),
            Source::Narrow(register) => dword(register),
            Source::Wide(first) => dword(first) | dword(first.plus(1)) << 32,
        }
    }

    /// A 32-bit operand that is the same in all lanes. One that is left out is 0.
    pub fn uniform(&self, operand: Operand, target: &Target) -> u32 {
        self.read(Source::new(operand, OperandType::I32, target), 0) as u32
    }
}
