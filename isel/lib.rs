//! From IR to machine SSA. This crate knows no files and no physical allocation.

pub mod diagnostic;
pub mod ir;
pub mod legality;
pub mod mir;
pub mod rules;
