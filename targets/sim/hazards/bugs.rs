//! The hardware's bugs that one instruction meets on its own.

use wavelc_targets::{Bits, Control, Feature, Format, Generation, Opcode, Operand, Target, Traits};

use crate::code::Step;
use crate::error::{Checked, ErrorKind, fault};
use crate::execute::Location;
use crate::load::Descriptor;

/// The bugs that show in an instruction's fields.
pub fn check_alone(step: &Step, descriptor: &Descriptor) -> Checked {
    use Opcode::*;
    let (target, opcode, uses, modifiers) =
        (&descriptor.target, step.opcode(), &step.instruction.uses, &step.instruction.modifiers);
    let (generation, format) = (target.generation(), opcode.format());
    let is_last_of_block = |operand| matches!(operand, Operand::Reg(register, _) if register.is_vgpr() && u32::from(register.number()) + 1 == descriptor.vgprs + descriptor.agprs);
    let (name, message) = match opcode {
        SClause if step.immediate() % 64 + 1 > if generation == Generation::Gfx11 { 32 } else { 63 } => {
            ("clause-length", "the clause is longer than this processor can hold")
        }
        SSetInstPrefetchDistance if target.has(Feature::Offset3fBug) => {
            ("inst-prefetch", "this processor can hang on it")
        }
        // llc overlaps the addend's high half where that, and so the result's, is undefined.
        VMadU64U32 | VMadI64I32
            if target.has(Feature::MadForwardingBug)
                && uses
                    .iter()
                    .filter_map(|source| source.reg())
                    .any(|low| low.is_vgpr() && step.writes.contains(low)) =>
        {
            ("mad-intra-forwarding", "the result must not overlap a source")
        }
        VLshlrevB64 | VLshrrevB64 | VAshrrevI64
            if target.has(Feature::Shift64HighRegisterBug) && is_last_of_block(uses[0]) =>
        {
            ("shift64-high-register", "the amount must not be in the last VGPR of the wave")
        }
        VCvtF32Fp8 | VCvtF32Bf8 if target.has(Feature::ConvertFp8Vop1Bug) && modifiers.control == Control::None => {
            ("cvt-fp8-vop1", "only the SDWA form is reliable")
        }
        _ if format == Format::Sopp
            && opcode.is(Traits::BRANCH)
            && step.immediate() == 0x3f
            && target.has(Feature::Offset3fBug) =>
        {
            ("offset-3f", "a branch must not have the offset 0x3f")
        }
        _ if opcode.is(Traits::STORES) && modifiers.bits.contains(Bits::DLC) && generation == Generation::Gfx10 => {
            ("dlc-on-store", "a store or atomic with `dlc` can hang")
        }
        _ => return Ok(()),
    };
    fault(ErrorKind::Hazard(name), message)
}

/// The bugs that depend on a lane's address, which is the sum of a vector part, a scalar part and an offset.
#[inline]
pub fn check_address(
    format: Format,
    (vector, scalar, offset): (Option<u64>, Option<u64>, i32),
    location: Location,
    size: usize,
    target: &Target,
) -> Checked {
    let (name, message) = match (format, location) {
        (Format::Scratch, _) => match (vector, scalar) {
            (_, Some(_)) if offset < 0 && target.has(Feature::NegativeScratchOffsetBug) => {
                ("negative-scratch-offset", "has a negative offset from a scalar base")
            }
            (Some(_), _) if offset < 0 && offset % 4 != 0 && target.has(Feature::NegativeUnalignedScratchOffsetBug) => {
                ("negative-unaligned-scratch-offset", "has a negative offset that is not a multiple of 4")
            }
            (Some(vector), Some(scalar))
                if (vector & 3) + (scalar.wrapping_add_signed(offset.into()) & 3) > 3
                    && target.has(Feature::ScratchSwizzleBug) =>
            {
                ("scratch-swizzle", "has addresses whose sum carries out of the low two bits")
            }
            _ => return Ok(()),
        },
        (Format::Flat, Location::Global(_)) if offset != 0 && target.has(Feature::FlatOffsetBug) => {
            ("flat-segment-offset", "loses its offset in global memory")
        }
        (_, Location::Lds(_))
            if target.has(Feature::LdsMisalignedBug)
                && !target.cumode
                && size > 4
                && !location.is_aligned(size.next_power_of_two()) =>
        {
            ("lds-misaligned", "has an LDS address that is not naturally aligned, in WGP mode")
        }
        _ => return Ok(()),
    };
    fault(ErrorKind::Hazard(name), message)
}
