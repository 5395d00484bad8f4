//! Expansions of float operations.
//!
//! The hardware's reciprocal, square root, exponential and logarithm are good to about 1 ulp and flush denormals. Each
//! expansion scales its way around the second fault, and refines the first unless the instruction's flags excuse it.

use std::f64::consts::{LN_2, LOG2_10, LOG2_E, LOG10_2, TAU};
use wavelc_targets::{Opcode, Opcode::*};

use crate::ir::{Flags, Inst, Op, Predicate, Type, Value};
use crate::rules::Build;
use crate::rules::simplify::constant::{float_bits, normal};

const SMALLEST_NORMAL: f64 = f32::MIN_POSITIVE as f64;

/// The bits of `v_cmp_class` for both zeros and for positive infinity.
const ZERO_OR_INFINITY: u32 = 0x260;

/// Builds arithmetic on one float type.
pub struct Floats<'a, B> {
    pub builder: &'a mut B,
    pub ty: Type,
}

impl<'a, B: Build> Floats<'a, B> {
    pub fn new(builder: &'a mut B, ty: Type) -> Self {
        Floats { builder, ty }
    }

    pub fn number(&mut self, number: f64) -> Value {
        self.builder.constant(self.ty, float_bits(self.ty, number))
    }

    pub fn op(&mut self, op: Op, operands: &[Value]) -> Value {
        self.builder.op(op, self.ty, operands)
    }

    pub fn machine(&mut self, opcode: Opcode, operands: &[Value]) -> Value {
        self.builder.machine(opcode, self.ty, operands)
    }

    /// The one of the f16, f32 and f64 instructions that fits.
    fn sized(&mut self, opcodes: [Opcode; 3], operands: &[Value]) -> Value {
        self.machine(opcodes[self.ty.bits() as usize / 32], operands)
    }

    pub fn convert(&mut self, op: Op, from: Type, value: Value) -> Value {
        self.builder.build(Inst::conversion(op, self.ty, from), &[value])
    }

    pub fn mul(&mut self, a: Value, b: Value) -> Value {
        self.op(Op::FMul, &[a, b])
    }

    pub fn mul_number(&mut self, a: Value, number: f64) -> Value {
        let number = self.number(number);
        self.mul(a, number)
    }

    pub fn add_number(&mut self, a: Value, number: f64) -> Value {
        let number = self.number(number);
        self.op(Op::FAdd, &[a, number])
    }

    pub fn fma(&mut self, a: Value, b: Value, c: Value) -> Value {
        self.op(Op::Fma, &[a, b, c])
    }

    /// `c - a * b`, rounded once.
    fn residual(&mut self, a: Value, b: Value, c: Value) -> Value {
        let negated = self.op(Op::FNeg, &[a]);
        self.fma(negated, b, c)
    }

    pub fn compare(&mut self, predicate: Predicate, a: Value, b: Value) -> Value {
        self.builder.compare(Op::FCmp, predicate, self.ty, a, b)
    }

    pub fn compare_number(&mut self, predicate: Predicate, a: Value, number: f64) -> Value {
        let number = self.number(number);
        self.compare(predicate, a, number)
    }

    fn select_number(&mut self, condition: Value, number: f64, other: Value) -> Value {
        let number = self.number(number);
        self.builder.select(condition, number, other)
    }

    /// `value` times 2^`exponent` where `condition` holds.
    fn scale_if(&mut self, condition: Value, value: Value, exponent: i32) -> Value {
        let exponent = self.builder.select_bits(condition, Type::I32, exponent as u64, 0);
        self.op(Op::Ldexp, &[value, exponent])
    }

    fn is_class(&mut self, value: Value, classes: Value) -> Value {
        self.builder.machine(
            [VCmpClassF16, VCmpClassF32, VCmpClassF64][self.ty.bits() as usize / 32],
            Type::I1,
            &[value, classes],
        )
    }

