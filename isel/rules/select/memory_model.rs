//! The cache bits, waits and cache operations that give an access its ordering, as AMDGPUUsage's memory model has them.

use smallvec::SmallVec;
use wavelc_targets::{Bits, Family, Feature, Generation, Instruction, Opcode, Waits};

use crate::ir::{Access, AccessFlags, Ordering, Scope, Space};
use crate::rules::Context;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operation {
    Load,
    Store,
    Atomic { returns: bool },
    Fence,
}

pub type Steps = SmallVec<[Instruction; 4]>;

/// Marks an `s_waitcnt`, which has no bits of its own. [`Bits::LDS`] would say that it reads M0.
pub const AWAITS_LOADS_INTO_LDS: Bits = Bits::GLC;

/// Which memories an access touches or orders.
#[derive(Clone, Copy)]
struct Memories {
    global: bool,
    local: bool,
}

fn touched(access: Access, operation: Operation) -> Memories {
    let (global, local) =
        (access.flags.contains(AccessFlags::FENCE_GLOBAL), access.flags.contains(AccessFlags::FENCE_LOCAL));
    match access.space {
        _ if operation == Operation::Fence => Memories { global: global || !local, local: local || !global },
        Space::FLAT => Memories { global: true, local: true },
        Space::LOCAL | Space::REGION => Memories { global: false, local: true },
        _ => Memories { global: true, local: false },
    }
}

fn ordered(access: Access, operation: Operation) -> Memories {
    let is_limited = operation == Operation::Fence || access.flags.contains(AccessFlags::ONE_SPACE);
    if is_limited { touched(access, operation) } else { Memories { global: true, local: true } }
}

/// No wider than the memory itself is shared.
fn scope(access: Access, operation: Operation) -> Scope {
    match access.space {
        _ if operation == Operation::Fence => access.scope,
        Space::PRIVATE => Scope::SingleThread,
        Space::LOCAL => access.scope.min(Scope::Workgroup),
        Space::REGION => access.scope.min(Scope::Agent),
        _ => access.scope,
    }
}

fn ordering(access: Access) -> (bool, bool) {
    let acquires = access.ordering.acquires() || access.failure_ordering.acquires();
    (acquires, access.ordering.releases() || access.failure_ordering == Ordering::SequentiallyConsistent)
}

/// Whether the waves of `scope` may sit behind different first-level caches.
fn spans_caches(context: &Context, scope: Scope) -> bool {
    scope >= Scope::Agent || scope == Scope::Workgroup && (context.target.tgsplit || !context.target.cumode)
}

pub fn cache_bits(context: &Context, access: Access, operation: Operation) -> Bits {
    let (family, scope) = (context.target.family, scope(access, operation));
    let when = |condition: bool, bits: Bits| if condition { bits } else { Bits::empty() };
    let is_load = operation == Operation::Load;
    let (is_gfx10, is_gfx11) = (family == Family::Gfx10, family == Family::Gfx11);
    match operation {
        Operation::Atomic { .. } => when(family == Family::Gfx942 && scope == Scope::System, Bits::SC1),
        _ if access.ordering >= Ordering::Monotonic => match family {
            Family::Gfx942 => {
                when(matches!(scope, Scope::Workgroup | Scope::System), Bits::GLC)
                    | when(scope >= Scope::Agent, Bits::SC1)
            }
            _ => when(
                is_load && spans_caches(context, scope),
                Bits::GLC | when(is_gfx10 && scope >= Scope::Agent, Bits::DLC),
            ),
        },
        _ if access.ordering == Ordering::Unordered => Bits::empty(),
        _ if access.flags.contains(AccessFlags::VOLATILE) => match family {
            Family::Gfx942 => Bits::GLC | Bits::SC1,
            _ => when(is_load, Bits::GLC) | when(is_gfx11 || is_gfx10 && is_load, Bits::DLC),
        },
        _ if access.flags.contains(AccessFlags::NONTEMPORAL) => {
            let skips_first_level = family != Family::Gfx942 && (!is_load || family.generation() == Generation::Gfx9);
            Bits::SLC | when(skips_first_level, Bits::GLC) | when(is_gfx11, Bits::DLC)
        }
        _ => Bits::empty(),
    }
}

