//! Image loads, stores, atomics and samples. The operation's row says what its address is made of.

use smallvec::smallvec;
use wavelc_targets::{
    Bits, Control, Family, Feature, Generation, IMAGE_DIMENSIONS, ImageParts, Modifiers, Opcode, OperandType, Traits,
};

use super::Lowerer;
use super::arguments::{Arguments, stem};
use super::buffer::CachePolicy;
use crate::diagnostic::Result;
use crate::ir::{Convention, Type, Value};
use crate::rules::{Build, Parts, tuple};

/// In the order of the `dim` field.
const DIMENSIONS: &str = "1d 2d 3d cube 1darray 2darray 2dmsaa 2darraymsaa";
const MOST_SEPARATE_ADDRESSES: usize = 5;
const COMPONENTS: u32 = 4;
const RESOURCE: Type = Type::I32.vector(8);
const SAMPLER: Type = Type::I32.vector(4);

/// The positions of the resource and the sampler among `count` arguments.
pub(super) fn scalar_operands(name: &str, count: usize) -> [usize; 2] {
    let from_end = match name.split('.').nth(1) {
        Some("sample" | "gather4" | "getlod") => [5, 4],
        Some("bvh") => [1, 1],
        _ => [3, 3],
    };
    from_end.map(|distance| count.wrapping_sub(distance))
}

/// An image instruction, as far as its arguments have been read.
struct Request {
    opcode: Opcode,
    dim: u8,
    bits: Bits,
    addresses: Parts,
}

