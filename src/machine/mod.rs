//! From machine SSA to finished machine code.

pub mod allocate;
pub mod assign;
pub mod budget;
pub mod code;
pub mod dual;
pub mod exec;
pub mod flow;
pub mod hazards;
pub mod hints;
#[cfg(test)]
pub mod listing;
pub mod liveness;
pub mod preload;
pub mod program;
pub mod registers;
pub mod schedule;
pub mod verify;
pub mod waits;
