//! Instructions as assembly, in the spelling of LLVM 22.

mod names;
mod parse;
mod parse_immediate;
mod print;
mod print_immediate;
mod scanner;
mod syntax;
mod writer;

pub use parse::{Parsed, parse};
pub use print::*;
pub use scanner::ParseError;
pub(crate) use syntax::{Immediate, op_sel_bits};
pub(crate) use writer::Writer;
