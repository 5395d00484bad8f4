//! Bitcode means what its text means, and damaged bitcode gets a report.

use wavelc::sim::{Argument, Launch};
use wavelc::{Compilation, Kind, Level, Options, Selector, Stop};

const TEXT: &[u8] = include_bytes!("sample.ll");
const BITCODE: &[u8] = include_bytes!("sample.bc");

fn compile(source: &[u8], processor: &str, stop_after: Option<Stop>) -> Compilation {
    wavelc::compile(source, &Options { processor: processor.into(), stop_after, ..Options::default() })
}

fn output(source: &[u8], stop_after: Option<Stop>) -> String {
    let compilation = compile(source, "gfx1100", stop_after);
    String::from_utf8(compilation.output.unwrap_or_else(|| panic!("{:#?}", compilation.reports))).unwrap()
}

#[test]
fn is_read_as_its_text() {
    // LLVM numbers the groups of attributes afresh.
    let lines = |source| {
        let text = output(source, Some(Stop::Read));
        let words = |line: &str| line.split(' ').filter(|word| !word.starts_with('#')).collect::<Vec<_>>().join(" ");
        text.lines().map(words).collect::<Vec<_>>()
    };
    let (text, bitcode) = (lines(TEXT), lines(BITCODE));
    assert_eq!(text.iter().find(|line| !bitcode.contains(line)), None, "{bitcode:#?}");
}

#[test]
fn gives_the_code_of_its_text() {
    assert_eq!(output(BITCODE, None), output(TEXT, None));
}

#[test]
fn unoptimised_kernels_of_each_clang_run() {
    const INPUT: [u32; 9] = [7, 200, 300, 9, 1, 27, 150, 6, 0];
    let results = [("count", [3, 3, 3, 3, 3, 3, 3, 3, 0]), ("mixed", [16, 39999, 3, 45, 3, 300, 200, 7, 28])];
    let bytes = |values: [u32; 9]| values.map(u32::to_le_bytes).concat();
    for version in [15, 16, 19, 22] {
        let bitcode = std::fs::read(format!("{}/tests/bitcode/clang{version}.bc", env!("CARGO_MANIFEST_DIR"))).unwrap();
        for (selector, level) in
            [Selector::Dag, Selector::Global].into_iter().flat_map(|s| [(s, Level::O0), (s, Level::O2)])
        {
            let options = Options { selector, level, verify: true, ..Options::default() };
            for (kernel, expected) in results {
                let arguments = vec![Argument::Buffer(bytes(INPUT))];
                let launch = Launch { block: [8, 1, 1], arguments, ..Launch::default() };
                let Compilation { output, reports, .. } = wavelc::run(&bitcode, &options, Some(kernel), launch);
                let outcome = output.unwrap_or_else(|| panic!("clang {version}: {reports:#?}")).unwrap();
                assert_eq!(outcome.buffers, [bytes(expected)], "clang {version}, {kernel}, {selector:?}, {level:?}");
            }
        }
    }
}

#[test]
fn may_be_wrapped() {
    let header = [0x0b17_c0de, 0, 20, BITCODE.len() as u32, 0].map(u32::to_le_bytes);
    let wrapped = [header.as_flattened(), BITCODE, &[0; 12]].concat();
    assert_eq!(output(&wrapped, None), output(TEXT, None));
}

#[test]
fn a_report_has_the_instruction_and_the_source_line() {
    let Compilation { reports, listing, .. } = compile(BITCODE, "gfx900", None);
    let report = reports.iter().find(|report| report.kind == Kind::NarrowBallot).unwrap();
    assert_eq!(report.function.as_deref(), Some("vote"));
    let listing = String::from_utf8(listing.unwrap()).unwrap();
    let line = listing.lines().nth(report.spans[0].line - 1).unwrap();
    assert!(line.starts_with("  %mask = call i32 @llvm.amdgcn.ballot.i32(i1 %yes)"), "{line}");
    let places: Vec<_> =
        report.positions.iter().map(|at| (&*at.file, at.line, at.column, at.function.as_deref())).collect();
    assert_eq!(places, [("vote.c", 3, 10, Some("ballot")), ("vote.c", 9, 5, Some("vote"))]);
}

#[test]
fn every_prefix_is_refused() {
    for length in 4..BITCODE.len() - 8 {
        let reports = compile(&BITCODE[..length], "gfx1100", Some(Stop::Read)).reports;
        assert!(reports[0].message.starts_with("the bitcode is damaged"), "{length} bytes: {reports:?}");
    }
}

#[test]
fn no_damaged_byte_makes_a_panic() {
    let mut refused = 0;
    for at in 4..BITCODE.len() {
        for damage in [vec![BITCODE[at] ^ 1 << (at % 8)], vec![!BITCODE[at]], vec![0xff; 9]] {
            let source = [&BITCODE[..at], &damage, BITCODE.get(at + damage.len()..).unwrap_or_default()].concat();
            let compilation = compile(&source, "gfx1100", Some(Stop::Read));
            assert!(compilation.output.is_some() || !compilation.reports.is_empty(), "at byte {at}");
            refused += usize::from(compilation.output.is_none());
        }
    }
    assert!(refused > BITCODE.len());
}
