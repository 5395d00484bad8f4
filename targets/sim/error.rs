//! Why a code object could not be loaded or run.

use std::fmt;

use crate::code::StepId;

/// Which of the simulator's checks failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The file is no valid code object.
    BadObject,
    /// The launch does not fit the kernel.
    BadLaunch,
    /// The bytes are no instruction, or the manuals leave this use of it undefined.
    BadInstruction,
    /// The code may be valid, but the simulator does not model it.
    Unsupported,
    /// A register beyond the descriptor's count.
    Register,
    /// An access outside its buffer, LDS or scratch, a misaligned one, or a write to what is read-only.
    Memory,
    /// An access beyond a padded buffer, but within its padding.
    Overrun,
    /// A memory operation was relied on before it was waited for.
    Wait,
    /// A wave reads what another stored, but did not wait for, before a barrier.
    LateStore,
    /// One of the hardware's hazards or bugs, by name.
    Hazard(&'static str),
    /// A scalar load of bytes that the launch wrote.
    StaleScalarLoad,
    StepLimit,
    /// The kernel trapped or halted.
    Trap,
}

impl ErrorKind {
    /// Code that runs on hardware does these things, so they do not end a run.
    pub fn is_warning(self) -> bool {
        matches!(self, ErrorKind::Overrun | ErrorKind::LateStore)
    }
}

/// An instruction and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub function: String,
    /// Bytes from the start of the function.
    pub offset: u64,
    pub text: String,
}

/// A wave of a launch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaveId {
    pub workgroup: [u32; 3],
    pub wave: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub kind: ErrorKind,
    pub message: String,
    /// For an error in a run: the instruction that failed, then the earlier one that it conflicts with, if any.
    pub places: Vec<Place>,
    pub wave: Option<WaveId>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl fmt::Display) -> Error {
        Error { kind, message: message.to_string(), places: Vec::new(), wave: None }
    }

    pub(crate) fn object(message: impl fmt::Display) -> Error {
        Error::new(ErrorKind::BadObject, message)
    }

    pub(crate) fn launch(message: impl fmt::Display) -> Error {
        Error::new(ErrorKind::BadLaunch, message)
    }
}

impl From<object::Error> for Error {
    fn from(error: object::Error) -> Error {
        Error::object(format_args!("the code object is damaged: {error}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(place) = self.places.first() {
            write!(f, "`{}`: ", place.text)?;
        }
        f.write_str(&self.message)?;
        if let ErrorKind::Hazard(name) = self.kind {
            write!(f, " [{name}]")?;
        }
        for (word, place) in ["at", "after"].iter().zip(&self.places) {
            write!(f, "\n  {word} {}+{:#x}: {}", place.function.escape_debug(), place.offset, place.text)?;
        }
        if let Some(WaveId { workgroup: [x, y, z], wave }) = self.wave {
            write!(f, "\n  in wave {wave} of workgroup {x},{y},{z}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}

/// What went wrong in one instruction. The dispatcher knows which, and makes an [`Error`] of it.
#[derive(Debug)]
pub(crate) struct Fault {
    pub kind: ErrorKind,
    pub message: String,
    pub earlier: Option<StepId>,
}

/// Boxed, so that success is a null pointer in a register.
pub(crate) type Checked<T = ()> = Result<T, Box<Fault>>;

#[cold]
pub(crate) fn fault<T>(kind: ErrorKind, message: impl fmt::Display) -> Checked<T> {
    Err(Box::new(Fault { kind, message: message.to_string(), earlier: None }))
}

/// A fault that two instructions cause together.
#[cold]
pub(crate) fn conflict<T>(kind: ErrorKind, earlier: StepId, message: impl fmt::Display) -> Checked<T> {
    Err(Box::new(Fault { kind, message: message.to_string(), earlier: Some(earlier) }))
}

pub(crate) fn unsupported<T>(what: &str) -> Checked<T> {
    fault(ErrorKind::Unsupported, format_args!("the simulator does not model {what}"))
}
