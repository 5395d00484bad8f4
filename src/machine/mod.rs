//! From machine SSA to finished machine code.

pub mod code;
