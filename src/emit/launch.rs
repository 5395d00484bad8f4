//! What the hardware is told when a kernel or shader starts: its descriptor, or outside HSA its registers' values.

use wavelc_isel::diagnostic::{Diagnostic, Kind, Part, Result};
use wavelc_isel::ir::{Convention, Declaration, Module};
use wavelc_isel::mir::InputSgprs;
use wavelc_isel::rules::kernarg::KernargLayout;
use wavelc_targets::{Descriptor, Feature, Generation, Resources, Target};

use super::totals::Totals;
use crate::machine::code::Code;

/// Where a descriptor holds the distance from its start to the code.
pub const ENTRY_FIELD: u64 = 16;

pub struct Launch {
    pub descriptor: Descriptor,
    pub kernarg: KernargLayout,
    pub workgroup_size: u32,
    /// The waves that a SIMD holds.
    pub occupancy: u32,
}

/// The unit of a wave's scratch size in bytes, and the most units.
fn scratch_units(target: &Target) -> (u64, u64) {
    if target.generation() == Generation::Gfx11 { (256, (1 << 15) - 1) } else { (1024, (1 << 13) - 1) }
}

/// Callees and inline assembly can take more VGPRs than the default size of a workgroup allows. The runtime is then told
/// a size that it can launch, unless the kernel asks for more.
fn largest_workgroup(module: &Module, declaration: &Declaration, target: &Target, vgprs: u32) -> Result<u32> {
    let (lanes, limit) = (target.wave.lanes(), |size| target.vgprs_for_waves(target.min_waves(size)));
    let most = module.flat_workgroup_size(declaration, lanes).1;
    let required = declaration.required_group_size.map(|sizes| sizes.into_iter().fold(1, u32::saturating_mul));
    let least =
        if module.settings(declaration).states_workgroup_size() { most } else { required.unwrap_or(1).min(most) };
    let mut sizes = (1..=most).rev().step_by(lanes as usize).take_while(|&size| size >= least);
    sizes.find(|&size| vgprs <= limit(size)).ok_or_else(|| {
        let message = format!("{vgprs} VGPRs are more than the {} that a workgroup of {least} can have", limit(least));
        Diagnostic::new(Kind::OutOfResources, message)
            .note("the count takes in its callees, and the registers that inline assembly names")
            .help("state a smaller workgroup with \"amdgpu-flat-work-group-size\", or inline the callees")
    })
}

impl Launch {
    pub fn of(
        module: &Module,
        declaration: &Declaration,
        code: &Code,
        target: &Target,
        totals: Totals,
        code_bytes: u32,
    ) -> Result<Launch> {
        const PREFETCH_UNIT: u32 = 128;
        const MOST_PREFETCHED: u32 = 63;
        let kernarg = KernargLayout::of(module, declaration, target);
        let (unit, units) = scratch_units(target);
        for (what, bytes, limit) in [
            ("LDS", code.usage.lds.into(), target.processor.lds_bytes.into()),
            ("scratch for each lane", totals.scratch, unit * units / u64::from(target.wave.lanes())),
            ("arguments", kernarg.size, u32::MAX.into()),
        ] {
            if bytes > limit {
                let error = Diagnostic::new(
                    Kind::OutOfResources,
                    format!("{bytes} bytes of {what} are more than the limit of {limit}"),
                );
                return Err(error.label(module.symbols[code.symbol].origin, Part::Callee, ""));
            }
        }

        let workgroup_size = largest_workgroup(module, declaration, target, totals.all_vgprs(target))
            .map_err(|error| error.label(module.symbols[code.symbol].origin, Part::Callee, ""))?;

        // A cap on the waves is met by claiming registers.
        let possible = target.min_waves(workgroup_size)..target.max_waves();
        let cap = module
            .settings(declaration)
            .waves_per_eu
            .and_then(|(fewest, most)| most.filter(|most| possible.contains(&fewest) && possible.contains(most)));
        let claimed = cap.map_or(1, |most| target.addressable_vgprs().min(target.vgprs_for_waves(most + 1) + 1));
        let vgprs = totals.all_vgprs(target).max(claimed);

        let (modes, has) = (module.float_modes(declaration), |input| code.inputs.sgprs.contains(input));
        let descriptor = Descriptor {
            lds_bytes: code.usage.lds,
            scratch_bytes: totals.scratch as u32,
            kernarg_bytes: kernarg.size as u32,
            user_sgpr_count: code.inputs.user_sgpr_count.into(),
            private_segment_buffer: has(InputSgprs::SCRATCH_RESOURCE),
            dispatch_pointer: has(InputSgprs::DISPATCH_POINTER),
            queue_pointer: has(InputSgprs::QUEUE_POINTER),
            kernarg_pointer: has(InputSgprs::KERNARG_POINTER),
            dispatch_id: has(InputSgprs::DISPATCH_ID),
            flat_scratch_init: has(InputSgprs::FLAT_SCRATCH_INIT),
            preload_length: code.inputs.preloaded_dwords.into(),
            dynamic_stack: totals.dynamic_stack && module.code_object_version() >= 5,
            private_segment: has(InputSgprs::SCRATCH_WAVE_OFFSET) || totals.scratch > 0 || totals.dynamic_stack,
            workgroup_id: [InputSgprs::WORKGROUP_X, InputSgprs::WORKGROUP_Y, InputSgprs::WORKGROUP_Z].map(has),
            workitem_id: code.inputs.last_work_item_id.into(),
            next_free_vgpr: vgprs,
            next_free_sgpr: totals.sgprs,
            accum_offset: if target.has(Feature::UnifiedRegisterFile) {
                totals.vgprs.max(1).next_multiple_of(4)
            } else {
                0
            },
            reserve_vcc: totals.vcc,
            reserve_flat_scratch: totals.flat_scratch,
            denorm_mode_32: modes.denormals_32.mode_bits().into(),
            denorm_mode_16_64: modes.denormals_16_64.mode_bits().into(),
            dx10_clamp: modes.dx10_clamp,
            ieee_mode: modes.ieee,
            instruction_prefetch: code_bytes.div_ceil(PREFETCH_UNIT).min(MOST_PREFETCHED),
            ..Descriptor::new(target)
        };
        let resources = Resources { sgprs: totals.all_sgprs(target), vgprs, lds_bytes: code.usage.lds, workgroup_size };
        Ok(Launch { descriptor, kernarg, workgroup_size, occupancy: target.occupancy(resources) })
    }

