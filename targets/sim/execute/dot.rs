//! Dot products within one lane.

use wavelc_targets::Opcode;

use super::alu::{Alu, Function};
use super::integer::{Narrow, bit_field, clamped};
use crate::float::{BRAIN, Format, HALF, Round};

/// `signs` has a bit for each source whose elements are signed.
fn integers<R: Narrow>(alu: &mut Alu, width: u32, signs: u8) {
    let element = |bits: u32, first: u32, source: u8| {
        bit_field((bits >> first).into(), width.into(), signs >> source & 1 == 1) as i64
    };
    clamped(alu, |a: u32, b, c: R| {
        (0..32 / width).map(|n| element(a, n * width, 0) * element(b, n * width, 1)).sum::<i64>() + c.into()
    });
}

/// The manuals do not say how the steps are rounded, so only the result is.
fn pairs(a: u32, b: u32, format: Format) -> f64 {
    let product = |first: u32| format.decode((a >> first).into()) * format.decode((b >> first).into());
    product(0) + product(16)
}

fn narrow_result(alu: &mut Alu, format: Format) {
    alu.ternary(|a, b, c: u16| {
        format.encode(pairs(a, b, format) + format.decode(c.into()), Round::NearestTiesToEven) as u16
    });
}

pub fn function(opcode: Opcode) -> Option<Function> {
    use Opcode::*;
    Some(match opcode {
        VDot2I32I16 | VDot2cI32I16 => |alu| integers::<i32>(alu, 16, 3),
        VDot4I32I8 | VDot4cI32I8 => |alu| integers::<i32>(alu, 8, 3),
        VDot8I32I4 | VDot8cI32I4 => |alu| integers::<i32>(alu, 4, 3),
        VDot2U32U16 => |alu| integers::<u32>(alu, 16, 0),
        VDot4U32U8 => |alu| integers::<u32>(alu, 8, 0),
        VDot8U32U4 => |alu| integers::<u32>(alu, 4, 0),
        VDot4I32Iu8 => |alu| integers::<i32>(alu, 8, alu.detail),
        VDot8I32Iu4 => |alu| integers::<i32>(alu, 4, alu.detail),
        VDot2F32F16 | VDot2accF32F16 => |alu| alu.ternary(|a, b, c: f32| (pairs(a, b, HALF) + f64::from(c)) as f32),
        VDot2F32Bf16 | VDot2cF32Bf16 => |alu| alu.ternary(|a, b, c: f32| (pairs(a, b, BRAIN) + f64::from(c)) as f32),
        VDot2F16F16 => |alu| narrow_result(alu, HALF),
        VDot2Bf16Bf16 => |alu| narrow_result(alu, BRAIN),
        _ => return None,
    })
}
