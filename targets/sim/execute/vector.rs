//! The path that every lane-wise operation takes: fetch and modify the sources, compute, modify and write the result.
//!
//! A packed operation is two plain ones, each on its halves, and scalar float operations come here too, with one lane.

use wavelc_targets::{
    Bits, Control, Format, Generation, Instruction, Opcode, Operand, OperandType, Reg, Select, Target, Traits, Unused,
};

use super::alu::{Alu, Column, Function, spread};
use super::floating::{self, Denormals};
use super::{Action, compare, convert, cross_lane, dot, integer};
use crate::float::{self, DOUBLE, HALF, SINGLE};
use crate::registers::{MAX_LANES, Source};
use crate::wave::Wave;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shuffle {
    None,
    /// Takes a byte or a half, and extends its sign or not.
    Field(Select, bool),
    /// Makes a pair from the halves at these bits.
    Halves(u8, u8),
    /// Takes the half at this bit, and converts it to a single.
    Widen(u8),
    /// Gives each lane its bit of a mask.
    Mask,
}

#[derive(Clone, Copy)]
struct Input {
    source: Source,
    is_wide: bool,
    shuffle: Shuffle,
    /// `abs` and `neg`, as masks for the top dword.
    clear: u32,
    flip: u32,
    format: Option<float::Format>,
}

#[derive(Clone)]
pub struct Vector {
    function: Function,
    denormals: Denormals,
    inputs: [Option<Input>; 3],
    /// How source 0 comes from another lane.
    control: Control,
    detail: u8,
    clamp: bool,
    multiplier: u8,
    /// Of the result, if it is one float.
    format: Option<float::Format>,
    /// A single that is rounded to a half before it is written.
    narrows: bool,
    destination: Operand,
    field: (Select, Unused),
    mask_destination: Operand,
    writes_exec: bool,
    is_scalar: bool,
}

pub fn action(instruction: &Instruction, partner: Option<&Instruction>, target: &Target) -> Option<Action> {
    let both = |first, second| Some(Action::Both(Box::new([first?, second?])));
    let plain = |instruction: &Instruction| Vector::new(instruction, instruction.opcode, target);
    if let Some(partner) = partner {
        both(plain(instruction), plain(partner))
    } else if let Some(element) = packed_element(instruction.opcode) {
        both(Vector::half(instruction, element, 0, target), Vector::half(instruction, element, 1, target))
    } else if let Opcode::VSwapB32 | Opcode::VSwapB16 = instruction.opcode {
        let opcode = if instruction.opcode == Opcode::VSwapB32 { Opcode::VMovB32 } else { Opcode::VMovB16 };
        let ([first, second], halves) = (instruction.defs, instruction.modifiers.op_sel);
        let moves = [(first, second, halves & 9), (second, first, halves >> 3 & 1 | (halves & 1) << 3)].map(
            |(to, from, halves)| {
                let mut copy = Instruction::new(opcode, &[to], &[from]);
                copy.modifiers.op_sel = halves;
                plain(&copy)
            },
        );
        let [first, second] = moves;
        both(first, second)
    } else {
        plain(instruction).map(Action::Vector)
    }
}

fn packed_element(opcode: Opcode) -> Option<Opcode> {
    use Opcode::*;
    Some(match opcode {
        VPkAddI16 => VAddNcI16,
        VPkAddU16 => VAddNcU16,
        VPkSubI16 => VSubNcI16,
        VPkSubU16 => VSubNcU16,
        VPkMulLoU16 => VMulLoU16,
        VPkMadI16 => VMadI16,
        VPkMadU16 => VMadU16,
        VPkLshlrevB16 => VLshlrevB16,
        VPkLshrrevB16 => VLshrrevB16,
        VPkAshrrevI16 => VAshrrevI16,
        VPkMinI16 => VMinI16,
        VPkMinU16 => VMinU16,
        VPkMaxI16 => VMaxI16,
        VPkMaxU16 => VMaxU16,
        VPkAddF16 => VAddF16,
        VPkMulF16 => VMulF16,
        VPkFmaF16 | VPkFmacF16 => VFmaF16,
        VPkMinF16 => VMinF16,
        VPkMaxF16 => VMaxF16,
        VPkMinimum3F16 | VPkMaximum3F16 => opcode,
        VPkAddF32 => VAddF32,
        VPkMulF32 => VMulF32,
        VPkFmaF32 => VFmaF32,
        VPkMovB32 => VMovB32,
        _ => return None,
    })
}

fn float_format(ty: OperandType) -> Option<float::Format> {
    match ty {
        OperandType::F16 => Some(HALF),
        OperandType::F32 => Some(SINGLE),
        OperandType::F64 => Some(DOUBLE),
        _ => None,
    }
}

