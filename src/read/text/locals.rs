//! The names of a function's values and blocks, which may be used before they are defined.

use rustc_hash::FxHasher;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use wavelc_isel::diagnostic::{Diagnostic, Kind, Part, Result};
use wavelc_isel::ir::print::spell_name;
use wavelc_isel::ir::{Inst, Op, Origin, Type, Value};

use super::Parser;
use super::cursor::{Cursor, Identifier};
use crate::read::body::Label;

const MANY_NAMES: usize = 100;

#[derive(Clone, Copy)]
enum Local {
    Unused,
    Value(Value),
    Label(Label),
}

type Neighbourly = BuildHasherDefault<LastDigitHasher>;

/// Gives neighbouring buckets to keys that differ only in the low four bits of their last byte. Generated names count
/// upward, so a function too large for the cache then misses it once for ten names.
#[derive(Default)]
struct LastDigitHasher {
    rest: FxHasher,
    digit: u64,
}

impl Hasher for LastDigitHasher {
    fn write(&mut self, bytes: &[u8]) {
        if let Some((&last, stem)) = bytes.split_last() {
            self.rest.write(stem);
            self.write_u64(last.into());
        }
    }

    fn write_u64(&mut self, word: u64) {
        self.rest.write_u64(word >> 4);
        self.digit = word & 15;
    }

    /// The table takes a bucket from the low bits, and a tag from the high ones.
    fn finish(&self) -> u64 {
        self.rest.finish().wrapping_add(self.digit | self.digit << 60)
    }
}

pub struct Locals<'a> {
    /// An entry counts only if it carries the present function's `epoch`, so the table is never cleared.
    numbered: Vec<(u32, Local)>,
    epoch: u32,
    /// Numbers may be skipped. Those that the text is too short to reach one by one are hashed.
    dense_limit: usize,
    /// Names of up to eight bytes, packed into their keys.
    short: HashMap<u64, Local, Neighbourly>,
    long: HashMap<Identifier<'a>, Local, Neighbourly>,
    /// How much room to make for names if the function turns out to have many.
    expected: usize,
    next_number: u32,
    /// Where each label was first seen.
    labels: Vec<Origin>,
    /// How many values and labels have been used and not defined.
    awaited: usize,
}

impl<'a> Locals<'a> {
    pub fn new(text_length: usize) -> Locals<'a> {
        Locals {
            numbered: Vec::new(),
            epoch: 0,
            dense_limit: text_length / 8,
            short: HashMap::default(),
            long: HashMap::default(),
            expected: 0,
            next_number: 0,
            labels: Vec::new(),
            awaited: 0,
        }
    }

    pub fn begin_function(&mut self, expected_names: usize) {
        // Clearing costs as much as the capacity, which one large function must not leave to many small ones.
        let room = 4 * expected_names + 1024;
        self.short.clear();
        self.short.shrink_to(room);
        self.long.clear();
        self.long.shrink_to(room);
        self.expected = expected_names;
        self.labels.clear();
        (self.epoch, self.next_number, self.awaited) = (self.epoch + 1, 0, 0);
    }

    #[inline(always)]
    fn entry(&mut self, name: Identifier<'a>) -> &mut Local {
        match name {
            Identifier::Number(number) if (number as usize) < self.dense_limit => {
                if self.numbered.len() <= number as usize {
                    self.numbered.resize(number as usize + 256, (0, Local::Unused));
                }
                let entry = &mut self.numbered[number as usize];
                if entry.0 != self.epoch {
                    *entry = (self.epoch, Local::Unused);
                }
                &mut entry.1
            }
            Identifier::Text(text) if text.len() <= size_of::<u64>() => {
                if self.short.len() == MANY_NAMES {
                    self.short.reserve(self.expected);
                }
                let key = text.iter().fold(0, |key, &byte| key << 8 | u64::from(byte));
                self.short.entry(key).or_insert(Local::Unused)
            }
            name => self.long.entry(name).or_insert(Local::Unused),
        }
    }

    /// The entry for a definition. One with no name takes the next number.
    #[inline(always)]
    fn definition(&mut self, name: Option<Identifier<'a>>) -> &mut Local {
        let name = name.unwrap_or(Identifier::Number(self.next_number));
        if let Identifier::Number(number) = name {
            self.next_number = self.next_number.max(number.saturating_add(1));
        }
        self.entry(name)
    }
}

/// Stands for a value that has been used and not yet defined. Its origin is that of the use.
#[inline(always)]
fn is_awaited(inst: &Inst) -> bool {
    inst.op == Op::Undef && !inst.is_constant()
}

