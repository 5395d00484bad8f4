//! Types. Scalars and vectors describe themselves in 32 bits, so passes make new ones with no shared table.

use cranelift_entity::{PrimaryMap, entity_impl};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind {
    Void,
    Int,
    Half,
    Bfloat,
    Float,
    Double,
    Pointer,
    /// An array, a structure, or any other type that is described in [`Types`].
    Composite,
}

/// The kind is in the low bits. Above it lie the width or address space and the vector length, or a [`CompositeId`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type(u32);

const KIND_BITS: u32 = 3;
const SIZE_BITS: u32 = 14;
const LENGTH_SHIFT: u32 = KIND_BITS + SIZE_BITS;

impl Type {
    /// The most bits in an integer, elements in a vector, and the highest address space.
    pub const LIMIT: u32 = (1 << SIZE_BITS) - 1;

    pub const VOID: Type = Type::scalar(TypeKind::Void, 0);
    pub const I1: Type = Type::int(1);
    pub const I8: Type = Type::int(8);
    pub const I16: Type = Type::int(16);
    pub const I32: Type = Type::int(32);
    pub const I64: Type = Type::int(64);
    pub const F16: Type = Type::scalar(TypeKind::Half, 16);
    pub const BF16: Type = Type::scalar(TypeKind::Bfloat, 16);
    pub const F32: Type = Type::scalar(TypeKind::Float, 32);
    pub const F64: Type = Type::scalar(TypeKind::Double, 64);

    const fn scalar(kind: TypeKind, size: u32) -> Type {
        Type(kind as u32 | size << KIND_BITS)
    }

    pub const fn int(bits: u32) -> Type {
        Type::scalar(TypeKind::Int, bits)
    }

    pub const fn pointer(space: Space) -> Type {
        Type::scalar(TypeKind::Pointer, space.0 as u32)
    }

    pub const fn composite(id: CompositeId) -> Type {
        Type::scalar(TypeKind::Composite, id.0)
    }

    /// A vector of `length` of this scalar.
    pub const fn vector(self, length: u32) -> Type {
        Type(self.0 | length << LENGTH_SHIFT)
    }

    /// The kind of a scalar, or of a vector's elements.
    pub const fn kind(self) -> TypeKind {
        // A match compiles to nothing, where a table would be a load.
        match self.0 & 7 {
            0 => TypeKind::Void,
            1 => TypeKind::Int,
            2 => TypeKind::Half,
            3 => TypeKind::Bfloat,
            4 => TypeKind::Float,
            5 => TypeKind::Double,
            6 => TypeKind::Pointer,
            _ => TypeKind::Composite,
        }
    }

    pub const fn is_composite(self) -> bool {
        matches!(self.kind(), TypeKind::Composite)
    }

    pub const fn is_vector(self) -> bool {
        !self.is_composite() && self.0 >> LENGTH_SHIFT != 0
    }

    /// Whether this is an integer or a vector of them. `is_float` and `is_pointer` also look into vectors.
    pub const fn is_int(self) -> bool {
        matches!(self.kind(), TypeKind::Int)
    }

    pub const fn is_float(self) -> bool {
        matches!(self.kind(), TypeKind::Half | TypeKind::Bfloat | TypeKind::Float | TypeKind::Double)
    }

    pub const fn is_pointer(self) -> bool {
        matches!(self.kind(), TypeKind::Pointer)
    }

    /// The number of elements; 1 for a scalar.
    pub const fn length(self) -> u32 {
        if self.is_vector() { self.0 >> LENGTH_SHIFT } else { 1 }
    }

    pub const fn element(self) -> Type {
        if self.is_composite() { self } else { Type(self.0 & ((1 << LENGTH_SHIFT) - 1)) }
    }

    /// `element`, or a vector of it if this is a vector.
    pub const fn with_element(self, element: Type) -> Type {
        if self.is_vector() { element.vector(self.length()) } else { element }
    }

    /// The address space of a pointer or a vector of them.
    pub const fn space(self) -> Space {
        Space((self.0 >> KIND_BITS & Type::LIMIT) as u16)
    }

    /// The width of a scalar, or of one element. Not for composites.
    pub const fn element_bits(self) -> u32 {
        if self.is_pointer() { self.space().pointer_bits() } else { self.0 >> KIND_BITS & Type::LIMIT }
    }

