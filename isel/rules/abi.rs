//! Which registers hold what when a function starts, and which survive a call. These are llc's conventions.

use wavelc_targets::{Feature, Generation, Os, Reg, Target, WaveSize};

use super::{Context, Known, low_bits};
use crate::ir::{Convention, ParameterFlags};
use crate::mir::{Body, Class, InputSgprs, Inputs, Inst, Marks, Summary};

/// No address in scratch is above this, on any processor.
pub const SCRATCH_LIMIT: u32 = (1 << 18) - 4;
pub const STACK_ALIGN: u32 = 16;

pub const SCRATCH_RESOURCE: Reg = Reg::sgpr(0);
pub const RETURN_ADDRESS: Reg = Reg::sgpr(30);
pub const STACK_POINTER: Reg = Reg::sgpr(32);
pub const FRAME_POINTER: Reg = Reg::sgpr(33);

/// A value that is in a register when the function starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// One dword of an argument.
    Register(Reg),
    /// One dword of a kernel's arguments, which the launch has loaded.
    Preloaded(u8),
    Workgroup(u8),
    WorkItem(u8),
    /// All three ids, in ten bits each.
    PackedWorkItems,
    DispatchPointer,
    QueuePointer,
    KernargPointer,
    ImplicitArguments,
    DispatchId,
    ReturnAddress,
    /// This and the next count a whole wave's bytes where scratch is reached through a resource.
    FrameBase,
    StackPointer,
    SharedAperture,
    PrivateAperture,
}

const PLAIN_INPUTS: [Input; 11] = [
    Input::PackedWorkItems,
    Input::DispatchPointer,
    Input::QueuePointer,
    Input::KernargPointer,
    Input::ImplicitArguments,
    Input::DispatchId,
    Input::ReturnAddress,
    Input::FrameBase,
    Input::StackPointer,
    Input::SharedAperture,
    Input::PrivateAperture,
];

impl Input {
    pub fn to_bits(self) -> u64 {
        match self {
            Input::Register(reg) => u64::from(reg.0) << 8,
            Input::Preloaded(dword) => 1 | u64::from(dword) << 8,
            Input::Workgroup(dimension) => 2 | u64::from(dimension) << 8,
            Input::WorkItem(dimension) => 3 | u64::from(dimension) << 8,
            _ => 4 + PLAIN_INPUTS.iter().take_while(|&&other| other != self).count() as u64,
        }
    }

    pub fn from_bits(bits: u64) -> Input {
        match bits as u8 {
            0 => Input::Register(Reg((bits >> 8) as u16)),
            1 => Input::Preloaded((bits >> 8) as u8),
            2 => Input::Workgroup((bits >> 8) as u8),
            3 => Input::WorkItem((bits >> 8) as u8),
            plain => PLAIN_INPUTS[usize::from(plain) - 4],
        }
    }

    pub fn dwords(self) -> usize {
        use Input::*;
        if matches!(
            self,
            Register(_) | Preloaded(_) | Workgroup(_) | WorkItem(_) | PackedWorkItems | FrameBase | StackPointer
        ) {
            1
        } else {
            2
        }
    }

    pub fn is_vector(self) -> bool {
        matches!(self, Input::WorkItem(_) | Input::PackedWorkItems)
            || matches!(self, Input::Register(reg) if !reg.is_scalar())
    }

    pub fn known(self, context: &Context) -> Known {
        let most_groups = context.module.settings(context.declaration).max_workgroups;
        match self {
            Input::WorkItem(dimension) => Known::at_most(context.last_work_item[usize::from(dimension)].max(1).into()),
            Input::Workgroup(dimension) => Known::at_most(
                most_groups.map_or(u32::MAX, |most| most[usize::from(dimension)].wrapping_sub(1).max(1)).into(),
            ),
            Input::DispatchPointer | Input::QueuePointer | Input::KernargPointer | Input::ImplicitArguments => {
                Known::new(3, u64::MAX)
            }
            Input::FrameBase | Input::StackPointer => {
                let scale = stack_scale(context);
                Known::new(u64::from(STACK_ALIGN * scale) - 1, u64::from(SCRATCH_LIMIT * scale))
            }
            _ => Known::at_most(low_bits(32 * self.dwords() as u32)),
        }
    }

    /// Where a callable function finds it.
    pub fn register_in_callee(self) -> Reg {
        match self {
            Input::Register(reg) => reg,
            Input::DispatchPointer => Reg::sgpr(4),
            Input::QueuePointer => Reg::sgpr(6),
            Input::ImplicitArguments => Reg::sgpr(8),
            Input::DispatchId => Reg::sgpr(10),
            Input::Workgroup(dimension) => Reg::sgpr(12 + u16::from(dimension)),
            Input::PackedWorkItems => Reg::vgpr(31),
            _ => RETURN_ADDRESS,
        }
    }
}

