//! Inputs that grow in one way each, of the kinds that make compilers slow.
//!
//! A kernel starts with its work-item's number in `%item`, an input in `%x` and the addresses `%from` and `%to`, and
//! ends by storing one `i32`.

use std::fmt::Write;

type Writer = fn(&mut String, usize);

#[derive(Clone, Copy)]
pub struct Shape {
    pub name: &'static str,
    pub meaning: &'static str,
    pub write: Writer,
    /// The smaller of the two sizes that are timed.
    pub count: usize,
}

const fn shape(name: &'static str, write: Writer, count: usize, meaning: &'static str) -> Shape {
    Shape { name, meaning, write, count }
}

pub const ALL: [Shape; 13] = [
    shape("block", block, 20_000, "one block of N instructions"),
    shape("kernels", kernels, 2000, "N small kernels"),
    shape("ballots", ballots, 1000, "an else-if chain with N ballots"),
    shape("diamonds", diamonds, 1000, "N divergent if-else statements"),
    shape("loops", loops, 100, "divergent loops nested N deep"),
    shape("switch", switch, 1000, "a divergent switch of N cases"),
    shape("pressure", pressure, 500, "N values live around a loop"),
    shape("predecessors", predecessors, 1000, "N breaks and continues in one loop"),
    shape("phis", phis, 1000, "N phis that each join eight arms"),
    shape("calls", calls, 1000, "calls nested N deep"),
    shape("inlining", inlining, 80, "`alwaysinline` calls nested N deep"),
    shape("table", table, 200_000, "a constant table of N entries"),
    shape("debug", debug, 5000, "N lines with locations and variables"),
];

macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        let _ = writeln!($out, $($format)*);
    }};
}

pub fn text(write: Writer, count: usize) -> String {
    let mut out = String::from("target triple = \"amdgcn-amd-amdhsa\"\n");
    write(&mut out, count);
    out + "attributes #0 = { nounwind \"amdgpu-flat-work-group-size\"=\"64,64\" }\n"
}

/// `suffix` follows the attributes.
fn open_with(out: &mut String, name: &str, suffix: &str) {
    put!(out, "define amdgpu_kernel void @{name}(ptr addrspace(1) %out, ptr addrspace(1) %in) #0 {suffix}{{\nentry:");
    put!(out, "  %item = call i32 @llvm.amdgcn.workitem.id.x()");
    put!(out, "  %from = getelementptr i32, ptr addrspace(1) %in, i32 %item");
    put!(out, "  %to = getelementptr i32, ptr addrspace(1) %out, i32 %item");
    put!(out, "  %x = load i32, ptr addrspace(1) %from");
}

fn open(out: &mut String) {
    open_with(out, "k", "");
}

fn close(out: &mut String, result: &str) {
    put!(out, "  store i32 {result}, ptr addrspace(1) %to\n  ret void\n}}");
}

/// Defines `%loaded{number}`.
fn load(out: &mut String, number: usize) {
    put!(out, "  %place{number} = getelementptr i32, ptr addrspace(1) %from, i32 {}", 64 * number + 64);
    put!(out, "  %loaded{number} = load i32, ptr addrspace(1) %place{number}");
}

/// Defines `%test{number}`, a divergent condition that no other implies.
fn test(out: &mut String, number: usize) {
    put!(out, "  %mixed{number} = mul i32 %x, {}", 2 * number + 5);
    put!(out, "  %test{number} = icmp slt i32 %mixed{number}, {}", 613 * number);
}

/// Defines `%vote{name}` from a ballot on `value`.
fn vote(out: &mut String, name: &str, value: &str) {
    put!(out, "  %yes{name} = icmp ugt i32 {value}, %item");
    put!(out, "  %mask{name} = call i64 @llvm.amdgcn.ballot.i64(i1 %yes{name})");
    put!(out, "  %vote{name} = trunc i64 %mask{name} to i32");
}

fn incoming(count: usize, edge: impl Fn(usize) -> (String, String)) -> String {
    Vec::from_iter((0..count).map(edge).map(|(value, block)| format!("[ {value}, %{block} ]"))).join(", ")
}

