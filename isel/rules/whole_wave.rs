//! Finds what must be computed with every lane on: all that leads to an [`Op::WholeWave`], back to where the inactive
//! lanes were given their values.

use cranelift_entity::EntityRef;

use crate::ir::{Effect, Function, Op};

/// A flag for each value, or none at all if the function has no such code.
pub fn values(function: &Function) -> Vec<bool> {
    let values = &function.values;
    let mut stack: Vec<_> = function
        .insts()
        .filter(|&inst| values[inst].op == Op::WholeWave)
        .map(|inst| values.operands(inst)[0])
        .collect();
    let mut marked = vec![false; if stack.is_empty() { 0 } else { values.len() }];
    while let Some(value) = stack.pop() {
        let inst = &values[value];
        let is_computed =
            !inst.is_constant() && !matches!(inst.op, Op::Phi | Op::WholeWave) && inst.effect() <= Effect::Convergent;
        if is_computed && !std::mem::replace(&mut marked[value.index()], true) && inst.op != Op::SetInactive {
            stack.extend(values.operands(value));
        }
    }
    marked
}
