//! Links one object into a shared one that a runtime can load, with the segments and tables that `ld.lld` makes.

use object::elf;
use object::write::elf::{GnuHashTable, ProgramHeader, SectionHeader};
use wavelc_isel::diagnostic::{Diagnostic, Kind, Part, Result};

use super::contents::{Contents, Relocation, RelocationKind, Symbol};
use super::file::{File, encoder, intern, write_symbol};
use crate::emit::plan::Plan;
use crate::read::excerpt;

const PAGE: u64 = 0x1000;
const POINTER: u64 = 8;

/// The loadable segments, in their order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Segment {
    ReadOnly,
    Code,
    /// Written only by the loader.
    Relocated,
    Data,
}

impl Segment {
    fn of(name: &[u8], flags: elf::SectionFlags) -> Option<Segment> {
        let has = |flag: elf::SectionFlags| flags.0 & flag.0 != 0;
        has(elf::SHF_ALLOC).then_some(match name {
            _ if has(elf::SHF_EXECINSTR) => Segment::Code,
            b".data.rel.ro" => Segment::Relocated,
            _ if has(elf::SHF_WRITE) => Segment::Data,
            _ => Segment::ReadOnly,
        })
    }
}

/// The symbols that the loader sees, with their hash tables.
struct Exports {
    /// Undefined symbols, and then the others in the order of their buckets.
    order: Vec<usize>,
    names: Vec<u32>,
    strings: Vec<u8>,
    gnu_hash: Vec<u8>,
    hash: Vec<u8>,
}

impl Exports {
    fn of(symbols: &[Symbol]) -> Exports {
        /// The usual shape of the Bloom filter: 12 bits for each symbol, and the second hash from bit 26 up.
        const BLOOM: (u32, u32) = (12, 26);
        let exported = (0..symbols.len()).filter(|&index| symbols[index].binding != elf::STB_LOCAL);
        let (mut order, mut defined): (Vec<usize>, Vec<usize>) =
            exported.partition(|&index| symbols[index].section.is_none());
        let symbol_count = defined.len() as u32;
        let table = GnuHashTable {
            bucket_count: (symbol_count / 4).max(1),
            bloom_count: (symbol_count * BLOOM.0).div_ceil(64).next_power_of_two(),
            bloom_shift: BLOOM.1,
            symbol_base: order.len() as u32 + 1,
            symbol_count,
        };
        let hashes: Vec<u32> = symbols.iter().map(|symbol| elf::gnu_hash(&symbol.name)).collect();
        defined.sort_by_key(|&index| hashes[index] % table.bucket_count);
        order.extend(&defined);
        let (mut gnu_hash, mut hash, mut strings) = (Vec::new(), Vec::new(), vec![0]);
        encoder().gnu_hash_table(&mut gnu_hash, &table, |position| hashes[defined[position as usize]]);
        let entries = order.len() as u32 + 1;
        let hash_of = |entry: u32| Some(elf::hash(&symbols[order[entry.checked_sub(1)? as usize]].name));
        encoder().hash_table(&mut hash, entries, entries, hash_of);
        let names = order.iter().map(|&index| intern(&mut strings, &symbols[index].name)).collect();
        Exports { order, names, strings, gnu_hash, hash }
    }
}

/// Whether the loader, and not this link, decides the symbol's address.
fn is_preemptible(symbol: &Symbol) -> bool {
    symbol.binding != elf::STB_LOCAL && (symbol.visibility == elf::STV_DEFAULT || symbol.section.is_none())
}

fn check(relocation: &Relocation, symbol: &Symbol) -> Result<()> {
    use RelocationKind::*;
    let is_through_loader =
        !matches!(relocation.kind, RelativeLow | RelativeHigh) && symbol.visibility == elf::STV_DEFAULT;
    let (problem, help) = match relocation.kind {
        AbsoluteLow | AbsoluteHigh | Absolute32 => ("has no 32-bit address in a loadable object", "keep all 64 bits"),
        _ if symbol.section.is_some() || is_through_loader => return Ok(()),
        _ => (
            "is not defined in this module",
            "define it, or pass `-filetype=obj` and link that with the object that does",
        ),
    };
    let message = format!("`{}` {problem}", excerpt(&symbol.name));
    Err(Diagnostic::new(Kind::Unlinkable, message).label(symbol.origin, Part::Callee, "").help(help))
}

