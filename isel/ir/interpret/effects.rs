//! Executes, for one lane, the instructions that touch memory or ask where the lane is.

use super::cell::{Cell, Cells, Image};
use super::memory::{self, Place, Use};
use super::pure::Operation;
use super::{Machine, assembly, fault};
use crate::diagnostic::Result;
use crate::ir::{Intrinsic, IntrinsicCall, Op, Rmw, Space, Type};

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
            Op::Load => drop(self.load(self.accessed()?, inst.ty, Use::Read, out)?),
            Op::Store => self.store(self.accessed()?, self.operation.operand_type(1), operands[1], Use::Write)?,
            Op::AtomicRmw => self.read_modify_write(inst.access().rmw, self.accessed()?, operands[1], out)?,
            Op::CmpXchg => {
                let is_swapped = self.compare_and_swap(self.accessed()?, operands[1][0], 2, out)?;
                out.push(is_swapped);
            }
            Op::Fence => {}
            Op::InlineAssembly => assembly::run(&self.operation, out)?,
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

    /// Where a load, a store or an atomic goes.
    fn accessed(&self) -> Result<Place> {
        self.place(0, self.operation.inst().access().align())
    }

    /// Also says whether other work-items use the same bytes.
    pub fn load(&mut self, place: Place, ty: Type, manner: Use, out: &mut Cells) -> Result<bool> {
        let types = &self.operation.module.types;
        let (image, is_shared) = self.machine.memory.read(place, types.store_size(ty), manner)?;
        image.decode(types, ty, out);
        Ok(is_shared)
    }

    pub fn store(&mut self, place: Place, ty: Type, cells: &[Cell], manner: Use) -> Result<()> {
        self.machine.memory.write(place, &Image::of(&self.operation.module.types, ty, cells), manner)
    }

    /// `new` is the position of the operand to store. The old value goes to `out`, and the result says if it was replaced.
    pub fn compare_and_swap(&mut self, place: Place, expected: Cell, new: usize, out: &mut Cells) -> Result<Cell> {
        let (ty, new) = (self.operation.operand_type(new), self.operation.operands[new][0]);
        self.load(place, ty, Use::Write, out)?;
        let old = out[0];
        let (is_equal, unsure) = (old.bits == expected.bits, old.unsure || expected.unsure);
        self.store(place, ty, &[if is_equal { new } else { old }.unsure_if(unsure)], Use::Write)?;
        Ok(Cell::from(is_equal).unsure_if(unsure))
    }

    pub fn read_modify_write(&mut self, rmw: Rmw, place: Place, given: &[Cell], out: &mut Cells) -> Result<()> {
        use Rmw::*;
        let commutes = matches!(rmw, Add | Sub | And | Or | Xor | Max | Min | UMax | UMin | SubSat);
        let (ty, manner) = (self.operation.inst().ty, if commutes { Use::Combine(rmw) } else { Use::Write });
        let is_shared = self.load(place, ty, manner, out)?;
        let new =
            out.iter().zip(given).map(|(&old, &given)| self.modify(rmw, old, given)).collect::<Result<Cells>>()?;
        out.iter_mut().for_each(|old| *old = old.unsure_if(is_shared));
        self.store(place, ty, &new, manner)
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
            MakeBufferResource => out.push(self.make_resource()?),
            RawBuffer | StructBuffer | ScalarBufferLoad => self.buffer_access(call.intrinsic, out)?,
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
