//! Makes a code object of a few lines of assembly.

use object::write::{Object, Relocation, Symbol, SymbolSection};
use object::{
    Architecture, BinaryFormat, Endianness, FileFlags, RelocationFlags, SectionKind, SymbolFlags, SymbolKind,
    SymbolScope, elf,
};
use wavelc_sim::{Argument, Error, ErrorKind, Launch, Outcome, Program};
use wavelc_targets::{Descriptor, Feature, FixupKind, Setting, Target, WaveSize, encode, parse};

/// The bytes of the one buffer that [`Kernel::run`] passes.
pub const BUFFER_BYTES: usize = 8192;
/// In `.data`, under the name `datum`.
pub const DATUM: u32 = 0xfeed_f00d;

/// A kernel that starts with its arguments' address in `s[0:1]` and its workgroup's number in `s15`.
#[derive(Clone)]
pub struct Kernel {
    pub target: Target,
    pub descriptor: Descriptor,
    pub lines: String,
    pub metadata: Option<rmpv::Value>,
}

impl Kernel {
    /// `processor` may end in `/64` for wave64 or `/xnack`. Lines end at a line feed or a semicolon.
    pub fn new(processor: &str, lines: &str) -> Kernel {
        let (name, mode) = processor.split_once('/').unwrap_or((processor, ""));
        let mut target = Target::named(name).unwrap();
        if mode == "64" {
            target.wave = WaveSize::Wave64;
        }
        if mode != "xnack" && target.xnack == Setting::Any {
            target.xnack = Setting::Off;
        }
        let is_unified = target.has(Feature::UnifiedRegisterFile);
        let descriptor = Descriptor {
            lds_bytes: 1024,
            kernarg_pointer: true,
            user_sgpr_count: 15,
            workgroup_id: [true, false, false],
            next_free_vgpr: if is_unified { 128 } else { 64 },
            accum_offset: if is_unified { 64 } else { 0 },
            next_free_sgpr: 40,
            reserve_vcc: true,
            ..Descriptor::new(&target)
        };
        Kernel { target, descriptor, lines: lines.to_owned(), metadata: None }
    }

    /// Also puts the buffer's address in `s[2:3]`, and four times the work-item's number in `v1`.
    pub fn with_buffer(processor: &str, lines: &str) -> Kernel {
        let prologue = "s_load_b64 s[2:3], s[0:1], 0; v_lshlrev_b32 v1, 2, v0; s_waitcnt 0; s_nop 7";
        Kernel::new(processor, &format!("{prologue}; {lines}"))
    }

    pub fn with(mut self, change: impl FnOnce(&mut Descriptor)) -> Kernel {
        change(&mut self.descriptor);
        self
    }

