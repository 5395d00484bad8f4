//! Keeps float operations in their place in a function that changes the rounding or denormal mode.
//!
//! Elsewhere they depend on their operands alone, so they are folded, shared, hoisted and sunk. Here each reads and
//! gives its values through moves that count as effects, and so stays between the effects around it.

use cranelift_entity::EntityRef;
use smallvec::SmallVec;
use wavelc_targets::Opcode;

use super::arguments::target_name;
use super::{Lowerer, Mapped};
use crate::diagnostic::Result;
use crate::ir::{Effect, Function, Inst, Intrinsic, IntrinsicCall, Module, Op, Predicate, Type, Value};
use crate::rules::{Build, Inspect, MachineOp, Parts};

/// Whether `function` has an `s.setreg` of the mode register.
pub(super) fn is_changed(module: &Module, function: &Function) -> bool {
    const REGISTER_FIELD: u64 = 0x3f;
    const MODE: u64 = 1;
    let values = &function.values;
    function.insts().any(|inst| {
        let field = || values.operands(inst).first().and_then(|&field| values.constant(field));
        values[inst].intrinsic() == Some(Intrinsic::Scalar)
            && target_name(module, IntrinsicCall::from_bits(values[inst].immediate)) == "s.setreg"
            && field().is_some_and(|field| field & REGISTER_FIELD == MODE)
    })
}

impl Lowerer<'_> {
    /// Lowers an instruction of a function that changes the mode.
    #[cold]
    pub(super) fn in_current_mode(&mut self, value: Value, inst: &Inst) -> Result<Parts> {
        let operands = self.source.values.operands(value);
        let computes = match inst.intrinsic() {
            Some(intrinsic) => intrinsic.info().effect == Effect::None,
            None => {
                matches!(inst.op, op if (Op::FAdd..=Op::Ldexp).contains(&op) || op == Op::FCmp)
                    || (Op::FpTrunc..=Op::SiToFp).contains(&inst.op)
            }
        };
        if !computes || !inst.ty.is_float() && !operands.iter().any(|&operand| self.ty(operand).is_float()) {
            return self.instruction(value, inst);
        }
        let saved: SmallVec<[Mapped; 4]> = operands.iter().map(|operand| self.map[operand.index()]).collect();
        for &operand in operands {
            // An intrinsic's other operands may have to stay constants.
            if inst.op != Op::Intrinsic || self.ty(operand).is_float() {
                let parts = self.parts(operand)?;
                let pinned = self.pinned(parts);
                self.bind(operand, &pinned);
            }
        }
        let result = self.instruction(value, inst);
        operands.iter().zip(saved).for_each(|(operand, mapped)| self.map[operand.index()] = mapped);
        result.map(|parts| self.pinned(parts))
    }

    fn pinned(&mut self, parts: Parts) -> Parts {
        let move_in_order = MachineOp { effect: Effect::Writes, ..MachineOp::new(Opcode::VMovB32) }.inst(Type::I32);
        let pin = |part| {
            if self.b.container(part) == Type::I1 {
                let number = self.b.select_bits(part, Type::I32, 1, 0);
                let moved = self.b.build(move_in_order, &[number]);
                return self.b.icmp_bits(Predicate::NE, moved, 0);
            }
            let moved: Parts = self.b.pieces(part).into_iter().map(|it| self.b.build(move_in_order, &[it])).collect();
            self.b.join(&moved)
        };
        parts.into_iter().map(pin).collect()
    }
}
