//! The wave folds and a small mid-end.

mod assumptions;
pub mod cleanup;
pub mod fold;
pub mod copy;
pub mod promote;
pub mod merge;
