//! Machine instructions on virtual registers.

use cranelift_entity::{PrimaryMap, entity_impl};
use std::ops::Range;
use wavelc_targets::{Modifiers, Opcode, Reg, Traits};

use super::Reference;
use crate::ir::{Object, Origin};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct VReg(u32);
entity_impl!(VReg, "%");

impl VReg {
    pub const NONE: VReg = VReg(u32::MAX);

    pub fn plus(self, dwords: u32) -> VReg {
        VReg(self.0 + dwords)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    Scalar,
    Vector,
    Accumulator,
    /// A VGPR that is written with every lane on.
    WholeWave,
}

impl Class {
    pub const ALL: [Class; 4] = [Class::Scalar, Class::Vector, Class::Accumulator, Class::WholeWave];

    pub fn of(reg: Reg) -> Class {
        [Class::Scalar, Class::Vector, Class::Accumulator][usize::from(reg.0 >> 8)]
    }
}

/// One dword of an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Off,
    /// Any bits will do.
    Undef,
    Virtual(VReg),
    Const(u32),
    /// A register that is never allocated: EXEC, M0, the stack pointer.
    Physical(Reg),
    /// An index into [`Body::references`].
    Reference(u32),
}

impl Part {
    #[inline]
    pub fn vreg(self) -> Option<VReg> {
        if let Part::Virtual(vreg) = self { Some(vreg) } else { None }
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Marks: u8 {
        /// The operand must be in its `reg`.
        const FIXED = 1;
        /// A source that shares its registers with a result. Tied sources and tied results pair up in order.
        const TIED = 1 << 1;
        /// A result that may not share a register with any source.
        const EARLY = 1 << 2;
        /// The value is not needed after this instruction.
        const LAST = 1 << 3;
    }
}

/// Stands in [`Operand::reg`] until a register is chosen.
pub const UNASSIGNED: Reg = Reg(u16::MAX);

#[derive(Clone, Copy, Debug)]
pub struct Operand {
    pub part: Part,
    pub reg: Reg,
    /// In the first dword of an operand, how many there are; 0 in the others.
    pub width: u8,
    pub marks: Marks,
}

impl Operand {
    pub fn new(part: Part, width: u8) -> Operand {
        Operand { part, reg: UNASSIGNED, width, marks: Marks::empty() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Machine(Opcode),
    /// One dword, into any class from any part but a vector into a scalar.
    Copy,
    /// Defines the registers that the function starts with.
    Entry,
    /// Sources: the return address (off in an entry point), then the results.
    Return,
    /// Sources: the callee's address, then the arguments. Every register that the convention does not preserve is lost.
    Call,
    /// The program counter plus the two references that are its sources.
    Address,
    /// An index into [`Summary::assembly`](super::Summary::assembly). The immediate of its modifiers is 1 if it has side effects.
    Assembly(u32),
    /// Nothing is scheduled across it.
    Fence,
    /// Where lanes part. Its source is the mask of those that take the first lane edge, and its result is a spare
    /// mask, so that the allocator can make copies for one edge's lanes alone.
    Fork,
    /// Branches to the first successor if its source, a mask, is not zero.
    BranchIfAny,
}

bitflags::bitflags! {
    /// What an instruction must stay in order with, beyond its registers.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Effects: u8 {
        const READS_GLOBAL = 1;
        const READS_LOCAL = 1 << 1;
        const READS_PRIVATE = 1 << 2;
        /// A bit for each of the same three memories.
        const WRITES = 7 << MEMORIES;
        /// A wait from a fence, which may be weakened.
        const RELAXABLE = 1 << 6;
        /// Runs with every lane on.
        const WHOLE_WAVE = 1 << 7;
    }
}

const MEMORIES: u8 = 3;

impl Effects {
    /// These, and writing each memory that they read.
    pub fn with_writes(self) -> Effects {
        self | Effects::from_bits_retain(self.bits() << MEMORIES) & Effects::WRITES
    }

