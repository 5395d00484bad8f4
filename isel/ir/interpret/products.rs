//! Dot products within a lane, and dense matrix products across the wave.
//!
//! Hardware may round at any step, so a sum of floats is sure only if its terms are integers and it needs no rounding.

use super::cell::{Cell, Cells};
use super::lanes::Crossing;
use super::pure::Operation;
use super::unsupported;
use crate::diagnostic::Result;
use crate::ir::{Intrinsic, Type};

const WMMA_SIDE: usize = 16;

/// A number, and whether it is unsure. A double holds every factor and every sum of integers exactly.
type Number = (f64, bool);

/// How the elements of a factor are read.
#[derive(Clone, Copy)]
struct Element {
    ty: Type,
    is_signed: bool,
}

impl Element {
    /// The elements of an operand, however its type groups them into cells.
    fn all(self, operation: &Operation, position: usize, cells: &[Cell]) -> Vec<Number> {
        let (width, cell_width) = (self.ty.bits(), operation.operand_type(position).element_bits());
        let number = |cell: Cell| match self.is_signed {
            _ if self.ty.is_float() => operation.format(self.ty).read(cell),
            true => cell.signed(width) as f64,
            false => cell.bits as f64,
        };
        let firsts = (0..cell_width).step_by(width as usize);
        let pieces = |cell: Cell| {
            firsts.clone().map(move |first| (number(Cell::wrapped(cell.bits >> first, width)), cell.unsure))
        };
        cells.iter().copied().flat_map(pieces).collect()
    }
}

/// The sum of the products and the addend, which has the type and signedness of `result`.
fn accumulate(
    operation: &Operation,
    pairs: impl Iterator<Item = (Number, Number)>,
    addend: Number,
    result: Element,
    clamps: bool,
) -> Cell {
    let (mut sum, mut magnitude, mut unsure) = (addend.0, addend.0.abs(), addend.1);
    let mut is_whole = sum.fract() == 0.0;
    for ((x, x_unsure), (y, y_unsure)) in pairs {
        (sum, magnitude, unsure) = (sum + x * y, magnitude + (x * y).abs(), unsure || x_unsure || y_unsure);
        is_whole &= x.fract() == 0.0 && y.fract() == 0.0;
    }
    if result.ty.is_float() {
        let format = operation.format(result.ty);
        let is_exact = |number| format.read(format.round(number)) == number;
        let never_rounds = is_whole && is_exact(magnitude) && is_exact(magnitude + 1.0) && magnitude < 2_f64.powi(52);
        return format.round(sum).unsure_if(unsure || !never_rounds || clamps);
    }
    let bits = match (clamps, result.is_signed) {
        (false, _) => sum as i64,
        (true, true) => (sum as i32).into(),
        (true, false) => (sum as u32).into(),
    };
    Cell::wrapped(bits as u128, 32).unsure_if(unsure)
}

pub fn dot(operation: &Operation) -> Result<Cell> {
    let (operands, ty) = (operation.operands, operation.inst().ty);
    let name = operation.intrinsic_name().split('.').nth(1).unwrap_or_default();
    let (positions, signs) = match (name, operands.len()) {
        ("sdot2" | "sdot4" | "sdot8", 4) | ("fdot2" | "fdot2c", 3 | 4) => ([0, 1, 2], [true; 3]),
        ("udot2" | "udot4" | "udot8", 4) => ([0, 1, 2], [false; 3]),
        ("sudot4" | "sudot8", 6) => ([1, 3, 4], [operands[0][0].holds(), operands[2][0].holds(), true]),
        _ => return Err(operation.unknown_intrinsic()),
    };
    let factor = match operation.operand_type(positions[0]) {
        vector if vector.is_vector() && vector.is_float() == ty.is_float() => vector.element(),
        Type::I32 => Type::int(if name.ends_with('8') { 4 } else { 8 }),
        _ => return Err(operation.unknown_intrinsic()),
    };
    let element = |index: usize| Element { ty: if index == 2 { ty } else { factor }, is_signed: signs[index] };
    let [a, b, c] = [0, 1, 2].map(|index| element(index).all(operation, positions[index], operands[positions[index]]));
    let clamps = operands.get(positions[2] + 1).is_some_and(|flag| flag[0].holds());
    Ok(accumulate(operation, a.into_iter().zip(b), c[0], element(2), clamps))
}

