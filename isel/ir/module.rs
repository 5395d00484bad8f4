//! A module: its symbols and what they share. Function bodies stand apart, so that threads can own them.

use cranelift_entity::{PrimaryMap, entity_impl};
use std::ops::Index;

use super::{Origin, Settings, Space, Type, Types};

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

impl AttributesId {
    /// The empty set, which is a module's first.
    pub const NONE: AttributesId = AttributesId(0);
}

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
    /// From the options, or else the module's flags. See [`Module::code_object_version`].
    pub code_object_version: Option<(u32, Origin)>,
    /// `!opencl.ocl.version`
    pub opencl_version: Option<[u64; 2]>,
    /// `!llvm.printf.fmts`
    pub printf_formats: Option<Vec<Name>>,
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

    /// The symbol itself, or the one that it is another name for.
    pub fn aliasee(&self, symbol: Symbol) -> Symbol {
        match self.symbols[symbol].kind {
            GlobalKind::Alias { target, offset: 0 } => target,
            _ => symbol,
        }
    }

    pub fn code_object_version(&self) -> u32 {
        const DEFAULT: u32 = 6;
        self.code_object_version.map_or(DEFAULT, |stated| stated.0)
    }

    pub fn settings(&self, function: &Declaration) -> &Settings {
        &self.attributes[function.attributes].settings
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

impl Linkage {
    pub const ALL: [Linkage; 11] = {
        use Linkage::*;
        [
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
        ]
    };

    /// Whether a link may take another module's definition, or none.
    pub fn is_weak(self) -> bool {
        use Linkage::*;
        matches!(self, LinkOnce | LinkOnceOdr | Weak | WeakOdr | Common | ExternWeak)
    }

    /// Whether no other module can see the symbol.
    pub fn is_local(self) -> bool {
        matches!(self, Linkage::Private | Linkage::Internal)
    }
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

impl Global {
    /// An external symbol in the flat address space.
    pub fn new(name: Name, origin: Origin, kind: GlobalKind) -> Global {
        let (linkage, visibility) = (Linkage::External, Visibility::Default);
        Global {
            name,
            origin,
            linkage,
            visibility,
            dso_local: false,
            space: Space::FLAT,
            align: None,
            section: None,
            kind,
        }
    }

    pub fn is_defined(&self) -> bool {
        match &self.kind {
            GlobalKind::Function(declaration) => declaration.defined,
            GlobalKind::Variable(variable) => variable.initializer.is_some(),
            GlobalKind::Alias { .. } => true,
        }
    }
}

pub enum GlobalKind {
    Function(Declaration),
    Variable(Variable),
    /// `target` is a definition, and never another alias.
    Alias {
        target: Symbol,
        offset: i64,
    },
}

pub struct Variable {
    pub ty: Type,
    pub constant: bool,
    pub externally_initialized: bool,
    pub initializer: Option<Initializer>,
    /// `!absolute_symbol`, which fixes a variable's place in LDS.
    pub absolute_address: Option<u64>,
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

impl Initializer {
    pub fn is_zero(&self) -> bool {
        self.addresses.is_empty() && self.bytes.iter().all(|&byte| byte == 0)
    }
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
    pub opencl: Option<Box<OpenClKernel>>,
}

impl Declaration {
    /// A function that is defined elsewhere and has no attributes.
    pub fn new(result: Parameter, parameters: Vec<Parameter>) -> Declaration {
        Declaration {
            convention: Convention::C,
            result,
            parameters,
            variadic: false,
            attributes: AttributesId::NONE,
            defined: false,
            required_group_size: None,
            opencl: None,
        }
    }
}

/// What OpenCL tells its runtime about a kernel. Each list is empty, or has a string for each argument.
#[derive(Default)]
pub struct OpenClKernel {
    pub names: Vec<Name>,
    pub types: Vec<Name>,
    pub base_types: Vec<Name>,
    pub access_qualifiers: Vec<Name>,
    pub type_qualifiers: Vec<Name>,
    pub group_size_hint: Option<[u32; 3]>,
    /// With whether it is signed.
    pub vector_type_hint: Option<(Type, bool)>,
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

impl Parameter {
    pub fn new(ty: Type) -> Parameter {
        Parameter { ty, flags: ParameterFlags::empty(), align: None, pointee: None, name: None }
    }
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
        const SANITIZE_ADDRESS = 1 << 7;
    }
}

/// The attributes of a function or a call.
#[derive(Clone, Default)]
pub struct Attributes {
    pub flags: FunctionFlags,
    pub strings: Vec<StringAttribute>,
    /// A function's alignment, where a group gives it.
    pub align: Option<u64>,
    /// What the strings say.
    pub settings: Settings,
}

#[derive(Clone, Copy)]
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
    /// Those of the call.
    pub attributes: AttributesId,
}