impl Lowerer<'_> {
    pub(super) fn image_intrinsic(&mut self, arguments: &mut Arguments) -> Result<Parts> {
        let name = stem(arguments.name).trim_start_matches("image.");
        if name == "bvh.intersect.ray" {
            return self.intersect_ray(arguments);
        }
        let (operation, dimension) = name.rsplit_once('.').unwrap_or_default();
        let dim = DIMENSIONS.split(' ').position(|known| known == dimension).ok_or_else(|| arguments.unknown())?;
        let opcode = self.image_opcode(arguments, operation, dimension)?;
        let mut request = Request { opcode, dim: dim as u8, bits: Bits::empty(), addresses: Parts::new() };
        let is_layered = dimension == "cube" || dimension.contains("array");
        request.bits.set(Bits::ARRAY, is_layered && self.context.target.generation() == Generation::Gfx9);

        let (is_atomic, is_store) = (opcode.is(Traits::ATOMIC), opcode.is(Traits::STORES));
        let mut data = Parts::new();
        let written = arguments.next_type();
        if is_atomic {
            let is_float = opcode.is(Traits::FLOAT_ATOMIC);
            let fits = |ty: Type| {
                matches!(ty.bits(), 32 | 64)
                    && !ty.is_vector()
                    && (ty.is_float() == is_float || operation == "atomic.swap")
            };
            data = self.dwords(arguments.take_if(fits)?)?;
            if operation == "atomic.cmpswap" {
                data.extend(self.dwords(arguments.take(written)?)?);
            }
        } else if is_store {
            data = self.dwords(arguments.take_if(|ty| is_texel(opcode, ty))?)?;
        }
        let dmask = if is_atomic { (1 << data.len()) - 1 } else { arguments.field(COMPONENTS)? };
        if opcode.is_gather(self.context.target.family) && dmask.count_ones() != 1 {
            return Err(arguments.refuse_last(dmask).note("a gather reads one component"));
        }
        self.image_addresses(arguments, &mut request, operation)?;
        let resource = self.shared_operand(arguments.take(RESOURCE)?)?;
        let sampler = if has_sampler(opcode) { self.shared_operand(arguments.take(SAMPLER)?)? } else { self.b.off() };
        request.bits.set(Bits::UNORM, !has_sampler(opcode) || arguments.flag()?);
        self.failure_control(arguments, &mut request)?;
        let policy = CachePolicy::take(arguments, &self.context.target, is_atomic)?;
        if !is_store {
            return self.image_load(arguments, request, dmask, [resource, sampler], policy);
        }

        arguments.finish(arguments.result == if is_atomic { written } else { Type::VOID })?;
        if !is_atomic {
            request.bits.set(Bits::D16, written.element_bits() == 16);
            data.resize(
                (dmask.count_ones().max(1) * written.element_bits()).div_ceil(32) as usize,
                self.b.undef(Type::I32),
            );
        }
        let (ty, data) = (if is_atomic { tuple(data.len()) } else { Type::VOID }, self.b.join(&data));
        let old = self.image_instruction(request, dmask, [resource, sampler, data], policy, ty);
        Ok(self.returned(arguments.result, old))
    }

    fn image_opcode(&mut self, arguments: &Arguments, operation: &str, dimension: &str) -> Result<Opcode> {
        let target = self.context.target;
        let opcode = match operation {
            "getresinfo" => Some(Opcode::ImageGetResinfo),
            "getlod" => Some(Opcode::ImageGetLod),
            "msaa.load.x" => Some(Opcode::ImageMsaaLoad),
            _ => self.opcode_named("image_", operation, ""),
        };
        let is_multisampled = dimension.ends_with("msaa");
        let exists = |&opcode: &Opcode| match opcode {
            Opcode::ImageMsaaLoad => is_multisampled,
            _ if opcode.is_ray_tracing() || opcode.image_parts().contains(ImageParts::G16) => false,
            _ => !is_multisampled || !has_sampler(opcode) && !operation.contains("mip"),
        };
        let opcode = opcode.filter(exists).ok_or_else(|| arguments.unknown())?;
        self.require(opcode, arguments.call)?;
        // One mnemonic reads one sample's components on gfx10, and one component of four samples on gfx11.
        let wants_gather = operation == "msaa.load";
        if opcode == Opcode::ImageMsaaLoad && opcode.is_gather(target.family) != wants_gather {
            return self
                .lacks(arguments, |target| target.supports(opcode) && opcode.is_gather(target.family) == wants_gather);
        }
        let is_explicit = opcode.image_parts().contains(ImageParts::GRADIENTS)
            || operation.split('.').any(|word| matches!(word, "l" | "lz"));
        if has_sampler(opcode) && !is_explicit && self.context.declaration.convention == Convention::PixelShader {
            return self.unsupported(format_args!("whole-quad mode, which {arguments} needs in a pixel shader,"));
        }
        Ok(opcode)
    }

    fn image_addresses(&mut self, arguments: &mut Arguments, request: &mut Request, operation: &str) -> Result<()> {
        let (parts, sampled) = (request.opcode.image_parts(), has_sampler(request.opcode));
        let (coordinates, with_gradients) = IMAGE_DIMENSIONS[usize::from(request.dim)];
        let has = |part| u8::from(parts.contains(part));
        let widths = if sampled { [Type::F32, Type::F16] } else { [Type::I32, Type::I16] };
        let addresses = &mut request.addresses;
        self.address_group(arguments, has(ImageParts::OFFSET), &[Type::I32], addresses)?;
        let bias = self.address_group(arguments, has(ImageParts::BIAS), &widths, addresses)?;
        self.address_group(arguments, has(ImageParts::COMPARE), &[Type::F32], addresses)?;
        let gradients =
            self.address_group(arguments, has(ImageParts::GRADIENTS) * with_gradients, &widths, addresses)?;
        self.address_group(arguments, has(ImageParts::GRADIENTS) * with_gradients, gradients.as_slice(), addresses)?;
        // The bias is as wide as the coordinates, and on gfx9 so are the gradients.
        let has_g16 = self.context.since(Generation::Gfx10);
        let prescribed = bias.or(gradients.filter(|_| !has_g16));
        let allowed = if prescribed.is_some() { prescribed.as_slice() } else { &widths };
        let count = has(ImageParts::COORDINATES) * coordinates + has(ImageParts::LEVEL);
        let coordinate = self.address_group(arguments, count, allowed, addresses)?;
        request.bits.set(Bits::A16, coordinate == Some(widths[1]));
        if has_g16 && gradients == Some(Type::F16) {
            request.opcode = self.opcode_named("image_", operation, "_g16").ok_or_else(|| arguments.unknown())?;
            self.require(request.opcode, arguments.call)?;
        }
        Ok(())
    }

    /// Reads `count` arguments of one of the `allowed` types, and gives that type. Halves go two to a dword.
    fn address_group(
        &mut self,
        arguments: &mut Arguments,
        count: u8,
        allowed: &[Type],
        dwords: &mut Parts,
    ) -> Result<Option<Type>> {
        let ty = arguments.next_type();
        for index in 0..count {
            let address = self.one(arguments.take_if(|given| given == ty && allowed.contains(&ty))?)?;
            match dwords.last_mut() {
                Some(last) if ty.bits() == 16 && index % 2 == 1 => *last = self.b.pack(16, *last, address),
                _ => dwords.push(address),
            }
        }
        Ok((count > 0).then_some(ty))
    }

    /// Reads the argument that asks for a status beside the texel.
    fn failure_control(&mut self, arguments: &mut Arguments, request: &mut Request) -> Result<()> {
        request.bits |= match arguments.field(2)? {
            0 => return Ok(()),
            _ if request.opcode.is(Traits::STORES) => {
                return self.unsupported("a status from an image store or atomic");
            }
            1 => Bits::TFE,
            2 => return self.unsupported("`lwe` without `tfe`"),
            _ => Bits::TFE | Bits::LWE,
        };
        if self.context.target.has(Feature::Gfx90aInstructions) {
            return self.lacks("loads that return a status", |target| !target.has(Feature::Gfx90aInstructions));
        }
        Ok(())
    }

    fn image_load(
        &mut self,
        arguments: &Arguments,
        mut request: Request,
        mut dmask: u32,
        [resource, sampler]: [Value; 2],
        policy: CachePolicy,
    ) -> Result<Parts> {
        let (target, with_status) = (self.context.target, request.bits.contains(Bits::TFE));
        let ty = if with_status { arguments.paired_with(Type::I32).unwrap_or(Type::VOID) } else { arguments.result };
        let is_gather = request.opcode.is_gather(target.family);
        let components = if is_gather { COMPONENTS } else { dmask.count_ones() };
        arguments.finish(is_texel(request.opcode, ty) && ty.length() >= components)?;
        let is_d16 = ty.element_bits() == 16;
        if is_gather && is_d16 && target.has(Feature::ImageGatherD16Bug) {
            return self.lacks("a gather of 16-bit texels that works", |target| {
                target.supports(request.opcode) && !target.has(Feature::ImageGatherD16Bug)
            });
        }
        // A bit for each element of the result that is loaded.
        let mut loaded = (1 << components) - 1;
        if !is_gather && self.context.optimizes && !policy.is_volatile {
            loaded &= self.used_elements(arguments.value);
            let chosen = (0..COMPONENTS).filter(|component| dmask >> component & 1 != 0).enumerate();
            dmask = chosen.filter(|(element, _)| loaded >> element & 1 != 0).map(|(_, component)| 1 << component).sum();
        }
        request.bits.set(Bits::D16, is_d16);
        let texel = ty.element().vector(loaded.count_ones().max(1));
        let count = texel.dwords() as usize + usize::from(with_status);
        let initial = if with_status { self.zeros(count) } else { self.b.off() };
        let result = self.image_instruction(request, dmask.max(1), [resource, sampler, initial], policy, tuple(count));
        let mut dwords = self.b.pieces(result);
        let status = if with_status { dwords.pop() } else { None };
        let mut elements = self.split(texel, &dwords).into_iter();
        let undefined = self.b.undef(Type::I32);
        let element =
            |index| (loaded >> index & 1 != 0).then(|| elements.next()).flatten().unwrap_or(smallvec![undefined]);
        let elements: Vec<Parts> = (0..ty.length()).map(element).collect();
        Ok(self.assemble(ty, &elements).into_iter().chain(status).collect())
    }

    fn image_instruction(
        &mut self,
        request: Request,
        dmask: u32,
        leading: [Value; 3],
        policy: CachePolicy,
        ty: Type,
    ) -> Value {
        let Request { opcode, dim, bits, addresses } = request;
        let target = self.context.target;
        // On gfx11 the last of the separate addresses may be a tuple.
        let is_separate = target.has(Feature::Nsa)
            && !opcode.is_ray_tracing()
            && (addresses.len() <= MOST_SEPARATE_ADDRESSES || target.family == Family::Gfx11);
        let (singles, rest) =
            addresses.split_at(if is_separate { addresses.len().min(MOST_SEPARATE_ADDRESSES) - 1 } else { 0 });
        let mut operands: Parts = leading.into_iter().chain(singles.iter().copied()).collect();
        operands.push(self.b.join(rest));
        let control =
            Control::Image { dmask: dmask as u8, dim: if self.context.since(Generation::Gfx10) { dim } else { 0 } };
        self.modified(
            policy.access(opcode),
            Modifiers { bits: bits | policy.bits, control, ..Modifiers::default() },
            ty,
            &operands,
        )
    }

    fn intersect_ray(&mut self, arguments: &mut Arguments) -> Result<Parts> {
        const POINT: Type = Type::F32.vector(3);
        let opcode = if arguments.next_type() == Type::I64 {
            Opcode::ImageBvh64IntersectRay
        } else {
            Opcode::ImageBvhIntersectRay
        };
        self.require(opcode, arguments.call)?;
        let mut addresses = self.dwords(arguments.take_if(|ty| matches!(ty, Type::I32 | Type::I64))?)?;
        for ty in [Type::F32, POINT, POINT, POINT] {
            if arguments.next_type() == Type::F16.vector(3) {
                return self.unsupported("a ray with a 16-bit direction");
            }
            addresses.extend(self.dwords(arguments.take(ty)?)?);
        }
        let (resource, absent) = (self.shared_operand(arguments.take(SAMPLER)?)?, self.b.off());
        arguments.finish(arguments.result == Type::I32.vector(COMPONENTS))?;
        let request = Request { opcode, dim: 0, bits: opcode.default_modifiers(&self.context.target).bits, addresses };
        let policy = CachePolicy { bits: Bits::empty(), is_volatile: false };
        let hit = self.image_instruction(
            request,
            (1 << COMPONENTS) - 1,
            [resource, absent, absent],
            policy,
            arguments.result,
        );
        Ok(self.untuple(arguments.result, hit))
    }
}

fn has_sampler(opcode: Opcode) -> bool {
    opcode.info().uses[1].ty == OperandType::Dwords(SAMPLER.dwords() as u8)
}

fn is_texel(opcode: Opcode, ty: Type) -> bool {
    !ty.is_composite()
        && ty.length() <= COMPONENTS
        && (ty.element_bits() == 32 || ty.element_bits() == 16 && !opcode.is(Traits::NO_D16))
}
