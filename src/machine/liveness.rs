//! Which values are live into each node, found by walking back from the uses to the definition, 64 values at a time.
//!
//! Sets are sparse lists of words. The values that outlive a node are numbered densely, class by class, so a set takes
//! few words, and each word's values follow one graph.

use cranelift_bitset::{CompoundBitSet, ScalarBitSet};
use cranelift_entity::EntityRef;
use std::collections::BinaryHeap;
use wavelc_isel::ir::Lists;
use wavelc_isel::mir::{Class, VReg};

use super::program::{Graph, Program};

const WORD: u32 = u64::BITS;
const UNSEEN: u32 = u32::MAX;

/// How many registers of each class are in use at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pressure(pub [u32; Class::ALL.len()]);

impl Pressure {
    pub fn of(&self, class: Class) -> u32 {
        self.0[class as usize]
    }

    pub fn max(self, other: Pressure) -> Pressure {
        Pressure(std::array::from_fn(|class| self.0[class].max(other.0[class])))
    }
}

/// The members of a set among the values whose numbers are `WORD * index` and on.
#[derive(Clone, Copy)]
struct Word {
    index: u32,
    class: Class,
    bits: u64,
}

pub struct Liveness {
    /// The number of each value. Those that stay inside their node come last.
    numbers: Vec<u32>,
    /// The value with each number, for those that do not.
    values: Vec<VReg>,
    /// In order. A node's own phis are not among them.
    live_in: Lists<Word>,
}

/// Where the values of one word are live, while that is worked out.
struct Spread {
    /// For each node, which of them it defines, and which are live into it.
    defined: Vec<u64>,
    live: Vec<u64>,
    reached: Vec<u32>,
    /// The nodes whose predecessors have yet to hear of some. The last goes first, so only loops cause second turns.
    pending: BinaryHeap<u32>,
}

impl Spread {
    #[inline]
    fn add(&mut self, node: u32, bits: u64) {
        let (own, bits) = (&mut self.live[node as usize], bits & !self.defined[node as usize]);
        if bits & !*own != 0 {
            self.reached.extend((*own == 0).then_some(node));
            *own |= bits;
            self.pending.push(node);
        }
    }

    fn follow(&mut self, program: &Program, graph: Graph) {
        while let Some(node) = self.pending.pop() {
            if self.pending.peek() != Some(&node) {
                let predecessors = &program.nodes[node as usize].links(graph).predecessors;
                predecessors.iter().for_each(|&from| self.add(from, self.live[node as usize]));
            }
        }
    }
}

impl Liveness {
    pub fn of(program: &Program) -> Liveness {
        let (classes, nodes) = (&program.body.classes, program.nodes.len());
        let (homes, needs) = if nodes > 1 { distant_uses(program) } else { Default::default() };
        let (numbers, values) = number(program, &needs);
        let by_word = |(vreg, node): (VReg, u32)| (numbers[vreg.index()] / WORD, (numbers[vreg.index()] % WORD, node));
        let needs = Lists::group(values.len() / WORD as usize, &needs.into_iter().map(by_word).collect::<Vec<_>>());

        let (reached, pending) = Default::default();
        let mut spread = Spread { defined: vec![0; nodes], live: vec![0; nodes], reached, pending };
        let mut live_in = Vec::with_capacity(2 * nodes);
        for (index, members) in (0..).zip(values.chunks(WORD as usize)) {
            let class = classes[members[0]];
            let homes = (0..).zip(members.iter().map_while(|vreg| homes.get(vreg.index())));
            let homes = homes.filter(|&(_, &home)| home != UNSEEN);
            homes.clone().for_each(|(bit, &home)| spread.defined[home as usize] |= 1 << bit);
            needs[index as usize].iter().for_each(|&(bit, node)| spread.add(node, 1 << bit));
            spread.follow(program, Graph::of(class));
            for node in spread.reached.drain(..) {
                live_in.push((node, Word { index, class, bits: std::mem::take(&mut spread.live[node as usize]) }));
            }
            homes.for_each(|(_, &home)| spread.defined[home as usize] = 0);
        }
        Liveness { numbers, values, live_in: Lists::group(nodes, &live_in) }
    }