/// Returns the name of a value that depends on `%{prefix}0` and the others.
fn fold(out: &mut String, prefix: &str, count: usize) -> String {
    (1..count).fold(format!("%{prefix}0"), |sum, number| {
        put!(out, "  %folded{number} = {} i32 {sum}, %{prefix}{number}", ["add", "xor"][number % 2]);
        format!("%folded{number}")
    })
}

fn block(out: &mut String, count: usize) {
    const INSTRUCTIONS_PER_ROUND: usize = 8;
    const CHAINS: usize = 6;
    open(out);
    let state = |round: usize, back| round.checked_sub(back).map_or("%x".into(), |round| format!("%state{round}"));
    let rounds = count / INSTRUCTIONS_PER_ROUND;
    for round in 0..rounds {
        load(out, round);
        put!(out, "  %product{round} = mul i32 %loaded{round}, {}", state(round, 1));
        put!(out, "  %shifted{round} = lshr i32 %product{round}, {}", round % 29 + 1);
        put!(out, "  %sum{round} = add i32 %shifted{round}, {}", state(round, CHAINS));
        put!(out, "  %less{round} = icmp ult i32 %sum{round}, %loaded{round}");
        put!(out, "  %state{round} = select i1 %less{round}, i32 %sum{round}, i32 %product{round}");
        if round % 2 == 1 {
            put!(out, "  %slot{round} = getelementptr i32, ptr addrspace(1) %to, i32 {}", 64 * round);
            put!(out, "  store i32 %state{round}, ptr addrspace(1) %slot{round}");
        }
    }
    close(out, &state(rounds, 1));
}

pub fn kernels(out: &mut String, count: usize) {
    for number in 0..count {
        open_with(out, &format!("k{number}"), "");
        test(out, number);
        put!(out, "  br i1 %test{number}, label %voters, label %end\nvoters:");
        vote(out, "", &format!("%mixed{number}"));
        put!(out, "  br label %end\nend:\n  %result = phi i32 [ %vote, %voters ], [ %x, %entry ]");
        close(out, "%result");
    }
}

fn ballots(out: &mut String, count: usize) {
    open(out);
    for number in 0..count {
        test(out, number);
        put!(out, "  br i1 %test{number}, label %arm{number}, label %else{number}\narm{number}:");
        vote(out, &number.to_string(), &format!("%mixed{number}"));
        put!(out, "  br label %end\nelse{number}:");
    }
    let arms = incoming(count, |number| (format!("%vote{number}"), format!("arm{number}")));
    put!(out, "  br label %end\nend:\n  %result = phi i32 {arms}, [ %x, %else{} ]", count - 1);
    close(out, "%result");
}

pub fn diamonds(out: &mut String, count: usize) {
    open(out);
    let result = (0..count).fold("%item".into(), |sum: String, number| {
        test(out, number);
        put!(out, "  br i1 %test{number}, label %add{number}, label %xor{number}");
        for (op, voted) in [("add", &format!("%mixed{number}")), ("xor", &sum)] {
            put!(out, "{op}{number}:");
            vote(out, &format!(".{op}{number}"), voted);
            put!(out, "  %sum.{op}{number} = {op} i32 {sum}, %vote.{op}{number}\n  br label %join{number}");
        }
        put!(out, "join{number}:");
        put!(out, "  %sum{number} = phi i32 [ %sum.add{number}, %add{number} ], [ %sum.xor{number}, %xor{number} ]");
        format!("%sum{number}")
    });
    close(out, &result);
}

fn loops(out: &mut String, count: usize) {
    open(out);
    let (mut outside, mut sum) = ("entry".to_owned(), "%x".to_owned());
    for depth in 0..count {
        put!(out, "  br label %header{depth}\nheader{depth}:");
        put!(out, "  %trip{depth} = phi i32 [ 0, %{outside} ], [ %next{depth}, %latch{depth} ]");
        put!(out, "  %entering{depth} = phi i32 [ {sum}, %{outside} ], [ %leaving{depth}, %latch{depth} ]");
        (outside, sum) = (format!("header{depth}"), format!("%entering{depth}"));
    }
    vote(out, "", &sum);
    sum = "%vote".into();
    for depth in (0..count).rev() {
        put!(out, "  br label %latch{depth}\nlatch{depth}:\n  %leaving{depth} = add i32 {sum}, %trip{depth}");
        put!(out, "  %next{depth} = add i32 %trip{depth}, 1\n  %bound{depth} = and i32 %x, {}", depth % 7 + 1);
        put!(out, "  %again{depth} = icmp ult i32 %next{depth}, %bound{depth}");
        put!(out, "  br i1 %again{depth}, label %header{depth}, label %exit{depth}\nexit{depth}:");
        sum = format!("%leaving{depth}");
    }
    close(out, &sum);
}

