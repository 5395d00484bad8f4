//! What a vector memory or LDS instruction transfers, worked out from the regular parts of its mnemonic.

use wavelc_targets::{Bits, Feature, Format, Generation, Instruction, Opcode, Operand, Target, Traits};

use super::atomic::{self, Atomic};
use crate::waits::{Counter, Counting};

/// The part of a register that a narrow access uses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Whole,
    LowHalf,
    HighHalf,
}

#[derive(Clone, Copy)]
pub enum Transfer {
    Load,
    Store,
    Atomic(Atomic),
    /// A load whose result goes to LDS.
    FillLds,
    /// `ds_append` and `ds_consume`: adds this for each active lane, all at once.
    Count(i32),
    /// Cache control. The vector caches are not modelled.
    Nothing,
}

pub struct Access {
    pub transfer: Transfer,
    /// The bytes at one address.
    pub size: usize,
    pub is_signed: bool,
    pub part: Part,
    /// For an LDS instruction with two addresses, the unit of its offsets.
    pub pair_unit: Option<u32>,
    /// The address is the lane's number times 4.
    pub adds_lane: bool,
    pub data: [Operand; 2],
    pub counting: Counting,
}

impl Access {
    pub fn new(instruction: &Instruction, target: &Target) -> Option<Access> {
        let (opcode, bits) = (instruction.opcode, instruction.modifiers.bits);
        let info = opcode.info();
        let has = |word: &str| info.name.split('_').any(|part| part == word);
        if ["format", "gws", "src2", "ordered", "tr", "bvh", "gs"].into_iter().any(has)
            || bits.intersects(Bits::GDS | Bits::TFE)
            || opcode == Opcode::BufferStoreLdsDword
        {
            return None;
        }
        let element = info.name.split('_').find_map(|word| match word {
            "b8" | "u8" | "ubyte" => Some((1, false)),
            "i8" | "sbyte" => Some((1, true)),
            "b16" | "u16" | "ushort" => Some((2, false)),
            "i16" | "sshort" => Some((2, true)),
            "b64" | "u64" | "i64" | "f64" | "x2" => Some((8, false)),
            "b96" | "dwordx3" => Some((12, false)),
            "b128" | "dwordx4" => Some((16, false)),
            _ => None,
        });
        let (size, is_signed) = element.unwrap_or((4, false));
        let transfer = match opcode {
            Opcode::DsAppend => Transfer::Count(1),
            Opcode::DsConsume => Transfer::Count(-1),
            _ if opcode.is(Traits::ATOMIC) => Transfer::Atomic(atomic::named(info.name)?),
            _ if has("lds") || bits.contains(Bits::LDS) => Transfer::FillLds,
            _ if opcode.is(Traits::LOADS) => Transfer::Load,
            _ if opcode.is(Traits::STORES) => Transfer::Store,
            _ => Transfer::Nothing,
        };
        let uses = instruction.uses;
        let data = match info.format {
            Format::Ds => [uses[1], uses[2]],
            Format::Mubuf => [uses[3], Operand::Off],
            _ => [uses[2], Operand::Off],
        };
        Some(Access {
            transfer,
            size,
            is_signed,
            part: [Part::Whole, Part::LowHalf, Part::HighHalf][usize::from(has("d16")) + usize::from(has("hi"))],
            pair_unit: has("2addr").then_some(size as u32 * if has("stride64") { 64 } else { 1 }),
            adds_lane: has("addtid"),
            data,
            counting: counting(instruction, transfer, target),
        })
    }
}

fn counting(instruction: &Instruction, transfer: Transfer, target: &Target) -> Counting {
    let format = instruction.opcode.format();
    let returns = instruction.defs[0] != Operand::Off || matches!(transfer, Transfer::FillLds);
    let mut counting = match transfer {
        _ if format == Format::Ds => Counting::on(Counter::Lgkm),
        Transfer::Nothing => Counting::default(),
        _ if returns || !target.has(Feature::StoreCounter) => Counting::on(Counter::Vm),
        _ => Counting::on(Counter::Vs),
    };
    // A workgroup that is split has no LDS for a flat access to reach.
    if format == Format::Flat && !target.tgsplit {
        counting.counters[Counter::Lgkm as usize] = true;
        counting.is_unordered = target.generation() == Generation::Gfx9;
    }
    counting
}
