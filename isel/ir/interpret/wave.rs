//! Runs one wave: branches, calls and barriers here, and every other instruction lane by lane.

use cranelift_entity::EntityRef;
use smallvec::SmallVec;

use super::cell::{Cell, Cells};
use super::effects::Lane;
use super::frame::Frame;
use super::lanes::Crossing;
use super::memory::{self, Place, Use};
use super::program::{CELL_LIMIT, Program, Storage};
use super::pure::Operation;
use super::{Machine, fault, lanes_of, setup, unsupported};
use crate::diagnostic::{Diagnostic, Result};
use crate::ir::{Effect, Intrinsic, Op, ParameterFlags, Space, Symbol, Value};

/// How many instructions a wave executes before the next has its turn, so that one may spin until another acts.
const TURN: u32 = 2048;
const CALL_DEPTH_LIMIT: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Running,
    AtBarrier,
    Ended,
}

pub struct Wave {
    pub state: State,
    /// The number in its workgroup of the work-item in lane 0.
    first_item: usize,
    /// The lanes that have not returned from the kernel.
    alive: u64,
    frame: Frame,
    callers: Vec<Frame>,
    /// The lane to blame if the current instruction fails.
    lane: Option<usize>,
}

impl Wave {
    /// The wave that starts with work-item `first` of `items`.
    pub fn start(machine: &mut Machine, kernel: Symbol, first: u32, items: u32) -> Result<Wave> {
        let (module, program) = (machine.module, machine.program(machine.addresses.symbols[kernel])?);
        if program.size > CELL_LIMIT {
            return Err(unsupported("a function with so many values").at(module.symbols[kernel].origin));
        }
        let alive = u64::MAX >> (64 - machine.lanes().min((items - first) as usize));
        let mut frame = Frame::new(program, alive);
        for (index, parameter) in module.declaration(kernel).iter().flat_map(|it| &it.parameters).enumerate() {
            let (address, mut cells) = (machine.addresses.arguments[index], Cells::new());
            if parameter.flags.contains(ParameterFlags::BY_REFERENCE) {
                cells.push(Cell::new(address.into()));
            } else {
                let (place, ty) = (Place { space: Space::CONSTANT, address, item: 0 }, setup::passed_type(parameter));
                let (image, _) = machine.memory.read(place, module.types.store_size(ty), Use::Read)?;
                image.decode(&module.types, ty, &mut cells);
            }
            (0..machine.lanes()).for_each(|lane| frame.set(Value::new(index), lane, &cells));
        }
        Ok(Wave { state: State::Running, first_item: first as usize, alive, frame, callers: Vec::new(), lane: None })
    }

    pub fn take_turn(&mut self, machine: &mut Machine) -> Result<()> {
        for _ in 0..TURN {
            if self.state != State::Running {
                break;
            } else if self.frame.active == 0 && !self.frame.advance() {
                self.leave(machine);
                continue;
            }
            let program = self.frame.program.clone();
            let value = program.function.blocks[self.frame.block].insts[self.frame.next];
            (self.frame.next, self.lane) = (self.frame.next + 1, None);
            self.execute(machine, &program, value).map_err(|error| self.locate(error, machine, &program, value))?;
        }
        Ok(())
    }

    #[cold]
    fn locate(&self, mut error: Diagnostic, machine: &Machine, program: &Program, value: Value) -> Diagnostic {
        if !error.0.labels.is_empty() {
            return error;
        }
        error.0.function = Some(program.function.symbol);
        let [x, y, z] = machine.workgroup;
        let who = match self.lane {
            Some(lane) => format!("work-item {}", self.first_item + lane),
            None => format!("wave {}", self.first_item / machine.lanes()),
        };
        error.at(program.function.values[value].origin).note(format!("in {who} of workgroup {x},{y},{z}"))
    }

