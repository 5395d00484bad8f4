//! The words of LLVM's syntax, which the reader, the printer and messages share.

use std::fmt::Write;

use crate::ir::*;

macro_rules! mnemonics {
    ($($op:ident $name:literal,)*) => {
        impl Op {
            /// The instruction's name, unless the operation is written as a call to an intrinsic or has no text.
            pub fn mnemonic(self) -> Option<&'static str> {
                match self {
                    $(Op::$op => Some($name),)*
                    _ => None,
                }
            }

            pub fn mnemonics() -> impl Iterator<Item = &'static str> {
                concat!($($name, " ",)*).split_whitespace()
            }
        }
    };
}

mnemonics! {
    Add "add", Sub "sub", Mul "mul", UDiv "udiv", SDiv "sdiv", URem "urem", SRem "srem", Shl "shl", LShr "lshr",
    AShr "ashr", And "and", Or "or", Xor "xor", FNeg "fneg", FAdd "fadd", FSub "fsub", FMul "fmul", FDiv "fdiv",
    FRem "frem", ICmp "icmp", FCmp "fcmp", Select "select", Freeze "freeze", Trunc "trunc", ZExt "zext", SExt "sext",
    FpTrunc "fptrunc", FpExt "fpext", FpToUi "fptoui", FpToSi "fptosi", UiToFp "uitofp", SiToFp "sitofp",
    PtrToInt "ptrtoint", IntToPtr "inttoptr", Bitcast "bitcast", AddrSpaceCast "addrspacecast",
    ExtractElement "extractelement", InsertElement "insertelement", Shuffle "shufflevector",
    ExtractValue "extractvalue", InsertValue "insertvalue", Gep "getelementptr", Alloca "alloca", Load "load",
    Store "store", AtomicRmw "atomicrmw", CmpXchg "cmpxchg", Fence "fence", Call "call", Phi "phi", Jump "br",
    Branch "br", Switch "switch", Return "ret", Unreachable "unreachable",
}

impl Op {
    /// Whether the operation is written `op value to type`.
    pub fn is_cast(self) -> bool {
        (Op::Trunc..=Op::AddrSpaceCast).contains(&self)
    }
}

impl Predicate {
    /// The predicate of an `ICmp` or `FCmp` that has this name.
    #[inline]
    pub fn named(op: Op, word: &[u8]) -> Option<Predicate> {
        let relation = |name: &[u8]| match name {
            b"eq" => Some(Predicate::EQ),
            b"ne" => Some(Predicate::NE),
            b"gt" => Some(Predicate::GT),
            b"ge" => Some(Predicate::GE),
            b"lt" => Some(Predicate::LT),
            b"le" => Some(Predicate::LE),
            _ => None,
        };
        match (op, word) {
            (Op::FCmp, b"false") => Some(Predicate(0)),
            (Op::FCmp, b"true") => Some(Predicate::ORDERED.or_unordered()),
            (Op::FCmp, b"ord") => Some(Predicate::ORDERED),
            (Op::FCmp, b"uno") => Some(Predicate::EITHER_NAN),
            (Op::FCmp, [b'o', name @ ..]) => relation(name),
            (Op::FCmp, [b'u', name @ ..]) => relation(name).map(Predicate::or_unordered),
            (Op::ICmp, b"eq" | b"ne") => relation(word),
            (Op::ICmp, [b'u', b'g' | b'l', _]) => relation(&word[1..]),
            (Op::ICmp, [b's', b'g' | b'l', _]) => relation(&word[1..]).map(Predicate::signed),
            _ => None,
        }
    }

    pub fn name(self, op: Op) -> String {
        let relation = ["", "eq", "gt", "ge", "lt", "le", "ne", "rd"][usize::from(self.relation().0)];
        match (op, self.0) {
            (Op::FCmp, 0) => "false".into(),
            (Op::FCmp, 8) => "uno".into(),
            (Op::FCmp, 15) => "true".into(),
            (Op::FCmp, _) => format!("{}{relation}", if self.has(Predicate::UNORDERED) { 'u' } else { 'o' }),
            _ if self.relation().is_equality() => relation.into(),
            _ => format!("{}{relation}", if self.has(Predicate::SIGNED) { 's' } else { 'u' }),
        }
    }
}

impl Ordering {
    pub fn name(self) -> &'static str {
        match self {
            Ordering::NotAtomic => "",
            Ordering::Unordered => "unordered",
            Ordering::Monotonic => "monotonic",
            Ordering::Acquire => "acquire",
            Ordering::Release => "release",
            Ordering::AcquireRelease => "acq_rel",
            Ordering::SequentiallyConsistent => "seq_cst",
        }
    }
}

