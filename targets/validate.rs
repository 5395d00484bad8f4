//! Checks that the target can encode an instruction and that its operands obey the hardware's rules.

use std::fmt;

use crate::binary::layout::Layout;
use crate::text::{Immediate, op_sel_bits};
use crate::{
    Accepts, Bits, Control, Encoding, FIRST_IMAGE_ADDRESS, Family, Feature, Format, Forms, Generation, ImageParts,
    Instruction, Modifiers, Opcode, Operand, OperandType, Reg, Select, Slot, Target, Traits, Unused, WaveSize,
};

/// The rule that an instruction breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invalid {
    pub problem: &'static str,
    /// The operand at fault, if it is one alone.
    pub operand: Option<Position>,
}

/// An index into [`Instruction::defs`] or [`Instruction::uses`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    Def(usize),
    Use(usize),
}

impl fmt::Display for Invalid {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.operand {
            Some(Position::Def(index)) => write!(formatter, "result {index}: {}", self.problem),
            Some(Position::Use(index)) => write!(formatter, "source {index}: {}", self.problem),
            None => formatter.write_str(self.problem),
        }
    }
}

impl std::error::Error for Invalid {}

fn require(holds: bool, problem: &'static str) -> Result<(), Invalid> {
    if holds { Ok(()) } else { Err(Invalid { problem, operand: None }) }
}

/// Operands beyond those of the operation are not checked: a caller may list there what else an instruction reads or
/// writes. Each half of a dual-issue pair is checked alone; [`validate_pair`] checks them together.
pub fn validate(instruction: &Instruction, target: &Target) -> Result<(), Invalid> {
    let Instruction { opcode, defs, uses, .. } = instruction;
    require(target.supports(*opcode), "this processor does not have the operation")?;
    let info = opcode.info();
    let (def_sizes, mut use_sizes) = instruction.operand_sizes(target);
    if info.format == Format::Mimg && target.generation() == Generation::Gfx9 {
        // Only the resource knows the dimension, and so how many addresses there must be.
        use_sizes[FIRST_IMAGE_ADDRESS] = uses[FIRST_IMAGE_ADDRESS].registers().len() as u8;
    }
    for (index, &slot) in info.defs.iter().enumerate().filter(|_| !opcode.writes_only_exec(target.family)) {
        let is_writable = !defs[index].reg().is_some_and(is_read_only);
        operand(defs[index], slot, def_sizes[index], target)
            .and(require(is_writable, "the register cannot be written"))
            .map_err(|invalid| Invalid { operand: Some(Position::Def(index)), ..invalid })?;
    }
    for (index, &slot) in info.uses.iter().enumerate() {
        operand(uses[index], slot, use_sizes[index], target)
            .map_err(|invalid| Invalid { operand: Some(Position::Use(index)), ..invalid })?;
    }
    let mut tied = *instruction;
    tied.tie();
    require((tied.defs, tied.uses) == (*defs, *uses), "the result must be the register of the last source")?;
    let literal = instruction.literal();
    require(
        uses[..3].iter().all(|&source| !source.is_literal() || literal.is_none_or(|it| it == source)),
        TWO_LITERALS,
    )?;

    let format = instruction.format_on(target);
    if format.is_vector_alu() {
        vector_modifiers(instruction, format, target)?;
        vector_operands(instruction, format, target)
    } else {
        let modifiers = instruction.modifiers;
        require(Layout::of(format, target.family).offered().contains(modifiers.bits), NO_SUCH_MODIFIER)?;
        require(modifiers.neg | modifiers.abs | modifiers.op_sel | modifiers.omod == 0, NO_SUCH_MODIFIER)?;
        let has_its_control = match modifiers.control {
            Control::Image { dmask, dim } => format == Format::Mimg && dmask < 16 && dim < 8,
            Control::Typed { format: typed } => format == Format::Mtbuf && typed < 128,
            control => control == Control::None && !matches!(format, Format::Mimg | Format::Mtbuf),
        };
        require(has_its_control, NO_SUCH_MODIFIER)?;
        if format.is_scalar_alu() {
            let has_immediate = Immediate::of(*opcode).is_some() || opcode.is_relative_branch();
            require(has_immediate || modifiers.immediate == 0, "the operation has no immediate")?;
            let is_wait =
                format == Format::Sopk && info.name.starts_with("s_waitcnt") && target.family == Family::Gfx11;
            require(!is_wait || uses[0].reg() == Some(Reg::NULL), "the register of a wait must be `null`")?;
            require((-0x8000..=0xffff).contains(&modifiers.immediate), "the immediate does not fit in 16 bits")
        } else {
            memory(instruction, format, target)
        }
    }
}

