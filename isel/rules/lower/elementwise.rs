//! Operations that treat each element of a vector alike, and so also those on scalars.

use smallvec::{SmallVec, smallvec};
use wavelc_targets::Feature;

use super::Lowerer;
use super::layout::{Elements, integer_parts, is_packed};
use crate::diagnostic::Result;
use crate::ir::{Flags, Inst, Op, Type, Value};
use crate::rules::{Build, Inspect, Parts};

/// Whether `op` on scalars of these types is one lowered operation on the parts as they are. Most instructions are.
#[inline]
pub fn is_direct(op: Op, ty: Type, from: Type) -> bool {
    use Op::*;
    match op {
        Add | Sub | Mul | SMin | SMax | UMin | UMax => matches!(ty, Type::I32 | Type::I64),
        And | Or | Xor => matches!(ty, Type::I1 | Type::I32 | Type::I64),
        Shl | LShr | AShr => ty == Type::I32,
        ICmp => matches!(from, Type::I32 | Type::I64),
        FCmp => from == Type::F32,
        FNeg | FAbs | FAdd | FSub | FMul | FDiv | Fma | FMulAdd | MinNum | MaxNum => ty == Type::F32,
        Select => matches!(ty, Type::I1 | Type::I32 | Type::F32 | Type::I64),
        _ => false,
    }
}

