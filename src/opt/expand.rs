//! Expands, in the IR, whatever needs a branch or a loop. What selection expands is straight-line code.

mod atomics;
mod copies;
mod division;
mod masked;

use cranelift_entity::EntityRef;
use wavelc_isel::ir::*;
use wavelc_isel::rules::Context;

use super::writer::Writer;

/// What a compare-and-swap and a `frexp` return.
const PAIRS: [[Type; 2]; 4] =
    [[Type::I32, Type::I1], [Type::I64, Type::I1], [Type::F32, Type::I32], [Type::F64, Type::I32]];

/// The structure types that expansions use, made while the module can still be changed.
#[derive(Clone, Copy)]
pub struct Pairs([Type; PAIRS.len()]);

impl Pairs {
    pub fn declare(types: &mut Types) -> Pairs {
        Pairs(PAIRS.map(|fields| {
            let (shape, first) = (Shape::Struct { fields: fields.into(), packed: false }, types.size(fields[0]));
            let pair = Composite { shape, name: None, size: 2 * first, align: first, offsets: vec![0, first] };
            Type::composite(types.composites.push(pair))
        }))
    }

    fn starting_with(self, first: Type) -> Type {
        self.0[PAIRS.iter().position(|pair| pair[0] == first).expect("each word and float has a pair")]
    }
}

enum Plan {
    Atomic(atomics::Plan),
    Copy,
    Division,
    FloatRemainder,
    IndirectCall,
    Masked,
}

/// Runs before the function is shaped, and after its address spaces are inferred.
pub fn expand(context: &Context, function: &mut Function, pairs: Pairs) {
    let atomics = atomics::Atomics { context, pairs };
    // Blocks are taken apart as they are expanded, so uses are counted before.
    let is_used = function.insts().any(|inst| function.values[inst].op == Op::AtomicRmw).then(|| used_values(function));
    let choose = |function: &Function, value: Value| {
        let (values, inst) = (&function.values, &function.values[value]);
        match inst.op {
            Op::AtomicRmw | Op::CmpXchg => atomics
                .plan(values, value, is_used.as_ref().is_none_or(|is_used| is_used[value.index()]))
                .map(Plan::Atomic),
            Op::UDiv | Op::SDiv | Op::URem | Op::SRem if inst.ty.element_bits() > 64 => Some(Plan::Division),
            Op::FRem if !inst.flags.contains(Flags::APPROXIMATE) && inst.ty.is_float() => Some(Plan::FloatRemainder),
            Op::Call => {
                let callee = &values[values.operands(value)[0]];
                let is_uniform = callee.is_constant() || callee.op == Op::Argument && context.is_kernel();
                (!is_uniform).then_some(Plan::IndirectCall)
            }
            Op::Intrinsic if copies::needs_loop(values, value) => Some(Plan::Copy),
            Op::Intrinsic if masked::Masked::of(values, value).is_some() => Some(Plan::Masked),
            _ => None,
        }
    };
    Writer::replace_each(function, choose, |writer, value, plan| {
        let (inst, operands) = (writer.function.values[value], writer.operands(value));
        match plan {
            Plan::Atomic(plan) => Some(atomics.write(writer, plan, &inst, &operands)),
            Plan::Copy => {
                copies::write(writer, IntrinsicCall::from_bits(inst.immediate), &operands);
                None
            }
            Plan::Division => Some(per_element(writer, &operands, |writer, left, right| {
                division::integer(writer, inst.op, left, right)
            })),
            Plan::FloatRemainder => Some(per_element(writer, &operands, |writer, left, right| {
                division::float_remainder(writer, pairs, left, right)
            })),
            Plan::IndirectCall => call_each_callee(writer, inst, &operands),
            Plan::Masked => masked::Masked::of(&writer.function.values, value)?.write(writer),
        }
    });
}

pub fn used_values(function: &Function) -> Vec<bool> {
    let mut is_used = vec![false; function.values.len()];
    function
        .insts()
        .flat_map(|inst| function.values.operands(inst))
        .for_each(|operand| is_used[operand.index()] = true);
    is_used
}

fn per_element(writer: &mut Writer, operands: &[Value], scalar: impl Fn(&mut Writer, Value, Value) -> Value) -> Value {
    let ty = writer.ty(operands[0]);
    if !ty.is_vector() {
        return scalar(writer, operands[0], operands[1]);
    }
    (0..ty.length()).fold(writer.function.undef(ty), |vector, index| {
        let [left, right] = [0, 1].map(|operand| writer.element(operands[operand], index));
        let element = scalar(writer, left, right);
        writer.with_element(vector, index, element)
    })
}

/// On each trip, the lanes that agree with the first make their call and leave.
fn call_each_callee(writer: &mut Writer, call: Inst, operands: &[Value]) -> Option<Value> {
    let (callee, returns) = (operands[0], call.ty != Type::VOID);
    let nothing = writer.function.undef(if returns { call.ty } else { Type::I1 });
    let mut result = nothing;
    writer.repeat([], |writer, []| {
        let first = writer.intrinsic(Intrinsic::ReadFirstLane, writer.ty(callee), &[callee]);
        let agrees = writer.compare(Predicate::EQ, callee, first);
        // The call stands inside the loop: on the way out, the lanes of all trips would make it together.
        [result] = writer.when(agrees, [nothing], |writer| {
            let returned = writer.add(call, operands);
            writer.function.values.operands_mut(returned)[0] = first;
            [if returns { returned } else { nothing }]
        });
        ([], agrees)
    });
    returns.then_some(result)
}