    /// A bit for each memory that is read or written.
    #[inline]
    pub fn memories(self) -> u8 {
        (self.bits() | self.bits() >> MEMORIES) & Effects::WRITES.bits() >> MEMORIES
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Inst {
    pub kind: Kind,
    pub effects: Effects,
    /// What a memory access points into.
    pub object: Object,
    pub modifiers: Modifiers,
    pub origin: Origin,
    /// Its operands in [`Body::operands`]: results, then sources.
    start: u32,
    def_count: u16,
    use_count: u16,
}

impl Inst {
    #[inline]
    pub fn defs(&self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.def_count)
    }

    #[inline]
    pub fn uses(&self) -> Range<usize> {
        self.defs().end..self.defs().end + usize::from(self.use_count)
    }

    #[inline]
    pub fn operands(&self) -> Range<usize> {
        self.defs().start..self.uses().end
    }

    #[inline]
    pub fn opcode(&self) -> Option<Opcode> {
        if let Kind::Machine(opcode) = self.kind { Some(opcode) } else { None }
    }

    #[inline]
    pub fn traits(&self) -> Traits {
        match self.kind {
            Kind::Machine(opcode) => opcode.traits(),
            Kind::Copy => Traits::empty(),
            Kind::Address => Traits::WRITES_SCC,
            Kind::Assembly(_) if self.modifiers.immediate == 0 => Traits::WRITES_SCC,
            Kind::Entry | Kind::Fence | Kind::Fork | Kind::Call | Kind::Assembly(_) => {
                Traits::SIDE_EFFECT | Traits::WRITES_SCC
            }
            Kind::Return | Kind::BranchIfAny => Traits::BRANCH | Traits::WRITES_SCC,
        }
    }
}

/// The tables that a function's instructions refer to.
#[derive(Default)]
pub struct Body {
    pub classes: PrimaryMap<VReg, Class>,
    pub operands: Vec<Operand>,
    pub references: Vec<Reference>,
}

impl Body {
    /// The first of `count` new registers, which are numbered consecutively.
    #[inline]
    pub fn add_registers(&mut self, class: Class, count: u32) -> VReg {
        let first = self.classes.next_key();
        (0..count).for_each(|_| _ = self.classes.push(class));
        first
    }

    /// Appends one operand.
    #[inline]
    pub fn push(&mut self, parts: &[Part]) {
        let widths = std::iter::once(parts.len() as u8).chain(std::iter::repeat(0));
        self.operands.extend(parts.iter().zip(widths).map(|(&part, width)| Operand::new(part, width)));
    }

    /// The instruction whose results were pushed from `start` on, and its sources from `uses` on.
    #[inline]
    pub fn finish(&mut self, kind: Kind, origin: Origin, start: usize, uses: usize) -> Inst {
        let (def_count, use_count) = ((uses - start) as u16, (self.operands.len() - uses) as u16);
        let (effects, object, modifiers) = Default::default();
        Inst { kind, effects, object, modifiers, origin, start: start as u32, def_count, use_count }
    }

    pub fn inst(&mut self, kind: Kind, origin: Origin, defs: &[&[Part]], uses: &[&[Part]]) -> Inst {
        let start = self.operands.len();
        defs.iter().for_each(|parts| self.push(parts));
        let middle = self.operands.len();
        uses.iter().for_each(|parts| self.push(parts));
        self.finish(kind, origin, start, middle)
    }

    /// The class of a register operand.
    #[inline]
    pub fn class(&self, part: Part) -> Option<Class> {
        match part {
            Part::Virtual(vreg) => Some(self.classes[vreg]),
            Part::Physical(reg) => Some(Class::of(reg)),
            _ => None,
        }
    }

    /// The range of each operand among these dwords.
    #[inline]
    pub fn split(&self, mut dwords: Range<usize>) -> impl Iterator<Item = Range<usize>> + '_ {
        std::iter::from_fn(move || {
            let first = dwords.next()?;
            dwords.start = first + usize::from(self.operands[first].width);
            Some(first..dwords.start)
        })
    }
}
