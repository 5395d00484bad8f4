//! Puts functions, descriptors, variables and metadata into sections, with their symbols and relocations.

use std::borrow::Cow;

use cranelift_entity::SecondaryMap;
use gimli::write::RelocationTarget;
use object::elf::{self, SectionFlags, SectionType};
use object::write::elf::{Rel, SectionHeader};
use rustc_hash::FxHashMap;
use wavelc_isel::ir::{self, Origin, Visibility};
use wavelc_isel::mir::ReferenceKind;
use wavelc_targets::Descriptor;

use crate::emit::launch::ENTRY_FIELD;
use crate::emit::lines;
use crate::emit::metadata::{self, Syntax};
use crate::emit::plan::{Function, NOP, Plan, READ_ONLY, TEXT};

/// The `R_AMDGPU_*` relocations, with their numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RelocationKind {
    AbsoluteLow = 1,
    AbsoluteHigh = 2,
    Absolute64 = 3,
    Relative64 = 5,
    Absolute32 = 6,
    GotLow = 8,
    GotHigh = 9,
    RelativeLow = 10,
    RelativeHigh = 11,
    /// The address at which the object was loaded, plus the addend.
    LoadBase64 = 13,
}

#[derive(Clone, Copy)]
pub struct Relocation {
    pub offset: u64,
    pub kind: RelocationKind,
    /// An index into [`Contents::symbols`].
    pub symbol: usize,
    pub addend: i64,
}

impl RelocationKind {
    /// The bytes that it fills.
    pub fn size(self) -> usize {
        if matches!(self, Self::Absolute64 | Self::Relative64 | Self::LoadBase64) { 8 } else { 4 }
    }
}

impl Relocation {
    /// `r_sym` is the symbol's number in the file's table.
    pub fn entry(&self, r_sym: u32) -> Rel {
        Rel { r_offset: self.offset, r_sym, r_type: elf::RelocationType(self.kind as u32), r_addend: self.addend }
    }
}

pub struct Section<'a> {
    pub name: &'a [u8],
    pub kind: SectionType,
    pub flags: SectionFlags,
    pub align: u64,
    pub is_used: bool,
    pub bytes: Vec<u8>,
    /// The size of a section that has no bytes in the file.
    zeros: u64,
    pub relocations: Vec<Relocation>,
}

impl<'a> Section<'a> {
    fn new(name: &'a [u8], kind: SectionType, flags: SectionFlags) -> Section<'a> {
        Section { name, kind, flags, align: 1, is_used: false, bytes: Vec::new(), zeros: 0, relocations: Vec::new() }
    }

    pub fn is_loaded(&self) -> bool {
        self.flags.0 & elf::SHF_ALLOC.0 != 0
    }

    pub fn header(&self) -> SectionHeader {
        SectionHeader {
            sh_type: self.kind,
            sh_flags: self.flags,
            sh_size: self.zeros,
            sh_addralign: self.align,
            ..Default::default()
        }
    }

    /// Pads to an alignment by repeating a word, and gives the offset that is reached.
    fn align(&mut self, align: u64, filler: u32) -> u64 {
        (self.is_used, self.align) = (true, self.align.max(align));
        if self.kind == elf::SHT_NOBITS {
            self.zeros = self.zeros.next_multiple_of(align);
            return self.zeros;
        }
        let start = self.bytes.len();
        self.bytes.resize(start.next_multiple_of(align as usize), 0);
        self.bytes[start..].as_chunks_mut().0.fill(filler.to_le_bytes());
        self.bytes.len() as u64
    }
}

#[derive(Clone)]
pub struct Symbol<'a> {
    pub name: Cow<'a, [u8]>,
    pub origin: Origin,
    /// An index into [`Contents::sections`], unless the symbol is undefined.
    pub section: Option<usize>,
    pub offset: u64,
    pub size: u64,
    pub kind: elf::SymbolType,
    pub binding: elf::SymbolBind,
    pub visibility: elf::SymbolVisibility,
}

pub struct Contents<'a> {
    /// Those of the plan, then the metadata or the configuration, and then the debug sections.
    pub sections: Vec<Section<'a>>,
    pub symbols: Vec<Symbol<'a>>,
}

/// Where each symbol of the module is in [`Contents::symbols`].
type Indexes = SecondaryMap<ir::Symbol, usize>;

