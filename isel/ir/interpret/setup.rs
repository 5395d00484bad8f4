//! Does what a runtime does before a launch: places the variables, the arguments and the dispatch packet.

use cranelift_entity::SecondaryMap;
use wavelc_targets::{Os, Target};

use super::memory::{LOCAL_APERTURE, Memory, NULL_32, PRIVATE_APERTURE};
use super::{Argument, Launch, fault};
use crate::diagnostic::{Diagnostic, Part, Result};
use crate::ir::{
    Convention, Declaration, Function, GlobalKind, Module, Parameter, ParameterFlags, Space, Symbol, Type,
};

/// Outside HSA the arguments follow the counts of groups, the global sizes and the group sizes.
const BARE_HEADER_BYTES: usize = 36;
const IMPLICIT_ARGUMENT_BYTES: usize = 256;
const PACKET_BYTES: usize = 64;
/// Enough for any access to LDS whose size the launch gives.
const DYNAMIC_ALIGN: u64 = 16;

/// Where the launch has put things.
#[derive(Default)]
pub struct Addresses {
    /// 0 for what is declared but not defined.
    pub symbols: SecondaryMap<Symbol, u64>,
    pub buffers: Vec<u64>,
    /// Of each argument, in the kernarg segment.
    pub arguments: Vec<u64>,
    pub kernarg: u64,
    pub implicit_arguments: u64,
    pub packet: u64,
    pub static_local_bytes: u64,
}

pub fn find_kernel(module: &Module, functions: &[Function], launch: &Launch) -> Result<Symbol> {
    let is_kernel = |&symbol: &Symbol| module.declaration(symbol).is_some_and(|it| it.convention == Convention::Kernel);
    let kernels: Vec<Symbol> = functions.iter().map(|function| function.symbol).filter(is_kernel).collect();
    let problem = match (&launch.kernel, &kernels[..]) {
        (_, []) => return Err(fault("the module has no kernel")),
        (None, &[only]) => return Ok(only),
        (None, _) => fault("the module has several kernels").help("choose one with `-kernel=NAME`"),
        (Some(name), _) => match kernels.iter().find(|&&kernel| module.name(kernel) == name.as_bytes()) {
            Some(&kernel) => return Ok(kernel),
            None => fault(format_args!("the module has no kernel named `{name}`")),
        },
    };
    let names: Vec<_> = kernels.iter().take(10).map(|&kernel| String::from_utf8_lossy(module.name(kernel))).collect();
    Err(problem.note(format!("it has `{}`{}", names.join("`, `"), if kernels.len() > 10 { " and more" } else { "" })))
}

/// The type that an argument has in the kernarg segment.
pub fn passed_type(parameter: &Parameter) -> Type {
    parameter.pointee.filter(|_| parameter.flags.contains(ParameterFlags::BY_REFERENCE)).unwrap_or(parameter.ty)
}

impl Addresses {
    pub fn place(
        module: &Module,
        kernel: Symbol,
        target: &Target,
        launch: &Launch,
        memory: &mut Memory,
    ) -> Result<Self> {
        let at_kernel = |error: Diagnostic| error.label(module.symbols[kernel].origin, Part::Token, "");
        let declaration = module.declaration(kernel).ok_or_else(|| fault("the kernel is no function"))?;
        check_shape(module, declaration, target, launch).map_err(at_kernel)?;

        let takes_local = declaration.parameters.iter().any(|parameter| parameter.ty == Type::pointer(Space::LOCAL));
        let (mut arguments, mut dynamic_bytes) = (Vec::new(), 0);
        for argument in &launch.arguments {
            match argument {
                Argument::Local(bytes) if !takes_local => dynamic_bytes += u64::from(*bytes),
                _ => arguments.push(argument),
            }
        }
        let mut addresses = Addresses::default();
        addresses.place_symbols(module, dynamic_bytes, memory).map_err(at_kernel)?;
        let mut kernarg = if target.os == Os::Hsa { Vec::new() } else { bare_header(launch) };
        addresses.place_arguments(module, declaration, &arguments, &mut kernarg, memory).map_err(at_kernel)?;

        let implicit_offset = kernarg.len().next_multiple_of(if target.os == Os::Hsa { 8 } else { 4 });
        kernarg.resize(implicit_offset, 0);
        let dynamic_bytes = memory.local_size() - addresses.static_local_bytes;
        kernarg.extend(implicit_arguments(module.code_object_version(), launch, dynamic_bytes));
        let base = memory.add_global(&kernarg, kernarg.len() as u64, false)?;
        addresses.arguments.iter_mut().for_each(|offset| *offset += base);
        (addresses.kernarg, addresses.implicit_arguments) = (base, base + implicit_offset as u64);
        addresses.packet = memory.add_global(&packet(launch, memory.local_size(), base), PACKET_BYTES as u64, false)?;
        Ok(addresses)
    }

