//! Buffer resources: how four SGPRs turn an index and an offset into an address, and which of those are in range.

use wavelc_targets::{Generation, Reg, Target, WaveSize};

use super::vector_memory::Location;
use crate::wave::Wave;

const SWIZZLES: u32 = 63;
/// On gfx11, swizzling is on with elements of 4 bytes if this bit alone is set, and of 16 with [`SWIZZLES`].
const SWIZZLES_GFX11: u32 = 62;
const RECORDS: u32 = 64;
const INDEX_STRIDE: u32 = 117;
const ADDS_LANE: u32 = 119;
const RANGE_CHECK: u32 = 124;

/// The resource that a runtime passes for scratch: lanes interleaved by dwords, with no range check.
pub fn for_scratch(base: u64, target: &Target) -> u128 {
    let swizzles = if target.generation() == Generation::Gfx11 { SWIZZLES_GFX11 } else { SWIZZLES };
    let index_stride = if target.wave == WaveSize::Wave32 { 2 } else { 3 };
    let fields = [(1, swizzles), (u32::MAX, RECORDS), (index_stride, INDEX_STRIDE), (1, ADDS_LANE), (2, RANGE_CHECK)];
    fields.into_iter().fold(base.into(), |bits, (value, first)| bits | u128::from(value) << first)
}

#[derive(Clone, Copy)]
pub struct Resource(u128);

/// Where in a buffer one lane's access goes.
pub struct Element {
    pub lane: usize,
    pub index: Option<u32>,
    pub offset: u32,
    pub scalar_offset: u32,
    pub size: usize,
}

impl Resource {
    pub fn read(wave: &Wave, first: Reg) -> Resource {
        Resource(u128::from(wave.pair(first)) | u128::from(wave.pair(first.plus(2))) << 64)
    }

    fn field(self, first: u32, width: u32) -> u64 {
        (self.0 >> first) as u64 & ((1 << width) - 1)
    }

    pub fn base(self) -> u64 {
        self.field(0, 48)
    }

    fn stride(self) -> u64 {
        self.field(48, 14)
    }

    /// The bytes that scalar loads may read.
    pub fn scalar_length(self) -> u64 {
        self.stride().max(1) * self.field(RECORDS, 32)
    }

    /// The element's location, and how many of its bytes are in range. Each dword is checked on its own.
    pub fn locate(self, element: &Element, target: &Target) -> (Location, usize) {
        let adds_lane = self.field(ADDS_LANE, 1) == 1;
        let index = u64::from(element.index.unwrap_or(0)) + if adds_lane { element.lane as u64 } else { 0 };
        let (stride, records, offset) = (self.stride(), self.field(RECORDS, 32), u64::from(element.offset));
        let piece = match (target.generation(), self.field(SWIZZLES_GFX11, 2)) {
            (Generation::Gfx11, 3) => Some(16),
            (Generation::Gfx11, 1) | (Generation::Gfx9 | Generation::Gfx10, 2 | 3) => Some(4),
            _ => None,
        };
        let by_index = |limit: u64| if index < records { limit } else { 0 };
        let limit = match (target.generation(), self.field(RANGE_CHECK, 2)) {
            (Generation::Gfx9, _) if adds_lane && element.index.is_none() => u64::MAX,
            (Generation::Gfx9, _) if stride != 0 && element.index.is_some() => by_index(u64::MAX),
            (Generation::Gfx9, _) => records,
            (_, 0) => by_index(stride),
            (_, 1) => by_index(u64::MAX),
            (_, 2) => u64::MAX * records.min(1),
            _ if piece.is_some() && stride != 0 => by_index(stride),
            _ => records.saturating_sub(element.scalar_offset.into()),
        };
        // gfx11 wants all of a dword within the limit, and the others its first byte.
        let (room, unit) = (limit.saturating_sub(offset).min(element.size as u64) as usize, element.size.min(4));
        let in_range =
            if target.generation() == Generation::Gfx11 { room / unit * unit } else { room.next_multiple_of(unit) };

        let base = self.base() + u64::from(element.scalar_offset);
        let location = match piece {
            None => Location::Global(base + index * stride + offset),
            Some(piece) => {
                let together = 8 << self.field(INDEX_STRIDE, 2);
                let base = base + index / together * together * stride + index % together * u64::from(piece);
                Location::Swizzled { base, offset: element.offset, piece, pitch: together as u32 * piece }
            }
        };
        (location, in_range)
    }
}
