//! Reads the input and the sources that it names, and writes the output and the reports.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::ArgMatches;
use wavelc::report::{Renderer, SourcePosition};
use wavelc::{Compilation, FileType, SOURCE_LIMIT};

/// The most bytes of an original source file that a report may quote from.
const ORIGINAL_LIMIT: u64 = 16 << 20;

fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Stops one byte past the limit, which is enough for the compiler to refuse it.
pub fn read_input(path: &Path) -> Result<Vec<u8>> {
    let (mut bytes, limit) = (Vec::new(), SOURCE_LIMIT as u64 + 1);
    let read = match is_standard_stream(path) {
        true => io::stdin().lock().take(limit).read_to_end(&mut bytes),
        false => File::open(path).and_then(|file| {
            bytes.try_reserve_exact(file.metadata()?.len().min(limit) as usize)?;
            file.take(limit).read_to_end(&mut bytes)
        }),
    };
    read.with_context(|| format!("cannot read `{}`", path.display()))?;
    Ok(bytes)
}

/// As llc names it: beside the input, with a new ending in place of `.ll` or `.bc`.
pub fn default_output(input: &Path, file_type: FileType) -> PathBuf {
    let extension = match file_type {
        FileType::Object => "o",
        FileType::Hsaco => "hsaco",
        FileType::Assembly | FileType::Null => "s",
    };
    match input.extension() {
        _ if is_standard_stream(input) => input.into(),
        Some(old) if old == "ll" || old == "bc" => input.with_extension(extension),
        _ => input.with_added_extension(extension),
    }
}

pub fn print(text: &str) -> Result<()> {
    write_output(Path::new("-"), text.as_bytes())
}

pub fn write_output(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = match fs::metadata(path) {
        _ if is_standard_stream(path) => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
        Ok(existing) if existing.is_file() && !path.is_symlink() => replace(path, bytes, Some(existing.permissions())),
        Err(_) if !path.is_symlink() => replace(path, bytes, None),
        _ => fs::write(path, bytes),
    };
    written.with_context(|| format!("cannot write `{}`", path.display()))
}

/// Writes beside the file and renames, so that a full disk leaves the old contents.
fn replace(path: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<()> {
    let mut builder = tempfile::Builder::new();
    let create = |path: &Path| File::create_new(path);
    let mut temporary = builder.prefix(".wavelc").make_in(path.parent().unwrap_or(path), create)?;
    temporary.as_file_mut().write_all(bytes)?;
    if let Some(permissions) = permissions {
        temporary.as_file().set_permissions(permissions)?;
    }
    temporary.persist(path).map(drop).map_err(|failure| failure.error)
}

/// Only a regular file is opened: the IR can name anything, such as a device or a pipe.
fn original(position: &SourcePosition) -> Option<Vec<u8>> {
    let path = Path::new(&position.directory).join(&position.file);
    fs::metadata(&path).ok().filter(|file| file.is_file() && (1..=ORIGINAL_LIMIT).contains(&file.len()))?;
    fs::read(path).ok()
}

/// Writes the log and the reports to standard error, as the options of `with_compile_options` ask.
pub fn write_reports<T>(compilation: &Compilation<T>, input: &Path, source: &[u8], matches: &ArgMatches) -> Result<()> {
    if compilation.reports.is_empty() && compilation.log.is_empty() {
        return Ok(());
    }
    let color = match matches.get_one::<String>("color").map(String::as_str) {
        Some("always") => true,
        Some("never") => false,
        _ => io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
    };
    let name = if is_standard_stream(input) { "<stdin>".into() } else { input.to_string_lossy() };
    let format = matches.get_one("error-format").copied().unwrap_or_default();
    let mut out = BufWriter::new(io::stderr().lock());
    out.write_all(compilation.log.as_bytes())?;
    Renderer { format, color, original: &original, ..compilation.renderer(&name, source) }
        .write(&compilation.reports, &mut out)?;
    Ok(out.flush()?)
}
