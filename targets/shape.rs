//! The operands that an instruction must have, where its operation alone does not decide them.

use crate::{
    Accepts, Bits, Control, Encoding, Family, Format, Generation, ImageParts, Instruction, Opcode, Operand,
    OperandType, Reg, Select, Target, Traits, Unused, WaveSize,
};

impl Select {
    pub const ALL: [Select; 7] =
        [Select::Byte0, Select::Byte1, Select::Byte2, Select::Byte3, Select::Word0, Select::Word1, Select::Dword];
}

impl Unused {
    pub const ALL: [Unused; 3] = [Unused::Pad, Unused::SignExtend, Unused::Preserve];
}

impl Operand {
    /// Its first register.
    #[inline]
    pub const fn reg(self) -> Option<Reg> {
        if let Operand::Reg(reg, _) = self { Some(reg) } else { None }
    }

    /// The numbers of its registers, as indices into an array of [`Reg::COUNT`] entries. Empty for anything else.
    #[inline]
    pub const fn registers(self) -> std::ops::Range<usize> {
        if let Operand::Reg(Reg(first), count) = self { first as usize..first as usize + count as usize } else { 0..0 }
    }

    /// Whether the two have a register in common.
    #[inline]
    pub const fn overlaps(self, other: Operand) -> bool {
        let (this, other) = (self.registers(), other.registers());
        this.start < other.end && other.start < this.end
    }

    #[inline]
    pub const fn is_scalar_register(self) -> bool {
        matches!(self, Operand::Reg(reg, _) if reg.is_scalar())
    }

    #[inline]
    pub const fn is_vgpr(self) -> bool {
        matches!(self, Operand::Reg(reg, _) if reg.is_vgpr())
    }

    #[inline]
    pub const fn is_agpr(self) -> bool {
        matches!(self, Operand::Reg(reg, _) if reg.is_agpr())
    }

    /// A literal, known or not.
    #[inline]
    pub const fn is_literal(self) -> bool {
        matches!(self, Operand::Literal(_) | Operand::Symbol(_))
    }
}

/// The operations of VOPD, by their codes there. Those from [`FIRST_ONLY_Y`] on cannot be its first half.
const DUAL: [(Opcode, u8); 16] = [
    (Opcode::VFmacF32, 0),
    (Opcode::VFmaakF32, 1),
    (Opcode::VFmamkF32, 2),
    (Opcode::VMulF32, 3),
    (Opcode::VAddF32, 4),
    (Opcode::VSubF32, 5),
    (Opcode::VSubrevF32, 6),
    (Opcode::VMulDx9ZeroF32, 7),
    (Opcode::VMovB32, 8),
    (Opcode::VCndmaskB32, 9),
    (Opcode::VMaxF32, 10),
    (Opcode::VMinF32, 11),
    (Opcode::VDot2accF32F16, 12),
    (Opcode::VAddNcU32, 16),
    (Opcode::VLshlrevB32, 17),
    (Opcode::VAndB32, 18),
];
const FIRST_ONLY_Y: u8 = 16;

impl Opcode {
    #[inline]
    pub(crate) fn dual_code(self) -> Option<u8> {
        DUAL.iter().find(|row| row.0 == self).map(|row| row.1)
    }

    pub(crate) fn with_dual_code(code: u8) -> Option<Opcode> {
        DUAL.iter().find(|row| row.1 == code).map(|row| row.0)
    }

    /// Whether it can be the first half of a dual-issue pair.
    #[inline]
    pub fn is_dual_x(self) -> bool {
        self.dual_code().is_some_and(|code| code < FIRST_ONLY_Y)
    }

    /// Whether it can be the second half of a dual-issue pair. All that can be the first can be this too.
    #[inline]
    pub fn is_dual_y(self) -> bool {
        self.dual_code().is_some()
    }

    /// `v_cmpx` from gfx10 on, which has no result of its own: its `defs[0]` is ignored.
    #[inline]
    pub fn writes_only_exec(self, family: Family) -> bool {
        self.format() == Format::Vopc && self.is(Traits::WRITES_EXEC) && family.generation() > Generation::Gfx9
    }

