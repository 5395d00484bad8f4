//! From machine SSA to finished machine code.

pub mod code;
pub mod dual;
mod flow;
pub mod hazards;
pub mod hints;
#[cfg(test)]
mod listing;
pub mod waits;
