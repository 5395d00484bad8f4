//! The names that assembly has for numbers. Each list is one string, so that it needs no relocations.

use crate::{Bits, Family, Feature, Format, Generation, Reg, Target};

/// Names in the order of their numbers, with `-` for a number that has none.
#[derive(Clone, Copy)]
pub(crate) struct Names(&'static str);

impl Names {
    pub fn name(self, number: impl Into<u32>) -> Option<&'static str> {
        self.0.split_ascii_whitespace().nth(number.into() as usize).filter(|&name| name != "-")
    }

    pub fn number(self, name: &str) -> Option<u32> {
        self.0
            .split_ascii_whitespace()
            .position(|candidate| candidate.eq_ignore_ascii_case(name))
            .map(|index| index as u32)
    }
}

pub(crate) const INLINE_FLOATS: Names = Names("0.5 -0.5 1.0 -1.0 2.0 -2.0 4.0 -4.0 0.15915494");
pub(crate) const SELECTS: Names = Names("BYTE_0 BYTE_1 BYTE_2 BYTE_3 WORD_0 WORD_1 DWORD");
pub(crate) const UNUSED: Names = Names("UNUSED_PAD UNUSED_SEXT UNUSED_PRESERVE");
pub(crate) const OUTPUT_MULTIPLIERS: Names = Names("- mul:2 mul:4 div:2");
pub(crate) const DIMENSIONS: Names = Names("1D 2D 3D CUBE 1D_ARRAY 2D_ARRAY 2D_MSAA 2D_MSAA_ARRAY");
pub(crate) const DIMENSION_PREFIX: &str = "SQ_RSRC_IMG_";
pub(crate) const INDEXED_OPERANDS: Names = Names("SRC0 SRC1 SRC2 DST");
/// In the order of [`Dependency`](crate::Dependency).
pub(crate) const DEPENDENCIES: Names =
    Names("depctr_hold_cnt depctr_sa_sdst depctr_va_vdst depctr_va_sdst depctr_va_ssrc depctr_va_vcc depctr_vm_vsrc");

const DELAYS: Names = Names(
    "NO_DEP VALU_DEP_1 VALU_DEP_2 VALU_DEP_3 VALU_DEP_4 TRANS32_DEP_1 TRANS32_DEP_2 TRANS32_DEP_3 FMA_ACCUM_CYCLE_1 \
     SALU_CYCLE_1 SALU_CYCLE_2 SALU_CYCLE_3",
);
/// The fields of `s_delay_alu`: name, position, mask and values.
pub(crate) const DELAY_FIELDS: [(&str, u32, u32, Names); 3] = [
    ("instid0", 0, 15, DELAYS),
    ("instskip", 4, 7, Names("SAME NEXT SKIP_1 SKIP_2 SKIP_3 SKIP_4")),
    ("instid1", 7, 15, DELAYS),
];

/// Special registers that come in pairs, whose halves end in `_lo` and `_hi`.
pub(crate) const PAIRS: [(&str, Reg); 4] =
    [("vcc", Reg::VCC), ("exec", Reg::EXEC), ("flat_scratch", Reg::FLAT_SCRATCH), ("xnack_mask", Reg::XNACK_MASK)];
/// Special registers that have one name whatever their size.
pub(crate) const SINGLES: [(&str, Reg); 10] = [
    ("null", Reg::NULL),
    ("m0", Reg::M0),
    ("src_shared_base", Reg::SHARED_BASE),
    ("src_shared_limit", Reg(236)),
    ("src_private_base", Reg::PRIVATE_BASE),
    ("src_private_limit", Reg(238)),
    ("src_pops_exiting_wave_id", Reg(239)),
    ("src_vccz", Reg::VCCZ),
    ("src_execz", Reg::EXECZ),
    ("src_scc", Reg::SCC),
];

/// The one-bit modifiers that follow an offset, in order.
pub(crate) const TRAILING_BITS: [Bits; 13] = [
    Bits::UNORM,
    Bits::GLC,
    Bits::SLC,
    Bits::DLC,
    Bits::SC1,
    Bits::R128,
    Bits::A16,
    Bits::LDS,
    Bits::TFE,
    Bits::LWE,
    Bits::ARRAY,
    Bits::D16,
    Bits::GDS,
];

