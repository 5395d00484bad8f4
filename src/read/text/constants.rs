//! Operands: constants and constant expressions, and the images of variables that they make.

use std::borrow::Cow;

use wavelc_isel::diagnostic::{Diagnostic, Kind, Result};
use wavelc_isel::ir::*;

use super::cursor::{Cursor, Identifier};
use super::{Parser, literals};
use crate::read::initializer;

impl<'a> Parser<'a> {
    /// A type and then a value of it.
    #[inline]
    pub(super) fn typed_value(&mut self) -> Result<Value> {
        let ty = self.value_type()?;
        self.value(ty)
    }

    #[inline(never)]
    pub(super) fn value(&mut self, ty: Type) -> Result<Value> {
        // Inside a constant, the depth is not 0.
        if self.cursor.peek() == b'%' && self.depth == 0 { self.local_value(ty) } else { self.constant(ty) }
    }

    #[inline]
    pub(super) fn add_constant(&mut self, ty: Type, bits: u64, origin: Origin) -> Value {
        self.body.share(Inst::constant(ty, bits).with_origin(origin))
    }

    #[inline(never)]
    pub(super) fn constant(&mut self, ty: Type) -> Result<Value> {
        let origin = self.cursor.origin();
        match literals::number(&mut self.cursor, ty)? {
            Some(bits) => Ok(self.add_constant(ty, bits, origin)),
            None => self.add_other_constant(ty),
        }
    }

    #[inline(never)]
    fn add_other_constant(&mut self, ty: Type) -> Result<Value> {
        let (origin, base) = (self.cursor.origin(), self.operands.len());
        let inst = self.nested(|parser| parser.other_constant(ty))?;
        let inst = inst.with_flags(inst.flags | Flags::CONSTANT).with_origin(origin);
        // A report about a pointer or a composite should point at the use that it means.
        if matches!(inst.op, Op::Const | Op::Undef) && !ty.is_pointer() && !ty.is_composite() {
            return Ok(self.body.share(inst));
        }
        let value = self.body.add(inst, &self.operands[base..]);
        self.operands.truncate(base);
        Ok(value)
    }

    /// Leaves the constant's operands on the stack.
    fn other_constant(&mut self, ty: Type) -> Result<Inst> {
        let start = self.cursor;
        let is_scalar = !ty.is_vector() && !ty.is_composite();
        match start.peek() {
            b'@' if is_scalar && ty.is_pointer() => {
                let symbol = self.symbol()?;
                self.builder.place(symbol, ty.space(), start.origin())?;
                return Ok(Inst::new(Op::Global, ty).with_immediate(symbol.as_u32().into()));
            }
            b'%' => return Err(start.expected("a constant")),
            b'<' | b'[' | b'{' => {
                self.members(ty, |parser, _, member| parser.constant(member).map(|value| parser.operands.push(value)))?;
                return Ok(Inst::new(Op::Aggregate, ty));
            }
            b'c' if start.starts_with(b"c\"") => {
                self.builder.check_value_type(ty, start.origin())?;
                for &byte in self.byte_string(ty)?.iter() {
                    let element = self.add_constant(Type::I8, byte.into(), start.origin());
                    self.operands.push(element);
                }
                return Ok(Inst::new(Op::Aggregate, ty));
            }
            _ => {}
        }
        let word = start.word();
        self.cursor.skip(word.len());
        Ok(match word {
            b"poison" => Inst::undef(ty).with_immediate(1),
            b"undef" => Inst::undef(ty),
            b"zeroinitializer" => Inst::constant(ty, 0),
            b"null" if is_scalar && ty.is_pointer() => Inst::constant(ty, 0),
            b"true" | b"false" if ty == Type::I1 => Inst::constant(ty, (word == b"true").into()),
            b"splat" if ty.is_vector() => {
                self.cursor.expect(b'(')?;
                self.expect_type(ty.element())?;
                let element = self.constant(ty.element())?;
                self.cursor.expect(b')')?;
                self.operands.extend(std::iter::repeat_n(element, ty.length() as usize));
                Inst::new(Op::Aggregate, ty)
            }
            b"no_cfi" | b"dso_local_equivalent" if self.cursor.peek() == b'@' => self.other_constant(ty)?,
            b"blockaddress" | b"ptrauth" => return Err(start.unsupported(format_args!("`{}`", start.token()))),
            _ if let Some(inst) = self.constant_expression(word)? => {
                if inst.ty != ty {
                    return Err(self.wrong_type(start, "this expression", inst.ty, ty));
                }
                inst
            }
            _ => {
                self.cursor = start;
                self.literal(ty)?
            }
        })
    }

    fn literal(&mut self, ty: Type) -> Result<Inst> {
        let start = self.cursor;
        if let Some(Shape::Other(spelling)) = self.builder.module.types.shape(ty) {
            let name = format!("a constant of type `{spelling}`");
            literals::float_text(&mut self.cursor);
            return Ok(self.foreign(&name, ty));
        }
        if ty.is_float() && !ty.is_vector() {
            return Ok(Inst::constant(ty, literals::float(&mut self.cursor, ty)?));
        }
        let limbs = if ty.is_int() && !ty.is_vector() { literals::integer(&start, ty.bits()) } else { None };
        let limbs = limbs.ok_or_else(|| start.expected(&format!("a value of type `{}`", self.builder.spell(ty))))?;
        self.cursor.skip(start.word().len());
        if let [bits] = limbs[..] {
            return Ok(Inst::constant(ty, bits));
        }
        for limb in limbs {
            let limb = self.add_constant(Type::I64, limb, start.origin());
            self.operands.push(limb);
        }
        Ok(Inst::new(Op::Aggregate, ty))
    }

