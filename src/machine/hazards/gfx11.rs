//! The hazards of gfx11, where the VALU forwards some results too early or too late.

use smallvec::SmallVec;
use wavelc_targets::{
    Dependency, Feature, Format, Instruction, Opcode, Operand, OperandType, Target, Traits, WaveSize,
};

use super::{EXEC, ScalarSet, VCC, grow, scalars, scalars_read, scalars_written, separate_from_cmpx};
use crate::machine::code::Code;
use crate::machine::flow::{Edits, Forward, is_call, leaves_function, positioned_bundles};

pub fn insert(code: &mut Code, target: &Target) {
    let entry = State { follows_cmpx: !code.is_entry, ..State::default() };
    Pass { target }.run(code, entry, target);
}

/// A transcendental's result is unsafe to read until more VALUs, or more transcendentals, than these have followed it.
const TRANSCENDENTAL_VALUS: u8 = 5;
const TRANSCENDENTAL_OTHERS: u8 = 1;
/// In wave64, a VALU may not read two results from either side of a scalar write to EXEC, if there are at most so many
/// VALUs between the two results, and after the second.
const BETWEEN_RESULTS: u8 = 2;
const AFTER_RESULTS: u8 = 4;

/// A VALU's result that may still be in the pipeline.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Recent {
    registers: Operand,
    /// The VALUs that have followed it.
    valus: u8,
    /// For a transcendental's result, how many more transcendentals make it safe.
    transcendentals_needed: u8,
    /// The VALUs that lay between it and the first scalar write to EXEC after it.
    valus_before_exec: u8,
}

const NO_EXEC_WRITE: u8 = u8::MAX;

#[derive(Clone, Default)]
struct State {
    recent: SmallVec<[Recent; 8]>,
    follows_cmpx: bool,
    /// The results of the WMMAs that may have been the last VALU.
    wmma_results: SmallVec<[Operand; 2]>,
    /// In wave64: read as a lane mask by a VALU, and not written since.
    masks: ScalarSet,
    /// Those masks that a SALU, or a VALU, has since overwritten. They are unsafe to read.
    rewritten_by_salu: ScalarSet,
    rewritten_by_valu: ScalarSet,
}

impl State {
    fn note_wait(&mut self, wait: &Instruction) {
        let keep = |counter: Dependency, set: ScalarSet| if counter.is_drained_by(wait) { !set } else { !0 };
        self.rewritten_by_salu &= keep(Dependency::SaluToSgpr, !0);
        self.rewritten_by_valu &= keep(Dependency::ValuToVcc, VCC) & keep(Dependency::ValuToSgpr, !VCC);
        if Dependency::ValuToVgpr.is_drained_by(wait) {
            self.recent.clear();
        }
    }

    fn reads_transcendental(&self, reads: impl Fn(Operand) -> bool) -> bool {
        let is_unsafe = |recent: &Recent| recent.transcendentals_needed > 0 && recent.valus <= TRANSCENDENTAL_VALUS;
        self.recent.iter().any(|recent| is_unsafe(recent) && reads(recent.registers))
    }

    fn reads_across_exec(&self, reads: impl Fn(Operand) -> bool) -> bool {
        let mut firsts =
            self.recent.iter().filter(|first| first.valus_before_exec != NO_EXEC_WRITE && reads(first.registers));
        firsts.any(|first| {
            let is_second = |second: &Recent| {
                let between = first.valus.wrapping_sub(second.valus + 1);
                (first.valus_before_exec..=BETWEEN_RESULTS).contains(&between) && second.valus <= AFTER_RESULTS
            };
            self.recent.iter().any(|second| is_second(second) && reads(second.registers))
        })
    }
}

struct Pass<'a> {
    target: &'a Target,
}

