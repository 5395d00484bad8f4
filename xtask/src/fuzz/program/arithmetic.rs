//! Random operations on integers, vectors and aggregates, with operands that keep them defined.

use wavelc_isel::ir::Type;

use super::Features;
use super::body::Body;
use super::types::{self, Operand, Spread, spell};

pub const INTEGER_PREDICATES: &str = "eq ne ugt uge ult ule sgt sge slt sle";

impl Body<'_> {
    fn operands(&mut self, ty: Type) -> (Operand, Operand) {
        let (left, right) = (self.variable(ty), self.any(ty));
        if self.dice.chance(15) { (right, left) } else { (left, right) }
    }

    /// A number below `bound`, which `ty` must be able to hold.
    pub fn index(&mut self, ty: Type, bound: u32) -> Operand {
        if bound == 1 || self.dice.chance(40) {
            return Operand::integer(ty, self.dice.roll(0..=bound - 1).into());
        }
        let value = self.variable(ty);
        self.with_constant("and", &value, (1_u32 << bound.ilog2()) - 1)
    }

    pub fn integer_operation(&mut self) {
        let ty = self.plan.perhaps_vector_of(self.plan.integer_type());
        let (left, right) = self.operands(ty);
        let result = match self.dice.word("add add sub sub mul and or xor shl lshr ashr count") {
            op @ ("shl" | "lshr" | "ashr") => {
                let amount = self.index(ty, ty.element_bits());
                self.binary(op, &left, &amount)
            }
            "count" if self.dice.chance(40) => self.apply("ctpop", &[&left]),
            "count" if self.dice.chance(50) => {
                self.apply(self.dice.word("ctlz cttz"), &[&left, &Operand::truth(false)])
            }
            "count" => {
                let count = self.apply(self.dice.word("ctlz cttz"), &[&left, &Operand::truth(true)]);
                let is_zero = self.compare_with("eq", &left, 0_u32);
                self.select(&is_zero, &self.dice.pick(&[Operand::integer(ty, u128::MAX), right]), &count)
            }
            op => self.binary(op, &left, &right),
        };
        self.keep(result);
    }

    /// An operation with flags that its operands make true, or on operands of which some bits are known.
    pub fn promising_operation(&mut self) {
        let ty = self.dice.pick(&[Type::I16, Type::I32, Type::I32, Type::I64]);
        let (width, (left, right)) = (ty.bits(), self.operands(ty));
        let bits = self.dice.pick(&[7, 8, 15, 16, 23, 24, 25, 31, 32]).min(width - 1);
        let narrow = |body: &mut Self, value: &Operand, bits: u32| match body.dice.chance(50) {
            true => body.with_constant("and", value, (1_u128 << bits) - 1),
            false => body.with_constant("lshr", value, width - bits),
        };
        let result = match self.dice.roll(0..=5) {
            0 => {
                let [left, right] = [left, right].map(|value| narrow(self, &value, width / 2 - 1));
                self.binary(self.dice.pick(&["add nuw nsw", "add nsw", "mul nuw nsw", "sub nsw"]), &left, &right)
            }
            1 => {
                let (low, high) = (narrow(self, &left, bits), self.with_constant("shl", &right, bits));
                self.binary(self.dice.pick(&["or disjoint", "or", "add nuw"]), &high, &low)
            }
            2 => {
                let high = self.with_constant("shl", &left, bits);
                self.with_constant(self.dice.pick(&["lshr exact", "ashr exact"]), &high, self.dice.roll(1..=bits))
            }
            3 => {
                let (low, right) = (narrow(self, &left, bits), narrow(self, &right, bits));
                let less = self.compare(self.dice.pick(&["samesign ult", "slt", "sge"]), &low, &right);
                self.keep(less);
                self.cast("zext nneg", &low, Type::I64)
            }
            _ => {
                let is_signed = self.dice.chance(40);
                let [left, right] = [left, right].map(|value| match is_signed {
                    true => self.with_constant("ashr", &value, width - bits),
                    false => narrow(self, &value, bits),
                });
                self.binary(self.dice.word("mul mul add sub"), &left, &right)
            }
        };
        self.keep(result);
    }

    pub fn integer_cast(&mut self) {
        let from = self.plan.perhaps_vector_of(self.plan.integer_type());
        let (value, to) = (self.variable(from), from.with_element(self.plan.integer_type()));
        let op = if to.bits() < from.bits() { "trunc" } else { self.dice.word("zext sext") };
        let result = self.cast(op, &value, to);
        self.keep(result);
    }

    /// A new comparison, which often has both outcomes.
    pub fn comparison(&mut self) -> Operand {
        let floats = self.plan.float_types();
        if !floats.is_empty() && self.dice.chance(25) {
            return self.float_comparison(self.dice.pick(&floats));
        }
        let (predicate, ty) = (self.dice.word(INTEGER_PREDICATES), self.plan.integer_type());
        match self.dice.roll(0..=4) {
            0 if self.limit == Spread::Varying => {
                self.compare_with(predicate, &self.item.clone(), self.dice.roll(0..=self.plan.items()))
            }
            1 | 2 => {
                let value = self.variable(self.plan.number_type());
                let bits = self.with_constant("and", &value, self.dice.pick(&[1_u32, 2, 3, 3, 4, 7]));
                self.compare_with(self.dice.word("eq ne ugt"), &bits, self.dice.pick(&[0_u32, 0, 0, 1]))
            }
            _ => {
                let (left, right) = self.operands(ty);
                self.compare(predicate, &left, &right)
            }
        }
    }

    /// An `i1`, old or new.
    pub fn condition(&mut self) -> Operand {
        let old = if self.dice.chance(45) { self.existing(|ty| ty == Type::I1) } else { None };
        old.unwrap_or_else(|| {
            let is_vote = self.dice.chance(self.plan.weight(Features::BALLOTS, 15));
            let new = if is_vote { self.wave_test().0 } else { self.comparison() };
            self.scope.pool.push(new.clone());
            new
        })
    }

    pub fn boolean(&mut self) {
        let result = match self.dice.word("compare compare not and or xor lazy") {
            "compare" => self.comparison(),
            op => {
                let first = self.condition();
                let second = if op == "not" { Operand::truth(true) } else { self.condition() };
                match op {
                    "lazy" if self.dice.chance(50) => self.select(&first, &second, &Operand::truth(false)),
                    "lazy" => self.select(&first, &Operand::truth(true), &second),
                    "not" => self.binary("xor", &first, &second),
                    op => self.binary(op, &first, &second),
                }
            }
        };
        self.keep(result);
    }

    pub fn selection(&mut self) {
        let ty = if self.dice.chance(15) { self.plan.pointer_type() } else { self.plan.value_type() };
        let (yes, no) = (self.any(ty), self.any(ty));
        let condition = match self.dice.chance(50) {
            true if ty.is_int() => self.compare(self.dice.word(INTEGER_PREDICATES), &yes, &no),
            true if ty.is_float() && ty.is_vector() => self.float_comparison(ty),
            _ => self.condition(),
        };
        let result = self.select(&condition, &yes, &no);
        self.keep(result);
    }

    pub fn integer_intrinsic(&mut self) {
        let ty = self.plan.perhaps_vector_of(self.plan.number_type());
        let (left, right) = self.operands(ty);
        let sign = self.dice.word("u s");
        let result = match self.dice.word("min max add.sat sub.sat abs bswap bitreverse fshl fshr cmp overflow") {
            "abs" => self.apply("abs", &[&left, &Operand::truth(false)]),
            "bswap" if ty.element_bits().is_multiple_of(16) => self.apply("bswap", &[&left]),
            "bswap" | "bitreverse" => self.apply("bitreverse", &[&left]),
            name @ ("fshl" | "fshr") => {
                let amount = self.any(ty);
                self.apply(name, &[&left, self.dice.pick(&[&left, &right]), &amount])
            }
            "cmp" => {
                let result = ty.with_element(self.plan.number_type());
                self.intrinsic(result, &format!("{sign}cmp"), &[result, ty], &[&left, &right])
            }
            "overflow" => {
                let (flag, op) = (ty.with_element(Type::I1), self.dice.word("add sub mul"));
                let pair = format!("{{ {}, {} }}", spell(ty), spell(flag));
                let call = format!("call {pair} @llvm.{sign}{op}.with.overflow{}({left}, {right})", types::suffix(ty));
                let both = self.emit(ty, &[&left, &right], call);
                let overflowed = self.emit(flag, &[&both], format_args!("extractvalue {pair} {}, 1", both.name));
                self.keep(overflowed);
                self.emit(ty, &[&both], format_args!("extractvalue {pair} {}, 0", both.name))
            }
            name => self.apply(&format!("{sign}{name}"), &[&left, &right]),
        };
        self.keep(result);
    }

    pub fn division(&mut self) {
        let ty = self.plan.number_type();
        let ty = if ty.bits() <= 32 { self.plan.perhaps_vector_of(ty) } else { ty };
        let (op, dividend) = (self.dice.word("udiv urem sdiv srem"), self.any(ty));
        let divisor = if self.dice.chance(40) {
            let highest = u128::MAX >> (128 - ty.element_bits());
            Operand::integer(ty, self.dice.telling_bits(ty.element_bits()).clamp(1, highest - 1))
        } else {
            // Neither 0 nor, for a signed division, -1.
            let value = self.variable(ty);
            let next = self.with_constant("add", &value, u32::from(op.starts_with('s')));
            let is_unfit = self.compare_with("ule", &next, u32::from(op.starts_with('s')));
            self.select(&is_unfit, &Operand::integer(ty, 1), &value)
        };
        let result = self.binary(op, &dividend, &divisor);
        self.keep(result);
    }

    pub fn vector_operation(&mut self) {
        let existing = if self.dice.chance(70) { self.existing(Type::is_vector) } else { None };
        let vector = existing.unwrap_or_else(|| self.variable(self.plan.vector_of(self.plan.scalar_type())));
        let (ty, element) = (vector.ty, vector.ty.element());
        let result = match self.dice.roll(0..=5) {
            0 | 1 => {
                let index = self.index(self.dice.pick(&[Type::I32, Type::I32, Type::I64, Type::I8]), ty.length());
                if self.dice.chance(50) {
                    self.emit(element, &[&vector, &index], format_args!("extractelement {vector}, {index}"))
                } else {
                    let new = self.any(element);
                    self.emit(ty, &[&vector, &new, &index], format_args!("insertelement {vector}, {new}, {index}"))
                }
            }
            2 if ty.is_int() => {
                let name = self.dice.word("add mul and or xor smin smax umin umax");
                self.intrinsic(element, &format!("vector.reduce.{name}"), &[ty], &[&vector])
            }
            3 if ty.is_int() => {
                let width = Some(self.plan.integer_type().bits()).filter(|&width| ty.bits().is_multiple_of(width));
                let piece = Type::int(width.filter(|&width| ty.bits() / width <= 32).unwrap_or(element.bits()));
                let to = if piece.bits() == ty.bits() { piece } else { piece.vector(ty.bits() / piece.bits()) };
                self.cast("bitcast", &vector, to)
            }
            _ => {
                let (other, result) = (self.any(ty), self.plan.vector_of(element));
                let picks = (0..result.length()).map(|_| Operand::int32(self.dice.roll(0..=2 * ty.length() - 1)));
                let mask = format!("<{} x i32> <{}>", result.length(), types::list(&picks.collect::<Vec<_>>()));
                self.emit(result, &[&vector, &other], format_args!("shufflevector {vector}, {other}, {mask}"))
            }
        };
        self.keep(result);
    }

    pub fn aggregate_operation(&mut self) {
        let whole = self.existing(Type::is_composite).unwrap_or_else(|| self.any(self.plan.aggregate_type()));
        let members = types::members(whole.ty);
        let index = self.dice.below(members.len());
        let result = if self.dice.chance(50) {
            self.member(&whole, index)
        } else {
            let member = self.any(members[index]);
            self.with_member(&whole, &member, index)
        };
        self.keep(result);
    }
}
