//! Resolves what each function is compiled for, and says why when the triple, options and attributes do not agree.

use std::borrow::Cow;

use cranelift_entity::{EntityRef, SecondaryMap};
use wavelc_isel::diagnostic::{Diagnostic, Kind, Part, Result};
use wavelc_isel::ir::{AttributesId, Declaration, Function, Module, Op, Origin, Symbol};
use wavelc_targets::{
    Generation, Origin as Source, Processor, Request, Setting, Target, TargetError, Triple, nearest_feature,
    nearest_processor,
};

use crate::Options;
use crate::read::{Input, excerpt};

struct Resolution {
    target: Target,
    wave_source: Source,
    /// The `"target-features"` attribute.
    features_at: Option<Origin>,
}

/// The target of every function. They share a processor, and differ at most in wave size and optional features.
pub struct Targets {
    pub triple: Triple,
    /// As it was written, or empty.
    triple_text: String,
    /// The first is also the module's.
    resolutions: Vec<Resolution>,
    /// One more than an index into `resolutions`, or 0 for a symbol with no target of its own.
    of_symbol: SecondaryMap<Symbol, u32>,
}

/// A function's say in its target.
#[derive(Default)]
struct Wishes<'a> {
    processor: Cow<'a, str>,
    processor_at: Option<Origin>,
    features: Cow<'a, str>,
    features_at: Option<Origin>,
}

impl<'a> Wishes<'a> {
    fn of(module: &'a Module, function: &Declaration) -> Wishes<'a> {
        let attribute = |key| match module.attribute(function, key) {
            Some((value, origin)) => (String::from_utf8_lossy(value), Some(origin)),
            None => Default::default(),
        };
        let ((processor, processor_at), (features, features_at)) =
            (attribute("target-cpu"), attribute("target-features"));
        Wishes { processor, processor_at, features, features_at }
    }
}

struct Resolver<'a> {
    module: &'a Module,
    options: &'a Options,
    triple: Triple,
    triple_text: String,
    /// Where the triple stands, if it is the module's.
    triple_at: Option<Origin>,
}

impl Targets {
    /// Also settles the module's code object version. There is no result if there is an error.
    pub fn resolve(input: &mut Input, options: &Options, diagnostics: &mut Vec<Diagnostic>) -> Option<Targets> {
        let module = &mut input.module;
        let stated = module.code_object_version.filter(|_| options.code_object_version.is_none());
        module.code_object_version = stated.or(options.code_object_version.map(|version| (version, Origin(0))));
        let targets =
            Resolver::new(module, options).and_then(|resolver| resolver.resolve(&input.functions, diagnostics));
        let targets = targets.map_err(|error| diagnostics.push(error)).ok()??;
        let (version, processor) = (module.code_object_version(), targets.module().processor);
        let lowest = if processor.is_generic() && targets.triple.os == wavelc_targets::Os::Hsa { 6 } else { 4 };
        if !(lowest..=6).contains(&version) {
            let error = Diagnostic::new(Kind::Unsupported, format!("code object version {version} is not supported"));
            let rule = if lowest == 6 { "a generic processor needs version 6" } else { "the versions are 4, 5 and 6" };
            let error = label(error, stated.map(|stated| stated.1), "").note(rule);
            diagnostics.push(error.help("pass `-amdhsa-code-object-version=6`"));
        }
        targets.check_calls(module, &input.functions, diagnostics);
        Some(targets)
    }

    /// The target of a function. One that a pass has added gets the module's.
    #[inline]
    pub fn of(&self, function: Symbol) -> &Target {
        &self.resolution(function).target
    }

    /// The processor, system, and XNACK and SRAM ECC settings, which are the same for all functions.
    pub fn module(&self) -> &Target {
        &self.resolutions[0].target
    }

    /// The target ID, such as `amdgcn-amd-amdhsa--gfx90a:xnack-`. An assembler checks it against its own triple.
    pub fn id(&self) -> String {
        let (vendor, environment) = match self.triple_text.split('-').skip(1).collect::<Vec<_>>()[..] {
            ["amdhsa"] | ["", "amdhsa"] => ("unknown", ""),
            ["unknown", "amdhsa", ref rest @ ..] => ("unknown", rest.first().copied().unwrap_or_default()),
            [_, "amdhsa", environment] => ("amd", environment),
            _ => ("amd", ""),
        };
        let environment = if environment.bytes().all(|byte| byte.is_ascii_alphanumeric()) { environment } else { "" };
        format!("amdgcn-{vendor}-amdhsa-{environment}-{}", self.module().id())
    }

