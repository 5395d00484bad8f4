//! The signatures of random functions, and calls to them.

use wavelc_isel::ir::Type;

use super::body::Body;
use super::types::{Operand, Spread, spell};
use super::{Features, Plan};

/// Every function has these. `%zero` is 0 and `%absent` is null, which the compiler cannot know.
pub const COMMON_PARAMETERS: &str = "ptr addrspace(1) %in, ptr addrspace(1) %sums, ptr addrspace(1) %absent, i32 %zero";

#[derive(Clone, PartialEq)]
pub struct Signature {
    pub name: String,
    pub result: Type,
    /// Those after the common ones, each with whether it is `inreg`.
    pub parameters: Vec<(Type, bool)>,
    /// It calls itself while `%depth` is not 0.
    pub is_recursive: bool,
}

impl Signature {
    pub fn random(plan: &Plan, name: String) -> Signature {
        let dice = &plan.dice;
        let parameter = |_| match dice.roll(0..=9) {
            0 | 1 => (plan.pointer_type(), false),
            2 => (dice.pick(&[Type::I32, Type::I64]), true),
            _ => (plan.value_type(), false),
        };
        let count = if dice.chance(8) { dice.roll(12..=24) } else { dice.roll(0..=4) };
        let parameters = (0..count).map(parameter).collect();
        let result = if dice.chance(15) { Type::VOID } else { plan.value_type() };
        Signature { name, result, parameters, is_recursive: dice.chance(plan.weight(Features::RECURSION, 60)) }
    }

    /// The list in parentheses, with these names or values for the depth and for the function's own parameters.
    pub fn list(&self, depth: &Operand, own: &[Operand]) -> String {
        let spelled = own.iter().zip(&self.parameters).map(|(operand, &(ty, is_in_register))| {
            format!(", {} {}{}", spell(ty), if is_in_register { "inreg " } else { "" }, operand.name)
        });
        format!("(ptr addrspace(1) %mine, {COMMON_PARAMETERS}, {depth}{})", spelled.collect::<String>())
    }
}

impl Body<'_> {
    pub fn call(&mut self) {
        let (callee, other) = (self.dice.pick(self.callees), self.dice.pick(self.callees));
        let mut target = callee.name.as_str().into();
        if self.plan.has(Features::INDIRECT_CALLS)
            && (other.result, &other.parameters) == (callee.result, &callee.parameters)
        {
            let condition = self.condition();
            target =
                self.emit(Type::I64, &[], format_args!("select {condition}, ptr {target}, ptr {}", other.name)).name;
        }
        let depth = self.index(Type::I32, 3);
        self.call_to(&target, &callee, &depth);
    }

    pub fn call_to(&mut self, target: &str, signature: &Signature, depth: &Operand) {
        let argument =
            |&(ty, is_in_register): &(Type, bool)| if is_in_register { self.uniform(ty) } else { self.any(ty) };
        let arguments: Vec<_> = signature.parameters.iter().map(argument).collect();
        let call = format!("call {} {target}{} convergent", spell(signature.result), signature.list(depth, &arguments));
        if signature.result == Type::VOID {
            return self.line(call);
        }
        let result = self.emit(signature.result, &[], call);
        self.keep(result.with_spread(Spread::Varying));
    }
}