/// In the order of [`Bits`].
pub(crate) fn bits(format: Format, family: Family) -> Names {
    Names(match (family, format) {
        (Family::Gfx942, format) if format != Format::Smem => "clamp sc0 nt - sc1 offen idxen lds gds",
        _ => "clamp glc slc dlc scc offen idxen lds gds tfe lwe unorm a16 d16 da r128",
    })
}

/// The DPP controls other than `quad_perm`: name, first and last code, and the argument of the first, if it has one.
pub(crate) fn dpp_controls(target: &Target) -> impl Iterator<Item = (&'static str, u16, u16, Option<u16>)> {
    let (is_gfx9, is_later) = (target.has(Feature::DppBroadcast), target.generation() > Generation::Gfx9);
    [
        (true, ("row_shl", 0x101, 0x10f, Some(1))),
        (true, ("row_shr", 0x111, 0x11f, Some(1))),
        (true, ("row_ror", 0x121, 0x12f, Some(1))),
        (is_gfx9, ("wave_shl", 0x130, 0x130, Some(1))),
        (is_gfx9, ("wave_rol", 0x134, 0x134, Some(1))),
        (is_gfx9, ("wave_shr", 0x138, 0x138, Some(1))),
        (is_gfx9, ("wave_ror", 0x13c, 0x13c, Some(1))),
        (true, ("row_mirror", 0x140, 0x140, None)),
        (true, ("row_half_mirror", 0x141, 0x141, None)),
        (is_gfx9, ("row_bcast", 0x142, 0x142, Some(15))),
        (is_gfx9, ("row_bcast", 0x143, 0x143, Some(31))),
        (target.has(Feature::Gfx90aInstructions), ("row_newbcast", 0x150, 0x15f, Some(0))),
        (is_later, ("row_share", 0x150, 0x15f, Some(0))),
        (is_later, ("row_xmask", 0x160, 0x16f, Some(0))),
    ]
    .into_iter()
    .filter_map(|(exists, control)| exists.then_some(control))
}

impl Target {
    /// Whether this is a DPP control of the target.
    pub fn has_dpp_control(&self, control: u16) -> bool {
        control < 0x100 || dpp_controls(self).any(|(_, first, last, _)| (first..=last).contains(&control))
    }
}

/// Without their `HW_REG_`.
pub(crate) fn hardware_registers(target: &Target) -> Names {
    Names(match target.family {
        Family::Gfx9 | Family::Gfx90a => {
            "- MODE STATUS TRAPSTS HW_ID GPR_ALLOC LDS_ALLOC IB_STS - - - - - - - SH_MEM_BASES TBA_LO TBA_HI TMA_LO \
             TMA_HI"
        }
        Family::Gfx942 => {
            "- MODE STATUS TRAPSTS HW_ID GPR_ALLOC LDS_ALLOC IB_STS - - - - - - - SH_MEM_BASES TBA_LO TBA_HI TMA_LO \
             TMA_HI XCC_ID SQ_PERF_SNAPSHOT_DATA SQ_PERF_SNAPSHOT_DATA1 SQ_PERF_SNAPSHOT_PC_LO SQ_PERF_SNAPSHOT_PC_HI"
        }
        Family::Gfx10 if target.has(Feature::Gfx101Instructions) => {
            "- MODE STATUS TRAPSTS - GPR_ALLOC LDS_ALLOC IB_STS - - - - - - - SH_MEM_BASES TBA_LO TBA_HI TMA_LO TMA_HI \
             FLAT_SCR_LO FLAT_SCR_HI XNACK_MASK HW_ID1 HW_ID2 POPS_PACKER"
        }
        Family::Gfx10 => {
            "- MODE STATUS TRAPSTS - GPR_ALLOC LDS_ALLOC IB_STS - - - - - - - SH_MEM_BASES TBA_LO TBA_HI TMA_LO TMA_HI \
             FLAT_SCR_LO FLAT_SCR_HI - HW_ID1 HW_ID2 POPS_PACKER - - - SHADER_CYCLES"
        }
        Family::Gfx11 => {
            "- MODE STATUS TRAPSTS - GPR_ALLOC LDS_ALLOC IB_STS - - - - - - - SH_MEM_BASES - - PERF_SNAPSHOT_PC_LO \
             PERF_SNAPSHOT_PC_HI FLAT_SCR_LO FLAT_SCR_HI - HW_ID1 HW_ID2 - - PERF_SNAPSHOT_DATA - SHADER_CYCLES"
        }
    })
}

