//! Random operations on the bytes and halves of dwords, which SDWA, `op_sel` and packed instructions can select.

use wavelc_isel::ir::Type;

use super::Features;
use super::arithmetic::INTEGER_PREDICATES;
use super::body::Body;
use super::types::{self, Operand};

impl Body<'_> {
    /// One of the elements of this type in a dword.
    fn narrow_field(&mut self, ty: Type) -> Operand {
        let (dword, count) = (self.variable(Type::I32), 32 / ty.bits());
        let index = self.dice.roll(0..=count - 1);
        if self.dice.chance(30) {
            let vector = self.cast("bitcast", &dword, ty.vector(count));
            return self.member(&vector, index as usize);
        }
        let shifted = self.with_constant(self.dice.word("lshr lshr ashr"), &dword, index * ty.bits());
        let bits = self.resize(&shifted, Type::int(ty.bits()));
        self.cast("bitcast", &bits, ty)
    }

    /// A byte or a half of a dword, extended. At times it is a field that is neither, or just any value.
    fn field(&mut self) -> Operand {
        let width: u32 = self.dice.pick(&[8, 8, 8, 16, 16, 16, 7, 12]);
        let first = self.dice.pick(&[0_u32, 8, 16, 16, 24, 4]).min(32 - width);
        let dword = self.variable(Type::I32);
        match self.dice.roll(0..=5) {
            0 => self.any(Type::I32),
            1 | 2 => {
                let shifted = self.with_constant("lshr", &dword, first);
                self.with_constant("and", &shifted, (1_u32 << width) - 1)
            }
            3 => {
                let high = self.with_constant("shl", &dword, 32 - width - first);
                self.with_constant("ashr", &high, 32 - width)
            }
            _ => {
                let narrow = self.narrow_field(self.dice.pick(&[Type::I8, Type::I16]));
                self.cast(self.dice.word("zext sext"), &narrow, Type::I32)
            }
        }
    }

    /// The low bits of `value` as a field of a dword, among zeros or the bits of another.
    fn placed(&mut self, value: &Operand) -> Operand {
        let width = self.dice.pick(&[8, 16]).min(value.ty.bits());
        let (first, ones) = (width * self.dice.roll(0..=32 / width - 1), (1_u32 << width) - 1);
        let wide = self.resize(value, Type::I32);
        let low = self.with_constant("and", &wide, ones);
        let moved = self.with_constant("shl", &low, first);
        if self.dice.chance(40) {
            return moved;
        }
        let other = self.variable(Type::I32);
        let rest = self.with_constant("and", &other, !(ones << first));
        self.binary(self.dice.pick(&["or", "or disjoint"]), &rest, &moved)
    }

    /// A pair of 16-bit elements, often swapped, repeated or taken from two dwords.
    fn swizzled_pair(&mut self, element: Type) -> Operand {
        let [first, second] = [(); 2].map(|()| {
            let dword = self.any(Type::I32);
            self.cast("bitcast", &dword, element.vector(2))
        });
        let picks = [(); 2].map(|()| Operand::int32(self.dice.roll(0..=self.dice.pick(&[1, 1, 3]))));
        let text = format!("shufflevector {first}, {second}, <2 x i32> <{}>", types::list(&picks));
        let pair = self.emit(first.ty, &[&first, &second], text);
        if element.is_float() && self.dice.chance(25) {
            self.emit(pair.ty, &[&pair], format_args!("fneg {pair}"))
        } else {
            pair
        }
    }

    pub fn field_operation(&mut self) {
        let (floats, halves) = (self.plan.weight(Features::FLOATS, 2), self.plan.weight(Features::HALVES, 2));
        let kinds =
            [(6, "dword"), (2, "narrow"), (2, "pair"), (floats, "convert"), (2 * halves, "half"), (halves, "halves")];
        let result = match self.dice.weighted(&kinds) {
            "dword" => {
                let (left, right) = (self.field(), self.field());
                self.field_arithmetic(&left, &right)
            }
            "narrow" => {
                let ty = self.dice.pick(&[Type::I8, Type::I16, Type::I16]);
                let (left, right) = (self.narrow_field(ty), self.narrow_field(ty));
                self.field_arithmetic(&left, &right)
            }
            "pair" => {
                let (left, right) = (self.swizzled_pair(Type::I16), self.swizzled_pair(Type::I16));
                self.field_arithmetic(&left, &right)
            }
            "convert" => {
                let field = self.field();
                self.cast(self.dice.word("uitofp sitofp"), &field, Type::F32)
            }
            kind => {
                let ty = if kind == "half" && self.dice.chance(floats * 25) { Type::F32 } else { Type::F16 };
                let [a, b, c] = [(); 3].map(|()| match kind {
                    "halves" => self.swizzled_pair(Type::F16),
                    _ => {
                        let half = self.narrow_field(Type::F16);
                        self.cast("fpext", &half, ty)
                    }
                });
                let result = match self.dice.word("fadd fsub fmul fma") {
                    "fma" => self.apply("fma", &[&a, &b, &c]),
                    op => self.binary(op, &a, &b),
                };
                if ty == Type::F32 && self.dice.chance(40) { self.cast("fptrunc", &result, Type::F16) } else { result }
            }
        };
        let is_placed = matches!(result.ty, Type::I8 | Type::I16 | Type::I32) && self.dice.chance(35);
        let result = if is_placed { self.placed(&result) } else { result };
        self.keep(result);
    }

    fn field_arithmetic(&mut self, left: &Operand, right: &Operand) -> Operand {
        match self.dice.word("add add sub mul mul and or xor shl lshr ashr umin smax compare") {
            op @ ("shl" | "lshr" | "ashr") => {
                let amount = self.with_constant("and", right, left.ty.element_bits() - 1);
                self.binary(op, left, &amount)
            }
            name @ ("umin" | "smax") => self.apply(name, &[left, right]),
            "compare" => self.compare(self.dice.word(INTEGER_PREDICATES), left, right),
            op => self.binary(op, left, right),
        }
    }
}
