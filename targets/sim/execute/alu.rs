//! The lanes of one vector operation's sources and results, and the loops over them that operations are made from.

use wavelc_targets::{Feature, Target};

use crate::float::{Lane, Mode};
use crate::registers::{Lanes, MAX_LANES};

pub type Function = fn(&mut Alu);

/// Up to 64 bits for each lane.
#[derive(Clone)]
#[repr(align(64))]
pub struct Column {
    pub low: Lanes,
    pub high: Lanes,
}

impl Column {
    #[inline(always)]
    pub fn get<T: Lane>(&self, lane: usize) -> T {
        T::from_raw(u64::from(self.low[lane]) | if T::IS_WIDE { u64::from(self.high[lane]) << 32 } else { 0 })
    }

    #[inline(always)]
    pub fn set<T: Lane>(&mut self, lane: usize, value: T) {
        self.low[lane] = value.raw() as u32;
        if T::IS_WIDE {
            self.high[lane] = (value.raw() >> 32) as u32;
        }
    }
}

pub struct Alu {
    pub sources: [Column; 3],
    pub result: Column,
    /// Each lane's comparison or carry, as 0 or 1.
    pub flags: [u8; MAX_LANES],
    /// The lanes that will be written, and a number of lanes that covers them.
    pub active: u64,
    pub lanes: usize,
    pub mode: Mode,
    pub vcc: u64,
    pub clamp: bool,
    /// What else the operation needs: a comparison's accepted outcomes, a truth table, a dot product's signs.
    pub detail: u8,
    /// The seed for the errors of approximate operations, if they are to err.
    pub perturb: Option<u64>,
    pub has_open_compute_floats: bool,
}

impl Alu {
    pub fn new(target: &Target, perturb: Option<u64>) -> Alu {
        const EMPTY: Column = Column { low: [0; MAX_LANES], high: [0; MAX_LANES] };
        Alu {
            sources: [EMPTY; 3],
            result: EMPTY,
            flags: [0; MAX_LANES],
            active: 0,
            lanes: 0,
            mode: Mode::default(),
            vcc: 0,
            clamp: false,
            detail: 0,
            perturb,
            has_open_compute_floats: target.has(Feature::Gfx950Instructions),
        }
    }

    /// Bounded where the compiler can see it, so that loops have no index checks and vectorise.
    #[inline(always)]
    pub fn range(&self) -> std::ops::Range<usize> {
        0..self.lanes.min(MAX_LANES)
    }

    #[inline(always)]
    pub fn by_lane<A: Lane, B: Lane, C: Lane, R: Lane>(&mut self, function: impl Fn(usize, A, B, C) -> R) {
        for lane in self.range() {
            let [a, b, c] = &self.sources;
            self.result.set(lane, function(lane, a.get(lane), b.get(lane), c.get(lane)));
        }
    }

    #[inline(always)]
    pub fn ternary<A: Lane, B: Lane, C: Lane, R: Lane>(&mut self, function: impl Fn(A, B, C) -> R) {
        self.by_lane(|_, a, b, c| function(a, b, c));
    }

    #[inline(always)]
    pub fn binary<A: Lane, B: Lane, R: Lane>(&mut self, function: impl Fn(A, B) -> R) {
        self.by_lane(|_, a, b, _: u32| function(a, b));
    }

    #[inline(always)]
    pub fn unary<A: Lane, R: Lane>(&mut self, function: impl Fn(A) -> R) {
        self.by_lane(|_, a, _: u32, _: u32| function(a));
    }

    /// For an operation that also gives each lane a bit of a mask.
    #[inline(always)]
    pub fn flagged<A: Lane, B: Lane, C: Lane, R: Lane>(&mut self, function: impl Fn(A, B, C) -> (R, bool)) {
        for lane in self.range() {
            let [a, b, c] = &self.sources;
            let (result, flag) = function(a.get(lane), b.get(lane), c.get(lane));
            self.result.set(lane, result);
            self.flags[lane] = flag.into();
        }
    }

    #[inline(always)]
    pub fn test<A: Lane, B: Lane>(&mut self, function: impl Fn(A, B) -> bool) {
        for lane in self.range() {
            self.flags[lane] = function(self.sources[0].get(lane), self.sources[1].get(lane)).into();
        }
    }

    /// The flags of the active lanes.
    pub fn mask(&self) -> u64 {
        // The product gathers the low bits of eight bytes in its top byte.
        let gather = |bytes: &[u8; 8]| u64::from_le_bytes(*bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        self.flags.as_chunks().0.iter().rev().fold(0, |mask, bytes| mask << 8 | gather(bytes)) & self.active
    }
}

/// All ones in the lanes of a mask, and 0 in the others.
#[inline]
pub fn spread(mask: u64, lanes: &mut Lanes) {
    const BITS: [u32; 32] = {
        let (mut bits, mut lane) = ([0; 32], 0);
        while lane < 32 {
            bits[lane] = 1 << lane;
            lane += 1;
        }
        bits
    };
    for (half, word) in lanes.as_chunks_mut::<32>().0.iter_mut().zip([mask as u32, (mask >> 32) as u32]) {
        half.iter_mut().zip(BITS).for_each(|(lane, bit)| *lane = if word & bit == 0 { 0 } else { u32::MAX });
    }
}
