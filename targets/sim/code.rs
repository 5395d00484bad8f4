//! The instructions that a launch has reached, each decoded once into a step that is quick to check and execute.

use rustc_hash::FxHashMap;
use wavelc_targets::{
    Decoded, Format, Generation, Instruction, Opcode, Operand, Reg, Target, Traits, to_text, validate, validate_pair,
};

use crate::error::{Checked, ErrorKind, Place, fault};
use crate::execute::Action;
use crate::hazards::{self, Role};
use crate::load::{Descriptor, Image};
use crate::memory::IMAGE_BASE;
use crate::registers::{Named, RegSet};
use crate::statistics::Cost;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StepId(u32);

/// The part of the hardware that an instruction goes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// With program control.
    Salu,
    Smem,
    Valu,
    Lds,
    /// Flat, global, scratch, buffer and image instructions.
    Vmem,
}

pub struct Step {
    pub id: StepId,
    pub address: u64,
    pub size: u64,
    /// Of a dual-issue pair, the first half.
    pub instruction: Instruction,
    pub unit: Unit,
    /// Named or implied, but without SCC and without the EXEC that every vector instruction obeys.
    pub reads: RegSet,
    pub writes: RegSet,
    pub cost: Cost,
    pub action: Action,
    pub role: Role,
}

impl Step {
    #[inline]
    pub fn opcode(&self) -> Opcode {
        self.instruction.opcode
    }

    pub fn immediate(&self) -> u32 {
        u32::from(self.instruction.modifiers.immediate as u16)
    }
}

pub struct Code<'program> {
    image: &'program Image,
    descriptor: &'program Descriptor,
    steps: Vec<Step>,
    /// For each dword of the image, one more than the number of the step that starts there, or 0.
    starts: Vec<u32>,
    /// The steps that index their registers, each as it is for one value of M0.
    indexed: FxHashMap<(StepId, u32), StepId>,
    /// How many SGPRs the steps name, and how many more their special registers take on gfx9.
    named_sgprs: u32,
    special_sgprs: u32,
}

impl std::ops::Index<StepId> for Code<'_> {
    type Output = Step;

    #[inline]
    fn index(&self, id: StepId) -> &Step {
        &self.steps[id.0 as usize]
    }
}

