//! Checks types and dominance, so that no later pass has to. Calls to intrinsics were checked as they were built.

use std::cell::LazyCell;

use cranelift_entity::EntityRef;
use wavelc_isel::diagnostic::{Diagnostic, Kind, Part, Result};
use wavelc_isel::ir::*;

use super::body::member_type;
use super::builder::ModuleBuilder;
use super::invalid;

#[derive(Default)]
pub struct Verifier {
    /// The block of each instruction that has been passed.
    homes: Vec<Block>,
    /// The uses that must wait until every home is known: the user, the operand, and the block that reads it.
    distant_uses: Vec<(Value, Value, Block)>,
    cases: Vec<u64>,
}

impl Verifier {
    pub fn function(&mut self, builder: &ModuleBuilder, function: &Function) -> Result<()> {
        let result = builder.module.declaration(function.symbol).map_or(Type::VOID, |declared| declared.result.ty);
        self.types(builder, &function.values, result)?;
        self.dominance(function)
    }

    /// Checks each value against its operands. `result` is what `ret` must give.
    pub fn types(&mut self, builder: &ModuleBuilder, values: &Values, result: Type) -> Result<()> {
        for value in values.keys() {
            let inst = &values[value];
            if inst.ty.is_composite() {
                builder.check_value_type(inst.ty, inst.origin)?;
            }
            if inst.op > Op::Phi
                && let Err(rule) = self.instruction(builder, values, value, result)
            {
                return Err(type_error(builder, values, value, rule));
            }
        }
        Ok(())
    }

    /// The error completes a sentence that starts with the instruction's name.
    #[inline]
    fn instruction(&mut self, builder: &ModuleBuilder, values: &Values, value: Value, result: Type) -> Rule {
        use Op::*;
        let (inst, operands, types) = (&values[value], values.operands(value), &builder.module.types);
        let (ty, operand) = (inst.ty, |index: usize| values[operands[index]].ty);
        let is_scalar_int = |ty: Type| ty.is_int() && !ty.is_vector();
        match inst.op {
            Add | Sub | Mul | UDiv | SDiv | URem | SRem | Shl | LShr | AShr | And | Or | Xor => {
                need(ty.is_int() && operand(0) == ty && operand(1) == ty, "needs integers of one type")
            }
            FNeg | FAdd | FSub | FMul | FDiv | FRem => need(
                ty.is_float() && operands.iter().all(|&operand| values[operand].ty == ty),
                "needs floating-point operands of one type",
            ),
            ICmp => need(
                (operand(0).is_int() || operand(0).is_pointer()) && operand(0) == operand(1),
                "needs integers or pointers of one type",
            ),
            FCmp => {
                need(operand(0).is_float() && operand(0) == operand(1), "needs floating-point operands of one type")
            }
            Select => {
                let condition = operand(0);
                need(condition == Type::I1 || condition == ty.with_element(Type::I1), "needs an `i1` condition")?;
                need(operand(2) == ty, "needs two choices of one type")
            }
            ExtractElement => need(operand(0).is_vector() && is_scalar_int(operand(1)), "needs a vector and an index"),
            InsertElement => need(
                ty.is_vector() && operand(1) == ty.element() && is_scalar_int(operand(2)),
                "needs a vector, an element of its type and an index",
            ),
            Shuffle => {
                need(operand(0).is_vector() && operand(0) == operand(1), "needs two vectors of one type")?;
                need(
                    operand(2).is_vector() && operand(2).element() == Type::I32,
                    "needs a vector of `i32` as its mask",
                )?;
                let in_range = |&lane: &Value| match values[lane].op {
                    Const => values[lane].immediate < 2 * u64::from(operand(0).length()),
                    op => op == Undef,
                };
                let is_literal = matches!(values[operands[2]].op, Const | Undef | Aggregate);
                let fits = is_literal && values.operands(operands[2]).iter().all(in_range);
                need(fits, "needs a constant mask whose elements are in range")
            }
            ExtractValue => {
                need(member_type(types, values, operand(0), &operands[1..]) == Some(ty), "has an index out of range")
            }
            InsertValue => need(
                member_type(types, values, ty, &operands[2..]) == Some(operand(1)),
                "needs indexes that pick a member of its value's type",
            ),
            Gep => address(builder, values, inst, operands),
            Alloca => {
                let allocated = Type::from_bits(inst.immediate);
                need(
                    builder.is_sized(allocated) && is_scalar_int(operand(0)),
                    "needs a sized type and an integer count",
                )
            }
            Load | Store | AtomicRmw | CmpXchg => {
                need(operand(0).is_pointer() && !operand(0).is_vector(), "needs a pointer")?;
                let data = if inst.op == Load { ty } else { operand(1) };
                need(builder.is_sized(data), "needs a type that has a size")?;
                need(inst.op != CmpXchg || operand(2) == data, "needs two values of one type")?;
                atomic(inst.op, inst.access(), data)
            }
            Fence => need(inst.access().ordering >= Ordering::Acquire, "must acquire or release"),
            Branch => need(operand(0) == Type::I1, "needs an `i1` condition"),
            Switch => {
                let is_case =
                    |&case: &Value| values[case].ty == operand(0) && matches!(values[case].op, Const | Aggregate);
                let fits = is_scalar_int(operand(0)) && operands[1..].iter().all(is_case);
                need(fits, "needs an integer, and constant cases of its type")?;
                self.cases.clear();
                self.cases.extend(operands[1..].iter().filter_map(|&case| values.constant(case)));
                self.cases.sort_unstable();
                need(self.cases.windows(2).all(|pair| pair[0] != pair[1]), "lists a case twice")
            }
            Return => need(
                operands.first().map_or(Type::VOID, |&returned| values[returned].ty) == result,
                "does not give the type that the function returns",
            ),
            op if op.is_cast() => cast(op, operand(0), ty),
            _ => Ok(()),
        }
    }

