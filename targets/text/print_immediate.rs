//! Prints the immediates that have a symbolic spelling.

use super::names::{self, DATA_FORMATS, DEFAULT_TYPED_FORMAT, FIRST_ANSWERED_MESSAGE, NUMBER_FORMATS};
use super::syntax::Immediate;
use super::writer::Writer;
use crate::{Dependency, Family, Generation, Target, Waits};

/// The modes of `ds_swizzle_b32`, in the top bits of its offset. With the top bit clear it is a bit-mask permutation.
pub(super) const SWIZZLE_QUAD: u32 = 0x8000;
pub(super) const SWIZZLE_ROTATE: u32 = 0xc000;
pub(super) const SWIZZLE_FFT: u32 = 0xe000;

impl Writer<'_> {
    pub(super) fn immediate(&mut self, kind: Immediate, value: u16, target: &Target) {
        let value = u32::from(value);
        match kind {
            Immediate::Small if value <= 64 => _ = self.number(value),
            Immediate::Small | Immediate::Hex => _ = self.hex(value),
            Immediate::Optional => _ = self.number(value),
            Immediate::Waits => {
                let (waits, limits) = (Waits::unpack(value as i32, target), Waits::limits(target));
                let counters = [
                    ("vmcnt", waits.vm, limits.vm),
                    ("expcnt", waits.exp, limits.exp),
                    ("lgkmcnt", waits.lgkm, limits.lgkm),
                ];
                let shown = counters.into_iter().filter(|counter| counter.1 != Waits::ANY || waits == Waits::NONE);
                self.counters(shown.map(|(name, count, limit)| (name, count.min(limit).into())));
            }
            Immediate::Dependencies => self.dependencies(value as i32, target),
            Immediate::Delay => self.delay(value),
            Immediate::HardwareRegister => {
                let (register, offset, width) = (value & 63, value >> 6 & 31, (value >> 11) + 1);
                match names::hardware_registers(target).name(register) {
                    Some(name) => self.text("hwreg(HW_REG_").text(name),
                    None => self.text("hwreg(").number(register),
                };
                if (offset, width) != (0, 32) {
                    self.text(", ").number(offset).text(", ").number(width);
                }
                self.text(")");
            }
            Immediate::Message => self.message(value, target),
            Immediate::IndexMode => {
                self.text("gpr_idx(");
                let operands = (0..4u32).filter(|bit| value >> bit & 1 != 0);
                for (index, name) in operands.filter_map(|bit| names::INDEXED_OPERANDS.name(bit)).enumerate() {
                    self.text(if index == 0 { "" } else { "," }).text(name);
                }
                self.text(")");
            }
        }
    }

    fn counters<'a>(&mut self, counters: impl Iterator<Item = (&'a str, i32)>) {
        for (index, (name, count)) in counters.enumerate() {
            self.text(if index == 0 { "" } else { " " }).text(name).text("(").number(count).text(")");
        }
    }

    fn dependencies(&mut self, value: i32, target: &Target) {
        let none = Dependency::none(target);
        if value & !none != 0 {
            self.hex(value);
            return;
        }
        let shown = Dependency::all(target).iter().filter(|counter| !value & counter.mask() != 0 || value == none);
        self.counters(shown.map(|&counter| {
            let count = (value & counter.mask()) >> counter.mask().trailing_zeros();
            (names::DEPENDENCIES.name(counter as u8).unwrap_or("?"), count)
        }));
    }

    fn delay(&mut self, value: u32) {
        let fields = names::DELAY_FIELDS.map(|(name, at, mask, values)| (name, value >> at & mask, values));
        if value == 0 || value >> 11 != 0 || fields.iter().any(|field| field.2.name(field.1).is_none()) {
            self.number(value);
            return;
        }
        for (index, (name, number, values)) in fields.into_iter().filter(|field| field.1 != 0).enumerate() {
            self.text(if index == 0 { "" } else { " | " }).text(name);
            self.text("(").text(values.name(number).unwrap_or("?")).text(")");
        }
    }

    fn message(&mut self, value: u32, target: &Target) {
        let is_gfx11 = target.generation() == Generation::Gfx11;
        let (message, operation, stream) =
            if is_gfx11 { (value & 0xff, 0, 0) } else { (value & 15, value >> 4 & 7, value >> 8 & 3) };
        if value != message | operation << 4 | stream << 8 {
            self.number(value);
            return;
        }
        let name = match message.checked_sub(FIRST_ANSWERED_MESSAGE) {
            Some(index) => names::ANSWERED_MESSAGES.name(index),
            None => names::messages(target).name(message),
        };
        let operations = names::message_operations(message).filter(|_| !is_gfx11);
        let operation_name = operations.and_then(|operations| operations.name(operation));
        let has_stream = operation != 0 && operation_name.is_some_and(|name| name.starts_with("GS"));
        self.text("sendmsg(");
        match (name, operation_name) {
            (Some(name), None) if operations.is_none() && value == message => self.text("MSG_").text(name),
            (Some(name), Some(operation)) if has_stream => {
                self.text("MSG_").text(name).text(", ").text(operation).text(", ").number(stream)
            }
            (Some(name), Some(operation)) if stream == 0 => self.text("MSG_").text(name).text(", ").text(operation),
            _ => self.number(message).text(", ").number(operation).text(", ").number(stream),
        };
        self.text(")");
    }

    /// A pattern with bits that its symbolic spelling would lose is printed as a number.
    pub(super) fn swizzle(&mut self, pattern: u32) {
        let (and, or, xor) = (pattern & 31, pattern >> 5 & 31, pattern >> 10 & 31);
        let group = 32 - and;
        let is_exchange = (and, or) == (31, 0);
        let mut start = |mode| _ = self.text("swizzle(").text(mode).text(",");
        match pattern {
            _ if pattern & !0x1f == SWIZZLE_FFT => {
                start("FFT");
                self.number(and)
            }
            _ if pattern & !0x7e0 == SWIZZLE_ROTATE => {
                start("ROTATE");
                self.numbers([xor & 1, or])
            }
            _ if pattern & !0xff == SWIZZLE_QUAD => {
                start("QUAD_PERM");
                self.numbers((0..4).map(|lane| pattern >> (2 * lane) & 3))
            }
            ..SWIZZLE_QUAD if is_exchange && xor.is_power_of_two() => {
                start("SWAP");
                self.number(xor)
            }
            ..SWIZZLE_QUAD if is_exchange && xor > 0 && (xor + 1).is_power_of_two() => {
                start("REVERSE");
                self.number(xor + 1)
            }
            ..SWIZZLE_QUAD if group > 1 && group.is_power_of_two() && or < group && xor == 0 => {
                start("BROADCAST");
                self.numbers([group, or])
            }
            ..SWIZZLE_QUAD if and & or == 0 && xor & !and == 0 => {
                start("BITMASK_PERM");
                self.text("\"");
                let kind = |bit: u32| if and >> bit & 1 == 0 { or >> bit & 1 } else { 2 + (xor >> bit & 1) };
                self.0.extend((0..5).rev().map(|bit| b"01pi"[kind(bit) as usize]));
                self.text("\"")
            }
            _ => {
                self.number(pattern);
                return;
            }
        }
        .text(")");
    }

    pub(super) fn typed_format(&mut self, format: u8, family: Family) {
        if format == DEFAULT_TYPED_FORMAT {
            return;
        }
        self.text(" format:");
        let name = |(data, number): (u32, u32)| {
            (DATA_FORMATS.name(data).unwrap_or("?"), NUMBER_FORMATS.name(number).unwrap_or("?"))
        };
        if family.generation() == Generation::Gfx9 {
            let (has_data, has_number) = (format & 15 != DEFAULT_TYPED_FORMAT, format >> 4 != 0);
            let (data, number) = name((u32::from(format & 15), u32::from(format >> 4)));
            self.text("[");
            if has_data {
                self.text("BUF_DATA_FORMAT_").text(data).text(if has_number { "," } else { "" });
            }
            if has_number {
                self.text("BUF_NUM_FORMAT_").text(number);
            }
            self.text("]");
        } else {
            match names::unified_formats(family).nth(format.into()).map(name) {
                Some(_) if format == 0 => self.text("[BUF_FMT_INVALID]"),
                Some((data, number)) => self.text("[BUF_FMT_").text(data).text("_").text(number).text("]"),
                None => self.number(format),
            };
        }
    }
}
