//! The development tasks that the tests use too.

pub mod fuzz;
