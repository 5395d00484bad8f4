//! Seeded random choices, through a shared reference so that they can be made inside any expression.

use std::cell::RefCell;
use std::ops::RangeInclusive;

pub struct Dice(RefCell<fastrand::Rng>);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(RefCell::new(fastrand::Rng::with_seed(seed)))
    }

    pub fn roll(&self, range: RangeInclusive<u32>) -> u32 {
        self.0.borrow_mut().u32(range)
    }

    pub fn below(&self, count: usize) -> usize {
        self.roll(0..=count as u32 - 1) as usize
    }

    pub fn chance(&self, percent: u32) -> bool {
        self.roll(0..=99) < percent
    }

    pub fn pick<T: Clone>(&self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    /// One of the words of a list with spaces.
    pub fn word<'a>(&self, words: &'a str) -> &'a str {
        self.pick(&words.split(' ').collect::<Vec<_>>())
    }

    /// Each choice comes with its weight.
    pub fn weighted<T: Copy>(&self, choices: &[(u32, T)]) -> T {
        let mut left = self.roll(0..=choices.iter().map(|choice| choice.0).sum::<u32>() - 1);
        let found = choices.iter().find(|choice| left.checked_sub(choice.0).map(|rest| left = rest).is_none());
        found.expect("the roll is below the sum of the weights").1
    }

    pub fn bits(&self, width: u32) -> u128 {
        self.0.borrow_mut().u128(..) >> (128 - width)
    }

    /// Bits that are often small, or at the edge of some range.
    pub fn telling_bits(&self, width: u32) -> u128 {
        let power = 1_u128 << self.roll(0..=width - 1);
        let bits = match self.roll(0..=9) {
            0..=2 => self.roll(0..=8).into(),
            3 => u128::from(self.roll(1..=17)).wrapping_neg(),
            4 => self.roll(0..=70).into(),
            5 => self.pick(&[power, power - 1, !power, power.wrapping_neg()]),
            6 => (1 << (width - 1)) - self.bits(1),
            _ => self.bits(width),
        };
        bits & u128::MAX >> (128 - width)
    }
}
