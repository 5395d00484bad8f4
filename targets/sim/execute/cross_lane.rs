//! Moves between lanes: DPP, permutes, swizzles, and reading and writing single lanes.

use wavelc_targets::{Bits, Control, Generation, Opcode, Operand, OperandType, Target};

use super::alu::Column;
use super::integer::byte_differences;
use super::vector::write_lanes;
use crate::code::Step;
use crate::registers::{Lanes, MAX_LANES, Source, lanes_of, registers_of};
use crate::waits::{Counter, Counting};
use crate::wave::Wave;

const ROW: usize = 16;

fn has(mask: u64, lane: usize) -> bool {
    mask >> lane & 1 == 1
}

/// The lane that a DPP control makes `lane` read, if there is one.
fn dpp_source(control: u16, lane: usize) -> Option<usize> {
    let (row, column, amount) = (lane / ROW * ROW, lane % ROW, usize::from(control) % ROW);
    match control {
        0..=0xff => Some(lane & !3 | usize::from(control) >> (2 * (lane & 3)) & 3),
        0x101..=0x10f => (column + amount < ROW).then_some(lane + amount),
        0x111..=0x11f => column.checked_sub(amount).map(|column| row + column),
        0x121..=0x12f => Some(row + (column + ROW - amount) % ROW),
        0x130 => (lane + 1 < MAX_LANES).then_some(lane + 1),
        0x134 => Some((lane + 1) % MAX_LANES),
        0x138 => lane.checked_sub(1),
        0x13c => Some((lane + MAX_LANES - 1) % MAX_LANES),
        0x140 => Some(lane ^ 15),
        0x141 => Some(lane ^ 7),
        0x142 => row.checked_sub(1),
        0x143 => (lane >= 32).then_some(31),
        0x150..0x160 => Some(row + amount),
        0x160..0x170 => Some(lane ^ amount),
        _ => None,
    }
}

/// Permutes source 0 of an instruction with DPP. Returns the lanes that are then written.
pub fn data_parallel(control: Control, column: &mut Column, exec: u64) -> u64 {
    let (original, mut written) = (column.clone(), 0);
    for lane in lanes_of(exec) {
        let (source, fetches_inactive, zero_fills) = match control {
            Control::Dpp { control, row_mask, bank_mask, bound_control, fetch_inactive } => {
                if row_mask >> (lane / ROW) & bank_mask >> (lane / 4 % 4) & 1 == 0 {
                    continue;
                }
                (dpp_source(control, lane), fetch_inactive, bound_control)
            }
            Control::Dpp8 { lanes: [low, middle, high], fetch_inactive } => {
                let selectors = u32::from_le_bytes([low, middle, high, 0]) as usize;
                (Some(lane & !7 | selectors >> (3 * (lane & 7)) & 7), fetch_inactive, true)
            }
            _ => return exec,
        };
        let source = source.filter(|&source| fetches_inactive || has(exec, source));
        column.set(lane, source.map_or(0, |source| original.get::<u64>(source)));
        written |= u64::from(source.is_some() || zero_fills) << lane;
    }
    written
}

/// The lane that `ds_swizzle_b32` makes `lane` read, within its 32.
fn swizzle_source(pattern: usize, lane: usize) -> usize {
    let [low, middle, high] = [0, 5, 10].map(|first| pattern >> first & 31);
    let within = match pattern {
        0xe000.. => usize::from((lane as u8 & 31).reverse_bits() >> 3) >> low.count_ones() | lane & low,
        0xc000.. => lane & low | (lane + if high & 1 == 0 { middle } else { 32 - middle }) & !low,
        0x8000.. => lane & !3 | pattern >> (2 * (lane & 3)) & 3,
        _ => (lane & low | middle) ^ high,
    };
    lane & 32 | within & 31
}

