//! The reader for bitcode. It lists a module as text in memory, and the text reader builds and verifies that.
//!
//! So what each attribute, flag and attachment means is decided in one place, both forms of a module give the same
//! values in the same order, and a report has an instruction to show.

#![expect(deprecated, reason = "LLVM 15 to 18 write codes that later ones have replaced")]

mod attributes;
mod constants;
mod function;
mod globals;
mod instructions;
mod metadata;
mod stream;
mod types;

use llvm_bitcode::schema::blocks::BlockId;
use wavelc_isel::diagnostic::{Diagnostic, Kind, Result};
use wavelc_isel::ir::Origin;
use wavelc_isel::ir::print::spell_string;

use super::builder::ModuleBuilder;
use super::{Input, SOURCE_LIMIT, text};
use stream::{Block, Record};
use types::TypeId;

/// Types and constants are shared in bitcode and repeated in text. A listing may take this much room, plus
/// `LISTING_GROWTH` bytes for each of the input.
const LISTING_ALLOWANCE: usize = 1 << 24;
const LISTING_GROWTH: usize = 256;

/// What a value's number stands for.
#[derive(Clone, Copy)]
enum Entry<'a> {
    /// An index into `Lister::symbols`.
    Symbol(usize),
    Constant(Record<'a>),
    Local,
}

#[derive(Default)]
struct Lister<'a> {
    text: Vec<u8>,
    limit: usize,
    types: types::Table,
    attributes: attributes::Table,
    metadata: metadata::Table<'a>,
    /// The module's, and then those of the function that is being listed.
    values: Vec<(TypeId, Entry<'a>)>,
    symbols: Vec<globals::Symbol<'a>>,
    sections: Vec<&'a [u64]>,
    scopes: Vec<&'a [u64]>,
    bundle_tags: Vec<&'a [u64]>,
    /// Where an `alloca` that names no address space lies.
    stack_space: u64,
    locals: function::Locals<'a>,
    /// The name of the function that is being listed.
    current: Option<&'a [u8]>,
    depth: u32,
}

pub fn read(file: &[u8]) -> Input {
    let top = match stream::read(file) {
        Ok(top) => top,
        Err(error) => return Input { errors: vec![error], ..Input::default() },
    };
    let limit = (LISTING_ALLOWANCE + file.len() * LISTING_GROWTH).min(SOURCE_LIMIT);
    let mut lister = Lister { text: Vec::with_capacity(file.len() * 4), limit, ..Lister::default() };
    let input = match lister.file(&top) {
        Ok(()) => text::read(&lister.text),
        Err(mut error) => {
            let mut builder = ModuleBuilder::new();
            error.0.function = lister.current.map(|name| builder.symbol(name.into(), Origin(0)));
            Input { module: builder.module, errors: vec![error], ..Input::default() }
        }
    };
    Input { listing: Some(lister.text), ..input }
}

#[cold]
fn damaged(fault: &str) -> Diagnostic {
    Diagnostic::new(Kind::Syntax, format!("the bitcode is damaged: {fault}"))
}

/// For a code that LLVM 15 to 22 do not write.
#[cold]
fn unknown(what: &str, code: u64) -> Diagnostic {
    Diagnostic::new(Kind::Unsupported, format!("{what} {code} of this bitcode is not supported"))
        .note("wavelc reads the bitcode of LLVM 15 to 22")
        .help("make text of it with the `llvm-dis` of the LLVM that wrote it")
}

#[cold]
fn too_long() -> Diagnostic {
    Diagnostic::new(
        Kind::Limit,
        format!("as text, this bitcode would be over {LISTING_GROWTH} times as large, or over 2 GiB"),
    )
}

/// The entry of a table that a field refers to.
#[inline]
fn entry<'t, T>(table: &'t [T], index: u64, what: &str) -> Result<&'t T> {
    table.get(index as usize).ok_or_else(|| damaged(&format!("there is no {what} {index}")))
}

/// The word that `code` numbers in a list of them.
fn word(words: &'static str, code: u64, what: &str) -> Result<&'static str> {
    words.split(' ').nth(code as usize).filter(|&word| word != "_").ok_or_else(|| unknown(what, code))
}

impl<'a> Lister<'a> {
    fn file(&mut self, top: &'a Block<'a>) -> Result<()> {
        let mut modules = top.blocks(BlockId::Module);
        let module = modules.next().ok_or_else(|| damaged("it holds no module"))?;
        if modules.next().is_some() {
            return Err(Diagnostic::new(Kind::Unsupported, "a file of several modules is not supported"));
        }
        let strings = top.blocks(BlockId::Strtab).find_map(|table| table.blobs.first().copied());
        self.module(module, strings.unwrap_or_default())
    }

    #[inline]
    fn put(&mut self, text: &str) {
        self.text.extend_from_slice(text.as_bytes());
    }

    #[inline]
    fn put_if(&mut self, condition: bool, text: &str) {
        if condition {
            self.put(text);
        }
    }

    #[inline]
    fn number(&mut self, before: &str, number: impl itoa::Integer) {
        self.put(before);
        self.put(itoa::Buffer::new().format(number));
    }

    fn string(&mut self, bytes: &[u8]) -> Result<()> {
        self.put(&spell_string(bytes));
        self.check_length()
    }

    /// Whatever repeats a part of the input calls this.
    #[inline]
    fn check_length(&self) -> Result<()> {
        if self.text.len() > self.limit { Err(too_long()) } else { Ok(()) }
    }

    /// Items with commas between them.
    #[inline]
    fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut item: impl FnMut(&mut Self, T) -> Result<()>,
    ) -> Result<()> {
        for (index, next) in items.into_iter().enumerate() {
            self.put_if(index > 0, ", ");
            item(self, next)?;
        }
        Ok(())
    }
}
