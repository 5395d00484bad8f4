//! The MessagePack note that tells a runtime where a kernel's arguments go.

use rmpv::Value;
use rustc_hash::FxHashMap;

use super::Kernel;
use crate::error::Error;

/// Real notes nest six deep, and the reader counts some levels twice.
const MAX_DEPTH: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParameterKind {
    Value,
    /// A pointer to global or constant memory, or to an image, sampler, pipe or queue.
    Buffer,
    /// A pointer to LDS whose size the launch gives.
    Local,
    /// Filled in by the runtime. The name is the metadata's, less `hidden_`.
    Hidden(String),
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub kind: ParameterKind,
    pub offset: u32,
    pub size: u32,
    /// Of what a `Local` points to.
    pub alignment: u32,
}

/// Adds what a note says to the kernels that it describes.
pub fn describe(kernels: &mut [Kernel], mut note: &[u8]) -> Result<(), Error> {
    let root = rmpv::decode::read_value_with_max_depth(&mut note, MAX_DEPTH)
        .map_err(|error| Error::object(format_args!("the code object's metadata is damaged: {error}")))?;
    let by_symbol: FxHashMap<_, _> =
        list(&root["amdhsa.kernels"]).iter().filter_map(|entry| Some((entry[".symbol"].as_str()?, entry))).collect();
    for kernel in kernels {
        let Some(entry) = by_symbol.get(format!("{}.kd", kernel.name).as_str()) else { continue };
        let parameters: Option<Vec<_>> = list(&entry[".args"]).iter().map(parameter).collect();
        let damaged = || Error::object(format_args!("an argument of {:?} has no offset, size or kind", kernel.name));
        kernel.parameters = Some(parameters.ok_or_else(damaged)?);
        kernel.max_workgroup_size = number(&entry[".max_flat_workgroup_size"]);
        let block: Vec<_> = list(&entry[".reqd_workgroup_size"]).iter().filter_map(number).collect();
        kernel.required_block = block.try_into().ok().filter(|block| *block != [0; 3]);
    }
    Ok(())
}

fn parameter(entry: &Value) -> Option<Parameter> {
    let kind = match entry[".value_kind"].as_str()? {
        "by_value" => ParameterKind::Value,
        "dynamic_shared_pointer" => ParameterKind::Local,
        other => other.strip_prefix("hidden_").map_or(ParameterKind::Buffer, |name| ParameterKind::Hidden(name.into())),
    };
    let alignment = number(&entry[".pointee_align"]).unwrap_or(1).max(1);
    Some(Parameter { kind, offset: number(&entry[".offset"])?, size: number(&entry[".size"])?, alignment })
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn number(value: &Value) -> Option<u32> {
    value.as_u64()?.try_into().ok()
}
