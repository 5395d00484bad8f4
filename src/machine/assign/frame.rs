//! A function's scratch: spill slots, the registers that it saves for its caller, and the code that sets it up.
//!
//! The stack grows upward. A frame holds the arguments that came on the stack, the variables, the slots and the saves.

use wavelc_isel::diagnostic::{Diagnostic, Kind, Result};
use wavelc_isel::mir::{Class, Kind as InstKind};
use wavelc_isel::rules::abi::{self, Launch};
use wavelc_isel::rules::select::access_opcode;
use wavelc_isel::rules::{Context, address};
use wavelc_targets::{Bits, Feature, Format, Generation, Opcode::*, Operand, Reg, WaveSize};

use super::{Writer, register};
use crate::machine::allocate::{Allocation, Location, Set, preserved};
use crate::machine::budget::Budget;
use crate::machine::program::Program;

/// `hwreg(HW_REG_FLAT_SCR_LO)` and `hwreg(HW_REG_FLAT_SCR_HI)`
const FLAT_SCRATCH_REGISTERS: [i32; 2] = [20 | 31 << 11, 21 | 31 << 11];

pub struct Frame {
    /// In bytes for each lane.
    pub size: u32,
    /// Where the slots of each class start.
    slot_starts: [u32; Class::ALL.len()],
    /// The first vector slots are AGPRs, where the launch leaves some unused.
    slot_agprs: std::ops::Range<u16>,
    saves_start: u32,
    saved_scalars: Vec<Reg>,
    /// Saved in every lane.
    saved_whole: Vec<Reg>,
    /// Saved in the active lanes.
    saved_vectors: Vec<Reg>,
    moves_stack_pointer: bool,
}

impl Frame {
    pub fn of(context: &Context, program: &Program, allocation: &Allocation, budget: &Budget) -> Result<Frame> {
        let summary = &program.summary;
        let mut written = [Set::EMPTY; 3];
        if !context.is_entry() || allocation.slots[Class::Vector as usize] > 0 {
            let insts = program.insts.iter().filter(|inst| inst.kind != InstKind::Entry);
            let results = insts
                .flat_map(|inst| &program.body.operands[inst.defs()])
                .filter(|result| result.part.vreg().is_some())
                .map(|result| result.reg);
            let moved = allocation
                .moves
                .iter()
                .filter_map(|step| if let Location::Reg(reg) = step.to { Some(reg) } else { None });
            results.chain(moved).for_each(|reg| written[usize::from(reg.0 >> 8)].insert(reg.number()));
        }
        let has_spare_agprs =
            context.is_entry() && !summary.has_calls() && context.target.has(Feature::UnifiedRegisterFile);
        let first_agpr = written[2].last().map_or(0, |last| last + 1);
        let slot_agprs =
            first_agpr..(if has_spare_agprs { budget.vgprs.saturating_sub(256) as u16 } else { 0 }).max(first_agpr);

        let mut size = summary.frame_size.next_multiple_of(4);
        let slot_starts = Class::ALL.map(|class| {
            let elsewhere = if class == Class::Scalar {
                u32::MAX
            } else if class == Class::Vector {
                slot_agprs.len() as u32
            } else {
                0
            };
            let bytes = 4 * allocation.slots[class as usize].saturating_sub(elsewhere);
            size += bytes;
            size - bytes
        });
        let moves_stack_pointer = summary.has_calls() || summary.dynamic_stack;
        let mut frame = Frame {
            size,
            slot_starts,
            slot_agprs,
            saves_start: size,
            saved_scalars: Vec::new(),
            saved_whole: Vec::new(),
            saved_vectors: Vec::new(),
            moves_stack_pointer,
        };
        if !context.is_entry() {
            frame.saved_scalars = (written[0] & preserved(Class::Scalar, &context.target))
                .iter()
                .map(Reg::sgpr)
                .chain(moves_stack_pointer.then_some(abi::FRAME_POINTER))
                .collect();
            let [carrier, far_address] = allocation.spare_vgprs;
            let spares = [
                (carrier, !frame.saved_scalars.is_empty()),
                (far_address, allocation.slots[Class::WholeWave as usize] > 0),
            ];
            frame.saved_whole = allocation
                .whole_wave
                .iter()
                .map(Reg::vgpr)
                .chain(spares.into_iter().filter(|spare| spare.1).map(|spare| spare.0))
                .collect();
            let vectors =
                (written[1] & preserved(Class::Vector, &context.target) & !allocation.whole_wave).iter().map(Reg::vgpr);
            frame.saved_vectors = vectors
                .chain((written[2] & preserved(Class::Accumulator, &context.target)).iter().map(Reg::agpr))
                .collect();
            let carried = frame.saved_scalars.len().div_ceil(context.target.wave.lanes() as usize);
            frame.size += 4 * (frame.saved_whole.len() + frame.saved_vectors.len() + carried) as u32;
        }
        if moves_stack_pointer {
            frame.size = frame.size.next_multiple_of(abi::STACK_ALIGN);
        }
        let limit = abi::scratch_limit(&context.target);
        if frame.size > limit {
            let error = Diagnostic::new(
                Kind::OutOfResources,
                format!("the function needs {} bytes of scratch for each lane", frame.size),
            );
            return Err(error
                .at(context.module.symbols[context.symbol].origin)
                .note(format!("the limit is {limit} bytes"))
                .help("keep large arrays in global memory"));
        }
        Ok(frame)
    }
}

