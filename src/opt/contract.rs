//! Gives every sum and product leave to be fused, as if the front end had marked each one `contract`.

use wavelc_isel::ir::{Flags, Function, Op};

pub fn allow(function: &mut Function) {
    for &value in function.blocks.values().flat_map(|block| &block.insts) {
        let inst = &mut function.values[value];
        if matches!(inst.op, Op::FAdd | Op::FSub | Op::FMul) {
            inst.flags |= Flags::CONTRACT;
        }
    }
}
