//! The C interface. cbindgen writes `wavelc.h` from this file, comments included.

#![allow(unsafe_code)]

use std::ffi::{CStr, CString, c_char, c_void};
use std::{ptr, slice};

use super::{Diagnostic, UNNAMED, contained, diagnostics};
use crate::{FileType, Kernel, Level, Options, Selector};

/// Assembly text.
pub const WAVELC_ASSEMBLY: u32 = 0;
/// A relocatable ELF object.
pub const WAVELC_OBJECT: u32 = 1;
/// A linked code object that a runtime can load.
pub const WAVELC_HSACO: u32 = 2;
/// Compile and report, but give no bytes.
pub const WAVELC_NULL: u32 = 3;

/// How to compile. Start from `wavelc_default_options()`. Strings are UTF-8, and each may be null.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct WavelcOptions {
    /// What reports call the source.
    pub name: *const c_char,
    /// `-mtriple`
    pub triple: *const c_char,
    /// `-mcpu`, such as `gfx1100`.
    pub processor: *const c_char,
    /// `-mattr`, such as `+wavefrontsize64,+cumode`.
    pub features: *const c_char,
    /// The names of warnings to silence, with commas between them.
    pub silenced_warnings: *const c_char,
    /// `WAVELC_HSACO`, which is the default, or one of its kin.
    pub file_type: u32,
    /// `-O`, from 0 to 3. The default is 2.
    pub level: u32,
    /// 4, 5 or 6, or 0 for the module's.
    pub code_object_version: u32,
    /// The most threads to use, or 0 to let the compiler choose.
    pub threads: u32,
    /// `-global-isel`
    pub global_isel: bool,
    /// `-fp-contract=fast`
    pub contract: bool,
    /// `-allow-exec-lo-ballot`
    pub allow_exec_lo_ballot: bool,
    /// `-Werror`
    pub warnings_are_errors: bool,
    /// `-verify-machineinstrs`
    pub verify: bool,
}

/// How a call ended.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WavelcStatus {
    /// There is output, and perhaps warnings.
    Ok,
    /// The source does not compile for this target. The diagnostics say why.
    Refused,
    /// An argument of the call is not valid. The report says which.
    BadCall,
    /// wavelc has a bug. It is safe to go on using the library.
    InternalError,
}

/// An error or a warning.
#[repr(C)]
pub struct WavelcDiagnostic {
    /// False for a warning.
    pub is_error: bool,
    /// Its stable name, such as `narrow-ballot`.
    pub name: *const c_char,
    /// One line that names the fault.
    pub message: *const c_char,
    /// The function that it lies in, or null.
    pub function: *const c_char,
    /// The original source if `!dbg` names one, and else the `name` of the options.
    pub file: *const c_char,
    /// From 1, or 0 for a fault in the options.
    pub line: usize,
    /// From 1, or 0 if it is not known.
    pub column: usize,
    /// The whole report, as the command shows it.
    pub text: *const c_char,
}

/// What a kernel uses, with all that it may call.
#[repr(C)]
pub struct WavelcKernel {
    /// The name of its symbol.
    pub name: *const c_char,
    /// 32 or 64.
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
    /// The kernel may need more than `scratch_bytes`.
    pub dynamic_stack: bool,
    /// The size of the arguments, with the hidden ones.
    pub kernarg_bytes: u32,
    /// The most work-items that a workgroup may have.
    pub max_workgroup_size: u32,
    /// The waves that one SIMD holds at once.
    pub occupancy: u32,
}

/// What `wavelc_compile` gives. All that it points to lives until `wavelc_free`.
#[repr(C)]
pub struct WavelcResult {
    /// How the call ended.
    pub status: WavelcStatus,
    /// Null unless the status is `WAVELC_STATUS_OK`. A zero byte follows it, so assembly is also a string.
    pub output: *const u8,
    /// Its bytes, less that zero.
    pub output_size: usize,
    /// Everything that there is to tell the user. It may be empty, but is never null.
    pub report: *const c_char,
    /// In source order.
    pub diagnostics: *const WavelcDiagnostic,
    /// Their number.
    pub diagnostic_count: usize,
    /// In source order.
    pub kernels: *const WavelcKernel,
    /// Their number.
    pub kernel_count: usize,
}

