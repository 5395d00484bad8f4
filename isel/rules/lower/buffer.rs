//! Buffer resources, and the loads, stores and atomics that go through them.

use smallvec::smallvec;
use wavelc_targets::{Bits, Control, Family, Feature, Format, Generation, Modifiers, Opcode, Opcode::*, Target};

use super::Lowerer;
use super::arguments::{Arguments, stem};
use crate::diagnostic::Result;
use crate::ir::{Effect, Space, Type, Value};
use crate::rules::address::peel_constant;
use crate::rules::select::{access_opcode, effects};
use crate::rules::{Build, Inspect, Known, MachineOp, Parts, low_bits, tuple};

/// For untyped and typed buffers: loads and stores, of dwords and of halves, with one to four components.
#[rustfmt::skip]
const FORMATTED: [[[[Opcode; 4]; 2]; 2]; 2] = [
    [
        [
            [BufferLoadFormatX, BufferLoadFormatXy, BufferLoadFormatXyz, BufferLoadFormatXyzw],
            [BufferLoadD16FormatX, BufferLoadD16FormatXy, BufferLoadD16FormatXyz, BufferLoadD16FormatXyzw],
        ],
        [
            [BufferStoreFormatX, BufferStoreFormatXy, BufferStoreFormatXyz, BufferStoreFormatXyzw],
            [BufferStoreD16FormatX, BufferStoreD16FormatXy, BufferStoreD16FormatXyz, BufferStoreD16FormatXyzw],
        ],
    ],
    [
        [
            [TbufferLoadFormatX, TbufferLoadFormatXy, TbufferLoadFormatXyz, TbufferLoadFormatXyzw],
            [TbufferLoadD16FormatX, TbufferLoadD16FormatXy, TbufferLoadD16FormatXyz, TbufferLoadD16FormatXyzw],
        ],
        [
            [TbufferStoreFormatX, TbufferStoreFormatXy, TbufferStoreFormatXyz, TbufferStoreFormatXyzw],
            [TbufferStoreD16FormatX, TbufferStoreD16FormatXy, TbufferStoreD16FormatXyz, TbufferStoreD16FormatXyzw],
        ],
    ],
];

fn atomic_opcode(operation: &str, ty: Type) -> Option<Opcode> {
    let by_width = match operation {
        "swap" => [BufferAtomicSwapB32, BufferAtomicSwapB64],
        "cmpswap" => [BufferAtomicCmpswapB32, BufferAtomicCmpswapB64],
        "add" => [BufferAtomicAddU32, BufferAtomicAddU64],
        "sub" => [BufferAtomicSubU32, BufferAtomicSubU64],
        "smin" => [BufferAtomicMinI32, BufferAtomicMinI64],
        "umin" => [BufferAtomicMinU32, BufferAtomicMinU64],
        "smax" => [BufferAtomicMaxI32, BufferAtomicMaxI64],
        "umax" => [BufferAtomicMaxU32, BufferAtomicMaxU64],
        "and" => [BufferAtomicAndB32, BufferAtomicAndB64],
        "or" => [BufferAtomicOrB32, BufferAtomicOrB64],
        "xor" => [BufferAtomicXorB32, BufferAtomicXorB64],
        "inc" => [BufferAtomicIncU32, BufferAtomicIncU64],
        "dec" => [BufferAtomicDecU32, BufferAtomicDecU64],
        "sub.clamp.u32" if ty == Type::I32 => return Some(BufferAtomicCsubU32),
        "fadd" if ty == Type::F16.vector(2) => return Some(BufferAtomicPkAddF16),
        "fadd" if ty == Type::BF16.vector(2) => return Some(BufferAtomicPkAddBf16),
        "fadd" => [BufferAtomicAddF32, BufferAtomicAddF64],
        "fmin" => [BufferAtomicMinF32, BufferAtomicMinF64],
        "fmax" => [BufferAtomicMaxF32, BufferAtomicMaxF64],
        _ => return None,
    };
    let fits = !ty.is_composite() && !ty.is_vector() && matches!(ty.bits(), 32 | 64);
    (fits && (operation == "swap" || ty.is_float() == operation.starts_with('f')))
        .then(|| by_width[ty.dwords() as usize - 1])
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Operation<'a> {
    Load,
    /// A load that is never merged with another, moved or left out.
    AtomicLoad,
    LoadToLds,
    Store,
    Atomic(&'a str),
}

/// What the name of a buffer intrinsic says.
#[derive(Clone, Copy)]
pub(super) struct Form<'a> {
    operation: Operation<'a>,
    has_index: bool,
    resource: Type,
    /// Texels are converted.
    has_format: bool,
    /// The format is in the instruction, and not in the resource.
    is_typed: bool,
}

