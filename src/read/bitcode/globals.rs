//! The top level of a module: its header, variables, aliases and the headers of its functions.

use llvm_bitcode::schema::blocks::{BlockId, ModuleCode};
use wavelc_isel::diagnostic::{Diagnostic, Kind, Result};
use wavelc_isel::ir::print::spell_name;

use super::attributes::{FIRST_PARAMETER, RESULT};
use super::stream::{Block, Record, bytes};
use super::{Entry, Lister, Words, damaged, entry, unknown};

/// The one in which operands are relative and names lie in a table of strings.
const MODULE_VERSION: u64 = 2;
const LINKAGES: &Words = &Words::new(
    "external _ appending internal _ _ _ extern_weak common private _ _ available_externally _ _ _ weak weak_odr \
    linkonce linkonce_odr ",
);

pub struct Symbol<'a> {
    name: &'a [u8],
    /// With its `@`.
    pub spelling: String,
    /// Without the two fields of the name.
    record: Record<'a>,
    /// Pairs of a kind and a node.
    pub attachments: &'a [u64],
}

/// The fields, with zeros for those that the writer left out.
fn padded<const COUNT: usize>(record: Record) -> [u64; COUNT] {
    std::array::from_fn(|index| record.get(index))
}

impl<'a> Lister<'a> {
    pub(super) fn module(&mut self, module: &'a Block<'a>, strings: &'a [u8]) -> Result<()> {
        self.type_definitions(module)?;
        self.attribute_definitions(module)?;
        self.scopes.extend(module.records_in(BlockId::SyncScopeNames).map(|record| record.fields));
        self.bundle_tags.extend(module.records_in(BlockId::OperandBundleTags).map(|record| record.fields));
        self.header(module, strings)?;
        self.add_constants(module)?;
        self.module_metadata(module)?;

        let mut bodies = module.blocks(BlockId::Function);
        for index in 0..self.symbols.len() {
            match self.symbols[index].record.kind() {
                Some(ModuleCode::GlobalVar) => self.variable(index)?,
                Some(ModuleCode::Alias) => self.alias(index)?,
                _ => self.function(index, &mut bodies)?,
            }
            self.put("\n");
        }
        if bodies.next().is_some() { Err(damaged("a body belongs to no function")) } else { self.pending_nodes() }
    }

    /// Lists what concerns the whole module, and numbers the symbols.
    fn header(&mut self, module: &'a Block, strings: &'a [u8]) -> Result<()> {
        let (mut unnamed, mut name_bytes) = (0, 0);
        for mut record in module.records() {
            let space = match record.kind() {
                Some(ModuleCode::GlobalVar) => record.get(3) >> 2,
                Some(ModuleCode::Function) => record.get(18),
                Some(ModuleCode::Alias) => record.get(3),
                _ => {
                    self.property(record)?;
                    continue;
                }
            };
            let [start, length] = record.array()?;
            let name = strings.get(start as usize..).and_then(|rest| rest.get(..length as usize));
            let name = name.ok_or_else(|| damaged("a name is missing from its table of strings"))?;
            let spelling = format!("@{}", if name.is_empty() { unnamed.to_string() } else { spell_name(name) });
            unnamed += usize::from(name.is_empty());
            name_bytes += name.len();
            if name_bytes > self.limit {
                return Err(damaged("the names of its symbols overlap"));
            }
            let ty = self.types.pointer(space);
            self.add_value(ty, Entry::Symbol(self.symbols.len()));
            self.symbols.push(Symbol { name, spelling, record, attachments: &[] });
        }
        Ok(())
    }