/// A result with the memory that it points to. The result is first, so that the two have one address.
#[repr(C)]
struct Owner {
    result: WavelcResult,
    storage: Storage,
}

#[derive(Default)]
struct Storage {
    output: Option<Vec<u8>>,
    diagnostics: Vec<WavelcDiagnostic>,
    kernels: Vec<WavelcKernel>,
    strings: Vec<Vec<u8>>,
}

impl Storage {
    /// A zero byte, which an LLVM name may hold, is spelled as LLVM spells it.
    fn string(&mut self, text: &str) -> *const c_char {
        let text = CString::new(text.replace('\0', "\\00")).unwrap_or_default().into_bytes_with_nul();
        self.strings.push_mut(text).as_ptr().cast()
    }

    fn add_diagnostic(&mut self, diagnostic: &Diagnostic) {
        let diagnostic = WavelcDiagnostic {
            is_error: diagnostic.is_error,
            name: self.string(diagnostic.name),
            message: self.string(&diagnostic.message),
            function: diagnostic.function.as_ref().map_or(ptr::null(), |name| self.string(name)),
            file: self.string(&diagnostic.file),
            line: diagnostic.line,
            column: diagnostic.column,
            text: self.string(&diagnostic.text),
        };
        self.diagnostics.push(diagnostic);
    }

    fn add_kernel(&mut self, kernel: &Kernel) {
        let kernel = WavelcKernel {
            name: self.string(&kernel.name),
            wave_size: kernel.wave_size,
            sgprs: kernel.sgprs,
            vgprs: kernel.vgprs,
            agprs: kernel.agprs,
            spilled_sgprs: kernel.spilled_sgprs,
            spilled_vgprs: kernel.spilled_vgprs,
            lds_bytes: kernel.lds_bytes,
            scratch_bytes: kernel.scratch_bytes,
            dynamic_stack: kernel.dynamic_stack,
            kernarg_bytes: kernel.kernarg_bytes,
            max_workgroup_size: kernel.max_workgroup_size,
            occupancy: kernel.occupancy,
        };
        self.kernels.push(kernel);
    }

    fn finish(mut self, status: WavelcStatus, report: &str) -> Owner {
        let output_size = self.output.as_ref().map_or(0, Vec::len);
        self.output.iter_mut().for_each(|output| output.push(0));
        let result = WavelcResult {
            status,
            report: self.string(report),
            output: self.output.as_ref().map_or(ptr::null(), Vec::as_ptr),
            output_size,
            diagnostics: self.diagnostics.as_ptr(),
            diagnostic_count: self.diagnostics.len(),
            kernels: self.kernels.as_ptr(),
            kernel_count: self.kernels.len(),
        };
        Owner { result, storage: self }
    }
}

/// The library's version, such as `0.1.0`. Its structures may change from one version to the next.
#[unsafe(no_mangle)]
pub extern "C" fn wavelc_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Options that ask for a code object at `-O2`, for the target that the module names.
#[unsafe(no_mangle)]
pub extern "C" fn wavelc_default_options() -> WavelcOptions {
    WavelcOptions {
        name: ptr::null(),
        triple: ptr::null(),
        processor: ptr::null(),
        features: ptr::null(),
        silenced_warnings: ptr::null(),
        file_type: WAVELC_HSACO,
        level: Level::default() as u32,
        code_object_version: 0,
        threads: 0,
        global_isel: false,
        contract: false,
        allow_exec_lo_ballot: false,
        warnings_are_errors: false,
        verify: false,
    }
}

/// Compiles one module of LLVM IR, as text or bitcode. Any number of threads may call this at once.
///
/// The result is never null, and must be given to `wavelc_free`. Null `options` mean the defaults.
///
/// # Safety
///
/// `source` must point to `size` bytes, and each string of `options` must be null or end in a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wavelc_compile(
    source: *const c_void,
    size: usize,
    options: *const WavelcOptions,
) -> *const WavelcResult {
    answer(|| {
        let source = match size {
            0 => &[],
            _ if source.is_null() => return Err("`source` is null".into()),
            _ if isize::try_from(size).is_err() => return Err("`size` is larger than any object".into()),
            // SAFETY: the caller promises `size` bytes.
            _ => unsafe { slice::from_raw_parts(source.cast(), size) },
        };
        // SAFETY: the caller promises null or valid options, and the same of their strings.
        let (name, options) = unsafe { options.as_ref().copied().unwrap_or_else(|| wavelc_default_options()).read()? };
        Ok(compile(source, name, &options))
    })
}

