//! Rules for booleans, ballots and choices.
//!
//! A scalar `i1` is all ones or all zeros in the width of a lane mask, so it is a mask too and needs no conversion. Any
//! other is a mask whose bits mean nothing in the lanes that were inactive when it was made. SCC holds a boolean only
//! from the instruction that sets it to the next, since comparing again costs no more than reloading it would.

use wavelc_targets::{Opcode, Opcode::*};

use super::emit::{Arg, Source, high, low};
use super::{Matcher, View, either_order};
use crate::ir::{Block, Inst, Op, Predicate, Type, Value};
use crate::mir::{Mask, Part};
use crate::rules::{Inspect, signed_width};

/// How many levels of logic are searched to prove that a mask lies within EXEC.
const DEEPEST: u32 = 6;

const AND: [Opcode; 2] = [SAndB32, SAndB64];
const AND_NOT: [Opcode; 2] = [SAndNot1B32, SAndNot1B64];
const SELECT: [Opcode; 2] = [SCselectB32, SCselectB64];

/// Compares are in the order of [`Predicate`]'s codes, from 1 on.
const SCALAR_UNSIGNED: [Opcode; 6] = [SCmpEqU32, SCmpGtU32, SCmpGeU32, SCmpLtU32, SCmpLeU32, SCmpLgU32];
const SCALAR_SIGNED: [Opcode; 6] = [SCmpEqI32, SCmpGtI32, SCmpGeI32, SCmpLtI32, SCmpLeI32, SCmpLgI32];
/// By width, then by sign.
const INTEGER: [[[Opcode; 6]; 2]; 3] = [
    [
        [VCmpEqU16, VCmpGtU16, VCmpGeU16, VCmpLtU16, VCmpLeU16, VCmpNeU16],
        [VCmpEqI16, VCmpGtI16, VCmpGeI16, VCmpLtI16, VCmpLeI16, VCmpNeI16],
    ],
    [
        [VCmpEqU32, VCmpGtU32, VCmpGeU32, VCmpLtU32, VCmpLeU32, VCmpNeU32],
        [VCmpEqI32, VCmpGtI32, VCmpGeI32, VCmpLtI32, VCmpLeI32, VCmpNeI32],
    ],
    [
        [VCmpEqU64, VCmpGtU64, VCmpGeU64, VCmpLtU64, VCmpLeU64, VCmpNeU64],
        [VCmpEqI64, VCmpGtI64, VCmpGeI64, VCmpLtI64, VCmpLeI64, VCmpNeI64],
    ],
];
#[rustfmt::skip]
const FLOAT: [[Opcode; 14]; 3] = [
    [VCmpEqF16, VCmpGtF16, VCmpGeF16, VCmpLtF16, VCmpLeF16, VCmpLgF16, VCmpOF16,
     VCmpUF16, VCmpNlgF16, VCmpNleF16, VCmpNltF16, VCmpNgeF16, VCmpNgtF16, VCmpNeqF16],
    [VCmpEqF32, VCmpGtF32, VCmpGeF32, VCmpLtF32, VCmpLeF32, VCmpLgF32, VCmpOF32,
     VCmpUF32, VCmpNlgF32, VCmpNleF32, VCmpNltF32, VCmpNgeF32, VCmpNgtF32, VCmpNeqF32],
    [VCmpEqF64, VCmpGtF64, VCmpGeF64, VCmpLtF64, VCmpLeF64, VCmpLgF64, VCmpOF64,
     VCmpUF64, VCmpNlgF64, VCmpNleF64, VCmpNltF64, VCmpNgeF64, VCmpNgtF64, VCmpNeqF64],
];

