//! `llvm.masked.load`, `store`, `gather` and `scatter`, as one guarded access for each element.

use wavelc_isel::ir::*;

use super::Writer;

pub struct Masked {
    is_store: bool,
    /// One pointer, or one for each element.
    address: Value,
    align: u64,
    mask: Value,
    /// What is stored, or what a load gives where the mask is clear.
    data: Value,
}

impl Masked {
    /// Before LLVM 22 the alignment was an argument, and now it is an attribute. A call that fits neither form is left
    /// for selection to refuse.
    #[inline]
    pub fn of(values: &Values, value: Value) -> Option<Masked> {
        let call = IntrinsicCall::from_bits(values[value].immediate);
        let (is_store, address, align, mask, data) = match (call.intrinsic, values.operands(value)) {
            (Intrinsic::MaskedLoad | Intrinsic::MaskedGather, &[address, ref align @ .., mask, data]) => {
                (false, address, align, mask, data)
            }
            (Intrinsic::MaskedStore | Intrinsic::MaskedScatter, &[data, address, ref align @ .., mask]) => {
                (true, address, align, mask, data)
            }
            _ => return None,
        };
        let align = match *align {
            [] => 1 << call.align_log2[usize::from(is_store)],
            [stated] => Some(values.constant(stated)?.max(1)).filter(|align| align.is_power_of_two())?,
            _ => return None,
        };
        let (ty, pointer) = (values[data].ty, values[address].ty);
        let is_scattered = matches!(call.intrinsic, Intrinsic::MaskedGather | Intrinsic::MaskedScatter);
        let fits = ty.is_vector()
            && ty.element_bits().is_multiple_of(8)
            && pointer.is_pointer()
            && pointer == if is_scattered { ty.with_element(pointer.element()) } else { pointer.element() }
            && values[mask].ty == ty.with_element(Type::I1)
            && values[value].ty == if is_store { Type::VOID } else { ty };
        fits.then_some(Masked { is_store, address, align, mask, data })
    }

    pub fn write(self, writer: &mut Writer) -> Option<Value> {
        let (ty, pointer) = (writer.ty(self.data), writer.ty(self.address));
        let (element, whole) = (ty.element(), Access::new(pointer.space(), self.align));
        let mut result = self.data;
        for index in 0..ty.length() {
            let (address, access) = if pointer.is_vector() {
                (writer.element(self.address, index), whole)
            } else {
                let bytes = u64::from(index * element.bits() / 8);
                let offset = writer.int(Type::I32, bytes);
                (writer.offset(self.address, offset), whole.at_offset(bytes))
            };
            let (is_set, data) = (writer.element(self.mask, index), writer.element(self.data, index));
            if self.is_store {
                writer.when(is_set, [], |writer| {
                    writer.access(Op::Store, Type::VOID, access, &[address, data]);
                    []
                });
            } else {
                let [loaded] =
                    writer.when(is_set, [data], |writer| [writer.access(Op::Load, element, access, &[address])]);
                result = writer.with_element(result, index, loaded);
            }
        }
        (!self.is_store).then_some(result)
    }
}
