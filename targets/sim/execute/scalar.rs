//! Scalar integer arithmetic, comparisons and operations on EXEC.

use wavelc_targets::{Format, Instruction, Opcode, Operand, OperandType, Reg, Target};

use super::integer::{bit_field, leading_sign_bits, position};
use crate::registers::Source;
use crate::wave::Wave;

/// Takes two zero-extended sources and SCC. Bits beyond the result's width are dropped afterwards.
type Function = fn(u64, u64, &mut bool) -> u64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    /// The function sets SCC, or leaves it.
    Plain,
    /// SCC becomes whether the result is not zero.
    Tests,
    /// The result goes to EXEC and sets SCC, and the destination gets the old EXEC.
    SavesExec,
    /// As `SavesExec`, but the destination gets the new one.
    CopiesExec,
}

pub struct Scalar {
    function: Function,
    effect: Effect,
    sources: [Source; 2],
    destination: Operand,
    /// The bits that the result has.
    mask: u64,
}

impl Scalar {
    pub fn new(instruction: &Instruction, target: &Target) -> Option<Scalar> {
        let info = instruction.opcode.info();
        let source = if info.name.ends_with("i64") { Source::signed } else { Source::new };
        let mut sources = [0, 1]
            .map(|n| info.uses.get(n).map_or(Source::Constant(0), |slot| source(instruction.uses[n], slot.ty, target)));
        if info.format == Format::Sopk {
            let bits = instruction.modifiers.immediate as u16;
            let immediate =
                Source::Constant(if info.name.ends_with("u32") { bits.into() } else { u64::from(bits as i16 as u32) });
            sources = if info.name.starts_with("s_cmpk") { [sources[0], immediate] } else { [immediate, sources[0]] };
        }
        let is_wide = info.defs.first().is_some_and(|slot| slot.ty == OperandType::I64);
        let (function, effect) = if let Some((logic, _)) = info.name.split_once("_saveexec") {
            (logical(logic)?, Effect::SavesExec)
        } else if let Some((logic, _)) = info.name.split_once("_wrexec") {
            (logical(logic)?, Effect::CopiesExec)
        } else if let Some(function) = tested(instruction.opcode).or_else(|| logical(info.name.rsplit_once('_')?.0)) {
            (function, Effect::Tests)
        } else {
            (plain(instruction.opcode).or_else(|| comparison(info.name))?, Effect::Plain)
        };
        if matches!(effect, Effect::SavesExec | Effect::CopiesExec) {
            sources[1] = if is_wide { Source::Wide(Reg::EXEC) } else { Source::Narrow(Reg::EXEC) };
        }
        let mask = if is_wide { u64::MAX } else { u32::MAX.into() };
        Some(Scalar { function, effect, sources, destination: instruction.defs[0], mask })
    }

    #[inline]
    pub fn execute(&self, wave: &mut Wave) {
        let (a, b) = (wave.read(self.sources[0], 0), wave.read(self.sources[1], 0));
        let result = (self.function)(a, b, &mut wave.scc) & self.mask;
        wave.set(self.destination, if self.effect == Effect::SavesExec { b } else { result });
        if self.effect != Effect::Plain {
            wave.scc = result != 0;
            if self.effect != Effect::Tests {
                wave.set(Operand::Reg(Reg::EXEC, 1 + u8::from(self.mask == u64::MAX)), result);
            }
        }
    }
}

/// By the mnemonic less its type.
fn logical(stem: &str) -> Option<Function> {
    Some(match stem {
        "s_not" => |a, _, _| !a,
        "s_and" => |a, b, _| a & b,
        "s_or" => |a, b, _| a | b,
        "s_xor" => |a, b, _| a ^ b,
        "s_nand" => |a, b, _| !(a & b),
        "s_nor" => |a, b, _| !(a | b),
        "s_xnor" => |a, b, _| !(a ^ b),
        "s_and_not0" => |a, b, _| !a & b,
        "s_and_not1" => |a, b, _| a & !b,
        "s_or_not0" => |a, b, _| !a | b,
        "s_or_not1" => |a, b, _| a | !b,
        _ => return None,
    })
}

