//! The text of literals, and of a variable's image read back as its type.

use super::{spell_string, symbol_name};
use crate::ir::*;

/// An [`Op::Const`].
pub fn literal(module: &Module, ty: Type, bits: u64) -> String {
    match ty.kind() {
        _ if bits == 0 && (ty.is_vector() || ty.is_composite()) => "zeroinitializer".into(),
        _ if ty.is_vector() => format!("{bits:#x}"),
        TypeKind::Int if ty == Type::I1 => (bits != 0).to_string(),
        TypeKind::Int if ty.bits() <= 64 => ((bits << (64 - ty.bits())) as i64 >> (64 - ty.bits())).to_string(),
        TypeKind::Half => format!("0xH{bits:04X}"),
        TypeKind::Bfloat => format!("0xR{bits:04X}"),
        // LLVM writes a float as the double of the same value. A conversion would make a signalling NaN quiet.
        TypeKind::Float if f32::from_bits(bits as u32).is_nan() => {
            double(bits >> 31 << 63 | 0x7ff << 52 | (bits & 0x7f_ffff) << 29)
        }
        TypeKind::Float => double(f64::from(f32::from_bits(bits as u32)).to_bits()),
        TypeKind::Double => double(bits),
        TypeKind::Pointer if bits == 0 => "null".into(),
        TypeKind::Pointer => format!("inttoptr (i64 {} to {})", bits as i64, module.types.spell(ty)),
        _ => bits.to_string(),
    }
}

fn double(bits: u64) -> String {
    const LONGEST_DECIMAL: usize = 10;
    let decimal = format!("{:?}", f64::from_bits(bits));
    if decimal.contains('.') && decimal.len() <= LONGEST_DECIMAL { decimal } else { format!("0x{bits:016X}") }
}

/// An integer of any width, from its limbs with the lowest first.
pub fn wide_integer(limbs: impl DoubleEndedIterator<Item = u64>) -> String {
    limbs.rev().fold("u0x".into(), |text, limb| text + &format!("{limb:016X}"))
}

/// The brackets of a vector, array or structure around its members, which have their types.
pub fn aggregate(module: &Module, ty: Type, members: impl Iterator<Item = String>) -> String {
    let members = members.collect::<Vec<_>>().join(", ");
    match module.types.shape(ty) {
        None => format!("<{members}>"),
        Some(Shape::Struct { packed: true, .. }) => format!("<{{ {members} }}>"),
        Some(Shape::Struct { .. }) => format!("{{ {members} }}"),
        Some(_) => format!("[{members}]"),
    }
}

/// An address as a constant of a pointer or integer type.
pub fn address(module: &Module, ty: Type, symbol: Symbol, addend: i64) -> String {
    let own = Type::pointer(module.symbols[symbol].space);
    let (pointer, wanted) = (module.types.spell(own), module.types.spell(ty));
    let mut text = symbol_name(module, symbol);
    if addend != 0 {
        text = format!("getelementptr (i8, {pointer} {text}, i64 {addend})");
    }
    match ty {
        _ if ty == own => text,
        _ if ty.is_pointer() => format!("addrspacecast ({pointer} {text} to {wanted})"),
        _ => format!("ptrtoint ({pointer} {text} to {wanted})"),
    }
}

/// The constant of type `ty` that starts at a bit of `image`.
pub fn image(module: &Module, image: &Initializer, ty: Type, bit: u64) -> String {
    let (types, start) = (&module.types, bit / 8);
    let end = start + types.store_size(ty);
    let bytes = &image.bytes[image.bytes.len().min(start as usize)..image.bytes.len().min(end as usize)];
    let first = image.addresses.partition_point(|address| address.offset < start);
    let address = image.addresses.get(first).filter(|address| address.offset < end);
    let member =
        |ty: Type, offset: u64| format!("{} {}", types.spell(ty), self::image(module, image, ty, bit + offset));
    let limb = |from: u32| {
        let bit_at = |at: u64| image.bytes.get(at as usize / 8).map_or(0, |byte| u64::from(byte >> (at % 8) & 1));
        (from..ty.bits().min(from + 64)).map(|index| bit_at(bit + u64::from(index)) << (index - from)).sum()
    };
    match (types.shape(ty), address) {
        _ if image.undefined => "undef".into(),
        (_, None) if bit.is_multiple_of(8) && bytes.iter().all(|&byte| byte == 0) => literal(module, ty, 0),
        (Some(Shape::Array { element: Type::I8, length }), None) if bytes.len() as u64 == *length => {
            format!("c{}", spell_string(bytes))
        }
        (Some(_), _) => {
            let members = (0..types.member_count(ty)).filter_map(|index| types.member(ty, index));
            aggregate(module, ty, members.map(|(ty, offset)| member(ty, offset * 8)))
        }
        _ if ty.is_vector() => aggregate(
            module,
            ty,
            (0..ty.length()).map(|index| member(ty.element(), (index * ty.element_bits()).into())),
        ),
        (None, Some(found)) => self::address(module, ty, found.symbol, found.addend),
        _ if ty.bits() > 64 => wide_integer((0..ty.bits().div_ceil(64)).map(|index| limb(index * 64))),
        _ => literal(module, ty, limb(0)),
    }
}
