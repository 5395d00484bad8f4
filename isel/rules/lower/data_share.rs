//! The intrinsics of the local and global data shares: counters, wave synchronisation, transposing reads, and loads
//! from memory straight into LDS.
//!
//! What they take in M0 is the same in all lanes, by their definitions.

use smallvec::smallvec;
use wavelc_targets::{Bits, Feature, Format, Generation, Modifiers, Opcode, Opcode::*};

use super::Lowerer;
use super::arguments::{Arguments, stem};
use super::buffer::CachePolicy;
use crate::diagnostic::Result;
use crate::ir::{Convention, Effect, Space, Type, Value};
use crate::rules::address::peel_constant;
use crate::rules::select::{access_opcode, effects};
use crate::rules::{Build, MachineOp, Parts, tuple};

fn on_data_share(opcode: Opcode) -> MachineOp {
    MachineOp { effect: Effect::Writes, memory: effects(Space::LOCAL, true), varies: true, ..MachineOp::new(opcode) }
}

impl Lowerer<'_> {
    pub(super) fn data_share(&mut self, arguments: &mut Arguments) -> Result<Parts> {
        type Rule<'a> = fn(&mut Lowerer<'a>, &mut Arguments, Opcode) -> Result<Parts>;
        let (rule, opcode): (Rule, _) = match stem(arguments.name) {
            "global.load.lds" | "global.load.async.lds" | "load.to.lds" => return self.global_load_to_lds(arguments),
            "ds.append" => (Self::count_lanes, DsAppend),
            "ds.consume" => (Self::count_lanes, DsConsume),
            "ds.ordered.add" | "ds.ordered.swap" => (Self::ordered_count, DsOrderedCount),
            "ds.gws.init" => (Self::synchronize_waves, DsGwsInit),
            "ds.gws.barrier" => (Self::synchronize_waves, DsGwsBarrier),
            "ds.gws.sema.v" => (Self::synchronize_waves, DsGwsSemaV),
            "ds.gws.sema.p" => (Self::synchronize_waves, DsGwsSemaP),
            "ds.gws.sema.br" => (Self::synchronize_waves, DsGwsSemaBr),
            "ds.gws.sema.release.all" => (Self::synchronize_waves, DsGwsSemaReleaseAll),
            "ds.read.tr4.b64" => (Self::read_transposed, DsReadB64TrB4),
            "ds.read.tr6.b96" => (Self::read_transposed, DsReadB96TrB6),
            "ds.read.tr8.b64" => (Self::read_transposed, DsReadB64TrB8),
            "ds.read.tr16.b64" => (Self::read_transposed, DsReadB64TrB16),
            _ => return Err(arguments.unknown()),
        };
        self.require(opcode, arguments.call)?;
        rule(self, arguments, opcode)
    }

    /// An address, and the part of it that an instruction's offset can hold.
    fn data_share_address(&mut self, pointer: Value) -> Result<(Value, Modifiers)> {
        let pointer = self.one(pointer)?;
        let (base, constant) = peel_constant(&self.b, pointer);
        let fits = self.context.target.offsets(Format::Ds).contains(&(constant as i32));
        Ok(if fits {
            (base, Modifiers { immediate: constant as i32, ..Modifiers::default() })
        } else {
            (pointer, Modifiers::default())
        })
    }

    fn count_lanes(&mut self, arguments: &mut Arguments, opcode: Opcode) -> Result<Parts> {
        let is_global = arguments.next_type() == Type::pointer(Space::REGION);
        let counter = arguments.pointer(if is_global { Space::REGION } else { Space::LOCAL })?;
        // The last argument says whether it is volatile, and it is never moved or left out anyway.
        arguments.flag()?;
        arguments.finish(arguments.result == Type::I32)?;
        if is_global && !self.context.target.has(Feature::Gds) {
            return self.lacks("a global data share", |target| target.has(Feature::Gds));
        }
        let (address, mut modifiers) = self.data_share_address(counter)?;
        modifiers.bits.set(Bits::GDS, is_global);
        Ok(smallvec![self.modified(on_data_share(opcode), modifiers, Type::I32, &[address])])
    }

    fn ordered_count(&mut self, arguments: &mut Arguments, opcode: Opcode) -> Result<Parts> {
        const INDEX_BITS: u32 = 6;
        const COUNT_SHIFT: u32 = 24;
        let (address, value) = (arguments.pointer(Space::REGION)?, arguments.take(Type::I32)?);
        // An ordering, a scope and whether it is volatile, none of which the instruction depends on.
        (0..3).try_for_each(|_| arguments.field(32).map(drop))?;
        let packed = arguments.field(32)?;
        let (index, dwords) = (packed & ((1 << COUNT_SHIFT) - 1), packed >> COUNT_SHIFT);
        let counts = if self.context.since(Generation::Gfx10) { 1..=4 } else { 0..=0 };
        if index >> INDEX_BITS != 0 || !counts.contains(&dwords) {
            return Err(arguments
                .refuse_last(format_args!("{packed:#x}"))
                .note("it is an index below 64, and from gfx10 on a count of 1 to 4 in its top byte"));
        }
        let (releases, is_done) = (arguments.flag()?, arguments.flag()?);
        if is_done && !releases {
            return Err(arguments.refuse_last("true").note("a wave that is done must also release"));
        }
        arguments.finish(arguments.result == Type::I32)?;
        let is_pixel_shader =
            self.context.declaration.convention == Convention::PixelShader && !self.context.since(Generation::Gfx11);
        let flags = [(releases, 8), (is_done, 9), (is_pixel_shader, 10), (arguments.name.contains("swap"), 12)];
        let offset = flags
            .into_iter()
            .fold(index << 2 | dwords.saturating_sub(1) << 14, |bits, (on, bit)| bits | u32::from(on) << bit);
        let operands = [self.one(value)?, self.one(address)?];
        let modifiers = Modifiers { immediate: offset as i32, bits: Bits::GDS, ..Modifiers::default() };
        Ok(smallvec![self.modified(on_data_share(opcode), modifiers, Type::I32, &operands)])
    }

    fn synchronize_waves(&mut self, arguments: &mut Arguments, opcode: Opcode) -> Result<Parts> {
        const RESOURCE_SHIFT: u64 = 16;
        let mut operands = Parts::new();
        for _ in 0..=opcode.info().uses.len() {
            operands.push(self.one(arguments.take(Type::I32)?)?);
        }
        arguments.finish(arguments.result == Type::VOID)?;
        let resource = operands.len() - 1;
        operands[resource] = self.b.shl_by(operands[resource], RESOURCE_SHIFT);
        self.modified(
            on_data_share(opcode),
            Modifiers { bits: Bits::GDS, ..Modifiers::default() },
            Type::VOID,
            &operands,
        );
        // The hardware needs a wait for everything right after it.
        self.effect(SWaitcnt, 0, &[])
    }

    fn read_transposed(&mut self, arguments: &mut Arguments, opcode: Opcode) -> Result<Parts> {
        let (pointer, ty) = (arguments.pointer(Space::LOCAL)?, arguments.result);
        arguments.finish(self.fills(ty, opcode.info().defs[0].ty))?;
        let (address, modifiers) = self.data_share_address(pointer)?;
        // It reads other lanes' addresses, so it must stay among the same lanes as if it wrote.
        let op = MachineOp { memory: effects(Space::LOCAL, false), ..on_data_share(opcode) };
        let read = self.modified(op, modifiers, tuple(ty.dwords() as usize), &[address]);
        Ok(self.untuple(ty, read))
    }

    /// Reads the argument that says how many bytes each lane loads into LDS.
    pub(super) fn lds_transfer_size(&mut self, arguments: &mut Arguments) -> Result<u32> {
        let bytes = arguments.field(32)?;
        let feature = match bytes {
            1 | 2 | 4 => Feature::LoadToLds,
            12 | 16 => Feature::Gfx950Instructions,
            _ => return Err(arguments.refuse_last(bytes).note("the size is 1, 2, 4, 12 or 16 bytes")),
        };
        if self.context.target.has(feature) {
            Ok(bytes)
        } else {
            self.lacks(format_args!("{bytes}-byte loads into LDS"), |target| target.has(feature))
        }
    }

    /// The last operand is the address in LDS.
    pub(super) fn transfer_to_lds(
        &mut self,
        opcode: Opcode,
        policy: CachePolicy,
        modifiers: Modifiers,
        operands: &[Value],
    ) -> Result<Parts> {
        let op = policy.access(opcode);
        let memory = effects(Space::GLOBAL, policy.is_volatile) | effects(Space::LOCAL, true);
        self.modified(MachineOp { effect: Effect::Writes, memory, ..op }, modifiers, Type::VOID, operands);
        Ok(Parts::new())
    }

    fn global_load_to_lds(&mut self, arguments: &mut Arguments) -> Result<Parts> {
        let target = self.context.target;
        if arguments.next_type() == Type::pointer(Space::BUFFER_POINTER) {
            return self.unsupported("a buffer pointer (address space 7)");
        }
        let (source, destination) = (arguments.pointer(Space::GLOBAL)?, arguments.pointer(Space::LOCAL)?);
        let (bytes, offset) = (self.lds_transfer_size(arguments)?, arguments.field(32)? as i32);
        let policy = CachePolicy::take(arguments, &target, false)?;
        arguments.finish(arguments.result == Type::VOID)?;
        // The offset moves both ends.
        let immediate = if target.offsets(Format::Global).contains(&offset) { offset } else { 0 };
        let [source, destination] = [self.one(source)?, self.one(destination)?]
            .map(|end| self.b.add_bits(end, i64::from(offset - immediate) as u64));
        let no_base = self.b.off();
        let own = match bytes {
            1 => GlobalLoadLdsUbyte,
            2 => GlobalLoadLdsUshort,
            4 => GlobalLoadLdsDword,
            12 => GlobalLoadLdsDwordx3,
            _ => GlobalLoadLdsDwordx4,
        };
        let (opcode, bits) = if target.supports(own) {
            (own, policy.bits)
        } else {
            (access_opcode(Format::Global, false, bytes, false), policy.bits | Bits::LDS)
        };
        self.transfer_to_lds(
            opcode,
            policy,
            Modifiers { immediate, bits, ..Modifiers::default() },
            &[source, no_base, destination],
        )
    }
}