    /// MFMA or SMFMAC, as opposed to WMMA.
    #[inline]
    pub fn is_mfma(self, family: Family) -> bool {
        self.is(Traits::MATRIX) && family.generation() == Generation::Gfx9
    }

    /// Its second result is a lane mask, which VOP3 keeps where `abs` and `op_sel` would be.
    #[inline]
    pub fn has_carry_out(self) -> bool {
        self.info().defs.get(1).is_some_and(|slot| slot.ty == OperandType::Mask)
    }

    /// It exchanges two registers: `defs` is `[a, b]` and `uses` is `[b, a]`.
    #[inline]
    pub fn is_swap(self) -> bool {
        self.info().defs.len() == 2 && self.is(Traits::TIED)
    }

    /// `v_bitop3`, whose immediate is its truth table.
    #[inline]
    pub const fn has_truth_table(self) -> bool {
        matches!(self, Opcode::VBitop3B16 | Opcode::VBitop3B32)
    }

    /// `s_sendmsg_rtn`, whose immediate is its message.
    #[inline]
    pub const fn has_message_operand(self) -> bool {
        matches!(self, Opcode::SSendmsgRtnB32 | Opcode::SSendmsgRtnB64)
    }

    /// A branch or call to a label.
    #[inline]
    pub const fn is_relative_branch(self) -> bool {
        self.is(Traits::BRANCH) && matches!(self.format(), Format::Sopp | Format::Sopk) && self.row().slots.2 == 1
    }

    /// A scalar operation that extends the sign of its 16-bit immediate.
    pub fn has_signed_immediate(self) -> bool {
        self.is_relative_branch() || self.format() == Format::Sopk && self.info().name.ends_with("_i32")
    }

    /// Whether its SDWA encoding can write a part of the result.
    pub fn sdwa_selects_result(self) -> bool {
        use Opcode::*;
        self.format() != Format::Vopc && !matches!(self, VCvtF32Fp8 | VCvtF32Bf8 | VCvtPkF32Fp8 | VCvtPkF32Bf8)
    }

    /// Whether an image operation returns one component of each of four texels or samples.
    pub fn is_gather(self, family: Family) -> bool {
        self.image_parts().contains(ImageParts::GATHER) && (self != Opcode::ImageMsaaLoad || family == Family::Gfx11)
    }

    /// A stochastic conversion to two 4-bit floats. It writes them one after the other.
    pub const fn rounds_pair_at_random(self) -> bool {
        matches!(
            self,
            Opcode::VCvtScalef32SrPkFp4F32 | Opcode::VCvtScalef32SrPkFp4F16 | Opcode::VCvtScalef32SrPkFp4Bf16
        )
    }

    pub const fn is_ray_tracing(self) -> bool {
        matches!(self, Opcode::ImageBvhIntersectRay | Opcode::ImageBvh64IntersectRay)
    }
}

/// For each image dimension: its coordinates, and those of them that have gradients.
pub const IMAGE_DIMENSIONS: [(u8, u8); 8] = [(1, 1), (2, 2), (3, 3), (3, 2), (2, 1), (3, 2), (3, 2), (4, 2)];

/// The operand position of an image operation's first address.
pub const FIRST_IMAGE_ADDRESS: usize = 3;

impl Instruction {
    /// The format that it is encoded in, unless it is half of a pair.
    #[inline]
    pub fn format_on(&self, target: &Target) -> Format {
        let native = self.opcode.format_on(target);
        if self.encoding == Encoding::Long && native.is_short_vector() { Format::Vop3 } else { native }
    }

    /// [`Instruction::uses`], without the room that only scaled MFMAs and images with separate addresses take.
    #[inline]
    pub fn sources(&self) -> &[Operand] {
        if self.uses[4] == Operand::Off { &self.uses[..4] } else { &self.uses }
    }

    /// The literal that follows it.
    #[inline]
    pub fn literal(&self) -> Option<Operand> {
        self.uses[..3]
            .iter()
            .copied()
            .find(|operand| operand.is_literal())
            .filter(|_| !self.opcode.is_relative_branch())
    }

