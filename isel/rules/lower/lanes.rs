//! Ballots, and the intrinsics that move values between lanes.

use smallvec::smallvec;
use wavelc_targets::{Control, Family, Feature, Generation, Modifiers, Opcode, Target, WaveSize};

use super::Lowerer;
use crate::diagnostic::Result;
use crate::ir::{Inst, Intrinsic, IntrinsicCall, Op, Type, Value};
use crate::legality::{MaskFit, mask_fit};
use crate::rules::{Build, Inspect, MachineOp, Parts};

const ALL_ROWS: u8 = 0xf;
const ROW_SHIFT_RIGHT: u16 = 0x110;

type Availability = fn(&Target) -> bool;

/// The name of a DPP control, and which processors have it.
fn dpp_control(control: u64) -> Option<(&'static str, Availability)> {
    let moves_rows = |target: &Target| target.has(Feature::DppBroadcast);
    Some(match control {
        0..=0xff | 0x101..=0x10f | 0x111..=0x11f | 0x121..=0x12f | 0x140 | 0x141 => ("", |_| true),
        0x130 => ("wave_shl", moves_rows),
        0x134 => ("wave_rol", moves_rows),
        0x138 => ("wave_shr", moves_rows),
        0x13c => ("wave_ror", moves_rows),
        0x142 => ("row_bcast:15", moves_rows),
        0x143 => ("row_bcast:31", moves_rows),
        0x150..=0x15f => ("row_share", |target| target.family != Family::Gfx9),
        0x160..=0x16f => ("row_xmask", |target| target.generation() >= Generation::Gfx10),
        _ => return None,
    })
}

