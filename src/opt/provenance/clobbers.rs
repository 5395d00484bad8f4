//! Marks the loads of global memory that no write of this launch can precede. The scalar cache does not see vector
//! stores, so only these may go through it.
//!
//! A write precedes a load if a path leads from one to the other. A write on another path is another work-item's, and
//! is a race unless the two synchronise, which takes an acquire or a barrier before the load.

use cranelift_entity::EntityRef;
use wavelc_isel::ir::*;

use super::Facts;

/// A set of objects, in which several may share a bit, and of the events below.
type Events = u64;

/// An atomic or volatile read, through which another work-item can signal.
const SIGNAL: Events = 1 << 63;
/// An acquire within the workgroup. After a signal, it shows what any path of the kernel writes.
const ACQUIRE: Events = 1 << 62;
/// Waves may meet at different barriers, so each shows what is written before any.
const BARRIER: Events = 1 << 61;
const OBJECT_BITS: u16 = 61;
const EVERYTHING: Events = (1 << OBJECT_BITS) - 1;

pub fn mark_loads(module: &Module, function: &mut Function, facts: &Facts) {
    let is_kernel = module.declaration(function.symbol).is_some_and(|it| it.convention == Convention::Kernel);
    let mut before = vec![if is_kernel { 0 } else { EVERYTHING }; function.blocks.len()];
    let (mut anywhere, mut before_barriers) = (0, 0);
    if is_kernel {
        let of_block = |block: &BlockData| {
            block.insts.iter().fold(0, |all, &inst| all | events(module, &function.values, inst, facts))
        };
        let within: Vec<Events> = function.blocks.values().map(of_block).collect();
        anywhere = within.iter().fold(0, |all, own| all | own);
        // A block comes back only when its set grows.
        let mut pending: Vec<Block> = function.blocks.keys().rev().filter(|block| within[block.index()] != 0).collect();
        while let Some(block) = pending.pop() {
            let after = before[block.index()] | within[block.index()];
            for &next in &function.blocks[block].successors {
                if after & !before[next.index()] != 0 {
                    before[next.index()] |= after;
                    pending.push(next);
                }
            }
        }
        for (block, data) in function.blocks.iter().filter(|(block, _)| within[block.index()] & BARRIER != 0) {
            let backwards = data.insts.iter().rev().map(|&inst| events(module, &function.values, inst, facts));
            let earlier = backwards.skip_while(|&own| own != BARRIER);
            before_barriers |= earlier.fold(before[block.index()], |all, own| all | own);
        }
    }
    for (block, mut past) in function.blocks.values().zip(before) {
        for &value in &block.insts {
            let inst = &mut function.values[value];
            if inst.op == Op::Load && inst.access().space == Space::GLOBAL && inst.access().is_plain() {
                let mut access = inst.access();
                let written = if past & (SIGNAL | ACQUIRE) == SIGNAL | ACQUIRE { past | anywhere } else { past };
                let written = if past & BARRIER != 0 { written | before_barriers } else { written };
                if written & objects(access.space, access.object) == 0 || facts.get(inst.operands()[0]).never_written {
                    access.flags |= AccessFlags::UNCLOBBERED;
                    inst.immediate = access.to_bits();
                }
            } else {
                past |= events(module, &function.values, value, facts);
            }
        }
    }
}

/// The objects in global memory that an access may touch.
fn objects(space: Space, object: Object) -> Events {
    match (space, object) {
        (Space::LOCAL | Space::PRIVATE | Space::REGION, _) => 0,
        (_, Object::UNKNOWN) => EVERYTHING,
        (_, Object(number)) => 1 << (number % OBJECT_BITS),
    }
}

#[inline]
fn events(module: &Module, values: &Values, value: Value, facts: &Facts) -> Events {
    let inst = &values[value];
    match inst.op {
        Op::Load | Op::Store | Op::AtomicRmw | Op::CmpXchg | Op::Fence => {
            let access = inst.access();
            let writes = if matches!(inst.op, Op::Load | Op::Fence) { 0 } else { objects(access.space, access.object) };
            let signals = if access.is_plain() || matches!(inst.op, Op::Store | Op::Fence) { 0 } else { SIGNAL };
            let acquires = inst.op != Op::Store && (access.ordering.acquires() || access.failure_ordering.acquires());
            let sees = match access.scope {
                _ if !acquires => 0,
                Scope::Agent | Scope::System if access.space != Space::LOCAL => EVERYTHING,
                _ => ACQUIRE,
            };
            writes | signals | sees
        }
        Op::Intrinsic => of_intrinsic(module, values, value, facts),
        Op::InlineAssembly => {
            let assembly = &module.assembly[AssemblyId::from_u32(inst.immediate as u32)];
            let names_memory = mentions(&module.names[assembly.constraints], "{memory}");
            let takes_pointer = values.operands(value).iter().any(|&operand| values[operand].ty.is_pointer());
            if assembly.side_effects || names_memory || takes_pointer { EVERYTHING } else { 0 }
        }
        Op::Call | Op::Foreign => EVERYTHING,
        _ => 0,
    }
}

fn of_intrinsic(module: &Module, values: &Values, value: Value, facts: &Facts) -> Events {
    use Intrinsic::*;
    let call = IntrinsicCall::from_bits(values[value].immediate);
    let named = |word| call.callee.expand().is_none_or(|callee| mentions(module.name(callee), word));
    let writes = match call.intrinsic {
        Memcpy | MemcpyInline | Memmove | Memset | MemsetInline => {
            let destination = facts.get(values.operands(value)[0]);
            return objects(destination.space, destination.object);
        }
        Barrier => return BARRIER,
        Assume | Trap | DebugTrap | UbsanTrap | EndProgram | StackSave | StackRestore | Memory => false,
        ReadRegister | ReadCycleCounter | ReadSteadyCounter | WaveBarrier | SchedulingBarrier => false,
        AsyncMark | WaitForAsyncMark => false,
        RawBuffer | StructBuffer | Image | GlobalMemory | FlatMemory => named("store") || named("atomic"),
        Scalar => named("dcache"),
        Target => values[value].ty == Type::VOID,
        other => other.info().effect == Effect::Writes,
    };
    if writes { EVERYTHING } else { 0 }
}

fn mentions(text: &[u8], word: &str) -> bool {
    text.windows(word.len()).any(|window| window == word.as_bytes())
}