    fn execute(&mut self, machine: &mut Machine, program: &Program, value: Value) -> Result<()> {
        machine.steps_left = machine.steps_left.checked_sub(1).ok_or_else(|| {
            fault(format_args!("the workgroup ran past the step limit of {}", machine.launch.step_limit))
                .help("`-step-limit=N` sets another")
        })?;
        let inst = &program.function.values[value];
        match (inst.op, inst.intrinsic()) {
            (Op::Jump | Op::Branch | Op::Switch, _) => self.branch(machine, program, value)?,
            (Op::Return, _) => self.give_back(program, value),
            (Op::Unreachable, _) => return Err(fault("`unreachable` was reached")),
            (Op::Call, _) => self.call(machine, program, value)?,
            (_, Some(Intrinsic::Barrier)) => {
                machine.rely_on(self.frame.active != self.alive, "a barrier that only some lanes reach")?;
                self.state = State::AtBarrier;
            }
            (_, Some(Intrinsic::EndProgram)) => self.state = State::Ended,
            _ => self.compute(machine, program, value)?,
        }
        Ok(())
    }

    fn branch(&mut self, machine: &Machine, program: &Program, terminator: Value) -> Result<()> {
        let (values, frame) = (&program.function.values, &mut self.frame);
        let successors = &program.function.blocks[frame.block].successors;
        let Some((&tested, cases)) = values.operands(terminator).split_first() else {
            frame.take_edge(frame.active, successors[0]);
            return Ok(());
        };
        let mut edges: SmallVec<[(usize, u64); 4]> = SmallVec::new();
        for lane in lanes_of(frame.active) {
            let cell = frame.get(tested, lane)[0];
            machine.rely_on(cell.unsure, "a branch")?;
            let edge = match values[terminator].op {
                Op::Branch => usize::from(!cell.holds()),
                _ => {
                    cases.iter().position(|&case| frame.get(case, lane)[0].bits == cell.bits).map_or(0, |case| case + 1)
                }
            };
            match edges.iter_mut().find(|entry| entry.0 == edge) {
                Some(entry) => entry.1 |= 1 << lane,
                None => edges.push((edge, 1 << lane)),
            }
        }
        edges.into_iter().for_each(|(edge, lanes)| frame.take_edge(lanes, successors[edge]));
        Ok(())
    }

    fn give_back(&mut self, program: &Program, terminator: Value) {
        let lanes = std::mem::take(&mut self.frame.active);
        match (self.callers.last_mut(), program.function.values.operands(terminator)) {
            (None, _) => self.alive &= !lanes,
            (Some(caller), &[result]) => {
                lanes_of(lanes).for_each(|lane| caller.set(self.frame.call, lane, self.frame.get(result, lane)));
            }
            _ => {}
        }
    }

    /// Ends the current call, from which every lane has returned.
    fn leave(&mut self, machine: &mut Machine) {
        self.frame.stack_depths.iter().for_each(|&(item, depth)| machine.memory.pop_to(item, depth));
        match self.callers.pop() {
            Some(caller) => self.frame = caller,
            None => self.state = State::Ended,
        }
    }

