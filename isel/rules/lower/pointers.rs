//! Addresses: of symbols, of stack variables and of elements, and casts between address spaces.

use smallvec::smallvec;

use super::Lowerer;
use super::layout::Elements;
use crate::diagnostic::{Diagnostic, Kind, Result};
use crate::ir::{
    Access, AccessFlags, Flags, GlobalKind, Inst, Intrinsic, IntrinsicCall, Linkage, Op, Predicate, Shape, Space,
    Symbol, Type, Value, Visibility,
};
use crate::rules::abi::{self, Input};
use crate::rules::address::Sum;
use crate::rules::{Build, FrameObject, Inspect, Parts};

/// The null pointer of LDS and scratch, where 0 is an address like any other.
const SEGMENT_NULL: u64 = u32::MAX as u64;

/// One lane's address of the place that the frame or stack pointer names.
fn lane_address(builder: &mut impl Build, pointer: Value) -> Value {
    let scale = abi::stack_scale(builder.context());
    builder.lshr_by(pointer, scale.ilog2().into())
}

/// The address `offset` bytes into the function's frame.
pub fn frame_address(builder: &mut impl Build, offset: u32) -> Value {
    if builder.context().is_entry() {
        return builder.dword(offset);
    }
    let base = builder.input(Input::FrameBase);
    let base = lane_address(builder, base);
    builder.add_bits(base, offset.into())
}