fn switch(out: &mut String, count: usize) {
    open(out);
    let cases = Vec::from_iter((0..count).map(|number| format!("i32 {}, label %case{number}", 3 * number)));
    put!(out, "  switch i32 %x, label %end [\n    {}\n  ]", cases.join("\n    "));
    for number in 0..count {
        put!(out, "case{number}:\n  %scaled{number} = mul i32 %item, {}", number + 2);
        put!(out, "  %value{number} = xor i32 %scaled{number}, {}\n  br label %end", 17 * number);
    }
    let arms = incoming(count, |number| (format!("%value{number}"), format!("case{number}")));
    put!(out, "end:\n  %result = phi i32 {arms}, [ %x, %entry ]");
    close(out, "%result");
}

fn pressure(out: &mut String, count: usize) {
    open(out);
    (0..count).for_each(|number| load(out, number));
    put!(out, "  %trips = load i32, ptr addrspace(1) %in\n  br label %loop\nloop:");
    put!(out, "  %trip = phi i32 [ 0, %entry ], [ %next, %loop ]");
    (0..count).for_each(|at| put!(out, "  %old{at} = phi i32 [ %loaded{at}, %entry ], [ %new{at}, %loop ]"));
    for number in 0..count {
        put!(out, "  %scaled{number} = mul i32 %old{}, %x", (number + 7) % count);
        put!(out, "  %new{number} = add i32 %old{number}, %scaled{number}");
    }
    put!(out, "  %next = add i32 %trip, 1\n  %again = icmp ult i32 %next, %trips");
    put!(out, "  br i1 %again, label %loop, label %end\nend:");
    let result = fold(out, "new", count);
    close(out, &result);
}

fn predecessors(out: &mut String, count: usize) {
    open(out);
    let edges =
        |parity| incoming(count / 2, |at| (format!("%sum{}", 2 * at + parity), format!("step{}", 2 * at + parity)));
    put!(out, "  br label %loop\nloop:\n  %state = phi i32 [ %x, %entry ], {}\n  br label %step0", edges(0));
    for number in 0..count {
        put!(out, "step{number}:\n  %sum{number} = mul i32 %state, {}", 2 * number + 3);
        put!(out, "  %leaves{number} = icmp ult i32 %sum{number}, %item");
        put!(out, "  br i1 %leaves{number}, label %{}, label %step{}", ["loop", "end"][number % 2], number + 1);
    }
    put!(out, "step{count}:\n  br label %end\nend:\n  %result = phi i32 {}, [ 0, %step{count} ]", edges(1));
    close(out, "%result");
}

fn phis(out: &mut String, count: usize) {
    const ARMS: usize = 8;
    open(out);
    (0..ARMS).for_each(|arm| load(out, arm));
    let cases = Vec::from_iter((1..ARMS).map(|arm| format!("i32 {arm}, label %arm{arm}")));
    put!(out, "  switch i32 %x, label %arm0 [ {} ]", cases.join(" "));
    for arm in 0..ARMS {
        put!(out, "arm{arm}:");
        (0..count).for_each(|at| put!(out, "  %value{arm}.{at} = mul i32 %loaded{arm}, {}", 2 * at + 3));
        put!(out, "  br label %end");
    }
    put!(out, "end:");
    for number in 0..count {
        let arms = incoming(ARMS, |arm| (format!("%value{arm}.{number}"), format!("arm{arm}")));
        put!(out, "  %joined{number} = phi i32 {arms}");
    }
    let result = fold(out, "joined", count);
    close(out, &result);
}

