//! What the targets that take IR have in common.

use wavelc::{Options, Stop};

/// Reads a module and prints it again, or renders the reports that say why not.
pub fn read(source: &[u8]) {
    compile(source, &Options { processor: "gfx1100".into(), stop_after: Some(Stop::Read), ..Options::default() });
}

pub fn compile(source: &[u8], options: &Options) {
    let compilation = wavelc::compile(source, options);
    let reports = compilation.render("input", source);
    assert!(compilation.output.is_some() || reports.contains("error: "));
}
