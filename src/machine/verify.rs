//! The validators of `-verify-machineinstrs`. What they find is a fault in the compiler, so they panic.

use wavelc_targets::{Target, bundles, print, validate, validate_pair};

use super::allocate::{Allocation, check};
use super::code::Code;
use super::program::Program;

pub fn allocation(program: &Program, allocation: &Allocation, target: &Target) {
    if let Err(fault) = check::check(program, allocation, target) {
        panic!("the allocation is wrong at {fault}");
    }
}

pub fn instructions(code: &Code, target: &Target) {
    for bundle in bundles(&code.instructions) {
        let paired = if let [first, second] = bundle { validate_pair(first, second) } else { Ok(()) };
        if let Err(invalid) = bundle.iter().try_for_each(|instruction| validate(instruction, target)).and(paired) {
            let mut text = Vec::new();
            print(bundle, target, &mut text, &mut |_, _| {});
            panic!("`{}` cannot be encoded: {}", text.escape_ascii(), invalid.problem);
        }
    }
}
