//! Follows `!dbg` from an instruction or a function to the source that it was compiled from.

use super::cursor::Cursor;
use super::metadata::MetadataIndex;
use crate::read::NESTING_LIMIT;
use rustc_hash::FxHashMap;
use wavelc_isel::ir::Origin;

/// A place in the source that the IR was compiled from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourcePosition {
    /// As the front end spelled it.
    pub file: String,
    /// What a relative `file` is relative to.
    pub directory: String,
    /// From 1.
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

/// Where the statement around `origin` came from, and then each call that it was inlined into.
pub fn source_positions(text: &[u8], index: &MetadataIndex, origin: Origin) -> Vec<SourcePosition> {
    let begun = &index.locations[..index.locations.partition_point(|location| location.0 <= origin)];
    let node = begun.last().map(|location| location.1).filter(|&node| origin.0 <= node);
    let location = node.and_then(|node| index.open(Cursor::new(text, node as usize)).ok());
    location.into_iter().flat_map(|body| Node { body, index }.chain("inlinedAt")).filter_map(Node::position).collect()
}

/// Neither string holds a zero byte, and the name is not empty.
pub struct SourceFile {
    pub directory: Vec<u8>,
    pub name: Vec<u8>,
}

/// What a line table says of an instruction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Line {
    /// An index into [`LineFinder::files`].
    pub file: u32,
    pub number: u32,
    /// It is 0 if only the line is known.
    pub column: u16,
}

/// Finds the lines of many instructions, and reads each node once.
pub struct LineFinder<'a> {
    text: &'a [u8],
    index: &'a MetadataIndex,
    pub files: Vec<SourceFile>,
    /// By the position of a location's node.
    lines: FxHashMap<usize, Option<Line>>,
    /// By the position of a scope's node or of a file's.
    file_numbers: FxHashMap<usize, Option<u32>>,
}

impl<'a> LineFinder<'a> {
    /// There is none for a module without `!dbg`.
    pub fn new(text: &'a [u8], index: &'a MetadataIndex) -> Option<LineFinder<'a>> {
        let (lines, file_numbers) = Default::default();
        (!index.locations.is_empty()).then_some(LineFinder { text, index, files: Vec::new(), lines, file_numbers })
    }

    /// Of the instruction or function at `origin`. For inlined code it is the innermost.
    pub fn line(&mut self, origin: Origin) -> Option<Line> {
        let index = self.index;
        let found = index.locations.binary_search_by_key(&origin, |location| location.0).ok()?;
        let body = index.open(Cursor::new(self.text, index.locations[found].1 as usize)).ok()?;
        if let Some(&line) = self.lines.get(&body.at) {
            return line;
        }
        let line = self.read_line(Node { body, index });
        *self.lines.entry(body.at).or_insert(line)
    }

    fn read_line(&mut self, node: Node) -> Option<Line> {
        let number = Some(node.number("line")).filter(|&number| number != 0)?;
        let scope = if node.body.starts_with(b"!DILocation") { node.node("scope")? } else { node };
        let file = self.remembered(scope, |finder| {
            let file = scope.chain("scope").find_map(|scope| scope.node("file"))?;
            finder.remembered(file, |finder| finder.add_file(file))
        })?;
        Some(Line { file, number, column: node.number("column").try_into().unwrap_or(0) })
    }

    fn remembered(&mut self, node: Node, find: impl FnOnce(&mut Self) -> Option<u32>) -> Option<u32> {
        if let Some(&number) = self.file_numbers.get(&node.body.at) {
            return number;
        }
        let number = find(self);
        self.file_numbers.insert(node.body.at, number);
        number
    }

    fn add_file(&mut self, file: Node) -> Option<u32> {
        let path = |field| Some(file.field(field)?.string().ok().filter(|path| !path.contains(&0))?.into_owned());
        let name = path("filename").filter(|name| !name.is_empty())?;
        self.files.push(SourceFile { directory: path("directory").unwrap_or_default(), name });
        Some(self.files.len() as u32 - 1)
    }
}
