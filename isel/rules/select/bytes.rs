//! Rules for values that only rearrange the bytes of others.

use smallvec::SmallVec;
use wavelc_targets::{Forms, Opcode, Opcode::*, Select};

use super::emit::{Arg, selecting};
use super::{Matcher, View};
use crate::ir::{Inst, Op, Type, Value};
use crate::mir;
use crate::rules::{Inspect, low_bits};

/// The selector of `v_perm_b32` for a zero byte.
const ZERO_BYTE: u64 = 0x0c;
const DEEPEST: u32 = 5;

/// A byte of a dword, or None for zero.
type Byte = Option<(Value, u64)>;

impl<V: View> Matcher<'_, V> {
    /// Where one byte of `value` comes from. `folded` gathers the instructions on the way.
    fn trace(&self, value: Value, byte: u64, depth: u32, folded: &mut SmallVec<[Value; 8]>) -> Option<Byte> {
        if self.known(value).zeros >> (8 * byte) & 0xff == 0xff {
            return Some(None);
        }
        let def = self.def(value);
        let [a, b, _] = def.operands();
        let constant = || self.bits(b).filter(|_| def.ty == Type::I32);
        let bytes = || constant().filter(|amount| amount % 8 == 0).map(|amount| amount / 8);
        let mut deeper = |value, byte| self.trace(value, byte, depth + 1, folded);
        let traced = match def.op {
            _ if depth == DEEPEST
                || depth > 0 && matches!(def.op, Op::Or | Op::Pack) && !self.view.is_sole(value, self.block) =>
            {
                None
            }
            Op::And => constant().filter(|mask| mask >> (8 * byte) & 0xff == 0xff).and_then(|_| deeper(a, byte)),
            Op::Shl => bytes().and_then(|shift| deeper(a, byte.checked_sub(shift)?)),
            Op::LShr | Op::AShr => bytes().filter(|shift| byte + shift < 4).and_then(|shift| deeper(a, byte + shift)),
            Op::Pack if byte < def.immediate / 8 => deeper(a, byte),
            Op::Pack if byte < def.immediate / 4 => deeper(b, byte - def.immediate / 8),
            Op::Or if def.ty == Type::I32 => match (deeper(a, byte), deeper(b, byte)) {
                (Some(None), other) | (other, Some(None)) => other,
                _ => None,
            },
            _ => None,
        };
        if traced.is_some() && !folded.contains(&value) {
            folded.push(value);
        }
        traced.or((depth > 0).then_some(Some((value, byte))))
    }

    /// `v_perm_b32` for the low `bytes` of `value`, and how many instructions it stands for.
    fn permute(&self, value: Value, bytes: u64) -> Option<([Arg; 3], usize)> {
        let (mut sources, mut folded) = (SmallVec::<[Value; 2]>::new(), SmallVec::new());
        let mut selector = 0;
        for byte in 0..4 {
            let traced = if byte < bytes { self.trace(value, byte, 0, &mut folded)? } else { None };
            if let Some((source, _)) = traced.filter(|(source, _)| !sources.contains(source)) {
                sources.push(Some(source).filter(|_| sources.len() < 2)?);
            }
            selector |=
                traced.map_or(ZERO_BYTE, |(source, byte)| byte + 4 * u64::from(source != sources[0])) << (8 * byte);
        }
        let saved = folded.iter().filter(|&&other| other == value || self.view.is_sole(other, self.block)).count();
        Some(([(*sources.last()?).into(), sources[0].into(), Arg::Bits(selector)], saved))
    }

    /// A permutation for an `or`, where no three-operand instruction would do as well.
    pub(super) fn permutation(&self, value: Value, bytes: u64) -> Option<(Opcode, [Arg; 3])> {
        let [a, b, _] = self.def(value).operands();
        let has_zero_byte = |operand| (0..4).any(|byte| self.known(operand).zeros >> (8 * byte) & 0xff == 0xff);
        let (sources, saved) = (has_zero_byte(a) && has_zero_byte(b)).then(|| self.permute(value, bytes)).flatten()?;
        (saved > 2).then_some((VPermB32, sources))
    }

    /// The dword that `value` is a byte or a half of, and which, if it need not be extracted for anything else.
    fn as_field(&self, value: Value) -> Option<(Value, Select)> {
        const BYTES: [Select; 4] = [Select::Byte0, Select::Byte1, Select::Byte2, Select::Byte3];
        let (shifted, mask) = self.as_constant_op(value, Op::And).unwrap_or((value, u32::MAX.into()));
        let (whole, start) = self.as_constant_op(shifted, Op::LShr).unwrap_or((shifted, 0));
        let select = match (mask & u64::from(u32::MAX) >> start, start) {
            (0xff, 0 | 8 | 16 | 24) => BYTES[start as usize / 8],
            (0xffff, 0) => Select::Word0,
            (0xffff, 16) => Select::Word1,
            _ => return None,
        };
        (self.view.is_sole(value, self.block) && !self.is_scalar(whole)).then_some((whole, select))
    }

    /// Emits an operation on two integers, which takes bytes and halves out of its sources itself where it has SDWA.
    pub(super) fn with_fields(&mut self, opcode: Opcode, value: Value, operands: [Value; 2]) -> &mut mir::Inst {
        let has_sdwa = opcode.forms(&self.context().target).contains(Forms::SDWA);
        let fields = operands.map(|operand| has_sdwa.then(|| self.as_field(operand)).flatten());
        if fields == [None; 2] || operands.iter().any(|&operand| self.is_literal(operand.into())) {
            return self.emit(opcode, &[value.into()], &operands.map(Arg::from));
        }
        let sources = [0, 1].map(|position| fields[position].unwrap_or((operands[position], Select::Dword)));
        let emitted = self.emit(opcode, &[value.into()], &sources.map(|source| source.0.into()));
        emitted.modifiers.control = selecting(sources.map(|source| source.1));
        emitted
    }

    /// Whether the register of `value` has only zeros from bit `width` on. What is known of a value does not show that,
    /// since an element that is poison must still leave its neighbour alone.
    fn is_cut_to(&self, value: Value, width: u32) -> bool {
        let def = self.def(value);
        let constant = || self.bits(def.operands()[1]).filter(|_| def.ty == Type::I32);
        match def.op {
            Op::Const | Op::Load | Op::Input => self.known(value).fits(width),
            Op::And => constant().is_some_and(|mask| mask <= low_bits(width)),
            Op::LShr => constant().is_some_and(|amount| amount as u32 % 32 + width >= 32),
            _ => false,
        }
    }

    pub(super) fn pack(&mut self, value: Value, inst: &Inst) {
        let ([low, high, _], width) = (inst.operands(), inst.immediate);
        let is_clean = self.is_cut_to(low, width as u32);
        if self.bits(high) == Some(0) {
            let and = if self.is_scalar(value) { SAndB32 } else { VAndB32 };
            return match is_clean {
                true => self.copy(value.into(), low.into()),
                false => self.simple(and, value, &[Arg::Bits(low_bits(width as u32)), low.into()]),
            };
        }
        if self.is_scalar(value) && width == 16 {
            let half = |value| {
                self.as_constant_op(value, Op::LShr).filter(|&(_, amount)| amount == 16).map(|(whole, _)| whole)
            };
            let (opcode, sources) = match (half(low), half(high)) {
                (Some(low), Some(high)) => (SPackHhB32B16, [low, high]),
                (_, Some(high)) => (SPackLhB32B16, [low, high]),
                _ => (SPackLlB32B16, [low, high]),
            };
            return self.simple(opcode, value, &sources.map(Arg::from));
        }
        if self.is_scalar(value) {
            let low = if is_clean { low.into() } else { self.temporary(SAndB32, &[low.into(), Arg::Bits(0xff)]) };
            let high = self.temporary(SLshlB32, &[high.into(), Arg::Bits(width)]);
            return self.simple(SOrB32, value, &[low, high]);
        }
        if width == 16 && self.load_halves(value, [low, high]) {
            return;
        }
        // Results of float arithmetic are canonical, so the float instruction cannot change them.
        let is_computed = |value| {
            self.def(value).ty == Type::F16
                && matches!(self.def(value).op, Op::FAdd | Op::FMul | Op::Fma | Op::FMulAdd | Op::FpTrunc)
        };
        match self.permute(value, width / 4) {
            _ if width == 16 && is_computed(low) && is_computed(high) => {
                self.simple(VPackB32F16, value, &[low.into(), high.into()])
            }
            Some((sources, saved)) if saved > 1 || !is_clean => self.simple(VPermB32, value, &sources),
            _ if is_clean => self.simple(VLshlOrB32, value, &[high.into(), Arg::Bits(width), low.into()]),
            _ => self.simple(
                VPermB32,
                value,
                &[high.into(), low.into(), Arg::Bits(if width == 8 { 0x0c0c_0400 } else { 0x0504_0100 })],
            ),
        }
    }
}