    fn keeps_denormals(&self) -> bool {
        self.builder.context().keeps_denormals(self.ty)
    }

    /// Of an f64, to within about 1 ulp.
    pub fn refined_reciprocal(&mut self, value: Value) -> Value {
        let one = self.number(1.0);
        (0..2).fold(self.machine(VRcpF64, &[value]), |reciprocal, _| {
            let error = self.residual(value, reciprocal, one);
            self.fma(error, reciprocal, reciprocal)
        })
    }

    fn divide(&mut self, flags: Flags, a: Value, b: Value) -> Value {
        let is_loose = flags.contains(Flags::APPROXIMATE) || self.ty == Type::F16 && flags.contains(Flags::RECIPROCAL);
        match self.ty {
            Type::F64 => {
                let reciprocal = self.refined_reciprocal(b);
                self.refined_quotient(a, b, reciprocal)
            }
            _ if is_loose => {
                let root = *self.builder.def(b);
                let is_root = root.is_plain(VSqrtF32) || root.op == Op::Sqrt && root.ty == Type::F32;
                let reciprocal = match is_root && flags.contains(Flags::CONTRACT) {
                    true => self.reciprocal_root(&root),
                    false => self.sized([VRcpF16, VRcpF32, VRcpF64], &[b]),
                };
                self.builder.build(Inst::new(Op::FMul, self.ty).with_flags(flags & Flags::CONTRACT), &[a, reciprocal])
            }
            // One refinement in f32 leaves too little error to cross a boundary between two halves.
            Type::F16 => {
                let mut single = Floats::new(self.builder, Type::F32);
                let [wide_a, wide_b] = [a, b].map(|operand| single.convert(Op::FpExt, Type::F16, operand));
                let reciprocal = single.machine(VRcpF32, &[wide_b]);
                let quotient = single.refined_quotient(wide_a, wide_b, reciprocal);
                let quotient = self.convert(Op::FpTrunc, Type::F32, quotient);
                self.machine(VDivFixupF16, &[quotient, b, a])
            }
            _ if self.keeps_denormals() => {
                let is_unit = is_unit(self.builder.bits(a));
                let mut split = |value| {
                    (self.machine(VFrexpMantF32, &[value]), self.builder.machine(VFrexpExpI32F32, Type::I32, &[value]))
                };
                let ((b_mantissa, b_exponent), whole) = (split(b), (!is_unit).then(|| split(a)));
                let (a_mantissa, a_exponent) = whole.unwrap_or_else(|| (a, self.builder.dword(0)));
                let reciprocal = self.machine(VRcpF32, &[b_mantissa]);
                let scaled = [self.mul(a_mantissa, reciprocal), self.builder.sub(a_exponent, b_exponent)];
                self.op(Op::Ldexp, &scaled)
            }
            _ if is_unit(self.builder.bits(a)) => {
                let reciprocal = self.machine(VRcpF32, &[b]);
                self.mul(a, reciprocal)
            }
            // The reciprocal of a huge divisor would be flushed.
            _ => {
                let (magnitude, one) = (self.op(Op::FAbs, &[b]), self.number(1.0));
                let is_huge = self.compare_number(Predicate::GT, magnitude, 2_f64.powi(96));
                let scale = self.select_number(is_huge, 2_f64.powi(-32), one);
                let scaled = self.mul(b, scale);
                let reciprocal = self.machine(VRcpF32, &[scaled]);
                let quotient = self.mul(a, reciprocal);
                self.mul(scale, quotient)
            }
        }
    }

    /// One over an f32 square root, to within 1 ulp.
    fn reciprocal_root(&mut self, root: &Inst) -> Value {
        let x = root.operands()[0];
        if root.op != Op::Sqrt || root.flags.contains(Flags::APPROXIMATE) || !self.keeps_denormals() {
            return self.machine(VRsqF32, &[x]);
        }
        let is_small = self.compare_number(Predicate::LT, x, SMALLEST_NORMAL);
        let scaled = self.scale_if(is_small, x, 24);
        let reciprocal = self.machine(VRsqF32, &[scaled]);
        self.scale_if(is_small, reciprocal, 12)
    }

