//! The metadata of a kernel's arguments: its own, and the hidden ones that the runtime fills in.

use wavelc_isel::ir::{Declaration, Module, Name, OpenClKernel, ParameterFlags, Space, Unused};
use wavelc_isel::rules::kernarg::KernargLayout;

use super::document::{ARGUMENT, Syntax, Value};

pub fn write_explicit(
    syntax: Syntax,
    out: &mut Vec<u8>,
    module: &Module,
    kernel: &Declaration,
    layout: &KernargLayout,
) {
    for (index, (parameter, place)) in kernel.parameters.iter().zip(&layout.arguments).enumerate() {
        let opencl = |list: fn(&OpenClKernel) -> &Vec<Name>| {
            let text = &module.names[*list(kernel.opencl.as_deref()?).get(index)?];
            (!text.is_empty()).then_some(text)
        };
        let qualifiers = opencl(|lists| &lists.type_qualifiers).unwrap_or_default();
        let has = |qualifier: &[u8]| qualifiers.split(|&byte| byte == b' ').any(|word| word == qualifier);
        let flag = |qualifier| has(qualifier).then_some(Value::Flag(true)).into();
        let is_pointer = parameter.ty.is_pointer()
            && !parameter.ty.is_vector()
            && !parameter.flags.contains(ParameterFlags::BY_REFERENCE);
        let space = is_pointer.then(|| parameter.ty.space());

        let kind = match opencl(|lists| &lists.base_types).unwrap_or_default() {
            _ if has(b"pipe") => "pipe",
            [b'i', b'm', b'a', b'g', b'e', b'1'..=b'3', b'd', .., b'_', b't'] => "image",
            b"sampler_t" => "sampler",
            b"queue_t" => "queue",
            _ if space == Some(Space::LOCAL) => "dynamic_shared_pointer",
            _ if is_pointer => "global_buffer",
            _ => "by_value",
        };
        let space_name = match space.filter(|_| matches!(kind, "global_buffer" | "dynamic_shared_pointer")) {
            Some(Space::FLAT) => Some("generic"),
            Some(Space::GLOBAL) => Some("global"),
            Some(Space::REGION) => Some("region"),
            Some(Space::LOCAL) => Some("local"),
            Some(Space::CONSTANT) => Some("constant"),
            Some(Space::PRIVATE) => Some("private"),
            _ => None,
        };
        let access = opencl(|lists| &lists.access_qualifiers);
        let access = access.filter(|&access| matches!(access, b"read_only" | b"write_only" | b"read_write"));
        let actual_access = match parameter.flags {
            flags if !flags.contains(ParameterFlags::NO_ALIAS) => None,
            flags if flags.intersects(ParameterFlags::READ_ONLY | ParameterFlags::READ_NONE) => Some("read_only"),
            flags => flags.contains(ParameterFlags::WRITE_ONLY).then_some("write_only"),
        };
        let name = match &kernel.opencl {
            Some(lists) if index < lists.names.len() => opencl(|lists| &lists.names),
            _ => parameter.name.map(|name| &module.names[name]),
        };
        let fields = [
            (".access", access.into()),
            (".actual_access", actual_access.map(Value::Word).into()),
            (".address_space", space_name.map(Value::Word).into()),
            (".is_const", flag(b"const")),
            (".is_pipe", flag(b"pipe")),
            (".is_restrict", flag(b"restrict")),
            (".is_volatile", flag(b"volatile")),
            (".name", name.into()),
            (".offset", Value::Number(place.offset)),
            (".pointee_align", (space == Some(Space::LOCAL)).then(|| parameter.align.unwrap_or(1)).into()),
            (".size", Value::Number(place.size)),
            (".type_name", opencl(|lists| &lists.types).into()),
            (".value_kind", Value::Word(kind)),
        ];
        syntax.item(out, ARGUMENT, &fields);
    }
}

/// All that decides a kernel's hidden arguments. Most kernels of a module have one of a few.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hidden {
    pub offset: u64,
    pub size: u64,
    pub unused: Unused,
    pub dynamic_lds: bool,
}

impl Hidden {
    /// Gives how many there are.
    pub fn write(self, syntax: Syntax, out: &mut Vec<u8>, module: &Module) -> usize {
        let (uses, has_printf) = (|argument| !self.unused.contains(argument), module.printf_formats.is_some());
        let mut count = 0;
        let mut add = |is_present: bool, offset: u64, size: u64, kind: &'static str| {
            if is_present {
                let (offset, size) = (Value::Number(self.offset + offset), Value::Number(size));
                syntax.item(out, ARGUMENT, &[(".offset", offset), (".size", size), (".value_kind", Value::Word(kind))]);
                count += 1;
            }
        };
        if module.code_object_version() < 5 {
            let unless_unused = |argument, kind| if uses(argument) { kind } else { "hidden_none" };
            let slots = [
                "hidden_global_offset_x",
                "hidden_global_offset_y",
                "hidden_global_offset_z",
                if has_printf {
                    "hidden_printf_buffer"
                } else {
                    unless_unused(Unused::HOSTCALL, "hidden_hostcall_buffer")
                },
                unless_unused(Unused::DEFAULT_QUEUE, "hidden_default_queue"),
                unless_unused(Unused::COMPLETION_ACTION, "hidden_completion_action"),
                unless_unused(Unused::MULTIGRID_SYNC, "hidden_multigrid_sync_arg"),
            ];
            (0..).step_by(8).zip(slots).for_each(|(offset, kind)| add(offset + 8 <= self.size, offset, 8, kind));
        } else if self.size > 0 {
            add(true, 0, 4, "hidden_block_count_x");
            add(true, 4, 4, "hidden_block_count_y");
            add(true, 8, 4, "hidden_block_count_z");
            add(true, 12, 2, "hidden_group_size_x");
            add(true, 14, 2, "hidden_group_size_y");
            add(true, 16, 2, "hidden_group_size_z");
            add(true, 18, 2, "hidden_remainder_x");
            add(true, 20, 2, "hidden_remainder_y");
            add(true, 22, 2, "hidden_remainder_z");
            add(true, 40, 8, "hidden_global_offset_x");
            add(true, 48, 8, "hidden_global_offset_y");
            add(true, 56, 8, "hidden_global_offset_z");
            add(true, 64, 2, "hidden_grid_dims");
            add(has_printf, 72, 8, "hidden_printf_buffer");
            add(uses(Unused::HOSTCALL), 80, 8, "hidden_hostcall_buffer");
            add(uses(Unused::MULTIGRID_SYNC), 88, 8, "hidden_multigrid_sync_arg");
            add(uses(Unused::HEAP), 96, 8, "hidden_heap_v1");
            add(uses(Unused::DEFAULT_QUEUE), 104, 8, "hidden_default_queue");
            add(uses(Unused::COMPLETION_ACTION), 112, 8, "hidden_completion_action");
            add(self.dynamic_lds, 120, 4, "hidden_dynamic_lds_size");
            add(uses(Unused::QUEUE_POINTER), 200, 8, "hidden_queue_ptr");
        }
        count
    }
}
