//! The hazards of gfx9 that a number of wait states between two instructions avoids.

use std::ops::Range;

use wavelc_targets::{
    Bits, Control, Family, Feature, Format, Generation, Opcode, Operand, Reg, Select, Target, Traits,
};

use super::matrix;
use crate::code::{Code, Step, StepId, Unit};
use crate::error::{Checked, ErrorKind, conflict};
use crate::registers::{EXECZ, VCCZ, lanes_of};

/// Two instructions that may be too close.
pub struct Pair<'code> {
    pub first: &'code Step,
    pub second: &'code Step,
    /// The one directly before the second.
    pub between: &'code Step,
    pub target: &'code Target,
}

impl Pair<'_> {
    pub fn reads_result(&self) -> bool {
        self.first.writes.intersects(&self.second.reads)
    }

    pub fn reads_vector_result(&self) -> bool {
        self.first.writes.vectors().intersects(&self.second.reads)
    }

    pub fn overwrites_vector_result(&self) -> bool {
        self.first.writes.vectors().intersects(&self.second.writes)
    }

    fn reads_scalar_result(&self) -> bool {
        self.first.writes.scalars() & self.second.reads.scalars() != 0
    }
}

pub struct Rule {
    pub name: &'static str,
    pub applies: fn(&Target) -> bool,
    pub is_first: fn(&Step) -> bool,
    pub is_second: fn(&Step) -> bool,
    /// The most that `wait_states` can be.
    pub reach: u8,
    pub wait_states: fn(&Pair) -> u8,
}

pub fn when(condition: bool, wait_states: u8) -> u8 {
    if condition { wait_states } else { 0 }
}

pub fn is_valu(step: &Step) -> bool {
    step.unit == Unit::Valu
}

pub fn valu_writes_exec(step: &Step) -> bool {
    is_valu(step) && (step.writes.contains(Reg::EXEC) || step.writes.contains(Reg::EXEC_HI))
}

fn valu_writes_scalar(step: &Step) -> bool {
    is_valu(step) && step.writes.scalars() != 0
}

fn salu_writes_m0(step: &Step) -> bool {
    step.unit == Unit::Salu && step.writes.contains(Reg::M0)
}

fn has_dpp(step: &Step) -> bool {
    matches!(step.instruction.modifiers.control, Control::Dpp { .. })
}

fn is_setreg(step: &Step) -> bool {
    matches!(step.opcode(), Opcode::SSetregB32 | Opcode::SSetregImm32B32)
}

fn is_lane_swap(step: &Step) -> bool {
    matches!(step.opcode(), Opcode::VPermlane16SwapB32 | Opcode::VPermlane32SwapB32)
}

/// The data of a store of more than 64 bits, which is still being read when the next instruction starts.
fn wide_data(step: &Step) -> Option<Operand> {
    let uses = &step.instruction.uses;
    let data = match step.opcode().format() {
        Format::Mubuf | Format::Mtbuf if !matches!(uses[2], Operand::Reg(..)) => uses[3],
        format if format.is_flat_like() => uses[2],
        _ => return None,
    };
    (step.opcode().is(Traits::STORES) && matches!(data, Operand::Reg(_, 3..))).then_some(data)
}

fn writes_part_of_register(step: &Step) -> bool {
    let modifiers = &step.instruction.modifiers;
    match modifiers.control {
        Control::Sdwa { destination, .. } => destination != Select::Dword,
        _ => step.opcode().format() == Format::Vop3 && modifiers.op_sel & 8 != 0,
    }
}

fn is_gfx9(target: &Target) -> bool {
    target.generation() == Generation::Gfx9
}

fn is_gfx942(target: &Target) -> bool {
    target.family == Family::Gfx942
}

