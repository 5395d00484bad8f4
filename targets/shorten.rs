//! Picks the shortest encoding of an instruction whose registers are known.

use crate::{
    Bits, Control, Encoding, FIRST_IMAGE_ADDRESS, Format, Forms, Instruction, Opcode, Operand, OperandType, Reg,
    Target, Traits,
};

/// Gives a vector instruction its shortest legal encoding, whichever it has now. This may exchange its first two
/// sources, or turn `v_fma` into `v_fmac`, `v_fmaak` or `v_fmamk`. It also turns `s_mov_b32` into `s_movk_i32`.
#[inline]
pub fn shorten(instruction: &mut Instruction, target: &Target) {
    match instruction.opcode.format_on(target) {
        Format::Vop1 | Format::Vop2 | Format::Vopc => {
            let is_short = instruction.make_short(target) || !instruction.opcode.forms(target).contains(Forms::LONG);
            instruction.encoding = if is_short { Encoding::Native } else { Encoding::Long };
        }
        Format::Vop3 => {
            instruction.encoding = Encoding::Native;
            shorten_multiply_add(instruction, target);
        }
        Format::Sop1 => {
            if let (Opcode::SMovB32, Operand::Literal(bits)) = (instruction.opcode, instruction.uses[0])
                && i16::try_from(bits as i32).is_ok()
            {
                (instruction.opcode, instruction.uses[0]) = (Opcode::SMovkI32, Operand::Off);
                instruction.modifiers.immediate = bits as i32;
            }
        }
        Format::Mimg => join_addresses(instruction),
        _ => {}
    }
}

/// Makes one tuple of an image operation's separate addresses, if they are neighbours.
fn join_addresses(instruction: &mut Instruction) {
    let (first, rest) = instruction.uses[FIRST_IMAGE_ADDRESS..].split_at_mut(1);
    let joined = rest.iter().try_fold(first[0], |tuple, &next| match (tuple, next) {
        (Operand::Reg(start, count), Operand::Reg(reg, more)) if start.plus(count.into()) == reg => {
            Some(Operand::Reg(start, count + more))
        }
        _ => (next == Operand::Off).then_some(tuple),
    });
    if let Some(tuple) = joined {
        first[0] = tuple;
        rest.fill(Operand::Off);
    }
}

fn shorten_multiply_add(instruction: &mut Instruction, target: &Target) {
    use Opcode::*;
    let (accumulating, with_literal) = match instruction.opcode {
        VFmaF32 => (VFmacF32, Some((VFmaakF32, VFmamkF32))),
        VFmaF16 => (VFmacF16, Some((VFmaakF16, VFmamkF16))),
        VMadF32 => (VMacF32, Some((VMadakF32, VMadmkF32))),
        VFmaF64 => (VFmacF64, None),
        VFmaDx9ZeroF32 => (VFmacDx9ZeroF32, None),
        _ => return,
    };
    let mut short = *instruction;
    let [a, b, addend, ..] = short.uses;
    let op_sel = short.modifiers.op_sel;
    short.opcode = match with_literal {
        _ if addend == short.defs[0] && op_sel >> 2 & 1 == op_sel >> 3 => accumulating,
        Some((with_addend, _)) if addend.is_literal() => with_addend,
        Some((_, with_factor)) if a.is_literal() || b.is_literal() => {
            if a.is_literal() {
                short.swap_sources(target);
            }
            with_factor
        }
        _ => return,
    };

    if target.supports(short.opcode) && short.make_short(target) {
        *instruction = short;
    }
}

impl Instruction {
    /// Exchanges the first two sources with their modifiers, and changes the operation so that the result stays the
    /// same. Does nothing and returns false if the target has no such operation, or if DPP moves the first source.
    pub fn swap_sources(&mut self, target: &Target) -> bool {
        let Some(swapped) = self.opcode.info().swapped.filter(|&swapped| target.supports(swapped)) else {
            return false;
        };
        let modifiers = &mut self.modifiers;
        match &mut modifiers.control {
            Control::None => {}
            Control::Sdwa { sources, sign_extend, .. } => {
                sources.reverse();
                sign_extend.reverse();
            }
            _ => return false,
        }
        for mask in [&mut modifiers.neg, &mut modifiers.abs, &mut modifiers.op_sel, &mut modifiers.op_sel_hi] {
            *mask = *mask & !3 | (*mask & 1) << 1 | *mask >> 1 & 1;
        }
        self.opcode = swapped;
        self.uses.swap(0, 1);
        true
    }

    /// Whether the operation's short encoding can hold it, perhaps after exchanging its sources.
    #[inline]
    fn make_short(&mut self, target: &Target) -> bool {
        if self.fits_short(target) {
            return true;
        }
        if !self.uses[0].is_vgpr() || self.uses[1].is_vgpr() {
            return false;
        }
        let mut swapped = *self;
        let fits = swapped.swap_sources(target) && swapped.fits_short(target);
        if fits {
            *self = swapped;
        }
        fits
    }