    /// A literal named `relocationN` gets a relocation of type N against `datum`, whose addend is that for following
    /// `s_getpc_b64`.
    pub fn object(&self) -> Vec<u8> {
        let (mut text, mut names, mut labels, mut fixups) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let lines = self.lines.split(['\n', ';']).map(str::trim).filter(|line| !line.is_empty());
        for line in lines.chain(["s_endpgm"]) {
            if let Some(label) = line.strip_suffix(':') {
                labels.push((label, text.len()));
            } else if let Some(word) = line.strip_prefix(".long 0x") {
                text.extend(u32::from_str_radix(word, 16).unwrap().to_le_bytes());
            } else {
                let mut number = |name: &str| {
                    names.push(name.to_owned());
                    Some(names.len() as u32 - 1)
                };
                let parsed = parse(line, &self.target, &mut number).unwrap_or_else(|error| panic!("{line}: {error:?}"));
                let bundle: Vec<_> = [parsed.instruction].into_iter().chain(parsed.partner).collect();
                fixups.extend(encode(&bundle, &self.target, &mut text));
            }
        }
        for fixup in fixups.iter().filter(|fixup| fixup.kind == FixupKind::Branch) {
            let target = labels.iter().find(|label| label.0 == names[fixup.symbol as usize]).unwrap().1;
            let distance = (target as i64 - fixup.offset as i64 - 4) / 4;
            text[fixup.offset..][..2].copy_from_slice(&(distance as i16).to_le_bytes());
        }

        let mut object = Object::new(BinaryFormat::Elf, Architecture::X86_64, Endianness::Little);
        let e_flags = elf::FileFlags(self.target.elf_flags());
        object.flags = FileFlags::Elf { os_abi: elf::OsAbi(64), abi_version: 3, e_flags };
        let mut define = |section: &str, kind, name: &str, bytes: &[u8]| {
            let section = object.add_section(Vec::new(), section.into(), kind);
            object.append_section_data(section, bytes, 256);
            let symbol = object.add_symbol(Symbol {
                name: name.into(),
                value: 0,
                size: bytes.len() as u64,
                kind: if kind == SectionKind::Text { SymbolKind::Text } else { SymbolKind::Data },
                scope: SymbolScope::Dynamic,
                weak: false,
                section: SymbolSection::Section(section),
                flags: SymbolFlags::None,
            });
            (section, symbol)
        };
        let (text, entry) = define(".text", SectionKind::Text, "k", &text);
        let (rodata, _) = define(".rodata", SectionKind::ReadOnlyData, "k.kd", &self.descriptor.to_bytes(&self.target));
        let (_, datum) = define(".data", SectionKind::Data, "datum", &DATUM.to_le_bytes());
        let mut relocate = |section, offset: usize, symbol, addend, kind| {
            let flags = RelocationFlags::Elf { r_type: elf::RelocationType(kind) };
            object.add_relocation(section, Relocation { offset: offset as u64, symbol, addend, flags }).unwrap();
        };
        relocate(rodata, 16, entry, 16, 5);
        for fixup in fixups.iter().filter(|fixup| fixup.kind == FixupKind::Literal) {
            let kind = names[fixup.symbol as usize].strip_prefix("relocation").unwrap().parse().unwrap();
            relocate(text, fixup.offset, datum, [0, 0, 0, 0, 0, 0, 0, 0, 4, 12, 4, 12][kind as usize], kind);
        }
        if let Some(metadata) = &self.metadata {
            let mut packed = Vec::new();
            rmpv::encode::write_value(&mut packed, metadata).unwrap();
            let mut note = [7, packed.len() as u32, 32].map(u32::to_le_bytes).concat();
            note.extend(b"AMDGPU\0\0".iter().chain(&packed));
            note.resize(note.len().next_multiple_of(4), 0);
            let section = object.add_section(Vec::new(), ".note".into(), SectionKind::Note);
            object.append_section_data(section, &note, 4);
        }
        // The writer knows no AMD GPU, and only this field differs.
        let mut bytes = object.write().unwrap();
        bytes[18..20].copy_from_slice(&elf::EM_AMDGPU.0.to_le_bytes());
        bytes
    }

    pub fn launch(&self, launch: Launch) -> Result<Outcome, Error> {
        Program::load(&self.object())?.run(None, launch)
    }

    /// One wave, with a buffer that starts with these words.
    pub fn run(&self, words: &[u32]) -> Result<Outcome, Error> {
        self.launch(launch(self.target.wave.lanes(), words))
    }

    /// The buffer after a run that must succeed.
    pub fn words(&self, words: &[u32]) -> Vec<u32> {
        words_of(&self.run(words).unwrap_or_else(|error| panic!("{error}")))
    }

    pub fn verdict(&self) -> Result<(), ErrorKind> {
        self.run(&[]).map(drop).map_err(|error| error.kind)
    }
}

pub fn launch(block: u32, words: &[u32]) -> Launch {
    let mut buffer: Vec<_> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
    buffer.resize(BUFFER_BYTES, 0);
    Launch { block: [block, 1, 1], arguments: vec![Argument::Buffer(buffer)], step_limit: 10_000, ..Launch::default() }
}

pub fn words_of(outcome: &Outcome) -> Vec<u32> {
    outcome.buffers[0].as_chunks().0.iter().map(|bytes| u32::from_le_bytes(*bytes)).collect()
}

/// What each lane has in `v2` after these lines, which may leave any lanes off.
pub fn lanes_after(processor: &str, lines: &str) -> Vec<u32> {
    let kernel = Kernel::with_buffer(processor, &format!("{lines}; {STORE_V2}"));
    kernel.words(&[])[..kernel.target.wave.lanes() as usize].to_vec()
}

pub const STORE_V2: &str = "s_waitcnt 0; s_mov_b64 exec, -1; s_nop 7; global_store_b32 v1, v2, s[2:3]";

/// Each case is two texts in one: what stands in braces is the fix, which must make the difference.
pub fn fix_is_needed(processor: &str, lines: &str, kind: ErrorKind) {
    let (before, rest) = lines.split_once('{').unwrap();
    let (fix, after) = rest.split_once('}').unwrap();
    let verdict = |fix| Kernel::with_buffer(processor, &format!("{before}; {fix}; {after}")).verdict();
    assert_eq!((verdict(fix), verdict("")), (Ok(()), Err(kind)), "{processor}: {lines}");
}
