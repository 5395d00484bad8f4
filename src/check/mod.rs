//! What is checked before any code is selected.

pub mod builtins;
pub mod guards;
pub mod targets;
pub mod warnings;
