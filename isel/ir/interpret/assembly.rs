//! Runs inline assembly for one lane, if it is made of a few integer operations on whole operands.

use smallvec::SmallVec;

use super::cell::{Cell, Cells};
use super::pure::Operation;
use super::unsupported;
use crate::diagnostic::Result;
use crate::ir::AssemblyId;

/// By this text a program promises that whatever it does with the result, the outcome is the same.
const VOUCHED: &str = "; determinate";

/// The operands, such as `$1`, and the named registers that have a value.
#[derive(Default)]
struct Registers<'a>(SmallVec<[(Register<'a>, Cells); 4]>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Register<'a> {
    Operand(usize),
    Named(&'a str),
}

impl<'a> Registers<'a> {
    fn get(&self, register: Register) -> Option<&Cells> {
        self.0.iter().rev().find(|entry| entry.0 == register).map(|entry| &entry.1)
    }

    fn set(&mut self, register: Register<'a>, cells: &[Cell]) {
        self.0.push((register, cells.into()));
    }
}

pub fn run(operation: &Operation, out: &mut Cells) -> Result<()> {
    let module = operation.module;
    let source = &module.assembly[AssemblyId::from_u32(operation.inst().immediate as u32)];
    let [text, constraints] =
        [source.text, source.constraints].map(|name| String::from_utf8_lossy(&module.names[name]));
    let constraints: SmallVec<[&str; 8]> = constraints.split(',').filter(|it| !it.starts_with('~')).collect();
    let outputs = constraints.iter().filter(|constraint| constraint.starts_with('=')).count();
    let register_of = |number: usize| {
        let number = constraints.get(number)?.parse().unwrap_or(number);
        let fixed = constraints.get(number)?.split_once('{').and_then(|(_, rest)| rest.strip_suffix('}'));
        Some(fixed.map_or(Register::Operand(number), Register::Named))
    };
    let mut registers = Registers::default();
    for (register, cells) in (outputs..).map_while(register_of).zip(operation.operands) {
        registers.set(register, cells);
    }
    for line in text.lines().map(|line| line.split(';').next().unwrap_or_default().trim()).filter(|it| !it.is_empty()) {
        execute(line, &mut registers, register_of).ok_or_else(|| unsupported(format_args!("`{line}` in assembly")))?;
    }
    for output in 0..outputs {
        let cells = register_of(output).and_then(|register| registers.get(register));
        out.extend_from_slice(cells.ok_or_else(|| unsupported("an output of assembly that nothing writes"))?);
    }
    out.iter_mut().for_each(|cell| cell.unsure &= text != VOUCHED);
    Ok(())
}

fn execute<'a>(
    line: &'a str,
    registers: &mut Registers<'a>,
    register_of: impl Fn(usize) -> Option<Register<'a>>,
) -> Option<()> {
    let register = |word: &'a str| match word.strip_prefix('$') {
        Some(number) => register_of(number.parse().ok()?),
        None => word.strip_prefix(['v', 's'])?.parse::<u8>().ok().map(|_| Register::Named(word)),
    };
    let read = |word: &'a str| match word.parse::<i64>() {
        Ok(number) => Some(Cell::wrapped(number as u128, 64)),
        Err(_) => registers.get(register(word)?).filter(|cells| cells.len() == 1).map(|cells| cells[0]),
    };
    let (mnemonic, operands) = line.split_once(' ')?;
    let mut words = operands.split(',').map(str::trim);
    let destination = register(words.next()?)?;
    let sources = words.map(read).collect::<Option<Cells>>()?;
    let bits: SmallVec<[u64; 4]> = sources.iter().map(|source| source.bits as u64).collect();
    let result = match (mnemonic, &bits[..]) {
        ("v_mov_b32" | "s_mov_b32", &[x]) => x,
        ("v_not_b32" | "s_not_b32" | "s_not_b64", &[x]) => !x,
        ("v_xor_b32" | "s_xor_b32", &[x, y]) => x ^ y,
        ("v_mul_lo_u32" | "s_mul_i32", &[x, y]) => x.wrapping_mul(y),
        ("s_sub_u32", &[x, y]) => x.wrapping_sub(y),
        ("v_lshlrev_b32", &[amount, x]) => x << (amount % 32),
        ("v_lshlrev_b64", &[amount, x]) => x << (amount % 64),
        _ => return None,
    };
    let result = Cell::wrapped(result.into(), if mnemonic.ends_with("64") { 64 } else { 32 });
    registers.set(destination, &[result.unsure_if(sources.iter().any(|source| source.unsure))]);
    Some(())
}
