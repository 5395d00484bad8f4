//! The hazards that a distance cures: how many wait states must lie between two instructions.
//!
//! An instruction leaves [`Event`]s behind, and a later one must keep its distance from each. Every instruction is one
//! wait state, and `s_nop N` is N + 1. These rules have been compared with what llc emits, not tried on hardware.

use crate::{
    Bits, Control, Family, Feature, Format, Generation, Instruction, MatrixUnit, Opcode, Operand, Reg, Select, Target,
    Traits,
};

/// What an instruction did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// An SGPR, VCC or EXEC.
    ValuWritesScalar,
    /// Not an MFMA.
    ValuWritesVector,
    /// As [`Cause::ValuWritesVector`], with an `f64` MFMA (gfx90a) or an AGPR move (gfx908) right after it.
    ValuWriteThenMatrix,
    TranscendentalWrites,
    /// A VALU writes a part of a register other than its low end.
    ValuWritesPart,
    DotWrites,
    AgprIsRead,
    AgprIsWritten,
    LoadWrites,
    /// A store reads over 64 bits of data.
    WideStore,
    SaluWritesM0,
    SetsHardwareRegister,
    SetsVskip,
    FloatAtomic,
    WritesLane,
    MfmaWrites,
    MfmaReadsAddend,
}

const CAUSES: usize = Cause::MfmaReadsAddend as usize + 1;

/// What a later instruction must not do too soon. "It" is the registers of the event.
#[derive(Clone, Copy, Debug)]
enum Victim {
    VectorMemoryReadsIt,
    MemoryReadsIt,
    ValuReadsIt,
    OrdinaryValuReadsIt,
    ValuWritesIt,
    LaneSelectIsIt,
    LaneReadOfIt,
    LaneAccessUnderIt,
    LaneSwapNeedsIt,
    DivFmasReadsIt,
    DppNeedsIt,
    ZeroFlagOfIt,
    MfmaNeedsIt,
    NeedsDotResult,
    AgprAsAddend,
    AgprAsOtherSource,
    UsesM0,
    SameHardwareRegister,
    ReturnFromTrap,
    AnyVector,
    DenormMode,
    SeparateImageAddresses,
}

#[derive(Clone, Copy)]
enum Scope {
    Gfx9,
    Gfx908,
    Agprs,
    /// gfx90a and later.
    Unified,
    Gfx90aOnly,
    /// gfx942 and later.
    Gfx942,
    Gfx950,
    Gfx10,
    Gfx101,
}

#[rustfmt::skip]
const ROWS: [(Scope, Cause, Victim, u8); 31] = {
    use {Cause::*, Scope::*, Victim::*};
    [
        (Gfx9,       ValuWritesScalar,     VectorMemoryReadsIt,    5),
        (Gfx9,       ValuWritesScalar,     LaneSelectIsIt,         4),
        (Gfx9,       ValuWritesScalar,     DivFmasReadsIt,         4),
        (Gfx9,       ValuWritesScalar,     DppNeedsIt,             5),
        (Gfx9,       ValuWritesScalar,     ZeroFlagOfIt,           5),
        (Agprs,      ValuWritesScalar,     MfmaNeedsIt,            4),
        (Gfx942,     ValuWritesScalar,     ValuReadsIt,            2),
        (Gfx942,     ValuWritesScalar,     LaneAccessUnderIt,      4),
        (Gfx950,     ValuWritesScalar,     LaneSwapNeedsIt,        4),
        (Gfx9,       ValuWritesVector,     DppNeedsIt,             2),
        (Agprs,      ValuWritesVector,     MfmaNeedsIt,            2),
        (Gfx942,     ValuWritesVector,     LaneReadOfIt,           1),
        (Gfx950,     ValuWritesVector,     LaneSwapNeedsIt,        2),
        (Gfx908,     ValuWriteThenMatrix,  MemoryReadsIt,          2),
        (Gfx90aOnly, ValuWriteThenMatrix,  MemoryReadsIt,          2),
        (Gfx942,     TranscendentalWrites, OrdinaryValuReadsIt,    1),
        (Gfx942,     ValuWritesPart,       ValuReadsIt,            1),
        (Gfx942,     ValuWritesPart,       ValuWritesIt,           1),
        (Unified,    DotWrites,            NeedsDotResult,         3),
        (Gfx908,     AgprIsRead,           MemoryReadsIt,          2),
        (Gfx908,     AgprIsWritten,        AgprAsAddend,           1),
        (Gfx908,     AgprIsWritten,        AgprAsOtherSource,      3),
        (Gfx9,       LoadWrites,           DppNeedsIt,             2),
        (Gfx9,       WideStore,            ValuWritesIt,           1),
        (Gfx942,     WideStore,            ValuWritesIt,           2),
        (Gfx9,       SaluWritesM0,         UsesM0,                 1),
        (Gfx9,       SetsHardwareRegister, SameHardwareRegister,   2),
        (Gfx9,       SetsHardwareRegister, ReturnFromTrap,         1),
        (Gfx9,       SetsVskip,            AnyVector,              2),
        (Gfx10,      FloatAtomic,          DenormMode,             3),
        (Gfx101,     WritesLane,           SeparateImageAddresses, 1),
    ]
};

