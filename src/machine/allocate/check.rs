//! A symbolic check of an allocation, which shares no logic with the allocator.
//!
//! It runs the program on names instead of numbers: each location holds the set of values that it is known to equal,
//! copies carry sets along, and where paths meet the sets are intersected. Every source must then be found in its
//! register. This is the method of regalloc2's checker, run once for each class on that class's graph.

use rustc_hash::FxHashMap;
use wavelc_isel::mir::{Body, Class, Inst, Kind, Marks, Operand, Part};
use wavelc_targets::{Reg, Target, Traits};

use super::{Allocation, Location, Move, Place, preserved};
use crate::machine::program::{Graph, Program};

#[derive(Clone, Default, PartialEq)]
struct Facts(FxHashMap<Location, Vec<Part>>);

impl Facts {
    fn read(&self, location: Location) -> Vec<Part> {
        match location {
            Location::Const(bits) => vec![Part::Const(bits)],
            _ => self.0.get(&location).cloned().unwrap_or_default(),
        }
    }

    fn apply(&mut self, step: &Move) {
        if step.swaps {
            let (to, from) = (self.read(step.to), self.read(step.from));
            self.0.extend([(step.to, from), (step.from, to)]);
        } else {
            self.0.insert(step.to, self.read(step.from));
        }
    }

    /// Keeps what `other` knows too, and says whether anything was lost.
    fn meet(&mut self, other: &Facts) -> bool {
        let size = |facts: &Facts| facts.0.values().map(Vec::len).sum::<usize>();
        let before = size(self);
        self.0.retain(|location, names| {
            names.retain(|name| other.0.get(location).is_some_and(|known| known.contains(name)));
            !names.is_empty()
        });
        size(self) != before
    }
}

struct Checker<'a> {
    target: &'a Target,
    program: &'a Program,
    moves: &'a [Move],
    class: Class,
    /// A value that is a constant goes by that constant's name.
    constants: FxHashMap<Part, Part>,
}

pub fn check(program: &Program, allocation: &Allocation, target: &Target) -> Result<(), String> {
    let mut constants = FxHashMap::default();
    for inst in program.insts.iter().filter(|inst| inst.kind == Kind::Copy) {
        if let [Operand { part: def, .. }, Operand { part: constant @ Part::Const(_), .. }] =
            program.body.operands[inst.operands()]
        {
            constants.insert(def, constant);
        }
    }
    let mut checker = Checker { target, program, moves: &allocation.moves, class: Class::Scalar, constants };
    for class in Class::ALL {
        checker.class = class;
        checker.run()?;
    }
    Ok(())
}

