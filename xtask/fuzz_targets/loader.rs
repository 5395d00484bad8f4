//! Any bytes are loaded as a code object or refused.

#![no_main]

libfuzzer_sys::fuzz_target!(|object: &[u8]| {
    match wavelc::sim::Program::load(object) {
        Ok(program) => drop(program.kernel(None)),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