impl<'program> Code<'program> {
    pub fn new(image: &'program Image, descriptor: &'program Descriptor) -> Code<'program> {
        let text_end = image.parts.iter().filter(|part| part.executable).map(|part| part.range.end).max();
        let (steps, starts) = (Vec::with_capacity(64), vec![0; text_end.unwrap_or(0).div_ceil(4)]);
        Code { image, descriptor, steps, starts, indexed: FxHashMap::default(), named_sgprs: 0, special_sgprs: 0 }
    }

    pub fn target(&self) -> &'program Target {
        &self.descriptor.target
    }

    /// Whether a wave may go on at this address.
    pub fn holds(&self, address: u64) -> bool {
        address.is_multiple_of(4) && self.image.from(address).is_some_and(|(part, _)| part.executable)
    }

    #[inline]
    pub fn at(&mut self, address: u64) -> Checked<StepId> {
        // Rotating makes a misaligned address too large.
        let index = address.wrapping_sub(IMAGE_BASE).rotate_right(2) as usize;
        match self.starts.get(index) {
            Some(&start @ 1..) => Ok(StepId(start - 1)),
            _ => self.reach(address, index),
        }
    }

    #[cold]
    fn reach(&mut self, address: u64, index: usize) -> Checked<StepId> {
        let Decoded { instruction, partner, size } = self.decode(address)?;
        // A linker may put any value in a literal, also one that an assembler would have made inline.
        let is_valid = |mut half: Instruction| {
            half.uses =
                half.uses.map(|source| if let Operand::Literal(_) = source { Operand::Symbol(0) } else { source });
            validate(&half, self.target())
        };
        let validity = is_valid(instruction)
            .and(partner.map_or(Ok(()), |partner| is_valid(partner).and(validate_pair(&instruction, &partner))));
        validity.or_else(|invalid| fault(ErrorKind::BadInstruction, invalid))?;
        let id = self.add(address, size as u64, instruction, partner, None)?;
        self.starts[index] = id.0 + 1;
        Ok(id)
    }

    /// The step that `id` amounts to when M0 is added to its register numbers.
    pub fn indexed(&mut self, id: StepId, m0: u32) -> Checked<StepId> {
        if let Some(&known) = self.indexed.get(&(id, m0)) {
            return Ok(known);
        }
        let Step { address, size, instruction, .. } = self[id];
        let resolved =
            self.add(address, size, crate::execute::add_index(&instruction, m0)?, None, Some(instruction.opcode))?;
        self.indexed.insert((id, m0), resolved);
        Ok(resolved)
    }

    fn decode(&self, address: u64) -> Checked<Decoded> {
        let Some((_, bytes)) = self.image.from(address).filter(|_| self.holds(address)) else {
            return fault(
                ErrorKind::BadInstruction,
                format_args!("the wave goes on at {address:#x}, outside the code"),
            );
        };
        wavelc_targets::decode(bytes, self.target()).or_else(|error| fault(ErrorKind::BadInstruction, error))
    }

    /// The instruction at an address, for a message.
    pub fn place(&self, address: u64) -> Place {
        let text = match self.decode(address) {
            Ok(Decoded { instruction, partner, .. }) => {
                to_text(&[instruction].into_iter().chain(partner).collect::<Vec<_>>(), self.target())
            }
            Err(_) => {
                let word = self.image.from(address).and_then(|(_, bytes)| bytes.first_chunk().copied());
                format!(".long {:#010x}", word.map_or(0, u32::from_le_bytes))
            }
        };
        let (function, start) =
            self.image.function_at(address).map_or(("code", IMAGE_BASE), |symbol| (&symbol.name, symbol.address));
        Place { function: function.to_owned(), offset: address.wrapping_sub(start), text }
    }

    /// `written_as` is the operation in the code, where `first` is what it amounts to.
    #[cold]
    fn add(
        &mut self,
        address: u64,
        size: u64,
        first: Instruction,
        second: Option<Instruction>,
        written_as: Option<Opcode>,
    ) -> Checked<StepId> {
        let target = self.target();
        let (mut reads, mut writes) = (RegSet::default(), RegSet::default());
        for instruction in [Some(&first), second.as_ref()].into_iter().flatten() {
            self.check_operands(instruction)?;
            add_registers(instruction, target, &mut reads, &mut writes);
        }
        let unit = match first.opcode.format() {
            Format::Smem => Unit::Smem,
            Format::Ds => Unit::Lds,
            format if format.is_scalar_alu() => Unit::Salu,
            format if format.is_vector_alu() => Unit::Valu,
            _ => Unit::Vmem,
        };
        let mut step = Step {
            id: StepId(self.steps.len() as u32),
            address,
            size,
            instruction: first,
            unit,
            reads,
            writes,
            cost: Cost::of(&first, unit, target),
            action: Action::new(&first, second.as_ref(), target)?,
            role: Role::default(),
        };
        if let Some(opcode) = written_as {
            step.instruction.opcode = opcode;
            step.reads.add(Operand::Reg(Reg::M0, 1));
        }
        hazards::check_alone(&step, self.descriptor)?;
        step.role = Role::of(&step, target);
        let id = step.id;
        self.steps.push(step);
        Ok(id)
    }

    /// Holds an instruction's registers against the descriptor's counts.
    fn check_operands(&mut self, instruction: &Instruction) -> Checked {
        let (target, Descriptor { sgprs, vgprs, agprs, .. }) = (self.target(), self.descriptor);
        for &operand in instruction.defs.iter().chain(&instruction.uses) {
            let Operand::Reg(first, count @ 1..) = operand else { continue };
            let end = u32::from(first.number()) + u32::from(count);
            if !first.is_scalar() {
                let (limit, file) = if first.is_vgpr() { (*vgprs, "VGPRs") } else { (*agprs, "AGPRs") };
                if end > limit {
                    let beyond = Named(first.plus(limit.saturating_sub(first.number().into()).min(255) as u16));
                    return fault(
                        ErrorKind::Register,
                        format_args!("{beyond} is beyond the descriptor's {limit} {file}"),
                    );
                }
            } else if target.generation() == Generation::Gfx9 {
                match first {
                    Reg(..106) => self.named_sgprs = self.named_sgprs.max(end),
                    Reg::VCC | Reg::VCC_HI => self.special_sgprs = self.special_sgprs.max(2),
                    Reg(130 | 131) => self.special_sgprs = self.special_sgprs.max(4),
                    Reg(128 | 129) => self.special_sgprs = 6,
                    _ => {}
                }
                let (named, special) = (self.named_sgprs, self.special_sgprs);
                if named + special > *sgprs {
                    let message = format_args!(
                        "{named} SGPRs and {special} for special registers exceed the descriptor's {sgprs}"
                    );
                    return fault(ErrorKind::Register, message);
                }
            }
        }
        Ok(())
    }
}

fn add_registers(instruction: &Instruction, target: &Target, reads: &mut RegSet, writes: &mut RegSet) {
    let opcode = instruction.opcode;
    // A load of half a register does not read the other half.
    if opcode.is(Traits::TIED) && opcode.is(Traits::LOADS) {
        instruction.uses[..opcode.info().uses.len() - 1].iter().for_each(|&operand| reads.add(operand));
    } else {
        instruction.uses.iter().for_each(|&operand| reads.add(operand));
    }
    instruction.defs.iter().for_each(|&operand| writes.add(operand));
    let mask = target.wave.dwords();
    for (read, write, implied) in [
        (Traits::READS_VCC, Traits::empty(), Operand::Reg(Reg::VCC, mask)),
        (Traits::READS_EXEC, Traits::WRITES_EXEC, Operand::Reg(Reg::EXEC, mask)),
        (Traits::READS_M0, Traits::WRITES_M0, Operand::Reg(Reg::M0, 1)),
    ] {
        if opcode.is(read) {
            reads.add(implied);
        }
        if opcode.is(write) {
            writes.add(implied);
        }
    }
}
