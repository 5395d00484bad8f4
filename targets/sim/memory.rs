//! The address space of a launch. Every allocation lies far from the others, so that no stray access lands in one.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use crate::error::{Checked, ErrorKind, Fault, fault};
use crate::garbage::Garbage;
use crate::load::Image;

/// The bits of an address above these number its region.
const REGION_BITS: u32 = 36;
/// Regions start just short of 4 GiB, so that a lost carry in address arithmetic shows.
const REGION_START: u64 = (1 << 32) - 256;
/// Region 0 is left to null pointers, and 1 is scratch.
const FIRST_REGION: u64 = 2;
pub const SCRATCH_BASE: u64 = (1 << REGION_BITS) + REGION_START;
/// The distance between the scratch of one wave of a workgroup and that of the next.
pub const SCRATCH_STRIDE: u64 = 1 << 25;
/// The first region, whose start must suit any section's alignment.
pub const IMAGE_BASE: u64 = (FIRST_REGION << REGION_BITS) + (1 << 32);
/// The flat addresses of LDS and of scratch. Each aperture spans 4 GiB.
pub const SHARED_APERTURE: u64 = 1 << 48;
pub const PRIVATE_APERTURE: u64 = 2 << 48;
/// As many as the 48 bits of a buffer resource's base can tell apart.
pub const MAX_BUFFERS: usize = 4000;
const PADDED_TO: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    Image,
    /// Numbered as the launch lists its buffers.
    Buffer {
        number: usize,
        is_padded: bool,
    },
    Arguments,
    Packet,
    Queue,
}

impl fmt::Display for Contents {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Contents::Image => f.write_str("the code object"),
            Contents::Buffer { number, .. } => write!(f, "buffer {number}"),
            Contents::Arguments => f.write_str("the kernel's arguments"),
            Contents::Packet => f.write_str("the dispatch packet"),
            Contents::Queue => f.write_str("the queue"),
        }
    }
}

struct Region<'program> {
    contents: Contents,
    base: u64,
    /// Less any padding.
    length: usize,
    bytes: Cow<'program, [u8]>,
    /// A bit for each byte that a vector store wrote since the scalar cache was last invalidated. Empty if none did.
    written: Vec<u8>,
}

pub struct ScalarView<'memory> {
    /// Those of the load's bytes that are allocated.
    pub bytes: &'memory [u8],
    pub before_padding: usize,
    /// A bit for each byte that the launch wrote.
    pub stale: u64,
}

/// Global memory.
pub struct Memory<'program> {
    image: &'program Image,
    regions: Vec<Region<'program>>,
    overrun: Option<Box<Fault>>,
}

