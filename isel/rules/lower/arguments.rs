//! Reads the arguments of an intrinsic whose signature depends on its name, and checks each on the way.

use cranelift_entity::EntityRef;
use wavelc_targets::{Opcode, OperandType, WaveSize};

use super::Lowerer;
use crate::diagnostic::{Diagnostic, Kind, Part, Result};
use crate::ir::{Inst, IntrinsicCall, Module, Op, Origin, Shape, Space, Type, Value, Values, is_type_suffix};
use crate::rules::{Parts, low_bits};

pub(super) struct Arguments<'a> {
    /// What follows `llvm.amdgcn.`.
    pub name: &'a str,
    pub call: IntrinsicCall,
    /// The call's own value.
    pub value: Value,
    pub result: Type,
    module: &'a Module,
    values: &'a Values,
    origin: Origin,
    next: usize,
}

/// What follows `llvm.amdgcn.` in the name that was called.
pub(super) fn target_name(module: &Module, call: IntrinsicCall) -> &str {
    let name = call.callee.expand().and_then(|callee| str::from_utf8(module.name(callee)).ok());
    name.and_then(|name| name.strip_prefix("llvm.amdgcn.")).unwrap_or_default()
}

/// `name`, and then what is left of it as its type suffixes go one by one.
pub(super) fn stems(name: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(name), |name| {
        name.rsplit_once('.').filter(|parts| is_type_suffix(parts.1)).map(|parts| parts.0)
    })
}

/// `name` with no type suffix.
pub(super) fn stem(name: &str) -> &str {
    stems(name).last().unwrap_or(name)
}

/// The type of an operand that holds one number or boolean.
fn scalar_type(slot: OperandType) -> Option<Type> {
    Some(match slot {
        OperandType::F16 => Type::F16,
        OperandType::Bf16 => Type::BF16,
        OperandType::F32 => Type::F32,
        OperandType::F64 => Type::F64,
        OperandType::I16 => Type::I16,
        OperandType::I32 => Type::I32,
        OperandType::Mask => Type::I1,
        _ => return None,
    })
}

impl<'a> Arguments<'a> {
    pub fn remaining(&self) -> &'a [Value] {
        &self.values.operands(self.value)[self.next..]
    }

    /// The type of the next argument, or `void`.
    pub fn next_type(&self) -> Type {
        self.remaining().first().map_or(Type::VOID, |&next| self.values[next].ty)
    }

    pub fn take_if(&mut self, fits: impl FnOnce(Type) -> bool) -> Result<Value> {
        let Some(&next) = self.remaining().first() else {
            return Err(self.invalid(Part::Callee, format!("argument {} of {self} is missing", self.next + 1)));
        };
        self.next += 1;
        let ty = self.values[next].ty;
        if !ty.is_composite() && fits(ty) {
            Ok(next)
        } else {
            Err(self.refuse_last(format_args!("`{}`", self.module.types.spell(ty))))
        }
    }

    pub fn take(&mut self, ty: Type) -> Result<Value> {
        self.take_if(|given| given == ty)
            .map_err(|error| error.note(format!("expected `{}`", self.module.types.spell(ty))))
    }

    /// An argument that `fits`, which is for an operand of the type `slot`.
    pub fn take_for(&mut self, slot: OperandType, wave: WaveSize, fits: impl FnOnce(Type) -> bool) -> Result<Value> {
        self.take_if(fits).map_err(|error| match scalar_type(slot) {
            Some(ty) => error.note(format!("expected `{}`", self.module.types.spell(ty))),
            None => error.note(format!("expected a value of {} bits", 32 * u32::from(slot.dwords(wave)))),
        })
    }

    pub fn pointer(&mut self, space: Space) -> Result<Value> {
        self.take(Type::pointer(space))
    }

    /// A constant of any integer type that fits in a field of `width` bits. One of 16 bits may also be negative.
    pub fn field(&mut self, width: u32) -> Result<u32> {
        let argument = self.take_if(|ty| ty.is_int() && !ty.is_vector() && ty.bits() <= 32)?;
        match self.values.constant(argument) {
            Some(bits) if bits <= low_bits(width) => Ok(bits as u32),
            Some(bits) if width == u16::BITS && i16::try_from(bits as i32).is_ok() => Ok((bits as u16).into()),
            Some(bits) => Err(self.refuse_last(bits).note(format!("it is at most {}", low_bits(width)))),
            None => Err(self.about_last("must be a constant")),
        }
    }

    pub fn flag(&mut self) -> Result<bool> {
        Ok(self.field(1)? != 0)
    }

    /// Checks that no argument is left, and that the result's type fits.
    pub fn finish(&self, result_fits: bool) -> Result<()> {
        if !self.remaining().is_empty() {
            let (given, plural) = (self.next + self.remaining().len(), if self.next == 1 { "" } else { "s" });
            return Err(self.invalid(Part::Callee, format!("{self} takes {} argument{plural}, not {given}", self.next)));
        }
        if result_fits { Ok(()) } else { Err(self.wrong_result()) }
    }

    pub fn wrong_result(&self) -> Diagnostic {
        self.invalid(Part::ResultType, format!("{self} cannot return `{}`", self.module.types.spell(self.result)))
    }

    /// The first member of the result, if it is a structure of two whose second is a `second`.
    pub fn paired_with(&self, second: Type) -> Option<Type> {
        match self.module.types.shape(self.result)? {
            Shape::Struct { fields, .. } if fields.len() == 2 && fields[1] == second && !fields[0].is_composite() => {
                Some(fields[0])
            }
            _ => None,
        }
    }

    pub fn refuse_last(&self, what: impl std::fmt::Display) -> Diagnostic {
        self.about_last(format_args!("cannot be {what}"))
    }

    fn about_last(&self, problem: impl std::fmt::Display) -> Diagnostic {
        self.invalid(Part::Operand(self.next as u32 - 1), format!("argument {} of {self} {problem}", self.next))
    }

    pub fn unknown(&self) -> Diagnostic {
        Diagnostic::unknown_intrinsic(
            self.origin,
            self.call.callee.expand().map_or(&[][..], |callee| self.module.name(callee)),
        )
    }

    fn invalid(&self, part: Part, message: String) -> Diagnostic {
        Diagnostic::new(Kind::InvalidIr, message).label(self.origin, part, "")
    }
}

