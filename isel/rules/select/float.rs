//! Rules for floats that the hardware has an instruction for, and division, which must set modes and VCC.

use wavelc_targets::{Bits, Feature, Generation, Opcode, Opcode::*, Reg};

use super::emit::{Arg, Source, high, low};
use super::{Matcher, View, either_order};
use crate::ir::{Flags, Inst, Op, Type, Value};
use crate::mir;
use crate::rules::Inspect;
use crate::rules::simplify::constant::{float_bits, normal};
use crate::rules::simplify::float::sign_bits;

/// `hwreg(HW_REG_MODE, 4, 2)`
const SINGLE_DENORMALS: i32 = 1 | 4 << 6 | 1 << 11;

/// The instructions of an operation for f16, f32, f64, two f16 and two f32.
fn row(op: Op) -> [Opcode; 5] {
    match op {
        Op::FAdd => [VAddF16, VAddF32, VAddF64, VPkAddF16, VPkAddF32],
        Op::FMul => [VMulF16, VMulF32, VMulF64, VPkMulF16, VPkMulF32],
        Op::Fma | Op::FMulAdd => [VFmaF16, VFmaF32, VFmaF64, VPkFmaF16, VPkFmaF32],
        Op::MinNum => [VMinF16, VMinF32, VMinF64, VPkMinF16, VNop],
        Op::MaxNum | Op::Canonicalize => [VMaxF16, VMaxF32, VMaxF64, VPkMaxF16, VNop],
        Op::Floor => [VFloorF16, VFloorF32, VFloorF64, VNop, VNop],
        Op::Ceil => [VCeilF16, VCeilF32, VCeilF64, VNop, VNop],
        Op::FTrunc => [VTruncF16, VTruncF32, VTruncF64, VNop, VNop],
        Op::RoundEven => [VRndneF16, VRndneF32, VRndneF64, VNop, VNop],
        Op::Ldexp => [VLdexpF16, VLdexpF32, VLdexpF64, VNop, VNop],
        _ => unreachable!("{op:?} is expanded before selection"),
    }
}

fn opcode(op: Op, ty: Type) -> Opcode {
    row(op)[ty.element_bits() as usize / 32 + 3 * usize::from(ty.is_vector())]
}

/// The instruction for a conversion, if there is one.
pub fn conversion(op: Op, to: Type, from: Type) -> Option<Opcode> {
    use Type as T;
    Some(match (op, to, from) {
        (Op::FpExt, T::F32, T::F16) => VCvtF32F16,
        (Op::FpExt, T::F64, T::F32) => VCvtF64F32,
        (Op::FpTrunc, T::F16, T::F32) => VCvtF16F32,
        (Op::FpTrunc, T::F32, T::F64) => VCvtF32F64,
        (Op::UiToFp, T::F32, T::I32) => VCvtF32U32,
        (Op::SiToFp, T::F32, T::I32) => VCvtF32I32,
        (Op::UiToFp, T::F64, T::I32) => VCvtF64U32,
        (Op::SiToFp, T::F64, T::I32) => VCvtF64I32,
        (Op::FpToUi, T::I32, T::F32) => VCvtU32F32,
        (Op::FpToSi, T::I32, T::F32) => VCvtI32F32,
        (Op::FpToUi, T::I32, T::F64) => VCvtU32F64,
        (Op::FpToSi, T::I32, T::F64) => VCvtI32F64,
        _ => return None,
    })
}