    fn resolution(&self, function: Symbol) -> &Resolution {
        &self.resolutions[self.of_symbol[function].saturating_sub(1) as usize]
    }

    /// Why a function has its wave size, and the attribute that set it.
    pub fn wave_size_reason(&self, function: Symbol) -> (String, Option<Origin>) {
        let Resolution { target, wave_source, features_at } = self.resolution(function);
        let (name, lanes, feature) = (target.processor.name, target.wave.lanes(), target.wave.feature_name());
        match wave_source {
            _ if target.generation() == Generation::Gfx9 => (format!("{name} always runs {lanes} lanes"), None),
            Source::Attribute => (format!("its `+{feature}` makes {name} run {lanes} lanes"), *features_at),
            Source::CommandLine => (format!("`-mattr=+{feature}` makes {name} run {lanes} lanes"), None),
            Source::Default | Source::Triple => (format!("{name} runs {lanes} lanes by default"), None),
        }
    }

    /// The text of `-print-target-features`.
    pub fn describe(&self, module: &Module, functions: &[Function]) -> String {
        let line = |name: &str, symbol| {
            let target = self.of(symbol);
            let (reason, features) = (self.wave_size_reason(symbol).0, target.feature_names().join(",+"));
            format!("{name}: {}, wave{} ({reason})\n  +{features}\n", target.id(), target.wave.lanes())
        };
        if functions.is_empty() {
            return line("module", Symbol::new(0));
        }
        let name = |symbol| format!("@{}", wavelc_isel::ir::print::spell_name(module.name(symbol)));
        functions.iter().map(|function| line(&name(function.symbol), function.symbol)).collect()
    }

    /// Refuses direct calls between functions of different wave sizes.
    fn check_calls(&self, module: &Module, functions: &[Function], diagnostics: &mut Vec<Diagnostic>) {
        if self.resolutions.iter().all(|resolution| resolution.target.wave == self.module().wave) {
            return;
        }
        for function in functions {
            let (values, wave) = (&function.values, self.of(function.symbol).wave);
            for call in function.insts().filter(|&inst| values[inst].op == Op::Call) {
                let address = &values[values.operands(call)[0]];
                let callee = (address.op == Op::Global).then(|| module.aliasee(address.symbol()));
                let Some(callee) = callee.filter(|&callee| self.of_symbol[callee] != 0 && self.of(callee).wave != wave)
                else {
                    continue;
                };
                let (name, lanes) = (excerpt(module.name(callee)), self.of(callee).wave.lanes());
                let (reason, attribute) = self.wave_size_reason(callee);
                let message = format!("a wave{} function calls a wave{lanes} function", wave.lanes());
                let error = Diagnostic::new(Kind::WaveSizeMismatch, message)
                    .label(values[call].origin, Part::Callee, format!("runs {lanes} lanes"))
                    .note(format!("in `{name}`, {reason}"))
                    .help("a wave keeps its size from launch to end; give both functions the same \"target-features\"");
                let mut error = label(error, attribute, "the callee's wave size is set here").because_of_wave_size();
                error.0.function = Some(function.symbol);
                diagnostics.push(error);
            }
        }
    }
}

/// Adds a label if the thing in question stands in the module.
fn label(diagnostic: Diagnostic, origin: Option<Origin>, text: &str) -> Diagnostic {
    match origin {
        Some(origin) => diagnostic.label(origin, Part::Token, text),
        None => diagnostic,
    }
}

