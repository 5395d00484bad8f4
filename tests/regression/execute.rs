//! `EXECUTE`, `SIMULATE` and `EXPECT`: runs a kernel on the simulator, everywhere and in every way, and compares its buffers.

use anyhow::{Context, Result, ensure};

use crate::directives::{Case, Directive, Verb};
use crate::{SELECTORS, wavelc};

/// One processor of each family, and both wave sizes where there are two.
const TARGETS: [(&str, u32); 8] = [
    ("gfx900", 64),
    ("gfx90a", 64),
    ("gfx942", 64),
    ("gfx1010", 32),
    ("gfx1030", 32),
    ("gfx1030", 64),
    ("gfx1100", 32),
    ("gfx1100", 64),
];

pub fn check(case: &Case) -> Result<()> {
    let directives: Vec<_> = case.all(&[Verb::Execute, Verb::Simulate, Verb::Expect]).collect();
    for group in directives.chunk_by(|_, next| next.verb == Verb::Expect) {
        let (launch, expected) = (group[0], &group[1..]);
        ensure!(launch.verb != Verb::Expect, "line {}: EXPECT must follow EXECUTE or SIMULATE", launch.line);
        for directive in group {
            let is_known = |name: &String| TARGETS.iter().any(|&target| names(target).contains(name));
            ensure!(directive.names.iter().all(is_known), "line {}: no target has that name", directive.line);
        }
        for target in TARGETS.into_iter().filter(|&target| launch.applies_to(&names(target))) {
            let expected: Vec<_> =
                expected.iter().copied().filter(|buffer| buffer.applies_to(&names(target))).collect();
            ensure!(!expected.is_empty(), "line {}: nothing is expected on {}", launch.line, target.0);
            let (processor, wave) = (format!("-mcpu={}", target.0), format!("-mattr=+wavefrontsize{}", target.1));
            let compiled = SELECTORS.into_iter().flat_map(|selector| [[selector, "-O0"], [selector, "-O2"]]);
            for way in (launch.verb == Verb::Execute).then_some(["-interpret", "-O0"]).into_iter().chain(compiled) {
                let options = [processor.as_str(), &wave, way[0], way[1]];
                execute(case, launch, &options, &expected)
                    .with_context(|| format!("line {}, with {}", launch.line, options.join(" ")))?;
            }
        }
    }
    Ok(())
}

fn names((processor, lanes): (&str, u32)) -> [String; 2] {
    [processor.into(), format!("wave{lanes}")]
}

fn execute(case: &Case, launch: &Directive, options: &[&str], expected: &[&Directive]) -> Result<()> {
    let (folder, file) = case.place();
    let words = launch.text.split_whitespace().map(|word| match word.split_once(':') {
        Some((ty, list)) if !word.starts_with('-') => Ok(format!("{ty}:{}", expand(list)?.join(","))),
        _ => Ok(word.into()),
    });
    let words: Vec<String> = words.collect::<Result<_>>()?;
    let arguments = ["run", file].into_iter().chain(options.iter().copied()).chain(words.iter().map(String::as_str));
    let outcome = wavelc(folder, &arguments.collect::<Vec<_>>(), "")?;
    ensure!(outcome.succeeded, "{}", outcome.reports);
    ensure!(outcome.output.lines().count() >= expected.len(), "the kernel has fewer buffers than are expected");
    for (buffer, expected) in outcome.output.lines().zip(expected).filter(|(_, expected)| expected.text != "_") {
        let found: Vec<_> =
            buffer.trim_matches(['[', ']']).split(',').map(|value| value.trim_matches([' ', '"'])).collect();
        let wanted = expand(&expected.text)?;
        ensure!(found.len() == wanted.len(), "the buffer has {} elements, not {}", found.len(), wanted.len());
        for (index, (found, wanted)) in found.into_iter().zip(&wanted).enumerate() {
            ensure!(
                are_equal(found, wanted),
                "element {index} is {found}, and line {} expects {wanted}",
                expected.line
            );
        }
    }
    Ok(())
}

/// Writes out `value*count` and `first..end` in a list.
fn expand(list: &str) -> Result<Vec<String>> {
    let mut values = Vec::new();
    for item in list.split(',').map(str::trim) {
        match (item.split_once('*'), item.split_once("..")) {
            (Some((value, count)), _) => values.extend(std::iter::repeat_n(value.to_owned(), count.parse()?)),
            (_, Some((first, end))) => {
                values.extend((first.parse::<i64>()?..end.parse()?).map(|value| value.to_string()))
            }
            _ => values.push(item.into()),
        }
    }
    Ok(values)
}

fn are_equal(found: &str, wanted: &str) -> bool {
    let integer = |text: &str| match text.strip_prefix("0x") {
        Some(digits) => i128::from_str_radix(digits, 16).ok(),
        None => text.parse().ok(),
    };
    let float = |text: &str| text.parse::<f64>().ok().map(f64::to_bits);
    match (integer(found), integer(wanted)) {
        (Some(found), Some(wanted)) => found == wanted,
        _ => wanted == "_" || found == wanted || float(found).is_some_and(|found| Some(found) == float(wanted)),
    }
}
