//! From instructions to bytes. The instructions must be valid for the target: see [`validate`](crate::validate).

use super::layout::{Field, Layout, VOP2, dpp, dual, escape, long, long_base, matrix, memory, register_code, sdwa};
use crate::generated::{ROWS, SLOTS};
use crate::opcode::Cell;
use crate::{
    Accepts, Bits, Control, Encoding, Family, Format, Forms, Generation, Instruction, Opcode, Operand, Reg, Target,
    Traits,
};

/// A place that the encoder left zero for an [`Operand::Symbol`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixup {
    pub symbol: u32,
    /// From the start of the output.
    pub offset: usize,
    pub kind: FixupKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixupKind {
    /// 16 bits: the signed distance in dwords from the end of the branch.
    Branch,
    /// 32 bits.
    Literal,
}

/// Splits code into what is encoded and printed together: single instructions, and dual-issue pairs.
pub fn bundles(code: &[Instruction]) -> impl Iterator<Item = &[Instruction]> {
    code.chunk_by(|first, _| first.encoding == Encoding::DualX)
}

/// The bytes that a bundle takes.
#[inline]
pub fn size(bundle: &[Instruction], target: &Target) -> usize {
    let instruction = &bundle[0];
    let format = instruction.format_on(target);
    let dwords = if bundle.len() == 2 { 2 } else { Layout::of(format, target.family).dwords.into() };
    let extra = match instruction.modifiers.control {
        Control::Dpp { .. } | Control::Dpp8 { .. } | Control::Sdwa { .. } => 1,
        Control::Image { .. } => usize::from(instruction.uses[4] != Operand::Off),
        _ if instruction.opcode.is(Traits::SCALED) => 2,
        _ => usize::from(bundle.iter().any(|instruction| instruction.literal().is_some())),
    };
    4 * (dwords + extra)
}

/// Appends one of [`bundles`] to `out`.
pub fn encode(bundle: &[Instruction], target: &Target, out: &mut Vec<u8>) -> Option<Fixup> {
    let start = out.len();
    let instruction = &bundle[0];
    if let [x, y] = bundle {
        let word = u64::from(dual::PREFIX) | dual_half(x, 0, target) | dual_half(y, 1, target);
        out.extend_from_slice(&word.to_le_bytes());
    } else {
        let cell = instruction.opcode.cell(target.family).expect("the instruction was selected for this target");
        Encoder { instruction, cell, family: target.family }.write(out);
        if let (Operand::Symbol(symbol), true) = (instruction.uses[0], instruction.opcode.is_relative_branch()) {
            return Some(Fixup { symbol, offset: start, kind: FixupKind::Branch });
        }
    }
    let literal = bundle.iter().find_map(Instruction::literal)?;
    let (bits, fixup) = match literal {
        Operand::Symbol(symbol) => (0, Some(Fixup { symbol, offset: out.len(), kind: FixupKind::Literal })),
        Operand::Literal(bits) => (bits, None),
        _ => return None,
    };
    out.extend_from_slice(&bits.to_le_bytes());
    fixup
}

#[inline]
fn operand_code(operand: Operand, family: Family) -> u32 {
    match operand {
        Operand::Off => 0,
        Operand::Reg(reg, _) => register_code(reg, family),
        Operand::Inline(code) => code.into(),
        Operand::Literal(_) | Operand::Symbol(_) => escape::LITERAL,
    }
}

/// The operand codes of the sources that have fields, in the fields' order. The others are 0.
#[inline]
fn source_codes(instruction: &Instruction, family: Family) -> [u32; 4] {
    let mut positions = instruction.opcode.encoded_uses();
    let mut next = || positions.next().map_or(0, |position| operand_code(instruction.uses[position], family));
    [next(), next(), next(), next()]
}

fn dual_half(instruction: &Instruction, half: usize, target: &Target) -> u64 {
    let [first, second, ..] = source_codes(instruction, target.family);
    dual::OPCODE[half].put(instruction.opcode.dual_code().expect("only dual-issue operations are paired"))
        | dual::DESTINATION[half].put(operand_code(instruction.defs[0], target.family))
        | dual::SOURCES[half][0].put(first)
        | dual::SOURCES[half][1].put(second)
}

