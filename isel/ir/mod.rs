//! The IR: entity tables for a module and its functions, and the analyses on them.

mod access;
mod dominators;
mod function;
mod intrinsics;
mod module;
mod op;
pub mod print;
mod settings;
mod types;

pub use access::*;
pub use dominators::*;
pub use function::*;
pub use intrinsics::*;
pub use module::*;
pub use op::*;
pub use settings::*;
pub use types::*;