impl Forward for Pass<'_> {
    type State = State;

    fn walk(&mut self, block: usize, code: &Code, state: &State, edits: &mut Edits) -> State {
        let mut state = state.clone();
        for (position, bundle) in positioned_bundles(code.block(block)) {
            let instruction = &bundle[0];
            let format = instruction.opcode.format();
            if let Some(wait) = self.wait_before(bundle, &state) {
                edits.insert(position, wait);
                state.note_wait(&wait);
            }
            if leaves_function(instruction) && !state.wmma_results.is_empty() {
                edits.insert(position, Instruction::immediate(Opcode::VNop, 0));
            }
            if format.is_vector_alu() {
                let mut sources = instruction.uses[..2].iter().filter(|_| instruction.opcode.is(Traits::MATRIX));
                let follows_its_wmma = sources.any(|source| state.wmma_results.iter().any(|it| it.overlaps(*source)));
                let nop = follows_its_wmma.then(|| Instruction::immediate(Opcode::VNop, 0));
                if let Some(between) = separate_from_cmpx(instruction, &mut state.follows_cmpx).or(nop) {
                    edits.insert(position, between);
                    self.issue_valu(&[between], &mut state);
                }
                self.issue_valu(bundle, &mut state);
            } else if instruction.opcode == Opcode::SWaitcntDepctr {
                state.note_wait(instruction);
            } else if is_call(instruction) {
                state = State { follows_cmpx: true, ..State::default() };
            } else if format.is_scalar_alu() {
                self.issue_salu(instruction, &mut state);
            } else if format != Format::Smem {
                // The hardware drains the VALU before it lets these read a VGPR.
                state.recent.clear();
            }
        }
        state
    }

    fn join(into: &mut State, from: &State, _: bool) -> bool {
        fn union<A: smallvec::Array<Item: Copy + PartialEq>>(into: &mut SmallVec<A>, from: &[A::Item]) -> bool {
            let known = into.len();
            for item in from {
                if !into.contains(item) {
                    into.push(*item);
                }
            }
            into.len() > known
        }
        union(&mut into.recent, &from.recent)
            | union(&mut into.wmma_results, &from.wmma_results)
            | grow(&mut into.follows_cmpx, from.follows_cmpx)
            | grow(&mut into.masks, from.masks)
            | grow(&mut into.rewritten_by_salu, from.rewritten_by_salu)
            | grow(&mut into.rewritten_by_valu, from.rewritten_by_valu)
    }
}

