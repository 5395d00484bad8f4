//! What a processor can do and what is wrong with it. Code asks about these, never about a processor's name.

macro_rules! features {
    ($($(#[$doc:meta])* $feature:ident $(= $name:literal)?,)*) => {
        /// A capability, a hardware bug or a mode.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum Feature {
            $($(#[$doc])* $feature,)*
        }

        impl Feature {
            pub const ALL: &[Feature] = &[$(Feature::$feature,)*];

            /// The name in `-mattr` and `"target-features"`, if it has one.
            pub const fn name(self) -> Option<&'static str> {
                match self {
                    $($(Feature::$feature => Some($name),)?)*
                    _ => None,
                }
            }

            pub fn from_name(name: &str) -> Option<Feature> {
                match name {
                    $($($name => Some(Feature::$feature),)?)*
                    _ => None,
                }
            }
        }
    };
}

features! {
    // Instructions.
    /// Accumulation registers and MFMA.
    Agprs = "mai-insts",
    AtomicAddF32NoReturn = "atomic-fadd-no-rtn-insts",
    AtomicAddF32Return = "atomic-fadd-rtn-insts",
    /// In flat, global and buffer memory, and in LDS.
    AtomicAddF64 = "flat-buffer-global-fadd-f64-inst",
    AtomicBufferPackedBf16 = "atomic-buffer-pk-add-bf16-inst",
    AtomicDsPacked16 = "atomic-ds-pk-add-16-insts",
    AtomicFlatAddF32 = "flat-atomic-fadd-f32-inst",
    AtomicFlatPacked16 = "atomic-flat-pk-add-16-insts",
    AtomicGlobalPackedBf16 = "atomic-global-pk-add-bf16-inst",
    /// In flat, global and buffer memory.
    AtomicMinMaxF32 = "atomic-fmin-fmax-global-f32",
    /// In flat, global and buffer memory.
    AtomicMinMaxF64 = "atomic-fmin-fmax-global-f64",
    /// In global and buffer memory.
    AtomicPackedF16NoReturn = "atomic-buffer-global-pk-add-f16-no-rtn-insts",
    /// In global and buffer memory.
    AtomicPackedF16Return = "atomic-buffer-global-pk-add-f16-insts",
    /// `v_fmac_f32` and `v_xnor_b32`.
    DeepLearning = "dl-insts",
    Dot1 = "dot1-insts",
    Dot2 = "dot2-insts",
    Dot3 = "dot3-insts",
    Dot4 = "dot4-insts",
    Dot5 = "dot5-insts",
    Dot6 = "dot6-insts",
    Dot7 = "dot7-insts",
    Dot8 = "dot8-insts",
    Dot9 = "dot9-insts",
    Dot10 = "dot10-insts",
    Dot12 = "dot12-insts",
    Dot13 = "dot13-insts",
    /// DPP on 64-bit operands, with `row_newbcast` only.
    Dpp64 = "dpp-64bit",
    Dpp8 = "dpp8",
    /// The `row_bcast` and whole-wave shift and rotate controls.
    DppBroadcast,
    /// The second source of a VOP3 operation with DPP may be scalar.
    DppScalarSource = "dpp-src1-sgpr",
    /// VOPD.
    DualIssue = "vopd",
    DsSource2 = "ds-src2-insts",
    /// Sampling with a level of detail, and `gather4`.
    ExtendedImages = "extended-image-insts",
    FmaMix = "fma-mix-insts",
    Fp8 = "fp8-insts",
    Gds = "gds",
    Gfx90aInstructions = "gfx90a-insts",
    Gfx940Instructions = "gfx940-insts",
    Gfx950Instructions = "gfx950-insts",
    /// The few operations that gfx10.3 dropped.
    Gfx101Instructions,
    Gfx103Instructions = "gfx10-3-insts",
    Images = "image-insts",
    /// Loads from memory straight into LDS.
    LoadToLds = "vmem-to-lds-load-insts",
    MadF32 = "mad-mac-f32-insts",
    MadMix = "mad-mix-insts",
    /// `s_memtime` and `s_memrealtime`.
    MemTime = "s-memtime-inst",
    /// `v_movrel*`. Processors without it index VGPRs through `s_set_gpr_idx_on`.
    MoveRelative = "movrel",
    /// Image addresses in separate registers.
    Nsa = "nsa-encoding",
    PackedF32 = "packed-fp32-ops",
    PackedFmacF16 = "pk-fmac-f16-inst",
    RayTracing = "gfx10_a-encoding",
    ScalarFloat = "salu-float",
    /// Scalar stores, atomics and scratch accesses.
    ScalarStores = "scalar-stores",
    Sdwa = "sdwa",
    ShaderCycles = "shader-cycles-register",
    /// 16-bit operands name a half of a register.
    True16 = "true16",
    Vop3Literal = "vop3-literal",
    Xf32 = "xf32-insts",

    // Registers, memory and the launch.
    /// VGPR and AGPR tuples start on even registers.
    AlignedVgprTuples,
    /// The hardware sets up scratch, and it is reached with `scratch_*`.
    ArchitectedFlatScratch,
    /// Float atomics in memory honour `f32` denormals.
    AtomicF32Denormals,
    /// Memory operations may be outstanding at `s_barrier`.
    BackOffBarrier = "back-off-barrier",
    FastFmaF32 = "fast-fmaf",
    /// Agent-scope atomics work on fine-grained memory of the host or of another device.
    FineGrainedRemoteAtomics,
    KernargPreload = "kernarg-preload",
    /// The three work-item ids arrive in `v0`, ten bits each.
    PackedWorkItemIds,
    SramEccSupport,
    /// Stores have a counter of their own, `vscnt`.
    StoreCounter,
    /// VGPRs and AGPRs share one file, and memory operations take either.
    UnifiedRegisterFile,
    XnackSupport,

    // Bugs and hazards.
    /// The plain VOP1 conversions from FP8 and BF8 are unreliable; SDWA is not.
    ConvertFp8Vop1Bug,
    /// A D16 load and a 16-bit operation on the other half of its register depend on each other.
    D16WritesWholeRegister,
    /// `op_sel` does not work on dot products.
    DotOpSelBug,
    /// `flat_*` loses its immediate offset.
    FlatOffsetBug,
    /// A D16 gather's result must be sized as if unpacked.
    ImageGatherD16Bug,
    LdsBranchVmemHazard,
    /// In WGP mode, LDS and flat accesses of several dwords must be naturally aligned.
    LdsMisalignedBug,
    /// The result of `v_mad_u64_u32` and `v_mad_i64_i32` may not overlap a source.
    MadForwardingBug,
    /// Source C of an MFMA may not be an inline constant.
    MfmaInlineConstantBug,
    MsaaLoadBug,
    /// `scratch_*` with a scalar base may not have a negative offset.
    NegativeScratchOffsetBug,
    /// `scratch_*` with a vector address may not have a negative offset that 4 does not divide.
    NegativeUnalignedScratchOffsetBug,
    NsaClauseBug,
    NsaToVmemHazard,
    /// A branch may not have the offset 0x3f.
    Offset3fBug,
    PermlaneHazard,
    /// `scratch_*` with both addresses goes wrong if their sum carries out of the low two bits.
    ScratchSwizzleBug,
    /// The amount of a 64-bit shift may not be in a VGPR numbered 7 modulo 8 whose successor is not allocated.
    Shift64HighRegisterBug,
    SmemToVectorWriteHazard,
    TranscendentalUseHazard,
    /// `s_trap 2` does nothing in privileged mode.
    Trap2NopBug,
    /// In wave32, at least 16 user and system SGPRs must be enabled.
    UserSgprInit16Bug,
    VcmpxExecHazard,
    VmemToScalarWriteHazard,

    // Modes, which any processor can be asked for.
    /// Reach scratch with `scratch_*` instead of buffer operations. On wherever scratch is architected.
    FlatScratch = "enable-flat-scratch",
    /// Wait after every memory operation, so that a fault is reported at its instruction.
    PreciseMemory = "precise-memory",
    PromoteAlloca = "promote-alloca",
    /// Memory accesses need no alignment. On by default under HSA.
    UnalignedAccess = "unaligned-access-mode",
}

impl Feature {
    /// Whether `+name` turns it on for a processor that does not have it by default.
    pub(crate) const fn is_mode(self) -> bool {
        self as u8 >= Feature::FlatScratch as u8
    }

    /// Whether `-name` turns it off. The others decide how instructions are encoded, which no option can change.
    pub(crate) const fn is_optional(self) -> bool {
        use Feature::*;
        !matches!(
            self,
            Agprs
                | True16
                | Vop3Literal
                | MoveRelative
                | Gfx90aInstructions
                | Gfx940Instructions
                | Gfx950Instructions
                | Gfx103Instructions
        )
    }
}

/// A set of features.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Features(u128);

impl Features {
    pub const NONE: Features = Features(0);

    #[inline]
    pub const fn has(self, feature: Feature) -> bool {
        self.0 >> feature as u8 & 1 != 0
    }

    pub const fn with(self, features: &[Feature]) -> Features {
        match features {
            [] => self,
            [first, rest @ ..] => Features(self.0 | 1 << *first as u8).with(rest),
        }
    }

    pub const fn without(self, features: &[Feature]) -> Features {
        Features(self.0 & !Features::NONE.with(features).0)
    }

    pub const fn contains(self, other: Features) -> bool {
        self.0 & other.0 == other.0
    }

    pub fn iter(self) -> impl Iterator<Item = Feature> {
        Feature::ALL.iter().copied().filter(move |&feature| self.has(feature))
    }
}

/// Every feature name that LLVM 15 to 22 know, sorted. Most say nothing that the processor does not.
pub fn feature_names() -> impl Iterator<Item = &'static str> {
    FEATURE_NAMES.split_ascii_whitespace()
}

const FEATURE_NAMES: &str = include_str!("tables/feature-names.txt");

/// Searches the sorted text by bisection, so that no table has to be built or relocated.
pub(crate) fn is_feature_name(name: &str) -> bool {
    let mut text = FEATURE_NAMES.trim_ascii();
    while !text.is_empty() {
        let start = text[..text.len() / 2].rfind([' ', '\n']).map_or(0, |space| space + 1);
        let end = text[start..].find([' ', '\n']).map_or(text.len(), |length| start + length);
        text = match name.cmp(&text[start..end]) {
            std::cmp::Ordering::Equal => return true,
            std::cmp::Ordering::Less => text[..start].trim_ascii(),
            std::cmp::Ordering::Greater => text[end..].trim_ascii(),
        };
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_is_found() {
        assert!(feature_names().all(is_feature_name));
        assert!(Feature::ALL.iter().filter_map(|feature| feature.name()).all(is_feature_name));
        assert!(!["", "dot", "xnack-", "zzz", "0"].into_iter().any(is_feature_name));
    }
}
