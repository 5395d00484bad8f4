//! A processor with its modes chosen, and the limits that follow from them.

use std::ops::RangeInclusive;

use crate::{Family, Feature, Features, Format, Generation, Os, Processor};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum WaveSize {
    Wave32,
    Wave64,
}

impl WaveSize {
    #[inline]
    pub const fn lanes(self) -> u32 {
        32 * self.dwords() as u32
    }

    /// The SGPRs in a lane mask.
    #[inline]
    pub const fn dwords(self) -> u8 {
        match self {
            WaveSize::Wave32 => 1,
            WaveSize::Wave64 => 2,
        }
    }

    pub const fn feature_name(self) -> &'static str {
        match self {
            WaveSize::Wave32 => "wavefrontsize32",
            WaveSize::Wave64 => "wavefrontsize64",
        }
    }
}

/// What code assumes about XNACK or SRAM ECC. The values are those of the ELF header's two-bit fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setting {
    Unsupported,
    /// The code runs either way.
    Any,
    Off,
    On,
}

impl Setting {
    pub const fn may_be_on(self) -> bool {
        matches!(self, Setting::Any | Setting::On)
    }
}

/// What one function is compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub processor: &'static Processor,
    /// The processor's, copied here because every instruction asks for it.
    pub family: Family,
    /// The processor's, less those that were turned off and with the modes that were turned on.
    pub features: Features,
    pub os: Os,
    pub wave: WaveSize,
    pub xnack: Setting,
    pub sramecc: Setting,
    /// A workgroup stays on one compute unit. Always so on gfx9; otherwise it spans the two of a WGP.
    pub cumode: bool,
    /// The waves of a workgroup may be on different compute units. Only gfx90a and later CDNA can do this.
    pub tgsplit: bool,
}

/// What a kernel occupies.
#[derive(Clone, Copy, Debug, Default)]
pub struct Resources {
    /// With VCC and the other special registers that gfx9 takes from the same file.
    pub sgprs: u32,
    /// With the AGPRs, as [`Target::total_vgprs`] counts them.
    pub vgprs: u32,
    pub lds_bytes: u32,
    pub workgroup_size: u32,
}

/// For gfx9: the most SGPRs with which a SIMD holds 10, 9 and 8 waves. It always holds 7.
const SGPRS_FOR_WAVES: [(u32, u32); 3] = [(10, 80), (9, 88), (8, 100)];

impl Target {
    /// The processor with all its defaults.
    pub fn new(processor: &'static Processor, os: Os) -> Target {
        let features = processor.features;
        let setting = |support| if features.has(support) { Setting::Any } else { Setting::Unsupported };
        let is_gfx9 = processor.generation() == Generation::Gfx9;
        Target {
            processor,
            family: processor.family,
            features: if os == Os::Hsa { features.with(&[Feature::UnalignedAccess]) } else { features },
            os,
            wave: if is_gfx9 { WaveSize::Wave64 } else { WaveSize::Wave32 },
            xnack: setting(Feature::XnackSupport),
            sramecc: setting(Feature::SramEccSupport),
            cumode: is_gfx9,
            tgsplit: false,
        }
    }

    /// The defaults of the processor of this name, under HSA.
    pub fn named(name: &str) -> Option<Target> {
        Processor::named(name).map(|processor| Target::new(processor, Os::Hsa))
    }

    #[inline]
    pub fn has(&self, feature: Feature) -> bool {
        self.features.has(feature)
    }

    #[inline]
    pub fn generation(&self) -> Generation {
        self.family.generation()
    }

    /// The processor's name with its settings, as in `gfx90a:sramecc+:xnack-`.
    pub fn id(&self) -> String {
        let mut id = String::from(self.processor.name);
        for (name, setting) in [(":sramecc", self.sramecc), (":xnack", self.xnack)] {
            match setting {
                Setting::On => id.extend([name, "+"]),
                Setting::Off => id.extend([name, "-"]),
                Setting::Any | Setting::Unsupported => {}
            }
        }
        id
    }