impl Lowerer<'_> {
    /// The active lanes in which `condition` holds, as an integer that the legality check has allowed.
    pub(super) fn lanes_where(&mut self, condition: Value, ty: Type) -> Value {
        let mask = self.b.op(Op::Ballot, self.context.mask_type(), &[condition]);
        if matches!(mask_fit(ty, self.context.target.wave), Ok(MaskFit::ZeroExtended)) {
            self.b.widen(mask, false)
        } else {
            mask
        }
    }

    pub(super) fn ballot(&mut self, inst: &Inst, operand: Value) -> Result<Value> {
        let (ty, operand) = (self.ty(operand), self.one(operand)?);
        if inst.op == Op::Ballot {
            return Ok(self.lanes_where(operand, inst.ty));
        }
        let mask = if matches!(mask_fit(ty, self.context.target.wave), Ok(MaskFit::ZeroExtended)) {
            self.b.piece(operand, 0)
        } else {
            operand
        };
        let mask = self.b.unary(Op::ReadFirstLane, mask);
        Ok(self.b.op(Op::InverseBallot, Type::I1, &[mask]))
    }

    /// Applies `step` to each dword of the first `count` operands, which have the result's type.
    fn per_dword(
        &mut self,
        ty: Type,
        operands: &[Value],
        mut step: impl FnMut(&mut Self, &[Value]) -> Value,
    ) -> Result<Parts> {
        let columns = operands.iter().map(|&operand| self.dwords(operand)).collect::<Result<Vec<Parts>>>()?;
        let dwords: Parts = (0..columns[0].len())
            .map(|dword| step(self, &columns.iter().map(|column| column[dword]).collect::<Parts>()))
            .collect();
        Ok(self.parts_of_image(ty, &dwords))
    }

    fn dpp(&mut self, control: Control, source: Value, old: Option<Value>) -> Value {
        let op = MachineOp { effect: crate::ir::Effect::Convergent, varies: true, ..MachineOp::new(Opcode::VMovB32) };
        let operands: Parts = [source].into_iter().chain(old.filter(|&old| self.b.def(old).op != Op::Undef)).collect();
        self.modified(op, Modifiers { control, ..Modifiers::default() }, Type::I32, &operands)
    }

    pub(super) fn lane_intrinsic(&mut self, inst: &Inst, call: IntrinsicCall, operands: &[Value]) -> Result<Parts> {
        use Intrinsic::*;
        let (ty, target) = (inst.ty, self.context.target);
        match call.intrinsic {
            MbcntHi if target.wave == WaveSize::Wave32 => self.parts(operands[1]),
            MbcntLo | MbcntHi | Bpermute | Permute => {
                let opcode = [
                    (MbcntLo, Opcode::VMbcntLoU32B32),
                    (MbcntHi, Opcode::VMbcntHiU32B32),
                    (Bpermute, Opcode::DsBpermuteB32),
                ]
                .into_iter()
                .find(|row| row.0 == call.intrinsic);
                let (opcode, mut sources) = (
                    opcode.map_or(Opcode::DsPermuteB32, |row| row.1),
                    [self.one(operands[0])?, self.one(operands[1])?],
                );
                let (address, offset) = crate::rules::address::peel_constant(&self.b, sources[0]);
                if matches!(call.intrinsic, Bpermute | Permute) && (1..=u16::MAX.into()).contains(&offset) {
                    sources[0] = address;
                    return Ok(smallvec![self.modified(
                        MachineOp::new(opcode),
                        Modifiers { immediate: offset as i32, ..Modifiers::default() },
                        ty,
                        &sources
                    )]);
                }
                Ok(smallvec![self.b.machine(opcode, ty, &sources)])
            }
            Swizzle => {
                let (source, modifiers) = (
                    self.one(operands[0])?,
                    Modifiers { immediate: i32::from(self.immediate(operands[1])? as u16), ..Modifiers::default() },
                );
                Ok(smallvec![self.modified(MachineOp::new(Opcode::DsSwizzleB32), modifiers, ty, &[source])])
            }
            ReadFirstLane => {
                self.per_dword(ty, operands, |lowerer, dwords| lowerer.b.unary(Op::ReadFirstLane, dwords[0]))
            }
            ReadLane => {
                let lane = self.one(operands[1])?;
                self.per_dword(ty, &operands[..1], |lowerer, dwords| lowerer.read_lane(dwords[0], lane))
            }
            WriteLane => {
                let lane = self.one(operands[1])?;
                self.per_dword(ty, &[operands[0], operands[2]], |lowerer, dwords| {
                    lowerer.write_lane(dwords[0], lane, dwords[1])
                })
            }
            UpdateDpp | MovDpp => {
                let (values, fields) = operands.split_at(operands.len() - 4);
                let [control, rows, banks, bound] =
                    [0, 1, 2, 3].map(|field| self.immediate(fields[field]).unwrap_or(0));
                let Some((name, has)) = dpp_control(control) else {
                    return self.unsupported(format!("the DPP control {control:#x}"));
                };
                if !has(&target) {
                    return self.lacks(
                        format!("the DPP control `{name}` ({control:#x}) of `llvm.{}`", call.intrinsic.info().name),
                        has,
                    );
                }
                let (row_mask, bank_mask) = (rows as u8 & ALL_ROWS, banks as u8 & ALL_ROWS);
                let writes_all = bound == 1 && row_mask & bank_mask == ALL_ROWS;
                let control = Control::Dpp {
                    control: control as u16,
                    row_mask,
                    bank_mask,
                    bound_control: bound == 1,
                    fetch_inactive: false,
                };
                self.per_dword(ty, values, |lowerer, dwords| {
                    lowerer.dpp(control, dwords[dwords.len() - 1], (!writes_all).then_some(dwords[0]))
                })
            }
            MovDpp8 if !target.has(Feature::Dpp8) => {
                self.lacks("`llvm.amdgcn.mov.dpp8`", |target| target.has(Feature::Dpp8))
            }
            MovDpp8 => {
                let [lanes @ .., _] = (self.immediate(operands[1])? as u32).to_le_bytes();
                self.per_dword(ty, &operands[..1], |lowerer, dwords| {
                    lowerer.dpp(Control::Dpp8 { lanes, fetch_inactive: false }, dwords[0], None)
                })
            }
            Permlane16 | PermlaneX16 => {
                let opcode =
                    if call.intrinsic == Permlane16 { Opcode::VPermlane16B32 } else { Opcode::VPermlanex16B32 };
                self.require(opcode, call)?;
                let selects = [self.one(operands[2])?, self.one(operands[3])?];
                let modifiers = Modifiers {
                    op_sel: (self.immediate(operands[4])? | self.immediate(operands[5])? << 1) as u8,
                    ..Modifiers::default()
                };
                self.per_dword(ty, &operands[..2], |lowerer, dwords| {
                    lowerer.modified(
                        MachineOp::new(opcode),
                        modifiers,
                        Type::I32,
                        &[dwords[1], selects[0], selects[1], dwords[0]],
                    )
                })
            }
            Permlane64 => {
                self.require(Opcode::VPermlane64B32, call)?;
                let swaps = target.wave == WaveSize::Wave64;
                self.per_dword(ty, operands, |lowerer, dwords| {
                    if swaps { lowerer.b.machine(Opcode::VPermlane64B32, Type::I32, dwords) } else { dwords[0] }
                })
            }
            SetInactive => {
                self.per_dword(ty, operands, |lowerer, dwords| lowerer.b.op(Op::SetInactive, Type::I32, dwords))
            }
            StrictWwm | Wwm => {
                self.per_dword(ty, operands, |lowerer, dwords| lowerer.b.op(Op::WholeWave, Type::I32, dwords))
            }
            _ => {
                let name = self.intrinsic_name(call);
                let rows = [
                    ("add", Op::Add),
                    ("sub", Op::Sub),
                    ("min", Op::SMin),
                    ("max", Op::SMax),
                    ("umin", Op::UMin),
                    ("umax", Op::UMax),
                    ("and", Op::And),
                    ("or", Op::Or),
                    ("xor", Op::Xor),
                ];
                // A reduction that a pass made has no name, and gives its operation in place of a strategy.
                let given = self.source.values.constant(operands[1]).filter(|_| call.callee.is_none());
                let op = rows
                    .into_iter()
                    .find(|row| name.split('.').nth(3) == Some(row.0) || given == Some(row.1 as u64))
                    .filter(|_| matches!(ty, Type::I32 | Type::I64));
                let Some((_, op)) = op else { return Err(self.unknown_intrinsic(format!("llvm.{name}").as_bytes())) };
                let value = self.one(operands[0])?;
                let total = self.reduce_wave(if op == Op::Sub { Op::Add } else { op }, value)?;
                Ok(smallvec![if op == Op::Sub { self.b.negate(total) } else { total }])
            }
        }
    }

    fn read_lane(&mut self, value: Value, lane: Value) -> Value {
        if self.b.def(value).is_constant() && self.b.is_scalar(value) {
            value
        } else {
            self.b.machine(Opcode::VReadlaneB32, Type::I32, &[value, lane])
        }
    }

    /// The instruction ignores EXEC, and an inactive lane's register may hold another value. Where lanes may be
    /// inactive, a select does the same for the active ones.
    fn write_lane(&mut self, value: Value, lane: Value, old: Value) -> Value {
        if self.context.is_entry() && self.structure.leader(self.b.block) == crate::ir::Block::ENTRY {
            return self.b.machine(Opcode::VWritelaneB32, Type::I32, &[value, lane, old]);
        }
        let ([value, lane], one) = (
            [value, lane].map(|operand| self.b.unary(Op::ReadFirstLane, operand)),
            self.b.constant(self.context.mask_type(), 1),
        );
        let bit = self.b.shl(one, lane);
        let is_lane = self.b.op(Op::InverseBallot, Type::I1, &[bit]);
        self.b.select(is_lane, value, old)
    }

    /// `op` over the active lanes' values: a scan within each row of 16, with all lanes on, and then over the rows.
    pub(super) fn reduce_wave(&mut self, op: Op, value: Value) -> Result<Value> {
        let ty = self.b.container(value);
        let top = 1 << (ty.bits() - 1);
        let identity = [(Op::And, u64::MAX), (Op::UMin, u64::MAX), (Op::SMin, top - 1), (Op::SMax, top)]
            .into_iter()
            .find(|row| row.0 == op)
            .map_or(0, |row| row.1);
        if self.b.def(value).is_constant() && self.b.is_scalar(value) && !matches!(op, Op::Add | Op::Xor) {
            return Ok(value);
        }
        let identity = self.b.constant(ty, identity);
        let dwordwise = |lowerer: &mut Self, value: Value, step: &dyn Fn(&mut Self, Value, Value) -> Value| {
            let dwords: Parts = lowerer
                .b
                .pieces(value)
                .into_iter()
                .zip(lowerer.b.pieces(identity))
                .map(|(dword, identity)| step(lowerer, dword, identity))
                .collect();
            lowerer.b.join(&dwords)
        };
        let mut partial = dwordwise(self, value, &|lowerer, dword, identity| {
            lowerer.b.op(Op::SetInactive, Type::I32, &[dword, identity])
        });
        for distance in [1, 2, 4, 8] {
            let control = Control::Dpp {
                control: ROW_SHIFT_RIGHT + distance,
                row_mask: ALL_ROWS,
                bank_mask: ALL_ROWS,
                bound_control: false,
                fetch_inactive: false,
            };
            let shifted =
                dwordwise(self, partial, &|lowerer, dword, identity| lowerer.dpp(control, dword, Some(identity)));
            partial = self.b.binary(op, partial, shifted);
        }
        let mut total = identity;
        for last in (15..self.context.target.wave.lanes()).step_by(16) {
            let lane = self.b.dword(last);
            let row = dwordwise(self, partial, &|lowerer, dword, _| {
                let read = lowerer.read_lane(dword, lane);
                lowerer.b.op(Op::WholeWave, Type::I32, &[read])
            });
            total = self.b.binary(op, total, row);
        }
        Ok(self.b.unary(Op::ReadFirstLane, total))
    }
}
