//! A function made ready to run: its schedule, its constants, and a place for every other value.

use cranelift_entity::{EntityRef, SecondaryMap};

use super::cell::{self, Cell, Cells};
use super::convergence::Schedule;
use super::pure::Operation;
use super::setup::Addresses;
use super::unsupported;
use crate::diagnostic::{Diagnostic, Result};
use crate::ir::*;

/// The most cells that the frames of one wave may have.
pub const CELL_LIMIT: usize = 1 << 25;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Storage {
    #[default]
    Unplaced,
    /// In [`Program::constants`], once for all lanes.
    Constant,
    /// In a frame, lane after lane.
    Lanes,
    /// As `Lanes`, and then again as whole-wave code sees it. The lanes that are off keep their own values apart.
    WholeWave,
}

#[derive(Clone, Copy, Default)]
pub struct Slot {
    pub storage: Storage,
    pub start: usize,
    /// The cells of one lane.
    pub count: usize,
}

pub struct Program {
    pub function: Function,
    pub modes: FloatModes,
    pub is_kernel: bool,
    pub schedule: Schedule,
    pub slots: Vec<Slot>,
    pub constants: Vec<Cell>,
    /// The cells of a frame.
    pub size: usize,
    pub lanes: usize,
}

impl Program {
    pub fn new(module: &Module, original: &Function, addresses: &Addresses, lanes: usize) -> Result<Program> {
        let mut function = original.clone();
        function.remove_unreachable_blocks();
        let dominators = Dominators::of(&function);
        make_reducible(&mut function, &dominators);
        let declaration = module.declaration(function.symbol).ok_or_else(|| unsupported("a body of a variable"))?;
        let arguments = (0..declaration.parameters.len()).map(Value::new);
        let (variables, whole_wave) = (Vec::from_iter(arguments.chain(function.insts())), whole_wave_values(&function));
        let mut program = Program {
            modes: module.float_modes(declaration),
            is_kernel: declaration.convention == Convention::Kernel,
            schedule: Schedule::of(&function),
            slots: vec![Slot::default(); function.values.len()],
            constants: Vec::new(),
            size: 0,
            lanes,
            function,
        };
        for value in variables {
            program.place(module, addresses, value, whole_wave[value]).map_err(|mut error: Diagnostic| {
                error.0.function = Some(original.symbol);
                error.at(program.function.values[value].origin)
            })?;
        }
        Ok(program)
    }

    fn count(&self, module: &Module, value: Value) -> Result<usize> {
        let ty = self.function.values[value].ty;
        let count = cell::count(&module.types, ty).filter(|&count| count <= CELL_LIMIT);
        count.ok_or_else(|| unsupported(format_args!("the type `{}`", module.types.spell(ty))))
    }

    fn place(&mut self, module: &Module, addresses: &Addresses, value: Value, is_whole_wave: bool) -> Result<()> {
        let count = self.count(module, value)?;
        let (storage, copies) = if is_whole_wave { (Storage::WholeWave, 2) } else { (Storage::Lanes, 1) };
        self.slots[value.index()] = Slot { storage, start: self.size, count };
        self.size += copies * count * self.lanes;
        self.place_constants(module, addresses, value)
    }

    /// Evaluates the operands of `user` that are constants.
    fn place_constants(&mut self, module: &Module, addresses: &Addresses, user: Value) -> Result<()> {
        for index in 0..self.function.values.operands(user).len() {
            let value = self.function.values.operands(user)[index];
            if self.function.values[value].is_constant() && self.slots[value.index()].storage == Storage::Unplaced {
                self.place_constants(module, addresses, value)?;
                let cells = self.evaluate(module, addresses, value)?;
                let (start, count) = (self.constants.len(), cells.len());
                self.slots[value.index()] = Slot { storage: Storage::Constant, start, count };
                self.constants.extend(cells);
            }
            if self.constants.len() > CELL_LIMIT {
                return Err(unsupported("so many constants"));
            }
        }
        Ok(())
    }

    fn evaluate(&self, module: &Module, addresses: &Addresses, value: Value) -> Result<Cells> {
        let (values, count) = (&self.function.values, self.count(module, value)?);
        let slots = values.operands(value).iter().map(|operand| self.slots[operand.index()]);
        let operands: Vec<_> = slots.map(|slot| &self.constants[slot.start..][..slot.count]).collect();
        let (inst, mut cells) = (&values[value], Cells::new());
        match inst.op {
            Op::Const => cells.resize(count, Cell::new(inst.immediate.into())),
            Op::Undef => cells.resize(count, Cell::UNDEFINED),
            Op::Global => cells.push(Cell::wrapped(addresses.symbols[inst.symbol()].into(), inst.ty.bits())),
            Op::Aggregate if inst.ty.is_int() && !inst.ty.is_vector() => {
                let bits = operands.iter().rev().fold(0, |bits, limb| bits << 64 | limb[0].bits);
                cells.push(Cell::wrapped(bits, inst.ty.bits()));
            }
            Op::Aggregate => operands.iter().for_each(|member| cells.extend_from_slice(member)),
            _ => Operation { module, modes: &self.modes, values, value, operands: &operands }.evaluate(&mut cells)?,
        }
        Ok(cells)
    }
}

/// The values that are computed with every lane on: those that `strict.wwm` depends on, back to `set.inactive`.
fn whole_wave_values(function: &Function) -> SecondaryMap<Value, bool> {
    let values = &function.values;
    let ends_region = |&inst: &Value| matches!(values[inst].intrinsic(), Some(Intrinsic::StrictWwm | Intrinsic::Wwm));
    let mut stack: Vec<Value> = function.insts().filter(ends_region).map(|inst| values.operands(inst)[0]).collect();
    let mut marked = SecondaryMap::new();
    while let Some(value) = stack.pop() {
        let inst = &values[value];
        let can_run = match inst.intrinsic() {
            Some(Intrinsic::WorkItemX | Intrinsic::WorkItemY | Intrinsic::WorkItemZ) => false,
            Some(intrinsic) => intrinsic.info().effect <= Effect::Convergent && !ends_region(&value),
            None => inst.op.is_arithmetic() || matches!(inst.op, Op::Ballot | Op::InverseBallot),
        };
        if can_run && !inst.is_constant() && !std::mem::replace(&mut marked[value], true) {
            let own_lanes_only = usize::from(inst.intrinsic() == Some(Intrinsic::SetInactive));
            stack.extend(&values.operands(value)[own_lanes_only..]);
        }
    }
    marked
}
