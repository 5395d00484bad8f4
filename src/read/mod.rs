//! From the bytes of a file to verified IR. Bitcode is listed as text, so there is one builder and one verifier.

mod bitcode;
mod body;
mod builder;
mod calls;
pub(crate) mod initializer;
mod signature;
pub(crate) mod text;
mod verify;

use std::borrow::Cow;

use wavelc_isel::diagnostic::{Diagnostic, Kind, Part};
use wavelc_isel::ir::{Function, Module, Origin};

/// How deeply types and constants may nest.
pub const NESTING_LIMIT: u32 = 200;
/// The most bytes in a type.
pub const TYPE_SIZE_LIMIT: u64 = 1 << 47;
/// The most scalars in an array or structure that is used as a value.
pub const VALUE_SCALARS_LIMIT: u64 = 1 << 16;
/// The most bytes that the variables of a module may take in its object file.
pub const DATA_LIMIT: u64 = 1 << 29;
/// The most bytes of input.
pub const SOURCE_LIMIT: usize = 1 << 31;

/// What was read. After an error only the module's names can be trusted.
#[derive(Default)]
pub struct Input {
    /// The types, globals and attributes.
    pub module: Module,
    /// In source order.
    pub functions: Vec<Function>,
    /// Empty if the module is valid.
    pub errors: Vec<Diagnostic>,
    /// The text that bitcode was listed as, which the origins refer to.
    pub listing: Option<Vec<u8>>,
    pub(crate) metadata: text::MetadataIndex,
}

/// Reads and verifies a module.
pub fn read(source: &[u8]) -> Input {
    let refusal = match source {
        _ if source.len() > SOURCE_LIMIT => Diagnostic::new(Kind::Limit, "the input is larger than 2 GiB"),
        [b'B', b'C', 0xc0, 0xde, ..] | [0xde, 0xc0, 0x17, 0x0b, ..] => return bitcode::read(source),
        [0x7f, b'E', b'L', b'F', ..] => Diagnostic::new(Kind::Syntax, "the input is an ELF object, not LLVM IR"),
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
            Diagnostic::new(Kind::Syntax, "the input is UTF-16 text").help("save it as UTF-8")
        }
        _ => return text::read(source),
    };
    Input { errors: vec![refusal], ..Input::default() }
}

#[cold]
fn invalid(origin: Origin, part: Part, message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Kind::InvalidIr, message).label(origin, part, "")
}

#[cold]
fn past_limit(origin: Origin, message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Kind::Limit, message).at(origin)
}

/// The user's text, cut to a length that suits a message.
pub(crate) fn excerpt(text: &[u8]) -> Cow<'_, str> {
    const LONGEST: usize = 120;
    if text.len() <= LONGEST {
        return String::from_utf8_lossy(text);
    }
    format!("{}…", String::from_utf8_lossy(&text[..LONGEST]).trim_end_matches('\u{fffd}')).into()
}