const RULES: [Rule; 17] = [
    Rule {
        name: "valu-sgpr-vmem",
        applies: is_gfx9,
        is_first: valu_writes_scalar,
        is_second: |step| step.unit == Unit::Vmem,
        reach: 5,
        wait_states: |pair| when(pair.reads_scalar_result(), 5),
    },
    Rule {
        name: "valu-sgpr-lane-select",
        applies: is_gfx9,
        is_first: valu_writes_scalar,
        is_second: |step| matches!(step.opcode(), Opcode::VReadlaneB32 | Opcode::VWritelaneB32),
        reach: 4,
        wait_states: |pair| when(pair.first.writes.overlaps(pair.second.instruction.uses[1]), 4),
    },
    Rule {
        name: "valu-vcc-div-fmas",
        applies: is_gfx9,
        is_first: |step| is_valu(step) && step.writes.overlaps(Operand::Reg(Reg::VCC, 2)),
        is_second: |step| matches!(step.opcode(), Opcode::VDivFmasF32 | Opcode::VDivFmasF64),
        reach: 4,
        wait_states: |_| 4,
    },
    Rule {
        name: "vgpr-dpp",
        applies: is_gfx9,
        is_first: is_valu,
        is_second: |step| has_dpp(step) || is_lane_swap(step),
        reach: 2,
        wait_states: |pair| when(pair.reads_vector_result(), 2),
    },
    Rule {
        name: "valu-exec-dpp",
        applies: is_gfx9,
        is_first: valu_writes_exec,
        is_second: |step| has_dpp(step) || is_lane_swap(step),
        reach: 5,
        wait_states: |pair| if has_dpp(pair.second) { 5 } else { 4 },
    },
    Rule {
        name: "valu-vccz-execz",
        applies: is_gfx9,
        is_first: |step| valu_writes_exec(step) || is_valu(step) && step.writes.overlaps(Operand::Reg(Reg::VCC, 2)),
        is_second: |step| is_valu(step) && (step.reads.contains(VCCZ) || step.reads.contains(EXECZ)),
        reach: 5,
        wait_states: |_| 5,
    },
    Rule {
        name: "wide-store-data",
        applies: is_gfx9,
        is_first: |step| wide_data(step).is_some(),
        is_second: is_valu,
        reach: 2,
        wait_states: |pair| {
            when(
                wide_data(pair.first).is_some_and(|data| pair.second.writes.overlaps(data)),
                1 + u8::from(is_gfx942(pair.target)),
            )
        },
    },
    Rule {
        name: "setreg-getreg",
        applies: is_gfx9,
        is_first: is_setreg,
        is_second: |step| is_setreg(step) || step.opcode() == Opcode::SGetregB32,
        reach: 2,
        wait_states: |pair| when(pair.first.immediate() & 63 == pair.second.immediate() & 63, 2),
    },
    Rule {
        name: "m0-message",
        applies: is_gfx9,
        is_first: salu_writes_m0,
        is_second: |step| matches!(step.opcode(), Opcode::SSendmsg | Opcode::STtracedata),
        reach: 1,
        wait_states: |_| 1,
    },
    Rule {
        name: "m0-movrel",
        applies: is_gfx9,
        is_first: salu_writes_m0,
        is_second: |step| {
            use Opcode::*;
            matches!(
                step.opcode(),
                SMovrelsB32 | SMovrelsB64 | SMovreldB32 | SMovreldB64 | DsLoadAddtidB32 | DsStoreAddtidB32
            )
        },
        reach: 1,
        wait_states: |_| 1,
    },
    Rule {
        name: "m0-lds-dma",
        applies: is_gfx9,
        is_first: salu_writes_m0,
        is_second: |step| {
            step.unit == Unit::Vmem
                && (step.opcode().is(Traits::READS_M0) || step.instruction.modifiers.bits.contains(Bits::LDS))
        },
        reach: 1,
        wait_states: |_| 1,
    },
    Rule {
        name: "trans-forwarding",
        applies: is_gfx942,
        is_first: |step| step.opcode().is(Traits::TRANSCENDENTAL),
        is_second: |step| is_valu(step) && !step.opcode().is(Traits::TRANSCENDENTAL),
        reach: 1,
        wait_states: |pair| when(pair.reads_result(), 1),
    },
    Rule {
        name: "dst-sel-forwarding",
        applies: is_gfx942,
        is_first: writes_part_of_register,
        is_second: is_valu,
        reach: 1,
        wait_states: |pair| when(pair.reads_vector_result(), 1),
    },
    Rule {
        name: "valu-sgpr-valu",
        applies: is_gfx942,
        is_first: valu_writes_scalar,
        is_second: |step| is_valu(step) && step.reads.scalars() != 0,
        reach: 2,
        wait_states: |pair| when(pair.reads_scalar_result(), 2),
    },
    Rule {
        name: "valu-exec-lane",
        applies: is_gfx942,
        is_first: valu_writes_exec,
        is_second: |step| {
            matches!(step.opcode(), Opcode::VReadlaneB32 | Opcode::VReadfirstlaneB32 | Opcode::VWritelaneB32)
        },
        reach: 4,
        wait_states: |_| 4,
    },
    Rule {
        name: "valu-vgpr-readlane",
        applies: is_gfx942,
        is_first: is_valu,
        is_second: |step| matches!(step.opcode(), Opcode::VReadlaneB32 | Opcode::VReadfirstlaneB32),
        reach: 1,
        wait_states: |pair| when(pair.reads_vector_result(), 1),
    },
    Rule {
        name: "dot-result",
        applies: |target| target.has(Feature::UnifiedRegisterFile),
        is_first: |step| step.opcode().is(Traits::DOT),
        is_second: |step| matches!(step.unit, Unit::Valu | Unit::Vmem | Unit::Lds),
        reach: 3,
        wait_states: |pair| {
            let multiplies_result =
                pair.second.instruction.uses[..2].iter().any(|&factor| pair.first.writes.overlaps(factor));
            let is_same = pair.first.opcode() == pair.second.opcode();
            when(if is_same { multiplies_result } else { pair.reads_result() || pair.overwrites_vector_result() }, 3)
        },
    },
];

