//! The command line as a build system meets it: spellings, files, exit statuses and damaged input.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

const DATA: &[u8] = b"@answer = addrspace(1) global i32 42\n";
const COUNT: &[u8] = include_bytes!("../testdata/ballots/count.ll");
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
        ("-mcpu=gfx900 -relocation-model kernel.ll", "`-relocation-model` needs one of these values: static, pic"),
        ("-mcpu=gfx900 -global-isel-abort", "0, 1, 2"),
        ("-mcpu=gfx900 -print-after=fold,amdgpu-isel", "lower, promote"),
        ("run - -determinate -interpret=0", "needs `-interpret`"),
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
    for arguments in ["-mcpu=help", "-mattr=help", "-mattr=+cumode,+help", "run -mcpu=help"] {
        assert!(output(arguments, b"").contains("gfx10-3-generic"), "{arguments}");
    }
    assert!(output("-explain=narrow-ballot", b"").starts_with("# narrow-ballot\n"));
}

#[test]
fn each_printable_pass_prints() {
    // The variable and the loop that tests at its top give `promote` and `unroll` something to do.
    let source = b"define void @f() {
        entry:
          %slot = alloca i32, addrspace(5)
          br label %test
        test:
          %trip = phi i32 [ 0, %entry ], [ %next, %body ]
          %goes_on = icmp slt i32 %trip, 2
          br i1 %goes_on, label %body, label %end
        body:
          store volatile i32 %trip, ptr addrspace(5) %slot
          %next = add i32 %trip, 1
          br label %test
        end:
          call void asm sideeffect \"s_nop 0\", \"\"()
          call void asm sideeffect \"s_nop 0\", \"\"()
          ret void
        }";
    let log = String::from_utf8(wavelc("-mcpu=gfx900 -print-after=all", source).stderr).unwrap();
    let passes: Vec<_> = log.lines().filter_map(|line| line.strip_prefix("; after ")).collect();
    assert_eq!(passes, wavelc::Options::PRINTABLE_PASSES);
}

#[test]
fn text_in_place_of_code_ignores_the_file_type() {
    assert!(output("-mcpu=gfx900 -filetype=null -o - -print-target-features", COUNT).starts_with("@count: gfx900"));
    assert!(output("-mcpu=gfx900 -filetype=null -o - -stop-after=fold", COUNT).contains("define amdgpu_kernel"));
}

#[test]
fn a_fault_on_the_simulator_comes_in_each_format() {
    let report = |format| refusal(&format!("run - -mcpu=gfx1100 -block=2 u32:0 u32:0 -error-format={format}"), COUNT);
    let human = report("human");
    assert!(human.starts_with("error: `global_load_b32") && human.contains(" = at count+0x"), "{human}");
    let short = report("short");
    assert!(short.starts_with("<stdin>: error: `global_load_b32") && short.lines().count() == 1, "{short}");
    let json: serde_json::Value = serde_json::from_str(&report("json")).unwrap();
    assert_eq!([&json["severity"], &json["name"], &json["function"]], ["error", "execution", "count"]);
}

#[test]
fn a_warning_of_the_simulator_fails_only_on_request() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("short.bin"), [0; 4]).unwrap();
    for (option, status, start) in [("-Wno-error", 0, "warning: "), ("-Werror", 1, "error: ")] {
        let arguments = ["run", "-", "-mcpu=gfx1100", "-block=2", "u32:0,0", "u32:@short.bin", option];
        let done = wavelc_in(folder.path(), &arguments, COUNT);
        let report = String::from_utf8(done.stderr).unwrap();
        assert!(report.starts_with(start) && report.contains("padded"), "{report}");
        assert_eq!((done.status.code(), done.stdout.is_empty()), (Some(status), status == 1));
    }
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
        [b"; caf\xe9\nsource_filename = \"caf\xe9.c\"\n", clean.as_bytes()].concat(),
    ] {
        assert_eq!(output(ARGUMENTS, &variant), expected);
    }
    assert!(refusal(ARGUMENTS, b"\xff\xfe;\0").contains("UTF-16"));
    assert!(refusal(ARGUMENTS, "@g\u{a0}= global i32 0".as_bytes()).contains("this is U+00A0"));
}