/// Something that an instruction did, from which some later ones must keep their distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub cause: Cause,
    pub registers: Operand,
    pub opcode: Opcode,
    /// An MFMA's passes, or the number of a hardware register.
    pub detail: u8,
}

/// The rows that hold for one target.
pub struct Distances<'a> {
    target: &'a Target,
    /// By cause: a bit for each row, and the longest distance among them.
    rows: [(u32, u8); CAUSES],
}

const EXEC: Operand = Operand::Reg(Reg::EXEC, 2);
const VCC: Operand = Operand::Reg(Reg::VCC, 2);
const M0: Operand = Operand::Reg(Reg::M0, 1);
const HARDWARE_REGISTER_MASK: i32 = 63;

impl<'a> Distances<'a> {
    pub fn new(target: &'a Target) -> Distances<'a> {
        let mut rows = [(0, 0); CAUSES];
        for (index, &(scope, cause, _, distance)) in ROWS.iter().enumerate() {
            let holds = match scope {
                Scope::Gfx9 => target.generation() == Generation::Gfx9,
                Scope::Gfx908 => target.family == Family::Gfx9 && target.has(Feature::Agprs),
                Scope::Agprs => target.has(Feature::Agprs),
                Scope::Unified => target.has(Feature::UnifiedRegisterFile),
                Scope::Gfx90aOnly => target.family == Family::Gfx90a,
                Scope::Gfx942 => target.family == Family::Gfx942,
                Scope::Gfx950 => target.has(Feature::Gfx950Instructions),
                Scope::Gfx10 => target.family == Family::Gfx10,
                Scope::Gfx101 => target.has(Feature::NsaToVmemHazard),
            };
            if holds {
                let (set, longest) = rows[cause as usize];
                rows[cause as usize] = (set | 1 << index, distance.max(longest));
            }
        }
        Distances { target, rows }
    }

    /// Whether the instruction can be the later one of any hazard. If none in a function can, it needs no search.
    #[inline]
    pub fn may_suffer(&self, instruction: &Instruction) -> bool {
        match self.target.generation() {
            Generation::Gfx9 => true,
            Generation::Gfx10 => {
                instruction.opcode == Opcode::SDenormMode || instruction.opcode.format() == Format::Mimg
            }
            Generation::Gfx11 => false,
        }
    }

    /// The distance beyond which the event harms nothing.
    #[inline]
    pub fn lifetime(&self, event: &Event) -> u8 {
        match event.cause {
            Cause::MfmaWrites if event.opcode == Opcode::VMfmaF6416x16x4F64 => 19,
            Cause::MfmaWrites => event.detail + 5,
            Cause::MfmaReadsAddend => event.detail - 1,
            cause => self.rows[cause as usize].1,
        }
    }

    /// Calls `leave` for each event of the instruction that matters on this target.
    #[inline]
    pub fn events(&self, instruction: &Instruction, mut leave: impl FnMut(Event)) {
        let Instruction { opcode, defs, uses, modifiers, .. } = *instruction;
        if opcode.is(Traits::MATRIX) {
            let passes = instruction.passes(self.target);
            leave(Event { cause: Cause::MfmaWrites, registers: defs[0], opcode, detail: passes });
            if opcode.matrix_unit(self.target) == Some(MatrixUnit::Xdl) {
                leave(Event { cause: Cause::MfmaReadsAddend, registers: addend(instruction), opcode, detail: passes });
            }
            return;
        }
        let mut note = |cause: Cause, registers, detail| {
            if self.rows[cause as usize].0 != 0 {
                leave(Event { cause, registers, opcode, detail });
            }
        };
        let format = opcode.format();
        if format.is_vector_alu() {
            for def in defs.into_iter().filter(|def| def.reg().is_some()) {
                note(if def.is_scalar_register() { Cause::ValuWritesScalar } else { Cause::ValuWritesVector }, def, 0);
            }
            match opcode {
                _ if opcode.is(Traits::WRITES_EXEC) => note(Cause::ValuWritesScalar, EXEC, 0),
                _ if opcode.is(Traits::TRANSCENDENTAL) => note(Cause::TranscendentalWrites, defs[0], 0),
                _ if opcode.is(Traits::DOT) => note(Cause::DotWrites, defs[0], 0),
                Opcode::VAccvgprReadB32 => note(Cause::AgprIsRead, defs[0], 0),
                Opcode::VAccvgprWriteB32 => note(Cause::AgprIsWritten, defs[0], 0),
                Opcode::VWritelaneB32 => note(Cause::WritesLane, defs[0], 0),
                _ => {}
            }
            if writes_part(instruction) {
                note(Cause::ValuWritesPart, defs[0], 0);
            }
        } else if format.is_scalar_alu() {
            const MODE: i32 = 1;
            const VSKIP: i32 = 28;
            let (register, first) = (modifiers.immediate & HARDWARE_REGISTER_MASK, modifiers.immediate >> 6 & 31);
            match opcode {
                Opcode::SSetregB32 | Opcode::SSetregImm32B32 => {
                    note(Cause::SetsHardwareRegister, Operand::Off, register as u8);
                    if register == MODE && (first..=first + (modifiers.immediate >> 11 & 31)).contains(&VSKIP) {
                        note(Cause::SetsVskip, Operand::Off, 0);
                    }
                }
                Opcode::SSetvskip => note(Cause::SetsVskip, Operand::Off, 0),
                _ if defs[0] == M0 || opcode.is(Traits::WRITES_M0) => note(Cause::SaluWritesM0, M0, 0),
                _ => {}
            }
        } else if format != Format::Smem {
            if defs[0] != Operand::Off {
                note(Cause::LoadWrites, defs[0], 0);
            }
            let has_scalar_offset = uses[2].is_scalar_register() && self.target.family != Family::Gfx942;
            let data = match format {
                Format::Mubuf | Format::Mtbuf if !has_scalar_offset => uses[3],
                _ if format.is_flat_like() => uses[2],
                _ => Operand::Off,
            };
            if opcode.is(Traits::STORES) && data.registers().len() > 2 {
                note(Cause::WideStore, data, 0);
            }
            if opcode.is(Traits::FLOAT_ATOMIC) {
                note(Cause::FloatAtomic, Operand::Off, 0);
            }
        }
    }

    /// The event that `between` makes of an earlier one, if it is the very next instruction.
    #[inline]
    pub fn worsened(&self, event: &Event, between: &Instruction) -> Option<Event> {
        let worsens = match between.opcode {
            Opcode::VAccvgprReadB32 | Opcode::VAccvgprWriteB32 => self.target.family == Family::Gfx9,
            Opcode::VMfmaF6416x16x4F64 | Opcode::VMfmaF644x4x44bF64 => self.target.family == Family::Gfx90a,
            _ => false,
        };
        (worsens && event.cause == Cause::ValuWritesVector)
            .then_some(Event { cause: Cause::ValuWriteThenMatrix, ..*event })
    }

    /// Whether an event of [`Cause::ValuWritesVector`] or [`Cause::LoadWrites`] can harm the instruction. Most
    /// instructions leave one and few are harmed, so a search can pass over them.
    #[inline]
    pub fn minds_vector_writes(instruction: &Instruction) -> bool {
        instruction.opcode.is(Traits::MATRIX | Traits::CROSS_LANE)
            || instruction.opcode == Opcode::VAccvgprWriteB32
            || matches!(instruction.modifiers.control, Control::Dpp { .. })
    }

    /// The same for [`Cause::ValuWritesScalar`], which every compare leaves.
    #[inline]
    pub fn minds_scalar_writes(&self, instruction: &Instruction) -> bool {
        let reads_flag = |source: &Operand| matches!(source.reg(), Some(Reg::VCCZ | Reg::EXECZ));
        self.target.family == Family::Gfx942
            || Distances::minds_vector_writes(instruction)
            || instruction.opcode.format().is_vector_memory()
            || instruction.opcode.is(Traits::READS_VCC)
            || instruction.uses[..3].iter().any(reads_flag)
    }

    /// The wait states that must lie between the event and the instruction.
    pub fn required(&self, event: &Event, instruction: &Instruction) -> u8 {
        if matches!(event.cause, Cause::MfmaWrites | Cause::MfmaReadsAddend) {
            let is_gfx908 = self.target.family == Family::Gfx9;
            return if is_gfx908 { after_gfx908_mfma(event, instruction) } else { self.after_mfma(event, instruction) };
        }
        let (mut rows, mut distance) = (self.rows[event.cause as usize].0, 0);
        while rows != 0 {
            let (_, _, victim, row_distance) = ROWS[rows.trailing_zeros() as usize];
            if row_distance > distance && self.is_victim(victim, event, instruction) {
                distance = row_distance;
            }
            rows &= rows - 1;
        }
        distance
    }

    #[inline]
    fn is_victim(&self, victim: Victim, event: &Event, instruction: &Instruction) -> bool {
        let Instruction { opcode, defs, uses, modifiers, .. } = instruction;
        let (it, format) = (event.registers, opcode.format());
        let is_valu = format.is_vector_alu();
        let is_lane_access = matches!(opcode, Opcode::VReadlaneB32 | Opcode::VReadfirstlaneB32 | Opcode::VWritelaneB32);
        let reads = || instruction.reads(it);
        match victim {
            Victim::VectorMemoryReadsIt => format.is_vector_memory() && (reads() || it.overlaps(EXEC)),
            Victim::MemoryReadsIt => is_memory(format) && reads(),
            Victim::ValuReadsIt => is_valu && reads(),
            Victim::OrdinaryValuReadsIt => is_valu && !opcode.is(Traits::TRANSCENDENTAL) && reads(),
            Victim::ValuWritesIt => is_valu && instruction.writes(it),
            Victim::LaneSelectIsIt => is_lane_access && uses[1].overlaps(it),
            Victim::LaneReadOfIt => is_lane_access && uses[0].overlaps(it),
            Victim::LaneAccessUnderIt => is_lane_access && it.overlaps(EXEC),
            Victim::LaneSwapNeedsIt => {
                matches!(opcode, Opcode::VPermlane16SwapB32 | Opcode::VPermlane32SwapB32)
                    && (reads() || it.overlaps(EXEC))
            }
            Victim::DivFmasReadsIt => is_valu && opcode.is(Traits::READS_VCC) && it.overlaps(VCC),
            // The lanes that DPP does not write keep the result's old value, so that is a source too.
            Victim::DppNeedsIt => {
                matches!(modifiers.control, Control::Dpp { .. })
                    && if it.is_scalar_register() { it.overlaps(EXEC) } else { reads() || defs[0].overlaps(it) }
            }
            Victim::ZeroFlagOfIt => {
                let has_flag = |flag, of| it.overlaps(of) && uses[..3].iter().any(|source| source.reg() == Some(flag));
                is_valu && (has_flag(Reg::VCCZ, VCC) || has_flag(Reg::EXECZ, EXEC))
            }
            Victim::MfmaNeedsIt => {
                let is_gfx908 = self.target.family == Family::Gfx9;
                (opcode.is(Traits::MATRIX) || is_gfx908 && *opcode == Opcode::VAccvgprWriteB32)
                    && if it.is_scalar_register() { it.overlaps(EXEC) } else { !(is_gfx908 && it.is_agpr()) && reads() }
            }
            // The same operation may go on accumulating at once.
            Victim::NeedsDotResult if *opcode == event.opcode => uses[..2].iter().any(|source| source.overlaps(it)),
            Victim::NeedsDotResult => reads() || instruction.writes(it),
            Victim::AgprAsAddend => opcode.is(Traits::MATRIX) && addend(instruction).overlaps(it),
            Victim::AgprAsOtherSource => uses[..2].iter().any(|source| source.overlaps(it)),
            Victim::UsesM0 => opcode.is(Traits::READS_M0) || modifiers.bits.intersects(Bits::LDS | Bits::GDS),
            Victim::SameHardwareRegister => {
                matches!(opcode, Opcode::SGetregB32 | Opcode::SSetregB32 | Opcode::SSetregImm32B32)
                    && modifiers.immediate & HARDWARE_REGISTER_MASK == event.detail.into()
            }
            Victim::ReturnFromTrap => *opcode == Opcode::SRfeB64,
            Victim::AnyVector => is_valu || is_memory(format),
            Victim::DenormMode => *opcode == Opcode::SDenormMode,
            Victim::SeparateImageAddresses => format == Format::Mimg && uses[4] != Operand::Off,
        }
    }

    /// On gfx90a and later.
    fn after_mfma(&self, event: &Event, instruction: &Instruction) -> u8 {
        let (it, passes, opcode) = (event.registers, event.detail, instruction.opcode);
        let is_mfma = opcode.is(Traits::MATRIX);
        if event.cause == Cause::MfmaReadsAddend {
            return if !is_mfma && instruction.writes(it) { passes - 1 } else { 0 };
        }
        let is_f64_fma = matches!(opcode, Opcode::VFmaF64 | Opcode::VFmacF64);
        let reads = instruction.reads(it);
        if !reads && !is_f64_fma && (is_mfma || !instruction.writes(it)) {
            return 0;
        }
        let (producer, consumer) = (event.opcode.matrix_unit(self.target), opcode.matrix_unit(self.target));
        let (is_gfx942, is_gfx950) =
            (self.target.family == Family::Gfx942, self.target.has(Feature::Gfx950Instructions));
        let is_dgemm = producer == Some(MatrixUnit::Dgemm);
        let is_small_dgemm = event.opcode == Opcode::VMfmaF644x4x44bF64;
        let slower = u8::from(is_gfx950 && passes > 2);
        let is_only_addend = is_mfma && {
            let mut others = *instruction;
            others.uses[addend_position(opcode)] = Operand::Off;
            !others.reads(it)
        };
        if is_only_addend {
            return match (producer, consumer) {
                _ if addend(instruction) == it && is_small_dgemm => 4 * u8::from(opcode == event.opcode),
                _ if addend(instruction) == it && (!is_gfx942 || instruction.passes(self.target) == passes) => {
                    2 * u8::from(is_gfx942 && passes == 2)
                }
                // The CDNA3 manual asks for this, though llc does not wait.
                (Some(MatrixUnit::Vector), Some(MatrixUnit::Xdl)) if is_gfx942 && !is_gfx950 => passes,
                (Some(MatrixUnit::Dgemm | MatrixUnit::Vector), Some(MatrixUnit::Xdl)) => 0,
                (Some(MatrixUnit::Dgemm), _) => passes + u8::from(!is_small_dgemm),
                (Some(MatrixUnit::Xdl), Some(MatrixUnit::Xdl)) if is_gfx942 => passes + 1 + u8::from(is_gfx950),
                (Some(MatrixUnit::Xdl), _) if is_gfx942 => passes + 1 + slower,
                (Some(MatrixUnit::Xdl), Some(MatrixUnit::Dgemm)) => passes + 1,
                _ => passes,
            };
        }
        match producer {
            _ if !reads && !instruction.writes(it) => 2 * u8::from(is_dgemm),
            _ if is_dgemm && reads && is_memory(opcode.format()) => {
                if is_small_dgemm {
                    9
                } else {
                    18
                }
            }
            Some(MatrixUnit::Vector) => passes + 2,
            _ if is_small_dgemm => passes + 2,
            Some(MatrixUnit::Xdl) => passes + 3 + slower,
            _ => passes + 3,
        }
    }
}

fn after_gfx908_mfma(event: &Event, instruction: &Instruction) -> u8 {
    let (it, passes) = (event.registers, event.detail);
    let overwrites = instruction.opcode == Opcode::VAccvgprWriteB32 && instruction.writes(it);
    match instruction.opcode {
        _ if event.cause == Cause::MfmaReadsAddend => {
            if overwrites {
                passes.saturating_sub(3)
            } else {
                0
            }
        }
        _ if overwrites => passes - 1,
        _ if !instruction.reads(it) => 0,
        Opcode::VAccvgprReadB32 => passes + 2,
        _ if instruction.uses[..2].iter().any(|source| source.overlaps(it)) => 4,
        _ => 2 * u8::from(addend(instruction) != it),
    }
}

fn is_memory(format: Format) -> bool {
    format == Format::Ds || format.is_vector_memory()
}

fn addend_position(mfma: Opcode) -> usize {
    if mfma.is(Traits::TIED) { 3 } else { 2 }
}

fn addend(mfma: &Instruction) -> Operand {
    mfma.uses[addend_position(mfma.opcode)]
}

#[inline]
fn writes_part(instruction: &Instruction) -> bool {
    let Instruction { opcode, modifiers, .. } = instruction;
    match modifiers.control {
        Control::Sdwa { destination, .. } => destination != Select::Dword,
        _ if opcode.format() == Format::Vop3p => opcode.is_mixed_precision() && opcode.is(Traits::TIED),
        _ if opcode.rounds_pair_at_random() => true,
        // The conversions to 8 and 4 bits keep the rest of their result, and pick a byte with two bits.
        _ => modifiers.op_sel & 0b1000 != 0 || modifiers.op_sel & 0b100 != 0 && opcode.is(Traits::TIED),
    }
}

impl Instruction {
    /// Whether a source, or the VCC that it reads with no operand, has any of these registers.
    #[inline]
    pub fn reads(&self, registers: Operand) -> bool {
        self.sources().iter().any(|source| source.overlaps(registers))
            || self.opcode.is(Traits::READS_VCC) && registers.overlaps(VCC)
    }

    /// Whether a result, or the EXEC that it writes with no operand, has any of these registers.
    #[inline]
    pub fn writes(&self, registers: Operand) -> bool {
        self.defs.iter().any(|def| def.overlaps(registers))
            || self.opcode.is(Traits::WRITES_EXEC) && registers.overlaps(EXEC)
    }

    /// The passes of an MFMA or SMFMAC with its input formats, else 0.
    pub fn passes(&self, target: &Target) -> u8 {
        let has_formats = self.opcode.info().uses.first().is_some_and(|slot| slot.ty == crate::OperandType::Variable);
        let has_8_bit_input = self.uses[..2].iter().any(|source| source.registers().len() == 8);
        self.opcode.passes(target) << u8::from(has_formats && has_8_bit_input)
    }
}
