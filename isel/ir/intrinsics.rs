//! The intrinsics that wavelc knows: their names, signatures and effects.
//!
//! A signature is written `result(argument,…)`. Beside plain types (`i32`, `v4f32`, `p3`, `void`) and structures in
//! braces it has variables, which the name's suffixes spell in order of first appearance: `I` and `J` are integers or
//! vectors of them, `F` and `G` floats, `P` and `Q` pointers, and `A` and `B` anything. `c` is `i1` in the shape of the
//! first variable and `e` is an element of the last. `m` is metadata, `#` marks an argument that must be a constant,
//! and a signature of `?` is checked by the code that lowers the call.

use cranelift_entity::packed_option::PackedOption;

use super::{Inst, Op, Symbol};

/// What a call does beside computing its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    None,
    /// The result depends on which lanes are active.
    Convergent,
    /// Reads memory.
    Reads,
    /// Must happen, in order.
    Writes,
}

/// Whether the lanes that make a call together get the same result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Varies {
    WithOperands,
    Always,
    Never,
}

pub struct IntrinsicInfo {
    /// Without `llvm.` and type suffixes. A name that ends in a dot stands for a family.
    pub name: &'static str,
    pub signature: &'static str,
    pub op: Op,
    pub effect: Effect,
    pub varies: Varies,
}

macro_rules! intrinsics {
    (
        operations { $($own:ident $own_name:literal $own_signature:literal $op:ident,)* }
        others { $($other:ident $name:literal $signature:literal $effect:ident $varies:ident,)* }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Intrinsic { $($own,)* $($other,)* }

        impl Intrinsic {
            pub const ALL: &[Intrinsic] = &[$(Intrinsic::$own,)* $(Intrinsic::$other,)*];

            #[inline]
            pub fn info(self) -> IntrinsicInfo {
                let (name, signature, op, effect, varies) = match self {
                    $(Intrinsic::$own => ($own_name, $own_signature, Op::$op, Effect::None, Varies::WithOperands),)*
                    $(Intrinsic::$other => ($name, $signature, Op::Intrinsic, Effect::$effect, Varies::$varies),)*
                };
                IntrinsicInfo { name, signature, op, effect, varies }
            }

            fn named(name: &str) -> Option<Intrinsic> {
                match name {
                    $($own_name => Some(Intrinsic::$own),)*
                    $($name => Some(Intrinsic::$other),)*
                    _ => None,
                }
            }
        }
    };
}

