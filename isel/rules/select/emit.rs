//! How rules name operands and emit instructions.

use wavelc_targets::{Control, Feature, Format, Forms, Opcode, OperandType, Reg, Select, Traits, Unused};

use super::{Matcher, View};
use crate::ir::{Op, Type, Value};
use crate::mir::{Class, Effects, Inst, Kind, Marks, Operand, Part, VReg};
use crate::rules::Inspect;

#[derive(Clone, Copy)]
pub enum Arg {
    Whole(Value),
    /// Some dwords of a value: the first and how many.
    Slice(Value, u8, u8),
    /// A constant, as wide as its position.
    Bits(u64),
    Temporary(VReg, u8),
    Physical(Reg, u8),
    /// Two dwords.
    Pair(Part, Part),
    /// Any one dword.
    Undef,
    Off,
}

impl From<Value> for Arg {
    fn from(value: Value) -> Arg {
        Arg::Whole(value)
    }
}

pub fn low(value: Value) -> Arg {
    Arg::Slice(value, 0, 1)
}

pub fn high(value: Value) -> Arg {
    Arg::Slice(value, 1, 1)
}

/// SDWA that reads these parts of the sources, extended with zeros.
pub fn selecting(sources: [Select; 2]) -> Control {
    Control::Sdwa { sources, sign_extend: [false; 2], destination: Select::Dword, unused: Unused::Pad }
}

/// A source with the modifiers that were folded into it.
#[derive(Clone, Copy)]
pub struct Source {
    pub arg: Arg,
    pub neg: bool,
    pub abs: bool,
    /// For a 16-bit source: it is the upper half of `arg`, which the shift in the second field would extract.
    pub upper: Option<Value>,
}

impl<T: Into<Arg>> From<T> for Source {
    fn from(arg: T) -> Source {
        Source { arg: arg.into(), neg: false, abs: false, upper: None }
    }
}

impl Source {
    pub fn negated(self) -> Source {
        Source { neg: !self.neg, ..self }
    }
}