    /// The lanes with the same callee as the first make their call. The instruction is run again for the others.
    fn call(&mut self, machine: &mut Machine, program: &Program, call: Value) -> Result<()> {
        let (module, values, caller) = (machine.module, &program.function.values, &mut self.frame);
        let (callee, arguments) = (values.operands(call)[0], &values.operands(call)[1..]);
        if values[callee].op == Op::Global && !module.symbols[values[callee].symbol()].is_defined() {
            let name = String::from_utf8_lossy(module.name(values[callee].symbol()));
            return Err(fault(format_args!("`{name}` is not defined in this module")));
        }
        let remaining = if caller.uncalled == 0 { caller.active } else { caller.uncalled };
        let address = caller.get(callee, remaining.trailing_zeros() as usize)[0];
        machine.rely_on(address.unsure, "a callee")?;
        let same = lanes_of(remaining).filter(|&lane| caller.get(callee, lane)[0] == address);
        let lanes = same.fold(0, |lanes, lane| lanes | 1 << lane);
        caller.uncalled = remaining & !lanes;
        caller.next -= usize::from(caller.uncalled != 0);

        let callee = machine.program(address.bits as u64)?;
        let fitting = module.declaration(callee.function.symbol).filter(|declaration| {
            let parameters = declaration.parameters.iter().map(|parameter| parameter.ty);
            declaration.result.ty == values[call].ty && parameters.eq(arguments.iter().map(|&given| values[given].ty))
        });
        let declaration = fitting.ok_or_else(|| fault("the callee has another type than the call"))?;
        let cells: usize = self.callers.iter().map(|frame| frame.program.size).sum();
        if self.callers.len() >= CALL_DEPTH_LIMIT || cells + callee.size > CELL_LIMIT {
            return Err(fault(format_args!(
                "calls nest {} deep, and the interpreter has room for no more",
                self.callers.len()
            )));
        }
        let mut frame = Frame::new(callee, lanes);
        frame.call = call;
        for lane in lanes_of(lanes) {
            let item = self.first_item + lane;
            frame.stack_depths.push((item, machine.memory.depth(item)));
            for (index, (parameter, &argument)) in declaration.parameters.iter().zip(arguments).enumerate() {
                let cells = caller.get(argument, lane);
                let Some(ty) = parameter.pointee.filter(|_| parameter.flags.contains(ParameterFlags::BY_VALUE)) else {
                    frame.set(Value::new(index), lane, cells);
                    continue;
                };
                let (space, size) = (parameter.ty.space(), module.types.size(ty));
                let (image, _) =
                    machine.memory.read(Place { space, address: cells[0].bits as u64, item }, size, Use::Read)?;
                let address =
                    machine.memory.push(item, size, parameter.align.map_or(module.types.align(ty), u64::from))?;
                machine.memory.write(Place { space: Space::PRIVATE, address, item }, &image, Use::Write)?;
                frame.set(Value::new(index), lane, &[Cell::new(memory::cast(address, Space::PRIVATE, space)?.into())]);
            }
        }
        self.callers.push(std::mem::replace(&mut self.frame, frame));
        Ok(())
    }

    fn compute(&mut self, machine: &mut Machine, program: &Program, value: Value) -> Result<()> {
        let (module, values) = (machine.module, &program.function.values);
        let (inst, slot) = (&values[value], program.slots[value.index()]);
        let is_whole_wave = slot.storage == Storage::WholeWave;
        let running = if is_whole_wave { u64::MAX >> (64 - machine.lanes()) } else { self.frame.active };
        let crosses_lanes = matches!(inst.op, Op::Ballot | Op::InverseBallot)
            || inst.intrinsic().is_some_and(|intrinsic| intrinsic.info().effect == Effect::Convergent);
        let bare = Operation { module, modes: &program.modes, values, value, operands: &[] };
        let (mut out, mut shared) = (Cells::new(), None);
        for lane in lanes_of(running) {
            self.lane = Some(lane);
            out.clear();
            let (frame, target) = (&self.frame, machine.target);
            if crosses_lanes {
                Crossing { frame, operation: &bare, target, running, is_whole_wave }.result(
                    lane,
                    &mut shared,
                    &mut out,
                )?;
            } else {
                let read =
                    |&operand| if is_whole_wave { frame.get_whole(operand, lane) } else { frame.get(operand, lane) };
                let operands: SmallVec<[&[Cell]; 4]> = values.operands(value).iter().map(read).collect();
                let operation = Operation { operands: &operands, ..bare };
                let computed = match inst.op.is_arithmetic() {
                    true => operation.evaluate(&mut out),
                    false => Lane { machine, operation, lane, item: self.first_item + lane }.execute(&mut out),
                };
                // A lane that is on only for whole-wave code may divide by anything.
                if computed.is_err() && frame.active >> lane & 1 == 0 {
                    out = Cells::from_elem(Cell::UNDEFINED, slot.count);
                } else {
                    computed?;
                }
            }
            if out.len() != slot.count {
                return Err(unsupported("this form of the instruction"));
            } else if is_whole_wave {
                self.frame.set_whole(value, lane, &out);
            } else {
                self.frame.set(value, lane, &out);
            }
        }
        Ok(())
    }
}
