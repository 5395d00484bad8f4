//! How an instruction touches memory, packed into its immediate.

use super::{Op, Space};

macro_rules! field_enum {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name { $($(#[$variant_doc])* $variant,)* }

        impl $name {
            pub const ALL: &[$name] = &[$($name::$variant,)*];
        }
    };
}

field_enum! {
    Ordering {
        NotAtomic,
        Unordered,
        Monotonic,
        Acquire,
        Release,
        AcquireRelease,
        SequentiallyConsistent,
    }
}

impl Ordering {
    pub fn acquires(self) -> bool {
        self >= Ordering::Acquire && self != Ordering::Release
    }

    pub fn releases(self) -> bool {
        self >= Ordering::Release
    }
}

field_enum! {
    /// Whom an atomic synchronises with, narrowest first.
    Scope {
        SingleThread,
        Wavefront,
        Workgroup,
        Agent,
        System,
    }
}

field_enum! {
    /// The operation of `atomicrmw`.
    Rmw {
        Exchange,
        Add,
        Sub,
        And,
        Nand,
        Or,
        Xor,
        Max,
        Min,
        UMax,
        UMin,
        FAdd,
        FSub,
        FMax,
        FMin,
        FMaximum,
        FMinimum,
        IncrementWrap,
        DecrementWrap,
        SubCond,
        SubSat,
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct AccessFlags: u16 {
        const VOLATILE = 1;
        /// `!nontemporal`
        const NONTEMPORAL = 1 << 1;
        /// `!invariant.load`
        const INVARIANT = 1 << 2;
        /// A `-one-as` scope: only the address space of the access is ordered.
        const ONE_SPACE = 1 << 3;
        /// `cmpxchg weak`
        const WEAK = 1 << 4;
        /// `!amdgpu.no.fine.grained.memory`
        const NO_FINE_GRAINED = 1 << 5;
        /// `!amdgpu.no.remote.memory`
        const NO_REMOTE = 1 << 6;
        /// `!amdgpu.ignore.denormal.mode`
        const IGNORE_DENORMAL_MODE = 1 << 7;
        /// `!noalias.addrspace` rules out scratch.
        const NOT_PRIVATE = 1 << 8;
        /// `!mmra` limits a fence to these address spaces. With neither set, it orders both.
        const FENCE_LOCAL = 1 << 9;
        const FENCE_GLOBAL = 1 << 10;
        /// Nothing in this launch can have written the bytes before the load, so the scalar cache may serve it.
        const UNCLOBBERED = 1 << 11;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Access {
    pub align_log2: u8,
    pub ordering: Ordering,
    /// Of a `cmpxchg` that fails.
    pub failure_ordering: Ordering,
    pub scope: Scope,
    pub rmw: Rmw,
    pub flags: AccessFlags,
    /// That of the pointer operand, kept here because lowering makes pointers integers.
    pub space: Space,
    pub object: Object,
}

/// What a pointer is known to point into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Object(pub u16);

impl Object {
    pub const UNKNOWN: Object = Object(0);
    /// A global variable, or what an argument without `noalias` points into.
    pub const SHARED: Object = Object(1);
    /// Each number from here up to [`Object::LIMIT`] is an object that no other overlaps.
    pub const FIRST_DISTINCT: u16 = 2;
    pub const LIMIT: u16 = 1 << 12;

    pub fn may_overlap(self, other: Object) -> bool {
        self == other || self == Object::UNKNOWN || other == Object::UNKNOWN
    }
}

impl Rmw {
    /// The one operation that makes the new value of the old one and the operand, if there is such.
    pub fn operation(self) -> Option<Op> {
        Some(match self {
            Rmw::Add => Op::Add,
            Rmw::Sub => Op::Sub,
            Rmw::And => Op::And,
            Rmw::Or => Op::Or,
            Rmw::Xor => Op::Xor,
            Rmw::Max => Op::SMax,
            Rmw::Min => Op::SMin,
            Rmw::UMax => Op::UMax,
            Rmw::UMin => Op::UMin,
            Rmw::SubSat => Op::USubSat,
            Rmw::FAdd => Op::FAdd,
            Rmw::FSub => Op::FSub,
            Rmw::FMax => Op::MaxNum,
            Rmw::FMin => Op::MinNum,
            Rmw::FMaximum => Op::Maximum,
            Rmw::FMinimum => Op::Minimum,
            _ => return None,
        })
    }
}

impl Access {
    /// An ordinary access. `align` is a power of two.
    pub fn new(space: Space, align: u64) -> Access {
        Access {
            align_log2: align.trailing_zeros() as u8,
            ordering: Ordering::NotAtomic,
            failure_ordering: Ordering::NotAtomic,
            scope: Scope::System,
            rmw: Rmw::Exchange,
            flags: AccessFlags::empty(),
            space,
            object: Object::UNKNOWN,
        }
    }

    pub fn align(self) -> u64 {
        1 << self.align_log2
    }

    /// The same kind of access, `offset` bytes further on.
    pub fn at_offset(self, offset: u64) -> Access {
        Access { align_log2: self.align_log2.min(offset.trailing_zeros() as u8), ..self }
    }

    /// Whether the two may touch the same bytes, wherever they point within their objects.
    pub fn may_overlap(self, other: Access) -> bool {
        let memory =
            |space| if matches!(space, Space::LOCAL | Space::PRIVATE | Space::REGION) { space } else { Space::GLOBAL };
        let is_flat = self.space == Space::FLAT || other.space == Space::FLAT;
        (is_flat || memory(self.space) == memory(other.space)) && self.object.may_overlap(other.object)
    }

    /// Neither volatile nor atomic, so it may be moved, merged or dropped.
    pub fn is_plain(self) -> bool {
        self.ordering == Ordering::NotAtomic && !self.flags.contains(AccessFlags::VOLATILE)
    }

    pub fn to_bits(self) -> u64 {
        u64::from(self.align_log2)
            | (self.ordering as u64) << 6
            | (self.failure_ordering as u64) << 9
            | (self.scope as u64) << 12
            | (self.rmw as u64) << 15
            | u64::from(self.object.0) << 20
            | u64::from(self.flags.bits()) << 32
            | u64::from(self.space.0) << 48
    }

    #[inline]
    pub fn from_bits(bits: u64) -> Access {
        let field = |shift: u32, mask: u64| (bits >> shift & mask) as usize;
        Access {
            align_log2: field(0, 0x3f) as u8,
            ordering: Ordering::ALL[field(6, 7)],
            failure_ordering: Ordering::ALL[field(9, 7)],
            scope: Scope::ALL[field(12, 7)],
            rmw: Rmw::ALL[field(15, 0x1f)],
            object: Object(field(20, 0xfff) as u16),
            flags: AccessFlags::from_bits_retain((bits >> 32) as u16),
            space: Space((bits >> 48) as u16),
        }
    }
}
