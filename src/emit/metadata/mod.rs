//! The note that tells an HSA runtime about each kernel and its arguments.

mod arguments;
mod document;

use rustc_hash::FxHashMap;
use wavelc_isel::ir::{Space, Type};
use wavelc_targets::{Feature, Generation};

use super::launch::Launch;
use super::plan::{Function, Plan};
use arguments::Hidden;
pub use document::Syntax;
use document::{KERNEL, ROOT, Value};

pub fn write(plan: &Plan, syntax: Syntax, out: &mut Vec<u8>) {
    let module = plan.module;
    let kernels = || plan.functions.iter().filter_map(|function| Some((function, function.hsa_launch()?)));
    syntax.begin_map(out, 3 + usize::from(module.printf_formats.is_some()));
    syntax.field(out, ROOT, "amdhsa.kernels", &Value::Items(kernels().count(), &[]));

    let mut hidden_lists: FxHashMap<Hidden, (usize, Vec<u8>)> = FxHashMap::default();
    let mut written = Vec::new();
    for (kernel, launch) in kernels() {
        let parameters = &kernel.declaration.parameters;
        let hidden = Hidden {
            offset: launch.kernarg.implicit_offset,
            size: launch.kernarg.implicit_size,
            unused: module.settings(kernel.declaration).unused,
            dynamic_lds: kernel.code.usage.dynamic_lds
                || parameters.iter().any(|parameter| parameter.ty == Type::pointer(Space::LOCAL)),
        };
        let (hidden_count, hidden) = hidden_lists.entry(hidden).or_insert_with(|| {
            let mut list = Vec::new();
            (hidden.write(syntax, &mut list, module), list)
        });
        written.clear();
        arguments::write_explicit(syntax, &mut written, module, kernel.declaration, &launch.kernarg);
        written.extend_from_slice(hidden);
        write_kernel(plan, syntax, out, kernel, launch, Value::Items(parameters.len() + *hidden_count, &written));
    }

    if let Some(formats) = &module.printf_formats {
        let formats = formats.iter().map(|&format| module.names[format].into()).collect();
        syntax.field(out, ROOT, "amdhsa.printf", &Value::List(formats));
    }
    syntax.field(out, ROOT, "amdhsa.target", &plan.targets.id().as_bytes().into());
    let minor = if module.code_object_version() >= 5 { 2 } else { 1 };
    syntax.field(out, ROOT, "amdhsa.version", &Value::List(vec![Value::Number(1), Value::Number(minor)]));
}

fn write_kernel(plan: &Plan, syntax: Syntax, out: &mut Vec<u8>, kernel: &Function, launch: &Launch, arguments: Value) {
    let Function { code, declaration, target, totals, .. } = kernel;
    let (module, descriptor, name) = (plan.module, &launch.descriptor, plan.name(code.symbol));
    let (settings, opencl) = (module.settings(declaration), declaration.opencl.as_deref());
    let is_recent = module.code_object_version() >= 5;
    let workgroups = |axis: usize| {
        settings.max_workgroups.map(|most| most[axis]).filter(|&most| most != 0 && most != u32::MAX).into()
    };
    let version = module.opencl_version.map(|version| Value::List(version.map(Value::Number).into()));
    let type_hint = opencl.and_then(|opencl| opencl.vector_type_hint).map(|(ty, signed)| opencl_type_name(ty, signed));
    let has_mode = is_recent && target.generation() > Generation::Gfx9;
    let fields = [
        (".agpr_count", target.has(Feature::Agprs).then_some(totals.agprs).into()),
        (".args", arguments),
        (".cluster_dims", settings.cluster_size.filter(|_| module.code_object_version() >= 6).into()),
        (".group_segment_fixed_size", descriptor.lds_bytes.into()),
        (".kernarg_segment_align", Value::Number(launch.kernarg.align)),
        (".kernarg_segment_size", descriptor.kernarg_bytes.into()),
        (".kind", settings.kernel_kind.map(Value::Word).into()),
        (".language", version.is_some().then_some(Value::Word("OpenCL C")).into()),
        (".language_version", version.into()),
        (".max_flat_workgroup_size", launch.workgroup_size.into()),
        (".max_num_workgroups_x", workgroups(0)),
        (".max_num_workgroups_y", workgroups(1)),
        (".max_num_workgroups_z", workgroups(2)),
        (".name", (*name).into()),
        (".private_segment_fixed_size", descriptor.scratch_bytes.into()),
        (".reqd_workgroup_size", declaration.required_group_size.into()),
        (".sgpr_count", totals.all_sgprs(target).into()),
        (".sgpr_spill_count", code.usage.spilled_sgprs.into()),
        (".symbol", Value::Text([&name, &b".kd"[..]].concat().into())),
        (".uniform_work_group_size", (is_recent && settings.uniform_workgroups).then_some(1).into()),
        (".uses_dynamic_stack", is_recent.then_some(Value::Flag(descriptor.dynamic_stack)).into()),
        (".vec_type_hint", type_hint.as_deref().map(str::as_bytes).into()),
        (".vgpr_count", totals.all_vgprs(target).into()),
        (".vgpr_spill_count", code.usage.spilled_vgprs.into()),
        (".wavefront_size", target.wave.lanes().into()),
        (".workgroup_processor_mode", has_mode.then_some(u32::from(descriptor.workgroup_processor_mode)).into()),
        (".workgroup_size_hint", opencl.and_then(|opencl| opencl.group_size_hint).into()),
    ];
    syntax.item(out, KERNEL, &fields);
}

fn opencl_type_name(ty: Type, signed: bool) -> String {
    let element = match ty.element() {
        Type::I8 => "char",
        Type::I16 => "short",
        Type::I32 => "int",
        Type::I64 => "long",
        Type::F16 => "half",
        Type::F32 => "float",
        Type::F64 => "double",
        _ => return "unknown".into(),
    };
    let length = if ty.is_vector() { ty.length().to_string() } else { String::new() };
    format!("{}{element}{length}", if ty.is_int() && !signed { "u" } else { "" })
}
