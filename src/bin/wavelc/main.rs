//! The command line, which stands in for `llc`.

mod arguments;
mod files;
mod run;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use wavelc::report::{explanation, kind_named, printable};
use wavelc::{FileType, Options};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// What a panic exits with.
const INTERNAL_ERROR: i32 = 101;

fn main() -> ExitCode {
    let default_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let _ = writeln!(io::stderr(), "error: internal compiler error; please report it with the input and options");
        default_hook(panic);
        std::process::exit(INTERNAL_ERROR);
    }));
    let mut words = std::env::args_os().skip(1).peekable();
    let outcome = if words.next_if_eq("run").is_some() { run::run(words) } else { compile() };
    outcome.unwrap_or_else(|error| {
        // A reader that has seen enough needs no message.
        if error.downcast_ref::<io::Error>().is_none_or(|error| error.kind() != io::ErrorKind::BrokenPipe) {
            let _ = writeln!(io::stderr(), "error: {}", printable(&format!("{error:#}")));
        }
        ExitCode::FAILURE
    })
}

fn compile() -> Result<ExitCode> {
    let matches = arguments::parse(arguments::command(), std::env::args_os().skip(1))?;
    let options = Options {
        file_type: matches.get_one("filetype").copied().unwrap_or_default(),
        stop_after: matches.get_one("stop-after").copied(),
        print_target_features: matches.get_one("print-target-features") == Some(&true),
        ..arguments::compile_options(&matches)?
    };
    let page = matches.get_one::<String>("explain").map(|name| kind_named(name).map(explanation)).transpose()?;
    if let Some(text) = page.or_else(|| arguments::target_help(&options)) {
        return files::print(&text).map(|()| ExitCode::SUCCESS);
    }

    let standard = Path::new("-");
    let input = matches.get_one::<PathBuf>("input").map_or(standard, PathBuf::as_path);
    let source = files::read_input(input)?;
    let compilation = wavelc::compile(&source, &options);
    files::write_reports(&compilation, input, &source, &matches)?;
    let Some(output) = &compilation.output else { return Ok(ExitCode::FAILURE) };
    let gives_code = options.stop_after.is_none() && !options.print_target_features;
    let file_type = if gives_code { options.file_type } else { FileType::Assembly };
    match matches.get_one::<PathBuf>("output") {
        _ if file_type == FileType::Null => {}
        Some(path) => files::write_output(path, output)?,
        None if options.print_target_features => files::write_output(standard, output)?,
        None => files::write_output(&files::default_output(input, file_type), output)?,
    }
    // The system frees faster.
    std::mem::forget((matches, source, compilation));
    Ok(ExitCode::SUCCESS)
}
