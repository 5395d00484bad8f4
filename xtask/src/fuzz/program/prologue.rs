//! The start of a random function: finds the work-item, its memory, and some values to begin with.

use wavelc_isel::ir::{Space, Type};

use super::Features;
use super::body::Body;
use super::memory::{AREA_BYTES, INPUT_WORDS, ITEM_BYTES, global};
use super::types::{Operand, Spread};

impl Body<'_> {
    /// Returns values that are to stay alive until the function ends.
    pub fn prologue(&mut self) -> Vec<Operand> {
        let (plan, is_kernel) = (self.plan, self.is_kernel);
        self.item = self.position("workitem.id.x", Spread::Varying);
        if plan.block[1] > 1 {
            let row = self.position("workitem.id.y", Spread::Varying);
            let before = self.with_constant("mul", &row, plan.block[0]);
            self.item = self.binary("add", &before, &self.item.clone());
        }
        let item = self.item.clone();
        let word = self.with_constant("and", &item, INPUT_WORDS - 1);
        let loaded =
            [word, Operand::int32(self.dice.roll(0..=INPUT_WORDS - 1))].map(|index| self.input(Type::I32, &index));
        self.scope.pool.extend([item.clone(), global("%mine", Spread::Varying)].into_iter().chain(loaded));

        if is_kernel {
            let (group, size) = (self.position("workgroup.id.x", Spread::Uniform), self.workgroup_size());
            let first = self.binary("mul", &group, &size);
            let areas = self.offset(&global("%out", Spread::Uniform), ITEM_BYTES, &first);
            self.line(format_args!("%mine = getelementptr inbounds [{ITEM_BYTES} x i8], {areas}, {item}"));
            self.scope.pool.push(group);
            if self.dice.chance(plan.weight(Features::BARRIERS, 60)) {
                self.exchange(&areas, ITEM_BYTES);
            }
        }
        if plan.has(Features::LDS) {
            let areas = Operand::new("@shared", Type::pointer(Space::LOCAL), Spread::Uniform);
            let area = self.offset(&areas, AREA_BYTES, &item);
            if is_kernel {
                self.initialize(&area);
            }
            if is_kernel && plan.has(Features::BARRIERS) {
                self.exchange(&areas, AREA_BYTES);
            }
            self.scope.pool.push(area);
        }
        for _ in 0..plan.weight(Features::ALLOCAS, self.dice.pick(&[1, 1, 2])) {
            let ty = self.dice.pick(&["[64 x i8]", "[16 x i32]", "{ [4 x i64], [8 x i32] }"]);
            let area =
                self.emit(Type::pointer(Space::PRIVATE), &[&item], format_args!("alloca {ty}, align 16, addrspace(5)"));
            self.initialize(&area);
            self.scope.pool.push(area);
        }
        if plan.has(Features::FLAT) {
            for space in plan.spaces().into_iter().filter(|&space| space != Space::FLAT) {
                let area = self.variable(Type::pointer(space));
                let flat = self.cast("addrspacecast", &area, Type::pointer(Space::FLAT));
                self.scope.pool.push(flat);
            }
        }
        if is_kernel && plan.has_shared_counters() {
            self.initialize_counters();
        }
        let lasting = plan.weight(Features::PRESSURE, self.dice.roll(4..=self.dice.pick(&[20, 60, 160])));
        let lasting: Vec<_> = (0..lasting / if is_kernel { 1 } else { 3 }).map(|_| self.lasting_value()).collect();
        self.scope.pool.splice(..0, lasting.clone());
        lasting
    }

    fn position(&mut self, name: &str, spread: Spread) -> Operand {
        self.intrinsic(Type::I32, &format!("amdgcn.{name}"), &[], &[]).with_spread(spread)
    }

    fn input(&mut self, ty: Type, index: &Operand) -> Operand {
        let address = self.offset(&global("%in", Spread::Uniform), ty.bits() / 8, index);
        self.emit(ty, &[&address], format_args!("load i{}, {address}", ty.bits()))
    }

    /// As a constant, or as the runtime gives it.
    fn workgroup_size(&mut self) -> Operand {
        if self.plan.block[1] > 1 || self.dice.chance(70) {
            return Operand::int32(self.plan.items());
        }
        let (name, offset) = self.dice.pick(&[("amdgcn.implicitarg.ptr", 12), ("amdgcn.dispatch.ptr", 4)]);
        let base = self.intrinsic(Type::pointer(Space::CONSTANT), name, &[], &[]);
        let address = self.offset(&base, 1, &Operand::int32(offset));
        let size = self.emit(Type::I16, &[], format_args!("load i16, {address}, align 4"));
        self.resize(&size, Type::I32)
    }

    /// A value that cannot be computed again at a later point: a load, or a lane mask.
    fn lasting_value(&mut self) -> Operand {
        if self.dice.chance(15) {
            return self.comparison();
        }
        let ty = self.dice.pick(&[Type::I32, Type::I32, Type::I64]);
        let index = self.within(self.plan.spread(), |body| body.index(Type::I32, INPUT_WORDS * 32 / ty.bits()));
        self.input(ty, &index)
    }
}