    pub(super) fn foreign(&mut self, name: &str, ty: Type) -> Inst {
        Inst::new(Op::Foreign, ty).with_immediate(self.builder.module.names.add(name.as_bytes()).as_u32().into())
    }

    /// `@name`
    pub(super) fn symbol(&mut self) -> Result<Symbol> {
        let origin = self.cursor.origin();
        if self.cursor.peek() != b'@' {
            return Err(self.cursor.expected("a name that starts with `@`"));
        }
        let name = match self.cursor.identifier(1)? {
            Identifier::Number(number) => format!("__unnamed_{}", u64::from(number) + 1).into_bytes().into(),
            Identifier::Text(name) => name,
        };
        Ok(self.builder.symbol(name, origin))
    }

    #[cold]
    pub(super) fn wrong_type(&self, at: Cursor, subject: &str, found: Type, wanted: Type) -> Diagnostic {
        let (found, wanted) = (self.builder.spell(found), self.builder.spell(wanted));
        at.fault(Kind::InvalidIr, format!("{subject} has type `{found}`, not `{wanted}`"))
    }

    #[inline]
    fn expect_type(&mut self, wanted: Type) -> Result<()> {
        let start = self.cursor;
        let found = self.ty()?;
        if found == wanted { Ok(()) } else { Err(self.wrong_type(start, "this member", found, wanted)) }
    }

    /// The brackets and member types of a vector, array or structure. `member` reads each value, given its offset.
    fn members(&mut self, ty: Type, mut member: impl FnMut(&mut Self, u64, Type) -> Result<()>) -> Result<()> {
        let (start, types) = (self.cursor, &self.builder.module.types);
        let (open, close, count): (&[u8], &[u8], u64) = match types.shape(ty) {
            Some(Shape::Array { length, .. }) => (b"[", b"]", *length),
            Some(Shape::Struct { packed: true, .. }) => (b"<{", b"}>", types.member_count(ty)),
            Some(Shape::Struct { .. }) => (b"{", b"}", types.member_count(ty)),
            None if ty.is_vector() => (b"<", b">", ty.length().into()),
            _ => return Err(start.expected(&format!("a value of type `{}`", self.builder.spell(ty)))),
        };
        let miscount = |parser: &Self, amount| {
            start.fault(Kind::InvalidIr, format!("too {amount} members for `{}`", parser.builder.spell(ty)))
        };
        open.iter().try_for_each(|&bracket| self.cursor.expect(bracket))?;
        let mut index = 0;
        // Only a structure's members differ.
        let types = &self.builder.module.types;
        let element = match types.shape(ty) {
            Some(Shape::Array { element, .. }) => Some((*element, types.size(*element))),
            Some(_) => None,
            None => Some((ty.element(), 0)),
        };
        self.list(close[0], |parser| {
            if index == count {
                return Err(miscount(parser, "many"));
            }
            let (member_type, offset) = match element {
                Some((element, size)) => (element, size * index),
                None => parser.builder.module.types.member(ty, index).unwrap_or((Type::VOID, 0)),
            };
            index += 1;
            parser.expect_type(member_type)?;
            member(parser, offset, member_type)
        })?;
        close[1..].iter().try_for_each(|&bracket| self.cursor.expect(bracket))?;
        if index < count { Err(miscount(self, "few")) } else { Ok(()) }
    }

    /// `c"…"`
    fn byte_string(&mut self, ty: Type) -> Result<Cow<'a, [u8]>> {
        let start = self.cursor;
        self.cursor.skip(1);
        let bytes = self.cursor.string()?;
        let shape = Shape::Array { element: Type::I8, length: bytes.len() as u64 };
        let found = self.builder.literal_type(shape, start.origin())?;
        if found == ty { Ok(bytes) } else { Err(self.wrong_type(start, "this string", found, ty)) }
    }

    /// A constant outside any function, alone in the table of values.
    pub(super) fn lone_constant(&mut self, ty: Type) -> Result<Value> {
        self.body.function.values.clear();
        let value = self.constant(ty)?;
        if self.body.function.values.len() > 1 {
            self.verifier.types(&self.builder, &self.body.function.values, Type::VOID)?;
        }
        Ok(value)
    }

    /// The list of `llvm.used`. It is never emitted, so its casts need not be ones that a relocation can express.
    pub(super) fn kept_symbols(&mut self, image: &mut Initializer, ty: Type) -> Result<()> {
        self.members(ty, |parser, offset, member| {
            let mut value = parser.lone_constant(member)?;
            let values = &parser.body.function.values;
            while matches!(values[value].op, Op::AddrSpaceCast | Op::Bitcast) {
                value = values.operands(value)[0];
            }
            initializer::write(image, &parser.builder.module, values, value, offset)
        })
    }

    /// Reads a constant straight into a variable's image, so that a large table makes no values.
    pub(super) fn initializer(&mut self, image: &mut Initializer, ty: Type, offset: u64) -> Result<()> {
        if let Some(bits) = literals::number(&mut self.cursor, ty)? {
            initializer::append(image, offset, bits);
            return Ok(());
        }
        if self.cursor.starts_with(b"c\"") {
            let bytes = self.byte_string(ty)?;
            image.bytes.resize(offset as usize, 0);
            image.bytes.extend_from_slice(&bytes);
            return Ok(());
        }
        if ty.is_composite() && matches!(self.cursor.peek(), b'[' | b'{' | b'<') {
            return self.members(ty, |parser, within, member| parser.initializer(image, member, offset + within));
        }
        let value = self.lone_constant(ty)?;
        initializer::write(image, &self.builder.module, &self.body.function.values, value, offset)
    }
}
