//! Which unit computes each operation, and so where its result lives and whether it varies between lanes.

use wavelc_targets::{Accepts, Format};

use super::abi::{self, Input};
use super::{Context, MachineOp};
use crate::ir::{
    Access, AccessFlags, Bank, BankRule, Function, Inst, Intrinsic, Op, Space, Structure, Type, Uniformity, Value,
    Varies,
};

const FOLLOWS: BankRule = BankRule::AtLeast(Bank::Scalar);
const VECTOR: BankRule = BankRule::AtLeast(Bank::Vector);
const DIVERGENT: BankRule = BankRule::AtLeast(Bank::Divergent);

/// The rule for a lowered instruction.
#[inline(always)]
pub fn rule(inst: &Inst) -> BankRule {
    // Each result is a constant, so this compiles to a table.
    let by_operation = match inst.op {
        Op::ICmp | Op::Input | Op::Load | Op::InlineAssembly | Op::Machine => None,
        Op::Const | Op::Undef | Op::Global | Op::Frame | Op::Intrinsic | Op::Ballot | Op::ReadFirstLane => {
            Some(BankRule::Scalar)
        }
        Op::FNeg | Op::FAbs | Op::CopySign | Op::Join | Op::Piece => Some(FOLLOWS),
        Op::Select | Op::SExt | Op::Pack | Op::Freeze | Op::WholeWave => Some(FOLLOWS),
        Op::PreferScalar => Some(BankRule::ScalarIfUniform),
        Op::InverseBallot | Op::AtomicRmw | Op::CmpXchg | Op::Call | Op::SetInactive => Some(DIVERGENT),
        _ => Some(VECTOR),
    };
    match by_operation {
        Some(VECTOR) if inst.op <= Op::SMulHigh && !inst.ty.is_vector() => FOLLOWS,
        Some(rule) => rule,
        None => rule_by_immediate(inst),
    }
}

fn rule_by_immediate(inst: &Inst) -> BankRule {
    match inst.op {
        Op::ICmp if inst.source_type() == Type::I64 && !inst.predicate().is_equality() => VECTOR,
        Op::ICmp => FOLLOWS,
        Op::Input if Input::from_bits(inst.immediate).is_vector() => DIVERGENT,
        Op::Input => BankRule::Scalar,
        Op::Load if is_scalar_load(inst.access(), inst.ty) => BankRule::ScalarIfUniform,
        Op::Load => load_rule(inst.access()),
        Op::InlineAssembly if inst.immediate >> 32 != 0 => BankRule::Scalar,
        Op::Machine => {
            let op = MachineOp::of(inst);
            match op.opcode.info().defs.first() {
                _ if inst.ty == Type::I1 => VECTOR,
                Some(slot) if slot.accepts.contains(Accepts::SGPR) && op.opcode.format() != Format::Vopc => {
                    BankRule::Scalar
                }
                _ if op.varies => DIVERGENT,
                _ => VECTOR,
            }
        }
        _ => DIVERGENT,
    }
}

/// Whether the scalar cache may serve a load, if its address is uniform.
pub fn is_scalar_load(access: Access, ty: Type) -> bool {
    let never_changes = match access.space {
        Space::CONSTANT | Space::CONSTANT_32 => true,
        Space::GLOBAL => access.flags.intersects(AccessFlags::INVARIANT | AccessFlags::UNCLOBBERED),
        _ => false,
    };
    never_changes && access.is_plain() && access.align() >= 4 && ty.bits() >= 32
}

fn load_rule(access: Access) -> BankRule {
    // Each lane has scratch of its own, which a flat pointer may point into.
    if matches!(access.space, Space::PRIVATE | Space::FLAT) { DIVERGENT } else { VECTOR }
}

/// The uniformity of a lowered function.
pub fn of_lowered(function: &Function, structure: &Structure) -> Uniformity {
    Uniformity::of(function, structure, |value| rule(&function.values[value]))
}

/// The uniformity of a function as it was read. Only [`Uniformity::is_divergent`] means anything there.
pub fn of_source(context: &Context, function: &Function, structure: &Structure) -> Uniformity {
    let rule = |value: Value| {
        let inst = &function.values[value];
        match inst.op {
            Op::Argument if abi::is_uniform_argument(context, inst.immediate as usize) => BankRule::Scalar,
            Op::Ballot => BankRule::Scalar,
            Op::Load if load_rule(inst.access()) == DIVERGENT => DIVERGENT,
            Op::Argument | Op::InverseBallot | Op::AtomicRmw | Op::CmpXchg | Op::Call | Op::InlineAssembly => DIVERGENT,
            _ => match inst.intrinsic().map(|intrinsic| (intrinsic, intrinsic.info().varies)) {
                Some((Intrinsic::WorkItemX, _)) if context.last_work_item[0] == 0 => BankRule::Scalar,
                Some((Intrinsic::WorkItemY, _)) if context.last_work_item[1] == 0 => BankRule::Scalar,
                Some((Intrinsic::WorkItemZ, _)) if context.last_work_item[2] == 0 => BankRule::Scalar,
                Some((_, Varies::Always)) => DIVERGENT,
                Some((_, Varies::Never)) => BankRule::Scalar,
                _ => FOLLOWS,
            },
        }
    };
    Uniformity::of(function, structure, rule)
}