impl Pass<'_> {
    /// The `s_waitcnt_depctr` that the bundle needs.
    fn wait_before(&self, bundle: &[Instruction], state: &State) -> Option<Instruction> {
        let rewritten = state.rewritten_by_salu | state.rewritten_by_valu;
        if state.recent.is_empty() && rewritten == 0 {
            return None;
        }
        let leaves = leaves_function(&bundle[0]);
        let is_valu = bundle[0].opcode.format().is_vector_alu();
        let reads = |registers| leaves || bundle.iter().any(|instruction| instruction.reads(registers));
        let read = match () {
            _ if rewritten == 0 => 0,
            _ if leaves => !0,
            _ => scalars_read(&bundle[0]) | if is_valu { EXEC } else { 0 },
        };
        let needs_results =
            (is_valu || leaves) && (state.reads_transcendental(reads) || state.reads_across_exec(reads));
        let counters = [
            (Dependency::ValuToVgpr, needs_results),
            (Dependency::SaluToSgpr, read & state.rewritten_by_salu != 0),
            (Dependency::ValuToVcc, read & state.rewritten_by_valu & VCC != 0),
            (Dependency::ValuToSgpr, read & state.rewritten_by_valu & !VCC != 0),
        ];
        let drained: i32 = counters.iter().map(|&(counter, is_needed)| counter.mask() * i32::from(is_needed)).sum();
        (drained != 0).then(|| Instruction::immediate(Opcode::SWaitcntDepctr, Dependency::none(self.target) & !drained))
    }

    fn issue_valu(&self, bundle: &[Instruction], state: &mut State) {
        let instruction = &bundle[0];
        let is_wave64 = self.target.wave == WaveSize::Wave64;
        let is_transcendental =
            instruction.opcode.is(Traits::TRANSCENDENTAL) && self.target.has(Feature::TranscendentalUseHazard);
        state.recent.retain(|recent| {
            recent.valus += 1;
            recent.transcendentals_needed = recent.transcendentals_needed.saturating_sub(is_transcendental.into());
            let may_cross_exec = match recent.valus_before_exec {
                NO_EXEC_WRITE => is_wave64 && recent.valus <= AFTER_RESULTS,
                _ => recent.valus <= BETWEEN_RESULTS + 1 + AFTER_RESULTS,
            };
            may_cross_exec || recent.transcendentals_needed > 0 && recent.valus <= TRANSCENDENTAL_VALUS
        });
        if is_wave64 || is_transcendental {
            let transcendentals_needed = if is_transcendental { TRANSCENDENTAL_OTHERS + 1 } else { 0 };
            let results = instruction.defs.into_iter().filter(|def| def.is_vgpr());
            let recent =
                |registers| Recent { registers, valus: 0, transcendentals_needed, valus_before_exec: NO_EXEC_WRITE };
            state.recent.extend(results.map(recent));
        }
        state.wmma_results.clear();
        state.wmma_results.extend(instruction.opcode.is(Traits::MATRIX).then_some(instruction.defs[0]));
        if !is_wave64 {
            return;
        }
        let written = scalars_written(instruction) & state.masks;
        state.rewritten_by_valu |= written;
        state.masks &= !written;
        if instruction.opcode.is(Traits::READS_VCC) {
            state.masks |= VCC;
        } else if instruction.opcode.info().uses.get(2).is_some_and(|slot| slot.ty == OperandType::Mask) {
            state.masks |= scalars(&instruction.uses[2..3]) & !EXEC;
        }
    }

    fn issue_salu(&self, instruction: &Instruction, state: &mut State) {
        if self.target.wave == WaveSize::Wave32 {
            return;
        }
        let written = scalars_written(instruction);
        state.rewritten_by_salu |= written & state.masks;
        state.masks &= !written;
        if written & EXEC != 0 {
            for recent in state.recent.iter_mut().filter(|recent| recent.valus <= BETWEEN_RESULTS) {
                recent.valus_before_exec = recent.valus_before_exec.min(recent.valus);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use wavelc_isel::mir::{Reference, ReferenceKind};
    use wavelc_targets::{Operand, Target, WaveSize};

    use crate::machine::hazards::insert;
    use crate::machine::listing::{check, read};

    #[test]
    fn transcendental_results() {
        check(
            insert,
            "gfx1100",
            "
              v_rcp_f32_e32 v0, v0
              s_cbranch_scc1 L1
            L1:
            + s_waitcnt_depctr depctr_va_vdst(0)
              v_dual_mov_b32 v2, v5 :: v_dual_mov_b32 v3, v0
              v_rcp_f32_e32 v0, v0
              v_rcp_f32_e32 v1, v1
              v_rcp_f32_e32 v2, v2
              v_mov_b32_e32 v3, v0
              ds_store_b32 v4, v5
              v_mov_b32_e32 v3, v2
              s_endpgm",
        );
        check(
            insert,
            "gfx1150",
            "
              v_rcp_f32_e32 v0, v0
              v_mov_b32_e32 v3, v0
              s_endpgm",
        );
    }

    #[test]
    fn wave64_forwarding_and_masks() {
        check(
            insert,
            "gfx1100 wave64",
            "
              v_mov_b32_e32 v0, 0
              s_mov_b64 exec, s[0:1]
              v_mov_b32_e32 v1, 0
              v_add_f32_e32 v2, v1, v1
            + s_waitcnt_depctr depctr_va_vdst(0)
              v_add_f32_e32 v2, v0, v1
              v_cndmask_b32_e64 v0, v1, v2, s[2:3]
              s_mov_b64 s[2:3], 0
            + s_waitcnt_depctr depctr_sa_sdst(0)
              v_cndmask_b32_e64 v0, v1, v2, s[2:3]
              v_cmp_eq_u32_e64 s[2:3], 0, v0
              v_mov_b32_e32 v0, s8
            + s_waitcnt_depctr depctr_va_sdst(0)
              v_mov_b32_e32 v0, s2
              s_mov_b64 s[2:3], 0
              v_mov_b32_e32 v0, s2
              s_endpgm",
        );
    }

    #[test]
    fn wmma_chains() {
        check(
            insert,
            "gfx1100",
            "
              v_wmma_f16_16x16x16_f16 v[16:23], v[0:7], v[8:15], v[16:23]
              v_wmma_f16_16x16x16_f16 v[16:23], v[0:7], v[8:15], v[16:23]
            + v_nop
              v_wmma_f16_16x16x16_f16 v[24:31], v[16:23], v[8:15], v[24:31]
              s_endpgm",
        );
    }

    #[test]
    fn a_fix_after_getpc_moves_its_references() {
        let target = Target { wave: WaveSize::Wave64, ..Target::named("gfx1100").unwrap() };
        let lines = ["v_cndmask_b32 v0, v1, v2, s[2:3]", "s_getpc_b64 s[2:3]", "s_add_u32 s2, s2, L0", "s_endpgm"];
        let mut code = read(lines.into_iter(), &target);
        code.references.push(Reference { symbol: code.symbol, kind: ReferenceKind::RelativeLow, addend: 4 });
        insert(&mut code, &target);
        let Operand::Symbol(index) = code.instructions[3].uses[1] else { panic!("nothing was inserted") };
        assert_eq!(code.references[index as usize].addend, 8);
    }
}
