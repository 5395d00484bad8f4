//! The kernel descriptor, as 64 bytes and as `.amdhsa_*` directives.

use crate::{Feature, Generation, Target, WaveSize};

/// What the command processor needs to launch a kernel. A field that a processor lacks is ignored for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Descriptor {
    pub lds_bytes: u32,
    /// For each lane.
    pub scratch_bytes: u32,
    pub kernarg_bytes: u32,
    /// From the descriptor to the code, in bytes. It has no directive: an assembler makes a relocation.
    pub entry_offset: i64,
    /// At least as many as the fields below enable.
    pub user_sgpr_count: u32,
    pub private_segment_buffer: bool,
    pub dispatch_pointer: bool,
    pub queue_pointer: bool,
    pub kernarg_pointer: bool,
    pub dispatch_id: bool,
    pub flat_scratch_init: bool,
    /// In dwords.
    pub preload_length: u32,
    pub preload_offset: u32,
    pub private_segment_size: bool,
    pub wave32: bool,
    /// Code object version 5 and later.
    pub dynamic_stack: bool,
    /// Sets up scratch where it is architected, and elsewhere passes the wave's offset in an SGPR.
    pub private_segment: bool,
    pub workgroup_id: [bool; 3],
    pub workgroup_info: bool,
    /// The highest dimension whose work-item id is passed.
    pub workitem_id: u32,
    /// As [`Target::total_vgprs`] counts them.
    pub next_free_vgpr: u32,
    /// Without [`Target::extra_sgprs`].
    pub next_free_sgpr: u32,
    /// Where the AGPRs start in a unified register file: a multiple of 4 from 4 to 256.
    pub accum_offset: u32,
    pub reserve_vcc: bool,
    pub reserve_flat_scratch: bool,
    pub round_mode_32: u32,
    pub round_mode_16_64: u32,
    /// 0 flushes, 3 keeps denormals.
    pub denorm_mode_32: u32,
    pub denorm_mode_16_64: u32,
    pub dx10_clamp: bool,
    pub ieee_mode: bool,
    pub fp16_overflow: bool,
    pub tg_split: bool,
    pub workgroup_processor_mode: bool,
    pub memory_ordered: bool,
    pub forward_progress: bool,
    /// In units of 128 bytes, at most 63.
    pub instruction_prefetch: u32,
}

/// The bit positions of the descriptor's packed words.
const RSRC3: usize = 44 * 8;
const RSRC1: usize = 48 * 8;
const RSRC2: usize = 52 * 8;
const PROPERTIES: usize = 56 * 8;
const PRELOAD: usize = 58 * 8;
const ENTRY_OFFSET: usize = 16;

/// The register counts are stored as how many blocks they take, less one.
const VGPR_BLOCKS: Place = (RSRC1, 6);
const SGPR_BLOCKS: Place = (RSRC1 + 6, 4);
const ACCUM_BLOCKS: Place = (RSRC3, 6);
const SGPR_BLOCK: u32 = 8;
const ACCUM_BLOCK: u32 = 4;

/// A bit position and a width.
type Place = (usize, usize);
/// The place of a directive that is stored only through what is computed from it.
const DERIVED: Place = (0, 0);

enum Value<'a> {
    Flag(&'a mut bool),
    Number(&'a mut u32),
}

impl Value<'_> {
    fn get(&self) -> u32 {
        match self {
            Value::Flag(flag) => (**flag).into(),
            Value::Number(number) => **number,
        }
    }
}

fn vgpr_block(target: &Target) -> u32 {
    if target.has(Feature::UnifiedRegisterFile) || target.wave == WaveSize::Wave32 { 8 } else { 4 }
}

impl Descriptor {
    pub const SIZE: usize = 64;

    /// With the modes that the target implies, and the floating-point modes of a compute kernel.
    pub fn new(target: &Target) -> Descriptor {
        let is_rdna = target.generation() > Generation::Gfx9;
        Descriptor {
            wave32: target.wave == WaveSize::Wave32,
            accum_offset: if target.has(Feature::UnifiedRegisterFile) { ACCUM_BLOCK } else { 0 },
            denorm_mode_32: 3,
            denorm_mode_16_64: 3,
            dx10_clamp: true,
            ieee_mode: true,
            tg_split: target.tgsplit,
            workgroup_processor_mode: !target.cumode,
            memory_ordered: is_rdna,
            forward_progress: is_rdna,
            ..Descriptor::default()
        }
    }

    /// The user SGPRs that the enabled inputs and the preloaded arguments take.
    pub fn enabled_user_sgprs(&self) -> u32 {
        let pairs =
            [self.dispatch_pointer, self.queue_pointer, self.kernarg_pointer, self.dispatch_id, self.flat_scratch_init];
        4 * u32::from(self.private_segment_buffer)
            + 2 * pairs.into_iter().map(u32::from).sum::<u32>()
            + u32::from(self.private_segment_size)
            + self.preload_length
    }

