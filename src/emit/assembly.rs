//! Assembly in the dialect of `llvm-mc`.

use std::borrow::Cow;
use std::ops::Range;

use gimli::SectionId;
use gimli::write::RelocationTarget;
use wavelc_isel::ir::{Linkage, Symbol, Visibility};
use wavelc_isel::mir::{Reference, ReferenceKind};
use wavelc_targets::{Descriptor, Feature, Instruction, Opcode, Operand, Target, bundles, print};

use super::launch::ENTRY_FIELD;
use super::lines::{self, Row};
use super::metadata::{self, Syntax};
use super::plan::{BLOCK_LABEL, END_LABEL, Function, Plan, READ_ONLY, Section, TEXT, Variable};
use crate::machine::preload::PROLOGUE_BYTES;

/// Appends text and numbers.
macro_rules! put {
    ($out:expr, $($piece:expr),+) => {{ $(Piece::append_to(&$piece, $out);)+ }};
}

trait Piece {
    fn append_to(&self, out: &mut Vec<u8>);
}

impl Piece for &str {
    #[inline(always)]
    fn append_to(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(self.as_bytes());
    }
}

impl Piece for Cow<'_, [u8]> {
    fn append_to(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(self);
    }
}

macro_rules! number_pieces {
    ($($number:ty),*) => {$(
        impl Piece for $number {
            fn append_to(&self, out: &mut Vec<u8>) {
                out.extend_from_slice(itoa::Buffer::new().format(*self).as_bytes());
            }
        }
    )*};
}
number_pieces!(u16, u32, u64, usize);

/// What is added to a symbol.
struct Addend(i64);

impl Piece for Addend {
    fn append_to(&self, out: &mut Vec<u8>) {
        if self.0 != 0 {
            put!(out, if self.0 < 0 { "-" } else { "+" }, self.0.unsigned_abs());
        }
    }
}

struct Writer<'a> {
    plan: &'a Plan<'a>,
    out: Vec<u8>,
    section: Option<usize>,
    is_branched_to: Vec<bool>,
    /// The last descriptor and where its lines are, since kernels in a row often have the same.
    last_descriptor: Option<(Descriptor, &'a Target, Range<usize>)>,
}

pub fn write(plan: &Plan) -> Vec<u8> {
    const TEXT_PER_CODE_BYTE: usize = 8;
    const TEXT_PER_FUNCTION: usize = 5000;
    let expected =
        plan.functions.iter().map(|function| function.size() as usize * TEXT_PER_CODE_BYTE + TEXT_PER_FUNCTION);
    let out = Vec::with_capacity(expected.sum());
    let mut writer = Writer { plan, out, section: None, is_branched_to: Vec::new(), last_descriptor: None };
    writer.module();
    writer.out
}

/// The assembler takes every byte between the quotes of a name as it stands, even a line break.
fn quoted(name: &[u8]) -> Cow<'static, [u8]> {
    let escaped = name.iter().flat_map(|&byte| matches!(byte, b'"' | b'\\').then_some(b'\\').into_iter().chain([byte]));
    [b'"'].into_iter().chain(escaped).chain([b'"']).collect()
}

/// In a string, unlike a name, the assembler resolves escapes.
fn string(bytes: &[u8]) -> Cow<'static, [u8]> {
    let mut text = vec![b'"'];
    for &byte in bytes {
        match byte {
            b' '..=b'~' if byte != b'"' && byte != b'\\' => text.push(byte),
            _ => text.extend([b'\\', b'0' + (byte >> 6), b'0' + (byte >> 3 & 7), b'0' + (byte & 7)]),
        }
    }
    text.push(b'"');
    text.into()
}

fn spelled(name: Cow<[u8]>) -> Cow<[u8]> {
    let is_plain = matches!(*name, [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] | [b'.', b'L', ..])
        && name.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'.');
    if is_plain { name } else { quoted(&name) }
}

/// Whether, in an operand, a name could be taken for a register or a modifier.
fn looks_like_register(name: &[u8]) -> bool {
    const STEMS: &str = "v s a m acc ttmp pc scc off null abs neg sext lit vccz execz lds_direct";
    const PREFIXES: &str = "vcc exec tba tma src_ shared_ private_ flat_scratch xnack_mask pops_exiting";
    let stem = &name[..name.len() - name.iter().rev().take_while(|byte| byte.is_ascii_digit()).count()];
    STEMS.split(' ').any(|word| word.as_bytes() == stem)
        || PREFIXES.split(' ').any(|word| name.starts_with(word.as_bytes()))
}