    fn dominance(&mut self, function: &Function) -> Result<()> {
        let (values, homes) = (&function.values, &mut self.homes);
        homes.clear();
        // Constants and arguments are available wherever the entry block's values are.
        let is_given = |inst: &Inst| inst.is_constant() || inst.op == Op::Argument;
        homes.extend(values.keys().map(|value| if is_given(&values[value]) { Block::ENTRY } else { Block::NONE }));
        self.distant_uses.clear();
        for (block, data) in &function.blocks {
            let (phis, others) = data.insts.split_at(function.phis(block).len());
            for &phi in phis {
                // A phi reads its operand at the end of the predecessor.
                let uses = values.operands(phi).iter().zip(&data.predecessors);
                self.distant_uses.extend(uses.map(|(&operand, &predecessor)| (phi, operand, predecessor)));
                homes[phi.index()] = block;
            }
            for &user in others {
                if values[user].op == Op::Phi {
                    return Err(invalid(values[user].origin, Part::Whole, "phis must come first in their block"));
                }
                for &operand in values.operands(user) {
                    if homes[operand.index()] != block && homes[operand.index()] != Block::ENTRY {
                        self.distant_uses.push((user, operand, block));
                    }
                }
                homes[user.index()] = block;
            }
        }
        // Many functions use values only in their own block or from the entry, and need no tree.
        let tree = LazyCell::new(|| Dominators::of(function));
        for &(user, operand, block) in &self.distant_uses {
            let is_available = match homes[operand.index()] {
                home if home == block => values[user].op == Op::Phi,
                home => home == Block::ENTRY || tree.dominates(home, block),
            };
            if !is_available && tree.is_reachable(block) {
                return Err(Diagnostic::new(Kind::InvalidIr, "a value is used where it may not have been defined")
                    .label(values[user].origin, Part::Whole, "used here")
                    .label(values[operand].origin, Part::Token, "defined here")
                    .note("every path to a use must pass through the definition; a phi merges values from several"));
            }
        }
        Ok(())
    }
}

type Rule = Result<(), &'static str>;

#[inline(always)]
fn need(holds: bool, rule: &'static str) -> Rule {
    if holds { Ok(()) } else { Err(rule) }
}

