//! Which values are live into each node, found by walking back from each use to the definition.

use cranelift_entity::EntityRef;
use wavelc_isel::ir::Lists;
use wavelc_isel::mir::{Class, Kind, Marks, Operand, VReg};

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
    /// For each instruction, in the order of the nodes.
    pub shapes: Vec<Shape>,
}

/// What an instruction asks of the allocator.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    /// A bit for each class that it has an operand of.
    classes: u8,
    /// Whether some operand is prescribed, tied or written early.
    pub is_constrained: bool,
    pub has_tuple: bool,
}

impl Shape {
    #[inline]
    pub fn has(self, class: Class) -> bool {
        self.classes >> class as u8 & 1 != 0
    }

    #[inline]
    fn note(&mut self, operand: &Operand, class: usize) {
        self.classes |= 1 << class;
        self.is_constrained |= operand.marks.intersects(Marks::FIXED | Marks::TIED | Marks::EARLY);
        self.has_tuple |= operand.width != 1;
    }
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
            phi_operands(program, index as usize, |vreg| {
                needs.extend((home[vreg.index()] != index).then_some((vreg.as_u32(), index)))
            });
        }
        needs.sort_unstable_by_key(|need| need.0);

        let mut reached = vec![u32::MAX; program.nodes.len()];
        let (mut live, mut stack) = (Vec::with_capacity(2 * needs.len()), Vec::new());
        for (value, node) in needs {
            let vreg = VReg::from_u32(value);
            let graph = Graph::of(body.classes[vreg]);
            stack.push(node);
            while let Some(node) = stack.pop() {
                if node != home[vreg.index()] && std::mem::replace(&mut reached[node as usize], value) != value {
                    live.push((node, vreg));
                    program.nodes[node as usize].links(graph).predecessors.iter().for_each(|&from| stack.push(from));
                }
            }
        }
        Liveness { live_in: Lists::group(program.nodes.len(), &live) }
    }

    /// Calls `visit` for each value that is live out of `node`, perhaps more than once.
    pub fn live_out(&self, program: &Program, node: usize, mut visit: impl FnMut(VReg)) {
        let [wave, lanes] = [Graph::Wave, Graph::Lanes].map(|graph| &program.nodes[node].links(graph).successors);
        for (graph, edges, others) in [(Graph::Wave, wave, lanes), (Graph::Lanes, lanes, wave)] {
            for edge in edges {
                let live = self.live_in[edge.to as usize].iter().copied();
                // Where the two graphs agree, one pass over the list serves both.
                match others.iter().any(|other| other.to == edge.to) {
                    true if graph == Graph::Wave => live.for_each(&mut visit),
                    true => {}
                    false => live.filter(|&vreg| Graph::of(program.body.classes[vreg]) == graph).for_each(&mut visit),
                }
            }
        }
        phi_operands(program, node, visit);
    }

    /// Marks each value's last use, and each result that is never used, with [`Marks::LAST`].
    pub fn mark_last_uses(&self, program: &mut Program) -> Demand {
        let count = program.body.classes.len();
        let mut live_in_node = vec![u32::MAX; count];
        let crosses_call = vec![false; if program.summary.has_calls() { count } else { 0 }];
        let mut demand = Demand {
            pressure: Vec::with_capacity(program.nodes.len()),
            crosses_call,
            is_used: vec![false; count],
            shapes: vec![Shape::default(); program.nodes.iter().map(|node| node.insts.len()).sum()],
        };
        let (mut end, has_calls) = (0, program.summary.has_calls());
        let mut seen = Vec::new();
        for index in 0..program.nodes.len() {
            let (stamp, mut now) = (index as u32, Pressure::default());
            seen.clear();
            self.live_out(program, index, |vreg| {
                if std::mem::replace(&mut live_in_node[vreg.index()], stamp) != stamp {
                    now.0[program.body.classes[vreg] as usize] += 1;
                    seen.extend(has_calls.then_some(vreg));
                }
            });
            let (node, body) = (&program.nodes[index], &mut program.body);
            let mut highest = now;
            end += node.insts.len();
            for (inst, shape) in node.insts.iter().rev().zip(demand.shapes[..end].iter_mut().rev()) {
                // Results that are never used, or that are written early, take registers beside all else.
                let (mut after, mut early) = (now, Pressure::default());
                let (results, sources) = body.operands[inst.operands()].split_at_mut(inst.defs().len());
                for operand in results {
                    let Some(vreg) = operand.part.vreg() else { continue };
                    let is_live = std::mem::replace(&mut live_in_node[vreg.index()], u32::MAX) == stamp;
                    let class = body.classes[vreg] as usize;
                    shape.note(operand, class);
                    operand.marks.set(Marks::LAST, !is_live);
                    now.0[class] -= u32::from(is_live);
                    after.0[class] += u32::from(!is_live);
                    early.0[class] += u32::from(operand.marks.contains(Marks::EARLY));
                }
                if inst.kind == Kind::Call {
                    seen.retain(|vreg| live_in_node[vreg.index()] == stamp);
                    seen.iter().for_each(|vreg| demand.crosses_call[vreg.index()] = true);
                }
                // A value that stands twice ends at both.
                for operand in sources.iter_mut() {
                    let Some(vreg) = operand.part.vreg() else { continue };
                    operand.marks.set(Marks::LAST, live_in_node[vreg.index()] != stamp);
                }
                for operand in sources {
                    let Some(vreg) = operand.part.vreg() else { continue };
                    let class = body.classes[vreg] as usize;
                    shape.note(operand, class);
                    if std::mem::replace(&mut live_in_node[vreg.index()], stamp) != stamp {
                        now.0[class] += 1;
                        if has_calls {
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

/// Calls `visit` for each value that the phis of the successors of `node` take from it.
#[inline]
pub fn phi_operands(program: &Program, node: usize, mut visit: impl FnMut(VReg)) {
    let body = &program.body;
    for graph in [Graph::Wave, Graph::Lanes] {
        for edge in &program.nodes[node].links(graph).successors {
            for phi in
                program.nodes[edge.to as usize].phis.iter().filter(|phi| Graph::of(body.classes[phi.def]) == graph)
            {
                body.operands[(phi.operands + edge.index) as usize].part.vreg().into_iter().for_each(&mut visit);
            }
        }
    }
}