    /// Whether the result or data of a memory operation is in AGPRs.
    #[inline]
    pub(crate) fn has_agpr(&self) -> bool {
        self.defs[0].is_agpr() || self.uses[..4].iter().any(|operand| operand.is_agpr())
    }

    /// Its `op_sel`, in which a tied 16-bit source is the same half as the result.
    #[inline]
    pub(crate) fn tied_op_sel(&self) -> u8 {
        let op_sel = self.modifiers.op_sel;
        match self.opcode {
            Opcode::VFmacF16 => op_sel & !0b100 | op_sel >> 3 << 2,
            Opcode::VSwapB16 => op_sel & !0b010 | op_sel >> 3 << 1,
            _ => op_sel,
        }
    }

    /// Fills in the operands that repeat others: the tied source, and the second result of a swap.
    pub(crate) fn tie(&mut self) {
        self.modifiers.op_sel = self.tied_op_sel();
        if self.opcode.is(Traits::TIED) {
            self.uses[self.opcode.info().uses.len() - 1] = self.defs[0];
        }
        if self.opcode.is_swap() {
            self.defs[1] = self.uses[0];
        }
    }

    /// Turns operands as an allocator must see them into those that are encoded. To it, a load with a status starts
    /// from its result's old value, a compare-and-swap takes the registers of all its data, and a swap's sources are in
    /// the order of its results.
    #[inline]
    pub fn resolve_ties(&mut self) {
        let is_buffer = self.opcode.format() == Format::Mubuf;
        if self.opcode.is(Traits::TIED) && self.opcode.is_swap() {
            self.uses.swap(0, 1);
        } else if self.modifiers.bits.contains(Bits::TFE) {
            self.uses[if is_buffer { 3 } else { 2 }] = Operand::Off;
        } else if let (true, Operand::Reg(first, _)) = (is_buffer && self.opcode.is(Traits::ATOMIC), self.defs[0]) {
            self.defs[0] = Operand::Reg(first, self.opcode.info().defs[0].ty.dwords(WaveSize::Wave64));
        }
    }

    /// Makes the operands agree with the operation and its modifiers: leaves out a result that is not produced, sizes
    /// each register operand, and fills in the operands that repeat others.
    pub fn complete(&mut self, target: &Target) {
        let format = self.opcode.format();
        if !self.has_result(target) {
            self.defs[0] = Operand::Off;
        } else if self.opcode.is(Traits::ATOMIC) && matches!(format, Format::Smem | Format::Mubuf | Format::Mimg) {
            self.defs[0] = self.uses[if format == Format::Mubuf { 3 } else { 2 }];
        }
        self.resize_operands(target);
        self.tie();
    }

    /// An atomic has a result only with `glc`, except in LDS, and a load only without `lds`.
    #[inline]
    pub(crate) fn has_result(&self, target: &Target) -> bool {
        let (opcode, bits) = (self.opcode, self.modifiers.bits);
        match opcode.format() {
            _ if opcode.info().defs.is_empty() => false,
            Format::Vopc => !opcode.writes_only_exec(target.family),
            Format::Ds => true,
            _ if opcode.is(Traits::ATOMIC) => bits.contains(Bits::GLC),
            _ => !bits.contains(Bits::LDS),
        }
    }

    /// Gives each register operand the size that the modifiers call for, and leaves out those that they do not.
    fn resize_operands(&mut self, target: &Target) {
        let (defs, uses) = self.operand_sizes(target);
        for (operand, size) in self.defs.iter_mut().zip(defs).chain(self.uses.iter_mut().zip(uses)) {
            if let Operand::Reg(reg, _) = *operand {
                *operand = if size == 0 { Operand::Off } else { Operand::Reg(reg, size) };
            }
        }
    }

