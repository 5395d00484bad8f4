//! Replaces each instruction that no rule selects with its expansion.

use smallvec::SmallVec;

use super::Generic;
use crate::ir::{Inst, Origin, Replacements, Value};
use crate::rules::simplify::{self, Outcome};
use crate::rules::{Build, Context, Graph, Inspect, expand};

/// Appends to one block.
struct Cursor<'a> {
    context: &'a Context<'a>,
    graph: &'a mut Graph,
    insts: Vec<Value>,
    origin: Origin,
}

impl Inspect for Cursor<'_> {
    fn context(&self) -> &Context<'_> {
        self.context
    }

    #[inline]
    fn graph(&self) -> &Graph {
        self.graph
    }
}

impl Build for Cursor<'_> {
    fn build(&mut self, inst: Inst, operands: &[Value]) -> Value {
        match simplify::simplify(self, &inst, operands) {
            Outcome::Same(value) => value,
            Outcome::Needed { .. } if !expand::is_legal(&inst) => expand::expand(self, &inst, operands),
            Outcome::Needed { swapped, known } => {
                let value = simplify::ordered(operands, swapped, |operands| {
                    self.graph.push(inst.with_origin(self.origin), operands, known)
                });
                self.insts.extend((!inst.is_constant()).then_some(value));
                value
            }
        }
    }
}

impl Generic<'_> {
    /// Returns the first value that expansions made, if they made any.
    pub(super) fn legalize(&mut self) -> Option<Value> {
        let (count, mut replacements) = (self.graph.values.len(), Replacements::default());
        let mut cursor = Cursor { context: self.context, graph: &mut self.graph, insts: Vec::new(), origin: Origin(0) };
        let mut changed = false;
        for block in self.function.blocks.values_mut() {
            if block.insts.iter().all(|&value| expand::is_legal(cursor.def(value))) {
                continue;
            }
            changed = true;
            for &value in &block.insts {
                let inst = *cursor.def(value);
                if expand::is_legal(&inst) {
                    cursor.insts.push(value);
                    continue;
                }
                let operands: SmallVec<[Value; 3]> =
                    cursor.operands(value).iter().map(|&operand| replacements.resolve(operand)).collect();
                cursor.origin = inst.origin;
                replacements.replace(value, expand::expand(&mut cursor, &inst, &operands));
            }
            block.insts = std::mem::take(&mut cursor.insts);
        }
        self.substitute(&mut replacements);
        changed.then(|| Value::from_u32(count as u32))
    }

    pub(super) fn substitute(&mut self, replacements: &mut Replacements) {
        std::mem::swap(&mut self.function.values, &mut self.graph.values);
        self.function.substitute(replacements);
        std::mem::swap(&mut self.function.values, &mut self.graph.values);
    }
}
