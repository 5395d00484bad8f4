//! Prints the seconds that each of COUNT calls of `wavelc::compile` takes on standard input: `time-library COUNT`.

use std::io::{self, Read};
use std::time::Instant;

use wavelc::{FileType, Options};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let count: usize = std::env::args().nth(1).ok_or("usage: time-library COUNT")?.parse()?;
    let mut source = Vec::new();
    io::stdin().read_to_end(&mut source)?;
    let options = Options { processor: "gfx1100".into(), file_type: FileType::Hsaco, threads: 1, ..Options::default() };
    for _ in 0..count {
        let start = Instant::now();
        wavelc::compile(&source, &options).output.ok_or("it does not compile")?;
        println!("{}", start.elapsed().as_secs_f64());
    }
    Ok(())
}
