//! Rewrites the expected reports and output in `testdata/`.

use std::process::Command;

use anyhow::{Result, ensure};

/// A filter chooses tests by name, as it does for `cargo test`.
pub fn run(filters: &[String]) -> Result<()> {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(crate::root()).env("UPDATE_EXPECT", "1");
    command.args(["test", "--quiet", "--package", "wavelc", "--test", "regression", "--", "--skip", "catalogue/"]);
    ensure!(command.args(filters).status()?.success(), "some files fail in ways that blessing does not mend");
    Ok(())
}
