//! Register allocation on SSA form.
//!
//! Each class is coloured in one walk along its own graph. Values are single dwords, so a register can always be freed
//! by moving or spilling one value, and a tuple is just a constraint at its instruction. Spilling is part of the same
//! walk: the value whose next use is furthest gives up its register, and is stored once, right after its definition.
//! Where two nodes disagree on a value's place, a parallel copy on the edge settles it.

pub mod check;
mod choose;
mod demand;
mod edges;
mod hints;
mod next_use;
mod operands;
mod set;
mod slots;
mod snapshot;
mod walk;

use std::cell::OnceCell;
use wavelc_isel::diagnostic::{Diagnostic, Kind, Result};
use wavelc_isel::mir::{Class, Marks};
use wavelc_isel::rules::abi;
use wavelc_targets::{Feature, Reg, Target};

use super::budget::Budget;
use super::liveness::{Liveness, Pressure};
use super::program::Program;
use demand::Demand;
pub use set::Set;

const SGPRS_AT_FULL_OCCUPANCY: u16 = 74;

/// Stands for no register.
const NOWHERE: u16 = u16::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Location {
    Reg(Reg),
    /// A dword of spill space, numbered within its class.
    Slot(u32),
    Const(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// Before this instruction of the node. Stores of the last results come first, and copies for an edge last.
    Before(u32, Phase),
    /// On this wave edge of the node.
    Edge(u8),
    /// At the node's fork, for the lanes of this lane edge alone.
    Masked(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Store,
    Arrive,
    StorePhis,
    Operands,
    Leave,
}

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub node: u32,
    pub place: Place,
    pub class: Class,
    pub to: Location,
    pub from: Location,
    /// The two registers exchange their contents.
    pub swaps: bool,
}

/// The registers that one class may use, by their numbers in its file.
#[derive(Clone, Copy)]
struct Room {
    class: Class,
    allowed: Set,
    /// Staying below this keeps the occupancy that the pressure allows.
    budget: u16,
    /// Not to be taken while others are free: the caller expects them back, and nothing has made us save them yet.
    costly: Set,
    /// They survive calls.
    preserved: Set,
    /// Outside `allowed`, for copies on edges when nothing else is free.
    spare: u16,
    aligns_tuples: bool,
    pairs_instructions: bool,
}

impl Room {
    fn reg(&self, number: u16) -> Reg {
        match self.class {
            Class::Scalar => Reg::sgpr(number),
            Class::Vector | Class::WholeWave => Reg::vgpr(number),
            Class::Accumulator => Reg::agpr(number),
        }
    }

    fn align(&self, width: u16) -> u16 {
        match self.class {
            Class::Scalar => width.next_power_of_two().min(4),
            _ if self.aligns_tuples => width.min(2),
            _ => 1,
        }
    }
}

/// The registers of the operands are in the program itself.
pub struct Allocation {
    /// By node and place, and within those in the order in which they must run.
    pub moves: Vec<Move>,
    /// The spill slots of each class.
    pub slots: [u32; Class::ALL.len()],
    /// The VGPRs whose lanes hold spilled SGPRs.
    pub lane_holders: Vec<Reg>,
    /// The VGPRs that are written in inactive lanes too, those holders among them.
    pub whole_wave: Set,
    /// VGPRs that hold nothing between instructions. The first may carry a value on its way from slot to slot.
    pub spare_vgprs: [Reg; 2],
    /// An even SGPR pair that holds nothing between instructions.
    pub spare_mask: Reg,
}

/// What the walks of all classes share.
struct Shared<'a> {
    liveness: &'a Liveness,
    demand: &'a Demand,
    /// The position of each node, and of the end. A node has one for its phis, each instruction, and its edges.
    starts: &'a [u32],
    next_uses: OnceCell<next_use::NextUses>,
}