impl<'a> Form<'a> {
    pub fn of(name: &'a str) -> Option<Form<'a>> {
        let (addressing, rest) = stem(name).split_once('.')?;
        let (resource, rest) = match rest.strip_prefix("ptr.") {
            Some(rest) => (Type::pointer(Space::BUFFER_RESOURCE), rest),
            None => (Type::I32.vector(4), rest),
        };
        let operation = match rest {
            "buffer.load" | "buffer.load.format" | "tbuffer.load" => Operation::Load,
            "buffer.store" | "buffer.store.format" | "tbuffer.store" => Operation::Store,
            "atomic.buffer.load" => Operation::AtomicLoad,
            "buffer.load.lds" | "buffer.load.async.lds" => Operation::LoadToLds,
            _ => Operation::Atomic(rest.strip_prefix("buffer.atomic.")?),
        };
        let is_typed = rest.starts_with('t');
        Some(Form {
            operation,
            has_index: addressing == "struct",
            resource,
            has_format: is_typed || rest.ends_with("format"),
            is_typed,
        })
    }

    /// The positions of the resource and the scalar offset among the arguments.
    pub fn scalar_operands(self) -> [usize; 2] {
        let (resource, between) = match self.operation {
            Operation::Load | Operation::AtomicLoad => (0, 0),
            Operation::LoadToLds => (0, 2),
            Operation::Atomic("cmpswap") => (2, 0),
            Operation::Store | Operation::Atomic(_) => (1, 0),
        };
        [resource, resource + between + usize::from(self.has_index) + 2]
    }
}

/// How an access uses the caches.
#[derive(Clone, Copy)]
pub(super) struct CachePolicy {
    pub bits: Bits,
    pub is_volatile: bool,
}

impl CachePolicy {
    /// Reads the last argument of a buffer or image intrinsic.
    pub fn take(arguments: &mut Arguments, target: &Target, is_atomic: bool) -> Result<CachePolicy> {
        /// Forbids merging neighbouring accesses, which these never are.
        const SWIZZLED: u32 = 1 << 3;
        const VOLATILE: u32 = 1 << 31;
        let given = arguments.field(32)?;
        let (mut bits, mut unknown) = (Bits::empty(), given & !(SWIZZLED | VOLATILE));
        // A processor has no bit for a cache that it does not have. An atomic's GLC only asks for the old value.
        for (position, bit, applies) in [
            (0, Bits::GLC, !is_atomic),
            (1, Bits::SLC, true),
            (2, Bits::DLC, target.generation() > Generation::Gfx9),
            (4, Bits::SC1, target.has(Feature::Gfx90aInstructions)),
        ] {
            bits.set(bit, applies && given >> position & 1 != 0);
            unknown &= !(1 << position);
        }
        let is_encodable =
            !is_atomic || !bits.contains(Bits::DLC) && (!bits.contains(Bits::SC1) || target.family == Family::Gfx942);
        if unknown != 0 || !is_encodable {
            return Err(arguments.refuse_last(format_args!("{given:#x}")).note("this access has no such cache policy"));
        }
        Ok(CachePolicy { bits, is_volatile: given & VOLATILE != 0 })
    }

    /// An access to global memory with this policy.
    pub fn access(self, opcode: Opcode) -> MachineOp {
        let op = MachineOp::new(opcode);
        let effect = if self.is_volatile { Effect::Writes } else { op.effect };
        // A resource may add the lane's number to the address.
        MachineOp {
            effect,
            memory: effects(Space::GLOBAL, effect == Effect::Writes),
            varies: true,
            is_volatile: self.is_volatile,
            ..op
        }
    }
}

/// Where in a buffer an access goes, and how.
struct Place {
    resource: Value,
    index: Option<Value>,
    offset: Value,
    scalar_offset: Value,
    control: Control,
    policy: CachePolicy,
}

impl Lowerer<'_> {
    pub(super) fn make_resource(&mut self, arguments: &mut Arguments) -> Result<Parts> {
        const STRIDE_SHIFT: u32 = 16;
        let base = arguments.take_if(|ty| ty.is_pointer() && !ty.is_vector() && ty.bits() == 64)?;
        let stride = arguments.take(Type::I16)?;
        let records = arguments.take_if(|ty| matches!(ty, Type::I32 | Type::I64))?;
        let flags = arguments.take(Type::I32)?;
        if arguments.result == Type::pointer(Space::BUFFER_POINTER) {
            return self.unsupported("a buffer pointer (address space 7)");
        }
        arguments.finish(arguments.result == Type::pointer(Space::BUFFER_RESOURCE))?;
        let (base, stride) = (self.dwords(base)?, self.one(stride)?);
        let dwords = [base[0], self.b.pack(STRIDE_SHIFT, base[1], stride), self.dwords(records)?[0], self.one(flags)?];
        Ok(self.parts_of_image(arguments.result, &dwords))
    }

