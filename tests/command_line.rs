//! The command line as a build system meets it: spellings, files, exit statuses and damaged input.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

const DATA: &[u8] = b"@answer = addrspace(1) global i32 42\n";
const BROKEN: &[u8] = b"@answer = addrspace(1) global i32 4.2\n";

fn wavelc_in(folder: &Path, arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wavelc"));
    command.current_dir(folder).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A refused option ends the process before it reads.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

fn wavelc(arguments: &str, input: &[u8]) -> Output {
    wavelc_in(Path::new("."), &arguments.split(' ').collect::<Vec<_>>(), input)
}

fn output(arguments: &str, input: &[u8]) -> String {
    let done = wavelc(arguments, input);
    assert!(done.status.success(), "{arguments}: {}", String::from_utf8_lossy(&done.stderr));
    String::from_utf8(done.stdout).unwrap()
}

fn refusal(arguments: &str, input: &[u8]) -> String {
    let done = wavelc(arguments, input);
    assert_eq!((done.status.code(), done.stdout.len()), (Some(1), 0), "{arguments}");
    String::from_utf8(done.stderr).unwrap()
}

#[test]
fn spellings_agree() {
    let expected = output("-mcpu=gfx90a -mattr=-xnack", DATA);
    assert!(expected.contains("gfx90a:xnack-"));
    for arguments in [
        "--mcpu gfx90a --mattr -xnack - -o -",
        "-mcpu=gfx900 -mcpu gfx90a -mattr=+xnack -mattr=-xnack -o=- -O3 -j 2",
        "-mtriple=amdgpu9.0a-amd-amdhsa -mattr -xnack --o - --O0 -j1 -global-isel -filetype asm",
        "-march=amdgcn -mcpu=gfx90a -mattr=-xnack -relocation-model pic -global-isel-abort=2 -asm-verbose=0 -x ir -- -",
    ] {
        assert_eq!(output(arguments, DATA), expected, "{arguments}");
    }
}

#[test]
fn bad_options_say_what_to_type() {
    for (arguments, advice) in [
        ("-mcup=gfx900", "unknown option `-mcup`; did you mean `-mcpu`?"),
        ("-mcpu=gfx900 -filetype=elf", "asm, obj, hsaco, null"),
        ("-mcpu=gfx900 -O4", "0, 1, 2, 3"),
        ("-mcpu", "-mcpu"),
        ("a.ll b.ll", "only one input file"),
        ("-Wno-unknown-featur", "did you mean `unknown-feature`?"),
        ("-Wno-syntax", "cannot be silenced"),
        ("-explain=narow-ballot", "did you mean `narrow-ballot`?"),
        ("-mcpu=gfx900 no-such-file.ll", "cannot read `no-such-file.ll`"),
        ("-mcpu=gfx900 -o no-such-folder/out.s", "cannot write `no-such-folder/out.s`"),
    ] {
        let message = refusal(arguments, DATA);
        assert!(message.starts_with("error: ") && message.contains(advice), "{arguments}: {message}");
    }
}

#[test]
fn help_needs_no_input() {
    assert!(output("-help", b"").contains("mcpu"));
    assert!(output("-mcpu=help", b"").contains("gfx10-3-generic"));
    assert!(output("-explain=narrow-ballot", b"").starts_with("# narrow-ballot\n"));
}

#[test]
fn output_is_named_after_the_input_and_kept_on_failure() {
    let folder = tempfile::tempdir().unwrap();
    let (path, run) = (|name| folder.path().join(name), |words| wavelc_in(folder.path(), words, b"").status.code());
    fs::write(path("my kernel.ll"), DATA).unwrap();
    assert_eq!(run(&["-mcpu=gfx900", "my kernel.ll", "-filetype=null"]), Some(0));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(run(&["-mcpu=gfx900", "my kernel.ll"]), Some(0));
    assert_eq!(run(&["-mcpu=gfx900", "my kernel.ll", "-filetype=obj"]), Some(0));
    assert!(fs::read(path("my kernel.o")).unwrap().starts_with(b"\x7fELF"));

    let assembly = fs::read_to_string(path("my kernel.s")).unwrap();
    assert!(assembly.contains("answer:"));
    fs::write(path("my kernel.ll"), BROKEN).unwrap();
    assert_eq!(run(&["-mcpu=gfx900", "my kernel.ll"]), Some(1));
    assert_eq!(fs::read_to_string(path("my kernel.s")).unwrap(), assembly);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("real.s", folder.path().join("link.s")).unwrap();
    assert!(wavelc_in(folder.path(), &["-mcpu=gfx900", "-o", "link.s"], DATA).status.success());
    assert!(folder.path().join("link.s").is_symlink() && folder.path().join("real.s").is_file());
}

#[test]
fn files_as_people_save_them() {
    const ARGUMENTS: &str = "-mcpu=gfx1100 -stop-after=read";
    let clean = include_str!("../testdata/read/grammar.ll");
    let expected = output(ARGUMENTS, clean.as_bytes());
    for variant in [
        clean.replace('\n', "\r\n").into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{}", clean.trim_end()).into_bytes(),
        clean.replace("  ", "\t").into_bytes(),
        [b"; caf\xe9\n", clean.as_bytes()].concat(),
    ] {
        assert_eq!(output(ARGUMENTS, &variant), expected);
    }
    assert!(refusal(ARGUMENTS, b"\xff\xfe;\0").contains("UTF-16"));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let input = b"define void @\"f\x1b[2J\"() {\n  call void @\"\x07\xc2\x9b\xff\"() ; \x1b[31m\xe2\x80\xae\n  store i32 %\"\x1b\", ptr null\n  ret void\n}\n";
    for format in ["human", "short", "json"] {
        let report = refusal(&format!("-mcpu=gfx900 -error-format={format}"), input);
        assert!(
            report.contains("1b") && !report.contains(|found: char| found.is_control() && found != '\n'),
            "{report}"
        );
    }
}

#[test]
fn colour_is_for_terminals_or_on_request() {
    assert!(!refusal("-mcpu=gfx900", BROKEN).contains('\x1b'));
    assert!(refusal("-mcpu=gfx900 -color=always", BROKEN).contains("\x1b["));
}

#[test]
fn deep_nesting_is_refused() {
    let deep = |open: &str, middle, close: &str| format!("{}{middle}{}", open.repeat(100_000), close.repeat(100_000));
    let chain: String = (0..1000).map(|level| format!("%t{level} = type {{ %t{} }}\n", level + 1)).collect();
    for input in [
        format!("@g = global {} zeroinitializer", deep("[1 x ", "i32", "]")),
        format!("@g = global i64 {}", deep("add (i64 1, i64 ", "1", ")")),
        format!("declare void @f({})", deep("void (", "i32", ")*")),
        chain + "%t1000 = type {}",
    ] {
        let report = refusal("-mcpu=gfx900", input.as_bytes());
        assert!(report.contains("[limit]") && report.len() < 1000, "{report:.1000}");
    }
    output("-mcpu=gfx900", format!("!0 = {}", deep("!{", "", "}")).as_bytes());
}
