//! What a walk backward over the final order of instructions finds: last uses, pressure, and what crosses calls.

use cranelift_entity::EntityRef;
use wavelc_isel::mir::{Class, Kind, Marks, Operand};

use crate::machine::liveness::{LiveSet, Liveness, Pressure};
use crate::machine::program::Program;

pub struct Demand {
    /// The highest in each node.
    pub pressure: Vec<Pressure>,
    /// Empty if there are no calls.
    pub crosses_call: Vec<bool>,
    /// Whether each phi is used at all.
    pub is_used: Vec<bool>,
    /// For each instruction.
    pub shapes: Vec<Shape>,
}

/// What an instruction asks of the allocator.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    /// A bit for each class that it has an operand of.
    classes: u8,
    /// Those of all its operands.
    marks: Marks,
    pub has_tuple: bool,
}

impl Shape {
    #[inline]
    pub fn has(self, class: Class) -> bool {
        self.classes >> class as u8 & 1 != 0
    }

    /// Whether some operand is prescribed, tied or written early.
    #[inline]
    pub fn is_constrained(self) -> bool {
        self.marks.intersects(Marks::FIXED | Marks::TIED | Marks::EARLY)
    }

    #[inline]
    fn note(&mut self, operand: &Operand, class: usize) {
        self.classes |= 1 << class;
        self.marks |= operand.marks;
        self.has_tuple |= operand.width != 1;
    }
}

impl Demand {
    /// Also marks each value's last use, and each result that is never used, with [`Marks::LAST`].
    pub fn of(program: &mut Program, liveness: &Liveness) -> Demand {
        let (count, has_calls) = (program.body.classes.len(), program.summary.has_calls());
        let mut demand = Demand {
            pressure: Vec::with_capacity(program.nodes.len()),
            crosses_call: vec![false; if has_calls { count } else { 0 }],
            is_used: vec![false; count],
            shapes: vec![Shape::default(); program.insts.len()],
        };
        // In a node with calls, `seen` has all that is live, and some that was.
        let (mut live, mut seen) = (LiveSet::new(liveness), Vec::new());
        for index in 0..program.nodes.len() {
            let Pressure(mut now) = live.start_at_end(program, index);
            let has_calls =
                has_calls && program.insts_of(&program.nodes[index]).iter().any(|inst| inst.kind == Kind::Call);
            if has_calls {
                seen.clear();
                liveness.live_out(program, index, |vreg| seen.push(vreg));
            }
            let (node, body, mut highest) = (&program.nodes[index], &mut program.body, now);
            for (inst, slot) in
                program.insts[node.insts.clone()].iter().zip(&mut demand.shapes[node.insts.clone()]).rev()
            {
                let (results, sources) = body.operands[inst.operands()].split_at_mut(inst.defs().len());
                let mut shape = Shape::default();
                // Results that are never used, or that are written early, take registers beside all else.
                for operand in results.iter_mut() {
                    let Some(vreg) = operand.part.vreg() else { continue };
                    let (is_live, class) = (live.set(vreg, false), body.classes[vreg] as usize);
                    shape.note(operand, class);
                    operand.marks.set(Marks::LAST, !is_live);
                    if !is_live {
                        now[class] += 1;
                        highest[class] = highest[class].max(now[class]);
                    }
                }
                let release = |now: &mut [u32; _], are_early: bool| {
                    let chosen = results.iter().filter(|result| result.marks.contains(Marks::EARLY) == are_early);
                    chosen.filter_map(|result| result.part.vreg()).for_each(|it| now[body.classes[it] as usize] -= 1);
                };
                release(&mut now, false);
                if inst.kind == Kind::Call {
                    seen.retain(|&vreg| live.contains(vreg));
                    seen.iter().for_each(|vreg| demand.crosses_call[vreg.index()] = true);
                }
                // A value that stands twice ends at both.
                for operand in sources.iter_mut() {
                    let Some(vreg) = operand.part.vreg() else { continue };
                    operand.marks.set(Marks::LAST, !live.contains(vreg));
                }
                for operand in sources {
                    let Some(vreg) = operand.part.vreg() else { continue };
                    let (was_live, class) = (live.set(vreg, true), body.classes[vreg] as usize);
                    shape.note(operand, class);
                    now[class] += u32::from(!was_live);
                    highest[class] = highest[class].max(now[class]);
                    seen.extend((has_calls && !was_live).then_some(vreg));
                }
                if shape.marks.contains(Marks::EARLY) {
                    release(&mut now, true);
                }
                *slot = shape;
            }
            node.phis.iter().for_each(|phi| demand.is_used[phi.def.index()] = live.contains(phi.def));
            live.finish(program, index);
            demand.pressure.push(Pressure(highest));
        }
        demand
    }
}
