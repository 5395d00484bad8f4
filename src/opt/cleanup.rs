//! Evaluates what is constant, and removes the branches, blocks, phis and instructions that this leaves idle.

use cranelift_entity::EntityRef;
use smallvec::SmallVec;
use wavelc_isel::ir::*;
use wavelc_isel::rules::simplify::constant::{compare, integer};
use wavelc_isel::rules::{low_bits, sign_extend};

/// What an instruction comes to.
enum Folded {
    Bits(u64),
    Same(Value),
}

/// Whether [`fold_constants`] has something to start from at this instruction.
#[inline]
pub fn starts_folding(values: &Values, value: Value) -> bool {
    let is_constant = |&operand: &Value| values[operand].op == Op::Const;
    match values[value].op {
        Op::Branch | Op::Switch | Op::Select => is_constant(&values.operands(value)[0]),
        op => op.is_arithmetic() && values.operands(value).iter().all(is_constant) && evaluate(values, value).is_some(),
    }
}

/// Propagates constants in one pass, turns branches on them into jumps, and drops unreachable blocks and trivial
/// phis. `known` gives the bits of instructions that the caller knows more about. Every block must be reachable.
///
/// A shaped function comes with its structure, and keeps both its exit phis and the loops around its convergent
/// operations. The result says whether an edge went, in which case the function must be shaped again.
pub fn fold_constants(
    function: &mut Function,
    structure: Option<&Structure>,
    known: impl Fn(&Values, Value) -> Option<u64>,
) -> bool {
    let dominators = Dominators::of(function);
    let shaped = structure.filter(|structure| !structure.loops.is_empty()).map(|loops| Shaped::of(function, loops));
    let mut replacements = Replacements::default();
    let mut is_dead = vec![false; function.blocks.len()];
    let mut dropped_edge = false;
    for &block in &dominators.reverse_postorder {
        let mut sources = function.blocks[block].predecessors.iter();
        if block != Block::ENTRY && sources.all(|&from| is_dead[from.index()] || dominators.dominates(block, from)) {
            is_dead[block.index()] = true;
            continue;
        }
        let (values, data) = (&mut function.values, &mut function.blocks[block]);
        data.insts.retain(|&inst| {
            values.operands_mut(inst).iter_mut().for_each(|operand| *operand = replacements.resolve(*operand));
            let folded = if values[inst].op == Op::Phi {
                let edges = values.operands(inst).iter().zip(&data.predecessors);
                let incoming = edges.filter(|&(&value, from)| value != inst && !is_dead[from.index()]);
                only_value(values, incoming.map(|(&value, _)| value))
                    .filter(|&value| shaped.as_ref().is_none_or(|shaped| !shaped.leaves_loop(values, value, block)))
                    .map(Folded::Same)
            } else {
                known(values, inst).map(Folded::Bits).or_else(|| evaluate(values, inst))
            };
            match folded {
                Some(Folded::Bits(bits)) => {
                    let ty = values[inst].ty;
                    values.replace(inst, Inst::constant(ty, bits & all_ones(ty)), &[]);
                }
                Some(Folded::Same(value)) => replacements.replace(inst, value),
                None => return true,
            }
            false
        });
        if let Some(target) = taken_edge(function, block)
            && shaped.as_ref().is_none_or(|shaped| !shaped.bounds_convergence(function, block))
        {
            function.make_jump(block, target);
            dropped_edge = true;
        }
    }
    function.substitute(&mut replacements);
    if dropped_edge {
        function.remove_unreachable_blocks();
    }
    dropped_edge
}

/// Removes the instructions that have no effect and that nothing with an effect depends on.
pub fn remove_dead_code(function: &mut Function) {
    let is_live = live_values(function);
    function.blocks.values_mut().for_each(|block| block.insts.retain(|inst| is_live[inst.index()]));
}

/// For each value, whether it has an effect or something with an effect depends on it.
pub fn live_values(function: &Function) -> Vec<bool> {
    let values = &function.values;
    let mut is_live = vec![false; values.len()];
    let mut stack: Vec<Value> = function.insts().filter(|&inst| has_effect(&values[inst])).collect();
    stack.iter().for_each(|inst| is_live[inst.index()] = true);
    while let Some(inst) = stack.pop() {
        let operands = values.operands(inst).iter();
        stack.extend(operands.filter(|operand| !std::mem::replace(&mut is_live[operand.index()], true)));
    }
    is_live
}

fn has_effect(inst: &Inst) -> bool {
    match inst.op {
        Op::Phi | Op::Alloca | Op::Ballot | Op::InverseBallot => false,
        Op::Load => !inst.access().is_plain(),
        // A family may have members that the table knows nothing of, and one with no result is there for its effect.
        Op::Intrinsic => inst.ty == Type::VOID || inst.intrinsic().is_some_and(|it| it.info().effect == Effect::Writes),
        op => !op.is_arithmetic(),
    }
}

/// What must be kept of a shaped function that has loops.
struct Shaped<'a> {
    structure: &'a Structure,
    homes: Vec<Block>,
    /// For each block, whether the outermost loop around it holds an operation that sees the active lanes.
    in_convergent_nest: Vec<bool>,
}

