//! A kernel's arguments as the command line spells them, and its buffers as JSON.

use std::fs::File;
use std::io::{self, Read, Write};

use anyhow::{Context, Result, anyhow, bail, ensure};
use half::f16;
use wavelc_sim::Argument;

const MAX_BUFFER_BYTES: usize = 1 << 30;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Signed,
    Unsigned,
    Float,
}

/// The type of a value, or of a buffer's elements.
#[derive(Clone, Copy)]
pub struct Element {
    kind: Kind,
    bytes: usize,
}

impl Element {
    fn named(name: &str) -> Result<Element> {
        let kind = match name {
            "i8" | "i16" | "i32" | "i64" => Kind::Signed,
            "u8" | "u16" | "u32" | "u64" => Kind::Unsigned,
            "f16" | "f32" | "f64" => Kind::Float,
            _ => bail!("the types are i8 to i64, u8 to u64, f16, f32 and f64"),
        };
        Ok(Element { kind, bytes: name[1..].parse::<usize>()? / 8 })
    }

    /// `0x` gives the bits of any type.
    fn parse(self, text: &str, out: &mut Vec<u8>) -> Result<()> {
        let (text, width) = (text.trim(), 8 * self.bytes);
        let unsigned = |bits: &i128| (0..1 << width).contains(bits);
        let bits = match (text.strip_prefix("0x"), self.kind) {
            (Some(digits), _) => i128::from_str_radix(digits, 16).ok().filter(unsigned),
            (None, Kind::Unsigned) => text.parse().ok().filter(unsigned),
            (None, Kind::Signed) => {
                text.parse().ok().filter(|value| (-1 << (width - 1)..1 << (width - 1)).contains(value))
            }
            (None, Kind::Float) => self.parse_float(text).map(i128::from),
        };
        let bits = bits.ok_or_else(|| anyhow!("`{text}` is no number that the type can hold"))?;
        out.extend(&bits.to_le_bytes()[..self.bytes]);
        Ok(())
    }

    fn parse_float(self, text: &str) -> Option<u64> {
        let bits = match self.bytes {
            2 => f16::from_f64(text.parse().ok()?).to_bits().into(),
            4 => text.parse::<f32>().ok()?.to_bits().into(),
            _ => text.parse::<f64>().ok()?.to_bits(),
        };
        let overflows = self.float(bits).is_infinite() && text.contains(|character: char| character.is_ascii_digit());
        (!overflows).then_some(bits)
    }

    fn float(self, bits: u64) -> f64 {
        match self.bytes {
            2 => f16::from_bits(bits as u16).into(),
            4 => f32::from_bits(bits as u32).into(),
            _ => f64::from_bits(bits),
        }
    }

    /// JSON has no number for an infinity or a NaN, so those are the strings that an argument would use.
    pub fn write_array(self, buffer: &[u8], out: &mut impl Write) -> io::Result<()> {
        out.write_all(b"[")?;
        for (index, bytes) in buffer.chunks(self.bytes).enumerate() {
            let bits = bytes.iter().rev().fold(0, |high, &low| high << 8 | u64::from(low));
            let unused = 64 - 8 * self.bytes;
            out.write_all(if index == 0 { b"" } else { b", " })?;
            match (self.kind, self.float(bits)) {
                (Kind::Unsigned, _) => write!(out, "{bits}")?,
                (Kind::Signed, _) => write!(out, "{}", (bits << unused) as i64 >> unused)?,
                (Kind::Float, value) if !value.is_finite() => write!(out, "\"{value}\"")?,
                (Kind::Float, value) if self.bytes < 8 => write!(out, "{:?}", value as f32)?,
                (Kind::Float, value) => write!(out, "{value:?}")?,
            }
        }
        out.write_all(b"]\n")
    }

