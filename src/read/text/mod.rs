//! The reader for textual IR: one pass of recursive descent. Metadata is indexed, and read only where it is needed.

mod attributes;
mod calls;
mod constants;
mod cursor;
mod debug;
mod function;
mod globals;
mod instructions;
mod literals;
mod locals;
mod locate;
mod memory;
mod metadata;
mod types;

use rustc_hash::FxHashMap;
use wavelc_isel::diagnostic::{Diagnostic, Kind, Result};
use wavelc_isel::ir::{AssemblyId, AttributesId, Flags, Function, Parameter, Symbol, Value};

use super::body::BodyBuilder;
use super::builder::ModuleBuilder;
use super::verify::Verifier;
use super::{Input, NESTING_LIMIT};
use cursor::Cursor;
pub use debug::{Line, LineFinder, SourceFile, SourcePosition, source_positions};
pub use locate::{defined_name, span};
pub use metadata::MetadataIndex;

pub const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

struct Parser<'a> {
    cursor: Cursor<'a>,
    builder: ModuleBuilder<'a>,
    body: BodyBuilder,
    verifier: Verifier,
    functions: Vec<Function>,
    /// Those that reading can go on after.
    errors: Vec<Diagnostic>,
    /// The function whose body is being read.
    current: Option<Symbol>,
    depth: u32,

    named_types: types::NamedTypes<'a>,
    groups: attributes::Groups,
    metadata: MetadataIndex,
    attachments: Vec<metadata::Attachment<'a>>,
    assembly: FxHashMap<(&'a [u8], AttributesId), AssemblyId>,

    locals: locals::Locals<'a>,
    /// Where the last function is thought to end.
    body_end: usize,
    /// A stack: each instruction or constant takes its own operands off the top.
    operands: Vec<Value>,
    arguments: Vec<Parameter>,
    /// The last run of several fast-math flags, as text and as bits.
    last_fast_math: (&'a [u8], Flags),
}

pub fn read(text: &[u8]) -> Input {
    let start = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
    let mut parser = Parser {
        cursor: Cursor::new(text, start),
        builder: ModuleBuilder::new(),
        body: BodyBuilder::new(),
        verifier: Verifier::default(),
        functions: Vec::new(),
        errors: Vec::new(),
        current: None,
        depth: 0,
        named_types: Default::default(),
        groups: Default::default(),
        metadata: MetadataIndex::default(),
        attachments: Vec::new(),
        assembly: FxHashMap::default(),
        locals: locals::Locals::new(text.len()),
        body_end: 0,
        operands: Vec::new(),
        arguments: Vec::new(),
        last_fast_math: Default::default(),
    };
    if let Err(error) = parser.module() {
        parser.report(error);
    }
    Input {
        module: parser.builder.module,
        functions: parser.functions,
        errors: parser.errors,
        listing: None,
        metadata: parser.metadata,
    }
}

impl Parser<'_> {
    fn module(&mut self) -> Result<()> {
        while !self.cursor.is_at_end() {
            self.top_level()?;
        }
        self.merge_groups();
        self.builder.finish(&mut self.errors);
        if self.errors.is_empty() { self.apply_attachments() } else { Ok(()) }
    }

    fn report(&mut self, mut error: Diagnostic) {
        error.0.function = self.current;
        self.errors.push(error);
    }

    /// Runs a rule of the grammar that can contain itself.
    #[inline]
    fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == NESTING_LIMIT {
            return Err(self.cursor.fault(Kind::Limit, format!("this is nested more than {NESTING_LIMIT} deep")));
        }
        self.depth += 1;
        let result = rule(self);
        self.depth -= 1;
        result
    }

    /// Items with commas between them, and then the closing bracket.
    #[inline]
    fn list(&mut self, close: u8, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        if self.cursor.eat(close) {
            return Ok(());
        }
        loop {
            item(self)?;
            if !self.cursor.eat(b',') {
                let found = self.cursor.eat(close).then_some(());
                return found.ok_or_else(|| self.cursor.expected(&format!("`,` or `{}`", char::from(close))));
            }
        }
    }
}