impl Checker<'_> {
    fn name(&self, part: Part) -> Part {
        self.constants.get(&part).copied().unwrap_or(part)
    }

    fn run(&self) -> Result<(), String> {
        let (nodes, graph) = (&self.program.nodes, Graph::of(self.class));
        let mut entries: Vec<Option<Facts>> = vec![None; nodes.len()];
        entries[0] = Some(Facts::default());
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for index in 0..nodes.len() {
                let Some(mut facts) = entries[index].clone() else { continue };
                self.run_node(index, &mut facts)?;
                for (slot, edge) in (0..).zip(&nodes[index].links(graph).successors) {
                    let mut facts = facts.clone();
                    self.steps(index, |place| place == Place::Edge(slot) || place == Place::Masked(slot))
                        .for_each(|step| facts.apply(step));
                    if nodes[edge.to as usize].links(graph).predecessors.len() == 1 {
                        self.steps(edge.to as usize, |place| place == Place::Before(0, super::Phase::Arrive))
                            .for_each(|step| facts.apply(step));
                    }
                    self.rename_phis(edge.to as usize, edge.index, &mut facts);
                    match &mut entries[edge.to as usize] {
                        Some(known) => changed |= known.meet(&facts) && edge.to as usize <= index,
                        empty => *empty = Some(facts),
                    }
                }
            }
        }
        Ok(())
    }

    fn steps(&self, node: usize, at: impl Fn(Place) -> bool) -> impl Iterator<Item = &Move> {
        let start = self.moves.partition_point(|step| (step.node as usize) < node);
        self.moves[start..]
            .iter()
            .take_while(move |step| step.node as usize == node)
            .filter(move |step| step.class == self.class && at(step.place))
    }

    /// Wherever a phi's operand is, the phi now is. With an undefined operand it is everywhere.
    fn rename_phis(&self, node: usize, edge: u32, facts: &mut Facts) {
        let body = &self.program.body;
        let phis = self.program.nodes[node].phis.iter().filter(|phi| body.classes[phi.def] == self.class);
        let phis: Vec<(Part, Part)> = phis
            .map(|phi| (Part::Virtual(phi.def), self.name(body.operands[(phi.operands + edge) as usize].part)))
            .collect();
        if phis.iter().any(|phi| phi.1 == Part::Undef) {
            let moved = self.moves.iter().filter(|step| step.class == self.class).flat_map(|step| [step.to, step.from]);
            let named = body
                .operands
                .iter()
                .filter(|operand| operand.part.vreg().is_some_and(|vreg| body.classes[vreg] == self.class))
                .map(|operand| Location::Reg(operand.reg));
            moved.chain(named).for_each(|location| _ = facts.0.entry(location).or_default());
        }
        for names in facts.0.values_mut() {
            let arriving: Vec<Part> =
                phis.iter().filter(|phi| phi.1 == Part::Undef || names.contains(&phi.1)).map(|phi| phi.0).collect();
            names.retain(|name| phis.iter().all(|phi| phi.0 != *name));
            names.extend(arriving);
        }
    }

    fn run_node(&self, index: usize, facts: &mut Facts) -> Result<(), String> {
        let node = &self.program.nodes[index];
        let mut steps = self
            .steps(index, |place| matches!(place, Place::Before(_, phase) if phase != super::Phase::Arrive))
            .peekable();
        for position in 0..=node.insts.len() {
            while let Some(step) =
                steps.next_if(|step| matches!(step.place, Place::Before(next, _) if next as usize == position))
            {
                facts.apply(step);
            }
            if let Some(inst) = self.program.insts_of(node).get(position) {
                self.run_inst(inst, facts)
                    .map_err(|fault| format!("node {index}, instruction {position} ({:?}): {fault}", inst.kind))?;
            }
        }
        Ok(())
    }

    fn run_inst(&self, inst: &Inst, facts: &mut Facts) -> Result<(), String> {
        let body = &self.program.body;
        let is_mine = |operand: &&Operand| operand.part.vreg().is_some_and(|vreg| body.classes[vreg] == self.class);
        check_constraints(body, inst)?;
        for source in body.operands[inst.uses()].iter().filter(is_mine) {
            let found = facts.read(Location::Reg(source.reg));
            if !found.contains(&self.name(source.part)) {
                return Err(format!("{:?} should hold {:?}, and holds {found:?}", source.reg, source.part));
            }
        }
        if inst.kind == Kind::Call {
            let kept = preserved(self.class, self.target);
            facts.0.retain(|location, _| !matches!(location, Location::Reg(reg) if !kept.contains(reg.number())));
        }
        let results: Vec<&Operand> = body.operands[inst.defs()].iter().filter(is_mine).collect();
        if !results.is_empty() {
            facts
                .0
                .values_mut()
                .for_each(|names| names.retain(|name| results.iter().all(|result| result.part != *name)));
        }
        for result in results {
            facts.0.insert(Location::Reg(result.reg), vec![self.name(result.part)]);
        }
        Ok(())
    }
}

fn check_constraints(body: &Body, inst: &Inst) -> Result<(), String> {
    let registers = |dwords: std::ops::Range<usize>| -> Vec<Reg> {
        body.operands[dwords].iter().filter(|dword| dword.part.vreg().is_some()).map(|dword| dword.reg).collect()
    };
    if body.split(inst.operands()).any(|operand| registers(operand).windows(2).any(|pair| pair[1] != pair[0].plus(1))) {
        return Err("a tuple's registers are not neighbours".into());
    }
    let tied = |dwords| {
        body.split(dwords).filter(|operand| body.operands[operand.start].marks.contains(Marks::TIED)).map(registers)
    };
    if !tied(inst.defs()).eq(tied(inst.uses())) {
        return Err("tied operands are in different registers".into());
    }
    let is_untied = |source: &std::ops::Range<usize>| !body.operands[source.start].marks.contains(Marks::TIED);
    let sources: Vec<_> = body.split(inst.uses()).filter(is_untied).flat_map(registers).collect();
    let mut results = registers(inst.defs());
    let scales = if inst.traits().contains(Traits::SCALED) { 2 } else { 0 };
    let addend = body.split(inst.uses().start..inst.uses().end - scales).last().map(registers);
    for result in body.split(inst.defs()) {
        let is_early = body.operands[result.start].marks.contains(Marks::EARLY)
            || inst.traits().contains(Traits::MATRIX) && Some(registers(result.clone())) != addend;
        if is_early && registers(result).iter().any(|reg| sources.contains(reg)) {
            return Err("an early result overlaps a source".into());
        }
    }
    results.sort_unstable();
    if results.windows(2).any(|pair| pair[0] == pair[1]) { Err("two results share a register".into()) } else { Ok(()) }
}
