//! Random accesses through buffer resources, each wholly in range or wholly out of it.

use wavelc_isel::ir::{Space, Type};
use wavelc_targets::Generation;

use super::Features;
use super::body::Body;
use super::memory::{AREA_BYTES, INPUT_WORDS, ITEM_BYTES, global};
use super::types::{self, Operand, Spread, spell};

/// Where a lane's bytes are in a buffer.
struct View {
    base: Operand,
    /// With a stride, `start` is an index. Without, it is an offset.
    stride: u32,
    records: u32,
    start: Operand,
    extent: u32,
}

impl Body<'_> {
    fn input_view(&mut self) -> View {
        let (base, bytes) = (global("%in", Spread::Uniform), 4 * INPUT_WORDS);
        match self.dice.chance(30) {
            true => {
                View { base, stride: 32, records: bytes / 32, start: self.index(Type::I32, bytes / 32), extent: 32 }
            }
            false => View { base, stride: 0, records: bytes, start: Operand::int32(0), extent: bytes },
        }
    }

    /// The work-item's area in the output, through a resource of its own or one for the wave.
    fn own_view(&mut self) -> View {
        let mine = global("%mine", Spread::Varying);
        if self.dice.chance(25) {
            return View { base: mine, stride: 0, records: AREA_BYTES, start: Operand::int32(0), extent: AREA_BYTES };
        }
        let address = self.cast("ptrtoint", &mine, Type::I64);
        let lowest = self.apply("amdgcn.readfirstlane", &[&address]).with_spread(Spread::Uniform);
        let (base, distance) = (self.cast("inttoptr", &lowest, mine.ty), self.binary("sub", &address, &lowest));
        let (start, lanes) = (self.resize(&distance, Type::I32), self.plan.target.wave.lanes());
        if self.dice.chance(60) {
            return View { base, stride: 0, records: lanes * ITEM_BYTES, start, extent: AREA_BYTES };
        }
        let start = self.with_constant("udiv", &start, ITEM_BYTES);
        View { base, stride: ITEM_BYTES, records: lanes, start, extent: AREA_BYTES }
    }

    /// As a `ptr addrspace(8)` or as four dwords.
    fn resource(&mut self, view: &View, is_pointer: bool) -> Operand {
        const DWORD_FORMAT_GFX9: u32 = 0x0002_0000;
        const DWORD_FORMAT: u32 = 0x0101_4000;
        const CHECKS_OFFSET: u32 = 3 << 28;
        let flags = Operand::int32(match (self.plan.target.generation(), view.stride) {
            (Generation::Gfx9, _) => DWORD_FORMAT_GFX9,
            (_, 0) => DWORD_FORMAT | CHECKS_OFFSET,
            _ => DWORD_FORMAT,
        });
        if is_pointer {
            let ty = Type::pointer(Space::BUFFER_RESOURCE);
            let stride = Operand::integer(Type::I16, view.stride.into());
            let records = Operand::integer(Type::I64, view.records.into());
            let arguments = [&view.base, &stride, &records, &flags];
            return self.intrinsic(ty, "amdgcn.make.buffer.rsrc", &[ty, view.base.ty], &arguments);
        }
        let address = self.cast("ptrtoint", &view.base, Type::I64);
        let first = self.with_constant("or", &address, u64::from(view.stride) << 48);
        let high = self.with_constant("lshr", &first, 32_u32);
        let [low, high] = [first, high].map(|half| self.resize(&half, Type::I32));
        let dwords = [low, high, Operand::int32(view.records), flags];
        let poison = Operand::new("poison", Type::I32.vector(4), Spread::Uniform);
        dwords.iter().enumerate().fold(poison, |whole, (index, dword)| self.with_member(&whole, dword, index))
    }

    pub fn buffer_access(&mut self) {
        let operation = self.dice.word("input input load store store atomic");
        let view = if operation == "input" { self.input_view() } else { self.own_view() };
        let (narrow, vectors) = (self.plan.weight(Features::SUBDWORD, 2), self.plan.weight(Features::VECTORS, 4));
        let ty = match operation {
            "atomic" => self.dice.pick(&[Type::I32, Type::I32, Type::I64]),
            _ => self.dice.weighted(&[
                (5, Type::I32),
                (1, Type::I64),
                (narrow, self.dice.pick(&[Type::I8, Type::I16])),
                (vectors, self.dice.pick(&[Type::I32, Type::I32, Type::I16]).vector(self.dice.pick(&[2, 4]))),
            ]),
        };
        let is_scalar = operation == "input" && view.stride == 0 && ty.element() == Type::I32 && self.dice.chance(30);
        let is_pointer = !is_scalar && self.dice.chance(60);
        let resource = self.resource(&view, is_pointer);

        // A third of the extent for each of the variable offset, the constant and the scalar offset.
        let (size, places) = (ty.bits() / 8, (view.extent * 8 / ty.bits()).div_ceil(3));
        let index = self.index(Type::I32, places);
        let offset = self.with_constant("mul", &index, size);
        let offset = self.with_constant("add", &offset, size * self.dice.roll(0..=places - 1));
        let scalar_index = self.within(self.plan.spread().min(self.limit), |body| body.index(Type::I32, places));
        let scalar_offset = self.with_constant("mul", &scalar_index, size * self.dice.roll(0..=1));
        let mut checked = if view.stride == 0 { self.binary("add", &view.start, &offset) } else { view.start.clone() };
        if self.dice.chance(40) {
            let (is_wanted, beyond) = (self.condition(), self.dice.pick(&[view.records, 1 << 31]));
            checked = self.select(&is_wanted, &checked, &Operand::int32(beyond));
        }
        let policy = Operand::int32(if is_scalar { 0 } else { self.dice.pick(&[0, 0, 2]) });
        let place = match view.stride {
            _ if is_scalar => vec![&resource, &checked, &policy],
            0 => vec![&resource, &checked, &scalar_offset, &policy],
            _ => vec![&resource, &checked, &offset, &scalar_offset, &policy],
        };

        let (name, data) = match operation {
            "store" => ("store".into(), 1),
            "atomic" if self.dice.chance(20) => ("atomic.cmpswap".into(), 2),
            "atomic" => (format!("atomic.{}", self.dice.word("swap add sub and or xor smin umax inc dec")), 1),
            _ => ("load".into(), 0),
        };
        let data: Vec<_> = (0..data).map(|_| self.any(ty)).collect();
        let family = if is_scalar {
            "s"
        } else if view.stride == 0 {
            "raw"
        } else {
            "struct"
        };
        let name = format!("amdgcn.{family}{}.buffer.{name}", if is_pointer { ".ptr" } else { "" });
        let arguments: Vec<_> = data.iter().chain(place).collect();
        if operation == "store" {
            let (suffix, list) = (types::suffix(ty), types::list(arguments));
            return self.line(format_args!("call {} @llvm.{name}{suffix}({list})", spell(Type::VOID)));
        }
        let result = self.intrinsic(ty, &name, &[ty], &arguments);
        self.keep(if operation == "input" { result } else { result.with_spread(Spread::Varying) });
    }
}