    fn members(&self, word: Word) -> impl Iterator<Item = VReg> {
        ScalarBitSet(word.bits).iter().map(move |bit| self.values[(WORD * word.index + u32::from(bit)) as usize])
    }

    /// The bits of one word of what is live into `node`.
    fn bits(&self, node: u32, index: u32) -> u64 {
        let words = &self.live_in[node as usize];
        words.binary_search_by_key(&index, |word| word.index).map_or(0, |at| words[at].bits)
    }

    pub fn live_in(&self, node: usize, class: Class) -> impl Iterator<Item = VReg> {
        self.live_in[node].iter().filter(move |word| word.class == class).flat_map(|&word| self.members(word))
    }

    pub fn pressure_in(&self, node: usize) -> Pressure {
        let mut pressure = Pressure::default();
        self.live_in[node].iter().for_each(|word| pressure.0[word.class as usize] += word.bits.count_ones());
        pressure
    }

    /// The words of what is live into the successors of `node`, each along its own graph.
    fn words_after(&self, program: &Program, node: usize, mut visit: impl FnMut(Word)) {
        for graph in [Graph::Wave, Graph::Lanes] {
            for edge in &program.nodes[node].links(graph).successors {
                let words = self.live_in[edge.to as usize].iter().copied();
                words.filter(|word| Graph::of(word.class) == graph).for_each(&mut visit);
            }
        }
    }

    /// Calls `visit` for each value that is live out of `node`, perhaps more than once.
    pub fn live_out(&self, program: &Program, node: usize, mut visit: impl FnMut(VReg)) {
        self.words_after(program, node, |word| self.members(word).for_each(&mut visit));
        phi_operands(program, node, visit);
    }

    /// The same, for those of `class` that are not live into its successor `to`.
    pub fn ending_on_edge(&self, program: &Program, node: usize, to: u32, class: Class, mut visit: impl FnMut(VReg)) {
        for other in program.nodes[node].links(Graph::of(class)).successors.iter().filter(|edge| edge.to != to) {
            for &word in self.live_in[other.to as usize].iter().filter(|word| word.class == class) {
                self.members(Word { bits: word.bits & !self.bits(to, word.index), ..word }).for_each(&mut visit);
            }
        }
        phi_operands(program, node, |vreg| {
            let number = self.numbers[vreg.index()];
            if program.body.classes[vreg] == class && self.bits(to, number / WORD) >> (number % WORD) & 1 == 0 {
                visit(vreg);
            }
        });
    }
}

/// Makes [`Liveness::numbers`] and [`Liveness::values`]. Each class is padded to whole words.
fn number(program: &Program, distant_uses: &[(VReg, u32)]) -> (Vec<u32>, Vec<VReg>) {
    let (classes, mut values) = (&program.body.classes, Vec::new());
    let mut is_distant: CompoundBitSet = CompoundBitSet::with_capacity(classes.len());
    distant_uses.iter().for_each(|(vreg, _)| _ = is_distant.insert(vreg.index()));
    for class in Class::ALL {
        values.extend(is_distant.iter().map(VReg::new).filter(|&vreg| classes[vreg] == class));
        values.resize(values.len().next_multiple_of(WORD as usize), VReg::NONE);
    }
    let mut numbers: Vec<u32> = (values.len() as u32..(values.len() + classes.len()) as u32).collect();
    (0..).zip(&values).filter(|&(_, &vreg)| vreg != VReg::NONE).for_each(|(at, vreg)| numbers[vreg.index()] = at);
    (numbers, values)
}

