//! Binds the operands of inline assembly by its constraints. Its text is assembled after allocation.

use wavelc_targets::{Feature, Reg};

use super::Lowerer;
use crate::diagnostic::{Diagnostic, Kind, Result};
use crate::ir::{AssemblyId, Inst, Op, Type, Value};
use crate::mir::Class;
use crate::rules::{AssemblyCall, Binding, Build, Inspect, Parts, tuple};

/// The registers that `{v3}`, `{s[4:7]}` or `{vcc}` name.
fn named(name: &str) -> Option<(Reg, u8)> {
    let special = [("vcc", Reg::VCC, 2), ("vcc_lo", Reg::VCC, 1), ("vcc_hi", Reg::VCC_HI, 1), ("m0", Reg::M0, 1)];
    if let Some(&(_, reg, count)) = special.iter().find(|row| row.0.eq_ignore_ascii_case(name)) {
        return Some((reg, count));
    }
    let (file, numbers) = name.split_at_checked(1)?;
    let (first, last) = numbers
        .strip_prefix('[')
        .and_then(|range| range.strip_suffix(']')?.split_once(':'))
        .unwrap_or((numbers, numbers));
    let (first, last): (u8, u8) = (first.parse().ok()?, last.parse().ok()?);
    let reg = [("s", Reg::sgpr as fn(u16) -> Reg), ("v", Reg::vgpr), ("a", Reg::agpr)]
        .into_iter()
        .find(|row| row.0 == file)?
        .1;
    Some((reg(first.into()), last.checked_sub(first)?.checked_add(1)?))
}

