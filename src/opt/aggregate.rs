//! Makes one lane do an atomic for the whole wave, where all lanes have the same address.
//!
//! The memory system would otherwise serve the lanes one after another. Each lane's result is what it would have read
//! had they gone in the order of their numbers.

use cranelift_entity::EntityRef;
use wavelc_isel::ir::*;
use wavelc_isel::rules::Context;

use super::expand::used_values;
use super::fold::{Changed, is_whole_wave};
use super::writer::Writer;

/// `uniformity` is that of the function as it is given.
pub fn aggregate(context: &Context, function: &mut Function, uniformity: &Uniformity) -> Changed {
    let values = &function.values;
    let mut chosen = Vec::new();
    for (block, data) in &function.blocks {
        let candidates = data.insts.iter().copied().filter(|&inst| {
            values[inst].op == Op::AtomicRmw
                && operation(&values[inst]).is_some()
                && !uniformity.is_divergent(values.operands(inst)[0])
                && !has_one_lane(function, uniformity, block)
        });
        chosen.extend(candidates);
    }
    let has_other_lanes = || {
        context.declaration.convention == Convention::PixelShader
            || function.insts().any(|inst| is_whole_wave(&values[inst]))
    };
    if chosen.is_empty() || context.last_work_item == [0; 3] || has_other_lanes() {
        return Changed::Nothing;
    }
    // Results for operands that differ would need a scan, which costs more than it saves.
    let is_used = used_values(function);
    chosen.retain(|&inst| !is_used[inst.index()] || !uniformity.is_divergent(values.operands(inst)[1]));
    chosen.sort_unstable();
    Writer::replace_each(
        function,
        |function, inst| chosen.binary_search(&inst).ok().and_then(|_| operation(&function.values[inst])),
        |writer, atomic, op| Some(write(writer, context, atomic, op, uniformity)),
    );
    if chosen.is_empty() { Changed::Nothing } else { Changed::Graph }
}

/// What the atomic does to memory, if the operands of many lanes can be combined into one.
fn operation(atomic: &Inst) -> Option<Op> {
    let access = atomic.access();
    let is_suitable = matches!(atomic.ty, Type::I32 | Type::I64)
        && matches!(access.space, Space::GLOBAL | Space::LOCAL)
        && !access.flags.contains(AccessFlags::VOLATILE);
    access.rmw.operation().filter(|&op| is_suitable && op != Op::USubSat)
}

/// Whether `block` is entered under a test such as `lane == 0`, which is how programs do this themselves.
fn has_one_lane(function: &Function, uniformity: &Uniformity, block: Block) -> bool {
    let (values, &[from]) = (&function.values, &function.blocks[block].predecessors[..]) else { return false };
    let &[condition] = values.operands(function.blocks[from].terminator()) else { return false };
    let (test, [left, right, _]) = (&values[condition], values[condition].operands());
    let holds = function.blocks[from].successors[0] == block;
    test.op == Op::ICmp
        && test.predicate() == if holds { Predicate::EQ } else { Predicate::NE }
        && matches!(values[left].intrinsic(), Some(Intrinsic::WorkItemX | Intrinsic::MbcntLo | Intrinsic::MbcntHi))
        && !uniformity.is_divergent(right)
}

fn write(writer: &mut Writer, context: &Context, atomic: Value, op: Op, uniformity: &Uniformity) -> Value {
    let inst = writer.function.values[atomic];
    let ([pointer, operand, _], ty) = (inst.operands(), inst.ty);
    let everywhere = writer.int(Type::I1, 1);
    let active = writer.op(Op::Ballot, context.mask_type(), &[everywhere]);
    let mut rank = writer.int(Type::I32, 0);
    for (half, count) in (0..context.target.wave.dwords()).zip([Intrinsic::MbcntLo, Intrinsic::MbcntHi]) {
        let shifted = writer.with_bits(Op::LShr, active, 32 * u64::from(half));
        let lanes = writer.resize(shifted, Type::I32);
        rank = writer.intrinsic(count, Type::I32, &[lanes, rank]);
    }
    // The one operand that does what `lanes` copies of the uniform operand do, where that depends on their number.
    let repeated = |writer: &mut Writer, lanes: Value| {
        let lanes = writer.resize(lanes, ty);
        let times = if op == Op::Xor { writer.with_bits(Op::And, lanes, 1) } else { lanes };
        writer.binary(Op::Mul, operand, times)
    };
    let counts = matches!(op, Op::Add | Op::Sub | Op::Xor);
    let total = if uniformity.is_divergent(operand) {
        let combining = writer.int(Type::I32, if op == Op::Sub { Op::Add } else { op } as u64);
        writer.intrinsic(Intrinsic::WaveReduce, ty, &[operand, combining])
    } else if counts {
        let lanes = writer.op(Op::Ctpop, context.mask_type(), &[active]);
        repeated(writer, lanes)
    } else {
        operand
    };

    let (is_first, nothing) = (writer.compare_with_zero(Predicate::EQ, rank), writer.function.undef(ty));
    let [old] = writer.when(is_first, [nothing], |writer| [writer.add(inst, &[pointer, total])]);
    let old = writer.intrinsic(Intrinsic::ReadFirstLane, ty, &[old]);
    if counts {
        let earlier = repeated(writer, rank);
        return writer.binary(op, old, earlier);
    }
    let later = writer.binary(op, old, operand);
    writer.select(is_first, old, later)
}
