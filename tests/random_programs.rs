//! A short, seeded run of what `cargo xtask fuzz` does at length.

use std::ops::Range;

use xtask::fuzz::{Failure, Features, Program, Way, generate, processors, shrink, try_program};

fn assert_agree(seeds: Range<u64>, features: &str) {
    let (allowed, processors) = (Features::parse(features).unwrap(), processors());
    for seed in seeds {
        if let Err((_, Failure { kind, details })) = try_program(&generate(seed, allowed, &processors), &Way::WAVELC) {
            panic!(
                "{kind}: {details}\nshrink it with `cargo xtask fuzz --features {features} --seed {seed} --count 1`"
            );
        }
    }
}

#[test]
fn control_flow_and_ballots() {
    assert_agree(0..300, "core");
}

#[test]
fn every_feature() {
    assert_agree(0..150, "all");
}

/// The first program with only ballots that has this text in it.
fn program_with(text: &str) -> Program {
    let mut programs = (0..).map(|seed| generate(seed, Features::BALLOTS, &processors()));
    programs.find(|program| program.text.contains(text)).unwrap()
}

#[test]
fn one_wrong_bit_is_noticed() {
    let program = program_with("ballot");
    let mut expected = program.interpret().unwrap();
    expected.buffers[0][5] ^= 1;
    assert_eq!(program.check(Way::WAVELC[0], &expected).unwrap_err().kind, Failure::WRONG_RESULT);
}

#[test]
fn shrinking_keeps_little_but_the_fault() {
    let fails = |program: &Program| program.text.contains("inverse.ballot") && program.interpret().is_ok();
    let small = shrink(program_with("inverse.ballot"), fails);
    assert!(fails(&small));
    assert!(small.text.lines().filter(|line| line.starts_with("  ")).count() <= 8, "{}", small.text);
}
