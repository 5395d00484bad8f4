//! What the hardware is: processors, their features and their instructions. This crate knows no IR.

mod feature;
mod instruction;
mod opcode;
mod processor;
mod resolve;
mod target;
mod triple;

pub use feature::*;
pub use instruction::*;
pub use opcode::*;
pub use processor::*;
pub use resolve::*;
pub use target::*;
pub use triple::*;