impl<V: View> Matcher<'_, V> {
    /// Whether `mask` is zero outside the EXEC of the blocks that `exec` leads.
    pub(super) fn is_within(&self, mask: Value, exec: Block) -> bool {
        self.within(mask, exec, DEEPEST)
    }

    /// This mirrors what [`Matcher::boolean`] emits: it folds `not` into logic, and otherwise takes it from EXEC.
    fn within(&self, mask: Value, exec: Block, depth: u32) -> bool {
        let (def, is_here) = (self.def(mask), || self.view.exec_of(mask) == exec);
        let [a, b, _] = def.operands();
        let plainly = |operand| depth > 0 && self.as_not(operand).is_none() && self.within(operand, exec, depth - 1);
        match def.op {
            Op::Const => def.immediate == 0,
            Op::Argument | Op::Phi => self.view.given_exec(mask) == Some(exec),
            _ if self.is_scalar(mask) || self.view.is_whole_wave(mask) => false,
            Op::ICmp | Op::FCmp | Op::Machine => is_here(),
            Op::Xor if self.as_not(mask).is_some() => is_here(),
            Op::And => plainly(a) || plainly(b),
            Op::Or | Op::Xor => plainly(a) && plainly(b),
            _ => false,
        }
    }

    /// `value` as a mask for the end of this block.
    pub fn mask(&mut self, value: Value) -> Mask {
        let second = if self.mask_dwords() == 2 { self.part(value, 1) } else { Part::Off };
        Mask { parts: [self.part(value, 0), second], within_exec: self.is_within(value, self.exec) }
    }

    /// The boolean under any negations, and whether there is an odd number of those.
    pub(super) fn unnegated(&self, condition: Value) -> (Value, bool) {
        self.as_not(condition).map_or((condition, false), |inner| (inner, true))
    }

    pub(super) fn boolean(&mut self, value: Value, inst: &Inst) {
        let ([a, b, c], is_scalar) = (inst.operands(), self.is_scalar(value));
        match inst.op {
            Op::Select => self.choose(value, a, b, c),
            Op::ICmp if is_scalar => self.spread(value, value, Arg::Bits(u64::MAX)),
            Op::ICmp | Op::FCmp => self.vector_compare(value.into(), inst, false),
            Op::Xor if self.as_not(value).is_some() => match self.sole(a, Op::ICmp).or(self.sole(a, Op::FCmp)) {
                Some(_) if is_scalar => self.spread(value, value, Arg::Bits(u64::MAX)),
                Some(compare) => self.vector_compare(value.into(), &compare, true),
                None if is_scalar => self.simple(self.for_masks([SNotB32, SNotB64]), value, &[a.into()]),
                None => self.simple(self.for_masks(AND_NOT), value, &[self.exec(), a.into()]),
            },
            _ => {
                let rows = [
                    [AND, AND_NOT, [SNorB32, SNorB64]],
                    [[SOrB32, SOrB64], [SOrNot1B32, SOrNot1B64], [SNandB32, SNandB64]],
                    [[SXorB32, SXorB64], [SXnorB32, SXnorB64], [SXorB32, SXorB64]],
                ];
                let mut sources = [self.unnegated(a), self.unnegated(b)];
                sources.sort_by_key(|source| source.1);
                let opcodes =
                    rows[inst.op as usize - Op::And as usize][sources.iter().filter(|source| source.1).count()];
                self.simple(self.for_masks(opcodes), value, &sources.map(|source| source.0.into()));
            }
        }
    }

    /// Gives `result` the mask `ones` if the scalar `condition` holds, and else zero.
    fn spread(&mut self, result: Value, condition: Value, ones: Arg) {
        let arms = if self.set_scc(condition) { [Arg::Bits(0), ones] } else { [ones, Arg::Bits(0)] };
        self.simple(self.for_masks(SELECT), result, &arms);
    }

    /// A ballot that is not simply its operand.
    pub(super) fn ballot(&mut self, value: Value, condition: Value) {
        let (inner, negated) = self.unnegated(condition);
        let compare = self
            .sole(inner, Op::ICmp)
            .filter(|compare| self.is_scalar(inner) && self.fits_bus(&compare.operands()[..2]));
        match (self.bits(condition), compare) {
            (Some(1), _) if !self.needs_high(value) => {
                self.simple(SMovB32, low(value), &[Arg::Physical(wavelc_targets::Reg::EXEC, 1)])
            }
            (Some(1), _) => self.simple(self.for_masks([SMovB32, SMovB64]), value, &[self.exec()]),
            (_, Some(compare)) => self.vector_compare(value.into(), &compare, negated),
            _ if self.is_scalar(inner) && self.def(inner).op == Op::ICmp => self.spread(value, condition, self.exec()),
            _ => self.simple(self.for_masks(if negated { AND_NOT } else { AND }), value, &[self.exec(), inner.into()]),
        }
    }

    /// Makes SCC say whether a scalar boolean holds. Returns true if it says the opposite.
    pub(super) fn set_scc(&mut self, condition: Value) -> bool {
        let (condition, negated) = self.unnegated(condition);
        let def = *self.def(condition);
        let ([a, b, _], predicate) = (def.operands(), def.predicate());
        if def.op != Op::ICmp {
            self.emit(self.for_masks([SCmpLgU32, SCmpLgU64]), &[], &[condition.into(), Arg::Bits(0)]);
            return negated;
        }
        let is_wide = self.dwords(a) == 2;
        let tested_bit = self
            .sole_binary(a, Op::And)
            .and_then(|(x, mask)| Some((x, self.bits(mask).filter(|mask| mask.is_power_of_two())?)));
        match tested_bit.filter(|_| predicate.is_equality() && self.bits(b) == Some(0)) {
            Some((x, mask)) => {
                self.emit(
                    if is_wide { SBitcmp1B64 } else { SBitcmp1B32 },
                    &[],
                    &[x.into(), Arg::Bits(mask.ilog2().into())],
                );
                negated ^ (predicate == Predicate::EQ)
            }
            // Against zero, "not equal" is what most scalar instructions leave in SCC already.
            None if is_wide || predicate.is_equality() => {
                self.emit(if is_wide { SCmpLgU64 } else { SCmpLgU32 }, &[], &[a.into(), b.into()]);
                negated ^ (predicate == Predicate::EQ)
            }
            None => {
                let opcodes = if predicate.has(Predicate::SIGNED) { SCALAR_SIGNED } else { SCALAR_UNSIGNED };
                self.emit(opcodes[usize::from(predicate.relation().0) - 1], &[], &[a.into(), b.into()]);
                negated
            }
        }
    }

    fn vector_compare(&mut self, result: Arg, compare: &Inst, negated: bool) {
        let ([a, b, _], ty) = (compare.operands(), compare.source_type());
        let predicate = if negated { compare.predicate().negated(compare.op) } else { compare.predicate() };
        let by_width = |ty: Type| ty.bits() as usize / 32;
        if compare.op == Op::FCmp {
            self.modified(
                FLOAT[by_width(ty)][usize::from(predicate.0) - 1],
                &[result],
                &[self.source(a, ty), self.source(b, ty)],
            );
            return;
        }
        // Extensions of 16-bit values need not be made, since there are compares of that width.
        let extends = |value, signed| {
            if signed {
                self.def(value).op == Op::SExt && self.def(value).immediate == 16
            } else {
                self.as_constant_op(value, Op::And).is_some_and(|and| and.1 == 0xffff)
            }
        };
        let fits = |value, signed| if signed { signed_width(self, value, 1) <= 16 } else { self.known(value).fits(16) };
        let narrow = [false, true].into_iter().find(|&signed| {
            ty == Type::I32
                && either_order(a, b, |a, b| (extends(a, signed) && fits(b, signed)).then_some(())).is_some()
        });
        let signed = predicate.has(Predicate::SIGNED) && narrow != Some(false);
        let (ty, sources) = if narrow.is_some() {
            (Type::I16, [self.source(a, Type::I16), self.source(b, Type::I16)])
        } else {
            (ty, [a.into(), b.into()])
        };
        self.modified(
            INTEGER[by_width(ty)][usize::from(signed)][usize::from(predicate.relation().0) - 1],
            &[result],
            &sources,
        );
    }

    /// A `select`.
    pub(super) fn choose(&mut self, value: Value, condition: Value, if_true: Value, if_false: Value) {
        if self.is_scalar(value) {
            let arms = if self.set_scc(condition) { [if_false, if_true] } else { [if_true, if_false] };
            return self.simple(SELECT[self.dwords(value) as usize - 1], value, &arms.map(Arg::from));
        }
        let (condition, negated) = self.unnegated(condition);
        let (if_true, if_false) = if negated { (if_false, if_true) } else { (if_true, if_false) };
        if self.def(value).ty == Type::I1 {
            let first = self.temporary(self.for_masks(AND), &[if_true.into(), condition.into()]);
            let second = self.temporary(self.for_masks(AND_NOT), &[if_false.into(), condition.into()]);
            self.simple(self.for_masks([SOrB32, SOrB64]), value, &[first, second]);
        } else if self.dwords(value) == 1 {
            let arm = |arm| if self.is_scalar(arm) { arm.into() } else { self.source(arm, Type::F32) };
            self.modified(VCndmaskB32, &[value.into()], &[arm(if_false), arm(if_true), Source::from(condition)]);
        } else {
            [low, high].into_iter().for_each(|half| {
                self.simple(VCndmaskB32, half(value), &[half(if_false), half(if_true), condition.into()])
            });
        }
    }

    /// A uniform `mask` with its inactive lanes cleared, so that it is zero exactly when it is false.
    pub(super) fn cleaned(&mut self, mask: Value) -> [Part; 2] {
        if self.is_within(mask, self.exec) {
            return self.mask(mask).parts;
        }
        let cleaned = self.temporary(self.for_masks(AND), &[self.exec(), mask.into()]);
        let first = self.first_part(cleaned);
        [
            first,
            first.vreg().filter(|_| self.mask_dwords() == 2).map_or(Part::Off, |first| Part::Virtual(first.plus(1))),
        ]
    }

    /// Makes `result` all ones if any active lane of `mask` is set, which is what `s_and` leaves in SCC.
    pub(super) fn spread_any(&mut self, result: Arg, mask: Value) {
        self.temporary(self.for_masks(AND), &[self.exec(), mask.into()]);
        self.simple(self.for_masks(SELECT), result, &[Arg::Bits(u64::MAX), Arg::Bits(0)]);
    }

    /// Moves a value between the scalar, vector and whole-wave registers.
    pub(super) fn change_bank(&mut self, value: Value, inst: &Inst) {
        let [source, filler, _] = inst.operands();
        if inst.op == Op::SetInactive {
            let whole_wave = std::mem::take(&mut self.effects);
            let active = self.temporary(self.for_masks([SMovB32, SMovB64]), &[self.exec()]);
            self.effects = whole_wave;
            return self.simple(VCndmaskB32, value, &[filler.into(), source.into(), active]);
        }
        (0..self.dwords(value) as u8)
            .for_each(|dword| self.copy(Arg::Slice(value, dword, 1), Arg::Slice(source, dword, 1)));
    }
}