/// The most scratch that a launch gives a lane.
pub fn scratch_limit(target: &Target) -> u32 {
    let per_wave =
        if target.generation() == Generation::Gfx11 { 256 * ((1 << 15) - 1) } else { 1024 * ((1 << 13) - 1) };
    per_wave / target.wave.lanes()
}

/// What the stack pointer counts for each byte of one lane.
pub fn stack_scale(context: &Context) -> u32 {
    if context.has_flat_scratch() { 1 } else { context.target.wave.lanes() }
}

/// The registers of a file that a callee gives back as it found them, one bit each.
pub fn preserved(class: Class, target: &Target) -> [u64; 4] {
    const EVERY_OTHER_EIGHT: u64 = 0xff00_ff00_ff00_ff00;
    match class {
        // s34 to s39, then eight of every sixteen from s48, then s96 to s105.
        Class::Scalar => [0x00ff_00fc_0000_0000, 0x0000_03ff_00ff_00ff, 0, 0],
        Class::Vector | Class::WholeWave => {
            [EVERY_OTHER_EIGHT & u64::MAX << 40, EVERY_OTHER_EIGHT, EVERY_OTHER_EIGHT, EVERY_OTHER_EIGHT]
        }
        Class::Accumulator if target.has(Feature::UnifiedRegisterFile) => {
            [u64::MAX << 32, u64::MAX, u64::MAX, u64::MAX]
        }
        Class::Accumulator => [0; 4],
    }
}

pub fn is_uniform_argument(context: &Context, index: usize) -> bool {
    context.is_kernel() || context.declaration.parameters[index].flags.contains(ParameterFlags::IN_REG)
}

/// Hands out the registers of a convention's arguments or results, a dword at a time.
pub struct Assigner {
    sgprs: std::ops::Range<u16>,
    vgprs: std::ops::Range<u16>,
    /// The bytes given out on the stack, once the registers have run out.
    pub stack: u32,
}

pub enum Place {
    Register(Reg),
    Stack(u32),
}

impl Assigner {
    pub fn arguments(context: &Context, convention: Convention) -> Assigner {
        const FIRST_FREE_SGPR: u16 = 16;
        let (sgprs, vgprs) = match convention {
            Convention::ComputeShader | Convention::PixelShader => (0..44, 0..136),
            _ => (if context.has_flat_scratch() { 0 } else { FIRST_FREE_SGPR }..RETURN_ADDRESS.number(), 0..31),
        };
        Assigner { sgprs, vgprs, stack: 0 }
    }

    pub fn results(convention: Convention) -> Assigner {
        let is_shader = matches!(convention, Convention::ComputeShader | Convention::PixelShader);
        Assigner { sgprs: 0..if is_shader { 44 } else { 0 }, vgprs: 0..if is_shader { 136 } else { 32 }, stack: 0 }
    }

    pub fn next(&mut self, scalar: bool, convention: Convention) -> Place {
        if convention == Convention::C && self.sgprs.start == 4 {
            self.sgprs.start = 16;
        }
        let scalar = scalar.then(|| self.sgprs.next()).flatten().map(Reg::sgpr);
        scalar
            .or_else(|| self.vgprs.next().map(Reg::vgpr))
            .map_or_else(|| Place::Stack(self.reserve(4, 4)), Place::Register)
    }

    pub fn reserve(&mut self, size: u32, align: u32) -> u32 {
        let offset = self.stack.next_multiple_of(align.max(4));
        self.stack = offset.saturating_add(size).min(SCRATCH_LIMIT + 4);
        offset
    }
}

/// Where an entry point finds what it sets up scratch from.
#[derive(Clone, Copy, Default)]
pub struct Launch {
    pub inputs: Inputs,
    pub kernarg_pointer: Option<Reg>,
    pub wave_offset: Option<Reg>,
    pub flat_scratch_init: Option<Reg>,
    /// Outside HSA the code makes its own scratch resource, and first moves this many inputs up out of its way.
    pub displaced: Option<u16>,
}

/// The SGPRs of a buffer resource.
pub const RESOURCE_DWORDS: u16 = 4;

/// Outside HSA, the loader gives these symbols the first two dwords of the scratch resource.
pub const SCRATCH_SYMBOLS: [&str; 2] = ["SCRATCH_RSRC_DWORD0", "SCRATCH_RSRC_DWORD1"];

/// How many dwords of a kernel's arguments the launch can put in SGPRs, whether or not the kernel turns out to need scratch.
pub fn preload_room(context: &Context) -> u64 {
    const USER_SGPRS: u64 = 16;
    let target = &context.target;
    if !target.has(Feature::KernargPreload) || target.os != Os::Hsa {
        return 0;
    }
    let is_pointer = |input: &Input| matches!(input, Input::DispatchPointer | Input::QueuePointer | Input::DispatchId);
    let pointers = 1 + context.facts.needs[context.symbol].inputs().filter(is_pointer).count() as u64;
    let scratch = if target.has(Feature::ArchitectedFlatScratch) { 0 } else { RESOURCE_DWORDS + 2 };
    USER_SGPRS - 2 * pointers - u64::from(scratch)
}

