//! The intrinsics that are one instruction each: which instruction, and where each argument goes in it.

use wavelc_targets::{Opcode, Opcode::*};

/// What an argument becomes. All but the first two kinds are constants.
#[derive(Clone, Copy)]
pub(super) enum Role {
    /// The source in this position.
    Source(u8),
    /// What the instruction reads from M0 or VCC.
    Implicit,
    Clamp,
    /// Whether the source in this position is signed, which `neg` says.
    Signed(u8),
    /// The first bit of `op_sel` that it sets, and how many.
    OpSel(u8, u8),
    /// The immediate, of this many bits.
    Immediate(u8),
    /// The byte or word of the source, by SDWA.
    Byte,
    Word,
}

use Role::*;

const A: Role = Source(0);
const B: Role = Source(1);
const C: Role = Source(2);
const D: Role = Source(3);
const SIMM16: Role = Immediate(16);
const SOURCE_WORD: Role = OpSel(0, 1);
const SOURCE_BYTE: Role = OpSel(0, 2);
const RESULT_WORD: Role = OpSel(3, 1);
const RESULT_BYTE: Role = OpSel(2, 2);

/// The instructions for an intrinsic, of which the call's types choose one, and the roles of its arguments.
pub(super) fn row(name: &str) -> Option<(&'static [Opcode], &'static [Role])> {
    Some(match name {
        "rcp" => (&[VRcpF32, VRcpF16, VRcpF64], &[A]),
        "rsq" => (&[VRsqF32, VRsqF16, VRsqF64], &[A]),
        "sqrt" => (&[VSqrtF32, VSqrtF16, VSqrtF64], &[A]),
        "exp2" => (&[VExpF32, VExpF16], &[A]),
        "log" => (&[VLogF32, VLogF16], &[A]),
        "sin" => (&[VSinF32, VSinF16], &[A]),
        "cos" => (&[VCosF32, VCosF16], &[A]),
        "fract" => (&[VFractF32, VFractF16, VFractF64], &[A]),
        "frexp.mant" => (&[VFrexpMantF32, VFrexpMantF16, VFrexpMantF64], &[A]),
        "frexp.exp" => (&[VFrexpExpI32F32, VFrexpExpI16F16, VFrexpExpI32F64], &[A]),
        "class" => (&[VCmpClassF32, VCmpClassF16, VCmpClassF64], &[A, B]),
        "fmed3" => (&[VMed3F32, VMed3F16], &[A, B, C]),
        "fmad.ftz" => (&[VMadF32, VMadF16], &[A, B, C]),
        "fmul.legacy" => (&[VMulDx9ZeroF32], &[A, B]),
        "fma.legacy" => (&[VFmaDx9ZeroF32], &[A, B, C]),
        "div.fixup" => (&[VDivFixupF32, VDivFixupF16, VDivFixupF64], &[A, B, C]),
        "div.fmas" => (&[VDivFmasF32, VDivFmasF64], &[A, B, C, Implicit]),
        "trig.preop" => (&[VTrigPreopF64], &[A, B]),
        "cubeid" => (&[VCubeidF32], &[A, B, C]),
        "cubema" => (&[VCubemaF32], &[A, B, C]),
        "cubesc" => (&[VCubescF32], &[A, B, C]),
        "cubetc" => (&[VCubetcF32], &[A, B, C]),

        "perm" => (&[VPermB32], &[A, B, C]),
        "alignbyte" => (&[VAlignbyteB32], &[A, B, C]),
        "ubfe" => (&[VBfeU32], &[A, B, C]),
        "sbfe" => (&[VBfeI32], &[A, B, C]),
        "sffbh" => (&[VClsI32], &[A]),
        "mul.i24" => (&[VMulI32I24], &[A, B]),
        "mul.u24" => (&[VMulU32U24], &[A, B]),
        "mulhi.i24" => (&[VMulHiI32I24], &[A, B]),
        "mulhi.u24" => (&[VMulHiU32U24], &[A, B]),
        "lerp" => (&[VLerpU8], &[A, B, C]),
        "sad.u8" => (&[VSadU8], &[A, B, C]),
        "sad.hi.u8" => (&[VSadHiU8], &[A, B, C]),
        "sad.u16" => (&[VSadU16], &[A, B, C]),
        "msad.u8" => (&[VMsadU8], &[A, B, C]),
        "qsad.pk.u16.u8" => (&[VQsadPkU16U8], &[A, B, C]),
        "mqsad.pk.u16.u8" => (&[VMqsadPkU16U8], &[A, B, C]),
        "mqsad.u32.u8" => (&[VMqsadU32U8], &[A, B, C]),
        "bitop3" => (&[VBitop3B32, VBitop3B16], &[A, B, C, Immediate(8)]),
        "prng.b32" => (&[VPrngB32], &[A]),
        "ashr.pk.i8.i32" => (&[VAshrPkI8I32], &[A, B, C]),
        "ashr.pk.u8.i32" => (&[VAshrPkU8I32], &[A, B, C]),

        "fdot2" => (&[VDot2F32F16], &[A, B, C, Clamp]),
        "fdot2.f16.f16" => (&[VDot2F16F16], &[A, B, C]),
        "fdot2.bf16.bf16" => (&[VDot2Bf16Bf16], &[A, B, C]),
        "fdot2.f32.bf16" => (&[VDot2F32Bf16], &[A, B, C, Clamp]),
        "fdot2c.f32.bf16" => (&[VDot2cF32Bf16], &[A, B, C, Clamp]),
        "sdot2" => (&[VDot2I32I16], &[A, B, C, Clamp]),
        "udot2" => (&[VDot2U32U16], &[A, B, C, Clamp]),
        "sdot4" => (&[VDot4I32I8, VDot4I32Iu8], &[A, B, C, Clamp]),
        "sdot8" => (&[VDot8I32I4, VDot8I32Iu4], &[A, B, C, Clamp]),
        "udot4" => (&[VDot4U32U8], &[A, B, C, Clamp]),
        "udot8" => (&[VDot8U32U4], &[A, B, C, Clamp]),
        "sudot4" => (&[VDot4I32Iu8], &[Signed(0), A, Signed(1), B, C, Clamp]),
        "sudot8" => (&[VDot8I32Iu4], &[Signed(0), A, Signed(1), B, C, Clamp]),

        "cvt.pkrtz" => (&[VCvtPkRtzF16F32], &[A, B]),
        "cvt.pknorm.i16" => (&[VCvtPkNormI16F32], &[A, B]),
        "cvt.pknorm.u16" => (&[VCvtPkNormU16F32], &[A, B]),
        "cvt.pk.i16" => (&[VCvtPkI16I32], &[A, B]),
        "cvt.pk.u16" => (&[VCvtPkU16U32], &[A, B]),
        "cvt.pk.u8.f32" => (&[VCvtPkU8F32], &[A, B, C]),
        "cvt.off.f32.i4" => (&[VCvtOffF32I4], &[A]),
        "cvt.f32.fp8" => (&[VCvtF32Fp8], &[A, Byte]),
        "cvt.f32.bf8" => (&[VCvtF32Bf8], &[A, Byte]),
        "cvt.pk.f32.fp8" => (&[VCvtPkF32Fp8], &[A, Word]),
        "cvt.pk.f32.bf8" => (&[VCvtPkF32Bf8], &[A, Word]),
        "cvt.pk.fp8.f32" => (&[VCvtPkFp8F32], &[A, B, C, RESULT_WORD]),
        "cvt.pk.bf8.f32" => (&[VCvtPkBf8F32], &[A, B, C, RESULT_WORD]),
        "cvt.sr.fp8.f32" => (&[VCvtSrFp8F32], &[A, B, C, RESULT_BYTE]),
        "cvt.sr.bf8.f32" => (&[VCvtSrBf8F32], &[A, B, C, RESULT_BYTE]),
        "cvt.sr.f16.f32" => (&[VCvtSrF16F32], &[C, A, B, RESULT_WORD]),
        "cvt.sr.bf16.f32" => (&[VCvtSrBf16F32], &[C, A, B, RESULT_WORD]),

        "s.nop" => (&[SNop], &[SIMM16]),
        "s.sleep" => (&[SSleep], &[SIMM16]),
        "s.sethalt" => (&[SSethalt], &[SIMM16]),
        "s.setprio" => (&[SSetprio], &[SIMM16]),
        "s.waitcnt" => (&[SWaitcnt], &[SIMM16]),
        "s.wait.event.export.ready" => (&[SWaitEvent], &[]),
        "s.incperflevel" => (&[SIncperflevel], &[SIMM16]),
        "s.decperflevel" => (&[SDecperflevel], &[SIMM16]),
        "s.ttracedata" => (&[STtracedata], &[Implicit]),
        "s.ttracedata.imm" => (&[STtracedataImm], &[SIMM16]),
        "s.sendmsg" => (&[SSendmsg], &[SIMM16, Implicit]),
        "s.sendmsghalt" => (&[SSendmsghalt], &[SIMM16, Implicit]),
        "s.sendmsg.rtn" => (&[SSendmsgRtnB32, SSendmsgRtnB64], &[Immediate(8)]),
        "s.getreg" => (&[SGetregB32], &[SIMM16]),
        "s.setreg" => (&[SSetregB32], &[SIMM16, A]),
        "s.getpc" => (&[SGetpcB64], &[]),
        "s.memtime" => (&[SMemtime], &[]),
        "s.memrealtime" => (&[SMemrealtime], &[]),
        "s.bitreplicate" => (&[SBitreplicateB64B32], &[A]),
        "s.quadmask" => (&[SQuadmaskB32, SQuadmaskB64], &[A]),
        "s.wqm" => (&[SWqmB32, SWqmB64], &[A]),
        "s.dcache.inv" => (&[SDcacheInv], &[]),
        "s.dcache.inv.vol" => (&[SDcacheInvVol], &[]),
        "s.dcache.wb" => (&[SDcacheWb], &[]),
        "s.dcache.wb.vol" => (&[SDcacheWbVol], &[]),
        "buffer.wbinvl1" => (&[BufferWbinvl1], &[]),
        "buffer.wbinvl1.vol" => (&[BufferWbinvl1Vol], &[]),
        _ => return None,
    })
}

/// The roles for a `cvt.scalef32.*` intrinsic, which is named after its instruction. `name` is the rest of that name.
pub(super) fn scaled_conversion(name: &str) -> Option<&'static [Role]> {
    let mut words = name.rsplitn(3, '.');
    let (from, to, manner) = (words.next()?, words.next()?, words.next().unwrap_or_default());
    Some(match (manner, to, from) {
        ("pk32", ..) => &[A, B],
        ("sr.pk32" | "2xpk16", ..) => &[A, B, C],
        ("sr" | "sr.pk", ..) | ("pk", "fp4", "f32") => &[D, A, B, C, RESULT_BYTE],
        ("pk", "fp4", _) => &[C, A, B, RESULT_BYTE],
        ("pk", "fp8" | "bf8", "f32") => &[D, A, B, C, RESULT_WORD],
        ("pk", "fp8" | "bf8", _) => &[C, A, B, RESULT_WORD],
        ("pk", _, "fp4") | ("", "f32", _) => &[A, B, SOURCE_BYTE],
        ("pk", ..) => &[A, B, SOURCE_WORD],
        ("", "f16", _) => &[C, A, B, SOURCE_BYTE, RESULT_WORD],
        _ => return None,
    })
}
