//! Metadata. A node is listed only if something refers to it, and of debug information only what locates a line.

use std::collections::VecDeque;

use llvm_bitcode::schema::blocks::{BlockId, MetadataCode as Code};
use rustc_hash::FxHashMap;
use wavelc_isel::diagnostic::Result;

use super::bits::Bits;
use super::stream::{Block, Record};
use super::{Lister, damaged, entry};

#[derive(Clone, Copy)]
enum Item<'a> {
    Text(&'a [u8]),
    Value(u64),
    /// With its number in the listing, once something has referred to it.
    Node(Record<'a>, Option<u64>),
}

enum Pending<'a> {
    Node(Record<'a>),
    /// An instruction's: its line, column, scope and the call that it was inlined into.
    Location([u64; 4]),
}

#[derive(Default)]
pub struct Table<'a> {
    /// The module's, and then those of the function that is being listed.
    items: Vec<Item<'a>>,
    kinds: FxHashMap<u64, &'a [u64]>,
    /// The last nodes to be numbered, which have not been listed.
    pending: VecDeque<Pending<'a>>,
    numbered: u64,
    /// The numbers of the present function's locations.
    locations: FxHashMap<[u64; 4], u64>,
}

impl<'a> Table<'a> {
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Forgets what belongs to a function.
    pub fn truncate(&mut self, length: usize) {
        self.locations = FxHashMap::default();
        self.items.truncate(length);
    }

    fn number(&mut self, node: Pending<'a>) -> u64 {
        self.pending.push_back(node);
        self.numbered += 1;
        self.numbered - 1
    }

    /// The blob holds the lengths, and from `offset` on the characters.
    fn add_strings(&mut self, [count, offset]: [u64; 2], blob: Option<&'a [u8]>) -> Result<()> {
        let missing = || damaged("a string of the metadata is missing");
        let (lengths, mut characters) =
            blob.and_then(|blob| blob.split_at_checked(offset as usize)).ok_or_else(missing)?;
        let mut lengths = Bits::new(lengths);
        for _ in 0..count {
            self.items.push(Item::Text(characters.split_off(..lengths.variable(6)? as usize).ok_or_else(missing)?));
        }
        Ok(())
    }
}

/// Every name that has a meaning is of this form.
fn is_plain(name: &[u64]) -> bool {
    let is_letter = |field: &u64| (*field as u8).is_ascii_alphabetic();
    name.first().is_some_and(is_letter)
        && name.iter().all(|field| is_letter(field) || matches!(*field as u8, b'0'..=b'9' | b'.' | b'_'))
}

impl<'a> Lister<'a> {
    /// Numbers the metadata of a module or a function.
    pub(super) fn add_metadata(&mut self, owner: &'a Block<'a>) -> Result<()> {
        for block in owner.blocks(BlockId::Metadata) {
            let mut blobs = block.blobs.iter().copied();
            for mut record in block.records() {
                match record.kind() {
                    Some(Code::Strings) => self.metadata.add_strings(record.array()?, blobs.next())?,
                    Some(Code::Value) => self.metadata.items.push(Item::Value(record.get(1))),
                    Some(Code::GlobalDeclAttachment) => {
                        let symbol = self.symbols.get_mut(record.take()? as usize);
                        symbol.ok_or_else(|| damaged("metadata is attached to no symbol"))?.attachments = record.fields;
                    }
                    Some(Code::Name | Code::NamedNode | Code::Kind | Code::IndexOffset | Code::Index) => {}
                    _ => self.metadata.items.push(Item::Node(record, None)),
                }
            }
        }
        Ok(())
    }

