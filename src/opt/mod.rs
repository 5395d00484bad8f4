//! The wave folds and a small mid-end.

pub mod cleanup;
