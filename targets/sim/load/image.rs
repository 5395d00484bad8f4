//! Lays a code object out in memory and applies its relocations, as a linker and the runtime's loader would.

use std::ops::Range;

use object::read::elf::{ElfSymbol64, FileHeader, ProgramHeader, SectionHeader};
use object::{
    LittleEndian, Object, ObjectSection, ObjectSymbol, ObjectSymbolTable, Relocation, RelocationFlags,
    RelocationTarget, SymbolKind, SymbolSection, elf,
};
use rustc_hash::FxHashMap;

use super::Elf;
use crate::error::{Error, ErrorKind};
use crate::memory::IMAGE_BASE;

const MAX_IMAGE_BYTES: u64 = 1 << 28;
/// Left unmapped between sections, so that running off the end of one is noticed.
const SECTION_GAP: u64 = 256;

const ABS32_LO: u32 = 1;
const ABS32_HI: u32 = 2;
const ABS64: u32 = 3;
const REL32: u32 = 4;
const REL64: u32 = 5;
const ABS32: u32 = 6;
const GOTPCREL: u32 = 7;
const GOTPCREL32_LO: u32 = 8;
const GOTPCREL32_HI: u32 = 9;
const REL32_LO: u32 = 10;
const REL32_HI: u32 = 11;
const RELATIVE64: u32 = 13;
const REL16: u32 = 14;

/// A section of a relocatable object, or a segment of a linked one.
pub struct Part {
    pub range: Range<usize>,
    pub writable: bool,
    pub executable: bool,
}

pub struct Symbol {
    pub name: String,
    pub address: u64,
    pub is_function: bool,
}

/// The bytes of a code object from [`IMAGE_BASE`] on.
#[derive(Default)]
pub struct Image {
    pub bytes: Vec<u8>,
    pub parts: Vec<Part>,
    /// Functions and kernel descriptors.
    pub symbols: Vec<Symbol>,
}

impl Image {
    pub fn load(file: &Elf) -> Result<Image, Error> {
        let mut loader = Loader { file, image: Image::default(), sections: Vec::new(), table: FxHashMap::default() };
        match file.elf_header().e_type(LittleEndian) {
            elf::ET_REL => loader.link()?,
            elf::ET_DYN => loader.map()?,
            _ => return Err(Error::object("the code object is neither relocatable nor a shared object")),
        }
        let mut seen = rustc_hash::FxHashSet::default();
        for symbol in file.dynamic_symbols().chain(file.symbols()) {
            let (name, is_function) = (symbol.name_bytes()?, symbol.kind() == SymbolKind::Text);
            if (is_function || name.ends_with(b".kd")) && symbol.section_index().is_some() && seen.insert(name) {
                let (name, address) = (String::from_utf8_lossy(name).into_owned(), loader.address(&symbol)?);
                loader.image.symbols.push(Symbol { name, address, is_function });
            }
        }
        Ok(loader.image)
    }

    pub fn part(&self, offset: usize) -> Option<&Part> {
        self.parts.iter().find(|part| part.range.contains(&offset))
    }

    /// The part that holds an address, and its bytes from there on.
    pub fn from(&self, address: u64) -> Option<(&Part, &[u8])> {
        let offset = usize::try_from(address.checked_sub(IMAGE_BASE)?).ok()?;
        self.part(offset).map(|part| (part, &self.bytes[offset..part.range.end]))
    }

    /// The nearest function at or before an address.
    pub fn function_at(&self, address: u64) -> Option<&Symbol> {
        let before = self.symbols.iter().filter(|symbol| symbol.is_function && symbol.address <= address);
        before.max_by_key(|symbol| symbol.address)
    }

    fn place(&mut self, start: u64, size: u64, data: &[u8], writable: bool, executable: bool) -> Result<(), Error> {
        let end = start.saturating_add(size);
        if end > MAX_IMAGE_BYTES {
            let message = format_args!("the loaded code object would exceed {} MiB", MAX_IMAGE_BYTES >> 20);
            return Err(Error::new(ErrorKind::Unsupported, message));
        } else if data.len() as u64 > size || size > 0 && start < self.bytes.len() as u64 {
            return Err(Error::object("the code object's segments overlap or are shorter than their contents"));
        } else if size > 0 {
            self.bytes.resize(start as usize, 0);
            self.bytes.extend(data);
            self.bytes.resize(end as usize, 0);
            self.parts.push(Part { range: start as usize..end as usize, writable, executable });
        }
        Ok(())
    }

    fn next_free(&self, alignment: u64) -> u64 {
        (self.bytes.len() as u64 + SECTION_GAP).checked_next_multiple_of(alignment.max(1)).unwrap_or(u64::MAX)
    }
}

struct Loader<'file> {
    file: &'file Elf<'file>,
    image: Image,
    /// For a relocatable object, the offset of each section that is loaded.
    sections: Vec<Option<u64>>,
    /// The global offset table: for a symbol's address, that of its entry.
    table: FxHashMap<u64, u64>,
}

