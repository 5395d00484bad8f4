//! What is known about the bits of a lowered value.

use wavelc_targets::Opcode;

use super::abi::Input;
use super::{Inspect, MachineOp, container, low_bits, ones, sign_extend};
use crate::ir::{Flags, Inst, Op, Type, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Known {
    /// The bits that are surely 0, those above the value's width among them.
    pub zeros: u64,
    /// It is at most this, as an unsigned number.
    pub max: u64,
}

impl Known {
    pub fn nothing(ty: Type) -> Known {
        Known::at_most(ones(container(ty)).max(1))
    }

    #[inline]
    pub fn at_most(max: u64) -> Known {
        Known::new(0, max)
    }

    #[inline]
    pub fn new(zeros: u64, max: u64) -> Known {
        let zeros = zeros | !u64::MAX.unbounded_shr(max.leading_zeros());
        Known { zeros, max: max.min(!zeros) }
    }

    pub fn trailing_zeros(self) -> u32 {
        self.zeros.trailing_ones()
    }

    /// What holds of both.
    pub fn either(self, other: Known) -> Known {
        Known { zeros: self.zeros & other.zeros, max: self.max.max(other.max) }
    }

    pub fn fits(self, bits: u32) -> bool {
        self.max <= low_bits(bits)
    }

    #[inline(always)]
    pub fn of(graph: &(impl Inspect + ?Sized), inst: &Inst, operands: &[Value]) -> Known {
        let limit = match inst.ty {
            _ if inst.op == Op::Const => return Known { zeros: !inst.immediate, max: inst.immediate },
            Type::I1 => 1,
            ty if ty.dwords() > 1 => u64::MAX,
            _ => u32::MAX.into(),
        };
        let is_integer = inst.ty.is_int() && !inst.ty.is_vector();
        if is_integer { Known::of_integer(graph, inst, operands, limit) } else { Known { zeros: !limit, max: limit } }
    }

    /// `limit` is the most that its registers hold.
    fn of_integer(graph: &(impl Inspect + ?Sized), inst: &Inst, operands: &[Value], limit: u64) -> Known {
        let nothing = Known { zeros: !limit, max: limit };
        let known = |index: usize| graph.known(operands[index]);
        let amount = || graph.bits(operands[1]).map(|amount| amount as u32 & (inst.ty.element_bits() - 1));
        // With no signed overflow, what is made of non-negative numbers is non-negative.
        let stays_positive =
            || inst.flags.contains(Flags::NSW) && known(0).max <= limit / 2 && known(1).max <= limit / 2;
        let bounded = |zeros: u32, max: Option<u64>| {
            let ceiling = if stays_positive() { limit / 2 } else { limit };
            Known::new(low_bits(zeros), max.map_or(ceiling, |max| max.min(ceiling)))
        };
        match inst.op {
            Op::Add => bounded(
                known(0).trailing_zeros().min(known(1).trailing_zeros()),
                known(0).max.checked_add(known(1).max),
            ),
            Op::Sub => {
                let cannot_wrap =
                    inst.flags.contains(Flags::NUW) || graph.bits(operands[0]).is_some_and(|bits| bits >= known(1).max);
                Known::new(
                    low_bits(known(0).trailing_zeros().min(known(1).trailing_zeros())),
                    if cannot_wrap { known(0).max } else { limit },
                )
            }
            Op::Mul => {
                bounded(known(0).trailing_zeros() + known(1).trailing_zeros(), known(0).max.checked_mul(known(1).max))
            }
            Op::And => Known::new(known(0).zeros | known(1).zeros, known(0).max.min(known(1).max)),
            Op::Or | Op::Xor => Known::new(known(0).zeros & known(1).zeros, known(0).max.saturating_add(known(1).max)),
            Op::Shl => match amount() {
                Some(amount) => {
                    Known::new(!(!known(0).zeros << amount), bounded(0, known(0).max.checked_mul(1 << amount)).max)
                }
                None => bounded(
                    known(0).trailing_zeros(),
                    1_u64.checked_shl(known(1).max.min(64) as u32).and_then(|most| known(0).max.checked_mul(most)),
                ),
            },
            Op::AShr if known(0).max > limit / 2 => nothing,
            Op::LShr | Op::AShr => amount().map_or(Known::at_most(known(0).max), |amount| {
                Known::new(!(!known(0).zeros >> amount), known(0).max >> amount)
            }),
            Op::UDiv => Known::at_most(known(0).max / graph.bits(operands[1]).unwrap_or(1).max(1)),
            Op::URem => Known::at_most(known(0).max.min(known(1).max.saturating_sub(1))),
            Op::UMulHigh if inst.ty == Type::I32 => Known::at_most((known(0).max * known(1).max) >> 32),
            Op::UMin => Known::new(known(0).zeros & known(1).zeros, known(0).max.min(known(1).max)),
            Op::SMax if known(0).max.min(known(1).max) <= limit / 2 => {
                Known::new(known(0).zeros & known(1).zeros, known(0).max.max(known(1).max).min(limit / 2))
            }
            Op::SMin if known(0).max.max(known(1).max) <= limit / 2 => {
                Known::new(known(0).zeros & known(1).zeros, known(0).max.min(known(1).max))
            }
            Op::UMax | Op::SMin | Op::SMax => known(0).either(known(1)),
            Op::Select => known(1).either(known(2)),
            Op::Ctpop => Known::at_most(known(0).zeros.count_zeros().into()),
            Op::Join => {
                Known::new(known(0).zeros & low_bits(32) | known(1).zeros << 32, known(0).max | known(1).max << 32)
            }
            Op::Piece if graph.def(operands[0]).ty.dwords() == 2 => match inst.immediate {
                0 => Known::new(known(0).zeros, known(0).max.min(limit)),
                _ => Known::new(known(0).zeros >> 32, known(0).max >> 32),
            },
            Op::PreferScalar | Op::ReadFirstLane | Op::WholeWave if inst.ty.bits() >= 32 => known(0),
            Op::Load => Known::at_most(ones(inst.ty)),
            Op::Input => Input::from_bits(inst.immediate).known(graph.context()),
            Op::Frame => Known::at_most(super::abi::SCRATCH_LIMIT.into()),
            Op::Machine => match MachineOp::of(inst).opcode {
                Opcode::VMbcntLoU32B32 | Opcode::VMbcntHiU32B32 => {
                    let is_last = MachineOp::of(inst).opcode == Opcode::VMbcntHiU32B32
                        || graph.context().target.wave.lanes() == 32;
                    Known::at_most((known(1).max + 32 - u64::from(is_last)).min(limit))
                }
                _ => nothing,
            },
            _ => nothing,
        }
    }
}

/// The fewest low bits that a dword or a 64-bit value is the sign extension of, as far as can be seen.
pub fn signed_width(graph: &(impl Inspect + ?Sized), value: Value, depth: u32) -> u32 {
    let (def, width) = (graph.def(value), graph.container(value).bits());
    let of = |index: usize| signed_width(graph, def.operands()[index], depth - 1);
    let structural = match def.op {
        Op::Const => {
            let number = sign_extend(def.immediate, width);
            65 - (number ^ number >> 63).leading_zeros()
        }
        Op::SExt => def.immediate as u32,
        _ if depth == 0 || def.ty.is_vector() || !def.ty.is_int() => width,
        Op::AShr => of(0).saturating_sub(graph.bits(def.operands()[1]).unwrap_or(0) as u32 % width).max(1),
        Op::Shl => graph.bits(def.operands()[1]).map_or(width, |amount| of(0) + amount as u32 % width),
        Op::Add | Op::Sub => of(0).max(of(1)) + 1,
        Op::Mul => of(0) + of(1),
        Op::And | Op::Or | Op::Xor | Op::SMin | Op::SMax => of(0).max(of(1)),
        Op::Select => of(1).max(of(2)),
        Op::Join if graph.as_sign_extension(value).is_some() => of(0),
        _ => width,
    };
    structural.min(65 - graph.known(value).max.leading_zeros()).min(width)
}
