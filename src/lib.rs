//! Compiles LLVM IR to AMD GPU assembly and code objects.

pub mod machine;
