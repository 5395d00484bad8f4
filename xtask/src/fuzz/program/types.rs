//! The types and constants of random programs, and how they are spelled.

use std::fmt;
use std::rc::Rc;

use wavelc_isel::ir::{CompositeId, Space, Type, TypeKind, Types};

use super::{Features, Plan};

/// Each aggregate's spelling and members. All but the last have no padding, so they can be stored.
const AGGREGATES: [(&str, &[Type]); 5] = [
    ("{ i32, i32 }", &[Type::I32; 2]),
    ("[3 x i32]", &[Type::I32; 3]),
    ("{ i64, i32, i16, i8, i8 }", &[Type::I64, Type::I32, Type::I16, Type::I8, Type::I8]),
    ("<{ i8, i64, i16 }>", &[Type::I8, Type::I64, Type::I16]),
    ("{ i1, i64, i1, i16 }", &[Type::I1, Type::I64, Type::I1, Type::I16]),
];

/// How far a value may differ between lanes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spread {
    /// It is the same in all lanes, wherever it can be used.
    Uniform,
    /// It is uniform unless lanes took different paths or trips.
    Likely,
    Varying,
}

/// A constant or a result. It is displayed with its type.
#[derive(Clone)]
pub struct Operand {
    pub name: Rc<str>,
    pub ty: Type,
    pub spread: Spread,
}

impl Operand {
    pub fn new(name: impl Into<Rc<str>>, ty: Type, spread: Spread) -> Operand {
        Operand { name: name.into(), ty, spread }
    }

    /// An integer constant, in every element if `ty` is a vector.
    pub fn integer(ty: Type, bits: u128) -> Operand {
        let unused = 128 - ty.element_bits();
        let number = (bits << unused) as i128 >> unused;
        Operand::splat(ty, if ty.element() == Type::I1 { (number != 0).to_string() } else { number.to_string() })
    }

    pub fn int32(number: u32) -> Operand {
        Operand::integer(Type::I32, number.into())
    }

    pub fn truth(holds: bool) -> Operand {
        Operand::integer(Type::I1, holds.into())
    }

    /// `ty` must be able to hold the number exactly.
    pub fn float(ty: Type, number: f64) -> Operand {
        Operand::splat(ty, format!("0x{:016X}", number.to_bits()))
    }

    fn splat(ty: Type, element: String) -> Operand {
        let name = if ty.is_vector() { format!("splat ({} {element})", spell(ty.element())) } else { element };
        Operand::new(name, ty, Spread::Uniform)
    }

    pub fn with_spread(self, spread: Spread) -> Operand {
        Operand { spread, ..self }
    }
}

impl fmt::Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", spell(self.ty), self.name)
    }
}

pub fn list<'a>(operands: impl IntoIterator<Item = &'a Operand>) -> String {
    operands.into_iter().map(Operand::to_string).collect::<Vec<_>>().join(", ")
}

fn aggregate(ty: Type) -> Option<(&'static str, &'static [Type])> {
    Some(AGGREGATES[ty.composite_id()?.as_u32() as usize])
}

pub fn spell(ty: Type) -> String {
    aggregate(ty).map_or_else(|| Types::default().spell(ty), |aggregate| aggregate.0.into())
}

/// A type as the name of an intrinsic has it.
pub fn suffix(ty: Type) -> String {
    let length = if ty.is_vector() { format!("v{}", ty.length()) } else { String::new() };
    match ty.kind() {
        TypeKind::Int => format!(".{length}i{}", ty.element_bits()),
        TypeKind::Bfloat => format!(".{length}bf16"),
        TypeKind::Pointer => format!(".{length}p{}", ty.space().0),
        _ => format!(".{length}f{}", ty.element_bits()),
    }
}

/// The types of a vector's elements or an aggregate's members.
pub fn members(ty: Type) -> Vec<Type> {
    aggregate(ty).map_or_else(|| vec![ty.element(); ty.length() as usize], |aggregate| aggregate.1.into())
}

/// The bytes of a type whose every stored bit has a meaning.
pub fn stored_size(ty: Type) -> Option<u32> {
    let whole_bytes = |member: Type| member.bits().is_multiple_of(8).then_some(member.bits() / 8);
    members(ty).into_iter().map(whole_bytes).sum::<Option<u32>>().filter(|_| !ty.is_pointer())
}

