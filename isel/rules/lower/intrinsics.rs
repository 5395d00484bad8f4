//! The intrinsics that every target has, and those that read the launch or order the workgroup.

use smallvec::{SmallVec, smallvec};
use wavelc_targets::{Feature, Generation, Modifiers, Opcode};

use super::Lowerer;
use super::layout::Elements;
use super::memory::Source;
use crate::diagnostic::{Diagnostic, Kind, Part, Result};
use crate::ir::{Access, AccessFlags, Flags, Inst, Intrinsic, IntrinsicCall, Name, Op, Predicate, Space, Type, Value};
use crate::rules::abi::Input;
use crate::rules::simplify::constant::float_bits;
use crate::rules::{Build, Inspect, MachineOp, Parts};

/// A copy reads this many bytes before it writes them, unless its ends may overlap.
const COPY_GROUP: u64 = 64;
const HSA_TRAP: i32 = 2;
const HSA_DEBUG_TRAP: i32 = 3;

impl Lowerer<'_> {
    pub(super) fn intrinsic(&mut self, value: Value, inst: &Inst, operands: &[Value]) -> Result<Parts> {
        use Intrinsic::*;
        let call = IntrinsicCall::from_bits(inst.immediate);
        let (intrinsic, ty) = (call.intrinsic, inst.ty);
        let input = |lowerer: &mut Self, input| lowerer.launch_input(input).map(|value| smallvec![value]);
        match intrinsic {
            WorkItemX | WorkItemY | WorkItemZ => input(self, Input::WorkItem(intrinsic as u8 - WorkItemX as u8)),
            WorkgroupX | WorkgroupY | WorkgroupZ => input(self, Input::Workgroup(intrinsic as u8 - WorkgroupX as u8)),
            DispatchPointer => input(self, Input::DispatchPointer),
            QueuePointer => input(self, Input::QueuePointer),
            KernargPointer => input(self, Input::KernargPointer),
            ImplicitArgumentPointer => input(self, Input::ImplicitArguments),
            DispatchId => input(self, Input::DispatchId),
            WavefrontSize => Ok(smallvec![self.b.dword(self.context.target.wave.lanes())]),
            GroupStaticSize if self.context.is_entry() => {
                Ok(smallvec![self.b.constant(ty, self.context.facts.local.entries[self.context.symbol].bytes)])
            }
            IsShared | IsPrivate => {
                let (pointer, aperture) = (
                    self.one(operands[0])?,
                    self.aperture(if intrinsic == IsShared { Space::LOCAL } else { Space::PRIVATE }),
                );
                let high = self.b.piece(pointer, 1);
                Ok(smallvec![self.b.icmp(Predicate::EQ, high, aperture)])
            }
            NonNullCast => {
                let parts = self.parts(operands[0])?;
                self.cast_space(&parts, self.ty(operands[0]).space(), ty.space(), true)
            }
            Expect => self.parts(operands[0]),
            IsConstant => Ok(smallvec![self.b.boolean(self.source.values[operands[0]].op == Op::Const)]),
            // The size is not known: the least is 0, and the most is all ones.
            ObjectSize => {
                let most = if self.immediate(operands[1])? == 0 { u64::MAX } else { 0 };
                Ok(self.integer_constant(ty.bits(), most, true))
            }
            Assume => Ok(Parts::new()),
            Memcpy | MemcpyInline | Memmove | Memset | MemsetInline => self.copy(call, operands).map(|()| Parts::new()),
            ReduceAdd | ReduceMul | ReduceAnd | ReduceOr | ReduceXor | ReduceSMin | ReduceSMax | ReduceUMin
            | ReduceUMax => self.reduce(inst, intrinsic, operands),
            ReduceFAdd | ReduceFMul | ReduceFMin | ReduceFMax | ReduceFMinimum | ReduceFMaximum => {
                self.reduce(inst, intrinsic, operands)
            }
            VectorExtract | VectorInsert => self.subvector(ty, operands),
            StackSave => self.save_stack(value),
            StackRestore => self.restore_stack(operands[0]).map(|()| Parts::new()),
            Trap | UbsanTrap | DebugTrap => self.trap(intrinsic == DebugTrap),
            EndProgram => self.effect(Opcode::SEndpgm, 0, &[]),
            Barrier
                if self.module.flat_workgroup_size(self.context.declaration, self.context.target.wave.lanes()).1
                    > self.context.target.wave.lanes()
                    || !self.context.optimizes =>
            {
                self.effect(Opcode::SBarrier, 0, &[])
            }
            // A workgroup of one wave has no other to wait for.
            Barrier | WaveBarrier | SchedulingBarrier => {
                self.b.build(
                    Inst::new(Op::Intrinsic, Type::VOID).with_immediate(IntrinsicCall::new(WaveBarrier).to_bits()),
                    &[],
                );
                Ok(Parts::new())
            }
            ReadRegister => self.read_register(ty, operands[0]),
            ReadCycleCounter | ReadSteadyCounter => self.read_clock(intrinsic == ReadSteadyCounter),
            _ if (intrinsic as u16) < ReduceAdd as u16 => self.per_element(inst, intrinsic, operands),
            _ if (MbcntLo as u16..=WaveReduce as u16).contains(&(intrinsic as u16)) => {
                self.lane_intrinsic(inst, call, operands)
            }
            _ => self.target_intrinsic(value),
        }
    }

    /// The name that was called, without `llvm.`.
    pub(super) fn intrinsic_name(&self, call: IntrinsicCall) -> String {
        let called = call
            .callee
            .expand()
            .map(|callee| String::from_utf8_lossy(&self.module.name(callee)["llvm.".len()..]).into_owned());
        called.unwrap_or_else(|| call.intrinsic.info().name.into())
    }

    pub(super) fn unknown_intrinsic(&self, name: &[u8]) -> Diagnostic {
        Diagnostic::unknown_intrinsic(self.b.origin, name)
    }

    /// The error for something that only the processors for which `has` holds can do.
    pub(super) fn lacks<T>(
        &self,
        what: impl std::fmt::Display,
        has: impl Fn(&wavelc_targets::Target) -> bool,
    ) -> Result<T> {
        let target = &self.context.target;
        let others = wavelc_targets::Processor::all()
            .iter()
            .filter(|processor| !processor.is_generic() && has(&wavelc_targets::Target::new(processor, target.os)));
        let others: Vec<&str> = others.map(|processor| processor.name).collect();
        let error = Diagnostic::new(Kind::MissingFeature, format!("{} does not have {what}", target.processor.name))
            .label(self.b.origin, Part::Callee, "");
        Err(if others.is_empty() {
            error.note("no processor that wavelc supports has it")
        } else {
            error
                .note(format!("these do: {}", others.join(", ")))
                .help("compile for one of them, or guard the call by processor")
        })
    }

    pub(super) fn require(&self, opcode: Opcode, call: IntrinsicCall) -> Result<()> {
        if self.context.target.supports(opcode) {
            Ok(())
        } else {
            self.lacks(format!("`llvm.{}`", self.intrinsic_name(call)), |target| target.supports(opcode))
        }
    }

    pub(super) fn modified(&mut self, op: MachineOp, modifiers: Modifiers, ty: Type, operands: &[Value]) -> Value {
        let table = &mut self.b.tables.modifiers;
        // Recent ones are shared, so that equal instructions look equal.
        let recent = (table.len().saturating_sub(16)..table.len()).find(|&index| table[index] == modifiers);
        let index = recent.unwrap_or_else(|| {
            table.push(modifiers);
            table.len() - 1
        });
        self.b.build(MachineOp { modifiers: Some(index as u32), ..op }.inst(ty), operands)
    }

    /// An instruction with an immediate and no result.
    pub(super) fn effect(&mut self, opcode: Opcode, immediate: i32, operands: &[Value]) -> Result<Parts> {
        self.modified(MachineOp::new(opcode), Modifiers { immediate, ..Modifiers::default() }, Type::VOID, operands);
        Ok(Parts::new())
    }

    fn trap(&mut self, is_debug: bool) -> Result<Parts> {
        match (self.context.target.os == wavelc_targets::Os::Hsa, is_debug) {
            (true, true) => self.effect(Opcode::STrap, HSA_DEBUG_TRAP, &[]),
            (false, true) => Ok(Parts::new()),
            (false, false) => self.effect(Opcode::SEndpgm, 0, &[]),
            (true, false) => {
                /// Halts the wave as a fatal error does.
                const FATAL_HALT: i32 = 5;
                self.effect(Opcode::STrap, HSA_TRAP, &[])?;
                if self.context.target.has(Feature::Trap2NopBug) {
                    self.effect(Opcode::SSethalt, FATAL_HALT, &[])
                } else {
                    Ok(Parts::new())
                }
            }
        }
    }

    fn read_register(&mut self, ty: Type, name: Value) -> Result<Parts> {
        let name = &self.module.names[Name::from_u32(self.immediate(name)? as u32)];
        let (first, width) = match name {
            b"exec" => (0, 64),
            b"exec_lo" => (0, 32),
            b"exec_hi" => (1, 32),
            _ => (0, 0),
        };
        if ty != Type::int(width) {
            return self.unsupported(format!("reading the register `{}` as `{}`", name.escape_ascii(), self.spell(ty)));
        }
        let always = self.b.boolean(true);
        let exec = self.lanes_where(always, Type::I64);
        Ok(smallvec![if width == 64 { exec } else { self.b.piece(exec, first) }])
    }

    fn read_clock(&mut self, is_steady: bool) -> Result<Parts> {
        /// `hwreg(HW_REG_SHADER_CYCLES, 0, 20)`
        const SHADER_CYCLES: i32 = 29 | 19 << 11;
        const GET_REALTIME: i32 = 131;
        let with = |immediate| Modifiers { immediate, ..Modifiers::default() };
        let clock = |opcode| MachineOp { effect: crate::ir::Effect::Writes, ..MachineOp::new(opcode) };
        Ok(smallvec![match (is_steady, self.context.since(Generation::Gfx11)) {
            (true, true) => self.modified(clock(Opcode::SSendmsgRtnB64), with(GET_REALTIME), Type::I64, &[]),
            (false, true) => {
                let cycles = self.modified(clock(Opcode::SGetregB32), with(SHADER_CYCLES), Type::I32, &[]);
                self.b.widen(cycles, false)
            }
            _ => self
                .b
                .build(clock(if is_steady { Opcode::SMemrealtime } else { Opcode::SMemtime }).inst(Type::I64), &[]),
        }])
    }

    fn copy(&mut self, call: IntrinsicCall, operands: &[Value]) -> Result<()> {
        let bytes = self.immediate(operands[2])?;
        let flags = if self.immediate(operands[3])? == 1 { AccessFlags::VOLATILE } else { AccessFlags::empty() };
        let access = |lowerer: &Self, index: usize| Access {
            flags,
            ..Access::new(lowerer.ty(operands[index]).space(), 1 << call.align_log2[index])
        };
        let (to, from) = ((self.one(operands[0])?, access(self, 0)), self.one(operands[1])?);
        let source = if self.ty(operands[1]).is_pointer() {
            Source::Memory(from, access(self, 1))
        } else {
            let byte = self.b.extend(from, 8, false);
            Source::Fill(self.b.mul_bits(byte, 0x0101_0101))
        };
        self.transfer(bytes, if call.intrinsic == Intrinsic::Memmove { bytes } else { COPY_GROUP }, to, source)
    }

    fn reduce(&mut self, inst: &Inst, intrinsic: Intrinsic, operands: &[Value]) -> Result<Parts> {
        use Op::{Add, And, FAdd, FMul, MaxNum, Maximum, MinNum, Minimum, Mul, Or, SMax, SMin, UMax, UMin, Xor};
        let ops = [Add, Mul, And, Or, Xor, SMin, SMax, UMin, UMax, FAdd, FMul, MinNum, MaxNum, Minimum, Maximum];
        let (op, mut terms) = (ops[intrinsic as usize - Intrinsic::ReduceAdd as usize], Elements::new());
        for &operand in operands {
            terms.extend(self.elements(operand)?);
        }
        let mut terms = terms.into_iter();
        let first = terms.next().expect("a vector has an element");
        terms.try_fold(first, |sum, term| match inst.ty.is_float() {
            true => Ok(smallvec![self.float(op, inst.flags, inst.ty, &[sum[0], term[0]])?]),
            false => self.binary(op, inst.ty.bits(), &sum, &term),
        })
    }

    fn subvector(&mut self, ty: Type, operands: &[Value]) -> Result<Parts> {
        let (mut elements, start) =
            (self.elements(operands[0])?, self.immediate(operands[operands.len() - 1])? as usize);
        let part = self.ty(operands[operands.len() - 2]);
        let length = if operands.len() == 2 { ty } else { part }.length() as usize;
        if !ty.is_vector() || ty.element() != part.element() || start.saturating_add(length) > elements.len() {
            return self.unsupported("this subvector");
        }
        if operands.len() == 2 {
            return Ok(self.assemble(ty, &elements[start..start + length]));
        }
        elements[start..start + length].clone_from_slice(&self.elements(operands[1])?);
        Ok(self.assemble(ty, &elements))
    }

    /// By squaring. A constant exponent takes only the steps of its set bits.
    fn integer_power(&mut self, flags: Flags, ty: Type, base: Value, exponent: Value) -> Result<Value> {
        let (one, magnitude) = (self.b.constant(ty, float_bits(ty, 1.0)), self.b.unary(Op::Abs, exponent));
        let (mut square, mut product) = (base, one);
        for bit in 0..u64::BITS - self.b.known(magnitude).max.leading_zeros() {
            let masked = self.b.and_bits(magnitude, 1 << bit);
            let is_set = self.b.icmp_bits(Predicate::NE, masked, 0);
            let factor = self.b.select(is_set, square, one);
            product = self.float(Op::FMul, flags, ty, &[product, factor])?;
            square = self.float(Op::FMul, flags, ty, &[square, square])?;
        }
        let is_negative = self.b.icmp_bits(Predicate::SLT, exponent, 0);
        let reciprocal = self.float(Op::FDiv, flags, ty, &[one, product])?;
        Ok(self.b.select(is_negative, reciprocal, product))
    }

    /// The intrinsics that work on each element alone, and may give two results for it.
    fn per_element(&mut self, inst: &Inst, intrinsic: Intrinsic, operands: &[Value]) -> Result<Parts> {
        let results = self.leaves(inst.ty);
        let arguments =
            operands.iter().map(|&operand| self.elements(operand)).collect::<Result<SmallVec<[Elements; 2]>>>()?;
        let mut columns = [Elements::new(), Elements::new()];
        for index in 0..arguments[0].len() {
            let nth = |argument: usize| {
                arguments.get(argument).map_or(&[][..], |elements| &elements[index.min(elements.len() - 1)][..])
            };
            let types = [self.ty(operands[0]), self.ty(operands[operands.len() - 1]), results[results.len() - 1].0]
                .map(Type::element);
            let pair = self.one_element(intrinsic, inst.flags, types, nth(0), nth(1))?;
            columns.iter_mut().zip(pair).for_each(|(column, result)| column.push(result));
        }
        Ok(results.iter().zip(&columns).flat_map(|(&(ty, _), column)| self.assemble(ty, column)).collect())
    }

    /// `types` are those of the first argument, the last argument and the last result.
    fn one_element(
        &mut self,
        intrinsic: Intrinsic,
        flags: Flags,
        [ty, second, result]: [Type; 3],
        a: &[Value],
        b: &[Value],
    ) -> Result<[Parts; 2]> {
        use Intrinsic::*;
        let only = |parts: Parts| Ok([parts, Parts::new()]);
        match intrinsic {
            UAddOverflow | SAddOverflow | USubOverflow | SSubOverflow | UMulOverflow | SMulOverflow => {
                let row = intrinsic as usize - UAddOverflow as usize;
                let (value, overflows) =
                    self.with_overflow([Op::Add, Op::Sub, Op::Mul][row / 2], row % 2 == 1, ty.bits(), a, b)?;
                Ok([value, smallvec![overflows]])
            }
            UCmp | SCmp => {
                let [less, greater] = [Predicate::LT, Predicate::GT].map(|predicate| {
                    self.compare_integers(
                        if intrinsic == SCmp { predicate.signed() } else { predicate },
                        ty.bits(),
                        a,
                        b,
                    )
                });
                let (above, below) = (self.b.select_bits(greater, Type::I32, 1, 0), self.b.dword(u32::MAX));
                let order = self.b.select(less, below, above);
                only(self.resize(&[order], 32, result.bits(), true))
            }
            Frexp => {
                let (own, x) = if ty.bits() == 16 {
                    (Type::F32, self.convert(Op::FpExt, Type::F32, ty, a[0]))
                } else {
                    (ty, a[0])
                };
                let opcodes = if own == Type::F32 {
                    [Opcode::VFrexpMantF32, Opcode::VFrexpExpI32F32]
                } else {
                    [Opcode::VFrexpMantF64, Opcode::VFrexpExpI32F64]
                };
                let (mantissa, exponent) =
                    (self.b.machine(opcodes[0], own, &[x]), self.b.machine(opcodes[1], Type::I32, &[x]));
                let mantissa = if own == ty { mantissa } else { self.convert(Op::FpTrunc, ty, own, mantissa) };
                Ok([smallvec![mantissa], self.resize(&[exponent], 32, result.bits(), true)])
            }
            Powi => {
                let exponent = self.resize(b, second.bits(), 32, true)[0];
                only(smallvec![self.integer_power(flags, ty, a[0], exponent)?])
            }
            LRint | LLRint | LRound | LLRound => {
                let rounded = self.float(
                    if matches!(intrinsic, LRint | LLRint) { Op::RoundEven } else { Op::Round },
                    flags,
                    ty,
                    a,
                )?;
                only(self.float_to_integer(rounded, ty, result.bits(), true))
            }
            FpToSiSat | FpToUiSat => {
                only(self.saturating_conversion(a[0], ty, result.bits(), intrinsic == FpToSiSat)?)
            }
            _ => {
                let mask = self.resize(b, second.bits(), ty.bits(), true);
                only(self.binary(Op::And, ty.bits(), a, &mask)?)
            }
        }
    }

    fn saturating_conversion(&mut self, value: Value, from: Type, width: u32, signed: bool) -> Result<Parts> {
        let (ty, value) = if from.bits() == 16 {
            (Type::F32, self.convert(Op::FpExt, Type::F32, from, value))
        } else {
            (from, value)
        };
        let mut result = self.float_to_integer(value, ty, width, signed);
        let (ones, zero, shift) = (
            self.integer_constant(width, u64::MAX, true),
            self.integer_constant(width, 0, false),
            self.integer_constant(width, signed.into(), false),
        );
        let most = if width == 1 && signed { zero.clone() } else { self.binary(Op::LShr, width, &ones, &shift)? };
        let least = if signed { self.binary(Op::Xor, width, &most, &ones)? } else { zero.clone() };
        let bound = 2_f64.powi(width as i32 - i32::from(signed));
        for (predicate, number, limit) in [
            (Predicate::GE, bound, most),
            (Predicate::LE, if signed { -bound } else { 0.0 }, least),
            (Predicate::EITHER_NAN, 0.0, zero),
        ] {
            let number = self.b.constant(ty, crate::rules::simplify::constant::float_bits(ty, number));
            let is_beyond = self.b.compare(Op::FCmp, predicate, ty, value, number);
            result = self.choose(is_beyond, &limit, &result);
        }
        Ok(result)
    }
}
