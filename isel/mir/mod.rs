//! Machine SSA: what both selectors produce.
//!
//! Every virtual register is one dword. An operand of several dwords lists one for each, and only the allocator makes
//! them neighbours. So joining and splitting wide values costs nothing, and liveness and spilling are exact by dword.

mod fit;
mod inst;
mod interface;
mod selected;

pub use fit::fit_operands;
pub use inst::*;
pub use interface::*;
pub use selected::*;