const TWO_LITERALS: &str = "there is room for only one literal";
const NO_SUCH_MODIFIER: &str = "the operation does not take this modifier on this processor";
const CONSTANT_BUS: &str = "too many scalar registers and literals for the constant bus";

/// The apertures and the flags, which are sources only.
fn is_read_only(reg: Reg) -> bool {
    (Reg::SHARED_BASE..=Reg::SCC).contains(&reg)
}

fn operand(operand: Operand, slot: Slot, size: u8, target: &Target) -> Result<(), Invalid> {
    let accepts = |kind, problem| require(slot.accepts.contains(kind), problem);
    match operand {
        Operand::Off => accepts(Accepts::OFF, "the operand cannot be left out"),
        Operand::Inline(_) => {
            accepts(Accepts::INLINE, "the operand cannot be an inline constant")?;
            require(operand.value(slot.ty, target).is_some(), "there is no such inline constant")
        }
        Operand::Symbol(_) => accepts(Accepts::LITERAL, "the operand cannot be a symbol"),
        Operand::Literal(_) => {
            accepts(Accepts::LITERAL, "the operand cannot be a literal")?;
            // An assembler would make it inline, and so other bytes from our text than we do.
            let again = operand.value(slot.ty, target).and_then(|bits| Operand::constant(bits, slot.ty, target));
            let is_canonical = again.is_none_or(|again| again == operand) || !slot.accepts.contains(Accepts::INLINE);
            require(is_canonical, "the literal is too wide, or could be an inline constant")
        }
        Operand::Reg(reg, count) => {
            match reg {
                Reg(..256) => accepts(Accepts::SGPR, "the operand cannot be a scalar register")?,
                Reg(..512) => accepts(Accepts::VGPR, "the operand cannot be a VGPR")?,
                _ => accepts(Accepts::AGPR, "the operand cannot be an AGPR")?,
            }
            require(count == size, "the operand has the wrong number of registers")?;
            require(target.has_registers(reg, count), "this processor has no such register")?;
            let alignment = match reg {
                _ if reg == Reg::NULL || is_read_only(reg) => 1,
                Reg(..256) => count.next_power_of_two().min(4),
                _ => count.min(1 + u8::from(target.has(Feature::AlignedVgprTuples))),
            };
            require(reg.0.is_multiple_of(alignment.into()), "the register tuple is not aligned")
        }
    }
}

impl Target {
    /// Whether these registers exist and can be one operand.
    pub fn has_registers(&self, first: Reg, count: u8) -> bool {
        let is_gfx9 = self.generation() == Generation::Gfx9;
        let end = match first {
            Reg(512..) if self.has(Feature::Agprs) => Reg::agpr(256),
            Reg(256..512) => Reg::vgpr(256),
            _ if first < Reg::VCC => Reg::sgpr(self.addressable_sgprs() as u16),
            Reg::VCC | Reg::VCC_HI => Reg::TTMP,
            _ if (Reg::TTMP..Reg::M0).contains(&first) => Reg::M0,
            Reg::M0 => Reg::NULL,
            Reg::EXEC | Reg::EXEC_HI => Reg::EXEC.plus(2),
            Reg(128..132) if is_gfx9 => Reg((first.0 | 1) + 1),
            Reg::NULL => return !is_gfx9,
            Reg(235..=238) | Reg::SCC => return count <= 2,
            Reg(239 | 251 | 252) => return count <= 2 && self.generation() < Generation::Gfx11,
            _ => return false,
        };
        first.plus(count.into()) <= end
    }
}

