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
    /// One line: the instruction, what is wrong with it, and the hazard's name if it is one.
    pub fn summary(&self) -> String {
        let instruction = self.places.first().map_or(String::new(), |place| format!("`{}`: ", place.text));
        match self.kind {
            ErrorKind::Hazard(name) => format!("{instruction}{} (hazard {name})", self.message),
            _ => format!("{instruction}{}", self.message),
        }
    }

    /// A line for each of the places, and one for the wave.
    pub fn whereabouts(&self) -> impl Iterator<Item = String> {
        let places = ["at", "after"].into_iter().zip(&self.places).map(|(word, place)| {
            format!("{word} {}+{:#x}: {}", place.function.escape_debug(), place.offset, place.text)
        });
        let wave = |WaveId { workgroup: [x, y, z], wave }| format!("in wave {wave} of workgroup {x},{y},{z}");
        places.chain(self.wave.map(wave))
    }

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
        f.write_str(&self.summary())?;
        self.whereabouts().try_for_each(|line| write!(f, "\n  {line}"))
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
