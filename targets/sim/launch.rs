//! What a launch is, and the memory that a runtime prepares for it: arguments, dispatch packet and queue.

use wavelc_targets::Feature;

use crate::error::Error;
use crate::garbage::Garbage;
use crate::load::{Kernel, Parameter, ParameterKind};
use crate::memory::{Contents, MAX_BUFFERS, Memory, PRIVATE_APERTURE, SHARED_APERTURE};
use crate::statistics::Statistics;

const MAX_WORKGROUP_SIZE: u64 = 1024;
const MAX_KERNARG_BYTES: usize = 1 << 20;
const MAX_SCRATCH_BYTES: u32 = 1 << 18;
const NULL_LOCAL: u32 = u32::MAX;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// The little-endian bytes of a value.
    Value(Vec<u8>),
    /// A global buffer with these contents.
    Buffer(Vec<u8>),
    /// A buffer whose allocation is rounded up to 256 bytes, as a runtime's would be. Kernels that run on hardware
    /// often stray into that padding, so doing so is only noted, in [`Outcome::warning`].
    PaddedBuffer(Vec<u8>),
    /// This many bytes of LDS. Where the kernel takes no pointer to LDS, they are its dynamic LDS, as in HIP and Triton.
    Local(u32),
    Null,
}

/// Whose launch to imitate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Launcher {
    /// Sets every input register that the descriptor asks for.
    #[default]
    Hsa,
    /// Sets only the scratch resource, the dispatch pointer and the argument pointer, one after the other.
    Tinygrad,
}

impl Launcher {
    /// Each with its name in `-launcher`.
    pub const NAMED: &[(&str, Launcher)] = &[("hsa", Launcher::Hsa), ("tinygrad", Launcher::Tinygrad)];
}

#[derive(Clone, Debug)]
pub struct Launch {
    /// Workgroups in each dimension.
    pub groups: [u32; 3],
    /// Work-items of a workgroup in each dimension.
    pub block: [u32; 3],
    /// OpenCL's global offset.
    pub offset: [u64; 3],
    /// How many dimensions the grid has, as OpenCL's `get_work_dim` reports.
    pub dimensions: u16,
    pub arguments: Vec<Argument>,
    pub launcher: Launcher,
    /// The most wave instructions that one workgroup may execute.
    pub step_limit: u64,
    /// Each lane's stack beyond the descriptor's size, if the descriptor says that its size is not known.
    pub stack_bytes: u32,
    /// Chooses the garbage, and the errors of `perturb`.
    pub seed: u64,
    /// Lets `v_rcp`, `v_sqrt` and their kin err as far as the manuals allow, instead of rounding to nearest.
    pub perturb: bool,
}

impl Default for Launch {
    fn default() -> Launch {
        Launch {
            groups: [1; 3],
            block: [1; 3],
            offset: [0; 3],
            dimensions: 1,
            arguments: Vec::new(),
            launcher: Launcher::Hsa,
            step_limit: 50_000_000,
            stack_bytes: 16 << 10,
            seed: 0,
            perturb: false,
        }
    }
}

/// What a finished launch leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The contents of each buffer, in order.
    pub buffers: Vec<Vec<u8>>,
    /// Wave instructions executed, less waits and hints. A dual-issue pair is one.
    pub instructions: u64,
    pub waves: u64,
    /// None if it was not machine code that ran.
    pub statistics: Option<Statistics>,
    /// The first fault that [is only a warning](crate::ErrorKind::is_warning). A compiler's tests should fail on it.
    pub warning: Option<Error>,
}

impl Outcome {
    /// Every count by name.
    pub fn figures(&self) -> impl Iterator<Item = (&'static str, u64)> {
        let always = [("instructions", self.instructions), ("waves", self.waves)];
        always.into_iter().chain(self.statistics.iter().flat_map(Statistics::figures))
    }
}

/// The addresses and sizes that the waves of a launch start from.
pub(crate) struct Prepared {
    pub kernarg: u64,
    pub packet: u64,
    pub queue: u64,
    pub preloaded: Vec<u32>,
    pub lds_bytes: u32,
    /// For each lane.
    pub scratch_bytes: u32,
}

impl Launch {
    /// A launch with up to three values for each size. The grid has the dimensions of `groups`, or else of `block`.
    pub fn of_grid(groups: &[u32], block: &[u32], offset: &[u64]) -> Result<Launch, Error> {
        fn padded<T: Copy>(given: &[T], mut sizes: [T; 3]) -> Result<[T; 3], Error> {
            let too_many = || Error::launch("a launch has at most three dimensions");
            sizes.get_mut(..given.len()).ok_or_else(too_many)?.copy_from_slice(given);
            Ok(sizes)
        }
        let defaults = Launch::default();
        Ok(Launch {
            groups: padded(groups, defaults.groups)?,
            block: padded(block, defaults.block)?,
            offset: padded(offset, defaults.offset)?,
            dimensions: if groups.is_empty() { block.len().max(1) } else { groups.len() } as u16,
            ..defaults
        })
    }

