//! Runs code objects from any compiler, strictly, with no GPU.
//!
//! ```no_run
//! use wavelc_sim::{Argument, Launch, Program};
//!
//! let program = Program::load(&std::fs::read("scale.o")?)?;
//! let arguments = vec![Argument::Buffer(vec![0; 256]), Argument::Value(3u32.to_le_bytes().into())];
//! let outcome = program.run(Some("scale"), Launch { block: [64, 1, 1], arguments, ..Launch::default() })?;
//! println!("{:?}", outcome.buffers[0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An instruction is decoded into a step when a wave first reaches it. Each time that a wave takes the step, its waits
//! and hazards are checked and then it is executed.

mod code;
mod dispatch;
mod error;
mod execute;
mod float;
mod garbage;
mod hazards;
mod launch;
mod load;
mod memory;
mod registers;
mod statistics;
mod waits;
mod wave;

pub use error::{Error, ErrorKind, Place, WaveId};
pub use launch::{Argument, Launch, Launcher, Outcome};
pub use load::{Kernel, Parameter, ParameterKind, Program};
pub use statistics::{Class, Statistics};