    pub(super) fn buffer(&mut self, arguments: &mut Arguments) -> Result<Parts> {
        let form = Form::of(arguments.name).ok_or_else(|| arguments.unknown())?;
        match form.operation {
            Operation::Load | Operation::AtomicLoad => self.buffer_load(arguments, form),
            Operation::LoadToLds => self.buffer_load_to_lds(arguments, form),
            Operation::Store => self.buffer_store(arguments, form),
            Operation::Atomic(operation) => self.buffer_atomic(arguments, form, operation),
        }
    }

    /// Reads the arguments from the resource on.
    fn place(&mut self, arguments: &mut Arguments, form: Form) -> Result<Place> {
        let resource = arguments.take(form.resource)?;
        self.place_in(resource, arguments, form, |_| Ok(()))
    }

    /// `more` reads what stands between the offsets and the cache policy.
    fn place_in(
        &mut self,
        resource: Value,
        arguments: &mut Arguments,
        form: Form,
        more: impl FnOnce(&mut Arguments) -> Result<()>,
    ) -> Result<Place> {
        const FORMAT_BITS: u32 = 7;
        let index = form.has_index.then(|| self.one(arguments.take(Type::I32)?)).transpose()?;
        let (offset, scalar_offset) = (arguments.take(Type::I32)?, arguments.take(Type::I32)?);
        let control =
            if form.is_typed { Control::Typed { format: arguments.field(FORMAT_BITS)? as u8 } } else { Control::None };
        more(arguments)?;
        Ok(Place {
            resource: self.shared_operand(resource)?,
            index,
            offset: self.one(offset)?,
            scalar_offset: self.shared_operand(scalar_offset)?,
            control,
            policy: CachePolicy::take(arguments, &self.context.target, matches!(form.operation, Operation::Atomic(_)))?,
        })
    }

    /// The operands before the data, and the modifiers, of an access `start` bytes past `place`.
    fn buffer_address(&mut self, place: &Place, start: u32) -> (Parts, Modifiers) {
        let whole = self.b.add_bits(place.offset, start.into());
        let (base, constant) = match self.b.bits(whole) {
            Some(bits) => (self.b.dword(0), i64::from(bits as i32)),
            None => peel_constant(&self.b, whole),
        };
        // What does not fit is rounded, so that neighbouring accesses share it.
        let immediate = constant.max(0) & i64::from(*self.context.target.offsets(Format::Mubuf).end());
        let offset = if immediate == 0 { whole } else { self.b.add_bits(base, (constant - immediate) as u64) };
        self.buffer_operands(place, offset, immediate as i32)
    }

    fn buffer_operands(&mut self, place: &Place, offset: Value, immediate: i32) -> (Parts, Modifiers) {
        let offset = Some(offset).filter(|&offset| self.b.bits(offset) != Some(0));
        let mut bits = place.policy.bits;
        bits.set(Bits::IDXEN, place.index.is_some());
        bits.set(Bits::OFFEN, offset.is_some());
        let address: Parts = place.index.into_iter().chain(offset).collect();
        let address = if address.is_empty() { self.b.off() } else { self.b.join(&address) };
        (
            smallvec![place.resource, address, place.scalar_offset],
            Modifiers { immediate, bits, control: place.control, ..Modifiers::default() },
        )
    }

