//! The processors, as rows of features, bugs and sizes.

use crate::Feature::{self, *};
use crate::Features;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Generation {
    Gfx9,
    Gfx10,
    Gfx11,
}

/// Processors that encode instructions alike. Each is a column of the opcode tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Family {
    /// gfx900 to gfx90c, with gfx908.
    Gfx9,
    Gfx90a,
    /// With gfx950.
    Gfx942,
    Gfx10,
    Gfx11,
}

impl Family {
    pub const ALL: [Family; 5] = [Family::Gfx9, Family::Gfx90a, Family::Gfx942, Family::Gfx10, Family::Gfx11];

    #[inline]
    pub const fn generation(self) -> Generation {
        match self {
            Family::Gfx9 | Family::Gfx90a | Family::Gfx942 => Generation::Gfx9,
            Family::Gfx10 => Generation::Gfx10,
            Family::Gfx11 => Generation::Gfx11,
        }
    }
}

#[derive(Debug)]
pub struct Processor {
    pub name: &'static str,
    /// The machine field of the ELF header's flags.
    pub elf_machine: u8,
    pub family: Family,
    pub features: Features,
    /// The most waves that one SIMD holds.
    pub max_waves: u8,
    /// The VGPRs of one SIMD in wave64. Wave32 has twice as many.
    pub vgpr_file: u16,
    /// The unit in which a wave64 is given VGPRs. That of a wave32 is twice as large.
    pub vgpr_granule: u8,
    /// The LDS that one workgroup can address.
    pub lds_bytes: u32,
    /// The ELF machine of the generic processor whose code this one runs, or 0.
    generic: u8,
}

impl PartialEq for Processor {
    fn eq(&self, other: &Processor) -> bool {
        self.elf_machine == other.elf_machine
    }
}

impl Eq for Processor {}

impl Processor {
    pub fn all() -> &'static [Processor] {
        &PROCESSORS
    }

    pub fn named(name: &str) -> Option<&'static Processor> {
        PROCESSORS.iter().find(|processor| processor.name == name)
    }

    pub fn with_elf_machine(machine: u8) -> Option<&'static Processor> {
        PROCESSORS.iter().find(|processor| processor.elf_machine == machine)
    }

    /// A generic processor stands for several real ones, and needs code object version 6.
    pub fn is_generic(&self) -> bool {
        self.generic == self.elf_machine
    }

    /// Whether this is `other`, or one of the processors that the generic `other` stands for.
    pub fn belongs_to(&self, other: &Processor) -> bool {
        self == other || self.generic == other.elf_machine
    }

    pub fn generation(&self) -> Generation {
        self.family.generation()
    }

    const fn named_as(&self, name: &'static str, elf_machine: u8) -> Processor {
        Processor { name, elf_machine, ..*self }
    }

    const fn with(self, features: &[Feature]) -> Processor {
        Processor { features: self.features.with(features), ..self }
    }

    const fn without(self, features: &[Feature]) -> Processor {
        Processor { features: self.features.without(features), ..self }
    }

    /// With half as many VGPRs again.
    const fn enlarged(self) -> Processor {
        Processor { vgpr_file: 768, vgpr_granule: 12, ..self }
    }
}

const COMMON: Features = Features::NONE.with(&[FastFmaF32, PromoteAlloca, Images, ExtendedImages, Gds]);
const BEFORE_GFX11: Features = COMMON.with(&[Sdwa, MemTime, LoadToLds]);
const BEFORE_GFX103: Features = BEFORE_GFX11.with(&[MadF32, DsSource2, ScalarStores, XnackSupport]);
const SINCE_GFX10: &[Feature] = &[
    AtomicMinMaxF32,
    BackOffBarrier,
    DeepLearning,
    Dpp8,
    FmaMix,
    MoveRelative,
    Nsa,
    PackedFmacF16,
    StoreCounter,
    Vop3Literal,
];
const SINCE_GFX103: &[Feature] = &[Gfx103Instructions, RayTracing, ShaderCycles];
const RDNA_DOTS: &[Feature] = &[Dot1, Dot2, Dot5, Dot6, Dot7, Dot10];

const GFX9: Processor = Processor {
    name: "gfx9-generic",
    elf_machine: 0x51,
    generic: 0x51,
    family: Family::Gfx9,
    features: BEFORE_GFX103.with(&[DppBroadcast, NegativeScratchOffsetBug, ImageGatherD16Bug]),
    max_waves: 10,
    vgpr_file: 256,
    vgpr_granule: 4,
    lds_bytes: 64 * 1024,
};

const GFX906: Processor =
    GFX9.named_as("gfx906", 0x2f).with(&[FmaMix, DeepLearning, Dot1, Dot2, Dot7, Dot10, SramEccSupport]);

const CDNA: Processor = Processor { generic: 0, ..GFX906 }.with(&[
    Agprs,
    AtomicAddF32NoReturn,
    AtomicPackedF16NoReturn,
    Dot3,
    Dot4,
    Dot5,
    Dot6,
    PackedFmacF16,
]);

const CDNA2: Processor = Processor { family: Family::Gfx90a, max_waves: 8, vgpr_file: 512, vgpr_granule: 8, ..CDNA }
    .without(&[DsSource2, ExtendedImages, Gds, ImageGatherD16Bug])
    .with(&[
        AlignedVgprTuples,
        AtomicAddF32Return,
        AtomicAddF64,
        AtomicMinMaxF64,
        AtomicPackedF16Return,
        BackOffBarrier,
        Dpp64,
        Gfx90aInstructions,
        KernargPreload,
        PackedF32,
        PackedWorkItemIds,
        UnifiedRegisterFile,
    ]);

