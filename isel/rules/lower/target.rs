//! The `llvm.amdgcn.*` intrinsics that compute, or that control the wave.

use smallvec::smallvec;
use wavelc_targets::{
    Accepts, Control, Feature, Modifiers, Opcode, Opcode::*, OperandType, Select, Traits, Unused, Waits,
};

use super::arguments::{Arguments, stem, stems, target_name};
use super::rows::{self, Role};
use super::{Lowerer, buffer, image};
use crate::diagnostic::Result;
use crate::ir::{Intrinsic, IntrinsicCall, Module, Op, Predicate, Type, Value, Values};
use crate::rules::simplify::constant::float_bits;
use crate::rules::{Build, MachineOp, Parts, tuple};

/// The positions of the arguments of `call` that the hardware reads once for the whole wave, though the intrinsic lets
/// them differ between lanes: resources, samplers and scalar offsets. They may be equal, or past the last argument.
#[inline]
pub fn scalar_operands(module: &Module, values: &Values, call: Value) -> Option<[usize; 2]> {
    let name = || target_name(module, IntrinsicCall::from_bits(values[call].immediate));
    match values[call].intrinsic()? {
        Intrinsic::ScalarBufferLoad => Some([0, 0]),
        Intrinsic::RawBuffer | Intrinsic::StructBuffer => buffer::Form::of(name()).map(buffer::Form::scalar_operands),
        Intrinsic::Image => Some(image::scalar_operands(name(), values.operands(call).len())),
        _ => None,
    }
}