impl<'a> Resolver<'a> {
    fn new(module: &'a Module, options: &'a Options) -> Result<Resolver<'a>> {
        let own = module.triple.filter(|_| options.triple.is_none());
        let mut resolver = Resolver {
            module,
            options,
            triple: Triple::default(),
            triple_text: String::new(),
            triple_at: own.map(|own| own.1),
        };
        let own = own.map(|own| String::from_utf8_lossy(&module.names[own.0]));
        if let Some(text) = options.triple.as_deref().or(own.as_deref()) {
            resolver.triple_text = text.into();
            resolver.triple = Triple::parse(text).map_err(|error| resolver.explain(error, &Wishes::default()))?;
        }
        Ok(resolver)
    }

    /// The outer error ends the search; errors about single functions go to `diagnostics` and leave no result.
    fn resolve(&self, functions: &[Function], diagnostics: &mut Vec<Diagnostic>) -> Result<Option<Targets>> {
        // Each distinct wish, with the first function that has it.
        let mut wishes: Vec<(Wishes, Option<Symbol>)> = Vec::new();
        let mut of_attributes: SecondaryMap<AttributesId, u32> = SecondaryMap::new();
        let mut of_symbol = SecondaryMap::new();
        // A declaration counts only if it states a wave size, which its callers must then have.
        let states_wave_size = |declaration: &Declaration| {
            let features = self.module.attribute(declaration, "target-features");
            features.is_some_and(|features| memchr::memmem::find(features.0, b"+wavefrontsize").is_some())
        };
        let declared = self.module.symbols.keys().filter(|&symbol| {
            self.module
                .declaration(symbol)
                .is_some_and(|declaration| !declaration.defined && states_wave_size(declaration))
        });
        for symbol in functions.iter().map(|function| function.symbol).chain(declared) {
            let Some(declaration) = self.module.declaration(symbol) else { continue };
            if of_attributes[declaration.attributes] == 0 {
                wishes.push((Wishes::of(self.module, declaration), Some(symbol)));
                of_attributes[declaration.attributes] = wishes.len() as u32;
            }
            of_symbol[symbol] = of_attributes[declaration.attributes];
        }
        if wishes.is_empty() {
            wishes.push((Wishes::default(), None));
        }

        let mcpu = self.processor(wishes.iter().map(|wish| &wish.0))?.name;
        let (mut resolutions, mut is_sound) = (Vec::with_capacity(wishes.len()), true);
        for (wish, symbol) in &wishes {
            let request =
                Request { mcpu, target_features: &wish.features, mattr: &self.options.features, ..self.request() };
            match request.resolve() {
                Ok(resolved) => {
                    let warnings =
                        resolved.unknown_features.iter().map(|&(name, source)| unknown_feature(name, source, wish));
                    diagnostics.extend(warnings);
                    let (target, wave_source) = (resolved.target, resolved.wave_origin);
                    resolutions.push(Resolution { target, wave_source, features_at: wish.features_at });
                }
                Err(error) => {
                    let mut error = self.explain(error, wish);
                    error.0.function = symbol.filter(|_| !error.0.labels.is_empty());
                    diagnostics.push(error);
                    is_sound = false;
                }
            }
        }
        agree(&mut resolutions, "xnack", |target| &mut target.xnack)?;
        agree(&mut resolutions, "sramecc", |target| &mut target.sramecc)?;
        Ok(is_sound.then_some(Targets {
            triple: self.triple,
            triple_text: self.triple_text.clone(),
            resolutions,
            of_symbol,
        }))
    }

    fn request(&self) -> Request<'a> {
        Request { triple: self.triple, mcpu: &self.options.processor, ..Request::default() }
    }

    /// The one processor of the module: the most specific that anything names.
    fn processor<'w>(&self, wishes: impl Iterator<Item = &'w Wishes<'w>>) -> Result<&'static Processor> {
        let mut chosen: Option<(&'static Processor, Option<Origin>)> = None;
        for wish in wishes {
            let named = match (Request { target_cpu: &wish.processor, ..self.request() }).processor() {
                Err(TargetError::NoProcessor) => continue,
                named => named.map_err(|error| self.explain(error, wish))?.0,
            };
            match chosen {
                Some((first, _)) if first.belongs_to(named) => {}
                Some((first, first_at)) if !named.belongs_to(first) => {
                    let error = label(contradiction(first, named), wish.processor_at, named.name);
                    return Err(label(error, first_at, first.name));
                }
                _ => chosen = Some((named, wish.processor_at)),
            }
        }
        chosen.map(|chosen| chosen.0).ok_or_else(|| self.explain(TargetError::NoProcessor, &Wishes::default()))
    }

    #[cold]
    fn explain(&self, error: TargetError, wish: &Wishes) -> Diagnostic {
        const SUPPORTED: &str = "wavelc compiles for gfx9, gfx10 and gfx11; `-mcpu=help` lists the processors";
        let short = |text: &str| excerpt(text.as_bytes()).into_owned();
        let triple = |message: String| {
            let error = label(Diagnostic::new(Kind::UnsupportedTriple, message), self.triple_at, "");
            error.help("pass `-mtriple=amdgcn-amd-amdhsa`, or `-mtriple=amdgcn` for no runtime")
        };
        let features = |message: String, sources: &[Source]| {
            let attribute = wish.features_at.filter(|_| sources.contains(&Source::Attribute));
            label(Diagnostic::new(Kind::InvalidWaveSize, message), attribute, "")
        };
        let setter = |source| if source == Source::Attribute { "\"target-features\"" } else { "`-mattr`" };
        match error {
            TargetError::OtherArchitecture { name } => {
                triple(format!("`{}` is not an AMD GPU architecture that wavelc knows", short(&name)))
            }
            TargetError::UnknownSubarch { name } => {
                triple(format!("`{}` is not supported", short(&name))).note(SUPPORTED)
            }
            TargetError::GraphicsAbi { os } => {
                triple(format!("`{os}` is a graphics ABI, and wavelc compiles for compute"))
            }
            TargetError::NoProcessor => Diagnostic::new(Kind::NoProcessor, "no processor was chosen")
                .note("neither the triple nor a \"target-cpu\" attribute names one")
                .help("pass one, such as `-mcpu=gfx1100`; `-mcpu=help` lists them"),
            TargetError::UnknownProcessor { name, origin } => {
                let error =
                    Diagnostic::new(Kind::UnknownProcessor, format!("`{}` is not a supported processor", short(&name)));
                let error = label(error, wish.processor_at.filter(|_| origin == Source::Attribute), "").note(SUPPORTED);
                match (name.split_once(':'), nearest_processor(&name)) {
                    (Some(_), _) => error.help("give settings apart from the name, as in `-mcpu=gfx90a -mattr=+xnack`"),
                    (_, Some(nearest)) => error.help(format!("did you mean `{nearest}`?")),
                    _ => error,
                }
            }
            TargetError::ContradictoryProcessors { first, second } => [second, first].into_iter().fold(
                contradiction(first.0, second.0),
                |error, (processor, source)| match (source, self.triple_at) {
                    (Source::Attribute, _) => label(error, wish.processor_at, processor.name),
                    (Source::Triple, at @ Some(_)) => label(error, at, processor.name),
                    (Source::Triple, None) => error.note(format!("`-mtriple` asks for {}", processor.name)),
                    _ => error.note(format!("`-mcpu` asks for {}", processor.name)),
                },
            ),
            TargetError::BothWaveSizes { wave32, wave64 } => {
                let (keep, drop) = if wave32 == Source::CommandLine && wave64 != wave32 { (32, 64) } else { (64, 32) };
                features("wavefrontsize32 and wavefrontsize64 are both on".into(), &[wave32, wave64])
                    .note(format!(
                        "{} turns on wavefrontsize32, and {} wavefrontsize64",
                        setter(wave32),
                        setter(wave64)
                    ))
                    .help(format!("turn one off, as in `-mattr=-wavefrontsize{drop},+wavefrontsize{keep}`"))
            }
            TargetError::UnsupportedWaveSize { processor, origin } => {
                features(format!("{} does not have wavefrontsize32", processor.name), &[origin])
                    .note(format!("{} always runs 64 lanes", processor.name))
                    .help(format!("remove `+wavefrontsize32` from {}, or compile for gfx10 or gfx11", setter(origin)))
            }
            TargetError::NoWaveSize { default, origin } => {
                let name = default.feature_name();
                features(format!("{name} is turned off, and no other wave size is on"), &[origin])
                    .help(format!("remove `-{name}` from {}, or turn the other size on", setter(origin)))
            }
        }
    }
}