impl Plan {
    pub fn integer_type(&self) -> Type {
        Type::int(self.dice.weighted(&[
            (4, 1),
            (2, 8),
            (3, 16),
            (12, 32),
            (5, 64),
            (self.weight(Features::ODD_INTEGERS, 8), self.dice.pick(&[2, 3, 7, 13, 17, 24, 31, 33, 40, 48, 63])),
            (self.weight(Features::WIDE_INTEGERS, 6), self.dice.pick(&[65, 72, 96, 127, 128, 128, 128])),
        ]))
    }

    /// An integer type of more than one bit.
    pub fn number_type(&self) -> Type {
        Some(self.integer_type()).filter(|&ty| ty != Type::I1).unwrap_or(Type::I32)
    }

    pub fn float_types(&self) -> Vec<Type> {
        use Features as F;
        let all = [(F::FLOATS, Type::F32), (F::HALVES, Type::F16), (F::BFLOATS, Type::BF16), (F::DOUBLES, Type::F64)];
        all.into_iter().filter(|row| self.has(row.0)).map(|row| row.1).collect()
    }

    /// The spaces in which a work-item has memory of its own.
    pub fn spaces(&self) -> Vec<Space> {
        use Features as F;
        let all =
            [(F::empty(), Space::GLOBAL), (F::LDS, Space::LOCAL), (F::ALLOCAS, Space::PRIVATE), (F::FLAT, Space::FLAT)];
        all.into_iter().filter(|row| self.has(row.0)).map(|row| row.1).collect()
    }

    pub fn pointer_type(&self) -> Type {
        Type::pointer(self.dice.pick(&self.spaces()))
    }

    pub fn scalar_type(&self) -> Type {
        let floats = self.float_types();
        if !floats.is_empty() && self.dice.chance(35) { self.dice.pick(&floats) } else { self.integer_type() }
    }

    pub fn vector_of(&self, element: Type) -> Type {
        let longest = if element.bits() > 64 { 4 } else { 17 };
        element.vector(self.dice.pick(&[1, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 5, 8, 17]).min(longest))
    }

    pub fn perhaps_vector_of(&self, element: Type) -> Type {
        if self.dice.chance(self.weight(Features::VECTORS, 25)) { self.vector_of(element) } else { element }
    }

    pub fn aggregate_type(&self) -> Type {
        Type::composite(CompositeId::from_u32(self.dice.below(AGGREGATES.len()) as u32))
    }

    /// Any type but a pointer.
    pub fn value_type(&self) -> Type {
        match self.dice.chance(self.weight(Features::AGGREGATES, 15)) {
            true => self.aggregate_type(),
            false => self.perhaps_vector_of(self.scalar_type()),
        }
    }

    /// Never a NaN or a pointer.
    pub fn constant(&self, ty: Type) -> Operand {
        if ty.is_composite() || ty.is_vector() && self.dice.chance(60) {
            let members: Vec<_> = members(ty).into_iter().map(|member| self.constant(member)).collect();
            let spelling = spell(ty);
            let length = if spelling.starts_with("<{") { 2 } else { 1 };
            let (open, close) = (&spelling[..length], &spelling[spelling.len() - length..]);
            return Operand::new(format!("{open} {} {close}", list(&members)), ty, Spread::Uniform);
        } else if ty.is_int() {
            return Operand::integer(ty, self.dice.telling_bits(ty.element_bits()));
        }
        let single = f64::from(f32::from_bits(self.dice.telling_bits(32) as u32));
        let magnitude = match (self.dice.roll(0..=3), ty.element()) {
            (0, Type::F32) if !single.is_nan() => single,
            (0, Type::F64) if !single.is_nan() => single / 3.0,
            (0 | 1, _) => f64::from(self.dice.roll(1..=255)) * 2_f64.powi(self.dice.roll(0..=16) as i32 - 12),
            _ => self.dice.pick(&[0.0, 0.5, 1.0, 1.0, 2.0, 4.0, 3.0, f64::INFINITY]),
        };
        Operand::float(ty, if self.dice.chance(30) { -magnitude } else { magnitude })
    }
}
