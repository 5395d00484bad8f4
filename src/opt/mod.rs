//! The wave folds and a small mid-end.

pub mod aggregate;
mod assumptions;
pub mod cleanup;
pub mod contract;
pub mod copy;
pub mod expand;
pub mod fold;
pub mod inline;
pub mod merge;
pub mod pack;
pub mod promote;
pub mod provenance;
pub mod unroll;
pub mod waterfall;
mod writer;
