//! From finished machine code to assembly or a code object.

use wavelc_isel::diagnostic::{Diagnostic, Kind, Result};
use wavelc_isel::ir::Module;

use crate::FileType;
use crate::check::targets::Targets;
use crate::machine::code::Code;

pub fn emit(_: &Module, _: &mut [Code], _: &Targets, file_type: FileType) -> Result<Vec<u8>> {
    match file_type {
        FileType::Null => Ok(Vec::new()),
        _ => Err(Diagnostic::new(Kind::Unsupported, "this file type is not supported")),
    }
}
