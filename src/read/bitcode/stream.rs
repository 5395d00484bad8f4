//! The container: nested blocks of records, with their abbreviations expanded.
//!
//! `llvm-bitcode` supplies the wrapper and the names of the codes. Its own iterator reserves whatever length a record
//! claims and refuses the fields of no width that LLVM writes, so the blocks are walked here.

use llvm_bitcode::bitcode::Signature;
use llvm_bitcode::bitstream::ScalarOperand;
use llvm_bitcode::schema::blocks::BlockId;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use wavelc_isel::diagnostic::Result;

use super::bits::Bits;
use super::damaged;

const MAGIC: u32 = u32::from_le_bytes(*b"BC\xc0\xde");
const DEEPEST_BLOCK: u32 = 8;
/// A literal field takes no bits, so the input's length alone does not bound their number.
const FIELDS_PER_BYTE: usize = 16;
/// The most fields to make room for before they are read.
const FIELDS_RESERVED: usize = 1 << 20;

const END_BLOCK: u64 = 0;
const ENTER_BLOCK: u64 = 1;
const DEFINE_ABBREVIATION: u64 = 2;
const PLAIN_RECORD: u64 = 3;
const FIRST_ABBREVIATION: u64 = 4;
const BLOCK_INFO: u64 = 0;
const SET_BLOCK_ID: u64 = 1;

#[derive(Default)]
pub struct Block<'a> {
    id: u64,
    /// For each record, a word with its code in the low half and its length in the high, and then its fields.
    fields: Vec<u64>,
    blocks: Vec<Block<'a>>,
    /// Those of its records, in order.
    pub blobs: Vec<&'a [u8]>,
}

impl<'a> Block<'a> {
    pub fn blocks(&self, id: BlockId) -> impl Iterator<Item = &Block<'a>> {
        let id = id as u64;
        self.blocks.iter().filter(move |block| block.id == id)
    }

    pub fn records(&self) -> impl Iterator<Item = Record<'_>> {
        let mut rest = &self.fields[..];
        std::iter::from_fn(move || {
            let head = *rest.split_off_first()?;
            Some(Record { code: (head as u32).into(), fields: rest.split_off(..(head >> 32) as usize)? })
        })
    }

    /// The records of every block of one kind directly inside this one.
    pub fn records_in(&self, id: BlockId) -> impl Iterator<Item = Record<'_>> {
        self.blocks(id).flat_map(Block::records)
    }
}

/// A record, with the fields that have not been taken yet.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub code: u64,
    pub fields: &'a [u64],
}

impl<'a> Record<'a> {
    pub fn kind<Code: TryFrom<u8>>(&self) -> Option<Code> {
        u8::try_from(self.code).ok()?.try_into().ok()
    }

    pub fn is_empty(&self) -> bool {
        self.fields.is_empty()
    }

    /// Writers leave out the last fields when they are 0.
    pub fn get(&self, index: usize) -> u64 {
        self.fields.get(index).copied().unwrap_or(0)
    }

    #[inline]
    pub fn slice(&mut self, count: u64) -> Result<&'a [u64]> {
        self.fields.split_off(..count as usize).ok_or_else(|| damaged("a record is too short"))
    }

    #[inline]
    pub fn take(&mut self) -> Result<u64> {
        Ok(self.slice(1)?[0])
    }

    pub fn array<const COUNT: usize>(&mut self) -> Result<[u64; COUNT]> {
        self.slice(COUNT as u64).map(|fields| std::array::from_fn(|index| fields[index]))
    }

    /// Moves past a range of integers of this width.
    pub fn skip_range(&mut self, bits: u64) -> Result<()> {
        let words = if bits > 64 { self.take().map(|both| (both >> 32) + u64::from(both as u32))? } else { 2 };
        self.slice(words).map(drop)
    }
}

/// The string that has one byte in each field.
pub fn bytes(fields: &[u64]) -> Vec<u8> {
    fields.iter().map(|&field| field as u8).collect()
}

/// The number whose sign is in the lowest bit of `field`.
pub fn signed(field: u64) -> i64 {
    match field {
        1 => i64::MIN,
        _ if field & 1 == 0 => (field >> 1) as i64,
        _ => -((field >> 1) as i64),
    }
}

#[derive(Default)]
struct Abbreviation {
    scalars: SmallVec<[ScalarOperand; 6]>,
    /// Of the array that follows the scalars.
    element: Option<ScalarOperand>,
    has_blob: bool,
}

impl Abbreviation {
    fn read(bits: &mut Bits) -> Result<Abbreviation> {
        let (mut abbreviation, count) = (Abbreviation::default(), bits.variable(5)?);
        let mut has_array = false;
        for left in (0..count).rev() {
            let operand = match if bits.fixed(1)? == 1 { None } else { Some(bits.fixed(3)?) } {
                None => ScalarOperand::Literal(bits.variable(8)?),
                Some(encoding @ (1 | 2)) => match (encoding, bits.variable(5)?) {
                    (_, 0) => ScalarOperand::Literal(0),
                    (1, width @ 1..=32) => ScalarOperand::Fixed(width as u8),
                    (2, width @ 2..=32) => ScalarOperand::Vbr(width as u8),
                    _ => return Err(damaged("a field has an impossible width")),
                },
                Some(3) if left == 1 => {
                    has_array = true;
                    continue;
                }
                Some(4) => ScalarOperand::Char6,
                Some(5) if left == 0 && !has_array => {
                    abbreviation.has_blob = true;
                    continue;
                }
                _ => return Err(damaged("an abbreviation is malformed")),
            };
            if has_array { abbreviation.element = Some(operand) } else { abbreviation.scalars.push(operand) }
        }
        if abbreviation.scalars.is_empty() { Err(damaged("an abbreviation has no code")) } else { Ok(abbreviation) }
    }
}