/// Without their `MSG_`.
pub(crate) fn messages(target: &Target) -> Names {
    Names(match target.generation() {
        Generation::Gfx9 => {
            "- INTERRUPT GS GS_DONE SAVEWAVE STALL_WAVE_GEN HALT_WAVES ORDERED_PS_DONE EARLY_PRIM_DEALLOC GS_ALLOC_REQ \
             GET_DOORBELL - - - - SYSMSG"
        }
        Generation::Gfx10 => {
            "- INTERRUPT GS GS_DONE SAVEWAVE STALL_WAVE_GEN HALT_WAVES ORDERED_PS_DONE EARLY_PRIM_DEALLOC GS_ALLOC_REQ \
             GET_DOORBELL GET_DDID - - - SYSMSG"
        }
        Generation::Gfx11 => "- INTERRUPT HS_TESSFACTOR DEALLOC_VGPRS - STALL_WAVE_GEN HALT_WAVES - - GS_ALLOC_REQ",
    })
}

/// gfx11's messages with an answer are numbered from here.
pub(crate) const FIRST_ANSWERED_MESSAGE: u32 = 128;
pub(crate) const ANSWERED_MESSAGES: Names =
    Names("RTN_GET_DOORBELL RTN_GET_DDID RTN_GET_TMA RTN_GET_REALTIME RTN_SAVE_WAVE RTN_GET_TBA RTN_GET_TBA_TO_PC");

/// The operations of a message that has some, before gfx11.
pub(crate) fn message_operations(message: u32) -> Option<Names> {
    match message {
        2 => Some(Names("- GS_OP_CUT GS_OP_EMIT GS_OP_EMIT_CUT")),
        3 => Some(Names("GS_OP_NOP GS_OP_CUT GS_OP_EMIT GS_OP_EMIT_CUT")),
        15 => Some(Names("- SYSMSG_OP_ECC_ERR_INTERRUPT SYSMSG_OP_REG_RD - SYSMSG_OP_TTRACE_PC")),
        _ => None,
    }
}

pub(crate) const DATA_FORMATS: Names = Names(
    "INVALID 8 16 8_8 32 16_16 10_11_11 11_11_10 10_10_10_2 2_10_10_10 8_8_8_8 32_32 16_16_16_16 32_32_32 32_32_32_32 \
     RESERVED_15",
);
pub(crate) const NUMBER_FORMATS: Names = Names("UNORM SNORM USCALED SSCALED UINT SINT RESERVED_6 FLOAT");
/// 8-bit UNORM, in every family.
pub(crate) const DEFAULT_TYPED_FORMAT: u8 = 1;

/// From gfx10 on, the format of a typed buffer is an index into these pairs of data format and number format.
pub(crate) fn unified_formats(family: Family) -> impl Iterator<Item = (u32, u32)> {
    const FIXED: u8 = 0x3f;
    const FLOAT: u8 = 0x80;
    const WIDE: u8 = FLOAT | 0x30;
    const ALL: u8 = FIXED | FLOAT;
    let (packed, ten_bit) = if family == Family::Gfx11 { (FLOAT, 0x33) } else { (ALL, FIXED) };
    let numbers = [1, FIXED, ALL, FIXED, WIDE, ALL, packed, packed, ten_bit, FIXED, FIXED, WIDE, ALL, WIDE, WIDE];
    (0..)
        .zip(numbers)
        .flat_map(|(data, set)| (0..8).filter(move |number| set >> number & 1 != 0).map(move |number| (data, number)))
}