fn vector_modifiers(instruction: &Instruction, format: Format, target: &Target) -> Result<(), Invalid> {
    let Instruction { opcode, modifiers, encoding, .. } = instruction;
    let (info, forms) = (opcode.info(), opcode.forms(target));
    let is_short = format.is_short_vector();
    let is_sdwa = matches!(modifiers.control, Control::Sdwa { .. });
    require(format == opcode.format_on(target) || forms.contains(Forms::LONG), "the operation has no long encoding")?;
    require(!is_short || instruction.fits_short(target), "the operands or modifiers need the long encoding")?;

    let halves =
        info.uses.iter().zip(0..3).chain(info.defs.first().zip(Some(3))).filter(|(slot, _)| slot.ty.is_16_bit());
    let op_sel = match () {
        _ if forms.contains(Forms::HALVES) => halves.map(|(_, bit)| 1 << bit).sum(),
        _ if opcode.is(Traits::SCALED) => 0b011,
        _ if !forms.contains(Forms::OP_SEL) || opcode.is(Traits::DOT) && target.has(Feature::DotOpSelBug) => 0,
        _ if opcode.is(Traits::MATRIX) => 0b100,
        _ if format == Format::Vop3p => (1 << opcode.encoded_uses().count()) - 1,
        _ => op_sel_bits(*opcode).map(|bit| 1 << bit).sum(),
    };
    if format == Format::Vop3p && forms.contains(Forms::OP_SEL) && opcode.is(Traits::DOT) && op_sel == 0 {
        require(modifiers.op_sel_hi == opcode.default_op_sel_hi(), NO_SUCH_MODIFIER)?;
    }
    let offered = if forms.contains(Forms::CLAMP) || is_sdwa { Bits::CLAMP } else { Bits::empty() };
    let abs = if opcode.has_carry_out() { 0 } else { forms.signs() };
    require(offered.contains(modifiers.bits), NO_SUCH_MODIFIER)?;
    require(modifiers.omod <= if forms.contains(Forms::OMOD) { 3 } else { 0 }, NO_SUCH_MODIFIER)?;
    require(modifiers.neg & !forms.signs() | modifiers.abs & !abs | modifiers.op_sel & !op_sel == 0, NO_SUCH_MODIFIER)?;
    require((0..=if opcode.has_truth_table() { 255 } else { 0 }).contains(&modifiers.immediate), NO_SUCH_MODIFIER)?;

    let has_dpp = forms.contains(if is_short { Forms::DPP } else { Forms::LONG_DPP });
    match modifiers.control {
        Control::None => {}
        Control::Sdwa { sign_extend, destination, unused, .. } => {
            let is_whole = (destination, unused) == (Select::Dword, Unused::Pad);
            require(is_whole || opcode.sdwa_selects_result(), NO_SUCH_MODIFIER)?;
            require(is_short && forms.contains(Forms::SDWA), "the operation has no SDWA encoding")?;
            let is_conversion = format == Format::Vop1 && !opcode.sdwa_selects_result();
            let takes = |index: usize| {
                !is_conversion && index < opcode.encoded_uses().count() && forms.signs() >> index & 1 == 0
            };
            require((0..2).all(|index| !sign_extend[index] || takes(index)), "only integers can be sign-extended")?;
            require(modifiers.omod == 0 || info.defs[0].ty.is_float(), NO_SUCH_MODIFIER)?;
        }
        Control::Dpp { control, row_mask, bank_mask, fetch_inactive, .. } => {
            require(has_dpp, "the operation has no DPP encoding")?;
            require(target.has_dpp_control(control), "this processor has no such DPP control")?;
            require(row_mask < 16 && bank_mask < 16, "a DPP mask has four bits")?;
            require(!fetch_inactive || target.generation() > Generation::Gfx9, NO_SUCH_MODIFIER)?;
            let is_64_bit = |slot: &Slot| slot.ty != OperandType::Mask && slot.ty.dwords(target.wave) == 2;
            let is_narrow = !info.uses.iter().chain(info.defs).any(is_64_bit);
            require(is_narrow || control & !15 == 0x150, "64-bit DPP has only `row_newbcast`")?;
        }
        Control::Dpp8 { .. } => require(has_dpp && target.has(Feature::Dpp8), "the operation has no DPP8 encoding")?,
        Control::Matrix { cbsz, abid, blgp } => {
            require(opcode.is_mfma(target.family) && cbsz < 8 && abid < 16 && blgp < 8, NO_SUCH_MODIFIER)?;
            require(blgp == 0 || !opcode.is(Traits::TIED), NO_SUCH_MODIFIER)?;
            require(abid == 0 || info.uses[0].ty != OperandType::Variable, NO_SUCH_MODIFIER)?;
        }
        Control::Image { .. } | Control::Typed { .. } => require(false, NO_SUCH_MODIFIER)?,
    }
    let can_pair = match encoding {
        Encoding::DualX => opcode.is_dual_x(),
        Encoding::DualY => opcode.is_dual_y(),
        _ => return Ok(()),
    };
    require(target.has(Feature::DualIssue) && target.wave == WaveSize::Wave32, "dual issue needs gfx11 and wave32")?;
    require(can_pair && modifiers.control == Control::None, "the operation cannot be this half of a pair")
}

