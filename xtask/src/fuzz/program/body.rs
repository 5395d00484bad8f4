//! Writes a function's instructions: finds operands, converts between types, and makes results visible.

use std::fmt::{Display, Write};
use std::rc::Rc;

use wavelc_isel::ir::Type;

use super::calls::Signature;
use super::types::{self, Operand, Spread, spell};
use super::{Dice, Features, Plan};

/// What is known at one point of a function.
#[derive(Clone)]
pub struct Scope {
    /// Values that may be used freely. None is poison, and a pointer has the work-item's own area behind it.
    pub pool: Vec<Operand>,
    /// A digest of what was observed on the way here.
    pub hash: Operand,
}

pub struct Body<'a> {
    pub plan: &'a Plan,
    pub dice: &'a Dice,
    /// The functions that this one may call.
    pub callees: &'a [Signature],
    /// The instructions of the current block.
    pub text: String,
    /// The label, with its `%`, of the block that `text` ends in. A statement may have blocks of its own.
    pub label: String,
    /// How many of those statements' loops are open.
    pub nesting: u32,
    pub is_kernel: bool,
    pub scope: Scope,
    /// The most that the operands chosen now may differ between lanes.
    pub limit: Spread,
    /// The work-item's number in its workgroup.
    pub item: Operand,
    /// Results in the current block that nothing has used.
    pub unused: Vec<Operand>,
    names: u32,
}