fn reference(plan: &Plan, out: &mut Vec<u8>, reference: Reference) {
    let kind = match reference.kind {
        ReferenceKind::RelativeLow => "@rel32@lo",
        ReferenceKind::RelativeHigh => "@rel32@hi",
        ReferenceKind::GotLow => "@gotpcrel32@lo",
        ReferenceKind::GotHigh => "@gotpcrel32@hi",
        ReferenceKind::AbsoluteLow => "@abs32@lo",
        ReferenceKind::AbsoluteHigh => "@abs32@hi",
    };
    let name = plan.name(reference.symbol);
    put!(out, if looks_like_register(&name) { quoted(&name) } else { spelled(name) }, kind, Addend(reference.addend));
}

impl<'a> Writer<'a> {
    fn module(&mut self) {
        let plan = self.plan;
        if plan.is_hsa() {
            put!(&mut self.out, "\t.amdgcn_target \"", plan.targets.id().as_str(), "\"\n");
            put!(&mut self.out, "\t.amdhsa_code_object_version ", plan.module.code_object_version(), "\n");
        }
        for (index, file) in plan.files.iter().enumerate() {
            put!(&mut self.out, "\t.file\t", index + 1, " ", string(&file.directory), " ", string(&file.name), "\n");
        }
        plan.functions.iter().enumerate().for_each(|(number, function)| self.function(number, function));
        if let Some(padding) = plan.padding() {
            self.enter(TEXT);
            put!(&mut self.out, "\t.p2alignl ", padding.align.ilog2(), ", ", padding.word, "\n");
            put!(&mut self.out, "\t.fill ", padding.words, ", 4, ", padding.word, "\n");
        }
        plan.variables.iter().for_each(|variable| self.variable(variable));
        for &(alias, target, offset) in &plan.aliases {
            let name =
                self.declare(alias, if plan.module.declaration(target).is_some() { "@function" } else { "@object" });
            put!(&mut self.out, "\t.set ", name, ", ", spelled(plan.name(target)), Addend(offset), "\n");
        }
        plan.undefined.iter().for_each(|&symbol| drop(self.declare(symbol, "")));
        self.debug_sections();
        if plan.is_hsa() {
            put!(&mut self.out, "\n\t.amdgpu_metadata\n---\n");
            metadata::write(plan, Syntax::Yaml, &mut self.out);
            put!(&mut self.out, "...\n\t.end_amdgpu_metadata\n");
        }
    }

    /// The assembler fills the line table itself, from the `.loc` directives.
    fn debug_sections(&mut self) {
        for (id, section) in lines::sections(self.plan) {
            self.section = None;
            put!(&mut self.out, "\t.section\t", id.name(), ",\"\",@progbits\n");
            if id == SectionId::DebugLine {
                continue;
            }
            let (bytes, mut written) = (section.bytes.slice(), 0);
            for relocation in &section.relocations {
                self.data(bytes, written..relocation.offset as u64);
                put!(&mut self.out, if relocation.size == 8 { "\t.quad\t" } else { "\t.long\t" });
                match relocation.target {
                    RelocationTarget::Section(id) => put!(&mut self.out, id.name(), Addend(relocation.addend), "\n"),
                    // A function's name might be bound to another object's definition.
                    RelocationTarget::Symbol(number) => {
                        let from_end = relocation.addend - i64::from(self.plan.functions[number].size());
                        put!(&mut self.out, END_LABEL, number, Addend(from_end), "\n");
                    }
                }
                written = relocation.offset as u64 + u64::from(relocation.size);
            }
            self.data(bytes, written..bytes.len() as u64);
        }
    }

    fn enter(&mut self, section: usize) {
        if self.section.replace(section) == Some(section) {
            return;
        }
        let Section { name, is_executable, is_writable, is_zeros } = self.plan.sections[section];
        let flags = if is_executable {
            ",\"ax\""
        } else if is_writable {
            ",\"aw\""
        } else {
            ",\"a\""
        };
        let kind = if is_zeros { ",@nobits\n" } else { ",@progbits\n" };
        let is_plain = name.iter().all(|&byte| byte.is_ascii_alphabetic() || byte == b'.' || byte == b'_');
        match section {
            TEXT => put!(&mut self.out, "\t.text\n"),
            _ => put!(&mut self.out, "\t.section\t", if is_plain { name.into() } else { quoted(name) }, flags, kind),
        }
    }

