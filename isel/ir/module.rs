//! A module: its symbols and what they share. Function bodies stand apart, so that threads can own them.

use cranelift_entity::{PrimaryMap, entity_impl};
use std::ops::Index;

use super::{Origin, Space, Type, Types};

/// A function, variable or alias.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(u32);
entity_impl!(Symbol, "symbol");

/// A string of the module, with its escapes resolved. It need not be UTF-8.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Name(u32);
entity_impl!(Name, "name");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AttributesId(u32);
entity_impl!(AttributesId, "attributes");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CallSiteId(u32);
entity_impl!(CallSiteId, "call");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AssemblyId(u32);
entity_impl!(AssemblyId, "assembly");

#[derive(Default)]
pub struct Module {
    pub triple: Option<(Name, Origin)>,
    pub names: Names,
    pub types: Types,
    pub symbols: PrimaryMap<Symbol, Global>,
    pub attributes: PrimaryMap<AttributesId, Attributes>,
    pub call_sites: PrimaryMap<CallSiteId, CallSite>,
    pub assembly: PrimaryMap<AssemblyId, InlineAssembly>,
}

#[derive(Default)]
pub struct Names {
    bytes: Vec<u8>,
    ranges: PrimaryMap<Name, (u32, u32)>,
}

impl Names {
    pub fn add(&mut self, name: &[u8]) -> Name {
        let start = self.bytes.len() as u32;
        self.bytes.extend_from_slice(name);
        self.ranges.push((start, self.bytes.len() as u32))
    }
}

impl Index<Name> for Names {
    type Output = [u8];

    fn index(&self, name: Name) -> &[u8] {
        let (start, end) = self.ranges[name];
        &self.bytes[start as usize..end as usize]
    }
}

impl Module {
    pub fn name(&self, symbol: Symbol) -> &[u8] {
        &self.names[self.symbols[symbol].name]
    }

    pub fn declaration(&self, symbol: Symbol) -> Option<&Declaration> {
        match &self.symbols[symbol].kind {
            GlobalKind::Function(declaration) => Some(declaration),
            _ => None,
        }
    }

    pub fn variable(&self, symbol: Symbol) -> Option<&Variable> {
        match &self.symbols[symbol].kind {
            GlobalKind::Variable(variable) => Some(variable),
            _ => None,
        }
    }

    /// The value of a function's string attribute, such as `"amdgpu-waves-per-eu"`.
    pub fn attribute(&self, function: &Declaration, key: &str) -> Option<(&[u8], Origin)> {
        let strings = &self.attributes[function.attributes].strings;
        let found = strings.iter().rev().find(|attribute| &self.names[attribute.key] == key.as_bytes())?;
        Some((&self.names[found.value], found.origin))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linkage {
    External,
    Private,
    Internal,
    AvailableExternally,
    LinkOnce,
    LinkOnceOdr,
    Weak,
    WeakOdr,
    Common,
    Appending,
    ExternWeak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Default,
    Hidden,
    Protected,
}

pub struct Global {
    pub name: Name,
    pub origin: Origin,
    pub linkage: Linkage,
    pub visibility: Visibility,
    pub dso_local: bool,
    pub space: Space,
    pub align: Option<u64>,
    pub section: Option<Name>,
    pub kind: GlobalKind,
}

pub enum GlobalKind {
    Function(Declaration),
    Variable(Variable),
    Alias { target: Symbol, offset: i64 },
}

pub struct Variable {
    pub ty: Type,
    pub constant: bool,
    pub externally_initialized: bool,
    pub initializer: Option<Initializer>,
}

/// The memory image of a variable.
#[derive(Default)]
pub struct Initializer {
    /// Zeros follow, up to the variable's size.
    pub bytes: Vec<u8>,
    pub addresses: Vec<Address>,
    /// The whole is `undef` or `poison`.
    pub undefined: bool,
}

/// The address of a symbol inside an initializer.
pub struct Address {
    pub offset: u64,
    pub size: u8,
    pub symbol: Symbol,
    pub addend: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Convention {
    /// The default, and `fastcc` and `coldcc`, which are the same here.
    C,
    /// `amdgpu_kernel` and `spir_kernel`.
    Kernel,
    ComputeShader,
    PixelShader,
    /// `amdgpu_gfx`
    Graphics,
    /// Any other, as it is spelled.
    Other(Name),
}

/// A function as its callers see it.
pub struct Declaration {
    pub convention: Convention,
    pub result: Parameter,
    pub parameters: Vec<Parameter>,
    pub variadic: bool,
    pub attributes: AttributesId,
    pub defined: bool,
    /// `!reqd_work_group_size`
    pub required_group_size: Option<[u32; 3]>,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct ParameterFlags: u16 {
        const IN_REG = 1;
        const ZERO_EXTEND = 1 << 1;
        const SIGN_EXTEND = 1 << 2;
        const NO_ALIAS = 1 << 3;
        const READ_ONLY = 1 << 4;
        const WRITE_ONLY = 1 << 5;
        const READ_NONE = 1 << 6;
        const BY_VALUE = 1 << 7;
        const BY_REFERENCE = 1 << 8;
        const STRUCT_RETURN = 1 << 9;
        const NON_NULL = 1 << 10;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Parameter {
    pub ty: Type,
    pub flags: ParameterFlags,
    pub align: Option<u32>,
    /// The type named by `byval`, `byref` or `sret`.
    pub pointee: Option<Type>,
    pub name: Option<Name>,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct FunctionFlags: u16 {
        const ALWAYS_INLINE = 1;
        const NO_INLINE = 1 << 1;
        const CONVERGENT = 1 << 2;
        const NO_RECURSE = 1 << 3;
        const NO_RETURN = 1 << 4;
        const OPTIMIZE_NONE = 1 << 5;
        const STRICT_FP = 1 << 6;
    }
}

/// The attributes of a function or a call.
#[derive(Default)]
pub struct Attributes {
    pub flags: FunctionFlags,
    pub strings: Vec<StringAttribute>,
}

pub struct StringAttribute {
    pub key: Name,
    pub value: Name,
    pub origin: Origin,
}

/// What a call says about its callee.
pub struct CallSite {
    pub convention: Convention,
    pub result: Parameter,
    pub parameters: Vec<Parameter>,
    pub variadic: bool,
    pub attributes: AttributesId,
    pub must_tail: bool,
}

pub struct InlineAssembly {
    pub text: Name,
    pub constraints: Name,
    pub side_effects: bool,
}
