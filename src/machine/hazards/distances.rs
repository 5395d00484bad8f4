//! Keeps the distances that [`Distances`] asks for, with `s_nop`, and gfx9's VCCZ flag up to date.

use smallvec::SmallVec;
use wavelc_targets::{Cause, Distances, Event, Generation, Instruction, Opcode, Operand, Reg, Target};

use super::{VCC, grow, scalars};
use crate::machine::code::Code;
use crate::machine::flow::{Edits, Forward, is_call, leaves_function};

/// The most wait states of one `s_nop`.
const LONGEST_NOP: u8 = 8;

pub fn insert(code: &mut Code, target: &Target) {
    let distances = Distances::new(target);
    if code.instructions.iter().any(|instruction| distances.may_suffer(instruction)) {
        let follows_common = code
            .instructions
            .iter()
            .any(|it| Distances::minds_vector_writes(it) || it.opcode == Opcode::VAccvgprReadB32);
        Pass { distances, target, follows_common, recent: Vec::new() }.run(code, State::default(), target);
    }
}

#[derive(Clone, Copy)]
struct Recent {
    event: Event,
    /// The fewest wait states since the event.
    age: u8,
    lifetime: u8,
}

#[derive(Default)]
struct State {
    recent: SmallVec<[Recent; 4]>,
    /// Only a half of VCC was written last, which leaves VCCZ as it was.
    has_stale_vccz: bool,
}

struct Pass<'a> {
    distances: Distances<'a>,
    target: &'a Target,
    /// Whether the common events matter to any instruction of the function.
    follows_common: bool,
    recent: Vec<Recent>,
}

impl Forward for Pass<'_> {
    type State = State;

    fn walk(&mut self, block: usize, code: &Code, state: &State, edits: &mut Edits) -> State {
        self.recent.clear();
        self.recent.extend_from_slice(&state.recent);
        let mut has_stale_vccz = state.has_stale_vccz;
        for (position, instruction) in code.block(block).iter().enumerate() {
            if has_stale_vccz && matches!(instruction.opcode, Opcode::SCbranchVccz | Opcode::SCbranchVccnz) {
                let vcc = Operand::Reg(Reg::VCC, 2);
                edits.insert(position, Instruction::new(Opcode::SMovB64, &[vcc], &[vcc]));
                self.pass_time(1);
                has_stale_vccz = false;
            } else if instruction.writes(Operand::Reg(Reg::VCC, 2)) && self.target.generation() == Generation::Gfx9 {
                has_stale_vccz = scalars(&instruction.defs) & VCC != VCC;
            }
            let mut missing = self.missing(instruction);
            while missing > 0 {
                let states = missing.min(LONGEST_NOP);
                edits.insert(position, Instruction::immediate(Opcode::SNop, (states - 1).into()));
                self.pass_time(states);
                missing -= states;
            }
            // A wave that takes a conditional branch does not run the `s_branch` after it.
            let follows_branch =
                || code.block(block)[..position].last().is_some_and(|it| it.opcode.is_relative_branch());
            if instruction.opcode != Opcode::SBranch || !follows_branch() {
                self.issue(instruction);
            }
        }
        State { recent: SmallVec::from_slice(&self.recent), has_stale_vccz }
    }

    fn join(into: &mut State, from: &State, _: bool) -> bool {
        let mut has_changed = grow(&mut into.has_stale_vccz, from.has_stale_vccz);
        for recent in &from.recent {
            match into.recent.iter_mut().find(|known| known.event == recent.event) {
                Some(known) if known.age <= recent.age => continue,
                Some(known) => known.age = recent.age,
                None => into.recent.push(*recent),
            }
            has_changed = true;
        }
        has_changed
    }
}

/// Nearly every vector instruction leaves such an event.
fn is_common(event: &Event) -> bool {
    matches!(event.cause, Cause::ValuWritesVector | Cause::LoadWrites)
}