    pub(crate) fn workgroup_size(&self) -> u64 {
        self.block.iter().fold(1, |size: u64, &length| size.saturating_mul(length.into()))
    }

    /// Moves the arguments into memory, with all else that a kernel may read there.
    pub(crate) fn prepare(&mut self, kernel: &Kernel, memory: &mut Memory) -> Result<Prepared, Error> {
        self.check_shape(kernel)?;
        let descriptor = &kernel.descriptor;
        let stack_bytes = if descriptor.has_dynamic_stack { self.stack_bytes } else { 0 };
        let scratch_bytes = descriptor.scratch_bytes.saturating_add(stack_bytes);
        if scratch_bytes > MAX_SCRATCH_BYTES {
            let message =
                format_args!("{scratch_bytes} bytes of scratch a lane exceed the limit of {MAX_SCRATCH_BYTES}");
            return Err(Error::launch(message));
        } else if !descriptor.preloaded.is_empty() && !descriptor.target.has(Feature::KernargPreload) {
            return Err(Error::object("the descriptor preloads arguments, which its processor cannot do"));
        }
        let scratch_bytes = scratch_bytes.next_multiple_of(4);
        let parameters = kernel.parameters.clone().unwrap_or_else(|| natural_layout(&self.arguments));
        let ends = parameters.iter().map(|parameter| parameter.offset as usize + parameter.size as usize);
        let kernarg_bytes = ends.fold(descriptor.kernarg_bytes as usize, usize::max);
        if kernarg_bytes > MAX_KERNARG_BYTES {
            return Err(Error::launch(format_args!("the kernel's arguments exceed {MAX_KERNARG_BYTES} bytes")));
        }
        // The segment is aligned to 16 bytes, so a load may be widened to reach the next multiple.
        let mut kernarg = vec![0; kernarg_bytes.next_multiple_of(16)];
        Garbage::new(self.seed).fill_bytes(&mut kernarg);
        let lds_bytes = self.place_arguments(kernel, &parameters, &mut kernarg, memory)?;

        let mut queue = vec![0; 256];
        put(&mut queue, 64, 4, SHARED_APERTURE >> 32);
        put(&mut queue, 68, 4, PRIVATE_APERTURE >> 32);
        let queue = memory.allocate(Contents::Queue, queue);
        for parameter in &parameters {
            if let ParameterKind::Hidden(name) = &parameter.kind {
                let value = self.hidden_argument(name, queue, lds_bytes - descriptor.lds_bytes);
                put(&mut kernarg, parameter.offset as usize, parameter.size as usize, value);
            }
        }
        let dword = |index: usize| kernarg.as_chunks().0.get(index).map_or(0, |bytes| u32::from_le_bytes(*bytes));
        let preloaded = descriptor.preloaded.clone().map(dword).collect();
        let kernarg = memory.allocate(Contents::Arguments, kernarg);
        let packet = self.packet(scratch_bytes, lds_bytes, descriptor.address, kernarg);
        let packet = memory.allocate(Contents::Packet, packet);
        Ok(Prepared { kernarg, packet, queue, preloaded, lds_bytes, scratch_bytes })
    }

    fn check_shape(&self, kernel: &Kernel) -> Result<(), Error> {
        let size = self.workgroup_size();
        let limit = kernel.max_workgroup_size.map_or(MAX_WORKGROUP_SIZE, |limit| MAX_WORKGROUP_SIZE.min(limit.into()));
        let problem = if size == 0 || self.groups.contains(&0) || !(1..=3).contains(&self.dimensions) {
            "a launch needs one to three dimensions, each of at least one workgroup and one work-item".to_owned()
        } else if size > limit {
            format!("the block has {size} work-items, but the kernel allows at most {limit}")
        } else if let Some([x, y, z]) = kernel.required_block.filter(|&block| block != self.block) {
            format!("the kernel requires a block of {x},{y},{z}")
        } else if (0..3).any(|axis| self.groups[axis].checked_mul(self.block[axis]).is_none()) {
            format!("a grid has at most {} work-items in each dimension", u32::MAX)
        } else if self.arguments.len() > MAX_BUFFERS {
            format!("a launch has at most {MAX_BUFFERS} arguments")
        } else {
            return Ok(());
        };
        Err(Error::launch(problem))
    }

