//! The operations that the IR and both selectors share.

/// An operation. The comments give its operands in brackets, and the meaning of its immediate.
///
/// An operation that came from an intrinsic has the call's arguments as its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Op {
    // Values that stand in no block.
    /// The immediate is its position.
    Argument,
    /// A scalar whose bits are the immediate, zero-extended; or, of any other type, all zeros.
    Const,
    /// `undef` if the immediate is 0, `poison` if it is 1.
    Undef,
    /// The address of the [`Symbol`](super::Symbol) in the immediate.
    Global,
    /// A constant vector, array or structure [members], or an integer above 64 bits [i64 limbs, lowest first].
    Aggregate,

    /// [one value for each predecessor of its block, in their order]
    Phi,

    Add,
    Sub,
    Mul,
    UDiv,
    SDiv,
    URem,
    SRem,
    Shl,
    LShr,
    AShr,
    And,
    Or,
    Xor,
    SMin,
    SMax,
    UMin,
    UMax,
    Abs,
    Ctpop,
    /// [value, whether 0 gives poison]
    Ctlz,
    Cttz,
    Bswap,
    BitReverse,
    Fshl,
    Fshr,
    UAddSat,
    SAddSat,
    USubSat,
    SSubSat,
    /// The high half of the double-width product.
    UMulHigh,
    SMulHigh,

    FNeg,
    FAbs,
    CopySign,
    FAdd,
    FSub,
    FMul,
    FDiv,
    FRem,
    Fma,
    FMulAdd,
    MinNum,
    MaxNum,
    Minimum,
    Maximum,
    MinimumNum,
    MaximumNum,
    Canonicalize,
    Sqrt,
    Floor,
    Ceil,
    FTrunc,
    RoundEven,
    Round,
    Exp,
    Exp2,
    Exp10,
    Log,
    Log2,
    Log10,
    Pow,
    Sin,
    Cos,
    Ldexp,
    /// [value, class bits]
    IsFpClass,

    /// The immediate is a [`Predicate`].
    ICmp,
    FCmp,
    /// [condition, if true, if false]
    Select,
    Freeze,

    Trunc,
    ZExt,
    SExt,
    FpTrunc,
    FpExt,
    FpToUi,
    FpToSi,
    UiToFp,
    SiToFp,
    PtrToInt,
    IntToPtr,
    Bitcast,
    AddrSpaceCast,

    /// [vector, index]
    ExtractElement,
    /// [vector, element, index]
    InsertElement,
    /// [first, second, constant mask]
    Shuffle,
    /// [aggregate, constant indexes]
    ExtractValue,
    /// [aggregate, member, constant indexes]
    InsertValue,
    /// [pointer, indexes]. The immediate is the source element [`Type`](super::Type).
    Gep,

    /// [count]. The low half of the immediate is the [`Type`](super::Type), the high half its alignment's logarithm.
    Alloca,
    /// [pointer]. This and the next four have an [`Access`](super::Access) as their immediate.
    Load,
    /// [pointer, value]
    Store,
    /// [pointer, value]
    AtomicRmw,
    /// [pointer, expected, new]
    CmpXchg,
    Fence,

    /// [callee, arguments]. The immediate is a [`CallSiteId`](super::CallSiteId).
    Call,
    /// [arguments]. The immediate is an [`AssemblyId`](super::AssemblyId).
    InlineAssembly,
    /// [condition]
    Ballot,
    /// [mask]
    InverseBallot,
    /// Any intrinsic with no operation of its own. The immediate is an [`IntrinsicCall`](super::IntrinsicCall).
    Intrinsic,
    /// An instruction or constant that is valid IR and has no meaning on a GPU, such as `va_arg` or `invoke`. The
    /// immediate is a [`Name`](super::Name) for it.
    Foreign,

    // Only lowered code has these. `rules::lower` describes it.
    /// [dwords, lowest first]
    Join,
    /// [whole]: the dword whose index is the immediate.
    Piece,
    /// [low, high]: side by side, as many low bits of each as the immediate says, which is 8 or 16.
    Pack,
    /// [value]: itself, and in an SGPR if it is uniform.
    PreferScalar,
    /// [sources]: one machine operation. The immediate is a [`MachineOp`](crate::rules::MachineOp).
    Machine,
    /// A value that the hardware or the caller provides. The immediate is an [`Input`](crate::rules::abi::Input).
    Input,
    /// The address of the frame object in the immediate.
    Frame,
    /// [value]: its copy in the first active lane.
    ReadFirstLane,
    /// [value, filler]: the value in the active lanes and the filler in the others, for whole-wave code to read.
    SetInactive,
    /// [value]: itself, computed with every lane on.
    WholeWave,

    // The last instruction of a block is one of these. Its targets are the block's successors.
    Jump,
    /// [condition]; the first successor is taken if it holds.
    Branch,
    /// [value, case constants]; the first successor is the default.
    Switch,
    /// [] or [value]
    Return,
    Unreachable,
}

