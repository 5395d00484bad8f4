//! Lowers calls to clang's `__builtin_amdgcn_*` ballot functions, so that any front end can use them.

use wavelc_isel::diagnostic::{Diagnostic, Kind, Part, Result};
use wavelc_isel::ir::{Function, Inst, Intrinsic, IntrinsicCall, Module, Op, Type, Value, Values};
use wavelc_isel::legality::HALVED_ON_PURPOSE;
use wavelc_targets::WaveSize;

use crate::read::excerpt;

const PREFIX: &str = "__builtin_amdgcn_";

#[derive(Clone, Copy)]
enum Meaning {
    /// This operation on the same argument.
    Same(Op),
    Exec,
    /// The 32 bits of EXEC from this one up.
    ExecHalf(u64),
    Compare(Intrinsic),
}

struct Builtin {
    meaning: Meaning,
    result: Type,
    parameters: &'static [Type],
    needs: Option<WaveSize>,
}

impl Builtin {
    /// `name` is without the prefix.
    fn named(name: &[u8]) -> Option<Builtin> {
        use {Intrinsic::*, Meaning::*, Type as T, WaveSize::*};
        let (meaning, result, parameters, needs): (_, _, &[Type], _) = match name {
            b"ballot_w32" => (Same(Op::Ballot), T::I32, &[T::I1], Some(Wave32)),
            b"ballot_w64" => (Same(Op::Ballot), T::I64, &[T::I1], None),
            b"inverse_ballot_w32" => (Same(Op::InverseBallot), T::I1, &[T::I32], Some(Wave32)),
            b"inverse_ballot_w64" => (Same(Op::InverseBallot), T::I1, &[T::I64], Some(Wave64)),
            b"read_exec" => (Exec, T::I64, &[], None),
            b"read_exec_lo" => (ExecHalf(0), T::I32, &[], None),
            b"read_exec_hi" => (ExecHalf(32), T::I32, &[], None),
            b"uicmp" | b"sicmp" => (Compare(BallotOfICmp), T::I64, &[T::I32, T::I32, T::I32], None),
            b"uicmpl" | b"sicmpl" => (Compare(BallotOfICmp), T::I64, &[T::I64, T::I64, T::I32], None),
            b"fcmp" => (Compare(BallotOfFCmp), T::I64, &[T::F64, T::F64, T::I32], None),
            b"fcmpf" => (Compare(BallotOfFCmp), T::I64, &[T::F32, T::F32, T::I32], None),
            _ => return None,
        };
        Some(Builtin { meaning, result, parameters, needs })
    }
}

/// Replaces each call to a builtin that is declared but not defined, and reports those that cannot be replaced.
pub fn lower(module: &Module, function: &mut Function, wave: WaveSize) -> Vec<Diagnostic> {
    let (symbol, mut errors) = (function.symbol, Vec::new());
    function.expand_each(|values, call, before| {
        let Some(name) = builtin_name(module, values, call) else { return };
        match check(module, values, call, name, wave) {
            Ok(meaning) => replace(values, call, meaning, before),
            Err(mut error) => {
                error.0.function = Some(symbol);
                errors.push(error);
            }
        }
    });
    errors
}

#[inline]
fn builtin_name<'a>(module: &'a Module, values: &Values, call: Value) -> Option<&'a [u8]> {
    if values[call].op != Op::Call {
        return None;
    }
    let callee = &values[values.operands(call)[0]];
    let symbol = (callee.op == Op::Global).then(|| callee.symbol())?;
    module.declaration(symbol).filter(|declaration| !declaration.defined)?;
    module.name(symbol).strip_prefix(PREFIX.as_bytes())
}

fn check(module: &Module, values: &Values, call: Value, name: &[u8], wave: WaveSize) -> Result<Meaning> {
    let (inst, arguments) = (&values[call], &values.operands(call)[1..]);
    let error = |kind, part, problem: &str| {
        Diagnostic::new(kind, format!("'{PREFIX}{}' {problem}", excerpt(name))).label(inst.origin, part, "")
    };
    let builtin = Builtin::named(name).ok_or_else(|| {
        error(Kind::Unsupported, Part::Callee, "is not supported")
            .note("only the builtins for ballots, inverse ballots and EXEC are lowered")
            .help("call the `llvm.amdgcn.*` intrinsic that it stands for")
    })?;
    if let Some(needed) = builtin.needs.filter(|&needed| needed != wave) {
        let help = match builtin.meaning {
            Meaning::Same(Op::Ballot) => format!("call `{PREFIX}ballot_w64`"),
            _ => "call `llvm.amdgcn.inverse.ballot.i64`".into(),
        };
        let problem = format!("needs target feature {}", needed.feature_name());
        let error = error(Kind::MissingFeature, Part::Callee, &problem).because_of_wave_size();
        return Err(error.help(help + ", which is right for both wave sizes"));
    }
    let wrong_argument = arguments.iter().zip(builtin.parameters).position(|(&given, &ty)| values[given].ty != ty);
    let part = match wrong_argument {
        _ if arguments.len() != builtin.parameters.len() => Part::Callee,
        _ if inst.ty != builtin.result => Part::ResultType,
        Some(index) => Part::Operand(index as u32),
        None if arguments.get(2).is_some_and(|&code| values.constant(code).is_none()) => {
            return Err(error(Kind::InvalidIr, Part::Operand(2), "needs a constant as its predicate"));
        }
        None => return Ok(builtin.meaning),
    };
    let parameters: Vec<_> = builtin.parameters.iter().map(|&ty| module.types.spell(ty)).collect();
    let note = format!("its type is `{} ({})`", module.types.spell(builtin.result), parameters.join(", "));
    Err(error(Kind::InvalidIr, part, "is called with the wrong type").note(note))
}

fn replace(values: &mut Values, call: Value, meaning: Meaning, before: &mut Vec<Value>) {
    let Inst { ty, origin, .. } = values[call];
    let new = |op, ty| Inst::new(op, ty).with_origin(origin);
    let arguments = values.operands(call)[1..].to_vec();
    match meaning {
        Meaning::Same(op) => values.replace(call, new(op, ty), &arguments),
        Meaning::Compare(intrinsic) => {
            let immediate = IntrinsicCall::new(intrinsic).to_bits();
            values.replace(call, new(Op::Intrinsic, ty).with_immediate(immediate), &arguments);
        }
        Meaning::Exec => {
            let always = values.add(Inst::constant(Type::I1, 1), &[]);
            values.replace(call, new(Op::Ballot, ty), &[always]);
        }
        Meaning::ExecHalf(shift) => {
            let always = values.add(Inst::constant(Type::I1, 1), &[]);
            before.push(values.add(new(Op::Ballot, Type::I64).with_immediate(HALVED_ON_PURPOSE), &[always]));
            if shift != 0 {
                let shift = values.add(Inst::constant(Type::I64, shift), &[]);
                before.push(values.add(new(Op::LShr, Type::I64), &[before[0], shift]));
            }
            values.replace(call, new(Op::Trunc, ty), &before[before.len() - 1..]);
        }
    }
}