intrinsics! {
    operations {
        SMin "smin" "I(I,I)" SMin,
        SMax "smax" "I(I,I)" SMax,
        UMin "umin" "I(I,I)" UMin,
        UMax "umax" "I(I,I)" UMax,
        Abs "abs" "I(I,#i1)" Abs,
        Ctpop "ctpop" "I(I)" Ctpop,
        Ctlz "ctlz" "I(I,#i1)" Ctlz,
        Cttz "cttz" "I(I,#i1)" Cttz,
        Bswap "bswap" "I(I)" Bswap,
        BitReverse "bitreverse" "I(I)" BitReverse,
        Fshl "fshl" "I(I,I,I)" Fshl,
        Fshr "fshr" "I(I,I,I)" Fshr,
        UAddSat "uadd.sat" "I(I,I)" UAddSat,
        SAddSat "sadd.sat" "I(I,I)" SAddSat,
        USubSat "usub.sat" "I(I,I)" USubSat,
        SSubSat "ssub.sat" "I(I,I)" SSubSat,
        FAbs "fabs" "F(F)" FAbs,
        CopySign "copysign" "F(F,F)" CopySign,
        Fma "fma" "F(F,F,F)" Fma,
        FMulAdd "fmuladd" "F(F,F,F)" FMulAdd,
        MinNum "minnum" "F(F,F)" MinNum,
        MaxNum "maxnum" "F(F,F)" MaxNum,
        Minimum "minimum" "F(F,F)" Minimum,
        Maximum "maximum" "F(F,F)" Maximum,
        MinimumNum "minimumnum" "F(F,F)" MinimumNum,
        MaximumNum "maximumnum" "F(F,F)" MaximumNum,
        Canonicalize "canonicalize" "F(F)" Canonicalize,
        Sqrt "sqrt" "F(F)" Sqrt,
        Floor "floor" "F(F)" Floor,
        Ceil "ceil" "F(F)" Ceil,
        Trunc "trunc" "F(F)" FTrunc,
        RoundEven "roundeven" "F(F)" RoundEven,
        Rint "rint" "F(F)" RoundEven,
        NearbyInt "nearbyint" "F(F)" RoundEven,
        Round "round" "F(F)" Round,
        Exp "exp" "F(F)" Exp,
        Exp2 "exp2" "F(F)" Exp2,
        Exp10 "exp10" "F(F)" Exp10,
        Log "log" "F(F)" Log,
        Log2 "log2" "F(F)" Log2,
        Log10 "log10" "F(F)" Log10,
        Pow "pow" "F(F,F)" Pow,
        Sin "sin" "F(F)" Sin,
        Cos "cos" "F(F)" Cos,
        Ldexp "ldexp" "F(F,I)" Ldexp,
        IsFpClass "is.fpclass" "c(F,#i32)" IsFpClass,
        Ballot "amdgcn.ballot" "I(i1)" Ballot,
        InverseBallot "amdgcn.inverse.ballot" "i1(I)" InverseBallot,
    }
    others {
        UAddOverflow "uadd.with.overflow" "{I,c}(I,I)" None WithOperands,
        SAddOverflow "sadd.with.overflow" "{I,c}(I,I)" None WithOperands,
        USubOverflow "usub.with.overflow" "{I,c}(I,I)" None WithOperands,
        SSubOverflow "ssub.with.overflow" "{I,c}(I,I)" None WithOperands,
        UMulOverflow "umul.with.overflow" "{I,c}(I,I)" None WithOperands,
        SMulOverflow "smul.with.overflow" "{I,c}(I,I)" None WithOperands,
        UCmp "ucmp" "I(J,J)" None WithOperands,
        SCmp "scmp" "I(J,J)" None WithOperands,
        Frexp "frexp" "{F,I}(F)" None WithOperands,
        Powi "powi" "F(F,I)" None WithOperands,
        LRint "lrint" "I(F)" None WithOperands,
        LLRint "llrint" "I(F)" None WithOperands,
        LRound "lround" "I(F)" None WithOperands,
        LLRound "llround" "I(F)" None WithOperands,
        FpToSiSat "fptosi.sat" "I(F)" None WithOperands,
        FpToUiSat "fptoui.sat" "I(F)" None WithOperands,
        PtrMask "ptrmask" "P(P,I)" None WithOperands,
        Expect "expect" "I(I,I)" None WithOperands,
        IsConstant "is.constant" "i1(A)" None Never,
        ObjectSize "objectsize" "I(P,#i1,#i1,#i1)" None Never,
        ReduceAdd "vector.reduce.add" "e(I)" None WithOperands,
        ReduceMul "vector.reduce.mul" "e(I)" None WithOperands,
        ReduceAnd "vector.reduce.and" "e(I)" None WithOperands,
        ReduceOr "vector.reduce.or" "e(I)" None WithOperands,
        ReduceXor "vector.reduce.xor" "e(I)" None WithOperands,
        ReduceSMin "vector.reduce.smin" "e(I)" None WithOperands,
        ReduceSMax "vector.reduce.smax" "e(I)" None WithOperands,
        ReduceUMin "vector.reduce.umin" "e(I)" None WithOperands,
        ReduceUMax "vector.reduce.umax" "e(I)" None WithOperands,
        ReduceFAdd "vector.reduce.fadd" "e(e,F)" None WithOperands,
        ReduceFMul "vector.reduce.fmul" "e(e,F)" None WithOperands,
        ReduceFMin "vector.reduce.fmin" "e(F)" None WithOperands,
        ReduceFMax "vector.reduce.fmax" "e(F)" None WithOperands,
        ReduceFMinimum "vector.reduce.fminimum" "e(F)" None WithOperands,
        ReduceFMaximum "vector.reduce.fmaximum" "e(F)" None WithOperands,
        VectorExtract "vector.extract" "A(B,#i64)" None WithOperands,
        VectorInsert "vector.insert" "A(A,B,#i64)" None WithOperands,
        Memcpy "memcpy" "void(P,Q,I,#i1)" Writes Never,
        MemcpyInline "memcpy.inline" "void(P,Q,I,#i1)" Writes Never,
        Memmove "memmove" "void(P,Q,I,#i1)" Writes Never,
        Memset "memset" "void(P,i8,I,#i1)" Writes Never,
        MemsetInline "memset.inline" "void(P,i8,I,#i1)" Writes Never,
        MaskedLoad "masked.load" "?" Reads Always,
        MaskedGather "masked.gather" "?" Reads Always,
        MaskedStore "masked.store" "?" Writes Never,
        MaskedScatter "masked.scatter" "?" Writes Never,
        Assume "assume" "void(i1)" Writes Never,
        Trap "trap" "void()" Writes Never,
        DebugTrap "debugtrap" "void()" Writes Never,
        UbsanTrap "ubsantrap" "void(#i8)" Writes Never,
        ReadRegister "read_register" "I(m)" Writes Never,
        ReadCycleCounter "readcyclecounter" "i64()" Writes Never,
        ReadSteadyCounter "readsteadycounter" "i64()" Writes Never,
        StackSave "stacksave" "P()" Writes Never,
        StackRestore "stackrestore" "void(P)" Writes Never,

        BallotOfICmp "amdgcn.icmp" "I(J,J,#i32)" Convergent Never,
        BallotOfFCmp "amdgcn.fcmp" "I(F,F,#i32)" Convergent Never,
        WavefrontSize "amdgcn.wavefrontsize" "i32()" None Never,
        MbcntLo "amdgcn.mbcnt.lo" "i32(i32,i32)" None Always,
        MbcntHi "amdgcn.mbcnt.hi" "i32(i32,i32)" None Always,
        ReadFirstLane "amdgcn.readfirstlane" "A(A)" Convergent Never,
        ReadLane "amdgcn.readlane" "A(A,i32)" Convergent Never,
        WriteLane "amdgcn.writelane" "A(A,i32,A)" Convergent Always,
        Bpermute "amdgcn.ds.bpermute" "i32(i32,i32)" Convergent Always,
        Permute "amdgcn.ds.permute" "i32(i32,i32)" Convergent Always,
        Swizzle "amdgcn.ds.swizzle" "i32(i32,#i32)" Convergent Always,
        UpdateDpp "amdgcn.update.dpp" "A(A,A,#i32,#i32,#i32,#i1)" Convergent Always,
        MovDpp "amdgcn.mov.dpp" "I(I,#i32,#i32,#i32,#i1)" Convergent Always,
        MovDpp8 "amdgcn.mov.dpp8" "A(A,#i32)" Convergent Always,
        Permlane16 "amdgcn.permlane16" "A(A,A,i32,i32,#i1,#i1)" Convergent Always,
        PermlaneX16 "amdgcn.permlanex16" "A(A,A,i32,i32,#i1,#i1)" Convergent Always,
        Permlane64 "amdgcn.permlane64" "A(A)" Convergent Always,
        SetInactive "amdgcn.set.inactive" "A(A,A)" Convergent Always,
        StrictWwm "amdgcn.strict.wwm" "A(A)" Convergent WithOperands,
        Wwm "amdgcn.wwm" "A(A)" Convergent WithOperands,
        WaveReduce "amdgcn.wave.reduce." "A(A,#i32)" Convergent Never,

        WorkItemX "amdgcn.workitem.id.x" "i32()" None Always,
        WorkItemY "amdgcn.workitem.id.y" "i32()" None Always,
        WorkItemZ "amdgcn.workitem.id.z" "i32()" None Always,
        WorkgroupX "amdgcn.workgroup.id.x" "i32()" None Never,
        WorkgroupY "amdgcn.workgroup.id.y" "i32()" None Never,
        WorkgroupZ "amdgcn.workgroup.id.z" "i32()" None Never,
        DispatchPointer "amdgcn.dispatch.ptr" "p4()" None Never,
        QueuePointer "amdgcn.queue.ptr" "p4()" None Never,
        KernargPointer "amdgcn.kernarg.segment.ptr" "p4()" None Never,
        ImplicitArgumentPointer "amdgcn.implicitarg.ptr" "p4()" None Never,
        DispatchId "amdgcn.dispatch.id" "i64()" None Never,
        GroupStaticSize "amdgcn.groupstaticsize" "i32()" None Never,
        IsShared "amdgcn.is.shared" "i1(p0)" None WithOperands,
        IsPrivate "amdgcn.is.private" "i1(p0)" None WithOperands,
        NonNullCast "amdgcn.addrspacecast.nonnull" "P(Q)" None WithOperands,

        Barrier "amdgcn.s.barrier" "void()" Writes Never,
        WaveBarrier "amdgcn.wave.barrier" "void()" Writes Never,
        SchedulingBarrier "amdgcn.sched.barrier" "void(#i32)" Writes Never,
        EndProgram "amdgcn.endpgm" "void()" Writes Never,

        MakeBufferResource "amdgcn.make.buffer.rsrc" "?" None WithOperands,
        ScalarBufferLoad "amdgcn.s.buffer.load" "A(v4i32,i32,#i32)" Reads WithOperands,
        RawBuffer "amdgcn.raw." "?" Writes Always,
        StructBuffer "amdgcn.struct." "?" Writes Always,
        Image "amdgcn.image." "?" Writes Always,
        Mfma "amdgcn.mfma." "?" Convergent Always,
        Smfmac "amdgcn.smfmac." "?" Convergent Always,
        Wmma "amdgcn.wmma." "?" Convergent Always,
        Permlane16Swap "amdgcn.permlane16.swap" "{i32,i32}(i32,i32,#i1,#i1)" Convergent Always,
        Permlane32Swap "amdgcn.permlane32.swap" "{i32,i32}(i32,i32,#i1,#i1)" Convergent Always,
        LoadToLds "amdgcn.load.to.lds" "?" Writes Never,
        AsyncMark "amdgcn.asyncmark" "void()" Writes Never,
        WaitForAsyncMark "amdgcn.wait.asyncmark" "void(#i16)" Writes Never,
        CacheControl "amdgcn.buffer." "?" Writes Never,
        Scalar "amdgcn.s." "?" Writes Never,
        Memory "amdgcn.ds." "?" Writes Always,
        GlobalMemory "amdgcn.global." "?" Writes Always,
        FlatMemory "amdgcn.flat." "?" Writes Always,
        Target "amdgcn." "?" None WithOperands,
    }
}

