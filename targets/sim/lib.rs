//! Runs code objects from any compiler, strictly, with no GPU.
