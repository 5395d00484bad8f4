//! Follows `!dbg` from an instruction or a function to the source that it was compiled from.

use super::cursor::Cursor;
use super::locate::pieces;
use super::metadata::MetadataIndex;
use crate::read::NESTING_LIMIT;
use wavelc_isel::ir::Origin;

/// A place in the source that the IR was compiled from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourcePosition {
    pub file: String,
    /// What a relative `file` is relative to.
    pub directory: String,
    pub line: u32,
    /// In bytes, from 1. It is 0 if only the line is known.
    pub column: u32,
    /// The source's name for the function around it.
    pub function: Option<String>,
}

/// A specialised node, such as `!DILocation(line: 3, scope: !7)`.
#[derive(Clone, Copy)]
struct Node<'a> {
    body: Cursor<'a>,
    index: &'a MetadataIndex,
}

impl<'a> Node<'a> {
    fn field(self, name: &str) -> Option<Cursor<'a>> {
        let mut cursor = self.body;
        cursor.finish_token(cursor.token_end());
        cursor.expect(b'(').ok()?;
        while !cursor.is_at_end() && cursor.peek() != b')' {
            if cursor.eat_word(name.as_bytes()) && cursor.eat(b':') {
                return Some(cursor);
            } else if matches!(cursor.peek(), b'(' | b'{') {
                cursor.skip_group().ok()?;
            } else {
                cursor.finish_token(cursor.token_end());
            }
        }
        None
    }

    fn node(self, name: &str) -> Option<Node<'a>> {
        Some(Node { body: self.index.open(self.field(name)?).ok()?, ..self })
    }

    fn number(self, name: &str) -> u32 {
        self.field(name).and_then(|mut field| u32::try_from(field.number().ok()?).ok()).unwrap_or(0)
    }

    fn text(self, name: &str) -> Option<String> {
        Some(String::from_utf8_lossy(&self.field(name)?.string().ok()?).into())
    }

    /// This node, and then those that a field leads to from it.
    fn chain(self, field: &'static str) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(Some(self), move |node| node.node(field)).take(NESTING_LIMIT as usize)
    }

    fn position(self) -> Option<SourcePosition> {
        let file = self.chain("scope").find_map(|scope| scope.node("file"))?;
        let function = self.chain("scope").find(|scope| scope.body.starts_with(b"!DISubprogram"));
        Some(SourcePosition {
            file: file.text("filename")?,
            directory: file.text("directory").unwrap_or_default(),
            line: Some(self.number("line")).filter(|&line| line != 0)?,
            column: self.number("column"),
            function: function.and_then(|function| function.text("name")),
        })
    }
}

/// Where the statement at `origin` came from, and then each call that it was inlined into.
pub fn source_positions(text: &[u8], index: &MetadataIndex, origin: Origin) -> Vec<SourcePosition> {
    let pieces = pieces(Cursor::new(text, origin.0 as usize));
    let attachment = pieces.iter().find(|&piece| &text[piece.clone()] == b"!dbg");
    let location = attachment.and_then(|attachment| index.open(Cursor::new(text, attachment.end)).ok());
    location.into_iter().flat_map(|body| Node { body, index }.chain("inlinedAt")).filter_map(Node::position).collect()
}