    fn refined_quotient(&mut self, a: Value, b: Value, reciprocal: Value) -> Value {
        let quotient = self.mul(a, reciprocal);
        let error = self.residual(b, quotient, a);
        self.fma(error, reciprocal, quotient)
    }

    fn sqrt(&mut self, flags: Flags, x: Value) -> Value {
        let is_loose = flags.intersects(Flags::APPROXIMATE | Flags::ULP_1) && self.ty == Type::F32;
        if self.ty == Type::F16 || is_loose && (flags.contains(Flags::APPROXIMATE) || !self.keeps_denormals()) {
            return self.sized([VSqrtF16, VSqrtF32, VSqrtF64], &[x]);
        }
        // Small arguments are scaled so that neither they nor the residuals are denormal.
        let (small, exponent) = if is_loose {
            (SMALLEST_NORMAL, 32)
        } else if self.ty == Type::F32 {
            (2_f64.powi(-64), 96)
        } else {
            (2_f64.powi(-767), 256)
        };
        let is_small = self.compare_number(Predicate::LT, x, small);
        let x = self.scale_if(is_small, x, exponent);
        if self.ty == Type::F64 {
            let root = self.double_root(x);
            let (root, classes) = (self.scale_if(is_small, root, -exponent / 2), self.builder.dword(ZERO_OR_INFINITY));
            let is_own_root = self.is_class(x, classes);
            return self.builder.select(is_own_root, x, root);
        }
        let estimate = self.machine(VSqrtF32, &[x]);
        let mut root = estimate;
        // The neighbour is nearer if the argument lies beyond its product with the estimate.
        for (step, beyond) in [(u64::MAX, Predicate::LE), (1, Predicate::GT)].into_iter().filter(|_| !is_loose) {
            let neighbour = self.builder.add_bits(estimate, step);
            let error = self.residual(neighbour, estimate, x);
            let is_nearer = self.compare_number(beyond, error, 0.0);
            root = self.builder.select(is_nearer, neighbour, root);
        }
        self.scale_if(is_small, root, -exponent / 2)
    }

    /// One step of Goldschmidt's iteration, then two of Newton's.
    fn double_root(&mut self, x: Value) -> Value {
        let (inverse, half) = (self.machine(VRsqF64, &[x]), self.number(0.5));
        let (root, half_inverse) = (self.mul(x, inverse), self.mul(inverse, half));
        let error = self.residual(half_inverse, root, half);
        let (root, half_inverse) = (self.fma(root, error, root), self.fma(half_inverse, error, half_inverse));
        (0..2).fold(root, |root, _| {
            let error = self.residual(root, root, x);
            self.fma(error, half_inverse, root)
        })
    }

    fn exp2(&mut self, flags: Flags, x: Value) -> Value {
        if !self.keeps_denormals() {
            return self.machine(VExpF32, &[x]);
        }
        if flags.contains(Flags::APPROXIMATE) {
            let half = self.mul_number(x, 0.5);
            let root = self.machine(VExpF32, &[half]);
            return self.mul(root, root);
        }
        let (is_small, shifted) = (self.compare_number(Predicate::LT, x, -126.0), self.add_number(x, 32.0));
        let x = self.builder.select(is_small, shifted, x);
        let power = self.machine(VExpF32, &[x]);
        self.scale_if(is_small, power, -32)
    }

    /// `x` times `factor`, as a rounded product and what that lacks.
    fn exact_product(&mut self, x: Value, factor: f64) -> (Value, Value) {
        let leading = f64::from(factor as f32);
        let (head, tail) = (self.number(leading), self.number(factor - leading));
        let product = self.mul(x, head);
        let negated = self.op(Op::FNeg, &[product]);
        let lost = self.fma(x, head, negated);
        (product, self.fma(x, tail, lost))
    }

