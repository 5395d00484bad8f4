//! Puts a loop around each buffer or image access whose resource, sampler or scalar offset may differ between lanes.
//!
//! The hardware reads those from SGPRs. Each trip takes the first waiting lane's, and serves all lanes that have the same.

use smallvec::SmallVec;
use wavelc_isel::ir::*;
use wavelc_isel::rules::lower::scalar_operands;

use super::fold::Changed;

type Positions = SmallVec<[usize; 2]>;

pub fn expand(module: &Module, function: &mut Function, uniformity: &Uniformity) -> Changed {
    let mut accesses = Vec::new();
    for (block, data) in &function.blocks {
        for (position, &inst) in data.insts.iter().enumerate() {
            let Some(scalars) = scalar_operands(module, &function.values, inst) else { continue };
            // An operand of some other type is left for lowering to refuse.
            let varies =
                |&operand: &Value| uniformity.is_divergent(operand) && is_whole_dwords(function.values[operand].ty);
            let operands = function.values.operands(inst);
            let mut varying: Positions =
                scalars.into_iter().filter(|&index| operands.get(index).is_some_and(varies)).collect();
            varying.dedup();
            accesses.extend((!varying.is_empty()).then_some((block, position, varying)));
        }
    }
    // From the last, each split moves only what no earlier split has moved.
    accesses.iter().rev().for_each(|(block, position, varying)| surround(function, *block, *position, varying));
    if accesses.is_empty() { Changed::Nothing } else { Changed::Graph }
}

fn is_whole_dwords(ty: Type) -> bool {
    ty == Type::pointer(Space::BUFFER_RESOURCE) || ty.element() == Type::I32 && matches!(ty.length(), 1 | 4 | 8)
}

fn surround(function: &mut Function, block: Block, position: usize, varying: &[usize]) {
    let after = function.split(block, position + 1);
    let [header, body, latch] = [(); 3].map(|()| function.add_block());
    // The access's value becomes the phi that gathers the results, so that its users need no change.
    let result = function.blocks[block].insts.remove(position);
    let (access, mut operands) = (function.values[result], function.values.operands(result).to_vec());
    let new = |op, ty| Inst::new(op, ty).with_origin(access.origin);

    let mut is_served = function.constant(Type::I1, 1);
    for &index in varying {
        let (own, ty) = (operands[index], function.values[operands[index]].ty);
        let read = new(Op::Intrinsic, ty).with_immediate(IntrinsicCall::new(Intrinsic::ReadFirstLane).to_bits());
        operands[index] = function.append(header, read, &[own]);
        let cast = new(if ty.is_pointer() { Op::PtrToInt } else { Op::Bitcast }, Type::int(ty.bits()));
        let both = [own, operands[index]].map(|operand| function.append(header, cast, &[operand]));
        let is_same = function.append(header, new(Op::ICmp, Type::I1).with_immediate(Predicate::EQ.0.into()), &both);
        is_served = function.append(header, new(Op::And, Type::I1), &[is_served, is_same]);
    }
    // On the way out of the loop the access would run once, for the lanes of all trips.
    let served = function.append(body, access, &operands);
    if access.ty != Type::VOID {
        let nothing = function.undef(access.ty);
        function.values.replace(result, new(Op::Phi, access.ty), &[nothing, served]);
        function.blocks[latch].insts.push(result);
    }
    function.terminate(block, Op::Jump, access.origin, &[], &[header]);
    function.terminate(header, Op::Branch, access.origin, &[is_served], &[body, latch]);
    function.terminate(body, Op::Jump, access.origin, &[], &[latch]);
    function.terminate(latch, Op::Branch, access.origin, &[is_served], &[after, header]);
    for (to, from) in [(header, &[block, latch][..]), (body, &[header]), (latch, &[header, body]), (after, &[latch])] {
        function.blocks[to].predecessors = from.into();
    }
}
