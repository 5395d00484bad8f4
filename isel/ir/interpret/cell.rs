//! One lane's value as a row of scalars, and as bytes in memory.

use smallvec::{SmallVec, smallvec};

use super::float;
use crate::ir::{Shape, Type, Types};

/// The widest scalar that a cell holds.
pub const WIDEST: u32 = 128;

/// An integer, float or pointer, zero-extended.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(Rust, packed(8))]
pub struct Cell {
    pub bits: u128,
    /// The IR allows other bits too: this is poison, undefined or approximate, or comes from something that is.
    pub unsure: bool,
}

pub type Cells = SmallVec<[Cell; 4]>;

impl Cell {
    pub const ZERO: Cell = Cell::new(0);
    pub const UNDEFINED: Cell = Cell { bits: 0, unsure: true };

    pub const fn new(bits: u128) -> Cell {
        Cell { bits, unsure: false }
    }

    /// The low `width` of these bits.
    pub fn wrapped(bits: u128, width: u32) -> Cell {
        Cell::new(bits & ones(width))
    }

    pub fn unsure_if(self, condition: bool) -> Cell {
        Cell { unsure: self.unsure | condition, ..self }
    }

    pub fn signed(self, width: u32) -> i128 {
        (self.bits << (WIDEST - width)) as i128 >> (WIDEST - width)
    }

    pub fn holds(self) -> bool {
        self.bits != 0
    }
}

impl From<bool> for Cell {
    fn from(truth: bool) -> Cell {
        Cell::new(truth.into())
    }
}

pub fn ones(width: u32) -> u128 {
    u128::MAX >> (WIDEST - width)
}

/// How many cells a value of this type has, if it can be held in cells.
pub fn count(types: &Types, ty: Type) -> Option<usize> {
    match types.shape(ty) {
        None if ty == Type::VOID => Some(0),
        None => (ty.element_bits() <= WIDEST).then_some(ty.length() as usize),
        Some(Shape::Array { element, length }) => count(types, *element)?.checked_mul(*length as usize),
        Some(Shape::Struct { fields, .. }) => fields.iter().map(|&field| count(types, field)).sum(),
        Some(_) => None,
    }
}

/// Visits the type and bit offset of each scalar in the memory image of `ty`.
fn for_each_scalar(types: &Types, ty: Type, start: usize, visit: &mut impl FnMut(Type, usize)) {
    if !ty.is_composite() {
        let width = ty.element_bits() as usize;
        (0..ty.length() as usize).for_each(|index| visit(ty.element(), start + index * width));
    } else if types.size(ty) != 0 {
        for (member, offset) in (0..types.member_count(ty)).filter_map(|index| types.member(ty, index)) {
            for_each_scalar(types, member, start + 8 * offset as usize, visit);
        }
    }
}

/// Bytes, each with whether it is unsure.
#[derive(Clone, Default)]
pub struct Image(pub SmallVec<[(u8, bool); 16]>);

impl Image {
    /// The sign and payload of a NaN are unsure, and so is padding.
    pub fn of(types: &Types, ty: Type, cells: &[Cell]) -> Image {
        let mut image = Image(smallvec![(0, true); types.store_size(ty) as usize]);
        let mut cells = cells.iter();
        for_each_scalar(types, ty, 0, &mut |scalar, start| {
            let Some(&cell) = cells.next() else { return };
            let unsure = cell.unsure || scalar.is_float() && float::is_nan(scalar, cell);
            for (byte, shift, done) in pieces(start, scalar.bits()) {
                let (bits, is_unsure) = &mut image.0[byte];
                *bits |= ((cell.bits >> done) as u8) << shift;
                *is_unsure = unsure || shift != 0 && *is_unsure;
            }
        });
        image
    }

    pub fn decode(&self, types: &Types, ty: Type, out: &mut Cells) {
        for_each_scalar(types, ty, 0, &mut |scalar, start| {
            let (mut bits, mut unsure) = (0, false);
            for (byte, shift, done) in pieces(start, scalar.bits()) {
                bits |= u128::from(self.0[byte].0 >> shift) << done;
                unsure |= self.0[byte].1;
            }
            out.push(Cell::wrapped(bits, scalar.bits()).unsure_if(unsure));
        });
    }
}

/// For each byte that a field touches: its index, where in it the field's bits start, and how many came before.
fn pieces(start: usize, width: u32) -> impl Iterator<Item = (usize, usize, usize)> {
    (start / 8..(start + width as usize).div_ceil(8))
        .map(move |byte| (byte, start.saturating_sub(8 * byte), (8 * byte).saturating_sub(start)))
}
