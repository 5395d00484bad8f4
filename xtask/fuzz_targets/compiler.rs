//! Any module that the reader accepts is compiled or refused, with every validator on.

#![no_main]

use wavelc::{FileType, Options, Selector};

const PROCESSORS: [&str; 5] = ["gfx900", "gfx90a", "gfx942", "gfx1030", "gfx1100"];

// The length chooses the options, so that a finding is a plain `.ll` file.
libfuzzer_sys::fuzz_target!(|source: &[u8]| {
    let options = Options {
        processor: PROCESSORS[source.len() % PROCESSORS.len()].into(),
        selector: [Selector::Dag, Selector::Global][source.len() % 2],
        file_type: FileType::Object,
        threads: 1,
        verify: true,
        ..Options::default()
    };
    wavelc_fuzz_targets::compile(source, &options);
});
