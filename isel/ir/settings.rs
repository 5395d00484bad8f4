//! The string attributes that steer code generation, parsed once for each set of attributes.

use super::{Convention, Declaration, Module, Names, StringAttribute};
use crate::diagnostic::{Diagnostic, Kind, Part, Result};

const LARGEST_WORKGROUP: u32 = 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DenormalMode {
    #[default]
    Ieee,
    /// Flushed to a zero of the same sign. This is the one kind of flushing that the hardware has.
    PreserveSign,
    PositiveZero,
    /// Whatever the caller has set.
    Dynamic,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Denormals {
    pub output: DenormalMode,
    pub input: DenormalMode,
}

impl Denormals {
    /// The value of a `FP_DENORM` field of the mode register: bit 0 keeps denormal inputs, and bit 1 outputs.
    pub fn mode_bits(self) -> u8 {
        u8::from(self.input != DenormalMode::PreserveSign) | u8::from(self.output != DenormalMode::PreserveSign) << 1
    }

    /// Whether the mode is known only at run time.
    pub fn are_dynamic(self) -> bool {
        self.input == DenormalMode::Dynamic || self.output == DenormalMode::Dynamic
    }

    /// Whether both inputs and outputs are surely kept.
    pub fn are_kept(self) -> bool {
        self.mode_bits() == 3 && !self.are_dynamic()
    }

    /// Whether both inputs and outputs are surely flushed.
    pub fn are_flushed(self) -> bool {
        self.mode_bits() == 0
    }
}

/// The floating-point modes that a function runs in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FloatModes {
    pub denormals_32: Denormals,
    pub denormals_16_64: Denormals,
    pub ieee: bool,
    pub dx10_clamp: bool,
}

bitflags::bitflags! {
    /// The hidden arguments that `"amdgpu-no-…"` attributes rule out.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Unused: u8 {
        const IMPLICIT_ARGUMENTS = 1;
        const HOSTCALL = 1 << 1;
        const MULTIGRID_SYNC = 1 << 2;
        const HEAP = 1 << 3;
        const DEFAULT_QUEUE = 1 << 4;
        const COMPLETION_ACTION = 1 << 5;
        const QUEUE_POINTER = 1 << 6;
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    flat_workgroup_size: Option<(u32, u32)>,
    denormals: Denormals,
    denormals_32: Option<Denormals>,
    ieee: Option<bool>,
    dx10_clamp: Option<bool>,
    /// `"amdgpu-waves-per-eu"`: the fewest, and perhaps the most.
    pub waves_per_eu: Option<(u32, Option<u32>)>,
    /// `"amdgpu-num-sgpr"`
    pub max_sgprs: Option<u32>,
    /// `"amdgpu-num-vgpr"`
    pub max_vgprs: Option<u32>,
    /// `"amdgpu-max-num-workgroups"`
    pub max_workgroups: Option<[u32; 3]>,
    /// `"amdgpu-lds-size"`: the LDS that has been laid out already.
    pub lds_bytes: u32,
    /// `"amdgpu-implicitarg-num-bytes"`
    pub implicit_argument_bytes: Option<u32>,
    /// `"uniform-work-group-size"`: the grid is a whole number of workgroups.
    pub uniform_workgroups: bool,
    /// `"amdgpu-cluster-dims"`, if it is a fixed size.
    pub cluster_size: Option<[u32; 3]>,
    /// `init` for `"device-init"`, and `fini` for `"device-fini"`.
    pub kernel_kind: Option<&'static str>,
    pub unused: Unused,
}

impl Settings {
    pub fn parse(strings: &[StringAttribute], names: &Names) -> Result<Settings> {
        let mut settings = Settings::default();
        for attribute in strings {
            let (key, value) = (&names[attribute.key], &names[attribute.value]);
            settings.apply(key, value).map_err(|wanted| {
                let message = format!("the value of \"{}\" must be {wanted}", key.escape_ascii());
                Diagnostic::new(Kind::InvalidIr, message).label(attribute.origin, Part::Token, "")
            })?;
        }
        Ok(settings)
    }

    pub fn states_workgroup_size(&self) -> bool {
        self.flat_workgroup_size.is_some()
    }