impl<V: View> Matcher<'_, V> {
    pub(super) fn float(&mut self, value: Value, inst: &Inst) {
        let ([a, b, _], ty) = (inst.operands(), inst.ty);
        match inst.op {
            Op::FNeg | Op::FAbs | Op::CopySign => self.sign(value, inst),
            Op::FAdd | Op::FMul | Op::MinNum | Op::MaxNum
                if ty == Type::F32 && self.with_dpp(opcode(inst.op, ty), value, a, b, None).is_some() => {}
            Op::Canonicalize if self.is_redundant(inst) => {
                (0..ty.dwords() as u8).for_each(|dword| self.copy(Arg::Slice(value, dword, 1), Arg::Slice(a, dword, 1)))
            }
            Op::FDiv => self.divide(value, ty, a, b),
            Op::FpExt | Op::FpTrunc | Op::UiToFp | Op::SiToFp | Op::FpToUi | Op::FpToSi => self.convert(value, inst),
            Op::MinNum | Op::MaxNum if !ty.is_vector() && self.extreme(value, inst).is_some() => {}
            Op::Ldexp => _ = self.modified(opcode(inst.op, ty), &[value.into()], &[self.source(a, ty), b.into()]),
            _ => _ = self.arithmetic(value, inst, false),
        }
    }

    /// Whether the operand of this `canonicalize` comes from arithmetic, and so is canonical already.
    pub(super) fn is_redundant(&self, canonicalize: &Inst) -> bool {
        let def = self.def(canonicalize.operands()[0]);
        def.ty == canonicalize.ty && matches!(def.op, Op::FAdd | Op::FMul | Op::Fma | Op::FMulAdd)
    }

    /// Computes `inst`, or its negation, into `value`.
    fn arithmetic(&mut self, value: Value, inst: &Inst, negated: bool) -> &mut mir::Inst {
        let ([a, b, c], ty) = (inst.operands(), inst.ty);
        // Each operand, and whether it is negated.
        let mut op = inst.op;
        let (mut terms, mut count) = match op {
            Op::FAdd => ([(a, negated), (b, negated), (c, false)], 2),
            Op::FMul => ([(a, negated), (b, false), (c, false)], 2),
            Op::Fma | Op::FMulAdd => ([(a, negated), (b, false), (c, negated)], 3),
            Op::MinNum | Op::MaxNum => ([(a, false), (b, false), (c, false)], 2),
            Op::Canonicalize => ([(a, false); 3], 2),
            _ => ([(a, false); 3], 1),
        };
        if op == Op::FAdd && inst.flags.contains(Flags::CONTRACT) {
            let product = |only_use: bool, term: Value, addend: Value| {
                let (inner, flipped) = if self.def(term).op == Op::FNeg && self.def(term).ty == ty {
                    (self.operands(term)[0], true)
                } else {
                    (term, false)
                };
                let def = self.def(inner);
                let fuses = def.op == Op::FMul
                    && def.ty == ty
                    && def.flags.contains(Flags::CONTRACT)
                    && self.view.is_sole(inner, self.block) == only_use;
                fuses.then(|| [(def.operands()[0], negated ^ flipped), (def.operands()[1], false), (addend, negated)])
            };
            if let Some(fused) = either_order(a, b, |a, b| product(true, a, b))
                .or_else(|| either_order(a, b, |a, b| product(false, a, b)))
            {
                (op, terms, count) = (Op::Fma, fused, 3);
            }
        }
        let terms = &terms[..count];
        if ty.is_vector() {
            let operands: smallvec::SmallVec<[Value; 3]> = terms.iter().map(|term| term.0).collect();
            let flips = (0..).zip(terms).fold(0, |flips, (position, term)| flips | u8::from(term.1) << position);
            let emitted = self.pairwise(opcode(op, ty), value, ty, &operands);
            emitted.modifiers.neg ^= flips;
            emitted.modifiers.abs ^= flips;
            return emitted;
        }
        let mut sources = [Source::from(a); 3];
        for (source, &(term, flips)) in sources.iter_mut().zip(terms) {
            *source = self.source(term, ty);
            source.neg ^= flips;
        }
        let sources = &sources[..count];
        if ty == Type::F32
            && matches!(op, Op::FAdd | Op::FMul | Op::Fma | Op::FMulAdd)
            && self.has(Feature::FmaMix)
            && sources.iter().any(|source| self.extended_half(source, true).is_some())
        {
            return self.mixed(value, op, sources);
        }
        let subtracts = op == Op::FAdd && ty != Type::F64 && sources[0].neg != sources[1].neg;
        let opcode = if !subtracts {
            opcode(op, ty)
        } else if ty == Type::F32 {
            VSubF32
        } else {
            VSubF16
        };
        match sources[..] {
            [a, b] if subtracts => {
                self.modified(opcode, &[value.into()], &if b.neg { [a, b.negated()] } else { [b, a.negated()] })
            }
            [a, b] if op == Op::FMul && a.neg && b.neg => {
                self.modified(opcode, &[value.into()], &[a.negated(), b.negated()])
            }
            _ => self.modified(opcode, &[value.into()], sources),
        }
    }

    /// The f16 source that an f32 source is the extension of.
    fn extended_half(&self, source: &Source, only_use: bool) -> Option<Source> {
        let Arg::Whole(value) = source.arg else { return None };
        let def = self.def(value);
        let is_foldable = def.op == Op::FpExt
            && def.source_type() == Type::F16
            && (!only_use || self.view.is_sole(value, self.block) || !self.has(Feature::DualIssue));
        let inner = is_foldable.then(|| self.source(def.operands()[0], Type::F16))?;
        Some(Source { neg: source.neg ^ (inner.neg && !source.abs), abs: source.abs || inner.abs, ..inner })
    }

    /// `v_fma_mix_f32`, which converts its f16 sources itself.
    fn mixed(&mut self, value: Value, op: Op, sources: &[Source]) -> &mut mir::Inst {
        let all = match (op, sources) {
            (Op::FAdd, &[a, b]) => [a, Arg::Bits(float_bits(Type::F32, 1.0)).into(), b],
            (_, &[a, b]) => [a, b, Source::from(Arg::Bits(0)).negated()],
            _ => [sources[0], sources[1], sources[2]],
        };
        let halves = all.map(|source| self.extended_half(&source, false));
        let all: [Source; 3] = std::array::from_fn(|position| halves[position].unwrap_or(all[position]));
        let mask =
            |bit: &dyn Fn(usize) -> bool| (0..3).fold(0, |mask, position| mask | u8::from(bit(position)) << position);
        let emitted = self.emit(VFmaMixF32, &[value.into()], &all.map(|source| source.arg));
        emitted.modifiers.neg = mask(&|position| all[position].neg);
        emitted.modifiers.abs = mask(&|position| all[position].abs);
        emitted.modifiers.op_sel = mask(&|position| all[position].upper.is_some());
        emitted.modifiers.op_sel_hi = mask(&|position| halves[position].is_some());
        emitted
    }

    /// Emits a packed operation, with swizzles and negations of its sources folded in.
    pub(super) fn pairwise(&mut self, opcode: Opcode, value: Value, ty: Type, operands: &[Value]) -> &mut mir::Inst {
        let (mut args, mut neg, mut from_high) = ([Arg::Off; 3], 0, [0, 0]);
        for (position, &(mut operand)) in operands.iter().enumerate() {
            if self.def(operand).op == Op::FNeg && self.def(operand).ty == ty {
                neg |= 1 << position;
                operand = self.operands(operand)[0];
            }
            let (def, mut picks) = (*self.def(operand), [false, true]);
            args[position] = operand.into();
            if ty.element_bits() == 32 {
                (args[position], picks) = self.pair_of_singles(operand);
            } else if def.op == Op::Pack && def.immediate == 16 {
                let half = |half| {
                    self.as_constant_op(half, Op::LShr)
                        .filter(|&(_, amount)| amount == 16)
                        .map_or((half, false), |(whole, _)| (whole, true))
                };
                let (low, high) = (half(def.operands()[0]), half(def.operands()[1]));
                if low.0 == high.0 {
                    (args[position], picks) = (low.0.into(), [low.1, high.1]);
                }
            } else if let Some(bits) = self.bits(operand).filter(|bits| bits >> 16 == bits & 0xffff) {
                (args[position], picks) = (Arg::Bits(bits & 0xffff), [false; 2]);
            }
            (0..2).for_each(|half| from_high[half] |= u8::from(picks[half]) << position);
        }
        let emitted = self.emit(opcode, &[value.into()], &args[..operands.len()]);
        let unused = emitted.modifiers.op_sel_hi & u8::MAX << operands.len();
        (emitted.modifiers.neg, emitted.modifiers.abs) = (neg, neg);
        (emitted.modifiers.op_sel, emitted.modifiers.op_sel_hi) = (from_high[0], from_high[1] | unused);
        emitted
    }

    /// The register pair that holds the halves of `pair`, and for each whether it is the upper one there.
    fn pair_of_singles(&mut self, pair: Value) -> (Arg, [bool; 2]) {
        if let Some(bits) = self.bits(pair).filter(|bits| bits >> 32 == bits & u64::from(u32::MAX)) {
            let is_literal = self.is_literal(Arg::Bits(bits >> 32));
            let low = Arg::Pair(mir::Part::Const(bits as u32), mir::Part::Undef);
            return if is_literal { (low, [false; 2]) } else { (pair.into(), [false, true]) };
        }
        let Some((low, high)) = self.as_binary(pair, Op::Join) else { return (pair.into(), [false, true]) };
        let piece = |half: Value| {
            let def = Some(self.def(half)).filter(|def| def.op == Op::Piece)?;
            Some((def.operands()[0], def.immediate as u8))
                .filter(|&(whole, index)| u32::from(index | 1) < self.dwords(whole))
        };
        match (piece(low), piece(high)) {
            (Some((whole, first)), Some((other, second))) if whole == other && first / 2 == second / 2 => {
                (Arg::Slice(whole, first & !1, 2), [first % 2 == 1, second % 2 == 1])
            }
            _ if low == high => (Arg::Pair(self.part(low, 0), mir::Part::Undef), [false; 2]),
            _ => (pair.into(), [false, true]),
        }
    }

    /// `x` within 0 and 1, and 0 for a NaN. Any arithmetic can do that to its own result.
    pub(super) fn clamp_to_unit(&mut self, value: Value, x: Value, ty: Type) {
        let skipped = self.sole(x, Op::Canonicalize).filter(|inst| inst.ty == ty && self.is_redundant(inst));
        let x = skipped.map_or(x, |inst| inst.operands()[0]);
        let own = [Op::FAdd, Op::FMul, Op::Fma, Op::FMulAdd].into_iter().find_map(|op| self.sole(x, op));
        let emitted = match own.filter(|own| own.ty == ty) {
            Some(own) => self.arithmetic(value, &own, false),
            None => self.modified(opcode(Op::MaxNum, ty), &[value.into()], &[self.source(x, ty); 2]),
        };
        emitted.modifiers.bits |= Bits::CLAMP;
    }

    /// A minimum or maximum of another: three-way forms, a median, or a clamp to the unit interval.
    fn extreme(&mut self, value: Value, inst: &Inst) -> Option<()> {
        let ([a, b, _], ty, is_min) = (inst.operands(), inst.ty, inst.op == Op::MinNum);
        let inner = |value, op| {
            self.sole(value, op).filter(|inner| inner.ty == ty && ty != Type::F64).map(|inner| inner.operands())
        };
        let opposite = if is_min { Op::MaxNum } else { Op::MinNum };
        let pick = |single, half| if ty == Type::F32 { single } else { half };
        let number = |value| normal(ty, self.bits(value)?);
        // A NaN gives the lower bound in all of these.
        let bounds = inner(a, Op::MaxNum)
            .filter(|_| is_min)
            .and_then(|[x, lower, _]| Some((x, lower, number(lower)?, number(b)?)));
        let (opcode, sources) = match bounds {
            Some((x, lower, 0.0, 1.0)) if self.bits(lower) == Some(0) && self.context().modes.dx10_clamp => {
                self.clamp_to_unit(value, x, ty);
                return Some(());
            }
            Some((x, lower, least, most)) if least < most => (pick(VMed3F32, VMed3F16), [x, lower, b]),
            _ => {
                let three = if is_min { pick(VMin3F32, VMin3F16) } else { pick(VMax3F32, VMax3F16) };
                let mixed = Some(if is_min { pick(VMaxminF32, VMaxminF16) } else { pick(VMinmaxF32, VMinmaxF16) })
                    .filter(|&mixed| self.supports(mixed));
                let of = |op, opcode| either_order(a, b, |a, b| inner(a, op).map(|[x, y, _]| (opcode, [x, y, b])));
                of(inst.op, three).or_else(|| of(opposite, mixed?)).filter(|(_, sources)| self.fits_bus(sources))?
            }
        };
        self.modified(opcode, &[value.into()], &sources.map(|source| self.source(source, ty)));
        Some(())
    }

    fn sign(&mut self, value: Value, inst: &Inst) {
        let ([mut a, b, _], ty, is_scalar) = (inst.operands(), inst.ty, self.is_scalar(value));
        let inner = *self.def(a);
        let distributes = inner.op == Op::FMul
            || matches!(inner.op, Op::FAdd | Op::Fma | Op::FMulAdd)
                && (inner.flags | inst.flags).contains(Flags::NO_SIGNED_ZEROS);
        if inst.op == Op::FNeg && inner.ty == ty && distributes && self.view.is_sole(a, self.block) {
            self.arithmetic(value, &inner, true);
            return;
        }
        let sets = inst.op == Op::FNeg && inner.op == Op::FAbs && inner.ty == ty;
        if sets {
            a = inner.operands()[0];
        }
        let pick = |scalar, vector| if is_scalar { scalar } else { vector };
        for (half, signs) in [(low as fn(Value) -> Arg, sign_bits(ty) as u32), (high, (sign_bits(ty) >> 32) as u32)]
            .into_iter()
            .take(ty.dwords() as usize)
        {
            let (result, source, keeps) = (half(value), half(a), Arg::Bits((!signs).into()));
            match inst.op {
                _ if signs == 0 => self.copy(result, source),
                Op::FNeg => self.simple(
                    if sets { pick(SOrB32, VOrB32) } else { pick(SXorB32, VXorB32) },
                    result,
                    &[Arg::Bits(signs.into()), source],
                ),
                Op::FAbs => self.simple(pick(SAndB32, VAndB32), result, &[keeps, source]),
                _ if is_scalar => {
                    let parts = [
                        self.temporary(SAndB32, &[keeps, source]),
                        self.temporary(SAndB32, &[Arg::Bits(signs.into()), half(b)]),
                    ];
                    self.simple(SOrB32, result, &parts);
                }
                _ => self.simple(VBfiB32, result, &[keeps, source, half(b)]),
            }
        }
    }

    fn convert(&mut self, value: Value, inst: &Inst) {
        let (source, from) = (inst.operands()[0], inst.source_type());
        let opcode = conversion(inst.op, inst.ty, from).expect("other conversions are expanded before selection");
        if inst.ty == Type::F32 && from == Type::I32 && self.known(source).fits(8) {
            let whole = self.as_constant_op(source, Op::And).filter(|and| and.1 == 0xff).map_or(source, |and| and.0);
            let (whole, shift) =
                self.as_constant_op(whole, Op::LShr).filter(|shift| shift.1 % 8 == 0).unwrap_or((whole, 0));
            return self.simple(
                [VCvtF32Ubyte0, VCvtF32Ubyte1, VCvtF32Ubyte2, VCvtF32Ubyte3][shift as usize / 8],
                value,
                &[whole.into()],
            );
        }
        self.modified(opcode, &[value.into()], &[self.source(source, from)]);
    }

    /// Correctly rounded division. The operands are scaled into a safe range, a reciprocal and then the quotient are
    /// refined by Newton's method, and the last step rounds once while it undoes the scaling.
    fn divide(&mut self, value: Value, ty: Type, numerator: Value, denominator: Value) {
        let (is_single, dwords) = (ty == Type::F32, ty.dwords() as u8);
        let [scale, rcp, fmas, fixup] = if is_single {
            [VDivScaleF32, VRcpF32, VDivFmasF32, VDivFixupF32]
        } else {
            [VDivScaleF64, VRcpF64, VDivFmasF64, VDivFixupF64]
        };
        // The first source of the scaling must be the very operand that it repeats.
        let [n, d] = [numerator, denominator].map(|operand| self.in_vector(operand));
        let (divisor, dividend, unread, scaled) =
            (self.vectors(dwords), self.vectors(dwords), self.discarded_mask(), self.mask_temporary());
        self.emit(scale, &[divisor, unread], &[d, d, n]);
        let mut reciprocal = self.temporary(rcp, &[divisor]);
        self.emit(scale, &[dividend, scaled], &[n, d, n]);
        let denormals = self.context().modes.denormals_32;
        let may_flush = is_single && !denormals.are_kept();
        let saved_mode = (is_single && denormals.are_dynamic()).then(|| self.scalars(1));
        if let Some(saved) = saved_mode {
            self.emit(SGetregB32, &[saved], &[]).modifiers.immediate = SINGLE_DENORMALS;
        }
        if may_flush {
            self.set_denormal_mode(3);
        }
        let fma = |matcher: &mut Self, negated: bool, sources: [Arg; 3]| {
            let result = matcher.vectors(dwords);
            matcher.emit(opcode(Op::Fma, ty), &[result], &sources).modifiers.neg = negated.into();
            result
        };
        for _ in 0..dwords {
            let error = fma(self, true, [divisor, reciprocal, Arg::Bits(float_bits(ty, 1.0))]);
            reciprocal = fma(self, false, [error, reciprocal, reciprocal]);
        }
        let mut quotient = self.temporary(opcode(Op::FMul, ty), &[dividend, reciprocal]);
        if is_single {
            let remainder = fma(self, true, [divisor, quotient, dividend]);
            quotient = fma(self, false, [remainder, reciprocal, quotient]);
        }
        let remainder = fma(self, true, [divisor, quotient, dividend]);
        if let Some(saved) = saved_mode {
            self.immediate(SSetregB32, &[saved], SINGLE_DENORMALS);
        } else if may_flush {
            self.set_denormal_mode(denormals.mode_bits());
        }
        let rounded = self.temporary(fmas, &[remainder, reciprocal, quotient, scaled]);
        self.prescribe(self.output.body.operands.len() - usize::from(self.mask_dwords()), Reg::VCC);
        self.simple(fixup, value, &[rounded, d, n]);
    }

    /// `value`, copied to VGPRs unless it is there or is an inline constant.
    pub(super) fn in_vector(&mut self, value: Value) -> Arg {
        if !self.is_scalar(value)
            || self.dwords(value) == 1 && self.bits(value).is_some() && !self.is_literal(value.into())
        {
            return value.into();
        }
        let copy = self.vectors(self.dwords(value) as u8);
        if let Arg::Temporary(first, count) = copy {
            (0..count)
                .for_each(|dword| self.copy(Arg::Temporary(first.plus(dword.into()), 1), Arg::Slice(value, dword, 1)));
        }
        copy
    }

    fn set_denormal_mode(&mut self, single: u8) {
        // `s_denorm_mode` sets the mode of the other types too.
        let others = self.context().modes.denormals_16_64;
        if self.context().since(Generation::Gfx10) && !others.are_dynamic() {
            self.immediate(SDenormMode, &[], (single | others.mode_bits() << 2).into());
        } else {
            self.immediate(SSetregImm32B32, &[Arg::Bits(single.into())], SINGLE_DENORMALS);
        }
    }
}
