//! Executes, for one lane, the instructions that touch memory or ask where the lane is.

use super::cell::{Cell, Cells, Image};
use super::memory::{self, Place, Use};
use super::pure::Operation;
use super::{Machine, fault, unsupported};
use crate::diagnostic::Result;
use crate::ir::{AssemblyId, Intrinsic, IntrinsicCall, Op, Rmw, Space, Type};

/// Scalar instructions that change only when things happen.
const TIMING_HINTS: [&str; 6] = ["sleep", "nop", "setprio", "waitcnt", "incperflevel", "decperflevel"];

pub struct Lane<'a, 'm> {
    pub machine: &'a mut Machine<'m>,
    pub operation: Operation<'a>,
    pub lane: usize,
    /// The work-item's number in its workgroup.
    pub item: usize,
}

impl Lane<'_, '_> {
    /// Puts the result into `out`, which is empty.
    pub fn execute(&mut self, out: &mut Cells) -> Result<()> {
        let (inst, operands, types) = (*self.operation.inst(), self.operation.operands, &self.operation.module.types);
        match inst.op {
            Op::Alloca => {
                let count = operands[0][0];
                self.machine.rely_on(count.unsure, "the size of an `alloca`")?;
                let size = types.size(Type::from_bits(inst.immediate)).saturating_mul(count.bits as u64);
                let address = self.machine.memory.push(self.item, size, 1 << (inst.immediate >> 32))?;
                out.push(Cell::new(memory::cast(address, Space::PRIVATE, inst.ty.space())?.into()));
            }
            Op::Load => drop(self.load(inst.ty, Use::Read, out)?),
            Op::Store => self.store(operands[1], Use::Write)?,
            Op::AtomicRmw => self.read_modify_write(inst.access().rmw, out)?,
            Op::CmpXchg => {
                self.load(self.operation.operand_type(1), Use::Write, out)?;
                let (old, expected) = (out[0], operands[1][0]);
                let (is_equal, unsure) = (old.bits == expected.bits, old.unsure || expected.unsure);
                self.store(&[if is_equal { operands[2][0] } else { old }.unsure_if(unsure)], Use::Write)?;
                out.push(Cell::from(is_equal).unsure_if(unsure));
            }
            Op::Fence => {}
            Op::InlineAssembly => self.empty_assembly(AssemblyId::from_u32(inst.immediate as u32), out)?,
            Op::Intrinsic => self.intrinsic(IntrinsicCall::from_bits(inst.immediate), out)?,
            _ => self.operation.evaluate(out)?,
        }
        Ok(())
    }

    /// Where an operand points. The instruction says that it is aligned to `align`.
    fn place(&self, operand: usize, align: u64) -> Result<Place> {
        let pointer = self.operation.operands[operand][0];
        self.machine.rely_on(pointer.unsure, "an address")?;
        if self.machine.launch.must_be_determinate && !(pointer.bits as u64).is_multiple_of(align) {
            return Err(fault(format_args!("the address is not aligned to {align} bytes")));
        }
        Ok(Place { space: self.operation.operand_type(operand).space(), address: pointer.bits as u64, item: self.item })
    }

    /// Also says whether other work-items use the same bytes.
    fn load(&mut self, ty: Type, manner: Use, out: &mut Cells) -> Result<bool> {
        let (types, place) = (&self.operation.module.types, self.place(0, self.operation.inst().access().align())?);
        let (image, is_shared) = self.machine.memory.read(place, types.store_size(ty), manner)?;
        image.decode(types, ty, out);
        Ok(is_shared)
    }

    /// `cells` have the type of the second operand.
    fn store(&mut self, cells: &[Cell], manner: Use) -> Result<()> {
        let place = self.place(0, self.operation.inst().access().align())?;
        let image = Image::of(&self.operation.module.types, self.operation.operand_type(1), cells);
        self.machine.memory.write(place, &image, manner)
    }

    fn read_modify_write(&mut self, rmw: Rmw, out: &mut Cells) -> Result<()> {
        use Rmw::*;
        let commutes = matches!(rmw, Add | Sub | And | Or | Xor | Max | Min | UMax | UMin | SubSat);
        let manner = if commutes { Use::Combine(rmw) } else { Use::Write };
        let is_shared = self.load(self.operation.inst().ty, manner, out)?;
        let pairs = out.iter().zip(self.operation.operands[1]);
        let new = pairs.map(|(&old, &given)| self.modify(rmw, old, given)).collect::<Result<Cells>>()?;
        out.iter_mut().for_each(|old| *old = old.unsure_if(is_shared));
        self.store(&new, manner)
    }

    fn modify(&self, rmw: Rmw, old: Cell, given: Cell) -> Result<Cell> {
        let combine = |op, other| self.operation.combine(op, old, other);
        let op = match rmw {
            Rmw::Exchange => return Ok(given),
            Rmw::Add => Op::Add,
            Rmw::Sub => Op::Sub,
            Rmw::And => Op::And,
            Rmw::Or => Op::Or,
            Rmw::Xor => Op::Xor,
            Rmw::Max => Op::SMax,
            Rmw::Min => Op::SMin,
            Rmw::UMax => Op::UMax,
            Rmw::UMin => Op::UMin,
            Rmw::FAdd => Op::FAdd,
            Rmw::FSub => Op::FSub,
            Rmw::FMax => Op::MaxNum,
            Rmw::FMin => Op::MinNum,
            Rmw::FMaximum => Op::Maximum,
            Rmw::FMinimum => Op::Minimum,
            Rmw::SubSat => Op::USubSat,
            Rmw::Nand | Rmw::IncrementWrap | Rmw::DecrementWrap | Rmw::SubCond => {
                let (x, y) = (old.bits, given.bits);
                let result = match rmw {
                    Rmw::Nand => Cell::wrapped(!(x & y), self.operation.inst().ty.element_bits()),
                    Rmw::IncrementWrap => Cell::new(if x >= y { 0 } else { x + 1 }),
                    Rmw::DecrementWrap => Cell::new(if x == 0 || x > y { y } else { x - 1 }),
                    _ => Cell::new(x.checked_sub(y).unwrap_or(x)),
                };
                return Ok(result.unsure_if(old.unsure || given.unsure));
            }
        };
        combine(op, given)
    }