    /// Returns the size of LDS.
    fn place_arguments(
        &mut self,
        kernel: &Kernel,
        parameters: &[Parameter],
        kernarg: &mut [u8],
        memory: &mut Memory,
    ) -> Result<u32, Error> {
        let explicit = parameters.iter().filter(|parameter| !matches!(parameter.kind, ParameterKind::Hidden(_)));
        let mut arguments = std::mem::take(&mut self.arguments);
        let mut lds_bytes = u64::from(kernel.descriptor.lds_bytes);
        if explicit.clone().all(|parameter| parameter.kind != ParameterKind::Local) {
            for argument in arguments.extract_if(.., |argument| matches!(argument, Argument::Local(_))) {
                lds_bytes += if let Argument::Local(bytes) = argument { bytes.into() } else { 0 };
            }
        }
        let (name, wanted, given) = (&kernel.name, explicit.clone().count(), arguments.len());
        if wanted != given {
            return Err(Error::launch(format_args!("kernel {name:?} takes {wanted} arguments, not {given}")));
        }
        let mut buffers = 0;
        for (position, (parameter, argument)) in (1..).zip(explicit.zip(arguments)) {
            let (offset, size) = (parameter.offset as usize, parameter.size as usize);
            let is_padded = matches!(argument, Argument::PaddedBuffer(_));
            match (&parameter.kind, argument) {
                (_, Argument::Value(bytes)) if bytes.len() == size => kernarg[offset..][..size].copy_from_slice(&bytes),
                (
                    ParameterKind::Buffer | ParameterKind::Value,
                    Argument::Buffer(bytes) | Argument::PaddedBuffer(bytes),
                ) if size == 8 => {
                    put(kernarg, offset, size, memory.allocate(Contents::Buffer { number: buffers, is_padded }, bytes));
                    buffers += 1;
                }
                (ParameterKind::Local, Argument::Local(bytes)) => {
                    let start = lds_bytes.next_multiple_of(parameter.alignment.into());
                    put(kernarg, offset, size, start);
                    lds_bytes = start + u64::from(bytes);
                }
                (ParameterKind::Local, Argument::Null) => put(kernarg, offset, size, NULL_LOCAL.into()),
                (ParameterKind::Buffer, Argument::Null) => put(kernarg, offset, size, 0),
                (kind, _) => {
                    let wanted = match kind {
                        ParameterKind::Buffer => "a buffer or null".to_owned(),
                        ParameterKind::Local => "a size of LDS".to_owned(),
                        _ => format!("a value of {size} bytes"),
                    };
                    return Err(Error::launch(format_args!("argument {position} of kernel {name:?} must be {wanted}")));
                }
            }
        }
        let limit = kernel.descriptor.target.processor.lds_bytes;
        if lds_bytes > limit.into() {
            return Err(Error::launch(format_args!("{lds_bytes} bytes of LDS exceed the processor's {limit}")));
        }
        Ok(lds_bytes as u32)
    }

    /// Remainders are 0 since workgroups are whole, and the runtime's own services, such as `printf`, are null.
    fn hidden_argument(&self, name: &str, queue: u64, dynamic_lds_bytes: u32) -> u64 {
        let by_axis =
            ["_x", "_y", "_z"].iter().enumerate().find_map(|(axis, end)| Some((name.strip_suffix(end)?, axis)));
        match by_axis.unwrap_or((name, 0)) {
            ("block_count", axis) => self.groups[axis].into(),
            ("group_size", axis) => self.block[axis].into(),
            ("global_offset", axis) => self.offset[axis],
            ("grid_dims", _) => self.dimensions.into(),
            ("dynamic_lds_size", _) => dynamic_lds_bytes.into(),
            ("shared_base", _) => SHARED_APERTURE >> 32,
            ("private_base", _) => PRIVATE_APERTURE >> 32,
            ("queue_ptr", _) => queue,
            _ => 0,
        }
    }

    /// HSA's `hsa_kernel_dispatch_packet_t`.
    fn packet(&self, scratch_bytes: u32, lds_bytes: u32, descriptor: u64, kernarg: u64) -> Vec<u8> {
        const KERNEL_DISPATCH: u64 = 2;
        let mut packet = vec![0; 64];
        put(&mut packet, 0, 2, KERNEL_DISPATCH);
        put(&mut packet, 2, 2, self.dimensions.into());
        for axis in 0..3 {
            put(&mut packet, 4 + 2 * axis, 2, self.block[axis].into());
            put(&mut packet, 12 + 4 * axis, 4, (self.groups[axis] * self.block[axis]).into());
        }
        put(&mut packet, 24, 4, scratch_bytes.into());
        put(&mut packet, 28, 4, lds_bytes.into());
        put(&mut packet, 32, 8, descriptor);
        put(&mut packet, 40, 8, kernarg);
        packet
    }
}

/// For a kernel with no metadata: each argument at the next multiple of its size.
fn natural_layout(arguments: &[Argument]) -> Vec<Parameter> {
    let mut end = 0u32;
    let layout = arguments.iter().filter_map(|argument| {
        let (kind, size) = match argument {
            Argument::Value(bytes) => (ParameterKind::Value, bytes.len().min(MAX_KERNARG_BYTES + 1) as u32),
            Argument::Buffer(_) | Argument::PaddedBuffer(_) | Argument::Null => (ParameterKind::Buffer, 8),
            Argument::Local(_) => return None,
        };
        let offset = end.next_multiple_of(size.next_power_of_two().min(16));
        end = offset + size;
        Some(Parameter { kind, offset, size, alignment: 1 })
    });
    layout.collect()
}

fn put(bytes: &mut [u8], offset: usize, size: usize, value: u64) {
    let digits = value.to_le_bytes().into_iter().chain(std::iter::repeat(0));
    bytes[offset..][..size].iter_mut().zip(digits).for_each(|(byte, digit)| *byte = digit);
}
