//! The kernel of a random program: its parameters, the arguments of its launch, and its attributes.

use std::fmt::Write;

use wavelc_isel::ir::Type;
use wavelc_sim::Argument;

use super::calls::Signature;
use super::memory::{AREA_BYTES, INPUT_WORDS, ITEM_BYTES};
use super::types::{Operand, Spread, spell};
use super::{Features, Plan, atomics, function};

struct Parameter {
    /// With its attributes.
    ty: String,
    name: String,
    argument: Argument,
}

impl Plan {
    /// The bytes of so many numbers.
    fn bytes(&self, count: u32, width: u32) -> Vec<u8> {
        let number = |_| self.dice.telling_bits(width).to_le_bytes().into_iter().take(width.div_ceil(8) as usize);
        (0..count).flat_map(number).collect()
    }

    /// Those that are operands like any other value.
    fn own_parameters(&self) -> Vec<Operand> {
        let (dice, narrow) = (&self.dice, [Type::I1, Type::I8, Type::I16, Type::I32]);
        let mut types = vec![Type::I32, Type::I64, Type::I32, dice.pick(&narrow)];
        for _ in 0..self.weight(Features::ARGUMENTS, dice.roll(0..=6)) {
            let element = dice.pick(&[Type::I8, Type::I16, Type::I32, Type::I64]);
            let is_vector = dice.chance(self.weight(Features::VECTORS, 50));
            types.push(if is_vector { element.vector(dice.pick(&[2, 3, 4])) } else { element });
        }
        (0..).zip(types).map(|(number, ty)| Operand::new(format!("%a{number}"), ty, Spread::Uniform)).collect()
    }

    /// The kernel's definition, and the arguments for so many workgroups.
    pub fn kernel(&self, callees: &[Signature], groups: u32) -> (String, Vec<Argument>) {
        let dice = &self.dice;
        let parameter = |ty: &str, name: &str, argument| Parameter { ty: ty.into(), name: name.into(), argument };
        let input = dice.pick(&["ptr addrspace(1)", "ptr addrspace(1) noalias readonly"]);
        let output = vec![0; (groups * self.items() * ITEM_BYTES) as usize];
        let mut parameters = vec![
            parameter("ptr addrspace(1)", "%out", Argument::Buffer(output)),
            parameter(input, "%in", Argument::Buffer(self.bytes(INPUT_WORDS, 32))),
            parameter("ptr addrspace(1)", "%sums", Argument::Buffer(self.bytes(atomics::SUM_SLOTS, 64))),
            parameter("ptr addrspace(1)", "%absent", Argument::Null),
            parameter("i32", "%zero", Argument::Value(vec![0; 4])),
        ];
        let own = self.own_parameters();
        let mut others = Vec::from_iter(own.iter().map(|Operand { ty, name, .. }| {
            let bytes = self.bytes(ty.length().next_power_of_two(), ty.element_bits());
            parameter(&spell(*ty), name, Argument::Value(bytes))
        }));
        if self.has(Features::ARGUMENTS) {
            let ty = format!("ptr addrspace(4) byref([{AREA_BYTES} x i8]) align 16");
            others.push(parameter(&ty, "%given", Argument::Value(self.bytes(AREA_BYTES / 4, 32))));
            for other in others {
                parameters.insert(dice.below(parameters.len() + 1), other);
            }
            // Only the first arguments can be preloaded.
            let first = parameters.iter_mut().take(dice.below(12));
            first.take_while(|parameter| parameter.name != "%given").for_each(|parameter| parameter.ty += " inreg");
        } else {
            parameters.extend(others);
        }
        let list = Vec::from_iter(parameters.iter().map(|it| format!("{} {}", it.ty, it.name))).join(", ");
        let mut arguments: Vec<_> = parameters.into_iter().map(|parameter| parameter.argument).collect();
        if self.has(Features::LDS | Features::DYNAMIC_LDS) {
            arguments.push(Argument::Local(self.items() * AREA_BYTES));
        }
        let blocks = function::blocks(self, callees, None, own);
        (format!("\ndefine amdgpu_kernel void @k({list}) #0 {{\n{blocks}}}\n"), arguments)
    }

    /// Those of every function.
    pub fn attributes(&self) -> String {
        let most_items = self.dice.pick(&[self.items(), 256, 1024]);
        let mut text = format!("convergent nounwind \"amdgpu-flat-work-group-size\"=\"1,{most_items}\"");
        if self.has(Features::FLUSHING) {
            text += " \"denormal-fp-math-f32\"=\"preserve-sign,preserve-sign\"";
        }
        if self.has(Features::OCCUPANCY) {
            let _ = write!(text, " \"amdgpu-waves-per-eu\"=\"{}\"", self.dice.pick(&["1,1", "2", "4,4", "6", "8"]));
        }
        text
    }
}
