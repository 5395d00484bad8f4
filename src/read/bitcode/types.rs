//! The table of types, each with its spelling.

use llvm_bitcode::schema::blocks::{BlockId, TypeCode};
use rustc_hash::FxHashMap;
use wavelc_isel::diagnostic::Result;
use wavelc_isel::ir::print::{spell_name, spell_string};

use super::stream::{Block, Record, bytes};
use super::{Lister, damaged, entry, too_long, unknown};

/// An index into the table. Equal types have one.
pub type TypeId = usize;

/// As much of a type as the listing depends on.
#[derive(Clone, PartialEq, Eq)]
pub enum Form {
    Void,
    Metadata,
    Integer { bits: u64 },
    Float { bits: u64 },
    Pointer { space: u64 },
    Vector { length: u64, element: TypeId },
    Array { element: TypeId },
    Struct { packed: bool, fields: Vec<TypeId> },
    Function { result: TypeId, parameters: Vec<TypeId>, variadic: bool },
    Other,
}

#[derive(Default)]
pub struct Table {
    types: Vec<(Form, String)>,
    by_spelling: FxHashMap<String, TypeId>,
    /// By the numbers that the file uses.
    numbered: Vec<TypeId>,
    /// Pointers and vectors that instructions make, by their element and their address space or length.
    derived: FxHashMap<(Option<TypeId>, u64), TypeId>,
    /// How many more bytes the spellings may take.
    room: usize,
}

impl Table {
    pub const VOID: TypeId = 0;
    pub const BOOLEAN: TypeId = 1;

    #[inline]
    pub fn get(&self, number: u64) -> Result<TypeId> {
        entry(&self.numbered, number, "type").copied()
    }

    #[inline]
    pub fn form(&self, ty: TypeId) -> &Form {
        &self.types[ty].0
    }

    pub fn spelling(&self, ty: TypeId) -> &str {
        &self.types[ty].1
    }

    fn intern(&mut self, form: Form, spelling: String) -> TypeId {
        *self.by_spelling.entry(spelling).or_insert_with_key(|spelling| {
            self.types.push((form, spelling.clone()));
            self.types.len() - 1
        })
    }

    fn spell_list(&mut self, types: &[TypeId]) -> Result<String> {
        let length = types.iter().map(|&ty| self.spelling(ty).len()).sum();
        self.room = self.room.checked_sub(length).ok_or_else(too_long)?;
        Ok(types.iter().map(|&ty| self.spelling(ty)).collect::<Vec<_>>().join(", "))
    }

    pub fn integer(&mut self, bits: u64) -> TypeId {
        self.intern(Form::Integer { bits }, format!("i{bits}"))
    }

    pub fn pointer(&mut self, space: u64) -> TypeId {
        if let Some(&ty) = self.derived.get(&(None, space)) {
            return ty;
        }
        let spelling = if space == 0 { "ptr".into() } else { format!("ptr addrspace({space})") };
        let ty = self.intern(Form::Pointer { space }, spelling);
        *self.derived.entry((None, space)).or_insert(ty)
    }

    fn vector(&mut self, length: u64, element: TypeId) -> Result<TypeId> {
        if let Some(&ty) = self.derived.get(&(Some(element), length)) {
            return Ok(ty);
        }
        let spelling = format!("<{length} x {}>", self.spell_list(&[element])?);
        let ty = self.intern(Form::Vector { length, element }, spelling);
        Ok(*self.derived.entry((Some(element), length)).or_insert(ty))
    }

    /// `element`, or a vector of it if `ty` is a vector.
    pub fn with_element(&mut self, ty: TypeId, element: TypeId) -> Result<TypeId> {
        if let Form::Vector { length, .. } = *self.form(ty) { self.vector(length, element) } else { Ok(element) }
    }

    /// The element of a vector or array. Any other type is its own.
    pub fn element(&self, ty: TypeId) -> TypeId {
        if let Form::Vector { element, .. } | Form::Array { element } = *self.form(ty) { element } else { ty }
    }

    pub fn is_float(&self, ty: TypeId) -> bool {
        matches!(self.form(self.element(ty)), Form::Float { .. })
    }

    pub fn member(&self, ty: TypeId, index: u64) -> Result<TypeId> {
        match self.form(ty) {
            Form::Struct { fields, .. } => entry(fields, index, "field").copied(),
            _ => Ok(self.element(ty)),
        }
    }

    pub fn structure(&mut self, packed: bool, fields: Vec<TypeId>) -> Result<TypeId> {
        let list = self.spell_list(&fields)?;
        let spelling = if packed { format!("<{{ {list} }}>") } else { format!("{{ {list} }}") };
        Ok(self.intern(Form::Struct { packed, fields }, spelling))
    }

    fn all(&self, numbers: &[u64]) -> Result<Vec<TypeId>> {
        numbers.iter().map(|&number| self.get(number)).collect()
    }

