//! The operations that see other lanes: ballots, lane reads, permutations and wave reductions.

use wavelc_targets::{Generation, Target};

use super::cell::{Cell, Cells};
use super::frame::Frame;
use super::pure::Operation;
use super::{fault, lanes_of, products};
use crate::diagnostic::Result;
use crate::ir::{Intrinsic, Op};

const ROW: usize = 16;
const HALF: usize = 32;

pub struct Crossing<'a> {
    pub frame: &'a Frame,
    /// Its operands are not filled in.
    pub operation: &'a Operation<'a>,
    pub target: &'a Target,
    /// The lanes that run the instruction together.
    pub running: u64,
    pub is_whole_wave: bool,
}

/// Where a lane's result comes from.
#[derive(Clone, Copy)]
enum Source {
    /// This operand in this lane.
    Operand(usize, usize),
    Zero,
    Undefined,
}

impl Crossing<'_> {
    pub fn operand(&self, index: usize, lane: usize) -> &[Cell] {
        let value = self.operation.values.operands(self.operation.value)[index];
        if self.is_whole_wave { self.frame.get_whole(value, lane) } else { self.frame.get(value, lane) }
    }

    fn is_running(&self, lane: usize) -> bool {
        self.running >> lane & 1 != 0
    }

    fn first(&self) -> usize {
        self.running.trailing_zeros() as usize
    }

    pub fn lanes(&self) -> usize {
        self.target.wave.lanes() as usize
    }

    /// An operand that must be a constant.
    fn immediate(&self, index: usize) -> usize {
        self.operand(index, 0)[0].bits as usize
    }

    /// Whether these operands, which the hardware reads once for the wave, are sure and the same in all lanes.
    fn are_uniform(&self, indexes: &[usize]) -> bool {
        indexes.iter().all(|&index| {
            let first = self.operand(index, self.first());
            first.iter().all(|cell| !cell.unsure)
                && lanes_of(self.running).all(|lane| self.operand(index, lane) == first)
        })
    }

    /// Puts a lane's result into `out`, which is empty. `shared` keeps for the later lanes what all have in common.
    pub fn result(&self, lane: usize, shared: &mut Option<Cell>, out: &mut Cells) -> Result<()> {
        let inst = self.operation.inst();
        let common = match *shared {
            Some(common) => common,
            None => *shared.insert(self.common()?),
        };
        match (inst.op, inst.intrinsic()) {
            (Op::InverseBallot, _) => out.push(Cell::wrapped(common.bits >> lane, 1).unsure_if(common.unsure)),
            (_, None | Some(Intrinsic::WaveReduce)) => out.push(common),
            (_, Some(Intrinsic::StrictWwm | Intrinsic::Wwm)) => out.extend_from_slice(self.operand(0, lane)),
            (_, Some(Intrinsic::Mfma | Intrinsic::Wmma)) => products::matrix(self, lane, out)?,
            (_, Some(intrinsic)) => {
                let (source, is_unsure) = self.source(intrinsic, lane)?;
                let count = self.operand(0, lane).len();
                match source {
                    Source::Operand(index, from) => out.extend_from_slice(self.operand(index, from)),
                    Source::Zero => out.resize(count, Cell::ZERO),
                    Source::Undefined => out.resize(count, Cell::UNDEFINED),
                }
                out.iter_mut().for_each(|cell| *cell = cell.unsure_if(is_unsure || common.unsure));
            }
        }
        Ok(())
    }

    /// The mask or the reduction; for the rest, a cell that says whether the operands for the whole wave are unsure.
    fn common(&self) -> Result<Cell> {
        let inst = self.operation.inst();
        let scalar_operands: &[usize] = match (inst.op, inst.intrinsic()) {
            (Op::Ballot, _) => {
                let votes = lanes_of(self.running).map(|lane| (lane, self.operand(0, lane)[0]));
                return Ok(votes.fold(Cell::ZERO, |mask, (lane, vote)| Cell {
                    bits: mask.bits | vote.bits << lane,
                    unsure: mask.unsure | vote.unsure,
                }));
            }
            (Op::InverseBallot, _) => return Ok(self.operand(0, self.first())[0].unsure_if(!self.are_uniform(&[0]))),
            (_, Some(Intrinsic::WaveReduce)) => return self.reduce(),
            (_, Some(Intrinsic::ReadLane)) => &[1],
            (_, Some(Intrinsic::WriteLane)) => &[0, 1],
            (_, Some(Intrinsic::Permlane16 | Intrinsic::PermlaneX16)) => &[2, 3],
            _ => &[],
        };
        Ok(Cell::ZERO.unsure_if(!self.are_uniform(scalar_operands)))
    }

    fn reduce(&self) -> Result<Cell> {
        let (operation, ty) = (self.operation, self.operation.inst().ty);
        let is_scalar = !ty.is_vector() && !ty.is_composite();
        let name = operation.intrinsic_name().split('.').nth(3).filter(|_| is_scalar);
        let op = match (name.unwrap_or_default(), ty.is_float()) {
            ("add", false) => Op::Add,
            ("sub", false) => Op::Sub,
            ("and", false) => Op::And,
            ("or", false) => Op::Or,
            ("xor", false) => Op::Xor,
            ("min", false) => Op::SMin,
            ("max", false) => Op::SMax,
            ("umin", false) => Op::UMin,
            ("umax", false) => Op::UMax,
            ("fadd", true) => Op::FAdd,
            ("fsub", true) => Op::FSub,
            ("fmin", true) => Op::MinNum,
            ("fmax", true) => Op::MaxNum,
            _ => return Err(operation.unknown_intrinsic()),
        };
        let first = self.operand(0, self.first())[0];
        let start = if matches!(op, Op::Sub | Op::FSub) { operation.combine(op, Cell::ZERO, first)? } else { first };
        let mut rest = lanes_of(self.running).skip(1);
        let sum = rest.try_fold(start, |sum, lane| operation.combine(op, sum, self.operand(0, lane)[0]))?;
        // The order of a sum of floats is the compiler's choice.
        Ok(sum.unsure_if(matches!(op, Op::FAdd | Op::FSub)))
    }

    /// Also says whether the choice of source is unsure.
    fn source(&self, intrinsic: Intrinsic, lane: usize) -> Result<(Source, bool)> {
        use Intrinsic::*;
        let from = |index, other: usize, otherwise| match self.is_running(other) {
            true => Source::Operand(index, other),
            false => otherwise,
        };
        let scalar = |index| self.operand(index, self.first())[0].bits as usize;
        // From gfx10 on, each half of a wave64 permutes on its own.
        let reach = if self.target.generation() == Generation::Gfx9 { self.lanes() } else { HALF };
        let addressed = |by: usize| by - by % reach + (self.operand(0, by)[0].bits as usize / 4) % reach;
        let source = match intrinsic {
            ReadFirstLane => Source::Operand(0, self.first()),
            ReadLane => from(0, scalar(1) % self.lanes(), Source::Undefined),
            WriteLane if scalar(1) % self.lanes() == lane => Source::Operand(0, self.first()),
            WriteLane => Source::Operand(2, lane),
            SetInactive => Source::Operand(usize::from(self.frame.active >> lane & 1 == 0), lane),
            Bpermute => return Ok((from(1, addressed(lane), Source::Zero), self.operand(0, lane)[0].unsure)),
            Permute => {
                let sender = lanes_of(self.running).filter(|&other| addressed(other) == lane).last();
                let is_unsure = lanes_of(self.running).any(|other| self.operand(0, other)[0].unsure);
                return Ok((sender.map_or(Source::Zero, |sender| Source::Operand(1, sender)), is_unsure));
            }
            Swizzle => from(0, lane - lane % HALF + swizzled(self.immediate(1), lane % HALF), Source::Zero),
            MovDpp8 => from(0, lane - lane % 8 + (self.immediate(1) >> (3 * (lane % 8)) & 7), Source::Zero),
            Permlane64 => from(0, (lane ^ HALF) % self.lanes(), Source::Undefined),
            Permlane16 | PermlaneX16 => {
                let row = (lane - lane % ROW) ^ if intrinsic == PermlaneX16 { ROW } else { 0 };
                let selector = scalar(2 + lane % ROW / 8) >> (4 * (lane % 8)) & 15;
                let otherwise = match (self.immediate(4), self.immediate(5)) {
                    (0, 0) => Source::Operand(0, lane),
                    (0, _) => Source::Zero,
                    _ => Source::Undefined,
                };
                from(1, row + selector, otherwise)
            }
            UpdateDpp | MovDpp => {
                let (data, old) =
                    if intrinsic == MovDpp { (0, Source::Undefined) } else { (1, Source::Operand(0, lane)) };
                let [control, rows, banks, zeroes] = [1, 2, 3, 4].map(|index| self.immediate(data + index));
                let otherwise = if zeroes == 0 { old } else { Source::Zero };
                match dpp_source(control, lane, self.target)? {
                    _ if rows >> (lane / ROW) & banks >> (lane / 4 % 4) & 1 == 0 => old,
                    Some(other) => from(data, other, otherwise),
                    None => otherwise,
                }
            }
            _ => return Err(self.operation.unknown_intrinsic()),
        };
        Ok((source, false))
    }
}

