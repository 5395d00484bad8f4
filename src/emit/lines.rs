//! Line tables: which line of the original source each stretch of code came from, and the DWARF that says so.

use gimli::write::{
    Address, AttributeValue, DwarfUnit, EndianVec, LineProgram, LineString, Range, RangeList, RelocateWriter,
    Relocation, Sections,
};
use gimli::{Encoding, Format, LineEncoding, LittleEndian, SectionId};
use wavelc_isel::ir::Origin;

use super::image::Mark;
use super::plan::{Function, Plan};
use crate::read::text::{Line, LineFinder};

/// The version that `llvm-mc` makes of `.loc` by default.
const ENCODING: Encoding = Encoding { format: Format::Dwarf32, version: 4, address_size: 8 };

/// A line holds until the next row. An instruction that has none of its own, such as a wait, stays on the last.
pub struct Row {
    /// The first instruction, with a dual-issue pair counted as one.
    pub position: usize,
    pub offset: u64,
    pub line: Line,
}

/// `origin` is the function's own, whose line stands for the prologue.
pub fn rows(function: &Function, origin: Origin, finder: &mut LineFinder) -> Vec<Row> {
    let mut rows = Vec::<Row>::new();
    for &Mark { position, offset, tag } in &function.image.marks {
        if let Some(line) = finder.line(Origin(tag)).or_else(|| finder.line(origin).filter(|_| position == 0))
            && rows.last().is_none_or(|last| last.line != line)
        {
            rows.push(Row { position, offset, line });
        }
    }
    rows
}

/// A relocation's symbol is an index into the plan's functions.
#[derive(Clone)]
pub struct DebugSection {
    pub bytes: EndianVec<LittleEndian>,
    pub relocations: Vec<Relocation>,
}

impl RelocateWriter for DebugSection {
    type Writer = EndianVec<LittleEndian>;

    fn writer(&self) -> &Self::Writer {
        &self.bytes
    }

    fn writer_mut(&mut self) -> &mut Self::Writer {
        &mut self.bytes
    }

    fn relocate(&mut self, relocation: Relocation) {
        self.relocations.push(relocation);
    }
}

/// The line table, and the one compilation unit through which tools find it. There is none without lines.
pub fn sections(plan: &Plan) -> Vec<(SectionId, DebugSection)> {
    let Some(main) = plan.files.first() else { return Vec::new() };
    let string = |bytes: &[u8]| LineString::String(bytes.into());
    let encoding = LineEncoding { minimum_instruction_length: 4, ..LineEncoding::default() };
    let mut program = LineProgram::new(ENCODING, encoding, string(b""), None, string(&main.name), None);
    let mut files = Vec::new();
    for file in &plan.files {
        let directory = match &file.directory[..] {
            [] => program.default_directory(),
            directory => program.add_directory(string(directory)),
        };
        files.push(program.add_file(string(&file.name), directory, None));
    }
    let mut ranges = Vec::new();
    for (symbol, function) in plan.functions.iter().enumerate().filter(|(_, function)| !function.rows.is_empty()) {
        let (begin, length) = (Address::Symbol { symbol, addend: 0 }, function.size().into());
        program.begin_sequence(Some(begin));
        for &Row { offset, line, .. } in &function.rows {
            let row = program.row();
            (row.address_offset, row.file) = (offset, files[line.file as usize]);
            (row.line, row.column) = (line.number.into(), line.column.into());
            program.generate_row();
        }
        program.end_sequence(length);
        ranges.push(Range::StartLength { begin, length });
    }

    let mut dwarf = DwarfUnit::new(ENCODING);
    dwarf.unit.line_program = program;
    let (ranges, root) = (dwarf.unit.ranges.add(RangeList(ranges)), dwarf.unit.root());
    let unit = dwarf.unit.get_mut(root);
    unit.set(gimli::DW_AT_name, AttributeValue::String(main.name.clone()));
    unit.set(gimli::DW_AT_low_pc, AttributeValue::Address(Address::Constant(0)));
    unit.set(gimli::DW_AT_ranges, AttributeValue::RangeListRef(ranges));
    let empty = DebugSection { bytes: EndianVec::new(LittleEndian), relocations: Vec::new() };
    let mut sections = Sections::new(empty.clone());
    dwarf.write(&mut sections).expect("every address and offset fits");
    let written = [SectionId::DebugAbbrev, SectionId::DebugInfo, SectionId::DebugRanges, SectionId::DebugLine];
    written.into_iter().filter_map(|id| Some((id, std::mem::replace(sections.get_mut(id)?, empty.clone())))).collect()
}