impl Writer<'_> {
    pub(super) fn spill(&mut self, is_store: bool, class: Class, reg: Reg, slot: u32) {
        let lanes = self.target.wave.lanes();
        if class == Class::Scalar {
            return self.through_lane(
                is_store,
                reg,
                self.allocation.lane_holders[(slot / lanes) as usize],
                slot % lanes,
            );
        }
        let agprs = if class == Class::Vector { self.frame.slot_agprs.clone() } else { 0..0 };
        match agprs.clone().nth(slot as usize).map(Reg::agpr) {
            Some(agpr) if is_store => self.copy(agpr, register(reg)),
            Some(agpr) => self.copy(reg, register(agpr)),
            None => {
                let base = (!self.context.is_entry()).then_some(if self.frame.moves_stack_pointer {
                    abi::FRAME_POINTER
                } else {
                    abi::STACK_POINTER
                });
                self.access(
                    is_store,
                    reg,
                    base,
                    self.frame.slot_starts[class as usize] + 4 * (slot - agprs.len() as u32),
                );
            }
        }
    }

    fn through_lane(&mut self, is_store: bool, reg: Reg, holder: Reg, lane: u32) {
        let (lane, holder) = (self.constant(lane), register(holder));
        if is_store {
            self.emit(VWritelaneB32, &[holder], &[register(reg), lane, holder]);
        } else {
            self.emit(VReadlaneB32, &[register(reg)], &[holder, lane]);
        }
    }

    /// Stores or loads `reg` at `offset` from a scalar base. It leaves SCC alone.
    fn access(&mut self, is_store: bool, reg: Reg, base: Option<Reg>, mut offset: u32) {
        let [carrier, far_address] = self.allocation.spare_vgprs;
        let data = if reg.is_agpr() && !self.target.has(Feature::UnifiedRegisterFile) { carrier } else { reg };
        if is_store {
            self.copy(data, register(reg));
        }
        let format = address::format(self.context, wavelc_isel::ir::Space::PRIVATE);
        let (mut vector, mut scalar) = (Operand::Off, base.map_or(Operand::Off, register));
        let needs_address =
            format == Format::Scratch && base.is_none() && !self.target.has(Feature::ArchitectedFlatScratch);
        if needs_address || !self.target.offsets(format).contains(&(offset as i32)) {
            self.copy(far_address, self.constant(std::mem::take(&mut offset)));
            vector = register(far_address);
            if format == Format::Scratch && base.is_some() {
                self.emit(VAddNcU32, &[vector], &[std::mem::take(&mut scalar), vector]);
            }
        }
        let mut uses: smallvec::SmallVec<[Operand; 4]> = match format {
            Format::Mubuf => [
                Operand::Reg(abi::SCRATCH_RESOURCE, 4),
                vector,
                if base.is_some() { scalar } else { Operand::ZERO },
            ][..]
                .into(),
            _ => [vector, scalar][..].into(),
        };
        uses.extend(is_store.then_some(register(data)));
        let modifiers = &mut self
            .emit(access_opcode(format, is_store, 4, false), (!is_store).then_some(register(data)).as_slice(), &uses)
            .modifiers;
        modifiers.immediate = offset as i32;
        modifiers.bits.set(Bits::OFFEN, format == Format::Mubuf && vector != Operand::Off);
        if !is_store {
            self.copy(reg, register(data));
        }
    }

    pub(super) fn prologue(&mut self, launch: &Launch) {
        let (stack_pointer, size) =
            (register(abi::STACK_POINTER), self.constant(self.frame.size * abi::stack_scale(self.context)));
        if !self.context.is_entry() {
            self.save_or_restore(true);
            if self.frame.moves_stack_pointer {
                self.copy(abi::FRAME_POINTER, stack_pointer);
                self.emit(SAddI32, &[stack_pointer], &[stack_pointer, size]);
            }
            return;
        }
        if let Some(count) = launch.displaced {
            (0..count)
                .rev()
                .for_each(|input| self.copy(Reg::sgpr(input + abi::RESOURCE_DWORDS), register(Reg::sgpr(input))));
            // It has no bound, and is swizzled by lane.
            let format = match (self.target.generation(), self.target.wave) {
                (Generation::Gfx9, _) => 0x00e0_0000,
                (_, WaveSize::Wave32) => 0x31c1_6000,
                (_, WaveSize::Wave64) => 0x31e1_6000,
            };
            let symbols = self.program.body.references.len() as u32;
            let dwords = [
                Operand::Symbol(symbols - 2),
                Operand::Symbol(symbols - 1),
                self.constant(u32::MAX),
                self.constant(format),
            ];
            (0..).zip(dwords).for_each(|(dword, bits)| self.copy(abi::SCRATCH_RESOURCE.plus(dword), bits));
        }
        // The launch gives the scratch of the whole queue, and this wave's offset in it.
        if let Some(offset) = launch.wave_offset.map(register) {
            let add = |writer: &mut Self, to: Reg, from: Reg| {
                writer.emit(SAddU32, &[register(to)], &[register(from), offset]);
                writer.emit(SAddcU32, &[register(to.plus(1))], &[register(from.plus(1)), Operand::ZERO]);
            };
            match launch.flat_scratch_init {
                Some(init) if self.target.generation() == Generation::Gfx9 => add(self, Reg::FLAT_SCRATCH, init),
                Some(init) => {
                    add(self, init, init);
                    (0..).zip(FLAT_SCRATCH_REGISTERS).for_each(|(half, number)| {
                        self.emit(SSetregB32, &[], &[register(init.plus(half))]).modifiers.immediate = number
                    });
                }
                None => {}
            }
            if !self.context.has_flat_scratch() {
                add(self, abi::SCRATCH_RESOURCE, abi::SCRATCH_RESOURCE);
            }
        }
        if self.frame.moves_stack_pointer {
            self.copy(abi::STACK_POINTER, size);
        }
    }

    pub(super) fn epilogue(&mut self) {
        if self.frame.moves_stack_pointer {
            self.copy(abi::STACK_POINTER, register(abi::FRAME_POINTER));
        }
        self.save_or_restore(false);
    }

    /// The stack pointer is the caller's meanwhile. SGPRs travel through the lanes of a spare VGPR, which is saved too.
    fn save_or_restore(&mut self, saves: bool) {
        let (frame, carrier, lanes) = (self.frame, self.allocation.spare_vgprs[0], self.target.wave.lanes() as usize);
        let stack_pointer = register(abi::STACK_POINTER);
        // Near saves need no vector address, which would clobber the caller's inactive lanes.
        let is_far = frame.size > frame.saves_start
            && !self
                .target
                .offsets(address::format(self.context, wavelc_isel::ir::Space::PRIVATE))
                .contains(&(frame.size as i32));
        let distance = self.constant(frame.saves_start * abi::stack_scale(self.context));
        if is_far {
            self.emit(SAddI32, &[stack_pointer], &[stack_pointer, distance]);
        }
        let start = if is_far { 0 } else { frame.saves_start };
        let access = |writer: &mut Self, reg: Reg, index: usize| {
            writer.access(saves, reg, Some(abi::STACK_POINTER), start + 4 * index as u32)
        };
        let (whole, carried) = (frame.saved_whole.len(), frame.saved_scalars.len().div_ceil(lanes));
        self.set_whole_wave(whole > 0);
        frame.saved_whole.iter().enumerate().filter(|_| saves).for_each(|(index, &reg)| access(self, reg, index));
        for (index, scalars) in frame.saved_scalars.chunks(lanes).enumerate() {
            if !saves {
                access(self, carrier, whole + index);
            }
            (0..).zip(scalars).for_each(|(lane, &reg)| self.through_lane(saves, reg, carrier, lane));
            if saves {
                access(self, carrier, whole + index);
            }
        }
        frame.saved_whole.iter().enumerate().filter(|_| !saves).for_each(|(index, &reg)| access(self, reg, index));
        self.set_whole_wave(false);
        frame.saved_vectors.iter().enumerate().for_each(|(index, &reg)| access(self, reg, whole + carried + index));
        if is_far {
            self.emit(SSubI32, &[stack_pointer], &[stack_pointer, distance]);
        }
    }
}
