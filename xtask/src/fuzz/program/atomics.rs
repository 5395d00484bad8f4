//! Random atomics: any on a work-item's own memory, and on shared memory those whose order does not show.

use wavelc_isel::ir::{Space, Type};

use super::Features;
use super::body::Body;
use super::memory::{AREA_BYTES, global};
use super::types::{Operand, Spread, spell};

/// Each has a slot of 8 bytes for `i32` in a row of counters, and one for `i64`.
pub const COMMUTING: [&str; 9] = ["add", "sub", "and", "or", "xor", "min", "max", "umin", "umax"];
pub const ROW_SLOTS: u32 = 2 * COMMUTING.len() as u32;
/// `%sums` has a row whose old values are never used, a row whose old values are, and the witness of those.
pub const SUM_SLOTS: u32 = 2 * ROW_SLOTS + 1;

impl Body<'_> {
    pub fn atomic(&mut self) {
        let floats = if self.plan.float_types().is_empty() { 0 } else { 4 };
        let atomic = self.dice.weighted::<fn(&mut Self)>(&[
            (2, Self::unused_shared_atomic),
            (3, Self::used_shared_atomic),
            (5, Self::own_atomic),
            (floats, Self::float_atomic),
        ]);
        atomic(self);
    }

    fn ordering(&self) -> &'static str {
        self.dice.word("monotonic monotonic acquire release acq_rel seq_cst")
    }

    fn any_scope(&self) -> &'static str {
        self.dice.pick(&["", "syncscope(\"agent\") ", "syncscope(\"workgroup\") "])
    }

    /// Without its promises about memory, an atomic is often a loop of compare-and-swap.
    fn read_modify_write(&mut self, op: &str, address: &Operand, value: &Operand, scope: &str) -> Operand {
        let promises = self.dice.pick(&[
            "",
            ", !amdgpu.no.remote.memory !0",
            ", !amdgpu.no.fine.grained.memory !0",
            ", !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0",
        ]);
        let text = format!("atomicrmw {op} {address}, {value} {scope}{}{promises}", self.ordering());
        self.emit(value.ty, &[], text).with_spread(Spread::Varying)
    }

    fn perhaps_flat(&mut self, pointer: Operand) -> Operand {
        match self.dice.chance(self.plan.weight(Features::FLAT, 40)) {
            true => self.cast("addrspacecast", &pointer, Type::pointer(Space::FLAT)),
            false => pointer,
        }
    }

    /// An atomic on a uniform address in the row that starts at slot `first`. Gives its name, operand and old value.
    fn count(&mut self, counters: Operand, first: u32) -> (&'static str, Operand, Operand) {
        let ty = self.dice.pick(&[Type::I32, Type::I32, Type::I64]);
        let kind = self.dice.pick(&[0, self.dice.below(COMMUTING.len())]);
        let (counters, slot) = (self.perhaps_flat(counters), first + 2 * kind as u32 + u32::from(ty == Type::I64));
        let (address, value) = (self.offset(&counters, 8, &Operand::int32(slot)), self.any(ty));
        let old = self.read_modify_write(COMMUTING[kind], &address, &value, "syncscope(\"agent\") ");
        (COMMUTING[kind], value, old)
    }

    fn unused_shared_atomic(&mut self) {
        self.count(global("%sums", Spread::Uniform), 0);
    }

    /// Each lane adds `f(new) - f(old)` to a witness. In any order, these add up to `f(last) - f(first)`.
    fn used_shared_atomic(&mut self) {
        let sums = global("%sums", Spread::Uniform);
        let (op, value, old) = match self.plan.has_shared_counters() && self.dice.chance(50) {
            true => self.count(Operand::new("@counters", Type::pointer(Space::LOCAL), Spread::Uniform), 0),
            false => self.count(sums.clone(), ROW_SLOTS),
        };
        let new = match op {
            "min" | "max" => self.apply(&format!("s{op}"), &[&old, &value]),
            "umin" | "umax" => self.apply(op, &[&old, &value]),
            _ => self.binary(op, &old, &value),
        };
        let [old, new] = [old, new].map(|number| {
            let digest = self.digest(&number);
            let odd = self.with_constant("or", &digest, 0x9e37_79b1_u32);
            self.binary("mul", &digest, &odd)
        });
        let change = self.binary("sub", &new, &old);
        let change =
            self.emit(Type::I32, &[&change], format_args!("call i32 asm \"; determinate\", \"=v,0\"({change})"));
        let witness = self.offset(&sums, 8, &Operand::int32(SUM_SLOTS - 1));
        self.read_modify_write("add", &witness, &change, "syncscope(\"agent\") ");
    }

    /// The first work-item gives the counters in LDS their values.
    pub fn initialize_counters(&mut self) {
        let is_first = self.compare_with("eq", &self.item.clone(), 0_u32);
        let values = self.plan.constant(Type::I64.vector(ROW_SLOTS));
        self.only_if(&is_first, |body| body.line(format_args!("store {values}, ptr addrspace(3) @counters, align 8")));
        self.barrier();
    }

    fn own_address(&mut self, ty: Type) -> Operand {
        let space = if self.dice.chance(self.plan.weight(Features::LDS, 50)) { Space::LOCAL } else { Space::GLOBAL };
        let base = self.variable(Type::pointer(space));
        let base = self.perhaps_flat(base);
        self.address(&base, AREA_BYTES, ty.bits() / 8, false).0
    }

    fn own_atomic(&mut self) {
        let narrow = self.plan.weight(Features::SUBDWORD, 1);
        let ty = self.dice.weighted(&[(4, Type::I32), (2, Type::I64), (narrow, Type::I16), (narrow, Type::I8)]);
        let (address, value, scope) = (self.own_address(ty), self.any(ty), self.any_scope());
        let old = if self.dice.chance(20) {
            let (pair, expected) = (format!("{{ {}, i1 }}", spell(ty)), self.any(ty));
            let text = format!("cmpxchg {address}, {expected}, {value} {scope}{} monotonic", self.ordering());
            let both = self.emit(ty, &[&address], text);
            let swapped = self.emit(Type::I1, &[&both], format_args!("extractvalue {pair} {}, 1", both.name));
            self.keep(swapped);
            self.emit(ty, &[&both], format_args!("extractvalue {pair} {}, 0", both.name))
        } else {
            let others = self.dice.word("xchg nand uinc_wrap udec_wrap usub_cond usub_sat");
            self.read_modify_write(self.dice.pick(&[self.dice.pick(&COMMUTING), others]), &address, &value, scope)
        };
        self.keep(old);
    }

    /// On small integers, since hardware's atomics have their own ways with denormals and NaNs.
    fn float_atomic(&mut self) {
        let ty = self.dice.pick(&self.plan.float_types());
        let ty = if ty.bits() == 16 && self.dice.chance(60) { ty.vector(2) } else { ty };
        let (address, first) = (self.own_address(ty), self.small_number(ty, 6));
        self.line(format_args!("store {first}, {address}"));
        for _ in 0..self.dice.roll(1..=2) {
            let (op, value) =
                (self.dice.word("fadd fadd fadd fsub fmin fmax fminimum fmaximum"), self.small_number(ty, 6));
            let old = self.read_modify_write(op, &address, &value, self.any_scope());
            if self.dice.chance(50) {
                self.keep(old);
            }
        }
        let last = self.emit(ty, &[&address], format_args!("load {}, {address}", spell(ty)));
        self.keep(last);
    }
}
