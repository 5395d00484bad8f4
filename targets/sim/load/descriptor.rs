//! The kernel descriptor: what the hardware reads to start a wave.

use std::ops::Range;

use wavelc_targets::{Feature, Generation, Target, WaveSize};

use super::Image;
use crate::float::Mode;

/// What a descriptor can ask for in the first SGPRs, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UserInput {
    ScratchResource,
    DispatchPointer,
    QueuePointer,
    KernargPointer,
    DispatchId,
    FlatScratchBase,
    ScratchSize,
}

#[derive(Clone, Debug)]
pub struct Descriptor {
    pub address: u64,
    pub entry: u64,
    /// With the wave size and the workgroup modes that the descriptor sets.
    pub target: Target,
    pub lds_bytes: u32,
    /// For each lane.
    pub scratch_bytes: u32,
    pub has_dynamic_stack: bool,
    pub kernarg_bytes: u32,
    /// On gfx9, with VCC and the other special registers that come from the same file.
    pub sgprs: u32,
    pub vgprs: u32,
    pub agprs: u32,
    pub mode: Mode,
    pub user_inputs: Vec<UserInput>,
    /// The dwords of the kernel's arguments that follow the user inputs.
    pub preloaded: Range<usize>,
    /// Where the inputs below start.
    pub user_sgprs: usize,
    pub has_workgroup_id: [bool; 3],
    pub has_workgroup_info: bool,
    pub has_scratch: bool,
    /// From 1 to 3.
    pub workitem_ids: usize,
}

/// Firmware that preloads arguments skips this prologue, which loads them where the firmware does not.
const PRELOAD_PROLOGUE_BYTES: u64 = 256;

impl Descriptor {
    pub fn read(image: &Image, address: u64, target: &Target) -> Option<Descriptor> {
        use UserInput::*;
        let bytes: &[u8; 64] = image.from(address)?.1.first_chunk()?;
        let word = |at: usize| u32::from_le_bytes(bytes.as_chunks().0[at / 4]);
        let field = |word: u32, first: u32, width: u32| word >> first & ((1 << width) - 1);
        let flag = |word: u32, bit: u32| field(word, bit, 1) == 1;
        let (resources3, resources1, resources2, properties) = (word(44), word(48), word(52), word(56));

        let is_gfx9 = target.generation() == Generation::Gfx9;
        let is_unified = target.has(Feature::UnifiedRegisterFile);
        let wave = if !is_gfx9 && flag(properties, 10) { WaveSize::Wave32 } else { WaveSize::Wave64 };
        let granule = if is_unified || wave == WaveSize::Wave32 { 8 } else { 4 };
        let vector_registers = (field(resources1, 0, 6) + 1) * granule;
        let (vgprs, agprs) = if is_unified {
            let first_agpr = (field(resources3, 0, 6) + 1) * 4;
            (first_agpr.min(vector_registers), vector_registers.saturating_sub(first_agpr))
        } else {
            (vector_registers, if target.has(Feature::Agprs) { vector_registers } else { 0 })
        };
        let mode_bit = |bit: u32, mode: u32| if flag(resources1, bit) { mode } else { 0 };
        let modes = mode_bit(21, Mode::DX10_CLAMP) | mode_bit(23, Mode::IEEE) | mode_bit(26, Mode::HALF_SATURATES);
        let inputs =
            [ScratchResource, DispatchPointer, QueuePointer, KernargPointer, DispatchId, FlatScratchBase, ScratchSize];
        let (preload_length, preload_start) = (field(properties, 16, 7) as usize, field(properties, 23, 9) as usize);
        let entry = address.wrapping_add(u64::from(word(16)) | u64::from(word(20)) << 32);
        Some(Descriptor {
            address,
            entry: entry.wrapping_add(if preload_length > 0 { PRELOAD_PROLOGUE_BYTES } else { 0 }),
            target: Target {
                wave,
                cumode: is_gfx9 || !flag(resources1, 29),
                tgsplit: is_unified && flag(resources3, 16),
                ..*target
            },
            lds_bytes: word(0),
            scratch_bytes: word(4),
            has_dynamic_stack: flag(properties, 11),
            kernarg_bytes: word(8),
            sgprs: if is_gfx9 { (field(resources1, 6, 4) + 1) * 8 } else { 128 },
            vgprs: vgprs.min(256),
            agprs: agprs.min(256),
            mode: Mode(field(resources1, 12, 8) | modes),
            user_inputs: inputs.into_iter().filter(|&input| flag(properties, input as u32)).collect(),
            preloaded: preload_start..preload_start + preload_length,
            user_sgprs: field(resources2, 1, 5) as usize,
            has_workgroup_id: [7, 8, 9].map(|bit| flag(resources2, bit)),
            has_workgroup_info: flag(resources2, 10),
            has_scratch: flag(resources2, 0),
            workitem_ids: field(resources2, 11, 2).min(2) as usize + 1,
        })
    }
}