impl<'a> Contents<'a> {
    pub fn of(plan: &'a Plan) -> Contents<'a> {
        let sections = plan.sections.iter().map(|section| {
            let kind = if section.is_zeros { elf::SHT_NOBITS } else { elf::SHT_PROGBITS };
            let only_if = |holds, flag| if holds { flag } else { SectionFlags(0) };
            let access =
                only_if(section.is_executable, elf::SHF_EXECINSTR) | only_if(section.is_writable, elf::SHF_WRITE);
            Section::new(section.name, kind, elf::SHF_ALLOC | access)
        });
        let mut contents = Contents { sections: sections.collect(), symbols: Vec::new() };
        let indexes = contents.declare(plan);

        let text = &mut contents.sections[TEXT];
        text.align(4, NOP);
        text.bytes.reserve(
            plan.functions.iter().map(|function| (u64::from(function.size()) + function.align) as usize).sum(),
        );
        plan.functions.iter().for_each(|function| contents.add_function(function, &indexes));
        if let Some(padding) = plan.padding() {
            let text = &mut contents.sections[TEXT];
            text.align(padding.align, padding.word);
            text.bytes.extend(padding.word.to_le_bytes().repeat(padding.words));
        }
        contents.add_data(plan, &indexes);
        contents.sections.push(if plan.is_hsa() { note(plan) } else { configuration(plan) });
        contents.add_debug_sections(plan, &indexes);
        contents
    }

    fn declare(&mut self, plan: &Plan<'a>) -> Indexes {
        let functions = plan.functions.iter().map(|function| function.code.symbol);
        let data =
            plan.variables.iter().map(|variable| variable.symbol).chain(plan.aliases.iter().map(|alias| alias.0));
        let mut indexes = Indexes::new();
        for symbol in functions.chain(data).chain(plan.undefined.iter().copied()) {
            let global = &plan.module.symbols[symbol];
            indexes[symbol] = self.symbols.len();
            self.symbols.push(Symbol {
                name: plan.name(symbol),
                origin: global.origin,
                section: None,
                offset: 0,
                size: 0,
                kind: elf::STT_NOTYPE,
                binding: match global.linkage {
                    linkage if linkage.is_local() => elf::STB_LOCAL,
                    linkage if linkage.is_weak() => elf::STB_WEAK,
                    _ => elf::STB_GLOBAL,
                },
                visibility: match global.visibility {
                    Visibility::Default => elf::STV_DEFAULT,
                    Visibility::Hidden => elf::STV_HIDDEN,
                    Visibility::Protected => elf::STV_PROTECTED,
                },
            });
        }
        indexes
    }

    fn add_function(&mut self, function: &Function, indexes: &Indexes) {
        let Function { code, target, .. } = *function;
        let section = &mut self.sections[function.section];
        let start = section.align(function.align, NOP);
        section.bytes.extend_from_slice(&function.image.bytes);
        for fixup in &function.image.fixups {
            let reference = code.references[fixup.symbol as usize];
            let kind = match reference.kind {
                ReferenceKind::RelativeLow => RelocationKind::RelativeLow,
                ReferenceKind::RelativeHigh => RelocationKind::RelativeHigh,
                ReferenceKind::GotLow => RelocationKind::GotLow,
                ReferenceKind::GotHigh => RelocationKind::GotHigh,
                ReferenceKind::AbsoluteLow => RelocationKind::AbsoluteLow,
                ReferenceKind::AbsoluteHigh => RelocationKind::AbsoluteHigh,
            };
            let (offset, symbol) = (start + fixup.offset as u64, indexes[reference.symbol]);
            section.relocations.push(Relocation { offset, kind, symbol, addend: reference.addend });
        }
        let index = indexes[code.symbol];
        self.symbols[index].define(elf::STT_FUNC, function.section, start, function.size().into());

        let Some(launch) = function.hsa_launch() else { return };
        let data = &mut self.sections[READ_ONLY];
        let at = data.align(Descriptor::SIZE as u64, 0);
        data.bytes.extend_from_slice(&launch.descriptor.to_bytes(target));
        data.relocations.push(Relocation {
            offset: at + ENTRY_FIELD,
            kind: RelocationKind::Relative64,
            symbol: index,
            addend: ENTRY_FIELD as i64,
        });
        let kernel = &mut self.symbols[index];
        let mut descriptor = Symbol { name: [&kernel.name, &b".kd"[..]].concat().into(), ..kernel.clone() };
        descriptor.define(elf::STT_OBJECT, READ_ONLY, at, Descriptor::SIZE as u64);
        // That distance is fixed at link time, so no other object may stand in for the code.
        if kernel.visibility == elf::STV_DEFAULT {
            kernel.visibility = elf::STV_PROTECTED;
        }
        self.symbols.push(descriptor);
    }

    /// They refer to code through its section, since a function's name might be bound to another object's definition.
    fn add_debug_sections(&mut self, plan: &Plan, indexes: &Indexes) {
        let (debug, first) = (lines::sections(plan), self.sections.len());
        let mut section_symbols = FxHashMap::default();
        for (id, written) in &debug {
            let mut section = Section::new(id.name().as_bytes(), elf::SHT_PROGBITS, SectionFlags(0));
            (section.is_used, section.bytes) = (true, written.bytes.slice().into());
            for relocation in &written.relocations {
                let (home, start) = match relocation.target {
                    RelocationTarget::Section(id) => {
                        (first + debug.iter().take_while(|other| other.0 != id).count(), 0)
                    }
                    RelocationTarget::Symbol(number) => {
                        let function = &plan.functions[number];
                        (function.section, self.symbols[indexes[function.code.symbol]].offset)
                    }
                };
                let symbol = *section_symbols.entry(home).or_insert_with(|| {
                    self.symbols.push(Symbol::of_section(home));
                    self.symbols.len() - 1
                });
                let kind = if relocation.size == 8 { RelocationKind::Absolute64 } else { RelocationKind::Absolute32 };
                let addend = relocation.addend.wrapping_add_unsigned(start);
                section.relocations.push(Relocation { offset: relocation.offset as u64, kind, symbol, addend });
            }
            self.sections.push(section);
        }
    }

    fn add_data(&mut self, plan: &Plan, indexes: &Indexes) {
        for variable in &plan.variables {
            let section = &mut self.sections[variable.section];
            let start = section.align(variable.align, 0);
            if section.kind == elf::SHT_NOBITS {
                section.zeros += variable.size;
            } else {
                section.bytes.extend_from_slice(&variable.image.bytes);
                section.bytes.resize((start + variable.size) as usize, 0);
            }
            section.relocations.extend(variable.image.addresses.iter().map(|address| Relocation {
                offset: start + address.offset,
                kind: if address.size == 8 { RelocationKind::Absolute64 } else { RelocationKind::Absolute32 },
                symbol: indexes[address.symbol],
                addend: address.addend,
            }));
            self.symbols[indexes[variable.symbol]].define(elf::STT_OBJECT, variable.section, start, variable.size);
        }
        for &(alias, target, distance) in &plan.aliases {
            if let Symbol { kind, section: Some(section), offset, size, .. } = self.symbols[indexes[target]] {
                self.symbols[indexes[alias]].define(kind, section, offset.wrapping_add_signed(distance), size);
            }
        }
    }
}

impl Symbol<'_> {
    pub fn of_section(section: usize) -> Self {
        let (kind, binding, visibility) = (elf::STT_SECTION, elf::STB_LOCAL, elf::STV_DEFAULT);
        Symbol {
            name: Cow::default(),
            origin: Origin(0),
            section: Some(section),
            offset: 0,
            size: 0,
            kind,
            binding,
            visibility,
        }
    }