pub fn execute(step: &Step, wave: &mut Wave, target: &Target) {
    use Opcode::*;
    let (instruction, exec) = (&step.instruction, wave.exec());
    let (uses, modifiers) = (&instruction.uses, &instruction.modifiers);
    let lanes = |operand| -> Lanes {
        let source = Source::new(operand, OperandType::I32, target);
        std::array::from_fn(|lane| wave.read(source, lane) as u32)
    };
    let chosen_lane = || wave.uniform(uses[1], target) as usize % wave.lanes;
    let gather = |values: Lanes, source: &dyn Fn(usize) -> usize| -> Lanes {
        std::array::from_fn(|lane| if has(exec, source(lane)) { values[source(lane)] } else { 0 })
    };
    // From gfx10 on, each half of a wave64 permutes on its own.
    let group = if target.generation() == Generation::Gfx9 { MAX_LANES } else { 32 };
    let addressed = |addresses: &Lanes, lane: usize| {
        lane / group * group + addresses[lane].wrapping_add(step.immediate()) as usize / 4 % group
    };
    let (mut results, mut written) = ([[0; MAX_LANES]; 4], exec);
    match instruction.opcode {
        VReadlaneB32 | VReadfirstlaneB32 => {
            let lane =
                if instruction.opcode == VReadlaneB32 { chosen_lane() } else { lanes_of(exec).next().unwrap_or(0) };
            return wave.set(instruction.defs[0], wave.read(Source::new(uses[0], OperandType::I32, target), lane));
        }
        VWritelaneB32 => (results[0], written) = ([wave.uniform(uses[0], target); MAX_LANES], 1 << chosen_lane()),
        VPermlane16B32 | VPermlanex16B32 => {
            let selectors = u64::from(wave.uniform(uses[1], target)) | u64::from(wave.uniform(uses[2], target)) << 32;
            let other_row = if instruction.opcode == VPermlanex16B32 { ROW } else { 0 };
            let (values, fetches_inactive, zero_fills) =
                (lanes(uses[0]), modifiers.op_sel & 1 != 0, modifiers.op_sel & 2 != 0);
            for lane in lanes_of(exec) {
                let source = ((lane / ROW * ROW) ^ other_row) + (selectors >> (4 * (lane % ROW))) as usize % ROW;
                if fetches_inactive || has(exec, source) {
                    results[0][lane] = values[source];
                } else if !zero_fills {
                    written &= !(1 << lane);
                }
            }
        }
        VPermlane64B32 if wave.lanes == 32 => return,
        VPermlane64B32 => {
            results[0] = lanes(uses[0]);
            results[0].rotate_left(32);
        }
        VPermlane16SwapB32 | VPermlane32SwapB32 => {
            let distance = if instruction.opcode == VPermlane16SwapB32 { ROW } else { 32 };
            let [mut first, mut second] = instruction.defs.map(lanes);
            for lane in (0..MAX_LANES).filter(|lane| lane & distance == 0) {
                std::mem::swap(&mut second[lane], &mut first[lane + distance]);
            }
            (results[0], results[1]) = (first, second);
        }
        DsSwizzleB32 => results[0] = gather(lanes(uses[0]), &|lane| swizzle_source(step.immediate() as usize, lane)),
        DsBpermuteB32 => {
            let addresses = lanes(uses[0]);
            results[0] = gather(lanes(uses[1]), &|lane| addressed(&addresses, lane));
        }
        DsPermuteB32 => {
            let (addresses, values) = (lanes(uses[0]), lanes(uses[1]));
            lanes_of(exec).for_each(|lane| results[0][addressed(&addresses, lane)] = values[lane]);
        }
        // It stays within its lane, but no other operation has a result of four registers.
        _ => {
            let (bytes, references) = (Source::new(uses[0], OperandType::I64, target), lanes(uses[1]));
            for (n, (sums, register)) in results.iter_mut().zip(registers_of(uses[2])).enumerate() {
                *sums = std::array::from_fn(|lane| {
                    let more =
                        byte_differences((wave.read(bytes, lane) >> (8 * n)) as u32, references[lane], true) as u32;
                    let sum = wave.vector(register)[lane];
                    if modifiers.bits.contains(Bits::CLAMP) { sum.saturating_add(more) } else { sum.wrapping_add(more) }
                });
            }
        }
    }
    let destinations = instruction.defs.into_iter().filter(|&operand| operand != Operand::Off).flat_map(registers_of);
    destinations.zip(&results).for_each(|(register, values)| write_lanes(wave, register, values, written));
    if let DsSwizzleB32 | DsBpermuteB32 | DsPermuteB32 = instruction.opcode {
        wave.waits.issue(step, Counting::on(Counter::Lgkm), Vec::new(), false);
    }
}
