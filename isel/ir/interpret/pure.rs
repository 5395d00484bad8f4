//! Evaluates, for one lane, the instructions whose result depends on their operands alone.

mod intrinsics;

use super::cell::{self, Cell, Cells, Image};
use super::float::{self, Format};
use super::{integer, memory, unsupported};
use crate::diagnostic::Result;
use crate::ir::{Flags, FloatModes, Inst, Module, Op, Predicate, Shape, Type, Value, Values};

/// The flags that let a float operation give another result than the exact one.
const RELAXING: Flags = Flags::RECIPROCAL
    .union(Flags::NO_NANS)
    .union(Flags::NO_INFINITIES)
    .union(Flags::NO_SIGNED_ZEROS)
    .union(Flags::CONTRACT)
    .union(Flags::APPROXIMATE)
    .union(Flags::REASSOCIATE)
    .union(Flags::ULP_1);

/// An instruction with one lane's operands.
pub struct Operation<'a> {
    pub module: &'a Module,
    pub modes: &'a FloatModes,
    pub values: &'a Values,
    pub value: Value,
    pub operands: &'a [&'a [Cell]],
}

impl Operation<'_> {
    pub fn inst(&self) -> &Inst {
        &self.values[self.value]
    }

    pub fn operand_type(&self, index: usize) -> Type {
        self.values[self.values.operands(self.value)[index]].ty
    }

    /// An operand's element. A scalar operand stands for every element, and a missing one is zero.
    fn element(&self, operand: usize, index: usize) -> Cell {
        match self.operands.get(operand) {
            Some([only]) => *only,
            Some(cells) => cells[index],
            None => Cell::ZERO,
        }
    }

    pub fn format(&self, ty: Type) -> Format {
        Format::new(ty.element(), self.modes)
    }

    /// Appends `compute` of each element of the first three operands.
    #[inline]
    fn elementwise(&self, out: &mut Cells, compute: impl Fn([Cell; 3]) -> Result<Cell>) -> Result<()> {
        let is_relaxed = self.inst().flags.intersects(RELAXING);
        for index in 0..self.operands[0].len() {
            let cells = [self.element(0, index), self.element(1, index), self.element(2, index)];
            out.push(compute(cells)?.unsure_if(is_relaxed || cells.iter().any(|cell| cell.unsure)));
        }
        Ok(())
    }

    /// Puts the result into `out`, which is empty.
    pub fn evaluate(&self, out: &mut Cells) -> Result<()> {
        let (inst, operands, types) = (self.inst(), self.operands, &self.module.types);
        let pick = |cells: &[Cell], index: Cell| {
            let position = usize::try_from(index.bits).ok().filter(|&position| position < cells.len());
            position.map_or(Cell::UNDEFINED, |position| cells[position].unsure_if(index.unsure))
        };
        match inst.op {
            Op::Intrinsic => return self.intrinsic(out),
            Op::Freeze => out.extend_from_slice(operands[0]),
            Op::Select => out.extend((0..operands[1].len()).map(|index| {
                let condition = self.element(0, index);
                operands[if condition.holds() { 1 } else { 2 }][index].unsure_if(condition.unsure)
            })),
            Op::Bitcast => Image::of(types, self.operand_type(0), operands[0]).decode(types, inst.ty, out),
            Op::ExtractElement => out.push(pick(operands[0], operands[1][0])),
            Op::InsertElement => {
                let index = operands[2][0];
                let is_poison = index.unsure || index.bits >= operands[0].len() as u128;
                let chosen = |(position, &old)| if { index.bits } == position { operands[1][0] } else { old };
                out.extend((0..).zip(operands[0]).map(chosen).map(|cell| cell.unsure_if(is_poison)));
            }
            Op::Shuffle => {
                let both: Cells = operands[0].iter().chain(operands[1]).copied().collect();
                out.extend(operands[2].iter().map(|&index| pick(&both, index)));
            }
            Op::ExtractValue => out.extend_from_slice(&operands[0][self.member(&operands[1..])]),
            Op::InsertValue => {
                out.extend_from_slice(operands[0]);
                out[self.member(&operands[2..])].copy_from_slice(operands[1]);
            }
            Op::Gep => out.extend((0..inst.ty.length() as usize).map(|index| self.address(index))),
            op if op.is_arithmetic() => {
                let source = self.operand_type(0).element();
                return self.elementwise(out, |cells| self.scalar(inst, source, cells));
            }
            Op::Foreign => {
                let name = &self.module.names[crate::ir::Name::from_u32(inst.immediate as u32)];
                return Err(unsupported(String::from_utf8_lossy(name)));
            }
            op => return Err(unsupported(format_args!("{op:?}"))),
        }
        Ok(())
    }

    /// The cells of the first operand's member with these indexes.
    fn member(&self, indexes: &[&[Cell]]) -> std::ops::Range<usize> {
        let types = &self.module.types;
        let count = |&ty: &Type| cell::count(types, ty).unwrap_or(0);
        let (mut ty, mut start) = (self.operand_type(0), 0);
        for index in indexes.iter().map(|index| index[0].bits as usize) {
            match types.shape(ty) {
                Some(Shape::Struct { fields, .. }) => {
                    (ty, start) = (fields[index], start + fields[..index].iter().map(count).sum::<usize>());
                }
                Some(Shape::Array { element, .. }) => (ty, start) = (*element, start + index * count(element)),
                _ => {}
            }
        }
        start..start + count(&ty)
    }

    /// One element of a `getelementptr`.
    fn address(&self, element: usize) -> Cell {
        let (types, mut ty) = (&self.module.types, Type::from_bits(self.inst().immediate));
        let base = self.element(0, element);
        let (mut address, mut unsure) = (base.bits as u64, base.unsure);
        for position in 1..self.operands.len() {
            let cell = self.element(position, element);
            let index = cell.signed(self.operand_type(position).element_bits()) as u64;
            let offset;
            (ty, offset) = match types.member(ty, index) {
                Some(member) if position > 1 => member,
                _ if position > 1 => (ty.element(), types.size(ty.element()).wrapping_mul(index)),
                _ => (ty, types.size(ty).wrapping_mul(index)),
            };
            (address, unsure) = (address.wrapping_add(offset), unsure | cell.unsure);
        }
        Cell::wrapped(address.into(), self.inst().ty.element_bits()).unsure_if(unsure)
    }

    /// `source` is the type of the first cell.
    #[inline]
    fn scalar(&self, inst: &Inst, source: Type, cells @ [a, b, _]: [Cell; 3]) -> Result<Cell> {
        let (width, from) = (inst.ty.element_bits(), source.bits());
        let breaks = |flag, broken: bool| broken && inst.flags.contains(flag);
        let is_negative = |cell: Cell| cell.signed(from) < 0;
        Ok(match inst.op {
            Op::ICmp => {
                let order = integer::order(inst.predicate().has(Predicate::SIGNED), from, a, b);
                let is_poison = breaks(Flags::NON_NEGATIVE, is_negative(a) != is_negative(b));
                Cell::from(integer::satisfies(inst.predicate(), Some(order))).unsure_if(is_poison)
            }
            Op::FCmp => {
                let order = self.format(source).read(a).partial_cmp(&self.format(source).read(b));
                integer::satisfies(inst.predicate(), order).into()
            }
            Op::IsFpClass => (float::class(source, a) & b.bits != 0).into(),
            Op::Trunc => {
                let result = Cell::wrapped(a.bits, width);
                let (unsigned, signed) = (result.bits != a.bits, result.signed(width) != a.signed(from));
                result.unsure_if(breaks(Flags::NUW, unsigned) || breaks(Flags::NSW, signed))
            }
            Op::ZExt => a.unsure_if(breaks(Flags::NON_NEGATIVE, is_negative(a))),
            Op::SExt => Cell::wrapped(a.signed(from) as u128, width),
            Op::PtrToInt | Op::IntToPtr => Cell::wrapped(a.bits, width),
            Op::AddrSpaceCast => Cell::new(memory::cast(a.bits as u64, source.space(), inst.ty.space())?.into()),
            Op::FpTrunc | Op::FpExt => self.format(inst.ty).round(self.format(source).read(a)),
            Op::FpToUi | Op::FpToSi => float::to_integer(self.format(source).read(a), inst.op == Op::FpToSi, width),
            Op::UiToFp => {
                self.format(inst.ty).round_integer(false, a.bits).unsure_if(breaks(Flags::NON_NEGATIVE, is_negative(a)))
            }
            Op::SiToFp => self.format(inst.ty).round_integer(is_negative(a), a.signed(from).unsigned_abs()),
            Op::Ldexp => self.format(source).scale(a, b.signed(self.operand_type(1).element_bits())),
            op if source.is_float() => self.format(source).operate(op, cells)?,
            op => integer::operate(op, inst.flags, width, cells)?,
        })
    }
}
