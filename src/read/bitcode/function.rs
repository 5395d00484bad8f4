//! A function's body: its blocks, the names of its values, and what is attached to its instructions.

use llvm_bitcode::schema::blocks::{BlockId, FunctionCode as Code, ValueSymtabCode};
use rustc_hash::FxHashMap;
use wavelc_isel::diagnostic::Result;
use wavelc_isel::ir::print::spell_name;

use super::stream::{Block, Record, bytes};
use super::{Entry, Lister, Numbered, damaged};

#[derive(Default)]
pub struct Locals<'a> {
    /// The number of the first argument, inside a function.
    first: Option<u64>,
    blocks: u64,
    /// By the numbers that they would have with no name: the blocks come first, and then the values.
    names: FxHashMap<u64, &'a [u64]>,
    /// Those of the next call.
    pub bundles: Vec<Record<'a>>,
}

impl<'a> Lister<'a> {
    /// Comes before the arguments are numbered.
    pub(super) fn begin_body(&mut self, body: &'a Block) -> Result<()> {
        let declaration = body.records().next().filter(|record| matches!(record.kind(), Some(Code::DeclareBlocks)));
        let blocks = declaration.and_then(|record| u32::try_from(record.get(0)).ok());
        let blocks = u64::from(blocks.ok_or_else(|| damaged("a function does not count its blocks"))?);
        let (first, mut names) = (self.values.len() as u64, FxHashMap::default());
        for mut record in body.records_in(BlockId::ValueSymtab) {
            let number = record.take()?;
            let is_block = matches!(record.kind(), Some(ValueSymtabCode::BbEntry));
            names
                .insert(if is_block { number } else { number.wrapping_sub(first).wrapping_add(blocks) }, record.fields);
        }
        self.locals = Locals { first: Some(first), blocks, names, bundles: Vec::new() };
        Ok(())
    }

    fn name(&mut self, sigil: u8, number: u64) {
        self.text.push(sigil);
        let Some(&name) = self.locals.names.get(&number) else { return self.number("", number) };
        let characters = name.iter().map(|&field| field as u8);
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_');
        if characters.clone().all(is_plain) && characters.clone().next().is_some_and(|first| !first.is_ascii_digit()) {
            self.text.extend(characters);
        } else {
            self.put(&spell_name(&bytes(name)));
        }
    }

    #[inline]
    pub(super) fn local(&mut self, value: u64) -> Result<()> {
        let index = self.locals.first.and_then(|first| u32::try_from(value.checked_sub(first)?).ok());
        let index = index.ok_or_else(|| damaged("a value is out of range"))?;
        self.name(b'%', self.locals.blocks + u64::from(index));
        Ok(())
    }

    pub(super) fn label(&mut self, before: &str, block: u64) -> Result<()> {
        if block >= self.locals.blocks {
            return Err(damaged("a block is out of range"));
        }
        self.put(before);
        self.name(b'%', block);
        self.check_length()
    }

    pub(super) fn body(&mut self, body: &'a Block<'a>) -> Result<()> {
        let shared_nodes = self.metadata.len();
        self.add_constants(body)?;
        self.add_metadata(body)?;
        // A function's own attachments are pairs, and an instruction's have its position in front.
        let is_own = |record: &Record| record.fields.len().is_multiple_of(2);
        let records = || body.records_in(BlockId::MetadataAttachment);
        records().filter(is_own).try_for_each(|record| self.attachments("", record.fields))?;
        let mut attachments = records().filter(|record| !is_own(record)).peekable();

        self.put(" {");
        let (mut position, mut blocks, mut is_open, mut location) = (0, 0, false, None);
        for record in body.records() {
            match record.kind() {
                Some(Code::OperandBundle) => self.locals.bundles.push(record),
                Some(code @ (Code::DebugLoc | Code::DebugLocAgain)) => {
                    if matches!(code, Code::DebugLoc) {
                        location = Some(self.location(record));
                    }
                    self.number(", !dbg !", location.ok_or_else(|| damaged("a source location is missing"))?);
                }
                Some(
                    Code::DeclareBlocks
                    | Code::BlockaddrUsers
                    | Code::DebugRecordValue
                    | Code::DebugRecordValueSimple
                    | Code::DebugRecordDeclare
                    | Code::DebugRecordAssign
                    | Code::DebugRecordLabel,
                ) => {}
                code => {
                    if !is_open {
                        self.name(b'\n', blocks);
                        self.put(":");
                        blocks += 1;
                    }
                    self.statement(record)?;
                    if let Some(attached) = attachments.next_if(|attached| attached.get(0) == position) {
                        self.attachments(",", &attached.fields[1..])?;
                    }
                    is_open = !matches!(code, Some(Code::Ret | Code::Br | Code::Switch | Code::Unreachable));
                    position += 1;
                }
            }
        }
        if blocks != self.locals.blocks || attachments.next().is_some() {
            return Err(damaged("a function does not have the instructions that it refers to"));
        }
        self.put("\n}\n");
        self.pending_nodes()?;
        self.metadata.truncate(shared_nodes);
        self.values.truncate(self.locals.first.take().unwrap_or_default() as usize);
        Ok(())
    }

    fn statement(&mut self, record: Record<'a>) -> Result<()> {
        self.put("\n  ");
        if self.has_result(record) {
            let start = self.text.len();
            self.local(self.values.len() as u64)?;
            let spelled = self.since(start);
            self.put(" = ");
            let ty = self.instruction(record)?;
            self.values.push(Numbered { ty, entry: Entry::Local, spelled });
        } else {
            self.instruction(record)?;
        }
        self.check_length()
    }
}
