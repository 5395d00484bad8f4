//! Statements with blocks of their own, in the shapes that optimisers look for: short conditionals, and counted loops
//! over arrays.

use wavelc_isel::ir::Type;

use super::Features;
use super::body::Body;
use super::memory::AREA_BYTES;
use super::types::{Operand, Spread, spell};

const MOST_NESTED: u32 = 2;

/// The elements that a loop visits: `first + stride * counter`, for a counter from 0 to below `trips`.
struct Walk {
    base: Operand,
    element: Type,
    first: Operand,
    stride: i32,
}

fn signed(ty: Type, number: i32) -> Operand {
    Operand::integer(ty, number as u128)
}

impl Body<'_> {
    /// Ends the current block with `terminator`, and starts that of `label`.
    fn go_on(&mut self, terminator: impl std::fmt::Display, label: &str) {
        self.line(terminator);
        self.text += &label[1..];
        self.text += ":\n";
        self.label = label.into();
    }

    /// Runs `make` in an arm, whose values later code does not see. Returns its result and its last block.
    fn arm<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> (T, String) {
        let (scope, unused) = (self.scope.clone(), self.unused.clone());
        let made = make(self);
        (self.scope, self.unused) = (scope, unused);
        (made, self.label.clone())
    }

    /// Runs `make` only in the lanes where `condition` holds.
    pub fn only_if<T>(&mut self, condition: &Operand, make: impl FnOnce(&mut Self) -> T) -> (T, String) {
        let [then, join] = [(); 2].map(|()| self.name());
        self.go_on(format_args!("br {condition}, label {then}, label {join}"), &then);
        let arm = self.arm(make);
        self.go_on(format_args!("br label {join}"), &join);
        arm
    }

    /// What `make` gives where `condition` holds, and else `otherwise`.
    pub fn conditional(
        &mut self,
        condition: &Operand,
        otherwise: &Operand,
        make: impl FnOnce(&mut Self) -> Operand,
    ) -> Operand {
        let before = self.label.clone();
        let (value, from) = self.only_if(condition, make);
        self.join(condition, [(&value, &from), (otherwise, &before)])
    }

    fn join(&mut self, condition: &Operand, [(a, from_a), (b, from_b)]: [(&Operand, &str); 2]) -> Operand {
        let phi = format!("phi {} [ {}, {from_a} ], [ {}, {from_b} ]", spell(a.ty), a.name, b.name);
        self.emit(a.ty, &[condition, a, b], phi)
    }

    /// A load whose address is good only where it is made, or a choice between two short arms.
    pub fn short_conditional(&mut self) {
        let ty = self.element_type();
        let (base, extent) = self.readable();
        let (size, otherwise) = (ty.bits() / 8, self.any(ty));
        let load = |body: &mut Self, index: &Operand| {
            let address = body.offset(&base, size, index);
            let loaded = body.emit(ty, &[&address], format_args!("load {}, {address}", spell(ty)));
            let other = body.any(ty);
            if body.dice.chance(50) { loaded } else { body.binary(body.dice.word("add xor mul"), &loaded, &other) }
        };
        let result = if self.dice.chance(65) {
            let any = self.variable(Type::I32);
            let index = self.with_constant("and", &any, self.dice.pick(&[2 * extent / size - 1, 0x4000_0003]));
            let is_inside = self.compare_with("ult", &index, self.dice.roll(1..=extent / size));
            self.conditional(&is_inside, &otherwise, |body| load(body, &index))
        } else {
            let (condition, [yes, no, join]) = (self.condition(), [(); 3].map(|()| self.name()));
            let fill = |body: &mut Self| {
                let index = body.index(Type::I32, extent / size);
                let other = body.any(ty);
                if body.dice.chance(50) { load(body, &index) } else { body.binary("sub", &otherwise, &other) }
            };
            self.go_on(format_args!("br {condition}, label {yes}, label {no}"), &yes);
            let first = self.arm(fill);
            self.go_on(format_args!("br label {join}"), &no);
            let second = self.arm(fill);
            self.go_on(format_args!("br label {join}"), &join);
            self.join(&condition, [(&first.0, &first.1), (&second.0, &second.1)])
        };
        self.keep(result);
    }

    fn element_type(&self) -> Type {
        let narrow = self.plan.weight(Features::SUBDWORD, 2);
        self.dice.weighted(&[(6, Type::I32), (1, Type::I64), (narrow, Type::I16), (narrow, Type::I8)])
    }

    /// A walk that stays within `extent` bytes for so many trips.
    fn walk(&mut self, base: Operand, extent: u32, element: Type, counter: Type, trips: u32) -> Walk {
        let last = extent * 8 / element.bits() - 1;
        let stride = (last / (trips - 1).max(1)).min(self.dice.pick(&[0, 1, 1, 1, 1, 2, 3, 4]));
        let (span, slack) = (stride * (trips - 1), (last - stride * (trips - 1)).min(100));
        let first = self.index(counter, slack + 1);
        match self.dice.chance(20) {
            true => Walk { base, element, first: self.with_constant("add", &first, span), stride: -(stride as i32) },
            false => Walk { base, element, first, stride: stride as i32 },
        }
    }

    fn element_address(&mut self, walk: &Walk, counter: &Operand) -> Operand {
        let flags = self.dice.pick(&["", " nsw", if walk.stride < 0 { " nsw" } else { " nuw nsw" }]);
        let scaled = match walk.stride {
            1 => counter.clone(),
            2 | 4 => self.with_constant(&format!("shl{flags}"), counter, walk.stride.ilog2()),
            stride => self.binary(&format!("mul{flags}"), counter, &signed(counter.ty, stride)),
        };
        let size = walk.element.bits() / 8;
        if walk.stride >= 0 && self.dice.chance(30) {
            let row = self.offset(&walk.base, size, &walk.first);
            return self.offset(&row, size, &scaled);
        }
        let index = self.binary(&format!("add{flags}"), &scaled, &walk.first);
        let index =
            if self.dice.chance(60) { self.cast(self.dice.word("zext sext"), &index, Type::I64) } else { index };
        self.offset(&walk.base, size, &index)
    }

    pub fn array_loop(&mut self) {
        let start = self.any(self.element_type());
        let sum = self.summing_loop(&start);
        self.keep(sum);
    }

    /// Folds elements of arrays into `start`, in a loop whose trips are a constant or known on entry.
    fn summing_loop(&mut self, start: &Operand) -> Operand {
        let ty = self.dice.pick(&[Type::I32, Type::I32, Type::I32, Type::I64, Type::I16]);
        let most = self.dice.roll(1..=self.dice.pick(&[4, 4, 8, if self.nesting == 0 { 40 } else { 4 }]));
        if self.dice.chance(55) {
            return self.counted_loop(&Operand::integer(ty, most.into()), most, start);
        }
        let trips = self.index(ty, most + 1);
        let is_entered = self.compare_with(self.dice.word("ne sgt"), &trips, 0_u32);
        self.conditional(&is_entered, start, |body| body.counted_loop(&trips, most, start))
    }

    /// `trips` is from 1 to `most`.
    fn counted_loop(&mut self, trips: &Operand, most: u32, start: &Operand) -> Operand {
        let (dice, ty, element) = (self.dice, trips.ty, start.ty);
        let mut walks = Vec::new();
        for _ in 0..dice.roll(1..=3) {
            let (base, extent) = self.readable();
            walks.push(self.walk(base, extent, element, ty, most));
        }
        let written = dice.chance(40).then(|| {
            let base = self.variable(self.plan.pointer_type());
            self.walk(base, AREA_BYTES, element, ty, most)
        });
        // The counter counts up from `origin` in steps, or down to it.
        let (origin, step): (i32, i32) = (dice.pick(&[0, 0, 0, 1, 5, -3]), dice.pick(&[1, 1, 1, 1, 2, 4, -1]));
        let span = self.binary("mul", trips, &signed(ty, step.abs()));
        let far = match trips.name.parse::<i32>() {
            Ok(trips) => signed(ty, origin + trips * step.abs()),
            Err(_) => self.binary("add", &span, &signed(ty, origin)),
        };
        let (from, to) = if step < 0 { (far, signed(ty, origin)) } else { (signed(ty, origin), far) };
        // The first array may instead have a pointer that moves.
        let moving = dice.chance(30).then(|| self.offset(&walks[0].base, element.bits() / 8, &walks[0].first));

        let (before, [header, exit], inherited) =
            (self.label.clone(), [(); 2].map(|()| self.name()), self.scope.pool.len());
        self.go_on(format_args!("br label {header}"), &header);
        let (phi_position, mut phis) = (self.text.len(), Vec::new());
        let mut phi = |ty: Type| Operand::new(self.name(), ty, Spread::Varying);
        let (counter, old_sum) = (phi(ty).with_spread(trips.spread.max(Spread::Likely)), phi(element));
        let pointer = moving.as_ref().map(|first| phi(first.ty));
        let trip = match (origin, step) {
            (0, 1) => counter.clone(),
            _ => {
                let passed = self.binary("sub nsw", &counter, &signed(ty, origin + i32::from(step < 0)));
                if step > 1 { self.with_constant("lshr exact", &passed, step.ilog2()) } else { passed }
            }
        };
        self.scope.pool.extend([counter.clone(), trip.clone()]);
        let mut sum = old_sum.clone();
        for (number, walk) in walks.iter().enumerate() {
            let address = pointer.clone().filter(|_| number == 0).unwrap_or_else(|| self.element_address(walk, &trip));
            let loaded = self.emit(element, &[&address], format_args!("load {}, {address}", spell(element)));
            sum = self.binary(dice.word("add add xor sub"), &sum, &loaded);
            self.scope.pool.push(loaded);
        }
        self.nesting += 1;
        match dice.roll(0..=5) {
            0 | 1 if self.nesting < MOST_NESTED => sum = self.summing_loop(&sum),
            2 if self.nesting < MOST_NESTED && most <= 8 => self.statement(),
            3 => sum = self.with_constant("mul", &sum, 3_u32),
            _ => {}
        }
        self.nesting -= 1;
        if let Some(walk) = written {
            let address = self.element_address(&walk, &trip);
            self.line(format_args!("store {sum}, {address}"));
        }
        if let (Some(pointer), Some(first)) = (pointer, moving) {
            let bytes = walks[0].stride * (element.bits() / 8) as i32;
            let moved = self.emit(pointer.ty, &[&pointer], format_args!("getelementptr i8, {pointer}, i32 {bytes}"));
            phis.push((pointer, first, moved));
        }
        let never_wraps = if origin >= 0 && step > 0 { "add nuw nsw" } else { "add nsw" };
        let next = self.binary(dice.pick(&["add", never_wraps]), &counter, &signed(ty, step));
        let (going_on, ending) = match dice.roll(0..=2) {
            0 => ("ne", "eq"),
            _ if step < 0 => ("sgt", "sle"),
            1 if origin >= 0 => ("ult", "uge"),
            _ => ("slt", "sge"),
        };
        let (predicate, yes, no) = if dice.chance(50) { (going_on, &header, &exit) } else { (ending, &exit, &header) };
        let (test, latch) = (self.compare(predicate, &next, &to), self.label.clone());
        self.go_on(format_args!("br {test}, label {yes}, label {no}"), &exit);

        phis.extend([(counter, from, next), (old_sum, start.clone(), sum.clone())]);
        for (Operand { name, ty, .. }, first, later) in phis {
            let (first, later) = (first.name, later.name);
            let line = format!("  {name} = phi {} [ {first}, {before} ], [ {later}, {latch} ]\n", spell(ty));
            self.text.insert_str(phi_position, &line);
        }
        // Lanes may have left on different trips.
        self.scope.pool[inherited..].iter_mut().for_each(|value| value.spread = value.spread.max(Spread::Likely));
        sum
    }
}
