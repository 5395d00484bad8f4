//! Lays out the wave's path through a function and adds the code that keeps EXEC right along it.
//!
//! [`Uniformity`] has decided where lanes are parked. In general a parked block gathers its lanes in a *pending mask*,
//! and its phis of booleans gather their bits in the same way. These are variables on the wave's graph, put into SSA
//! form as the blocks are laid out. A block that is control-equivalent to its scope needs no pending mask: it restores
//! the EXEC that the scope saved, so a plain `if` or loop costs one instruction on the way in and one on the way out.

pub mod masks;
mod plan;

use cranelift_entity::{EntityRef, SecondaryMap};
use smallvec::SmallVec;
use wavelc_isel::ir::{Block, Function, LoopId, Origin, Structure, Uniformity};
use wavelc_isel::mir::{Exit, Inst, Kind, Marks, Mask, MaskParts, Operand, Part, Phi, Selected, SelectedBlock, VReg};
use wavelc_targets::{Opcode, WaveSize};

use super::program::{Cycle, Edge, Graph, Node, Program};
use masks::{AND, AND_NOT, AND_NOT_SAVE, AND_SAVE, EXEC, Lanes, MOVE, Masks, NO_LANES};
use plan::{BlockPlan, Entry, Routes, Stop};

/// The instructions that few blocks need more of to keep EXEC right.
const MASK_CODE: usize = 5;

/// A mask that a block gathers: number 0 is its pending mask, and the rest are its phis.
type Variable = (Block, u32);

/// The variables that are not zero, in order.
type State = SmallVec<[(Variable, MaskParts); 2]>;

/// A wave edge whose target has not been laid out yet.
struct Arrival {
    from: u32,
    slot: usize,
    /// Which operand of the target's phis it brings.
    operand: u32,
    state: State,
}

struct Layout<'a> {
    routes: Routes<'a>,
    plans: Vec<BlockPlan>,
    blocks: Vec<SelectedBlock>,
    masks: Masks,
    insts: Vec<Inst>,
    nodes: Vec<Node>,
    loops: Vec<Cycle>,
    /// For each block, then for the end of each loop.
    arrivals: Vec<SmallVec<[Arrival; 1]>>,
    bodies: Vec<u32>,
    saved: Vec<MaskParts>,
    /// For each loop, the variables that change in it and where the operands of their phis are.
    carried: SecondaryMap<LoopId, Vec<(Variable, usize)>>,
    /// What each dword of a phi of masks turned out to be.
    aliases: SecondaryMap<VReg, Option<Part>>,
}

pub fn insert_masks(
    selected: Selected,
    function: &Function,
    structure: &Structure,
    uniformity: &Uniformity,
    wave: WaveSize,
) -> Program {
    let routes = Routes { function, structure, uniformity };
    let count = function.blocks.len();
    let mut layout = Layout {
        plans: routes.plan(&selected),
        routes,
        insts: Vec::with_capacity(selected.blocks.iter().map(|block| block.insts.len() + MASK_CODE).sum()),
        blocks: selected.blocks,
        masks: Masks { body: selected.body, wave, origin: Origin(0), insts: Vec::new() },
        nodes: Vec::with_capacity(2 * count),
        loops: Vec::with_capacity(structure.loops.len()),
        arrivals: (0..count + structure.loops.len()).map(|_| SmallVec::new()).collect(),
        bodies: Vec::with_capacity(count),
        saved: vec![NO_LANES; count],
        carried: SecondaryMap::new(),
        aliases: SecondaryMap::new(),
    };
    function.blocks.keys().for_each(|block| layout.place(block));
    layout.link_lanes();
    let Layout { masks: Masks { mut body, .. }, insts, nodes, loops, aliases, .. } = layout;
    if aliases.capacity() > 0 {
        for operand in &mut body.operands {
            while let Some(alias) = operand.part.vreg().and_then(|vreg| aliases[vreg]) {
                operand.part = alias;
            }
        }
    }
    Program { body, insts, nodes, loops, summary: selected.summary }
}