/// The intrinsic's name, quoted.
impl std::fmt::Display for Arguments<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "`llvm.amdgcn.{:.120}`", self.name)
    }
}

impl<'a> Lowerer<'a> {
    pub(super) fn arguments_of(&self, value: Value) -> Arguments<'a> {
        let (module, values) = (self.module, &self.source.values);
        let Inst { ty, immediate, .. } = values[value];
        let call = IntrinsicCall::from_bits(immediate);
        Arguments {
            name: target_name(module, call),
            call,
            value,
            result: ty,
            module,
            values,
            origin: self.b.origin,
            next: 0,
        }
    }

    /// Whether a value of `ty` can stand in an operand of this type.
    pub(super) fn fills(&self, ty: Type, slot: OperandType) -> bool {
        match slot {
            _ if ty.is_composite() || ty.is_pointer() => false,
            OperandType::Bf16 if ty == Type::I16 => true,
            OperandType::I32 if ty == Type::I16.vector(2) => true,
            _ => scalar_type(slot)
                .map_or(ty.bits() == 32 * u32::from(slot.dwords(self.context.target.wave)), |scalar| ty == scalar),
        }
    }

    /// The operation whose mnemonic is `prefix` and then `name`, with underscores for its dots.
    pub(super) fn opcode_named(&self, prefix: &str, name: &str, suffix: &str) -> Option<Opcode> {
        Opcode::named(&[prefix, name, suffix].concat().replace('.', "_"), &self.context.target)
    }

    /// A bit for each of the first elements of a value of the source that may be read. It is 0 if nothing uses the value.
    pub(super) fn used_elements(&self, value: Value) -> u32 {
        let find = || {
            let (values, mut used) = (&self.source.values, vec![0; self.source.values.len()]);
            self.source.insts().for_each(|user| {
                let is_extraction = values[user].op == Op::ExtractElement;
                let index = is_extraction.then(|| values.constant(values[user].operands()[1])).flatten();
                let bits = index.filter(|&index| index < u32::BITS.into()).map_or(u32::MAX, |index| 1 << index);
                values.operands(user).iter().for_each(|operand| used[operand.index()] |= bits);
            });
            used
        };
        self.used_elements.get_or_init(find)[value.index()]
    }

    /// An operand that the hardware reads once for the whole wave.
    pub(super) fn shared_operand(&mut self, operand: Value) -> Result<Value> {
        if self.uniformity.is_divergent(operand) {
            return self.unsupported("a resource, sampler or scalar offset that differs between lanes here");
        }
        self.tuple(operand)
    }

    /// The parts of a call's result, from the registers of the instruction that made it.
    pub(super) fn returned(&mut self, ty: Type, result: Value) -> Parts {
        match ty {
            Type::VOID => Parts::new(),
            Type::I1 => Parts::from_slice(&[result]),
            _ => self.untuple(ty, result),
        }
    }
}