    /// 2 to the power of `x` times `factor`.
    fn exp(&mut self, flags: Flags, x: Value, factor: f64) -> Value {
        if flags.contains(Flags::APPROXIMATE) {
            let scaled = self.mul_number(x, factor);
            return self.exp2(flags, scaled);
        }
        let (product, lost) = self.exact_product(x, factor);
        let whole = self.op(Op::RoundEven, &[product]);
        let fraction = self.op(Op::FSub, &[product, whole]);
        let fraction = self.op(Op::FAdd, &[fraction, lost]);
        let scaled = [
            self.machine(VExpF32, &[fraction]),
            self.builder.build(Inst::conversion(Op::FpToSi, Type::I32, self.ty), &[whole]),
        ];
        let power = self.op(Op::Ldexp, &scaled);
        let vanishes = self.compare_number(Predicate::LT, x, -160.0 / factor);
        let power = self.select_number(vanishes, 0.0, power);
        if flags.contains(Flags::NO_INFINITIES) {
            return power;
        }
        let overflows = self.compare_number(Predicate::GT, x, 129.0 / factor);
        self.select_number(overflows, f64::INFINITY, power)
    }

    fn log2(&mut self, x: Value) -> Value {
        if !self.keeps_denormals() {
            return self.machine(VLogF32, &[x]);
        }
        let (is_small, zero) = (self.compare_number(Predicate::LT, x, SMALLEST_NORMAL), self.number(0.0));
        let x = self.scale_if(is_small, x, 32);
        let shifted = [self.machine(VLogF32, &[x]), self.select_number(is_small, 32.0, zero)];
        self.op(Op::FSub, &shifted)
    }

    fn log(&mut self, flags: Flags, x: Value, factor: f64) -> Value {
        let binary = self.log2(x);
        if flags.contains(Flags::APPROXIMATE) {
            return self.mul_number(binary, factor);
        }
        let (product, lost) = self.exact_product(binary, factor);
        let (sum, magnitude) = (self.op(Op::FAdd, &[product, lost]), self.op(Op::FAbs, &[binary]));
        let is_finite = self.compare_number(Predicate::LT, magnitude, f64::INFINITY);
        self.builder.select(is_finite, sum, binary)
    }

    fn pow(&mut self, flags: Flags, x: Value, y: Value) -> Value {
        let magnitude = self.op(Op::FAbs, &[x]);
        let logarithm = self.log2(magnitude);
        // This product is 0 if either factor is, as x^0 and 1^y need.
        let exponent = self.machine(VMulDx9ZeroF32, &[y, logarithm]);
        let power = self.exp2(flags, exponent);
        let half = self.mul_number(y, 0.5);
        let [is_whole, is_even] = [y, half].map(|number| {
            let whole = self.op(Op::FTrunc, &[number]);
            self.compare(Predicate::EQ, whole, number)
        });
        let (signed, is_odd) = (self.op(Op::CopySign, &[power, x]), self.builder.xor(is_whole, is_even));
        let power = self.builder.select(is_odd, signed, power);
        /// Negative normal and denormal numbers.
        const NEGATIVE_FINITE: u32 = 0x18;
        let classes = self.builder.dword(NEGATIVE_FINITE);
        let (is_negative, has_fraction) = (self.is_class(x, classes), self.builder.not(is_whole));
        let is_undefined = self.builder.and(is_negative, has_fraction);
        self.select_number(is_undefined, f64::NAN, power)
    }
}

fn is_unit(bits: Option<u64>) -> bool {
    bits.and_then(|bits| normal(Type::F32, bits)).is_some_and(|number| number.abs() == 1.0)
}

