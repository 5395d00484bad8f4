//! The hazards of gfx10.1, which last until some other instruction ends them.

use wavelc_targets::{Dependency, Format, Instruction, Opcode, Operand, Reg, Target, Traits, Waits};

use super::{EXEC, ScalarSet, grow, scalars, scalars_read, scalars_written, separate_from_cmpx};
use crate::machine::code::Code;
use crate::machine::flow::{Edits, Forward, is_call, leaves_function};

pub fn insert(code: &mut Code, target: &Target) {
    let entry = if code.is_entry { State::default() } else { State::AFTER_OTHER_CODE };
    Pass { target }.run(code, entry, target);
}

const LDS: u8 = 1;
const VECTOR_MEMORY: u8 = 2;

#[derive(Clone, Copy, Default)]
struct State {
    /// Read by LDS or vector memory: no scalar instruction may write them.
    read_by_memory: ScalarSet,
    /// Read by scalar memory: no VALU may write them.
    read_by_smem: ScalarSet,
    /// Something other than a VALU read EXEC, so that no VALU may write it.
    has_read_exec: bool,
    follows_cmpx: bool,
    /// The kind of the last access. The other kind may not follow it across a branch.
    access: u8,
    access_before_branch: u8,
}

impl State {
    /// What is cheaper to assume than to end before every call and return.
    const AFTER_OTHER_CODE: State = State {
        read_by_memory: 0,
        read_by_smem: 0,
        has_read_exec: true,
        follows_cmpx: true,
        access: 0,
        access_before_branch: 0,
    };

    /// Notes what an instruction ends and starts.
    fn issue(&mut self, instruction: &Instruction, target: &Target) {
        let (opcode, immediate) = (instruction.opcode, instruction.modifiers.immediate);
        match opcode.format() {
            format if format.is_vector_alu() => {
                self.read_by_memory = 0;
                self.has_read_exec &= scalars_written(instruction) == 0;
            }
            Format::Smem => self.read_by_smem |= scalars(&instruction.uses),
            Format::Sopp if opcode == Opcode::SWaitcnt => {
                let waits = Waits::unpack(immediate, target);
                self.read_by_memory &= if waits == Waits::ALL { 0 } else { !0 };
                self.read_by_smem &= if waits.lgkm == 0 { 0 } else { !0 };
            }
            _ if opcode == Opcode::SWaitcntDepctr => {
                self.read_by_memory &= if Dependency::MemorySources.is_drained_by(instruction) { 0 } else { !0 };
                self.has_read_exec &= !Dependency::SaluToSgpr.is_drained_by(instruction);
            }
            _ if opcode == Opcode::SWaitcntVscnt && immediate == 0 => (self.access, self.access_before_branch) = (0, 0),
            format if format.is_scalar_alu() => {
                if format != Format::Sopp && !opcode.is(Traits::SIDE_EFFECT) {
                    self.read_by_smem = 0;
                }
                self.has_read_exec |= scalars_read(instruction) & EXEC != 0;
                if opcode.is(Traits::BRANCH) {
                    self.access_before_branch |= self.access;
                }
            }
            format => {
                self.read_by_memory |= scalars_read(instruction) | EXEC | 1 << Reg::M0.0;
                self.has_read_exec = true;
                if access(format) != 0 {
                    (self.access, self.access_before_branch) = (access(format), 0);
                }
            }
        }
    }
}

fn access(format: Format) -> u8 {
    match format {
        Format::Ds => LDS,
        _ if format.is_vector_memory() => VECTOR_MEMORY,
        _ => 0,
    }
}

struct Pass<'a> {
    target: &'a Target,
}

impl Forward for Pass<'_> {
    type State = State;

    fn walk(&mut self, block: usize, code: &Code, state: &State, edits: &mut Edits) -> State {
        let (mut state, target) = (*state, self.target);
        let null = Operand::Reg(Reg::NULL, 1);
        for (position, instruction) in code.block(block).iter().enumerate() {
            let mut fix = |state: &mut State, fix: Instruction| {
                edits.insert(position, fix);
                state.issue(&fix, target);
            };
            let (format, written) = (instruction.opcode.format(), scalars_written(instruction));
            let leaves = leaves_function(instruction);
            if format.is_vector_alu() {
                if let Some(between) = separate_from_cmpx(instruction, &mut state.follows_cmpx) {
                    fix(&mut state, between);
                }
                if written & state.read_by_smem != 0 {
                    fix(&mut state, Instruction::new(Opcode::SMovB32, &[null], &[Operand::ZERO]));
                }
                if written & EXEC != 0 && state.has_read_exec {
                    fix(&mut state, Dependency::SaluToSgpr.drain(target));
                }
            } else if state.read_by_memory & if leaves { !0 } else { written } != 0 {
                fix(&mut state, Dependency::MemorySources.drain(target));
            }
            let other_access = if access(format) == 0 { 0 } else { state.access_before_branch & !access(format) };
            if other_access != 0 || leaves && state.access | state.access_before_branch != 0 {
                fix(&mut state, Instruction::new(Opcode::SWaitcntVscnt, &[], &[null]));
            }
            state.issue(instruction, target);
            if is_call(instruction) {
                state = State::AFTER_OTHER_CODE;
            }
        }
        state
    }

    fn join(into: &mut State, from: &State, _: bool) -> bool {
        grow(&mut into.read_by_memory, from.read_by_memory)
            | grow(&mut into.read_by_smem, from.read_by_smem)
            | grow(&mut into.has_read_exec, from.has_read_exec)
            | grow(&mut into.follows_cmpx, from.follows_cmpx)
            | grow(&mut into.access, from.access)
            | grow(&mut into.access_before_branch, from.access_before_branch)
    }
}

#[cfg(test)]
mod tests {
    use crate::machine::hazards::insert;
    use crate::machine::listing::check;

    const HAZARDS: &str = "
          global_load_dword v0, v1, s[0:1]
        + s_waitcnt_depctr depctr_vm_vsrc(0)
          s_mov_b32 s1, 0
          s_load_dword s2, s[4:5], 0x0
        + s_mov_b32 null, 0
          v_readfirstlane_b32 s4, v1
          s_mov_b32 s6, exec_lo
        + s_waitcnt_depctr depctr_sa_sdst(0)
          v_cmpx_eq_u32_e32 0, v1
          v_nop
        + v_mov_b32_e32 v2, v2
          v_permlane16_b32 v3, v2, 0, 0
          s_cbranch_scc1 L1
        L1:
        + s_waitcnt_vscnt null, 0x0
          ds_read_b32 v4, v1
          s_cbranch_scc1 L2
        L2:
        + s_waitcnt_vscnt null, 0x0
          flat_load_dword v6, v[8:9]
          v_mov_b32_e32 v5, 0
          s_mov_b32 exec_lo, s6
          s_endpgm";

    #[test]
    fn gfx101_has_them() {
        check(insert, "gfx1010", HAZARDS);
    }

    #[test]
    fn gfx103_does_not() {
        check(insert, "gfx1030", &HAZARDS.lines().filter(|line| !line.contains('+')).collect::<Vec<_>>().join("\n"));
    }
}
