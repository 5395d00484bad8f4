//! Decides what goes into the output: the sections, the symbols in them, and each function's layout and launch.

use std::borrow::Cow;

use cranelift_entity::SecondaryMap;
use rustc_hash::{FxHashMap, FxHashSet};
use wavelc_isel::diagnostic::{Diagnostic, Kind, Part, Result};
use wavelc_isel::ir::{Convention, Declaration, GlobalKind, Initializer, Linkage, Module, Space, Symbol};
use wavelc_targets::{Feature, Generation, Os, Target};

use super::image::Image;
use super::launch::Launch;
use super::lines::{self, Row};
use super::totals::{self, Totals};
use crate::check::targets::Targets;
use crate::machine::code::Code;
use crate::read::text::{LineFinder, SourceFile};
use crate::read::{DATA_LIMIT, excerpt};

/// `s_nop 0`, which fills the gaps between functions.
pub const NOP: u32 = 0xbf80_0000;
const CODE_END: u32 = 0xbf9f_0000;
/// The prefixes of the labels that the assembly makes for itself.
pub const BLOCK_LABEL: &str = ".LBB";
pub const END_LABEL: &str = ".Lfunc_end";

/// The sections that every plan starts with.
pub const TEXT: usize = 0;
pub const READ_ONLY: usize = 1;
const RELOCATED: usize = 2;
const DATA: usize = 3;
const ZEROS: usize = 4;

pub struct Section<'a> {
    pub name: &'a [u8],
    pub is_executable: bool,
    pub is_writable: bool,
    /// It takes no room in the file.
    pub is_zeros: bool,
}

pub struct Function<'a> {
    pub code: &'a Code,
    pub declaration: &'a Declaration,
    pub target: &'a Target,
    pub section: usize,
    pub align: u64,
    pub image: &'a Image,
    pub totals: Totals,
    /// For a kernel or a shader.
    pub launch: Option<Launch>,
    pub rows: Vec<Row>,
}

pub struct Variable<'a> {
    pub symbol: Symbol,
    pub image: &'a Initializer,
    pub section: usize,
    pub size: u64,
    pub align: u64,
}

/// What follows the last function, so that the instruction prefetcher stays inside the mapping.
pub struct Padding {
    pub align: u64,
    pub word: u32,
    pub words: usize,
}

pub struct Plan<'a> {
    pub module: &'a Module,
    pub targets: &'a Targets,
    pub sections: Vec<Section<'a>>,
    section_named: FxHashMap<&'a [u8], usize>,
    pub functions: Vec<Function<'a>>,
    pub variables: Vec<Variable<'a>>,
    /// Each with its target and offset.
    pub aliases: Vec<(Symbol, Symbol, i64)>,
    /// What is referred to and not defined here.
    pub undefined: Vec<Symbol>,
    /// Those that the functions' rows name.
    pub files: Vec<SourceFile>,
}

impl Function<'_> {
    pub fn size(&self) -> u32 {
        self.image.size
    }

    /// The launch, if it is described by a kernel descriptor and metadata.
    pub fn hsa_launch(&self) -> Option<&Launch> {
        self.launch.as_ref().filter(|_| self.target.os == Os::Hsa)
    }
}

