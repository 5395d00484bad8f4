//! Cut and edited modules get a report or are read; none makes the reader, the printer or the renderer panic.

use wavelc::report::{Format, Renderer};
use wavelc::{Options, Stop};

const SAMPLES: [&str; 3] = [
    include_str!("../testdata/read/grammar.ll"),
    include_str!("../testdata/read/producers.ll"),
    include_str!("../testdata/report/original-source.ll"),
];

/// Tells whether the text was read.
fn survives(source: &[u8]) -> bool {
    let options = Options { processor: "gfx900".into(), stop_after: Some(Stop::Read), ..Options::default() };
    let attempt = || {
        let compilation = wavelc::compile(source, &options);
        let renderer =
            Renderer { name: "input", source, format: Format::Human, color: false, original: &|_| Some(source.into()) };
        renderer.write(&compilation.reports, &mut Vec::new()).unwrap();
        assert!(compilation.output.is_some() || !compilation.reports.is_empty());
        compilation.output.is_some()
    };
    std::panic::catch_unwind(attempt).unwrap_or_else(|_| panic!("on this input:\n{}", String::from_utf8_lossy(source)))
}

#[test]
fn every_prefix() {
    for sample in SAMPLES.map(str::as_bytes) {
        assert!(survives(sample));
        let refused = (0..sample.len()).filter(|&length| !survives(&sample[..length])).count();
        assert!(refused > sample.len() / 3);
    }
}

/// `WAVELC_EDITS` asks for a longer search.
#[test]
fn words_swapped_and_dropped() {
    let rounds = std::env::var("WAVELC_EDITS").map_or(3000, |rounds| rounds.parse().unwrap());
    let mut state = 1_u64;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % limit
    };
    for sample in SAMPLES {
        let words: Vec<&[u8]> =
            sample.as_bytes().chunk_by(|a, b| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric()).collect();
        let odd: [&[u8]; 8] = [b"", b"\0", b"\xff", "é".as_bytes(), b"0", b"4294967296", b"void", b"{}"];
        let mut read = 0;
        for _ in 0..rounds {
            let mut edited = words.clone();
            for _ in 0..=below(2) {
                edited[below(words.len())] =
                    if below(4) == 0 { odd[below(odd.len())] } else { words[below(words.len())] };
            }
            read += usize::from(survives(&edited.concat()));
        }
        assert!(0 < read && read < rounds, "the edits should give both valid and invalid text");
    }
}
