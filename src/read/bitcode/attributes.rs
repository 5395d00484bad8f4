//! Attributes and calling conventions.

use llvm_bitcode::schema::blocks::BlockId;
use llvm_bitcode::schema::values::AttrKind;
use rustc_hash::FxHashMap;
use wavelc_isel::diagnostic::Result;
use wavelc_isel::ir::print::spell_string;

use super::stream::{Block, Record, bytes};
use super::{Lister, Words, damaged, entry, too_long, unknown};

/// By their codes.
const NAMES: &Words = &Words::new(
    "_ align alwaysinline byval inlinehint inreg minsize naked nest noalias nobuiltin nocapture \
    noduplicate noimplicitfloat noinline nonlazybind noredzone noreturn nounwind optsize readnone readonly returned \
    returns_twice signext alignstack ssp sspreq sspstrong sret sanitize_address sanitize_thread sanitize_memory \
    uwtable zeroext builtin cold optnone inalloca nonnull jumptable dereferenceable dereferenceable_or_null \
    convergent safestack argmemonly swiftself swifterror norecurse inaccessiblememonly inaccessiblemem_or_argmemonly \
    allocsize writeonly speculatable strictfp sanitize_hwaddress nocf_check optforfuzzing shadowcallstack \
    speculative_load_hardening immarg willreturn nofree nosync sanitize_memtag preallocated nomerge \
    null_pointer_is_valid noundef byref mustprogress nocallback hot noprofile vscale_range swiftasync \
    nosanitize_coverage elementtype disable_sanitizer_instrumentation nosanitize_bounds allocalign allocptr \
    allockind presplitcoroutine fn_ret_thunk_extern skipprofile memory nofpclass optdebug writable \
    coro_only_destroy_when_complete dead_on_unwind range sanitize_numerical_stability initializes hybrid_patchable \
    sanitize_realtime sanitize_realtime_blocking coro_elide_safe noext nodivergencesource sanitize_type captures \
    dead_on_return sanitize_alloc_token nocreateundeforpoison ",
);

/// What a group of attributes belongs to. Parameters count from `FIRST_PARAMETER`.
pub const RESULT: u64 = 0;
pub const FIRST_PARAMETER: u64 = 1;
pub const FUNCTION: u64 = u32::MAX as u64;

/// How an attribute is encoded.
const FLAG: u64 = 0;
const NUMBER: u64 = 1;
const KEY: u64 = 3;
const KEY_AND_VALUE: u64 = 4;
const TYPE: u64 = 6;
const RANGE: u64 = 7;
const RANGES: u64 = 8;

#[derive(Default)]
pub struct Table {
    /// Each attribute in a group has a space after it.
    groups: Vec<String>,
    /// Each has its groups with what they belong to, sorted. The first is empty.
    lists: Vec<Vec<(u64, usize)>>,
}

fn add_string(group: &mut String, record: &mut Record, after: char) -> Result<()> {
    let length = record.fields.iter().take_while(|&&field| field != 0).count();
    *group += &spell_string(&bytes(&record.slice(length as u64 + 1)?[..length]));
    group.push(after);
    Ok(())
}

impl Lister<'_> {
    /// Fills the table, and lists the groups of functions.
    pub(super) fn attribute_definitions(&mut self, module: &Block) -> Result<()> {
        let (mut numbered, mut length) = (FxHashMap::default(), 0);
        for mut record in module.records_in(BlockId::ParamAttrGroup) {
            let ([number, owner], index) = (record.array()?, self.attributes.groups.len());
            let mut group = String::new();
            while !record.is_empty() {
                self.attribute(&mut record, &mut group)?;
                if length + group.len() > self.limit {
                    return Err(too_long());
                }
            }
            length += group.len();
            if owner == FUNCTION {
                self.put(&format!("attributes #{index} = {{ {group}}}\n"));
                group = format!("#{index} ");
            }
            numbered.insert(number, (owner, index));
            self.attributes.groups.push(group);
        }
        self.attributes.lists.push(Vec::new());
        for record in module.records_in(BlockId::ParamAttr) {
            let list: Option<Vec<_>> = record.fields.iter().map(|number| numbered.get(number).copied()).collect();
            let mut list = list.ok_or_else(|| damaged("a group of attributes is missing"))?;
            list.sort_unstable();
            self.attributes.lists.push(list);
        }
        Ok(())
    }

    /// Adds one to `group`. Ranges, `noundef` and numbers but an alignment are left out: no pass uses their promises.
    fn attribute(&self, record: &mut Record, group: &mut String) -> Result<()> {
        let encoding = record.take()?;
        if encoding == KEY_AND_VALUE {
            add_string(group, record, '=')?;
        }
        if matches!(encoding, KEY | KEY_AND_VALUE) {
            return add_string(group, record, ' ');
        }
        let code = record.take()?;
        let name = NAMES.get(code, "attribute")?;
        match encoding {
            FLAG if code == AttrKind::NoUndef as u64 => {}
            FLAG => *group += name,
            NUMBER if code == AttrKind::Alignment as u64 => *group += &format!("align({}) ", record.take()?),
            NUMBER => drop(record.take()?),
            TYPE => {
                let ty = self.types.spelling(self.types.get(record.take()?)?);
                group.extend([name.trim_ascii_end(), "(", ty, ") "]);
            }
            RANGE | RANGES => {
                let (count, bits) = (if encoding == RANGE { 1 } else { record.take()? }, record.take()?);
                (0..count).try_for_each(|_| record.skip_range(bits))?;
            }
            _ => return Err(unknown("attribute encoding", encoding)),
        }
        Ok(())
    }

    /// Those that a list gives to `owner`, with a space after each.
    #[inline]
    pub(super) fn attributes_of(&mut self, list: u64, owner: u64) -> Result<()> {
        let list = entry(&self.attributes.lists, list, "list of attributes")?;
        if let Ok(found) = list.binary_search_by_key(&owner, |group| group.0) {
            self.text.extend_from_slice(self.attributes.groups[list[found].1].as_bytes());
        }
        self.check_length()
    }

    /// Those of a function or a call, with a space before them.
    pub(super) fn function_attributes(&mut self, list: u64) -> Result<()> {
        self.put(" ");
        self.attributes_of(list, FUNCTION)?;
        self.text.pop();
        Ok(())
    }

    /// With a space after it, unless it is the default.
    pub(super) fn convention(&mut self, code: u64) {
        match code {
            0 => return,
            8 => self.put("fastcc"),
            87 => self.put("amdgpu_vs"),
            88 => self.put("amdgpu_gs"),
            89 => self.put("amdgpu_ps"),
            90 => self.put("amdgpu_cs"),
            91 => self.put("amdgpu_kernel"),
            93 => self.put("amdgpu_hs"),
            95 => self.put("amdgpu_ls"),
            96 => self.put("amdgpu_es"),
            100 => self.put("amdgpu_gfx"),
            104 => self.put("amdgpu_cs_chain"),
            105 => self.put("amdgpu_cs_chain_preserve"),
            124 => self.put("amdgpu_gfx_whole_wave"),
            _ => self.number("cc ", code),
        }
        self.put(" ");
    }
}