fn signed(bits: u64) -> i64 {
    (bits as i32).into()
}

fn quads(bits: u64) -> impl Iterator<Item = u64> {
    (0..16).filter(move |quad| bits >> (4 * quad) & 15 != 0)
}

/// The other operations whose SCC says whether the result is not zero.
fn tested(opcode: Opcode) -> Option<Function> {
    use Opcode::*;
    Some(match opcode {
        SLshlB32 => |a, b, _| a << (b & 31),
        SLshlB64 => |a, b, _| a << (b & 63),
        SLshrB32 => |a, b, _| a >> (b & 31),
        SLshrB64 => |a, b, _| a >> (b & 63),
        SAshrI32 => |a, b, _| (signed(a) >> (b & 31)) as u64,
        SAshrI64 => |a, b, _| (a as i64 >> (b & 63)) as u64,
        SBfeU32 => |a, b, _| bit_field(a >> (b & 31), b >> 16 & 127, false),
        SBfeU64 => |a, b, _| bit_field(a >> (b & 63), b >> 16 & 127, false),
        SBfeI32 => |a, b, _| bit_field((signed(a) >> (b & 31)) as u64, b >> 16 & 127, true),
        SBfeI64 => |a, b, _| bit_field((a as i64 >> (b & 63)) as u64, b >> 16 & 127, true),
        SAbsI32 => |a, _, _| signed(a).unsigned_abs(),
        SAbsdiffI32 => |a, b, _| signed(a.wrapping_sub(b)).unsigned_abs(),
        SBcnt0I32B32 => |a, _, _| (a as u32).count_zeros().into(),
        SBcnt0I32B64 => |a, _, _| a.count_zeros().into(),
        SBcnt1I32B32 | SBcnt1I32B64 => |a, _, _| a.count_ones().into(),
        SQuadmaskB32 | SQuadmaskB64 => |a, _, _| quads(a).map(|quad| 1 << quad).sum(),
        SWqmB32 | SWqmB64 => |a, _, _| quads(a).map(|quad| 15 << (4 * quad)).sum(),
        _ => return None,
    })
}

fn with_carry(exact: u64, scc: &mut bool) -> u64 {
    *scc = exact >> 32 != 0;
    exact
}

fn with_overflow(exact: i64, scc: &mut bool) -> u64 {
    *scc = i32::try_from(exact).is_err();
    exact as u64
}

/// SCC says whether the first was chosen.
fn choose(first: bool, a: u64, b: u64, scc: &mut bool) -> u64 {
    *scc = first;
    if first { a } else { b }
}

fn test(holds: bool, scc: &mut bool) -> u64 {
    *scc = holds;
    0
}