/// Prescribes the register of each result of `entry`. A kernel asks only for the inputs that it reads.
pub fn place_inputs(
    context: &Context,
    summary: &Summary,
    entry: &Inst,
    body: &mut Body,
    needs_scratch: bool,
) -> Launch {
    let target = &context.target;
    let mut launch = Launch::default();
    let reads = |input| summary.inputs.contains(&input);
    let is_set_up = !needs_scratch || target.has(Feature::ArchitectedFlatScratch);
    let may_reach_by_flat = summary.has_calls() || summary.may_reach_stack_by_flat();
    let mut places: smallvec::SmallVec<[(Input, Reg); 16]> = Default::default();
    let mut next = summary.shader_sgprs;
    let mut take = |wanted: bool, flag: InputSgprs, dwords: u16| {
        launch.inputs.sgprs.set(flag, wanted);
        next += if wanted { dwords } else { 0 };
        wanted.then(|| Reg::sgpr(next - dwords))
    };
    if context.is_kernel() {
        take(!is_set_up && !context.has_flat_scratch() && target.os == Os::Hsa, InputSgprs::SCRATCH_RESOURCE, 4);
        for (input, flag) in [
            (Input::DispatchPointer, InputSgprs::DISPATCH_POINTER),
            (Input::QueuePointer, InputSgprs::QUEUE_POINTER),
            (Input::KernargPointer, InputSgprs::KERNARG_POINTER),
            (Input::DispatchId, InputSgprs::DISPATCH_ID),
        ] {
            let is_wanted = reads(input) || input == Input::KernargPointer && summary.preloaded_dwords > 0;
            places.extend(take(is_wanted, flag, 2).map(|reg| (input, reg)));
        }
        launch.kernarg_pointer = places.iter().find(|place| place.0 == Input::KernargPointer).map(|place| place.1);
        launch.flat_scratch_init = take(
            !is_set_up && (may_reach_by_flat && target.os == Os::Hsa || context.has_flat_scratch()),
            InputSgprs::FLAT_SCRATCH_INIT,
            2,
        );
    }
    places.extend(
        (0..summary.preloaded_dwords).map(|dword| (Input::Preloaded(dword), Reg::sgpr(next + u16::from(dword)))),
    );
    next += u16::from(summary.preloaded_dwords);
    if context.is_kernel() {
        const PADDED_SGPRS: u16 = 16;
        let is_wanted = |dimension| dimension == 0 || reads(Input::Workgroup(dimension));
        if target.has(Feature::UserSgprInit16Bug) && target.wave == WaveSize::Wave32 {
            next = next.max(PADDED_SGPRS - (0..3).filter(|&dimension| is_wanted(dimension)).count() as u16);
        }
        launch.inputs.user_sgpr_count = next as u8;
        for (dimension, flag) in (0..)
            .zip([InputSgprs::WORKGROUP_X, InputSgprs::WORKGROUP_Y, InputSgprs::WORKGROUP_Z])
            .filter(|row| is_wanted(row.0))
        {
            launch.inputs.sgprs |= flag;
            places.push((Input::Workgroup(dimension), Reg::sgpr(next)));
            next += 1;
        }
    } else {
        launch.inputs.user_sgpr_count = next as u8;
    }
    if context.is_entry() && !is_set_up {
        launch.inputs.sgprs |= InputSgprs::SCRATCH_WAVE_OFFSET;
        launch.displaced = (target.os != Os::Hsa && !context.has_flat_scratch()).then_some(next + 1);
        launch.wave_offset = Some(Reg::sgpr(next + launch.displaced.map_or(0, |_| RESOURCE_DWORDS)));
    }
    launch.inputs.preloaded_dwords = summary.preloaded_dwords;
    launch.inputs.pixel_inputs = summary.pixel_inputs;
    launch.inputs.last_work_item_id = summary.last_work_item_id;

    let results: smallvec::SmallVec<[_; 16]> = body.split(entry.defs()).collect();
    for (&input, result) in summary.inputs.iter().zip(results) {
        let first = &mut body.operands[result.start];
        first.marks |= Marks::FIXED;
        first.reg = match input {
            Input::WorkItem(dimension) => Reg::vgpr(dimension.into()),
            Input::PackedWorkItems if context.is_kernel() => Reg::vgpr(0),
            _ => places.iter().find(|place| place.0 == input).map_or(input.register_in_callee(), |place| place.1),
        };
        if launch.displaced.is_some() && first.reg.is_scalar() {
            first.reg = first.reg.plus(RESOURCE_DWORDS);
        }
    }
    launch
}
