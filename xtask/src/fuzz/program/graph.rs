//! Random control-flow graphs: nested statements, with breaks, continues, returns and jumps to anywhere.
//!
//! Every block has an earlier predecessor and, unless it ends the function or is the latch of a loop that is tested at
//! its header, a later successor. So a function ends if each backward edge is taken only a few times.

use super::{Dice, Features};

/// A graph stays well below this, so that a set of blocks fits in one integer.
const BLOCK_LIMIT: usize = u128::BITS as usize;

#[derive(Clone, Default)]
pub enum Exit {
    #[default]
    Return,
    Jump(usize),
    /// Only the first target may lie backward.
    Branch(usize, usize),
    /// The first target is the default, and lies forward.
    Switch(Vec<usize>),
    /// A loop's header, which goes to its body for only so many trips and then to its exit.
    Test(usize, usize),
    /// The first target is never taken.
    Never(usize, usize),
    Unreachable,
}

impl Exit {
    fn targets_mut(&mut self) -> Vec<&mut usize> {
        match self {
            Exit::Return | Exit::Unreachable => Vec::new(),
            Exit::Jump(target) => vec![target],
            Exit::Branch(first, second) | Exit::Test(first, second) | Exit::Never(first, second) => vec![first, second],
            Exit::Switch(targets) => targets.iter_mut().collect(),
        }
    }

    pub fn targets(&self) -> Vec<usize> {
        self.clone().targets_mut().into_iter().map(|target| *target).collect()
    }
}

pub struct Graph {
    pub exits: Vec<Exit>,
    /// One entry for each edge.
    pub predecessors: Vec<Vec<usize>>,
    dominators: Vec<u128>,
}

impl Graph {
    /// `size` is about the number of statements, and `loops` the most that may repeat.
    pub fn random(dice: &Dice, features: Features, size: u32, loops: u32) -> Graph {
        let (exits, places) = (vec![Exit::Return], Vec::new());
        let mut builder =
            Builder { dice, features, exits, places, size, loops, enclosing: Vec::new(), gotos: Vec::new() };
        while builder.size > 0 {
            builder.statement();
        }
        let Builder { mut exits, mut places, gotos, .. } = builder;
        // Blocks that are never run have no way in but their own.
        let is_never_run = |block: usize| matches!(exits[block - 1], Exit::Never(..));
        let targets: Vec<usize> = (1..exits.len()).filter(|&block| !is_never_run(block)).collect();
        gotos.into_iter().for_each(|label| places[label] = dice.pick(&targets));
        exits.iter_mut().flat_map(Exit::targets_mut).for_each(|label| *label = places[*label]);
        assert!(exits.len() <= BLOCK_LIMIT);

        // A latch that can be reached without passing its header's test needs one of its own.
        loop {
            let graph = Graph::of(exits);
            let is_untested = |&block: &usize| match graph.exits[block] {
                Exit::Jump(target) => target <= block && !graph.dominates(target, block),
                _ => false,
            };
            let Some(latch) = (0..graph.exits.len()).find(is_untested) else { return graph };
            exits = graph.exits;
            exits[latch] = Exit::Branch(exits[latch].targets()[0], latch + 1);
        }
    }

    fn of(exits: Vec<Exit>) -> Graph {
        let mut predecessors = vec![Vec::new(); exits.len()];
        for (block, exit) in exits.iter().enumerate() {
            exit.targets().into_iter().for_each(|target| predecessors[target].push(block));
        }
        let mut dominators = vec![u128::MAX; exits.len()];
        dominators[0] = 1;
        loop {
            let before = dominators.clone();
            for block in 1..exits.len() {
                let common = predecessors[block].iter().fold(u128::MAX, |common, &from| common & dominators[from]);
                dominators[block] = common | 1 << block;
            }
            if dominators == before {
                return Graph { exits, predecessors, dominators };
            }
        }
    }

    pub fn dominates(&self, above: usize, below: usize) -> bool {
        self.dominators[below] >> above & 1 != 0
    }

    /// Not for the entry.
    pub fn immediate_dominator(&self, block: usize) -> usize {
        (self.dominators[block] & !(1 << block)).ilog2() as usize
    }

    /// Each edge whose target does not lie after its source.
    pub fn backward_edges(&self) -> impl Iterator<Item = (usize, usize)> {
        let sources = self.predecessors.iter().enumerate();
        sources.flat_map(|(to, sources)| sources.iter().filter(move |&&from| from >= to).map(move |&from| (from, to)))
    }

    pub fn may_repeat(&self, block: usize) -> bool {
        self.backward_edges().any(|(from, to)| (to..=from).contains(&block))
    }
}

