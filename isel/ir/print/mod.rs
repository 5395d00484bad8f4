//! Writes the IR as text that `llvm-as` reads. Lowered operations, which LLVM has no words for, get their own.

mod body;
mod constants;
mod spelling;

use std::borrow::Cow;

use super::*;
pub use spelling::{spell_name, spell_string};

/// The layout that [`Types`] computes. LLVM's tools do not infer it from the triple.
const DATA_LAYOUT: &str = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-\
    p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-\
    v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9";

/// Gives the name that the source has for the instruction or block at an origin.
pub type SourceNames<'a> = dyn Fn(Origin) -> Option<Cow<'a, [u8]>> + 'a;

/// One definition.
pub fn function(module: &Module, function: &Function, names: &SourceNames) -> String {
    body::Printer::new(module, function, names, false).definition()
}

/// One definition that [`lower`](crate::rules::lower) has made. It is no longer LLVM IR.
pub fn lowered(module: &Module, function: &Function, names: &SourceNames) -> String {
    body::Printer::new(module, function, names, true).definition()
}

/// A whole module. Intrinsics are not declared, and a function with no body among `functions` is.
pub fn module(module: &Module, functions: &[Function], triple: &str, names: &SourceNames) -> String {
    let mut text = format!("target datalayout = \"{DATA_LAYOUT}\"\ntarget triple = \"{triple}\"\n\n");
    for composite in module.types.composites.values() {
        if let Some(name) = &composite.name {
            text += &format!("%{} = type {}\n", spell_name(name), module.types.spell_shape(&composite.shape));
        }
    }
    let mut symbols: Vec<Symbol> = module.symbols.keys().collect();
    symbols.sort_by_key(|&symbol| module.symbols[symbol].origin);
    let bodies: rustc_hash::FxHashSet<Symbol> = functions.iter().map(|function| function.symbol).collect();
    for symbol in symbols {
        let global = &module.symbols[symbol];
        text += &match &global.kind {
            GlobalKind::Function(_) if bodies.contains(&symbol) || module.name(symbol).starts_with(b"llvm.") => {
                continue;
            }
            GlobalKind::Function(declaration) => format!("declare {}\n", header(module, symbol, declaration, None)),
            GlobalKind::Variable(variable) => format!("{}\n", self::variable(module, symbol, variable)),
            &GlobalKind::Alias { target, offset } => {
                let pointer = Type::pointer(global.space);
                let address = constants::address(module, pointer, target, offset);
                let ty = if address.starts_with('@') { module.types.spell(pointer) + " " } else { String::new() };
                format!("{} = {}alias i8, {ty}{address}\n", symbol_name(module, symbol), linkage(global))
            }
        };
    }
    for body in functions {
        text += &format!("\n{}", function(module, body, names));
    }
    text.push('\n');
    for (id, attributes) in module.attributes.iter().filter(|&(id, _)| !group(module, id).is_empty()) {
        text += &format!("attributes #{} = {{{} }}\n", id.as_u32(), attribute_list(module, attributes));
    }
    text + &named_metadata(module)
}

fn symbol_name(module: &Module, symbol: Symbol) -> String {
    format!("@{}", spell_name(module.name(symbol)))
}

fn linkage(global: &Global) -> String {
    let linkage =
        if global.linkage == Linkage::External { String::new() } else { format!("{} ", global.linkage.name()) };
    let visibility = match global.visibility {
        Visibility::Default => "",
        Visibility::Hidden => "hidden ",
        Visibility::Protected => "protected ",
    };
    linkage + if global.dso_local { "dso_local " } else { "" } + visibility
}

fn placement(module: &Module, global: &Global, separator: &str) -> String {
    let section = global.section.map(|section| format!("{separator}section {}", spell_string(&module.names[section])));
    section.into_iter().chain(global.align.map(|align| format!("{separator}align {align}"))).collect()
}

fn variable(module: &Module, symbol: Symbol, variable: &Variable) -> String {
    let global = &module.symbols[symbol];
    let external = if variable.initializer.is_none() && global.linkage == Linkage::External { "external " } else { "" };
    let mut text =
        format!("{} = {external}{}addrspace({}) ", symbol_name(module, symbol), linkage(global), global.space.0);
    text += if variable.externally_initialized { "externally_initialized " } else { "" };
    text += if variable.constant { "constant " } else { "global " };
    text += &module.types.spell(variable.ty);
    if let Some(image) = &variable.initializer {
        text += &format!(" {}", constants::image(module, image, variable.ty, 0));
    }
    text += &placement(module, global, ", ");
    text.extend(
        variable.absolute_address.map(|at| format!(", !absolute_symbol !{{i32 {at}, i32 {}}}", at.wrapping_add(1))),
    );
    text
}

/// With a space after it, unless it is the default.
fn convention(module: &Module, convention: Convention) -> String {
    match convention {
        Convention::C => String::new(),
        Convention::Kernel => "amdgpu_kernel ".into(),
        Convention::ComputeShader => "amdgpu_cs ".into(),
        Convention::PixelShader => "amdgpu_ps ".into(),
        Convention::Graphics => "amdgpu_gfx ".into(),
        Convention::Other(name) => format!("{} ", module.names[name].escape_ascii()),
    }
}

