//! Branches, waits, barriers, messages and hardware registers.

use wavelc_targets::{Feature, Format, Generation, Opcode, Operand, OperandType, Reg, Target, Traits};

use super::Machine;
use crate::code::{Code, Step};
use crate::error::{Checked, ErrorKind, conflict, fault, unsupported};
use crate::float::Mode;
use crate::memory::{PRIVATE_APERTURE, SHARED_APERTURE};
use crate::registers::Source;
use crate::waits::{Counter, Counting};
use crate::wave::{State, Wave};

const MODE: u32 = 1;
const TRAP_STATUS: u32 = 3;
const HARDWARE_ID: u32 = 4;
const MEMORY_BASES: u32 = 15;
/// The number of the die on gfx942.
const FLAT_SCRATCH_LOW: u32 = 20;
const FLAT_SCRATCH_HIGH: u32 = 21;
const HARDWARE_ID_1: u32 = 23;
const SHADER_CYCLES: u32 = 29;

const DEBUG_TRAP: u32 = 3;
const RELEASE_VGPRS: u32 = 3;
const GET_REAL_TIME: u32 = 0x83;

pub fn handles(opcode: Opcode) -> bool {
    use Opcode::*;
    let is_scalar_effect = opcode.format().is_scalar_alu() && opcode.is(Traits::BRANCH | Traits::SIDE_EFFECT);
    match opcode {
        SRfeB64 | SSetvskip | SSetkill | SSendmsghalt | SEndpgmSaved | SEndpgmOrderedPsDone | SWaitEvent => false,
        SGetpcB64 | VNop | VPipeflush | VClrexcp => true,
        _ => is_scalar_effect,
    }
}

/// The counts of an `s_waitcnt` for [`Counter::Vm`] and [`Counter::Lgkm`].
pub fn wait_counts(bits: u32, target: &Target) -> [u32; 2] {
    match target.generation() {
        Generation::Gfx9 => [bits & 15 | bits >> 14 << 4, bits >> 8 & 15],
        Generation::Gfx10 => [bits & 15 | bits >> 14 << 4, bits >> 8 & 63],
        Generation::Gfx11 => [bits >> 10, bits >> 4 & 63],
    }
}

/// The register, first bit and mask of the field that `s_getreg` or `s_setreg` names.
fn hardware_field(bits: u32) -> (u32, u32, u32) {
    let first = bits >> 6 & 31;
    (bits & 63, first, u32::MAX >> (31 - (bits >> 11)) << first)
}

