//! Random float operations whose results IEEE 754 fixes, but for the bits of a NaN.

use wavelc_isel::ir::Type;

use super::Features;
use super::body::Body;
use super::types::{Operand, spell, suffix};

impl Body<'_> {
    fn float_type(&self) -> Type {
        self.plan.perhaps_vector_of(self.dice.pick(&self.plan.float_types()))
    }

    /// An operand, at times with the negation or absolute value that hardware takes as a modifier.
    fn modified(&mut self, ty: Type) -> Operand {
        let value = self.any(ty);
        let value = if self.dice.chance(12) { self.apply("fabs", &[&value]) } else { value };
        if self.dice.chance(12) { self.emit(ty, &[&value], format_args!("fneg {value}")) } else { value }
    }

    pub fn float_comparison(&mut self, ty: Type) -> Operand {
        let (left, right) = (self.variable(ty), self.modified(ty));
        self.compare(self.dice.word("oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno"), &left, &right)
    }

    /// The divisor, unless its fraction is all ones. The hardware's sequence then needs a better `v_rcp` than is promised.
    fn refinable(&mut self, divisor: &Operand) -> Operand {
        let (ty, number) = (divisor.ty, self.settled(divisor));
        let bits = self.cast("bitcast", &number, ty.with_element(Type::int(ty.element_bits())));
        let digits = if ty.element() == Type::F32 { f32::MANTISSA_DIGITS } else { f64::MANTISSA_DIGITS };
        let filled = self.with_constant("or", &bits, u128::MAX << (digits - 1));
        let is_all_ones = self.compare_with("eq", &filled, u128::MAX);
        self.select(&is_all_ones, &Operand::float(ty, 3.0), divisor)
    }

    pub fn float_operation(&mut self) {
        let ty = self.float_type();
        let left = if self.dice.chance(70) { self.variable(ty) } else { self.modified(ty) };
        let right = self.modified(ty);
        let words = "fadd fadd fsub fmul fmul fdiv frem fma sqrt round extreme extreme copysign ldexp frexp class";
        let result = match self.dice.word(words) {
            "fma" if ty.element() != Type::BF16 => {
                let addend = self.modified(ty);
                self.apply("fma", &[&left, &right, &addend])
            }
            "fma" | "sqrt" => self.apply("sqrt", &[&left]),
            "round" => self.apply(self.dice.word("floor ceil trunc rint roundeven round"), &[&left]),
            "extreme" => {
                // `minnum` may give either of two zeros.
                let [left, right] = [left, right].map(|value| {
                    let is_zero = self.compare("oeq", &value, &Operand::float(ty, 0.0));
                    self.select(&is_zero, &Operand::float(ty, 0.0), &value)
                });
                self.apply(self.dice.word("minnum maxnum minimum maximum minimumnum maximumnum"), &[&left, &right])
            }
            "fdiv" if ty.element_bits() >= 32 => {
                let divisor = self.refinable(&right);
                self.binary("fdiv", &left, &divisor)
            }
            "copysign" => {
                let sign = self.settled(&right);
                self.apply("copysign", &[&left, &sign])
            }
            "ldexp" => {
                let value = self.any(ty.with_element(Type::I32));
                let power = self.with_constant("ashr", &value, self.dice.pick(&[0_u32, 23, 27]));
                self.intrinsic(ty, "ldexp", &[ty, power.ty], &[&left, &power])
            }
            "frexp" => {
                // Only a finite number has a power.
                let magnitude = self.apply("fabs", &[&left]);
                let is_finite = self.compare("olt", &magnitude, &Operand::float(ty, f64::INFINITY));
                let (value, power) =
                    (self.select(&is_finite, &left, &Operand::float(ty, 3.0)), ty.with_element(Type::I32));
                let pair = format!("{{ {}, {} }}", spell(ty), spell(power));
                let call = format!("call {pair} @llvm.frexp{}{}({value})", suffix(ty), suffix(power));
                let both = self.emit(ty, &[&value], call);
                let power = self.emit(power, &[&both], format_args!("extractvalue {pair} {}, 1", both.name));
                self.keep(power);
                self.emit(ty, &[&both], format_args!("extractvalue {pair} {}, 0", both.name))
            }
            "class" => {
                // A NaN may be of either kind.
                let classes = Operand::int32(self.dice.roll(0..=255) << 2 | self.dice.pick(&[0, 3]));
                let value = if self.plan.has(Features::FLUSHING) { self.settled(&left) } else { left };
                self.intrinsic(ty.with_element(Type::I1), "is.fpclass", &[ty], &[&value, &classes])
            }
            op => self.binary(op, &left, &right),
        };
        self.keep(result);
    }

    pub fn float_conversion(&mut self) {
        let ty = self.float_type();
        let (integer, other) =
            (ty.with_element(self.plan.integer_type()), ty.with_element(self.float_type().element()));
        let result = match self.dice.word("resize resize sitofp uitofp fptosi fptoui") {
            "resize" if other.bits() != ty.bits() => {
                let value = self.variable(ty);
                self.cast(if other.bits() < ty.bits() { "fptrunc" } else { "fpext" }, &value, other)
            }
            op @ ("fptosi" | "fptoui") => {
                let value = self.variable(ty);
                if self.dice.chance(self.plan.weight(Features::INTRINSICS, 40)) {
                    self.intrinsic(integer, &format!("{op}.sat"), &[integer, ty], &[&value])
                } else {
                    let highest_power = if ty.element() == Type::F16 { 15 } else { 127 };
                    let bits = (integer.element_bits() - u32::from(op == "fptosi")).min(highest_power);
                    let magnitude = self.apply("fabs", &[&value]);
                    let fits = self.compare("olt", &magnitude, &Operand::float(ty, 2_f64.powi(bits as i32)));
                    let safe = if op == "fptosi" { &value } else { &magnitude };
                    let safe = self.select(&fits, safe, &Operand::float(ty, 0.5));
                    self.cast(op, &safe, integer)
                }
            }
            op => {
                let value = self.variable(integer);
                self.cast(if op == "uitofp" { op } else { "sitofp" }, &value, ty)
            }
        };
        self.keep(result);
    }
}
