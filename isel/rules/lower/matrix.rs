//! MFMA, SMFMAC and WMMA. Each intrinsic is named after its instruction, whose row gives the operands' sizes.

use wavelc_targets::{Bits, Control, Forms, Modifiers, Opcode, OperandType, Traits};

use super::Lowerer;
use super::arguments::{Arguments, stems};
use crate::diagnostic::Result;
use crate::ir::{Type, Value};
use crate::rules::{Build, MachineOp, Parts, tuple};

/// The widths of the fields that choose blocks and lanes to broadcast.
const CBSZ_BITS: u32 = 3;
const ABID_BITS: u32 = 4;
const BLGP_BITS: u32 = 3;

impl Lowerer<'_> {
    pub(super) fn matrix(&mut self, arguments: &mut Arguments) -> Result<Parts> {
        // The names end in element types of their own, so only vector types are suffixes.
        let name = stems(arguments.name).find(|stem| !stem.contains(".v")).unwrap_or_default();
        let opcode = self.opcode_named("v_", name.trim_end_matches(".tied"), "");
        let opcode = opcode.filter(|opcode| opcode.is(Traits::MATRIX)).ok_or_else(|| arguments.unknown())?;
        self.require(opcode, arguments.call)?;
        let (ty, target) = (arguments.result, self.context.target);
        let mut modifiers = opcode.default_modifiers(&target);
        let operands = match opcode.info().uses[0].ty {
            _ if !opcode.is_mfma(target.family) => self.wmma_operands(arguments, opcode, &mut modifiers)?,
            OperandType::Variable if opcode.is(Traits::SCALED) => self.scaled_operands(arguments, &mut modifiers)?,
            OperandType::Variable => return Err(arguments.unknown()),
            _ => self.mfma_operands(arguments, opcode, &mut modifiers)?,
        };
        arguments.finish(self.fills(ty, opcode.info().defs[0].ty))?;
        let product = self.modified(MachineOp::new(opcode), modifiers, tuple(ty.dwords() as usize), &operands);
        Ok(self.untuple(ty, product))
    }

    fn factor(&mut self, arguments: &mut Arguments, opcode: Opcode, position: usize) -> Result<Value> {
        let slot = opcode.info().uses[position].ty;
        let factor = arguments.take_for(slot, self.context.target.wave, |ty| self.fills(ty, slot))?;
        self.tuple(factor)
    }

    fn addend(&mut self, arguments: &mut Arguments) -> Result<Value> {
        let addend = arguments.take(arguments.result)?;
        self.tuple(addend)
    }

    fn mfma_operands(&mut self, arguments: &mut Arguments, opcode: Opcode, modifiers: &mut Modifiers) -> Result<Parts> {
        let mut operands = Parts::from_slice(&[
            self.factor(arguments, opcode, 0)?,
            self.factor(arguments, opcode, 1)?,
            self.addend(arguments)?,
        ]);
        let is_sparse = opcode.is(Traits::TIED);
        if is_sparse {
            operands.insert(2, self.one(arguments.take(Type::I32)?)?);
        }
        let (cbsz, abid) = (arguments.field(CBSZ_BITS)? as u8, arguments.field(ABID_BITS)? as u8);
        let blgp = if is_sparse { 0 } else { arguments.field(BLGP_BITS)? as u8 };
        modifiers.control = Control::Matrix { cbsz, abid, blgp };
        Ok(operands)
    }

    /// The factors have elements of 8, 6 or 4 bits, and each has a scale in one byte of a dword.
    fn scaled_operands(&mut self, arguments: &mut Arguments, modifiers: &mut Modifiers) -> Result<Parts> {
        /// For FP8, BF8, FP6, BF6 and FP4.
        const FACTOR_DWORDS: [usize; 5] = [8, 8, 6, 6, 4];
        let is_factor = |ty: Type| ty.element() == Type::I32;
        let factors = [arguments.take_if(is_factor)?, arguments.take_if(is_factor)?];
        let addend = self.addend(arguments)?;
        let (mut operands, mut formats) = (Parts::new(), [0; 2]);
        for (factor, format) in factors.into_iter().zip(&mut formats) {
            *format = arguments.field(CBSZ_BITS)? as u8;
            let dwords = self.dwords(factor)?;
            let used = FACTOR_DWORDS.get(usize::from(*format)).and_then(|&count| dwords.get(..count));
            operands.push(self.b.join(used.ok_or_else(|| {
                arguments.refuse_last(*format).note("it is no format that the factor is long enough for")
            })?));
        }
        operands.push(addend);
        for position in 0..2 {
            let byte = arguments.field(2)? as u8;
            modifiers.op_sel |= (byte & 1) << position;
            modifiers.op_sel_hi |= byte >> 1 << position;
            operands.push(self.one(arguments.take(Type::I32)?)?);
        }
        modifiers.control = Control::Matrix { cbsz: formats[0], abid: 0, blgp: formats[1] };
        Ok(operands)
    }

    fn wmma_operands(&mut self, arguments: &mut Arguments, opcode: Opcode, modifiers: &mut Modifiers) -> Result<Parts> {
        const UPPER_HALVES: u8 = 0b100;
        let forms = opcode.forms(&self.context.target);
        let (on_integers, mut operands) = (forms.contains(Forms::CLAMP), Parts::new());
        for position in 0..2 {
            // For integers, `neg` says that a factor is signed.
            modifiers.neg |= u8::from(on_integers && arguments.flag()?) << position;
            operands.push(self.factor(arguments, opcode, position)?);
        }
        operands.push(self.addend(arguments)?);
        modifiers.bits.set(Bits::CLAMP, on_integers && arguments.flag()?);
        if forms.contains(Forms::OP_SEL) && arguments.flag()? {
            modifiers.op_sel = UPPER_HALVES;
        }
        Ok(operands)
    }
}