    fn property(&mut self, record: Record<'a>) -> Result<()> {
        match record.kind() {
            Some(ModuleCode::Version) if record.get(0) != MODULE_VERSION => {
                return Err(unknown("version", record.get(0)));
            }
            Some(code @ (ModuleCode::Triple | ModuleCode::Asm)) => {
                self.put(if matches!(code, ModuleCode::Triple) { "target triple = " } else { "module asm " });
                self.string(&bytes(record.fields))?;
                self.put("\n");
            }
            Some(ModuleCode::Datalayout) => {
                let layout = String::from_utf8_lossy(&bytes(record.fields)).into_owned();
                self.stack_space = layout.split('-').find_map(|part| part.strip_prefix('A')?.parse().ok()).unwrap_or(0);
            }
            Some(ModuleCode::SectionName) => self.sections.push(record.fields),
            Some(ModuleCode::Ifunc) => return Err(Diagnostic::new(Kind::Unsupported, "`ifunc` is not supported")),
            None | Some(ModuleCode::AliasOld) => return Err(unknown("module record", record.code)),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn symbol_name(&mut self, index: usize) {
        self.text.extend_from_slice(self.symbols[index].spelling.as_bytes());
    }

    /// Only a variable with no initializer spells out `external`.
    fn linkage(&mut self, linkage: u64, spell_external: bool, dso_local: u64, visibility: u64) -> Result<()> {
        let word = LINKAGES.get(linkage, "linkage")?;
        let linkage = word.trim_ascii_end();
        self.put_if(linkage != "external" || spell_external, word);
        let is_implied = matches!(linkage, "internal" | "private") || visibility != 0 && linkage != "extern_weak";
        self.put_if(dso_local != 0 && !is_implied, "dso_local ");
        self.put(entry(&["", "hidden ", "protected "], visibility, "visibility")?);
        Ok(())
    }

    fn placement(&mut self, separator: &str, section: u64, align: u64) -> Result<()> {
        if let Some(index) = section.checked_sub(1) {
            self.put(separator);
            self.put(" section ");
            self.string(&bytes(entry(&self.sections, index, "section")?))?;
        }
        self.alignment(separator, align)
    }

    /// `encoded` is one more than the logarithm, or 0 for none.
    #[inline]
    pub(super) fn alignment(&mut self, separator: &str, encoded: u64) -> Result<()> {
        match encoded {
            0 => {}
            1..=64 => {
                self.put(separator);
                self.number(" align ", 1_u64 << (encoded - 1));
            }
            _ => return Err(damaged("an alignment is out of range")),
        }
        Ok(())
    }

    pub(super) fn address_space(&mut self, before: &str, space: u64, after: &str) {
        if space != 0 {
            self.put(before);
            self.number("addrspace(", space);
            self.put(")");
            self.put(after);
        }
    }

    fn variable(&mut self, index: usize) -> Result<()> {
        const CONSTANT: u64 = 1;
        const MEMORY_TAGGED: u64 = 4;
        let Symbol { record, attachments, .. } = self.symbols[index];
        let [ty, flags, initializer, linkage, align, section, visibility, thread_local, _, outside] = padded(record);
        let [.., dso_local, _, _, sanitizers] = padded::<17>(record);
        let ty = self.types.get(ty)?;
        self.symbol_name(index);
        self.put(" = ");
        self.linkage(linkage, initializer == 0, dso_local, visibility)?;
        self.put_if(thread_local != 0, "thread_local ");
        self.address_space("", flags >> 2, " ");
        self.put_if(outside != 0, "externally_initialized ");
        self.put(if flags & CONSTANT != 0 { "constant " } else { "global " });
        match initializer.checked_sub(1) {
            Some(value) => self.operand((ty, value))?,
            None => self.ty(ty)?,
        }
        self.placement(",", section, align)?;
        self.put_if(sanitizers & MEMORY_TAGGED != 0, ", sanitize_memtag");
        self.attachments(",", attachments)
    }

    fn alias(&mut self, index: usize) -> Result<()> {
        let [ty, _, aliasee, linkage, visibility, _, thread_local, _, dso_local] = padded(self.symbols[index].record);
        self.symbol_name(index);
        self.put(" = ");
        self.linkage(linkage, false, dso_local, visibility)?;
        self.put_if(thread_local != 0, "thread_local ");
        self.put("alias ");
        self.ty(self.types.get(ty)?)?;
        self.put(", ");
        self.typed_value(aliasee)
    }

    fn function(&mut self, index: usize, bodies: &mut impl Iterator<Item = &'a Block<'a>>) -> Result<()> {
        let Symbol { name, record, .. } = self.symbols[index];
        let [ty, convention, is_declaration, linkage, attributes, align, section, visibility, collector] =
            padded(record);
        let [.., prologue, _, _, prefix, _, dso_local, space] = padded::<17>(record);
        self.current = Some(name);
        let body =
            (is_declaration == 0).then(|| bodies.next().ok_or_else(|| damaged("a body is missing"))).transpose()?;
        if let Some(body) = body {
            self.begin_body(body)?;
        }
        let ty = self.types.get(ty)?;
        let (result, count, variadic) = self.types.signature(ty)?;
        self.put(if body.is_some() { "define " } else { "declare " });
        self.linkage(linkage, false, dso_local, visibility)?;
        self.convention(convention);
        self.attributes_of(attributes, RESULT)?;
        self.ty(result)?;
        self.put(" ");
        self.symbol_name(index);
        self.put("(");
        self.list(0..count + usize::from(variadic), |lister, position| {
            let Some(parameter) = lister.types.parameter(ty, position) else {
                lister.put("...");
                return Ok(());
            };
            lister.ty(parameter)?;
            lister.put(" ");
            lister.attributes_of(attributes, FIRST_PARAMETER + position as u64)?;
            if body.is_none() {
                lister.text.pop();
                return Ok(());
            }
            lister.add_value(parameter, Entry::Local);
            lister.local(lister.values.len() as u64 - 1)
        })?;
        self.put(")");
        self.address_space(" ", space, "");
        self.function_attributes(attributes)?;
        self.placement("", section, align)?;
        self.put_if(collector != 0, " gc");
        self.put_if(prefix != 0, " prefix");
        self.put_if(prologue != 0, " prologue");
        body.map_or(Ok(()), |body| self.body(body))?;
        self.current = None;
        Ok(())
    }
}
