//! The wave folds and a small mid-end.

mod assumptions;
pub mod cleanup;
pub mod fold;
mod copy;
pub mod promote;