/// The lane of 32 that `ds_swizzle_b32` reads.
fn swizzled(pattern: usize, lane: usize) -> usize {
    let field = |index: usize| pattern >> (5 * index) & 31;
    match pattern & 0xffff {
        0xe000.. => usize::from((lane as u8).reverse_bits() >> 3) >> field(0).count_ones() | lane & field(0),
        0xc000.. => {
            let turned = if field(2) & 1 == 0 { lane + field(1) } else { lane + HALF - field(1) };
            lane & field(0) | (turned % HALF) & !field(0)
        }
        0x8000.. => quad(pattern, lane),
        _ => (lane & field(0) | field(1)) ^ field(2),
    }
}

fn quad(selectors: usize, lane: usize) -> usize {
    lane - lane % 4 + (selectors >> (2 * (lane % 4)) & 3)
}

/// The lane that a DPP control reads, if it is in range.
fn dpp_source(control: usize, lane: usize, target: &Target) -> Result<Option<usize>> {
    let (row, column, amount) = (lane - lane % ROW, lane % ROW, control % ROW);
    let (lanes, is_gfx9) = (target.wave.lanes() as usize, target.generation() == Generation::Gfx9);
    Ok(match control {
        0x000..=0x0ff => Some(quad(control, lane)),
        0x101..=0x10f => (column + amount < ROW).then_some(lane + amount),
        0x111..=0x11f => column.checked_sub(amount).map(|column| row + column),
        0x121..=0x12f => Some(row + (column + ROW - amount) % ROW),
        0x130 if is_gfx9 => (lane + 1 < lanes).then_some(lane + 1),
        0x134 if is_gfx9 => Some((lane + 1) % lanes),
        0x138 if is_gfx9 => lane.checked_sub(1),
        0x13c if is_gfx9 => Some((lane + lanes - 1) % lanes),
        0x140 => Some(lane ^ 15),
        0x141 => Some(lane ^ 7),
        0x142 if is_gfx9 => row.checked_sub(1),
        0x143 if is_gfx9 => (lane >= HALF).then_some(HALF - 1),
        0x150..=0x15f if !is_gfx9 || target.has(wavelc_targets::Feature::Dpp64) => Some(row + amount),
        0x160..=0x16f if !is_gfx9 => Some(lane ^ amount),
        _ => return Err(fault(format_args!("{} does not have the DPP control {control:#x}", target.processor.name))),
    })
}
