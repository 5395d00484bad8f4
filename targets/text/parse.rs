//! From one line of assembly to an instruction.

use std::ops::Range;

use super::names::{self, DIMENSION_PREFIX};
use super::scanner::{Result, Scanner, error};
use super::syntax::{Item, for_each_item, op_sel_bits};
use crate::generated::SPELLINGS;
use crate::{
    Accepts, Bits, Control, Encoding, FIRST_IMAGE_ADDRESS, Format, Forms, Generation, Instruction, Invalid, Opcode,
    Operand, OperandType, Position, Reg, Select, Slot, Target, Traits, Unused, validate, validate_pair,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parsed {
    pub instruction: Instruction,
    /// The second half of a dual-issue pair.
    pub partner: Option<Instruction>,
}

/// Reads one valid instruction, with no label and no comment. `symbol` numbers the names that are not registers.
///
/// Mnemonics may be in any case and in any family's spelling. Without `_e32` or `_e64` the shorter encoding is taken
/// if it can hold the operands as they stand. On gfx11, a 16-bit operand with no `.l` or `.h` is the low half.
pub fn parse(line: &str, target: &Target, symbol: &mut dyn FnMut(&str) -> Option<u32>) -> Result<Parsed> {
    let Some(middle) = line.find("::") else {
        return Ok(Parsed { instruction: single(Scanner::new(line, 0), None, target, symbol)?, partner: None });
    };
    let x = single(Scanner::new(&line[..middle], 0), Some(Encoding::DualX), target, symbol)?;
    let y = single(Scanner::new(line, middle + 2), Some(Encoding::DualY), target, symbol)?;
    validate_pair(&x, &y).or_else(|invalid| error(0..line.len(), invalid.problem))?;
    Ok(Parsed { instruction: x, partner: Some(y) })
}

impl Opcode {
    /// The operation with this mnemonic on the target, or else in any family. The target may still lack it.
    pub fn named(mnemonic: &str, target: &Target) -> Option<Opcode> {
        let rest = &SPELLINGS[SPELLINGS.partition_point(|(name, _)| name.text() < mnemonic)..];
        let mut named = rest.iter().take_while(|(name, _)| name.text() == mnemonic).map(|&(_, opcode)| opcode);
        let is_own = |opcode: &Opcode| opcode.cell(target.family).is_some_and(|cell| cell.name.text() == mnemonic);
        named.clone().find(is_own).or_else(|| named.next())
    }
}

const SUFFIXES: [&str; 5] = ["_e64_dpp", "_e32", "_e64", "_dpp", "_sdwa"];
const PLAIN_SDWA: Control = Control::Sdwa {
    sources: [Select::Dword; 2],
    sign_extend: [false; 2],
    destination: Select::Dword,
    unused: Unused::Preserve,
};

fn single(
    mut scanner: Scanner,
    half: Option<Encoding>,
    target: &Target,
    symbol: &mut dyn FnMut(&str) -> Option<u32>,
) -> Result<Instruction> {
    let start = scanner.at;
    let word = scanner.word().to_ascii_lowercase();
    let span = scanner.since(start);
    let suffix = SUFFIXES.into_iter().find(|suffix| word.ends_with(suffix)).unwrap_or_default();
    let mnemonic = word[..word.len() - suffix.len()].replacen("v_dual_", "v_", 1);
    let Some(opcode) = Opcode::named(&mnemonic, target) else {
        return error(span, format!("there is no instruction `{word}`"));
    };
    if !target.supports(opcode) {
        return error(span, format!("{} does not have `{mnemonic}`", target.processor.name));
    } else if half.is_some() != word.starts_with("v_dual_") {
        return error(span, "a pair is two `v_dual` operations with `::` between them");
    }

    let mut instruction = Instruction::new(opcode, &[], &[]);
    instruction.encoding = half.unwrap_or_default();
    instruction.modifiers = opcode.default_modifiers(target);
    if suffix == "_sdwa" {
        instruction.modifiers.control = PLAIN_SDWA;
    }
    let mut parser = Parser { scanner, instruction, spans: Vec::new(), dpp: None, target, symbol };
    parser.operands()?;
    while !parser.scanner.rest().is_empty() {
        parser.scanner.eat(",");
        parser.modifier()?;
    }
    parser.finish(suffix, start)
}

struct Parser<'a, 'b> {
    scanner: Scanner<'a>,
    instruction: Instruction,
    spans: Vec<(Position, Range<usize>)>,
    /// The modifiers that go with a DPP control, which may come before it.
    dpp: Option<DppOptions>,
    target: &'a Target,
    symbol: &'b mut dyn FnMut(&str) -> Option<u32>,
}

#[derive(Clone, Copy)]
struct DppOptions {
    masks: [u8; 2],
    bound_control: bool,
    fetch_inactive: bool,
}

impl Parser<'_, '_> {
    fn operands(&mut self) -> Result<()> {
        // Two modifiers decide whether there is a result, and they come after it.
        for bit in [Bits::GLC, Bits::LDS] {
            let name =
                names::bits(self.instruction.opcode.format(), self.target.family).name(bit.bits().trailing_zeros());
            if self
                .scanner
                .rest()
                .split([' ', '\t', ','])
                .any(|word| name.is_some_and(|name| name.eq_ignore_ascii_case(word)))
            {
                self.instruction.modifiers.bits |= bit;
            }
        }

        let mut items = Vec::new();
        for_each_item(&self.instruction, self.target, |item| items.push(item));
        for item in items {
            self.item(item)?;
            self.scanner.eat(",");
        }
        Ok(())
    }

    fn item(&mut self, item: Item) -> Result<()> {
        match item {
            Item::Def(index) => self.operand(Position::Def(index.into()))?,
            Item::Use(index) => self.operand(Position::Use(index.into()))?,
            Item::Immediate(kind) => {
                self.instruction.modifiers.immediate = self.scanner.immediate(kind, self.target)?
            }
            Item::Label if self.scanner.is_at_number() => {
                self.instruction.modifiers.immediate = self.scanner.integer_in(-0x8000..=0xffff)? as i32;
            }
            Item::Label => self.operand(Position::Use(0))?,
            Item::ScalarOffset if self.scanner.is_at_number() => {
                self.instruction.modifiers.immediate = self.offset()?
            }
            Item::ScalarOffset if self.scanner.rest().is_empty() => {}
            Item::ScalarOffset => self.operand(Position::Use(1))?,
            Item::ImageAddresses if self.scanner.eat("[") => {
                for index in FIRST_IMAGE_ADDRESS..self.instruction.uses.len() {
                    self.operand(Position::Use(index))?;
                    if !self.scanner.eat(",") {
                        break;
                    }
                }
                self.scanner.expect("]")?;
            }
            Item::ImageAddresses => self.operand(Position::Use(FIRST_IMAGE_ADDRESS))?,
        }
        Ok(())
    }

    fn offset(&mut self) -> Result<i32> {
        self.scanner.integer_in(i32::MIN.into()..=i32::MAX.into()).map(|offset| offset as i32)
    }

    /// An operand with its `-`, `|…|`, `neg(…)`, `abs(…)` and `sext(…)`.
    fn operand(&mut self, position: Position) -> Result<()> {
        let info = self.instruction.opcode.info();
        let start = self.scanner.at;
        match position {
            Position::Def(index) => self.instruction.defs[index] = self.bare_operand(info.defs[index], 3)?,
            Position::Use(index) => {
                let scanner = &mut self.scanner;
                let has_minus = !scanner.is_at_number() && scanner.eat("-");
                let [neg, sext, abs] = ["neg", "sext", "abs"].map(|name| scanner.eat_call(name));
                let has_bars = scanner.eat("|");
                self.instruction.uses[index] = self.bare_operand(info.uses[index], index)?;
                for (_, close) in [(has_bars, "|"), (abs, ")"), (sext, ")"), (neg, ")")].into_iter().filter(|it| it.0) {
                    self.scanner.expect(close)?;
                }
                let is_packed = info.format == Format::Vop3p && !self.instruction.opcode.is_mixed_precision();
                if (has_minus || neg || abs || has_bars) && is_packed || sext && index > 1 {
                    return error(self.scanner.since(start), "the operand does not take this modifier");
                }
                self.instruction.modifiers.neg |= u8::from(has_minus != neg) << index;
                self.instruction.modifiers.abs |= u8::from(has_bars || abs) << index;
                if sext && let Control::Sdwa { sign_extend, .. } = self.sdwa() {
                    sign_extend[index] = true;
                }
            }
        }
        self.spans.push((position, self.scanner.since(start)));
        Ok(())
    }

    fn bare_operand(&mut self, slot: Slot, op_sel_bit: usize) -> Result<Operand> {
        if self.scanner.is_at_number() {
            return self.constant(slot);
        }
        let before = self.scanner;
        let word = self.scanner.word();
        let (name, half) = word.rsplit_once('.').filter(|(_, half)| matches!(*half, "l" | "h")).unwrap_or((word, ""));
        if let Some((reg, count)) = self.register(name, slot.ty)? {
            let has_halves = self.instruction.opcode.forms(self.target).contains(Forms::HALVES) && slot.ty.is_16_bit();
            if !half.is_empty() && !has_halves {
                return error(self.scanner.since(before.at), "the operand is not a half of a register");
            }
            self.instruction.modifiers.op_sel |= u8::from(half == "h") << op_sel_bit;
            return Ok(Operand::Reg(reg, count));
        } else if word == "off" {
            return Ok(Operand::Off);
        }
        let symbol = if word.is_empty() { None } else { (self.symbol)(word) };
        symbol.map_or_else(|| before.expected("a register or a constant"), |symbol| Ok(Operand::Symbol(symbol)))
    }

    fn register(&mut self, name: &str, ty: OperandType) -> Result<Option<(Reg, u8)>> {
        for (pair, reg) in names::PAIRS {
            match name.strip_prefix(pair) {
                Some("") => return Ok(Some((reg, 2))),
                Some("_lo") => return Ok(Some((reg, 1))),
                Some("_hi") => return Ok(Some((reg.plus(1), 1))),
                _ => {}
            }
        }
        let is_named = |single: &(&str, Reg)| single.0 == name || single.0.strip_prefix("src_") == Some(name);
        if let Some((_, reg)) = names::SINGLES.into_iter().find(is_named) {
            return Ok(Some((reg, if reg == Reg::M0 { 1 } else { ty.dwords(self.target.wave) })));
        }
        let (prefix, digits) = name.split_at(name.find(|first: char| first.is_ascii_digit()).unwrap_or(name.len()));
        let (base, size) = match prefix {
            "s" => (Reg::sgpr(0), self.target.addressable_sgprs()),
            "v" => (Reg::vgpr(0), 256),
            "a" | "acc" => (Reg::agpr(0), 256),
            "ttmp" => (Reg::TTMP, 16),
            _ => return Ok(None),
        };
        let (first, last) = match digits.parse::<u32>() {
            Ok(number) if number < size => (number, number),
            Err(_) if digits.is_empty() && self.scanner.eat("[") => {
                let first = self.scanner.up_to(size - 1)?;
                let limit = (size - 1).min(first + 31).into();
                let last =
                    if self.scanner.eat(":") { self.scanner.integer_in(first.into()..=limit)? as u32 } else { first };
                self.scanner.expect("]").map(|()| (first, last))?
            }
            _ => return Ok(None),
        };
        Ok(Some((base.plus(first as u16), (last - first + 1) as u8)))
    }

    fn constant(&mut self, slot: Slot) -> Result<Operand> {
        use OperandType::*;
        let start = self.scanner.at;
        let is_dgemm = self.instruction.opcode.matrix_unit(self.target) == Some(crate::MatrixUnit::Dgemm);
        let ty = if is_dgemm { F64 } else { slot.ty };
        let is_64_bit = matches!(ty, I64 | F64) || ty == Mask && ty.dwords(self.target.wave) == 2;
        let bits = match self.scanner.float() {
            Some(value) if is_64_bit => Some(value.to_bits()),
            Some(value) if matches!(ty, F16 | PackedF16 | I16) => Some(half::f16::from_f64(value).to_bits().into()),
            // LLVM's spelling of the inline 1/(2π) is nearer to the next `bfloat`.
            Some(0.15915494) if matches!(ty, Bf16 | PackedBf16) => Some(0x3e22),
            Some(value) if matches!(ty, Bf16 | PackedBf16) => Some(half::bf16::from_f64(value).to_bits().into()),
            Some(value) => Some((value as f32).to_bits().into()),
            None => {
                let value = self.scanner.integer()?;
                let width = if ty.is_16_bit() { 16 } else { 32 };
                let fits = (-1 << (width - 1)..1 << width).contains(&value);
                if is_64_bit && fits && Operand::small(value).is_none() {
                    return Ok(Operand::Literal(value as u32));
                }
                (fits || is_64_bit).then_some(value as u64 & u64::MAX >> if is_64_bit { 0 } else { 64 - width })
            }
        };
        let operand = bits.and_then(|bits| match slot.accepts {
            Accepts::LITERAL => Some(Operand::Literal(bits as u32)),
            _ => Operand::constant(bits, ty, self.target),
        });
        operand.map_or_else(|| error(self.scanner.since(start), "the constant does not fit in this operand"), Ok)
    }

    fn sdwa(&mut self) -> &mut Control {
        let control = &mut self.instruction.modifiers.control;
        if *control == Control::None {
            *control = PLAIN_SDWA;
        }
        control
    }

    fn modifier(&mut self) -> Result<()> {
        let before = self.scanner;
        let name = self.scanner.word();
        let is_known = if self.scanner.eat(":") {
            self.numeric_modifier(name)? || self.control_modifier(name)? || self.dpp_modifier(name, true)?
        } else if let Some(bit) = names::bits(self.instruction.opcode.format(), self.target.family).number(name) {
            self.instruction.modifiers.bits |= Bits::from_bits_retain(1 << bit);
            true
        } else {
            self.dpp_modifier(name, false)?
        };
        if is_known { Ok(()) } else { before.expected("a modifier of this instruction, or the end of the line") }
    }

    fn numeric_modifier(&mut self, name: &str) -> Result<bool> {
        let opcode = self.instruction.opcode;
        let (is_packed, has_two_offsets) = (opcode.format() == Format::Vop3p, opcode.is(Traits::TWO_OFFSETS));
        let is_memory = !opcode.format().is_vector_alu() && !opcode.format().is_scalar_alu();
        let (scanner, modifiers) = (&mut self.scanner, &mut self.instruction.modifiers);
        match name {
            "offset" if opcode == Opcode::DsSwizzleB32 && scanner.eat_call("swizzle") => {
                modifiers.immediate = scanner.swizzle()? as i32;
            }
            "offset" if is_memory && !has_two_offsets => self.instruction.modifiers.immediate = self.offset()?,
            "offset0" if has_two_offsets => modifiers.immediate |= scanner.up_to(255)? as i32,
            "offset1" if has_two_offsets => modifiers.immediate |= (scanner.up_to(255)? as i32) << 8,
            "bitop3" if opcode.has_truth_table() => modifiers.immediate = scanner.up_to(255)? as i32,
            "fi" if opcode.is_swap() => modifiers.op_sel |= scanner.up_to(1)? as u8,
            "bound_ctrl" if opcode.is_swap() => modifiers.op_sel |= scanner.up_to(1).map(|_| 2)?,
            "mul" | "div" => {
                let multiplier = |factor: &str| names::OUTPUT_MULTIPLIERS.number(&format!("{name}:{factor}"));
                let find = |factor: &str| if factor == "1" { Some(0) } else { multiplier(factor) };
                modifiers.omod = scanner.named("`mul:2`, `mul:4` or `div:2`", find)? as u8;
            }
            "op_sel" if is_packed => modifiers.op_sel = scanner.list(1, 1..=3)? as u8,
            "op_sel" => {
                let listed = scanner.list(1, 1..=4)?;
                modifiers.op_sel |=
                    op_sel_bits(opcode).zip(0..).map(|(bit, at)| (listed >> at & 1) << bit).sum::<u32>() as u8;
            }
            "op_sel_hi" if is_packed => modifiers.op_sel_hi = scanner.list(1, 1..=3)? as u8,
            "neg_lo" if is_packed => modifiers.neg = scanner.list(1, 1..=3)? as u8,
            "neg_hi" if is_packed => modifiers.abs = scanner.list(1, 1..=3)? as u8,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn control_modifier(&mut self, name: &str) -> Result<bool> {
        if matches!(name, "dst_sel" | "dst_unused" | "src0_sel" | "src1_sel") {
            self.sdwa();
        }
        let scanner = &mut self.scanner;
        let mut select =
            || scanner.one_of("a byte, a word or DWORD", names::SELECTS).map(|at| Select::ALL[at as usize]);
        match (name, &mut self.instruction.modifiers.control) {
            ("dst_sel", Control::Sdwa { destination, .. }) => *destination = select()?,
            ("src0_sel", Control::Sdwa { sources, .. }) => sources[0] = select()?,
            ("src1_sel", Control::Sdwa { sources, .. }) => sources[1] = select()?,
            ("dst_unused", Control::Sdwa { unused, .. }) => {
                *unused =
                    Unused::ALL[scanner.one_of("UNUSED_PAD, UNUSED_SEXT or UNUSED_PRESERVE", names::UNUSED)? as usize];
            }
            ("cbsz", Control::Matrix { cbsz, .. }) => *cbsz = scanner.up_to(7)? as u8,
            ("abid", Control::Matrix { abid, .. }) => *abid = scanner.up_to(15)? as u8,
            ("blgp", Control::Matrix { blgp, .. }) => *blgp = scanner.up_to(7)? as u8,
            ("neg", Control::Matrix { blgp, .. }) => *blgp = scanner.list(1, 3..=3)? as u8,
            ("dmask", Control::Image { dmask, .. }) => *dmask = scanner.up_to(15)? as u8,
            ("dim", Control::Image { dim, .. }) if self.target.generation() > Generation::Gfx9 => {
                let find = |word: &str| names::DIMENSIONS.number(word.trim_start_matches(DIMENSION_PREFIX));
                *dim = scanner.named("an image dimension", find)? as u8;
            }
            ("format", Control::Typed { format }) => *format = scanner.typed_format(self.target.family)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn dpp_modifier(&mut self, name: &str, has_value: bool) -> Result<bool> {
        let scanner = &mut self.scanner;
        let options =
            self.dpp.get_or_insert(DppOptions { masks: [15; 2], bound_control: false, fetch_inactive: false });
        let dpp =
            |control| Control::Dpp { control, row_mask: 0, bank_mask: 0, bound_control: false, fetch_inactive: false };
        let control = &mut self.instruction.modifiers.control;
        match (name, has_value) {
            ("row_mask", true) => options.masks[0] = scanner.up_to(15)? as u8,
            ("bank_mask", true) => options.masks[1] = scanner.up_to(15)? as u8,
            // For old times' sake, `bound_ctrl:0` sets it too.
            ("bound_ctrl", true) => options.bound_control = scanner.up_to(1).map(|_| true)?,
            ("fi", true) => options.fetch_inactive = scanner.up_to(1)? == 1,
            _ if *control != Control::None => return Ok(false),
            ("quad_perm", true) => *control = dpp(scanner.list(2, 4..=4)? as u16),
            ("dpp8", true) => {
                let [low, middle, high, _] = scanner.list(3, 8..=8)?.to_le_bytes();
                *control = Control::Dpp8 { lanes: [low, middle, high], fetch_inactive: false };
            }
            _ => {
                let argument = if has_value { scanner.up_to(31).ok().map(|value| value as u16) } else { None };
                let code =
                    names::dpp_controls(self.target).filter(|row| row.0 == name).find_map(|(_, first, last, base)| {
                        let step =
                            if has_value { argument?.checked_sub(base?)? } else { base.is_none().then_some(0)? };
                        Some(first + step).filter(|&code| code <= last)
                    });
                let Some(code) = code else { return Ok(false) };
                *control = dpp(code);
            }
        }
        Ok(true)
    }

    /// Fills in what the text leaves unsaid, picks the encoding and validates.
    fn finish(self, suffix: &str, start: usize) -> Result<Instruction> {
        let Parser { scanner, mut instruction, spans, dpp, target, .. } = self;
        let opcode = instruction.opcode;
        let modifiers = &mut instruction.modifiers;
        match (&mut modifiers.control, dpp) {
            (Control::Dpp { row_mask, bank_mask, bound_control, fetch_inactive, .. }, Some(options)) => {
                [*row_mask, *bank_mask] = options.masks;
                (*bound_control, *fetch_inactive) = (options.bound_control, options.fetch_inactive);
            }
            (Control::Dpp8 { fetch_inactive, .. }, Some(options)) => *fetch_inactive = options.fetch_inactive,
            _ if dpp.is_some() || suffix.ends_with("_dpp") => {
                return error(scanner.since(start), "expected a DPP control");
            }
            (Control::Sdwa { unused, .. }, _) if !opcode.sdwa_selects_result() => *unused = Unused::Pad,
            _ => {}
        }
        if opcode.has_signed_immediate() {
            modifiers.immediate = (modifiers.immediate as i16).into();
        }
        if opcode.is(Traits::ATOMIC) && modifiers.bits.contains(Bits::GLC) && instruction.defs[0] == Operand::Off {
            let data = instruction.uses[if opcode.format() == Format::Mubuf { 3 } else { 2 }];
            instruction.defs[0] =
                data.reg().map_or(data, |reg| Operand::Reg(reg, instruction.operand_sizes(target).0[0]));
        }
        let is_dual = instruction.encoding != Encoding::Native;
        if is_dual && opcode == Opcode::VCndmaskB32 {
            instruction.uses[2] = Operand::Reg(Reg::VCC, 1);
        }
        instruction.tie();
        let is_long = match suffix {
            "_e64" | "_e64_dpp" => true,
            "" | "_dpp" if !is_dual => opcode.forms(target).contains(Forms::LONG) && !instruction.fits_short(target),
            _ => false,
        };
        if is_long && opcode.format_on(target).is_short_vector() {
            instruction.encoding = Encoding::Long;
        }
        validate(&instruction, target).map(|()| instruction).or_else(|Invalid { problem, operand }| {
            let span = spans.into_iter().find(|(position, _)| Some(*position) == operand);
            error(span.map_or(scanner.since(start), |span| span.1), problem)
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::{Target, parse, to_text};

    fn read(processor: &str, line: &str) -> Result<String, (String, String)> {
        let target = Target::named(processor).unwrap();
        let parsed = parse(line, &target, &mut |_| None);
        parsed
            .map(|parsed| to_text(&[parsed.instruction], &target))
            .map_err(|error| (line[error.span].into(), error.message))
    }

    #[test]
    fn other_spellings() {
        for (processor, line, expected) in [
            ("gfx1100", "  V_ADD_U32 v0,1+2*3,v[1]", "v_add_nc_u32_e32 v0, 7, v1"),
            ("gfx1100", "v_add_f16 v0, neg(abs(v1)), 1.5", "v_add_f16_e64 v0.l, -|v1.l|, 0x3e00"),
            ("gfx1100", "s_load_dwordx2 s[0:1], s[2:3]", "s_load_b64 s[0:1], s[2:3], 0x0"),
            ("gfx900", "v_add_f32 v0, v1, s2", "v_add_f32_e64 v0, v1, s2"),
            ("gfx900", "s_waitcnt vmcnt(1) & lgkmcnt(0)", "s_waitcnt vmcnt(1) lgkmcnt(0)"),
            (
                "gfx900",
                "v_mov_b32 v0, v1 row_bcast:31 bound_ctrl:0",
                "v_mov_b32_dpp v0, v1 row_bcast:31 row_mask:0xf bank_mask:0xf bound_ctrl:1",
            ),
        ] {
            assert_eq!(read(processor, line).as_deref(), Ok(expected));
        }
    }

    #[test]
    fn errors_are_located() {
        for (processor, line, place, message) in [
            ("gfx900", "v_frob v0", "v_frob", "no instruction"),
            ("gfx900", "v_fmac_f32 v0, v1, v2", "v_fmac_f32", "gfx900 does not have"),
            ("gfx900", "v_mov_b32 v0, v256", "v256", "expected a register"),
            ("gfx900", "v_mov_b32 v0, 0x100000000", "0x100000000", "does not fit"),
            ("gfx900", "v_mov_b32 v0, v1 quickly", "quickly", "expected a modifier"),
            ("gfx900", "s_mov_b32 s0, v1", "v1", "cannot be a VGPR"),
            ("gfx900", "s_mov_b64 s[1:2], 0", "s[1:2]", "not aligned"),
            ("gfx90a", "v_add_f64 v[0:1], v[3:4], 0", "v[3:4]", "not aligned"),
            ("gfx1030", "v_cmp_eq_u32 s[0:1], 0, v0", "s[0:1]", "wrong number"),
            ("gfx900", "s_waitcnt lgkmcnt(16)", "16", "from 0 to 15"),
        ] {
            let (text, actual) = read(processor, line).unwrap_err();
            assert!(text == place && actual.contains(message), "{line}: `{text}`: {actual}");
        }
    }

    #[test]
    fn rules_between_operands() {
        for (processor, line, message) in [
            ("gfx900", "v_add_f32 v0, s1, s2", "constant bus"),
            ("gfx900", "v_cndmask_b32 v0, s1, v2, vcc", "constant bus"),
            ("gfx1030", "v_lshlrev_b64 v[0:1], s0, s[2:3]", "constant bus"),
            ("gfx900", "v_fma_f32 v0, 100, v1, v2", "no room for a literal"),
            ("gfx1030", "v_fma_f32 v0, 100, 101, v2", "only one literal"),
            ("gfx1030", "global_load_dword v0, v[0:1], off offset:2048", "out of range"),
            ("gfx1100", "v_add_f16_e32 v128.l, v0.l, v1.l", "long encoding"),
            ("gfx1100", "v_dual_mov_b32 v0, v4 :: v_dual_mov_b32 v1, v8", "banks"),
            ("gfx1100", "v_dual_and_b32 v0, 1, v4 :: v_dual_mov_b32 v1, 0", "this half"),
        ] {
            let (_, actual) = read(processor, line).unwrap_err();
            assert!(actual.contains(message), "{line}: {actual}");
        }
    }
}