pub fn linked(plan: &Plan) -> Result<Vec<u8>> {
    use RelocationKind::*;
    let Contents { mut sections, mut symbols } = Contents::of(plan);
    // The symbols with a slot in the global offset table, and each symbol's slot.
    let (mut slots, mut slot_of, mut dynamic_count) = (Vec::new(), vec![None; symbols.len()], 0);
    for relocation in sections.iter().filter(|section| section.is_loaded()).flat_map(|section| &section.relocations) {
        check(relocation, &symbols[relocation.symbol])?;
        dynamic_count += u64::from(relocation.kind == Absolute64);
        if matches!(relocation.kind, GotLow | GotHigh) && slot_of[relocation.symbol].is_none() {
            slot_of[relocation.symbol] = Some(slots.len() as u64);
            slots.push(relocation.symbol);
        }
    }
    dynamic_count += slots.len() as u64;
    for symbol in symbols.iter_mut().filter(|symbol| symbol.visibility == elf::STV_HIDDEN && symbol.section.is_some()) {
        symbol.binding = elf::STB_LOCAL;
    }
    let Exports { order, names, strings, gnu_hash, hash } = Exports::of(&symbols);

    // Every section with its final size. The linker's own are filled in once there are addresses.
    let (mut file, encoder) = (File::default(), encoder());
    let sized = |header, sh_size| SectionHeader { sh_size, ..header };
    let (table_number, strings_number, strings_size) = (1, 4, strings.len() as u64);
    let table_header = encoder.dynsym_section_header(strings_number, 1);
    file.add(b".dynsym".into(), sized(table_header, (order.len() as u64 + 1) * encoder.sym_size()), Vec::new());
    let gnu_hash_number = file.add(b".gnu.hash".into(), encoder.gnu_hash_section_header(table_number), gnu_hash);
    let hash_number = file.add(b".hash".into(), encoder.hash_section_header(table_number), hash);
    file.add(b".dynstr".into(), encoder.dynstr_section_header(), strings);
    let relocations_size = dynamic_count * encoder.rel_size(true);
    let relocations_number = (dynamic_count > 0).then(|| {
        let header = SectionHeader {
            sh_flags: elf::SHF_ALLOC,
            sh_link: table_number,
            ..encoder.relocation_section_header(true)
        };
        file.add(b".rela.dyn".into(), sized(header, relocations_size), Vec::new())
    });
    let mut segment_of = vec![Segment::ReadOnly; file.sections.len()];
    let (mut numbers, mut dynamic_number, mut got_number) = (vec![0; sections.len()], 0, None);
    let mut by_kind: Vec<usize> = (0..sections.len()).filter(|&index| sections[index].is_used).collect();
    by_kind.sort_by_key(|&index| sections[index].kind == elf::SHT_NOBITS);
    for segment in [Some(Segment::ReadOnly), Some(Segment::Code), Some(Segment::Relocated), Some(Segment::Data), None] {
        for &index in &by_kind {
            let section = &mut sections[index];
            if Segment::of(section.name, section.flags) == segment {
                numbers[index] = file.add(section.name.into(), section.header(), std::mem::take(&mut section.bytes));
            }
        }
        if segment == Some(Segment::Relocated) {
            let size = if dynamic_count > 0 { 10 } else { 7 } * encoder.dyn_size();
            dynamic_number =
                file.add(b".dynamic".into(), sized(encoder.dynamic_section_header(strings_number), size), Vec::new());
            let (sh_type, sh_flags) = (elf::SHT_PROGBITS, elf::SHF_ALLOC | elf::SHF_WRITE);
            let header = SectionHeader { sh_type, sh_flags, sh_addralign: POINTER, ..Default::default() };
            got_number =
                (!slots.is_empty()).then(|| file.add(b".got".into(), header, vec![0; slots.len() * POINTER as usize]));
        }
        segment.iter().for_each(|&segment| segment_of.resize(file.sections.len(), segment));
    }
    let segments = place(&mut file, &segment_of, dynamic_number);

    let addresses: Vec<u64> =
        [0].into_iter().chain(file.sections.iter().map(|section| section.header.sh_addr)).collect();
    let address = |number: u32| addresses[number as usize];
    let place = |section: usize| (numbers[section], address(numbers[section]));
    let value = |symbol: &Symbol| symbol.section.map_or(0, |section| place(section).1.wrapping_add(symbol.offset));
    let mut entries = vec![0; symbols.len()];
    let table = &mut file.section(table_number).bytes;
    encoder.null_symbol(table);
    for ((entry, &index), &name) in (1..).zip(&order).zip(&names) {
        entries[index] = entry;
        write_symbol(table, &symbols[index], name, place);
    }

    let mut for_loader = Vec::new();
    let mut leave_to_loader = |offset, symbol: usize, addend: i64| {
        let entry = match is_preemptible(&symbols[symbol]) {
            true => Relocation { offset, kind: Absolute64, symbol, addend }.entry(entries[symbol]),
            false => {
                let addend = addend.wrapping_add_unsigned(value(&symbols[symbol]));
                Relocation { offset, kind: LoadBase64, symbol, addend }.entry(0)
            }
        };
        encoder.relocation(&mut for_loader, true, &entry);
    };
    let slot = |position: u64| got_number.map_or(0, address) + position * POINTER;
    (0..).zip(&slots).for_each(|(position, &symbol)| leave_to_loader(slot(position), symbol, 0));
    for (section, &number) in sections.iter().zip(&numbers) {
        for &Relocation { offset, kind, symbol, addend } in &section.relocations {
            let at = address(number) + offset;
            let goal =
                slot_of[symbol].filter(|_| matches!(kind, GotLow | GotHigh)).map_or(value(&symbols[symbol]), slot);
            let absolute = goal.wrapping_add_signed(addend);
            let (absolute, distance) = (absolute.to_le_bytes(), absolute.wrapping_sub(at).to_le_bytes());
            let bytes = match kind {
                _ if !section.is_loaded() => &absolute[..kind.size()],
                RelativeLow | GotLow => &distance[..4],
                RelativeHigh | GotHigh => &distance[4..],
                Relative64 => &distance[..],
                _ => {
                    leave_to_loader(at, symbol, addend);
                    continue;
                }
            };
            file.section(number).bytes[offset as usize..][..bytes.len()].copy_from_slice(bytes);
        }
    }

    let mut tags = Vec::new();
    if let Some(number) = relocations_number {
        file.section(number).bytes = for_loader;
        tags.extend([
            (elf::DT_RELA, address(number)),
            (elf::DT_RELASZ, relocations_size),
            (elf::DT_RELAENT, encoder.rel_size(true)),
        ]);
    }
    tags.extend([
        (elf::DT_SYMTAB, address(table_number)),
        (elf::DT_SYMENT, encoder.sym_size()),
        (elf::DT_STRTAB, address(strings_number)),
        (elf::DT_STRSZ, strings_size),
        (elf::DT_GNU_HASH, address(gnu_hash_number)),
        (elf::DT_HASH, address(hash_number)),
        (elf::DT_NULL, 0),
    ]);
    for (tag, value) in tags {
        encoder.dynamic(&mut file.section(dynamic_number).bytes, tag, value).expect("every value fits in ELF64");
    }
    file.add_symbol_table(&symbols, place);
    Ok(file.write(plan, elf::ET_DYN, &segments))
}