    /// The width of a scalar or of a whole vector. Not for composites.
    pub const fn bits(self) -> u32 {
        self.element_bits() * self.length()
    }

    /// The 32-bit registers that the bits of a scalar or vector fill.
    pub const fn dwords(self) -> u32 {
        if self.0 == Type::I32.0 || self.0 == Type::F32.0 { 1 } else { self.bits().div_ceil(32) }
    }

    pub fn composite_id(self) -> Option<CompositeId> {
        self.is_composite().then_some(CompositeId(self.0 >> KIND_BITS))
    }

    pub const fn to_bits(self) -> u64 {
        self.0 as u64
    }

    pub const fn from_bits(bits: u64) -> Type {
        Type(bits as u32)
    }
}

/// An address space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Space(pub u16);

impl Space {
    pub const FLAT: Space = Space(0);
    pub const GLOBAL: Space = Space(1);
    pub const REGION: Space = Space(2);
    pub const LOCAL: Space = Space(3);
    pub const CONSTANT: Space = Space(4);
    pub const PRIVATE: Space = Space(5);
    pub const CONSTANT_32: Space = Space(6);
    pub const BUFFER_POINTER: Space = Space(7);
    pub const BUFFER_RESOURCE: Space = Space(8);
    pub const STRIDED_BUFFER_POINTER: Space = Space(9);

    pub const fn pointer_bits(self) -> u32 {
        match self {
            Space::REGION | Space::LOCAL | Space::PRIVATE | Space::CONSTANT_32 => 32,
            Space::BUFFER_POINTER => 160,
            Space::BUFFER_RESOURCE => 128,
            Space::STRIDED_BUFFER_POINTER => 192,
            _ => 64,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CompositeId(u32);
entity_impl!(CompositeId, "type");

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Array {
        element: Type,
        length: u64,
    },
    Struct {
        fields: Vec<Type>,
        packed: bool,
    },
    Function {
        result: Type,
        parameters: Vec<Type>,
        variadic: bool,
    },
    /// A type that has no value on a GPU, as it is spelled: `fp128`, `token`, `metadata`, an opaque structure.
    Other(String),
}

#[derive(Clone, Debug)]
pub struct Composite {
    pub shape: Shape,
    /// The name of an identified structure.
    pub name: Option<Vec<u8>>,
    /// The distance between two of these in an array.
    pub size: u64,
    pub align: u64,
    /// Of a structure's fields.
    pub offsets: Vec<u64>,
}

/// The composite types of a module, and the memory layout of every type.
#[derive(Default)]
pub struct Types {
    pub composites: PrimaryMap<CompositeId, Composite>,
}

impl Types {
    pub fn shape(&self, ty: Type) -> Option<&Shape> {
        Some(&self.composites[ty.composite_id()?].shape)
    }

    /// The bytes that a store of `ty` writes.
    pub fn store_size(&self, ty: Type) -> u64 {
        ty.composite_id().map_or_else(|| ty.bits().div_ceil(8).into(), |id| self.composites[id].size)
    }

    /// The distance between two of `ty` in an array.
    pub fn size(&self, ty: Type) -> u64 {
        self.store_size(ty).next_multiple_of(self.align(ty))
    }

    pub fn align(&self, ty: Type) -> u64 {
        const WIDEST_INT_ALIGN: u64 = 8;
        match ty.composite_id() {
            Some(id) => self.composites[id].align.max(1),
            None if ty.is_int() && !ty.is_vector() => self.store_size(ty).next_power_of_two().min(WIDEST_INT_ALIGN),
            None => self.store_size(ty).next_power_of_two(),
        }
    }

    /// How many elements or fields an array or structure has.
    pub fn member_count(&self, ty: Type) -> u64 {
        match self.shape(ty) {
            Some(Shape::Array { length, .. }) => *length,
            Some(Shape::Struct { fields, .. }) => fields.len() as u64,
            _ => 0,
        }
    }

    /// The type and byte offset of one element or field. An array's index may be out of range.
    pub fn member(&self, ty: Type, index: u64) -> Option<(Type, u64)> {
        let composite = &self.composites[ty.composite_id()?];
        match &composite.shape {
            Shape::Array { element, .. } => Some((*element, self.size(*element).wrapping_mul(index))),
            Shape::Struct { fields, .. } => Some((*fields.get(index as usize)?, composite.offsets[index as usize])),
            _ => None,
        }
    }
}
