//! The repeatable noise that stands for whatever an earlier kernel left in registers, LDS and scratch.

/// Mixes the bits of a number: the finaliser of SplitMix64.
pub fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

pub struct Garbage(u64);

impl Garbage {
    pub fn new(seed: u64) -> Garbage {
        Garbage(scramble(seed))
    }

    pub fn word(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        scramble(self.0) as u32
    }

    /// Words with a random start and an odd random stride: all different, and as quick to make as zeros.
    fn words(&mut self) -> impl Iterator<Item = u32> + use<> {
        let (start, stride) = (self.word(), self.word() | 1);
        (0..u32::MAX).map(move |index| start.wrapping_add(index.wrapping_mul(stride)))
    }

    pub fn fill_words(&mut self, words: &mut [u32]) {
        words.iter_mut().zip(self.words()).for_each(|(word, noise)| *word = noise);
    }

    pub fn fill_bytes(&mut self, bytes: &mut [u8]) {
        let (words, rest) = bytes.as_chunks_mut();
        words.iter_mut().zip(self.words()).for_each(|(word, noise)| *word = noise.to_le_bytes());
        rest.fill(self.word() as u8);
    }
}
