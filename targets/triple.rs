//! Target triples, in LLVM's older `amdgcn` spelling and its newer `amdgpu<subarch>`.

use target_lexicon::{Architecture, OperatingSystem};

use crate::{Processor, TargetError};

/// The runtime that the code is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Os {
    Hsa,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Triple {
    pub os: Os,
    /// What `amdgpu9.0a` names, or the generic processor of a family such as `amdgpu9`.
    pub subarch: Option<&'static Processor>,
}

impl Default for Triple {
    fn default() -> Triple {
        Triple { os: Os::Hsa, subarch: None }
    }
}

impl Triple {
    pub fn parse(text: &str) -> Result<Triple, TargetError> {
        // target-lexicon rejects empty fields and knows no subarch, so it is given one field at a time.
        let mut fields = text.split('-');
        let architecture = fields.next().unwrap_or_default();
        let subarch = match architecture.strip_prefix("amdgpu") {
            Some("") => None,
            Some(version) => {
                Some(subarch(version).ok_or_else(|| TargetError::UnknownSubarch { name: architecture.into() })?)
            }
            None if architecture.parse() == Ok(Architecture::AmdGcn) => None,
            None => return Err(TargetError::OtherArchitecture { name: architecture.into() }),
        };
        // As in LLVM, the system is recognised in any later field, and the rest changes nothing.
        let mut os = Os::None;
        for field in fields {
            if field.parse() == Ok(OperatingSystem::AmdHsa) {
                os = Os::Hsa;
            } else if matches!(field, "amdpal" | "mesa3d") {
                return Err(TargetError::GraphicsAbi { os: field.into() });
            }
        }
        Ok(Triple { os, subarch })
    }

    /// The spelling that LLVM 22's tools read.
    pub fn name(&self) -> &'static str {
        match self.os {
            Os::Hsa => "amdgcn-amd-amdhsa",
            Os::None => "amdgcn",
        }
    }
}

fn subarch(version: &str) -> Option<&'static Processor> {
    let name = match version.split_once('.') {
        Some((major, minor)) if minor.len() == 2 => format!("gfx{major}{minor}"),
        Some((major, minor)) => format!("gfx{major}-{minor}-generic"),
        None => format!("gfx{version}-generic"),
    };
    Processor::named(&name)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(text: &str) -> (Os, Option<&'static str>) {
        let triple = Triple::parse(text).unwrap();
        (triple.os, triple.subarch.map(|processor| processor.name))
    }

    #[test]
    fn spellings() {
        for bare in ["amdgcn", "amdgcn--", "amdgcn-amd-", "amdgcn-unknown-unknown", "amdgpu"] {
            assert_eq!(parsed(bare), (Os::None, None));
        }
        for hsa in ["amdgcn-amd-amdhsa", "amdgcn--amdhsa", "amdgcn-amdhsa", "amdgcn-amd-amdhsa-opencl"] {
            assert_eq!(parsed(hsa), (Os::Hsa, None));
        }
        assert_eq!(parsed("amdgpu9.0a-amd-amdhsa"), (Os::Hsa, Some("gfx90a")));
        assert_eq!(parsed("amdgpu10.30--"), (Os::None, Some("gfx1030")));
        assert_eq!(parsed("amdgpu10.3"), (Os::None, Some("gfx10-3-generic")));
        assert_eq!(parsed("amdgpu11"), (Os::None, Some("gfx11-generic")));
    }

    #[test]
    fn refusals() {
        assert!(matches!(Triple::parse("x86_64-linux-gnu"), Err(TargetError::OtherArchitecture { .. })));
        assert!(matches!(Triple::parse("amdgpu12.00"), Err(TargetError::UnknownSubarch { .. })));
        assert!(matches!(Triple::parse("amdgcn--amdpal"), Err(TargetError::GraphicsAbi { .. })));
        assert!(matches!(Triple::parse("amdgcn-mesa-mesa3d"), Err(TargetError::GraphicsAbi { .. })));
    }
}
