//! The Rust API as a program that embeds the compiler sees it.

use std::thread;

use wavelc::report::Severity;
use wavelc::sim::{Argument, ErrorKind, Launch};
use wavelc::{Compilation, FileType, Indeterminacy, Kind, Options, Stop};

const COUNT: &[u8] = include_bytes!("../testdata/ballots/count.ll");

fn target(processor: &str) -> Options {
    Options { processor: processor.into(), ..Options::default() }
}

fn assembly(source: &[u8], options: &Options) -> String {
    String::from_utf8(wavelc::compile(source, options).output.unwrap()).unwrap()
}

#[test]
fn threads_get_what_one_thread_gets() {
    fn crosses_threads<T: Send + Sync + 'static>(value: T) -> T {
        value
    }
    let options = crosses_threads(["gfx900", "gfx942", "gfx1030", "gfx1100"].map(target));
    let expected = options.each_ref().map(|options| crosses_threads(wavelc::compile(COUNT, options)));
    thread::scope(|scope| {
        for (options, expected) in options.iter().zip(&expected).cycle().take(8) {
            scope.spawn(move || {
                for Compilation { output, kernels, .. } in (0..20).map(|_| wavelc::compile(COUNT, options)) {
                    assert!(output.is_some());
                    assert_eq!((&output, &kernels), (&expected.output, &expected.kernels));
                }
            });
        }
    });
}

#[test]
fn a_kernel_is_described_as_its_metadata_describes_it() {
    let source = br#"
        @shared = addrspace(3) global [96 x i32] undef
        define i32 @callee(i32 %index) noinline {
          %array = alloca [100 x i32], addrspace(5)
          %place = getelementptr i32, ptr addrspace(5) %array, i32 %index
          %value = load volatile i32, ptr addrspace(5) %place
          ret i32 %value
        }
        define amdgpu_kernel void @caller(i32 %index) "amdgpu-flat-work-group-size"="1,128" {
          %value = call i32 @callee(i32 %index)
          store volatile i32 %value, ptr addrspace(3) @shared
          ret void
        }"#;
    let text = assembly(source, &target("gfx942"));
    let kernels = wavelc::compile(source, &Options { file_type: FileType::Null, ..target("gfx942") }).kernels;
    let [kernel] = &kernels[..] else { panic!("{kernels:?}") };
    assert_eq!((kernel.name.as_str(), kernel.lds_bytes, kernel.max_workgroup_size), ("caller", 384, 128));
    assert!(kernel.scratch_bytes >= 400 && !kernel.dynamic_stack && kernel.occupancy == 8, "{kernel:?}");
    for (key, count) in [
        (".sgpr_count:", kernel.sgprs),
        (".vgpr_count:", kernel.vgprs),
        (".agpr_count:", kernel.agprs),
        (".private_segment_fixed_size:", kernel.scratch_bytes),
        (".kernarg_segment_size:", kernel.kernarg_bytes),
        (".wavefront_size:", kernel.wave_size),
    ] {
        let stated = text.lines().find_map(|line| line.split_once(key)).unwrap().1;
        assert_eq!(stated.trim(), count.to_string(), "{key}");
    }
}

#[test]
fn a_warning_can_be_silenced_or_made_an_error() {
    let mut options = Options { features: "+no-such-feature".into(), ..target("gfx1100") };
    let warned = wavelc::compile(COUNT, &options);
    assert_eq!((warned.reports[0].severity, warned.kernels.len()), (Severity::Warning, 1));
    assert!(warned.render("count.ll", COUNT).starts_with("warning: "));

    options.warnings_are_errors = true;
    let refused = wavelc::compile(COUNT, &options);
    assert!(refused.output.is_none() && refused.kernels.is_empty());

    assert!(options.silence("unknown-featur").unwrap_err().to_string().contains("did you mean `unknown-feature`"));
    options.silence("unknown-feature").unwrap();
    assert_eq!(wavelc::compile(COUNT, &options).reports, []);
}

#[test]
fn an_unknown_code_object_version_is_refused() {
    for version in [0, 3, 7] {
        let compilation = wavelc::compile(COUNT, &Options { code_object_version: Some(version), ..target("gfx1100") });
        assert!(compilation.render("count.ll", COUNT).contains(&format!("code object version {version}")));
        assert!(compilation.output.is_none());
    }
}

#[test]
fn products_and_sums_fuse_only_when_asked() {
    let source = b"define float @f(float %a, float %b, float %c) {
          %product = fmul float %a, %b
          %difference = fsub float %product, %c
          ret float %difference
        }";
    for contract in [false, true] {
        assert_eq!(assembly(source, &Options { contract, ..target("gfx1100") }).contains("v_fma"), contract);
    }
}

#[test]
fn options_that_give_text_do_not_keep_a_kernel_from_running() {
    let options = Options { stop_after: Some(Stop::Fold), print_target_features: true, ..target("gfx1100") };
    let arguments = vec![Argument::Buffer(vec![0; 4]), Argument::Buffer(vec![1; 4])];
    let outcome = wavelc::run(COUNT, &options, None, Launch { arguments, ..Launch::default() }).output.unwrap();
    assert_eq!(outcome.unwrap().buffers[0], [1, 0, 0, 0]);
}

#[test]
fn a_code_object_runs_but_is_not_interpreted() {
    let object = wavelc::compile(COUNT, &Options { file_type: FileType::Hsaco, ..target("gfx1100") }).output.unwrap();
    let launch = |items| Launch {
        arguments: vec![Argument::Buffer(vec![0; 4]), Argument::Buffer(vec![1; 4])],
        ..Launch::of_grid(&[], &[items], &[]).unwrap()
    };
    let run = |items| wavelc::run(&object, &Options::default(), None, launch(items)).output.unwrap();
    assert_eq!(run(1).unwrap().buffers[0], [1, 0, 0, 0]);
    assert_eq!(run(2).unwrap_err().kind, ErrorKind::Memory);

    let refused = wavelc::interpret(&object, &Options::default(), None, &launch(1), Indeterminacy::Allowed);
    assert_eq!(refused.reports[0].kind, Kind::Syntax);
    assert!(refused.reports[0].message.contains("ELF object"));
}
