//! Prints a Markdown table row by row, and spells its figures.

pub fn head(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

pub fn row(cells: impl IntoIterator<Item = String>) {
    println!("| {} |", Vec::from_iter(cells).join(" | "));
}

/// With three digits, or as many as it has before the point.
fn rounded(number: f64) -> String {
    let decimals = [10.0, 100.0].into_iter().filter(|&bound| number < bound).count();
    format!("{number:.decimals$}")
}

pub fn time(seconds: f64) -> String {
    if seconds < 1.0 { rounded(seconds * 1e3) + " ms" } else { rounded(seconds) + " s" }
}

pub fn size(bytes: f64) -> String {
    if bytes < 1e6 { rounded(bytes / 1e3) + " kB" } else { rounded(bytes / 1e6) + " MB" }
}

/// A difference of two measurements may be lost in their noise.
pub fn ratio(above: f64, below: f64) -> String {
    if above > 0.0 && below > 0.0 { format!("{:.1}×", above / below) } else { "too short to tell".into() }
}
