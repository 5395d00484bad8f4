//! Fills a random graph with instructions, phis and terminators that make it end.
//!
//! A header that dominates the source of a backward edge counts its trips, and the edge is taken only below a bound.
//! Any other backward edge uses up fuel, which phis carry through the whole function.

use std::fmt::Write;

use wavelc_isel::ir::{Space, Type};

use super::body::{Body, Scope};
use super::calls::Signature;
use super::graph::{Exit, Graph};
use super::memory::{AREA_BYTES, global};
use super::types::{Operand, Spread, spell};
use super::waves::Verdict;
use super::{Features, Plan};

const MOST_TRIPS: u32 = 4;

/// What the one edge into a block has established.
enum Fact {
    /// The pointer is not null. It has this many bytes behind it.
    Points(Operand, u32),
    Voted(Verdict, Operand),
    /// The function may call itself once more.
    DepthLeft,
}

enum Role {
    Hash,
    Fuel,
    Counter,
    /// Its operands are chosen freely, or made from the phi itself.
    Free,
}

#[derive(Default)]
struct Block {
    phis: Vec<(Operand, Role)>,
    fact: Option<Fact>,
    text: String,
    /// Of the last of the blocks that its statements have split it into.
    last_label: String,
    terminator: String,
    /// What holds at its end, with the fuel that is left.
    end: Option<(Scope, Operand)>,
    /// For a header: its count of trips with this one, and whether there may be another.
    trips: Option<(Operand, Operand)>,
}

struct Writer<'a> {
    body: Body<'a>,
    /// None for the kernel.
    signature: Option<&'a Signature>,
    graph: &'a Graph,
    blocks: Vec<Block>,
    fuel: Operand,
    /// Values from the entry that are observed at every return.
    lasting: Vec<Operand>,
}

/// The blocks of a function. `parameters` are those that may be used as operands.
pub fn blocks(plan: &Plan, callees: &[Signature], signature: Option<&Signature>, parameters: Vec<Operand>) -> String {
    let dice = &plan.dice;
    let (size, loops) = match signature {
        None => (dice.roll(0..=dice.pick(&[3, 8, 16])), 5 - callees.len() as u32),
        Some(signature) => (dice.roll(u32::from(signature.is_recursive)..=4), 1),
    };
    let graph = Graph::random(dice, plan.features, size, loops);
    let mut body = Body::new(plan, callees, signature.is_none());
    body.scope.pool = parameters;
    let lasting = body.prologue();
    let blocks = graph.exits.iter().map(|_| Block::default()).collect();
    let mut writer = Writer { body, signature, graph: &graph, blocks, fuel: Operand::int32(dice.roll(1..=6)), lasting };
    (0..graph.exits.len()).for_each(|block| writer.fill(block));
    let phis: Vec<String> = (0..graph.exits.len()).map(|block| writer.connect_phis(block)).collect();
    let mut text = String::new();
    for (number, (block, phis)) in writer.blocks.iter().zip(phis).enumerate() {
        let _ = writeln!(text, "b{number}:\n{phis}{}  {}", block.text, block.terminator);
    }
    text
}

