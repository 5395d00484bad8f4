//! Runs a kernel's IR lane by lane, as a witness of what its machine code must compute.
//!
//! It takes functions that have passed the legality check. Of the compiler it shares only [`make_reducible`], whose
//! rule is part of what a program means; everything else is written a second time on purpose.
//!
//! [`make_reducible`]: super::make_reducible

mod assembly;
mod buffer;
mod cell;
mod convergence;
mod effects;
mod float;
mod frame;
mod integer;
mod lanes;
mod memory;
mod products;
mod program;
mod pure;
mod setup;
mod wave;

use std::fmt::Display;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use wavelc_targets::Target;

use super::{Function, Module, Symbol};
use crate::diagnostic::{Diagnostic, Kind, Result};
use memory::Memory;
use program::Program;
use setup::Addresses;
use wave::{State, Wave};

#[derive(Clone, Debug)]
pub enum Argument {
    /// The little-endian bytes of a value.
    Value(Vec<u8>),
    /// A global buffer with these contents.
    Buffer(Vec<u8>),
    /// This many bytes of LDS. Where the kernel takes no pointer to LDS, they are its dynamic LDS.
    Local(u32),
    Null,
}

#[derive(Clone, Debug)]
pub struct Launch {
    /// There may be none if the module has one kernel.
    pub kernel: Option<String>,
    pub groups: [u32; 3],
    pub block: [u32; 3],
    pub offset: [u64; 3],
    pub dimensions: u16,
    pub arguments: Vec<Argument>,
    /// The most instructions that the waves of one workgroup may execute.
    pub step_limit: u64,
    /// Make it an error if two right compilers could give different results: if the kernel has a data race, or relies
    /// on poison, on a NaN's bits or on an approximate operation. Memory then takes many times its size.
    pub must_be_determinate: bool,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    /// The contents of each buffer, in order.
    pub buffers: Vec<Vec<u8>>,
    /// IR instructions, counted once for all the lanes that ran them together.
    pub instructions: u64,
    pub waves: u64,
}

/// What the waves of a launch share.
struct Machine<'a> {
    module: &'a Module,
    target: &'a Target,
    launch: &'a Launch,
    /// Each function by its address, prepared at its first call.
    functions: FxHashMap<u64, (&'a Function, Option<Rc<Program>>)>,
    addresses: Addresses,
    memory: Memory,
    workgroup: [u32; 3],
    steps_left: u64,
}

/// Runs the workgroups one after another. `target_of` gives a function's target.
pub fn run<'a>(
    module: &'a Module,
    functions: &'a [Function],
    target_of: impl Fn(Symbol) -> &'a Target,
    launch: &'a Launch,
) -> Result<Outcome> {
    let kernel = setup::find_kernel(module, functions, launch)?;
    let target = target_of(kernel);
    let mut memory = Memory::new(launch.must_be_determinate);
    let addresses = Addresses::place(module, kernel, target, launch, &mut memory)?;
    let functions = functions.iter().map(|function| (addresses.symbols[function.symbol], (function, None))).collect();
    let mut machine =
        Machine { module, target, launch, functions, addresses, memory, workgroup: [0; 3], steps_left: 0 };
    let (mut instructions, mut waves) = (0, 0);
    for z in 0..launch.groups[2] {
        for y in 0..launch.groups[1] {
            for x in 0..launch.groups[0] {
                (machine.workgroup, machine.steps_left) = ([x, y, z], launch.step_limit);
                waves += machine.run_workgroup(kernel)?;
                instructions += launch.step_limit - machine.steps_left;
            }
        }
    }
    let buffers =
        machine.addresses.buffers.iter().map(|&address| machine.memory.take(address)).collect::<Result<_>>()?;
    Ok(Outcome { buffers, instructions, waves })
}

impl Machine<'_> {
    /// Returns the number of waves.
    fn run_workgroup(&mut self, kernel: Symbol) -> Result<u64> {
        let items: u32 = self.launch.block.iter().product();
        self.memory.start_workgroup(items as usize);
        let firsts = (0..items).step_by(self.lanes());
        let mut waves = firsts.map(|first| Wave::start(self, kernel, first, items)).collect::<Result<Vec<_>>>()?;
        while waves.iter().any(|wave| wave.state != State::Ended) {
            waves.iter_mut().try_for_each(|wave| wave.take_turn(self))?;
            // Waves that have ended do not hold a barrier up.
            if waves.iter().all(|wave| wave.state != State::Running) {
                self.memory.pass_barrier();
                for wave in waves.iter_mut().filter(|wave| wave.state == State::AtBarrier) {
                    wave.state = State::Running;
                }
            }
        }
        Ok(waves.len() as u64)
    }

    fn lanes(&self) -> usize {
        self.target.wave.lanes() as usize
    }

    /// The function at `address`.
    fn program(&mut self, address: u64) -> Result<Rc<Program>> {
        let (function, program) =
            self.functions.get_mut(&address).ok_or_else(|| fault("the callee is not a function of this module"))?;
        if let Some(program) = program {
            return Ok(program.clone());
        }
        let prepared = Program::new(self.module, function, &self.addresses, self.target.wave.lanes() as usize)?;
        Ok(program.insert(Rc::new(prepared)).clone())
    }

    /// Fails if the launch must be determinate and `is_unsure`. `what` is the thing that a cell decides.
    #[inline]
    fn rely_on(&self, is_unsure: bool, what: &str) -> Result<()> {
        if is_unsure && self.launch.must_be_determinate {
            return Err(fault(format_args!("{what} depends on a value that the IR leaves open")));
        }
        Ok(())
    }
}

/// The kernel did what it must not. Whoever knows the instruction adds the location.
#[cold]
fn fault(message: impl Display) -> Diagnostic {
    Diagnostic::new(Kind::Execution, message.to_string())
}

#[cold]
fn unsupported(construct: impl Display) -> Diagnostic {
    Diagnostic::new(Kind::Execution, format!("the interpreter does not model {construct}"))
        .help("run the machine code instead, without `-interpret`")
}

/// The numbers of the set bits, lowest first.
fn lanes_of(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lane)
    })
}
