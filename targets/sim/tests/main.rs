//! Runs small hand-assembled kernels: what instructions compute, and that each of the simulator's checks can fail.

mod arithmetic;
mod assemble;
mod hazards;
mod lanes;
mod loading;
mod memory;
mod statistics;
mod witnesses;