fn vector_operands(instruction: &Instruction, format: Format, target: &Target) -> Result<(), Invalid> {
    let Instruction { opcode, defs, uses, modifiers, .. } = instruction;
    let has_room =
        matches!(modifiers.control, Control::None) && (format.is_short_vector() || target.has(Feature::Vop3Literal));
    require(has_room || instruction.literal().is_none(), "this encoding has no room for a literal")?;
    require(bus_reads([instruction]) <= target.constant_bus_limit(*opcode), CONSTANT_BUS)?;
    if matches!(modifiers.control, Control::Dpp { .. } | Control::Dpp8 { .. }) {
        let takes_scalar = format == Format::Vop3 && target.has(Feature::DppScalarSource);
        let second_fits = uses[1].is_vgpr() || uses[1] == Operand::Off || takes_scalar;
        require(uses[0].is_vgpr() && second_fits, "the first two sources of DPP must be VGPRs")?;
    }
    let overlaps_source = || uses[..3].iter().any(|source| source.overlaps(defs[0]));
    match opcode {
        Opcode::VQsadPkU16U8 | Opcode::VMqsadPkU16U8 | Opcode::VMqsadU32U8 => {
            require(!overlaps_source(), "the result may not overlap a source")
        }
        Opcode::VAccvgprWriteB32 if target.family == Family::Gfx9 => {
            require(!uses[0].is_scalar_register(), "gfx908 cannot copy an SGPR to an AGPR")
        }
        _ if opcode.is_mfma(target.family) && !opcode.is(Traits::TIED) => {
            let (result, addend) = (defs[0], uses[2]);
            require(result.is_agpr() || target.has(Feature::UnifiedRegisterFile), "the result must be in AGPRs")?;
            if addend.reg().is_none() {
                return require(!target.has(Feature::MfmaInlineConstantBug), "the addend must be in registers");
            }
            require(addend.is_agpr() == result.is_agpr(), "the addend and the result must be in the same file")?;
            let is_small = result.registers().len() <= 4;
            require(is_small || addend == result || !addend.overlaps(result), "the addend partly overlaps the result")
        }
        _ => Ok(()),
    }
}

/// The different scalar registers and literals that these instructions read.
fn bus_reads<const N: usize>(instructions: [&Instruction; N]) -> u8 {
    let mut seen = [Operand::Off; 8];
    let mut count = 0;
    for instruction in instructions {
        let opcode = instruction.opcode;
        let implicit = [
            opcode.is(Traits::READS_VCC).then_some(Operand::Reg(Reg::VCC, 0)),
            opcode.is(Traits::READS_M0).then_some(Operand::Reg(Reg::M0, 1)),
        ];
        let listed = instruction.uses[..opcode.info().uses.len()].iter().copied();
        for source in listed.chain(implicit.into_iter().flatten()) {
            let is_free = match source.reg() {
                Some(Reg::NULL) => true,
                // `v_writelane` reads a lane number in M0 by another path.
                Some(Reg::M0) => opcode == Opcode::VWritelaneB32,
                _ => !source.is_scalar_register() && !source.is_literal(),
            };
            if !is_free && !seen.contains(&source) {
                seen[count] = source;
                count += 1;
            }
        }
    }
    count as u8
}

