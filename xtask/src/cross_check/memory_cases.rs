//! The modules of atomics, fences and volatile accesses that are compiled by both wavelc and llc.

const FLAT: u32 = 0;
const GLOBAL: u32 = 1;
const LOCAL: u32 = 3;
const PRIVATE: u32 = 5;

const METADATA: &str = r#"
attributes #0 = { nounwind }
attributes #1 = { nounwind "denormal-fp-math-f32"="preserve-sign,preserve-sign" }
!0 = !{}
!1 = !{i32 5, i32 6}
!2 = !{i32 1}
!3 = !{!"amdgpu-synchronize-as", !"local"}
!4 = !{!"amdgpu-synchronize-as", !"global"}
"#;

/// A module, and the text of each case in it.
#[derive(Default)]
pub struct Suite {
    pub module: String,
    pub cases: Vec<String>,
}

/// Both compilers drop a wait for a counter that is known to be zero, so one access of each kind is left outstanding
/// around a case. A trap marks each end of it.
const SURROUNDINGS: &str = r#"
store atomic i32 0, ptr addrspace(1) %far syncscope("singlethread") monotonic, align 4
%far.N = atomicrmw add ptr addrspace(1) %far, i32 1 syncscope("singlethread") monotonic
%near.N = load atomic i32, ptr addrspace(3) %near syncscope("singlethread") monotonic, align 4
call void @llvm.debugtrap()
CASE
call void @llvm.debugtrap()
%both.N = add i32 %far.N, %near.N
%all.N = add i32 %both.N, RESULT
store atomic i32 %all.N, ptr addrspace(1) %far syncscope("singlethread") monotonic, align 4
"#;

/// Every ordering, scope and address space.
pub fn orderings() -> Suite {
    const CASES_IN_FUNCTION: usize = 12;
    const SCOPES: [&str; 5] = ["singlethread", "wavefront", "workgroup", "agent", ""];
    let one_space = SCOPES.map(|scope| format!("{scope}-one-as").trim_start_matches('-').to_owned());
    let scopes = SCOPES.map(String::from).into_iter().chain(one_space).map(|scope| format!("syncscope(\"{scope}\")"));
    let mut cases = Vec::new();
    for space in [FLAT, GLOBAL, LOCAL, PRIVATE] {
        let pointer = format!("ptr addrspace({space}) %p{space}");
        for (volatile, hint) in [("volatile", ""), ("", ", !nontemporal !2"), ("volatile", ", !nontemporal !2")] {
            cases.push(format!("%r.N = load {volatile} i32, {pointer}{hint}"));
            cases.push(format!("store {volatile} i32 %v, {pointer}{hint}"));
            for ordering in ["unordered", "monotonic"] {
                cases.push(format!("%r.N = load atomic {volatile} i32, {pointer} {ordering}, align 4{hint}"));
                cases.push(format!("store atomic {volatile} i32 %v, {pointer} {ordering}, align 4{hint}"));
            }
            cases.extend(
                (space != PRIVATE)
                    .then(|| format!("%r.N = atomicrmw {volatile} add {pointer}, i32 %v monotonic{hint}")),
            );
        }
        for scope in scopes.clone() {
            for ordering in ["unordered", "monotonic", "acquire", "seq_cst"] {
                cases.push(format!("%r.N = load atomic i32, {pointer} {scope} {ordering}, align 4"));
                cases.push(format!(
                    "store atomic i32 %v, {pointer} {scope} {}, align 4",
                    ordering.replace("acquire", "release")
                ));
            }
            // On scratch the others are a plain load and store, which either compiler may merge with the next.
            for ordering in
                ["monotonic", "acquire", "release", "acq_rel", "seq_cst"].into_iter().filter(|_| space != PRIVATE)
            {
                cases.extend(
                    ["", "%r.N = "].map(|result| format!("{result}atomicrmw add {pointer}, i32 %v {scope} {ordering}")),
                );
                let exchange =
                    |failure| format!("%pair.N = cmpxchg {pointer}, i32 %v, i32 %w {scope} {ordering} {failure}");
                cases.push(exchange("acquire"));
                cases.extend(
                    ["monotonic", "seq_cst"]
                        .map(|failure| exchange(failure) + "\n%r.N = extractvalue {i32, i1} %pair.N, 0"),
                );
                if space == FLAT && ordering != "monotonic" {
                    cases.extend(
                        ["", ", !mmra !3", ", !mmra !4"].map(|limit| format!("fence {scope} {ordering}{limit}")),
                    );
                }
            }
        }
    }
    let pointers = [FLAT, GLOBAL, LOCAL, PRIVATE].map(|space| format!("ptr addrspace({space}) %p{space}")).join(", ");
    let mut module = String::from(METADATA);
    for (number, group) in cases.chunks(CASES_IN_FUNCTION).enumerate() {
        module += &format!(
            "define void @case{number}({pointers}, i32 %v, i32 %w, ptr addrspace(1) %far, ptr addrspace(3) %near) #0 {{"
        );
        for (index, case) in group.iter().enumerate() {
            let result = if case.contains("%r.N") { "%r.N" } else { "0" };
            module += &SURROUNDINGS.replace("CASE", case).replace("RESULT", result).replace(".N", &format!(".{index}"));
        }
        module += "ret void\n}\n";
    }
    Suite { module, cases }
}

