//! Instructions as bytes.

mod decode;
mod encode;
pub(crate) mod layout;

pub use decode::*;
pub use encode::*;
