//! The IR: entity tables for a module and its functions, and the analyses on them.

mod access;
mod dominators;
mod edit;
mod function;
mod induction;
pub mod interpret;
mod intrinsics;
mod lists;
mod module;
mod op;
pub mod print;
mod settings;
mod shape;
mod structure;
mod types;
mod uniformity;

pub use access::*;
pub use dominators::*;
pub use edit::*;
pub use function::*;
pub use induction::*;
pub use intrinsics::*;
pub use lists::*;
pub use module::*;
pub use op::*;
pub use settings::*;
pub use shape::*;
pub use structure::*;
pub use types::*;
pub use uniformity::*;
