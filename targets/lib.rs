//! What the hardware is: processors, their features and their instructions. This crate knows no IR.

mod instruction;
mod opcode;

pub use instruction::*;
pub use opcode::*;