fn contradiction(first: &Processor, second: &Processor) -> Diagnostic {
    let message = format!("both {} and {} are asked for", first.name, second.name);
    Diagnostic::new(Kind::ConflictingTargets, message).help("a code object is for one processor; name only that one")
}

fn unknown_feature(name: &str, source: Source, wish: &Wishes) -> Diagnostic {
    let message = format!("the unknown target feature `{}` is ignored", excerpt(name.as_bytes()));
    let attribute = wish.features_at.filter(|_| source == Source::Attribute);
    let warning = label(Diagnostic::new(Kind::UnknownFeature, message), attribute, "");
    match nearest_feature(name) {
        Some(nearest) => warning.help(format!("did you mean `{nearest}`?")),
        None => warning,
    }
}

/// Gives all functions the setting that any of them states, since the ELF header has room for one.
fn agree(resolutions: &mut [Resolution], name: &str, setting: fn(&mut Target) -> &mut Setting) -> Result<()> {
    let mut stating = |wanted| {
        let mut all = resolutions.iter_mut();
        all.find_map(|resolution| (*setting(&mut resolution.target) == wanted).then_some(resolution.features_at))
    };
    let agreed = match (stating(Setting::On), stating(Setting::Off)) {
        (Some(on), Some(off)) => {
            let error = Diagnostic::new(Kind::ConflictingTargets, format!("{name} is both on and off"));
            let help = format!("a code object has one setting; choose it with `-mattr=+{name}` or `-mattr=-{name}`");
            return Err(label(label(error, on, "on"), off, "off").help(help));
        }
        (Some(_), None) => Setting::On,
        (None, Some(_)) => Setting::Off,
        (None, None) => return Ok(()),
    };
    resolutions.iter_mut().for_each(|resolution| *setting(&mut resolution.target) = agreed);
    Ok(())
}
