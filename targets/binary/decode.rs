//! From bytes to instructions.

use std::fmt;

use super::layout::{
    FORMATS, Field, Layout, dpp, dual, escape, long, long_base, matrix, memory, register_of_code, sdwa,
};
use crate::{
    Accepts, Bits, Control, Encoding, Family, Feature, Format, Forms, Generation, Instruction, Opcode, Operand, Reg,
    Select, Slot, Target, Traits, Unused,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decoded {
    pub instruction: Instruction,
    /// The second half of a dual-issue pair.
    pub partner: Option<Instruction>,
    /// In bytes.
    pub size: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    Truncated,
    /// The first dword.
    Unknown(u32),
    /// An image operation with more separate addresses than an [`Instruction`] holds.
    TooManyAddresses,
}

impl fmt::Display for DecodeError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            DecodeError::Truncated => write!(formatter, "the code ends within an instruction"),
            DecodeError::Unknown(word) => write!(formatter, "{word:#010x} is no compute instruction of this processor"),
            DecodeError::TooManyAddresses => write!(formatter, "an image operation has over five separate addresses"),
        }
    }
}

impl std::error::Error for DecodeError {}

/// Decodes the instruction at the start of `bytes`.
///
/// The immediate of a branch, of `s_movk_i32` and of its signed kin is sign-extended. `v_cmpx` has no result from gfx10
/// on. gfx9 does not encode how many addresses an image operation has, so it gets the fewest that it could have.
pub fn decode(bytes: &[u8], target: &Target) -> Result<Decoded, DecodeError> {
    let mut decoder = Decoder { bytes, size: 0, literal: None, first: 0, target };
    decoder.first = decoder.dword()?;
    let (instruction, partner) = if decoder.first >> 26 == dual::PREFIX >> 26 && target.has(Feature::DualIssue) {
        let word = u64::from(decoder.first) | u64::from(decoder.dword()?) << 32;
        (decoder.dual_half(word, 0)?, Some(decoder.dual_half(word, 1)?))
    } else {
        (decoder.single(decoder.first)?, None)
    };
    Ok(Decoded { instruction, partner, size: decoder.size })
}

/// The operations of each family by format and code. Where two share a code, a feature or a prefix tells them apart.
static BY_CODE: [[[Option<Opcode>; 2]; KEYS]; Family::ALL.len()] = {
    let mut table = [[[None; 2]; KEYS]; Family::ALL.len()];
    let mut index = 0;
    while index < Opcode::ALL.len() * Family::ALL.len() {
        let (opcode, family) = (Opcode::ALL[index / Family::ALL.len()], Family::ALL[index % Family::ALL.len()]);
        if let Some(cell) = opcode.cell(family) {
            let entry = &mut table[family as usize][key(cell.format, cell.code, family)];
            assert!(entry[1].is_none(), "three operations share a code");
            entry[entry[0].is_some() as usize] = Some(opcode);
        }
        index += 1;
    }
    table
};

/// The vector formats share the ten bits of VOP3's codes, and each other format has eight.
const VECTOR_CODES: usize = 1024;
const KEYS: usize = VECTOR_CODES + 256 * FORMATS.len();

const fn key(format: Format, code: u16, family: Family) -> usize {
    match format {
        Format::Vop1 | Format::Vop2 | Format::Vopc | Format::Vop3 => (code + long_base(format, family)) as usize,
        _ => VECTOR_CODES + 256 * format as usize + code as usize,
    }
}

fn gather(word: u64, fields: [Field; 2]) -> u8 {
    fields[0].byte(word) | fields[1].byte(word) << fields[0].width
}

struct Decoder<'a> {
    bytes: &'a [u8],
    size: usize,
    literal: Option<u32>,
    first: u32,
    target: &'a Target,
}

