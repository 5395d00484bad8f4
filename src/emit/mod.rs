//! From finished machine code to assembly or a code object. Both are written from one plan, so they agree.

mod assembly;
mod branches;
mod elf;
mod image;
mod launch;
mod lines;
mod metadata;
mod plan;
mod totals;

use wavelc_isel::diagnostic::Result;
use wavelc_isel::ir::Module;

use crate::check::targets::Targets;
use crate::machine::code::Code;
use crate::read::text::LineFinder;
use crate::{FileType, Kernel};

pub use image::Image;

/// Each function has its code and its image at the same index.
pub fn emit(
    module: &Module,
    codes: &[Code],
    images: &[Image],
    lines: Option<LineFinder>,
    targets: &Targets,
    file_type: FileType,
) -> Result<(Vec<u8>, Vec<Kernel>)> {
    let mut plan = plan::Plan::of(module, codes, images, targets)?;
    if let Some(finder) = lines {
        plan.add_lines(finder);
    }
    let output = match file_type {
        FileType::Assembly => assembly::write(&plan),
        FileType::Object => elf::relocatable(&plan),
        FileType::Hsaco => elf::linked(&plan)?,
        FileType::Null => Vec::new(),
    };
    Ok((output, plan.functions.iter().filter_map(|function| kernel(&plan, function)).collect()))
}

fn kernel(plan: &plan::Plan, function: &plan::Function) -> Option<Kernel> {
    let (plan::Function { code, target, totals, .. }, launch) = (function, function.launch.as_ref()?);
    Some(Kernel {
        name: String::from_utf8_lossy(&plan.name(code.symbol)).into(),
        wave_size: target.wave.lanes(),
        sgprs: totals.all_sgprs(target),
        vgprs: totals.all_vgprs(target),
        agprs: totals.agprs,
        spilled_sgprs: code.usage.spilled_sgprs,
        spilled_vgprs: code.usage.spilled_vgprs,
        lds_bytes: launch.descriptor.lds_bytes,
        scratch_bytes: launch.descriptor.scratch_bytes,
        dynamic_stack: totals.dynamic_stack,
        kernarg_bytes: launch.descriptor.kernarg_bytes,
        max_workgroup_size: launch.workgroup_size,
        occupancy: launch.occupancy,
    })
}