impl Lowerer<'_> {
    /// `inst` on one element, where that [`is_direct`].
    #[inline]
    pub(super) fn direct(&mut self, inst: &Inst, from: Type, operands: &[Value]) -> Value {
        match inst.op {
            Op::ICmp | Op::FCmp => self.b.compare(inst.op, inst.predicate(), from, operands[0], operands[1]),
            Op::Select => self.b.select(operands[0], operands[1], operands[2]),
            op => self.b.build(Inst::new(op, inst.ty.element()).with_flags(inst.flags - Flags::CONSTANT), operands),
        }
    }

    pub(super) fn elementwise(&mut self, inst: &Inst, operands: &[Value]) -> Result<Parts> {
        let (ty, from) = (inst.ty, self.ty(operands[0]));
        let flags = inst.flags - Flags::CONSTANT;
        let mut parts: SmallVec<[Parts; 3]> = SmallVec::new();
        for &operand in operands {
            parts.push(self.parts(operand)?);
        }
        if !ty.is_vector() {
            return self.scalar(inst, from, operands, &parts);
        }
        if let Some(pair) = self.pair_type(inst.op, ty) {
            return Ok(self.pairwise(
                Inst::new(inst.op, pair).with_flags(if ty.is_float() { flags } else { Flags::empty() }),
                ty,
                &parts,
            ));
        }
        if is_direct(inst.op, ty.element(), from.element())
            && operands.iter().all(|&operand| self.ty(operand).is_vector())
        {
            let element = |index: usize| {
                let elements = [0, 1, 2].map(|position| parts.get(position).map_or(Value::NONE, |parts| parts[index]));
                self.direct(inst, from.element(), &elements[..parts.len()])
            };
            return Ok((0..ty.length() as usize).map(element).collect());
        }
        let mut results = Elements::new();
        for index in 0..ty.length() {
            let element = |(&operand, parts): (&Value, &Parts)| {
                if self.ty(operand).is_vector() { self.element(self.ty(operand), parts, index) } else { parts.clone() }
            };
            let elements: SmallVec<[Parts; 3]> = operands.iter().zip(&parts).map(element).collect();
            results.push(self.scalar(inst, from.element(), operands, &elements)?);
        }
        Ok(self.assemble(ty, &results))
    }

    /// The type on which one instruction does `op` for several elements of `ty`, if there is one.
    fn pair_type(&self, op: Op, ty: Type) -> Option<Type> {
        use Op::*;
        let is_paired = match (op, ty.element()) {
            (And | Or | Xor, _) if is_packed(ty) => return Some(Type::I32),
            (FNeg | FAbs | CopySign, Type::BF16) => return Some(Type::F16.vector(2)),
            (
                Add | Sub | Mul | Shl | LShr | AShr | SMin | SMax | UMin | UMax | UAddSat | SAddSat | USubSat | SSubSat,
                Type::I16,
            ) => true,
            (
                FNeg | FAbs | CopySign | FAdd | FSub | FMul | Fma | FMulAdd | MinNum | MaxNum | Canonicalize,
                Type::F16,
            ) => true,
            (FAdd | FSub | FMul | Fma | FMulAdd, Type::F32) => self.context.target.has(Feature::PackedF32),
            _ => false,
        };
        is_paired.then(|| ty.element().vector(2))
    }

    fn pairwise(&mut self, inst: Inst, ty: Type, operands: &[Parts]) -> Parts {
        let size = inst.ty.dwords() as usize;
        let mut results = Parts::new();
        for first in (0..operands[0].len()).step_by(size) {
            let last = (first + size).min(operands[0].len());
            let pairs: SmallVec<[Value; 3]> = operands.iter().map(|parts| self.b.join(&parts[first..last])).collect();
            let inst =
                if last - first == size { inst } else { Inst::new(inst.op, ty.element()).with_flags(inst.flags) };
            let result = self.b.build(inst, &pairs);
            results.extend(self.b.pieces(result));
        }
        results
    }

    pub(super) fn convert(&mut self, op: Op, to: Type, from: Type, value: Value) -> Value {
        self.b.build(Inst::conversion(op, to, from), &[value])
    }

    /// `inst` on one element. `from` is the type of the first operand's.
    fn scalar(&mut self, inst: &Inst, from: Type, sources: &[Value], operands: &[Parts]) -> Result<Parts> {
        let (op, to, a) = (inst.op, inst.ty.element(), &operands[0][..]);
        let (from_width, width) = (from.element_bits(), to.element_bits());
        Ok(match op {
            _ if op <= Op::SMulHigh => {
                let slices: SmallVec<[&[Value]; 3]> = operands.iter().map(|parts| &parts[..]).collect();
                return self.integer(op, inst.flags - Flags::CONSTANT, width, &slices);
            }
            Op::ICmp => smallvec![self.compare_integers(inst.predicate(), from_width, a, &operands[1])],
            Op::Select => self.choose(a[0], &operands[1], &operands[2]),
            Op::Trunc | Op::ZExt | Op::SExt | Op::PtrToInt | Op::IntToPtr => {
                self.resize(a, from_width, width, op == Op::SExt)
            }
            Op::AddrSpaceCast => self.cast_space(a, from.space(), to.space(), false)?,
            Op::FpExt | Op::FpTrunc if from_width == width => {
                let single = self.convert(Op::FpExt, Type::F32, from, a[0]);
                smallvec![self.convert(Op::FpTrunc, to, Type::F32, single)]
            }
            Op::FpExt | Op::FpTrunc => smallvec![self.convert(op, to, from, a[0])],
            Op::UiToFp | Op::SiToFp => smallvec![self.integer_to_float(a, from_width, op == Op::SiToFp, to)?],
            Op::FpToUi | Op::FpToSi => self.float_to_integer(a[0], from, width, op == Op::FpToSi),
            Op::Ldexp => {
                let (exponent, exponent_width) = (&operands[1], self.ty(sources[1]).element_bits());
                let exponent = self.exponent(exponent, exponent_width, to)?;
                smallvec![self.float(op, inst.flags, to, &[a[0], exponent])?]
            }
            Op::FCmp => {
                let (ty, [a, b]) = (
                    if from == Type::BF16 { Type::F32 } else { from },
                    [a[0], operands[1][0]].map(|operand| self.computable(from, operand)),
                );
                smallvec![self.b.compare(op, inst.predicate(), ty, a, b)]
            }
            Op::IsFpClass => {
                let (ty, a) = (if from == Type::BF16 { Type::F32 } else { from }, self.computable(from, a[0]));
                smallvec![self.b.build(Inst::conversion(op, Type::I1, ty), &[a, operands[1][0]])]
            }
            _ => {
                let operands: SmallVec<[Value; 3]> = operands.iter().map(|parts| parts[0]).collect();
                smallvec![self.float(op, inst.flags, to, &operands)?]
            }
        })
    }

    /// A bfloat as an f32; any other float as it is.
    fn computable(&mut self, ty: Type, value: Value) -> Value {
        if ty == Type::BF16 { self.b.shl_by(value, 16) } else { value }
    }

    /// An exponent as a dword, clamped if it is wider than what the instruction for `ty` reads.
    fn exponent(&mut self, parts: &[Value], width: u32, ty: Type) -> Result<Value> {
        let (mut parts, reads): (Parts, u32) = (parts.into(), if ty == Type::F16 { 16 } else { 32 });
        for (op, bound) in [(Op::SMax, i16::MIN), (Op::SMin, i16::MAX)].into_iter().filter(|_| width > reads) {
            let bound = self.integer_constant(width, bound as u64, true);
            parts = self.binary(op, width, &parts, &bound)?;
        }
        Ok(self.resize(&parts, width, 32, true)[0])
    }

    pub(super) fn float(&mut self, op: Op, flags: Flags, ty: Type, operands: &[Value]) -> Result<Value> {
        let inst = |ty| Inst::new(op, ty).with_flags(flags - Flags::CONSTANT);
        let name = || op.mnemonic().map_or_else(|| format!("llvm.{op:?}").to_lowercase(), String::from);
        match (op, ty) {
            (Op::FNeg | Op::FAbs | Op::CopySign, Type::BF16) => Ok(self.b.build(inst(Type::F16), operands)),
            (Op::FRem, _) if !flags.contains(Flags::APPROXIMATE) => self.unsupported("`frem` in a constant"),
            (
                Op::Exp | Op::Exp2 | Op::Exp10 | Op::Log | Op::Log2 | Op::Log10 | Op::Pow | Op::Sin | Op::Cos,
                Type::F64,
            ) => self.unsupported::<Value>(format!("`{}` on `double`", name())).map_err(|error| {
                error.help("the hardware has no such instruction; call a math library such as ROCm's ocml")
            }),
            (_, Type::BF16) => {
                let floats = if op == Op::Ldexp { 1 } else { operands.len() };
                let wide: SmallVec<[Value; 3]> = operands
                    .iter()
                    .enumerate()
                    .map(|(index, &operand)| if index < floats { self.computable(ty, operand) } else { operand })
                    .collect();
                let result = self.float(op, flags, Type::F32, &wide)?;
                let is_exact = matches!(
                    op,
                    Op::MinNum
                        | Op::MaxNum
                        | Op::Canonicalize
                        | Op::Floor
                        | Op::Ceil
                        | Op::FTrunc
                        | Op::RoundEven
                        | Op::Round
                );
                Ok(if is_exact { self.b.lshr_by(result, 16) } else { self.convert(Op::FpTrunc, ty, Type::F32, result) })
            }
            _ => Ok(self.b.build(inst(ty), operands)),
        }
    }

    pub(super) fn integer_to_float(&mut self, parts: &[Value], width: u32, signed: bool, to: Type) -> Result<Value> {
        if width > 64 {
            return self.limbs_to_float(parts, width, signed, to);
        }
        if width == 1 {
            let one = crate::rules::simplify::constant::float_bits(to, if signed { -1.0 } else { 1.0 });
            return Ok(self.b.select_bits(parts[0], to, one, 0));
        }
        let value = self.extended(parts, width, signed)[0];
        Ok(self.convert(if signed { Op::SiToFp } else { Op::UiToFp }, to, self.b.container(value), value))
    }

    pub(super) fn float_to_integer(&mut self, value: Value, from: Type, width: u32, signed: bool) -> Parts {
        if width > 64 {
            return self.float_to_limbs(value, from, width, signed);
        }
        let container = integer_parts(width.max(2)).0;
        let result = self.convert(if signed { Op::FpToSi } else { Op::FpToUi }, container, from, value);
        self.resize(&[result], container.bits(), width, false)
    }
}
