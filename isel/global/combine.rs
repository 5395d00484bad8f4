//! The combiner: shares what separate expansions computed twice, wherever one copy dominates the other.

use cranelift_entity::EntityRef;
use smallvec::SmallVec;

use super::Generic;
use crate::ir::{Block, Effect, Op, Replacements, Value};
use crate::rules::Interner;

impl Generic<'_> {
    /// The values before `first_new` were numbered when they were lowered.
    pub(super) fn combine(&mut self, first_new: Option<Value>) {
        let Some(first_new) = first_new else { return };
        let values = &mut self.graph.values;
        let (mut interner, mut replacements) =
            (Interner::with_capacity(values.len() - first_new.index()), Replacements::default());
        let mut homes = vec![Block::ENTRY; values.len()];
        for constant in values.keys().skip(first_new.index()).filter(|&value| values[value].is_constant()) {
            let entry = interner.entry(values, &values[constant], &[], 0);
            if *entry == Value::NONE { *entry = constant } else { replacements.replace(constant, *entry) }
        }
        for (block, data) in &self.function.blocks {
            for &value in data.insts.iter().filter(|&&value| value >= first_new) {
                if values[value].op == Op::Phi || values[value].effect() != Effect::None {
                    continue;
                }
                let operands: SmallVec<[Value; 4]> =
                    values.operands(value).iter().map(|&operand| replacements.resolve(operand)).collect();
                values.operands_mut(value).copy_from_slice(&operands);
                let entry = interner.entry(values, &values[value], &operands, 0);
                if *entry != Value::NONE && self.structure.sees(block, homes[entry.index()]) {
                    let flags = values[value].flags;
                    values[*entry].flags &= flags;
                    replacements.replace(value, *entry);
                } else {
                    (*entry, homes[value.index()]) = (value, block);
                }
            }
        }
        self.substitute(&mut replacements);
    }
}
