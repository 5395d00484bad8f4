//! Executes global, flat, scratch, buffer and LDS accesses: finds each lane's bytes, checks them and moves them.

use wavelc_targets::{Bits, Feature, Format, Instruction, Operand, OperandType, Reg, Setting};

use super::Machine;
use super::access::{Access, Part, Transfer};
use super::resource::{Element, Resource};
use crate::code::Step;
use crate::error::{Checked, ErrorKind, fault};
use crate::float::Mode;
use crate::hazards;
use crate::memory::{PRIVATE_APERTURE, SHARED_APERTURE, Scratch};
use crate::registers::{Source, lanes_of, registers_of};
use crate::waits::Written;
use crate::wave::Wave;

const MAX_ACCESS_BYTES: usize = 16;

#[derive(Clone, Copy, Debug)]
pub enum Location {
    Global(u64),
    Lds(u32),
    /// Bytes that come in pieces, `pitch` apart, with those of other lanes between.
    Swizzled {
        base: u64,
        offset: u32,
        piece: u32,
        pitch: u32,
    },
}

impl Location {
    /// The bytes of an access as flat addresses, where other waves can reach them.
    fn shared_bytes(self, size: usize) -> std::ops::Range<u64> {
        let start = match self {
            Location::Global(address) => address,
            Location::Lds(address) => SHARED_APERTURE + u64::from(address),
            Location::Swizzled { .. } => return 0..0,
        };
        start..start.saturating_add(size as u64)
    }

    pub fn is_aligned(self, size: usize) -> bool {
        let address = match self {
            Location::Global(address) => address,
            Location::Lds(offset) | Location::Swizzled { offset, .. } => offset.into(),
        };
        address.is_multiple_of(size as u64)
    }
}

/// The address operands of an instruction, with the scalar ones read.
struct Addresses {
    format: Format,
    vector: Source,
    scalar: Option<u64>,
    immediate: i32,
    resource: Option<Resource>,
    bits: Bits,
}