impl<'a> Parser<'a> {
    fn at(&self, origin: Origin) -> Cursor<'a> {
        Cursor { at: origin.0 as usize, ..self.cursor }
    }

    /// `%name` as an operand.
    #[inline(always)]
    pub(super) fn local_value(&mut self, ty: Type) -> Result<Value> {
        if let Some((number, end)) = self.cursor.digits_at(self.cursor.at + 1)
            && let Some(&(epoch, Local::Value(value))) = self.locals.numbered.get(number as usize)
            && epoch == self.locals.epoch
            && self.body.ty(value) == ty
        {
            self.cursor.finish_token(end);
            return Ok(value);
        }
        self.named_or_new_value(ty)
    }

    #[inline(never)]
    fn named_or_new_value(&mut self, ty: Type) -> Result<Value> {
        let origin = self.cursor.origin();
        let entry = self.locals.entry(self.cursor.identifier(1)?);
        match *entry {
            Local::Value(value) if self.body.ty(value) == ty => Ok(value),
            Local::Unused => {
                let value = self.body.add(Inst::new(Op::Undef, ty).with_origin(origin), &[]);
                *entry = Local::Value(value);
                self.locals.awaited += 1;
                Ok(value)
            }
            Local::Value(value) => Err(self.misused(origin, ty, self.body.function.values[value])),
            Local::Label(_) => Err(self.not_a(origin, "a block, not a value")),
        }
    }

    #[cold]
    fn misused(&self, origin: Origin, wanted: Type, definition: Inst) -> Diagnostic {
        let at = self.at(origin);
        let verb = if is_awaited(&definition) { "first used" } else { "defined" };
        let label = format!("{verb} as `{}`", self.builder.spell(definition.ty));
        let part = if definition.op == Op::Argument { Part::Whole } else { Part::Token };
        self.wrong_type(at, &format!("`{}`", at.token()), definition.ty, wanted).label(definition.origin, part, label)
    }

    #[cold]
    fn not_a(&self, origin: Origin, what: &str) -> Diagnostic {
        self.at(origin).fault(Kind::InvalidIr, format!("`{}` is {what}", self.at(origin).token()))
    }

    /// Adds `inst` with the operands on the stack, and names it. `name_at` is where the name stands.
    #[inline(always)]
    pub(super) fn define_value(&mut self, name: Option<Identifier<'a>>, name_at: Origin, inst: Inst) -> Result<Value> {
        let entry = self.locals.definition(name);
        let values = &mut self.body.function.values;
        match *entry {
            Local::Unused => {
                let value = values.add(inst, &self.operands);
                *entry = Local::Value(value);
                Ok(value)
            }
            Local::Value(value) if is_awaited(&values[value]) => {
                let used = values[value];
                if used.ty != inst.ty {
                    return Err(self.misused(used.origin, used.ty, inst));
                }
                values.replace(value, inst, &self.operands);
                self.locals.awaited -= 1;
                Ok(value)
            }
            Local::Value(value) => {
                let first = values[value].origin;
                Err(self.not_a(name_at, "defined twice").label(first, Part::Token, "first defined here"))
            }
            Local::Label(_) => Err(self.not_a(name_at, "already the name of a block")),
        }
    }

    /// `%name` as a branch's target or a phi's predecessor.
    pub(super) fn label(&mut self) -> Result<Label> {
        let origin = self.cursor.origin();
        if self.cursor.peek() != b'%' {
            return Err(self.cursor.expected("a block's name, with `%`"));
        }
        let entry = self.locals.entry(self.cursor.identifier(1)?);
        match *entry {
            Local::Label(label) => Ok(label),
            Local::Unused => {
                let label = self.body.new_label();
                *entry = Local::Label(label);
                self.locals.labels.push(origin);
                self.locals.awaited += 1;
                Ok(label)
            }
            Local::Value(_) => Err(self.not_a(origin, "a value, not a block")),
        }
    }

    pub(super) fn begin_block(&mut self, name: Option<Identifier<'a>>, origin: Origin) -> Result<()> {
        let has_label = name.is_some();
        let entry = self.locals.definition(name);
        let label = match *entry {
            Local::Unused => {
                let label = self.body.new_label();
                *entry = Local::Label(label);
                self.locals.labels.push(origin);
                label
            }
            Local::Label(label) if !self.body.has_begun(label) => {
                self.locals.awaited -= 1;
                label
            }
            Local::Label(_) => return Err(self.not_a(origin, "defined twice")),
            Local::Value(_) => return Err(self.not_a(origin, "already the name of a value")),
        };
        self.body.begin_block(label, has_label.then_some(origin));
        Ok(())
    }

    /// Refuses the first name that the function uses and does not define.
    pub(super) fn check_names(&self) -> Result<()> {
        if self.locals.awaited == 0 {
            return Ok(());
        }
        let values = &self.body.function.values;
        let awaited_values = values.keys().map(|value| &values[value]).filter(|inst| is_awaited(inst));
        let awaited_labels = (0..).zip(&self.locals.labels).filter(|&(label, _)| !self.body.has_begun(label));
        let uses =
            awaited_values.map(|inst| (inst.origin, "value")).chain(awaited_labels.map(|(_, &at)| (at, "block")));
        let Some((origin, noun)) = uses.min() else { return Ok(()) };
        let name = self.at(origin).token();
        let error = self.at(origin).fault(Kind::UndefinedName, format!("there is no {noun} `{name}`"));
        let is_defined = |local: Local| match local {
            Local::Value(value) => noun == "value" && !is_awaited(&values[value]),
            Local::Label(label) => noun == "block" && self.body.has_begun(label),
            Local::Unused => false,
        };
        let short = self
            .locals
            .short
            .iter()
            .map(|(key, &local)| (key.to_be_bytes()[key.leading_zeros() as usize / 8..].to_vec(), local));
        let long = self.locals.long.iter().filter_map(|(name, &local)| match name {
            Identifier::Text(text) => Some((text.to_vec(), local)),
            Identifier::Number(_) => None,
        });
        let mut defined: Vec<String> =
            short.chain(long).filter(|entry| is_defined(entry.1)).map(|entry| spell_name(&entry.0)).collect();
        defined.sort_unstable();
        Err(match wavelc_targets::nearest(&name[1..], defined.iter().map(String::as_str)) {
            Some(nearest) => error.help(format!("did you mean `%{nearest}`?")),
            None => error,
        })
    }
}
