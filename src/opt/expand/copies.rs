//! Loops for `memcpy`, `memmove` and `memset` of a length that is large or not known.

use wavelc_isel::ir::*;

use super::Writer;

/// Selection copies up to this many bytes in a straight line.
const LONGEST_STRAIGHT: u64 = 256;
/// The bytes of one trip. Where the length is known, so is the rest, which takes no loop and may be longer.
const CHUNK: u64 = 16;
const KNOWN_CHUNK: u64 = 64;

#[inline]
pub fn needs_loop(values: &Values, call: Value) -> bool {
    use Intrinsic::*;
    matches!(values[call].intrinsic(), Some(Memcpy | MemcpyInline | Memmove | Memset | MemsetInline))
        && values.constant(values.operands(call)[2]).is_none_or(|length| length > LONGEST_STRAIGHT)
}

struct Transfer {
    call: IntrinsicCall,
    to: Value,
    /// An address, or the byte to fill with.
    from: Value,
    is_volatile: Value,
}

pub fn write(writer: &mut Writer, call: IntrinsicCall, operands: &[Value]) {
    let transfer = Transfer { call, to: operands[0], from: operands[1], is_volatile: operands[3] };
    let ends = [transfer.to, transfer.from].map(|end| writer.ty(end));
    let known = writer.function.values.constant(operands[2]);
    let is_short = known.is_some_and(|length| length <= i32::MAX as u64)
        || ends.iter().any(|end| end.is_pointer() && end.bits() == 32);
    let index = if is_short { Type::I32 } else { Type::I64 };
    let chunk = if known.is_some() { KNOWN_CHUNK } else { CHUNK };
    let (start, length) = (writer.int(index, 0), writer.resize(operands[2], index));
    let whole = match known {
        Some(length) => writer.int(index, length - length % chunk),
        None => writer.with_bits(Op::And, length, !(chunk - 1)),
    };
    let run = |writer: &mut Writer, ascends: bool| {
        for is_rest in [!ascends, ascends] {
            match (is_rest, known) {
                (false, _) => transfer.sweep(writer, [start, whole], chunk, ascends),
                (true, None) => transfer.sweep(writer, [whole, length], 1, ascends),
                (true, Some(length)) => transfer.piece(writer, whole, length % chunk, chunk),
            }
        }
        []
    };
    let overlaps = || Access::new(ends[0].space(), 1).may_overlap(Access::new(ends[1].space(), 1));
    if call.intrinsic == Intrinsic::Memmove && overlaps() {
        let common = if ends[0] == ends[1] { ends[0].space() } else { Space::FLAT };
        let [to, from] = [transfer.to, transfer.from].map(|end| writer.cast_space(end, common));
        let ascends = writer.compare(Predicate::LE, to, from);
        writer.either(ascends, run);
    } else {
        run(writer, true);
    }
}

impl Transfer {
    /// Covers the offsets from `low` up to `high`, `step` bytes at a time.
    fn sweep(&self, writer: &mut Writer, [low, high]: [Value; 2], step: u64, ascends: bool) {
        let (first, last, op) = if ascends { (low, high, Op::Add) } else { (high, low, Op::Sub) };
        let has_bytes = writer.compare(Predicate::NE, low, high);
        writer.when(has_bytes, [], |writer| {
            writer.repeat([first], |writer, [offset]| {
                let next = writer.with_bits(op, offset, step);
                self.piece(writer, if ascends { offset } else { next }, step, step);
                ([next], writer.compare(Predicate::EQ, next, last))
            });
            []
        });
    }

    /// The same operation on `length` bytes, at an `offset` that `unit` divides.
    fn piece(&self, writer: &mut Writer, offset: Value, length: u64, unit: u64) {
        let [to, from] =
            [self.to, self.from].map(|end| if writer.ty(end).is_pointer() { writer.offset(end, offset) } else { end });
        let align_log2 = self.call.align_log2.map(|align| align.min(unit.ilog2() as u8));
        let call = IntrinsicCall { align_log2, ..IntrinsicCall::new(self.call.intrinsic) };
        let operands = [to, from, writer.int(Type::I32, length), self.is_volatile];
        writer.add(Inst::new(Op::Intrinsic, Type::VOID).with_immediate(call.to_bits()), &operands);
    }
}