impl Machine<'_> {
    pub(super) fn vector_memory(&mut self, step: &Step, access: &Access, wave: &mut Wave) -> Checked {
        let instruction = &step.instruction;
        let mut written = Written::new();
        match access.transfer {
            Transfer::Nothing => {}
            Transfer::Count(each) => self.count(instruction, each, wave)?,
            _ => {
                let addresses = self.addresses(instruction, access, wave);
                for lane in lanes_of(wave.exec()) {
                    self.access_lane(instruction, access, &addresses, lane, wave, &mut written).map_err(
                        |mut fault| {
                            fault.message.insert_str(0, &format!("lane {lane} "));
                            fault
                        },
                    )?;
                }
            }
        }
        if access.counting.counters != [false; 3] {
            wave.waits.issue(step, access.counting, written, matches!(access.transfer, Transfer::FillLds));
        }
        self.memory.check_overrun().and(self.late_read.take().map_or(Ok(()), Err))
    }

    fn addresses(&self, instruction: &Instruction, access: &Access, wave: &Wave) -> Addresses {
        let (format, uses) = (instruction.opcode.format(), &instruction.uses);
        let source = |operand| Source::new(operand, OperandType::I32, self.target);
        let scalar = |operand| (operand != Operand::Off).then(|| wave.read(source(operand), 0));
        let (vector, scalar, resource) = match (format, uses[0]) {
            (Format::Ds, _) => (uses[0], access.adds_lane.then(|| u64::from(wave.scalar(Reg::M0) & 0xffff)), None),
            (Format::Mubuf, Operand::Reg(first, _)) => (uses[1], scalar(uses[2]), Some(Resource::read(wave, first))),
            _ => (uses[0], scalar(uses[1]), None),
        };
        let (immediate, bits) = (instruction.modifiers.immediate, instruction.modifiers.bits);
        Addresses { format, vector: source(vector), scalar, immediate, resource, bits }
    }

    /// Where one lane's access goes, and how many of its bytes are in range.
    #[inline]
    fn locate(
        &self,
        addresses: &Addresses,
        offset: i32,
        access: &Access,
        lane: usize,
        wave: &Wave,
    ) -> Checked<(Location, usize)> {
        let vector = if access.adds_lane { 4 * lane as u64 } else { wave.read(addresses.vector, lane) };
        let scalar = addresses.scalar.unwrap_or(0);
        if let Some(resource) = addresses.resource {
            let index = addresses.bits.contains(Bits::IDXEN).then_some(vector as u32);
            let varying =
                if addresses.bits.contains(Bits::OFFEN) { vector >> (32 * u32::from(index.is_some())) } else { 0 };
            let offset = (varying as u32).wrapping_add_signed(offset);
            let element = Element { lane, index, offset, scalar_offset: scalar as u32, size: access.size };
            return Ok(resource.locate(&element, self.target));
        }
        let address = scalar.wrapping_add(vector).wrapping_add_signed(offset.into());
        let scratch = || {
            let base = wave.pair(Reg::FLAT_SCRATCH).wrapping_add(4 * lane as u64);
            Location::Swizzled { base, offset: address as u32, piece: 4, pitch: 4 * wave.lanes as u32 }
        };
        // The aperture of a flat access is chosen before the offset is added.
        let location = match (addresses.format, vector >> 32 << 32) {
            (Format::Ds, _) | (Format::Flat, SHARED_APERTURE) => Location::Lds(address as u32),
            (Format::Scratch, _) | (Format::Flat, PRIVATE_APERTURE) => scratch(),
            _ => Location::Global(address),
        };
        let has_vector = !matches!(addresses.vector, Source::Constant(_));
        let parts = (has_vector.then_some(vector), addresses.scalar, offset);
        hazards::check_address(addresses.format, parts, location, access.size, self.target)?;
        Ok((location, access.size))
    }

    fn access_lane(
        &mut self,
        instruction: &Instruction,
        access: &Access,
        addresses: &Addresses,
        lane: usize,
        wave: &mut Wave,
        written: &mut Written,
    ) -> Checked {
        let (size, immediate) = (access.size, addresses.immediate);
        let offsets = match access.pair_unit {
            Some(unit) => &[immediate & 0xff, immediate >> 8 & 0xff].map(|offset| offset * unit as i32)[..],
            None => &[immediate],
        };
        let mut result = [0; MAX_ACCESS_BYTES];
        for (which, &offset) in offsets.iter().enumerate() {
            let (location, in_range) = self.locate(addresses, offset, access, lane, wave)?;
            let loaded = &mut result[which * size..][..in_range];
            match access.transfer {
                Transfer::Store => {
                    let data = lane_bytes(access.data[which], lane, wave);
                    let start = if access.part == Part::HighHalf { 2 } else { 0 };
                    self.store(location, &data[start..][..in_range], wave, written)?;
                }
                Transfer::Atomic(_) if in_range < size => {}
                Transfer::Atomic(function) => {
                    if !location.is_aligned(size) {
                        return fault(
                            ErrorKind::Memory,
                            format_args!("has an atomic's address that is not a multiple of {size}"),
                        );
                    }
                    self.load(location, loaded, wave)?;
                    let data = lane_bytes(access.data[which], lane, wave);
                    let second = if addresses.format == Format::Ds {
                        &lane_bytes(access.data[1], lane, wave)
                    } else {
                        &data[size..]
                    };
                    let mode = self.atomic_mode(location, wave.mode);
                    let new = function(number(loaded), [number(&data[..size]), number(&second[..size])], mode);
                    self.store(location, &new.to_le_bytes()[..size], wave, written)?;
                }
                _ => {
                    self.load(location, loaded, wave)?;
                    // A load that bypasses the cache may well be polling.
                    if !addresses.bits.contains(Bits::GLC) {
                        wave.waits.check_lds_read(location.shared_bytes(in_range))?;
                        if self.late_read.is_none() {
                            self.late_read = self.late.check_read(wave.number, location.shared_bytes(in_range)).err();
                        }
                    }
                }
            }
        }
        if access.is_signed && result[size - 1] >= 0x80 {
            result[size..4].fill(0xff);
        }
        if let Transfer::FillLds = access.transfer {
            let pitch = if size > 4 { 16 } else { 4 };
            let address =
                (wave.scalar(Reg::M0) & 0x3_ffff).wrapping_add_signed(immediate).wrapping_add(pitch * lane as u32);
            self.lds.at(address, size.max(4))?.copy_from_slice(&result[..size.max(4)]);
            written.push(Location::Lds(address).shared_bytes(size.max(4)));
        }
        for (register, bytes) in registers_of(instruction.defs[0]).zip(result.as_chunks().0) {
            let (dword, value) = (&mut wave.vector_mut(register)[lane], u32::from_le_bytes(*bytes));
            // With SRAM ECC, which "any" allows, the other half is lost.
            let kept = if matches!(self.target.sramecc, Setting::On | Setting::Any) { 0 } else { *dword };
            *dword = match access.part {
                Part::Whole => value,
                Part::LowHalf => kept & 0xffff_0000 | value & 0xffff,
                Part::HighHalf => kept & 0xffff | value << 16,
            };
        }
        Ok(())
    }

    /// LDS obeys the wave's denormal modes. Memory has its own.
    fn atomic_mode(&self, location: Location, mode: Mode) -> Mode {
        match location {
            Location::Lds(_) => mode,
            _ if self.target.has(Feature::AtomicF32Denormals) || !self.target.has(Feature::AtomicAddF32NoReturn) => {
                Mode(0xf0)
            }
            _ => Mode(0xc0),
        }
    }

    #[inline]
    fn load(&mut self, location: Location, bytes: &mut [u8], wave: &mut Wave) -> Checked {
        match location {
            _ if bytes.is_empty() => {}
            Location::Lds(address) => bytes.copy_from_slice(self.lds.at(address, bytes.len())?),
            Location::Global(address) if Scratch::holds(address) => {
                bytes.copy_from_slice(wave.scratch.at(address, bytes.len())?)
            }
            Location::Global(address) => bytes.copy_from_slice(self.memory.read(address, bytes.len())?),
            Location::Swizzled { .. } => return self.load_pieces(location, bytes, wave),
        }
        Ok(())
    }

    fn load_pieces(&mut self, location: Location, bytes: &mut [u8], wave: &mut Wave) -> Checked {
        pieces(location, bytes.len())
            .try_for_each(|(address, range)| self.load(Location::Global(address), &mut bytes[range], wave))
    }

    #[inline]
    fn store(&mut self, location: Location, bytes: &[u8], wave: &mut Wave, written: &mut Written) -> Checked {
        match location {
            _ if bytes.is_empty() => return Ok(()),
            Location::Lds(address) => self.lds.at(address, bytes.len())?.copy_from_slice(bytes),
            Location::Global(address) if Scratch::holds(address) => {
                wave.scratch.at(address, bytes.len())?.copy_from_slice(bytes);
                return Ok(());
            }
            Location::Global(address) => self.memory.write(address, bytes.len())?.copy_from_slice(bytes),
            Location::Swizzled { .. } => return self.store_pieces(location, bytes, wave, written),
        }
        // Within one compute unit, global accesses stay in order with no wait.
        let can_be_late = matches!(location, Location::Lds(_)) || !self.target.cumode || self.target.tgsplit;
        if self.has_several_waves && can_be_late {
            let bytes = location.shared_bytes(bytes.len());
            match written.last_mut() {
                Some(last) if last.end == bytes.start => last.end = bytes.end,
                _ => written.push(bytes),
            }
        }
        Ok(())
    }

    fn store_pieces(&mut self, location: Location, bytes: &[u8], wave: &mut Wave, written: &mut Written) -> Checked {
        pieces(location, bytes.len())
            .try_for_each(|(address, range)| self.store(Location::Global(address), &bytes[range], wave, written))
    }

    fn count(&mut self, instruction: &Instruction, each: i32, wave: &mut Wave) -> Checked {
        let address = (wave.scalar(Reg::M0) & 0xffff) + u32::from(instruction.modifiers.immediate as u16);
        let counter = self.lds.at(address, 4)?;
        let old = number(counter) as u32;
        counter.copy_from_slice(&old.wrapping_add_signed(each * wave.exec().count_ones() as i32).to_le_bytes());
        for register in registers_of(instruction.defs[0]) {
            lanes_of(wave.exec()).for_each(|lane| wave.vector_mut(register)[lane] = old);
        }
        Ok(())
    }
}

/// The addresses of the pieces of a swizzled access, each with its range among the access's bytes.
fn pieces(location: Location, size: usize) -> impl Iterator<Item = (u64, std::ops::Range<usize>)> {
    let mut done = 0;
    std::iter::from_fn(move || {
        let Location::Swizzled { base, offset, piece, pitch } = location else { return None };
        let (start, offset) = (done, offset.wrapping_add(done as u32));
        done = size.min(done + (piece - offset % piece) as usize);
        let address = base.wrapping_add_signed(i64::from((offset as i32).div_euclid(piece as i32)) * i64::from(pitch));
        (start < size).then_some((address.wrapping_add((offset % piece).into()), start..done))
    })
}

#[inline]
fn lane_bytes(operand: Operand, lane: usize, wave: &Wave) -> [u8; MAX_ACCESS_BYTES] {
    let mut bytes = [0; MAX_ACCESS_BYTES];
    for (dword, register) in bytes.as_chunks_mut().0.iter_mut().zip(registers_of(operand)) {
        *dword = wave.vector(register)[lane].to_le_bytes();
    }
    bytes
}

fn number(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |high, &low| high << 8 | u64::from(low))
}