impl Layout<'_> {
    fn place(&mut self, block: Block) {
        let (structure, plan) = (self.routes.structure, self.plans[block.index()]);
        let around = structure.innermost(block);
        self.masks.origin = self.blocks[block.index()].origin;
        let is_header = structure.is_header(block);
        if is_header {
            let outer = structure.loop_around(block).and_then(|around| around.outer).map(LoopId::as_u32);
            self.loops.push(Cycle { header: self.nodes.len() as u32, latch: 0, outer });
        }
        let mut state = self.open(Stop::Block(block), around);
        if let Some(id) = around.filter(|&id| is_header && self.routes.uniformity.loops[id].diverges) {
            self.carry(id, &mut state);
        }
        // EXEC is set in a node of its own, so that vector code that the allocator adds to the body comes after it.
        if plan.entry != Entry::Direct || plan.skip.is_some() {
            self.enter(block, &mut state);
            let gate = self.current();
            if let Some(stop) = plan.skip {
                self.masks.emit(Kind::Machine(Opcode::SCbranchExecz), None, &[]);
                self.depart(stop, 0, state.clone());
            }
            self.close();
            self.follow(gate, around);
        }
        self.bodies.push(self.current());
        let data = &mut self.blocks[block.index()];
        let node = self.nodes.last_mut().expect("a node is open");
        self.insts.extend(std::mem::take(&mut data.insts));
        node.insts.end = self.insts.len();
        node.phis.extend(data.phis.iter().filter(|phi| Graph::of(self.masks.body.classes[phi.def]) == Graph::Lanes));
        self.leave(block, state);

        if let Some(id) = around.filter(|&id| structure.loops[id].latch == block) {
            self.loops[id.index()].latch = self.bodies[block.index()];
            if self.routes.uniformity.loops[id].diverges {
                let state = self.open(Stop::LoopEnd(id), structure.loops[id].outer);
                self.depart(Stop::Block(self.routes.after_loop(id)), 0, state);
            }
        }
    }

    fn current(&self) -> u32 {
        self.nodes.len() as u32 - 1
    }

    fn add_node(&mut self, around: Option<LoopId>) {
        let mut node = Node::default();
        (node.insts, node.innermost) = (self.insts.len()..self.insts.len(), around.map(LoopId::as_u32));
        self.nodes.push(node);
    }

    /// Opens a node that only the next successor edge of `from` leads to.
    fn follow(&mut self, from: u32, around: Option<LoopId>) {
        self.add_node(around);
        let successors = &mut self.nodes[from as usize].links_mut(Graph::Wave).successors;
        successors.push(Edge::default());
        let slot = successors.len() - 1;
        self.link(from, slot, self.current());
    }

    fn link(&mut self, from: u32, slot: usize, to: u32) {
        let predecessors = &mut self.nodes[to as usize].links_mut(Graph::Wave).predecessors;
        let index = predecessors.len() as u32;
        predecessors.push(from);
        self.nodes[from as usize].links_mut(Graph::Wave).successors[slot] = Edge { to, index };
    }

    /// Ends the current node with the mask code emitted since it was opened.
    fn close(&mut self) {
        let node = self.nodes.last_mut().expect("a node is open");
        node.tail = self.masks.insts.len() as u32;
        self.insts.append(&mut self.masks.insts);
        node.insts.end = self.insts.len();
    }

    fn arrivals(&mut self, stop: Stop) -> &mut SmallVec<[Arrival; 1]> {
        match stop {
            Stop::Block(block) => &mut self.arrivals[block.index()],
            Stop::LoopEnd(id) => &mut self.arrivals[self.plans.len() + id.index()],
        }
    }

    /// Adds a successor edge to the current node.
    fn depart(&mut self, stop: Stop, operand: u32, state: State) {
        self.depart_from(self.current(), stop, operand, state);
    }

    fn depart_from(&mut self, from: u32, stop: Stop, operand: u32, state: State) {
        let successors = &mut self.nodes[from as usize].links_mut(Graph::Wave).successors;
        successors.push(Edge::default());
        let slot = successors.len() - 1;
        self.arrivals(stop).push(Arrival { from, slot, operand, state });
    }

    /// Opens the node at which the wave arrives, with its scalar phis. Returns the variables there.
    fn open(&mut self, stop: Stop, around: Option<LoopId>) -> State {
        self.add_node(around);
        let (node, mut arrivals) = (self.current(), std::mem::take(self.arrivals(stop)));
        if let Stop::Block(block) = stop {
            // The wave comes to a block with scalar phis by the same edges as its lanes.
            arrivals.sort_by_key(|arrival| arrival.operand);
            let is_scalar = |phi: &&Phi| Graph::of(self.masks.body.classes[phi.def]) == Graph::Wave;
            self.nodes[node as usize].phis.extend(self.blocks[block.index()].phis.iter().filter(is_scalar));
        }
        arrivals.iter().for_each(|arrival| self.link(arrival.from, arrival.slot, node));
        if arrivals.len() <= 1 {
            return arrivals.pop().map(|arrival| arrival.state).unwrap_or_default();
        }
        let mut variables: SmallVec<[Variable; 8]> =
            arrivals.iter().flat_map(|arrival| &arrival.state).map(|entry| entry.0).collect();
        variables.sort_unstable();
        variables.dedup();
        let merge = |variable| {
            let values: SmallVec<[_; 4]> =
                arrivals.iter().map(|arrival| value(&arrival.state, variable).unwrap_or(NO_LANES)).collect();
            (variable, if values.iter().all(|&other| other == values[0]) { values[0] } else { self.phi(&values) })
        };
        variables.into_iter().map(merge).collect()
    }

    fn phi(&mut self, values: &[MaskParts]) -> MaskParts {
        let result = self.masks.fresh();
        for (dword, def) in result.iter().filter_map(|part| part.vreg()).enumerate() {
            let operands = &mut self.masks.body.operands;
            self.nodes.last_mut().expect("a node is open").phis.push(Phi { def, operands: operands.len() as u32 });
            operands.extend(values.iter().map(|value| Operand::new(value[dword], 1)));
        }
        result
    }

    fn variables(&self, block: Block) -> impl Iterator<Item = Variable> + use<> {
        let first = u32::from(self.plans[block.index()].entry != Entry::Pending);
        (first..=self.blocks[block.index()].mask_phis.len() as u32).map(move |number| (block, number))
    }

    /// Gives a phi to each variable that the loop's exits add to.
    fn carry(&mut self, id: LoopId, state: &mut State) {
        for &exit in &self.routes.uniformity.loops[id].exits {
            for variable in self.variables(exit) {
                self.carried[id].push((variable, self.masks.body.operands.len()));
                let phi = self.phi(&[value(state, variable).unwrap_or(NO_LANES), NO_LANES]);
                assign(state, variable, phi);
            }
        }
    }

    /// Sets EXEC for `block`, and takes its variables out of `state`.
    fn enter(&mut self, block: Block, state: &mut State) {
        match self.plans[block.index()].entry {
            Entry::Direct | Entry::Ignore => {}
            Entry::Restore => self.masks.set(EXEC, MOVE, &[self.saved[self.routes.structure.scope(block).index()]]),
            Entry::Pending => self.masks.set(EXEC, MOVE, &[value(state, (block, 0)).unwrap_or(NO_LANES)]),
            Entry::Side => {
                let from = self.routes.structure.scope(block);
                match self.lanes(from, usize::from(self.routes.function.blocks[from].successors[0] != block)) {
                    Lanes::Where(mask, true) if mask.within_exec => self.masks.set(EXEC, MOVE, &[mask.parts]),
                    Lanes::Where(mask, side) => {
                        self.masks.set(EXEC, if side { AND } else { AND_NOT }, &[self.saved[from.index()], mask.parts])
                    }
                    Lanes::Active => unreachable!("only a divergent branch has sides"),
                }
            }
        }
        for (phi, number) in self.blocks[block.index()].mask_phis.iter().zip(1..) {
            let gathered = value(state, (block, number)).unwrap_or(NO_LANES);
            // Operands were fitted for a register, so a mask that stayed zero needs one too.
            let gathered = if gathered == NO_LANES { self.masks.compute(MOVE, &[NO_LANES]) } else { gathered };
            (0..self.masks.dwords()).for_each(|dword| self.aliases[phi.def.plus(dword as u32)] = Some(gathered[dword]));
        }
        state.retain(|entry| entry.0.0 != block);
    }

    /// The lanes that go to a successor of `block`.
    fn lanes(&self, block: Block, successor: usize) -> Lanes {
        match self.blocks[block.index()].exit {
            Exit::Divergent { mask, negated } => Lanes::Where(mask, (successor == 0) != negated),
            _ => Lanes::Active,
        }
    }

    /// Adds what the lanes on one edge bring to the variables of its target.
    fn gather(&mut self, block: Block, successor: usize, state: &mut State) {
        let (target, lanes) = (self.routes.function.blocks[block].successors[successor], self.lanes(block, successor));
        let operand = self.plans[block.index()].edge_index[successor] as usize;
        let mut edge = None;
        for variable in self.variables(target) {
            let everywhere = Mask { parts: [Part::Const(u32::MAX); 2], within_exec: false };
            let bits = variable
                .1
                .checked_sub(1)
                .map_or(everywhere, |phi| self.blocks[target.index()].mask_phis[phi as usize].operands[operand]);
            let known = match (bits.parts[0], lanes) {
                (Part::Virtual(_), Lanes::Where(mask, side)) if mask.parts == bits.parts => Some(side),
                (Part::Virtual(_), _) => None,
                (part, _) => Some(part == Part::Const(u32::MAX)),
            };
            let more = match (known, lanes) {
                (Some(false), _) => continue,
                (Some(true), _) => *edge.get_or_insert_with(|| self.masks.of(lanes)),
                (None, Lanes::Active) if bits.within_exec => bits.parts,
                (None, Lanes::Where(mask, side)) if bits.within_exec => {
                    self.masks.compute(if side { AND } else { AND_NOT }, &[bits.parts, mask.parts])
                }
                (None, _) => {
                    let edge = *edge.get_or_insert_with(|| self.masks.of(lanes));
                    self.masks.compute(AND, &[bits.parts, edge])
                }
            };
            let gathered = self.masks.add(value(state, variable), more);
            assign(state, variable, gathered);
        }
    }

    fn leave(&mut self, block: Block, mut state: State) {
        let (plan, exit) = (self.plans[block.index()], self.blocks[block.index()].exit);
        let successors = &self.routes.function.blocks[block].successors;
        let first = usize::from(matches!(exit, Exit::Scalar { negated: true } | Exit::Any { negated: true, .. }));
        let nearest = successors
            .iter()
            .enumerate()
            .min_by_key(|&(_, &target)| target)
            .map(|(successor, &target)| (successor, target));
        let Some((successor, target)) = nearest else { return };
        let stop = if target <= block { Stop::Block(target) } else { self.routes.next(block, target) };

        if let Exit::Divergent { mask, .. } = exit
            && successors.iter().any(|&target| self.routes.function.blocks[target].predecessors.len() > 1)
        {
            let spare = self.masks.fresh();
            self.masks.emit(Kind::Fork, Some(spare), &[mask.parts]);
            let spare = self.masks.insts[0].defs().start;
            self.masks.body.operands[spare].marks |= Marks::EARLY;
        }
        if matches!(exit, Exit::Jump | Exit::Divergent { .. }) {
            (0..successors.len()).for_each(|successor| self.gather(block, successor, &mut state));
        }
        let goes_direct = stop == Stop::Block(target) && self.plans[target.index()].entry == Entry::Direct;
        match (self.lanes(block, successor), plan.saves_exec) {
            (Lanes::Where(mask, side), true) if goes_direct => {
                self.saved[block.index()] =
                    self.masks.compute(if side { AND_SAVE } else { AND_NOT_SAVE }, &[mask.parts]);
            }
            (Lanes::Where(mask, side), false) if goes_direct => {
                self.masks.set(EXEC, if side { AND } else { AND_NOT }, &[EXEC, mask.parts])
            }
            (_, true) => self.saved[block.index()] = self.masks.compute(MOVE, &[EXEC]),
            (_, false) => {}
        }

        let around = self.routes.structure.innermost(block);
        match exit {
            Exit::Scalar { .. } => self.masks.emit(Kind::Machine(Opcode::SCbranchScc1), None, &[]),
            Exit::Any { mask, .. } => self.masks.emit(Kind::BranchIfAny, None, &[mask]),
            _ if target > block => {
                self.close();
                return self.depart(stop, plan.edge_index[successor], state);
            }
            _ => {
                let diverges = around.filter(|&id| self.routes.uniformity.loops[id].diverges);
                diverges.iter().for_each(|_| self.masks.emit(Kind::Machine(Opcode::SCbranchExecnz), None, &[]));
                self.close();
                self.loop_back(block, self.current(), &state);
                return diverges.into_iter().for_each(|id| self.depart(Stop::LoopEnd(id), 0, state.clone()));
            }
        }
        self.close();
        let branch = self.current();
        for successor in [first, 1 - first] {
            let target = successors[successor];
            if target <= block {
                self.loop_back(block, branch, &state);
                continue;
            }
            let (stop, mut state) = (self.routes.next(block, target), state.clone());
            self.gather(block, successor, &mut state);
            if self.masks.insts.is_empty() && stop == Stop::Block(target) {
                self.depart_from(branch, stop, plan.edge_index[successor], state);
            } else {
                self.follow(branch, around);
                self.close();
                self.depart(stop, 0, state);
            }
        }
    }

    fn loop_back(&mut self, latch: Block, from: u32, state: &State) {
        let id = self.routes.structure.innermost(latch).expect("a latch is in its loop");
        let successors = &mut self.nodes[from as usize].links_mut(Graph::Wave).successors;
        successors.push(Edge::default());
        let slot = successors.len() - 1;
        self.link(from, slot, self.loops[id.index()].header);
        for &(variable, operands) in &self.carried[id] {
            let parts = value(state, variable).unwrap_or(NO_LANES);
            (0..self.masks.dwords())
                .for_each(|dword| self.masks.body.operands[operands + 2 * dword + 1].part = parts[dword]);
        }
    }

    /// The lanes' edges are the source program's, ordered as the branch or fork takes them.
    fn link_lanes(&mut self) {
        for (block, data) in &self.routes.function.blocks {
            let links = self.nodes[self.bodies[block.index()] as usize].links_mut(Graph::Lanes);
            links.predecessors = data.predecessors.iter().map(|from| self.bodies[from.index()]).collect();
            let edges = data.successors.iter().zip(self.plans[block.index()].edge_index);
            links.successors = edges.map(|(to, index)| Edge { to: self.bodies[to.index()], index }).collect();
            if let Exit::Scalar { negated: true }
            | Exit::Any { negated: true, .. }
            | Exit::Divergent { negated: true, .. } = self.blocks[block.index()].exit
            {
                links.successors.swap(0, 1);
            }
        }
    }
}

fn value(state: &State, variable: Variable) -> Option<MaskParts> {
    state.binary_search_by_key(&variable, |entry| entry.0).ok().map(|index| state[index].1)
}

fn assign(state: &mut State, variable: Variable, parts: MaskParts) {
    match state.binary_search_by_key(&variable, |entry| entry.0) {
        Ok(index) => state[index].1 = parts,
        Err(index) => state.insert(index, (variable, parts)),
    }
}