/// Waits until earlier loads, stores and LDS accesses, as chosen, are complete.
fn wait(context: &Context, steps: &mut Steps, loads: bool, stores: bool, local: bool) {
    let target = &context.target;
    let (limits, counts_stores) = (Waits::limits(target), target.has(Feature::StoreCounter));
    let vm = loads || stores && !counts_stores;
    if vm || local {
        steps.push(
            Waits { vm: if vm { 0 } else { limits.vm }, lgkm: if local { 0 } else { limits.lgkm }, ..limits }
                .instruction(target),
        );
    }
    if stores && counts_stores {
        steps.push(Instruction::immediate(Opcode::SWaitcntVscnt, 0));
    }
}

/// Such loads write LDS but count as vector memory. The count is filled in when waits are inserted.
fn wait_for_loads_into_lds(context: &Context) -> Instruction {
    let mut instruction = Waits::limits(&context.target).instruction(&context.target);
    instruction.modifiers.bits = AWAITS_LOADS_INTO_LDS;
    instruction
}

fn cache_operation(opcode: Opcode, bits: Bits) -> Instruction {
    let mut instruction = Instruction::new(opcode, &[], &[]);
    instruction.modifiers.bits = bits;
    instruction
}

fn scope_bits(scope: Scope) -> Bits {
    match scope {
        Scope::System => Bits::GLC | Bits::SC1,
        Scope::Agent => Bits::SC1,
        _ => Bits::GLC,
    }
}

/// LDS accesses are in order among themselves, so they need a wait only to be ordered with other memory.
fn waits_for_local(access: Access, memories: Memories, scope: Scope) -> bool {
    memories.local && scope >= Scope::Workgroup && !access.flags.contains(AccessFlags::ONE_SPACE)
}

/// Whether accesses to global memory must be waited for. From gfx10 on a release needs that even within one CU, where
/// another wave could otherwise see them out of order.
fn waits_for_global(context: &Context, scope: Scope, releases: bool) -> bool {
    spans_caches(context, scope) || scope == Scope::Workgroup && releases && context.since(Generation::Gfx10)
}

pub fn before(context: &Context, access: Access, operation: Operation) -> Steps {
    let (mut steps, scope, memories) = (Steps::new(), scope(access, operation), ordered(access, operation));
    let (acquires, releases) = ordering(access);
    if !(releases || acquires && operation == Operation::Fence) {
        return steps;
    }
    if releases && operation != Operation::Load && memories.global {
        match context.target.family {
            Family::Gfx90a if scope == Scope::System => steps.push(cache_operation(Opcode::BufferWbl2, Bits::empty())),
            Family::Gfx942 if scope >= Scope::Agent => {
                steps.push(cache_operation(Opcode::BufferWbl2, scope_bits(scope)))
            }
            _ => {}
        }
    }
    let global = memories.global && waits_for_global(context, scope, releases);
    let local = waits_for_local(access, memories, scope) && (memories.global || !context.target.tgsplit);
    wait(context, &mut steps, global, global, local);
    if releases && memories.local && scope >= Scope::Workgroup {
        steps.push(wait_for_loads_into_lds(context));
    }
    steps
}

pub fn after(context: &Context, access: Access, operation: Operation) -> Steps {
    let (mut steps, scope, own) = (Steps::new(), scope(access, operation), touched(access, operation));
    let reads = matches!(operation, Operation::Load | Operation::Atomic { returns: true });
    if access.ordering == Ordering::NotAtomic {
        wait(context, &mut steps, own.global && reads, own.global && !reads, false);
        return steps;
    }
    if !ordering(access).0 || operation == Operation::Store {
        return steps;
    }
    let invalidates = ordered(access, operation).global && spans_caches(context, scope);
    if operation != Operation::Fence {
        let global = own.global && waits_for_global(context, scope, access.ordering.releases());
        // A load that is still in flight could fill the cache again behind the invalidation.
        let drains = invalidates && context.target.family != Family::Gfx942;
        // A split workgroup has no LDS.
        let local = waits_for_local(access, own, scope) && !context.target.tgsplit;
        wait(context, &mut steps, global && reads || drains, global && !reads, local);
    }
    if invalidates {
        let plain = |opcode| cache_operation(opcode, Bits::empty());
        match context.target.family {
            Family::Gfx942 => steps.push(cache_operation(Opcode::BufferInv, scope_bits(scope))),
            Family::Gfx10 | Family::Gfx11 => steps.extend(
                (scope >= Scope::Agent)
                    .then_some(Opcode::BufferGl1Inv)
                    .into_iter()
                    .chain([Opcode::BufferGl0Inv])
                    .map(plain),
            ),
            family => {
                steps.extend((family == Family::Gfx90a && scope == Scope::System).then(|| plain(Opcode::BufferInvl2)));
                steps.push(plain(Opcode::BufferWbinvl1Vol));
            }
        }
    }
    steps
}