    /// The fields that the target has, in the order of their directives.
    fn fields(&mut self, target: &Target) -> impl Iterator<Item = (&'static str, Place, Value<'_>)> {
        use Value::{Flag, Number};
        let is_rdna = target.generation() > Generation::Gfx9;
        let is_architected = target.has(Feature::ArchitectedFlatScratch);
        let (preloads, is_unified) = (target.has(Feature::KernargPreload), target.has(Feature::UnifiedRegisterFile));
        let private_segment =
            if is_architected { "enable_private_segment" } else { "system_sgpr_private_segment_wavefront_offset" };
        let [id_x, id_y, id_z] = &mut self.workgroup_id;
        [
            (true, "group_segment_fixed_size", (0, 32), Number(&mut self.lds_bytes)),
            (true, "private_segment_fixed_size", (32, 32), Number(&mut self.scratch_bytes)),
            (true, "kernarg_size", (64, 32), Number(&mut self.kernarg_bytes)),
            (true, "user_sgpr_count", (RSRC2 + 1, 5), Number(&mut self.user_sgpr_count)),
            (
                !is_architected,
                "user_sgpr_private_segment_buffer",
                (PROPERTIES, 1),
                Flag(&mut self.private_segment_buffer),
            ),
            (true, "user_sgpr_dispatch_ptr", (PROPERTIES + 1, 1), Flag(&mut self.dispatch_pointer)),
            (true, "user_sgpr_queue_ptr", (PROPERTIES + 2, 1), Flag(&mut self.queue_pointer)),
            (true, "user_sgpr_kernarg_segment_ptr", (PROPERTIES + 3, 1), Flag(&mut self.kernarg_pointer)),
            (true, "user_sgpr_dispatch_id", (PROPERTIES + 4, 1), Flag(&mut self.dispatch_id)),
            (!is_architected, "user_sgpr_flat_scratch_init", (PROPERTIES + 5, 1), Flag(&mut self.flat_scratch_init)),
            (preloads, "user_sgpr_kernarg_preload_length", (PRELOAD, 7), Number(&mut self.preload_length)),
            (preloads, "user_sgpr_kernarg_preload_offset", (PRELOAD + 7, 9), Number(&mut self.preload_offset)),
            (true, "user_sgpr_private_segment_size", (PROPERTIES + 6, 1), Flag(&mut self.private_segment_size)),
            (is_rdna, "wavefront_size32", (PROPERTIES + 10, 1), Flag(&mut self.wave32)),
            (true, DYNAMIC_STACK, (PROPERTIES + 11, 1), Flag(&mut self.dynamic_stack)),
            (true, private_segment, (RSRC2, 1), Flag(&mut self.private_segment)),
            (true, "system_sgpr_workgroup_id_x", (RSRC2 + 7, 1), Flag(id_x)),
            (true, "system_sgpr_workgroup_id_y", (RSRC2 + 8, 1), Flag(id_y)),
            (true, "system_sgpr_workgroup_id_z", (RSRC2 + 9, 1), Flag(id_z)),
            (true, "system_sgpr_workgroup_info", (RSRC2 + 10, 1), Flag(&mut self.workgroup_info)),
            (true, "system_vgpr_workitem_id", (RSRC2 + 11, 2), Number(&mut self.workitem_id)),
            (true, "next_free_vgpr", DERIVED, Number(&mut self.next_free_vgpr)),
            (true, "next_free_sgpr", DERIVED, Number(&mut self.next_free_sgpr)),
            (is_unified, "accum_offset", DERIVED, Number(&mut self.accum_offset)),
            (true, "reserve_vcc", DERIVED, Flag(&mut self.reserve_vcc)),
            (!is_architected, "reserve_flat_scratch", DERIVED, Flag(&mut self.reserve_flat_scratch)),
            (true, "float_round_mode_32", (RSRC1 + 12, 2), Number(&mut self.round_mode_32)),
            (true, "float_round_mode_16_64", (RSRC1 + 14, 2), Number(&mut self.round_mode_16_64)),
            (true, "float_denorm_mode_32", (RSRC1 + 16, 2), Number(&mut self.denorm_mode_32)),
            (true, "float_denorm_mode_16_64", (RSRC1 + 18, 2), Number(&mut self.denorm_mode_16_64)),
            (true, "dx10_clamp", (RSRC1 + 21, 1), Flag(&mut self.dx10_clamp)),
            (true, "ieee_mode", (RSRC1 + 23, 1), Flag(&mut self.ieee_mode)),
            (true, "fp16_overflow", (RSRC1 + 26, 1), Flag(&mut self.fp16_overflow)),
            (is_unified, "tg_split", (RSRC3 + 16, 1), Flag(&mut self.tg_split)),
            (is_rdna, "workgroup_processor_mode", (RSRC1 + 29, 1), Flag(&mut self.workgroup_processor_mode)),
            (is_rdna, "memory_ordered", (RSRC1 + 30, 1), Flag(&mut self.memory_ordered)),
            (is_rdna, "forward_progress", (RSRC1 + 31, 1), Flag(&mut self.forward_progress)),
            (
                target.generation() == Generation::Gfx11,
                "inst_pref_size",
                (RSRC3 + 4, 6),
                Number(&mut self.instruction_prefetch),
            ),
        ]
        .into_iter()
        .filter_map(|(exists, name, place, value)| exists.then_some((name, place, value)))
    }