    /// The flags of the ELF header, from code object version 4 on.
    pub fn elf_flags(&self) -> u32 {
        const GENERIC_VERSION_1: u32 = 1 << 24;
        let version = if self.processor.is_generic() { GENERIC_VERSION_1 } else { 0 };
        u32::from(self.processor.elf_machine) | (self.xnack as u32) << 8 | (self.sramecc as u32) << 10 | version
    }

    /// The SGPRs that an instruction can name, VCC not among them.
    pub fn addressable_sgprs(&self) -> u32 {
        if self.generation() == Generation::Gfx9 { 102 } else { 106 }
    }

    /// The SGPRs that a wave takes beyond those it names.
    pub fn extra_sgprs(&self, uses_vcc: bool, uses_flat_scratch: bool) -> u32 {
        let is_gfx9 = self.generation() == Generation::Gfx9;
        if is_gfx9 && (uses_flat_scratch || self.has(Feature::ArchitectedFlatScratch)) {
            6
        } else if is_gfx9 && self.xnack.may_be_on() {
            4
        } else {
            2 * u32::from(uses_vcc)
        }
    }

    /// The VGPRs that one wave can have, with the AGPRs where they share a file.
    pub fn addressable_vgprs(&self) -> u32 {
        if self.has(Feature::UnifiedRegisterFile) { 512 } else { 256 }
    }

    /// What so many VGPRs and AGPRs take of the register file.
    pub fn total_vgprs(&self, vgprs: u32, agprs: u32) -> u32 {
        if self.has(Feature::UnifiedRegisterFile) && agprs > 0 {
            vgprs.next_multiple_of(4) + agprs
        } else {
            vgprs.max(agprs)
        }
    }

    /// The most waves that one SIMD holds.
    pub fn max_waves(&self) -> u32 {
        self.processor.max_waves.into()
    }

    /// The unit in which a wave is given VGPRs.
    pub fn vgpr_granule(&self) -> u32 {
        u32::from(self.processor.vgpr_granule) * 64 / self.wave.lanes()
    }

    fn vgpr_file(&self) -> u32 {
        u32::from(self.processor.vgpr_file) * 64 / self.wave.lanes()
    }

    /// The most VGPRs with which a SIMD holds this many waves.
    pub fn vgprs_for_waves(&self, waves: u32) -> u32 {
        let share = self.vgpr_file() / waves.clamp(1, self.max_waves());
        (share - share % self.vgpr_granule()).min(self.addressable_vgprs())
    }

    pub fn waves_for_vgprs(&self, vgprs: u32) -> u32 {
        (self.vgpr_file() / vgprs.max(1).next_multiple_of(self.vgpr_granule())).clamp(1, self.max_waves())
    }

    /// The most SGPRs with which a SIMD holds this many waves, [`Target::extra_sgprs`] among them. The SGPRs that are
    /// named must also stay within [`Target::addressable_sgprs`].
    pub fn sgprs_for_waves(&self, waves: u32) -> u32 {
        const ALL: u32 = 108;
        let waves = waves.min(self.max_waves());
        let limit = SGPRS_FOR_WAVES.iter().find(|row| waves >= row.0 && self.generation() == Generation::Gfx9);
        limit.map_or(ALL, |row| row.1)
    }

    pub fn waves_for_sgprs(&self, sgprs: u32) -> u32 {
        if self.generation() > Generation::Gfx9 {
            return self.max_waves();
        }
        SGPRS_FOR_WAVES.iter().find(|row| sgprs <= row.1).map_or(7, |row| row.0).min(self.max_waves())
    }

    /// The SIMDs that the waves of one workgroup are spread over.
    fn simds(&self) -> u32 {
        if self.cumode && self.generation() > Generation::Gfx9 { 2 } else { 4 }
    }

    /// The waves that a SIMD must hold for a workgroup of this size to be launched at all.
    pub fn min_waves(&self, workgroup_size: u32) -> u32 {
        workgroup_size.max(1).div_ceil(self.wave.lanes()).div_ceil(self.simds())
    }

