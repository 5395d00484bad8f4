use super::Lowerer;
use crate::diagnostic::Result;
use crate::ir::{Inst, IntrinsicCall, Value};
use crate::rules::Parts;

impl Lowerer<'_> {
    pub(super) fn matrix(&mut self, _: &Inst, call: IntrinsicCall, _: &[Value]) -> Result<Parts> {
        Err(self.unknown_intrinsic(format!("llvm.{}", self.intrinsic_name(call)).as_bytes()))
    }
}