fn rules() -> impl Iterator<Item = &'static Rule> {
    RULES.iter().chain(&matrix::RULES)
}

/// The rules that a step can be the first and the second instruction of, a bit for each.
#[derive(Clone, Copy, Default)]
pub struct Role {
    first: u64,
    second: u64,
    reach: u8,
}

impl Role {
    pub fn of(step: &Step, target: &Target) -> Role {
        let mut role = Role::default();
        for (number, rule) in rules().enumerate().filter(|(_, rule)| is_gfx9(target) && (rule.applies)(target)) {
            if (rule.is_first)(step) {
                role.first |= 1 << number;
                role.reach = role.reach.max(rule.reach);
            }
            role.second |= u64::from((rule.is_second)(step)) << number;
        }
        role
    }
}

#[derive(Clone, Copy)]
struct Recent {
    step: StepId,
    rules: u64,
    /// When it ended, and when it ceases to matter.
    end: u64,
    expiry: u64,
}

#[derive(Default)]
pub struct Distances(Vec<Recent>);

impl Distances {
    #[inline]
    pub fn check(&mut self, step: &Step, previous: Option<StepId>, time: Range<u64>, code: &Code) -> Checked {
        let mut kept = 0;
        for index in 0..self.0.len() {
            let recent = self.0[index];
            if recent.rules & step.role.second != 0 {
                let between = &code[previous.unwrap_or(recent.step)];
                let pair = Pair { first: &code[recent.step], second: step, between, target: code.target() };
                check_pair(&pair, recent.rules & step.role.second, time.start - recent.end)?;
            }
            self.0[kept] = recent;
            kept += usize::from(recent.expiry > time.end);
        }
        self.0.truncate(kept);
        if step.role.first != 0 {
            let expiry = time.end + u64::from(step.role.reach);
            self.0.push(Recent { step: step.id, rules: step.role.first, end: time.end, expiry });
        }
        Ok(())
    }
}

fn check_pair(pair: &Pair, numbers: u64, distance: u64) -> Checked {
    for rule in lanes_of(numbers).filter_map(|number| rules().nth(number)) {
        let needed = (rule.wait_states)(pair);
        if distance < needed.into() {
            let message = format_args!("comes {distance} wait states after an instruction that needs {needed}");
            return conflict(ErrorKind::Hazard(rule.name), pair.first.id, message);
        }
    }
    Ok(())
}