/// Frees a result and all that it points to. Null is ignored.
///
/// # Safety
///
/// `result` must be null, or come from `wavelc_compile` and not yet be freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wavelc_free(result: *const WavelcResult) {
    if !result.is_null() {
        // SAFETY: `answer` made this pointer from a boxed `Owner`.
        drop(unsafe { Box::from_raw(result.cast::<Owner>().cast_mut()) });
    }
}

fn answer(work: impl FnOnce() -> Result<Owner, String>) -> *const WavelcResult {
    let failure = |status, message| Storage::default().finish(status, &format!("error: {message}\n"));
    let owner = match contained(work) {
        Ok(Ok(owner)) => owner,
        Ok(Err(message)) => failure(WavelcStatus::BadCall, message),
        Err(message) => failure(WavelcStatus::InternalError, message),
    };
    Box::into_raw(Box::new(owner)).cast()
}

fn compile(source: &[u8], name: &str, options: &Options) -> Owner {
    let (compilation, mut storage) = (crate::compile(source, options), Storage::default());
    let diagnostics = diagnostics(&compilation, name, source);
    diagnostics.iter().for_each(|diagnostic| storage.add_diagnostic(diagnostic));
    compilation.kernels.iter().for_each(|kernel| storage.add_kernel(kernel));
    let status = if compilation.output.is_some() { WavelcStatus::Ok } else { WavelcStatus::Refused };
    storage.output = compilation.output;
    storage.finish(status, &diagnostics.into_iter().map(|diagnostic| diagnostic.text).collect::<String>())
}

impl WavelcOptions {
    /// The source's name, and the compiler's options.
    ///
    /// # Safety
    ///
    /// Each string must be null, or end in a zero byte and outlive the result.
    unsafe fn read<'a>(self) -> Result<(&'a str, Options), String> {
        let text = |field: &str, pointer: *const c_char| {
            // SAFETY: the caller promises it.
            let text = (!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) }.to_str());
            text.transpose().map_err(|_| format!("`{field}` is not UTF-8"))
        };
        let mut options = Options {
            triple: text("triple", self.triple)?.filter(|triple| !triple.is_empty()).map(String::from),
            processor: text("processor", self.processor)?.unwrap_or_default().into(),
            features: text("features", self.features)?.unwrap_or_default().into(),
            file_type: match self.file_type {
                WAVELC_ASSEMBLY => FileType::Assembly,
                WAVELC_OBJECT => FileType::Object,
                WAVELC_HSACO => FileType::Hsaco,
                WAVELC_NULL => FileType::Null,
                other => return Err(format!("{other} is no `file_type`")),
            },
            level: *Level::ALL.get(self.level as usize).ok_or("`level` must be 0 to 3")?,
            code_object_version: Some(self.code_object_version).filter(|&version| version != 0),
            threads: self.threads as usize,
            selector: if self.global_isel { Selector::Global } else { Selector::Dag },
            contract: self.contract,
            allow_exec_lo_ballot: self.allow_exec_lo_ballot,
            warnings_are_errors: self.warnings_are_errors,
            verify: self.verify,
            ..Options::default()
        };
        for name in text("silenced_warnings", self.silenced_warnings)?.unwrap_or_default().split_terminator(',') {
            options.silence(name.trim()).map_err(|error| error.to_string())?;
        }
        Ok((text("name", self.name)?.unwrap_or(UNNAMED), options))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status() {
        let result = answer(|| panic!("register {} is taken", std::hint::black_box(7)));
        // SAFETY: the result is read before it is freed.
        unsafe {
            assert_eq!(((*result).status, (*result).output), (WavelcStatus::InternalError, ptr::null()));
            let report = CStr::from_ptr((*result).report).to_str().unwrap();
            assert!(report.starts_with("error: internal compiler error: register 7 is taken"), "{report}");
            wavelc_free(result);
        }
    }
}