impl Lowerer<'_> {
    pub(super) fn address_of(&mut self, symbol: Symbol) -> Result<Parts> {
        let global = &self.module.symbols[symbol];
        let name = || format!("`@{}`", crate::ir::print::spell_name(self.module.name(symbol)));
        match (global.space, &global.kind) {
            (Space::LOCAL, &GlobalKind::Alias { target, offset }) => {
                let base = self.address_of(target)?[0];
                return Ok(smallvec![self.b.add_bits(base, offset as u64)]);
            }
            (Space::LOCAL, GlobalKind::Variable(variable))
                if variable.initializer.as_ref().is_some_and(|image| !image.undefined) =>
            {
                return self.unsupported(format!("an initializer for {}, which is in LDS,", name()));
            }
            (Space::LOCAL, _) => {
                return Ok(smallvec![
                    self.b.constant(Type::I32, self.context.facts.local.address(self.context.symbol, symbol))
                ]);
            }
            (Space::FLAT | Space::GLOBAL | Space::CONSTANT | Space::CONSTANT_32, _) => {}
            (space, _) => return self.unsupported(format!("{}, a variable in address space {},", name(), space.0)),
        }
        let is_near = global.dso_local
            || matches!(global.linkage, Linkage::Private | Linkage::Internal)
            || global.visibility != Visibility::Default && global.linkage != Linkage::ExternWeak;
        let mut address = self.b.build(
            Inst::new(Op::Global, Type::I64).with_immediate(u64::from(symbol.as_u32()) | u64::from(!is_near) << 32),
            &[],
        );
        if !is_near {
            address = self.load(Type::I64, address, 0, constant_access(8))?[0];
        }
        Ok(self.resize(&[address], 64, global.space.pointer_bits(), false))
    }

    pub(super) fn element_pointer(&mut self, inst: &Inst, operands: &[Value]) -> Result<Parts> {
        if inst.ty.element_bits() > 64 {
            return self.unsupported(format!("`getelementptr` in address space {}", inst.ty.space().0));
        }
        let mut results = Elements::new();
        for lane in 0..inst.ty.length() {
            let element = |lowerer: &mut Self, value: Value| -> Result<Parts> {
                let (ty, parts) = (lowerer.ty(value), lowerer.parts(value)?);
                Ok(if ty.is_vector() { lowerer.element(ty, &parts, lane) } else { parts })
            };
            let pointer = element(self, operands[0])?[0];
            let (mut sum, mut pointee) = (Sum::new(&mut self.b, pointer), Type::from_bits(inst.immediate));
            for (level, &operand) in operands[1..].iter().enumerate() {
                let (width, index) = (self.ty(operand).element_bits(), element(self, operand)?);
                let index = self.resize(&index, width, if width > 32 { 64 } else { 32 }, true)[0];
                match self.module.types.shape(pointee).filter(|_| level > 0) {
                    Some(Shape::Struct { .. }) => {
                        let offset;
                        (pointee, offset) =
                            self.module.types.member(pointee, self.b.bits(index).unwrap_or(0)).unwrap_or((Type::I8, 0));
                        sum.add_constant(offset);
                        continue;
                    }
                    Some(Shape::Array { element, .. }) => pointee = *element,
                    _ if level > 0 => pointee = pointee.element(),
                    _ => {}
                }
                sum.add_index(&mut self.b, index, self.module.types.size(pointee));
            }
            results.push(smallvec![sum.finish(&mut self.b, inst.flags & Flags::INBOUNDS)]);
        }
        Ok(self.assemble(inst.ty, &results))
    }

    pub(super) fn aperture(&mut self, space: Space) -> Value {
        let base = self.b.input(if space == Space::LOCAL { Input::SharedAperture } else { Input::PrivateAperture });
        self.b.piece(base, 1)
    }

    pub(super) fn cast_space(&mut self, parts: &[Value], from: Space, to: Space, is_nonnull: bool) -> Result<Parts> {
        let pointer = parts[0];
        Ok(smallvec![match (from, to) {
            (Space::LOCAL | Space::PRIVATE, Space::FLAT) => {
                let halves = [pointer, self.aperture(from)];
                let (flat, null) = (self.b.join(&halves), self.b.constant(Type::I64, 0));
                let is_valid = if is_nonnull {
                    self.b.boolean(true)
                } else {
                    self.b.icmp_bits(Predicate::NE, pointer, SEGMENT_NULL)
                };
                self.b.select(is_valid, flat, null)
            }
            (Space::FLAT, Space::LOCAL | Space::PRIVATE) => {
                let (low, null) = (self.b.piece(pointer, 0), self.b.constant(Type::I32, SEGMENT_NULL));
                let is_valid =
                    if is_nonnull { self.b.boolean(true) } else { self.b.icmp_bits(Predicate::NE, pointer, 0) };
                self.b.select(is_valid, low, null)
            }
            (Space::CONSTANT_32, _) if to.pointer_bits() == 64 => self.widen_constant_pointer(pointer),
            (_, Space::CONSTANT_32) if from.pointer_bits() == 64 => self.b.piece(pointer, 0),
            _ if from.pointer_bits() == 64 && to.pointer_bits() == 64 => pointer,
            _ => return self.unsupported(format!("a cast from address space {} to {}", from.0, to.0)),
        }])
    }

    pub(super) fn widen_constant_pointer(&mut self, pointer: Value) -> Value {
        let stated = self
            .module
            .attribute(self.context.declaration, "amdgpu-32bit-address-high-bits")
            .and_then(|(text, _)| std::str::from_utf8(text).ok());
        let high = stated.and_then(|text| {
            text.strip_prefix("0x").map_or_else(|| text.parse().ok(), |digits| u32::from_str_radix(digits, 16).ok())
        });
        let halves = [pointer, self.b.dword(high.unwrap_or(0))];
        self.b.join(&halves)
    }

    pub(super) fn frame_object(&mut self, size: u64, align: u64) -> Result<Value> {
        if size.saturating_add(align) > abi::SCRATCH_LIMIT.into() {
            let message = format!("a variable of {size} bytes does not fit in scratch");
            return Err(Diagnostic::new(Kind::OutOfResources, message)
                .at(self.b.origin)
                .help("keep it in global memory"));
        }
        self.b.tables.frame.push(FrameObject { size: size as u32, align: align as u32 });
        let index = self.b.tables.frame.len() as u64 - 1;
        Ok(self.b.build(Inst::new(Op::Frame, Type::I32).with_immediate(index).with_flags(Flags::CONSTANT), &[]))
    }

    /// The stack pointer as it is now, as one lane's address.
    pub(super) fn stack_top(&mut self) -> Value {
        let call = IntrinsicCall::new(Intrinsic::StackSave).to_bits();
        let pointer = match self.moves_stack {
            true => self.b.build(Inst::new(Op::Intrinsic, Type::I32).with_immediate(call), &[]),
            false => self.b.input(Input::StackPointer),
        };
        lane_address(&mut self.b, pointer)
    }

    /// `address` is the same in all lanes.
    pub(super) fn set_stack_top(&mut self, address: Value) {
        self.b.tables.dynamic_stack = true;
        let address = self.b.op(Op::ReadFirstLane, Type::I32, &[address]);
        let scaled = self.b.mul_bits(address, abi::stack_scale(self.context).into());
        self.b.op(Op::Alloca, Type::VOID, &[scaled]);
    }

    pub(super) fn alloca(&mut self, inst: &Inst, count: Value) -> Result<Parts> {
        let (size, align) =
            (self.module.types.size(Type::from_bits(inst.immediate)), 1 << (inst.immediate >> 32).min(32));
        let address = match self.source.values.constant(count) {
            Some(count) if self.structure.depth(self.b.block) == 0 => {
                self.frame_object(size.saturating_mul(count), align)?
            }
            _ => {
                let (width, count) = (self.ty(count).bits(), self.parts(count)?);
                let count = self.resize(&count, width, 32, false)[0];
                let (most, top) = (self.reduce_wave(Op::UMax, count)?, self.stack_top());
                let (address, bytes) = (self.round_up(top, align), self.b.mul_bits(most, size));
                let end = self.b.add(address, bytes);
                let end = self.round_up(end, abi::STACK_ALIGN.into());
                self.set_stack_top(end);
                address
            }
        };
        self.stack_pointer_in(inst.ty.space(), address)
    }

    /// An address in the stack, as a pointer of `space`.
    pub(super) fn stack_pointer_in(&mut self, space: Space, address: Value) -> Result<Parts> {
        match space {
            Space::PRIVATE => Ok(smallvec![address]),
            Space::FLAT => self.cast_space(&[address], Space::PRIVATE, space, true),
            _ => self.unsupported(format!("a pointer to the stack in address space {}", space.0)),
        }
    }

    fn round_up(&mut self, address: Value, align: u64) -> Value {
        let padded = self.b.add_bits(address, align - 1);
        self.b.and_bits(padded, align.wrapping_neg())
    }
}

/// A load of bytes that never change.
pub fn constant_access(align: u64) -> Access {
    Access { flags: AccessFlags::INVARIANT, ..Access::new(Space::CONSTANT, align) }
}