/// Gives the first sections, whose segments are listed, their offsets and addresses. Returns the program headers.
fn place(file: &mut File, segment_of: &[Segment], dynamic: u32) -> Vec<ProgramHeader> {
    let note = file.sections.iter().position(|section| section.header.sh_type == elf::SHT_NOTE);
    let count = 4 + segment_of.chunk_by(PartialEq::eq).count() + usize::from(note.is_some());
    let (start, size) = (encoder().file_header_size(), count as u64 * encoder().program_header_size());
    let header = |p_type, p_flags, (p_offset, p_vaddr), (p_filesz, p_memsz), p_align| ProgramHeader {
        p_type,
        p_flags,
        p_offset,
        p_vaddr,
        p_paddr: p_vaddr,
        p_filesz,
        p_memsz,
        p_align,
    };
    let mut headers = vec![header(elf::PT_PHDR, elf::PF_R, (start, start), (size, size), POINTER)];

    let (mut offset, mut address) = (start + size, start + size);
    let (mut rest, mut relocated) = (&mut file.sections[..], None);
    for run in segment_of.chunk_by(PartialEq::eq) {
        let sections;
        (sections, rest) = rest.split_at_mut(run.len());
        let align = sections.iter().map(|section| section.header.sh_addralign).fold(PAGE, u64::max);
        // Segments share pages of the file, but not of memory.
        let mut first = (0, 0);
        if run[0] != Segment::ReadOnly {
            offset = offset.next_multiple_of(sections[0].header.sh_addralign);
            address = address.next_multiple_of(align) + offset % align;
            first = (offset, address);
        }
        for section in sections.iter_mut().map(|section| &mut section.header) {
            section.sh_addr = address.next_multiple_of(section.sh_addralign.max(1));
            address = section.sh_addr + section.sh_size;
            section.sh_offset = offset;
            if section.sh_type != elf::SHT_NOBITS {
                section.sh_offset = first.0 + (section.sh_addr - first.1);
                offset = section.sh_offset + section.sh_size;
            }
        }
        let flags = match run[0] {
            Segment::ReadOnly => elf::PF_R,
            Segment::Code => elf::PF_R | elf::PF_X,
            Segment::Relocated | Segment::Data => elf::PF_R | elf::PF_W,
        };
        let sizes = (offset - first.0, address - first.1);
        headers.push(header(elf::PT_LOAD, flags, first, sizes, align));
        relocated =
            relocated.or((run[0] == Segment::Relocated).then(|| header(elf::PT_GNU_RELRO, elf::PF_R, first, sizes, 1)));
    }

    let covering = |kind, flags, index: usize| {
        let SectionHeader { sh_offset, sh_addr, sh_size, sh_addralign, .. } = file.sections[index].header;
        header(kind, flags, (sh_offset, sh_addr), (sh_size, sh_size), sh_addralign)
    };
    headers.push(covering(elf::PT_DYNAMIC, elf::PF_R | elf::PF_W, dynamic as usize - 1));
    headers.extend(relocated);
    headers.push(header(elf::PT_GNU_STACK, elf::PF_R | elf::PF_W, (0, 0), (0, 0), 0));
    headers.extend(note.map(|note| covering(elf::PT_NOTE, elf::PF_R, note)));
    headers
}