pub fn allocate(program: &mut Program, liveness: &Liveness, budget: &Budget, target: &Target) -> Result<Allocation> {
    let demand = Demand::of(program, liveness);
    let mut starts = vec![0];
    program.nodes.iter().for_each(|node| starts.push(starts[starts.len() - 1] + node.insts.len() as u32 + 2));
    let mut hints = hints::Hints::of(program, &demand, &starts);
    let shared = Shared { liveness, demand: &demand, starts: &starts, next_uses: OnceCell::new() };
    let pressure = demand.pressure.iter().fold(Pressure::default(), |highest, &node| highest.max(node));
    let mut files = Files::new(program, budget, target, pressure);

    let (spare_vgprs, spare_mask) = (files.spare_vgprs.map(Reg::vgpr), Reg::sgpr(files.spare_sgprs));
    let mut result = Allocation {
        moves: Vec::new(),
        slots: [0; 4],
        lane_holders: Vec::new(),
        whole_wave: Set::EMPTY,
        spare_vgprs,
        spare_mask,
    };
    for class in [Class::Scalar, Class::WholeWave, Class::Accumulator, Class::Vector] {
        if pressure.of(class) == 0 {
            continue;
        }
        let room = files.room(class);
        let (moves, slots) = walk::colour(program, &shared, &mut hints, room).map_err(|origin| {
            let file = if class == Class::Scalar { "SGPRs" } else { "VGPRs" };
            Diagnostic::new(Kind::OutOfResources, format!("this instruction needs more {file} than the function may use"))
                .at(origin)
                .note(format!("it may use {} of them", room.allowed.count()))
                .help("allow fewer waves with \"amdgpu-waves-per-eu\", or smaller workgroups with \"amdgpu-flat-work-group-size\"")
        })?;
        result.moves.extend(moves);
        result.slots[class as usize] = slots;
        if class == Class::Scalar {
            result.lane_holders =
                files.take_whole_wave(slots.div_ceil(target.wave.lanes())).iter().map(Reg::vgpr).collect();
            if result.lane_holders.len() as u32 * target.wave.lanes() < slots {
                let origin = program.insts[0].origin;
                return Err(Diagnostic::new(
                    Kind::OutOfResources,
                    format!("{slots} spilled SGPRs do not fit in the lanes of the VGPRs"),
                )
                .at(origin));
            }
        }
    }
    result.whole_wave = files.whole_wave;
    result.moves.sort_by_key(|step| (step.node, step.place));
    Ok(result)
}

/// Divides the register files between the classes.
struct Files<'a> {
    target: &'a Target,
    budget: &'a Budget,
    pressure: Pressure,
    has_calls: bool,
    scalars: Set,
    vectors: Set,
    /// VGPRs that some operand prescribes.
    prescribed: Set,
    whole_wave: Set,
    spare_vgprs: [u16; 2],
    spare_sgprs: u16,
}