fn word(is_high: bool) -> Select {
    if is_high { Select::Word1 } else { Select::Word0 }
}

/// The first bit and the width of a field.
fn extent(select: Select) -> (u32, u32) {
    match select {
        Select::Dword => (0, 32),
        Select::Word0 => (0, 16),
        Select::Word1 => (16, 16),
        byte => (8 * byte as u32, 8),
    }
}

impl Input {
    fn new(instruction: &Instruction, position: usize, ty: OperandType, target: &Target) -> Input {
        use OperandType::*;
        let (info, modifiers, operand) =
            (instruction.opcode.info(), &instruction.modifiers, instruction.uses[position]);
        let bit = |mask: u8| mask >> position & 1 == 1;
        let (is_high, is_packed) = (bit(modifiers.op_sel), matches!(ty, PackedF16 | PackedBf16 | PackedI16));
        let is_mixed_half = info.name.contains("_mix") && bit(modifiers.op_sel_hi);
        let shuffle = match modifiers.control {
            _ if ty == Mask => Shuffle::Mask,
            Control::Sdwa { sources, sign_extend, .. } if position < 2 => {
                Shuffle::Field(sources[position], sign_extend[position])
            }
            _ if is_mixed_half => Shuffle::Widen(16 * u8::from(is_high)),
            _ if is_packed
                && info.format == Format::Vop3p
                && instruction.encoding == wavelc_targets::Encoding::Native =>
            {
                Shuffle::Halves(16 * u8::from(is_high), 16 * u8::from(bit(modifiers.op_sel_hi)))
            }
            _ if is_packed && matches!(operand, Operand::Inline(_)) && target.generation() == Generation::Gfx11 => {
                Shuffle::Halves(0, 0)
            }
            _ if ty.is_16_bit() && is_high || instruction.opcode == Opcode::SCvtHiF32F16 => {
                Shuffle::Field(Select::Word1, false)
            }
            _ => Shuffle::None,
        };
        let takes_signs = ty.is_float() || info.name.starts_with("v_cndmask") || info.name.starts_with("v_mov_");
        let sign = |mask: u8, sign: u32| if takes_signs && bit(mask) { sign } else { 0 };
        let top = if ty.is_16_bit() { 1 << 15 } else { 1 << 31 };
        let (clear, flip) = match is_packed {
            true => (0, sign(modifiers.neg, 1 << 15) | sign(modifiers.abs, 1 << 31)),
            false => (sign(modifiers.abs, top), sign(modifiers.neg, top)),
        };
        let source = if info.name.contains("_i64") { Source::signed } else { Source::new };
        Input {
            source: source(operand, if is_mixed_half { F16 } else { ty }, target),
            is_wide: matches!(ty, I64 | F64),
            shuffle,
            clear,
            flip,
            format: float_format(ty),
        }
    }

    #[inline(always)]
    fn fetch(&self, wave: &Wave, column: &mut Column) {
        let width = wave.lanes;
        match self.source {
            Source::Narrow(first) | Source::Wide(first) if !first.is_scalar() => {
                copy(&mut column.low, wave.vector(first), width);
                if self.is_wide {
                    copy(&mut column.high, wave.vector(first.plus(1)), width);
                }
            }
            uniform if self.shuffle == Shuffle::Mask => spread(wave.read(uniform, 0), &mut column.low),
            uniform => {
                let bits = wave.read(uniform, 0);
                copy(&mut column.low, &[bits as u32; MAX_LANES], width);
                if self.is_wide {
                    copy(&mut column.high, &[(bits >> 32) as u32; MAX_LANES], width);
                }
            }
        }
    }

    #[inline(always)]
    fn modify(&self, column: &mut Column, lanes: usize) {
        let low = &mut column.low[..lanes];
        match self.shuffle {
            Shuffle::None | Shuffle::Mask => {}
            Shuffle::Field(select, extends) => {
                let (first, width) = extent(select);
                let (up, down) = (32 - first - width, 32 - width);
                low.iter_mut().for_each(|bits| {
                    *bits = if extends { ((*bits << up) as i32 >> down) as u32 } else { *bits << up >> down }
                });
            }
            Shuffle::Halves(first, second) => {
                low.iter_mut().for_each(|bits| *bits = *bits >> first & 0xffff | *bits >> second << 16)
            }
            Shuffle::Widen(first) => {
                low.iter_mut().for_each(|bits| *bits = (HALF.decode((*bits >> first).into()) as f32).to_bits())
            }
        }
        if self.clear | self.flip != 0 {
            let top = if self.is_wide { &mut column.high } else { &mut column.low };
            top[..lanes].iter_mut().for_each(|bits| *bits = *bits & !self.clear ^ self.flip);
        }
    }
}