impl<'a> Plan<'a> {
    pub fn of(module: &'a Module, codes: &'a [Code], images: &'a [Image], targets: &'a Targets) -> Result<Plan<'a>> {
        let section = |name: &'a str, is_executable, is_writable, is_zeros| Section {
            name: name.as_bytes(),
            is_executable,
            is_writable,
            is_zeros,
        };
        let sections = vec![
            section(".text", true, false, false),
            section(".rodata", false, false, false),
            section(".data.rel.ro", false, true, false),
            section(".data", false, true, false),
            section(".bss", false, true, true),
        ];
        let mut plan = Plan {
            module,
            targets,
            sections,
            section_named: FxHashMap::default(),
            functions: Vec::with_capacity(codes.len()),
            variables: Vec::new(),
            aliases: Vec::new(),
            undefined: Vec::new(),
            files: Vec::new(),
        };
        let totals = totals::of(module, codes, plan.is_hsa() && module.code_object_version() >= 5);
        for ((code, image), totals) in codes.iter().zip(images).zip(totals) {
            let symbol = code.symbol;
            plan.add_function(code, image, totals).map_err(|mut error| {
                error.0.function = Some(symbol);
                error
            })?;
        }
        plan.add_data()?;
        plan.check_limits()?;
        Ok(plan)
    }

    pub fn add_lines(&mut self, mut finder: LineFinder) {
        for function in &mut self.functions {
            function.rows = lines::rows(function, self.module.symbols[function.code.symbol].origin, &mut finder);
        }
        if self.functions.iter().any(|function| !function.rows.is_empty()) {
            self.files = finder.files;
        }
    }

    pub fn is_hsa(&self) -> bool {
        self.targets.triple.os == Os::Hsa
    }

    /// The symbol's name in the object file.
    pub fn name(&self, symbol: Symbol) -> Cow<'a, [u8]> {
        let is_kernel =
            || self.module.declaration(symbol).is_some_and(|function| function.convention == Convention::Kernel);
        match self.module.name(symbol) {
            // LLVM's mark for a name that is not to be mangled.
            [1, name @ ..] if !name.is_empty() => name.into(),
            name if self.module.symbols[symbol].linkage == Linkage::Private && !is_kernel() => {
                [b".L", name].concat().into()
            }
            name => name.into(),
        }
    }

    pub fn padding(&self) -> Option<Padding> {
        let target = self.targets.module();
        let (line, lines, word) = match target.generation() {
            _ if !self.is_hsa() || self.functions.is_empty() => return None,
            Generation::Gfx9 if target.has(Feature::Gfx90aInstructions) => (64, 16, NOP),
            Generation::Gfx9 => return None,
            Generation::Gfx10 => (64, 3, CODE_END),
            Generation::Gfx11 => (128, 3, CODE_END),
        };
        Some(Padding { align: line as u64, word, words: line * lines / 4 })
    }

    /// The section that the symbol names, or else `default`, whose nature a new section takes.
    fn section(&mut self, symbol: Symbol, default: usize) -> Result<usize> {
        let global = &self.module.symbols[symbol];
        let Some(name) = global.section.map(|name| &self.module.names[name]).filter(|name| !name.is_empty()) else {
            return Ok(default);
        };
        let standard = self.sections[..=ZEROS].iter().position(|section| section.name == name);
        let index = standard.unwrap_or_else(|| {
            *self.section_named.entry(name).or_insert_with(|| {
                self.sections.push(Section { name, is_zeros: false, ..self.sections[default] });
                self.sections.len() - 1
            })
        });
        let Section { is_executable, is_writable, .. } = self.sections[default];
        let section = &mut self.sections[index];
        section.is_writable |= is_writable && standard.is_none();
        let fits = section.is_executable == is_executable
            && section.is_writable >= is_writable
            && (index != ZEROS || default == ZEROS);
        if !fits || name.contains(&0) {
            return Err(Diagnostic::unsupported(
                global.origin,
                format_args!("this symbol in the section `{}`", excerpt(name)),
            ));
        }
        Ok(index)
    }

    fn add_function(&mut self, code: &'a Code, image: &'a Image, totals: Totals) -> Result<()> {
        const ENTRY_ALIGN: u64 = 256;
        let (module, symbol) = (self.module, code.symbol);
        let (global, target) = (&module.symbols[symbol], self.targets.of(symbol));
        let Some(declaration) = module.declaration(symbol).filter(|_| global.linkage != Linkage::AvailableExternally)
        else {
            return Ok(());
        };
        if code.is_entry && self.is_hsa() && declaration.convention != Convention::Kernel {
            let error = Diagnostic::unsupported(global.origin, "a shader under HSA");
            return Err(error.help("pass `-mtriple=amdgcn`, or make it an `amdgpu_kernel`"));
        }
        let launch =
            code.is_entry.then(|| Launch::of(module, declaration, code, target, totals, image.size)).transpose()?;
        let stated = global.align.max(module.attributes[declaration.attributes].align);
        let align = stated.unwrap_or(1).max(if code.is_entry { ENTRY_ALIGN } else { 4 });
        let section = self.section(symbol, TEXT)?;
        self.functions.push(Function {
            code,
            declaration,
            target,
            section,
            align,
            image,
            totals,
            launch,
            rows: Vec::new(),
        });
        Ok(())
    }

    /// Adds the variables and aliases that are exported, or that the code leads to.
    fn add_data(&mut self) -> Result<()> {
        let module = self.module;
        let mut is_seen: SecondaryMap<Symbol, bool> = SecondaryMap::with_capacity(module.symbols.len());
        // Each with the symbol that refers to it.
        let mut work: Vec<(Symbol, Symbol)> = Vec::new();
        for Function { code, .. } in &self.functions {
            is_seen[code.symbol] = true;
            work.extend(code.references.iter().map(|reference| (reference.symbol, code.symbol)));
        }
        let is_in_lds = |symbol: Symbol| matches!(module.symbols[symbol].space, Space::LOCAL | Space::REGION);
        for (symbol, global) in &module.symbols {
            let image = module.variable(symbol).and_then(|variable| variable.initializer.as_ref());
            match (module.name(symbol), image) {
                (b"llvm.used" | b"llvm.compiler.used", Some(list)) => {
                    let kept = list.addresses.iter().map(|address| address.symbol);
                    work.extend(
                        kept.filter(|&kept| module.variable(kept).is_some() && !is_in_lds(kept))
                            .map(|kept| (kept, symbol)),
                    );
                }
                (b"llvm.global_ctors" | b"llvm.global_dtors", Some(list)) if !list.addresses.is_empty() => {
                    return Err(Diagnostic::unsupported(global.origin, "a global constructor or destructor"));
                }
                (_, Some(image)) if is_in_lds(symbol) && !image.undefined => {
                    let error = Diagnostic::unsupported(global.origin, "an initializer for a variable in LDS");
                    return Err(error.help("write `poison`, and let the kernel store the first values"));
                }
                _ if !global.is_defined() || module.declaration(symbol).is_some() || is_in_lds(symbol) => {}
                (name, _) if name.starts_with(b"llvm.") => {}
                _ if global.linkage.is_local() || global.linkage == Linkage::AvailableExternally => {}
                _ => work.push((symbol, symbol)),
            }
        }
        while let Some((symbol, user)) = work.pop() {
            if is_in_lds(symbol) {
                return Err(Diagnostic::unsupported(
                    module.symbols[user].origin,
                    "the address of an LDS variable as data",
                ));
            }
            if std::mem::replace(&mut is_seen[symbol], true) {
                continue;
            }
            let global = &module.symbols[symbol];
            match &global.kind {
                &GlobalKind::Alias { target, offset } => {
                    self.aliases.push((symbol, target, offset));
                    work.push((target, symbol));
                }
                GlobalKind::Variable(variable)
                    if let Some(image) = &variable.initializer
                        && global.linkage != Linkage::AvailableExternally =>
                {
                    self.add_variable(symbol, variable, image)?;
                    work.extend(image.addresses.iter().map(|address| (address.symbol, symbol)));
                }
                _ if global.is_defined() && global.linkage != Linkage::AvailableExternally => {
                    return Err(Diagnostic::unsupported(
                        module.symbols[user].origin,
                        "the address of a function that has no code",
                    ));
                }
                _ => self.undefined.push(symbol),
            }
        }
        let origin = |symbol: Symbol| module.symbols[symbol].origin;
        self.variables.sort_by_key(|variable| origin(variable.symbol));
        self.aliases.sort_by_key(|alias| origin(alias.0));
        self.undefined.sort_by_key(|&symbol| origin(symbol));
        Ok(())
    }

    fn add_variable(
        &mut self,
        symbol: Symbol,
        variable: &wavelc_isel::ir::Variable,
        image: &'a Initializer,
    ) -> Result<()> {
        /// As in llc, a variable larger than this is aligned to it unless it says otherwise.
        const WIDEST_LOAD: u64 = 16;
        let (global, types) = (&self.module.symbols[symbol], &self.module.types);
        let size = types.size(variable.ty);
        let align = match global.align {
            Some(align) if global.section.is_some() => align,
            // The scalar cache reads whole dwords.
            stated => {
                stated.unwrap_or(if size > WIDEST_LOAD { WIDEST_LOAD } else { 1 }).max(types.align(variable.ty)).max(4)
            }
        };
        let default = match variable.constant && !variable.externally_initialized {
            true if image.addresses.is_empty() => READ_ONLY,
            true => RELOCATED,
            false if image.is_zero() => ZEROS,
            false => DATA,
        };
        let section = self.section(symbol, default)?;
        self.variables.push(Variable { symbol, image, section, size, align });
        Ok(())
    }

    /// Refuses what an assembler or an ELF file could not hold.
    fn check_limits(&self) -> Result<()> {
        const MOST_SECTIONS: usize = 30_000;
        let module = self.module;
        let functions = self.functions.iter().map(|function| (function.code.symbol, function.section, function.align));
        let variables = self.variables.iter().map(|variable| {
            (
                variable.symbol,
                variable.section,
                variable.align + if variable.section == ZEROS { variable.size >> 24 } else { variable.size },
            )
        });
        let mut total = 0;
        for (symbol, section, room) in functions.chain(variables) {
            total += room;
            if total > DATA_LIMIT || section >= MOST_SECTIONS {
                let message =
                    format!("the object would have more than 512 MiB of data and padding, or {MOST_SECTIONS} sections");
                return Err(Diagnostic::new(Kind::Limit, message).label(
                    module.symbols[symbol].origin,
                    Part::Callee,
                    "",
                ));
            }
        }

        let kernels = || {
            self.functions.iter().filter(|function| function.hsa_launch().is_some()).map(|kernel| kernel.code.symbol)
        };
        let mut kernel_names = None;
        for symbol in module.symbols.keys() {
            let name = self.name(symbol);
            let is_reserved = match name.strip_suffix(b".kd") {
                Some(kernel) => kernel_names
                    .get_or_insert_with(|| kernels().map(|kernel| self.name(kernel)).collect::<FxHashSet<_>>())
                    .contains(kernel),
                None if name.starts_with(b".") => {
                    [BLOCK_LABEL, END_LABEL].iter().any(|label| name.starts_with(label.as_bytes()))
                        || self.sections[..=ZEROS].iter().any(|section| section.name == &*name)
                        || *name == *b"."
                }
                None => false,
            };
            if is_reserved {
                let error = Diagnostic::unsupported(
                    module.symbols[symbol].origin,
                    format_args!("the name `{}`", excerpt(&name)),
                );
                return Err(error.note("the object file needs it for a descriptor, section or label"));
            }
        }
        match kernels().find(|&kernel| str::from_utf8(module.name(kernel)).is_err()) {
            Some(kernel) => {
                Err(Diagnostic::unsupported(module.symbols[kernel].origin, "a kernel name that is not UTF-8"))
            }
            None => Ok(()),
        }
    }
}
