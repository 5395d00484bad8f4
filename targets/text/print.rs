//! From instructions to assembly.

use super::names::{self, DIMENSION_PREFIX, DIMENSIONS, INLINE_FLOATS, OUTPUT_MULTIPLIERS, SELECTS, UNUSED};
use super::syntax::{Immediate, Item, for_each_item, op_sel_bits};
use super::writer::Writer;
use crate::constant::FIRST_FLOAT;
use crate::{
    Bits, Control, Encoding, FIRST_IMAGE_ADDRESS, Family, Format, Forms, Generation, Instruction, MatrixUnit, Opcode,
    Operand, OperandType, Reg, Target, Traits,
};

/// Appends one of [`bundles`](crate::bundles) to `out`, with no indentation and no line end. `symbol` appends the text
/// of an [`Operand::Symbol`].
pub fn print(bundle: &[Instruction], target: &Target, out: &mut Vec<u8>, symbol: &mut dyn FnMut(u32, &mut Vec<u8>)) {
    for (index, instruction) in bundle.iter().enumerate() {
        if index > 0 {
            out.extend_from_slice(b" :: ");
        }
        let (format, forms) = (instruction.format_on(target), instruction.opcode.forms(target));
        Printer { out: Writer(out), instruction, format, forms, target, symbol }.print();
    }
}

/// The assembly of a bundle, for messages and tests. A symbol is shown as `L` and its number.
pub fn to_text(bundle: &[Instruction], target: &Target) -> String {
    let mut text = Vec::new();
    print(bundle, target, &mut text, &mut |symbol, out| _ = Writer(out).text("L").number(symbol));
    String::from_utf8_lossy(&text).into_owned()
}

/// Appends `v1`, `s[2:3]`, `vcc_lo` or the like.
pub fn print_register(reg: Reg, count: u8, out: &mut Vec<u8>) {
    Writer(out).register(reg, count);
}

impl Writer<'_> {
    #[inline]
    fn register(&mut self, reg: Reg, count: u8) {
        let (letter, first) = match reg {
            Reg(512..) => (b'a', reg.number()),
            Reg(256..) => (b'v', reg.number()),
            _ if reg < Reg::VCC => (b's', reg.0),
            _ => return self.special_register(reg, count),
        };
        self.0.push(letter);
        self.range(first, count);
    }

    #[inline]
    fn range(&mut self, first: u16, count: u8) {
        if count <= 1 {
            self.register_number(first);
        } else {
            self.text("[").register_number(first).text(":").register_number(first + u16::from(count) - 1).text("]");
        }
    }

    /// Copies of a fixed length are much cheaper than one of a computed length.
    #[inline]
    fn register_number(&mut self, number: u16) -> &mut Self {
        let digits = [number / 100 % 10, number / 10 % 10, number % 10].map(|digit| b'0' + digit as u8);
        match number {
            0..10 => self.0.push(digits[2]),
            10..100 => self.0.extend_from_slice(&[digits[1], digits[2]]),
            _ => self.0.extend_from_slice(&digits),
        }
        self
    }

    fn special_register(&mut self, reg: Reg, count: u8) {
        if let Some((name, low)) = names::PAIRS.into_iter().find(|pair| pair.1.0 == reg.0 & !1) {
            self.text(name).text(if count > 1 {
                ""
            } else if reg == low {
                "_lo"
            } else {
                "_hi"
            });
        } else if let Some((name, _)) = names::SINGLES.into_iter().find(|single| single.1 == reg) {
            self.text(name);
        } else {
            self.text("ttmp").range(reg.0 - Reg::TTMP.0, count);
        }
    }

    /// ` name:[0,1,0]`.
    fn bit_list(&mut self, name: &str, mask: u8, bits: impl Iterator<Item = u32>) {
        self.text(name).text(":[").numbers(bits.map(|bit| u32::from(mask) >> bit & 1)).text("]");
    }

    fn unless_zero(&mut self, name: &str, value: i32) {
        if value != 0 {
            self.text(name).number(value);
        }
    }
}

struct Printer<'a> {
    out: Writer<'a>,
    instruction: &'a Instruction,
    format: Format,
    forms: Forms,
    target: &'a Target,
    symbol: &'a mut dyn FnMut(u32, &mut Vec<u8>),
}

