//! What a caller can ask of a compilation.

use std::fmt;

use wavelc_isel::diagnostic::{Kind, Severity};

use crate::report::kind_named;

/// Which instruction selector to use. Both take every input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Selector {
    /// One block at a time, as a graph.
    #[default]
    Dag,
    /// The whole function, as generic instructions.
    Global,
}

/// How much to optimise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// No optimisation.
    O0,
    /// The same passes as `O2`.
    O1,
    /// Every pass.
    #[default]
    O2,
    /// The same passes as `O2`.
    O3,
}

impl Level {
    /// In the order of their numbers.
    pub const ALL: [Level; 4] = [Level::O0, Level::O1, Level::O2, Level::O3];
}

/// What to write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FileType {
    /// Text that LLVM's assembler reads.
    #[default]
    Assembly,
    /// A relocatable ELF object.
    Object,
    /// A linked code object that a runtime can load.
    Hsaco,
    /// Compile and report, but give no bytes.
    Null,
}

impl FileType {
    /// Each with its name in `-filetype`.
    pub const NAMED: &[(&str, FileType)] =
        &[("asm", FileType::Assembly), ("obj", FileType::Object), ("hsaco", FileType::Hsaco), ("null", FileType::Null)];
}

/// Where a compilation can stop and give LLVM IR.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// After reading and verifying.
    Read,
    /// After inlining and the wave folds.
    Fold,
}

/// Fewer registers than the hardware has, so that small tests reach the spiller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RegisterLimit {
    /// Scalar registers.
    pub sgprs: u32,
    /// Vector registers.
    pub vgprs: u32,
}

/// How to compile. Give the fields that matter, and `..Options::default()` for the rest.
#[derive(Clone, Debug)]
pub struct Options {
    /// `-mtriple`, which overrides the module's. With neither, it is `amdgcn-amd-amdhsa`.
    pub triple: Option<String>,
    /// `-mcpu`, such as `gfx1100`. If it is empty, the module must name its processor.
    pub processor: String,
    /// `-mattr`, which is appended to each function's `"target-features"`.
    pub features: String,
    /// 4, 5 or 6. It overrides the module's flag.
    pub code_object_version: Option<u32>,
    /// `-global-isel`
    pub selector: Selector,
    /// `-O`
    pub level: Level,
    /// `-filetype`
    pub file_type: FileType,
    /// `-fp-contract=fast`: fuse products and sums even where the IR does not mark them `contract`.
    pub contract: bool,
    /// Accept `ballot.i32(true)` on wave64 as the low half of EXEC.
    pub allow_exec_lo_ballot: bool,
    /// The most threads to use. The output does not depend on it. 0 lets the compiler choose.
    pub threads: usize,

    /// `-Wno-NAME`
    pub silenced_warnings: Vec<Kind>,
    /// `-Werror`
    pub warnings_are_errors: bool,

    /// Insert `s_delay_alu` on gfx11.
    pub delay_alu: bool,
    /// Pair instructions for dual issue on gfx11.
    pub dual_issue: bool,
    /// Reorder instructions to hide latency.
    pub schedule: bool,
    /// Let the scalar cache serve uniform loads from global memory.
    pub scalar_global_loads: bool,

    /// Run every validator.
    pub verify: bool,
    /// Give LLVM IR in place of code.
    pub stop_after: Option<Stop>,
    /// The [passes](Self::PRINTABLE_PASSES) after which each function is written to the log; `all` stands for every one.
    pub print_after: Vec<String>,
    /// Write each pass's time to the log.
    pub time_passes: bool,
    /// Give each function's processor and features in place of code.
    pub print_target_features: bool,
    /// For testing the compiler.
    pub max_registers: Option<RegisterLimit>,
    /// Save the time that freeing the module takes. This is for a process that is about to exit.
    pub leak_memory: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            triple: None,
            processor: String::new(),
            features: String::new(),
            code_object_version: None,
            selector: Selector::default(),
            level: Level::default(),
            file_type: FileType::default(),
            contract: false,
            allow_exec_lo_ballot: false,
            threads: 0,
            silenced_warnings: Vec::new(),
            warnings_are_errors: false,
            delay_alu: true,
            dual_issue: true,
            schedule: true,
            scalar_global_loads: true,
            verify: false,
            stop_after: None,
            print_after: Vec::new(),
            time_passes: false,
            print_target_features: false,
            max_registers: None,
            leak_memory: false,
        }
    }
}

impl Options {
    /// What [`print_after`](Self::print_after) can name, in the order in which they run.
    pub const PRINTABLE_PASSES: &[&str] = &[
        "read",
        "legality",
        "inline",
        "provenance",
        "expand",
        "fold",
        "lower",
        "promote",
        "unroll",
        "select",
        "allocate",
    ];

    /// Silences the warning of this name, as `-Wno-NAME` does.
    pub fn silence(&mut self, name: &str) -> Result<(), UnknownName> {
        let kind = kind_named(name)?;
        if kind.severity() == Severity::Error {
            return Err(UnknownName(format!("`{name}` is an error, and cannot be silenced")));
        }
        self.silenced_warnings.push(kind);
        Ok(())
    }
}

/// A name is not that of a diagnostic, or not that of a warning. The message suggests the nearest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName(pub(crate) String);

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for UnknownName {}
