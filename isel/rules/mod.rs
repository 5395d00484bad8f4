//! Expansions, combines, selection rules and the ABI, written once for both selectors.

pub mod kernarg;
