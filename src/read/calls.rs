//! Decides what a call to `llvm.*` becomes: an operation, an atomic that replaced it, or nothing.

use wavelc_isel::diagnostic::{Diagnostic, Kind, Part, Result};
use wavelc_isel::ir::*;

use super::body::BodyBuilder;
use super::builder::ModuleBuilder;
use super::signature::{self, Mismatch};
use super::{excerpt, invalid};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Meaning {
    #[default]
    Function,
    /// An `llvm.*` that is in no table. It stays a call.
    Unknown,
    /// It says something about the program and does nothing.
    Hint,
    Known(Intrinsic),
    /// An intrinsic of older LLVM that is now an `atomicrmw`.
    Atomic(Rmw),
}

/// What is known about a symbol as the target of calls.
#[derive(Clone, Default)]
pub struct Callee {
    pub meaning: Meaning,
    /// The result and argument types of the last call, which fit the signature.
    checked: Vec<Type>,
    /// A bit for each argument that must be a constant.
    constants: u32,
}

impl Callee {
    pub fn named(name: &[u8]) -> Callee {
        Callee { meaning: meaning(name), ..Callee::default() }
    }

    /// The declaration of an intrinsic that was called without one.
    pub fn implied_declaration(&self) -> Option<Declaration> {
        let (&result, arguments) = self.checked.split_first()?;
        Some(Declaration::new(Parameter::new(result), arguments.iter().copied().map(Parameter::new).collect()))
    }
}

fn meaning(name: &[u8]) -> Meaning {
    let Some(rest) = name.strip_prefix(b"llvm.") else { return Meaning::Function };
    let Ok(mut base) = str::from_utf8(rest) else { return Meaning::Unknown };
    while let Some((shorter, _)) = base.rsplit_once('.').filter(|parts| is_type_suffix(parts.1)) {
        base = shorter;
    }
    match base {
        "amdgcn.atomic.inc" => Meaning::Atomic(Rmw::IncrementWrap),
        "amdgcn.atomic.dec" => Meaning::Atomic(Rmw::DecrementWrap),
        "amdgcn.global.atomic.csub" => Meaning::Atomic(Rmw::SubSat),
        "amdgcn.ds.fadd" | "amdgcn.global.atomic.fadd" | "amdgcn.flat.atomic.fadd" => Meaning::Atomic(Rmw::FAdd),
        "amdgcn.ds.fmin" | "amdgcn.global.atomic.fmin" | "amdgcn.flat.atomic.fmin" => Meaning::Atomic(Rmw::FMin),
        "amdgcn.ds.fmax" | "amdgcn.global.atomic.fmax" | "amdgcn.flat.atomic.fmax" => Meaning::Atomic(Rmw::FMax),
        "amdgcn.ldexp" => Meaning::Known(Intrinsic::Ldexp),
        "dbg.declare" | "dbg.value" | "dbg.assign" | "dbg.label" | "dbg.addr" | "pseudoprobe" => Meaning::Hint,
        "lifetime.start" | "lifetime.end" | "invariant.start" | "invariant.end" | "var.annotation" => Meaning::Hint,
        "experimental.noalias.scope.decl" | "donothing" | "sideeffect" | "fake.use" | "prefetch" => Meaning::Hint,
        "amdgcn.sched.group.barrier" | "amdgcn.iglp.opt" => Meaning::Hint,
        // `permlane16.var` is another intrinsic than `permlane16`, so only types may follow a name.
        _ => Intrinsic::find(name)
            .filter(|found| found.info().name.ends_with('.') || found.info().name.len() >= base.len())
            .map_or(Meaning::Unknown, Meaning::Known),
    }
}

