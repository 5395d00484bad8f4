//! How far away each value's next use is, for choosing what to spill (Braun and Hack, *Register Spilling and
//! Live-Range Splitting for SSA-Form Programs*). Distances run along the layout and around back edges, and leaving a
//! loop counts as far.

use cranelift_entity::EntityRef;
use wavelc_isel::ir::Lists;
use wavelc_isel::mir::VReg;

use crate::machine::liveness::phi_operands;
use crate::machine::program::Program;

const LOOP_EXIT: u64 = 1 << 32;
const NEVER: u64 = 1 << 55;

#[derive(Clone, Copy)]
pub struct Use {
    pub position: u32,
    /// The first dword of the operand; `u32::MAX` for a phi.
    pub operand: u32,
}

pub struct NextUses {
    uses: Lists<Use>,
    defs: Vec<u32>,
}

impl NextUses {
    /// `starts` has the position of each node, and of the end. A phi uses its operand at the end of the predecessor.
    pub fn of(program: &Program, starts: &[u32]) -> NextUses {
        let body = &program.body;
        let (mut pairs, mut defs) = (Vec::with_capacity(body.operands.len()), vec![0; body.classes.len()]);
        for (index, node) in program.nodes.iter().enumerate() {
            node.phis.iter().for_each(|phi| defs[phi.def.index()] = starts[index]);
            for (inst, position) in program.insts_of(node).iter().zip(starts[index] + 1..) {
                for operand in body.split(inst.uses()) {
                    let vregs = body.operands[operand.clone()].iter().filter_map(|dword| dword.part.vreg());
                    pairs.extend(vregs.map(|vreg| (vreg.as_u32(), Use { position, operand: operand.start as u32 })));
                }
                body.operands[inst.defs()]
                    .iter()
                    .filter_map(|dword| dword.part.vreg())
                    .for_each(|vreg| defs[vreg.index()] = position);
            }
            let end = Use { position: starts[index + 1] - 1, operand: u32::MAX };
            phi_operands(program, index, |vreg| pairs.push((vreg.as_u32(), end)));
        }
        NextUses { uses: Lists::group(body.classes.len(), &pairs), defs }
    }

    pub fn def(&self, vreg: VReg) -> u32 {
        self.defs[vreg.index()]
    }

    /// The uses from `position` on, in the layout.
    pub fn from(&self, vreg: VReg, position: u32) -> &[Use] {
        let uses = &self.uses[vreg.index()];
        &uses[uses.partition_point(|next| next.position < position)..]
    }

    /// When `vreg` is next needed after `position` in `node`, as a position along the way there.
    pub fn time(&self, vreg: VReg, position: u32, node: usize, program: &Program, starts: &[u32]) -> u64 {
        let next = self.from(vreg, position).first().map(|next| next.position);
        let (mut around, mut penalty) = (program.nodes[node].innermost, 0);
        while let Some(cycle) = around.map(|id| program.loops[id as usize]) {
            let (start, end) = (starts[cycle.header as usize], starts[cycle.latch as usize + 1]);
            if next.is_some_and(|next| next < end) {
                break;
            }
            if let Some(again) =
                self.from(vreg, start).first().filter(|again| again.position < end && self.def(vreg) < start)
            {
                return penalty + u64::from(end + again.position - start);
            }
            (around, penalty) = (cycle.outer, penalty + LOOP_EXIT);
        }
        next.map_or(NEVER, |next| penalty + u64::from(next))
    }
}
