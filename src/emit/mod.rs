//! From finished machine code to assembly or a code object. Both are written from one plan, so they agree.

mod assembly;
mod branches;
mod elf;
mod launch;
mod lines;
mod metadata;
mod plan;
mod totals;

use wavelc_isel::diagnostic::Result;
use wavelc_isel::ir::Module;

use crate::FileType;
use crate::check::targets::Targets;
use crate::machine::code::Code;
use crate::read::text::LineFinder;

/// May add branches and `s_nop` to the code, which nothing can rely on afterwards.
pub fn emit(
    module: &Module,
    codes: &mut [Code],
    lines: Option<LineFinder>,
    targets: &Targets,
    file_type: FileType,
) -> Result<Vec<u8>> {
    let mut plan = plan::Plan::of(module, codes, targets)?;
    if let Some(finder) = lines {
        plan.add_lines(finder);
    }
    match file_type {
        FileType::Assembly => Ok(assembly::write(&plan)),
        FileType::Object => Ok(elf::relocatable(&plan)),
        FileType::Hsaco => elf::linked(&plan),
        FileType::Null => Ok(Vec::new()),
    }
}