    /// The waves that a SIMD holds when only LDS, barriers and whole workgroups limit them.
    pub fn waves_for_workgroup(&self, lds_bytes: u32, workgroup_size: u32) -> u32 {
        const BARRIERS_PER_UNIT: u32 = 16;
        let units = if self.cumode { 1 } else { 2 };
        let waves = workgroup_size.max(1).div_ceil(self.wave.lanes());
        let mut groups = self.max_waves() * self.simds() / waves;
        if waves > 1 {
            groups = groups.min(BARRIERS_PER_UNIT * units);
        }
        groups = groups.min(self.processor.lds_bytes * units / lds_bytes.max(1));
        (groups * waves).div_ceil(self.simds()).clamp(1, self.max_waves())
    }

    /// The waves that a SIMD holds of such a kernel.
    pub fn occupancy(&self, resources: Resources) -> u32 {
        let by_registers = self.waves_for_sgprs(resources.sgprs).min(self.waves_for_vgprs(resources.vgprs));
        by_registers.min(self.waves_for_workgroup(resources.lds_bytes, resources.workgroup_size))
    }

    /// The immediate offsets, in bytes, that a memory format can hold.
    ///
    /// Three cases are narrower and depend on the other operands: `s_buffer_load` takes no negative offset, nor does
    /// `s_load` unless the sum with its offset register is known not to be; and see
    /// [`Feature::NegativeScratchOffsetBug`] and [`Feature::NegativeUnalignedScratchOffsetBug`].
    pub fn offsets(&self, format: Format) -> RangeInclusive<i32> {
        let flat_limit = if self.generation() == Generation::Gfx10 { 1 << 11 } else { 1 << 12 };
        match format {
            Format::Smem => -(1 << 20)..=(1 << 20) - 1,
            Format::Ds => 0..=0xffff,
            Format::Mubuf | Format::Mtbuf => 0..=0xfff,
            Format::Flat if self.has(Feature::FlatOffsetBug) => 0..=0,
            Format::Flat => 0..=flat_limit - 1,
            Format::Global | Format::Scratch => -flat_limit..=flat_limit - 1,
            _ => 0..=0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn occupancy_by_vgprs() {
        for (name, waves) in [
            ("gfx900", [10, 4, 3, 3, 2, 1, 1]),
            ("gfx90a", [8, 8, 7, 5, 4, 3, 2]),
            ("gfx1010", [20, 18, 14, 11, 9, 7, 5]),
            ("gfx1030", [16, 16, 12, 10, 9, 7, 4]),
            ("gfx1100", [16, 16, 16, 16, 12, 10, 7]),
        ] {
            let target = Target::named(name).unwrap();
            assert_eq!([24, 49, 65, 81, 97, 129, 200].map(|vgprs| target.waves_for_vgprs(vgprs)), waves, "{name}");
            for waves in 1..=target.max_waves() {
                assert!(target.waves_for_vgprs(target.vgprs_for_waves(waves)) >= waves);
                assert!(target.waves_for_sgprs(target.sgprs_for_waves(waves)) >= waves);
            }
        }
    }

    #[test]
    fn occupancy_by_workgroup() {
        let launches = [(20000, 256), (9000, 64), (0, 64), (0, 1024), (40000, 1024), (0, 192), (3000, 128)];
        for (name, waves) in [
            ("gfx900", [3, 2, 10, 8, 4, 10, 8]),
            ("gfx950", [8, 5, 8, 8, 8, 8, 8]),
            ("gfx1010", [12, 7, 16, 16, 16, 20, 20]),
            ("gfx1100", [12, 7, 16, 16, 16, 15, 16]),
        ] {
            let target = Target::named(name).unwrap();
            assert_eq!(launches.map(|(lds, size)| target.waves_for_workgroup(lds, size)), waves, "{name}");
        }
    }

    #[test]
    fn elf_flags() {
        let flags = ["gfx906", "gfx1030", "gfx9-generic"].map(|name| Target::named(name).unwrap().elf_flags());
        assert_eq!(flags, [0x52f, 0x36, 0x0100_0151]);
    }
}