/// Until the graph is whole, exits name labels. The last block is the one being filled.
struct Builder<'a> {
    dice: &'a Dice,
    features: Features,
    exits: Vec<Exit>,
    /// The block of each label.
    places: Vec<usize>,
    size: u32,
    loops: u32,
    /// The labels for `continue` and `break` of each loop around the last block.
    enclosing: Vec<[usize; 2]>,
    gotos: Vec<usize>,
}

impl Builder<'_> {
    fn label(&mut self) -> usize {
        self.places.push(usize::MAX);
        self.places.len() - 1
    }

    /// Ends the last block with `exit`, and starts the block of `label`.
    fn close(&mut self, exit: Exit, label: usize) {
        let last = self.exits.len() - 1;
        self.exits[last] = exit;
        self.places[label] = self.exits.len();
        self.exits.push(Exit::Return);
    }

    fn statements(&mut self) {
        for _ in 0..self.dice.roll(0..=2) {
            if self.size > 0 {
                self.statement();
            }
        }
    }

    fn statement(&mut self) {
        self.size -= 1;
        let weight = |feature, weight| if self.features.contains(feature) { weight } else { 0 };
        let may_loop = u32::from(self.loops > 0);
        let statement = self.dice.weighted::<fn(&mut Self)>(&[
            (6, Self::conditional),
            (weight(Features::LOOPS, 6) * may_loop, Self::repetition),
            (weight(Features::SWITCHES, 2), Self::switch),
            (weight(Features::GOTOS, 3) * may_loop, Self::goto),
            (if self.enclosing.is_empty() { 0 } else { 6 }, Self::leave_trip),
            (1, Self::early_return),
            (1, Self::dead_end),
        ]);
        statement(self);
    }

    fn conditional(&mut self) {
        let [then, otherwise, join] = [(); 3].map(|()| self.label());
        let has_else = self.dice.chance(50);
        let skip = if has_else { otherwise } else { join };
        if self.dice.chance(25) {
            let second_test = self.label();
            self.close(Exit::Branch(self.dice.pick(&[then, skip]), second_test), second_test);
        }
        self.close(Exit::Branch(then, skip), then);
        self.statements();
        if has_else {
            self.close(Exit::Jump(join), otherwise);
            self.statements();
        }
        self.close(Exit::Jump(join), join);
    }

    fn repetition(&mut self) {
        self.loops -= 1;
        let [header, body, exit] = [(); 3].map(|()| self.label());
        let entering = if self.dice.chance(25) { Exit::Branch(header, exit) } else { Exit::Jump(header) };
        self.close(entering, header);
        let tests_first = self.dice.chance(40);
        if tests_first {
            self.close(Exit::Test(body, exit), body);
        }
        self.enclosing.push([header, exit]);
        self.statements();
        self.statements();
        self.enclosing.pop();
        self.close(if tests_first { Exit::Jump(header) } else { Exit::Branch(header, exit) }, exit);
    }

    fn switch(&mut self) {
        let (arms, join) = (Vec::from_iter((0..self.dice.roll(1..=4)).map(|_| self.label())), self.label());
        let mut targets = [&[if self.dice.chance(50) { join } else { self.dice.pick(&arms) }], &arms[..]].concat();
        let others = [&arms[..], &[join], self.enclosing.as_flattened()].concat();
        targets.extend((0..self.dice.roll(0..=4)).map(|_| self.dice.pick(&others)));
        self.close(Exit::Switch(targets), arms[0]);
        for next in arms[1..].iter().copied().chain([join]) {
            if self.dice.chance(40) {
                self.statements();
            }
            self.close(Exit::Jump(if self.dice.chance(25) { next } else { join }), next);
        }
    }

    fn goto(&mut self) {
        self.loops -= 1;
        let [target, next] = [(); 2].map(|()| self.label());
        self.gotos.push(target);
        self.close(Exit::Branch(target, next), next);
    }

    /// `break` or `continue`, of any loop around.
    fn leave_trip(&mut self) {
        let ([header, exit], next) = (self.dice.pick(&self.enclosing), self.label());
        match self.dice.roll(0..=3) {
            0 => self.close(Exit::Branch(header, next), next),
            1 => self.close(Exit::Branch(exit, next), next),
            _ => self.side_path(Exit::Jump(exit), next),
        }
    }

    fn early_return(&mut self) {
        let next = self.label();
        self.side_path(Exit::Return, next);
    }

    fn side_path(&mut self, end: Exit, next: usize) {
        let path = self.label();
        self.close(Exit::Branch(path, next), path);
        if self.dice.chance(25) {
            self.statements();
        }
        self.close(end, next);
    }

    fn dead_end(&mut self) {
        let [path, next] = [(); 2].map(|()| self.label());
        self.close(Exit::Never(path, next), path);
        self.close(if self.dice.chance(30) { Exit::Unreachable } else { Exit::Jump(next) }, next);
    }
}