impl Decoder<'_> {
    fn unknown(&self) -> DecodeError {
        DecodeError::Unknown(self.first)
    }

    fn dword(&mut self) -> Result<u32, DecodeError> {
        let bytes = self.bytes[self.size..].first_chunk().ok_or(DecodeError::Truncated)?;
        self.size += 4;
        Ok(u32::from_le_bytes(*bytes))
    }

    /// The operand with this 9-bit code.
    fn operand(&mut self, code: u32, slot: Slot) -> Result<Operand, DecodeError> {
        let dwords = slot.ty.dwords(self.target.wave);
        Ok(match code {
            _ if slot.accepts == Accepts::OFF => Operand::Off,
            escape::LITERAL => {
                let bits = if let Some(bits) = self.literal { bits } else { self.dword()? };
                Operand::Literal(*self.literal.insert(bits))
            }
            128..=208 | 240..=248 => Operand::Inline(code as u8),
            256.. if slot.accepts == Accepts::AGPR => Operand::Reg(Reg::agpr(code as u16 & 255), dwords),
            ..128 | 235..=239 | 251..=253 | 256.. => {
                Operand::Reg(register_of_code(code as u16, self.target.family), dwords)
            }
            _ => return Err(self.unknown()),
        })
    }

    /// Fills in all operands from the codes in their fields. An operand with no field is VCC.
    fn operands(&mut self, opcode: Opcode, defs: [u32; 2], uses: [u32; 4]) -> Result<Instruction, DecodeError> {
        let info = opcode.info();
        let mut instruction = Instruction::new(opcode, &[], &[]);
        for (index, &slot) in info.defs.iter().enumerate() {
            instruction.defs[index] = self.operand(defs[index], slot)?;
        }
        for (index, code) in opcode.encoded_uses().zip(uses) {
            instruction.uses[index] = self.operand(code, info.uses[index])?;
        }
        if let Some(index) = info.uses.iter().position(|slot| slot.accepts == Accepts::LITERAL) {
            instruction.uses[index] = self.operand(escape::LITERAL, info.uses[index])?;
        }
        Ok(instruction)
    }

    fn dual_half(&mut self, word: u64, half: usize) -> Result<Instruction, DecodeError> {
        let opcode = Opcode::with_dual_code(dual::OPCODE[half].byte(word)).ok_or(self.unknown())?;
        let parity = half as u32 & !dual::DESTINATION[0].get(word);
        let [first, second] = dual::SOURCES[half].map(|field| field.get(word));
        let def = 256 | dual::DESTINATION[half].get(word) | parity;
        let mut instruction = self.operands(opcode, [def, 0], [first, 256 | second, Reg::VCC.0.into(), 0])?;
        instruction.encoding = [Encoding::DualX, Encoding::DualY][half];
        instruction.complete(self.target);
        Ok(instruction)
    }

    fn single(&mut self, first: u32) -> Result<Instruction, DecodeError> {
        let family = self.target.family;
        let layouts = FORMATS.map(|format| (format, Layout::of(format, family)));
        let found = layouts.into_iter().find(|(_, layout)| first & layout.mask == layout.prefix);
        let (format, layout) = found.ok_or(self.unknown())?;
        let mut word = u64::from(first) | if layout.dwords == 2 { u64::from(self.dword()?) << 32 } else { 0 };
        let code = |word| (layout.opcode[0].get(word) | layout.opcode[1].get(word) << layout.opcode[0].width) as u16;
        let mut scales = None;
        if (format, code(word)) == (Format::Vop3p, matrix::SCALE_PREFIX) {
            scales = Some(word);
            word = u64::from(self.dword()?) | u64::from(self.dword()?) << 32;
        }
        let fits = |opcode: &Opcode| {
            let native = opcode.format_on(self.target);
            let has_format =
                native == format || format == Format::Vop3 && opcode.forms(self.target).contains(Forms::LONG);
            has_format && self.target.supports(*opcode) && opcode.is(Traits::SCALED) == scales.is_some()
        };
        let opcode = BY_CODE[family as usize][key(format, code(word), family)].into_iter().flatten().find(fits);
        let opcode = opcode.ok_or(self.unknown())?;

        let mut instruction = match format {
            _ if format.is_vector_alu() => self.vector(opcode, format, word, scales)?,
            _ => self.other(opcode, format, word)?,
        };
        instruction.complete(self.target);
        Ok(instruction)
    }

    /// The operand codes in an instruction's fields. A field of 8 bits holds a VGPR if its operand may be one.
    fn codes(opcode: Opcode, layout: &Layout, word: u64) -> ([u32; 2], [u32; 4]) {
        let code = |field: Field, slot: Slot| match field.width {
            0 => Reg::VCC.0.into(),
            8 if slot.accepts.intersects(Accepts::VGPR | Accepts::AGPR) => 256 | field.get(word),
            _ => field.get(word),
        };
        let info = opcode.info();
        let (mut defs, mut uses) = ([0; 2], [0; 4]);
        for (index, &slot) in info.defs.iter().enumerate() {
            defs[index] = code(layout.defs[index], slot);
        }
        for (position, index) in opcode.encoded_uses().enumerate().take(uses.len()) {
            uses[position] = code(layout.uses[position], info.uses[index]);
        }
        (defs, uses)
    }

    fn bits(layout: &Layout, word: u64) -> Bits {
        let set = layout.offered().iter_indices().filter(|&bit| word >> layout.bits[bit] & 1 != 0);
        Bits::from_bits_retain(set.map(|bit| 1 << bit).sum())
    }

    fn vector(
        &mut self,
        opcode: Opcode,
        format: Format,
        word: u64,
        scales: Option<u64>,
    ) -> Result<Instruction, DecodeError> {
        let layout = Layout::of(format, self.target.family);
        let (mut defs, mut uses) = Self::codes(opcode, layout, word);
        let escape = uses[0];
        let mut tail = 0;
        if matches!(escape, escape::DPP | escape::DPP8 | escape::DPP8_FETCH_INACTIVE | escape::SDWA) {
            tail = u64::from(self.dword()?);
            uses[0] = 256 | dpp::SOURCE.get(tail);
        }
        if escape == escape::SDWA {
            if !opcode.forms(self.target).contains(Forms::SDWA) || !format.is_short_vector() {
                return Err(self.unknown());
            }
            uses[0] = sdwa::SOURCE.get(tail) | if sdwa::IS_SCALAR[0].is_set(tail) { 0 } else { 256 };
            uses[1] &= if sdwa::IS_SCALAR[1].is_set(tail) { 255 } else { 511 };
            if format == Format::Vopc && sdwa::HAS_MASK.is_set(tail) {
                defs[0] = sdwa::MASK.get(tail);
            }
        }
        if let Some(prefix) = scales {
            uses[3] = layout.uses[0].get(prefix);
        }
        let mut instruction = self.operands(opcode, defs, uses)?;

        instruction.modifiers.bits = Self::bits(layout, word);
        match format {
            Format::Vop3 => self.long(&mut instruction, word),
            Format::Vop3p if opcode.is_mfma(self.target.family) => self.mfma(&mut instruction, word, scales)?,
            Format::Vop3p => Self::packed(&mut instruction, word),
            _ if opcode.forms(self.target).contains(Forms::HALVES) => Self::split_halves(&mut instruction),
            _ => {}
        }
        match escape {
            escape::SDWA => self.sdwa(&mut instruction, format, tail)?,
            escape::DPP => Self::dpp(&mut instruction, format, tail),
            escape::DPP8 | escape::DPP8_FETCH_INACTIVE => {
                let [low, middle, high, _] = dpp::LANES.get(tail).to_le_bytes();
                let fetch_inactive = escape == escape::DPP8_FETCH_INACTIVE;
                instruction.modifiers.control = Control::Dpp8 { lanes: [low, middle, high], fetch_inactive };
            }
            _ => {}
        }
        Ok(instruction)
    }

    fn split_halves(instruction: &mut Instruction) {
        let info = instruction.opcode.info();
        let sources = instruction.uses.iter_mut().zip(info.uses).zip(0..3);
        for ((operand, slot), bit) in sources.chain([((&mut instruction.defs[0], &info.defs[0]), 3)]) {
            if let Operand::Reg(reg, _) = operand
                && slot.ty.is_16_bit()
                && *reg >= Reg::vgpr(128)
            {
                reg.0 -= 128;
                instruction.modifiers.op_sel |= 1 << bit;
            }
        }
    }

    fn long(&self, instruction: &mut Instruction, word: u64) {
        let (opcode, modifiers) = (instruction.opcode, &mut instruction.modifiers);
        if opcode.format_on(self.target).is_short_vector() {
            instruction.encoding = Encoding::Long;
        }
        if !opcode.has_carry_out() {
            (modifiers.abs, modifiers.op_sel) = (long::ABS.byte(word), long::OP_SEL.byte(word));
        }
        (modifiers.neg, modifiers.omod) = (long::NEG.byte(word), long::OMOD.byte(word));
        if opcode.has_truth_table() {
            modifiers.immediate = (modifiers.neg | modifiers.abs << 3 | modifiers.omod << 6).into();
            (modifiers.neg, modifiers.abs, modifiers.omod) = (0, 0, 0);
        }
    }

    fn packed(instruction: &mut Instruction, word: u64) {
        let modifiers = &mut instruction.modifiers;
        (modifiers.neg, modifiers.abs) = (long::NEG.byte(word), long::ABS.byte(word));
        modifiers.op_sel = long::PACKED_OP_SEL.byte(word);
        modifiers.op_sel_hi = gather(word, long::OP_SEL_HI) & !(7 << instruction.opcode.encoded_uses().count());
    }

    fn mfma(&mut self, instruction: &mut Instruction, word: u64, scales: Option<u64>) -> Result<(), DecodeError> {
        let (cbsz, mut abid, blgp) = (matrix::CBSZ.byte(word), matrix::ABID.byte(word), matrix::BLGP.byte(word));
        instruction.modifiers.bits = Bits::empty();
        if let Some(prefix) = scales {
            let code = Layout::of(Format::Vop3p, self.target.family).uses[1].get(prefix);
            instruction.uses[4] = self.operand(code, instruction.opcode.info().uses[4])?;
            instruction.modifiers.op_sel = long::PACKED_OP_SEL.byte(prefix);
            instruction.modifiers.op_sel_hi = gather(prefix, long::OP_SEL_HI);
            abid = 0;
        }
        instruction.modifiers.control = Control::Matrix { cbsz, abid, blgp };

        let [a, b, result] = matrix::AGPRS.map(|field| field.is_set(word));
        let result = result || self.target.family == Family::Gfx9;
        let is_sparse = instruction.opcode.is(Traits::TIED);
        let operands = instruction.uses.iter_mut().zip([a, b, result && !is_sparse]);
        for (operand, _) in operands.chain([(&mut instruction.defs[0], result)]).filter(|operand| operand.1) {
            move_to_agprs(operand);
        }
        Ok(())
    }

    fn dpp(instruction: &mut Instruction, format: Format, tail: u64) {
        let modifiers = &mut instruction.modifiers;
        if format.is_short_vector() {
            (modifiers.neg, modifiers.abs) = (gather(tail, dpp::NEG), gather(tail, dpp::ABS));
        }
        modifiers.control = Control::Dpp {
            control: dpp::CONTROL.get(tail) as u16,
            row_mask: dpp::ROW_MASK.byte(tail),
            bank_mask: dpp::BANK_MASK.byte(tail),
            bound_control: dpp::BOUND_CONTROL.is_set(tail),
            fetch_inactive: dpp::FETCH_INACTIVE.is_set(tail),
        };
    }

    fn sdwa(&self, instruction: &mut Instruction, format: Format, tail: u64) -> Result<(), DecodeError> {
        let select = |field: Field| Select::ALL.get(field.get(tail) as usize).copied().ok_or(self.unknown());
        let modifiers = &mut instruction.modifiers;
        let (mut destination, mut unused) = Default::default();
        if format != Format::Vopc {
            destination = select(sdwa::DESTINATION)?;
            unused = *Unused::ALL.get(sdwa::UNUSED.get(tail) as usize).ok_or(self.unknown())?;
            modifiers.bits.set(Bits::CLAMP, sdwa::CLAMP.is_set(tail));
            modifiers.omod = sdwa::OMOD.byte(tail);
        }
        (modifiers.neg, modifiers.abs) = (gather(tail, sdwa::NEG), gather(tail, sdwa::ABS));
        let second = if format == Format::Vop1 { Select::Dword } else { select(sdwa::SELECT[1])? };
        let sign_extend = sdwa::SIGN_EXTEND.map(|field| field.is_set(tail));
        modifiers.control =
            Control::Sdwa { sources: [select(sdwa::SELECT[0])?, second], sign_extend, destination, unused };
        Ok(())
    }

    /// A scalar or memory instruction.
    fn other(&mut self, opcode: Opcode, format: Format, word: u64) -> Result<Instruction, DecodeError> {
        let family = self.target.family;
        let layout = Layout::of(format, family);
        let (defs, uses) = Self::codes(opcode, layout, word);
        let mut instruction = self.operands(opcode, defs, uses)?;
        instruction.modifiers.bits = Self::bits(layout, word);
        instruction.modifiers.immediate = match format {
            Format::Sop1 if opcode.has_message_operand() => layout.uses[0].get(word) as i32,
            Format::Sopc if opcode == Opcode::SSetGprIdxOn => layout.uses[1].get(word) as i32,
            Format::Smem | Format::Global | Format::Scratch => layout.immediate.get_signed(word),
            _ if opcode.has_signed_immediate() => layout.immediate.get_signed(word),
            _ => layout.immediate.get(word) as i32,
        };

        match format {
            Format::Smem => self.scalar_offset(&mut instruction, word),
            Format::Global | Format::Scratch => self.flat_addresses(&mut instruction, format, uses[1], word),
            Format::Mtbuf => instruction.modifiers.control = Control::Typed { format: memory::TYPED_FORMAT.byte(word) },
            Format::Mimg => self.image(&mut instruction, word)?,
            _ => {}
        }

        if layout.accumulator.is_set(word) {
            let info = opcode.info();
            let operands = instruction.defs.iter_mut().zip(info.defs).chain(instruction.uses.iter_mut().zip(info.uses));
            operands.filter(|(_, slot)| slot.accepts.contains(Accepts::AGPR)).for_each(|data| move_to_agprs(data.0));
        }
        Ok(instruction)
    }

    fn scalar_offset(&self, instruction: &mut Instruction, word: u64) {
        let offset = &mut instruction.uses[1];
        if *offset == Operand::Off || self.target.generation() > Generation::Gfx9 {
            if offset.reg() == Some(Reg::NULL) {
                *offset = Operand::Off;
            }
        } else if !memory::HAS_IMMEDIATE.is_set(word) {
            let code = std::mem::take(&mut instruction.modifiers.immediate) as u16 & 127;
            if !memory::HAS_BOTH_OFFSETS.is_set(word) {
                *offset = Operand::Reg(register_of_code(code, self.target.family), 1);
            }
        } else if !memory::HAS_BOTH_OFFSETS.is_set(word) {
            *offset = Operand::Off;
        }
    }

    fn flat_addresses(&self, instruction: &mut Instruction, format: Format, scalar_code: u32, word: u64) {
        let is_null = instruction.uses[1].reg() == Some(Reg::NULL);
        let has_scalar = !is_null && scalar_code != memory::NO_ADDRESS;
        if !has_scalar {
            instruction.uses[1] = Operand::Off;
        }
        let has_vector = match self.target.family {
            _ if format == Format::Global => true,
            Family::Gfx9 | Family::Gfx90a => !has_scalar,
            Family::Gfx10 => is_null,
            family => memory::scratch_vector_address(family).is_set(word),
        };
        if !has_vector {
            instruction.uses[0] = Operand::Off;
        }
    }

    fn image(&mut self, instruction: &mut Instruction, word: u64) -> Result<(), DecodeError> {
        let [dim, more] = memory::image_shape(self.target.family).map(|field| field.byte(word));
        instruction.modifiers.control = Control::Image { dmask: memory::DMASK.byte(word), dim };
        match more {
            0 => {}
            1 => {
                for (operand, number) in instruction.uses[4..].iter_mut().zip(self.dword()?.to_le_bytes()) {
                    *operand = Operand::Reg(Reg::vgpr(number.into()), 1);
                }
            }
            _ => return Err(DecodeError::TooManyAddresses),
        }
        Ok(())
    }
}

fn move_to_agprs(operand: &mut Operand) {
    if let Operand::Reg(reg, _) = operand
        && reg.is_vgpr()
    {
        *reg = Reg::agpr(reg.number());
    }
}