impl<'a> Body<'a> {
    pub fn new(plan: &'a Plan, callees: &'a [Signature], is_kernel: bool) -> Body<'a> {
        let (scope, item) = (Scope { pool: Vec::new(), hash: Operand::int32(1) }, Operand::int32(0));
        let (text, unused) = (String::new(), Vec::new());
        Body {
            plan,
            dice: &plan.dice,
            callees,
            text,
            label: "%b0".into(),
            nesting: 0,
            is_kernel,
            scope,
            limit: Spread::Varying,
            item,
            unused,
            names: 0,
        }
    }

    pub fn name(&mut self) -> Rc<str> {
        self.names += 1;
        format!("%v{}", self.names).into()
    }

    pub fn line(&mut self, text: impl Display) {
        let _ = writeln!(self.text, "  {text}");
    }

    /// Adds an instruction whose result differs between lanes only as far as `inputs` do.
    pub fn emit(&mut self, ty: Type, inputs: &[&Operand], text: impl Display) -> Operand {
        let name = self.name();
        self.line(format_args!("{name} = {text}"));
        Operand::new(name, ty, inputs.iter().map(|input| input.spread).max().unwrap_or(Spread::Uniform))
    }

    pub fn binary(&mut self, op: &str, left: &Operand, right: &Operand) -> Operand {
        self.emit(left.ty, &[left, right], format_args!("{op} {left}, {}", right.name))
    }

    pub fn with_constant(&mut self, op: &str, left: &Operand, bits: impl Into<u128>) -> Operand {
        self.binary(op, left, &Operand::integer(left.ty, bits.into()))
    }

    pub fn compare(&mut self, predicate: &str, left: &Operand, right: &Operand) -> Operand {
        let op = if left.ty.is_float() { "fcmp" } else { "icmp" };
        Operand { ty: left.ty.with_element(Type::I1), ..self.binary(&format!("{op} {predicate}"), left, right) }
    }

    pub fn compare_with(&mut self, predicate: &str, left: &Operand, bits: impl Into<u128>) -> Operand {
        self.compare(predicate, left, &Operand::integer(left.ty, bits.into()))
    }

    pub fn select(&mut self, condition: &Operand, yes: &Operand, no: &Operand) -> Operand {
        self.emit(yes.ty, &[condition, yes, no], format_args!("select {condition}, {yes}, {no}"))
    }

    pub fn cast(&mut self, op: &str, value: &Operand, ty: Type) -> Operand {
        if value.ty == ty {
            value.clone()
        } else {
            self.emit(ty, &[value], format_args!("{op} {value} to {}", spell(ty)))
        }
    }

    /// Truncates or zero-extends.
    pub fn resize(&mut self, value: &Operand, ty: Type) -> Operand {
        self.cast(if value.ty.bits() < ty.bits() { "zext" } else { "trunc" }, value, ty)
    }

    /// Calls the intrinsic `llvm.NAME`, whose name ends with the types in `overloads`.
    pub fn intrinsic(&mut self, ty: Type, name: &str, overloads: &[Type], arguments: &[&Operand]) -> Operand {
        let suffixes: String = overloads.iter().copied().map(types::suffix).collect();
        let call = format!("call {} @llvm.{name}{suffixes}({})", spell(ty), types::list(arguments.iter().copied()));
        self.emit(ty, arguments, call)
    }

    /// Calls an intrinsic whose result has the type of its first argument.
    pub fn apply(&mut self, name: &str, arguments: &[&Operand]) -> Operand {
        self.intrinsic(arguments[0].ty, name, &[arguments[0].ty], arguments)
    }

    pub fn member(&mut self, whole: &Operand, index: usize) -> Operand {
        let ty = types::members(whole.ty)[index];
        match whole.ty.is_vector() {
            true => self.emit(ty, &[whole], format_args!("extractelement {whole}, i32 {index}")),
            false => self.emit(ty, &[whole], format_args!("extractvalue {whole}, {index}")),
        }
    }

    pub fn with_member(&mut self, whole: &Operand, member: &Operand, index: usize) -> Operand {
        let (op, index_type) = if whole.ty.is_vector() { ("insertelement", "i32 ") } else { ("insertvalue", "") };
        self.emit(whole.ty, &[whole, member], format_args!("{op} {whole}, {member}, {index_type}{index}"))
    }

    /// Offers a result to later instructions.
    pub fn keep(&mut self, value: Operand) {
        if value.name.starts_with('%') {
            self.unused.push(value.clone());
            self.scope.pool.push(value);
        }
    }

    /// A value from the pool, more often a recent one.
    pub fn existing(&mut self, fits: impl Fn(Type) -> bool) -> Option<Operand> {
        let is_candidate = |value: &&Operand| fits(value.ty) && (value.spread <= self.limit || value.ty.is_pointer());
        let candidates: Vec<&Operand> = self.scope.pool.iter().rev().filter(is_candidate).collect();
        let reach = candidates.len().min(self.dice.pick(&[1, 3, 8, usize::MAX]));
        let chosen = (reach > 0).then(|| candidates[self.dice.below(reach)].clone())?;
        self.unused.retain(|value| value.name != chosen.name);
        Some(chosen)
    }

    /// An operand of this type, which may be a constant.
    pub fn any(&mut self, ty: Type) -> Operand {
        if !ty.is_pointer() && self.dice.chance(22) { self.plan.constant(ty) } else { self.variable(ty) }
    }

    /// An operand of this type that is no constant, if there is any to be had.
    pub fn variable(&mut self, ty: Type) -> Operand {
        if (ty.is_pointer() || self.dice.chance(85))
            && let Some(value) = self.existing(|other| other == ty)
        {
            return value;
        } else if ty.is_composite() || ty.is_vector() {
            let poison = Operand::new("poison", ty, Spread::Uniform);
            return types::members(ty).into_iter().enumerate().fold(poison, |whole, (index, member)| {
                let member = self.any(member);
                self.with_member(&whole, &member, index)
            });
        }
        let is_source = |other: Type| other.is_int() && !other.is_vector() && other != Type::I1;
        let source = self.existing(is_source).unwrap_or_else(|| self.plan.constant(Type::I32));
        if ty.is_float() && self.dice.chance(50) {
            let bits = self.resize(&source, Type::int(ty.bits()));
            let number = self.cast("bitcast", &bits, ty);
            self.settled(&number)
        } else if ty.is_float() {
            self.cast(self.dice.word("sitofp uitofp"), &source, ty)
        } else if source.ty.bits() < ty.bits() {
            self.cast(self.dice.word("zext sext"), &source, ty)
        } else {
            self.resize(&source, ty)
        }
    }

    /// Runs `make` with operands that differ between lanes by at most `limit`.
    pub fn within<T>(&mut self, limit: Spread, make: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.limit, limit);
        let made = make(self);
        self.limit = outer;
        made
    }

    /// The value with its bits settled: a NaN gives way to a number, and a denormal is flushed if the mode says so.
    pub fn settled(&mut self, value: &Operand) -> Operand {
        if !value.ty.is_float() {
            return value.clone();
        }
        let is_nan = self.compare("uno", value, value);
        let number = self.select(&is_nan, &Operand::float(value.ty, 7.0), value);
        if self.plan.has(Features::FLUSHING) { self.apply("canonicalize", &[&number]) } else { number }
    }

    /// An `i32` that depends on every bit of `value`.
    pub fn digest(&mut self, value: &Operand) -> Operand {
        let ty = value.ty;
        if ty.is_pointer() {
            self.emit(Type::I32, &[value], format_args!("load i32, {value}"))
        } else if ty.is_composite() || ty.is_vector() {
            (0..types::members(ty).len()).fold(Operand::int32(0), |sum, index| {
                let member = self.member(value, index);
                let digest = self.digest(&member);
                if index == 0 { digest } else { self.mix(&sum, &digest) }
            })
        } else if ty.is_float() {
            let number = self.settled(value);
            let bits = self.cast("bitcast", &number, Type::int(ty.bits()));
            self.digest(&bits)
        } else if ty.bits() > 32 {
            let low = self.resize(value, Type::I32);
            (32..ty.bits()).step_by(32).fold(low, |sum, shift| {
                let shifted = self.with_constant("lshr", value, shift);
                let piece = self.resize(&shifted, Type::I32);
                self.mix(&sum, &piece)
            })
        } else {
            self.cast(self.dice.word("zext zext sext"), value, Type::I32)
        }
    }

    fn mix(&mut self, sum: &Operand, next: &Operand) -> Operand {
        let scaled = self.with_constant("mul", sum, 31_u32);
        self.binary("add", &scaled, next)
    }

    /// Makes a value show in the output.
    pub fn observe(&mut self, value: &Operand) {
        if self.dice.chance(self.plan.direct_stores) {
            return self.record(value);
        }
        let (digest, hash) = (self.digest(value), self.scope.hash.clone());
        self.scope.hash = self.mix(&hash, &digest);
    }

    /// Observes most of the block's results that nothing has used. The others are dead, or used in later blocks.
    pub fn observe_unused(&mut self) {
        for value in std::mem::take(&mut self.unused) {
            if self.dice.chance(75) {
                self.observe(&value);
            }
        }
    }

    /// Adds one random computation.
    pub fn statement(&mut self) {
        use Features as F;
        let plan = self.plan;
        let floats = if plan.float_types().is_empty() { 0 } else { 1 };
        let statement = self.dice.weighted::<fn(&mut Self)>(&[
            (20, Self::integer_operation),
            (4, Self::promising_operation),
            (5, Self::integer_cast),
            (12, Self::boolean),
            (5, Self::selection),
            (6, Self::load),
            (3, Self::store),
            (2, Self::observe_earlier),
            (plan.weight(F::BALLOTS, 14), Self::vote),
            (plan.weight(F::LANES, 8), Self::lane_operation),
            (plan.weight(F::PERMUTES, 5), Self::permutation),
            (plan.weight(F::WAVE_REDUCTIONS, 3), Self::wave_reduction),
            (plan.weight(F::WHOLE_WAVE, 3), Self::whole_wave),
            (plan.weight(F::INTRINSICS, 12), Self::integer_intrinsic),
            (plan.weight(F::DIVISION, 5), Self::division),
            (floats * 18, Self::float_operation),
            (floats * 8, Self::float_conversion),
            (plan.weight(F::VECTORS, 10), Self::vector_operation),
            (plan.weight(F::AGGREGATES, 5), Self::aggregate_operation),
            (plan.weight(F::MEMCPY, 3), Self::bulk_memory),
            (plan.weight(F::ATOMICS, 8), Self::atomic),
            (plan.weight(F::ARRAY_LOOPS, 6), Self::array_loop),
            (plan.weight(F::SHORT_CONDITIONALS, 10), Self::short_conditional),
            (plan.weight(F::FIELDS, 25), Self::field_operation),
            (plan.weight(F::CONSTANT_EXPRESSIONS, 4), Self::constant_expression),
            (plan.weight(F::BUFFERS, 8), Self::buffer_access),
            (plan.weight(F::DOT_PRODUCTS, 6), Self::dot_product),
            (plan.weight(F::MATRICES, 4), Self::matrix_product),
            (plan.weight(F::ASSEMBLY, 6), Self::assembly),
            (4 * (plan.spaces().len() as u32 - 1), Self::load),
            (3 * (plan.spaces().len() as u32 - 1), Self::store),
            (if self.callees.is_empty() { 0 } else { 4 }, Self::call),
        ]);
        self.within(plan.spread(), statement);
    }

    fn observe_earlier(&mut self) {
        let value = self.dice.pick(&self.scope.pool);
        self.observe(&value);
    }
}
