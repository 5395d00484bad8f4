//! The order in which assembly lists an instruction's operands. The printer and the parser both follow it.

use super::names::DEFAULT_TYPED_FORMAT;
use crate::{Accepts, Bits, Control, Encoding, Format, Instruction, Modifiers, Opcode, OperandType, Target, Traits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Def(u8),
    Use(u8),
    Immediate(Immediate),
    /// A label in `uses[0]`, or a distance.
    Label,
    /// The offset register of scalar memory, or else its immediate offset.
    ScalarOffset,
    /// One tuple, or a list of separate registers.
    ImageAddresses,
}

/// How an immediate is spelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Immediate {
    /// Decimal if it could be an inline constant.
    Small,
    Hex,
    /// Decimal, and left out when 0.
    Optional,
    Waits,
    Dependencies,
    Delay,
    HardwareRegister,
    Message,
    IndexMode,
}

impl Immediate {
    pub fn of(opcode: Opcode) -> Option<Immediate> {
        use Opcode::*;
        Some(match opcode {
            SEndpgm => Immediate::Optional,
            SWaitcnt => Immediate::Waits,
            SWaitcntDepctr => Immediate::Dependencies,
            SDelayAlu => Immediate::Delay,
            SGetregB32 | SSetregB32 | SSetregImm32B32 => Immediate::HardwareRegister,
            SSendmsg | SSendmsghalt | SSendmsgRtnB32 | SSendmsgRtnB64 => Immediate::Message,
            SSetGprIdxOn | SSetGprIdxMode => Immediate::IndexMode,
            SNop | SSetkill | SSethalt | SSleep | SSetprio | STrap | SIncperflevel | SDecperflevel | SDenormMode => {
                Immediate::Small
            }
            SSetInstPrefetchDistance | SClause | STtracedataImm | SWaitEvent | SRoundMode => Immediate::Hex,
            _ if opcode.format() == Format::Sopk => Immediate::Hex,
            _ => return None,
        })
    }
}

/// Calls `visit` for each operand in order. This reads the opcode, the encoding and the one-bit modifiers.
#[inline]
pub(crate) fn for_each_item(instruction: &Instruction, target: &Target, mut visit: impl FnMut(Item)) {
    let opcode = instruction.opcode;
    let info = opcode.info();

    let sources = (info.uses.len() - usize::from(opcode.is(Traits::TIED))) as u8;
    let has_use = |index: u8| index < sources && info.uses[usize::from(index)].accepts != Accepts::OFF;
    let has_result = instruction.has_result(target);
    let data = |index| if has_use(index) { Some(Item::Use(index)) } else { has_result.then_some(Item::Def(0)) };
    let source = |index| has_use(index).then_some(Item::Use(index));
    let items = match info.format {
        format if format.is_vector_alu() => {
            let results = if opcode.is_swap() { 1 } else { info.defs.len() as u8 };
            (u8::from(!has_result)..results).map(Item::Def).for_each(&mut visit);
            let is_dual = matches!(instruction.encoding, Encoding::DualX | Encoding::DualY);
            let is_shown = |&index: &u8| !is_dual || info.uses[usize::from(index)].ty != OperandType::Mask;
            return (0..sources).filter(is_shown).map(Item::Use).for_each(visit);
        }
        Format::Smem => [data(2), source(0), source(1).map(|_| Item::ScalarOffset), None, None],
        Format::Ds => [has_result.then_some(Item::Def(0)), source(0), source(1), source(2), None],
        Format::Flat | Format::Global | Format::Scratch => {
            [has_result.then_some(Item::Def(0)), source(0), source(2), source(1), None]
        }
        Format::Mubuf | Format::Mtbuf => [data(3), source(1), source(0), source(2), None],
        Format::Mimg => [data(2), Some(Item::ImageAddresses), source(0), source(1), None],
        _ => {
            let (result, immediate) = (has_result.then_some(Item::Def(0)), Immediate::of(opcode).map(Item::Immediate));
            match opcode {
                _ if opcode.is_relative_branch() => [result, Some(Item::Label), None, None, None],
                Opcode::SSetregB32 | Opcode::SSetregImm32B32 => [immediate, source(0), None, None, None],
                _ => [result, source(0), source(1), source(2), immediate],
            }
        }
    };
    items.into_iter().flatten().for_each(visit);
}

/// The bits of `op_sel` that a VOP3 operation lists, in order.
pub(crate) fn op_sel_bits(opcode: Opcode) -> impl Iterator<Item = u32> {
    let listed = match opcode.encoded_uses().count() {
        // These have no halves: the bits are `fi` and `bound_ctrl`.
        _ if opcode.is(Traits::CROSS_LANE) => 0b0011,
        _ if opcode.is(Traits::SELECTS_BYTE) || opcode == Opcode::VFmacF16 => 0b1111,
        _ if opcode == Opcode::VCndmaskB16 => 0,
        _ if opcode.format() == Format::Vopc => 0b0011,
        sources => 0b1000 | ((1 << sources) - 1),
    };
    (0..4).filter(move |bit| listed >> bit & 1 != 0)
}

impl Opcode {
    /// `v_fma_mix` and its kin, whose `op_sel_hi` says which sources are `f16` and is 0 by default.
    pub fn is_mixed_precision(self) -> bool {
        use Opcode::*;
        matches!(self, VFmaMixF32 | VFmaMixloF16 | VFmaMixhiF16 | VMadMixF32 | VMadMixloF16 | VMadMixhiF16)
    }

    /// The modifiers of an instruction whose assembly mentions none.
    pub fn default_modifiers(self, target: &Target) -> Modifiers {
        let control = match self.format() {
            _ if self.is_mfma(target.family) => Control::Matrix { cbsz: 0, abid: 0, blgp: 0 },
            Format::Mimg => Control::Image { dmask: if self.is_ray_tracing() { 15 } else { 0 }, dim: 0 },
            Format::Mtbuf => Control::Typed { format: DEFAULT_TYPED_FORMAT },
            _ => Control::None,
        };
        let bits = if self.is_ray_tracing() { Bits::UNORM | Bits::R128 } else { Bits::empty() };
        Modifiers { control, bits, op_sel_hi: self.default_op_sel_hi(), ..Modifiers::default() }
    }

    /// The `op_sel_hi` of a VOP3P operation whose assembly does not mention it.
    pub(crate) fn default_op_sel_hi(self) -> u8 {
        let is_mfma = self.row().passes != [0; 4];
        let is_packed = self.format() == Format::Vop3p && !self.is_mixed_precision() && !is_mfma;
        if is_packed { (1 << self.encoded_uses().count()) - 1 } else { 0 }
    }
}
