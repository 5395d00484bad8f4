//! Finds out what each pointer points into, and tells the accesses: their address space, object and alignment, and
//! whether the scalar cache may serve them.

mod clobbers;
mod facts;
mod spaces;

use wavelc_isel::ir::*;

use facts::Facts;

/// Runs after inlining, on a function whose blocks are all reachable.
pub fn infer(module: &Module, function: &mut Function, scalar_global_loads: bool) {
    let mut survey = Survey::of(function);
    if survey.has_flat_alloca {
        spaces::make_allocas_private(function);
        survey = Survey::of(function);
    }
    if !survey.has_access {
        return;
    }
    let facts = Facts::of(module, function, &survey.pointers);
    let mut has_flat = false;
    let mut global_loads = false;
    for &value in function.blocks.values().flat_map(|block| &block.insts) {
        has_flat |= annotate(&mut function.values, value, &facts);
        global_loads |= function.values[value].op == Op::Load && function.values[value].access().space == Space::GLOBAL;
    }
    if global_loads && scalar_global_loads {
        clobbers::mark_loads(module, function, &facts);
    }
    if has_flat {
        spaces::narrow(function, &facts);
    }
}

/// What one look at each instruction shows.
#[derive(Default)]
struct Survey {
    /// The instructions that give a pointer.
    pointers: Vec<Value>,
    has_access: bool,
    has_flat_alloca: bool,
}

impl Survey {
    fn of(function: &Function) -> Survey {
        let mut survey = Survey::default();
        for value in function.insts() {
            let inst = &function.values[value];
            survey.has_access |= addresses(inst) > 0;
            if is_address(inst.ty) {
                survey.pointers.push(value);
                survey.has_flat_alloca |= inst.op == Op::Alloca && inst.ty == FLAT;
            }
        }
        survey
    }
}

const FLAT: Type = Type::pointer(Space::FLAT);

fn is_address(ty: Type) -> bool {
    ty.is_pointer() && !ty.is_vector()
}

/// How many of the first operands are used as addresses and for nothing else.
#[inline]
fn addresses(inst: &Inst) -> usize {
    use Intrinsic::*;
    match (inst.op, inst.intrinsic()) {
        (Op::Load | Op::Store | Op::AtomicRmw | Op::CmpXchg, _) => 1,
        (_, Some(Memset | MemsetInline | IsShared | IsPrivate)) => 1,
        (_, Some(Memcpy | MemcpyInline | Memmove)) => 2,
        _ => 0,
    }
}

/// The space that the address in operand `index` should be in.
fn best_space(inst: &Inst, index: usize, known: Space) -> Space {
    let writes = index == 0 && inst.op != Op::Load;
    if writes && known == Space::CONSTANT { Space::FLAT } else { known }
}

/// Records the facts in an access. Tells whether it has a flat address that [`spaces::narrow`] must replace.
#[inline]
fn annotate(values: &mut Values, value: Value, facts: &Facts) -> bool {
    let mut narrows = false;
    for index in 0..addresses(&values[value]) {
        let pointer = values.operands(value)[index];
        let (fact, is_flat) = (facts.get(pointer), values[pointer].ty == FLAT);
        let inst = &mut values[value];
        let space = if is_flat { best_space(inst, index, fact.space) } else { fact.space };
        narrows |= is_flat && space != Space::FLAT;
        inst.immediate = if inst.op == Op::Intrinsic {
            let mut call = IntrinsicCall::from_bits(inst.immediate);
            call.align_log2[index] = call.align_log2[index].max(fact.align_log2());
            call.to_bits()
        } else {
            let access = inst.access();
            let space = if is_flat { space } else { access.space };
            Access { space, object: fact.object, align_log2: access.align_log2.max(fact.align_log2()), ..access }
                .to_bits()
        };
    }
    narrows
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The loads of each function. The regression suite executes the same files.
    fn loads(source: &str) -> Vec<Vec<Access>> {
        let mut input = crate::read::read(source.as_bytes());
        assert_eq!(input.errors, []);
        let of = |function: &mut Function| {
            infer(&input.module, function, true);
            let insts = function.insts().map(|inst| &function.values[inst]);
            insts.filter(|inst| inst.op == Op::Load).map(Inst::access).collect()
        };
        input.functions.iter_mut().map(of).collect()
    }

    #[test]
    fn only_a_mixed_pointer_stays_flat() {
        let loads = loads(include_str!("../../testdata/provenance/spaces.ll")).remove(0);
        let spaces: Vec<Space> = loads.iter().map(|load| load.space).collect();
        assert_eq!(spaces, [Space::LOCAL, Space::PRIVATE, Space::GLOBAL, Space::FLAT]);
        assert!(!loads[0].object.may_overlap(loads[1].object) && !loads[1].object.may_overlap(loads[2].object));
        assert_eq!(loads[3].object, Object::UNKNOWN);
        assert_eq!(loads[2].align(), 4);
    }

    #[test]
    fn only_loads_that_no_write_precedes_are_unclobbered() {
        let functions = loads(include_str!("../../testdata/provenance/scalar-loads.ll"));
        let is_unclobbered = |load: &Access| load.flags.contains(AccessFlags::UNCLOBBERED);
        let found: Vec<bool> = functions.iter().map(|loads| loads.iter().any(is_unclobbered)).collect();
        assert_eq!(found, [true, false, false, false, false, true, false]);
        assert_eq!(functions[5][0].align(), 8);
    }
}