    fn buffer_load(&mut self, arguments: &mut Arguments, form: Form) -> Result<Parts> {
        let place = self.place(arguments, form)?;
        let with_status = arguments.paired_with(Type::I32);
        let ty = with_status.unwrap_or(arguments.result);
        let steps = steps(form, ty).filter(|steps| with_status.is_none() || steps.len() == 1 && !form.is_typed);
        arguments.finish(steps.is_some())?;
        if with_status.is_some() && self.context.target.has(Feature::Gfx90aInstructions) {
            return self.lacks("loads that return a status", |target| !target.has(Feature::Gfx90aInstructions));
        }
        let mut dwords = self.load_steps(
            &place,
            &steps.unwrap_or_default(),
            form.operation == Operation::AtomicLoad,
            with_status.is_some(),
        );
        let status = with_status.and_then(|_| dwords.pop());
        Ok(self.parts_of_image(ty, &dwords).into_iter().chain(status).collect())
    }

    fn load_steps(&mut self, place: &Place, steps: &[Step], is_atomic: bool, with_status: bool) -> Parts {
        let mut dwords = Parts::new();
        for &Step { opcode, start, bytes } in steps {
            let (mut operands, mut modifiers) = self.buffer_address(place, start);
            let (mut op, count) = (place.policy.access(opcode), bytes.div_ceil(4) as usize + usize::from(with_status));
            if is_atomic {
                (op.effect, op.memory) = (Effect::Writes, effects(Space::GLOBAL, true));
            }
            if with_status {
                modifiers.bits |= Bits::TFE;
                operands.push(self.zeros(count));
            }
            let loaded = self.modified(op, modifiers, tuple(count), &operands);
            if matches!(opcode, BufferLoadU8 | BufferLoadU16) && !with_status {
                self.b.learn(loaded, Known::at_most(low_bits(8 * bytes)));
            }
            match dwords.last_mut() {
                Some(last) if start % 4 != 0 => *last = self.b.pack(16, *last, loaded),
                _ => dwords.extend(self.b.pieces(loaded)),
            }
        }
        dwords
    }

    /// What the registers of a load with a status must hold before it, since it may write only some of them.
    pub(super) fn zeros(&mut self, count: usize) -> Value {
        let zeros: Parts = smallvec![self.b.dword(0); count];
        self.b.join(&zeros)
    }

    fn buffer_store(&mut self, arguments: &mut Arguments, form: Form) -> Result<Parts> {
        let steps = steps(form, arguments.next_type());
        let data = arguments.take_if(|_| steps.is_some())?;
        let (place, dwords) = (self.place(arguments, form)?, self.dwords(data)?);
        arguments.finish(arguments.result == Type::VOID)?;
        for Step { opcode, start, bytes } in steps.unwrap_or_default() {
            let (mut operands, modifiers) = self.buffer_address(&place, start);
            let data = self.b.join(&dwords[start as usize / 4..][..bytes.div_ceil(4) as usize]);
            operands.push(if start % 4 == 0 { data } else { self.b.lshr_by(data, 16) });
            self.modified(place.policy.access(opcode), modifiers, Type::VOID, &operands);
        }
        Ok(Parts::new())
    }

    fn buffer_atomic(&mut self, arguments: &mut Arguments, form: Form, operation: &str) -> Result<Parts> {
        let ty = arguments.result;
        let is_known = [Type::I32, Type::F32].into_iter().any(|ty| atomic_opcode(operation, ty).is_some());
        let opcode = atomic_opcode(operation, ty)
            .ok_or_else(|| if is_known { arguments.wrong_result() } else { arguments.unknown() })?;
        let mut data = self.dwords(arguments.take(ty)?)?;
        if operation == "cmpswap" {
            data.extend(self.dwords(arguments.take(ty)?)?);
        }
        let place = self.place(arguments, form)?;
        arguments.finish(true)?;
        self.require(opcode, arguments.call)?;
        let returns = match opcode {
            BufferAtomicAddF32 => Some(Feature::AtomicAddF32Return),
            BufferAtomicPkAddF16 => Some(Feature::AtomicPackedF16Return),
            _ => None,
        };
        if let Some(feature) = returns.filter(|&feature| !self.context.target.has(feature))
            && self.used_elements(arguments.value) != 0
        {
            return self.lacks(format_args!("a result for {arguments}"), |target| target.has(feature));
        }
        let (mut operands, modifiers) = self.buffer_address(&place, 0);
        operands.push(self.b.join(&data));
        // The old value takes the place of the data.
        let old = self.modified(place.policy.access(opcode), modifiers, tuple(data.len()), &operands);
        Ok(self.untuple(ty, old))
    }

