//! The rule for operations that name their instruction: only their sources' modifiers are left to fold.

use cranelift_entity::EntityRef;
use smallvec::SmallVec;
use wavelc_targets::{Bits, Control, Format, Forms, Opcode, OperandType, Reg, Traits};

use super::emit::{Arg, Source};
use super::memory_model::{self, Operation};
use super::{Matcher, View};
use crate::ir::{Access, AccessFlags, Inst, Op, Space, Type, Value};
use crate::mir::{Class, Marks};
use crate::rules::simplify::constant::float_bits;
use crate::rules::{Inspect, MachineOp};

impl<V: View> Matcher<'_, V> {
    /// The operands are the instruction's sources, then the value of M0 or VCC if it reads one, or the old value of the
    /// result where DPP may leave that. A load with a status has its result's first value in the place of the data.
    pub(super) fn machine(&mut self, value: Value, inst: &Inst) {
        let op = MachineOp::of(inst);
        let (opcode, info, target) = (op.opcode, op.opcode.info(), self.context().target);
        let given = op.modifiers.map(|index| self.tables.modifiers[index as usize]);
        let mut operands: SmallVec<[Value; 8]> = self.operands(value).into();
        if matches!(opcode, Opcode::VDivScaleF32 | Opcode::VDivScaleF64) {
            return self.scale_for_division(value, opcode, &operands);
        }
        if let (Opcode::VMed3F32 | Opcode::VMed3F16, &[x, least, most]) = (opcode, &operands[..])
            && [least, most].map(|bound| self.bits(bound)) == [Some(0), Some(float_bits(inst.ty, 1.0))]
            && self.context().modes.dx10_clamp
        {
            return self.clamp_to_unit(value, x, inst.ty);
        }
        let has_status = given.is_some_and(|given| given.bits.contains(Bits::TFE));
        // An atomic in vector memory returns the old value only if asked to.
        let is_atomic = info.format.is_vector_memory() && info.traits.contains(Traits::ATOMIC);
        let returns = is_atomic && self.demands.0[value.index()].dwords != 0;
        let is_dpp = given.is_some_and(|given| matches!(given.control, Control::Dpp { .. } | Control::Dpp8 { .. }));
        if operands.len() > info.uses.len()
            && !is_dpp
            && !has_status
            && !info.traits.contains(Traits::READS_VCC)
            && let Some(m0) = operands.pop()
        {
            self.simple(Opcode::SMovB32, Arg::Physical(Reg::M0, 1), &[m0.into()]);
        }

        let mut defs: SmallVec<[Arg; 2]> = SmallVec::new();
        let mut taken = 0;
        for slot in info.defs {
            let dwords = if info.defs.len() == 1 { self.dwords(value) as u8 } else { slot.ty.dwords(target.wave) };
            defs.push(match slot.ty {
                _ if inst.ty == Type::VOID || is_atomic && !returns => Arg::Off,
                OperandType::Mask if taken > 0 && u32::from(taken) == self.dwords(value) => self.discarded_mask(),
                _ => Arg::Slice(value, taken, dwords),
            });
            taken += dwords;
        }
        if info.traits.contains(Traits::MATRIX) && self.accumulates_in_agprs(opcode) {
            let first = self.own(value);
            (0..self.dwords(value)).for_each(|dword| self.output.body.classes[first.plus(dword)] = Class::Accumulator);
        }

        let start = self.output.body.operands.len();
        let takes_modifiers =
            info.format.is_vector_alu() && info.format != Format::Vop3p && opcode != Opcode::VWritelaneB32;
        let emitted = if given.is_none() && takes_modifiers && operands.len() <= 3 {
            let signs = opcode.forms(&target).signs();
            let source = |(position, (&operand, slot)): (usize, (&Value, &wavelc_targets::Slot))| match slot.ty {
                _ if signs >> position & 1 == 0 || opcode.has_carry_out() => operand.into(),
                OperandType::F16 => self.source(operand, Type::F16),
                OperandType::F32 => self.source(operand, Type::F32),
                OperandType::F64 => self.source(operand, Type::F64),
                _ => operand.into(),
            };
            let sources: SmallVec<[Source; 3]> = operands.iter().zip(info.uses).enumerate().map(source).collect();
            self.modified(opcode, &defs, &sources)
        } else {
            let mut args: SmallVec<[Arg; 8]> = operands.iter().map(|&operand| operand.into()).collect();
            // The bus has room for one SGPR, and M0 does not count.
            let is_inline = |&operand: &Value| self.bits(operand).is_some() && !self.is_literal(operand.into());
            if opcode == Opcode::VWritelaneB32
                && target.constant_bus_limit(opcode) == 1
                && !operands[..2].iter().any(is_inline)
            {
                self.simple(Opcode::SMovB32, Arg::Physical(Reg::M0, 1), &args[1..2]);
                args[1] = Arg::Physical(Reg::M0, 1);
            }
            self.emit(opcode, &defs, &args)
        };
        emitted.modifiers = given.unwrap_or(emitted.modifiers);
        emitted.modifiers.bits |= if op.clamp { Bits::CLAMP } else { Bits::empty() };
        emitted.modifiers.bits |= if returns { Bits::GLC } else { Bits::empty() };
        emitted.effects |= op.memory;
        let emitted = *emitted;
        let sources: SmallVec<[usize; 8]> = self.output.body.split(emitted.uses()).map(|source| source.start).collect();
        let (result, last) = (emitted.defs().start.max(start), sources.last().copied().unwrap_or(0));
        match info.format {
            _ if is_dpp && sources.len() > info.uses.len() => self.tie(result, last),
            _ if info.traits.contains(Traits::READS_VCC) => self.prescribe(last, Reg::VCC),
            _ if info.traits.contains(Traits::TIED) && defs.len() == 2 => self.tie(result + 1, sources[0]),
            Format::Mubuf | Format::Mimg if returns || has_status => {
                self.tie(result, sources[if info.format == Format::Mimg { 2 } else { 3 }]);
            }
            // A result of halves keeps the addend's other halves. Scales would hide the addend from the allocator.
            Format::Vop3p
                if opcode.is(Traits::SCALED)
                    || opcode.is(Traits::MATRIX) && opcode.forms(&target).contains(Forms::OP_SEL) =>
            {
                self.tie(result, sources[2]);
            }
            // These write part of their result before they have read all their sources.
            Format::Vop3
                if self.dwords(value) > 2
                    || matches!(opcode, Opcode::VQsadPkU16U8 | Opcode::VMqsadPkU16U8)
                    || opcode.rounds_pair_at_random() =>
            {
                self.output.body.operands[result].marks |= Marks::EARLY;
            }
            _ => {}
        }
        if op.is_volatile {
            let operation = match opcode.is(Traits::STORES) {
                _ if is_atomic => Operation::Atomic { returns },
                true => Operation::Store,
                false => Operation::Load,
            };
            self.make_volatile(operation);
        }
    }

    /// Sends the access that was just emitted past the caches, and waits for it.
    fn make_volatile(&mut self, operation: Operation) {
        let access = Access { flags: AccessFlags::VOLATILE, ..Access::new(Space::GLOBAL, 1) };
        let bits = memory_model::cache_bits(self.context(), access, operation);
        self.insts.last_mut().into_iter().for_each(|emitted| emitted.modifiers.bits |= bits);
        self.synchronize(memory_model::after(self.context(), access, operation));
    }

    /// `value` is either result. The first source must be the very operand that it repeats.
    fn scale_for_division(&mut self, value: Value, opcode: Opcode, operands: &[Value]) {
        let [denominator, numerator] = [1, 2].map(|position| self.in_vector(operands[position]));
        let scaled = if operands[0] == operands[1] { denominator } else { numerator };
        let defs = match self.def(value).ty {
            Type::I1 => [self.vectors(self.dwords(operands[0]) as u8), value.into()],
            _ => [value.into(), self.discarded_mask()],
        };
        self.emit(opcode, &defs, &[scaled, denominator, numerator]);
    }

    /// Emits `opcode` with a DPP move folded into its first source. Lanes that the move would leave at `identity` keep
    /// the other operand, which is what the operation would give them.
    pub(super) fn with_dpp(
        &mut self,
        opcode: Opcode,
        value: Value,
        a: Value,
        b: Value,
        identity: Option<u64>,
    ) -> Option<()> {
        let (moved, other, modifiers) = super::either_order(a, b, |moved, other| {
            let op = MachineOp::of(&self.sole(moved, Op::Machine)?);
            let modifiers = self.tables.modifiers[op.modifiers.filter(|_| op.opcode == Opcode::VMovB32)? as usize];
            let keeps_identity =
                self.operands(moved).get(1).is_none_or(|&old| identity.is_some() && self.bits(old) == identity);
            let same_lanes = self.view.exec_of(moved) == self.exec
                && self.view.is_whole_wave(moved) == self.view.is_whole_wave(value);
            (matches!(modifiers.control, Control::Dpp { .. }) && keeps_identity && same_lanes && !self.is_scalar(other))
                .then_some((moved, other, modifiers))
        })?;
        let sources: SmallVec<[Arg; 3]> = [self.operands(moved)[0], other, other][..self.operands(moved).len() + 1]
            .iter()
            .map(|&source| source.into())
            .collect();
        let emitted = self.emit(opcode, &[value.into()], &sources);
        emitted.modifiers = modifiers;
        let (result, last) = (emitted.defs().start, emitted.uses().end - 1);
        if sources.len() == 3 {
            self.tie(result, last);
        }
        Some(())
    }

    fn accumulates_in_agprs(&self, opcode: Opcode) -> bool {
        opcode.is_mfma(self.context().target.family) && !self.has(wavelc_targets::Feature::UnifiedRegisterFile)
    }
}
