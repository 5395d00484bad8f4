//! Which values are live into each node, found by walking back from each use to the definition.

use cranelift_entity::EntityRef;
use wavelc_isel::ir::Lists;
use wavelc_isel::mir::{Class, Kind, Marks, VReg};

use super::program::{Graph, Program};

/// How many registers of each class are in use at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pressure(pub [u32; Class::ALL.len()]);

impl Pressure {
    pub fn of(&self, class: Class) -> u32 {
        self.0[class as usize]
    }

    #[inline]
    pub fn max(self, other: Pressure) -> Pressure {
        Pressure(std::array::from_fn(|class| self.0[class].max(other.0[class])))
    }
}

pub struct Liveness {
    /// Each value along the graph of its class. A node's own phis are not among them.
    pub live_in: Lists<VReg>,
}

/// What a backward walk over the final order of instructions finds.
pub struct Demand {
    /// The highest in each node.
    pub pressure: Vec<Pressure>,
    /// Empty if there are no calls.
    pub crosses_call: Vec<bool>,
    /// Whether each value is used at all, for the sake of phis.
    pub is_used: Vec<bool>,
}

impl Liveness {
    pub fn of(program: &Program) -> Liveness {
        let body = &program.body;
        if program.nodes.len() == 1 {
            return Liveness { live_in: Lists::group(1, &[]) };
        }
        let mut home = vec![u32::MAX; body.classes.len()];
        let mut noted = home.clone();
        let mut needs = Vec::new();
        for (index, node) in (0..).zip(&program.nodes) {
            node.phis.iter().for_each(|phi| home[phi.def.index()] = index);
            for inst in &node.insts {
                for vreg in body.operands[inst.uses()].iter().filter_map(|operand| operand.part.vreg()) {
                    if home[vreg.index()] != index && std::mem::replace(&mut noted[vreg.index()], index) != index {
                        needs.push((vreg.as_u32(), index));
                    }
                }
                body.operands[inst.defs()]
                    .iter()
                    .filter_map(|operand| operand.part.vreg())
                    .for_each(|vreg| home[vreg.index()] = index);
            }
            needs.extend(
                phi_operands(program, index as usize)
                    .filter(|vreg| home[vreg.index()] != index)
                    .map(|vreg| (vreg.as_u32(), index)),
            );
        }
        needs.sort_unstable();

        let mut reached = vec![u32::MAX; program.nodes.len()];
        let (mut live, mut stack) = (Vec::with_capacity(2 * needs.len()), Vec::new());
        for (value, node) in needs {
            let vreg = VReg::from_u32(value);
            let graph = Graph::of(body.classes[vreg]);
            stack.push(node);
            while let Some(node) = stack.pop() {
                if node != home[vreg.index()] && std::mem::replace(&mut reached[node as usize], value) != value {
                    live.push((node, vreg));
                    stack.extend_from_slice(&program.nodes[node as usize].links(graph).predecessors);
                }
            }
        }
        Liveness { live_in: Lists::group(program.nodes.len(), &live) }
    }

    /// Calls `visit` for each value that is live out of `node`, perhaps more than once.
    pub fn live_out(&self, program: &Program, node: usize, mut visit: impl FnMut(VReg)) {
        for graph in [Graph::Wave, Graph::Lanes] {
            for edge in &program.nodes[node].links(graph).successors {
                let live = self.live_in[edge.to as usize].iter().copied();
                live.filter(|&vreg| Graph::of(program.body.classes[vreg]) == graph).for_each(&mut visit);
            }
        }
        phi_operands(program, node).for_each(visit);
    }

    /// Marks each value's last use, and each result that is never used, with [`Marks::LAST`].
    pub fn mark_last_uses(&self, program: &mut Program) -> Demand {
        let count = program.body.classes.len();
        let mut live_in_node = vec![u32::MAX; count];
        let crosses_call = vec![false; if program.summary.has_calls() { count } else { 0 }];
        let mut demand =
            Demand { pressure: Vec::with_capacity(program.nodes.len()), crosses_call, is_used: vec![false; count] };
        let mut seen = Vec::new();
        for index in 0..program.nodes.len() {
            let (stamp, mut now) = (index as u32, Pressure::default());
            seen.clear();
            self.live_out(program, index, |vreg| {
                if std::mem::replace(&mut live_in_node[vreg.index()], stamp) != stamp {
                    now.0[program.body.classes[vreg] as usize] += 1;
                    seen.push(vreg);
                }
            });
            let (node, body) = (&program.nodes[index], &mut program.body);
            let mut highest = now;
            for inst in node.insts.iter().rev() {
                // Results that are never used, or that are written early, take registers beside all else.
                let (mut after, mut early) = (now, Pressure::default());
                for operand in &mut body.operands[inst.defs()] {
                    let Some(vreg) = operand.part.vreg() else { continue };
                    let (class, is_live) = (body.classes[vreg] as usize, live_in_node[vreg.index()] == stamp);
                    live_in_node[vreg.index()] = u32::MAX;
                    operand.marks.set(Marks::LAST, !is_live);
                    now.0[class] -= u32::from(is_live);
                    after.0[class] += u32::from(!is_live);
                    early.0[class] += u32::from(operand.marks.contains(Marks::EARLY));
                }
                if inst.kind == Kind::Call {
                    seen.retain(|vreg| live_in_node[vreg.index()] == stamp);
                    seen.iter().for_each(|vreg| demand.crosses_call[vreg.index()] = true);
                }
                for operand in &mut body.operands[inst.uses()] {
                    operand
                        .marks
                        .set(Marks::LAST, operand.part.vreg().is_some_and(|vreg| live_in_node[vreg.index()] != stamp));
                }
                for vreg in body.operands[inst.uses()].iter().filter_map(|operand| operand.part.vreg()) {
                    if std::mem::replace(&mut live_in_node[vreg.index()], stamp) != stamp {
                        now.0[body.classes[vreg] as usize] += 1;
                        if !demand.crosses_call.is_empty() {
                            seen.push(vreg);
                        }
                    }
                }
                highest = highest.max(after).max(Pressure(std::array::from_fn(|class| now.0[class] + early.0[class])));
            }
            node.phis.iter().for_each(|phi| demand.is_used[phi.def.index()] = live_in_node[phi.def.index()] == stamp);
            demand.pressure.push(highest);
        }
        demand
    }
}

/// The values that the phis of the successors of `node` take from it.
pub fn phi_operands(program: &Program, node: usize) -> impl Iterator<Item = VReg> + '_ {
    let body = &program.body;
    [Graph::Wave, Graph::Lanes].into_iter().flat_map(move |graph| {
        program.nodes[node].links(graph).successors.iter().flat_map(move |edge| {
            let phis = program.nodes[edge.to as usize]
                .phis
                .iter()
                .filter(move |phi| Graph::of(body.classes[phi.def]) == graph);
            phis.filter_map(move |phi| body.operands[(phi.operands + edge.index) as usize].part.vreg())
        })
    })
}