fn memory(instruction: &Instruction, format: Format, target: &Target) -> Result<(), Invalid> {
    let Instruction { opcode, defs, uses, modifiers, .. } = instruction;
    let (info, bits) = (opcode.info(), modifiers.bits);
    let offsets =
        if format == Format::Flat { 0..=*target.offsets(Format::Global).end() } else { target.offsets(format) };
    require(offsets.contains(&modifiers.immediate), "the offset is out of range")?;
    if !opcode.is(Traits::LOADS | Traits::STORES | Traits::CROSS_LANE) && format != Format::Mimg {
        // Cache control and clocks. Only gfx942's cache control has a scope.
        let has_scope = format == Format::Mubuf && target.family == Family::Gfx942;
        require(bits.is_empty() || has_scope && (Bits::GLC | Bits::SC1).contains(bits), NO_SUCH_MODIFIER)?;
        require(modifiers.immediate == 0 || !info.uses.is_empty(), NO_SUCH_MODIFIER)?;
    }

    let operands = defs.iter().zip(info.defs).chain(uses.iter().zip(info.uses));
    let mut data = operands.filter(|(operand, slot)| slot.accepts.contains(Accepts::AGPR) && **operand != Operand::Off);
    if instruction.has_agpr() {
        require(target.has(Feature::UnifiedRegisterFile), "memory operations take no AGPRs on this processor")?;
        require(data.all(|(operand, _)| operand.is_agpr()), "the data must be all VGPRs or all AGPRs")?;
    }
    let has_result = defs[0] != Operand::Off;
    if opcode.is(Traits::ATOMIC) && format != Format::Ds {
        require(has_result == bits.contains(Bits::GLC), "an atomic has a result exactly when it has `glc`")?;
        let cannot_return = opcode.needs(target).is_some_and(|feature| {
            feature == Feature::AtomicAddF32NoReturn && !target.has(Feature::AtomicAddF32Return)
                || feature == Feature::AtomicPackedF16NoReturn && !target.has(Feature::AtomicPackedF16Return)
        });
        require(!has_result || !cannot_return, "this atomic returns nothing on this processor")?;
        let data = uses[if format == Format::Mubuf { 3 } else { 2 }];
        let is_in_place = !has_result || format.is_flat_like() || defs[0].reg() == data.reg();
        require(is_in_place, "the result must start at the register of the data")?;
        require(!bits.intersects(Bits::LDS | Bits::TFE | Bits::LWE | Bits::DLC), NO_SUCH_MODIFIER)?;
        require(!bits.contains(Bits::SC1) || target.family == Family::Gfx942, NO_SUCH_MODIFIER)?;
    } else if let Some(slot) = info.defs.first() {
        require(has_result != bits.contains(Bits::LDS), "a load has a result exactly when it does not have `lds`")?;
        require(
            slot.ty.dwords(target.wave) == 1 || has_result || target.has(Feature::Gfx950Instructions),
            NO_SUCH_MODIFIER,
        )?;
    } else if format != Format::Mimg {
        let fits = if *opcode == Opcode::BufferStoreLdsDword {
            bits == Bits::LDS
        } else {
            !bits.intersects(Bits::TFE | Bits::LDS)
        };
        require(fits, NO_SUCH_MODIFIER)?;
    }
    match format {
        Format::Smem => {
            let is_buffer = uses[0].registers().len() == 4;
            require(!is_buffer || modifiers.immediate >= 0, "the offset is out of range")?;
            require(!matches!(defs[0].reg(), Some(Reg::M0 | Reg::EXEC | Reg::EXEC_HI)), "M0 and EXEC cannot be loaded")
        }
        Format::Ds => {
            let is_global = opcode.is(Traits::ONLY_GDS);
            require(bits.contains(Bits::GDS) || !is_global, "the operation needs `gds`")?;
            let has_gds = is_global || target.has(Feature::Gds) && !opcode.is(Traits::NO_GDS);
            require(!bits.contains(Bits::GDS) || has_gds, NO_SUCH_MODIFIER)
        }
        Format::Flat => require(!bits.contains(Bits::LDS), NO_SUCH_MODIFIER),
        Format::Scratch => match (uses[0] != Operand::Off, uses[1] != Operand::Off) {
            (true, true) => require(target.has(Feature::ArchitectedFlatScratch), "scratch has only one address"),
            (false, false) => {
                let is_allowed = target.has(Feature::ArchitectedFlatScratch) || target.has(Feature::Gfx103Instructions);
                require(is_allowed, "scratch needs an address")
            }
            _ => Ok(()),
        },
        Format::Mubuf | Format::Mtbuf => {
            require(uses[1] != Operand::Off || !bits.intersects(Bits::OFFEN | Bits::IDXEN), "the address is missing")
        }
        Format::Mimg => image(instruction, target),
        _ => Ok(()),
    }
}

