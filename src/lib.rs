//! Compiles LLVM IR to AMD GPU assembly and code objects, and runs kernels with no GPU.
//!
//! [`compile`] reads no files and keeps no state. Its result depends on its arguments alone, and any number of threads
//! may call it at once.
//!
//! ```
//! use wavelc::{FileType, Options};
//!
//! let source = b"
//!     define amdgpu_kernel void @answer(ptr addrspace(1) %out) {
//!       store i32 42, ptr addrspace(1) %out
//!       ret void
//!     }";
//! let options = Options { processor: "gfx1100".into(), file_type: FileType::Hsaco, ..Options::default() };
//! let compilation = wavelc::compile(source, &options);
//! eprint!("{}", compilation.render("answer.ll", source));
//!
//! assert!(compilation.output.unwrap().starts_with(b"\x7fELF"));
//! let kernel = &compilation.kernels[0];
//! assert_eq!((kernel.name.as_str(), kernel.wave_size, kernel.scratch_bytes), ("answer", 32, 0));
//! ```
//!
//! Bad input gives [reports](report::Report), never a panic. [`run`] executes a kernel's machine code on a simulator,
//! and [`interpret`] executes its IR.

#![warn(missing_docs)]

#[cfg(any(feature = "c", feature = "python"))]
mod bindings;
mod check;
mod compilation;
mod driver;
mod emit;
mod execute;
mod log;
mod machine;
mod opt;
mod options;
mod pipeline;
mod read;
pub mod report;
mod threads;

pub use compilation::{Compilation, Kernel};
pub use execute::{Indeterminacy, interpret, run};
pub use options::{FileType, Level, Options, RegisterLimit, Selector, Stop, UnknownName};
pub use read::SOURCE_LIMIT;
pub use wavelc_isel::diagnostic::Kind;
/// The simulator, whose types describe a launch and its outcome.
pub use wavelc_sim as sim;

/// What the fuzzer needs in order to shrink a program. It is no part of the API.
#[doc(hidden)]
pub mod shrinking {
    pub use crate::opt::cleanup::remove_dead_code;
    pub use crate::read::{Input, read};
}

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
mod manual {}

/// Compiles one module, which is LLVM IR text or bitcode.
///
/// ```
/// use wavelc::{Kind, Options};
///
/// let source = b"define amdgpu_cs i32 @vote(i1 %c) {
///   %mask = call i32 @llvm.amdgcn.ballot.i32(i1 %c)
///   ret i32 %mask
/// }";
/// let options = Options { triple: Some("amdgcn".into()), processor: "gfx900".into(), ..Options::default() };
/// let compilation = wavelc::compile(source, &options);
///
/// assert!(compilation.output.is_none());
/// let report = &compilation.reports[0];
/// assert_eq!((report.kind, report.spans[0].line), (Kind::NarrowBallot, 2));
/// assert!(compilation.render("vote.ll", source).contains("^^^ 32 bits for 64 lanes"));
/// ```
pub fn compile(source: &[u8], options: &Options) -> Compilation {
    let mut kernels = Vec::new();
    let mut compilation = driver::process(source, options, |input, targets, log, diagnostics| {
        let output;
        (output, kernels) = driver::translate(input, targets, options, log, diagnostics)?;
        Some(output)
    });
    if compilation.output.is_some() {
        compilation.kernels = kernels;
    }
    compilation
}