impl Scope {
    pub fn name(self) -> &'static str {
        match self {
            Scope::SingleThread => "singlethread",
            Scope::Wavefront => "wavefront",
            Scope::Workgroup => "workgroup",
            Scope::Agent => "agent",
            Scope::System => "",
        }
    }
}

impl Rmw {
    pub fn name(self) -> &'static str {
        match self {
            Rmw::Exchange => "xchg",
            Rmw::Add => "add",
            Rmw::Sub => "sub",
            Rmw::And => "and",
            Rmw::Nand => "nand",
            Rmw::Or => "or",
            Rmw::Xor => "xor",
            Rmw::Max => "max",
            Rmw::Min => "min",
            Rmw::UMax => "umax",
            Rmw::UMin => "umin",
            Rmw::FAdd => "fadd",
            Rmw::FSub => "fsub",
            Rmw::FMax => "fmax",
            Rmw::FMin => "fmin",
            Rmw::FMaximum => "fmaximum",
            Rmw::FMinimum => "fminimum",
            Rmw::IncrementWrap => "uinc_wrap",
            Rmw::DecrementWrap => "udec_wrap",
            Rmw::SubCond => "usub_cond",
            Rmw::SubSat => "usub_sat",
        }
    }
}

impl Linkage {
    pub fn name(self) -> &'static str {
        match self {
            Linkage::External => "external",
            Linkage::Private => "private",
            Linkage::Internal => "internal",
            Linkage::AvailableExternally => "available_externally",
            Linkage::LinkOnce => "linkonce",
            Linkage::LinkOnceOdr => "linkonce_odr",
            Linkage::Weak => "weak",
            Linkage::WeakOdr => "weak_odr",
            Linkage::Common => "common",
            Linkage::Appending => "appending",
            Linkage::ExternWeak => "extern_weak",
        }
    }
}

/// A string in quotes, with LLVM's escapes.
pub fn spell_string(bytes: &[u8]) -> String {
    let mut text = String::from('"');
    for &byte in bytes {
        match byte {
            b' '..=b'~' if byte != b'"' && byte != b'\\' => text.push(byte.into()),
            _ => drop(write!(text, "\\{byte:02X}")),
        }
    }
    text + "\""
}

/// A name without its sigil, in quotes if it needs them.
pub fn spell_name(name: &[u8]) -> String {
    let is_plain = name.iter().all(|&byte| byte.is_ascii_alphanumeric() || b"-$._".contains(&byte));
    if is_plain && name.first().is_some_and(|first| !first.is_ascii_digit()) {
        return String::from_utf8_lossy(name).into();
    }
    spell_string(name)
}

impl Types {
    /// A type as LLVM writes it.
    pub fn spell(&self, ty: Type) -> String {
        if ty.is_vector() {
            return format!("<{} x {}>", ty.length(), self.spell(ty.element()));
        }
        match (ty.kind(), ty.composite_id().map(|id| &self.composites[id])) {
            (_, Some(Composite { name: Some(name), .. })) => format!("%{}", spell_name(name)),
            (_, Some(composite)) => self.spell_shape(&composite.shape),
            (TypeKind::Int, _) => format!("i{}", ty.bits()),
            (TypeKind::Half, _) => "half".into(),
            (TypeKind::Bfloat, _) => "bfloat".into(),
            (TypeKind::Float, _) => "float".into(),
            (TypeKind::Double, _) => "double".into(),
            (TypeKind::Pointer, _) if ty.space() == Space::FLAT => "ptr".into(),
            (TypeKind::Pointer, _) => format!("ptr addrspace({})", ty.space().0),
            (TypeKind::Void | TypeKind::Composite, _) => "void".into(),
        }
    }

    pub(super) fn spell_shape(&self, shape: &Shape) -> String {
        let list = |types: &[Type], variadic: bool| {
            let last = variadic.then(|| "...".into());
            types.iter().map(|&ty| self.spell(ty)).chain(last).collect::<Vec<_>>().join(", ")
        };
        match shape {
            Shape::Array { element, length } => format!("[{length} x {}]", self.spell(*element)),
            Shape::Struct { fields, packed: false } => format!("{{ {} }}", list(fields, false)),
            Shape::Struct { fields, packed: true } => format!("<{{ {} }}>", list(fields, false)),
            Shape::Function { result, parameters, variadic } => {
                format!("{} ({})", self.spell(*result), list(parameters, *variadic))
            }
            Shape::Other(spelling) => spelling.clone(),
        }
    }
}