/// From a name such as `amdgcn.mfma.f32.16x16x16f16` or `amdgcn.wmma.i32.16x16x16.iu8`: the side of a result, the depth
/// of the product, and the type of the factors.
fn shape(name: &str) -> Option<(usize, usize, Type)> {
    let mut words = name.split('.').skip(3);
    let mut sizes = words.next()?.splitn(3, 'x');
    let (side, rest) = (sizes.next()?.parse().ok()?, sizes.nth(1)?);
    let (depth, factor) = rest.split_at(rest.find(char::is_alphabetic).unwrap_or(rest.len()));
    let factor = match if factor.is_empty() { words.next()? } else { factor } {
        "f64" if side == 16 => Type::F64,
        "f32" => Type::F32,
        "f16" => Type::F16,
        "bf16" => Type::BF16,
        "i8" | "iu8" => Type::I8,
        "iu4" => Type::int(4),
        _ => return None,
    };
    matches!(side, 4 | 16 | 32).then_some((side, depth.parse().ok()?, factor))
}

/// One lane's elements of an MFMA that broadcasts nothing, or of a WMMA with 32-bit results.
pub fn matrix(crossing: &Crossing, lane: usize, out: &mut Cells) -> Result<()> {
    let (operation, lanes) = (crossing.operation, crossing.lanes());
    let (ty, is_wmma) = (operation.inst().ty, operation.inst().intrinsic() == Some(Intrinsic::Wmma));
    let (side, depth, factor) = shape(operation.intrinsic_name()).ok_or_else(|| operation.unknown_intrinsic())?;
    let flag = |position| crossing.operand(position, lane)[0].holds();
    let (positions, signs, clamps) = match (is_wmma, operation.values.operands(operation.value).len()) {
        (true, 6) => ([1, 3, 4], [flag(0), flag(2)], flag(5)),
        (true, 3) => ([0, 1, 2], [true; 2], false),
        (false, 6) if !(3..6).any(flag) => ([0, 1, 2], [true; 2], false),
        _ => return Err(operation.unknown_intrinsic()),
    };
    if crossing.running.count_ones() as usize != lanes {
        return Err(unsupported("a matrix product with inactive lanes"));
    }
    let read = |index: usize, from: usize| {
        let element = Element { ty: factor, is_signed: signs[index] };
        element.all(operation, positions[index], crossing.operand(positions[index], from % lanes))
    };
    let result = Element { ty: ty.element(), is_signed: true };
    let addends = result.all(operation, positions[2], crossing.operand(positions[2], lane));
    let blocks = (addends.len() * lanes / (side * side)).max(1);
    // A row of A or a column of B. An MFMA spreads it over lanes, and a WMMA wants it whole in every 16th.
    let line = |index: usize, number: usize| -> Vec<Number> {
        let holders = (number..lanes).step_by(if is_wmma { WMMA_SIDE } else { side * blocks });
        if !is_wmma {
            return holders.flat_map(|from| read(index, from)).collect();
        }
        let operand = |from| crossing.operand(positions[index], from);
        let differs = holders.into_iter().any(|from| operand(from) != operand(number));
        read(index, number).into_iter().map(|(value, unsure)| (value, unsure || differs)).collect()
    };
    let (column, group) = (lane % side, lane / side);
    for (item, &addend) in addends.iter().enumerate() {
        let (block, row) = match side {
            _ if is_wmma => (0, item * lanes / side + group),
            _ if factor == Type::F64 => (0, 4 * item + group),
            4 => (group, item),
            16 => (item / 4, 4 * group + item % 4),
            _ => (item / 16, 8 * (item % 16 / 4) + 4 * group + item % 4),
        };
        let (a, b) = (line(0, block * side + row), line(1, block * side + column));
        if a.len() != depth || b.len() != depth {
            return Err(operation.unknown_intrinsic());
        }
        out.push(accumulate(operation, a.into_iter().zip(b), addend, result, clamps));
    }
    Ok(())
}