    fn buffer(self, contents: &str) -> Result<Vec<u8>> {
        let too_large = || anyhow!("a buffer holds at most {} GiB", MAX_BUFFER_BYTES >> 30);
        let mut bytes = Vec::new();
        if let Some(count) = contents.strip_prefix("zeros=") {
            let count: usize = count.parse().context("the number of zeros is no count")?;
            bytes =
                vec![0; count.checked_mul(self.bytes).filter(|&size| size <= MAX_BUFFER_BYTES).ok_or_else(too_large)?];
        } else if let Some(path) = contents.strip_prefix('@') {
            let file = File::open(path).with_context(|| format!("cannot read `{path}`"))?;
            ensure!(file.metadata()?.len() <= MAX_BUFFER_BYTES as u64, too_large());
            file.take(MAX_BUFFER_BYTES as u64 + 1)
                .read_to_end(&mut bytes)
                .with_context(|| format!("cannot read `{path}`"))?;
            ensure!(bytes.len() <= MAX_BUFFER_BYTES, too_large());
            ensure!(bytes.len() % self.bytes == 0, "its {} bytes are no whole number of elements", bytes.len());
        } else {
            contents.split(',').try_for_each(|value| self.parse(value, &mut bytes))?;
        }
        Ok(bytes)
    }
}

fn hexadecimal(digits: &str) -> Option<Vec<u8>> {
    let digit = |byte: u8| char::from(byte).to_digit(16);
    digits.as_bytes().chunks(2).map(|pair| Some((digit(pair[0])? << 4 | digit(*pair.get(1)?)?) as u8)).collect()
}

/// An argument, and for a buffer the type of its elements.
pub fn parse(word: &str) -> Result<(Argument, Option<Element>)> {
    let (name, rest) = word.split_at(word.find([':', '=']).unwrap_or(word.len()));
    let argument = match (name, rest.split_at_checked(1)) {
        ("null", None) => Argument::Null,
        (_, None) => {
            bail!("expected one such as `i32=5`, `f32:1,2,3`, `u8:zeros=64`, `u8:@FILE`, `local=256` or `null`")
        }
        (_, Some((":", contents))) => {
            let element = Element::named(name)?;
            let buffer = if contents.starts_with('@') { Argument::PaddedBuffer } else { Argument::Buffer };
            return Ok((buffer(element.buffer(contents)?), Some(element)));
        }
        ("local", Some((_, size))) => Argument::Local(size.parse().context("the size is no count of bytes")?),
        ("bytes", Some((_, digits))) => Argument::Value(hexadecimal(digits).context("expected two hex digits a byte")?),
        (_, Some((_, value))) => {
            let mut bytes = Vec::new();
            Element::named(name)?.parse(value, &mut bytes)?;
            Argument::Value(bytes)
        }
    };
    Ok((argument, None))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn buffers_print_as_they_were_given() {
        for (word, printed) in [
            ("i8:-128,127,0xff", "[-128, 127, -1]\n"),
            ("u64:18446744073709551615", "[18446744073709551615]\n"),
            ("u16:zeros=2", "[0, 0]\n"),
            ("f16:1.5,-0,inf", "[1.5, -0.0, \"inf\"]\n"),
            ("f32:0.1,1e30,nan,0x3f800000", "[0.1, 1e30, \"NaN\", 1.0]\n"),
        ] {
            let (Argument::Buffer(bytes), Some(element)) = parse(word).unwrap() else { panic!("{word} is no buffer") };
            let mut out = Vec::new();
            element.write_array(&bytes, &mut out).unwrap();
            assert_eq!(String::from_utf8(out).unwrap(), printed);
        }
    }

    #[test]
    fn what_does_not_fit_is_refused() {
        let words =
            "i8=128 u8=-1 u8=0x100 f16=1e5 u32: u32:1,,2 i24=1 bytes=abc bytes=é local=-1 5 u64:zeros=999999999999";
        for word in words.split(' ') {
            assert!(parse(word).is_err(), "{word}");
        }
    }
}
