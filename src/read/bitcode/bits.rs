//! Reads fields of any width. A field takes one load, where `llvm-bitcode`'s cursor takes one for each byte.

use llvm_bitcode::bitstream::ScalarOperand;
use wavelc_isel::diagnostic::{Diagnostic, Result};

use super::damaged;

const CHARACTERS: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

#[derive(Clone, Copy)]
pub struct Bits<'a> {
    bytes: &'a [u8],
    /// In bits. It is never past the end.
    at: usize,
}

#[cold]
fn cut_short() -> Diagnostic {
    damaged("it ends too soon")
}

impl<'a> Bits<'a> {
    pub fn new(bytes: &'a [u8]) -> Bits<'a> {
        Bits { bytes, at: 0 }
    }

    pub fn remaining(&self) -> usize {
        self.bytes.len() * 8 - self.at
    }

    /// `width` is at most 32.
    #[inline(always)]
    pub fn fixed(&mut self, width: u8) -> Result<u64> {
        let word = match self.bytes.get(self.at / 8..self.at / 8 + 8).and_then(<[u8]>::first_chunk) {
            Some(&word) => u64::from_le_bytes(word),
            None => self.last_word(width)?,
        };
        let field = word >> (self.at % 8) & !(u64::MAX << width);
        self.at += usize::from(width);
        Ok(field)
    }

    #[cold]
    fn last_word(self, width: u8) -> Result<u64> {
        let word = self.bytes[self.at / 8..].iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
        if self.remaining() < width.into() { Err(cut_short()) } else { Ok(word) }
    }

    /// A number in chunks of `width` bits, whose highest says that another follows.
    #[inline(always)]
    pub fn variable(&mut self, width: u8) -> Result<u64> {
        let (more, mut number, mut shift) = (1 << (width - 1), 0, 0);
        while shift < u64::BITS {
            let chunk = self.fixed(width)?;
            number |= (chunk & !more) << shift;
            if chunk & more == 0 {
                return Ok(number);
            }
            shift += u32::from(width - 1);
        }
        Err(damaged("a number has more than 64 bits"))
    }

    #[inline(always)]
    pub fn scalar(&mut self, operand: ScalarOperand) -> Result<u64> {
        match operand {
            ScalarOperand::Literal(value) => Ok(value),
            ScalarOperand::Fixed(width) => self.fixed(width),
            ScalarOperand::Vbr(width) => self.variable(width),
            ScalarOperand::Char6 => self.fixed(6).map(|index| CHARACTERS[index as usize].into()),
        }
    }

    /// Moves to the next multiple of 32 bits.
    pub fn align(&mut self) -> Result<()> {
        self.fixed((self.at.wrapping_neg() % 32) as u8).map(drop)
    }

    /// The position must be aligned.
    pub fn bytes(&mut self, length: u64) -> Result<&'a [u8]> {
        let bytes = self.bytes[self.at / 8..].get(..length as usize).ok_or_else(cut_short)?;
        self.at += bytes.len() * 8;
        Ok(bytes)
    }
}
