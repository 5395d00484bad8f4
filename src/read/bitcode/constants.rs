//! Values as operands. A constant is spelled out at its first use, and copied at the others.

use llvm_bitcode::schema::blocks::{BlockId, ConstantsCodes as Code};
use wavelc_isel::diagnostic::{Diagnostic, Kind, Result};

use super::stream::{Block, Record, bytes, signed};
use super::types::{Form, TypeId};
use super::{Entry, Lister, damaged, entry, unknown};
use crate::read::NESTING_LIMIT;

impl<'a> Lister<'a> {
    /// Numbers the constants of a module or a function.
    pub(super) fn add_constants(&mut self, owner: &'a Block) -> Result<()> {
        let mut ty = self.types.integer(32);
        for record in owner.records_in(BlockId::Constants) {
            match record.kind() {
                Some(Code::Settype) => ty = self.types.get(record.get(0))?,
                _ => self.add_value(ty, Entry::Constant(record)),
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn type_of(&self, value: u64) -> Result<TypeId> {
        entry(&self.values, value, "value").map(|value| value.ty)
    }

    /// A value that has been numbered, after its type.
    pub(super) fn typed_value(&mut self, value: u64) -> Result<()> {
        self.operand((self.type_of(value)?, value))
    }

    #[inline]
    pub(super) fn operand(&mut self, (ty, value): (TypeId, u64)) -> Result<()> {
        self.ty(ty)?;
        self.put(" ");
        self.value(ty, value)
    }

    pub(super) fn value(&mut self, ty: TypeId, value: u64) -> Result<()> {
        match self.values.get(value as usize) {
            Some(known) if known.ty == ty && known.spelled.1 != 0 => self.repeat(known.spelled),
            _ => self.first_use(ty, value)?,
        }
        self.check_length()
    }

    #[inline(never)]
    fn first_use(&mut self, ty: TypeId, value: u64) -> Result<()> {
        let start = self.text.len();
        let Some(&known) = self.values.get(value as usize) else { return self.local(value) };
        match known.entry {
            Entry::Local => self.local(value)?,
            _ if known.ty != ty => return Err(damaged("a constant is used as another type")),
            Entry::Symbol(index) => self.symbol_name(index),
            Entry::Constant(_) if self.depth == NESTING_LIMIT => {
                let message = format!("a constant is nested more than {NESTING_LIMIT} deep");
                return Err(Diagnostic::new(Kind::Limit, message));
            }
            Entry::Constant(record) => {
                self.depth += 1;
                self.constant(ty, record)?;
                self.depth -= 1;
            }
        }
        self.values[value as usize].spelled = self.since(start);
        Ok(())
    }

    fn constant(&mut self, ty: TypeId, mut record: Record) -> Result<()> {
        match (record.kind(), self.types.form(ty)) {
            (Some(Code::Undef), _) => self.put("undef"),
            (Some(Code::Poison), _) => self.put("poison"),
            (Some(Code::Null), Form::Integer { .. } | Form::Float { bits: ..=64 }) => self.scalar(ty, 0),
            (Some(Code::Null), Form::Pointer { .. }) => self.put("null"),
            (Some(Code::Null), _) => self.put("zeroinitializer"),
            (Some(Code::Integer | Code::WideInteger | Code::Float), &Form::Vector { element, .. }) => {
                self.put("splat (");
                self.ty(element)?;
                self.put(" ");
                self.literal(element, record)?;
                self.put(")");
            }
            (Some(Code::Integer | Code::WideInteger | Code::Float), _) => self.literal(ty, record)?,
            (Some(Code::Aggregate), _) => self.members(ty, record, Self::typed_value)?,
            (Some(Code::Data), _) => {
                let element = self.types.element(ty);
                self.members(ty, record, |lister, bits| {
                    lister.ty(element)?;
                    lister.put(" ");
                    lister.scalar(element, bits);
                    Ok(())
                })?;
            }
            (Some(code @ (Code::String | Code::CString)), _) => {
                let mut string = bytes(record.fields);
                string.extend(matches!(code, Code::CString).then_some(0));
                self.put("c");
                self.string(&string)?;
            }
            (Some(Code::InlineAsm), _) => {
                let [_, flags] = record.array()?;
                self.put("asm ");
                self.flags(flags, &["sideeffect ", "alignstack ", "inteldialect ", "unwind "]);
                self.list(0..2, |lister, _| {
                    let length = record.take()?;
                    lister.string(&bytes(record.slice(length)?))
                })?;
            }
            (Some(Code::DsoLocalEquivalent | Code::NoCfiValue), _) => self.value(ty, record.get(1))?,
            (Some(Code::BlockAddress), _) => self.put("blockaddress(...)"),
            (Some(Code::PtrAuth), _) => self.put("ptrauth (...)"),
            _ => self.expression(ty, record)?,
        }
        Ok(())
    }

    fn literal(&mut self, ty: TypeId, mut record: Record) -> Result<()> {
        match (record.kind(), self.types.form(ty)) {
            (Some(Code::Float), Form::Float { .. }) => self.scalar(ty, record.take()?),
            (Some(Code::Integer), Form::Integer { .. }) => self.scalar(ty, signed(record.take()?) as u64),
            (Some(Code::WideInteger), Form::Integer { .. }) => {
                self.put("u0x0");
                record.fields.iter().rev().for_each(|&limb| self.hexadecimal(signed(limb) as u64, 64));
            }
            _ => return Err(damaged("a number has a type of another kind")),
        }
        Ok(())
    }

    fn scalar(&mut self, ty: TypeId, bits: u64) {
        match *self.types.form(ty) {
            Form::Float { bits: width } => {
                self.put("f0x");
                self.hexadecimal(bits, width.min(64));
            }
            Form::Integer { bits: 1 } => self.put(if bits & 1 == 0 { "false" } else { "true" }),
            _ => self.number("", bits as i64),
        }
    }

    fn hexadecimal(&mut self, bits: u64, width: u64) {
        self.text.extend((0..width / 4).rev().map(|digit| b"0123456789ABCDEF"[(bits >> (4 * digit) & 15) as usize]));
    }

    fn members(&mut self, ty: TypeId, record: Record, member: impl FnMut(&mut Self, u64) -> Result<()>) -> Result<()> {
        let (open, close) = match self.types.form(ty) {
            Form::Vector { .. } => ("<", ">"),
            Form::Struct { packed: true, .. } => ("<{ ", " }>"),
            Form::Struct { .. } => ("{ ", " }"),
            _ => ("[", "]"),
        };
        self.put(open);
        self.list(record.fields.iter().copied(), member)?;
        self.put(close);
        Ok(())
    }

    fn expression(&mut self, ty: TypeId, mut record: Record) -> Result<()> {
        // Where the operands stand among the fields.
        let (name, operands): (_, &[usize]) = match record.kind() {
            Some(
                Code::GepOld | Code::InboundsGep | Code::GepWithInrangeIndexOld | Code::GepWithInrange | Code::Gep,
            ) => {
                return self.address_expression(record);
            }
            Some(Code::Cast) => {
                let [opcode, _, value] = record.array()?;
                self.cast_name(opcode, 0)?;
                self.put("(");
                self.typed_value(value)?;
                self.put(" to ");
                return self.ty(ty).map(|()| self.put(")"));
            }
            Some(Code::BinOp) => (self.binary_name(ty, record.get(0), record.get(3)).map(|()| "(")?, &[1, 2]),
            Some(Code::Cmp) => (self.comparison_name(record.get(3), 0).map(|()| "(")?, &[1, 2]),
            Some(Code::UnOp) => ("fneg (", &[1]),
            Some(Code::Select) => ("select (", &[0, 1, 2]),
            Some(Code::ExtractElt) => ("extractelement (", &[1, 3]),
            Some(Code::InsertElt) => ("insertelement (", &[0, 1, 3]),
            Some(Code::ShuffleVec) => ("shufflevector (", &[0, 1, 2]),
            Some(Code::ShufVecEx) => ("shufflevector (", &[1, 2, 3]),
            _ => return Err(unknown("constant", record.code)),
        };
        self.put(name);
        self.list(operands, |lister, &index| lister.typed_value(*entry(record.fields, index as u64, "operand")?))?;
        self.put(")");
        Ok(())
    }

    fn address_expression(&mut self, mut record: Record) -> Result<()> {
        const INBOUNDS: u64 = 1;
        let element = self.types.get(record.take()?)?;
        let flags = match record.kind() {
            Some(Code::GepOld) => 0,
            Some(Code::InboundsGep) => INBOUNDS,
            Some(Code::GepWithInrangeIndexOld) => record.take()? & INBOUNDS,
            Some(Code::GepWithInrange) => {
                let [flags, bits] = record.array()?;
                record.skip_range(bits).map(|()| flags)?
            }
            _ => record.take()?,
        };
        self.address_name(flags);
        self.put("(");
        self.ty(element)?;
        while !record.is_empty() {
            let [_, value] = record.array()?;
            self.put(", ");
            self.typed_value(value)?;
        }
        self.put(")");
        Ok(())
    }
}
