//! Assembles inline assembly, once its operands have registers.

use std::io::Write;
use wavelc_isel::diagnostic::{Diagnostic, Kind, Result};
use wavelc_isel::mir::{Inst, Part};
use wavelc_isel::rules::AssemblyCall;
use wavelc_targets::{Traits, parse, print_register};

use super::Writer;

impl Writer<'_> {
    pub(super) fn assemble(&mut self, inst: &Inst, call: &AssemblyCall) -> Result<()> {
        let fault = |message: String| Diagnostic::new(Kind::InlineAssembly, message).at(inst.origin);
        for line in String::from_utf8_lossy(&call.text).lines() {
            let line =
                line.split([';', '#']).next().and_then(|line| line.split("//").next()).unwrap_or_default().trim();
            if line.is_empty() {
                continue;
            }
            let line = self.substitute(inst, call, line.as_bytes()).ok_or_else(|| {
                fault(format!("`{line}` names an operand or a modifier that the assembly does not have"))
            })?;
            let line = &*String::from_utf8_lossy(&line);
            let parsed = parse(line, self.target, &mut |_| None)
                .map_err(|error| fault(format!("cannot assemble `{line}`: {error}")))?;
            if parsed.instruction.opcode.is(Traits::BRANCH)
                && parsed.instruction.opcode != wavelc_targets::Opcode::SEndpgm
            {
                return Err(fault(format!("`{line}` branches, and inline assembly must be straight-line code")));
            }
            self.out.extend(
                [parsed.instruction]
                    .into_iter()
                    .chain(parsed.partner)
                    .map(|instruction| wavelc_targets::Instruction { tag: self.tag, ..instruction }),
            );
        }
        Ok(())
    }

    /// A line with `$0`, `${0}` and `$$` replaced. `${0:c}` is a constant, `${0:n}` its negation and `${0:r}` any operand.
    fn substitute(&self, inst: &Inst, call: &AssemblyCall, mut rest: &[u8]) -> Option<Vec<u8>> {
        let (body, mut text) = (&self.program.body, Vec::new());
        while let Some(dollar) = rest.iter().position(|&byte| byte == b'$') {
            text.extend_from_slice(&rest[..dollar]);
            rest = &rest[dollar + 1..];
            if let Some(after) = rest.strip_prefix(b"$") {
                text.push(b'$');
                rest = after;
                continue;
            }
            let braced = rest.strip_prefix(b"{");
            let digits = braced.unwrap_or(rest).split(|byte| !byte.is_ascii_digit()).next()?;
            let number: u8 = std::str::from_utf8(digits).ok()?.parse().ok()?;
            let modifier;
            (modifier, rest) = match braced {
                Some(inner) => {
                    let end = inner.iter().position(|&byte| byte == b'}')?;
                    (&inner[digits.len()..end], &inner[end + 1..])
                }
                None => (&[][..], &rest[digits.len()..]),
            };
            let (_, operand) = call
                .outputs
                .iter()
                .chain(&call.inputs)
                .zip(body.split(inst.operands()))
                .find(|(binding, _)| binding.number == number)?;
            let constant = match body.operands[operand.clone()].iter().map(|dword| dword.part).collect::<Vec<_>>()[..] {
                [Part::Const(bits)] => Some(i64::from(bits as i32)),
                [Part::Const(low), Part::Const(high)] => Some(i64::from(low) | i64::from(high) << 32),
                _ => None,
            };
            match (constant, modifier) {
                (Some(number), b"" | b":r" | b":c") => write!(text, "{number}").ok()?,
                (Some(number), b":n") => write!(text, "{}", number.wrapping_neg()).ok()?,
                (None, b"" | b":r") => print_register(body.operands[operand.start].reg, operand.len() as u8, &mut text),
                _ => return None,
            }
        }
        text.extend_from_slice(rest);
        Some(text)
    }
}