    /// Fills the table, and lists the named nodes.
    pub(super) fn module_metadata(&mut self, module: &'a Block<'a>) -> Result<()> {
        for mut record in module.records_in(BlockId::MetadataKind) {
            let kind = record.take()?;
            self.metadata.kinds.insert(kind, if is_plain(record.fields) { record.fields } else { &[] });
        }
        self.add_metadata(module)?;
        let mut name: &[u64] = &[];
        for record in module.records_in(BlockId::Metadata) {
            match record.kind() {
                Some(Code::Name) => name = record.fields,
                Some(Code::NamedNode) if is_plain(name) => {
                    self.metadata_name(std::mem::take(&mut name));
                    self.put(" = !{");
                    self.list(record.fields.iter().copied(), Self::node)?;
                    self.put("}\n");
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn metadata_name(&mut self, name: &[u64]) {
        self.put("!");
        self.text.extend(name.iter().map(|&field| field as u8));
    }

    /// `pairs` are kinds and nodes.
    pub(super) fn attachments(&mut self, separator: &str, pairs: &[u64]) -> Result<()> {
        for &[kind, node] in pairs.as_chunks().0 {
            let name = *self.metadata.kinds.get(&kind).ok_or_else(|| damaged("a kind of metadata has no name"))?;
            if !name.is_empty() {
                self.put(separator);
                self.put(" ");
                self.metadata_name(name);
                self.put(" ");
                self.node(node)?;
            }
        }
        Ok(())
    }

    /// A reference to a node, or a string or a value in full.
    pub(super) fn node(&mut self, index: u64) -> Result<()> {
        match *entry(&self.metadata.items, index, "metadata")? {
            Item::Text(text) => {
                self.put("!");
                self.string(text)
            }
            Item::Value(value) if value >= self.values.len() as u64 => {
                // Only debug intrinsics name a value ahead of its definition, and they are dropped.
                self.put("!{}");
                Ok(())
            }
            Item::Value(value) => self.typed_value(value),
            Item::Node(record, number) => {
                let number = number.unwrap_or_else(|| self.metadata.number(Pending::Node(record)));
                self.metadata.items[index as usize] = Item::Node(record, Some(number));
                self.number("!", number);
                self.check_length()
            }
        }
    }

    /// `field` is one more than the node's index, or 0 for none.
    fn optional_node(&mut self, field: u64) -> Result<()> {
        self.put_if(field == 0, "null");
        field.checked_sub(1).map_or(Ok(()), |index| self.node(index))
    }

    /// Gives the number of the node for an instruction's location.
    pub(super) fn location(&mut self, record: Record) -> u64 {
        let (table, fields) = (&mut self.metadata, std::array::from_fn(|index| record.get(index)));
        let number = *table.locations.entry(fields).or_insert(table.numbered);
        if number == table.numbered { table.number(Pending::Location(fields)) } else { number }
    }

    /// Lists the nodes that have been referred to, and those that they refer to.
    pub(super) fn pending_nodes(&mut self) -> Result<()> {
        while let Some(node) = self.metadata.pending.pop_front() {
            self.number("!", self.metadata.numbered - self.metadata.pending.len() as u64 - 1);
            self.put(" = ");
            match node {
                Pending::Node(record) => self.node_body(record)?,
                Pending::Location(fields) => self.location_body(fields)?,
            }
            self.put("\n");
        }
        Ok(())
    }

    fn location_body(&mut self, [line, column, scope, inlined_at]: [u64; 4]) -> Result<()> {
        self.number("!DILocation(line: ", line);
        self.number(", column: ", column);
        self.fields(&[(", scope: ", scope), (", inlinedAt: ", inlined_at)])
    }

    fn node_body(&mut self, record: Record) -> Result<()> {
        let field = |index| record.get(index);
        match record.kind() {
            Some(Code::Node | Code::DistinctNode) => {
                self.put("!{");
                self.list(record.fields.iter().copied(), Self::optional_node).map(|()| self.put("}"))
            }
            Some(Code::Location) => self.location_body([field(1), field(2), field(3).wrapping_add(1), field(4)]),
            Some(Code::File) => {
                self.put("!DIFile(filename: ");
                self.text_field(field(1))?;
                self.put(", directory: ");
                self.text_field(field(2)).map(|()| self.put(")"))
            }
            Some(Code::Subprogram) => {
                self.number("!DISubprogram(line: ", field(5));
                self.fields(&[(", name: ", field(2)), (", file: ", field(4))])
            }
            Some(Code::LexicalBlock | Code::LexicalBlockFile) => {
                self.put("!DILexicalBlock(scope: ");
                self.optional_node(field(1))?;
                self.fields(&[(", file: ", field(2))])
            }
            _ => {
                self.put("!GenericDINode(");
                self.fields(&[])
            }
        }
    }

    fn text_field(&mut self, field: u64) -> Result<()> {
        match self.metadata.items.get(field.wrapping_sub(1) as usize) {
            Some(&Item::Text(text)) => self.string(text),
            _ => self.string(b""),
        }
    }

    /// The last fields of a specialised node, but for those that are 0.
    fn fields(&mut self, fields: &[(&str, u64)]) -> Result<()> {
        for &(name, field) in fields.iter().filter(|field| field.1 != 0) {
            self.put(name);
            match entry(&self.metadata.items, field - 1, "metadata")? {
                &Item::Text(text) => self.string(text)?,
                _ => self.node(field - 1)?,
            }
        }
        self.put(")");
        Ok(())
    }
}