#[test]
fn strings_keep_bytes_that_are_not_utf8() {
    let object =
        wavelc("-mcpu=gfx900 -filetype=obj", b"@\"caf\xe9\" = addrspace(1) global [4 x i8] c\"\xfft\xe9\xfe\"").stdout;
    for bytes in [b"caf\xe9", b"\xfft\xe9\xfe"] {
        assert!(object.windows(bytes.len()).any(|window| window == bytes));
    }
}

#[test]
fn odd_names_stay_names() {
    let assembly = output("-mcpu=gfx1100", include_bytes!("../testdata/emit/odd-names.ll"));
    // The assembler takes a line break inside quotes as it stands.
    for text in [
        "\n\"k \\\"q\\\": \n- #x\":\n",
        "\n\"a b\n\\\"\\\\\":\n",
        ".name: !str \"k \\U00000022q\\U00000022: \\U0000000a- #x\"\n",
        ".name: !str \"true\"\n",
    ] {
        assert!(assembly.contains(text), "{text} in {assembly}");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wavelc"));
    command.arg("-mcpu=gfx900").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    // More than a pipe holds, in case a process that another test is starting still has the other end.
    let large = format!("@text = addrspace(1) global [200000 x i8] c\"{}\"", "ab".repeat(100_000));
    child.stdin.take().unwrap().write_all(large.as_bytes()).unwrap();
    let done = child.wait_with_output().unwrap();
    assert_eq!((done.status.code(), &done.stderr[..]), (Some(1), &b""[..]));
}

/// Runs the command in `folder` after the shell has set a limit. It must fail cleanly, and gives its message.
#[cfg(target_os = "linux")]
fn refusal_under(limit: &str, folder: &Path, arguments: &str) -> String {
    let script = format!("{limit}; exec \"$0\" -mcpu=gfx900 {arguments}");
    let done = Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_wavelc")]).current_dir(folder).output();
    let Output { status, stderr, .. } = done.unwrap();
    let message = String::from_utf8(stderr).unwrap();
    assert_eq!(status.code(), Some(1), "{message:.1000}");
    message
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named_and_leaves_the_old_output() {
    assert!(refusal("-mcpu=gfx900 -o /dev/full", DATA).starts_with("error: cannot write `/dev/full`: No space left"));

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("data.ll"), DATA).unwrap();
    fs::write(folder.path().join("data.s"), "old").unwrap();
    // A limit on the size of files fails a write as a full disk does.
    let message = refusal_under("trap '' XFSZ; ulimit -f 0", folder.path(), "data.ll");
    assert!(message.starts_with("error: cannot write `data.s`"), "{message}");
    assert_eq!(fs::read(folder.path().join("data.s")).unwrap(), b"old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn limits_are_met_within_four_gigabytes() {
    let folder = tempfile::tempdir().unwrap();
    let takes = |ty: &str| format!("define {ty} @f({ty} %a) {{\n  ret {ty} %a\n}}");
    for (input, limit) in [
        (takes("i16384"), "16383 bits"),
        (takes("<4000000000 x i64>"), "16383 elements"),
        (takes("ptr addrspace(16384)"), "address space is 16383"),
        (takes("[65537 x i8]"), "65536 scalars"),
        (takes("[4000000000 x {}]"), "65536 scalars"),
        ("@g = external global [4000000000 x [4000000000 x i64]]".into(), "128 TiB"),
        ("@g = addrspace(1) constant [900000000000 x i32] zeroinitializer".into(), "512 MiB"),
        ("@g = global { [5000000000 x i8], i8 } { [5000000000 x i8] undef, i8 1 }".into(), "512 MiB"),
    ] {
        fs::write(folder.path().join("large.ll"), &input).unwrap();
        let report = refusal_under("ulimit -v 4000000", folder.path(), "large.ll");
        assert!([limit, "[limit]", "large.ll:1:"].iter().all(|part| report.contains(part)), "{input}: {report}");
    }
}

#[test]
fn columns_count_characters_far_along_a_line() {
    let input = format!("; é\n@\"{}\" = global i32 4.2", "é".repeat(1000));
    let report = refusal("-mcpu=gfx900 -error-format=short", input.as_bytes());
    assert!(report.starts_with("<stdin>:2:1018: "), "{report}");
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
