//! The frame of an ELF file: its header, its tables of sections and symbols, and the places of their bytes.

use object::write::elf::{Encoder, FileHeader, FileHeaderLayout, ProgramHeader, SectionHeader, Sym};
use object::{LittleEndian, elf};

use super::contents::Symbol;
use crate::emit::plan::Plan;

pub fn encoder() -> Encoder<LittleEndian> {
    Encoder::new(LittleEndian, true, elf::EM_AMDGPU)
}

pub struct FileSection {
    name: Vec<u8>,
    /// An offset of 0 is filled in when the file is written.
    pub header: SectionHeader,
    pub bytes: Vec<u8>,
}

/// Sections are numbered from 1, and lie in the file in that order.
#[derive(Default)]
pub struct File {
    pub sections: Vec<FileSection>,
}

/// Adds a name to a table of strings, and gives its offset.
pub fn intern(strings: &mut Vec<u8>, name: &[u8]) -> u32 {
    strings.extend_from_slice(name);
    strings.push(0);
    (strings.len() - name.len() - 1) as u32
}

/// `place` gives the number and address that a section of the contents has in the file.
pub fn write_symbol(out: &mut Vec<u8>, symbol: &Symbol, name: u32, place: impl Fn(usize) -> (u32, u64)) {
    let place = symbol.section.map(place);
    let entry = Sym {
        section: place.map(|place| place.0),
        st_name: name,
        st_info: elf::SymbolInfo::new(symbol.binding, symbol.kind),
        st_other: elf::SymbolOther(0).with_visibility(symbol.visibility),
        st_shndx: elf::SHN_UNDEF,
        st_value: place.map_or(0, |place| place.1.wrapping_add(symbol.offset)),
        st_size: symbol.size,
    };
    encoder().symbol(out, &entry);
}

impl File {
    pub fn add(&mut self, name: Vec<u8>, mut header: SectionHeader, bytes: Vec<u8>) -> u32 {
        header.sh_size += bytes.len() as u64;
        self.sections.push(FileSection { name, header, bytes });
        self.sections.len() as u32
    }

    pub fn section(&mut self, number: u32) -> &mut FileSection {
        &mut self.sections[number as usize - 1]
    }

    /// Gives the table's section number, and each symbol's number in the table.
    pub fn add_symbol_table(&mut self, symbols: &[Symbol], place: impl Fn(usize) -> (u32, u64)) -> (u32, Vec<u32>) {
        let (mut table, mut strings, mut entries) = (Vec::new(), vec![0], vec![0; symbols.len()]);
        encoder().null_symbol(&mut table);
        let is_local = |index: &usize| symbols[*index].binding == elf::STB_LOCAL;
        let (locals, others): (Vec<usize>, Vec<usize>) = (0..symbols.len()).partition(is_local);
        for (entry, &index) in (1..).zip(locals.iter().chain(&others)) {
            entries[index] = entry;
            write_symbol(&mut table, &symbols[index], intern(&mut strings, &symbols[index].name), &place);
        }
        let strings = self.add(b".strtab".into(), encoder().strtab_section_header(), strings);
        (self.add(b".symtab".into(), encoder().symtab_section_header(strings, locals.len() as u32 + 1), table), entries)
    }

    pub fn write(mut self, plan: &Plan, kind: elf::FileType, segments: &[ProgramHeader]) -> Vec<u8> {
        let encoder = encoder();
        let names_number = self.add(b".shstrtab".into(), encoder.strtab_section_header(), Vec::new());
        let mut names = vec![0];
        self.sections.iter_mut().for_each(|section| section.header.sh_name = intern(&mut names, &section.name));
        self.section(names_number).header.sh_size = names.len() as u64;
        self.section(names_number).bytes = names;

        let mut end = encoder.file_header_size() + segments.len() as u64 * encoder.program_header_size();
        for FileSection { header, bytes, .. } in &mut self.sections {
            if header.sh_offset == 0 {
                header.sh_offset = end.next_multiple_of(header.sh_addralign.max(1));
            }
            end = header.sh_offset + bytes.len() as u64;
        }
        let layout = FileHeaderLayout {
            e_phoff: if segments.is_empty() { 0 } else { encoder.file_header_size() },
            segment_num: segments.len() as u32,
            e_shoff: end.next_multiple_of(8),
            section_num: names_number + 1,
            shstrtab_index: names_number,
        };

        let mut out = Vec::with_capacity(
            (layout.e_shoff + u64::from(layout.section_num) * encoder.section_header_size()) as usize,
        );
        encoder.file_header(&mut out, &file_header(plan, kind), &layout).expect("the plan limits the sections");
        segments.iter().for_each(|segment| encoder.program_header(&mut out, segment));
        for section in &self.sections {
            out.resize(section.header.sh_offset as usize, 0);
            out.extend_from_slice(&section.bytes);
        }
        out.resize(layout.e_shoff as usize, 0);
        encoder.null_section_header(&mut out, &layout);
        self.sections.iter().for_each(|section| encoder.section_header(&mut out, &section.header));
        out
    }
}

fn file_header(plan: &Plan, kind: elf::FileType) -> FileHeader {
    const OS_ABI_HSA: elf::OsAbi = elf::OsAbi(64);
    let target = plan.targets.module();
    let (os_abi, abi_version, flags) = if plan.is_hsa() {
        (OS_ABI_HSA, plan.module.code_object_version() as u8 - 2, target.elf_flags())
    } else {
        // Outside HSA each setting has one bit, as it had in version 3.
        let settings = u32::from(target.xnack.may_be_on()) << 8 | u32::from(target.sramecc.may_be_on()) << 9;
        (elf::ELFOSABI_NONE, 0, u32::from(target.processor.elf_machine) | settings)
    };
    FileHeader {
        os_abi,
        abi_version,
        e_type: kind,
        e_machine: elf::EM_AMDGPU,
        e_entry: 0,
        e_flags: elf::FileFlags(flags),
    }
}