impl Writer<'_> {
    fn end(&self, block: usize) -> &(Scope, Operand) {
        self.blocks[block].end.as_ref().expect("dominators and forward predecessors come first")
    }

    fn fill(&mut self, block: usize) {
        let (dice, plan) = (self.body.dice, self.body.plan);
        if block > 0 {
            (self.body.scope, self.fuel) = self.end(self.graph.immediate_dominator(block)).clone();
            self.body.label = format!("%b{block}");
        }
        let inherited = self.body.scope.pool.len();
        if self.graph.predecessors[block].len() > 1 {
            self.add_phis(block);
        }
        if let Some(fact) = self.blocks[block].fact.take() {
            self.body.within(plan.spread(), |body| match (fact, self.signature) {
                (Fact::Points(pointer, extent), _) => body.load_from(&pointer, extent),
                (Fact::Voted(verdict, vote), _) => body.assume(verdict, &vote),
                (Fact::DepthLeft, Some(signature)) => {
                    let depth = body.with_constant("sub", &Operand::new("%depth", Type::I32, Spread::Varying), 1_u32);
                    body.call_to(&signature.name, signature, &depth);
                }
                (Fact::DepthLeft, None) => {}
            });
        }
        if !dice.chance(plan.empty_blocks) {
            (0..dice.roll(1..=plan.block_length)).for_each(|_| self.body.statement());
        }
        self.body.observe_unused();
        self.body.limit = plan.spread();
        self.blocks[block].terminator = self.terminator(block);
        self.body.limit = Spread::Varying;
        self.body.observe_unused();
        if self.graph.may_repeat(block) {
            self.body.scope.pool[inherited..]
                .iter_mut()
                .for_each(|value| value.spread = value.spread.max(Spread::Likely));
        }
        self.blocks[block].text = std::mem::take(&mut self.body.text);
        self.blocks[block].last_label = std::mem::take(&mut self.body.label);
        self.blocks[block].end = Some((self.body.scope.clone(), self.fuel.clone()));
    }

    fn add_phi(&mut self, block: usize, ty: Type, spread: Spread, role: Role) -> Operand {
        let phi = Operand::new(self.body.name(), ty, spread);
        self.blocks[block].phis.push((phi.clone(), role));
        phi
    }

    fn add_phis(&mut self, block: usize) {
        let (dice, plan, graph) = (self.body.dice, self.body.plan, self.graph);
        let sources = &graph.predecessors[block];
        if sources.iter().any(|&from| from >= block || self.end(from).0.hash.name != self.body.scope.hash.name) {
            self.body.scope.hash = self.add_phi(block, Type::I32, Spread::Varying, Role::Hash);
        }
        if graph.backward_edges().any(|(from, to)| !graph.dominates(to, from)) {
            self.fuel = self.add_phi(block, Type::I32, Spread::Likely, Role::Fuel);
        }
        for _ in 0..dice.roll(0..=dice.pick(&[2, 4, 6])) {
            let ty = dice.weighted(&[(4, Type::I1), (8, plan.value_type()), (1, plan.pointer_type())]);
            let phi =
                self.add_phi(block, ty, if ty.is_pointer() { Spread::Varying } else { plan.spread() }, Role::Free);
            self.body.keep(phi);
        }
        if sources.iter().any(|&from| from >= block && graph.dominates(block, from)) {
            let ty = dice.pick(&[Type::I32, Type::I32, Type::I32, Type::I64, Type::I16]);
            let counter = self.add_phi(block, ty, Spread::Likely, Role::Counter);
            let next = self.body.with_constant(dice.pick(&["add", "add nuw nsw"]), &counter, 1_u32);
            let bound = self.body.within(plan.spread(), |body| body.index(ty, MOST_TRIPS));
            let again = self.body.compare(dice.word("ule sle"), &next, &bound);
            self.body.scope.pool.extend([counter, next.clone(), again.clone()]);
            self.blocks[block].trips = Some((next, again));
        }
    }

    /// The text of a block's phis. Their operands may add instructions to its predecessors.
    fn connect_phis(&mut self, block: usize) -> String {
        let (graph, dice, mut text) = (self.graph, self.body.dice, String::new());
        for (phi, role) in std::mem::take(&mut self.blocks[block].phis) {
            let mut incoming: Vec<String> = Vec::new();
            for (edge, &from) in graph.predecessors[block].iter().enumerate() {
                if graph.predecessors[block][..edge].ends_with(&[from]) {
                    incoming.push(incoming[edge - 1].clone());
                    continue;
                }
                let ((scope, fuel), goes_round) = (self.end(from).clone(), graph.dominates(block, from));
                let value = match (&role, &self.blocks[block].trips) {
                    (Role::Hash, _) => scope.hash,
                    (Role::Fuel, _) => fuel,
                    (Role::Counter, Some((next, _))) if goes_round => next.clone(),
                    (Role::Counter, _) => Operand::integer(phi.ty, 0),
                    (Role::Free, _) => {
                        self.body.scope = scope;
                        let mut value = self.body.within(phi.spread, |body| body.any(phi.ty));
                        if goes_round && phi.ty.is_int() && dice.chance(50) {
                            value = self.body.binary(dice.word("add xor or and"), &phi, &value);
                        }
                        self.blocks[from].text += &std::mem::take(&mut self.body.text);
                        value
                    }
                };
                incoming.push(format!("[ {}, {} ]", value.name, self.blocks[from].last_label));
            }
            let _ = writeln!(text, "  {} = phi {} {}", phi.name, spell(phi.ty), incoming.join(", "));
        }
        text
    }

    /// Whether the backward edge may be taken once more.
    fn allowance(&mut self, from: usize, to: usize) -> Operand {
        match &self.blocks[to].trips {
            Some((_, again)) if self.graph.dominates(to, from) => again.clone(),
            _ => {
                self.fuel = self.body.with_constant("sub", &self.fuel, 1_u32);
                self.body.compare_with("sge", &self.fuel, 0_u32)
            }
        }
    }

    /// `needed`, and at times a random condition too.
    fn and_perhaps_more(&mut self, needed: Operand) -> Operand {
        if self.body.dice.chance(55) {
            return needed;
        }
        let more = self.body.condition();
        self.body.binary("and", &needed, &more)
    }

    fn terminator(&mut self, block: usize) -> String {
        let (dice, plan) = (self.body.dice, self.body.plan);
        let (condition, yes, no) = match self.graph.exits[block] {
            Exit::Return => return self.leave(),
            Exit::Unreachable => return "unreachable".into(),
            Exit::Jump(target) => return format!("br label %b{target}"),
            Exit::Switch(ref targets) => return self.switch(block, targets),
            Exit::Test(body, exit) => {
                let again = self.blocks[block].trips.clone().map(|trips| trips.1);
                let again = again.unwrap_or_else(|| self.body.comparison());
                (self.and_perhaps_more(again), body, exit)
            }
            Exit::Branch(back, on) if back <= block => {
                let allowed = self.allowance(block, back);
                (self.and_perhaps_more(allowed), back, on)
            }
            Exit::Never(never, on) => {
                let value = self.body.variable(Type::I32);
                let zero = self.body.binary("and", &value, &Operand::new("%zero", Type::I32, Spread::Uniform));
                self.blocks[never].fact = Some(Fact::Points(global("%absent", Spread::Uniform), AREA_BYTES));
                (self.body.compare_with("ne", &zero, 0_u32), never, on)
            }
            Exit::Branch(yes, no) if self.graph.predecessors[yes].len() == 1 => (self.telling_condition(yes), yes, no),
            Exit::Branch(yes, no) => (self.body.condition(), yes, no),
        };
        if dice.chance(plan.empty_blocks.max(10)) {
            let opposite = self.body.with_constant("xor", &condition, 1_u32);
            return format!("br {opposite}, label %b{no}, label %b{yes}");
        }
        format!("br {condition}, label %b{yes}, label %b{no}")
    }

    /// A condition from which `target`, whose only way in it guards, may learn something.
    fn telling_condition(&mut self, target: usize) -> Operand {
        let (dice, plan, body) = (self.body.dice, self.body.plan, &mut self.body);
        let (condition, fact) = if self.signature.is_some_and(|signature| signature.is_recursive)
            && !self.graph.may_repeat(target)
            && dice.chance(60)
        {
            (body.compare_with("ne", &Operand::new("%depth", Type::I32, Spread::Varying), 0_u32), Fact::DepthLeft)
        } else if dice.chance(plan.weight(Features::ASSUMES, 25)) {
            let (condition, verdict, vote) = body.wave_test();
            (condition, Fact::Voted(verdict, vote))
        } else if dice.chance(plan.weight(Features::ASSUMES, 25)) {
            let (vote, holds) = (body.condition(), dice.chance(50));
            let condition = if holds { vote.clone() } else { body.with_constant("xor", &vote, 1_u32) };
            (condition, Fact::Voted(if holds { Verdict::AllActive } else { Verdict::None }, vote))
        } else if dice.chance(20) {
            let is_flat = dice.chance(plan.weight(Features::FLAT, 50));
            let (pointer, extent) =
                if is_flat { (body.variable(Type::pointer(Space::FLAT)), AREA_BYTES) } else { body.read_only() };
            let (is_there, null) = (body.condition(), Operand::new("null", pointer.ty, Spread::Uniform));
            let pointer = body.select(&is_there, &pointer, &null);
            let is_there = body.compare("ne", &pointer, &null);
            let condition = self.body.within(Spread::Varying, Body::condition);
            (self.body.binary("and", &is_there, dice.pick(&[&condition, &is_there])), Fact::Points(pointer, extent))
        } else {
            return body.condition();
        };
        self.blocks[target].fact = Some(fact);
        condition
    }

    fn switch(&mut self, block: usize, targets: &[usize]) -> String {
        const VALUES: u32 = 16;
        let dice = self.body.dice;
        let ty = dice.pick(&[Type::I32, Type::I32, Type::I8, Type::I16, Type::I64]);
        let (value, base) = (self.body.variable(ty), dice.pick(&[0, 0, dice.telling_bits(64)]));
        let low = self.body.with_constant("and", &value, dice.pick(&[3_u32, 7, VALUES - 1]));
        let mut tested = if base == 0 { low } else { self.body.with_constant("add", &low, base) };
        for &back in targets.iter().filter(|&&target| target <= block) {
            let allowed = self.allowance(block, back);
            tested = self.body.select(&allowed, &tested, &Operand::integer(ty, base + u128::from(VALUES)));
        }
        let mut free: Vec<u32> = (0..dice.roll(targets.len() as u32..=VALUES)).collect();
        let cases = targets[1..].iter().map(|target| {
            let case = Operand::integer(ty, base + u128::from(free.swap_remove(dice.below(free.len()))));
            format!(" {case}, label %b{target}")
        });
        format!("switch {tested}, label %b{} [{} ]", targets[0], cases.collect::<String>())
    }

    fn leave(&mut self) -> String {
        self.body.limit = Spread::Varying;
        self.lasting.iter().for_each(|value| self.body.observe(value));
        self.body.publish(self.signature.is_none());
        match self.signature.map(|signature| signature.result).filter(|&ty| ty != Type::VOID) {
            Some(ty) => format!("ret {}", self.body.any(ty)),
            None => "ret void".into(),
        }
    }
}
