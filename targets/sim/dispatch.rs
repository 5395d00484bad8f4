//! Runs a launch: sets up each workgroup's waves as the descriptor asks, and takes turns between them.

use wavelc_targets::{Feature, Operand, Reg, WaveSize};

use crate::code::{Code, Unit};
use crate::error::{Checked, Error, ErrorKind, Fault, WaveId, fault};
use crate::execute::{Action, Machine, resource};
use crate::float::Mode;
use crate::garbage::Garbage;
use crate::launch::{Launch, Launcher, Outcome, Prepared};
use crate::load::{Descriptor, Program, UserInput};
use crate::memory::{Lds, Memory, SCRATCH_BASE};
use crate::statistics::Statistics;
use crate::wave::{State, Wave};

/// How many instructions a wave executes before the next has its turn, so that one may spin until another acts.
const TURN: u64 = 2048;

impl Program {
    /// Runs the kernel of this name, or with no name the only one. Workgroups run one after another.
    pub fn run(&self, kernel: Option<&str>, mut launch: Launch) -> Result<Outcome, Error> {
        let kernel = self.kernel(kernel)?;
        let descriptor = &kernel.descriptor;
        let mut memory = Memory::new(&self.image);
        let prepared = launch.prepare(kernel, &mut memory)?;
        let code = Code::new(&self.image, descriptor);
        check_descriptor(descriptor, &code)?;
        let waves = launch.workgroup_size().div_ceil(descriptor.target.wave.lanes().into()) as usize;
        let machine = Machine::new(&descriptor.target, memory, waves > 1, launch.perturb.then_some(launch.seed));
        let garbage = Garbage::new(launch.seed);
        let mut dispatch = Dispatch {
            descriptor,
            launch: &launch,
            prepared,
            code,
            machine,
            garbage,
            statistics: Statistics::default(),
            warning: None,
        };
        let mut launched = 0;
        for z in 0..launch.groups[2] {
            for y in 0..launch.groups[1] {
                for x in 0..launch.groups[0] {
                    dispatch.run_workgroup([x, y, z], waves)?;
                    launched += waves as u64;
                }
            }
        }
        let Dispatch { machine, statistics, warning, .. } = dispatch;
        let instructions = statistics.instructions();
        Ok(Outcome {
            buffers: machine.memory.into_buffers(),
            instructions,
            waves: launched,
            statistics: Some(statistics),
            warning,
        })
    }
}

fn sgprs_of(input: UserInput) -> usize {
    match input {
        UserInput::ScratchResource => 4,
        UserInput::ScratchSize => 1,
        _ => 2,
    }
}

fn check_descriptor(descriptor: &Descriptor, code: &Code) -> Result<(), Error> {
    let Descriptor { target, user_sgprs, .. } = descriptor;
    let wanted = descriptor.user_inputs.iter().copied().map(sgprs_of).sum::<usize>() + descriptor.preloaded.len();
    let system = descriptor.has_workgroup_id.iter().chain([&descriptor.has_workgroup_info]).filter(|&&has| has).count();
    if !code.holds(descriptor.entry) {
        Err(Error::object("the descriptor's entry point lies outside the code"))
    } else if wanted > *user_sgprs {
        Err(Error::object(format_args!("the descriptor enables {wanted} user SGPRs but counts {user_sgprs}")))
    } else if target.has(Feature::UserSgprInit16Bug) && target.wave == WaveSize::Wave32 && user_sgprs + system < 16 {
        let message = format_args!("the descriptor must enable 16 user and system SGPRs, not {}", user_sgprs + system);
        Err(Error::new(ErrorKind::Hazard("user-sgpr-init-16"), message))
    } else {
        Ok(())
    }
}

struct Dispatch<'program> {
    descriptor: &'program Descriptor,
    launch: &'program Launch,
    prepared: Prepared,
    code: Code<'program>,
    machine: Machine<'program>,
    garbage: Garbage,
    statistics: Statistics,
    warning: Option<Error>,
}

