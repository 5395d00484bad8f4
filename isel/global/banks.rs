//! Gives every legal instruction its register bank, and repairs the phis whose operands ended up in another.

use cranelift_entity::EntityRef;

use super::Generic;
use crate::ir::{Bank, Inst, Op, Type, Uniformity};
use crate::rules::bank;

impl Generic<'_> {
    /// Phis keep the banks that `uniformity` gave them, since it alone has followed the back edges.
    pub(super) fn select_banks(&mut self, uniformity: &Uniformity) {
        let graph = &mut self.graph;
        for value in self.function.insts().filter(|&value| graph.values[value].op != Op::Phi) {
            let highest = graph.values.operands(value).iter().map(|operand| graph.banks[operand.index()]).max();
            graph.banks[value.index()] = bank::rule(&graph.values[value]).apply(highest.unwrap_or(Bank::Scalar));
        }
        for block in self.function.blocks.keys() {
            for position in 0..self.function.blocks[block].insts.len() {
                let phi = self.function.blocks[block].insts[position];
                let Inst { op: Op::Phi, ty, origin, .. } = graph.values[phi] else { break };
                for index in (0..graph.values.operands(phi).len())
                    .filter(|_| uniformity.bank(phi) == Bank::Scalar && ty != Type::I1)
                {
                    let operand = graph.values.operands(phi)[index];
                    if graph.banks[operand.index()] != Bank::Scalar {
                        let repair = graph.push(
                            Inst::new(Op::ReadFirstLane, ty).with_origin(origin),
                            &[operand],
                            graph.known[operand.index()],
                        );
                        let from = self.function.blocks[block].predecessors[index];
                        let insts = &mut self.function.blocks[from].insts;
                        insts.insert(insts.len() - 1, repair);
                        graph.values.operands_mut(phi)[index] = repair;
                    }
                }
            }
        }
    }
}
