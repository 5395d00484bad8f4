//! The order in which a wave takes blocks, which decides the lanes that run together.
//!
//! Lanes run a block together if they reach it in the same trip of every loop around it. That happens if each loop's
//! blocks stand together in topological order, followed by the start of its next trip, and the wave always takes the
//! first step at which any lane waits.

use cranelift_entity::SecondaryMap;

use crate::ir::{Block, Function};

#[derive(Clone, Copy)]
pub enum Step {
    Run(Block),
    /// The lanes that took a back edge start again at this header.
    NextTrip(Block),
}

pub struct Schedule {
    pub steps: Vec<Step>,
    /// The index of each block's [`Step::Run`].
    run: SecondaryMap<Block, usize>,
    next_trip: SecondaryMap<Block, usize>,
}

impl Schedule {
    /// `function` is reducible, and all its blocks are reachable.
    pub fn of(function: &Function) -> Schedule {
        let order = reverse_postorder(function);
        let mut number = SecondaryMap::<Block, usize>::new();
        order.iter().enumerate().for_each(|(index, &block)| number[block] = index);

        // A block sorts by the numbers of the headers around it, outermost first, and then by its own.
        let mut keys = SecondaryMap::<Block, Vec<usize>>::new();
        let mut steps = Vec::new();
        for &block in &order {
            let own = number[block];
            keys[block].push(own);
            steps.push((keys[block].clone(), Step::Run(block)));
            let mut body = function.blocks[block].predecessors.to_vec();
            body.retain(|&from| number[from] >= own);
            if !body.is_empty() {
                steps.push(([&keys[block][..], &[usize::MAX]].concat(), Step::NextTrip(block)));
            }
            while let Some(member) = body.pop() {
                if keys[member].last() != Some(&own) {
                    keys[member].push(own);
                    body.extend(&function.blocks[member].predecessors);
                }
            }
        }
        steps.sort_by(|a, b| a.0.cmp(&b.0));

        let (mut run, mut next_trip) = (SecondaryMap::new(), SecondaryMap::new());
        for (index, (_, step)) in steps.iter().enumerate() {
            match *step {
                Step::Run(block) => run[block] = index,
                Step::NextTrip(header) => next_trip[header] = index,
            }
        }
        Schedule { steps: steps.into_iter().map(|(_, step)| step).collect(), run, next_trip }
    }

    pub fn position(&self, block: Block) -> usize {
        self.run[block]
    }

    /// The step at which lanes wait once they have taken this edge.
    pub fn after_edge(&self, from: Block, to: Block) -> usize {
        if self.run[to] <= self.run[from] { self.next_trip[to] } else { self.run[to] }
    }
}

fn reverse_postorder(function: &Function) -> Vec<Block> {
    let (mut order, mut seen) = (Vec::new(), SecondaryMap::<Block, bool>::new());
    let mut path = vec![(Block::ENTRY, function.blocks[Block::ENTRY].successors.iter())];
    while let Some((block, successors)) = path.last_mut() {
        match successors.next() {
            Some(&next) if std::mem::replace(&mut seen[next], true) => {}
            Some(&next) => path.push((next, function.blocks[next].successors.iter())),
            None => {
                order.push(*block);
                path.pop();
            }
        }
    }
    order.reverse();
    order
}
