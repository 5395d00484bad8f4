//! Reads the immediates that have a symbolic spelling.

use super::names::{self, DATA_FORMATS, DEFAULT_TYPED_FORMAT, FIRST_ANSWERED_MESSAGE, NUMBER_FORMATS, Names};
use super::print_immediate::{SWIZZLE_FFT, SWIZZLE_QUAD, SWIZZLE_ROTATE};
use super::scanner::{Result, Scanner, error};
use super::syntax::Immediate;
use crate::{Dependency, Family, Generation, Target, Waits};

impl Scanner<'_> {
    /// Takes a word for which `find` has a number.
    pub(super) fn named(&mut self, what: &str, find: impl FnOnce(&str) -> Option<u32>) -> Result<u32> {
        let Some(number) = find(self.peek_word()) else { return self.expected(what) };
        self.word();
        Ok(number)
    }

    pub(super) fn one_of(&mut self, what: &str, names: Names) -> Result<u32> {
        self.named(what, |word| names.number(word))
    }

    fn named_or_number(&mut self, what: &str, limit: u32, find: impl FnOnce(&str) -> Option<u32>) -> Result<u32> {
        if self.is_at_number() { self.up_to(limit) } else { self.named(what, find) }
    }

    pub(super) fn immediate(&mut self, kind: Immediate, target: &Target) -> Result<i32> {
        Ok(match kind {
            Immediate::Optional if self.rest().is_empty() => 0,
            Immediate::Waits if !self.is_at_number() => self.waits(target)?.pack(target),
            Immediate::Dependencies if !self.is_at_number() => self.dependencies(target)?,
            Immediate::Delay if !self.is_at_number() => self.delay()? as i32,
            Immediate::HardwareRegister if self.eat_call("hwreg") => self.hardware_register(target)? as i32,
            Immediate::Message if self.eat_call("sendmsg") => self.message(target)? as i32,
            Immediate::IndexMode if self.eat_call("gpr_idx") => {
                let mut mode = 0;
                while !self.eat(")") {
                    mode |= 1 << self.one_of("SRC0, SRC1, SRC2 or DST", names::INDEXED_OPERANDS)?;
                    self.eat(",");
                }
                mode
            }
            _ => self.integer_in(-0x8000..=0xffff)? as u16 as i32,
        })
    }

    /// Ends one `name(value)` of a list that takes the rest of the line, and tells whether another follows.
    fn has_next_counter(&mut self) -> Result<bool> {
        self.expect(")")?;
        Ok(self.eat(",") || self.eat("&") || self.eat("|") || !self.rest().is_empty())
    }

    fn waits(&mut self, target: &Target) -> Result<Waits> {
        let (mut waits, limits) = (Waits::limits(target), Waits::limits(target));
        loop {
            let counters = [
                ("vmcnt", &mut waits.vm, limits.vm),
                ("expcnt", &mut waits.exp, limits.exp),
                ("lgkmcnt", &mut waits.lgkm, limits.lgkm),
            ];
            let Some((_, count, limit)) = counters.into_iter().find(|counter| self.eat_call(counter.0)) else {
                return self.expected("`vmcnt`, `expcnt` or `lgkmcnt`");
            };
            *count = self.up_to(limit.into())? as u8;
            if !self.has_next_counter()? {
                return Ok(waits);
            }
        }
    }

    fn dependencies(&mut self, target: &Target) -> Result<i32> {
        let mut value = Dependency::none(target);
        loop {
            let is_next = |counter: &&Dependency| {
                names::DEPENDENCIES.name(**counter as u8).is_some_and(|name| self.eat_call(name))
            };
            let Some(counter) = Dependency::all(target).iter().find(is_next) else { return self.expected("a counter") };
            let shift = counter.mask().trailing_zeros();
            value = value & !counter.mask() | (self.up_to(counter.mask() as u32 >> shift)? << shift) as i32;
            if !self.has_next_counter()? {
                return Ok(value);
            }
        }
    }

    fn delay(&mut self) -> Result<u32> {
        let mut value = 0;
        loop {
            let Some((_, at, _, values)) = names::DELAY_FIELDS.into_iter().find(|field| self.eat_call(field.0)) else {
                return self.expected("`instid0`, `instskip` or `instid1`");
            };
            value |= self.one_of("a value of this field", values)? << at;
            if !self.has_next_counter()? {
                return Ok(value);
            }
        }
    }

    fn hardware_register(&mut self, target: &Target) -> Result<u32> {
        let find = |word: &str| names::hardware_registers(target).number(word.strip_prefix("HW_REG_")?);
        let register = self.named_or_number("a hardware register of this processor", 63, find)?;
        let (mut offset, mut width) = (0, 32);
        if self.eat(",") {
            offset = self.up_to(31)?;
            self.expect(",")?;
            width = self.integer_in(1..=32)? as u32;
        }
        self.expect(")").map(|()| register | offset << 6 | (width - 1) << 11)
    }

    fn message(&mut self, target: &Target) -> Result<u32> {
        let is_gfx11 = target.generation() == Generation::Gfx11;
        let mut value =
            self.named_or_number("a message of this processor", if is_gfx11 { 255 } else { 15 }, |word| {
                let name = word.strip_prefix("MSG_")?;
                let answered = names::ANSWERED_MESSAGES.number(name).filter(|_| is_gfx11);
                answered.map(|index| FIRST_ANSWERED_MESSAGE + index).or(names::messages(target).number(name))
            })?;
        if self.eat(",") {
            let find = |word: &str| names::message_operations(value)?.number(word);
            value |= self.named_or_number("an operation of this message", 7, find)? << 4;
        }
        if self.eat(",") {
            value |= self.up_to(3)? << 8;
        }
        self.expect(")").map(|()| value)
    }

    /// What follows `swizzle(`.
    pub(super) fn swizzle(&mut self) -> Result<u32> {
        let start = self.at;
        let mode = self.word();
        self.expect(",")?;
        let pattern = match mode {
            "QUAD_PERM" => SWIZZLE_QUAD | self.packed(2, 4..=4)?.0,
            "FFT" => SWIZZLE_FFT | self.up_to(31)?,
            "ROTATE" => {
                let direction = self.up_to(1)?;
                self.expect(",")?;
                SWIZZLE_ROTATE | direction << 10 | self.up_to(31)? << 5
            }
            "SWAP" => 31 | self.group_size(1, 16)? << 10,
            "REVERSE" => 31 | (self.group_size(2, 32)? - 1) << 10,
            "BROADCAST" => {
                let group = self.group_size(2, 32)?;
                self.expect(",")?;
                (32 - group) | self.up_to(group - 1)? << 5
            }
            "BITMASK_PERM" => {
                self.expect("\"")?;
                let pattern = self.named("five of `0`, `1`, `p` and `i`", |word| {
                    let masks = |letter| "01pi".find(letter).map(|kind| [0, 1 << 5, 1, 1 | 1 << 10][kind]);
                    (word.len() == 5)
                        .then(|| word.chars().try_fold(0, |bits, letter| Some(bits << 1 | masks(letter)?)))?
                })?;
                self.expect("\"").map(|()| pattern)?
            }
            _ => return error(start..start + mode.len(), "expected a swizzle mode"),
        };
        self.expect(")").map(|()| pattern)
    }

    fn group_size(&mut self, least: i64, most: i64) -> Result<u32> {
        let start = self.at;
        let size = self.integer_in(least..=most)? as u32;
        if size.is_power_of_two() { Ok(size) } else { error(self.since(start), "expected a power of two") }
    }

    /// What follows `format:`.
    pub(super) fn typed_format(&mut self, family: Family) -> Result<u8> {
        let start = self.at;
        if !self.eat("[") {
            return self.up_to(127).map(|format| format as u8);
        }
        let (mut data, mut number) = (DEFAULT_TYPED_FORMAT.into(), 0);
        while !self.eat("]") {
            let word = self.peek_word();
            let parsed = match word.strip_prefix("BUF_FMT_") {
                Some("INVALID") => Some((0, 0)),
                Some(both) => both
                    .rsplit_once('_')
                    .and_then(|(data, number)| DATA_FORMATS.number(data).zip(NUMBER_FORMATS.number(number))),
                None => {
                    let find = |prefix, names: Names| names.number(word.strip_prefix(prefix)?);
                    let as_data = find("BUF_DATA_FORMAT_", DATA_FORMATS).map(|data| (data, number));
                    as_data.or(find("BUF_NUM_FORMAT_", NUMBER_FORMATS).map(|number| (data, number)))
                }
            };
            let Some(parsed) = parsed else { return self.expected("a buffer format") };
            (data, number) = parsed;
            self.word();
            self.eat(",");
        }
        if family.generation() == Generation::Gfx9 {
            return Ok((data | number << 4) as u8);
        }
        match names::unified_formats(family).position(|format| format == (data, number)) {
            Some(format) => Ok(format as u8),
            None => error(self.since(start), "this processor has no such format"),
        }
    }
}
