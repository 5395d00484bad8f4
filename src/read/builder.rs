//! Builds a module's tables: interned types with their layout, and symbols that may be used before they are defined.

use std::borrow::Cow;

use cranelift_entity::{EntityRef, SecondaryMap};
use rustc_hash::FxHashMap;
use wavelc_isel::diagnostic::{Diagnostic, Kind, Part, Result};
use wavelc_isel::ir::*;

use super::calls::Callee;
use super::{DATA_LIMIT, NESTING_LIMIT, TYPE_SIZE_LIMIT, VALUE_SCALARS_LIMIT, excerpt, invalid, past_limit};

/// What the limits need to know about a composite type.
#[derive(Clone, Copy, Default)]
struct Extent {
    depth: u32,
    scalars: u64,
    sized: bool,
}

#[derive(Clone, Default)]
pub struct SymbolState {
    defined: bool,
    /// Whether the symbol's address space has been stated, by its definition or by a use.
    placed: bool,
    pub callee: Callee,
}

pub struct ModuleBuilder<'a> {
    pub module: Module,
    pub states: SecondaryMap<Symbol, SymbolState>,
    symbols: FxHashMap<Cow<'a, [u8]>, Symbol>,
    shapes: FxHashMap<Shape, Type>,
    extents: Vec<Extent>,
    data_bytes: u64,
}

