//! From finished machine code to assembly or a code object. Both are written from one plan, so they agree.

mod assembly;
mod branches;
mod elf;
mod launch;
mod metadata;
mod plan;
mod totals;

use wavelc_isel::diagnostic::Result;
use wavelc_isel::ir::Module;

use crate::FileType;
use crate::check::targets::Targets;
use crate::machine::code::Code;

/// May add branches and `s_nop` to the code, which nothing can rely on afterwards.
pub fn emit(module: &Module, codes: &mut [Code], targets: &Targets, file_type: FileType) -> Result<Vec<u8>> {
    let plan = plan::Plan::of(module, codes, targets)?;
    match file_type {
        FileType::Assembly => Ok(assembly::write(&plan)),
        FileType::Object => Ok(elf::relocatable(&plan)),
        FileType::Hsaco => elf::linked(&plan),
        FileType::Null => Ok(Vec::new()),
    }
}