    /// The error says what the value should be.
    fn apply(&mut self, key: &[u8], value: &[u8]) -> Result<(), &'static str> {
        let number = || numbers(value).map(|[number]| Some(number)).ok_or("a number");
        match key {
            b"amdgpu-flat-work-group-size" => {
                self.flat_workgroup_size = Some(numbers(value).ok_or("two numbers, such as \"1,256\"")?.into());
            }
            b"amdgpu-waves-per-eu" => {
                let both = numbers(value).map(|[fewest, most]| (fewest, Some(most)));
                let one = || numbers(value).map(|[fewest]| (fewest, None));
                self.waves_per_eu = Some(both.or_else(one).ok_or("one or two numbers, such as \"2,8\"")?);
            }
            b"amdgpu-lds-size" => {
                let least = numbers(value).map(|[least, _]| least).or_else(|| numbers(value).map(|[least]| least));
                self.lds_bytes = least.ok_or("one or two numbers")?;
            }
            b"amdgpu-max-num-workgroups" => self.max_workgroups = Some(numbers(value).ok_or("three numbers")?),
            b"amdgpu-cluster-dims" => {
                let is_fixed = |size: &[u32; 3]| *size != [0; 3] && *size != [LARGEST_WORKGROUP; 3];
                self.cluster_size = numbers(value).filter(is_fixed);
            }
            b"device-init" => self.kernel_kind = Some("init"),
            b"device-fini" => self.kernel_kind = Some("fini"),
            b"amdgpu-num-sgpr" => self.max_sgprs = number()?,
            b"amdgpu-num-vgpr" => self.max_vgprs = number()?,
            b"amdgpu-implicitarg-num-bytes" => self.implicit_argument_bytes = number()?,
            b"denormal-fp-math" => self.denormals = denormals(value)?,
            b"denormal-fp-math-f32" => self.denormals_32 = Some(denormals(value)?),
            b"amdgpu-ieee" if !value.is_empty() => self.ieee = Some(value == b"true"),
            b"amdgpu-dx10-clamp" if !value.is_empty() => self.dx10_clamp = Some(value == b"true"),
            b"uniform-work-group-size" => self.uniform_workgroups = matches!(value, b"true" | b""),
            b"amdgpu-no-implicitarg-ptr" => self.unused |= Unused::IMPLICIT_ARGUMENTS,
            b"amdgpu-no-hostcall-ptr" => self.unused |= Unused::HOSTCALL,
            b"amdgpu-no-multigrid-sync-arg" => self.unused |= Unused::MULTIGRID_SYNC,
            b"amdgpu-no-heap-ptr" => self.unused |= Unused::HEAP,
            b"amdgpu-no-default-queue" => self.unused |= Unused::DEFAULT_QUEUE,
            b"amdgpu-no-completion-action" => self.unused |= Unused::COMPLETION_ACTION,
            b"amdgpu-no-queue-ptr" => self.unused |= Unused::QUEUE_POINTER,
            _ => {}
        }
        Ok(())
    }
}

/// Exactly `N` numbers with commas between them.
fn numbers<const N: usize>(value: &[u8]) -> Option<[u32; N]> {
    let parts = str::from_utf8(value).ok()?.split(',').map(|part| part.trim().parse().ok());
    parts.collect::<Option<Vec<u32>>>()?.try_into().ok()
}

fn denormals(value: &[u8]) -> Result<Denormals, &'static str> {
    let mut modes = value.splitn(2, |&byte| byte == b',').map(|mode| match mode {
        b"ieee" | b"" => Ok(DenormalMode::Ieee),
        b"preserve-sign" => Ok(DenormalMode::PreserveSign),
        b"positive-zero" => Ok(DenormalMode::PositiveZero),
        b"dynamic" => Ok(DenormalMode::Dynamic),
        _ => Err("one or two of `ieee`, `preserve-sign`, `positive-zero` and `dynamic`"),
    });
    let output = modes.next().transpose()?.unwrap_or_default();
    Ok(Denormals { output, input: modes.next().transpose()?.unwrap_or(output) })
}

impl Module {
    /// The fewest and most work-items in a workgroup. As in llc, a range that cannot be is ignored.
    pub fn flat_workgroup_size(&self, function: &Declaration, lanes: u32) -> (u32, u32) {
        let default = (1, if function.convention == Convention::PixelShader { lanes } else { LARGEST_WORKGROUP });
        let stated = self.settings(function).flat_workgroup_size;
        stated.filter(|&(fewest, most)| (1..=most).contains(&fewest) && most <= LARGEST_WORKGROUP).unwrap_or(default)
    }

    pub fn float_modes(&self, function: &Declaration) -> FloatModes {
        let settings = self.settings(function);
        let is_shader = matches!(function.convention, Convention::ComputeShader | Convention::PixelShader);
        FloatModes {
            denormals_32: settings.denormals_32.unwrap_or(settings.denormals),
            denormals_16_64: settings.denormals,
            ieee: settings.ieee.unwrap_or(!is_shader),
            dx10_clamp: settings.dx10_clamp.unwrap_or(true),
        }
    }
}