/// The node that defines each value, and each value with each other node that uses it.
fn distant_uses(program: &Program) -> (Vec<u32>, Vec<(VReg, u32)>) {
    let body = &program.body;
    let (mut homes, mut needs) = (vec![UNSEEN; body.classes.len()], Vec::with_capacity(body.classes.len() / 2));
    // The last node that defined or used each value.
    let mut seen_in = homes.clone();
    for (index, node) in (0..).zip(&program.nodes) {
        let mut define =
            |vreg: VReg, seen_in: &mut [u32]| (homes[vreg.index()], seen_in[vreg.index()]) = (index, index);
        let mut need = |vreg: VReg, seen_in: &mut [u32]| {
            if std::mem::replace(&mut seen_in[vreg.index()], index) != index {
                needs.push((vreg, index));
            }
        };
        node.phis.iter().for_each(|phi| define(phi.def, &mut seen_in));
        for inst in program.insts_of(node) {
            let (results, sources) = body.operands[inst.operands()].split_at(inst.defs().len());
            sources.iter().filter_map(|source| source.part.vreg()).for_each(|vreg| need(vreg, &mut seen_in));
            results.iter().filter_map(|result| result.part.vreg()).for_each(|vreg| define(vreg, &mut seen_in));
        }
        phi_operands(program, index as usize, |vreg| need(vreg, &mut seen_in));
    }
    (homes, needs)
}

/// What is live at one point of a walk backward through a node.
pub struct LiveSet<'a> {
    liveness: &'a Liveness,
    words: Vec<u64>,
}

impl<'a> LiveSet<'a> {
    pub fn new(liveness: &'a Liveness) -> LiveSet<'a> {
        LiveSet { liveness, words: vec![0; (liveness.values.len() + liveness.numbers.len()).div_ceil(WORD as usize)] }
    }

    /// Starts a walk, with an empty set.
    pub fn start_at_end(&mut self, program: &Program, node: usize) -> Pressure {
        let mut pressure = Pressure::default();
        self.liveness.words_after(program, node, |Word { index, class, bits }| {
            let own = &mut self.words[index as usize];
            pressure.0[class as usize] += (bits & !*own).count_ones();
            *own |= bits;
        });
        phi_operands(program, node, |vreg| {
            pressure.0[program.body.classes[vreg] as usize] += u32::from(!self.set(vreg, true))
        });
        pressure
    }

    /// Empties the set, once the walk has passed every instruction of `node`.
    pub fn finish(&mut self, program: &Program, node: usize) {
        self.liveness.live_in[node].iter().for_each(|word| self.words[word.index as usize] = 0);
        program.nodes[node].phis.iter().for_each(|phi| _ = self.set(phi.def, false));
    }

    #[inline]
    pub fn contains(&self, vreg: VReg) -> bool {
        let number = self.liveness.numbers[vreg.index()];
        self.words[(number / WORD) as usize] >> (number % WORD) & 1 != 0
    }

    /// Tells whether the value was live before.
    #[inline]
    pub fn set(&mut self, vreg: VReg, is_live: bool) -> bool {
        let number = self.liveness.numbers[vreg.index()];
        let (word, bit) = (&mut self.words[(number / WORD) as usize], 1 << (number % WORD));
        std::mem::replace(word, if is_live { *word | bit } else { *word & !bit }) & bit != 0
    }
}

/// Calls `visit` for each value that the phis of the successors of `node` take from it.
#[inline]
pub fn phi_operands(program: &Program, node: usize, mut visit: impl FnMut(VReg)) {
    let body = &program.body;
    for graph in [Graph::Wave, Graph::Lanes] {
        for edge in &program.nodes[node].links(graph).successors {
            for phi in
                program.nodes[edge.to as usize].phis.iter().filter(|phi| Graph::of(body.classes[phi.def]) == graph)
            {
                body.operands[(phi.operands + edge.index) as usize].part.vreg().into_iter().for_each(&mut visit);
            }
        }
    }
}
