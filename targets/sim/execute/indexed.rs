//! Registers that M0 indexes: the `movrel` instructions, and gfx9's index mode.

use wavelc_targets::{Instruction, Opcode, Operand, Reg, Traits};

use crate::error::{Checked, ErrorKind, fault};
use crate::registers::Named;

pub fn is_relative(opcode: Opcode) -> bool {
    use Opcode::*;
    matches!(
        opcode,
        SMovrelsB32
            | SMovrelsB64
            | SMovreldB32
            | SMovreldB64
            | SMovrelsd2B32
            | VMovrelsB32
            | VMovreldB32
            | VMovrelsdB32
            | VMovrelsd2B32
            | VSwaprelB32
    )
}

/// The plain instruction that an indexed one amounts to.
pub fn add_index(instruction: &Instruction, m0: u32) -> Checked<Instruction> {
    use Opcode::*;
    let (low, high) = (m0 & 0x3ff, m0 >> 16 & 0x3ff);
    let (opcode, source, destination) = match instruction.opcode {
        SMovrelsB32 => (SMovB32, m0, 0),
        SMovrelsB64 => (SMovB64, m0, 0),
        SMovreldB32 => (SMovB32, 0, m0),
        SMovreldB64 => (SMovB64, 0, m0),
        SMovrelsd2B32 => (SMovB32, low, high),
        VMovrelsB32 => (VMovB32, m0, 0),
        VMovreldB32 => (VMovB32, 0, m0),
        VMovrelsdB32 => (VMovB32, m0, m0),
        VMovrelsd2B32 => (VMovB32, low, high),
        VSwaprelB32 => (VSwapB32, low, high),
        _ => return in_index_mode(*instruction, m0),
    };
    let mut plain = Instruction { opcode, ..*instruction };
    advance(&mut plain.defs[0], destination)?;
    advance(&mut plain.defs[1], source)?;
    advance(&mut plain.uses[0], source)?;
    advance(&mut plain.uses[1], destination)?;
    Ok(plain)
}

/// M0 holds the index in its low byte, and from bit 12 a bit for each of three sources and for the destination.
fn in_index_mode(mut instruction: Instruction, m0: u32) -> Checked<Instruction> {
    const DESTINATION: usize = 3;
    let tied = instruction.opcode.is(Traits::TIED).then(|| instruction.opcode.info().uses.len() - 1);
    let sources = instruction.uses.iter_mut().enumerate().take(3);
    let sources =
        sources.map(|(position, operand)| (if tied == Some(position) { DESTINATION } else { position }, operand));
    for (position, operand) in sources.chain([(DESTINATION, &mut instruction.defs[0])]) {
        if m0 >> (12 + position) & 1 != 0 && matches!(operand, Operand::Reg(first, _) if !first.is_scalar()) {
            advance(operand, m0 & 0xff)?;
        }
    }
    Ok(instruction)
}

fn advance(operand: &mut Operand, index: u32) -> Checked {
    if let Operand::Reg(first, count) = operand
        && index > 0
    {
        let file_size = if first.is_scalar() { Reg::VCC.0 } else { 256 };
        if u64::from(first.number()) + u64::from(*count) + u64::from(index) > file_size.into() {
            return fault(
                ErrorKind::Register,
                format_args!("index {index} from {} is beyond every register", Named(*first)),
            );
        }
        *first = first.plus(index as u16);
    }
    Ok(())
}
