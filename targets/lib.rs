//! What the hardware is: processors, their features and their instructions. This crate knows no IR.

mod binary;
mod constant;
mod descriptor;
mod feature;
#[rustfmt::skip]
#[path = "generated/rows.rs"]
mod generated;
mod hazard;
mod instruction;
mod opcode;
#[rustfmt::skip]
#[path = "generated/opcodes.rs"]
mod opcodes;
mod processor;
mod resolve;
mod shape;
mod shorten;
mod target;
mod text;
mod triple;
mod validate;
mod waits;

pub use binary::*;
pub use descriptor::*;
pub use feature::*;
pub use hazard::*;
pub use instruction::*;
pub use opcode::*;
pub use opcodes::Opcode;
pub use processor::*;
pub use resolve::*;
pub use shape::*;
pub use shorten::*;
pub use target::*;
pub use text::*;
pub use triple::*;
pub use validate::*;
pub use waits::*;
