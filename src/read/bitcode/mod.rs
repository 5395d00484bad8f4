//! The reader for bitcode. It lists a module as text in memory, and the text reader builds and verifies that.
//!
//! So what each attribute, flag and attachment means is decided in one place, both forms of a module give the same
//! values in the same order, and a report has an instruction to show.

#![expect(deprecated, reason = "LLVM 15 to 18 write codes that later ones have replaced")]

mod attributes;
mod bits;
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
/// Few listings outgrow this many times their input.
const USUAL_GROWTH: usize = 8;

/// What a value's number stands for.
#[derive(Clone, Copy)]
enum Entry<'a> {
    /// An index into `Lister::symbols`.
    Symbol(usize),
    Constant(Record<'a>),
    Local,
}

/// Something that has a number in the table of values.
#[derive(Clone, Copy)]
struct Numbered<'a> {
    ty: TypeId,
    entry: Entry<'a>,
    /// The start and length of its first spelling in the listing, which later uses copy. It is empty until then.
    spelled: (u32, u32),
}

#[derive(Default)]
struct Lister<'a> {
    text: Vec<u8>,
    limit: usize,
    types: types::Table,
    attributes: attributes::Table,
    metadata: metadata::Table<'a>,
    /// The module's, and then those of the function that is being listed.
    values: Vec<Numbered<'a>>,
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
    let (listing, refusal) = list(file);
    let input = refusal.unwrap_or_else(|| text::read(&listing));
    Input { listing: Some(listing), ..input }
}

/// As much text as could be listed, and the refusal if that is not all. The records' memory is free on return.
fn list(file: &[u8]) -> (Vec<u8>, Option<Input>) {
    let top = match stream::read(file) {
        Ok(top) => top,
        Err(error) => return (Vec::new(), Some(Input { errors: vec![error], ..Input::default() })),
    };
    let limit = (LISTING_ALLOWANCE + file.len() * LISTING_GROWTH).min(SOURCE_LIMIT);
    let text = Vec::with_capacity((file.len() * USUAL_GROWTH).min(limit));
    let mut lister = Lister { text, limit, ..Lister::default() };
    let refusal = lister.file(&top).err().map(|mut error| {
        let mut builder = ModuleBuilder::new();
        error.0.function = lister.current.map(|name| builder.symbol(name.into(), Origin(0)));
        Input { module: builder.module, errors: vec![error], ..Input::default() }
    });
    (lister.text, refusal)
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

/// Words that codes number. They are one string with a space after each, so that they need one relocation.
struct Words {
    text: &'static str,
    starts: [u16; 128],
}

impl Words {
    const fn new(text: &'static str) -> Words {
        let (mut starts, mut count, mut at) = ([0; _], 0, 0);
        while at < text.len() {
            at += 1;
            if text.as_bytes()[at - 1] == b' ' {
                count += 1;
                starts[count] = at as u16;
            }
        }
        Words { text, starts }
    }

    /// With its space. An underscore stands for a code that is not in use.
    fn get(&self, code: u64, what: &str) -> Result<&'static str> {
        let bounds = self.starts.get(code as usize..).and_then(<[u16]>::first_chunk);
        let word = bounds.and_then(|&[start, end]| self.text.get(start.into()..end.into()));
        word.filter(|word| word.len() > "_ ".len()).ok_or_else(|| unknown(what, code))
    }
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

    fn add_value(&mut self, ty: TypeId, entry: Entry<'a>) {
        self.values.push(Numbered { ty, entry, spelled: (0, 0) });
    }

    /// The start and length of what has been listed since `start`.
    fn since(&self, start: usize) -> (u32, u32) {
        (start as u32, (self.text.len() - start) as u32)
    }

    /// Lists an earlier part of the listing again.
    #[inline(always)]
    fn repeat(&mut self, (start, length): (u32, u32)) {
        // A copy of a fixed length needs no call.
        const SHORT: usize = 16;
        let (start, length, end) = (start as usize, length as usize, self.text.len());
        match self.text[start..].first_chunk::<SHORT>() {
            Some(&chunk) if length <= SHORT => {
                self.text.extend_from_slice(&chunk);
                self.text.truncate(end + length);
            }
            _ => self.text.extend_from_within(start..start + length),
        }
    }

    #[inline(always)]
    fn put(&mut self, text: &str) {
        self.text.extend_from_slice(text.as_bytes());
    }

    #[inline(always)]
    fn put_if(&mut self, condition: bool, text: &str) {
        if condition {
            self.put(text);
        }
    }

    #[inline(always)]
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
