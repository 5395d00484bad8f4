//! Code objects: the plan's sections as bytes, and from those a relocatable or a linked ELF file.

mod contents;
mod file;
mod link;

use object::elf;
use object::write::elf::SectionHeader;

use super::plan::Plan;
use contents::{Contents, RelocationKind, Symbol};
use file::{File, encoder};
pub use link::linked;

/// An object for a linker. As in LLVM, addends stand in the relocations under HSA, and elsewhere in the section.
pub fn relocatable(plan: &Plan) -> Vec<u8> {
    let Contents { mut sections, mut symbols } = Contents::of(plan);
    let has_addends = plan.is_hsa();
    // A local symbol is referred to through its section.
    let mut section_symbols = vec![None; sections.len()];
    for section in &mut sections {
        for relocation in &mut section.relocations {
            if let Symbol { binding: elf::STB_LOCAL, section: Some(home), offset, .. } = symbols[relocation.symbol]
                && symbols[relocation.symbol].kind != elf::STT_SECTION
                && !matches!(relocation.kind, RelocationKind::GotLow | RelocationKind::GotHigh)
            {
                relocation.addend = relocation.addend.wrapping_add_unsigned(offset);
                relocation.symbol = *section_symbols[home].get_or_insert_with(|| {
                    symbols.push(Symbol::of_section(home));
                    symbols.len() - 1
                });
            }
            if !has_addends {
                let addend = &relocation.addend.to_le_bytes()[..relocation.kind.size()];
                section.bytes[relocation.offset as usize..][..addend.len()].copy_from_slice(addend);
            }
        }
    }

    let mut file = File::default();
    let mut numbers = vec![0; sections.len()];
    for (number, section) in numbers.iter_mut().zip(&mut sections).filter(|(_, section)| section.is_used) {
        *number = file.add(section.name.to_vec(), section.header(), std::mem::take(&mut section.bytes));
    }
    let (table, entries) = file.add_symbol_table(&symbols, |section| (numbers[section], 0));
    for (section, &number) in sections.iter().zip(&numbers).filter(|(section, _)| !section.relocations.is_empty()) {
        let mut bytes = Vec::new();
        for relocation in &section.relocations {
            encoder().relocation(&mut bytes, has_addends, &relocation.entry(entries[relocation.symbol]));
        }
        let header = encoder().relocation_section_header(has_addends);
        let header = SectionHeader { sh_flags: elf::SHF_INFO_LINK, sh_link: table, sh_info: number, ..header };
        file.add([if has_addends { ".rela" } else { ".rel" }.as_bytes(), section.name].concat(), header, bytes);
    }
    file.write(plan, elf::ET_REL, &[])
}