impl Pass<'_> {
    /// The wait states that must come before the instruction.
    fn missing(&self, instruction: &Instruction) -> u8 {
        if self.recent.is_empty() {
            return 0;
        }
        if leaves_function(instruction) {
            // What follows may be anything, but the jump is one wait state and a callee's first wait another. Plain
            // vector writes are left for the code after a call to assume.
            let distance = 1 + u8::from(is_call(instruction));
            let others = self.recent.iter().filter(|recent| !is_common(&recent.event));
            return others.map(|recent| (recent.lifetime - recent.age).saturating_sub(distance)).max().unwrap_or(0);
        }
        let relevant = self.recent.iter().filter(|recent| match recent.event.cause {
            Cause::ValuWritesScalar => self.distances.minds_scalar_writes(instruction),
            _ => !is_common(&recent.event) || Distances::minds_vector_writes(instruction),
        });
        let missing = |recent: &Recent| self.distances.required(&recent.event, instruction).saturating_sub(recent.age);
        relevant.map(missing).max().unwrap_or(0)
    }

    fn pass_time(&mut self, states: u8) {
        self.recent.retain_mut(|recent| {
            recent.age += states;
            recent.age < recent.lifetime
        });
    }

    fn issue(&mut self, instruction: &Instruction) {
        let distances = &self.distances;
        for index in 0..self.recent.len() {
            let recent = self.recent[index];
            if let Some(event) = distances.worsened(&recent.event, instruction) {
                self.recent.push(Recent { event, ..recent });
            }
        }
        // The hardware reads four bits of an `s_nop` on some processors, and three on others.
        let extra =
            if instruction.opcode == Opcode::SNop { instruction.modifiers.immediate as u8 % LONGEST_NOP } else { 0 };
        self.pass_time(1 + extra);
        let (distances, recent) = (&self.distances, &mut self.recent);
        distances.events(instruction, |event| {
            if self.follows_common || !is_common(&event) {
                recent.push(Recent { event, age: 0, lifetime: distances.lifetime(&event) });
            }
        });
        if is_call(instruction) {
            recent.clear();
            for first in (Reg::vgpr(0).0..Reg::COUNT as u16).step_by(128) {
                let registers = Operand::Reg(Reg(first), 128);
                let event = Event { cause: Cause::ValuWritesVector, registers, opcode: instruction.opcode, detail: 0 };
                recent.extend(
                    Some(Recent { event, age: 1, lifetime: distances.lifetime(&event) })
                        .filter(|it| it.age < it.lifetime),
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::machine::hazards::insert;
    use crate::machine::listing::check;

    #[test]
    fn every_gfx9() {
        check(
            insert,
            "gfx900",
            "
              v_readfirstlane_b32 s4, v0
              s_nop 1
            + s_nop 2
              global_load_dword v1, v0, s[4:5]
              v_readfirstlane_b32 s6, v0
            + s_nop 3
              v_readlane_b32 s7, v0, s6
              v_div_scale_f32 v2, vcc, v3, v3, v4
              v_mov_b32_e32 v5, 0
            + s_nop 2
              v_div_fmas_f32 v2, v2, v3, v4
            + s_nop 1
              v_mov_b32_dpp v3, v2 row_shr:1 row_mask:0xf bank_mask:0xf
              global_store_dwordx3 v[8:9], v[4:6], off
            + s_nop 0
              v_mov_b32_e32 v6, 0
              s_mov_b32 m0, s0
            + s_nop 0
              s_sendmsg sendmsg(MSG_INTERRUPT)
              s_setreg_b32 hwreg(HW_REG_MODE, 0, 4), s0
            + s_nop 1
              s_getreg_b32 s0, hwreg(HW_REG_MODE)
              s_mov_b32 vcc_lo, 0
            + s_mov_b64 vcc, vcc
              s_cbranch_vccz L1
            L1:
              s_endpgm",
        );
    }

    #[test]
    fn the_shortest_path_counts() {
        check(
            insert,
            "gfx900",
            "
              s_mov_b32 s0, 0
            L1:
            + s_nop 3
              global_load_dword v1, v0, s[4:5]
              v_readfirstlane_b32 s4, v0
              s_cbranch_scc1 L1
            L2:
              s_endpgm",
        );
    }

    #[test]
    fn a_jump_after_a_taken_branch_is_no_wait_state() {
        check(
            insert,
            "gfx900",
            "
              s_mov_b32 s0, 0
            L1:
            + s_nop 3
              global_load_dword v1, v0, s[4:5]
              v_readfirstlane_b32 s4, v0
              s_cbranch_scc1 L1
              s_branch L2
            L2:
              s_endpgm",
        );
    }

    #[test]
    fn gfx942_forwarding() {
        check(
            insert,
            "gfx942",
            "
              v_cmp_eq_u32_e32 vcc, 0, v0
            + s_nop 1
              v_cndmask_b32_e32 v1, v2, v3, vcc
            + s_nop 0
              v_readfirstlane_b32 s0, v1
              v_rcp_f32_e32 v1, v1
              v_sqrt_f32_e32 v1, v1
            + s_nop 0
              v_fma_f16 v2, v1, v1, v1 op_sel:[0,0,0,1]
            + s_nop 0
              v_mov_b32_e32 v3, v2
              s_endpgm",
        );
    }

    #[test]
    fn matrix_results() {
        for (processor, mfma, nops) in [
            ("gfx908", "v_mfma_f32_16x16x16f16", "s_nop 7\n+ s_nop 1"),
            ("gfx90a", "v_mfma_f32_16x16x16f16", "s_nop 7\n+ s_nop 2"),
            ("gfx942", "v_mfma_f32_16x16x16_f16", "s_nop 6"),
            ("gfx950", "v_mfma_f32_16x16x16_f16", "s_nop 7"),
        ] {
            check(
                insert,
                processor,
                &format!(
                    "
                  v_mov_b32_e32 v0, 0
                + s_nop 1
                  {mfma} a[0:3], v[0:1], v[2:3], a[0:3]
                  {mfma} a[0:3], v[0:1], v[2:3], a[0:3]
                + {nops}
                  v_accvgpr_read_b32 v4, a2
                  s_endpgm"
                ),
            );
        }
    }

    #[test]
    fn a_part_of_a_single_precision_result_as_an_addend() {
        check(
            insert,
            "gfx942",
            "
              v_mfma_f32_32x32x2_f32 v[16:31], v0, v1, v[16:31]
            + s_nop 7
            + s_nop 7
              v_mfma_f32_16x16x16_f16 v[4:7], v[0:1], v[2:3], v[28:31]
              s_endpgm",
        );
    }

    #[test]
    fn random_rounding_writes_part_of_a_register() {
        check(
            insert,
            "gfx950",
            "
              v_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, v3
            + s_nop 0
              v_mov_b32_e32 v1, v0
              s_endpgm",
        );
    }

    #[test]
    fn hazards_do_not_cross_calls() {
        check(
            insert,
            "gfx900",
            "callable
              s_swappc_b64 s[30:31], s[4:5]
            + s_nop 0
              v_mov_b32_dpp v3, v0 row_shr:1 row_mask:0xf bank_mask:0xf
              v_readlane_b32 s34, v40, 0
            + s_nop 3
              s_setpc_b64 s[30:31]",
        );
    }

    #[test]
    fn gfx10_denormal_mode() {
        check(
            insert,
            "gfx1030",
            "
              global_atomic_fmin v[0:1], v2, off
            + s_nop 2
              s_denorm_mode 0
              s_endpgm",
        );
    }
}
