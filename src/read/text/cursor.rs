//! The lexer. It makes no tokens: the parser asks for what the grammar allows next, straight from the bytes.

use std::borrow::Cow;

use wavelc_isel::diagnostic::{Diagnostic, Kind, Part, Result};
use wavelc_isel::ir::Origin;

/// The tests of a byte use `|`, not `||`, so that [`Cursor::scan`] compiles to vector compares.
#[inline(always)]
const fn is_in_name(byte: u8) -> bool {
    let (letter, digit) = ((byte | 0x20).wrapping_sub(b'a') < 26, byte.wrapping_sub(b'0') < 10);
    letter | digit | (byte == b'-') | (byte == b'.') | (byte == b'$') | (byte == b'_')
}

/// A bracket, a quote, the start of a comment, or a zero.
#[inline(always)]
fn is_structure(byte: u8) -> bool {
    let bracket = (byte | 1 == b')') | (byte | 0x20 == b'{') | (byte | 0x20 == b'}');
    bracket | (byte == b'"') | (byte == b';') | (byte == b'/') | (byte == 0)
}

const NAME: u8 = 1;
const TRIVIA: u8 = 2;

const CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < 128_u8 {
        classes[byte as usize] = match byte {
            b' ' | b'\t' | b'\r' | b'\n' | b';' | b'/' => TRIVIA,
            _ if is_in_name(byte) => NAME,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

#[inline(always)]
fn is(class: u8, byte: u8) -> bool {
    CLASSES[usize::from(byte)] & class != 0
}

/// What follows `%`, `@` or `$`, or comes before a label's colon.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Identifier<'a> {
    Number(u32),
    Text(Cow<'a, [u8]>),
}

/// A position in the text, always at the start of a token or at the end.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub text: &'a [u8],
    pub at: usize,
    /// Where the previous token ended.
    pub end: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a [u8], at: usize) -> Cursor<'a> {
        let mut cursor = Cursor { text, at, end: at };
        cursor.finish_token(at.min(text.len()));
        cursor
    }

    /// 0 past the end.
    #[inline(always)]
    pub fn byte(&self, at: usize) -> u8 {
        self.text.get(at).copied().unwrap_or(0)
    }

    /// The position of the first byte from `at` on that `stops` holds for, or else of the end.
    #[inline(always)]
    fn scan(&self, mut at: usize, stops: impl Fn(u8) -> bool) -> usize {
        loop {
            let rest = self.text.get(at..).unwrap_or_default();
            let Some(&(mut marks)) = rest.first_chunk() else {
                return at + rest.iter().take_while(|&&byte| !stops(byte)).count();
            };
            for mark in &mut marks {
                *mark = if stops(*mark) { u8::MAX } else { 0 };
            }
            let passed = u128::from_le_bytes(marks).trailing_zeros() as usize / 8;
            at += passed;
            if passed < marks.len() {
                return at;
            }
        }
    }

    /// Whether a word that reaches `at` stops there.
    #[inline(always)]
    pub fn ends_word(&self, at: usize) -> bool {
        !is(NAME, self.byte(at))
    }

    #[inline(always)]
    pub fn peek(&self) -> u8 {
        self.byte(self.at)
    }

    pub fn is_at_end(&self) -> bool {
        self.at >= self.text.len()
    }

    #[inline(always)]
    pub fn origin(&self) -> Origin {
        Origin(self.at as u32)
    }

    /// Moves to the first token at or after `end`.
    #[inline(always)]
    pub fn finish_token(&mut self, end: usize) {
        self.end = end;
        // Branches, unlike arithmetic on the byte, let the processor start on the next token at once.
        match self.byte(end) {
            b' ' if !is(TRIVIA, self.byte(end + 1)) => self.at = end + 1,
            next if !is(TRIVIA, next) => self.at = end,
            _ => self.skip_trivia(),
        }
    }

    #[inline(never)]
    fn skip_trivia(&mut self) {
        let at = self.end;
        if let Some(&[b'\n', b' ', b' ', next]) = self.text.get(at..at + 4)
            && !is(TRIVIA, next)
        {
            self.at = at + 3;
        } else {
            self.skip_any_trivia();
        }
    }

    #[inline(never)]
    fn skip_any_trivia(&mut self) {
        let mut at = self.end;
        loop {
            match self.byte(at) {
                b' ' | b'\t' | b'\r' | b'\n' => at += 1,
                b';' => at = memchr::memchr2(b'\n', b'\r', &self.text[at..]).map_or(self.text.len(), |end| at + end),
                b'/' if self.byte(at + 1) == b'*' => match memchr::memmem::find(&self.text[at + 2..], b"*/") {
                    Some(length) => at += length + 4,
                    None => break,
                },
                _ => break,
            }
        }
        self.at = at;
    }

    #[inline(always)]
    pub fn skip(&mut self, bytes: usize) {
        self.finish_token(self.at + bytes);
    }

    #[inline(always)]
    pub fn eat(&mut self, punctuation: u8) -> bool {
        let found = self.peek() == punctuation;
        if found {
            self.skip(1);
        }
        found
    }

    #[inline(always)]
    pub fn expect(&mut self, punctuation: u8) -> Result<()> {
        if self.eat(punctuation) { Ok(()) } else { Err(self.expected_text(&[punctuation])) }
    }

    #[inline(always)]
    pub fn starts_with(&self, bytes: &[u8]) -> bool {
        self.text.get(self.at..self.at + bytes.len()) == Some(bytes)
    }

    #[inline(always)]
    pub fn eat_word(&mut self, word: &[u8]) -> bool {
        let found = self.starts_with(word) && self.ends_word(self.at + word.len());
        if found {
            self.skip(word.len());
        }
        found
    }

    #[inline(always)]
    pub fn expect_word(&mut self, word: &[u8]) -> Result<()> {
        if self.eat_word(word) { Ok(()) } else { Err(self.expected_text(word)) }
    }

    #[inline(always)]
    pub fn word_at(&self, start: usize) -> &'a [u8] {
        let rest = self.text.get(start..).unwrap_or_default();
        &rest[..rest.iter().position(|&byte| !is(NAME, byte)).unwrap_or(rest.len())]
    }

    /// The same, where it is likely to be long.
    pub fn long_word_at(&self, start: usize) -> &'a [u8] {
        self.text.get(start..self.scan(start, |byte| !is_in_name(byte))).unwrap_or_default()
    }

    /// The keyword that comes next, or nothing. The cursor stays.
    #[inline(always)]
    pub fn word(&self) -> &'a [u8] {
        self.word_at(self.at)
    }

    /// Takes the next word if `meaning` has one for it.
    #[inline(always)]
    pub fn keyword<T>(&mut self, meaning: impl FnOnce(&[u8]) -> Option<T>) -> Option<T> {
        let word = self.word();
        let found = meaning(word)?;
        self.skip(word.len());
        Some(found)
    }

    /// The value and the end of up to 19 digits that make a whole word.
    #[inline(always)]
    pub fn digits_at(&self, start: usize) -> Option<(u64, usize)> {
        let (mut value, mut end) = (0_u64, start);
        while let digit @ b'0'..=b'9' = self.byte(end) {
            value = value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
            end += 1;
        }
        ((1..=19).contains(&(end - start)) && self.ends_word(end)).then_some((value, end))
    }

    #[inline(always)]
    pub fn number(&mut self) -> Result<u64> {
        let (value, end) = self.digits_at(self.at).ok_or_else(|| self.expected("a number"))?;
        self.finish_token(end);
        Ok(value)
    }

    pub fn number_in_parentheses(&mut self) -> Result<u64> {
        self.expect(b'(')?;
        let number = self.number()?;
        self.expect(b')')?;
        Ok(number)
    }

    /// The end of the string whose opening quote is at `quote`.
    fn string_end(&self, quote: usize) -> Option<usize> {
        memchr::memchr(b'"', &self.text[quote + 1..]).map(|length| quote + length + 2)
    }

    /// A string, with its escapes resolved.
    pub fn string(&mut self) -> Result<Cow<'a, [u8]>> {
        if self.peek() != b'"' {
            return Err(self.expected("a string"));
        }
        let end = self.string_end(self.at).ok_or_else(|| self.error("this string has no closing quote"))?;
        let contents = &self.text[self.at + 1..end - 1];
        self.finish_token(end);
        Ok(unescape(contents))
    }

    /// The identifier that starts `sigil` bytes on.
    #[inline(always)]
    pub fn identifier(&mut self, sigil: usize) -> Result<Identifier<'a>> {
        let start = self.at + sigil;
        if let Some((number, end)) = self.digits_at(start)
            && let Ok(number) = u32::try_from(number)
        {
            self.finish_token(end);
            return Ok(Identifier::Number(number));
        }
        let word = if self.peek() == b'@' { self.long_word_at(start) } else { self.word_at(start) };
        if word.is_empty() {
            return self.quoted_identifier(start);
        }
        self.finish_token(start + word.len());
        Ok(Identifier::Text(Cow::Borrowed(word)))
    }

    #[cold]
    fn quoted_identifier(&mut self, start: usize) -> Result<Identifier<'a>> {
        if self.byte(start) != b'"' {
            return Err(self.expected("a name"));
        }
        let first = *self;
        self.at = start;
        match self.string()? {
            name if name.is_empty() || name.contains(&0) => Err(first.error("a name cannot be empty or hold `\\00`")),
            name => Ok(Identifier::Text(name)),
        }
    }

    /// Whether the next token is a block's label.
    pub fn is_at_label(&self) -> bool {
        self.byte(self.token_end()) == b':'
    }

    /// Moves past the bracket at the cursor and all that it encloses, without recursion.
    pub fn skip_group(&mut self) -> Result<()> {
        let unclosed = || self.error("this bracket is never closed");
        let (mut at, mut depth) = (self.at, 0_usize);
        loop {
            at = self.scan(at, is_structure);
            match *self.text.get(at).ok_or_else(unclosed)? {
                b'(' | b'{' | b'[' => depth += 1,
                b')' | b'}' | b']' if depth <= 1 => break,
                b')' | b'}' | b']' => depth -= 1,
                b'"' => at = self.string_end(at).ok_or_else(unclosed)? - 1,
                _ => match Cursor::new(self.text, at).at {
                    next if next > at => at = next - 1,
                    _ => return Err(Cursor { at, ..*self }.expected("a closing bracket")),
                },
            }
            at += 1;
        }
        self.finish_token(at + 1);
        Ok(())
    }

    /// Where the next token ends, whatever it is.
    pub fn token_end(&self) -> usize {
        let start = self.at + usize::from(matches!(self.peek(), b'%' | b'@' | b'!' | b'#' | b'^' | b'+'));
        let end = match self.byte(start) {
            b'"' => self.string_end(start).unwrap_or(start + 1),
            _ => start + self.word_at(start).len(),
        };
        if end > self.at {
            return end;
        }
        let continuation = self.text.iter().skip(self.at + 1).take(3).take_while(|&&byte| byte & 0xc0 == 0x80);
        (self.at + 1 + continuation.count()).min(self.text.len())
    }

    /// The next token, shortened to fit in a message.
    pub fn token(&self) -> Cow<'a, str> {
        crate::read::excerpt(&self.text[self.at..self.token_end()])
    }

    /// An error of some kind that points at the next token.
    #[cold]
    pub fn fault(&self, kind: Kind, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(kind, message).label(self.origin(), Part::Bytes((self.token_end() - self.at) as u32), "")
    }

    #[cold]
    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        self.fault(Kind::Syntax, message)
    }

    #[cold]
    pub fn unsupported(&self, construct: impl std::fmt::Display) -> Diagnostic {
        self.fault(Kind::Unsupported, format!("{construct} is not supported"))
    }

    #[cold]
    pub fn expected(&self, what: &str) -> Diagnostic {
        if self.is_at_end() {
            let last = Cursor { at: self.end, ..*self };
            return last.error(format!("expected {what}, found the end of the file"));
        }
        let token = self.token();
        let error = self.error(format!("expected {what}, found `{token}`"));
        match token.chars().next() {
            _ if self.starts_with(b"\x1b[") => {
                error.help("this is a terminal's colour code; save the text without colour")
            }
            // It may be invisible, or look like what was expected.
            Some(found) if !found.is_ascii() && found != char::REPLACEMENT_CHARACTER => {
                error.help(format!("this is U+{:04X}; outside quotes and comments, IR is ASCII", u32::from(found)))
            }
            _ => error,
        }
    }

    #[cold]
    fn expected_text(&self, text: &[u8]) -> Diagnostic {
        self.expected(&format!("`{}`", text.escape_ascii()))
    }
}

fn unescape(text: &[u8]) -> Cow<'_, [u8]> {
    if memchr::memchr(b'\\', text).is_none() {
        return Cow::Borrowed(text);
    }
    let digit = |byte: u8| char::from(byte).to_digit(16).unwrap_or(0) as u8;
    let (mut bytes, mut rest) = (Vec::with_capacity(text.len()), text);
    loop {
        let (byte, length) = match *rest {
            [] => return Cow::Owned(bytes),
            [b'\\', b'\\', ..] => (b'\\', 2),
            [b'\\', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => {
                (digit(high) << 4 | digit(low), 3)
            }
            [byte, ..] => (byte, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_stops_at_any_other_byte() {
        for byte in 0..=u8::MAX {
            let continues = byte.is_ascii_alphanumeric() || b"-$._".contains(&byte);
            for length in [1, 15, 16, 17, 40] {
                let text = [vec![b'a'; length], vec![byte]].concat();
                assert_eq!(Cursor::new(&text, 0).long_word_at(0).len(), length + usize::from(continues), "{byte}");
            }
        }
    }
}