impl Op {
    pub fn is_terminator(self) -> bool {
        self >= Op::Jump
    }

    /// Whether the result depends on the operands alone, lane by lane, and nothing else happens.
    pub fn is_arithmetic(self) -> bool {
        (Op::Add..=Op::Gep).contains(&self) || (Op::Join..=Op::PreferScalar).contains(&self)
    }

    pub fn commutes(self) -> bool {
        use Op::*;
        matches!(self, Add | Mul | And | Or | Xor | SMin | SMax | UMin | UMax | UAddSat | SAddSat | UMulHigh | SMulHigh)
            || matches!(
                self,
                FAdd | FMul | Fma | FMulAdd | MinNum | MaxNum | Minimum | Maximum | MinimumNum | MaximumNum
            )
    }
}

bitflags::bitflags! {
    /// What an instruction promises about its operands, or allows in its result.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u16 {
        const NUW = 1;
        /// Also `nusw` on `getelementptr`, which `inbounds` implies.
        const NSW = 1 << 1;
        const EXACT = 1 << 2;
        const DISJOINT = 1 << 3;
        /// `nneg`, and `samesign` on a compare.
        const NON_NEGATIVE = 1 << 4;
        const INBOUNDS = 1 << 5;
        const NO_NANS = 1 << 6;
        const NO_INFINITIES = 1 << 7;
        const NO_SIGNED_ZEROS = 1 << 8;
        const RECIPROCAL = 1 << 9;
        const CONTRACT = 1 << 10;
        const APPROXIMATE = 1 << 11;
        const REASSOCIATE = 1 << 12;
        /// `!fpmath` allows at least 1 ulp.
        const ULP_1 = 1 << 13;
        /// `!fpmath` allows at least 2.5 ulp. `ULP_1` is set too.
        const ULP_2_5 = 1 << 14;
        /// A constant or constant expression, which stands in no block.
        const CONSTANT = 1 << 15;
    }
}

/// The outcomes of a comparison that make it true. The low four bits are LLVM's `fcmp` codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Predicate(pub u8);

impl Predicate {
    pub const EQUAL: u8 = 1;
    pub const GREATER: u8 = 2;
    pub const LESS: u8 = 4;
    /// For floats.
    pub const UNORDERED: u8 = 8;
    /// For integers.
    pub const SIGNED: u8 = 16;

    pub const EQ: Predicate = Predicate(1);
    pub const GT: Predicate = Predicate(2);
    pub const GE: Predicate = Predicate(3);
    pub const LT: Predicate = Predicate(4);
    pub const LE: Predicate = Predicate(5);
    pub const NE: Predicate = Predicate(6);
    pub const SGT: Predicate = Predicate::GT.signed();
    pub const SGE: Predicate = Predicate::GE.signed();
    pub const SLT: Predicate = Predicate::LT.signed();
    pub const SLE: Predicate = Predicate::LE.signed();
    pub const ORDERED: Predicate = Predicate(7);
    pub const EITHER_NAN: Predicate = Predicate(8);

    /// The predicate of LLVM's `icmp` code, as bitcode and `llvm.amdgcn.icmp` give it.
    pub fn from_icmp_code(code: u64) -> Option<Predicate> {
        const FIRST: u64 = 32;
        use Predicate as P;
        [P::EQ, P::NE, P::GT, P::GE, P::LT, P::LE, P::SGT, P::SGE, P::SLT, P::SLE]
            .get(code.checked_sub(FIRST)? as usize)
            .copied()
    }

    pub const fn signed(self) -> Predicate {
        Predicate(self.0 | Predicate::SIGNED)
    }

    pub const fn or_unordered(self) -> Predicate {
        Predicate(self.0 | Predicate::UNORDERED)
    }

    pub const fn has(self, outcome: u8) -> bool {
        self.0 & outcome != 0
    }

    /// Without its sign and its verdict on NaNs.
    pub const fn relation(self) -> Predicate {
        Predicate(self.0 & 7)
    }

    pub fn is_equality(self) -> bool {
        self == Predicate::EQ || self == Predicate::NE
    }

    /// The predicate that holds of the operands in the other order.
    pub const fn swapped(self) -> Predicate {
        Predicate(self.0 & !6 | (self.0 & 2) << 1 | (self.0 & 4) >> 1)
    }

    /// The predicate that holds when this one, of an `ICmp` or `FCmp`, does not.
    pub fn negated(self, op: Op) -> Predicate {
        Predicate(self.0 ^ if op == Op::FCmp { 15 } else { 7 })
    }
}
