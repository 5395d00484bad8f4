//! Random dot and matrix products. Their floats are small integers, so that no sum is rounded.

use wavelc_isel::ir::Type;
use wavelc_targets::{Opcode, Opcode::*};

use super::body::Body;
use super::memory::{INPUT_WORDS, global};
use super::types::{Operand, Spread, spell};

const fn pair(element: Type) -> Type {
    element.vector(2)
}

/// The instruction that the processor must have, the intrinsic, and the types of a factor and of the result.
type Row = (Opcode, &'static str, Type, Type);

const DOTS: [Row; 12] = [
    (VDot2I32I16, "sdot2", pair(Type::I16), Type::I32),
    (VDot2U32U16, "udot2", pair(Type::I16), Type::I32),
    (VDot4I32I8, "sdot4", Type::I32, Type::I32),
    (VDot4I32Iu8, "sdot4", Type::I32, Type::I32),
    (VDot4U32U8, "udot4", Type::I32, Type::I32),
    (VDot8I32I4, "sdot8", Type::I32, Type::I32),
    (VDot8U32U4, "udot8", Type::I32, Type::I32),
    (VDot4I32Iu8, "sudot4", Type::I32, Type::I32),
    (VDot8I32Iu4, "sudot8", Type::I32, Type::I32),
    (VDot2F32F16, "fdot2", pair(Type::F16), Type::F32),
    (VDot2F16F16, "fdot2.f16.f16", pair(Type::F16), Type::F16),
    (VDot2F32Bf16, "fdot2.f32.bf16", pair(Type::BF16), Type::F32),
];

/// A WMMA's result has this length on wave32, and half of it on wave64.
const MATRICES: [Row; 13] = [
    (VMfmaF3216x16x4F32, "mfma.f32.16x16x4f32", Type::F32, Type::F32.vector(4)),
    (VMfmaF3232x32x2F32, "mfma.f32.32x32x2f32", Type::F32, Type::F32.vector(16)),
    (VMfmaF3216x16x14bF32, "mfma.f32.16x16x1f32", Type::F32, Type::F32.vector(16)),
    (VMfmaF324x4x416bF16, "mfma.f32.4x4x4f16", Type::F16.vector(4), Type::F32.vector(4)),
    (VMfmaF3216x16x16F16, "mfma.f32.16x16x16f16", Type::F16.vector(4), Type::F32.vector(4)),
    (VMfmaF3232x32x8F16, "mfma.f32.32x32x8f16", Type::F16.vector(4), Type::F32.vector(16)),
    (VMfmaF3216x16x32F16, "mfma.f32.16x16x32.f16", Type::F16.vector(8), Type::F32.vector(4)),
    (VMfmaI3216x16x16i8, "mfma.i32.16x16x16i8", Type::I32, Type::I32.vector(4)),
    (VMfmaI3216x16x32I8, "mfma.i32.16x16x32.i8", Type::I64, Type::I32.vector(4)),
    (VMfmaF6416x16x4F64, "mfma.f64.16x16x4f64", Type::F64, Type::F64.vector(4)),
    (VWmmaF3216x16x16F16, "wmma.f32.16x16x16.f16", Type::F16.vector(16), Type::F32.vector(8)),
    (VWmmaI3216x16x16Iu8, "wmma.i32.16x16x16.iu8", Type::I32.vector(4), Type::I32.vector(8)),
    (VWmmaI3216x16x16Iu4, "wmma.i32.16x16x16.iu4", Type::I32.vector(2), Type::I32.vector(8)),
];

impl Body<'_> {
    /// Floats that are signed integers of so many bits. Of an integer type, any value.
    pub fn small_number(&mut self, ty: Type, bits: u32) -> Operand {
        if ty.is_int() {
            return self.any(ty);
        }
        let any = self.any(ty.with_element(Type::I32));
        self.low_bits_as_float(&any, ty, bits)
    }

    fn low_bits_as_float(&mut self, integer: &Operand, ty: Type, bits: u32) -> Operand {
        let unused = integer.ty.element_bits() - bits;
        let high = self.with_constant("shl", integer, unused);
        let small = self.with_constant("ashr", &high, unused);
        self.cast("sitofp", &small, ty)
    }

    fn supported(&self, rows: &[Row]) -> Option<Row> {
        let rows: Vec<Row> = rows.iter().copied().filter(|row| self.plan.target.supports(row.0)).collect();
        (!rows.is_empty()).then(|| self.dice.pick(&rows))
    }

    fn flag(&self) -> Operand {
        Operand::truth(self.dice.chance(50))
    }

    pub fn dot_product(&mut self) {
        let Some((_, name, factor, ty)) = self.supported(&DOTS) else { return };
        let [a, b, c] = [factor, factor, ty].map(|ty| self.small_number(ty, 5));
        let arguments = match name {
            "sudot4" | "sudot8" => vec![self.flag(), a, self.flag(), b, c, self.flag()],
            "fdot2.f16.f16" => vec![a, b, c],
            _ => vec![a, b, c, if ty.is_int() { self.flag() } else { Operand::truth(false) }],
        };
        let result = self.intrinsic(ty, &format!("amdgcn.{name}"), &[], &arguments.iter().collect::<Vec<_>>());
        self.keep(result);
    }

    /// A WMMA's factor, which every 16 lanes must hold alike.
    fn replicated(&mut self, ty: Type) -> Operand {
        let lane = self.with_constant("and", &self.item.clone(), 15_u32);
        let word = self.with_constant("add", &lane, self.dice.roll(0..=INPUT_WORDS - 24));
        let address = self.offset(&global("%in", Spread::Uniform), 4, &word);
        let stored = if ty.is_int() { ty } else { ty.with_element(Type::I16) };
        let loaded = self.emit(stored, &[&address], format_args!("load {}, {address}, align 4", spell(stored)));
        if ty.is_int() { loaded } else { self.low_bits_as_float(&loaded, ty, 4) }
    }

    /// A chain of products, which is made only if every lane is active.
    pub fn matrix_product(&mut self) {
        let Some((_, name, factor, ty)) = self.supported(&MATRICES) else { return };
        let (is_wmma, lanes) = (name.starts_with("wmma"), self.plan.target.wave.lanes());
        let ty = if is_wmma { ty.element().vector(ty.length() * 32 / lanes) } else { ty };
        let zeros = Operand::new("zeroinitializer", ty, Spread::Uniform);
        let start = if self.dice.chance(30) { zeros } else { self.small_number(ty, 8) };
        let is_whole = self.verdict(super::waves::Verdict::Full, &Operand::truth(true));
        let result = self.conditional(&is_whole, &start, |body| {
            (0..body.dice.roll(1..=3)).fold(start.clone(), |sum, _| {
                let [a, b] =
                    [(); 2].map(|()| if is_wmma { body.replicated(factor) } else { body.small_number(factor, 4) });
                let arguments = match is_wmma {
                    true if ty.is_int() => vec![body.flag(), a, body.flag(), b, sum, body.flag()],
                    true => vec![a, b, sum],
                    false => [a, b, sum].into_iter().chain([0; 3].map(Operand::int32)).collect(),
                };
                let overloads = if is_wmma { &[ty, factor][..] } else { &[] };
                body.intrinsic(ty, &format!("amdgcn.{name}"), overloads, &arguments.iter().collect::<Vec<_>>())
            })
        });
        self.keep(result.with_spread(Spread::Varying));
    }
}