struct Reader {
    /// The abbreviations that every block of a kind starts with.
    shared: FxHashMap<u64, Vec<Abbreviation>>,
    fields_left: u64,
}

/// A block that holds those of the file.
pub fn read(file: &[u8]) -> Result<Block<'_>> {
    let stream = Signature::parse(file).filter(|(signature, _)| [signature.magic, signature.magic2].contains(&MAGIC));
    let mut bits = Bits::new(stream.ok_or_else(|| damaged("its wrapper holds no bitcode"))?.1);
    let fields_left = (file.len() * FIELDS_PER_BYTE).min(u32::MAX as usize) as u64;
    let mut reader = Reader { shared: FxHashMap::default(), fields_left };
    let mut top = Block::default();
    // Archives and linkers pad a file.
    while bits.remaining() >= 64 && bits.fixed(2)? == ENTER_BLOCK {
        top.blocks.push(reader.block(&mut bits, 0)?);
    }
    Ok(top)
}

impl Reader {
    fn block<'a>(&mut self, outer: &mut Bits<'a>, depth: u32) -> Result<Block<'a>> {
        let (id, width) = (outer.variable(8)?, outer.variable(4)?);
        if depth == DEEPEST_BLOCK || !(2..=32).contains(&width) {
            return Err(damaged("a block's header is malformed"));
        }
        outer.align()?;
        let words = outer.fixed(32)?;
        let mut bits = Bits::new(outer.bytes(words * 4)?);
        let (mut block, mut own) = (Block { id, ..Block::default() }, Vec::new());
        if id != BlockId::Module as u64 {
            // A field takes about six bits.
            block.fields.reserve((bits.remaining() / 6).min(FIELDS_RESERVED));
        }
        let shared = self.shared.remove(&id).unwrap_or_default();
        // The kind of block that a block of information is speaking of.
        let mut subject = None;
        loop {
            let start = block.fields.len();
            match bits.fixed(width as u8)? {
                END_BLOCK => break,
                ENTER_BLOCK => block.blocks.push(self.block(&mut bits, depth + 1)?),
                DEFINE_ABBREVIATION if id == BLOCK_INFO => {
                    let subject = subject.ok_or_else(|| damaged("an abbreviation is for no block"))?;
                    self.shared.entry(subject).or_default().push(Abbreviation::read(&mut bits)?);
                }
                DEFINE_ABBREVIATION => own.push(Abbreviation::read(&mut bits)?),
                PLAIN_RECORD => {
                    block.fields.push(bits.variable(6)?);
                    self.array(&mut bits, ScalarOperand::Vbr(6), &mut block)?;
                    if let [SET_BLOCK_ID, id] = block.fields[start..] {
                        subject = Some(id);
                    }
                }
                number => {
                    let index = (number - FIRST_ABBREVIATION) as usize;
                    let abbreviation = shared.get(index).or_else(|| own.get(index - shared.len()));
                    let abbreviation = abbreviation.ok_or_else(|| damaged("an abbreviation is not defined"))?;
                    self.record(&mut bits, abbreviation, &mut block)?;
                }
            }
            if let [head, fields @ ..] = &mut block.fields[start..] {
                *head = (*head).min(u32::MAX.into()) | (fields.len() as u64) << 32;
            }
        }
        self.shared.insert(id, shared);
        Ok(block)
    }

    #[inline(always)]
    fn record<'a>(&mut self, bits: &mut Bits<'a>, abbreviation: &Abbreviation, block: &mut Block<'a>) -> Result<()> {
        self.count_fields(abbreviation.scalars.len() as u64)?;
        for &operand in &abbreviation.scalars {
            block.fields.push(bits.scalar(operand)?);
        }
        if let Some(element) = abbreviation.element {
            self.array(bits, element, block)?;
        } else if abbreviation.has_blob {
            let length = bits.variable(6)?;
            bits.align()?;
            block.blobs.push(bits.bytes(length)?);
            bits.align()?;
        }
        Ok(())
    }

    #[inline(always)]
    fn array(&mut self, bits: &mut Bits, element: ScalarOperand, block: &mut Block) -> Result<()> {
        let length = bits.variable(6)?;
        self.count_fields(length)?;
        for _ in 0..length {
            block.fields.push(bits.scalar(element)?);
        }
        Ok(())
    }

    fn count_fields(&mut self, count: u64) -> Result<()> {
        let left = self.fields_left.checked_sub(count);
        self.fields_left = left.ok_or_else(|| damaged("a record is longer than the file"))?;
        Ok(())
    }
}
