//! What a pass says when it refuses or doubts its input. Rendering is the caller's business.

use crate::ir::{Intrinsic, Origin, Symbol, is_type_suffix};

macro_rules! kinds {
    ($($severity:ident $variant:ident $name:literal,)*) => {
        /// The stable identity of a diagnostic.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Kind { $($variant,)* }

        impl Kind {
            pub const ALL: &[Kind] = &[$(Kind::$variant,)*];

            pub fn name(self) -> &'static str {
                match self { $(Kind::$variant => $name,)* }
            }

            pub fn named(name: &str) -> Option<Kind> {
                Kind::ALL.iter().copied().find(|kind| kind.name() == name)
            }

            pub fn severity(self) -> Severity {
                match self { $(Kind::$variant => Severity::$severity,)* }
            }
        }
    };
}

kinds! {
    Error Syntax "syntax",
    Error UndefinedName "undefined-name",
    Error Limit "limit",
    Error UnsupportedTriple "unsupported-triple",
    Error NoProcessor "no-processor",
    Error UnknownProcessor "unknown-processor",
    Error ConflictingTargets "conflicting-targets",
    Error InvalidWaveSize "invalid-wave-size",
    Error WaveSizeMismatch "wave-size-mismatch",
    Error Unlinkable "unlinkable",
    Warning UnknownFeature "unknown-feature",
    Error NarrowBallot "narrow-ballot",
    Error NarrowInverseBallot "narrow-inverse-ballot",
    Error MaskType "mask-type",
    Warning HalfBallot "half-ballot",
    Warning LaneModulo32 "lane-modulo-32",
    Warning LoneMbcntLo "lone-mbcnt-lo",
    Warning WrongFullMask "wrong-full-mask",
    Warning DivergentMask "divergent-mask",
    Error MissingFeature "missing-feature",
    Error Unsupported "unsupported",
    Error OutOfResources "out-of-resources",
    Error InlineAssembly "inline-assembly",
    Error InvalidIr "invalid-ir",
    Error Execution "execution",
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

/// The part of an instruction or definition that a label points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Whole,
    /// The first token, which for an instruction is the name of its result.
    Token,
    ResultType,
    Callee,
    /// An operand, or a call's argument, counted from 0.
    Operand(u32),
    /// This many bytes of the text, from the origin on.
    Bytes(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub origin: Origin,
    pub part: Part,
    pub text: String,
}

/// An error or a warning. It is boxed so that a `Result` stays small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic(pub Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Details {
    pub kind: Kind,
    pub message: String,
    /// The first is the fault; the rest explain it.
    pub labels: Vec<Label>,
    pub function: Option<Symbol>,
    pub notes: Vec<String>,
    pub help: Option<String>,
    /// Whether the report should go on to say where the function's wave size came from.
    pub depends_on_wave_size: bool,
}

impl Diagnostic {
    pub fn new(kind: Kind, message: impl Into<String>) -> Diagnostic {
        Diagnostic(Box::new(Details {
            kind,
            message: message.into(),
            labels: Vec::new(),
            function: None,
            notes: Vec::new(),
            help: None,
            depends_on_wave_size: false,
        }))
    }

    /// Valid IR that wavelc cannot compile. `construct` completes "… is not supported".
    pub fn unsupported(origin: Origin, construct: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::new(Kind::Unsupported, format!("{construct} is not supported")).at(origin)
    }

    /// A call to an `llvm.*` that wavelc does not know, with a suggestion if it is a slip or two from one that it does.
    pub fn unknown_intrinsic(origin: Origin, name: &[u8]) -> Diagnostic {
        const MOST_SLIPS: usize = 2;
        let name = String::from_utf8_lossy(&name[..name.len().min(120)]);
        let error = Diagnostic::new(Kind::Unsupported, format!("the intrinsic `{name}` is not supported"));
        let error = error.label(origin, Part::Callee, "");
        let suffixes = name.rmatch_indices('.').map(|dot| dot.0);
        let suffixes = suffixes.take_while(|&dot| name[dot + 1..].split('.').next().is_some_and(is_type_suffix));
        let ends = suffixes.chain([name.len()]);
        let candidates = ends.flat_map(|end| Intrinsic::ALL.iter().map(move |known| (end, known.info().name)));
        let scored = candidates.map(|(end, known)| {
            (strsim::osa_distance(name[..end].trim_start_matches("llvm."), known), std::cmp::Reverse(end), known)
        });
        match scored
            .filter(|&(slips, _, known)| !known.ends_with('.') && slips <= MOST_SLIPS.min(known.len() / 4))
            .min()
        {
            Some((1.., end, known)) => error.help(format!("did you mean `llvm.{known}{}`?", &name[end.0..])),
            _ => error,
        }
    }

    pub fn at(self, origin: Origin) -> Diagnostic {
        self.label(origin, Part::Whole, "")
    }

    pub fn label(mut self, origin: Origin, part: Part, text: impl Into<String>) -> Diagnostic {
        self.0.labels.push(Label { origin, part, text: text.into() });
        self
    }

    pub fn note(mut self, note: impl Into<String>) -> Diagnostic {
        self.0.notes.push(note.into());
        self
    }

    pub fn help(mut self, help: impl Into<String>) -> Diagnostic {
        self.0.help = Some(help.into());
        self
    }

    pub fn because_of_wave_size(mut self) -> Diagnostic {
        self.0.depends_on_wave_size = true;
        self
    }
}

pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;