/// Every operation and type, with all that decides between an instruction and a loop. Each case is a function.
pub fn operations() -> Suite {
    const ROWS: [(&str, &[&str]); 5] = [
        ("xchg add sub and nand or xor max min umax umin uinc_wrap udec_wrap usub_cond usub_sat", &["i32", "i64"]),
        ("xchg add and or", &["i8"]),
        ("xor umax", &["i16"]),
        ("xchg fsub fminimum fmaximum", &["float"]),
        ("fadd fmin fmax", &["float", "double", "half", "<2 x half>", "<2 x bfloat>"]),
    ];
    const AGENT: &str = "syncscope(\"agent\")";
    const PROMISES: [&str; 3] = ["", ", !amdgpu.no.remote.memory !0", ", !amdgpu.no.fine.grained.memory !0"];
    let mut suite = Suite { module: METADATA.into(), cases: Vec::new() };
    let mut places = vec![(LOCAL, "", ""), (PRIVATE, "", "")];
    for (space, scope) in [(FLAT, ""), (FLAT, AGENT), (GLOBAL, ""), (GLOBAL, AGENT)] {
        places.extend(PROMISES.map(|promise| (space, scope, promise)));
    }
    for (space, scope, promise) in places {
        let pointer = format!("ptr addrspace({space}) %p");
        let mut add = |ty: &str, flushes_denormals: bool, case: String| {
            let (result, value) = if case.contains("%r =") { (ty, "%r") } else { ("void", "") };
            let (number, attributes) = (suite.cases.len(), u8::from(flushes_denormals));
            suite.module += &format!(
                "define {result} @case{number}({pointer}, {ty} %v, {ty} %w) #{attributes} {{\n{case}\nret {result} {value}\n}}\n"
            );
            suite.cases.push(format!("{case} #{attributes}"));
        };
        // The orderings vary too, to show that a loop keeps them.
        let (ordering, not_private) =
            if scope == AGENT { ("acq_rel", ", !noalias.addrspace !1") } else { ("monotonic", "") };
        let rest = format!("{promise}{}", if space == FLAT { not_private } else { "" });
        for (operations, types) in ROWS {
            for (operation, ty) in
                operations.split(' ').flat_map(|operation| types.iter().map(move |&ty| (operation, ty)))
            {
                // llc crashes on these from gfx1030 on.
                if (operation, ty) == ("usub_sat", "i32") && matches!(space, FLAT | LOCAL) {
                    continue;
                }
                for result in ["%r = ", ""].into_iter().filter(|result| operation == "fadd" || !result.is_empty()) {
                    let case = format!("{result}atomicrmw {operation} {pointer}, {ty} %v {scope} {ordering}{rest}");
                    if (operation, ty) == ("fadd", "float") {
                        add(ty, true, case.clone());
                        add(ty, false, format!("{case}, !amdgpu.ignore.denormal.mode !0"));
                    }
                    add(ty, false, case);
                }
            }
        }
        // Without a release llc makes this a load. wavelc keeps the atomic, which is stronger.
        if space == GLOBAL {
            add("i32", false, format!("%r = atomicrmw xor {pointer}, i32 0 {scope} release{rest}"));
        }
        for ty in ["i8", "i16", "i64"].into_iter().filter(|_| promise.is_empty()) {
            let exchange = format!("%pair = cmpxchg {pointer}, {ty} %v, {ty} %w {scope} {ordering} monotonic{rest}");
            add(ty, false, format!("{exchange}\n%r = extractvalue {{{ty}, i1}} %pair, 0"));
            add(ty, false, format!("%r = load atomic {ty}, {pointer} {scope} monotonic, align 8"));
            add(ty, false, format!("store atomic {ty} %v, {pointer} {scope} monotonic, align 8"));
        }
    }
    suite
}