    /// Whether a VOP1, VOP2 or VOPC operation has fields for these operands and modifiers.
    #[inline]
    pub(crate) fn fits_short(&self, target: &Target) -> bool {
        let Instruction { opcode, defs, uses, modifiers, .. } = self;
        let (info, forms, format) = (opcode.info(), opcode.forms(target), opcode.format_on(target));
        let (is_sdwa, has_signs) = match modifiers.control {
            Control::Sdwa { .. } => (true, true),
            Control::Dpp { .. } => (false, true),
            _ => (false, false),
        };
        let has_output_modifier = modifiers.bits.contains(Bits::CLAMP) || modifiers.omod != 0;
        let is_vcc = |operand: &Operand| operand.reg() == Some(Reg::VCC);
        let result_fits = match format {
            Format::Vopc => is_sdwa || is_vcc(&defs[0]) || opcode.writes_only_exec(target.family),
            Format::Vop1 | Format::Vop2 => !opcode.has_carry_out() || is_vcc(&defs[1]),
            _ => false,
        };
        result_fits
            && (has_signs || modifiers.neg | modifiers.abs == 0)
            && (is_sdwa && format != Format::Vopc || !has_output_modifier)
            && (is_sdwa || opcode.encoded_uses().nth(1).is_none_or(|second| uses[second].is_vgpr()))
            && info.uses.get(2).is_none_or(|slot| slot.ty != OperandType::Mask || is_vcc(&uses[2]))
            && if forms.contains(Forms::HALVES) { self.halves_fit_short() } else { modifiers.op_sel == 0 }
    }

    /// The short encodings have seven bits for the number of a 16-bit operand's VGPR, and cannot split an SGPR.
    fn halves_fit_short(&self) -> bool {
        let info = self.opcode.info();
        let sources = info.uses.len() - usize::from(self.opcode.is(Traits::TIED));
        let operands = self.uses.iter().zip(&info.uses[..sources]).zip(0..);
        operands.chain([((&self.defs[0], &info.defs[0]), 3)]).all(|((operand, slot), bit)| match operand.reg() {
            Some(reg) if reg.is_vgpr() && slot.ty.is_16_bit() => reg.number() < 128,
            _ => self.modifiers.op_sel >> bit & 1 == 0,
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::{Encoding, Target, parse, shorten, to_text, validate};

    #[track_caller]
    fn check(processor: &str, long: &str, expected: &str) {
        let target = Target::named(processor).unwrap();
        let mut instruction = parse(long, &target, &mut |_| None).unwrap().instruction;
        instruction.encoding = Encoding::Native;
        shorten(&mut instruction, &target);
        assert_eq!(validate(&instruction, &target), Ok(()));
        assert_eq!(to_text(&[instruction], &target), expected);
    }

    #[test]
    fn sources_are_exchanged() {
        check("gfx900", "v_sub_f32_e64 v0, v1, s2", "v_subrev_f32_e32 v0, s2, v1");
        check("gfx900", "v_cmp_lt_i32_e64 vcc, v1, 4", "v_cmp_gt_i32_e32 vcc, 4, v1");
        check("gfx900", "v_lshlrev_b32_e64 v0, v1, s2", "v_lshlrev_b32_e64 v0, v1, s2");
        check("gfx1100", "v_mul_f16_e64 v0.l, v1.h, s2", "v_mul_f16_e32 v0.l, s2, v1.h");
    }

    #[test]
    fn what_needs_the_long_encoding_keeps_it() {
        for (processor, text) in [
            ("gfx900", "v_cmp_lt_i32_e64 s[0:1], 4, v1"),
            ("gfx900", "v_add_co_u32_e64 v0, s[0:1], v1, v2"),
            ("gfx1030", "v_add_co_u32 v0, vcc_lo, v1, v2"),
            ("gfx1030", "v_cndmask_b32_e64 v0, v1, v2, s0"),
            ("gfx1030", "v_add_f32_e64 v0, -v1, v2"),
            ("gfx1030", "v_add_nc_u32_e64 v0, v1, v2 clamp"),
            ("gfx1100", "v_add_f16_e64 v128.l, v1.l, v2.l"),
            ("gfx900", "v_fma_f32 v0, v1, v2, v0"),
            ("gfx1100", "v_fma_f16 v0.l, v1.l, v2.l, v0.h op_sel:[0,0,1,0]"),
        ] {
            check(processor, text, text);
        }
    }

    #[test]
    fn multiply_add() {
        check("gfx1030", "v_fma_f32 v0, v1, s2, v0", "v_fmac_f32_e32 v0, s2, v1");
        check("gfx1030", "v_fma_f32 v0, v1, s2, 0x41000000", "v_fmaak_f32 v0, s2, v1, 0x41000000");
        check("gfx1030", "v_fma_f32 v0, 0x41000000, v1, v2", "v_fmamk_f32 v0, v1, 0x41000000, v2");
        check("gfx1100", "v_fma_f16 v0.h, v1.l, v2.h, v0.h", "v_fmac_f16_e32 v0.h, v1.l, v2.h");
    }

    #[test]
    fn scalar_move() {
        check("gfx900", "s_mov_b32 s0, 0xffff8000", "s_movk_i32 s0, 0x8000");
        check("gfx900", "s_mov_b32 s0, 0x8000", "s_mov_b32 s0, 0x8000");
    }
}
