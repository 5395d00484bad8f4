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
        let [found] = self.fields([name]);
        found
    }

    /// Where the value of each of these fields starts.
    #[inline]
    fn fields<const N: usize>(self, names: [&str; N]) -> [Option<Cursor<'a>>; N] {
        let (mut cursor, mut found) = (self.body, [None; N]);
        cursor.finish_token(cursor.token_end());
        let mut is_open = cursor.eat(b'(');
        while is_open && !cursor.is_at_end() && cursor.peek() != b')' {
            let word = cursor.word();
            if matches!(cursor.peek(), b'(' | b'{') {
                is_open = cursor.skip_group().is_ok();
            } else if word.is_empty() {
                cursor.finish_token(if cursor.peek() == b',' { cursor.at + 1 } else { cursor.token_end() });
            } else {
                cursor.skip(word.len());
                if cursor.eat(b':')
                    && let Some(index) = names.iter().position(|name| name.as_bytes() == word)
                {
                    found[index] = Some(cursor);
                    is_open = found.iter().any(Option::is_none);
                }
            }
        }
        found
    }

    fn node(self, name: &str) -> Option<Node<'a>> {
        self.open(self.field(name)?)
    }

    fn open(self, field: Cursor<'a>) -> Option<Node<'a>> {
        Some(Node { body: self.index.open(field).ok()?, ..self })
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
            line: Some(number(self.field("line"))).filter(|&line| line != 0)?,
            column: number(self.field("column")),
            function: function.and_then(|function| function.text("name")),
        })
    }
}

fn number(field: Option<Cursor>) -> u32 {
    field.and_then(|mut field| u32::try_from(field.number().ok()?).ok()).unwrap_or(0)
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
        let [line, column, scope] = node.fields(["line", "column", "scope"]);
        let line = Some(number(line)).filter(|&line| line != 0)?;
        let scope = if node.body.starts_with(b"!DILocation") { node.open(scope?)? } else { node };
        let file = self.remembered(scope, |finder| {
            let file = scope.chain("scope").find_map(|scope| scope.node("file"))?;
            finder.remembered(file, |finder| finder.add_file(file))
        })?;
        Some(Line { file, number: line, column: number(column).try_into().unwrap_or(0) })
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
