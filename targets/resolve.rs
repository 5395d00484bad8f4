//! Decides a function's target from the triple, the command line and the function's attributes.

use crate::feature::is_feature_name;
use crate::{Feature, Generation, Processor, Setting, Target, Triple, WaveSize, feature_names};

/// Where a choice was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Nowhere: it is the processor's default.
    Default,
    Triple,
    /// `-mcpu` or `-mattr`.
    CommandLine,
    /// `"target-cpu"` or `"target-features"`.
    Attribute,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TargetError {
    OtherArchitecture {
        name: String,
    },
    UnknownSubarch {
        name: String,
    },
    /// PAL or Mesa.
    GraphicsAbi {
        os: String,
    },
    NoProcessor,
    UnknownProcessor {
        name: String,
        origin: Origin,
    },
    /// The second is not the first, nor one of the processors that the first stands for.
    ContradictoryProcessors {
        first: (&'static Processor, Origin),
        second: (&'static Processor, Origin),
    },
    BothWaveSizes {
        wave32: Origin,
        wave64: Origin,
    },
    /// Wave32 on gfx9.
    UnsupportedWaveSize {
        processor: &'static Processor,
        origin: Origin,
    },
    /// The default size is turned off, and the other is not turned on.
    NoWaveSize {
        default: WaveSize,
        origin: Origin,
    },
}

/// Everything that has a say in a function's target. Empty text means the same as none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Request<'a> {
    pub triple: Triple,
    pub mcpu: &'a str,
    pub target_cpu: &'a str,
    pub target_features: &'a str,
    /// Read after `target_features`.
    pub mattr: &'a str,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Resolved<'a> {
    pub target: Target,
    pub processor_origin: Origin,
    pub wave_origin: Origin,
    /// Feature names that no LLVM knows. They are ignored, and deserve a warning.
    pub unknown_features: Vec<(&'a str, Origin)>,
}

impl<'a> Request<'a> {
    /// A `+feature` that the processor lacks is ignored, so using it is still an error rather than wrong code.
    pub fn resolve(&self) -> Result<Resolved<'a>, TargetError> {
        let (processor, processor_origin) = self.processor()?;
        let mut target = Target::new(processor, self.triple.os);
        let mut unknown_features = Vec::new();
        let (mut wave32, mut wave64) = (None, None);
        for (list, origin) in [(self.target_features, Origin::Attribute), (self.mattr, Origin::CommandLine)] {
            for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
                let on = !item.starts_with('-');
                match item.strip_prefix(['+', '-']).unwrap_or(item) {
                    "wavefrontsize32" => wave32 = Some((on, origin)),
                    "wavefrontsize64" => wave64 = Some((on, origin)),
                    name if switch(&mut target, name, on) => {}
                    name => unknown_features.push((name, origin)),
                }
            }
        }
        let default = target.wave;
        let wave_origin;
        (target.wave, wave_origin) = match (wave32, wave64) {
            (Some((true, origin)), _) if processor.generation() == Generation::Gfx9 => {
                return Err(TargetError::UnsupportedWaveSize { processor, origin });
            }
            (Some((true, wave32)), Some((true, wave64))) => return Err(TargetError::BothWaveSizes { wave32, wave64 }),
            (Some((true, origin)), _) => (WaveSize::Wave32, origin),
            (_, Some((true, origin))) => (WaveSize::Wave64, origin),
            _ => match if default == WaveSize::Wave32 { wave32 } else { wave64 } {
                Some((_, origin)) => return Err(TargetError::NoWaveSize { default, origin }),
                None => (default, Origin::Default),
            },
        };
        Ok(Resolved { target, processor_origin, wave_origin, unknown_features })
    }

    /// The most specific of the processors named, which must all agree.
    pub fn processor(&self) -> Result<(&'static Processor, Origin), TargetError> {
        let mut chosen = self.triple.subarch.map(|processor| (processor, Origin::Triple));
        for (name, origin) in [(self.mcpu, Origin::CommandLine), (self.target_cpu, Origin::Attribute)] {
            // Front ends write `generic` when they were given no processor.
            if name.is_empty() || origin == Origin::Attribute && matches!(name, "generic" | "generic-hsa") {
                continue;
            }
            let named = Processor::named(name);
            let named = named.ok_or_else(|| TargetError::UnknownProcessor { name: name.into(), origin })?;
            match chosen {
                Some((first, _)) if first.belongs_to(named) && (origin == Origin::Attribute || first == named) => {}
                Some((first, Origin::Triple)) if named.belongs_to(first) => chosen = Some((named, origin)),
                Some(first) => return Err(TargetError::ContradictoryProcessors { first, second: (named, origin) }),
                None => chosen = Some((named, origin)),
            }
        }
        chosen.ok_or(TargetError::NoProcessor)
    }
}

/// Turns a feature on or off as far as the processor allows, and tells whether its name is known.
fn switch(target: &mut Target, name: &str, on: bool) -> bool {
    let set = |setting: &mut Setting| {
        if *setting != Setting::Unsupported {
            *setting = if on { Setting::On } else { Setting::Off };
        }
    };
    match name {
        "xnack" => set(&mut target.xnack),
        "sramecc" => set(&mut target.sramecc),
        "cumode" => target.cumode = on || target.generation() == Generation::Gfx9,
        "tgsplit" => target.tgsplit = on && target.has(Feature::Gfx90aInstructions),
        _ => match Feature::from_name(name) {
            Some(Feature::FlatScratch) if target.has(Feature::ArchitectedFlatScratch) => {}
            Some(feature) if on && (feature.is_mode() || target.processor.features.has(feature)) => {
                target.features = target.features.with(&[feature]);
            }
            Some(feature) if !on && feature.is_optional() => target.features = target.features.without(&[feature]),
            Some(_) => {}
            None => return is_feature_name(name),
        },
    }
    true
}

impl Target {
    /// The names of the features that are on, sorted.
    pub fn feature_names(&self) -> Vec<&'static str> {
        let mut names: Vec<_> = self.features.iter().filter_map(Feature::name).collect();
        let modes = [
            ("cumode", self.cumode && self.generation() > Generation::Gfx9),
            ("sramecc", self.sramecc == Setting::On),
            ("tgsplit", self.tgsplit),
            ("xnack", self.xnack == Setting::On),
            (self.wave.feature_name(), true),
        ];
        names.extend(modes.iter().filter(|mode| mode.1).map(|mode| mode.0));
        names.sort_unstable();
        names
    }
}

