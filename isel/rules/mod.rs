//! Expansions, combines, selection rules and the ABI, written once for both selectors.
//!
//! They are written against two traits: [`Inspect`] tells what a value is, and [`Build`] adds one.

pub mod abi;
pub mod address;
pub mod atomic;
pub mod bank;
mod context;
pub mod expand;
mod graph;
mod interner;
pub mod kernarg;
mod known;
pub mod local;
pub mod lower;
mod machine_op;
pub mod needs;
mod rebuild;
pub mod select;
pub mod simplify;

pub use context::*;
pub use graph::*;
pub use interner::Interner;
pub use known::*;
pub use machine_op::*;
pub use rebuild::*;
pub mod whole_wave;
