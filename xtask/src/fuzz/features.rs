//! What random programs may contain.

use anyhow::{Context, Result};

bitflags::bitflags! {
    /// Every program has branches, early returns, phis, guarded null pointers, global memory and the common operations
    /// on `i1`, `i8`, `i16`, `i32` and `i64`. These add to that.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Features: u64 {
        const LOOPS = 1;
        /// Jumps to anywhere, which make irreducible cycles.
        const GOTOS = 1 << 1;
        const SWITCHES = 1 << 2;
        const BALLOTS = 1 << 3;
        /// mbcnt, lane reads, bpermute, DPP, permlanex16 and the empty assembly barrier.
        const LANES = 1 << 4;

        const ASSUMES = 1 << 5;
        /// Minima, funnel shifts, saturation, overflow and the like.
        const INTRINSICS = 1 << 6;
        const ODD_INTEGERS = 1 << 7;
        const WIDE_INTEGERS = 1 << 8;
        const DIVISION = 1 << 9;
        const FLOATS = 1 << 10;
        const HALVES = 1 << 11;
        const BFLOATS = 1 << 12;
        const DOUBLES = 1 << 13;
        /// `float` denormals are flushed.
        const FLUSHING = 1 << 14;
        const VECTORS = 1 << 15;
        const AGGREGATES = 1 << 16;
        const ALLOCAS = 1 << 17;
        const LDS = 1 << 18;
        const FLAT = 1 << 19;
        const SUBDWORD = 1 << 20;
        const UNALIGNED = 1 << 21;
        const MEMCPY = 1 << 22;
        const ATOMICS = 1 << 23;
        const BARRIERS = 1 << 24;
        const CALLS = 1 << 25;
        const RECURSION = 1 << 26;
        const INDIRECT_CALLS = 1 << 27;
        const WHOLE_WAVE = 1 << 28;
        /// writelane, permute, swizzle, permlane16 and DPP8.
        const PERMUTES = 1 << 29;
        const WAVE_REDUCTIONS = 1 << 30;
        /// Many values that live through the whole function.
        const PRESSURE = 1 << 31;
        /// The compiler gets fewer registers than the hardware has.
        const FEW_REGISTERS = 1 << 32;
        /// Counted loops over arrays, with affine addresses.
        const ARRAY_LOOPS = 1 << 33;
        /// Loads under a test of their index, and other conditionals of a few instructions.
        const SHORT_CONDITIONALS = 1 << 34;
        /// Operations on the bytes and halves of dwords.
        const FIELDS = 1 << 35;
        const CONSTANT_EXPRESSIONS = 1 << 36;
        const BUFFERS = 1 << 37;
        const DOT_PRODUCTS = 1 << 38;
        /// MFMA and WMMA.
        const MATRICES = 1 << 39;
        const ASSEMBLY = 1 << 40;
        /// The kernel has more arguments, `inreg` ones and a `byref` one.
        const ARGUMENTS = 1 << 41;
        /// The launch gives the size of the work-items' LDS.
        const DYNAMIC_LDS = 1 << 42;
        /// `"amdgpu-waves-per-eu"`.
        const OCCUPANCY = 1 << 43;
    }
}

impl Features {
    /// Control flow and what depends on it.
    pub const CORE: Features = Features::LOOPS
        .union(Features::GOTOS)
        .union(Features::SWITCHES)
        .union(Features::BALLOTS)
        .union(Features::LANES);

    /// Reads a list such as `core,division` or `all,-calls`.
    pub fn parse(list: &str) -> Result<Features> {
        list.split(',').try_fold(Features::empty(), |features, word| {
            let named = match word.trim_start_matches(['+', '-']) {
                "all" => Features::all(),
                "core" => Features::CORE,
                "none" => Features::empty(),
                name => Features::from_name(&name.to_uppercase().replace('-', "_"))
                    .with_context(|| format!("the features are all, core, none, {}", Features::all().names(", ")))?,
            };
            Ok(if word.starts_with('-') { features - named } else { features | named })
        })
    }

    pub fn names(self, separator: &str) -> String {
        self.iter_names().map(|(name, _)| name.to_lowercase().replace('_', "-")).collect::<Vec<_>>().join(separator)
    }
}
