//! What is checked before any code is selected.

pub mod targets;