    fn define(&mut self, kind: elf::SymbolType, section: usize, offset: u64, size: u64) {
        (self.kind, self.section, self.offset, self.size) = (kind, Some(section), offset, size);
    }
}

fn note(plan: &Plan) -> Section<'static> {
    const NT_AMDGPU_METADATA: u32 = 32;
    const OWNER: &[u8] = b"AMDGPU\0";
    const BYTES_PER_KERNEL: usize = 2000;
    let mut note = Section::new(b".note", elf::SHT_NOTE, elf::SHF_ALLOC);
    note.bytes.reserve(BYTES_PER_KERNEL * plan.functions.len());
    note.bytes.extend_from_slice([OWNER.len() as u32, 0, NT_AMDGPU_METADATA].map(u32::to_le_bytes).as_flattened());
    note.bytes.extend_from_slice(OWNER);
    let start = note.align(4, 0) as usize;
    metadata::write(plan, Syntax::MessagePack, &mut note.bytes);
    let length = (note.bytes.len() - start) as u32;
    note.bytes[4..8].copy_from_slice(&length.to_le_bytes());
    note.align(4, 0);
    note
}

fn configuration(plan: &Plan) -> Section<'static> {
    let mut section = Section::new(b".AMDGPU.config", elf::SHT_PROGBITS, SectionFlags(0));
    for Function { code, declaration, target, launch, .. } in &plan.functions {
        let pairs = launch.iter().flat_map(|launch| launch.configuration(code, declaration.convention, target));
        section.bytes.extend(pairs.flatten().flat_map(u32::to_le_bytes));
    }
    section.is_used = !section.bytes.is_empty();
    section
}