    /// The pairs of register and value in `.AMDGPU.config`.
    pub fn configuration(&self, code: &Code, convention: Convention, target: &Target) -> Vec<[u32; 2]> {
        const COMPUTE_PGM_RSRC1: u32 = 0xb848;
        const COMPUTE_PGM_RSRC2: u32 = 0xb84c;
        const COMPUTE_TMPRING_SIZE: u32 = 0xb860;
        const SPI_SHADER_PGM_RSRC1_PS: u32 = 0xb028;
        const SPI_SHADER_PGM_RSRC2_PS: u32 = 0xb02c;
        const SPI_TMPRING_SIZE: u32 = 0x286e8;
        const SPI_PS_INPUT_ENA: u32 = 0x286cc;
        const SPI_PS_INPUT_ADDR: u32 = 0x286d0;
        /// These two are no registers, only keys that the driver knows.
        const SPILLED_SGPRS: u32 = 4;
        const SPILLED_VGPRS: u32 = 8;
        const REGISTER_COUNT_BITS: u32 = (1 << 10) - 1;

        let bytes = self.descriptor.to_bytes(target);
        let [rsrc1, rsrc2] = [12, 13].map(|word| u32::from_le_bytes(bytes.as_chunks().0[word]));
        let wave_bytes = u64::from(self.descriptor.scratch_bytes) * u64::from(target.wave.lanes());
        let ring = (wave_bytes.div_ceil(scratch_units(target).0) as u32) << 12;
        // LDS is counted in 128ths of the whole, and for pixel shaders on gfx11 in 64ths.
        let lds_blocks = code.usage.lds.div_ceil(target.processor.lds_bytes / 128);
        let mut pairs = if convention == Convention::PixelShader {
            let lds_blocks = lds_blocks.div_ceil(if target.generation() == Generation::Gfx11 { 2 } else { 1 });
            let inputs = code.inputs.pixel_inputs.into();
            vec![
                [SPI_SHADER_PGM_RSRC1_PS, rsrc1 & REGISTER_COUNT_BITS],
                [SPI_TMPRING_SIZE, ring],
                [SPI_SHADER_PGM_RSRC2_PS, lds_blocks << 8],
                [SPI_PS_INPUT_ENA, inputs],
                [SPI_PS_INPUT_ADDR, inputs],
            ]
        } else {
            vec![
                [COMPUTE_PGM_RSRC1, rsrc1],
                [COMPUTE_PGM_RSRC2, rsrc2 | lds_blocks << 15],
                [COMPUTE_TMPRING_SIZE, ring],
            ]
        };
        pairs.extend([[SPILLED_SGPRS, code.usage.spilled_sgprs], [SPILLED_VGPRS, code.usage.spilled_vgprs]]);
        pairs
    }
}
