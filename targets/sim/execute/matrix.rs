//! Matrix multiply-accumulate: CDNA's MFMA and SMFMAC, and RDNA 3's WMMA.
//!
//! Products are summed in a double and rounded once, except that singles and doubles are fused in one by one.

use wavelc_targets::{Bits, Control, Feature, Instruction, Operand, OperandType, Target};

use super::integer::{Narrow, bit_field};
use crate::error::{Checked, ErrorKind, fault};
use crate::float::{BRAIN, DOUBLE, Format, HALF, Lane, Round, SINGLE};
use crate::registers::{MAX_LANES, Source};
use crate::wave::Wave;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Element {
    Float(Format),
    /// A single whose mantissa is cut to ten bits.
    ReducedSingle,
    Integer {
        bits: u8,
        is_signed: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Dense,
    /// Two of every four elements of A are given, and a third source says which.
    Sparse,
    /// WMMA.
    Wave,
}

pub struct Matrix {
    kind: Kind,
    /// A result is a square of this side.
    side: usize,
    depth: usize,
    blocks: usize,
    /// Of A, B, and C and the result.
    elements: [Element; 3],
    addend: Source,
}

impl Element {
    fn named(name: &str, is_signed: bool, target: &Target) -> Option<Element> {
        let eight_bit = |is_bf8| Format::eight_bit(is_bf8, target.has(Feature::Gfx950Instructions));
        Some(match name {
            "f64" => Element::Float(DOUBLE),
            "f32" => Element::Float(SINGLE),
            "xf32" => Element::ReducedSingle,
            "f16" => Element::Float(HALF),
            "bf16" => Element::Float(BRAIN),
            "fp8" | "bf8" => Element::Float(eight_bit(name == "bf8")),
            "i32" => Element::Integer { bits: 32, is_signed: true },
            "i8" => Element::Integer { bits: 8, is_signed: true },
            "iu8" => Element::Integer { bits: 8, is_signed },
            "iu4" => Element::Integer { bits: 4, is_signed },
            _ => return None,
        })
    }

    fn bits(self) -> usize {
        match self {
            Element::Float(format) => format.bits().into(),
            Element::ReducedSingle => 32,
            Element::Integer { bits, .. } => bits.into(),
        }
    }

    /// A double holds every element, and every sum of integers, exactly.
    fn value(self, bits: u64) -> f64 {
        match self {
            Element::Float(DOUBLE) => f64::from_bits(bits),
            Element::Float(format) => format.decode(bits),
            Element::ReducedSingle => SINGLE.decode(bits & !0x1fff),
            Element::Integer { bits: width, is_signed } => bit_field(bits, width.into(), is_signed) as i64 as f64,
        }
    }

    /// Element number `item` of those that are packed into one lane of an operand.
    fn read(self, wave: &Wave, source: Source, item: usize, lane: usize) -> f64 {
        let first = item * self.bits();
        self.value(match source {
            Source::Narrow(register) | Source::Wide(register) if !register.is_scalar() => {
                let register = register.plus((first / 32) as u16);
                wave.read(if self.bits() == 64 { Source::Wide(register) } else { Source::Narrow(register) }, lane)
                    >> (first % 32)
            }
            uniform => wave.read(uniform, lane),
        })
    }
}

fn registers(operand: Operand) -> Source {
    if let Operand::Reg(first, _) = operand { Source::Wide(first) } else { Source::Constant(0) }
}

impl Matrix {
    /// From a mnemonic such as `v_mfma_f32_32x32x4_2b_f16` or `v_mfma_i32_16x16x16i8`.
    pub fn new(instruction: &Instruction, target: &Target) -> Option<Matrix> {
        let mut words = instruction.opcode.info().name.split('_').skip(1);
        let kind = match words.next()? {
            "mfma" => Kind::Dense,
            "wmma" => Kind::Wave,
            // gfx950's, with twice the depth, have a layout that its manual leaves unclear.
            _ if matches!(instruction.uses[1], Operand::Reg(_, 8)) => return None,
            _ => Kind::Sparse,
        };
        let result = Element::named(words.next()?, true, target)?;
        let mut shape = words.next()?.splitn(3, 'x');
        let (side, rest): (usize, _) = (shape.next()?.parse().ok()?, shape.nth(1)?);
        let (depth, suffix) = rest.split_at(rest.find(char::is_alphabetic).unwrap_or(rest.len()));
        let mut inputs = [suffix].into_iter().chain(words).filter(|word| word.starts_with(char::is_alphabetic));
        let first = inputs.next()?;
        let input = |name, source: u8| Element::named(name, instruction.modifiers.neg >> source & 1 == 1, target);
        let Operand::Reg(_, dwords) = instruction.defs[0] else { return None };
        let constant = match result {
            Element::Float(DOUBLE) => OperandType::F64,
            Element::Float(HALF) => OperandType::F16,
            Element::Float(BRAIN) => OperandType::Bf16,
            _ => OperandType::F32,
        };
        Some(Matrix {
            kind,
            side,
            depth: depth.parse().ok()?,
            blocks: if kind == Kind::Wave {
                1
            } else {
                usize::from(dwords) * MAX_LANES * 32 / result.bits() / side / side
            },
            elements: [input(first, 0)?, input(inputs.next().unwrap_or(first), 1)?, result],
            addend: Source::new(instruction.uses[if kind == Kind::Sparse { 3 } else { 2 }], constant, target),
        })
    }

    pub fn execute(&self, instruction: &Instruction, wave: &mut Wave) -> Checked {
        let [a, b] = match self.kind {
            Kind::Wave => [self.replicated(instruction, 0, wave)?, self.replicated(instruction, 1, wave)?],
            _ => self.distributed(instruction, wave)?,
        };
        let (modifiers, result) = (&instruction.modifiers, self.elements[2]);
        let negates = match modifiers.control {
            Control::Matrix { blgp, .. } => result.bits() == 64 && blgp & 4 != 0,
            _ => modifiers.neg & 4 != 0,
        };
        let mut sums = Vec::with_capacity(self.blocks * self.side * self.side);
        for (block, row, column) in self.positions() {
            let (item, lane) = self.home(block, row, column, modifiers.op_sel & 4 != 0, wave.lanes);
            let addend = result.read(wave, self.addend, item, lane);
            let addend = if modifiers.abs & 4 != 0 { addend.abs() } else { addend };
            let line =
                |index: usize| (block * self.side + index) * self.depth..(block * self.side + index + 1) * self.depth;
            let (pairs, addend) = (a[line(row)].iter().zip(&b[line(column)]), if negates { -addend } else { addend });
            let sum = match self.elements[0] {
                Element::Float(DOUBLE) => pairs.fold(addend, |sum, (a, b)| a.mul_add(*b, sum)),
                Element::Float(SINGLE) => {
                    pairs.fold(addend as f32, |sum, (&a, &b)| (a as f32).mul_add(b as f32, sum)).into()
                }
                _ => pairs.fold(addend, |sum, (a, b)| sum + a * b),
            };
            let bits = match result {
                Element::Float(DOUBLE) => sum.raw(),
                Element::Float(format) => format.encode(sum, Round::NearestTiesToEven),
                _ if modifiers.bits.contains(Bits::CLAMP) => i32::saturated(sum as i64).raw(),
                _ => sum as i64 as u64,
            };
            sums.push((item * result.bits(), lane, bits));
        }
        let Operand::Reg(destination, _) = instruction.defs[0] else { return Ok(()) };
        let mask = u32::MAX >> (32 - result.bits().min(32));
        for (first, lane, bits) in sums {
            for dword in 0..result.bits().div_ceil(32) {
                let old = &mut wave.vector_mut(destination.plus((first / 32 + dword) as u16))[lane];
                *old = *old & !(mask << (first % 32)) | ((bits >> (32 * dword)) as u32 & mask) << (first % 32);
            }
        }
        Ok(())
    }

    fn positions(&self) -> impl Iterator<Item = (usize, usize, usize)> + use<> {
        let side = self.side;
        (0..self.blocks * side * side).map(move |index| (index / side / side, index / side % side, index % side))
    }

    /// The item and the lane that hold an element of C and of the result.
    fn home(&self, block: usize, row: usize, column: usize, is_high: bool, lanes: usize) -> (usize, usize) {
        let (side, bits) = (self.side, self.elements[2].bits());
        if self.kind == Kind::Wave {
            let (register, lane) = ((row * side + column) / lanes, (row * side + column) % lanes);
            return (if bits == 16 { 2 * register + usize::from(is_high) } else { register }, lane);
        } else if bits == 64 && self.blocks > 1 {
            return (0, column + side * (block + self.blocks * row));
        }
        let height = if bits == 64 { 1 } else { 4 };
        let blocks_per_item = MAX_LANES.div_ceil(side * side / height);
        let rows_per_item = MAX_LANES / blocks_per_item / side;
        let groups = side / (height * rows_per_item);
        let item = row % height + height * (row / (height * rows_per_item) + groups * (block / blocks_per_item));
        (item, column + side * (row / height % rows_per_item + rows_per_item * (block % blocks_per_item)))
    }

    /// The rows of an MFMA's A and the columns of its B, block by block.
    fn distributed(&self, instruction: &Instruction, wave: &Wave) -> Checked<[Vec<f64>; 2]> {
        let Control::Matrix { cbsz, abid, blgp } = instruction.modifiers.control else {
            return fault(ErrorKind::BadInstruction, "the matrix controls are missing");
        };
        let (is_double, lines) = (self.elements[0].bits() == 64, self.blocks * self.side);
        let broadcasts = self.kind == Kind::Dense && !is_double;
        if broadcasts && (1 << cbsz > self.blocks || abid >> cbsz != 0) {
            return fault(ErrorKind::BadInstruction, "`cbsz` and `abid` name a block that there is not");
        }
        let per_lane = self.depth * lines / MAX_LANES;
        Ok([0, 1].map(|source| {
            let read = |item, lane| self.elements[source].read(wave, registers(instruction.uses[source]), item, lane);
            let element = |line: usize, k: usize| {
                let (item, lane) = (k % per_lane, line + lines * (k / per_lane));
                match source {
                    _ if is_double && blgp >> source & 1 == 1 => -read(item, lane),
                    0 if self.kind == Kind::Sparse => {
                        let set = if cbsz == 0 { usize::from(abid) % (32 / per_lane) } else { 0 };
                        let indices = wave.read(Source::Narrow(index_register(instruction)), lane) >> (set * per_lane);
                        let given = (0..2)
                            .map(|n| item / 4 * 2 + n)
                            .filter(|given| indices >> (2 * given) & 3 == item as u64 % 4);
                        given.map(|given| read(given, lane)).sum()
                    }
                    _ if !broadcasts => read(item, lane),
                    0 => read(item, lane % (MAX_LANES >> cbsz) + (MAX_LANES >> cbsz) * usize::from(abid)),
                    _ => read(item, lane_of_b(blgp, lane)),
                }
            };
            (0..lines * self.depth).map(|index| element(index / self.depth, index % self.depth)).collect()
        }))
    }

    /// The rows of a WMMA's A, or the columns of its B. Every 16 lanes must hold them all.
    fn replicated(&self, instruction: &Instruction, source: usize, wave: &Wave) -> Checked<Vec<f64>> {
        let (operand, element, modifiers) = (instruction.uses[source], self.elements[source], &instruction.modifiers);
        for values in crate::registers::registers_of(operand).map(|register| wave.vector(register)) {
            if let Some(lane) = (self.side..wave.lanes).find(|&lane| values[lane] != values[lane % self.side]) {
                let message = format_args!("lane {lane} of source {source} must equal lane {}", lane % self.side);
                return fault(ErrorKind::BadInstruction, message);
            }
        }
        let value = |index: usize| {
            let negations = if index.is_multiple_of(2) { modifiers.neg } else { modifiers.abs };
            let value = element.read(wave, registers(operand), index % self.depth, index / self.depth);
            if matches!(element, Element::Float(_)) && negations >> source & 1 == 1 { -value } else { value }
        };
        Ok((0..self.side * self.depth).map(value).collect())
    }
}

fn index_register(instruction: &Instruction) -> wavelc_targets::Reg {
    if let Operand::Reg(register, _) = instruction.uses[2] { register } else { wavelc_targets::Reg::NULL }
}

/// The lane that `blgp` makes B come from.
fn lane_of_b(pattern: u8, lane: usize) -> usize {
    match usize::from(pattern) {
        0 => lane,
        half @ 1..=2 => lane % 32 + 32 * (half - 1),
        3 => (lane + 16) % MAX_LANES,
        quarter => lane % 16 + 16 * (quarter % 4),
    }
}
