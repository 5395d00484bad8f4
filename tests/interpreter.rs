//! What the interpreter refuses, and its rule of convergence. The executed files in `testdata/` test its values.

use wavelc::{Indeterminacy, Options};
use wavelc_sim::{Argument, Launch};

/// Runs four work-items on a buffer of four words, and gives the words or the message.
fn run(body: &str, indeterminacy: Indeterminacy) -> Result<Vec<u32>, String> {
    let source = format!(
        "define amdgpu_kernel void @k(ptr addrspace(1) %out) {{
        entry:
          %t = call i32 @llvm.amdgcn.workitem.id.x()
          %own = getelementptr i32, ptr addrspace(1) %out, i32 %t
          {body}
          ret void
        }}"
    );
    let options = Options { processor: "gfx1100".into(), ..Options::default() };
    let arguments = vec![Argument::Buffer(vec![0; 16])];
    let launch = Launch { block: [4, 1, 1], arguments, step_limit: 1000, ..Launch::default() };
    let run = wavelc::interpret(source.as_bytes(), &options, None, &launch, indeterminacy);
    let outcome = run.output.ok_or_else(|| run.reports[0].message.clone())?;
    Ok(outcome.buffers[0].as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect())
}

#[track_caller]
fn assert_refused(body: &str, indeterminacy: Indeterminacy, saying: &str) {
    let message = run(body, indeterminacy).expect_err(body);
    assert!(message.contains(saying), "{body}: {message}");
}

#[test]
fn undefined_behaviour_is_an_error() {
    for (body, saying) in [
        ("%q = udiv i32 1, %t", "division by zero"),
        ("store i64 0, ptr addrspace(1) %own, align 4", "8 bytes at offset 12 lies outside 16 bytes"),
        ("%x = load i32, ptr addrspace(1) null", "reaches no buffer"),
        ("%c = icmp ult i32 %t, 3 call void @llvm.assume(i1 %c)", "assumption does not hold"),
        ("br label %again again: br label %again end:", "step limit"),
        ("call void asm \"s_nop 0\", \"\"()", "does not model `s_nop 0`"),
        ("%x = zext i32 %t to i256", "does not model the type `i256`"),
    ] {
        assert_refused(body, Indeterminacy::Allowed, saying);
    }
}

#[test]
fn open_results_are_refused_on_request() {
    let stored = |value: &str| format!("{value} store i32 %x, ptr addrspace(1) %own");
    for (body, saying) in [
        ("store i32 %t, ptr addrspace(1) %out".into(), "races"),
        ("store i32 %t, ptr addrspace(1) %own %x = load i32, ptr addrspace(1) %out".into(), "races"),
        (stored("%x = sub nuw i32 %t, 1"), "leaves open"),
        (stored("%x = shl i32 %t, 32"), "leaves open"),
        (stored("%p = alloca i32, addrspace(5) %x = load i32, ptr addrspace(5) %p"), "leaves open"),
        (stored("%n = fdiv float 0.0, 0.0 %x = bitcast float %n to i32"), "leaves open"),
        (stored("%x = call i32 @llvm.amdgcn.readlane.i32(i32 %t, i32 9)"), "leaves open"),
        ("%c = call i1 @llvm.amdgcn.inverse.ballot.i32(i32 %t) br i1 %c, label %a, label %a a:".into(), "a branch"),
    ] {
        assert_refused(&body, Indeterminacy::Refused, saying);
        assert!(run(&body, Indeterminacy::Allowed).is_ok(), "{body}");
    }
    let sum = "%old = atomicrmw add ptr addrspace(1) %out, i32 %t monotonic";
    assert_eq!(run(sum, Indeterminacy::Refused), Ok(vec![6, 0, 0, 0]));
}

#[test]
fn lanes_meet_in_the_same_trip_and_after_the_loop() {
    // Lane t leaves on trip t. The last ballot that it saw in the loop is in the high digit.
    let body = "
          br label %loop
        loop:
          %trip = phi i32 [ 0, %entry ], [ %next, %loop ]
          %inside = call i32 @llvm.amdgcn.ballot.i32(i1 true)
          %next = add i32 %trip, 1
          %leaves = icmp eq i32 %trip, %t
          br i1 %leaves, label %after, label %loop
        after:
          %outside = call i32 @llvm.amdgcn.ballot.i32(i1 true)
          %high = shl i32 %inside, 4
          %both = or i32 %high, %outside
          store i32 %both, ptr addrspace(1) %own";
    assert_eq!(run(body, Indeterminacy::Refused), Ok(vec![0xff, 0xef, 0xcf, 0x8f]));
}