    /// Appends the lines between `.amdhsa_kernel` and `.end_amdhsa_kernel`.
    pub fn print(&self, target: &Target, code_object_version: u32, out: &mut Vec<u8>) {
        for (name, _, value) in { *self }.fields(target) {
            if name != DYNAMIC_STACK || code_object_version >= 5 {
                crate::text::Writer(out).text("\t\t.amdhsa_").text(name).text(" ").number(value.get()).text("\n");
            }
        }
    }

    /// The bytes that an assembler makes from [`Descriptor::print`]'s lines.
    pub fn to_bytes(&self, target: &Target) -> [u8; Descriptor::SIZE] {
        let mut words = [0; Descriptor::SIZE / 4];
        let mut put = |(at, width): Place, value: u32| words[at / 32] |= (value & mask(width)) << (at % 32);
        { *self }.fields(target).for_each(|(_, place, value)| put(place, value.get()));
        let blocks = |count: u32, block: u32| count.max(1).div_ceil(block) - 1;
        put(VGPR_BLOCKS, blocks(self.next_free_vgpr, vgpr_block(target)));
        if target.generation() == Generation::Gfx9 {
            let sgprs = self.next_free_sgpr + target.extra_sgprs(self.reserve_vcc, self.reserve_flat_scratch);
            put(SGPR_BLOCKS, blocks(sgprs, SGPR_BLOCK));
        }
        if target.has(Feature::UnifiedRegisterFile) {
            put(ACCUM_BLOCKS, blocks(self.accum_offset, ACCUM_BLOCK));
        }
        let mut bytes = [0; Descriptor::SIZE];
        bytes.copy_from_slice(words.map(u32::to_le_bytes).as_flattened());
        bytes[ENTRY_OFFSET..][..8].copy_from_slice(&self.entry_offset.to_le_bytes());
        bytes
    }

    /// The register counts come back rounded up to their blocks, and with nothing reserved.
    pub fn from_bytes(bytes: &[u8; Descriptor::SIZE], target: &Target) -> Descriptor {
        let words = bytes.as_chunks().0;
        let get = |(at, width): Place| u32::from_le_bytes(words[at / 32]) >> (at % 32) & mask(width);
        let mut descriptor = Descriptor::default();
        for (_, place, value) in descriptor.fields(target) {
            match value {
                Value::Flag(flag) => *flag = get(place) != 0,
                Value::Number(number) => *number = get(place),
            }
        }
        let wave = if descriptor.wave32 { WaveSize::Wave32 } else { WaveSize::Wave64 };
        descriptor.entry_offset = i64::from_le_bytes(bytes.as_chunks().0[ENTRY_OFFSET / 8]);
        descriptor.next_free_vgpr = (get(VGPR_BLOCKS) + 1) * vgpr_block(&Target { wave, ..*target });
        descriptor.next_free_sgpr = match target.generation() {
            Generation::Gfx9 => (get(SGPR_BLOCKS) + 1) * SGPR_BLOCK - target.extra_sgprs(false, false),
            _ => target.addressable_sgprs(),
        };
        if target.has(Feature::UnifiedRegisterFile) {
            descriptor.accum_offset = (get(ACCUM_BLOCKS) + 1) * ACCUM_BLOCK;
        }
        descriptor
    }
}

const DYNAMIC_STACK: &str = "uses_dynamic_stack";

fn mask(width: usize) -> u32 {
    ((1u64 << width) - 1) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_read_back() {
        let target = Target::named("gfx90a").unwrap();
        let descriptor = Descriptor {
            lds_bytes: 0x1234,
            entry_offset: -256,
            user_sgpr_count: 2,
            kernarg_pointer: true,
            next_free_vgpr: 136,
            next_free_sgpr: 12,
            accum_offset: 8,
            ..Descriptor::new(&target)
        };
        let bytes = descriptor.to_bytes(&target);
        assert_eq!(bytes[44..58], [1, 0, 0, 0, 0x50, 0, 0xaf, 0, 4, 0, 0, 0, 8, 0]);
        assert_eq!(Descriptor::from_bytes(&bytes, &target), descriptor);
    }
}
