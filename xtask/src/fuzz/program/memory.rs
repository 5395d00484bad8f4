//! Random accesses to memory. A work-item writes only its own areas.

use wavelc_isel::ir::{Space, Type};

use super::Features;
use super::body::Body;
use super::types::{self, Operand, Spread, spell};

/// A work-item has an area of this size in each space.
pub const AREA_BYTES: u32 = 64;
const AREA_ALIGN: u32 = 16;
/// In the output, its area is followed by slots of 8 bytes for what it observes. The last two are for hashes.
const SLOTS: u32 = 24;
pub const ITEM_BYTES: u32 = AREA_BYTES + 8 * SLOTS;
pub const INPUT_WORDS: u32 = 64;
pub const TABLE_WORDS: u32 = AREA_BYTES / 4;

/// One of the pointers that every function has by name.
pub fn global(name: &str, spread: Spread) -> Operand {
    Operand::new(name, Type::pointer(Space::GLOBAL), spread)
}

impl Body<'_> {
    pub fn offset(&mut self, base: &Operand, stride: u32, index: &Operand) -> Operand {
        let (flags, element) = (self.dice.pick(&["", "inbounds ", "inbounds nuw "]), format!("[{stride} x i8]"));
        self.emit(base.ty, &[base, index], format_args!("getelementptr {flags}{element}, {base}, {index}"))
    }

    /// A place for `size` bytes among the `extent` at `base`, and its alignment.
    pub fn address(&mut self, base: &Operand, extent: u32, size: u32, may_misalign: bool) -> (Operand, u32) {
        let natural = size.next_power_of_two().min(AREA_ALIGN);
        let align = match self.dice.chance(50) {
            true if may_misalign && self.plan.has(Features::UNALIGNED) => natural.min(self.dice.pick(&[1, 2, 4, 8])),
            true if may_misalign => natural.min(4),
            _ => natural,
        };
        let places = (extent - size) / align + 1;
        let fixed = self.dice.roll(0..=places - 1) * self.dice.roll(0..=1);
        let index = self.index(self.dice.pick(&[Type::I32, Type::I32, Type::I64]), places - fixed);
        let index = if self.dice.chance(25) { self.resize(&index, Type::I64) } else { index };
        let address = match self.dice.roll(0..=3) {
            _ if fixed == 0 => self.offset(base, align, &index),
            0 => {
                let sum = self.with_constant(self.dice.pick(&["add", "add nuw nsw"]), &index, fixed);
                self.offset(base, align, &sum)
            }
            // A constant that undoes a negative index must not be split from it.
            1 => {
                let (lowered, ty) = (self.with_constant("sub", &index, places), format!("[{align} x i8]"));
                let before = self.emit(base.ty, &[base, &index], format_args!("getelementptr {ty}, {base}, {lowered}"));
                self.emit(base.ty, &[&before], format_args!("getelementptr {ty}, {before}, i32 {}", places + fixed))
            }
            _ => {
                let moved = self.offset(base, align, &index);
                self.offset(&moved, align, &Operand::int32(fixed))
            }
        };
        (address, align)
    }

    /// A type that can be stored, with its size.
    fn stored_type(&self) -> (Type, u32) {
        let is_allowed =
            |size: &u32| *size <= AREA_BYTES && (size.is_multiple_of(4) || self.plan.has(Features::SUBDWORD));
        let ty = self.plan.value_type();
        types::stored_size(ty).filter(is_allowed).map_or((Type::I32, 4), |size| (ty, size))
    }

    /// Memory that nothing writes, with its size.
    pub fn read_only(&self) -> (Operand, u32) {
        match self.dice.chance(70) {
            _ if self.is_kernel && self.dice.chance(self.plan.weight(Features::ARGUMENTS, 25)) => {
                (Operand::new("%given", Type::pointer(Space::CONSTANT), Spread::Uniform), AREA_BYTES)
            }
            true => (global("%in", Spread::Uniform), 4 * INPUT_WORDS),
            false => (Operand::new("@table", Type::pointer(Space::CONSTANT), Spread::Uniform), 4 * TABLE_WORDS),
        }
    }

    pub fn readable(&mut self) -> (Operand, u32) {
        if self.limit < Spread::Varying || self.dice.chance(25) {
            return self.read_only();
        }
        (self.variable(self.plan.pointer_type()), AREA_BYTES)
    }

    fn volatility(&self) -> &'static str {
        if self.dice.chance(6) { "volatile " } else { "" }
    }

    pub fn load(&mut self) {
        let (base, extent) = self.readable();
        self.load_from(&base, extent);
    }

    pub fn load_from(&mut self, base: &Operand, extent: u32) {
        let (ty, size) = self.stored_type();
        let (address, align) = self.address(base, extent, size, true);
        let text = format!("load {}{}, {address}, align {align}", self.volatility(), spell(ty));
        let loaded = self.emit(ty, &[&address], text);
        let value = self.settled(&loaded);
        self.keep(value);
    }

    pub fn store(&mut self) {
        let (base, (ty, size)) = (self.variable(self.plan.pointer_type()), self.stored_type());
        let ((address, align), value) = (self.address(&base, AREA_BYTES, size, true), self.any(ty));
        let value = self.settled(&value);
        self.line(format_args!("store {}{value}, {address}, align {align}", self.volatility()));
    }

    fn slot(&mut self, number: u32) -> Operand {
        self.offset(&global("%mine", Spread::Varying), 8, &Operand::int32(AREA_BYTES / 8 + number))
    }

    /// Stores a value, or its digest, in one of the work-item's slots.
    pub fn record(&mut self, value: &Operand) {
        let value = if matches!(value.ty, Type::I32 | Type::I64) { value.clone() } else { self.digest(value) };
        let slot = self.slot(self.dice.roll(0..=SLOTS - 3));
        self.line(format_args!("store {value}, {slot}"));
    }

    /// Before a return: observes the areas that are not in the output, and stores the hash.
    pub fn publish(&mut self, is_kernel: bool) {
        for space in self.plan.spaces().into_iter().filter(|&space| matches!(space, Space::LOCAL | Space::PRIVATE)) {
            let base = self.variable(Type::pointer(space));
            for _ in 0..self.dice.roll(0..=4) {
                let word = self.offset(&base, 4, &Operand::int32(self.dice.roll(0..=AREA_BYTES / 4 - 1)));
                self.observe(&word);
            }
        }
        let (slot, mut hash) = (self.slot(SLOTS - 1 - u32::from(is_kernel)), self.scope.hash.clone());
        if !is_kernel {
            let earlier = self.digest(&slot);
            hash = self.binary("add", &hash, &earlier);
        }
        self.line(format_args!("store {hash}, {slot}"));
    }

    /// Gives every byte of an area a value.
    pub fn initialize(&mut self, area: &Operand) {
        let ty = self.dice.pick(&[Type::I32, Type::I64, Type::I64]);
        for index in 0..AREA_BYTES * 8 / ty.bits() {
            let (address, value) = (self.offset(area, ty.bits() / 8, &Operand::int32(index)), self.any(ty));
            self.line(format_args!("store {value}, {address}"));
        }
    }

    pub fn bulk_memory(&mut self) {
        let (target, half) = (self.variable(self.plan.pointer_type()), AREA_BYTES / 2);
        let (name, most) = (self.dice.word("memset memcpy memmove"), self.dice.roll(1..=half));
        let length = self.index(self.dice.pick(&[Type::I32, Type::I64]), most + 1);
        let (mut to, align) = self.address(&target, half, most, true);
        let (source, source_suffix) = if name == "memset" {
            (self.any(Type::I8).to_string(), String::new())
        } else {
            let (mut base, _) = self.readable();
            // A copy goes from one half of an area to the other half of any.
            if name == "memcpy" {
                let upper = if self.dice.chance(50) { &mut base } else { &mut to };
                *upper = self.offset(upper, half, &Operand::int32(1));
            }
            let (from, align) = self.address(&base, half, most, true);
            (format!("{} align {align} {}", spell(from.ty), from.name), types::suffix(from.ty))
        };
        let name = format!("{name}{}{source_suffix}{}", types::suffix(to.ty), types::suffix(length.ty));
        self.line(format_args!(
            "call void @llvm.{name}({} align {align} {}, {source}, {length}, i1 false)",
            spell(to.ty),
            to.name
        ));
    }

    /// Between two barriers, reads what another work-item has stored. `areas` has them `stride` bytes apart.
    pub fn exchange(&mut self, areas: &Operand, stride: u32) {
        let (own, value) = (self.offset(areas, stride, &self.item.clone()), self.variable(Type::I32));
        self.line(format_args!("store {value}, {own}"));
        self.barrier();
        let other = self.within(self.plan.spread(), |body| body.index(Type::I32, body.plan.items()));
        let theirs = self.offset(areas, stride, &other);
        let seen = self.digest(&theirs);
        self.keep(seen);
        self.barrier();
    }

    pub fn barrier(&mut self) {
        self.line("fence syncscope(\"workgroup\") release");
        self.line("call void @llvm.amdgcn.s.barrier()");
        self.line("fence syncscope(\"workgroup\") acquire");
    }
}
