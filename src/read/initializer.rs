//! Turns constants into the memory image of a variable.

use wavelc_isel::diagnostic::{Diagnostic, Result};
use wavelc_isel::ir::*;

/// A symbol's address plus a number, or a number alone.
pub type Linear = (Option<Symbol>, u64);

/// Writes `value`, which has been verified, `offset` bytes into `image`.
pub fn write(image: &mut Initializer, module: &Module, values: &Values, value: Value, offset: u64) -> Result<()> {
    write_at_bit(image, module, values, value, offset * 8)
}

/// Writes a number `offset` bytes into an image that ends no later.
#[inline]
pub fn append(image: &mut Initializer, offset: u64, bits: u64) {
    if bits != 0 {
        image.bytes.resize(offset as usize, 0);
        image.bytes.extend_from_slice(&bits.to_le_bytes());
        image.bytes.truncate(image.bytes.len() - bits.leading_zeros() as usize / 8);
    }
}

fn write_at_bit(image: &mut Initializer, module: &Module, values: &Values, value: Value, bit: u64) -> Result<()> {
    let inst = &values[value];
    match inst.op {
        Op::Undef => {}
        Op::Const => write_bits(image, bit, inst.immediate),
        Op::Bitcast => write_at_bit(image, module, values, values.operands(value)[0], bit)?,
        Op::Aggregate => {
            for (index, &member) in (0..).zip(values.operands(value)) {
                let offset = match module.types.member(inst.ty, index) {
                    Some((_, bytes)) => bytes * 8,
                    None => index * u64::from(values[member].ty.bits()),
                };
                write_at_bit(image, module, values, member, bit + offset)?;
            }
        }
        _ => match evaluate(module, values, value)? {
            (None, bits) => write_bits(image, bit, bits),
            (Some(symbol), addend) if matches!(inst.ty.bits(), 32 | 64) => {
                let size = (inst.ty.bits() / 8) as u8;
                image.addresses.push(Address { offset: bit / 8, size, symbol, addend: addend as i64 });
            }
            _ => return Err(Diagnostic::unsupported(inst.origin, "an address of other than 32 or 64 bits")),
        },
    }
    Ok(())
}

#[inline]
fn write_bits(image: &mut Initializer, bit: u64, bits: u64) {
    if bits == 0 {
        return;
    }
    let shifted = u128::from(bits) << (bit % 8);
    let (start, length) = ((bit / 8) as usize, 16 - shifted.leading_zeros() as usize / 8);
    if image.bytes.len() < start + length {
        image.bytes.resize(start + length, 0);
    }
    for (byte, part) in image.bytes[start..start + length].iter_mut().zip(shifted.to_le_bytes()) {
        *byte |= part;
    }
}

/// The value of a scalar constant expression.
pub fn evaluate(module: &Module, values: &Values, value: Value) -> Result<Linear> {
    let (inst, operands) = (&values[value], values.operands(value));
    let refusal = || Diagnostic::unsupported(inst.origin, "this constant expression in an initializer");
    if inst.ty.is_composite() || inst.ty.is_vector() || inst.ty.bits() > 64 {
        return Err(refusal());
    }
    let operand = |index: usize| evaluate(module, values, operands[index]);
    let signed = |index: usize| match (operand(index)?, 64 - values[operands[index]].ty.bits().min(64)) {
        ((None, bits), unused) => Ok(((bits << unused) as i64 >> unused) as u64),
        _ => Err(refusal()),
    };
    let (symbol, bits) = match inst.op {
        Op::Const => (None, inst.immediate),
        Op::Undef => (None, 0),
        Op::Global => (Some(inst.symbol()), 0),
        Op::Bitcast | Op::PtrToInt | Op::IntToPtr | Op::Trunc | Op::ZExt => match operand(0)? {
            (Some(_), _) if values[operands[0]].ty.bits() < inst.ty.bits() => return Err(refusal()),
            same => same,
        },
        Op::SExt => (None, signed(0)?),
        Op::AddrSpaceCast => {
            let (from, to) = (values[operands[0]].ty, inst.ty);
            let null = |ty: Type| match ty.space() {
                Space::LOCAL | Space::PRIVATE | Space::REGION => u32::MAX.into(),
                _ => 0,
            };
            match operand(0)? {
                (None, bits) if bits == null(from) => (None, null(to)),
                // An address in LDS is refused where the variable is emitted, by a report that names it.
                same if from.bits() == to.bits() || same.0.is_some() && from.space() == Space::LOCAL => same,
                _ => return Err(refusal()),
            }
        }
        Op::Add | Op::Sub => {
            let ((symbol, bits), other) = (operand(0)?, signed(1)?);
            (symbol, bits.wrapping_add(if inst.op == Op::Add { other } else { other.wrapping_neg() }))
        }
        Op::Mul => (None, signed(0)?.wrapping_mul(signed(1)?)),
        Op::Xor => (None, signed(0)? ^ signed(1)?),
        Op::Gep => {
            let ((symbol, mut bits), mut ty) = (operand(0)?, Type::from_bits(inst.immediate));
            for position in 1..operands.len() {
                let (index, offset);
                index = signed(position)?;
                (ty, offset) = match position {
                    1 => (ty, module.types.size(ty).wrapping_mul(index)),
                    _ => module.types.member(ty, index).ok_or_else(refusal)?,
                };
                bits = bits.wrapping_add(offset);
            }
            (symbol, bits)
        }
        _ => return Err(refusal()),
    };
    Ok((symbol, if symbol.is_some() { bits } else { bits & u64::MAX >> (64 - inst.ty.bits()) }))
}