impl Lowerer<'_> {
    pub(super) fn target_intrinsic(&mut self, value: Value) -> Result<Parts> {
        let arguments = &mut self.arguments_of(value);
        match arguments.call.intrinsic {
            Intrinsic::MakeBufferResource => self.make_resource(arguments),
            Intrinsic::ScalarBufferLoad => self.scalar_buffer_load(arguments),
            Intrinsic::RawBuffer | Intrinsic::StructBuffer => self.buffer(arguments),
            Intrinsic::Image => self.image_intrinsic(arguments),
            Intrinsic::Mfma | Intrinsic::Smfmac | Intrinsic::Wmma => self.matrix(arguments),
            Intrinsic::Memory | Intrinsic::GlobalMemory | Intrinsic::LoadToLds => self.data_share(arguments),
            // Marks are not counted: a wait for any of them is a wait for every load.
            Intrinsic::AsyncMark => Ok(Parts::new()),
            Intrinsic::WaitForAsyncMark => {
                self.effect(SWaitcnt, Waits { vm: 0, ..Waits::NONE }.pack(&self.context.target), &[])
            }
            Intrinsic::Permlane16Swap => self.swap_rows(arguments, VPermlane16SwapB32),
            Intrinsic::Permlane32Swap => self.swap_rows(arguments, VPermlane32SwapB32),
            Intrinsic::Target | Intrinsic::Scalar | Intrinsic::CacheControl => self.named_operation(arguments),
            _ => Err(arguments.unknown()),
        }
    }

    fn named_operation(&mut self, arguments: &mut Arguments) -> Result<Parts> {
        for name in stems(arguments.name) {
            match name {
                "mul.i24" if arguments.result == Type::I64 => {
                    return self.wide_product(arguments, [VMulI32I24, VMulHiI32I24]);
                }
                "mul.u24" if arguments.result == Type::I64 => {
                    return self.wide_product(arguments, [VMulU32U24, VMulHiU32U24]);
                }
                "div.scale" => return self.scale_for_division(arguments),
                "rsq.clamp" => return self.clamped_rsq(arguments),
                "fdiv.fast" => return self.fast_division(arguments),
                _ => {}
            }
            if let Some((opcodes, roles)) = rows::row(name) {
                return self.one_instruction(arguments, opcodes, roles);
            } else if let Some(roles) = name.strip_prefix("cvt.scalef32.").and_then(rows::scaled_conversion)
                && let Some(opcode) = self.opcode_named("v_", name, "")
            {
                return self.one_instruction(arguments, &[opcode], roles);
            }
        }
        match stem(arguments.name) {
            "wqm" | "softwqm" | "strict.wqm" | "wqm.vote" | "wqm.demote" => {
                self.unsupported(format_args!("whole-quad mode, which {arguments} needs,"))
            }
            _ => Err(arguments.unknown()),
        }
    }

    /// The candidate whose first source and result fit the call, and which the processor has, as far as one does.
    fn choose_opcode(&self, arguments: &Arguments, candidates: &[Opcode]) -> Opcode {
        let misfits = |&opcode: &Opcode| {
            let info = opcode.info();
            let source = info.uses.first().is_some_and(|slot| !self.fills(arguments.next_type(), slot.ty));
            (source, !self.gives(opcode, arguments.result), !self.context.target.supports(opcode))
        };
        candidates.iter().copied().min_by_key(misfits).unwrap_or(SNop)
    }

    fn gives(&self, opcode: Opcode, ty: Type) -> bool {
        match opcode.info().defs.first() {
            _ if matches!(opcode, VAshrPkI8I32 | VAshrPkU8I32) => ty == Type::I16,
            Some(slot) => self.fills(ty, slot.ty),
            None => ty == Type::VOID,
        }
    }

    fn one_instruction(&mut self, arguments: &mut Arguments, candidates: &[Opcode], roles: &[Role]) -> Result<Parts> {
        let (opcode, target) = (self.choose_opcode(arguments, candidates), self.context.target);
        let (slots, plain) = (opcode.info().uses, opcode.default_modifiers(&target));
        let (mut op, mut modifiers, mut operands): (_, _, Parts) =
            (MachineOp::new(opcode), plain, smallvec![Value::NONE; slots.len()]);
        if matches!(opcode, VDot4I32Iu8 | VDot8I32Iu4) && !matches!(roles[0], Role::Signed(_)) {
            modifiers.neg = 0b11;
        }
        for &role in roles {
            match role {
                Role::Source(position) => {
                    let slot = slots[usize::from(position)];
                    // Where the instruction reads a few low bits, the intrinsic takes a dword.
                    let is_narrowed = |ty| {
                        ty == Type::I32 && slot.ty == OperandType::I16 && matches!(opcode, VAlignbyteB32 | VCmpClassF16)
                    };
                    let source = self.tuple(
                        arguments.take_for(slot.ty, target.wave, |ty| self.fills(ty, slot.ty) || is_narrowed(ty))?,
                    )?;
                    let is_scalar = !slot.accepts.contains(Accepts::VGPR);
                    operands[usize::from(position)] =
                        if is_scalar { self.b.unary(Op::ReadFirstLane, source) } else { source };
                }
                Role::Implicit => {
                    let ty = if opcode.is(Traits::READS_VCC) { Type::I1 } else { Type::I32 };
                    operands.push(self.one(arguments.take(ty)?)?);
                }
                Role::Clamp => op.clamp = arguments.flag()?,
                Role::Signed(position) => modifiers.neg |= u8::from(arguments.flag()?) << position,
                Role::OpSel(first, width) => modifiers.op_sel |= (arguments.field(width.into())? as u8) << first,
                Role::Immediate(width) => modifiers.immediate = arguments.field(width.into())? as i32,
                Role::Byte | Role::Word => {
                    let (first, width) =
                        if matches!(role, Role::Byte) { (Select::Byte0, 2) } else { (Select::Word0, 1) };
                    let select = Select::ALL[first as usize + arguments.field(width)? as usize];
                    if select != first || first == Select::Byte0 && target.has(Feature::ConvertFp8Vop1Bug) {
                        let (destination, unused) = (Select::Dword, Unused::Pad);
                        modifiers.control = Control::Sdwa {
                            sources: [select, Select::Dword],
                            sign_extend: [false; 2],
                            destination,
                            unused,
                        };
                    }
                }
            }
        }
        let ty = arguments.result;
        arguments.finish(self.gives(opcode, ty))?;
        if !target.supports(opcode) {
            let alike = |other: &&Opcode| other.info().uses == slots;
            return self
                .lacks(&*arguments, |target| candidates.iter().filter(alike).any(|&other| target.supports(other)));
        }
        let own = if ty.is_vector() { tuple(ty.dwords() as usize) } else { ty };
        let result = if modifiers == plain {
            self.b.build(op.inst(own), &operands)
        } else {
            self.modified(op, modifiers, own, &operands)
        };
        Ok(self.returned(ty, result))
    }

    fn wide_product(&mut self, arguments: &mut Arguments, opcodes: [Opcode; 2]) -> Result<Parts> {
        let factors = [self.one(arguments.take(Type::I32)?)?, self.one(arguments.take(Type::I32)?)?];
        arguments.finish(true)?;
        let halves = opcodes.map(|opcode| self.b.machine(opcode, Type::I32, &factors));
        Ok(smallvec![self.b.join(&halves)])
    }

    fn scale_for_division(&mut self, arguments: &mut Arguments) -> Result<Parts> {
        let ty = arguments.next_type();
        let numerator = self.one(arguments.take_if(|ty| matches!(ty, Type::F32 | Type::F64))?)?;
        let denominator = self.one(arguments.take(ty)?)?;
        let scaled = if arguments.flag()? { numerator } else { denominator };
        arguments.finish(arguments.paired_with(Type::I1) == Some(ty))?;
        let opcode = if ty == Type::F32 { VDivScaleF32 } else { VDivScaleF64 };
        // A lowered value is either a number or a mask, so each result has an instruction of its own.
        Ok([ty, Type::I1]
            .into_iter()
            .map(|result| self.b.machine(opcode, result, &[scaled, denominator, numerator]))
            .collect())
    }

    /// A reciprocal square root that is finite.
    fn clamped_rsq(&mut self, arguments: &mut Arguments) -> Result<Parts> {
        let ty = arguments.next_type();
        let x = self.one(arguments.take_if(|ty| matches!(ty, Type::F32 | Type::F64))?)?;
        arguments.finish(arguments.result == ty)?;
        let (opcode, largest) = if ty == Type::F32 { (VRsqF32, f32::MAX.into()) } else { (VRsqF64, f64::MAX) };
        let root = self.b.machine(opcode, ty, &[x]);
        let clamp = |value, (op, bound)| {
            let bound = self.b.constant(ty, float_bits(ty, bound));
            self.b.op(op, ty, &[value, bound])
        };
        Ok(smallvec![[(Op::MinNum, largest), (Op::MaxNum, -largest)].into_iter().fold(root, clamp)])
    }

    /// A product with the reciprocal. A divisor so large that this would be denormal is first scaled down.
    fn fast_division(&mut self, arguments: &mut Arguments) -> Result<Parts> {
        let ty = Type::F32;
        let (dividend, divisor) = (self.one(arguments.take(ty)?)?, self.one(arguments.take(ty)?)?);
        arguments.finish(arguments.result == ty)?;
        let power = |exponent| float_bits(ty, 2_f64.powi(exponent));
        let (magnitude, limit) = (self.b.op(Op::FAbs, ty, &[divisor]), self.b.constant(ty, power(96)));
        let is_large = self.b.compare(Op::FCmp, Predicate::GT, ty, magnitude, limit);
        let scale = self.b.select_bits(is_large, ty, power(-32), power(0));
        let scaled = self.b.op(Op::FMul, ty, &[divisor, scale]);
        let reciprocal = self.b.machine(VRcpF32, ty, &[scaled]);
        let quotient = self.b.op(Op::FMul, ty, &[dividend, reciprocal]);
        Ok(smallvec![self.b.op(Op::FMul, ty, &[scale, quotient])])
    }

    /// Exchanges rows of lanes between two values, and gives both.
    fn swap_rows(&mut self, arguments: &mut Arguments, opcode: Opcode) -> Result<Parts> {
        self.require(opcode, arguments.call)?;
        let (first, second) = (self.one(arguments.take(Type::I32)?)?, self.one(arguments.take(Type::I32)?)?);
        let op_sel = u8::from(arguments.flag()?) | u8::from(arguments.flag()?) << 1;
        let both = self.modified(
            MachineOp::new(opcode),
            Modifiers { op_sel, ..Modifiers::default() },
            tuple(2),
            &[first, second],
        );
        Ok(self.b.pieces(both))
    }
}