    /// States a symbol's binding, visibility and type, and gives its name as it is written.
    fn declare(&mut self, symbol: Symbol, kind: &str) -> Cow<'a, [u8]> {
        let name = spelled(self.plan.name(symbol));
        self.declare_as(symbol, &name, kind);
        name
    }

    fn declare_as(&mut self, symbol: Symbol, name: &[u8], kind: &str) {
        let (global, name) = (&self.plan.module.symbols[symbol], Cow::from(name));
        match global.visibility {
            Visibility::Default => {}
            Visibility::Hidden => put!(&mut self.out, "\t.hidden\t", name, "\n"),
            Visibility::Protected => put!(&mut self.out, "\t.protected\t", name, "\n"),
        }
        match global.linkage {
            Linkage::Private | Linkage::Internal => {}
            linkage => put!(&mut self.out, if linkage.is_weak() { "\t.weak\t" } else { "\t.globl\t" }, name, "\n"),
        }
        if !kind.is_empty() {
            put!(&mut self.out, "\t.type\t", name, ",", kind, "\n");
        }
    }

    fn function(&mut self, number: usize, function: &'a Function) {
        let Function { code, declaration, target, .. } = *function;
        self.out.push(b'\n');
        if let (Some(launch), false) = (&function.launch, self.plan.is_hsa()) {
            self.section = None;
            put!(&mut self.out, "\t.section\t.AMDGPU.config,\"\",@progbits\n");
            for [register, value] in launch.configuration(code, declaration.convention, target) {
                put!(&mut self.out, "\t.long\t", register, "\n\t.long\t", value, "\n");
            }
        }
        self.enter(function.section);
        let name = self.declare(code.symbol, "@function");
        put!(&mut self.out, "\t.p2align\t", function.align.ilog2(), "\n", name, ":\n");
        self.body(number, function);
        put!(&mut self.out, END_LABEL, number, ":\n\t.size\t", name, ", ", END_LABEL, number, "-", name, "\n");

        if let Some(launch) = function.hsa_launch() {
            self.enter(READ_ONLY);
            put!(&mut self.out, "\t.p2align\t6, 0x0\n");
            match name.contains(&b'\\') {
                true => self.descriptor_as_data(code.symbol, &launch.descriptor, target),
                false => self.descriptor(name, &launch.descriptor, target),
            }
        }
        self.summary(function);
    }

    fn descriptor(&mut self, name: Cow<[u8]>, descriptor: &Descriptor, target: &'a Target) {
        put!(&mut self.out, "\t.amdhsa_kernel ", name, "\n");
        match &self.last_descriptor {
            Some((last, last_target, lines)) if last == descriptor && std::ptr::eq(*last_target, target) => {
                self.out.extend_from_within(lines.clone());
            }
            _ => {
                let start = self.out.len();
                descriptor.print(target, self.plan.module.code_object_version(), &mut self.out);
                self.last_descriptor = Some((*descriptor, target, start..self.out.len()));
            }
        }
        put!(&mut self.out, "\t.end_amdhsa_kernel\n");
    }

    /// For a name with escapes, which `llvm-mc` resolves everywhere but in `.amdhsa_kernel`.
    fn descriptor_as_data(&mut self, kernel: Symbol, descriptor: &Descriptor, target: &Target) {
        let (name, bytes) = (self.plan.name(kernel), descriptor.to_bytes(target));
        let own = quoted(&[&name, &b".kd"[..]].concat());
        self.declare_as(kernel, &own, "@object");
        if self.plan.module.symbols[kernel].visibility == Visibility::Default {
            put!(&mut self.out, "\t.protected\t", quoted(&name), "\n");
        }
        put!(&mut self.out, own, ":\n");
        self.data(&bytes, 0..ENTRY_FIELD);
        put!(&mut self.out, "\t.quad\t", quoted(&name), "@rel64-", own, "\n");
        self.data(&bytes, ENTRY_FIELD + 8..bytes.len() as u64);
        put!(&mut self.out, "\t.size\t", own, ", ", bytes.len(), "\n");
    }

    fn body(&mut self, number: usize, Function { code, target, rows, .. }: &Function) {
        let (plan, out) = (self.plan, &mut self.out);
        self.is_branched_to.clear();
        self.is_branched_to.resize(code.blocks.len(), false);
        for instruction in &code.instructions {
            if let Operand::Symbol(block) = instruction.uses[0]
                && instruction.opcode.is_relative_branch()
            {
                self.is_branched_to[block as usize] = true;
            }
        }
        let (mut rows, mut position) = (rows.iter().peekable(), 0);
        for (index, block) in code.bodies().enumerate() {
            if self.is_branched_to[index] {
                put!(out, BLOCK_LABEL, number, "_", index, ":\n");
            }
            // The assembler fills the rest of a preloading kernel's prologue with the same nops.
            let is_padding = |instruction: &&Instruction| instruction.opcode == Opcode::SNop;
            let is_prologue = index == 0 && code.inputs.preloaded_dwords > 0;
            let padding = if is_prologue { block.iter().rev().take_while(is_padding).count() } else { 0 };
            for bundle in bundles(&block[..block.len() - padding]) {
                if let Some(Row { line, .. }) = rows.next_if(|row| row.position == position) {
                    put!(out, "\t.loc\t", line.file + 1, " ", line.number, " ", line.column, "\n");
                }
                position += 1;
                out.push(b'\t');
                print(bundle, target, out, &mut |symbol, out| match bundle[0].opcode.is_relative_branch() {
                    true => put!(out, BLOCK_LABEL, number, "_", symbol),
                    false => reference(plan, out, code.references[symbol as usize]),
                });
                out.push(b'\n');
            }
            if is_prologue {
                position += padding;
                put!(out, "\t.p2align\t", PROLOGUE_BYTES.ilog2(), "\n");
            }
        }
    }

    /// The comments that people and tools read in llc's output, under the same names.
    fn summary(&mut self, function: &Function) {
        let (out, totals, target) = (&mut self.out, &function.totals, function.target);
        put!(out, if function.launch.is_some() { "; Kernel info:" } else { "; Function info:" });
        put!(out, "\n; codeLenInByte = ", function.size(), "\n; TotalNumSgprs: ", totals.all_sgprs(target));
        put!(out, "\n; NumVgprs: ", totals.vgprs);
        if target.has(Feature::Agprs) {
            put!(out, "\n; NumAgprs: ", totals.agprs, "\n; TotalNumVgprs: ", totals.all_vgprs(target));
        }
        put!(out, "\n; ScratchSize: ", totals.scratch, "\n");
        if let Some(launch) = &function.launch {
            put!(out, "; LDSByteSize: ", launch.descriptor.lds_bytes, " bytes/workgroup (compile time only)\n");
            put!(out, "; Occupancy: ", launch.occupancy, "\n");
        }
    }

    fn variable(&mut self, &Variable { symbol, image, section, size, align }: &Variable) {
        self.out.push(b'\n');
        self.enter(section);
        let name = self.declare(symbol, "@object");
        put!(&mut self.out, "\t.p2align\t", align.ilog2(), ", 0x0\n", name, ":\n");
        let mut written = 0;
        for address in &image.addresses {
            self.data(&image.bytes, written..address.offset);
            let directive = if address.size == 8 { "\t.quad\t" } else { "\t.long\t" };
            put!(&mut self.out, directive, spelled(self.plan.name(address.symbol)), Addend(address.addend), "\n");
            written = address.offset + u64::from(address.size);
        }
        self.data(&image.bytes, written..size);
        put!(&mut self.out, "\t.size\t", name, ", ", size, "\n");
    }

    /// A range of an image, whose bytes may end early.
    fn data(&mut self, image: &[u8], range: Range<u64>) {
        const WORDS_PER_LINE: usize = 8;
        let bytes = &image[image.len().min(range.start as usize)..image.len().min(range.end as usize)];
        let length = bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        let length = (range.end - range.start).min(length.next_multiple_of(4) as u64) as usize;
        let word =
            |at: usize| u32::from_le_bytes([0, 1, 2, 3].map(|index| bytes.get(at + index).copied().unwrap_or(0)));
        for index in 0..length / 4 {
            let is_last = (index + 1) % WORDS_PER_LINE == 0 || index + 1 == length / 4;
            let separator = if index % WORDS_PER_LINE == 0 { "\t.long\t" } else { ", " };
            put!(&mut self.out, separator, word(4 * index), if is_last { "\n" } else { "" });
        }
        for at in length / 4 * 4..length {
            put!(&mut self.out, "\t.byte\t", word(at) & 0xff, "\n");
        }
        if range.start + (length as u64) < range.end {
            put!(&mut self.out, "\t.zero\t", range.end - range.start - length as u64, "\n");
        }
    }
}