    /// Assembly with no instructions gives back the inputs that its outputs are tied to.
    fn empty_assembly(&self, id: AssemblyId, out: &mut Cells) -> Result<()> {
        let module = self.operation.module;
        let [text, constraints] = [module.assembly[id].text, module.assembly[id].constraints]
            .map(|name| String::from_utf8_lossy(&module.names[name]));
        if !text.lines().map(str::trim).all(|line| line.is_empty() || line.starts_with(';')) {
            return Err(unsupported("inline assembly with instructions"));
        }
        let inputs = || constraints.split(',').filter(|constraint| !constraint.starts_with(['=', '~']));
        for output in 0..constraints.split(',').filter(|constraint| constraint.starts_with('=')).count() {
            let tied = inputs().zip(self.operation.operands).find(|(constraint, _)| constraint.parse() == Ok(output));
            out.extend_from_slice(tied.ok_or_else(|| unsupported("an output of assembly that is tied to no input"))?.1);
        }
        Ok(())
    }

    fn intrinsic(&mut self, call: IntrinsicCall, out: &mut Cells) -> Result<()> {
        use Intrinsic::*;
        let (machine, operands) = (&*self.machine, self.operation.operands);
        let [width, height, _] = machine.launch.block.map(u64::from);
        let number = match call.intrinsic {
            WorkItemX => self.item as u64 % width,
            WorkItemY => self.item as u64 / width % height,
            WorkItemZ => self.item as u64 / width / height,
            WorkgroupX => machine.workgroup[0].into(),
            WorkgroupY => machine.workgroup[1].into(),
            WorkgroupZ => machine.workgroup[2].into(),
            WavefrontSize => machine.lanes() as u64,
            DispatchPointer => machine.addresses.packet,
            KernargPointer => machine.addresses.kernarg,
            ImplicitArgumentPointer => machine.addresses.implicit_arguments,
            GroupStaticSize => machine.addresses.static_local_bytes,
            DispatchId => 0,
            StackSave => machine.memory.depth(self.item) as u64,
            MbcntLo | MbcntHi => {
                let (mask, sum, below) = (operands[0][0], operands[1][0], (1_u128 << self.lane) - 1);
                let below = if call.intrinsic == MbcntLo { below } else { below >> 32 };
                let count = u128::from((mask.bits & below).count_ones());
                out.push(Cell::wrapped(sum.bits + count, 32).unsure_if(mask.unsure || sum.unsure));
                return Ok(());
            }
            _ => return self.other_intrinsic(call, out),
        };
        out.push(Cell::new(number.into()));
        Ok(())
    }

    fn other_intrinsic(&mut self, call: IntrinsicCall, out: &mut Cells) -> Result<()> {
        use Intrinsic::*;
        let operands = self.operation.operands;
        match call.intrinsic {
            Memcpy | MemcpyInline | Memmove | Memset | MemsetInline => self.fill_or_copy(call)?,
            StackRestore => self.machine.memory.pop_to(self.item, operands[0][0].bits as usize),
            Assume if operands[0][0].holds() => self.machine.rely_on(operands[0][0].unsure, "an assumption")?,
            Assume => return Err(fault("the assumption does not hold")),
            Trap | UbsanTrap => return Err(fault("the kernel trapped")),
            DebugTrap | WaveBarrier | SchedulingBarrier => {}
            Scalar
                if self.operation.intrinsic_name().split('.').nth(2).is_some_and(|it| TIMING_HINTS.contains(&it)) => {}
            _ => self.operation.evaluate(out)?,
        }
        Ok(())
    }

    fn fill_or_copy(&mut self, call: IntrinsicCall) -> Result<()> {
        let (source, length) = (self.operation.operands[1][0], self.operation.operands[2][0]);
        self.machine.rely_on(length.unsure, "a length")?;
        let size = length.bits as u64;
        if size == 0 {
            return Ok(());
        }
        let to = self.place(0, 1 << call.align_log2[0])?;
        if matches!(call.intrinsic, Intrinsic::Memset | Intrinsic::MemsetInline) {
            return self.machine.memory.fill(to, size, Use::Write, |_| (source.bits as u8, source.unsure));
        }
        let from = self.place(1, 1 << call.align_log2[1])?;
        let flat = |place: Place| memory::cast(place.address, place.space, Space::FLAT);
        let overlaps = (1..size).contains(&flat(to)?.abs_diff(flat(from)?));
        self.machine.rely_on(overlaps && call.intrinsic != Intrinsic::Memmove, "a copy that overlaps itself")?;
        let (image, _) = self.machine.memory.read(from, size, Use::Read)?;
        self.machine.memory.write(to, &image, Use::Write)
    }
}