    /// The type of a record, without the name that it may have.
    fn define(&mut self, mut record: Record, name: &[u8]) -> Result<TypeId> {
        let (form, spelling): (_, String) = match record.kind() {
            Some(TypeCode::Void) => return Ok(Table::VOID),
            Some(TypeCode::Integer) => return Ok(self.integer(record.get(0))),
            Some(TypeCode::Half) => (Form::Float { bits: 16 }, "half".into()),
            Some(TypeCode::BFloat) => (Form::Float { bits: 16 }, "bfloat".into()),
            Some(TypeCode::Float) => (Form::Float { bits: 32 }, "float".into()),
            Some(TypeCode::Double) => (Form::Float { bits: 64 }, "double".into()),
            Some(TypeCode::X86Fp80) => (Form::Float { bits: 80 }, "x86_fp80".into()),
            Some(TypeCode::Fp128) => (Form::Float { bits: 128 }, "fp128".into()),
            Some(TypeCode::PpcFp128) => (Form::Float { bits: 128 }, "ppc_fp128".into()),
            Some(TypeCode::Metadata) => (Form::Metadata, "metadata".into()),
            Some(TypeCode::Label) => (Form::Other, "label".into()),
            Some(TypeCode::Token) => (Form::Other, "token".into()),
            Some(TypeCode::X86Mmx) => (Form::Other, "x86_mmx".into()),
            Some(TypeCode::X86Amx) => (Form::Other, "x86_amx".into()),
            Some(TypeCode::Opaque) => (Form::Other, "opaque".into()),
            Some(TypeCode::TargetType) => (Form::Other, format!("target({})", spell_string(name))),
            Some(TypeCode::OpaquePointer) => return Ok(self.pointer(record.get(0))),
            Some(TypeCode::Pointer) => return Ok(self.pointer(record.get(1))),
            Some(TypeCode::Vector) if record.get(2) == 0 => {
                return self.vector(record.get(0), self.get(record.get(1))?);
            }
            Some(TypeCode::Vector) => {
                let element = self.get(record.get(1))?;
                (Form::Other, format!("<vscale x {} x {}>", record.get(0), self.spell_list(&[element])?))
            }
            Some(TypeCode::Array) => {
                let element = self.get(record.get(1))?;
                (Form::Array { element }, format!("[{} x {}]", record.get(0), self.spell_list(&[element])?))
            }
            Some(TypeCode::StructAnon | TypeCode::StructNamed) => {
                let packed = record.take()? != 0;
                return self.structure(packed, self.all(record.fields)?);
            }
            Some(TypeCode::Function) => {
                let (variadic, result) = (record.take()? != 0, self.get(record.take()?)?);
                let parameters = self.all(record.fields)?;
                let rest = [["", ""], [", ...", "..."]][usize::from(variadic)][usize::from(parameters.is_empty())];
                let spelling = format!("{} ({}{rest})", self.spell_list(&[result])?, self.spell_list(&parameters)?);
                (Form::Function { result, parameters, variadic }, spelling)
            }
            _ => return Err(unknown("type", record.code)),
        };
        Ok(self.intern(form, spelling))
    }

    /// The result of a function type, how many parameters it has, and whether more may follow.
    pub fn signature(&self, ty: TypeId) -> Result<(TypeId, usize, bool)> {
        match self.form(ty) {
            Form::Function { result, parameters, variadic } => Ok((*result, parameters.len(), *variadic)),
            _ => Err(damaged("a function has a type of another kind")),
        }
    }

    pub fn parameter(&self, ty: TypeId, index: usize) -> Option<TypeId> {
        if let Form::Function { parameters, .. } = self.form(ty) { parameters.get(index).copied() } else { None }
    }
}

impl Lister<'_> {
    /// Fills the table, and lists the types that have names.
    pub(super) fn type_definitions(&mut self, module: &Block) -> Result<()> {
        self.types.room = self.limit;
        self.types.intern(Form::Void, "void".into());
        self.types.integer(1);
        let mut name = Vec::new();
        for record in module.records_in(BlockId::Type) {
            let mut ty = match record.kind() {
                Some(TypeCode::NumEntry) => continue,
                Some(TypeCode::StructName) => {
                    name = bytes(record.fields);
                    continue;
                }
                _ => self.types.define(record, &name)?,
            };
            if let Some(TypeCode::StructNamed | TypeCode::Opaque) = record.kind() {
                let name = if name.is_empty() { self.types.numbered.len().to_string() } else { spell_name(&name) };
                self.put(&format!("%{name} = type {}\n", self.types.spelling(ty)));
                ty = self.types.intern(self.types.form(ty).clone(), format!("%{name}"));
            }
            name.clear();
            self.types.numbered.push(ty);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn ty(&mut self, ty: TypeId) -> Result<()> {
        self.text.extend_from_slice(self.types.spelling(ty).as_bytes());
        self.check_length()
    }
}
