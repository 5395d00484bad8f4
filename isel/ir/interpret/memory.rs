//! Global memory, LDS and each work-item's stack, as lists of objects that no access may stray from.

use super::cell::Image;
use super::{fault, unsupported};
use crate::diagnostic::Result;
use crate::ir::{Rmw, Space};

/// The high halves of the flat addresses of LDS and scratch.
pub const LOCAL_APERTURE: u32 = 0x7001_0000;
pub const PRIVATE_APERTURE: u32 = 0x7002_0000;
/// The null pointer of LDS and scratch.
pub const NULL_32: u64 = u32::MAX as u64;
/// Global objects lie this far apart, so that a wrong index does not reach the next.
const GLOBAL_SPACING: u64 = 1 << 36;
const STACK_LIMIT: u64 = 1 << 18;
const LOCAL_LIMIT: u64 = 1 << 24;
const GLOBAL_OBJECT_LIMIT: u64 = 1 << 32;

pub fn space_of_flat(address: u64) -> Space {
    match (address >> 32) as u32 {
        LOCAL_APERTURE => Space::LOCAL,
        PRIVATE_APERTURE => Space::PRIVATE,
        _ => Space::GLOBAL,
    }
}

/// An `addrspacecast`.
pub fn cast(address: u64, from: Space, to: Space) -> Result<u64> {
    let is_wide = |space| matches!(space, Space::FLAT | Space::GLOBAL | Space::CONSTANT);
    Ok(match (from, to) {
        _ if from == to || is_wide(from) && is_wide(to) => address,
        (Space::LOCAL | Space::PRIVATE, Space::FLAT) if address == NULL_32 => 0,
        (Space::LOCAL, Space::FLAT) => u64::from(LOCAL_APERTURE) << 32 | address,
        (Space::PRIVATE, Space::FLAT) => u64::from(PRIVATE_APERTURE) << 32 | address,
        (Space::FLAT, Space::LOCAL | Space::PRIVATE) if address == 0 => NULL_32,
        (Space::FLAT, Space::LOCAL | Space::PRIVATE) => address & NULL_32,
        _ => return Err(unsupported(format_args!("a cast from address space {} to {}", from.0, to.0))),
    })
}

/// What is done to a byte. Work-items may share a byte if all do the same to it, unless that is to write.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Read,
    Write,
    /// An atomic operation whose order does not matter.
    Combine(Rmw),
}

/// A work-item's pointer.
#[derive(Clone, Copy)]
pub struct Place {
    pub space: Space,
    pub address: u64,
    /// The work-item's number in its workgroup.
    pub item: usize,
}

/// Who has used a byte since the last barrier. `None` stands for several.
#[derive(Clone, Copy)]
struct Claim {
    workgroup: Option<u32>,
    barriers: u32,
    item: Option<u16>,
    manner: Use,
}

#[derive(Clone, Copy, Default)]
struct History {
    unsure: bool,
    claim: Option<Claim>,
}

impl History {
    /// Notes a use, and says whether its order with the earlier ones is settled or does not matter.
    fn admits(&mut self, new: Claim) -> bool {
        match &mut self.claim {
            Some(old) if old.workgroup != new.workgroup || old.barriers == new.barriers => {
                if (old.workgroup, old.item) == (new.workgroup, new.item) {
                    old.manner = if old.manner == new.manner { new.manner } else { Use::Write };
                    return true;
                }
                (old.item, old.workgroup) = (None, old.workgroup.filter(|_| old.workgroup == new.workgroup));
                old.manner == new.manner && new.manner != Use::Write
            }
            unclaimed => {
                *unclaimed = Some(new);
                true
            }
        }
    }
}

struct Object {
    base: u64,
    bytes: Vec<u8>,
    /// For each byte, if the launch must be determinate and the object can be written.
    history: Vec<History>,
    is_writable: bool,
}

impl Object {
    fn end(&self) -> u64 {
        self.base + self.bytes.len() as u64
    }
}

/// Each list of objects is sorted by address.
pub struct Memory {
    keeps_history: bool,
    global: Vec<Object>,
    local: Vec<Object>,
    stacks: Vec<Vec<Object>>,
    workgroup: u32,
    barriers: u32,
}

impl Memory {
    pub fn new(keeps_history: bool) -> Memory {
        Memory { keeps_history, global: Vec::new(), local: Vec::new(), stacks: Vec::new(), workgroup: 0, barriers: 0 }
    }

    fn object(&self, base: u64, bytes: Vec<u8>, is_writable: bool, unsure: bool) -> Object {
        let length = if self.keeps_history && is_writable { bytes.len() } else { 0 };
        Object { base, bytes, history: vec![History { unsure, claim: None }; length], is_writable }
    }

    /// An object of `size` bytes, which start with these and go on with zeros.
    pub fn add_global(&mut self, start: &[u8], size: u64, is_writable: bool) -> Result<u64> {
        if size > GLOBAL_OBJECT_LIMIT {
            return Err(unsupported("an object larger than 4 GiB"));
        }
        let (base, mut bytes) = ((self.global.len() as u64 + 1) * GLOBAL_SPACING, vec![0; size as usize]);
        bytes[..start.len()].copy_from_slice(start);
        self.global.push(self.object(base, bytes, is_writable, false));
        Ok(base)
    }

    /// The contents of the global object at `base`, for the launch to fill in.
    pub fn contents(&mut self, base: u64) -> &mut Vec<u8> {
        &mut self.global[(base / GLOBAL_SPACING - 1) as usize].bytes
    }