    /// The registers that each result and each source has if it is a register operand, or 0 if it must be left out.
    /// This reads the modifiers, and whether there is a scalar address or a second image address.
    pub fn operand_sizes(&self, target: &Target) -> ([u8; 2], [u8; 8]) {
        let info = self.opcode.info();
        let (mut defs, mut uses) = ([0; 2], [0; 8]);
        for (size, slot) in defs.iter_mut().zip(info.defs).chain(uses.iter_mut().zip(info.uses)) {
            *size = slot.ty.dwords(target.wave);
        }
        let bit = |bit| u8::from(self.modifiers.bits.contains(bit));
        let is_variable = |index| info.uses.get(index).is_some_and(|slot: &crate::Slot| slot.accepts != Accepts::OFF);
        match (info.format, self.modifiers.control) {
            (Format::Global, _) if is_variable(0) => uses[0] = if self.uses[1] == Operand::Off { 2 } else { 1 },
            (Format::Mubuf | Format::Mtbuf, _) if is_variable(1) => {
                uses[1] = bit(Bits::OFFEN) + bit(Bits::IDXEN);
                defs[0] += bit(Bits::TFE);
                if info.traits.contains(Traits::TIED) {
                    uses[3] = defs[0];
                }
            }
            (Format::Mimg, Control::Image { dmask, dim }) => {
                let is_gather = self.opcode.is_gather(target.family);
                let components = if is_gather { 4 } else { dmask.count_ones().max(1) as u8 };
                let data = components.div_ceil(1 + bit(Bits::D16)) + bit(Bits::TFE);
                defs[0] = if info.defs.is_empty() { 0 } else { data };
                uses[2] = if info.traits.contains(Traits::STORES) { data } else { 0 };
                if self.modifiers.bits.contains(Bits::R128) {
                    uses[0] = if self.opcode.is_ray_tracing() || self.uses[0].registers().len() == 4 { 4 } else { 8 };
                }
                uses[FIRST_IMAGE_ADDRESS..].copy_from_slice(&self.image_address_sizes(dim, target));
            }
            (Format::Vop3p, control) if info.uses[0].ty == OperandType::Variable => {
                // The formats are FP8, BF8, FP6, BF6 and FP4.
                let (cbsz, blgp) = if let Control::Matrix { cbsz, blgp, .. } = control { (cbsz, blgp) } else { (0, 0) };
                [uses[0], uses[1]] = [cbsz, blgp].map(|format| 8 - 2 * (format / 2).min(2));
            }
            _ => {}
        }
        (defs, uses)
    }

    fn image_address_sizes(&self, dim: u8, target: &Target) -> [u8; 5] {
        let is_a16 = self.modifiers.bits.contains(Bits::A16);
        let is_separate = self.uses[FIRST_IMAGE_ADDRESS + 1] != Operand::Off;
        let total = if self.opcode.is_ray_tracing() {
            // The node, the ray's extent, its origin, its direction and the inverse of that.
            let node = if self.opcode == Opcode::ImageBvh64IntersectRay { 2 } else { 1 };
            let parts = [node, 1, 3, 3, if is_a16 { 0 } else { 3 }];
            if is_separate && target.family == Family::Gfx11 {
                return parts;
            }
            parts.iter().sum()
        } else {
            let parts = self.opcode.image_parts();
            let count = |part| (parts & part).bits().count_ones() as u8;
            let (coordinates, with_gradients) = IMAGE_DIMENSIONS[usize::from(dim & 7)];
            let has_g16 = parts.contains(ImageParts::G16) || is_a16 && target.generation() == Generation::Gfx9;
            count(ImageParts::OFFSET | ImageParts::BIAS | ImageParts::COMPARE)
                + count(ImageParts::GRADIENTS) * 2 * with_gradients.div_ceil(1 + u8::from(has_g16))
                + (count(ImageParts::COORDINATES) * coordinates + count(ImageParts::LEVEL))
                    .div_ceil(1 + u8::from(is_a16))
        };
        if is_separate {
            // On gfx11 the last address is a tuple with all that remain.
            return [0, 1, 2, 3, 4]
                .map(|index| if index < 4 { u8::from(index < total) } else { total.saturating_sub(4) });
        }
        // There are no tuples of 13 to 15 registers.
        [if total > 12 { 16 } else { total }, 0, 0, 0, 0]
    }
}