const GFX94: Processor =
    Processor { name: "gfx9-4-generic", elf_machine: 0x5f, generic: 0x5f, family: Family::Gfx942, ..CDNA2 }
        .without(&[Images, MadF32])
        .with(&[
            ArchitectedFlatScratch,
            AtomicDsPacked16,
            AtomicF32Denormals,
            AtomicFlatAddF32,
            AtomicFlatPacked16,
            AtomicGlobalPackedBf16,
            DotOpSelBug,
            FineGrainedRemoteAtomics,
            FlatScratch,
            Gfx940Instructions,
        ]);

const GFX101: Processor = Processor {
    name: "gfx10-1-generic",
    elf_machine: 0x52,
    generic: 0x52,
    family: Family::Gfx10,
    features: BEFORE_GFX103.with(SINCE_GFX10).with(&[
        AtomicMinMaxF64,
        FlatOffsetBug,
        Gfx101Instructions,
        LdsBranchVmemHazard,
        LdsMisalignedBug,
        NegativeUnalignedScratchOffsetBug,
        NsaClauseBug,
        NsaToVmemHazard,
        Offset3fBug,
        PermlaneHazard,
        SmemToVectorWriteHazard,
        VcmpxExecHazard,
        VmemToScalarWriteHazard,
    ]),
    max_waves: 20,
    vgpr_file: 512,
    vgpr_granule: 4,
    lds_bytes: 64 * 1024,
};

const GFX103: Processor = Processor {
    name: "gfx10-3-generic",
    elf_machine: 0x53,
    generic: 0x53,
    features: BEFORE_GFX11.with(SINCE_GFX10).with(SINCE_GFX103).with(RDNA_DOTS).with(&[AtomicMinMaxF64]),
    max_waves: 16,
    vgpr_granule: 8,
    ..GFX101
};

const RDNA3: Processor = Processor {
    name: "gfx11-generic",
    elf_machine: 0x54,
    generic: 0x54,
    family: Family::Gfx11,
    features: COMMON.with(SINCE_GFX10).with(SINCE_GFX103).with(&[
        ArchitectedFlatScratch,
        AtomicAddF32NoReturn,
        AtomicAddF32Return,
        AtomicF32Denormals,
        AtomicFlatAddF32,
        D16WritesWholeRegister,
        Dot5,
        Dot7,
        Dot8,
        Dot9,
        Dot10,
        Dot12,
        DotOpSelBug,
        DualIssue,
        FlatScratch,
        PackedWorkItemIds,
        PermlaneHazard,
        ScratchSwizzleBug,
        True16,
    ]),
    ..GFX103
};

const GFX110: Processor = RDNA3.with(&[MadForwardingBug, MsaaLoadBug, TranscendentalUseHazard, Trap2NopBug]);
const GFX115: Processor = RDNA3.with(&[DppScalarSource, ScalarFloat]);

static PROCESSORS: [Processor; 34] = [
    GFX9.named_as("gfx900", 0x2c).with(&[MadMix]),
    GFX9.named_as("gfx902", 0x2d).with(&[MadMix]),
    GFX9.named_as("gfx904", 0x2e).with(&[FmaMix]),
    GFX906,
    CDNA.named_as("gfx908", 0x30).with(&[MfmaInlineConstantBug]),
    GFX9.named_as("gfx909", 0x31).with(&[MadMix]),
    CDNA2.named_as("gfx90a", 0x3f).with(&[Shift64HighRegisterBug]),
    GFX9.named_as("gfx90c", 0x32).with(&[MadMix]),
    GFX94.named_as("gfx942", 0x4c).with(&[Fp8, Xf32, ConvertFp8Vop1Bug]),
    Processor { lds_bytes: 160 * 1024, ..GFX94 }.named_as("gfx950", 0x4f).with(&[
        Fp8,
        Gfx950Instructions,
        AtomicBufferPackedBf16,
        Dot12,
        Dot13,
    ]),
    GFX101.named_as("gfx1010", 0x33),
    GFX101.named_as("gfx1011", 0x34).with(RDNA_DOTS),
    GFX101.named_as("gfx1012", 0x35).with(RDNA_DOTS),
    GFX101.named_as("gfx1013", 0x42).with(&[RayTracing]),
    GFX103.named_as("gfx1030", 0x36),
    GFX103.named_as("gfx1031", 0x37),
    GFX103.named_as("gfx1032", 0x38),
    GFX103.named_as("gfx1033", 0x39),
    GFX103.named_as("gfx1034", 0x3e),
    GFX103.named_as("gfx1035", 0x3d),
    GFX103.named_as("gfx1036", 0x45),
    GFX110.named_as("gfx1100", 0x41).with(&[UserSgprInit16Bug]).enlarged(),
    GFX110.named_as("gfx1101", 0x46).enlarged(),
    GFX110.named_as("gfx1102", 0x47).with(&[UserSgprInit16Bug]),
    GFX110.named_as("gfx1103", 0x44),
    GFX115.named_as("gfx1150", 0x43),
    GFX115.named_as("gfx1151", 0x4a).enlarged(),
    GFX115.named_as("gfx1152", 0x55),
    GFX115.named_as("gfx1153", 0x58),
    GFX9,
    GFX94,
    GFX101,
    GFX103,
    GFX110.with(&[UserSgprInit16Bug]),
];