/// The supported processor whose name is most like this one.
pub fn nearest_processor(name: &str) -> Option<&'static str> {
    nearest(name, Processor::all().iter().map(|processor| processor.name))
}

/// The feature whose name is most like this one.
pub fn nearest_feature(name: &str) -> Option<&'static str> {
    nearest(name, feature_names())
}

/// The first of the candidates that the fewest edits turn `name` into, unless that would change over half of it.
pub fn nearest<'a>(name: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.to_ascii_lowercase();
    let close = candidates.filter(|candidate| candidate.len().abs_diff(name.len()) <= name.len() / 2);
    let scored = close.map(|candidate| (strsim::osa_distance(&name, candidate), candidate));
    scored.min_by_key(|score| score.0).filter(|score| score.0 <= name.len() / 2).map(|score| score.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wave(mcpu: &str, target_features: &str, mattr: &str) -> Result<(u32, Origin), TargetError> {
        let resolved = Request { mcpu, target_features, mattr, ..Request::default() }.resolve()?;
        Ok((resolved.target.wave.lanes(), resolved.wave_origin))
    }

    fn processor(triple: &str, mcpu: &str, target_cpu: &str) -> Option<&'static str> {
        let request = Request { triple: Triple::parse(triple).unwrap(), mcpu, target_cpu, ..Request::default() };
        request.processor().ok().map(|chosen| chosen.0.name)
    }

    #[test]
    fn wave_sizes() {
        use TargetError::*;
        assert_eq!(wave("gfx900", "", ""), Ok((64, Origin::Default)));
        assert_eq!(wave("gfx1100", "", "-wavefrontsize64"), Ok((32, Origin::Default)));
        assert_eq!(wave("gfx1100", "+wavefrontsize64", ""), Ok((64, Origin::Attribute)));
        let replaced = wave("gfx1100", "+wavefrontsize32", "-wavefrontsize32,+wavefrontsize64");
        assert_eq!(replaced, Ok((64, Origin::CommandLine)));
        assert!(matches!(wave("gfx1100", "+wavefrontsize32", "+wavefrontsize64"), Err(BothWaveSizes { .. })));
        assert!(matches!(wave("gfx900", "", "+wavefrontsize32"), Err(UnsupportedWaveSize { .. })));
        assert!(matches!(wave("gfx1030", "", "-wavefrontsize32"), Err(NoWaveSize { .. })));
    }

    #[test]
    fn processors() {
        assert_eq!(processor("amdgpu9", "", ""), Some("gfx9-generic"));
        assert_eq!(processor("amdgpu9", "gfx906", ""), Some("gfx906"));
        assert_eq!(processor("amdgpu9", "gfx908", ""), None);
        assert_eq!(processor("amdgpu9.00", "gfx906", ""), None);
        assert_eq!(processor("amdgcn", "", "gfx90a"), Some("gfx90a"));
        assert_eq!(processor("amdgcn", "gfx1100", "gfx11-generic"), Some("gfx1100"));
        assert_eq!(processor("amdgcn", "gfx11-generic", "gfx1100"), None);
        assert_eq!(processor("amdgcn", "", ""), None);
    }

    #[test]
    fn features() {
        let mattr = "+xnack,-packed-fp32-ops,+dot8-insts,+ci-insts,+xnak";
        let resolved = Request { mcpu: "gfx90a", mattr, ..Request::default() }.resolve().unwrap();
        assert_eq!(resolved.target.id(), "gfx90a:xnack+");
        assert!(!resolved.target.has(Feature::PackedF32) && !resolved.target.has(Feature::Dot8));
        assert_eq!(resolved.unknown_features, [("xnak", Origin::CommandLine)]);
        assert_eq!(nearest_feature("xnak"), Some("xnack"));
        assert_eq!(nearest_processor("gfx1109"), Some("gfx1100"));
    }
}
