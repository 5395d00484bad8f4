//! Types, with typed pointers read as opaque ones.

use rustc_hash::FxHashMap;
use wavelc_isel::diagnostic::{Kind, Result};
use wavelc_isel::ir::{Shape, Space, Type};

use super::Parser;
use super::cursor::{Cursor, Identifier};

#[derive(Clone, Copy)]
enum Named {
    /// Its definition starts here, and has not been reached.
    Ahead(usize),
    BeingRead,
    /// With the start of its definition and of what follows that.
    Read(Type, usize, usize),
}

#[derive(Default)]
pub struct NamedTypes<'a> {
    types: FxHashMap<Identifier<'a>, Named>,
    has_looked_ahead: bool,
}

/// One of the scalar types that nearly all code is made of, as printers spell it, and its end.
#[inline(always)]
fn common_scalar(cursor: &Cursor, at: usize) -> Option<(Type, usize)> {
    const POINTER: &[u8] = b"ptr addrspace(";
    let text = cursor.text.get(at..)?;
    let (ty, length) = match *text {
        [b'i', b'3', b'2', ..] => (Type::I32, 3),
        [b'i', b'6', b'4', ..] => (Type::I64, 3),
        [b'i', b'1', b'6', ..] => (Type::I16, 3),
        [b'i', b'1', ..] => (Type::I1, 2),
        [b'i', b'8', ..] => (Type::I8, 2),
        _ if text.starts_with(b"float") => (Type::F32, 5),
        _ if let Some(&[space @ b'0'..=b'9', b')', ..]) = text.strip_prefix(POINTER) => {
            return Some((Type::pointer(Space((space - b'0').into())), at + POINTER.len() + 2));
        }
        _ if text.starts_with(b"half") => (Type::F16, 4),
        _ if text.starts_with(b"double") => (Type::F64, 6),
        _ => return None,
    };
    cursor.ends_word(at + length).then_some((ty, at + length))
}

/// A vector of a common scalar, and its end.
#[inline(never)]
fn common_vector(cursor: &Cursor) -> Option<(Type, usize)> {
    let (length, end) = cursor.digits_at(cursor.at + 1)?;
    let (element, close) = common_scalar(cursor, end + 3)?;
    let fits = cursor.text.get(end..end + 3) == Some(b" x ")
        && cursor.byte(close) == b'>'
        && (1..=Type::LIMIT.into()).contains(&length);
    fits.then(|| (element.vector(length as u32), close + 1))
}

impl<'a> Parser<'a> {
    /// A type that a value can have.
    #[inline(always)]
    pub(super) fn value_type(&mut self) -> Result<Type> {
        let at = self.cursor.at;
        let ty = self.ty()?;
        if ty == Type::VOID || ty.is_composite() { self.refuse_valueless(ty, at) } else { Ok(ty) }
    }

    #[inline(never)]
    fn refuse_valueless(&self, ty: Type, at: usize) -> Result<Type> {
        if ty == Type::VOID || matches!(self.builder.module.types.shape(ty), Some(Shape::Function { .. })) {
            let message = format!("no value can have type `{}`", self.builder.spell(ty));
            return Err(Cursor { at, ..self.cursor }.fault(Kind::InvalidIr, message));
        }
        Ok(ty)
    }

    pub(super) fn ty(&mut self) -> Result<Type> {
        let cursor = &mut self.cursor;
        let ty = match if cursor.peek() == b'<' { common_vector(cursor) } else { common_scalar(cursor, cursor.at) } {
            Some((ty, end)) => {
                cursor.finish_token(end);
                ty
            }
            None => self.nested(Self::rarer_type)?,
        };
        if matches!(self.cursor.peek(), b'*' | b'(' | b'a') { self.type_suffixes(ty) } else { Ok(ty) }
    }

    #[inline]
    pub(super) fn address_space(&mut self) -> Result<Option<Space>> {
        let cursor = &mut self.cursor;
        if cursor.starts_with(b"addrspace(")
            && let [digit @ b'0'..=b'9', b')'] = [cursor.byte(cursor.at + 10), cursor.byte(cursor.at + 11)]
        {
            cursor.skip(12);
            return Ok(Some(Space((digit - b'0').into())));
        }
        if cursor.eat_word(b"addrspace") { self.unusual_address_space().map(Some) } else { Ok(None) }
    }