impl<'program> Memory<'program> {
    pub fn new(image: &'program Image) -> Memory<'program> {
        let bytes = Cow::Borrowed(image.bytes.as_slice());
        let code = Region { contents: Contents::Image, base: IMAGE_BASE, length: bytes.len(), bytes, written: vec![] };
        Memory { image, regions: vec![code], overrun: None }
    }

    /// Returns the address of the bytes.
    pub fn allocate(&mut self, contents: Contents, mut bytes: Vec<u8>) -> u64 {
        let (base, length) = (((FIRST_REGION + self.regions.len() as u64) << REGION_BITS) + REGION_START, bytes.len());
        if let Contents::Buffer { is_padded: true, .. } = contents {
            bytes.resize(length.next_multiple_of(PADDED_TO), 0);
            Garbage::new(base).fill_bytes(&mut bytes[length..]);
        }
        self.regions.push(Region { contents, base, length, bytes: Cow::Owned(bytes), written: Vec::new() });
        base
    }

    pub fn into_buffers(self) -> Vec<Vec<u8>> {
        let buffers = self.regions.into_iter().filter(|region| matches!(region.contents, Contents::Buffer { .. }));
        let unpadded = |Region { bytes, length, .. }| {
            let mut bytes = bytes.into_owned();
            bytes.truncate(length);
            bytes
        };
        buffers.map(unpadded).collect()
    }

    /// The region and the range in it of an access.
    #[inline]
    fn locate(&mut self, address: u64, size: usize, writes: bool) -> Checked<(usize, Range<usize>)> {
        let index = (address >> REGION_BITS).wrapping_sub(FIRST_REGION) as usize;
        let verb = if writes { "writes" } else { "reads" };
        let Some(region) = self.regions.get(index) else {
            return fault(ErrorKind::Memory, format_args!("{verb} {size} bytes at {address:#x}, outside every buffer"));
        };
        let (contents, offset) = (region.contents, address.wrapping_sub(region.base) as i64);
        let (end, allocated, writable) = self.bounds(region, offset as usize);
        if offset < 0 || offset as usize + size > end {
            let is_fatal = offset < 0 || offset as usize + size > allocated;
            let kind = if is_fatal { ErrorKind::Memory } else { ErrorKind::Overrun };
            let access = format_args!("{verb} {size} bytes at offset {offset}");
            let outside = match contents {
                Contents::Image => fault(kind, format_args!("{access} of {contents}, outside its sections")),
                _ => fault(kind, format_args!("{access}, outside the {end} bytes of {contents}")),
            };
            if is_fatal {
                return outside;
            }
            self.overrun = self.overrun.take().or(outside.err());
        } else if writes && !writable {
            return fault(
                ErrorKind::Memory,
                format_args!("writes at offset {offset} of {contents}, which is read-only"),
            );
        }
        Ok((index, offset as usize..offset as usize + size))
    }

    /// Where the contents around an offset end, where their padding does, and whether they may be written.
    #[inline]
    fn bounds(&self, region: &Region, offset: usize) -> (usize, usize, bool) {
        match region.contents {
            Contents::Image => {
                self.image.part(offset).map_or((0, 0, false), |part| (part.range.end, part.range.end, part.writable))
            }
            contents => (region.length, region.bytes.len(), matches!(contents, Contents::Buffer { .. })),
        }
    }

    /// Reports the first access to padding since the last call.
    pub fn check_overrun(&mut self) -> Checked {
        self.overrun.take().map_or(Ok(()), Err)
    }

    #[inline]
    pub fn read(&mut self, address: u64, size: usize) -> Checked<&[u8]> {
        let (index, range) = self.locate(address, size, false)?;
        Ok(&self.regions[index].bytes[range])
    }

    /// The bytes that a store is about to write, which the scalar cache will not see.
    #[inline]
    pub fn write(&mut self, address: u64, size: usize) -> Checked<&mut [u8]> {
        let (index, range) = self.locate(address, size, true)?;
        let region = &mut self.regions[index];
        if region.written.is_empty() {
            region.written = vec![0; region.bytes.len().div_ceil(8)];
        }
        range.clone().for_each(|byte| region.written[byte / 8] |= 1 << (byte % 8));
        Ok(&mut region.bytes.to_mut()[range])
    }

    /// What a scalar load of `size` bytes sees. Only the first of them must exist.
    pub fn read_scalar(&mut self, address: u64, size: usize) -> Checked<ScalarView<'_>> {
        let (index, Range { start, .. }) =
            self.locate(address, 1, false).or_else(|_| self.locate(address, size, false))?;
        let region = &self.regions[index];
        let (end, allocated, _) = self.bounds(region, start);
        let range = start..(start + size).min(allocated);
        let is_stale = |byte: usize| region.written.get(byte / 8).is_some_and(|bits| bits >> (byte % 8) & 1 != 0);
        let stale = range.clone().rev().fold(0, |stale, byte| stale << 1 | u64::from(is_stale(byte)));
        Ok(ScalarView { bytes: &region.bytes[range], before_padding: end.saturating_sub(start), stale })
    }

    pub fn invalidate_scalar_cache(&mut self) {
        self.regions.iter_mut().for_each(|region| region.written = Vec::new());
    }
}

/// The LDS of one workgroup.
pub struct Lds(pub Vec<u8>);

impl Lds {
    #[inline]
    pub fn at(&mut self, address: u32, size: usize) -> Checked<&mut [u8]> {
        let (start, length) = (address as usize, self.0.len());
        match self.0.get_mut(start..start + size) {
            Some(bytes) => Ok(bytes),
            None => fault(
                ErrorKind::Memory,
                format_args!("accesses {size} bytes at {}, outside the {length} bytes of LDS", address as i32),
            ),
        }
    }
}

/// The scratch of one wave, with its lanes' dwords interleaved as in hardware. It is allocated as it is touched.
pub struct Scratch {
    pub base: u64,
    lanes: usize,
    bytes_per_lane: usize,
    bytes: Vec<u8>,
    garbage: Garbage,
}

impl Scratch {
    pub fn new(wave: usize, lanes: usize, bytes_per_lane: u32, garbage: Garbage) -> Scratch {
        let base = SCRATCH_BASE + wave as u64 * SCRATCH_STRIDE;
        Scratch { base, lanes, bytes_per_lane: bytes_per_lane as usize, bytes: Vec::new(), garbage }
    }

    /// Whether an address is meant for some wave's scratch.
    pub fn holds(address: u64) -> bool {
        address >> REGION_BITS == SCRATCH_BASE >> REGION_BITS
    }

    pub fn at(&mut self, address: u64, size: usize) -> Checked<&mut [u8]> {
        let (start, limit) = (address.wrapping_sub(self.base) as usize, self.bytes_per_lane);
        let end = start.saturating_add(size);
        if end > limit * self.lanes {
            let offset = (start as i64).div_euclid(4 * self.lanes as i64) * 4;
            let message = format_args!("accesses offset {offset}, outside the {limit} bytes of a lane's scratch");
            return fault(ErrorKind::Memory, message);
        }
        let touched = self.bytes.len();
        if end > touched {
            self.bytes.resize(end.next_power_of_two(), 0);
            self.garbage.fill_bytes(&mut self.bytes[touched..]);
        }
        Ok(&mut self.bytes[start..end])
    }
}