    fn buffer_load_to_lds(&mut self, arguments: &mut Arguments, form: Form) -> Result<Parts> {
        let (resource, destination) = (arguments.take(form.resource)?, arguments.pointer(Space::LOCAL)?);
        let (bytes, mut immediate) = (self.lds_transfer_size(arguments)?, 0);
        let width = self.context.target.offsets(Format::Mubuf).end().count_ones();
        let place = self
            .place_in(resource, arguments, form, |arguments| arguments.field(width).map(|given| immediate = given))?;
        arguments.finish(arguments.result == Type::VOID)?;
        // The immediate moves the destination too, so no constant may join it.
        let (mut operands, mut modifiers) = self.buffer_operands(&place, place.offset, immediate as i32);
        modifiers.bits |= Bits::LDS;
        operands.push(self.one(destination)?);
        self.transfer_to_lds(access_opcode(Format::Mubuf, false, bytes, false), place.policy, modifiers, &operands)
    }

    /// `s.buffer.load`, which reads what never changes. The scalar cache serves whole dwords at one offset.
    pub(super) fn scalar_buffer_load(&mut self, arguments: &mut Arguments) -> Result<Parts> {
        const MOST_DWORDS: u32 = 16;
        let (ty, target) = (arguments.result, self.context.target);
        let (resource, given) = (arguments.take(Type::I32.vector(4))?, arguments.take(Type::I32)?);
        let policy = CachePolicy::take(arguments, &target, false)?;
        let steps = plain_steps(ty, false).filter(|_| ty.dwords() <= MOST_DWORDS);
        arguments.finish(steps.is_some())?;
        let (resource, offset) = (self.shared_operand(resource)?, self.one(given)?);
        if self.uniformity.is_divergent(given)
            || !ty.bits().is_multiple_of(32)
            || policy.is_volatile
            || !(Bits::GLC | Bits::DLC).contains(policy.bits)
        {
            let place =
                Place { resource, index: None, offset, scalar_offset: self.b.dword(0), control: Control::None, policy };
            let dwords = self.load_steps(&place, &steps.unwrap_or_default(), false, false);
            return Ok(self.parts_of_image(ty, &dwords));
        }
        let count = ty.dwords().next_power_of_two();
        let opcode =
            [SBufferLoadB32, SBufferLoadB64, SBufferLoadB128, SBufferLoadB256, SBufferLoadB512][count.ilog2() as usize];
        let constant = self.b.bits(offset).filter(|&bits| bits <= *target.offsets(Format::Smem).end() as u64);
        let operands = [resource, if constant.is_some() { self.b.off() } else { offset }];
        let modifiers =
            Modifiers { immediate: constant.unwrap_or(0) as i32, bits: policy.bits, ..Modifiers::default() };
        let loaded = self.modified(MachineOp::new(opcode), modifiers, tuple(count as usize), &operands);
        Ok(self.untuple(ty, loaded))
    }
}

/// One instruction of a load or store.
#[derive(Clone, Copy)]
struct Step {
    opcode: Opcode,
    start: u32,
    bytes: u32,
}

type Steps = smallvec::SmallVec<[Step; 2]>;

/// The instructions that move a value of `ty`, if any can.
fn steps(form: Form, ty: Type) -> Option<Steps> {
    let is_store = form.operation == Operation::Store;
    if !form.has_format {
        return plain_steps(ty, is_store);
    }
    if ty.is_composite() || !matches!(ty.element_bits(), 16 | 32) {
        return None;
    }
    let by_length = FORMATTED[usize::from(form.is_typed)][usize::from(is_store)][usize::from(ty.element_bits() == 16)];
    Some(smallvec![Step { opcode: *by_length.get(ty.length() as usize - 1)?, start: 0, bytes: ty.bits() / 8 }])
}

fn plain_steps(ty: Type, is_store: bool) -> Option<Steps> {
    if ty.is_composite() || ty == Type::VOID || !ty.bits().is_multiple_of(8) {
        return None;
    }
    let (mut steps, mut start, end) = (Steps::new(), 0, ty.bits() / 8);
    while let Some(bytes) = [16, 12, 8, 4, 2, 1].into_iter().find(|bytes| start + bytes <= end) {
        steps.push(Step { opcode: access_opcode(Format::Mubuf, is_store, bytes, false), start, bytes });
        start += bytes;
    }
    Some(steps)
}
