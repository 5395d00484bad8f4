//! Where a kernel's arguments lie in the kernarg segment.

use smallvec::SmallVec;
use wavelc_targets::{Os, Target};

use crate::ir::{Declaration, Module, Parameter, ParameterFlags, Unused};

/// Outside HSA the segment starts with the counts of groups, the global sizes and the group sizes.
const BARE_HEADER_BYTES: u64 = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KernelArgument {
    /// From the kernarg pointer.
    pub offset: u64,
    /// For a `byref` argument, that of what it points at.
    pub size: u64,
}

#[derive(Clone, Debug)]
pub struct KernargLayout {
    pub arguments: SmallVec<[KernelArgument; 8]>,
    /// Where `llvm.amdgcn.implicitarg.ptr` points.
    pub implicit_offset: u64,
    /// 0 if the kernel is marked as not using them.
    pub implicit_size: u64,
    /// A multiple of 4, so the last dword can be loaded whole.
    pub size: u64,
    pub align: u64,
}

impl KernargLayout {
    pub fn of(module: &Module, kernel: &Declaration, target: &Target) -> KernargLayout {
        let (header, implicit_align) = if target.os == Os::Hsa { (0, 8) } else { (BARE_HEADER_BYTES, 4) };
        let (mut end, mut align) = (0_u64, 4);
        let place = |parameter: &Parameter| {
            let by_reference = parameter.pointee.filter(|_| parameter.flags.contains(ParameterFlags::BY_REFERENCE));
            let ty = by_reference.unwrap_or(parameter.ty);
            let own_align = by_reference.and(parameter.align).map_or(module.types.align(ty), u64::from);
            let (offset, size) = (end.next_multiple_of(own_align), module.types.size(ty));
            (end, align) = ((offset + size).min(u64::MAX / 4), align.max(own_align));
            KernelArgument { offset: header + offset, size }
        };
        let arguments = kernel.parameters.iter().map(place).collect();

        let settings = module.settings(kernel);
        let implicit_size = match settings.implicit_argument_bytes {
            _ if settings.unused.contains(Unused::IMPLICIT_ARGUMENTS) => 0,
            Some(bytes) => bytes.into(),
            None if module.code_object_version() >= 5 => 256,
            None => 56,
        };
        let implicit_offset = header + end.next_multiple_of(implicit_align);
        if implicit_size == 0 {
            return KernargLayout {
                arguments,
                implicit_offset,
                implicit_size,
                size: (header + end).next_multiple_of(4),
                align,
            };
        }
        let size = (implicit_offset + implicit_size).next_multiple_of(4);
        KernargLayout { arguments, implicit_offset, implicit_size, size, align: align.max(implicit_align) }
    }
}
