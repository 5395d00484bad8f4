//! From IR to machine SSA. This crate knows no files and no physical allocation.