/// The words, of those in `names`, whose bits are set. Each has a space before it.
fn words(bits: u16, names: &str) -> String {
    names.split(' ').enumerate().filter(|(bit, _)| bits >> bit & 1 != 0).flat_map(|(_, name)| [" ", name]).collect()
}

fn parameter_attributes(module: &Module, parameter: &Parameter) -> String {
    let names = "inreg zeroext signext noalias readonly writeonly readnone byval byref sret nonnull";
    let mut text = words(parameter.flags.bits(), names);
    for name in ["byval", "byref", "sret"] {
        text = text.replace(name, &format!("{name}({})", module.types.spell(parameter.pointee.unwrap_or(Type::I8))));
    }
    text.extend(parameter.align.map(|align| format!(" align {align}")));
    text
}

fn result(module: &Module, result: &Parameter) -> String {
    format!("{} {}", parameter_attributes(module, result), module.types.spell(result.ty)).trim_start().into()
}

fn attribute_list(module: &Module, attributes: &Attributes) -> String {
    let names = "alwaysinline noinline convergent norecurse noreturn optnone strictfp sanitize_address";
    let mut text = words(attributes.flags.bits(), names);
    text.extend(attributes.align.map(|align| format!(" align={align}")));
    for StringAttribute { key, value, .. } in &attributes.strings {
        text += &format!(" {}", spell_string(&module.names[*key]));
        if !module.names[*value].is_empty() {
            text += &format!("={}", spell_string(&module.names[*value]));
        }
    }
    text
}

/// ` #N`, or nothing for an empty set.
fn group(module: &Module, id: AttributesId) -> String {
    let Attributes { flags, strings, align, .. } = &module.attributes[id];
    if flags.is_empty() && strings.is_empty() && align.is_none() { String::new() } else { format!(" #{}", id.as_u32()) }
}

/// What follows `define`, given the arguments' names, or `declare`.
fn header(module: &Module, symbol: Symbol, declaration: &Declaration, arguments: Option<&[String]>) -> String {
    let global = &module.symbols[symbol];
    let parameters = declaration.parameters.iter().enumerate().map(|(index, parameter)| {
        let name = arguments.and_then(|names| names.get(index)).map_or(String::new(), |name| format!(" {name}"));
        module.types.spell(parameter.ty) + &parameter_attributes(module, parameter) + &name
    });
    format!(
        "{}{}{} {}({}){}{}",
        if arguments.is_some() || !declaration.defined { linkage(global) } else { String::new() },
        convention(module, declaration.convention),
        result(module, &declaration.result),
        symbol_name(module, symbol),
        parameters.chain(declaration.variadic.then(|| "...".into())).collect::<Vec<_>>().join(", "),
        group(module, declaration.attributes),
        placement(module, global, " "),
    )
}

fn tuple(items: impl IntoIterator<Item = String>) -> String {
    format!("!{{{}}}", items.into_iter().collect::<Vec<_>>().join(", "))
}

fn function_metadata(module: &Module, declaration: &Declaration) -> String {
    let sizes = |kind, sizes: [u32; 3]| format!(" !{kind} {}", tuple(sizes.map(|size| format!("i32 {size}"))));
    let mut text = declaration.required_group_size.map_or(String::new(), |size| sizes("reqd_work_group_size", size));
    let Some(opencl) = &declaration.opencl else { return text };
    text.extend(opencl.group_size_hint.map(|hint| sizes("work_group_size_hint", hint)));
    if let Some((ty, signed)) = opencl.vector_type_hint {
        text += &format!(" !vec_type_hint !{{{} poison, i32 {}}}", module.types.spell(ty), u8::from(signed));
    }
    let lists = [&opencl.names, &opencl.types, &opencl.base_types, &opencl.access_qualifiers, &opencl.type_qualifiers];
    for (kind, list) in ["name", "type", "base_type", "access_qual", "type_qual"].into_iter().zip(lists) {
        if !list.is_empty() {
            let strings = list.iter().map(|&name| format!("!{}", spell_string(&module.names[name])));
            text += &format!(" !kernel_arg_{kind} {}", tuple(strings));
        }
    }
    text
}

fn named_metadata(module: &Module) -> String {
    let flag = |(version, _)| vec![format!("!{{i32 1, !\"amdhsa_code_object_version\", i32 {version}00}}")];
    let format = |&name: &Name| format!("!{{!{}}}", spell_string(&module.names[name]));
    let lists = [
        ("llvm.module.flags", module.code_object_version.map(flag)),
        (
            "opencl.ocl.version",
            module.opencl_version.map(|version| vec![tuple(version.map(|part| format!("i32 {part}")))]),
        ),
        ("llvm.printf.fmts", module.printf_formats.as_ref().map(|formats| formats.iter().map(format).collect())),
    ];
    let (mut text, mut next) = (String::new(), 0);
    for (name, nodes) in lists.into_iter().filter_map(|(name, nodes)| Some((name, nodes?))) {
        text += &format!("!{name} = {}\n", tuple((next..next + nodes.len()).map(|number| format!("!{number}"))));
        text.extend((next..).zip(&nodes).map(|(number, node)| format!("!{number} = {node}\n")));
        next += nodes.len();
    }
    text
}
