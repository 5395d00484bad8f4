//! Code objects: the plan's sections as bytes, and from those a relocatable or a linked ELF file.

mod contents;
mod file;
mod link;

use object::elf;
use object::write::elf::SectionHeader;

use super::plan::Plan;
use contents::Contents;
use file::{File, encoder};
pub use link::linked;

/// An object for a linker.
pub fn relocatable(plan: &Plan) -> Vec<u8> {
    let Contents { mut sections, symbols } = Contents::of(plan);
    let mut file = File::default();
    let mut numbers = vec![0; sections.len()];
    for (number, section) in numbers.iter_mut().zip(&mut sections).filter(|(_, section)| section.is_used) {
        *number = file.add(section.name.to_vec(), section.header(), std::mem::take(&mut section.bytes));
    }
    let (table, entries) = file.add_symbol_table(&symbols, |section| (numbers[section], 0));
    for (section, &number) in sections.iter().zip(&numbers).filter(|(section, _)| !section.relocations.is_empty()) {
        let mut bytes = Vec::new();
        for relocation in &section.relocations {
            relocation.write(&mut bytes, entries[relocation.symbol]);
        }
        let header = encoder().relocation_section_header(true);
        let header = SectionHeader { sh_flags: elf::SHF_INFO_LINK, sh_link: table, sh_info: number, ..header };
        file.add([b".rela", section.name].concat(), header, bytes);
    }
    file.write(plan, elf::ET_REL, &[])
}