impl<'a> ModuleBuilder<'a> {
    pub fn new() -> ModuleBuilder<'a> {
        let mut module = Module::default();
        module.attributes.push(Attributes::default());
        ModuleBuilder {
            module,
            states: SecondaryMap::new(),
            symbols: FxHashMap::default(),
            shapes: FxHashMap::default(),
            extents: Vec::new(),
            data_bytes: 0,
        }
    }

    pub fn spell(&self, ty: Type) -> String {
        excerpt(self.module.types.spell(ty).as_bytes()).into()
    }

    fn extent(&self, ty: Type) -> Extent {
        let scalar = Extent { depth: 0, scalars: ty.length().into(), sized: ty != Type::VOID };
        ty.composite_id().map_or(scalar, |id| self.extents[id.index()])
    }

    #[inline]
    pub fn is_sized(&self, ty: Type) -> bool {
        self.extent(ty).sized
    }

    /// Refuses a type that is too large to be split into registers.
    pub fn check_value_type(&self, ty: Type, origin: Origin) -> Result<()> {
        if self.extent(ty).scalars > VALUE_SCALARS_LIMIT {
            let message = format!("a value of type `{}` has more than {VALUE_SCALARS_LIMIT} scalars", self.spell(ty));
            return Err(past_limit(origin, message).help("keep it in memory, and copy it with `llvm.memcpy`"));
        }
        Ok(())
    }

    /// The one type of this shape that has no name.
    pub fn literal_type(&mut self, shape: Shape, origin: Origin) -> Result<Type> {
        if let Some(&ty) = self.shapes.get(&shape) {
            return Ok(ty);
        }
        let ty = self.new_type(shape.clone(), None, origin)?;
        self.shapes.insert(shape, ty);
        Ok(ty)
    }

    /// A type that differs from every other.
    pub fn new_type(&mut self, shape: Shape, name: Option<Vec<u8>>, origin: Origin) -> Result<Type> {
        let types = &self.module.types;
        let (mut size, mut align, mut offsets) = (0_u64, 1, Vec::new());
        let mut extent = Extent { depth: 0, scalars: 0, sized: true };
        let members = match &shape {
            Shape::Array { element, length } => {
                (size, align) = (types.size(*element).saturating_mul(*length), types.align(*element));
                extent.scalars = self.extent(*element).scalars.max(1).saturating_mul(*length);
                std::slice::from_ref(element)
            }
            Shape::Struct { fields, packed } => {
                for &field in fields {
                    let field_align = if *packed { 1 } else { types.align(field) };
                    let offset = size.next_multiple_of(field_align);
                    offsets.push(offset);
                    (size, align) = ((offset + types.size(field)).min(TYPE_SIZE_LIMIT + 1), align.max(field_align));
                    extent.scalars = extent.scalars.saturating_add(self.extent(field).scalars.max(1));
                }
                size = size.next_multiple_of(align);
                fields
            }
            Shape::Function { result, parameters, .. } => {
                extent = Extent { depth: self.extent(*result).depth + 1, scalars: 0, sized: false };
                parameters
            }
            Shape::Other(spelling) => {
                extent.sized = matches!(spelling.as_str(), "fp128" | "ppc_fp128" | "x86_fp80");
                (size, align) = if extent.sized { (16, 16) } else { (0, 1) };
                &[]
            }
        };
        for &member in members {
            if member == Type::VOID || matches!(types.shape(member), Some(Shape::Function { .. })) {
                let message = format!("`{}` cannot be part of another type", self.spell(member));
                return Err(invalid(origin, Part::Whole, message));
            }
            extent.depth = extent.depth.max(self.extent(member).depth + 1);
            extent.sized &= self.is_sized(member);
        }
        if extent.depth > NESTING_LIMIT {
            return Err(past_limit(origin, format!("this type is nested more than {NESTING_LIMIT} deep")));
        }
        if size > TYPE_SIZE_LIMIT {
            return Err(past_limit(origin, "this type is larger than 128 TiB"));
        }
        self.extents.push(extent);
        Ok(Type::composite(self.module.types.composites.push(Composite { shape, name, size, align, offsets })))
    }

    /// The symbol of this name. Until it is defined, its origin is that of its first use.
    pub fn symbol(&mut self, name: Cow<'a, [u8]>, origin: Origin) -> Symbol {
        *self.symbols.entry(name).or_insert_with_key(|name| {
            let symbol = self.module.symbols.next_key();
            self.states[symbol].callee = Callee::named(name);
            let name = self.module.names.add(name);
            self.module.symbols.push(Global::new(name, origin, GlobalKind::Alias { target: symbol, offset: 0 }))
        })
    }

    /// Notes that `symbol` is taken to lie in `space`, which its other uses and its definition must agree on.
    pub fn place(&mut self, symbol: Symbol, space: Space, origin: Origin) -> Result<()> {
        let global = &mut self.module.symbols[symbol];
        if std::mem::replace(&mut self.states[symbol].placed, true) && global.space != space {
            let (other, first) = (global.space.0, global.origin);
            let name = excerpt(self.module.name(symbol));
            return Err(Diagnostic::new(Kind::InvalidIr, format!("`@{name}` is given two address spaces"))
                .label(origin, Part::Token, format!("address space {}", space.0))
                .label(first, Part::Token, format!("address space {other}")));
        }
        global.space = space;
        Ok(())
    }

    pub fn define(&mut self, symbol: Symbol, global: Global) -> Result<()> {
        if std::mem::replace(&mut self.states[symbol].defined, true) {
            let message = format!("`@{}` is defined twice", excerpt(self.module.name(symbol)));
            let first = self.module.symbols[symbol].origin;
            return Err(invalid(global.origin, Part::Callee, message).label(first, Part::Callee, "first defined here"));
        }
        self.place(symbol, global.space, global.origin)?;
        self.module.symbols[symbol] = global;
        Ok(())
    }

    /// Counts bytes that the object file will have to hold.
    pub fn reserve_data(&mut self, bytes: u64, origin: Origin) -> Result<()> {
        self.data_bytes += bytes;
        if self.data_bytes > DATA_LIMIT {
            return Err(past_limit(origin, "the module's variables hold more than 512 MiB of initial data"));
        }
        Ok(())
    }

    /// Checks what only the whole module shows, and declares the intrinsics that were called with no declaration.
    pub fn finish(&mut self, errors: &mut Vec<Diagnostic>) {
        /// Each suggestion compares a name with all the others.
        const SUGGESTIONS: usize = 10;
        for symbol in self.module.symbols.keys() {
            let state = &self.states[symbol];
            if state.defined {
                continue;
            }
            if let Some(declaration) = state.callee.implied_declaration() {
                self.module.symbols[symbol].kind = GlobalKind::Function(declaration);
                continue;
            }
            let name = excerpt(self.module.name(symbol));
            let error = Diagnostic::new(Kind::UndefinedName, format!("`@{name}` is neither defined nor declared"));
            let error = error.label(self.module.symbols[symbol].origin, Part::Token, "");
            let defined = self.module.symbols.keys().filter(|&other| self.states[other].defined);
            let names = defined.filter_map(|other| str::from_utf8(self.module.name(other)).ok());
            errors.push(match (errors.len() < SUGGESTIONS).then(|| wavelc_targets::nearest(&name, names)) {
                Some(Some(nearest)) => error.help(format!("did you mean `@{nearest}`?")),
                _ => error,
            });
        }
        if errors.is_empty() {
            errors.extend(self.resolve_aliases().err());
        }
        for attributes in self.module.attributes.values_mut() {
            match Settings::parse(&attributes.strings, &self.module.names) {
                Ok(settings) => attributes.settings = settings,
                Err(error) => errors.push(error),
            }
        }
    }

    /// Makes every alias point straight at a definition.
    fn resolve_aliases(&mut self) -> Result<()> {
        let symbols = &mut self.module.symbols;
        for symbol in symbols.keys() {
            let GlobalKind::Alias { mut target, mut offset } = symbols[symbol].kind else { continue };
            let origin = symbols[symbol].origin;
            let mut depth = 0;
            while let GlobalKind::Alias { target: next, offset: further } = symbols[target].kind {
                (target, offset, depth) = (next, offset.wrapping_add(further), depth + 1);
                if depth > NESTING_LIMIT {
                    let message = format!("this alias is part of a cycle, or of a chain of over {NESTING_LIMIT}");
                    return Err(invalid(origin, Part::Token, message));
                }
            }
            if !symbols[target].is_defined() {
                return Err(invalid(origin, Part::Whole, "an alias must stand for a definition"));
            }
            symbols[symbol].kind = GlobalKind::Alias { target, offset };
        }
        Ok(())
    }
}
