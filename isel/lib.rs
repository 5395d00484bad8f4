//! From IR to machine SSA. This crate knows no files and no physical allocation.

pub mod dag;
pub mod diagnostic;
pub mod global;
pub mod ir;
pub mod legality;
pub mod mir;
pub mod rules;