fn image(instruction: &Instruction, target: &Target) -> Result<(), Invalid> {
    let Instruction { opcode, uses, modifiers, .. } = instruction;
    let Control::Image { dmask, dim } = modifiers.control else { return Ok(()) };
    const FIRST_MULTISAMPLED: u8 = 6;
    let bits = modifiers.bits;
    require(!bits.contains(Bits::D16) || !opcode.is(Traits::NO_D16), NO_SUCH_MODIFIER)?;
    require(!bits.contains(Bits::LWE) || bits.contains(Bits::TFE), "`lwe` needs `tfe` to make room for its result")?;
    if opcode.is_ray_tracing() {
        let is_plain = Modifiers { bits: bits - Bits::A16, ..*modifiers } == opcode.default_modifiers(target);
        require(is_plain, NO_SUCH_MODIFIER)?;
    }
    let has_levels =
        uses[1] != Operand::Off || opcode.image_parts().contains(ImageParts::LEVEL | ImageParts::COORDINATES);
    require(dim < FIRST_MULTISAMPLED || !has_levels, "a multisampled image has no sampler and no mip levels")?;
    require(dim >= FIRST_MULTISAMPLED || *opcode != Opcode::ImageMsaaLoad, "the image must be multisampled")?;
    let is_gather = opcode.is_gather(target.family);
    require(!is_gather || dmask.count_ones() == 1, "a gather has one bit of `dmask`")?;
    let compares = matches!(opcode, Opcode::ImageAtomicCmpswap | Opcode::ImageAtomicFcmpswap);
    let covers_data = dmask == 3 || dmask == if compares { 15 } else { 1 };
    require(!opcode.is(Traits::ATOMIC) || covers_data, "an atomic's `dmask` must cover its data")?;
    if uses[4] != Operand::Off {
        require(target.has(Feature::Nsa), "the addresses must be one tuple")?;
        let sizes = instruction.operand_sizes(target).1;
        require((4..8).all(|index| uses[index].registers().len() == sizes[index].into()), "an address is missing")?;
        require(sizes[7] <= 1 || target.family == Family::Gfx11, "so many addresses must be one tuple")?;
    }
    Ok(())
}

/// The rules between the halves of a dual-issue pair, each of which is valid alone.
#[inline]
pub fn validate_pair(x: &Instruction, y: &Instruction) -> Result<(), Invalid> {
    let share_bank = |x: Operand, y: Operand, banks: u16| match (x, y) {
        (Operand::Reg(x, _), Operand::Reg(y, _)) => x.is_vgpr() && y.is_vgpr() && x.0 % banks == y.0 % banks,
        _ => false,
    };
    require(!share_bank(x.defs[0], y.defs[0], 2), "one result of a pair must be even and the other odd")?;
    let conflicts = [4, 4, 2].into_iter().enumerate().any(|(at, banks)| share_bank(x.uses[at], y.uses[at], banks));
    require(!conflicts, "the sources of a pair must be in different VGPR banks")?;
    require(x.literal().zip(y.literal()).is_none_or(|(x, y)| x == y), TWO_LITERALS)?;
    require(bus_reads([x, y]) <= 2, CONSTANT_BUS)
}
