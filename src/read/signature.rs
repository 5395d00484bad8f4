//! Matches a call's types against an intrinsic's signature, in the notation of the table of intrinsics.

use wavelc_isel::ir::{Shape, Space, Type, Types};

const VARIABLES: &str = "IJFGPQAB";

/// Where a call departs from its signature.
pub enum Mismatch {
    Result,
    Argument(usize),
    Count(usize),
}

/// The result's pattern and the arguments'.
fn split(signature: &str) -> (&str, impl Iterator<Item = &str> + Clone) {
    let (result, arguments) = signature.trim_end_matches(')').split_once('(').unwrap_or((signature, ""));
    (result, arguments.split(',').filter(|pattern| !pattern.is_empty()))
}

/// Checks a call, and gives a mask of the arguments that must be constants.
pub fn check(signature: &str, types: &Types, result: Type, arguments: &[Type]) -> Result<u32, Mismatch> {
    if signature == "?" {
        return Ok(0);
    }
    let (result_pattern, patterns) = split(signature);
    if patterns.clone().count() != arguments.len() {
        return Err(Mismatch::Count(patterns.count()));
    }
    let mut pairs = Vec::with_capacity(arguments.len() + 2);
    match (result_pattern.strip_prefix('{'), types.shape(result)) {
        (None, _) => pairs.push((result_pattern, result, None)),
        (Some(members), Some(Shape::Struct { fields, .. })) if fields.len() == members.split(',').count() => {
            pairs
                .extend(members.trim_end_matches('}').split(',').zip(fields).map(|(pattern, &ty)| (pattern, ty, None)));
        }
        _ => return Err(Mismatch::Result),
    }
    let mut constants = 0;
    for (index, (pattern, &ty)) in patterns.zip(arguments).enumerate() {
        constants |= u32::from(pattern.starts_with(['#', 'm'])) << index;
        pairs.push((pattern.trim_start_matches('#'), ty, Some(index)));
    }

    let variables = || pairs.iter().filter(|pair| matches!(pair.0.as_bytes(), [b'A'..=b'Z']));
    let binding = |variable: &str| variables().find(|pair| pair.0 == variable).map(|pair| pair.1);
    let (first, last) = (variables().next().map(|pair| pair.1), variables().next_back().map(|pair| pair.1));
    // Numbers of two kinds, as in `ldexp` or `lrint`, go together element by element.
    let same_length = |ty: Type| first.is_some_and(|first| first.is_pointer() || first.length() == ty.length());
    for &(pattern, ty, index) in &pairs {
        let fits = match pattern {
            "I" | "J" => ty.is_int() && (same_length(ty) || index.is_some() && !ty.is_vector()),
            "F" | "G" => ty.is_float() && same_length(ty),
            "P" | "Q" => ty.is_pointer(),
            "A" | "B" => ty != Type::VOID,
            "c" => first.is_some_and(|first| ty == first.with_element(Type::I1)),
            "e" => last.is_some_and(|last| last.is_vector() && ty == last.element()),
            "m" => ty == Type::I32,
            _ => plain(pattern) == Some(ty),
        };
        if !fits || binding(pattern).is_some_and(|bound| bound != ty) {
            return Err(index.map_or(Mismatch::Result, Mismatch::Argument));
        }
    }
    Ok(constants)
}

/// The type that a suffix such as `v4f32` spells.
fn plain(pattern: &str) -> Option<Type> {
    Some(match pattern.split_at_checked(1)? {
        ("v", "oid") => Type::VOID,
        ("v", rest) => {
            let (length, element) = rest.split_at(rest.find(char::is_alphabetic)?);
            plain(element)?.vector(length.parse().ok()?)
        }
        ("i", bits) => Type::int(bits.parse().ok()?),
        ("p", space) => Type::pointer(Space(space.parse().ok()?)),
        ("f", "16") => Type::F16,
        ("f", "32") => Type::F32,
        ("f", "64") => Type::F64,
        ("b", "f16") => Type::BF16,
        _ => return None,
    })
}

/// The signature in words that a user can read.
pub fn describe(signature: &str, types: &Types) -> String {
    let spell = |pattern: &str| match pattern.trim_start_matches('#') {
        "c" => "i1".into(),
        "e" => "element".into(),
        "m" => "metadata".into(),
        name => plain(name).map_or_else(|| name.replace(",c", ",i1").replace(',', ", "), |ty| types.spell(ty)),
    };
    let (result, arguments) = split(signature);
    let mut text = format!("`{} ({})`", spell(result), arguments.map(spell).collect::<Vec<_>>().join(", "));
    let kinds = ["an integer type", "a floating-point type", "a pointer type", "any type"];
    let used = VARIABLES.char_indices().filter(|&(_, variable)| signature.contains(variable));
    for (position, (index, variable)) in used.enumerate() {
        text += &format!("{} {variable} is {}", if position == 0 { ", where" } else { " and" }, kinds[index / 2]);
    }
    text
}