impl Machine<'_> {
    pub(super) fn control(&mut self, step: &Step, wave: &mut Wave, code: &Code) -> Checked {
        use Opcode::*;
        let (target, bits) = (self.target, step.immediate());
        let (result, source) = (step.instruction.defs[0], step.instruction.uses[0]);
        let branch = |wave: &mut Wave, is_taken: bool| {
            wave.pc = wave.pc.wrapping_add_signed(if is_taken { 4 * i64::from(bits as i16) } else { 0 });
        };
        let wait = |wave: &mut Wave, counter| {
            let count = u64::from(wave.uniform(source, target) & 63) + u64::from(bits & 63);
            wave.waits.wait(counter, count);
        };
        let set_m0 = |wave: &mut Wave, mask: u32, value: u32| {
            wave.set_scalar(Reg::M0, wave.scalar(Reg::M0) & !mask | value & mask);
        };
        match step.opcode() {
            SBranch => branch(wave, true),
            SCbranchScc0 => branch(wave, !wave.scc),
            SCbranchScc1 => branch(wave, wave.scc),
            SCbranchVccz => branch(wave, wave.vcc() == 0),
            SCbranchVccnz => branch(wave, wave.vcc() != 0),
            SCbranchExecz => branch(wave, wave.exec() == 0),
            SCbranchExecnz => branch(wave, wave.exec() != 0),
            SGetpcB64 => wave.set(result, wave.pc),
            SCallB64 => {
                wave.set(result, wave.pc);
                branch(wave, true);
            }
            SSetpcB64 | SSwappcB64 => {
                let destination = wave.read(Source::new(source, OperandType::I64, target), 0);
                wave.set(result, wave.pc);
                wave.pc = destination;
            }
            SEndpgm => wave.state = State::Ended,
            SCodeEnd => return fault(ErrorKind::BadInstruction, "the wave ran past the end of its code"),
            STrap if bits & 0xff != DEBUG_TRAP => return fault(ErrorKind::Trap, "the kernel trapped"),
            SSethalt if bits != 0 => return fault(ErrorKind::Trap, "the wave halted"),

            SWaitcnt => {
                let [vm, lgkm] = wait_counts(bits, target);
                wave.waits.wait(Counter::Vm, vm.into());
                wave.waits.wait(Counter::Lgkm, lgkm.into());
            }
            SWaitcntVmcnt => wait(wave, Counter::Vm),
            SWaitcntLgkmcnt => wait(wave, Counter::Lgkm),
            SWaitcntVscnt => wait(wave, Counter::Vs),
            SWaitIdle => {
                [Counter::Vm, Counter::Lgkm, Counter::Vs].into_iter().for_each(|counter| wave.waits.wait(counter, 0))
            }
            SBarrier => {
                if let Some(operation) =
                    wave.waits.outstanding().first().filter(|_| !target.has(Feature::BackOffBarrier))
                {
                    let message = "this processor needs every memory operation waited for before a barrier";
                    return conflict(ErrorKind::Hazard("barrier-no-backoff"), operation.step, message);
                }
                self.late_next.add(wave.number, &wave.waits);
                wave.state = State::AtBarrier;
            }
            SSendmsg if bits == RELEASE_VGPRS && target.generation() == Generation::Gfx11 => release_vgprs(wave, code)?,
            SSendmsgRtnB32 | SSendmsgRtnB64 if bits == GET_REAL_TIME => {
                wave.set(result, self.clock);
                wave.waits.issue(step, Counting::SCALAR, Vec::new(), false);
            }
            SSendmsg | SSendmsgRtnB32 | SSendmsgRtnB64 => return unsupported("this message"),

            SGetregB32 => {
                let (register, first, mask) = hardware_field(bits);
                wave.set(result, ((self.hardware_register(register, wave)? & mask) >> first).into());
            }
            SSetregB32 | SSetregImm32B32 => {
                let (register, first, mask) = hardware_field(bits);
                let value =
                    self.hardware_register(register, wave)? & !mask | wave.uniform(source, target) << first & mask;
                self.set_hardware_register(register, value, wave)?;
            }
            SRoundMode => wave.mode.0 = wave.mode.0 & !0xf | bits & 0xf,
            SDenormMode => wave.mode.0 = wave.mode.0 & !0xf0 | (bits & 0xf) << 4,
            SSetGprIdxOn => {
                set_m0(wave, 0xf0ff, bits << 12 | wave.uniform(source, target) & 0xff);
                wave.mode.0 |= Mode::INDEXES_VGPRS;
            }
            SSetGprIdxOff => wave.mode.0 &= !Mode::INDEXES_VGPRS,
            SSetGprIdxIdx => set_m0(wave, 0xff, wave.uniform(source, target)),
            SSetGprIdxMode => set_m0(wave, 0xf000, bits << 12),
            // The rest affect only timing, tracing and the hazards.
            _ => {}
        }
        Ok(())
    }

    fn hardware_register(&self, register: u32, wave: &Wave) -> Checked<u32> {
        let is_gfx9 = self.target.generation() == Generation::Gfx9;
        Ok(match register {
            MODE => wave.mode.0,
            TRAP_STATUS => wave.trap_status,
            HARDWARE_ID | HARDWARE_ID_1 => wave.number as u32 & 15,
            MEMORY_BASES => (SHARED_APERTURE >> 32 | PRIVATE_APERTURE >> 48) as u32,
            FLAT_SCRATCH_LOW if is_gfx9 => 0,
            FLAT_SCRATCH_LOW => wave.scalar(Reg::FLAT_SCRATCH),
            FLAT_SCRATCH_HIGH if !is_gfx9 => wave.scalar(Reg::FLAT_SCRATCH.plus(1)),
            SHADER_CYCLES => self.clock as u32 & 0xf_ffff,
            _ => return unsupported("this hardware register"),
        })
    }

    fn set_hardware_register(&self, register: u32, value: u32, wave: &mut Wave) -> Checked {
        let is_gfx9 = self.target.generation() == Generation::Gfx9;
        match register {
            MODE if is_gfx9 && value & Mode::SKIPS_VECTORS != 0 => return unsupported("skipping vector instructions"),
            MODE => wave.mode.0 = if is_gfx9 { value } else { value & !Mode::INDEXES_VGPRS },
            TRAP_STATUS => wave.trap_status = value,
            FLAT_SCRATCH_LOW | FLAT_SCRATCH_HIGH if self.target.generation() == Generation::Gfx10 => {
                wave.set(Operand::Reg(Reg::FLAT_SCRATCH.plus((register - FLAT_SCRATCH_LOW) as u16), 1), value.into());
            }
            _ => return unsupported("writing this hardware register"),
        }
        Ok(())
    }
}

/// The message also releases the wave's scratch.
fn release_vgprs(wave: &Wave, code: &Code) -> Checked {
    let kind = ErrorKind::Hazard("dealloc-vgprs");
    let mut outstanding = wave.waits.outstanding().iter().map(|operation| &code[operation.step]);
    if let Some(store) =
        outstanding.find(|step| step.opcode().format() == Format::Scratch && step.opcode().is(Traits::STORES))
    {
        conflict(kind, store.id, "scratch is released while a store to it is outstanding")
    } else if wave.hazards.before_last().is_none_or(|id| code[id].opcode() != Opcode::SNop) {
        fault(kind, "this message needs an `s_nop` before it")
    } else {
        Ok(())
    }
}
