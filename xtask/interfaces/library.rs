//! `time-library COUNT` calls `wavelc::compile` COUNT times on standard input.

use std::io::{self, Read};

use wavelc::{FileType, Options};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let count: usize = std::env::args().nth(1).ok_or("usage: time-library COUNT")?.parse()?;
    let mut source = Vec::new();
    io::stdin().read_to_end(&mut source)?;
    let options = Options { processor: "gfx1100".into(), file_type: FileType::Hsaco, threads: 1, ..Options::default() };
    for _ in 0..count {
        wavelc::compile(&source, &options).output.ok_or("it does not compile")?;
    }
    Ok(())
}
