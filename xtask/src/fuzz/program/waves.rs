//! Random ballots, operations across lanes, and assumptions about the wave.

use wavelc_isel::ir::Type;
use wavelc_targets::Generation;

use super::Features;
use super::body::Body;
use super::types::{Operand, Spread, spell};

/// What a test of a ballot says about the lanes that made it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    None,
    Some,
    AllActive,
    /// The wave is whole, and every lane voted.
    Full,
}

impl Body<'_> {
    fn lanes(&self) -> u32 {
        self.plan.target.wave.lanes()
    }

    fn generation(&self) -> Generation {
        self.plan.target.generation()
    }

    fn mask_type(&self) -> Type {
        if self.dice.chance(30) { Type::I64 } else { Type::int(self.lanes()) }
    }

    fn ballot(&mut self, ty: Type, vote: &Operand) -> Operand {
        self.intrinsic(ty, "amdgcn.ballot", &[ty], &[vote]).with_spread(Spread::Uniform)
    }

    fn voter(&mut self) -> Operand {
        if self.dice.chance(12) {
            return Operand::truth(self.dice.chance(80));
        }
        let old = if self.dice.chance(50) {
            self.within(Spread::Varying, |body| body.existing(|ty| ty == Type::I1))
        } else {
            None
        };
        old.unwrap_or_else(|| {
            let new = self.within(self.plan.spread().max(self.plan.spread()), Self::comparison);
            self.scope.pool.push(new.clone());
            new
        })
    }

    /// Whether `verdict` holds of `vote` in the active lanes.
    pub fn verdict(&mut self, verdict: Verdict, vote: &Operand) -> Operand {
        let ty = if verdict == Verdict::Full { Type::int(self.lanes()) } else { self.mask_type() };
        let mask = self.ballot(ty, vote);
        match verdict {
            Verdict::None => self.compare_with("eq", &mask, 0_u32),
            Verdict::Some => self.compare_with("ne", &mask, 0_u32),
            Verdict::Full => self.compare_with("eq", &mask, u128::MAX),
            Verdict::AllActive => {
                let active = self.ballot(ty, &Operand::truth(true));
                self.compare("eq", &mask, &active)
            }
        }
    }

    /// A test of a ballot, with what it says and about which condition.
    pub fn wave_test(&mut self) -> (Operand, Verdict, Operand) {
        let verdict = self.dice.pick(&[Verdict::None, Verdict::Some, Verdict::Some, Verdict::AllActive, Verdict::Full]);
        let vote = self.voter();
        (self.verdict(verdict, &vote), verdict, vote)
    }

    /// States what is known to hold here, and uses the condition again.
    pub fn assume(&mut self, verdict: Verdict, vote: &Operand) {
        let holds = self.verdict(verdict, vote);
        self.line(format_args!("call void @llvm.assume({holds})"));
        self.keep(vote.clone());
    }

    /// An operand that is surely the same in all active lanes.
    pub fn uniform(&mut self, ty: Type) -> Operand {
        if self.dice.chance(self.plan.weight(Features::LANES, 30)) && matches!(ty, Type::I32 | Type::I64) {
            let value = self.within(Spread::Varying, |body| body.variable(ty));
            return self.apply("amdgcn.readfirstlane", &[&value]).with_spread(Spread::Uniform);
        }
        self.within(Spread::Uniform, |body| body.any(ty))
    }

    pub fn vote(&mut self) {
        let ty = self.mask_type();
        let result = match self.dice.roll(0..=10) {
            0 | 1 => self.wave_test().0,
            2..=4 => {
                let vote = self.voter();
                let mask = if self.dice.chance(40) { self.ballot(ty, &vote) } else { self.uniform(ty) };
                let mask = if self.dice.chance(25) {
                    self.with_constant("xor", &mask, self.dice.telling_bits(64))
                } else {
                    mask
                };
                self.intrinsic(Type::I1, "amdgcn.inverse.ballot", &[ty], &[&mask]).with_spread(Spread::Varying)
            }
            5 => {
                let (operands, code) = (self.dice.pick(&[Type::I16, Type::I32, Type::I64]), self.dice.roll(32..=41));
                let (left, right) = (self.variable(operands), self.any(operands));
                let mask = self.intrinsic(ty, "amdgcn.icmp", &[ty, operands], &[&left, &right, &Operand::int32(code)]);
                mask.with_spread(Spread::Uniform)
            }
            _ => {
                let vote = self.voter();
                self.ballot(ty, &vote)
            }
        };
        self.keep(result);
    }

    /// A type that operations across lanes take.
    fn moved_type(&self) -> Type {
        let ty = self.plan.scalar_type();
        if matches!(ty, Type::I16 | Type::I64 | Type::F32 | Type::F64) { ty } else { Type::I32 }
    }

    /// The number of some active lane.
    fn active_lane(&mut self) -> Operand {
        let (ty, vote) = (self.mask_type(), self.voter());
        let (active, voted) = (self.ballot(ty, &Operand::truth(true)), self.ballot(ty, &vote));
        let is_empty = self.compare_with("eq", &voted, 0_u32);
        let (mask, count) = (self.select(&is_empty, &active, &voted), self.dice.word("cttz ctlz"));
        let zeros = self.apply(count, &[&mask, &Operand::truth(true)]);
        let lane = if count == "ctlz" { self.with_constant("xor", &zeros, ty.bits() - 1) } else { zeros };
        self.resize(&lane, Type::I32)
    }

    fn dpp(&mut self, old: &Operand, value: &Operand) -> Operand {
        let amount = self.dice.roll(1..=15);
        let own = match self.generation() {
            Generation::Gfx9 => self.dice.pick(&[0x130, 0x134, 0x138, 0x13c, 0x142, 0x143]),
            _ => self.dice.pick(&[0x150, 0x160]) + amount,
        };
        let control = self.dice.pick(&[
            self.dice.roll(0..=0xff),
            0x100 + amount,
            0x110 + amount,
            0x120 + amount,
            0x140,
            0x141,
            own,
            own,
        ]);
        let [rows, banks] = [(); 2].map(|()| Operand::int32(self.dice.pick(&[15, 15, self.dice.roll(1..=15)])));
        let (control, zeroes) = (Operand::int32(control), Operand::truth(self.dice.chance(50)));
        self.apply("amdgcn.update.dpp", &[old, value, &control, &rows, &banks, &zeroes])
    }

    fn permlane(&mut self, name: &str, value: &Operand) -> Operand {
        let (old, low, high) = (self.any(value.ty), self.uniform(Type::I32), self.uniform(Type::I32));
        self.apply(name, &[&old, value, &low, &high, &Operand::truth(false), &Operand::truth(self.dice.chance(50))])
    }

    pub fn lane_operation(&mut self) {
        self.limit = self.limit.max(self.plan.spread());
        let (value, word) = (self.variable(self.moved_type()), self.variable(Type::I32));
        let (result, spread) = match self.dice.roll(0..=8) {
            0 | 1 => (self.apply("amdgcn.readfirstlane", &[&value]), Spread::Uniform),
            2 => {
                let lane = self.active_lane();
                (self.apply("amdgcn.readlane", &[&value, &lane]), Spread::Uniform)
            }
            3 => {
                let vote = self.voter();
                let mask = if self.dice.chance(60) { self.ballot(Type::I64, &vote) } else { self.any(Type::I64) };
                let (high, start) = (self.with_constant("lshr", &mask, 32_u32), self.any(Type::I32));
                let count = [("lo", mask), ("hi", high)].into_iter().fold(start, |sum, (name, half)| {
                    let half = self.resize(&half, Type::I32);
                    self.intrinsic(Type::I32, &format!("amdgcn.mbcnt.{name}"), &[], &[&half, &sum])
                });
                (count, Spread::Varying)
            }
            4 => (self.by_address("amdgcn.ds.bpermute", &word), Spread::Varying),
            5 if self.generation() > Generation::Gfx9 => (self.permlane("amdgcn.permlanex16", &value), Spread::Varying),
            6 => {
                let text = format!(
                    "call {} asm {}\"\", \"=v,0\"({word})",
                    spell(word.ty),
                    self.dice.pick(&["", "sideeffect "])
                );
                (self.emit(word.ty, &[], text), word.spread)
            }
            _ => {
                let old = self.any(value.ty);
                (self.dpp(&old, &value), Spread::Varying)
            }
        };
        self.keep(result.with_spread(spread));
    }

    fn by_address(&mut self, name: &str, word: &Operand) -> Operand {
        let lane = self.any(Type::I32);
        let lane = self.with_constant("and", &lane, self.lanes() - 1);
        let address = self.with_constant("shl", &lane, 2_u32);
        self.intrinsic(Type::I32, name, &[], &[&address, word])
    }

    pub fn permutation(&mut self) {
        self.limit = Spread::Varying;
        let (word, has_rows) = (self.variable(Type::I32), self.generation() > Generation::Gfx9);
        let result = match self.dice.roll(0..=4) {
            0 => {
                let old = self.variable(self.moved_type());
                let (new, lane) = (self.uniform(old.ty), self.uniform(Type::I32));
                let lane = self.with_constant("and", &lane, self.lanes() - 1);
                self.apply("amdgcn.writelane", &[&new, &lane, &old])
            }
            1 => self.by_address("amdgcn.ds.permute", &word),
            2 if has_rows => self.permlane("amdgcn.permlane16", &word),
            3 if has_rows => self.apply("amdgcn.mov.dpp8", &[&word, &Operand::integer(Type::I32, self.dice.bits(24))]),
            _ => {
                let pattern = self.dice.pick(&[
                    self.dice.roll(0..=0x7fff),
                    self.dice.roll(0x8000..=0x80ff),
                    self.dice.roll(0xc000..=0xc7ff),
                ]);
                self.intrinsic(Type::I32, "amdgcn.ds.swizzle", &[], &[&word, &Operand::int32(pattern)])
            }
        };
        self.keep(result.with_spread(Spread::Varying));
    }

    pub fn wave_reduction(&mut self) {
        let value = self.variable(self.dice.pick(&[Type::I32, Type::I32, Type::I64]));
        let name = format!("amdgcn.wave.reduce.{}", self.dice.word("add sub and or xor min max umin umax"));
        let result = self.apply(&name, &[&value, &Operand::int32(self.dice.roll(0..=2))]);
        self.keep(result.with_spread(Spread::Uniform));
    }

    /// A few steps of a scan, with every lane on.
    pub fn whole_wave(&mut self) {
        let ty = self.dice.pick(&[Type::I32, Type::I32, Type::I64]);
        let (value, filler) = (self.variable(ty), self.plan.constant(ty));
        let mut sum = self.apply("amdgcn.set.inactive", &[&value, &filler]);
        for _ in 0..self.dice.roll(1..=3) {
            let swaps_halves = self.generation() == Generation::Gfx11 && self.lanes() == 64 && self.dice.chance(25);
            let moved = if swaps_halves { self.apply("amdgcn.permlane64", &[&sum]) } else { self.dpp(&filler, &sum) };
            sum = self.binary(self.dice.word("add xor sub or"), &sum, &moved);
        }
        if self.dice.chance(30) {
            sum = self.apply("amdgcn.readlane", &[&sum, &Operand::int32(self.dice.roll(0..=self.lanes() - 1))]);
        }
        let result = self.apply("amdgcn.strict.wwm", &[&sum]);
        self.keep(result.with_spread(Spread::Varying));
    }
}