impl ModuleBuilder<'_> {
    /// Checks a call to `llvm.*` against its signature, if it has one. `call` has the result's type and the origin.
    #[inline]
    pub fn check_intrinsic(&mut self, symbol: Symbol, call: Inst, values: &Values, arguments: &[Value]) -> Result<()> {
        let types = || std::iter::once(call.ty).chain(arguments.iter().map(|&argument| values[argument].ty));
        if !self.states[symbol].callee.checked.iter().copied().eq(types()) {
            self.check_signature(symbol, types().collect(), call.origin)?;
        }
        let mut constants = self.states[symbol].callee.constants;
        while constants != 0 {
            let index = constants.trailing_zeros();
            if values[arguments[index as usize]].op != Op::Const {
                let name = excerpt(self.module.name(symbol));
                let message = format!("argument {} of `{name}` must be a constant", index + 1);
                return Err(invalid(call.origin, Part::Operand(index), message));
            }
            constants &= constants - 1;
        }
        Ok(())
    }

    fn check_signature(&mut self, symbol: Symbol, types: Vec<Type>, origin: Origin) -> Result<()> {
        let signature = match self.states[symbol].callee.meaning {
            Meaning::Known(intrinsic) => intrinsic.info().signature,
            Meaning::Atomic(_) if types.len() == 3 => "A(P,A)",
            Meaning::Atomic(_) => "A(P,A,#i32,#i32,#i1)",
            _ => "?",
        };
        let constants = signature::check(signature, &self.module.types, types[0], &types[1..]).map_err(|mismatch| {
            let name = excerpt(self.module.name(symbol));
            if let Some(&ty) = types.iter().find(|&&ty| matches!(self.module.types.shape(ty), Some(Shape::Other(_)))) {
                return Diagnostic::unsupported(origin, format_args!("`{name}` of `{}`", self.spell(ty)));
            }
            let (part, message) = match mismatch {
                Mismatch::Result => (Part::ResultType, format!("`{name}` cannot return `{}`", self.spell(types[0]))),
                Mismatch::Argument(index) => (
                    Part::Operand(index as u32),
                    format!("argument {} of `{name}` cannot be `{}`", index + 1, self.spell(types[index + 1])),
                ),
                Mismatch::Count(count) => {
                    let plural = if count == 1 { "" } else { "s" };
                    (Part::Callee, format!("`{name}` takes {count} argument{plural}, not {}", types.len() - 1))
                }
            };
            Diagnostic::new(Kind::InvalidIr, message)
                .label(origin, part, "")
                .note(format!("its type is {}", signature::describe(signature, &self.module.types)))
        })?;
        let callee = &mut self.states[symbol].callee;
        (callee.checked, callee.constants) = (types, constants);
        Ok(())
    }
}

/// The operation for a checked call to a known intrinsic. `aligns` are its first two arguments' attributes.
#[inline]
pub fn intrinsic(call: Inst, intrinsic: Intrinsic, symbol: Symbol, aligns: [Option<u32>; 2]) -> Inst {
    let mut inst = call;
    inst.op = intrinsic.info().op;
    if inst.op == Op::Intrinsic {
        let align_log2 = aligns.map(|align| align.unwrap_or(1).trailing_zeros() as u8);
        inst.immediate = IntrinsicCall { intrinsic, callee: symbol.into(), align_log2 }.to_bits();
    }
    inst
}

/// The `atomicrmw` that always gives the hardware instruction, as the intrinsic did. Its operands replace `arguments`.
pub fn atomic(call: Inst, rmw: Rmw, types: &Types, body: &mut BodyBuilder, arguments: &mut Vec<Value>) -> Inst {
    let values = &body.function.values;
    let space = values[arguments[0]].ty.space();
    let argument = |index: usize| arguments.get(index).and_then(|&argument| values.constant(argument));
    let ordering = match argument(2) {
        Some(2) => Ordering::Monotonic,
        Some(4) => Ordering::Acquire,
        Some(5) => Ordering::Release,
        Some(6) => Ordering::AcquireRelease,
        _ => Ordering::SequentiallyConsistent,
    };
    let align = types.store_size(call.ty).next_power_of_two();
    let mut access = Access { ordering, rmw, scope: Scope::Agent, ..Access::new(space, align) };
    access.flags.set(AccessFlags::VOLATILE, argument(4) == Some(1));
    access.flags.set(AccessFlags::NO_FINE_GRAINED, space != Space::LOCAL);
    access.flags.set(AccessFlags::IGNORE_DENORMAL_MODE, space != Space::LOCAL && call.ty == Type::F32);
    access.flags.set(AccessFlags::NOT_PRIVATE, space == Space::FLAT);
    let inst = |op, ty| Inst::new(op, ty).with_origin(call.origin);
    let atomic = |ty| inst(Op::AtomicRmw, ty).with_immediate(access.to_bits());
    arguments.truncate(2);
    if rmw != Rmw::FAdd || call.ty.element() != Type::I16 {
        return atomic(call.ty);
    }
    // Before there was `bfloat`, its values were passed as integers.
    let floats = call.ty.with_element(Type::BF16);
    let operand = body.add(inst(Op::Bitcast, floats), &arguments[1..]);
    let old = body.add(atomic(floats), &[arguments[0], operand]);
    [operand, old].into_iter().for_each(|value| body.append(value));
    *arguments = vec![old];
    inst(Op::Bitcast, call.ty)
}