/// In pieces of a fixed size, which are quicker than a call.
#[inline(always)]
fn copy(to: &mut [u32; MAX_LANES], from: &[u32; MAX_LANES], lanes: usize) {
    to[..32].copy_from_slice(&from[..32]);
    if lanes > 32 {
        to[32..].copy_from_slice(&from[32..]);
    }
}

impl Vector {
    /// `operation` is the instruction's own, or the one that it does to each half.
    fn new(instruction: &Instruction, operation: Opcode, target: &Target) -> Option<Vector> {
        let (info, modifiers) = (instruction.opcode.info(), &instruction.modifiers);
        let mut detail = match operation {
            Opcode::VBitop3B16 | Opcode::VBitop3B32 => modifiers.immediate as u8,
            _ => modifiers.neg,
        };
        let (function, denormals) =
            if let Some(function) = integer::function(operation).or_else(|| dot::function(operation)) {
                (function, Denormals::Kept)
            } else if let Some(found) = floating::function(operation).or_else(|| convert::function(operation)) {
                found
            } else {
                compare::function(info.name, &mut detail)?
            };
        let result = info.defs.first().map_or(OperandType::Mask, |slot| slot.ty);
        let is_comparison = result == OperandType::Mask;
        let narrows = info.name.contains("_mixlo") || info.name.contains("_mixhi");
        let field = match modifiers.control {
            Control::Sdwa { destination, unused, .. }
                if !info.name.ends_with("f32_fp8") && !info.name.ends_with("f32_bf8") =>
            {
                (destination, unused)
            }
            _ if narrows => (word(info.name.contains("_mixhi")), Unused::Preserve),
            _ => written_field(instruction, result, target),
        };
        let is_scalar = info.format.is_scalar_alu();
        Some(Vector {
            function,
            denormals,
            inputs: [0, 1, 2]
                .map(|position| Some(Input::new(instruction, position, info.uses.get(position)?.ty, target))),
            control: if let Control::Sdwa { .. } = modifiers.control { Control::None } else { modifiers.control },
            detail,
            clamp: modifiers.bits.contains(Bits::CLAMP),
            multiplier: modifiers.omod,
            format: if narrows { Some(SINGLE) } else { float_format(result) },
            narrows,
            destination: if is_comparison { Operand::Off } else { instruction.defs[0] },
            field,
            mask_destination: instruction.defs[usize::from(!is_comparison)],
            writes_exec: instruction.opcode.is(Traits::WRITES_EXEC),
            is_scalar,
        })
    }

    /// What a packed instruction does to the low half of its result, or with `half` 1 to the high half.
    fn half(instruction: &Instruction, element: Opcode, half: u16, target: &Target) -> Option<Vector> {
        let mut vector = Vector::new(instruction, element, target)?;
        let (info, modifiers) = (instruction.opcode.info(), &instruction.modifiers);
        let (mut selects, negations) =
            if half == 0 { (modifiers.op_sel, modifiers.neg) } else { (modifiers.op_sel_hi, modifiers.abs) };
        let mut first_source = 0;
        match instruction.opcode {
            Opcode::VPkFmacF16 => selects = 7 * half as u8,
            // Each half has a source of its own.
            Opcode::VPkMovB32 => (selects, first_source) = (modifiers.op_sel, usize::from(half)),
            _ => {}
        }
        let ty = info.defs[0].ty;
        let format = match ty {
            OperandType::PackedF16 => Some(HALF),
            OperandType::PackedF32 if element != Opcode::VMovB32 => Some(SINGLE),
            _ => None,
        };
        vector.inputs.rotate_left(first_source);
        for (position, input) in (first_source..).zip(&mut vector.inputs) {
            let Some(input) = input else { break };
            let (is_high, negates) = (selects >> position & 1 == 1, u32::from(negations >> position & 1));
            *input = Input { shuffle: Shuffle::None, clear: 0, flip: negates << 31, format, ..*input };
            match input.source {
                _ if ty != OperandType::PackedF32 => {
                    (input.shuffle, input.flip) = (Shuffle::Field(word(is_high), false), negates << 15)
                }
                Source::Wide(first) | Source::Narrow(first) => {
                    input.source = Source::Narrow(first.plus(is_high.into()))
                }
                Source::Constant(bits) => input.source = Source::Constant(if is_high { 0 } else { bits }),
            }
        }
        vector.format = format;
        match vector.destination {
            Operand::Reg(first, 2) => vector.destination = Operand::Reg(first.plus(half), 1),
            _ => vector.field = (word(half == 1), Unused::Preserve),
        }
        Some(vector)
    }