impl Intrinsic {
    /// The row with the longest name that `name` starts with, up to a dot. `name` includes `llvm.`.
    pub fn find(name: &[u8]) -> Option<Intrinsic> {
        let name = std::str::from_utf8(name).ok()?.strip_prefix("llvm.")?;
        let dots = name.rmatch_indices('.').flat_map(|(dot, _)| [&name[..=dot], &name[..dot]]);
        std::iter::once(name).chain(dots).find_map(Intrinsic::named)
    }
}

/// Whether this part of a name spells a type, as LLVM does or as loosely as some producers do.
pub fn is_type_suffix(part: &str) -> bool {
    let after_number = |prefix| part.strip_prefix(prefix).is_some_and(|rest: &str| rest.starts_with(char::is_numeric));
    ["i", "f", "bf", "p", "v", "a"].into_iter().any(after_number)
        || part.starts_with("sl_")
        || part.starts_with("s_")
        || matches!(part, "half" | "bfloat" | "float" | "double" | "ptr")
}

/// The immediate of an [`Op::Intrinsic`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IntrinsicCall {
    pub intrinsic: Intrinsic,
    /// The declaration that was called, whose name says which member of a family this is.
    pub callee: PackedOption<Symbol>,
    /// The logarithms of the first two arguments' `align` attributes.
    pub align_log2: [u8; 2],
}

impl IntrinsicCall {
    pub fn new(intrinsic: Intrinsic) -> IntrinsicCall {
        IntrinsicCall { intrinsic, callee: None.into(), align_log2: [0; 2] }
    }

    pub fn to_bits(self) -> u64 {
        let callee = self.callee.map(|symbol| symbol.as_u32() + 1).unwrap_or(0);
        self.intrinsic as u64 | u64::from(u16::from_le_bytes(self.align_log2)) << 16 | u64::from(callee) << 32
    }

    pub fn from_bits(bits: u64) -> IntrinsicCall {
        IntrinsicCall {
            intrinsic: Intrinsic::ALL[usize::from(bits as u16)],
            callee: ((bits >> 32) as u32).checked_sub(1).map(Symbol::from_u32).into(),
            align_log2: ((bits >> 16) as u16).to_le_bytes(),
        }
    }
}

impl Inst {
    #[inline]
    pub fn intrinsic(&self) -> Option<Intrinsic> {
        (self.op == Op::Intrinsic).then(|| Intrinsic::ALL[usize::from(self.immediate as u16)])
    }
}