impl<'a> Shaped<'a> {
    fn of(function: &Function, structure: &'a Structure) -> Shaped<'a> {
        let sees_lanes = |&value: &Value| {
            let inst = &function.values[value];
            matches!(inst.op, Op::Ballot | Op::InverseBallot | Op::Call | Op::InlineAssembly)
                || inst.intrinsic().is_some_and(|intrinsic| intrinsic.info().effect != Effect::None)
        };
        let mut in_convergent_nest = vec![false; function.blocks.len()];
        for nest in structure.loops.values().filter(|nest| nest.outer.is_none()) {
            let is_convergent = nest.blocks().any(|block| function.blocks[block].insts.iter().any(sees_lanes));
            in_convergent_nest[nest.header.index()..=nest.latch.index()].fill(is_convergent);
        }
        Shaped { structure, homes: function.homes(), in_convergent_nest }
    }

    /// Whether a phi of `value` in `block` stands at an exit of the loop that defines it.
    fn leaves_loop(&self, values: &Values, value: Value, block: Block) -> bool {
        let home = self.homes[value.index()];
        !values[value].is_constant()
            && home != Block::NONE
            && self.structure.loop_around(home).is_some_and(|around| !around.contains(block))
    }

    /// Without either edge of a loop's exit branch, blocks may cease to lie in a loop. Lanes that ran them on
    /// different trips would then run them together, and a ballot there would change.
    fn bounds_convergence(&self, function: &Function, block: Block) -> bool {
        let exits = |around: &Loop| function.blocks[block].successors.iter().any(|&next| !around.contains(next));
        self.in_convergent_nest[block.index()] && self.structure.loop_around(block).is_some_and(exits)
    }
}

/// The one value that all of these are.
fn only_value(values: &Values, mut candidates: impl Iterator<Item = Value>) -> Option<Value> {
    let first = candidates.next()?;
    let bits = values.constant(first);
    candidates.all(|other| other == first || bits.is_some() && values.constant(other) == bits).then_some(first)
}

/// The successor that a branch or switch on a constant goes to.
fn taken_edge(function: &Function, block: Block) -> Option<Block> {
    let (values, data) = (&function.values, &function.blocks[block]);
    let (&tested, cases) = values.operands(data.terminator()).split_first()?;
    let bits = values.constant(tested)?;
    let edge = match function.terminator(block).op {
        Op::Branch => usize::from(bits == 0),
        Op::Switch => cases.iter().position(|&case| values.constant(case) == Some(bits)).map_or(0, |case| case + 1),
        _ => return None,
    };
    Some(data.successors[edge])
}

pub fn all_ones(ty: Type) -> u64 {
    low_bits(ty.bits())
}

pub fn is_small_integer(ty: Type) -> bool {
    ty.is_int() && !ty.is_vector() && ty.bits() <= 64
}

#[inline]
fn evaluate(values: &Values, value: Value) -> Option<Folded> {
    let (inst, operands) = (&values[value], values.operands(value));
    if let (Op::Select, &[condition, yes, no]) = (inst.op, operands) {
        let chosen = values.constant(condition).map(|bits| if bits == 0 { no } else { yes });
        return chosen.or_else(|| only_value(values, [yes, no].into_iter())).map(Folded::Same);
    } else if inst.intrinsic() == Some(Intrinsic::Expect) {
        return values.constant(operands[0]).map(|_| Folded::Same(operands[0]));
    } else if !inst.op.is_arithmetic() || !is_small_integer(inst.ty) || !is_small_integer(values[operands[0]].ty) {
        return None;
    }
    let width = values[operands[0]].ty.bits();
    let bits: SmallVec<[Option<u64>; 3]> = operands.iter().map(|&operand| values.constant(operand)).collect();
    Some(Folded::Bits(match (inst.op, &bits[..]) {
        (Op::And | Op::Or, &[Some(bits), None] | &[None, Some(bits)]) => {
            let (absorbing, neutral) = if inst.op == Op::And { (0, all_ones(inst.ty)) } else { (all_ones(inst.ty), 0) };
            if bits == neutral {
                return operands.iter().copied().find(|&other| values.constant(other).is_none()).map(Folded::Same);
            }
            (bits == absorbing).then_some(bits)?
        }
        (Op::Trunc | Op::ZExt | Op::Freeze | Op::Bitcast, &[Some(bits)]) => bits,
        (Op::SExt, &[Some(bits)]) => sign_extend(bits, width) as u64,
        (Op::Ctpop, &[Some(bits)]) => bits.count_ones().into(),
        (Op::Ctlz, &[Some(bits), _]) => (bits.leading_zeros() + width - 64).into(),
        (Op::Cttz, &[Some(bits), _]) => bits.trailing_zeros().min(width).into(),
        (Op::ICmp, &[Some(left), Some(right)]) => compare(inst.predicate(), width, left, right).into(),
        (op, &[Some(left), Some(right)]) => integer(op, width, left, right)?,
        _ => return None,
    }))
}
