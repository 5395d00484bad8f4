//! The intrinsics that have no operation of their own and depend on their arguments alone.

use super::Operation;
use crate::diagnostic::{Diagnostic, Result};
use crate::ir::interpret::cell::{Cell, Cells, ones};
use crate::ir::interpret::{float, integer, memory, products, unsupported};
use crate::ir::{Flags, Intrinsic, IntrinsicCall, Op, Space};

impl Operation<'_> {
    /// The name of the intrinsic that is called, with its suffixes and without `llvm.`.
    pub fn intrinsic_name(&self) -> &str {
        let call = IntrinsicCall::from_bits(self.inst().immediate);
        let declared = call.callee.expand().and_then(|callee| str::from_utf8(self.module.name(callee)).ok());
        declared.and_then(|name| name.strip_prefix("llvm.")).unwrap_or(call.intrinsic.info().name)
    }

    pub fn unknown_intrinsic(&self) -> Diagnostic {
        unsupported(format_args!("`llvm.{}`", self.intrinsic_name()))
    }

    pub(super) fn intrinsic(&self, out: &mut Cells) -> Result<()> {
        use Intrinsic::*;
        let (inst, operands) = (self.inst(), self.operands);
        let Some(intrinsic) = inst.intrinsic().filter(|_| !operands.is_empty()) else {
            return Err(self.unknown_intrinsic());
        };
        let (source, width) = (self.operand_type(0), inst.ty.element_bits());
        let (from, format) = (source.element_bits(), self.format(source));
        match intrinsic {
            Expect => out.extend_from_slice(operands[0]),
            // An optimiser may know more, so neither answer is sure.
            IsConstant | ObjectSize => out.push(Cell::UNDEFINED),
            UAddOverflow | SAddOverflow => self.with_overflow(Op::Add, intrinsic == SAddOverflow, out)?,
            USubOverflow | SSubOverflow => self.with_overflow(Op::Sub, intrinsic == SSubOverflow, out)?,
            UMulOverflow | SMulOverflow => self.with_overflow(Op::Mul, intrinsic == SMulOverflow, out)?,
            UCmp | SCmp => self.elementwise(out, |[a, b, _]| {
                Ok(Cell::wrapped(integer::order(intrinsic == SCmp, from, a, b) as i128 as u128, width))
            })?,
            Frexp => {
                let width = self.module.types.member(inst.ty, 1).map_or(32, |member| member.0.element_bits());
                let power = |power: i32| Cell::wrapped(power as u128, width);
                self.elementwise(out, |[a, ..]| Ok(format.split(a).0))?;
                self.elementwise(out, |[a, ..]| Ok(format.split(a).1.map_or(Cell::UNDEFINED, power)))?;
            }
            Powi => self.elementwise(out, |[a, b, _]| {
                let power = b.signed(self.operand_type(1).element_bits()) as f64;
                Ok(format.round(libm::pow(format.read(a), power)).unsure_if(true))
            })?,
            LRint | LLRint | LRound | LLRound => {
                let round = if matches!(intrinsic, LRint | LLRint) { f64::round_ties_even } else { f64::round };
                self.elementwise(out, |[a, ..]| Ok(float::to_integer(round(format.read(a)), true, width)))?;
            }
            FpToSiSat | FpToUiSat => self.elementwise(out, |[a, ..]| {
                Ok(Cell::new(float::to_integer(format.read(a), intrinsic == FpToSiSat, width).bits))
            })?,
            PtrMask => {
                let beyond_mask = !ones(self.operand_type(1).element_bits());
                self.elementwise(out, |[a, b, _]| Ok(Cell::new(a.bits & (b.bits | beyond_mask))))?;
            }
            VectorExtract | VectorInsert => {
                let start = operands[operands.len() - 1][0].bits as usize;
                let length = if intrinsic == VectorExtract { inst.ty.length() as usize } else { operands[1].len() };
                let range = start..start.saturating_add(length);
                if range.end > operands[0].len() || source.element() != inst.ty.element() || source.is_composite() {
                    return Err(unsupported("a subvector that is no part of its vector"));
                } else if intrinsic == VectorExtract {
                    out.extend_from_slice(&operands[0][range]);
                } else {
                    out.extend_from_slice(operands[0]);
                    out[range].copy_from_slice(operands[1]);
                }
            }
            IsShared | IsPrivate => {
                let space = if intrinsic == IsShared { Space::LOCAL } else { Space::PRIVATE };
                self.elementwise(out, |[a, ..]| Ok((memory::space_of_flat(a.bits as u64) == space).into()))?;
            }
            NonNullCast => self.elementwise(out, |[a, ..]| {
                Ok(Cell::new(memory::cast(a.bits as u64, source.space(), inst.ty.space())?.into()))
            })?,
            Target if self.intrinsic_name().contains("dot") => out.push(products::dot(self)?),
            Target => self.target_arithmetic(out)?,
            _ => out.push(self.reduce(reduction(intrinsic).ok_or_else(|| self.unknown_intrinsic())?)?),
        }
        Ok(())
    }

    fn with_overflow(&self, op: Op, is_signed: bool, out: &mut Cells) -> Result<()> {
        let compute = |[a, b, _]: [Cell; 3]| integer::overflowing(op, self.operand_type(0).element_bits(), a, b);
        self.elementwise(out, |cells| Ok(compute(cells).0))?;
        self.elementwise(out, |cells| Ok(compute(cells).1[usize::from(is_signed)].into()))
    }

    /// `op` on two scalars of the result's type.
    pub fn combine(&self, op: Op, a: Cell, b: Cell) -> Result<Cell> {
        let (ty, cells) = (self.inst().ty, [a, b, Cell::ZERO]);
        let result = match ty.is_float() {
            true => self.format(ty).operate(op, cells)?,
            false => integer::operate(op, Flags::empty(), ty.element_bits(), cells)?,
        };
        Ok(result.unsure_if(a.unsure || b.unsure))
    }

    /// Combines every element of every operand, in order.
    fn reduce(&self, op: Op) -> Result<Cell> {
        let mut rest = self.operands.iter().copied().flatten().skip(1);
        let result = rest.try_fold(self.operands[0][0], |sum, &next| self.combine(op, sum, next))?;
        Ok(result.unsure_if(self.inst().flags.intersects(super::RELAXING)))
    }

    /// The few `llvm.amdgcn.*` operations that front ends use in place of generic ones.
    fn target_arithmetic(&self, out: &mut Cells) -> Result<()> {
        let ty = self.inst().ty;
        let is_plain = !ty.is_composite() && (0..self.operands.len()).all(|index| self.operand_type(index) == ty);
        let mut words = self.intrinsic_name().split('.').skip(1);
        let (name, variant) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
        if !is_plain || !ty.is_float() || matches!(variant, "legacy" | "clamp") {
            return Err(self.unknown_intrinsic());
        }
        let format = self.format(ty);
        self.elementwise(out, |cells| {
            let [x, y, z] = cells.map(|cell| format.read(cell));
            let number = match name {
                "fmed3" if cells.iter().any(|&cell| float::is_nan(ty.element(), cell)) => x.min(y).min(z),
                "fmed3" => x.min(y).max(x.max(y).min(z)),
                "rcp" => x.recip(),
                "rsq" => x.sqrt().recip(),
                "sqrt" => x.sqrt(),
                "exp2" => libm::exp2(x),
                "log" => libm::log2(x),
                _ => return Err(self.unknown_intrinsic()),
            };
            Ok(format.round(number).unsure_if(true))
        })
    }
}

fn reduction(intrinsic: Intrinsic) -> Option<Op> {
    Some(match intrinsic {
        Intrinsic::ReduceAdd => Op::Add,
        Intrinsic::ReduceMul => Op::Mul,
        Intrinsic::ReduceAnd => Op::And,
        Intrinsic::ReduceOr => Op::Or,
        Intrinsic::ReduceXor => Op::Xor,
        Intrinsic::ReduceSMin => Op::SMin,
        Intrinsic::ReduceSMax => Op::SMax,
        Intrinsic::ReduceUMin => Op::UMin,
        Intrinsic::ReduceUMax => Op::UMax,
        Intrinsic::ReduceFAdd => Op::FAdd,
        Intrinsic::ReduceFMul => Op::FMul,
        Intrinsic::ReduceFMin => Op::MinNum,
        Intrinsic::ReduceFMax => Op::MaxNum,
        Intrinsic::ReduceFMinimum => Op::Minimum,
        Intrinsic::ReduceFMaximum => Op::Maximum,
        _ => return None,
    })
}
