//! What emission needs of one function's instructions. It is made on the function's own thread, while they are in the
//! cache, and for an object they are then let go.

use wavelc_isel::diagnostic::{Diagnostic, Kind, Part, Result};
use wavelc_isel::rules::Context;
use wavelc_targets::{Fixup, FixupKind, Instruction, Target, bundles, encode, size};

use super::branches;
use crate::FileType;
use crate::machine::code::Code;

/// The bytes that few instructions exceed.
const LARGE_INSTRUCTION: usize = 8;

/// An instruction whose tag differs from that of the one before it.
pub struct Mark {
    /// A dual-issue pair counts as one.
    pub position: usize,
    pub offset: u64,
    pub tag: u32,
}

#[derive(Default)]
pub struct Image {
    pub size: u32,
    /// Empty unless the output is an object.
    pub bytes: Vec<u8>,
    /// The literals in `bytes` that refer to symbols.
    pub fixups: Vec<Fixup>,
    /// Empty unless the module has debug locations.
    pub marks: Vec<Mark>,
}

impl Image {
    /// May add branches and `s_nop` to the code, which nothing can rely on afterwards.
    pub fn of(context: &Context, code: &mut Code, file_type: FileType, has_lines: bool) -> Result<Image> {
        let target = &context.target;
        let mut image = Image::default();
        let offsets = if matches!(file_type, FileType::Object | FileType::Hsaco) {
            image.bytes.reserve(LARGE_INSTRUCTION * code.instructions.len());
            branches::lay_out(code, target, |bundle| image.encode(bundle, target))
        } else {
            branches::lay_out(code, target, |bundle| size(bundle, target))
        };
        let offsets = offsets.ok_or_else(|| {
            Diagnostic::new(Kind::OutOfResources, "too many branches span more than 128 KiB of code")
                .label(context.module.symbols[code.symbol].origin, Part::Callee, "")
                .help("split the function")
        })?;
        image.size = offsets[offsets.len() - 1];
        image.resolve_branches(&offsets);
        if has_lines {
            image.mark(code, target);
        }
        if file_type != FileType::Assembly {
            (code.instructions, code.blocks) = Default::default();
        }
        Ok(image)
    }

    fn mark(&mut self, code: &Code, target: &Target) {
        let mut offset = 0;
        for (position, bundle) in bundles(&code.instructions).enumerate() {
            if self.marks.last().is_none_or(|last| last.tag != bundle[0].tag) {
                self.marks.push(Mark { position, offset, tag: bundle[0].tag });
            }
            offset += size(bundle, target) as u64;
        }
    }

    /// Appends a bundle, and tells its size.
    #[inline]
    fn encode(&mut self, bundle: &[Instruction], target: &Target) -> usize {
        let offset = self.bytes.len();
        self.fixups.extend(encode(bundle, target, &mut self.bytes));
        debug_assert_eq!(self.bytes.len() - offset, size(bundle, target));
        self.bytes.len() - offset
    }

    /// `offsets` are those of the blocks.
    fn resolve_branches(&mut self, offsets: &[u32]) {
        for Fixup { symbol: block, offset, .. } in self.fixups.extract_if(.., |fixup| fixup.kind == FixupKind::Branch) {
            let distance = branches::displacement(offset, offsets[block as usize] as usize) as i16;
            self.bytes[offset..][..2].copy_from_slice(&distance.to_le_bytes());
        }
    }
}