fn plain(opcode: Opcode) -> Option<Function> {
    use Opcode::*;
    Some(match opcode {
        SMovB32 | SMovB64 | SMovkI32 => |a, _, _| a,
        SCselectB32 | SCselectB64 | SCmovB32 | SCmovB64 | SCmovkI32 => |a, b, scc| if *scc { a } else { b },
        SAddU32 => |a, b, scc| with_carry(a + b, scc),
        SAddcU32 => |a, b, scc| with_carry(a + b + u64::from(*scc), scc),
        SSubU32 => |a, b, scc| with_carry(a.wrapping_sub(b), scc),
        SSubbU32 => |a, b, scc| with_carry(a.wrapping_sub(b + u64::from(*scc)), scc),
        SAddI32 | SAddkI32 => |a, b, scc| with_overflow(signed(a) + signed(b), scc),
        SSubI32 => |a, b, scc| with_overflow(signed(a) - signed(b), scc),
        SLshl1AddU32 => |a, b, scc| with_carry((a << 1) + b, scc),
        SLshl2AddU32 => |a, b, scc| with_carry((a << 2) + b, scc),
        SLshl3AddU32 => |a, b, scc| with_carry((a << 3) + b, scc),
        SLshl4AddU32 => |a, b, scc| with_carry((a << 4) + b, scc),
        SMulI32 | SMulkI32 => |a, b, _| a * b,
        SMulHiU32 => |a, b, _| (a * b) >> 32,
        SMulHiI32 => |a, b, _| ((signed(a) * signed(b)) >> 32) as u64,
        SMinI32 => |a, b, scc| choose(signed(a) < signed(b), a, b, scc),
        SMaxI32 => |a, b, scc| choose(signed(a) > signed(b), a, b, scc),
        SMinU32 => |a, b, scc| choose(a < b, a, b, scc),
        SMaxU32 => |a, b, scc| choose(a > b, a, b, scc),
        SBfmB32 => |a, b, _| ((1 << (a & 31)) - 1) << (b & 31),
        SBfmB64 => |a, b, _| ((1 << (a & 63)) - 1) << (b & 63),
        SBrevB32 => |a, _, _| a.reverse_bits() >> 32,
        SBrevB64 => |a, _, _| a.reverse_bits(),
        SCtzI32B32 | SCtzI32B64 => |a, _, _| position(a.trailing_zeros(), 64).into(),
        SFf0I32B32 => |a, _, _| position(a.trailing_ones(), 32).into(),
        SFf0I32B64 => |a, _, _| position(a.trailing_ones(), 64).into(),
        SClzI32U32 => |a, _, _| position((a as u32).leading_zeros(), 32).into(),
        SClzI32U64 => |a, _, _| position(a.leading_zeros(), 64).into(),
        SClsI32 => |a, _, _| leading_sign_bits(signed(a), 32).into(),
        SClsI32I64 => |a, _, _| leading_sign_bits(a as i64, 64).into(),
        SSextI32I8 => |a, _, _| a as i8 as u64,
        SSextI32I16 => |a, _, _| a as i16 as u64,
        SBitset0B32 => |a, b, _| b & !(1 << (a & 31)),
        SBitset0B64 => |a, b, _| b & !(1 << (a & 63)),
        SBitset1B32 => |a, b, _| b | 1 << (a & 31),
        SBitset1B64 => |a, b, _| b | 1 << (a & 63),
        SBitcmp0B32 => |a, b, scc| test(a >> (b & 31) & 1 == 0, scc),
        SBitcmp0B64 => |a, b, scc| test(a >> (b & 63) & 1 == 0, scc),
        SBitcmp1B32 => |a, b, scc| test(a >> (b & 31) & 1 == 1, scc),
        SBitcmp1B64 => |a, b, scc| test(a >> (b & 63) & 1 == 1, scc),
        SBitreplicateB64B32 => |a, _, _| (0..32).map(|bit| ((a >> bit & 1) * 3) << (2 * bit)).sum(),
        SPackLlB32B16 => |a, b, _| a & 0xffff | b << 16,
        SPackLhB32B16 => |a, b, _| a & 0xffff | b & !0xffff,
        SPackHlB32B16 => |a, b, _| a >> 16 | b << 16,
        SPackHhB32B16 => |a, b, _| a >> 16 | b & !0xffff,
        _ => return None,
    })
}

fn comparison(name: &str) -> Option<Function> {
    let rest = name.strip_prefix("s_cmp_").or_else(|| name.strip_prefix("s_cmpk_"))?;
    Some(match rest.split_once('_')? {
        (_, "f16" | "f32") => return None,
        ("eq", _) => |a, b, scc| test(a == b, scc),
        ("lg", _) => |a, b, scc| test(a != b, scc),
        ("lt", "i32") => |a, b, scc| test(signed(a) < signed(b), scc),
        ("le", "i32") => |a, b, scc| test(signed(a) <= signed(b), scc),
        ("gt", "i32") => |a, b, scc| test(signed(a) > signed(b), scc),
        ("ge", "i32") => |a, b, scc| test(signed(a) >= signed(b), scc),
        ("lt", _) => |a, b, scc| test(a < b, scc),
        ("le", _) => |a, b, scc| test(a <= b, scc),
        ("gt", _) => |a, b, scc| test(a > b, scc),
        ("ge", _) => |a, b, scc| test(a >= b, scc),
        _ => return None,
    })
}