impl Dispatch<'_> {
    fn run_workgroup(&mut self, workgroup: [u32; 3], count: usize) -> Result<(), Error> {
        let mut lds = vec![0; self.prepared.lds_bytes as usize];
        self.garbage.fill_bytes(&mut lds);
        self.machine.start_workgroup(Lds(lds));
        let mut waves: Vec<_> = (0..count).map(|number| self.start_wave(workgroup, number, count)).collect();
        let mut steps_left = self.launch.step_limit;
        while waves.iter().any(|wave| wave.state != State::Ended) {
            for wave in &mut waves {
                let (mut at, mut warning, id) = (wave.pc, None, WaveId { workgroup, wave: wave.number });
                let turn = self.take_turn(wave, &mut steps_left, &mut at, &mut warning);
                turn.map_err(|fault| self.locate(*fault, at, id))?;
                if let Some((fault, at)) = warning.filter(|_| self.warning.is_none()) {
                    self.warning = Some(self.locate(fault, at, id));
                }
            }
            // Waves that have ended do not hold a barrier up.
            if waves.iter().all(|wave| wave.state != State::Running) {
                self.machine.pass_barrier();
                waves
                    .iter_mut()
                    .filter(|wave| wave.state == State::AtBarrier)
                    .for_each(|wave| wave.state = State::Running);
            }
        }
        for wave in &waves {
            self.statistics.cycles += wave.waits.clock.now;
            self.statistics.stalled_cycles += wave.waits.clock.stalled;
        }
        Ok(())
    }

    /// `at` follows the address of the instruction that a fault would be blamed on. `warning` gets the first
    /// fault that does not end the run, with its address.
    fn take_turn(
        &mut self,
        wave: &mut Wave,
        steps_left: &mut u64,
        at: &mut u64,
        warning: &mut Option<(Fault, u64)>,
    ) -> Checked {
        for _ in 0..TURN {
            if wave.state != State::Running {
                break;
            }
            let previous = std::mem::replace(at, wave.pc);
            let mut id = self.code.at(wave.pc).inspect_err(|_| {
                if !self.code.holds(wave.pc) {
                    *at = previous;
                }
            })?;
            let step = &self.code[id];
            if matches!(step.action, Action::Indexed) || wave.mode.has(Mode::INDEXES_VGPRS) && step.unit == Unit::Valu {
                id = self.code.indexed(id, wave.scalar(Reg::M0))?;
            }
            if *steps_left == 0 {
                let limit = self.launch.step_limit;
                return fault(ErrorKind::StepLimit, format_args!("the workgroup ran past the step limit of {limit}"));
            }
            *steps_left -= 1;
            let step = &self.code[id];
            let mut tolerate = |fault: Box<Fault>| {
                if !fault.kind.is_warning() {
                    return Err(fault);
                }
                warning.get_or_insert((*fault, step.address));
                Ok(())
            };
            wave.waits.check(step).or_else(&mut tolerate)?;
            wave.hazards.check(step, &self.code)?;
            wave.pc += step.size;
            self.statistics.count(step.cost);
            wave.waits.clock.now += u64::from(step.cost.cycles);
            self.machine.execute(step, wave, &self.code).or_else(tolerate)?;
        }
        Ok(())
    }

    fn locate(&self, Fault { kind, message, earlier }: Fault, at: u64, wave: WaveId) -> Error {
        let addresses = [Some(at), earlier.map(|id| self.code[id].address)];
        let places = addresses.into_iter().flatten().map(|address| self.code.place(address)).collect();
        Error { kind, message, places, wave: Some(wave) }
    }

    fn start_wave(&mut self, workgroup: [u32; 3], number: usize, count: usize) -> Wave {
        let descriptor = self.descriptor;
        let mut wave = Wave::new(number, descriptor, self.prepared.scratch_bytes, &mut self.garbage);
        let is_architected = descriptor.target.has(Feature::ArchitectedFlatScratch);
        if is_architected && descriptor.has_scratch {
            wave.set(Operand::Reg(Reg::FLAT_SCRATCH, 2), wave.scratch.base);
        }
        let ids = workgroup.into_iter().zip(descriptor.has_workgroup_id).filter_map(|(id, has)| has.then_some(id));
        let info = descriptor.has_workgroup_info.then_some(u32::from(number == 0) << 31 | count as u32);
        let offset = (descriptor.has_scratch && !is_architected).then_some((wave.scratch.base - SCRATCH_BASE) as u32);
        let system = (descriptor.user_sgprs as u16..).zip(ids.chain(info).chain(offset));
        for (sgpr, value) in (0..).zip(self.user_sgprs()).chain(system) {
            wave.set_scalar(Reg::sgpr(sgpr), value);
        }

        let [width, height, _] = self.launch.block;
        let first = (number * wave.lanes) as u32;
        let active = (self.launch.workgroup_size() as usize - first as usize).min(wave.lanes);
        wave.set(Operand::Reg(Reg::EXEC, 2), u64::MAX >> (64 - active));
        for (lane, item) in (first..).take(active).enumerate() {
            let ids = &[item % width, item / width % height, item / width / height][..descriptor.workitem_ids];
            if descriptor.target.has(Feature::PackedWorkItemIds) {
                wave.vector_mut(Reg::vgpr(0))[lane] = ids.iter().rev().fold(0, |packed, id| packed << 10 | id);
            } else {
                (0..).zip(ids).for_each(|(vgpr, &id)| wave.vector_mut(Reg::vgpr(vgpr))[lane] = id);
            }
        }
        wave
    }

    fn user_sgprs(&self) -> Vec<u32> {
        use UserInput::*;
        let (prepared, is_hsa) = (&self.prepared, self.launch.launcher == Launcher::Hsa);
        let mut sgprs = Vec::with_capacity(16);
        for &input in &self.descriptor.user_inputs {
            let value: u128 = match input {
                ScratchResource => resource::for_scratch(SCRATCH_BASE, &self.descriptor.target),
                DispatchPointer => prepared.packet.into(),
                KernargPointer => prepared.kernarg.into(),
                _ if !is_hsa => continue,
                QueuePointer => prepared.queue.into(),
                DispatchId => 0,
                FlatScratchBase => SCRATCH_BASE.into(),
                ScratchSize => prepared.scratch_bytes.into(),
            };
            sgprs.extend((0..sgprs_of(input)).map(|dword| (value >> (32 * dword)) as u32));
        }
        if is_hsa {
            sgprs.extend(&prepared.preloaded);
        }
        sgprs
    }
}
