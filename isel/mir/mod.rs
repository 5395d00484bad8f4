//! Machine SSA: what both selectors produce.

mod interface;

pub use interface::*;