/// Each bit of `mask` in a field of its own.
fn spread(mask: u8, fields: [Field; 2]) -> u64 {
    fields[0].put(mask) | fields[1].put(mask >> 1)
}

struct Encoder<'a> {
    instruction: &'a Instruction,
    cell: &'static Cell,
    family: Family,
}

impl Encoder<'_> {
    /// Writes all but a literal.
    fn write(&self, out: &mut Vec<u8>) {
        let Encoder { instruction, cell, family } = *self;
        let modifiers = &instruction.modifiers;
        let is_promoted = instruction.encoding == Encoding::Long && cell.format.is_short_vector();
        let format = if is_promoted { Format::Vop3 } else { cell.format };
        let code = cell.code + if is_promoted { long_base(cell.format, family) } else { 0 };
        let layout = Layout::of(format, family);
        let mut defs = instruction.defs.map(|def| operand_code(def, family));
        let mut uses = source_codes(instruction, family);
        // Half of all instructions are these. With a constant layout, the absent fields cost nothing.
        if format == Format::Vop2 && modifiers.control == Control::None && modifiers.op_sel == 0 {
            let word = VOP2.place(code, 0, defs, uses);
            return out.extend_from_slice(&(word as u32).to_le_bytes());
        }
        let mut word = 0;
        for bit in modifiers.bits.iter_indices() {
            word |= u64::from(layout.bits[bit] != 0) << layout.bits[bit];
        }
        let mut tail = None;
        match format {
            Format::Sop1 if instruction.opcode.has_message_operand() => uses[0] = modifiers.immediate as u32,
            Format::Sopc if instruction.opcode == Opcode::SSetGprIdxOn => uses[1] = modifiers.immediate as u32,
            Format::Sop1 | Format::Sop2 | Format::Sopk | Format::Sopc | Format::Sopp => {}
            Format::Vop1 | Format::Vop2 | Format::Vopc => {
                self.select_halves(&mut defs[0], &mut uses);
                tail = self.extension(&mut uses, true);
            }
            Format::Vop3 | Format::Vop3p => {
                word |= if format == Format::Vop3 { self.long(&mut defs) } else { self.packed(out) };
                tail = self.extension(&mut uses, false);
            }
            Format::Smem => word |= self.scalar_offset(&mut uses),
            _ => {
                word |= layout.accumulator.put(instruction.has_agpr()) | self.vector_memory(format, &mut uses);
                if instruction.uses[4] != Operand::Off && format == Format::Mimg {
                    word |= memory::image_shape(family)[1].put(true);
                    let address = |index: usize| operand_code(instruction.uses[4 + index], family) as u8;
                    tail = Some(u32::from_le_bytes([0, 1, 2, 3].map(address)));
                }
            }
        }
        word |= layout.place(code, modifiers.immediate as u32, defs, uses);
        match layout.dwords {
            1 => out.extend_from_slice(&(word as u32).to_le_bytes()),
            _ => out.extend_from_slice(&word.to_le_bytes()),
        }
        if let Some(tail) = tail {
            out.extend_from_slice(&tail.to_le_bytes());
        }
    }

    /// A short encoding names the high half of a VGPR with the top bit of its number.
    fn select_halves(&self, def: &mut u32, uses: &mut [u32; 4]) {
        let op_sel = u32::from(self.instruction.modifiers.op_sel);
        if op_sel != 0 {
            *def |= (op_sel >> 3 & 1) << 7;
            for (code, index) in uses.iter_mut().zip(self.instruction.opcode.encoded_uses()).take(2) {
                *code |= (op_sel >> index & 1) << 7;
            }
        }
    }

    /// The dword of SDWA or DPP, which takes the first source and leaves an escape code in its place.
    fn extension(&self, uses: &mut [u32; 4], is_short: bool) -> Option<u32> {
        let modifiers = &self.instruction.modifiers;
        let (code, word) = match modifiers.control {
            Control::Dpp { control, row_mask, bank_mask, bound_control, fetch_inactive } => {
                let signs = spread(modifiers.neg, dpp::NEG) | spread(modifiers.abs, dpp::ABS);
                let word = dpp::CONTROL.put(control)
                    | dpp::ROW_MASK.put(row_mask)
                    | dpp::BANK_MASK.put(bank_mask)
                    | dpp::BOUND_CONTROL.put(bound_control)
                    | dpp::FETCH_INACTIVE.put(fetch_inactive);
                (escape::DPP, if is_short { word | signs } else { word })
            }
            Control::Dpp8 { lanes: [low, middle, high], fetch_inactive } => (
                if fetch_inactive { escape::DPP8_FETCH_INACTIVE } else { escape::DPP8 },
                dpp::LANES.put(u32::from_le_bytes([low, middle, high, 0])),
            ),
            Control::Sdwa { sources, sign_extend, destination, unused } => {
                let mut word = spread(modifiers.neg, sdwa::NEG) | spread(modifiers.abs, sdwa::ABS);
                for index in 0..if self.cell.format == Format::Vop1 { 1 } else { 2 } {
                    word |= sdwa::SELECT[index].put(sources[index] as u8)
                        | sdwa::SIGN_EXTEND[index].put(sign_extend[index])
                        | sdwa::IS_SCALAR[index].put(uses[index] < 256);
                }
                word |= match self.instruction.defs[0] {
                    _ if self.cell.format != Format::Vopc => {
                        sdwa::DESTINATION.put(destination as u8)
                            | sdwa::UNUSED.put(unused as u8)
                            | sdwa::CLAMP.put(modifiers.bits.contains(Bits::CLAMP))
                            | sdwa::OMOD.put(modifiers.omod)
                    }
                    Operand::Reg(mask, _) if mask != Reg::VCC && !self.writes_only_exec() => {
                        sdwa::MASK.put(register_code(mask, self.family)) | sdwa::HAS_MASK.put(true)
                    }
                    _ => 0,
                };
                (escape::SDWA, word)
            }
            _ => return None,
        };
        Some((word | dpp::SOURCE.put(std::mem::replace(&mut uses[0], code))) as u32)
    }

    fn writes_only_exec(&self) -> bool {
        self.instruction.opcode.writes_only_exec(self.family)
    }

    fn long(&self, defs: &mut [u32; 2]) -> u64 {
        let Instruction { opcode, modifiers, .. } = self.instruction;
        if self.writes_only_exec() {
            defs[0] = Reg::EXEC.0.into();
        }
        let mut word = long::NEG.put(modifiers.neg) | long::OMOD.put(modifiers.omod);
        if opcode.has_truth_table() {
            // The table's eight bits take the places of the modifiers that a bitwise operation does not need.
            let table = modifiers.immediate as u8;
            word = long::NEG.put(table) | long::ABS.put(table >> 3) | long::OMOD.put(table >> 6);
        }
        if opcode.is_swap() {
            defs[1] = 0;
        }
        let op_sel = if *opcode == Opcode::VFmacF16 { modifiers.op_sel & !0b100 } else { modifiers.op_sel };
        word | long::ABS.put(modifiers.abs) | long::OP_SEL.put(op_sel)
    }

    fn packed(&self, out: &mut Vec<u8>) -> u64 {
        let Instruction { opcode, modifiers, uses, defs, .. } = self.instruction;
        let selects = |op_sel_hi: u8| {
            long::PACKED_OP_SEL.put(modifiers.op_sel)
                | long::OP_SEL_HI[0].put(op_sel_hi)
                | long::OP_SEL_HI[1].put(op_sel_hi >> 2)
        };
        if !opcode.is_mfma(self.family) {
            // The bits of `op_sel_hi` that mean nothing are ones.
            let has_halves = self.cell.forms.contains(Forms::OP_SEL) && !opcode.is(Traits::MATRIX);
            let unused = if has_halves { 7 << opcode.encoded_uses().count() } else { 7 };
            return selects(modifiers.op_sel_hi | unused) | long::NEG.put(modifiers.neg) | long::ABS.put(modifiers.abs);
        }
        let mut word = matrix::AGPRS[0].put(uses[0].is_agpr())
            | matrix::AGPRS[1].put(uses[1].is_agpr())
            | matrix::AGPRS[2].put(defs[0].is_agpr() && self.family != Family::Gfx9);
        if let Control::Matrix { cbsz, abid, blgp } = modifiers.control {
            word |= matrix::CBSZ.put(cbsz) | matrix::ABID.put(abid) | matrix::BLGP.put(blgp);
        }
        if opcode.is(Traits::SCALED) {
            let layout = Layout::of(Format::Vop3p, self.family);
            let prefix = u64::from(layout.prefix)
                | layout.opcode[0].put(matrix::SCALE_PREFIX)
                | layout.uses[0].put(operand_code(uses[3], self.family))
                | layout.uses[1].put(operand_code(uses[4], self.family))
                | selects(modifiers.op_sel_hi);
            out.extend_from_slice(&prefix.to_le_bytes());
            word |= matrix::ABID.put(true);
        }
        word
    }

    fn scalar_offset(&self, uses: &mut [u32; 4]) -> u64 {
        let Instruction { uses: [base, offset, ..], modifiers, .. } = self.instruction;
        if *base == Operand::Off {
            return 0;
        }
        match (self.family.generation(), *offset == Operand::Off) {
            (Generation::Gfx9, true) => memory::HAS_IMMEDIATE.put(true),
            (Generation::Gfx9, false) if modifiers.immediate == 0 => {
                Layout::of(Format::Smem, self.family).immediate.put(std::mem::take(&mut uses[1]))
            }
            (Generation::Gfx9, false) => memory::HAS_IMMEDIATE.put(true) | memory::HAS_BOTH_OFFSETS.put(true),
            (_, is_off) => {
                uses[1] = if is_off { register_code(Reg::NULL, self.family) } else { uses[1] };
                0
            }
        }
    }

    fn vector_memory(&self, format: Format, uses: &mut [u32; 4]) -> u64 {
        let Encoder { instruction, family, .. } = *self;
        match instruction.modifiers.control {
            Control::Typed { format } => memory::TYPED_FORMAT.put(format),
            Control::Image { dmask, dim } => memory::DMASK.put(dmask) | memory::image_shape(family)[0].put(dim),
            _ if format.is_flat_like() => {
                let has_vector_address = instruction.uses[0] != Operand::Off;
                if instruction.uses[1] == Operand::Off {
                    uses[1] = match (family.generation(), format) {
                        (Generation::Gfx9, Format::Flat) => 0,
                        (Generation::Gfx9, _) => memory::NO_ADDRESS,
                        (Generation::Gfx10, Format::Scratch) if !has_vector_address => memory::NO_ADDRESS,
                        _ => register_code(Reg::NULL, family),
                    };
                }
                memory::scratch_vector_address(family).put(format == Format::Scratch && has_vector_address)
            }
            _ => 0,
        }
    }
}

impl Opcode {
    /// The positions in `uses` of the sources that have a field: all but a tied one and one that is always a literal.
    #[inline]
    pub(crate) fn encoded_uses(self) -> impl Iterator<Item = usize> {
        static POSITIONS: [u8; ROWS.len()] = {
            let (mut positions, mut index) = ([0; ROWS.len()], 0);
            while index < ROWS.len() {
                let (start, defs, uses) = ROWS[index].slots;
                let mut position = uses - ROWS[index].traits.contains(Traits::TIED) as u8;
                while position > 0 {
                    position -= 1;
                    let accepts = SLOTS[(start + defs as u16) as usize + position as usize].accepts;
                    let has_field = accepts.difference(Accepts::OFF).bits() != Accepts::LITERAL.bits();
                    positions[index] |= (has_field as u8) << position;
                }
                index += 1;
            }
            positions
        };
        set_bits(POSITIONS[self as usize].into())
    }
}

impl Bits {
    /// The positions of the bits that are set.
    #[inline]
    pub(crate) fn iter_indices(self) -> impl Iterator<Item = usize> {
        set_bits(self.bits())
    }
}

#[inline]
fn set_bits(mut bits: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