fn call_chain(out: &mut String, count: usize, inlining: &str) {
    open(out);
    put!(out, "  %result = call i32 @level0(i32 %x, i32 %item)");
    close(out, "%result");
    for depth in 0..count {
        put!(out, "define internal i32 @level{depth}(i32 %a, i32 %b) {inlining} #0 {{");
        put!(out, "  %scaled = mul i32 %a, {}\n  %mixed = xor i32 %scaled, %b", 2 * depth + 3);
        put!(out, "  %deeper = call i32 @level{}(i32 %b, i32 %mixed)", depth + 1);
        put!(out, "  %high = lshr i32 %deeper, 3\n  %result = add i32 %deeper, %high\n  ret i32 %result\n}}");
    }
    put!(out, "define internal i32 @level{count}(i32 %a, i32 %b) {inlining} #0 {{\n  ret i32 %b\n}}");
}

fn calls(out: &mut String, count: usize) {
    call_chain(out, count, "noinline");
}

fn inlining(out: &mut String, count: usize) {
    call_chain(out, count, "alwaysinline");
}

fn table(out: &mut String, count: usize) {
    let entries = Vec::from_iter((0..count as u32).map(|at| format!("i32 {}", at.wrapping_mul(0x9e37_79b9) as i32)));
    put!(out, "@table = internal addrspace(4) constant [{count} x i32] [{}]", entries.join(", "));
    open(out);
    put!(out, "  %entry.at = getelementptr i32, ptr addrspace(4) @table, i32 %x");
    put!(out, "  %result = load i32, ptr addrspace(4) %entry.at");
    close(out, "%result");
}

/// Each line is inlined from a function of its own, and has a variable.
fn debug(out: &mut String, count: usize) {
    const SHARED_NODES: usize = 6;
    let nodes = |line: usize| [0, 1, 2, 3].map(|node| format!("!{}", SHARED_NODES + 4 * line + node));
    open_with(out, "k", "!dbg !2 ");
    let result = (0..count).fold("%x".into(), |value: String, line| {
        let ([_, variable, _, location], op) = (nodes(line), ["mul", "add", "xor"][line % 3]);
        put!(out, "  %value{line} = {op} i32 {value}, {}, !dbg {location}", ["%x", "%item"][line % 2]);
        put!(out, "    #dbg_value(i32 %value{line}, {variable}, !DIExpression(), {location})");
        format!("%value{line}")
    });
    close(out, &result);
    let subprogram = "scope: !1, file: !1, type: !3, spFlags: DISPFlagDefinition, unit: !0";
    put!(out, "!llvm.dbg.cu = !{{!0}}\n!llvm.module.flags = !{{!5}}");
    put!(out, "!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)");
    put!(
        out,
        "!1 = !DIFile(filename: \"kernel.c\", directory: \".\")\n!2 = distinct !DISubprogram(name: \"k\", {subprogram})"
    );
    put!(
        out,
        "!3 = !DISubroutineType(types: !{{}})\n!4 = !DIBasicType(name: \"int\", size: 32, encoding: DW_ATE_signed)"
    );
    put!(out, "!5 = !{{i32 2, !\"Debug Info Version\", i32 3}}");
    for line in 0..count {
        let ([function, variable, call, location], number) = (nodes(line), line + 1);
        put!(out, "{function} = distinct !DISubprogram(name: \"step{line}\", line: {number}, {subprogram})");
        put!(
            out,
            "{variable} = !DILocalVariable(name: \"value\", scope: {function}, file: !1, line: {number}, type: !4)"
        );
        put!(out, "{call} = distinct !DILocation(line: {}, column: 3, scope: !2)", count + number);
        put!(out, "{location} = !DILocation(line: {number}, column: 9, scope: {function}, inlinedAt: {call})");
    }
}

#[cfg(test)]
mod tests {
    use wavelc::Options;

    #[test]
    fn every_shape_compiles_cleanly() {
        let options = Options { processor: "gfx1100".into(), verify: true, ..Options::default() };
        for shape in super::ALL {
            let compilation = wavelc::compile(super::text(shape.write, 16).as_bytes(), &options);
            assert!(compilation.output.is_some() && compilation.reports.is_empty(), "{}", shape.name);
        }
    }
}
