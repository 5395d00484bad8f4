//! Finds names and the parts of a statement again from its origin, for reports and for the printer.

use std::borrow::Cow;
use std::ops::Range;

use wavelc_isel::diagnostic::Part;
use wavelc_isel::ir::Origin;

use super::cursor::{Cursor, Identifier};

/// The name that the instruction or label at `origin` defines. A number is no name.
pub fn defined_name(text: &[u8], origin: Origin) -> Option<Cow<'_, [u8]>> {
    let mut cursor = Cursor::new(text, origin.0 as usize);
    let is_value = cursor.peek() == b'%';
    match cursor.identifier(is_value.into()).ok()? {
        Identifier::Text(name) if cursor.peek() == if is_value { b'=' } else { b':' } => Some(name),
        _ => None,
    }
}

/// The tokens from `cursor` to the end of its line or to a bracket that closes. A group in brackets counts as one.
fn pieces(mut cursor: Cursor) -> Vec<Range<usize>> {
    let mut pieces: Vec<Range<usize>> = Vec::new();
    while !cursor.is_at_end() && !matches!(cursor.peek(), b')' | b']' | b'}' | b'>') {
        let start = cursor.at;
        if pieces
            .last()
            .is_some_and(|last| cursor.text[last.end..start].iter().any(|&byte| byte == b'\n' || byte == b'\r'))
        {
            break;
        }
        let mut depth = 0;
        loop {
            match cursor.peek() {
                b'(' | b'[' | b'{' | b'<' => depth += 1,
                b')' | b']' | b'}' | b'>' => depth -= 1,
                _ => {}
            }
            cursor.finish_token(cursor.token_end());
            if depth == 0 || cursor.is_at_end() {
                break;
            }
        }
        pieces.push(start..cursor.end);
    }
    pieces
}

struct Statement<'a> {
    text: &'a [u8],
    /// Without metadata attachments or a function's body.
    pieces: Vec<Range<usize>>,
}

impl<'a> Statement<'a> {
    fn at(text: &'a [u8], start: usize) -> Statement<'a> {
        let mut statement = Statement { text, pieces: pieces(Cursor::new(text, start)) };
        if let Some(attachment) = (1..statement.pieces.len()).find(|&index| statement.word(index).starts_with(b"!")) {
            statement.pieces.truncate(attachment - usize::from(statement.word(attachment - 1) == b","));
        }
        if statement.word(0) == b"define" && statement.word(statement.pieces.len() - 1).starts_with(b"{") {
            statement.pieces.pop();
        }
        statement
    }

    fn word(&self, index: usize) -> &'a [u8] {
        self.pieces.get(index).map_or(b"", |piece| &self.text[piece.clone()])
    }

    fn join(&self, pieces: Range<usize>) -> Option<Range<usize>> {
        let pieces = self.pieces.get(pieces)?;
        Some(pieces.first()?.start..pieces.last()?.end)
    }

    fn opcode(&self) -> usize {
        if self.word(1) == b"=" { 2 } else { 0 }
    }

    fn whole(&self) -> Option<Range<usize>> {
        // A parameter or a constant ends at the next comma. A statement has its line to itself.
        let before = self.text[..self.pieces.first()?.start].trim_ascii_end();
        let is_in_list = matches!(before.last(), Some(b'(' | b',')) || self.is_type(0);
        let comma = (0..self.pieces.len()).find(|&index| is_in_list && self.word(index) == b",");
        self.join(0..comma.unwrap_or(self.pieces.len()))
    }

    /// What is called or defined.
    fn callee(&self) -> Option<usize> {
        let is_name = |&index: &usize| matches!(self.word(index).first(), Some(b'@' | b'%' | b'"'));
        let is_called = |&index: &usize| self.word(index + 1).starts_with(b"(");
        if self.word(0).starts_with(b"@") { Some(0) } else { (0..self.pieces.len()).filter(is_name).rfind(is_called) }
    }

    fn is_type(&self, index: usize) -> bool {
        match self.word(index) {
            [b'i', b'0'..=b'9', ..] | [b'<' | b'[' | b'{', ..] => true,
            [b'%', ..] => self.word(index + 1) != b"=",
            word => matches!(word, b"void" | b"ptr" | b"half" | b"bfloat" | b"float" | b"double" | b"fp128"),
        }
    }

    fn first_type(&self) -> Option<usize> {
        (self.opcode()..self.pieces.len()).find(|&index| self.is_type(index))
    }

    fn result_type(&self) -> Option<Range<usize>> {
        let cast = (0..self.pieces.len()).find(|&index| self.word(index) == b"to");
        let first = cast.map(|to| to + 1).or_else(|| self.first_type())?;
        self.join(first..first + if self.word(first + 1) == b"addrspace" { 3 } else { 1 })
    }

    /// The pieces between commas, from `first` on.
    fn item(&self, first: usize, index: usize) -> Option<Range<usize>> {
        let is_separator = |piece: &Range<usize>| matches!(&self.text[piece.clone()], b"," | b"to");
        let item = self.pieces.get(first..)?.split(is_separator).nth(index)?;
        Some(item.first()?.start..item.last()?.end)
    }

    fn operand(&self, index: usize) -> Option<Range<usize>> {
        if let Some(callee) = self.callee() {
            let arguments = pieces(Cursor::new(self.text, self.pieces.get(callee + 1)?.start + 1));
            return Statement { text: self.text, pieces: arguments }.item(0, index);
        }
        let first = self.first_type()?;
        match self.word(self.opcode()) {
            b"store" => self.item(first, index ^ 1),
            b"load" | b"getelementptr" | b"alloca" => self.item(first, index + 1),
            _ => self.item(first, index),
        }
    }
}

/// The bytes that a label points at. A part that the statement lacks gives the whole.
pub fn span(text: &[u8], origin: Origin, part: Part) -> Range<usize> {
    let start = text.len().min(origin.0 as usize);
    let token = start..Cursor { text, at: start, end: start }.token_end();
    let statement = match part {
        Part::Bytes(length) => return start..text.len().min(start + length as usize),
        Part::Token => return token,
        _ => Statement::at(text, start),
    };
    let found = match part {
        Part::ResultType => statement.result_type(),
        Part::Callee => statement.callee().and_then(|callee| statement.join(callee..callee + 1)),
        Part::Operand(index) => statement.operand(index as usize),
        _ => None,
    };
    found.or_else(|| statement.whole()).unwrap_or(token)
}
