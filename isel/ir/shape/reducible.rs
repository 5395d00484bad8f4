//! Gives each irreducible cycle one header.
//!
//! A strongly connected set of blocks with several entries gets a new block in front. Every edge to an entry, from
//! inside or outside, goes to that block, which switches to the entry that was meant. The same is then done inside the
//! cycle without its header. No block is copied, so no convergent operation is, and definitions still dominate their uses.

use cranelift_entity::{EntityRef, SecondaryMap};

use crate::ir::{Block, Dominators, Function, Op, Type};

/// Returns whether anything changed.
pub fn make_reducible(function: &mut Function, dominators: &Dominators) -> bool {
    let mut seen = vec![false; function.blocks.len()];
    let reducible = dominators.reverse_postorder.iter().all(|&block| {
        seen[block.index()] = true;
        function.blocks[block].successors.iter().all(|&next| !seen[next.index()] || dominators.dominates(next, block))
    });
    if reducible {
        return false;
    }
    let mut regions = vec![dominators.reverse_postorder.clone()];
    let mut marks = Marks::default();
    while let Some(region) = regions.pop() {
        for mut cycle in cycles(function, &region, &mut marks) {
            let inside = marks.mark(&cycle);
            let is_inside = |block: Block| marks.of[block] == inside;
            let is_entry = |&block: &Block| !function.blocks[block].predecessors.iter().all(|&from| is_inside(from));
            let entries: Vec<Block> = cycle.iter().copied().filter(is_entry).collect();
            match entries[..] {
                [header] => cycle.retain(|&block| block != header),
                _ => dispatch(function, &entries, is_inside),
            }
            regions.push(cycle);
        }
    }
    true
}

/// Sets of blocks, each known by a number.
#[derive(Default)]
struct Marks {
    of: SecondaryMap<Block, u32>,
    last: u32,
}

impl Marks {
    fn mark(&mut self, blocks: &[Block]) -> u32 {
        self.last += 1;
        blocks.iter().for_each(|&block| self.of[block] = self.last);
        self.last
    }

    /// Takes `block` out of `set`, and says whether it was there.
    fn take(&mut self, block: Block, set: u32) -> bool {
        let found = self.of[block] == set;
        if found {
            self.of[block] = 0;
        }
        found
    }
}

/// The strongly connected components of `region` that have several blocks, by Kosaraju's two searches.
fn cycles(function: &Function, region: &[Block], marks: &mut Marks) -> Vec<Vec<Block>> {
    let unvisited = marks.mark(region);
    let (mut finished, mut stack) = (Vec::new(), Vec::new());
    for &root in region {
        if marks.take(root, unvisited) {
            stack.push((root, 0));
        }
        while let Some((block, visited)) = stack.pop() {
            let Some(&next) = function.blocks[block].successors.get(visited) else {
                finished.push(block);
                continue;
            };
            stack.push((block, visited + 1));
            if marks.take(next, unvisited) {
                stack.push((next, 0));
            }
        }
    }
    let unassigned = marks.mark(region);
    let mut cycles = Vec::new();
    for &root in finished.iter().rev() {
        let mut component = Vec::from_iter(marks.take(root, unassigned).then_some(root));
        let mut done = 0;
        while let Some(&block) = component.get(done) {
            component.extend(function.blocks[block].predecessors.iter().filter(|&&from| marks.take(from, unassigned)));
            done += 1;
        }
        if component.len() > 1 {
            component.sort_unstable();
            cycles.push(component);
        }
    }
    cycles
}

fn dispatch(function: &mut Function, entries: &[Block], is_inside: impl Fn(Block) -> bool) {
    let origin = function.terminator(entries[0]).origin;
    let header = function.add_block();
    let numbers: Vec<_> = (0..entries.len()).map(|number| function.constant(Type::I32, number as u64)).collect();
    // Each entry is left with two predecessors, one from outside the cycle and one from inside.
    for (number, &entry) in entries.iter().enumerate() {
        let outside = function.funnel(entry, |from| !is_inside(from));
        let inside = function.funnel(entry, |from| from != outside);
        for phi in function.phis(entry).to_vec() {
            let mut operands = vec![function.undef(function.values[phi].ty); 2 * entries.len()];
            operands[2 * number..][..2].copy_from_slice(function.values.operands(phi));
            function.values.set_operands(phi, &operands);
            function.blocks[header].insts.push(phi);
        }
        let phis = function.phis(entry).len();
        function.blocks[entry].insts.drain(..phis);
        function.blocks[entry].predecessors = [header][..].into();
        for from in [outside, inside] {
            function.redirect(from, entry, header);
            function.blocks[header].predecessors.push(from);
        }
    }
    let meant: Vec<_> = numbers.iter().flat_map(|&number| [number; 2]).collect();
    let mut operands = numbers;
    operands[0] = function.add_phi(header, Type::I32, origin, &meant);
    function.terminate(header, Op::Switch, origin, &operands, entries);
}