    pub fn compute(&self, wave: &Wave, alu: &mut Alu) {
        alu.active = if self.is_scalar { 1 } else { wave.exec() };
        alu.lanes = (MAX_LANES - alu.active.leading_zeros() as usize).next_multiple_of(8);
        (alu.mode, alu.vcc, alu.clamp, alu.detail) = (wave.mode, wave.vcc(), self.clamp, self.detail);
        let lanes = alu.range().end;
        for (position, (input, column)) in self.inputs.iter().zip(&mut alu.sources).enumerate() {
            let Some(input) = input else { break };
            input.fetch(wave, column);
            if position == 0 && self.control != Control::None {
                alu.active = cross_lane::data_parallel(self.control, column, alu.active);
            }
            input.modify(column, lanes);
            if let Some(format) = input.format.filter(|&format| self.denormals.flush_input(format, wave.mode)) {
                floating::flush(column, format, lanes);
            }
        }
        (self.function)(alu);
        if let Some(format) = self.format {
            floating::finish(alu, format, self.denormals, self.multiplier);
            if self.narrows {
                alu.sources[0].low = alu.result.low;
                convert::narrow_to_half(alu);
                floating::finish(alu, HALF, Denormals::ByMode, 0);
            }
        }
    }

    pub fn write(&self, wave: &mut Wave, alu: &mut Alu) {
        match self.destination {
            Operand::Reg(..) if self.is_scalar => wave.set(self.destination, alu.result.low[0].into()),
            Operand::Reg(first, count) => {
                self.place_field(&mut alu.result.low, wave.vector(first));
                write_lanes(wave, first, &alu.result.low, alu.active);
                if count > 1 {
                    write_lanes(wave, first.plus(1), &alu.result.high, alu.active);
                }
            }
            _ if self.is_scalar => wave.scc = alu.mask() != 0,
            _ => {}
        }
        if self.mask_destination != Operand::Off {
            wave.set(self.mask_destination, alu.mask());
        }
        if self.writes_exec {
            wave.set_exec(alu.mask());
        }
    }

    #[inline(always)]
    fn place_field(&self, result: &mut [u32; MAX_LANES], old: &[u32; MAX_LANES]) {
        let (select, unused) = self.field;
        if select == Select::Dword {
            return;
        }
        let (first, width) = extent(select);
        let mask = u32::MAX >> (32 - width) << first;
        let kept = if unused == Unused::Preserve { !mask } else { 0 };
        for (bits, old) in result.iter_mut().zip(old) {
            let extended = ((*bits << (32 - width)) as i32 >> (32 - width) << first) as u32;
            *bits = if unused == Unused::SignExtend { extended } else { extended & mask | old & kept };
        }
    }
}

/// The part of its register that a result takes, and what becomes of the rest.
fn written_field(instruction: &Instruction, result: OperandType, target: &Target) -> (Select, Unused) {
    use Opcode::*;
    let (opcode, op_sel) = (instruction.opcode, instruction.modifiers.op_sel);
    let half = word(op_sel & 8 != 0);
    match opcode {
        VCvtPkFp8F32 | VCvtPkBf8F32 | VAshrPkI8I32 | VAshrPkU8I32 => (half, Unused::Preserve),
        _ if !result.is_16_bit() => (Select::Dword, Unused::Pad),
        // On gfx9, the operations that gfx8 had still clear the high half, unless they add to their destination.
        VMadLegacyF16 | VMadLegacyU16 | VMadLegacyI16 | VFmaLegacyF16 | VDivFixupLegacyF16 if half == Select::Word0 => {
            (half, Unused::Pad)
        }
        VMacF16 | VMadakF16 | VMadmkF16 => (half, Unused::Preserve),
        _ if target.generation() == Generation::Gfx9 && opcode.format_on(target).is_short_vector() => {
            (half, Unused::Pad)
        }
        _ => (half, Unused::Preserve),
    }
}

#[inline(always)]
pub fn write_lanes(wave: &mut Wave, register: Reg, values: &[u32; MAX_LANES], active: u64) {
    let (is_whole, lanes) = (active == wave.all_lanes, wave.lanes);
    let destination = wave.vector_mut(register);
    if is_whole {
        return copy(destination, values, lanes);
    }
    let mut chosen = [0; MAX_LANES];
    spread(active, &mut chosen);
    for ((old, new), chosen) in destination.iter_mut().zip(values).zip(chosen) {
        *old = *old & !chosen | new & chosen;
    }
}
