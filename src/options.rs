//! What a caller can ask of a compilation.

use wavelc_isel::diagnostic::Kind;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Selector {
    /// One block at a time, as a graph.
    #[default]
    Dag,
    /// The whole function, as generic instructions.
    Global,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    O0,
    O1,
    #[default]
    O2,
    O3,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FileType {
    #[default]
    Assembly,
    /// A relocatable ELF object.
    Object,
    /// A linked code object that a runtime can load.
    Hsaco,
    /// Compile and report, but give no bytes.
    Null,
}

/// Where a compilation can stop and give LLVM IR.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Read,
    Fold,
}

/// Fewer registers than the hardware has, so that small tests reach the spiller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RegisterLimit {
    pub sgprs: u32,
    pub vgprs: u32,
}

#[derive(Clone, Debug)]
pub struct Options {
    /// Overrides the module's.
    pub triple: Option<String>,
    /// `-mcpu`, or empty.
    pub processor: String,
    /// `-mattr`, which is appended to each function's `"target-features"`.
    pub features: String,
    /// Overrides the module's flag.
    pub code_object_version: Option<u32>,
    pub selector: Selector,
    pub level: Level,
    pub file_type: FileType,
    /// Accept `ballot.i32(true)` on wave64 as the low half of EXEC.
    pub allow_exec_lo_ballot: bool,
    /// The output does not depend on it. 0 lets the compiler choose.
    pub threads: usize,

    pub silenced_warnings: Vec<Kind>,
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
    pub stop_after: Option<Stop>,
    /// The passes after which each function is written to the log; `all` stands for every one.
    pub print_after: Vec<String>,
    /// Write each pass's time to the log.
    pub time_passes: bool,
    /// Give each function's processor and features in place of code.
    pub print_target_features: bool,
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