impl<'a> Files<'a> {
    fn new(program: &Program, budget: &'a Budget, target: &'a Target, pressure: Pressure) -> Files<'a> {
        let (mut prescribed, mut prescribed_scalars) = (Set::EMPTY, Set::EMPTY);
        for operand in program
            .body
            .operands
            .iter()
            .filter(|operand| operand.marks.contains(Marks::FIXED) && !operand.reg.is_agpr())
        {
            let set = if operand.reg.is_vgpr() { &mut prescribed } else { &mut prescribed_scalars };
            *set = *set | Set::range(operand.reg.number()..operand.reg.number() + u16::from(operand.width));
        }
        let accumulators = if target.has(Feature::UnifiedRegisterFile) { budget.accumulators(pressure) } else { 0 };
        // The register after a shift's amount must exist. A kernel's last one is a spare anyway.
        let guard = u32::from(target.has(Feature::Shift64HighRegisterBug) && !budget.is_entry);
        let vectors = Set::range(0..((budget.vgprs - accumulators).min(256) - guard) as u16);
        let scalars = Set::range(0..budget.sgprs as u16)
            & !program.summary.reserved.iter().map(|reg| reg.number()).collect::<Set>();
        // A callable function's spares are registers that it need not save.
        let unsaved = |preserved: Set| if budget.is_entry { !Set::EMPTY } else { !preserved };
        let candidates = vectors & !prescribed & unsaved(preserved(Class::Vector, target));
        // Touching a spare must not cost occupancy: a function's are low, and a kernel needs its own only when it is full.
        let pick = |candidates: Set| if budget.is_entry { candidates.last() } else { candidates.first() }.unwrap_or(0);
        let first = pick(candidates);
        let spare_vgprs = [first, pick(candidates & !Set::from_iter([first]))];
        let free_scalars = scalars
            & Set::range(0..SGPRS_AT_FULL_OCCUPANCY)
            & !prescribed_scalars
            & unsaved(preserved(Class::Scalar, target));
        let spare_sgprs = pick(free_scalars.windows(2, 2));
        Files {
            target,
            budget,
            pressure,
            has_calls: program.summary.has_calls(),
            scalars: scalars & !Set::range(spare_sgprs..spare_sgprs + 2),
            vectors: vectors & !Set::from_iter(spare_vgprs),
            prescribed,
            whole_wave: Set::EMPTY,
            spare_vgprs,
            spare_sgprs,
        }
    }

    /// The VGPRs that keep the occupancy that the pressure allows, with a little room for gathering tuples.
    fn vector_budget(&self) -> u16 {
        let needed = self.pressure.of(Class::Vector) + self.pressure.of(Class::WholeWave) + self.whole_wave.count();
        let accumulators = self.pressure.of(Class::Accumulator);
        let total = self.target.vgprs_for_waves(
            self.target.waves_for_vgprs(self.target.total_vgprs(needed, accumulators)).min(self.budget.waves),
        );
        let shared = if self.target.has(Feature::UnifiedRegisterFile) { accumulators } else { 0 };
        (total.saturating_sub(shared) & !3).max(needed).min(256) as u16
    }

    /// Sets VGPRs aside for whole-wave values. A callee keeps the active lanes of preserved registers only.
    fn take_whole_wave(&mut self, count: u32) -> Set {
        let mut taken = Set::EMPTY;
        for _ in 0..count.min(self.vectors.count() / 2) {
            let free = self.vectors & !self.prescribed;
            let choice = match self.has_calls {
                true => (free & preserved(Class::Vector, self.target)).first(),
                false => (free & Set::range(0..self.vector_budget())).last().or(free.first()),
            };
            let Some(reg) = choice else { break };
            self.vectors.remove(reg);
            self.whole_wave.insert(reg);
            taken.insert(reg);
        }
        taken
    }

    fn room(&mut self, class: Class) -> Room {
        let (allowed, budget, spare) = match class {
            Class::Scalar => {
                let extra = self.target.extra_sgprs(true, true);
                let waves = self.target.waves_for_sgprs(self.pressure.of(class) + extra).min(self.budget.waves);
                (self.scalars, (self.target.sgprs_for_waves(waves) - extra) as u16, self.spare_sgprs)
            }
            Class::WholeWave => {
                let taken = self.take_whole_wave(self.pressure.of(class) + 4);
                let spare = taken.first().unwrap_or(0);
                (taken & !Set::from_iter([spare]), 256, spare)
            }
            Class::Accumulator => {
                let last = self.budget.accumulators(self.pressure) as u16 - 1;
                (Set::range(0..last), self.pressure.of(class) as u16, last)
            }
            Class::Vector => (self.vectors, self.vector_budget(), self.spare_vgprs[0]),
        };
        let costly = if self.budget.is_entry { Set::EMPTY } else { preserved(class, self.target) };
        let aligns_tuples = self.target.has(Feature::AlignedVgprTuples);
        Room {
            class,
            allowed,
            budget,
            costly,
            preserved: preserved(class, self.target),
            spare,
            aligns_tuples,
            pairs_instructions: class == Class::Vector && self.target.has(Feature::DualIssue),
        }
    }
}

/// The registers that a callee gives back as it found them.
pub fn preserved(class: Class, target: &Target) -> Set {
    Set::from_words(abi::preserved(class, target))
}
