//! The top level of a module: its header, variables and aliases.

use wavelc_isel::diagnostic::{Diagnostic, Part, Result};
use wavelc_isel::ir::*;

use super::Parser;
use super::metadata::Owner;
use crate::read::{initializer, invalid};

impl Parser<'_> {
    pub(super) fn top_level(&mut self) -> Result<()> {
        let start = self.cursor;
        match start.peek() {
            b'!' => return self.metadata_definition(),
            b'@' => return self.variable_or_alias(),
            b'%' => return self.type_definition().map(drop),
            b'$' => return self.comdat(),
            b'^' => return self.summary(),
            _ => {}
        }
        let word = start.word();
        self.cursor.skip(word.len());
        match word {
            b"define" | b"declare" => self.function(start.origin(), word == b"define"),
            b"attributes" => self.group_definition(),
            b"source_filename" => {
                self.cursor.expect(b'=')?;
                self.cursor.string().map(drop)
            }
            b"target" => {
                // The data layout follows from the target, as it does in llc.
                let is_triple = !self.cursor.eat_word(b"datalayout");
                if is_triple {
                    self.cursor.expect_word(b"triple")?;
                }
                self.cursor.expect(b'=')?;
                let (origin, text) = (self.cursor.origin(), self.cursor.string()?);
                if is_triple && !text.is_empty() {
                    self.builder.module.triple = Some((self.builder.module.names.add(&text), origin));
                }
                Ok(())
            }
            b"module" => {
                self.cursor.expect_word(b"asm")?;
                let is_empty = self.cursor.string()?.trim_ascii().is_empty();
                if is_empty { Ok(()) } else { Err(Diagnostic::unsupported(start.origin(), "`module asm`")) }
            }
            b"uselistorder" | b"uselistorder_bb" => self.skip_use_list_order(),
            _ => Err(start.expected("`define`, `declare`, a global variable, attributes or metadata")),
        }
    }

    /// Moves past the list of indexes that ends the directive.
    pub(super) fn skip_use_list_order(&mut self) -> Result<()> {
        while !(self.cursor.eat(b',') && self.cursor.peek() == b'{') {
            if self.cursor.is_at_end() {
                return Err(self.cursor.expected("a list of indexes"));
            }
            self.cursor.finish_token(self.cursor.token_end());
        }
        self.cursor.skip_group()
    }

    /// `$name = comdat any`. Its members are weak, which has the same effect on a link.
    fn comdat(&mut self) -> Result<()> {
        self.cursor.identifier(1)?;
        self.cursor.expect(b'=')?;
        self.cursor.expect_word(b"comdat")?;
        let kinds = |word: &[u8]| matches!(word, b"any" | b"exactmatch" | b"largest" | b"nodeduplicate" | b"samesize");
        self.cursor.keyword(|word| kinds(word).then_some(())).ok_or_else(|| self.cursor.expected("`any`"))
    }

    /// `^0 = kind: …`, an entry of a ThinLTO summary.
    fn summary(&mut self) -> Result<()> {
        self.cursor.identifier(1)?;
        self.cursor.expect(b'=')?;
        self.cursor.identifier(0)?;
        self.cursor.expect(b':')?;
        if self.cursor.peek() == b'(' { self.cursor.skip_group() } else { self.cursor.number().map(drop) }
    }

    /// The linkage if one is stated, the visibility, and whether the symbol is `dso_local`.
    pub(super) fn linkage(&mut self) -> Result<(Option<Linkage>, Visibility, bool)> {
        let cursor = &mut self.cursor;
        let linkage = cursor.keyword(|word| Linkage::ALL.into_iter().find(|linkage| linkage.name().as_bytes() == word));
        let dso_local = !cursor.eat_word(b"dso_preemptable") && cursor.eat_word(b"dso_local");
        let visibility = cursor.keyword(|word| match word {
            b"default" => Some(Visibility::Default),
            b"hidden" => Some(Visibility::Hidden),
            b"protected" => Some(Visibility::Protected),
            _ => None,
        });
        let _ = cursor.eat_word(b"dllimport") || cursor.eat_word(b"dllexport");
        if cursor.word() == b"thread_local" {
            return Err(cursor.unsupported("thread-local storage"));
        }
        Ok((linkage, visibility.unwrap_or(Visibility::Default), dso_local))
    }

    /// Reads one clause that says where a function or variable goes, and tells whether there was one.
    pub(super) fn placement(&mut self, global: &mut Global) -> Result<bool> {
        let start = self.cursor;
        self.cursor.skip(start.word().len());
        match start.word() {
            b"align" => global.align = Some(self.alignment()?),
            b"prefalign" => drop(self.alignment()?),
            b"section" => global.section = Some(self.builder.module.names.add(&self.cursor.string()?)),
            b"comdat" if self.cursor.peek() == b'(' => self.cursor.skip_group()?,
            b"comdat" | b"no_sanitize_address" | b"no_sanitize_hwaddress" | b"sanitize_address_dyninit" => {}
            b"partition" | b"code_model" => drop(self.cursor.string()?),
            b"personality" => drop(self.nested(Self::typed_value)?),
            b"gc" | b"prefix" | b"prologue" | b"sanitize_memtag" => {
                return Err(start.unsupported(format_args!("`{}`", start.token())));
            }
            _ => {
                self.cursor = start;
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn variable_or_alias(&mut self) -> Result<()> {
        let origin = self.cursor.origin();
        let symbol = self.symbol()?;
        self.cursor.expect(b'=')?;
        let (linkage, visibility, dso_local) = self.linkage()?;
        let _ = self.cursor.eat_word(b"local_unnamed_addr") || self.cursor.eat_word(b"unnamed_addr");
        let (space, kind) = match self.cursor.word() {
            b"alias" => self.alias()?,
            b"ifunc" => return Err(self.cursor.unsupported("`ifunc`")),
            _ => {
                let space = self.address_space()?.unwrap_or(Space::FLAT);
                let is_defined = !matches!(linkage, Some(Linkage::External | Linkage::ExternWeak));
                (space, GlobalKind::Variable(self.variable(symbol, origin, is_defined)?))
            }
        };
        let global = Global::new(self.builder.module.symbols[symbol].name, origin, kind);
        let mut global =
            Global { linkage: linkage.unwrap_or(Linkage::External), visibility, dso_local, space, ..global };
        while self.cursor.eat(b',') {
            if self.cursor.peek() == b'!' {
                self.attach_to(Owner::Symbol(symbol))?;
            } else if !self.placement(&mut global)? {
                return Err(self.cursor.expected("`align`, `section`, `comdat` or metadata"));
            }
        }
        self.function_attributes()?;
        if let GlobalKind::Variable(Variable { ty, constant, initializer: Some(image), .. }) = &global.kind
            && image.is_zero()
            && (*constant || global.section.is_some())
            && space != Space::LOCAL
        {
            self.builder.reserve_data(self.builder.module.types.size(*ty), origin)?;
        }
        self.builder.define(symbol, global)
    }

    fn variable(&mut self, symbol: Symbol, origin: Origin, is_defined: bool) -> Result<Variable> {
        let externally_initialized = self.cursor.eat_word(b"externally_initialized");
        let constant = self.cursor.eat_word(b"constant");
        if !constant && !self.cursor.eat_word(b"global") {
            return Err(self.cursor.expected("`global` or `constant`"));
        }
        let ty = self.value_type()?;
        let mut variable = Variable { ty, constant, externally_initialized, initializer: None, absolute_address: None };
        if is_defined {
            if !self.builder.is_sized(ty) {
                return Err(invalid(origin, Part::Token, format!("`{}` has no size", self.builder.spell(ty))));
            }
            let undefined = matches!(self.cursor.word(), b"undef" | b"poison");
            if !undefined && self.cursor.word() != b"zeroinitializer" {
                self.builder.reserve_data(self.builder.module.types.size(ty), origin)?;
            }
            let image = variable.initializer.insert(Initializer { undefined, ..Default::default() });
            match self.builder.module.name(symbol) {
                b"llvm.used" | b"llvm.compiler.used" if self.cursor.peek() == b'[' => self.kept_symbols(image, ty)?,
                _ => self.initializer(image, ty, 0)?,
            }
        }
        Ok(variable)
    }

    fn alias(&mut self) -> Result<(Space, GlobalKind)> {
        self.cursor.expect_word(b"alias")?;
        self.ty()?;
        self.cursor.expect(b',')?;
        let start = self.cursor;
        self.body.function.values.clear();
        // The type is left out before an expression.
        self.cursor.skip(start.word().len());
        let aliasee = match self.nested(|parser| parser.constant_expression(start.word()))? {
            Some(inst) => self.body.add(inst.with_origin(start.origin()), &self.operands),
            None => {
                self.cursor = start;
                self.nested(Self::typed_value)?
            }
        };
        self.operands.clear();
        let values = &self.body.function.values;
        self.verifier.types(&self.builder, values, Type::VOID)?;
        match initializer::evaluate(&self.builder.module, values, aliasee)? {
            (Some(target), offset) if values[aliasee].ty.is_pointer() => {
                Ok((values[aliasee].ty.space(), GlobalKind::Alias { target, offset: offset as i64 }))
            }
            _ => Err(invalid(start.origin(), Part::Whole, "an alias must stand for the address of a symbol")),
        }
    }
}
