//! Untyped accesses through buffer resources, as far as all generations check their range alike.

use wavelc_targets::Generation;

use super::cell::{self, Cell, Cells};
use super::effects::Lane;
use super::memory::{Place, Use};
use super::unsupported;
use crate::diagnostic::Result;
use crate::ir::{Intrinsic, Rmw, Space, Type, is_type_suffix};

/// The first bit and the width of a resource's fields.
const BASE: (u32, u32) = (0, 48);
const STRIDE: (u32, u32) = (48, 14);
const SWIZZLING: (u32, u32) = (62, 2);
const RECORDS: (u32, u32) = (64, 32);
const FLAGS: (u32, u32) = (96, 32);
const ADDS_LANE: (u32, u32) = (119, 1);
/// From gfx10 on. 3 checks the offset, and 0 or 1 the index.
const RANGE_CHECK: (u32, u32) = (124, 2);

fn rmw_named(name: &str) -> Option<Rmw> {
    Some(match name {
        "swap" => Rmw::Exchange,
        "add" => Rmw::Add,
        "sub" => Rmw::Sub,
        "and" => Rmw::And,
        "or" => Rmw::Or,
        "xor" => Rmw::Xor,
        "smin" => Rmw::Min,
        "smax" => Rmw::Max,
        "umin" => Rmw::UMin,
        "umax" => Rmw::UMax,
        "inc" => Rmw::IncrementWrap,
        "dec" => Rmw::DecrementWrap,
        _ => return None,
    })
}

impl Lane<'_, '_> {
    pub fn make_resource(&self) -> Result<Cell> {
        let operands = self.operation.operands;
        if operands.len() != 4 || self.operation.inst().ty != Type::pointer(Space::BUFFER_RESOURCE) {
            return Err(self.operation.unknown_intrinsic());
        }
        let fields = [BASE, (STRIDE.0, 16), RECORDS, FLAGS].into_iter().zip(operands);
        Ok(fields.fold(Cell::ZERO, |whole, ((first, width), field)| {
            Cell::new(whole.bits | Cell::wrapped(field[0].bits, width).bits << first)
                .unsure_if(whole.unsure || field[0].unsure)
        }))
    }

    pub fn buffer_access(&mut self, intrinsic: Intrinsic, out: &mut Cells) -> Result<()> {
        let (operands, ty) = (self.operation.operands, self.operation.inst().ty);
        let name = self.operation.intrinsic_name().split_once("buffer.").unwrap_or_default().1;
        let mut words = name.split('.').filter(|word| !is_type_suffix(word));
        let (data, rmw) = match (words.next(), words.next()) {
            (Some("load"), None) if !ty.is_composite() => (0, None),
            (Some("store"), None) => (1, None),
            (Some("atomic"), Some("cmpswap")) => (2, None),
            (Some("atomic"), Some(name)) if rmw_named(name).is_some() => (1, rmw_named(name)),
            _ => return Err(self.operation.unknown_intrinsic()),
        };
        let ty = if data == 0 { ty } else { self.operation.operand_type(0) };
        let Some(place) = self.buffer_place(intrinsic, &operands[data.min(operands.len())..], ty)? else {
            // A load gives zeros, and so does an atomic, which like a store has no effect.
            out.resize(cell::count(&self.operation.module.types, self.operation.inst().ty).unwrap_or(0), Cell::ZERO);
            return Ok(());
        };
        match (data, rmw) {
            (_, Some(rmw)) => self.read_modify_write(rmw, place, operands[0], out),
            (0, _) => self.load(place, ty, Use::Read, out).map(drop),
            (1, _) => self.store(place, ty, operands[0], Use::Write),
            _ => self.compare_and_swap(place, operands[1][0], 0, out).map(drop),
        }
    }

    /// `operands` are those from the resource on. There is no place if the access is out of range.
    fn buffer_place(&self, intrinsic: Intrinsic, operands: &[&[Cell]], ty: Type) -> Result<Option<Place>> {
        let zero = &[Cell::ZERO][..];
        let (resource, numbers) = match (intrinsic, operands) {
            (Intrinsic::ScalarBufferLoad, &[resource, offset, _]) => (resource, [zero, offset, zero]),
            (Intrinsic::RawBuffer, &[resource, offset, scalar, _]) => (resource, [zero, offset, scalar]),
            (Intrinsic::StructBuffer, &[resource, index, offset, scalar, _]) => (resource, [index, offset, scalar]),
            _ => return Err(self.operation.unknown_intrinsic()),
        };
        self.machine.rely_on(operands.iter().copied().flatten().any(|cell| cell.unsure), "an address")?;
        let resource = resource.iter().rev().fold(0, |bits, cell| bits << 32 | cell.bits);
        let field = |(first, width): (u32, u32)| Cell::wrapped(resource >> first, width).bits as u64;
        let [index, offset, scalar_offset] = numbers.map(|cells| cells[0].bits as u32 as u64);
        let (stride, records, is_indexed) = (field(STRIDE), field(RECORDS), intrinsic == Intrinsic::StructBuffer);
        let check_fits = self.machine.target.generation() == Generation::Gfx9
            || if is_indexed { field(RANGE_CHECK) < 2 } else { field(RANGE_CHECK) == 3 };
        if field(SWIZZLING) != 0 || field(ADDS_LANE) != 0 || (stride != 0) != is_indexed || !check_fits {
            return Err(unsupported("this kind of buffer resource"));
        }
        let end = offset + scalar_offset + self.operation.module.types.store_size(ty);
        if if is_indexed { index } else { offset } >= records {
            return Ok(None);
        } else if end > if is_indexed { stride } else { records } {
            return Err(unsupported("a buffer access that is partly out of range"));
        }
        let address = field(BASE) + index * stride + offset + scalar_offset;
        Ok(Some(Place { space: Space::GLOBAL, address, item: self.item }))
    }
}
