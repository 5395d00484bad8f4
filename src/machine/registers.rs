//! Settles a function's registers and frame together.
//!
//! Asking a launch for scratch moves a kernel's other inputs, and only allocation shows whether spills need scratch. So
//! a kernel that was allocated without it, and spills after all, is allocated again.

use wavelc_isel::diagnostic::{Diagnostic, Kind, Result};
use wavelc_isel::ir::Type;
use wavelc_isel::mir::{Marks, UNASSIGNED};
use wavelc_isel::rules::Context;
use wavelc_isel::rules::abi::{self, Launch};
use wavelc_targets::{Feature, Os};

use super::allocate::{Allocation, allocate};
use super::assign::Frame;
use super::budget::Budget;
use super::liveness::Liveness;
use super::program::Program;

pub struct Placed {
    pub allocation: Allocation,
    pub frame: Frame,
    pub launch: Launch,
}

pub fn place(context: &Context, program: &mut Program, liveness: &Liveness, budget: &Budget) -> Result<Placed> {
    let (origin, target) = (context.module.symbols[context.symbol].origin, &context.target);
    let local = context.facts.local.entries[context.symbol].bytes;
    if local > target.processor.lds_bytes.into() {
        let error = Diagnostic::new(Kind::OutOfResources, format!("the kernel needs {local} bytes of LDS")).at(origin);
        return Err(error
            .note(format!("{} gives a workgroup {} bytes", target.processor.name, target.processor.lds_bytes))
            .help("use smaller tiles, or keep some of the data in global memory"));
    }
    let has_stack = !context.is_entry() || program.summary.has_calls() || program.summary.dynamic_stack;
    let mut needs_scratch = has_stack || program.summary.frame_size > 0 || target.has(Feature::ArchitectedFlatScratch);
    loop {
        let needs_launch = needs_scratch && context.is_entry() && !target.has(Feature::ArchitectedFlatScratch);
        if needs_launch && target.os != Os::Hsa {
            let refusal = match context.declaration.result.ty {
                _ if program.summary.may_reach_stack_by_flat() => Some("a flat pointer to scratch outside HSA"),
                Type::VOID if context.is_kernel() || !context.has_flat_scratch() && !has_stack => None,
                _ => Some("scratch in a shader that has results or calls"),
            };
            refusal.map_or(Ok(()), |construct| Err(Diagnostic::unsupported(origin, construct)))?;
        }
        let resource = (0..abi::RESOURCE_DWORDS)
            .filter(|_| needs_scratch && !context.has_flat_scratch())
            .map(|dword| abi::SCRATCH_RESOURCE.plus(dword));
        program.summary.reserved =
            resource.chain([abi::STACK_POINTER, abi::FRAME_POINTER].into_iter().filter(|_| has_stack)).collect();
        let launch = abi::place_inputs(context, &program.summary, &program.insts[0], &mut program.body, needs_scratch);
        let allocation = allocate(program, liveness, budget, target)?;
        let frame = Frame::of(context, program, &allocation, budget)?;
        if needs_scratch || frame.size == 0 {
            return Ok(Placed { allocation, frame, launch });
        }
        program
            .body
            .operands
            .iter_mut()
            .filter(|operand| !operand.marks.contains(Marks::FIXED))
            .for_each(|operand| operand.reg = UNASSIGNED);
        needs_scratch = true;
    }
}
