//! Any bytes that start as bitcode does are read or refused.

#![no_main]

use libfuzzer_sys::Corpus;

libfuzzer_sys::fuzz_target!(|file: &[u8]| -> Corpus {
    let ([b'B', b'C', 0xc0, 0xde, ..] | [0xde, 0xc0, 0x17, 0x0b, ..]) = file else { return Corpus::Reject };
    wavelc_fuzz_targets::read(file);
    Corpus::Keep
});
