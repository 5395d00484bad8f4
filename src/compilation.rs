//! What a compilation gives back.

use crate::report::{Renderer, Report};

/// The output of a compilation or a run, with all that was reported on the way.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
#[must_use]
pub struct Compilation<Output = Vec<u8>> {
    /// There is none if any report is an error.
    pub output: Option<Output>,
    /// The kernels and shaders that were compiled, in source order.
    pub kernels: Vec<Kernel>,
    /// Errors and warnings, in source order.
    pub reports: Vec<Report>,
    /// What [`print_after`](crate::Options::print_after) and [`time_passes`](crate::Options::time_passes) asked for.
    pub log: String,
    /// For bitcode, the text that it was read as. The reports' spans lie in this, and not in the input.
    pub listing: Option<Vec<u8>>,
}

/// What a kernel uses, with all that it may call. The counts are those of the code object's metadata.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "python", derive(pyo3::IntoPyObject))]
#[non_exhaustive]
pub struct Kernel {
    /// The name of its symbol.
    pub name: String,
    /// The lanes of a wave: 32 or 64.
    pub wave_size: u32,
    /// Scalar registers, with VCC and the other special ones.
    pub sgprs: u32,
    /// Vector registers. Where AGPRs come from the same file, they are counted too.
    pub vgprs: u32,
    /// Accumulation registers.
    pub agprs: u32,
    /// Scalar registers that were spilled to lanes of a VGPR.
    pub spilled_sgprs: u32,
    /// Vector registers that were spilled.
    pub spilled_vgprs: u32,
    /// LDS for each workgroup, less what the launch adds.
    pub lds_bytes: u32,
    /// Scratch memory for each lane.
    pub scratch_bytes: u32,
    /// Recursion, an indirect call or a dynamic `alloca` may need more than `scratch_bytes`.
    pub dynamic_stack: bool,
    /// The size of the arguments, with the hidden ones.
    pub kernarg_bytes: u32,
    /// The most work-items that a workgroup may have.
    pub max_workgroup_size: u32,
    /// The waves that one SIMD holds at once.
    pub occupancy: u32,
}

impl<Output> Compilation<Output> {
    /// The reports as the command shows them, with no colour. `name` is what to call `source`, which was compiled.
    pub fn render(&self, name: &str, source: &[u8]) -> String {
        self.renderer(name, source).texts(&self.reports).concat()
    }

    /// What [`render`](Self::render) uses. Change its fields for colour, JSON or quotes from the original source.
    pub fn renderer<'a>(&'a self, name: &'a str, source: &'a [u8]) -> Renderer<'a> {
        let source = self.listing.as_deref().unwrap_or(source);
        Renderer { name, source, format: Default::default(), color: false, original: &|_| None }
    }

    pub(crate) fn map<Other>(self, convert: impl FnOnce(Output) -> Other) -> Compilation<Other> {
        let Compilation { output, kernels, reports, log, listing } = self;
        Compilation { output: output.map(convert), kernels, reports, log, listing }
    }
}