/// Whether a division must be correctly rounded, in a type that has instructions for that.
pub fn needs_exact_quotient(inst: &Inst) -> bool {
    !inst.flags.contains(Flags::APPROXIMATE)
        && (inst.ty == Type::F64 || inst.ty == Type::F32 && !inst.flags.contains(Flags::ULP_2_5))
}

pub fn expand(builder: &mut impl Build, inst: &Inst, [a, b, _]: [Value; 3]) -> Value {
    let (op, flags) = (inst.op, inst.flags);
    let mut floats = Floats::new(builder, if op == Op::IsFpClass { inst.source_type() } else { inst.ty });
    let is_half = inst.ty == Type::F16;
    match op {
        Op::FDiv => floats.divide(flags, a, b),
        Op::Sqrt => floats.sqrt(flags, a),
        Op::IsFpClass => floats.is_class(a, b),
        Op::FRem => {
            let quotient = floats.builder.build(Inst::new(Op::FDiv, inst.ty).with_flags(flags), &[a, b]);
            let whole = floats.op(Op::FTrunc, &[quotient]);
            floats.residual(whole, b, a)
        }
        Op::Minimum | Op::Maximum => {
            let extreme = floats.op(if op == Op::Minimum { Op::MinNum } else { Op::MaxNum }, &[a, b]);
            let has_nan = if flags.contains(Flags::NO_NANS) {
                floats.builder.boolean(false)
            } else {
                floats.compare(Predicate::EITHER_NAN, a, b)
            };
            floats.select_number(has_nan, f64::NAN, extreme)
        }
        // In IEEE mode the instructions answer a signalling NaN with a NaN.
        Op::MinimumNum | Op::MaximumNum => {
            let may_signal = floats.builder.context().modes.ieee && !flags.contains(Flags::NO_NANS);
            let quiet =
                [a, b].map(|operand| if may_signal { floats.op(Op::Canonicalize, &[operand]) } else { operand });
            floats.op(if op == Op::MinimumNum { Op::MinNum } else { Op::MaxNum }, &quiet)
        }
        Op::Round => {
            let (whole, zero) = (floats.op(Op::FTrunc, &[a]), floats.number(0.0));
            let fraction = floats.op(Op::FSub, &[a, whole]);
            let fraction = floats.op(Op::FAbs, &[fraction]);
            let rounds_away = floats.compare_number(Predicate::GE, fraction, 0.5);
            let step = floats.select_number(rounds_away, 1.0, zero);
            let step = floats.op(Op::CopySign, &[step, a]);
            floats.op(Op::FAdd, &[whole, step])
        }
        Op::Sin | Op::Cos => {
            let turns = floats.mul_number(a, 1.0 / TAU);
            floats.sized(if op == Op::Sin { [VSinF16, VSinF32, VNop] } else { [VCosF16, VCosF32, VNop] }, &[turns])
        }
        Op::Exp2 if is_half => floats.machine(VExpF16, &[a]),
        Op::Log2 if is_half => floats.machine(VLogF16, &[a]),
        _ if is_half => {
            let mut single = Floats::new(floats.builder, Type::F32);
            let wide: smallvec::SmallVec<[Value; 2]> = [a, b]
                .into_iter()
                .filter(|&operand| operand != Value::NONE)
                .map(|operand| single.convert(Op::FpExt, Type::F16, operand))
                .collect();
            let result = single.builder.build(Inst::new(op, Type::F32).with_flags(flags | Flags::APPROXIMATE), &wide);
            floats.convert(Op::FpTrunc, Type::F32, result)
        }
        Op::Exp2 => floats.exp2(flags, a),
        Op::Exp | Op::Exp10 => floats.exp(flags, a, if op == Op::Exp { LOG2_E } else { LOG2_10 }),
        Op::Log2 => floats.log2(a),
        Op::Log | Op::Log10 => floats.log(flags, a, if op == Op::Log { LN_2 } else { LOG10_2 }),
        _ => floats.pow(flags, a, b),
    }
}
