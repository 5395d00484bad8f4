//! Any text is read or refused.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &[u8]| wavelc_fuzz_targets::read(text));
