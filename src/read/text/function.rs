//! Functions: their headers, and the blocks of their bodies.

use wavelc_isel::diagnostic::{Part, Result};
use wavelc_isel::ir::*;

use super::Parser;
use super::cursor::Identifier;
use super::metadata::Owner;
use crate::read::invalid;

/// Roughly how much text there is for each value of a function, and for each name.
const BYTES_PER_VALUE: usize = 30;
const BYTES_PER_NAME: usize = 50;

impl<'a> Parser<'a> {
    /// What follows `define` or `declare`, which is at `origin`.
    pub(super) fn function(&mut self, origin: Origin, defined: bool) -> Result<()> {
        while !defined && self.cursor.peek() == b'!' {
            self.attachment()?;
        }
        let (linkage, visibility, dso_local) = self.linkage()?;
        let convention = self.convention()?;
        let result = self.result()?;
        let symbol = self.symbol()?;
        if defined {
            self.current = Some(symbol);
            self.begin_body(symbol);
        }
        let mut declaration = Declaration { convention, defined, ..Declaration::new(result, Vec::new()) };
        self.parameters(&mut declaration)?;
        let _ = self.cursor.eat_word(b"local_unnamed_addr") || self.cursor.eat_word(b"unnamed_addr");
        let space = self.address_space()?.unwrap_or(Space::FLAT);
        declaration.attributes = self.function_attributes()?;
        if convention == Convention::Kernel && result.ty != Type::VOID {
            return Err(invalid(origin, Part::ResultType, "a kernel must return `void`"));
        }

        let name = self.builder.module.symbols[symbol].name;
        let global = Global::new(name, origin, GlobalKind::Function(declaration));
        let mut global =
            Global { linkage: linkage.unwrap_or(Linkage::External), visibility, dso_local, space, ..global };
        while self.placement(&mut global)? {}
        self.builder.define(symbol, global)?;
        if !defined {
            return Ok(());
        }
        if self.builder.module.name(symbol).starts_with(b"llvm.") {
            return Err(invalid(origin, Part::Callee, "a name that starts with `llvm.` cannot be defined"));
        }
        while self.cursor.peek() == b'!' {
            self.attach_to(Owner::Symbol(symbol))?;
        }
        self.blocks()?;
        match self.finish_body() {
            Ok(function) => self.functions.push(function),
            Err(error) => self.report(error),
        }
        self.current = None;
        Ok(())
    }

    fn begin_body(&mut self, symbol: Symbol) {
        let rest = &self.cursor.text[self.cursor.at..];
        let mut length = 0;
        if self.cursor.at >= self.body_end {
            length = memchr::memmem::find(rest, b"\n}").unwrap_or(rest.len());
            self.body_end = self.cursor.at + length;
        }
        self.body.begin(symbol, length / BYTES_PER_VALUE + 8);
        self.locals.begin_function(length / BYTES_PER_NAME);
    }

    fn finish_body(&mut self) -> Result<Function> {
        self.check_names()?;
        let function = self.body.finish()?;
        self.verifier.function(&self.builder, &function)?;
        Ok(function)
    }

    fn parameters(&mut self, declaration: &mut Declaration) -> Result<()> {
        self.cursor.expect(b'(')?;
        self.list(b')', |parser| {
            if declaration.variadic {
                return Err(parser.cursor.expected("`)` after `...`"));
            }
            declaration.variadic = parser.cursor.eat_word(b"...");
            if declaration.variadic {
                return Ok(());
            }
            let origin = parser.cursor.origin();
            let mut parameter = Parameter::new(parser.value_type()?);
            parser.parameter_attributes(&mut parameter)?;
            let name_at = parser.cursor.origin();
            let name = (parser.cursor.peek() == b'%').then(|| parser.cursor.identifier(1)).transpose()?;
            if declaration.defined {
                if let Some(Identifier::Text(name)) = &name {
                    parameter.name = Some(parser.builder.module.names.add(name));
                }
                let argument =
                    Inst::new(Op::Argument, parameter.ty).with_immediate(declaration.parameters.len() as u64);
                parser.define_value(name, name_at, argument.with_origin(origin))?;
            }
            declaration.parameters.push(parameter);
            Ok(())
        })
    }

    fn blocks(&mut self) -> Result<()> {
        self.cursor.expect(b'{')?;
        loop {
            let origin = self.cursor.origin();
            let label = self.cursor.is_at_label().then(|| self.cursor.identifier(0)).transpose()?;
            if label.is_some() {
                self.cursor.expect(b':')?;
            }
            self.begin_block(label, origin)?;
            while !self.statement()? {}
            self.body.end_block();
            while self.cursor.peek() == b'u' && !self.cursor.is_at_label() && self.cursor.eat_word(b"uselistorder") {
                self.skip_use_list_order()?;
            }
            if self.cursor.eat(b'}') {
                return Ok(());
            }
        }
    }

    /// Reads one instruction or debug record, and tells whether it ends its block.
    #[inline]
    fn statement(&mut self) -> Result<bool> {
        let origin = self.cursor.origin();
        let name = match self.cursor.peek() {
            b'%' => {
                let name = self.cursor.identifier(1)?;
                self.cursor.expect(b'=')?;
                Some(name)
            }
            b'#' if self.cursor.starts_with(b"#dbg_") => {
                self.cursor.finish_token(self.cursor.token_end());
                return if self.cursor.peek() == b'(' {
                    self.cursor.skip_group().map(|()| false)
                } else {
                    Err(self.cursor.expected("`(`"))
                };
            }
            _ => None,
        };
        let first_attachment = self.attachments.len();
        let mut inst = self.instruction(origin)?.with_origin(origin);
        while self.cursor.eat(b',') {
            self.instruction_attachment(&mut inst)?;
        }
        let value = match name {
            None if inst.ty == Type::VOID && inst.is_constant() => Value::NONE,
            None if inst.ty == Type::VOID => self.body.add(inst, &self.operands),
            Some(_) if inst.ty == Type::VOID => {
                return Err(invalid(origin, Part::Token, "this instruction has no result to name"));
            }
            name => self.define_value(name, origin, inst)?,
        };
        self.operands.clear();
        // A hint is read as a constant, and stands in no block.
        if inst.is_constant() {
            self.attachments.truncate(first_attachment);
            return Ok(false);
        }
        for attachment in &mut self.attachments[first_attachment..] {
            attachment.settle(value);
        }
        self.body.append(value);
        Ok(inst.op.is_terminator())
    }
}
