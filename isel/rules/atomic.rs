//! Which instruction does each atomic operation, and when it may be used.

use wavelc_targets::{Feature, Format, Opcode, Opcode::*, Target};

use super::{Context, address};
use crate::ir::{Access, AccessFlags, Rmw, Scope, Type};

/// The global, flat and buffer instructions, then those for LDS without and with a result.
#[rustfmt::skip]
fn row(rmw: Rmw, ty: Type) -> Option<[Opcode; 5]> {
    let is_wide = ty.bits() == 64;
    let pick = |narrow, wide| if is_wide { wide } else { narrow };
    Some(match (rmw, ty.element()) {
        _ if !matches!(ty.bits(), 32 | 64) || ty.is_vector() && rmw != Rmw::FAdd && rmw != Rmw::Exchange => return None,
        (Rmw::Exchange, _) => pick([GlobalAtomicSwapB32, FlatAtomicSwapB32, BufferAtomicSwapB32, DsStorexchgRtnB32, DsStorexchgRtnB32], [GlobalAtomicSwapB64, FlatAtomicSwapB64, BufferAtomicSwapB64, DsStorexchgRtnB64, DsStorexchgRtnB64]),
        (Rmw::Add, _) => pick([GlobalAtomicAddU32, FlatAtomicAddU32, BufferAtomicAddU32, DsAddU32, DsAddRtnU32], [GlobalAtomicAddU64, FlatAtomicAddU64, BufferAtomicAddU64, DsAddU64, DsAddRtnU64]),
        (Rmw::Sub, _) => pick([GlobalAtomicSubU32, FlatAtomicSubU32, BufferAtomicSubU32, DsSubU32, DsSubRtnU32], [GlobalAtomicSubU64, FlatAtomicSubU64, BufferAtomicSubU64, DsSubU64, DsSubRtnU64]),
        (Rmw::And, _) => pick([GlobalAtomicAndB32, FlatAtomicAndB32, BufferAtomicAndB32, DsAndB32, DsAndRtnB32], [GlobalAtomicAndB64, FlatAtomicAndB64, BufferAtomicAndB64, DsAndB64, DsAndRtnB64]),
        (Rmw::Or, _) => pick([GlobalAtomicOrB32, FlatAtomicOrB32, BufferAtomicOrB32, DsOrB32, DsOrRtnB32], [GlobalAtomicOrB64, FlatAtomicOrB64, BufferAtomicOrB64, DsOrB64, DsOrRtnB64]),
        (Rmw::Xor, _) => pick([GlobalAtomicXorB32, FlatAtomicXorB32, BufferAtomicXorB32, DsXorB32, DsXorRtnB32], [GlobalAtomicXorB64, FlatAtomicXorB64, BufferAtomicXorB64, DsXorB64, DsXorRtnB64]),
        (Rmw::Max, _) => pick([GlobalAtomicMaxI32, FlatAtomicMaxI32, BufferAtomicMaxI32, DsMaxI32, DsMaxRtnI32], [GlobalAtomicMaxI64, FlatAtomicMaxI64, BufferAtomicMaxI64, DsMaxI64, DsMaxRtnI64]),
        (Rmw::Min, _) => pick([GlobalAtomicMinI32, FlatAtomicMinI32, BufferAtomicMinI32, DsMinI32, DsMinRtnI32], [GlobalAtomicMinI64, FlatAtomicMinI64, BufferAtomicMinI64, DsMinI64, DsMinRtnI64]),
        (Rmw::UMax, _) => pick([GlobalAtomicMaxU32, FlatAtomicMaxU32, BufferAtomicMaxU32, DsMaxU32, DsMaxRtnU32], [GlobalAtomicMaxU64, FlatAtomicMaxU64, BufferAtomicMaxU64, DsMaxU64, DsMaxRtnU64]),
        (Rmw::UMin, _) => pick([GlobalAtomicMinU32, FlatAtomicMinU32, BufferAtomicMinU32, DsMinU32, DsMinRtnU32], [GlobalAtomicMinU64, FlatAtomicMinU64, BufferAtomicMinU64, DsMinU64, DsMinRtnU64]),
        (Rmw::IncrementWrap, _) => pick([GlobalAtomicIncU32, FlatAtomicIncU32, BufferAtomicIncU32, DsIncU32, DsIncRtnU32], [GlobalAtomicIncU64, FlatAtomicIncU64, BufferAtomicIncU64, DsIncU64, DsIncRtnU64]),
        (Rmw::DecrementWrap, _) => pick([GlobalAtomicDecU32, FlatAtomicDecU32, BufferAtomicDecU32, DsDecU32, DsDecRtnU32], [GlobalAtomicDecU64, FlatAtomicDecU64, BufferAtomicDecU64, DsDecU64, DsDecRtnU64]),
        (Rmw::FAdd, Type::F16) if !is_wide => [GlobalAtomicPkAddF16, FlatAtomicPkAddF16, BufferAtomicPkAddF16, DsPkAddF16, DsPkAddRtnF16],
        (Rmw::FAdd, Type::BF16) if !is_wide => [GlobalAtomicPkAddBf16, FlatAtomicPkAddBf16, BufferAtomicPkAddBf16, DsPkAddBf16, DsPkAddRtnBf16],
        _ if ty.is_vector() => return None,
        (Rmw::FAdd, _) => pick([GlobalAtomicAddF32, FlatAtomicAddF32, BufferAtomicAddF32, DsAddF32, DsAddRtnF32], [GlobalAtomicAddF64, FlatAtomicAddF64, BufferAtomicAddF64, DsAddF64, DsAddRtnF64]),
        (Rmw::FMin, _) => pick([GlobalAtomicMinF32, FlatAtomicMinF32, BufferAtomicMinF32, DsMinF32, DsMinRtnF32], [GlobalAtomicMinF64, FlatAtomicMinF64, BufferAtomicMinF64, DsMinF64, DsMinRtnF64]),
        (Rmw::FMax, _) => pick([GlobalAtomicMaxF32, FlatAtomicMaxF32, BufferAtomicMaxF32, DsMaxF32, DsMaxRtnF32], [GlobalAtomicMaxF64, FlatAtomicMaxF64, BufferAtomicMaxF64, DsMaxF64, DsMaxRtnF64]),
        _ => return None,
    })
}

