//! Reads the words, numbers and punctuation of one line of assembly.

use std::fmt;
use std::ops::{Range, RangeInclusive};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    /// The bytes of the line that are at fault.
    pub span: Range<usize>,
    pub message: String,
}

impl fmt::Display for ParseError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for ParseError {}

pub(super) type Result<T> = std::result::Result<T, ParseError>;

pub(super) fn error<T>(span: Range<usize>, message: impl Into<String>) -> Result<T> {
    Err(ParseError { span, message: message.into() })
}

/// How deep parentheses and signs may nest.
const MAX_DEPTH: u32 = 32;

#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    pub line: &'a str,
    /// Never at white space.
    pub at: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(line: &'a str, at: usize) -> Scanner<'a> {
        let mut scanner = Scanner { line, at };
        scanner.take(0);
        scanner
    }

    pub fn rest(&self) -> &'a str {
        &self.line[self.at..]
    }

    pub fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest().split_at(length);
        self.at = self.line.len() - rest.trim_start().len();
        taken
    }

    /// From `start` to the end of what was last taken.
    pub fn since(&self, start: usize) -> Range<usize> {
        start..self.line[..self.at].trim_end().len().max(start)
    }

    pub fn expected<T>(&self, what: &str) -> Result<T> {
        let length = self.peek_word().len().max(self.rest().chars().next().map_or(0, char::len_utf8));
        error(self.at..self.at + length, format!("expected {what}"))
    }

    pub fn eat(&mut self, text: &str) -> bool {
        self.rest().starts_with(text) && !self.take(text.len()).is_empty()
    }

    pub fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { self.expected(&format!("`{text}`")) }
    }

    /// A name or number, or nothing.
    pub fn peek_word(&self) -> &'a str {
        let is_part = |character: char| character.is_ascii_alphanumeric() || "_.$@".contains(character);
        self.rest().split(|character| !is_part(character)).next().unwrap_or_default()
    }

    pub fn word(&mut self) -> &'a str {
        self.take(self.peek_word().len())
    }

    /// Takes `name(`.
    pub fn eat_call(&mut self, name: &str) -> bool {
        let mut ahead = *self;
        let is_call = ahead.word().eq_ignore_ascii_case(name) && ahead.eat("(");
        if is_call {
            *self = ahead;
        }
        is_call
    }

    pub fn is_at_number(&self) -> bool {
        self.rest().trim_start_matches(['-', '+', '~', '(', ' ']).starts_with(|first: char| first.is_ascii_digit())
    }

    /// Takes a decimal number that has a point or an exponent.
    pub fn float(&mut self) -> Option<f64> {
        let length =
            self.rest().find(|character: char| !character.is_ascii_alphanumeric() && !"+-.".contains(character));
        let text = &self.rest()[..length.unwrap_or(self.rest().len())];
        let value = text.parse().ok().filter(|_| self.is_at_number() && text.contains(['.', 'e', 'E']))?;
        self.take(text.len());
        Some(value)
    }

    /// An integer expression. As in the GNU assembler, shifts bind as tightly as `*`, and `&` more tightly than `+`.
    /// `|` is an operator only within parentheses, since it also closes an absolute value.
    pub fn integer(&mut self) -> Result<i64> {
        self.expression(0, 0, false)
    }

    pub fn integer_in(&mut self, range: RangeInclusive<i64>) -> Result<i64> {
        let start = self.at;
        let value = self.integer()?;
        if range.contains(&value) {
            return Ok(value);
        }
        error(self.since(start), format!("expected a number from {} to {}", range.start(), range.end()))
    }

    pub fn up_to(&mut self, limit: u32) -> Result<u32> {
        self.integer_in(0..=limit.into()).map(|value| value as u32)
    }

    fn expression(&mut self, level: usize, depth: u32, is_nested: bool) -> Result<i64> {
        const LEVELS: [&[&str]; 3] = [&["+", "-"], &["&", "^", "|"], &["*", "/", "%", "<<", ">>"]];
        let Some(operators) = LEVELS.get(level) else { return self.term(depth) };
        let start = self.at;
        let mut value = self.expression(level + 1, depth, is_nested)?;
        while let Some(&operator) =
            operators.iter().find(|&&operator| (operator != "|" || is_nested) && self.eat(operator))
        {
            let right = self.expression(level + 1, depth, is_nested)?;
            let result = match operator {
                "+" => Some(value.wrapping_add(right)),
                "-" => Some(value.wrapping_sub(right)),
                "*" => Some(value.wrapping_mul(right)),
                "&" => Some(value & right),
                "^" => Some(value ^ right),
                "|" => Some(value | right),
                "/" => value.checked_div(right),
                "%" => value.checked_rem(right),
                "<<" => right.try_into().ok().and_then(|right| value.checked_shl(right)),
                _ => right.try_into().ok().and_then(|right| (value as u64).checked_shr(right)).map(|bits| bits as i64),
            };
            value = result.map_or_else(|| error(self.since(start), "the expression has no value"), Ok)?;
        }
        Ok(value)
    }

    fn term(&mut self, depth: u32) -> Result<i64> {
        if depth > MAX_DEPTH {
            return self.expected("a less deeply nested expression");
        } else if self.eat("-") {
            return self.term(depth + 1).map(i64::wrapping_neg);
        } else if self.eat("~") {
            return self.term(depth + 1).map(|value| !value);
        } else if self.eat("(") {
            let value = self.expression(0, depth + 1, true)?;
            return self.expect(")").map(|()| value);
        }
        let word = self.peek_word();
        let (digits, radix) = match word.get(..2) {
            Some("0x" | "0X") => (&word[2..], 16),
            Some("0b" | "0B") => (&word[2..], 2),
            _ => (word, if word.starts_with('0') { 8 } else { 10 }),
        };
        let Ok(value) = u64::from_str_radix(digits, radix) else { return self.expected("an integer") };
        self.word();
        Ok(value as i64)
    }

    /// Numbers of `width` bits each with commas between them, packed from the lowest bits up, and how many they are.
    pub fn packed(&mut self, width: u32, counts: RangeInclusive<u32>) -> Result<(u32, u32)> {
        let (mut bits, mut count) = (self.up_to((1 << width) - 1)?, 1);
        while count < *counts.start() || count < *counts.end() && self.rest().starts_with(',') {
            self.expect(",")?;
            bits |= self.up_to((1 << width) - 1)? << (width * count);
            count += 1;
        }
        Ok((bits, count))
    }

    /// As [`Scanner::packed`], in brackets.
    pub fn list(&mut self, width: u32, counts: RangeInclusive<u32>) -> Result<u32> {
        self.expect("[")?;
        let (bits, _) = self.packed(width, counts)?;
        self.expect("]").map(|()| bits)
    }
}