    #[cold]
    fn unusual_address_space(&mut self) -> Result<Space> {
        self.cursor.expect(b'(')?;
        let start = self.cursor;
        let space = match self.cursor.peek() {
            b'"' => match &*self.cursor.string()? {
                b"A" => Space::PRIVATE,
                b"G" => Space::GLOBAL,
                b"P" => Space::FLAT,
                _ => return Err(start.expected("an address space")),
            },
            _ => match self.cursor.number()? {
                number if number <= Type::LIMIT.into() => Space(number as u16),
                _ => return Err(start.fault(Kind::Limit, format!("the highest address space is {}", Type::LIMIT))),
            },
        };
        self.cursor.expect(b')')?;
        Ok(space)
    }

    #[inline(never)]
    fn rarer_type(&mut self) -> Result<Type> {
        let start = self.cursor;
        let shape = match start.peek() {
            b'%' => return self.named_type(),
            b'<' if !self.is_at_structure() => return self.vector_type(),
            b'<' | b'{' => self.structure_shape()?,
            b'[' => {
                self.cursor.skip(1);
                let length = self.cursor.number()?;
                self.cursor.expect_word(b"x")?;
                let element = self.ty()?;
                self.cursor.expect(b']')?;
                Shape::Array { element, length }
            }
            _ => {
                let word = start.word();
                self.cursor.skip(word.len());
                match word {
                    b"void" => return Ok(Type::VOID),
                    b"ptr" => return Ok(Type::pointer(self.address_space()?.unwrap_or(Space::FLAT))),
                    b"bfloat" => return Ok(Type::BF16),
                    b"target" if self.cursor.peek() == b'(' => self.cursor.skip_group()?,
                    b"fp128" | b"x86_fp80" | b"ppc_fp128" | b"x86_mmx" | b"x86_amx" => {}
                    b"label" | b"metadata" | b"token" => {}
                    // A byte type, `b32`, is an integer here.
                    [b'i' | b'b', digits @ ..] if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit) => {
                        let bits = start.digits_at(start.at + 1).map(|digits| digits.0);
                        let bits = bits.filter(|bits| (1..=Type::LIMIT.into()).contains(bits));
                        let limit = || start.fault(Kind::Limit, format!("an integer has 1 to {} bits", Type::LIMIT));
                        return bits.map(|bits| Type::int(bits as u32)).ok_or_else(limit);
                    }
                    _ => return Err(start.expected("a type")),
                }
                self.foreign_shape(start)
            }
        };
        self.builder.literal_type(shape, start.origin())
    }

    fn foreign_shape(&self, start: Cursor) -> Shape {
        Shape::Other(String::from_utf8_lossy(&start.text[start.at..self.cursor.end]).into())
    }

    pub(super) fn is_at_structure(&self) -> bool {
        let mut ahead = self.cursor;
        ahead.eat(b'<');
        ahead.peek() == b'{'
    }

    fn vector_type(&mut self) -> Result<Type> {
        let start = self.cursor;
        self.cursor.skip(1);
        let is_scalable = self.cursor.eat_word(b"vscale") && self.cursor.eat_word(b"x");
        let length_at = self.cursor;
        let length = self.cursor.number()?;
        if !(1..=Type::LIMIT.into()).contains(&length) {
            return Err(length_at.fault(Kind::Limit, format!("a vector has 1 to {} elements", Type::LIMIT)));
        }
        self.cursor.expect_word(b"x")?;
        let element_at = self.cursor;
        let element = self.ty()?;
        self.cursor.expect(b'>')?;
        if is_scalable || matches!(self.builder.module.types.shape(element), Some(Shape::Other(_))) {
            return self.builder.literal_type(self.foreign_shape(start), start.origin());
        }
        if element.is_vector() || element.is_composite() || element == Type::VOID {
            return Err(element_at.fault(Kind::InvalidIr, "a vector's elements must be numbers or pointers"));
        }
        Ok(element.vector(length as u32))
    }

    fn structure_shape(&mut self) -> Result<Shape> {
        let packed = self.cursor.eat(b'<');
        self.cursor.expect(b'{')?;
        let mut fields = Vec::new();
        self.list(b'}', |parser| parser.ty().map(|field| fields.push(field)))?;
        if packed {
            self.cursor.expect(b'>')?;
        }
        Ok(Shape::Struct { fields, packed })
    }

    #[inline(never)]
    fn type_suffixes(&mut self, mut ty: Type) -> Result<Type> {
        loop {
            let origin = self.cursor.origin();
            if let Some(space) = self.address_space()? {
                self.cursor.expect(b'*')?;
                ty = Type::pointer(space);
            } else if self.cursor.eat(b'*') {
                ty = Type::pointer(Space::FLAT);
            } else if self.cursor.eat(b'(') {
                let (mut parameters, mut variadic) = (Vec::new(), false);
                self.list(b')', |parser| {
                    variadic = parser.cursor.eat_word(b"...");
                    if variadic { Ok(()) } else { parser.nested(Self::ty).map(|ty| parameters.push(ty)) }
                })?;
                ty = self.builder.literal_type(Shape::Function { result: ty, parameters, variadic }, origin)?;
            } else {
                return Ok(ty);
            }
        }
    }

    fn named_type(&mut self) -> Result<Type> {
        let start = self.cursor;
        let name = self.cursor.identifier(1)?;
        // What a pointer points at does not matter, and may be the very type that is being read.
        if self.cursor.peek() == b'*' || self.cursor.word() == b"addrspace" {
            return Ok(Type::I8);
        }
        if !self.named_types.types.contains_key(&name) {
            self.look_ahead_for_types();
        }
        match self.named_types.types.get(&name) {
            Some(&Named::Read(ty, ..)) => Ok(ty),
            Some(&Named::Ahead(at)) => {
                let resume = std::mem::replace(&mut self.cursor, Cursor::new(start.text, at));
                let ty = self.type_definition()?;
                self.cursor = resume;
                Ok(ty)
            }
            Some(Named::BeingRead) => Err(start.fault(Kind::InvalidIr, format!("`{}` contains itself", start.token()))),
            None => Err(start.fault(Kind::UndefinedName, format!("there is no type `{}`", start.token()))),
        }
    }

    /// Finds the lines that define types, because a layout is needed as soon as its type is used.
    fn look_ahead_for_types(&mut self) {
        if std::mem::replace(&mut self.named_types.has_looked_ahead, true) {
            return;
        }
        let (text, from) = (self.cursor.text, self.cursor.end);
        for line in memchr::memchr2_iter(b'\n', b'\r', &text[from..]).map(|newline| from + newline + 1) {
            let at = line + text[line..].iter().take_while(|&&byte| byte == b' ' || byte == b'\t').count();
            let mut cursor = Cursor { at, ..self.cursor };
            if cursor.peek() == b'%'
                && let Ok(name) = cursor.identifier(1)
                && cursor.eat(b'=')
                && cursor.eat_word(b"type")
            {
                self.named_types.types.entry(name).or_insert(Named::Ahead(at));
            }
        }
    }

    /// `%name = type …`
    pub(super) fn type_definition(&mut self) -> Result<Type> {
        let start = self.cursor;
        let name = self.cursor.identifier(1)?;
        self.cursor.expect(b'=')?;
        if !self.cursor.eat_word(b"type") {
            return Err(self.cursor.expected("`type`").note("an instruction can stand only inside a function"));
        }
        match self.named_types.types.get(&name) {
            Some(&Named::Read(ty, at, next)) if at == start.at => {
                self.cursor.at = next;
                return Ok(ty);
            }
            Some(Named::Read(..)) => {
                return Err(start.fault(Kind::InvalidIr, format!("`{}` is defined twice", start.token())));
            }
            _ => self.named_types.types.insert(name.clone(), Named::BeingRead),
        };
        let spelling = Some(match &name {
            Identifier::Number(number) => number.to_string().into_bytes(),
            Identifier::Text(text) => text.to_vec(),
        });
        let ty = if self.cursor.eat_word(b"opaque") {
            self.builder.new_type(Shape::Other("opaque".into()), spelling, start.origin())?
        } else if self.is_at_structure() {
            let shape = self.structure_shape()?;
            self.builder.new_type(shape, spelling, start.origin())?
        } else {
            self.ty()?
        };
        self.named_types.types.insert(name, Named::Read(ty, start.at, self.cursor.at));
        Ok(ty)
    }
}