impl Loader<'_> {
    fn link(&mut self) -> Result<(), Error> {
        for header in self.file.elf_section_table().iter() {
            let has = |flag| header.sh_flags(LittleEndian).contains(flag);
            let start = self.image.next_free(header.sh_addralign(LittleEndian));
            if has(elf::SHF_ALLOC) {
                let (size, data) = (header.sh_size(LittleEndian), header.data(LittleEndian, self.file.data())?);
                self.image.place(start, size, data, has(elf::SHF_WRITE), has(elf::SHF_EXECINSTR))?;
            }
            self.sections.push(has(elf::SHF_ALLOC).then_some(start));
        }
        for section in self.file.sections() {
            let Some(start) = self.sections[section.index().0] else { continue };
            for (offset, relocation) in section.relocations() {
                self.relocate(start.saturating_add(offset), &relocation, self.file.symbol_table())?;
            }
        }
        Ok(())
    }

    fn map(&mut self) -> Result<(), Error> {
        for header in self.file.elf_program_headers() {
            if header.p_type(LittleEndian) == elf::PT_LOAD {
                let data = header.data(LittleEndian, self.file.data());
                let data = data.map_err(|()| Error::object("a segment lies outside the file"))?;
                let has = |flag| header.p_flags(LittleEndian).contains(flag);
                let (start, size) = (header.p_vaddr(LittleEndian), header.p_memsz(LittleEndian));
                self.image.place(start, size, data, has(elf::PF_W), has(elf::PF_X))?;
            }
        }
        for (offset, relocation) in self.file.dynamic_relocations().into_iter().flatten() {
            self.relocate(offset, &relocation, self.file.dynamic_symbol_table())?;
        }
        Ok(())
    }

    fn address(&self, symbol: &ElfSymbol64<LittleEndian>) -> Result<u64, Error> {
        let base = match symbol.section() {
            SymbolSection::Section(_) if self.sections.is_empty() => Some(IMAGE_BASE),
            SymbolSection::Section(index) => self.sections.get(index.0).copied().flatten().map(|at| IMAGE_BASE + at),
            SymbolSection::Absolute => Some(0),
            SymbolSection::Undefined if symbol.is_weak() => Some(0),
            _ => None,
        };
        match base {
            Some(base) => Ok(base.wrapping_add(symbol.address())),
            None => {
                Err(Error::object(format_args!("the code object uses {:?} but does not define it", symbol.name()?)))
            }
        }
    }

    fn table_entry(&mut self, address: u64) -> Result<u64, Error> {
        if !self.table.contains_key(&address) {
            let start = self.image.next_free(8);
            self.image.place(start, 8, &address.to_le_bytes(), false, false)?;
            self.table.insert(address, IMAGE_BASE + start);
        }
        Ok(self.table[&address])
    }

    fn relocate(
        &mut self,
        offset: u64,
        relocation: &Relocation,
        symbols: Option<object::read::elf::ElfSymbolTable64<LittleEndian>>,
    ) -> Result<(), Error> {
        let RelocationFlags::Elf { r_type: elf::RelocationType(kind @ 1..) } = relocation.flags() else {
            return Ok(());
        };
        let symbol = match (relocation.target(), symbols) {
            (RelocationTarget::Symbol(index), Some(symbols)) => self.address(&symbols.symbol_by_index(index)?)?,
            _ => 0,
        };
        let base = match kind {
            GOTPCREL | GOTPCREL32_LO | GOTPCREL32_HI => self.table_entry(symbol)?,
            RELATIVE64 => IMAGE_BASE,
            _ => symbol,
        };
        let width = match kind {
            ABS64 | REL64 | RELATIVE64 => 8,
            REL16 => 2,
            _ => 4,
        };
        let field = self.image.bytes.get_mut(offset as usize..).and_then(|rest| rest.get_mut(..width));
        let field = field.ok_or_else(|| Error::object("a relocation lies outside the code object"))?;
        let addend = match relocation.has_implicit_addend() {
            true => field
                .iter()
                .rev()
                .skip(1)
                .fold(i64::from(field[width - 1] as i8), |high, &low| high << 8 | i64::from(low)),
            false => relocation.addend(),
        };
        let absolute = base.wrapping_add_signed(addend);
        let relative = absolute.wrapping_sub(IMAGE_BASE + offset);
        let value = match kind {
            ABS32_LO | ABS32 | ABS64 | RELATIVE64 => absolute,
            ABS32_HI => absolute >> 32,
            REL32 | REL64 | REL32_LO | GOTPCREL | GOTPCREL32_LO => relative,
            REL32_HI | GOTPCREL32_HI => relative >> 32,
            REL16 => relative.wrapping_sub(4) >> 2,
            _ => return Err(Error::object(format_args!("relocation type {kind} is unknown"))),
        };
        field.copy_from_slice(&value.to_le_bytes()[..width]);
        Ok(())
    }
}