    fn place_symbols(&mut self, module: &Module, dynamic_bytes: u64, memory: &mut Memory) -> Result<()> {
        let mut dynamic = Vec::new();
        for (symbol, global) in &module.symbols {
            self.symbols[symbol] = match &global.kind {
                GlobalKind::Variable(variable) => match (module.types.size(variable.ty), &variable.initializer) {
                    (0, _) if global.space == Space::LOCAL => {
                        dynamic.push(symbol);
                        continue;
                    }
                    (size, _) if global.space == Space::LOCAL => {
                        memory.add_local(size, global.align.unwrap_or(1).max(module.types.align(variable.ty)))?
                    }
                    (size, Some(image)) => memory.add_global(&image.bytes, size, !variable.constant)?,
                    (_, None) => 0,
                },
                GlobalKind::Function(declaration) if declaration.defined => memory.add_global(&[], 0, false)?,
                _ => 0,
            };
        }
        self.static_local_bytes = memory.add_local(dynamic_bytes, DYNAMIC_ALIGN)?;
        dynamic.into_iter().for_each(|symbol| self.symbols[symbol] = self.static_local_bytes);
        for (symbol, global) in &module.symbols {
            if let GlobalKind::Alias { target, offset } = global.kind {
                self.symbols[symbol] = self.symbols[target].wrapping_add_signed(offset);
            }
        }
        for (symbol, _) in module.symbols.iter().filter(|(_, global)| global.space != Space::LOCAL) {
            let image = module.variable(symbol).and_then(|variable| variable.initializer.as_ref());
            for address in image.iter().flat_map(|image| &image.addresses) {
                let value = self.symbols[address.symbol].wrapping_add_signed(address.addend);
                put(memory.contents(self.symbols[symbol]), address.offset as usize, address.size.into(), value);
            }
        }
        Ok(())
    }

    fn place_arguments(
        &mut self,
        module: &Module,
        kernel: &Declaration,
        arguments: &[&Argument],
        kernarg: &mut Vec<u8>,
        memory: &mut Memory,
    ) -> Result<()> {
        let (header, wanted, given) = (kernarg.len(), kernel.parameters.len(), arguments.len());
        if wanted != given {
            return Err(fault(format_args!("the kernel takes {wanted} arguments, not {given}")));
        }
        for (position, (parameter, argument)) in (1..).zip(kernel.parameters.iter().zip(arguments)) {
            let ty = passed_type(parameter);
            let (size, is_local) = (module.types.size(ty) as usize, ty == Type::pointer(Space::LOCAL));
            let bytes = match argument {
                Argument::Value(bytes) if bytes.len() == size => bytes.clone(),
                Argument::Buffer(bytes) if size == 8 => {
                    let address = memory.add_global(bytes, bytes.len() as u64, true)?;
                    self.buffers.push(address);
                    address.to_le_bytes().into()
                }
                Argument::Local(bytes) if is_local => {
                    let align = parameter.align.map_or(1, u64::from).max(DYNAMIC_ALIGN);
                    (memory.add_local((*bytes).into(), align)? as u32).to_le_bytes().into()
                }
                Argument::Null if is_local => NULL_32.to_le_bytes()[..size].into(),
                Argument::Null if ty.is_pointer() => vec![0; size],
                _ => {
                    let wanted = match ty.is_pointer() {
                        true if is_local => "a size of LDS".into(),
                        true => "a buffer or null".into(),
                        false => format!("a value of {size} bytes"),
                    };
                    return Err(fault(format_args!("argument {position} of the kernel must be {wanted}")));
                }
            };
            let stated = parameter.align.filter(|_| parameter.flags.contains(ParameterFlags::BY_REFERENCE));
            let align = stated.map_or(module.types.align(ty), u64::from) as usize;
            kernarg.resize(header + (kernarg.len() - header).next_multiple_of(align), 0);
            self.arguments.push(kernarg.len() as u64);
            kernarg.extend(bytes);
        }
        Ok(())
    }
}