impl Printer<'_> {
    fn print(&mut self) {
        let instruction = self.instruction;
        self.mnemonic();
        let mut is_first = true;
        for_each_item(instruction, self.target, |item| {
            if item == Item::Immediate(Immediate::Optional) && instruction.modifiers.immediate == 0 {
                return;
            }
            if !std::mem::take(&mut is_first) {
                self.out.text(",");
            }
            self.out.text(" ");
            self.item(item);
        });
        match self.format {
            format if format.is_scalar_alu() => {}
            format if format.is_vector_alu() => self.vector_modifiers(),
            _ => self.memory_modifiers(),
        }
    }

    fn mnemonic(&mut self) {
        let Instruction { opcode, encoding, modifiers, .. } = self.instruction;
        let name = opcode.mnemonic(self.target);
        if matches!(encoding, Encoding::DualX | Encoding::DualY) {
            self.out.text("v_dual").text(&name[1..]);
            return;
        }
        self.out.text(name);
        let is_short = self.format.is_short_vector();
        match modifiers.control {
            Control::Sdwa { .. } => self.out.text("_sdwa"),
            Control::Dpp { .. } | Control::Dpp8 { .. } if self.format == Format::Vopc => return,
            Control::Dpp { .. } | Control::Dpp8 { .. } if is_short => self.out.text("_dpp"),
            Control::Dpp { .. } | Control::Dpp8 { .. } => self.out.text("_e64_dpp"),
            _ if !self.forms.contains(Forms::LONG) || opcode.is(Traits::SIDE_EFFECT) => return,
            _ if is_short => self.out.text("_e32"),
            _ => self.out.text("_e64"),
        };
    }

    #[inline]
    fn item(&mut self, item: Item) {
        let Instruction { opcode, defs, uses, modifiers, .. } = self.instruction;
        match item {
            Item::Def(index) => self.operand(defs[usize::from(index)], opcode.info().defs[usize::from(index)].ty, 3),
            Item::Use(index) => self.source(index.into()),
            Item::Immediate(kind) => self.out.immediate(kind, modifiers.immediate as u16, self.target),
            Item::Label if uses[0] == Operand::Off => _ = self.out.number(modifiers.immediate as u16),
            Item::Label => self.source(0),
            Item::ScalarOffset if uses[1] == Operand::Off => _ = self.out.hex(modifiers.immediate),
            Item::ScalarOffset => self.source(1),
            Item::ImageAddresses if uses[FIRST_IMAGE_ADDRESS + 1] == Operand::Off => self.source(FIRST_IMAGE_ADDRESS),
            Item::ImageAddresses => {
                for index in (FIRST_IMAGE_ADDRESS..uses.len()).filter(|&index| uses[index] != Operand::Off) {
                    self.out.text(if index == FIRST_IMAGE_ADDRESS { "[" } else { ", " });
                    self.source(index);
                }
                self.out.text("]");
            }
        }
    }

    fn source(&mut self, index: usize) {
        let Instruction { opcode, uses, modifiers, .. } = self.instruction;
        let (operand, ty) = (uses[index], opcode.info().uses[index].ty);
        let has_signs = self.format != Format::Vop3p || opcode.is_mixed_precision();
        let [neg, abs] = [modifiers.neg, modifiers.abs].map(|mask| has_signs && mask >> index & 1 != 0);
        let extends = matches!(modifiers.control, Control::Sdwa { sign_extend, .. } if index < 2 && sign_extend[index]);
        let (before, after) = match (neg, abs) {
            _ if extends => ("sext(", ")"),
            (false, false) => return self.operand(operand, ty, index),
            (false, true) => ("|", "|"),
            (true, true) => ("-|", "|"),
            // `-1` would be another constant.
            (true, false) if operand.reg().is_none() => ("neg(", ")"),
            (true, false) => ("-", ""),
        };
        self.out.text(before);
        self.operand(operand, ty, index);
        self.out.text(after);
    }

    #[inline]
    fn operand(&mut self, operand: Operand, ty: OperandType, op_sel_bit: usize) {
        match operand {
            Operand::Reg(reg, count) => {
                self.out.register(reg, count);
                if self.forms.contains(Forms::HALVES) && ty.is_16_bit() && reg.is_vgpr() {
                    self.out.text(if self.instruction.modifiers.op_sel >> op_sel_bit & 1 != 0 { ".h" } else { ".l" });
                }
            }
            Operand::Symbol(symbol) => (self.symbol)(symbol, self.out.0),
            Operand::Off => _ = self.out.text("off"),
            _ => self.constant(operand, ty),
        }
    }

    fn constant(&mut self, operand: Operand, ty: OperandType) {
        const INVERSE_TWO_PI: u8 = FIRST_FLOAT + 8;
        let opcode = self.instruction.opcode;
        let operand = match operand {
            Operand::Literal(bits) if opcode == Opcode::SSetregImm32B32 => {
                Operand::constant(bits.into(), ty, self.target).unwrap_or(operand)
            }
            _ => operand,
        };
        let is_64_bit = || match ty {
            OperandType::Dwords(_) => opcode.matrix_unit(self.target) == Some(MatrixUnit::Dgemm),
            _ => ty != OperandType::PackedF32 && ty.dwords(self.target.wave) == 2,
        };
        match operand {
            Operand::Inline(INVERSE_TWO_PI) if is_64_bit() => self.out.text("0.15915494309189532"),
            Operand::Inline(code @ FIRST_FLOAT..) => {
                self.out.text(INLINE_FLOATS.name(code - FIRST_FLOAT).unwrap_or("?"))
            }
            Operand::Literal(bits) => self.out.hex(bits),
            _ => self.out.number(operand.small_value().unwrap_or_default()),
        };
    }

    fn vector_modifiers(&mut self) {
        let Instruction { opcode, modifiers, .. } = self.instruction;
        if opcode.has_truth_table() && modifiers.immediate != 0 {
            self.out.text(" bitop3:");
            _ = if modifiers.immediate <= 10 {
                self.out.number(modifiers.immediate)
            } else {
                self.out.hex(modifiers.immediate)
            };
        }
        match self.format {
            Format::Vop3 if opcode.is_swap() => {
                self.out.unless_zero(" bound_ctrl:", (modifiers.op_sel >> 1).into());
                self.out.unless_zero(" fi:", (modifiers.op_sel & 1).into());
            }
            Format::Vop3 if modifiers.op_sel != 0 && *opcode != Opcode::VCndmaskB16 => {
                // A plain comparison lists a bit for its result, though that has no halves.
                let is_plain = modifiers.control == Control::None && !opcode.is(Traits::WRITES_EXEC);
                let result = (opcode.format() == Format::Vopc && is_plain).then_some(3);
                self.out.bit_list(" op_sel", self.instruction.tied_op_sel(), op_sel_bits(*opcode).chain(result));
            }
            Format::Vop3p => self.packed_modifiers(),
            _ => {}
        }
        if modifiers.bits.contains(Bits::CLAMP) {
            self.out.text(" clamp");
        }
        if modifiers.omod != 0 {
            self.out.text(" ").text(OUTPUT_MULTIPLIERS.name(modifiers.omod).unwrap_or("?"));
        }
        if modifiers.control != Control::None {
            self.control();
        }
    }

    fn packed_modifiers(&mut self) {
        let Instruction { opcode, modifiers, .. } = self.instruction;
        let sources = 0..opcode.encoded_uses().count().min(3) as u32;
        let has_halves = self.forms.contains(Forms::OP_SEL) && !opcode.is(Traits::MATRIX);
        let op_sel_hi = modifiers.op_sel_hi & ((1 << sources.end) - 1);
        let lists = [
            (" op_sel", modifiers.op_sel, modifiers.op_sel != 0),
            (
                " op_sel_hi",
                op_sel_hi,
                has_halves && op_sel_hi != opcode.default_op_sel_hi() || opcode.is(Traits::SCALED),
            ),
            (" neg_lo", modifiers.neg, modifiers.neg != 0 && !opcode.is_mixed_precision()),
            (" neg_hi", modifiers.abs, modifiers.abs != 0 && !opcode.is_mixed_precision()),
        ];
        for (name, mask, _) in lists.into_iter().filter(|list| list.2) {
            self.out.bit_list(name, mask, sources.clone());
        }
    }

    fn control(&mut self) {
        let out = &mut self.out;
        match self.instruction.modifiers.control {
            Control::Dpp { control, row_mask, bank_mask, bound_control, fetch_inactive } => {
                match names::dpp_controls(self.target).find(|row| (row.1..=row.2).contains(&control)) {
                    Some((name, first, _, Some(base))) => {
                        out.text(" ").text(name).text(":").number(base + control - first)
                    }
                    Some((name, ..)) => out.text(" ").text(name),
                    None => out
                        .text(" quad_perm:[")
                        .numbers((0..4).map(|lane| u32::from(control) >> (2 * lane) & 3))
                        .text("]"),
                };
                out.text(" row_mask:").hex(row_mask).text(" bank_mask:").hex(bank_mask);
                out.unless_zero(" bound_ctrl:", bound_control.into());
                out.unless_zero(" fi:", fetch_inactive.into());
            }
            Control::Dpp8 { lanes: [low, middle, high], fetch_inactive } => {
                let lanes = u32::from_le_bytes([low, middle, high, 0]);
                out.text(" dpp8:[").numbers((0..8).map(|lane| lanes >> (3 * lane) & 7)).text("]");
                out.unless_zero(" fi:", fetch_inactive.into());
            }
            Control::Sdwa { sources, destination, unused, .. } => {
                let selects_result = self.instruction.opcode.sdwa_selects_result();
                let fields = [
                    (" dst_sel:", SELECTS, destination as u8, selects_result),
                    (" dst_unused:", UNUSED, unused as u8, selects_result),
                    (" src0_sel:", SELECTS, sources[0] as u8, true),
                    (" src1_sel:", SELECTS, sources[1] as u8, self.format != Format::Vop1),
                ];
                for (name, values, value, _) in fields.into_iter().filter(|field| field.3) {
                    out.text(name).text(values.name(value).unwrap_or("?"));
                }
            }
            Control::Matrix { cbsz, abid, blgp } => {
                out.unless_zero(" cbsz:", cbsz.into());
                out.unless_zero(" abid:", abid.into());
                let is_dgemm = self.instruction.opcode.matrix_unit(self.target) == Some(MatrixUnit::Dgemm);
                if is_dgemm && self.target.family == Family::Gfx942 && blgp != 0 {
                    out.bit_list(" neg", blgp, 0..3);
                } else {
                    out.unless_zero(" blgp:", blgp.into());
                }
            }
            Control::None | Control::Image { .. } | Control::Typed { .. } => {}
        }
    }

    fn memory_modifiers(&mut self) {
        let Instruction { opcode, uses, modifiers, .. } = self.instruction;
        let mut bits = modifiers.bits;
        match modifiers.control {
            // Ray tracing has only one value for all else.
            Control::Image { .. } if opcode.is_ray_tracing() => bits &= Bits::A16,
            Control::Image { dmask, dim } => {
                if dmask != 0 {
                    self.out.text(" dmask:").hex(dmask);
                }
                if self.target.generation() > Generation::Gfx9 {
                    self.out.text(" dim:").text(DIMENSION_PREFIX).text(DIMENSIONS.name(dim).unwrap_or("?"));
                }
            }
            Control::Typed { format } => self.out.typed_format(format, self.target.family),
            _ => {}
        }
        self.bits(bits, &[Bits::IDXEN, Bits::OFFEN]);
        match modifiers.immediate {
            0 => {}
            _ if self.format == Format::Smem && uses[1] == Operand::Off => {}
            offset if self.format == Format::Smem => _ = self.out.text(" offset:").hex(offset),
            offsets if opcode.is(Traits::TWO_OFFSETS) => {
                self.out.unless_zero(" offset0:", offsets & 0xff);
                self.out.unless_zero(" offset1:", offsets >> 8);
            }
            pattern if *opcode == Opcode::DsSwizzleB32 => self.out.text(" offset:").swizzle(pattern as u32),
            offset => self.out.unless_zero(" offset:", offset),
        }
        self.bits(bits, &names::TRAILING_BITS);
    }

    #[inline]
    fn bits(&mut self, bits: Bits, order: &[Bits]) {
        if bits.is_empty() {
            return;
        }
        let names = names::bits(self.format, self.target.family);
        for bit in order.iter().filter(|&&bit| bits.contains(bit)) {
            self.out.text(" ").text(names.name(bit.bits().trailing_zeros()).unwrap_or("?"));
        }
    }
}