    /// The final contents of the global object at `base`.
    pub fn take(&mut self, base: u64) -> Result<Vec<u8>> {
        let history = &self.global[(base / GLOBAL_SPACING - 1) as usize].history;
        match history.iter().position(|byte| byte.unsure) {
            Some(offset) => Err(fault(format_args!("byte {offset} of a buffer has a value that the IR leaves open"))),
            None => Ok(std::mem::take(self.contents(base))),
        }
    }

    pub fn local_size(&self) -> u64 {
        self.local.last().map_or(0, Object::end)
    }

    pub fn add_local(&mut self, size: u64, align: u64) -> Result<u64> {
        let base = self.local_size().next_multiple_of(align);
        if base.saturating_add(size) > LOCAL_LIMIT {
            return Err(unsupported(format_args!("more than {LOCAL_LIMIT} bytes of LDS")));
        }
        self.local.push(self.object(base, vec![0; size as usize], true, true));
        Ok(base)
    }

    pub fn push(&mut self, item: usize, size: u64, align: u64) -> Result<u64> {
        // No object lies at 0, which IR may take for null.
        let base = self.stacks[item].last().map_or(1, Object::end).next_multiple_of(align);
        if base.saturating_add(size) > STACK_LIMIT {
            return Err(fault(format_args!("a work-item's stack grew past {STACK_LIMIT} bytes")));
        }
        let object = self.object(base, vec![0; size as usize], true, true);
        self.stacks[item].push(object);
        Ok(base)
    }

    /// The number of objects on a work-item's stack.
    pub fn depth(&self, item: usize) -> usize {
        self.stacks[item].len()
    }

    pub fn pop_to(&mut self, item: usize, depth: usize) {
        self.stacks[item].truncate(depth);
    }

    pub fn start_workgroup(&mut self, items: usize) {
        self.workgroup = self.workgroup.wrapping_add(1);
        self.stacks = std::iter::repeat_with(Vec::new).take(items).collect();
        self.local.iter_mut().for_each(|object| object.history.fill(History { unsure: true, claim: None }));
    }

    pub fn pass_barrier(&mut self) {
        self.barriers = self.barriers.wrapping_add(1);
    }

    /// The bytes at `place` and their history, once the use has been found to be allowed.
    fn claim(&mut self, place: Place, size: u64, manner: Use) -> Result<(&mut [u8], &mut [History])> {
        let space = if place.space == Space::FLAT { space_of_flat(place.address) } else { place.space };
        let (objects, address, name) = match space {
            Space::GLOBAL | Space::CONSTANT => (&mut self.global, place.address, "global memory"),
            Space::LOCAL => (&mut self.local, place.address & NULL_32, "LDS"),
            Space::PRIVATE => (&mut self.stacks[place.item], place.address & NULL_32, "scratch"),
            _ => return Err(unsupported(format_args!("address space {}", space.0))),
        };
        let verb = if manner == Use::Read { "read" } else { "write" };
        let below = objects.partition_point(|object| object.base <= address);
        let object = objects[..below].last_mut().filter(|object| address - object.base < GLOBAL_OBJECT_LIMIT);
        let Some(object) = object else {
            return Err(fault(format_args!("a {verb} at {address:#x} in {name} reaches no buffer or variable")));
        };
        let (start, length) = (address - object.base, object.bytes.len());
        if start.saturating_add(size) > length as u64 {
            let problem =
                format_args!("a {verb} of {size} bytes at offset {start} lies outside {length} bytes of {name}");
            return Err(fault(problem));
        } else if manner != Use::Read && !object.is_writable {
            return Err(fault("a write to memory that is constant"));
        }
        let range = start as usize..(start + size) as usize;
        let history = object.history.get_mut(range.clone()).unwrap_or_default();
        let (workgroup, item) = (Some(self.workgroup), Some(place.item as u16));
        if !history.iter_mut().all(|byte| byte.admits(Claim { workgroup, barriers: self.barriers, item, manner })) {
            return Err(fault(format_args!("this {verb} races with another work-item's access")));
        }
        Ok((&mut object.bytes[range], history))
    }

    /// Also says whether other work-items have used the bytes since the last barrier.
    pub fn read(&mut self, place: Place, size: u64, manner: Use) -> Result<(Image, bool)> {
        let (bytes, history) = self.claim(place, size, manner)?;
        let unsure = history.iter().map(|byte| byte.unsure).chain(std::iter::repeat(false));
        let is_shared = history.iter().any(|byte| byte.claim.is_some_and(|claim| claim.item.is_none()));
        Ok((Image(bytes.iter().copied().zip(unsure).collect()), is_shared))
    }

    pub fn write(&mut self, place: Place, image: &Image, manner: Use) -> Result<()> {
        self.fill(place, image.0.len() as u64, manner, |index| image.0[index])
    }

    /// Writes `size` bytes, each with whether it is unsure.
    pub fn fill(&mut self, place: Place, size: u64, manner: Use, byte: impl Fn(usize) -> (u8, bool)) -> Result<()> {
        let (bytes, history) = self.claim(place, size, manner)?;
        bytes.iter_mut().enumerate().for_each(|(index, bits)| *bits = byte(index).0);
        history.iter_mut().enumerate().for_each(|(index, history)| history.unsure = byte(index).1);
        Ok(())
    }
}