fn cast(op: Op, from: Type, to: Type) -> Rule {
    use Op::*;
    need(!from.is_composite() && !to.is_composite() && to != Type::VOID, "needs scalars or vectors")?;
    if op == Bitcast && !from.is_pointer() && !to.is_pointer() {
        return need(from.bits() == to.bits(), "needs two types of one size");
    }
    let same_shape = from.length() == to.length() && (op == Bitcast || from.is_vector() == to.is_vector());
    need(same_shape, "cannot change the number of elements")?;
    let (ints, floats) = (from.is_int() && to.is_int(), from.is_float() && to.is_float());
    let pointers = from.is_pointer() && to.is_pointer();
    match op {
        Trunc => need(ints && from.bits() > to.bits(), "goes from an integer to a narrower one"),
        ZExt | SExt => need(ints && from.bits() < to.bits(), "goes from an integer to a wider one"),
        FpTrunc => need(floats && from.bits() > to.bits(), "goes from a float to a narrower one"),
        FpExt => need(floats && from.bits() < to.bits(), "goes from a float to a wider one"),
        FpToUi | FpToSi => need(from.is_float() && to.is_int(), "goes from a float to an integer"),
        UiToFp | SiToFp => need(from.is_int() && to.is_float(), "goes from an integer to a float"),
        PtrToInt => need(from.is_pointer() && to.is_int(), "goes from a pointer to an integer"),
        IntToPtr => need(from.is_int() && to.is_pointer(), "goes from an integer to a pointer"),
        Bitcast => {
            need(pointers && from.space() == to.space(), "turns a pointer only into one of the same address space")
        }
        _ => need(pointers && from.space() != to.space(), "goes from a pointer to one of another address space"),
    }
}

fn address(builder: &ModuleBuilder, values: &Values, inst: &Inst, operands: &[Value]) -> Rule {
    let (types, mut ty) = (&builder.module.types, Type::from_bits(inst.immediate));
    need(inst.ty.is_pointer(), "needs a pointer")?;
    need(builder.is_sized(ty), "needs a type that has a size")?;
    for (position, &index) in operands.iter().enumerate().skip(1) {
        let index_type = values[index].ty;
        need(index_type.is_int(), "needs integer indexes")?;
        need(!index_type.is_vector() || index_type.length() == inst.ty.length(), "needs vectors of one length")?;
        ty = match types.shape(ty) {
            _ if position == 1 => ty,
            Some(Shape::Array { element, .. }) => *element,
            Some(Shape::Struct { fields, .. }) => {
                let field = values.constant(index).and_then(|field| fields.get(usize::try_from(field).ok()?));
                *field.ok_or("needs a constant that numbers a field as its index into a structure")?
            }
            None if ty.is_vector() => ty.element(),
            _ => return Err("has more indexes than its type has levels"),
        };
    }
    Ok(())
}

#[inline]
fn atomic(op: Op, access: Access, data: Type) -> Rule {
    use Ordering::*;
    if access.ordering == NotAtomic {
        return Ok(());
    }
    let fits = !data.is_composite() && data.bits() >= 8 && data.bits().is_power_of_two();
    need(fits, "can be atomic only on a number or pointer whose size in bytes is a power of two")?;
    match op {
        Op::Load => need(!matches!(access.ordering, Release | AcquireRelease), "cannot release"),
        Op::Store => need(!matches!(access.ordering, Acquire | AcquireRelease), "cannot acquire"),
        _ if access.ordering == Unordered => Err("cannot be unordered"),
        Op::CmpXchg => {
            need(!data.is_float() && !data.is_vector(), "needs integers or pointers")?;
            let failure = access.failure_ordering;
            need(matches!(failure, Monotonic | Acquire | SequentiallyConsistent), "has a wrong ordering for failure")
        }
        _ if access.rmw == Rmw::Exchange => Ok(()),
        _ if (Rmw::FAdd..=Rmw::FMinimum).contains(&access.rmw) => need(data.is_float(), "needs a floating-point value"),
        _ => need(data.is_int() && !data.is_vector(), "needs an integer"),
    }
}

#[cold]
fn type_error(builder: &ModuleBuilder, values: &Values, value: Value, rule: &str) -> Diagnostic {
    const MOST_LISTED: usize = 4;
    let (inst, name) = (&values[value], values[value].op.mnemonic().unwrap_or_default());
    let mut involved: Vec<Type> = values.operands(value).iter().map(|&operand| values[operand].ty).collect();
    let is_foreign = |ty: &&Type| match builder.module.types.shape(**ty) {
        Some(Shape::Other(spelling)) => !matches!(spelling.as_str(), "opaque" | "label" | "metadata"),
        _ => false,
    };
    if let Some(&ty) = involved.iter().chain([&inst.ty]).find(is_foreign) {
        return Diagnostic::unsupported(inst.origin, format_args!("`{name}` of `{}`", builder.spell(ty)));
    }
    involved.truncate(MOST_LISTED);
    let listed: Vec<String> = involved.iter().map(|&ty| format!("`{}`", builder.spell(ty))).collect();
    let label = if listed.is_empty() { String::new() } else { format!("given {}", listed.join(", ")) };
    Diagnostic::new(Kind::InvalidIr, format!("`{name}` {rule}")).label(inst.origin, Part::Whole, label)
}