impl<V: View> Matcher<'_, V> {
    pub(super) fn has(&self, feature: Feature) -> bool {
        self.context().target.has(feature)
    }

    pub(super) fn supports(&self, opcode: Opcode) -> bool {
        self.context().target.supports(opcode)
    }

    pub(super) fn mask_dwords(&self) -> u8 {
        self.context().target.wave.dwords()
    }

    /// The one of a 32-bit and a 64-bit operation that fits a lane mask.
    pub(super) fn for_masks(&self, opcodes: [Opcode; 2]) -> Opcode {
        opcodes[usize::from(self.mask_dwords()) - 1]
    }

    pub(super) fn exec(&self) -> Arg {
        Arg::Physical(Reg::EXEC, self.mask_dwords())
    }

    pub(super) fn scalars(&mut self, dwords: u8) -> Arg {
        Arg::Temporary(self.output.body.add_registers(Class::Scalar, dwords.into()), dwords)
    }

    pub(super) fn vectors(&mut self, dwords: u8) -> Arg {
        let class = if self.effects.contains(Effects::WHOLE_WAVE) { Class::WholeWave } else { Class::Vector };
        Arg::Temporary(self.output.body.add_registers(class, dwords.into()), dwords)
    }

    pub(super) fn mask_temporary(&mut self) -> Arg {
        self.scalars(self.mask_dwords())
    }

    /// A place for a carry that nothing reads.
    pub(super) fn discarded_mask(&mut self) -> Arg {
        if self.has(Feature::Vop3Literal) {
            Arg::Physical(Reg::NULL, self.mask_dwords())
        } else {
            self.mask_temporary()
        }
    }

    /// The first dword of `arg`, as a source.
    pub(super) fn first_part(&mut self, arg: Arg) -> Part {
        match arg {
            Arg::Whole(value) => self.part(value, 0),
            Arg::Slice(value, first, _) => self.part(value, first.into()),
            Arg::Bits(bits) => Part::Const(bits as u32),
            Arg::Temporary(first, _) => Part::Virtual(first),
            Arg::Physical(reg, _) => Part::Physical(reg),
            Arg::Pair(first, _) => first,
            Arg::Undef => Part::Undef,
            Arg::Off => Part::Off,
        }
    }

    /// `slot` is the type of its position, which says how wide a constant is.
    #[inline(always)]
    pub(super) fn push(&mut self, arg: Arg, is_result: bool, slot: impl FnOnce() -> OperandType) {
        match arg {
            Arg::Whole(value) if matches!(self.def(value).ty, Type::I32 | Type::F32) => {
                let part = if is_result { Part::Virtual(self.own(value)) } else { self.part(value, 0) };
                self.output.body.operands.push(Operand::new(part, 1));
            }
            Arg::Bits(_) => self.push_given(arg, slot().dwords(self.context().target.wave).max(1)),
            _ => self.push_dwords(arg, is_result),
        }
    }

    #[inline(never)]
    fn push_dwords(&mut self, arg: Arg, is_result: bool) {
        let (value, first, count) = match arg {
            Arg::Whole(value) => (value, 0, self.dwords(value).max(1)),
            Arg::Slice(value, first, count) => (value, first.into(), count.into()),
            Arg::Temporary(_, count) | Arg::Physical(_, count) => return self.push_given(arg, count),
            Arg::Pair(..) => return self.push_given(arg, 2),
            Arg::Undef | Arg::Off | Arg::Bits(_) => return self.push_given(arg, 1),
        };
        let mut width = count as u8;
        for dword in first..first + count {
            let part = if is_result { Part::Virtual(self.own(value).plus(dword)) } else { self.part(value, dword) };
            self.output.body.operands.push(Operand::new(part, std::mem::take(&mut width)));
        }
    }

    /// An operand that is no value's.
    fn push_given(&mut self, arg: Arg, count: u8) {
        for dword in 0..count {
            let part = match arg {
                Arg::Bits(bits) => Part::Const((bits >> (32 * (dword % 2))) as u32),
                Arg::Temporary(first, _) => Part::Virtual(first.plus(dword.into())),
                Arg::Physical(reg, _) if reg != Reg::NULL => Part::Physical(reg.plus(dword.into())),
                Arg::Pair(_, high) if dword == 1 => high,
                _ => self.first_part(arg),
            };
            self.output.body.operands.push(Operand::new(part, if dword == 0 { count } else { 0 }));
        }
    }

    pub(super) fn emit(&mut self, opcode: Opcode, defs: &[Arg], uses: &[Arg]) -> &mut Inst {
        let start = self.output.body.operands.len();
        defs.iter().for_each(|&arg| self.push(arg, true, || OperandType::I32));
        let (middle, mut last) = (self.output.body.operands.len(), 0);
        for (position, &arg) in uses.iter().enumerate() {
            last = self.output.body.operands.len();
            self.push(arg, false, || opcode.info().uses[position].ty);
        }
        let traits = opcode.traits();
        if traits.contains(Traits::TIED) {
            self.tie(start, last);
        }
        if matches!(opcode, Opcode::VMadU64U32 | Opcode::VMadI64I32) && self.has(Feature::MadForwardingBug) {
            self.output.body.operands[start].marks |= Marks::EARLY;
        }
        let target = &self.view.context().target;
        let inst = self.finish(Kind::Machine(opcode), start, middle);
        if opcode.format() == Format::Vop3p {
            inst.modifiers = opcode.default_modifiers(target);
        }
        inst
    }

    pub(super) fn tie(&mut self, result: usize, source: usize) {
        [result, source].into_iter().for_each(|operand| self.output.body.operands[operand].marks |= Marks::TIED);
    }

    pub(super) fn prescribe(&mut self, operand: usize, reg: Reg) {
        self.output.body.operands[operand].marks |= Marks::FIXED;
        self.output.body.operands[operand].reg = reg;
    }

    /// Ends the instruction whose results were pushed from `start` on, and its sources from `uses` on.
    #[inline]
    pub(super) fn finish(&mut self, kind: Kind, start: usize, uses: usize) -> &mut Inst {
        let mut inst = self.output.body.finish(kind, self.origin, start, uses);
        inst.effects = self.effects;
        self.insts.push_mut(inst)
    }

    /// The commonest shape: one result, and sources with no modifiers.
    #[inline]
    pub(super) fn simple(&mut self, opcode: Opcode, result: impl Into<Arg>, uses: &[Arg]) {
        self.emit(opcode, &[result.into()], uses);
    }

    /// Computes into a new register of the file that `opcode` writes.
    pub(super) fn temporary(&mut self, opcode: Opcode, uses: &[Arg]) -> Arg {
        let dwords = opcode.info().defs[0].ty.dwords(self.context().target.wave);
        let result = if opcode.format().is_scalar_alu() || opcode.format() == Format::Vopc {
            self.scalars(dwords)
        } else {
            self.vectors(dwords)
        };
        self.emit(opcode, &[result], uses);
        result
    }

    pub(super) fn copy(&mut self, result: Arg, source: Arg) {
        let start = self.output.body.operands.len();
        self.push(result, true, || OperandType::I32);
        self.push(source, false, || OperandType::I32);
        self.finish(Kind::Copy, start, start + 1);
    }

    pub(super) fn immediate(&mut self, opcode: Opcode, uses: &[Arg], immediate: i32) -> &mut Inst {
        let inst = self.emit(opcode, &[], uses);
        inst.modifiers.immediate = immediate;
        inst
    }

    /// `value` as a source of type `ty`, with negation, absolute value and the choice of a half folded in.
    #[inline(always)]
    pub(super) fn source(&self, value: Value, ty: Type) -> Source {
        let may_fold = ty != Type::F32 || matches!(self.def(value).op, Op::FNeg | Op::FAbs | Op::Canonicalize);
        if may_fold { self.folded_source(value, ty) } else { value.into() }
    }

    fn folded_source(&self, mut value: Value, ty: Type) -> Source {
        let (mut neg, mut abs) = (false, false);
        loop {
            let def = self.def(value);
            match def.op {
                Op::FNeg if def.ty == ty => neg ^= !abs,
                Op::FAbs if def.ty == ty => abs = true,
                Op::Canonicalize if def.ty == ty && self.is_redundant(def) => {}
                Op::Pack if ty.bits() == 16 && def.immediate == 16 => {}
                Op::And if ty.bits() == 16 && self.bits(def.operands()[1]) == Some(0xffff) => {}
                Op::SExt if ty.bits() == 16 && def.immediate == 16 => {}
                _ => break,
            }
            value = def.operands()[0];
        }
        let shifted = self.as_constant_op(value, Op::LShr).or(self.as_constant_op(value, Op::AShr));
        match shifted.filter(|&(whole, amount)| amount == 16 && ty.bits() == 16 && self.dwords(whole) == 1) {
            Some((whole, _)) => Source { arg: whole.into(), neg, abs, upper: Some(value) },
            None => Source { arg: value.into(), neg, abs, upper: None },
        }
    }

    /// Emits a vector operation whose sources have modifiers.
    pub(super) fn modified(&mut self, opcode: Opcode, defs: &[Arg], sources: &[Source]) -> &mut Inst {
        let has_halves = sources.iter().any(|source| source.upper.is_some());
        let forms = opcode.forms(&self.context().target);
        let by_op_sel = forms.intersects(Forms::OP_SEL | Forms::HALVES);
        let by_sdwa = has_halves
            && !by_op_sel
            && forms.contains(Forms::SDWA)
            && sources.len() <= 2
            && opcode.format() != Format::Vop3
            && !sources.iter().any(|source| self.is_literal(source.arg));
        let (mut neg, mut abs, mut upper) = (0, 0, 0);
        let mut args = [Arg::Off; 4];
        for (position, source) in sources.iter().enumerate() {
            let is_vector = || matches!(source.arg, Arg::Whole(whole) if !self.is_scalar(whole));
            let folds_half = source.upper.is_some() && (by_sdwa || by_op_sel && is_vector());
            args[position] = source.upper.filter(|_| !folds_half).map_or(source.arg, Arg::Whole);
            neg |= u8::from(source.neg) << position;
            abs |= u8::from(source.abs) << position;
            upper |= u8::from(folds_half) << position;
        }
        let modifiers = &mut self.emit(opcode, defs, &args[..sources.len()]).modifiers;
        (modifiers.neg, modifiers.abs) = (neg, abs);
        if by_op_sel {
            modifiers.op_sel = upper;
        } else if upper != 0 {
            let sources = [0, 1].map(|position| if upper >> position & 1 != 0 { Select::Word1 } else { Select::Dword });
            modifiers.control = selecting(sources);
        }
        self.insts.last_mut().expect("an instruction was just emitted")
    }

    /// Whether `arg` is a constant that is not inline as an integer or as a 32-bit float.
    pub(super) fn is_literal(&self, arg: Arg) -> bool {
        let bits = match arg {
            Arg::Whole(value) => self.bits(value),
            Arg::Bits(bits) => Some(bits),
            _ => None,
        };
        bits.is_some_and(|bits| {
            wavelc_targets::Operand::constant(bits, OperandType::I32, &self.context().target)
                .is_none_or(|constant| constant.is_literal())
        })
    }

    /// Whether one vector instruction can read all of `sources` with no copy to a VGPR.
    pub(super) fn fits_bus(&self, sources: &[Value]) -> bool {
        let on_bus = |&(index, &value): &(usize, &Value)| {
            self.is_scalar(value)
                && (self.bits(value).is_none() || self.is_literal(value.into()))
                && !sources[..index].contains(&value)
        };
        sources.iter().enumerate().filter(on_bus).count()
            <= self.context().target.constant_bus_limit(Opcode::VAdd3U32).into()
    }
}
