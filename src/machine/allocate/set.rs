//! A set of the registers of one file, by number.

use std::ops::{BitAnd, BitOr, Not, Range};

const WORDS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Set([u64; WORDS]);

impl Set {
    pub const EMPTY: Set = Set([0; WORDS]);

    pub const fn from_words(words: [u64; WORDS]) -> Set {
        Set(words)
    }

    #[inline]
    pub fn range(range: Range<u16>) -> Set {
        Set::below(range.end) & !Set::below(range.start)
    }

    #[inline]
    pub fn below(end: u16) -> Set {
        /// Each run of four words is all ones up to some word, and zero from there on.
        const STEPS: [u64; 2 * WORDS] = [u64::MAX, u64::MAX, u64::MAX, u64::MAX, 0, 0, 0, 0];
        let whole = usize::from(end / 64).min(WORDS);
        let mut set = Set(std::array::from_fn(|word| STEPS[WORDS - whole + word]));
        if let Some(partial) = set.0.get_mut(whole) {
            *partial = (1 << (end % 64)) - 1;
        }
        set
    }

    #[inline]
    pub fn contains(&self, reg: u16) -> bool {
        self.0.get(usize::from(reg / 64)).is_some_and(|word| word >> (reg % 64) & 1 != 0)
    }

    #[inline]
    pub fn contains_all(&self, first: u16, count: u16) -> bool {
        (first..first + count).all(|reg| self.contains(reg))
    }

    #[inline]
    pub fn insert(&mut self, reg: u16) {
        self.0[usize::from(reg / 64) % WORDS] |= 1 << (reg % 64);
    }

    #[inline]
    pub fn remove(&mut self, reg: u16) {
        self.0[usize::from(reg / 64) % WORDS] &= !(1 << (reg % 64));
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub fn first(&self) -> Option<u16> {
        (0..).zip(self.0).find(|&(_, word)| word != 0).map(|(index, word)| 64 * index + word.trailing_zeros() as u16)
    }

    pub fn last(&self) -> Option<u16> {
        self.0
            .iter()
            .rposition(|&word| word != 0)
            .map(|index| (64 * index + 63 - self.0[index].leading_zeros() as usize) as u16)
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = u16> {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let lowest = bits.trailing_zeros();
            bits &= bits - 1;
            Some((64 * word) as u16 + lowest as u16)
        })
    }

    /// Each eight registers that have a member: their first number divided by eight, and a bit for each.
    #[inline]
    pub fn bytes(self) -> impl Iterator<Item = (u8, u8)> {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let shift = bits.trailing_zeros() & !7;
            let byte = (bits >> shift) as u8;
            bits &= !(0xff << shift);
            Some((8 * word as u8 + shift as u8 / 8, byte))
        })
    }

    #[inline]
    pub fn insert_byte(&mut self, index: u8, byte: u8) {
        self.0[usize::from(index / 8) % WORDS] |= u64::from(byte) << (index % 8 * 8);
    }

    /// The multiples of `align` (1, 2 or 4) at which `width` consecutive members start.
    #[inline]
    pub fn windows(mut self, width: u16, align: u16) -> Set {
        const MULTIPLES: [u64; 3] = [u64::MAX, u64::MAX / 3, u64::MAX / 15];
        let mut covered = 1;
        while covered < width {
            let step = covered.min(width - covered);
            let next = |word: usize| self.0.get(word + 1).map_or(0, |next| next << (64 - step));
            self = self & Set(std::array::from_fn(|word| self.0[word] >> step | next(word)));
            covered += step;
        }
        self & Set([MULTIPLES[usize::from(align / 2)]; WORDS])
    }
}

impl BitAnd for Set {
    type Output = Set;

    #[inline]
    fn bitand(self, other: Set) -> Set {
        Set(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Set {
    type Output = Set;

    #[inline]
    fn bitor(self, other: Set) -> Set {
        Set(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Not for Set {
    type Output = Set;

    #[inline]
    fn not(self) -> Set {
        Set(self.0.map(|word| !word))
    }
}

impl FromIterator<u16> for Set {
    fn from_iter<I: IntoIterator<Item = u16>>(regs: I) -> Set {
        let mut set = Set::EMPTY;
        regs.into_iter().for_each(|reg| set.insert(reg));
        set
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_cross_words_and_respect_alignment() {
        let free = Set::range(61..70) | Set::range(250..256);
        assert_eq!(free.windows(4, 4).iter().collect::<Vec<_>>(), [64, 252]);
        assert_eq!(free.windows(7, 1).iter().collect::<Vec<_>>(), [61, 62, 63]);
        assert_eq!(free.windows(7, 2).iter().collect::<Vec<_>>(), [62]);
        assert_eq!((free.count(), free.last()), (15, Some(255)));
    }
}