/// The instruction for an operation on values of `ty`, if the processor has one.
pub fn opcode(target: &Target, format: Format, rmw: Rmw, ty: Type, returns: bool) -> Option<Opcode> {
    if (rmw, format, ty) == (Rmw::SubSat, Format::Global, Type::I32) {
        return Some(GlobalAtomicCsubU32).filter(|&opcode| target.supports(opcode));
    }
    let column = [Format::Global, Format::Flat, Format::Mubuf, Format::Ds].iter().position(|&other| other == format)?;
    Some(row(rmw, ty)?[column + usize::from(format == Format::Ds && returns)]).filter(|&opcode| target.supports(opcode))
}

pub fn compare_and_swap(target: &Target, format: Format, ty: Type, returns: bool) -> Option<Opcode> {
    let rows: &[[Opcode; 2]] = match format {
        Format::Global => &[[GlobalAtomicCmpswapB32, GlobalAtomicCmpswapB64]],
        Format::Flat => &[[FlatAtomicCmpswapB32, FlatAtomicCmpswapB64]],
        Format::Mubuf => &[[BufferAtomicCmpswapB32, BufferAtomicCmpswapB64]],
        Format::Ds if returns => &[[DsCmpstRtnB32, DsCmpstRtnB64], [DsCmpstoreRtnB32, DsCmpstoreRtnB64]],
        Format::Ds => &[[DsCmpstB32, DsCmpstB64], [DsCmpstoreB32, DsCmpstoreB64]],
        _ => &[],
    };
    let column = [32, 64].iter().position(|&bits| bits == ty.bits())?;
    rows.iter().map(|row| row[column]).find(|&opcode| target.supports(opcode))
}

/// Whether an `atomicrmw` may be its one instruction, and not a loop of compare-and-swap.
pub fn is_native(context: &Context, access: Access, ty: Type, returns: bool) -> bool {
    let (target, format) = (&context.target, address::format(context, access.space));
    if opcode(target, format, access.rmw, ty, returns).is_none() {
        return false;
    } else if format == Format::Ds {
        return true;
    }
    let has = |flag| access.flags.contains(flag);
    let is_suitable = match (access.rmw, ty.element()) {
        (Rmw::FAdd, Type::F32) => {
            (!returns || target.has(Feature::AtomicAddF32Return))
                && (target.has(Feature::AtomicF32Denormals)
                    || has(AccessFlags::IGNORE_DENORMAL_MODE)
                    || !context.keeps_denormals(ty))
        }
        (Rmw::FAdd, Type::F16) => !returns || target.has(Feature::AtomicPackedF16Return),
        _ => true,
    };
    // Fine-grained memory may be that of the host or of another device, and PCIe can only add, swap, and compare and swap.
    let reaches_anywhere = target.has(Feature::FineGrainedRemoteAtomics);
    let reaches_memory = matches!(access.rmw, Rmw::Add | Rmw::Exchange)
        || has(AccessFlags::NO_FINE_GRAINED)
        || has(AccessFlags::NO_REMOTE) && (reaches_anywhere || ty.is_int())
        || reaches_anywhere && access.scope != Scope::System;
    is_suitable && reaches_memory
}