fn check_shape(module: &Module, kernel: &Declaration, target: &Target, launch: &Launch) -> Result<()> {
    let size = launch.block.iter().fold(1_u64, |size, &length| size.saturating_mul(length.into()));
    let limit = module.flat_workgroup_size(kernel, target.wave.lanes()).1;
    if size == 0 || launch.groups.contains(&0) {
        Err(fault("a launch needs at least one workgroup and one work-item in each dimension"))
    } else if size > limit.into() {
        Err(fault(format_args!("the block has {size} work-items, but the kernel allows at most {limit}")))
    } else if let Some([x, y, z]) = kernel.required_group_size.filter(|&block| block != launch.block) {
        Err(fault(format_args!("the kernel requires a block of {x},{y},{z}")))
    } else if (0..3).any(|axis| launch.groups[axis].checked_mul(launch.block[axis]).is_none()) {
        Err(fault(format_args!("a grid has at most {} work-items in each dimension", u32::MAX)))
    } else {
        Ok(())
    }
}

fn put(bytes: &mut [u8], offset: usize, size: usize, value: impl Into<u64>) {
    bytes[offset..][..size].copy_from_slice(&value.into().to_le_bytes()[..size]);
}

fn bare_header(launch: &Launch) -> Vec<u8> {
    let mut header = vec![0; BARE_HEADER_BYTES];
    for axis in 0..3 {
        put(&mut header, 4 * axis, 4, launch.groups[axis]);
        put(&mut header, 12 + 4 * axis, 4, launch.groups[axis] * launch.block[axis]);
        put(&mut header, 24 + 4 * axis, 4, launch.block[axis]);
    }
    header
}

/// The runtime's own services, such as `printf`, are null.
fn implicit_arguments(code_object_version: u32, launch: &Launch, dynamic_local_bytes: u64) -> Vec<u8> {
    const BLOCK_COUNTS: usize = 0;
    const GROUP_SIZES: usize = 12;
    const GLOBAL_OFFSETS: usize = 40;
    const GRID_DIMENSIONS: usize = 64;
    const DYNAMIC_LDS_SIZE: usize = 120;
    const PRIVATE_BASE: usize = 192;
    const SHARED_BASE: usize = 196;
    let mut bytes = vec![0; IMPLICIT_ARGUMENT_BYTES];
    if code_object_version < 5 {
        (0..3).for_each(|axis| put(&mut bytes, 8 * axis, 8, launch.offset[axis]));
        return bytes;
    }
    for axis in 0..3 {
        put(&mut bytes, BLOCK_COUNTS + 4 * axis, 4, launch.groups[axis]);
        put(&mut bytes, GROUP_SIZES + 2 * axis, 2, launch.block[axis]);
        put(&mut bytes, GLOBAL_OFFSETS + 8 * axis, 8, launch.offset[axis]);
    }
    put(&mut bytes, GRID_DIMENSIONS, 2, launch.dimensions);
    put(&mut bytes, DYNAMIC_LDS_SIZE, 4, dynamic_local_bytes);
    put(&mut bytes, PRIVATE_BASE, 4, PRIVATE_APERTURE);
    put(&mut bytes, SHARED_BASE, 4, LOCAL_APERTURE);
    bytes
}

/// HSA's `hsa_kernel_dispatch_packet_t`.
fn packet(launch: &Launch, local_bytes: u64, kernarg: u64) -> Vec<u8> {
    const KERNEL_DISPATCH: u16 = 2;
    const DIMENSIONS: usize = 2;
    const WORKGROUP_SIZES: usize = 4;
    const GRID_SIZES: usize = 12;
    const GROUP_SEGMENT_SIZE: usize = 28;
    const KERNARG_ADDRESS: usize = 40;
    let mut bytes = vec![0; PACKET_BYTES];
    put(&mut bytes, 0, 2, KERNEL_DISPATCH);
    put(&mut bytes, DIMENSIONS, 2, launch.dimensions);
    for axis in 0..3 {
        put(&mut bytes, WORKGROUP_SIZES + 2 * axis, 2, launch.block[axis]);
        put(&mut bytes, GRID_SIZES + 4 * axis, 4, launch.groups[axis] * launch.block[axis]);
    }
    put(&mut bytes, GROUP_SEGMENT_SIZE, 4, local_bytes);
    put(&mut bytes, KERNARG_ADDRESS, 8, kernarg);
    bytes
}