impl Lowerer<'_> {
    fn bad_constraint<T>(&self, constraint: &str, why: &str) -> Result<T> {
        Err(Diagnostic::new(Kind::InlineAssembly, format!("the constraint `{constraint}` {why}")).at(self.b.origin))
    }

    fn binding(&self, constraint: &str, ty: Option<Type>, number: u8) -> Result<Binding> {
        let (code, target) = (constraint.trim_start_matches(['=', '&', '~', '%', '$']), &self.context.target);
        let dwords = ty.map(|ty| if ty == Type::I1 { 1 } else { ty.dwords().min(255) as u8 });
        let mut binding = Binding {
            class: None,
            fixed: None,
            dwords: dwords.unwrap_or(1),
            tied: false,
            early: constraint.contains(['&', '~']),
            number,
        };
        if let Some(name) = code.strip_prefix('{').and_then(|code| code.strip_suffix('}')) {
            let exists = |&(reg, count): &(Reg, u8)| {
                target.has_registers(reg, 1) && target.has_registers(reg.plus(u16::from(count) - 1), 1)
            };
            let Some((reg, count)) = named(name).filter(exists) else {
                return self.bad_constraint(constraint, "names no register that can be allocated");
            };
            if dwords.is_some_and(|dwords| dwords != count) || ty.is_some() && !target.has_registers(reg, count) {
                return self.bad_constraint(constraint, "does not fit the size or alignment of its value");
            }
            return Ok(Binding { class: Some(Class::of(reg)), fixed: Some(reg), dwords: count, ..binding });
        }
        binding.class = match code {
            "v" | "^VA" => Some(Class::Vector),
            "s" | "r" => Some(Class::Scalar),
            "a" if target.has(Feature::Agprs) => Some(Class::Accumulator),
            "i" | "n" | "I" | "J" | "A" | "B" | "C" | "^DA" | "^DB" if !constraint.starts_with('=') => None,
            _ => return self.bad_constraint(constraint, "is not supported"),
        };
        if binding.dwords > 32 || ty == Some(Type::I1) && binding.class == Some(Class::Scalar) {
            self.bad_constraint(constraint, "cannot hold a value of this type")
        } else {
            Ok(binding)
        }
    }

    pub(super) fn assembly(&mut self, inst: &Inst, operands: &[Value]) -> Result<Parts> {
        let source = &self.module.assembly[AssemblyId::from_u32(inst.immediate as u32)];
        let constraints = String::from_utf8_lossy(&self.module.names[source.constraints]);
        let results = self.leaves(inst.ty);
        let mut call = AssemblyCall {
            text: self.module.names[source.text].to_vec(),
            side_effects: source.side_effects || results.is_empty(),
            ..Default::default()
        };
        let (mut inputs, mut clobbers): (Vec<(Binding, Value, u8)>, Vec<Binding>) = Default::default();
        for (number, constraint) in (0..=u8::MAX)
            .zip(constraints.split(',').filter(|constraint| !constraint.is_empty() && !constraint.starts_with('~')))
        {
            if constraint.starts_with('=') {
                let Some(&(ty, _)) = results.get(call.outputs.len()) else {
                    return self.bad_constraint(constraint, "has no result");
                };
                call.outputs.push(self.binding(constraint, Some(ty), number)?);
                continue;
            }
            let Some(&operand) = operands.get(inputs.len()) else {
                return self.bad_constraint(constraint, "has no argument");
            };
            let (value, tie) = (self.tuple(operand)?, constraint.parse::<u8>().ok());
            let binding = match tie.map(|output| call.outputs.get_mut(usize::from(output))) {
                Some(Some(output)) if u32::from(output.dwords) == self.ty(operand).dwords() && !output.tied => {
                    output.tied = true;
                    Binding { number, early: false, ..*output }
                }
                Some(_) => return self.bad_constraint(constraint, "does not name a result of the same size"),
                None => self.binding(constraint, Some(self.ty(operand)), number)?,
            };
            let value = match self.b.bits(value) {
                Some(bits) if binding.class.is_none() => self.b.constant(
                    self.b.container(value),
                    crate::rules::sign_extend(bits, self.ty(operand).bits().max(2)) as u64,
                ),
                None if binding.class.is_none() => return self.bad_constraint(constraint, "needs a constant"),
                _ => value,
            };
            inputs.push((binding, value, tie.unwrap_or(u8::MAX)));
        }
        for constraint in constraints.split(',').filter(|constraint| constraint.starts_with('~')) {
            call.side_effects |= constraint == "~{memory}";
            // What is never allocated needs no protection, and a name that is no register clobbers nothing.
            let Ok(Binding { fixed: Some(first), dwords, .. }) = self.binding(constraint, None, u8::MAX) else {
                continue;
            };
            let is_bound = |reg: Reg, bound: &Binding| {
                bound.fixed.is_some_and(|fixed| (fixed.0..fixed.0 + u16::from(bound.dwords)).contains(&reg.0))
            };
            for reg in (0..dwords).map(|dword| first.plus(dword.into())).filter(|&reg| reg != Reg::M0) {
                if !call.outputs.iter().chain(&clobbers).any(|bound| is_bound(reg, bound)) {
                    let early = !inputs.iter().any(|input| is_bound(reg, &input.0));
                    clobbers.push(Binding {
                        class: Some(Class::of(reg)),
                        fixed: Some(reg),
                        dwords: 1,
                        tied: false,
                        early,
                        number: u8::MAX,
                    });
                }
            }
        }
        if call.outputs.len() != results.len() || inputs.len() != operands.len() {
            return self.bad_constraint(&constraints, "does not account for every argument and result");
        }

        inputs.sort_by_key(|input| input.2);
        let ty = tuple(call.outputs.iter().map(|output| usize::from(output.dwords)).sum());
        let is_scalar: Vec<bool> = call
            .outputs
            .iter()
            .flat_map(|output| std::iter::repeat_n(output.class == Some(Class::Scalar), output.dwords.into()))
            .collect();
        if is_scalar.len() > u8::MAX.into() {
            return self.bad_constraint(&constraints, "has too many results");
        }
        call.outputs.extend(clobbers);
        call.inputs = inputs.iter().map(|input| input.0).collect();
        self.b.tables.assembly.push(call);
        // The flag says that every result is in SGPRs.
        let immediate =
            (self.b.tables.assembly.len() as u64 - 1) | u64::from(is_scalar.iter().all(|&scalar| scalar)) << 32;
        let result = self.b.build(
            Inst::new(Op::InlineAssembly, ty).with_immediate(immediate),
            &inputs.iter().map(|input| input.1).collect::<Parts>(),
        );
        let mut dwords = self.b.pieces(result).into_iter();
        Ok(results
            .into_iter()
            .flat_map(|(leaf, _)| {
                self.parts_of_image(leaf, &dwords.by_ref().take(leaf.dwords() as usize).collect::<Parts>())
            })
            .collect())
    }
}
