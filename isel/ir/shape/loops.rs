//! Finds the loops of a reducible graph, and gives each a preheader, one latch and a way out.

use cranelift_entity::EntityRef;

use crate::ir::{Block, Dominators, Function, Op, Type};

/// The loops, each known by its header. [`Block::NONE`] stands for the function as a whole.
pub struct Forest {
    /// Outer loops before the loops in them.
    pub headers: Vec<Block>,
    /// The innermost loop of each block.
    pub innermost: Vec<Block>,
    /// For a header, the loop around its own.
    pub outer: Vec<Block>,
    /// For a header, whether an edge leaves the outermost loop around it.
    leaves: Vec<bool>,
    /// For a header, the sources of its back edges.
    latches: Vec<(Block, Vec<Block>)>,
}

impl Forest {
    pub fn of(function: &Function, dominators: &Dominators) -> Forest {
        let count = function.blocks.len();
        let (mut innermost, mut outer) = (vec![Block::NONE; count], vec![Block::NONE; count]);
        // A union-find forest: the header of the largest loop found so far around each block.
        let mut collapsed: Vec<Block> = function.blocks.keys().collect();
        let (mut headers, mut latches, mut stack) = (Vec::new(), Vec::new(), Vec::new());
        for &header in dominators.reverse_postorder.iter().rev() {
            stack.extend(
                function.blocks[header].predecessors.iter().filter(|&&from| dominators.dominates(header, from)),
            );
            if stack.is_empty() {
                continue;
            }
            headers.push(header);
            latches.push((header, stack.clone()));
            innermost[header.index()] = header;
            while let Some(block) = stack.pop() {
                let block = find(&mut collapsed, block);
                if block == header {
                    continue;
                }
                collapsed[block.index()] = header;
                let is_header = innermost[block.index()] == block;
                (if is_header { &mut outer } else { &mut innermost })[block.index()] = header;
                function.blocks[block].predecessors.iter().for_each(|&from| stack.push(from));
            }
        }
        headers.reverse();
        let mut leaves = vec![false; count];
        for (block, data) in function.blocks.iter().filter(|(block, _)| innermost[block.index()] != Block::NONE) {
            let top = find(&mut collapsed, block);
            leaves[top.index()] |= data.successors.iter().any(|&next| find(&mut collapsed, next) != top);
        }
        Forest { headers, innermost, outer, leaves, latches }
    }
}

fn find(collapsed: &mut [Block], mut block: Block) -> Block {
    while collapsed[block.index()] != block {
        let grandparent = collapsed[collapsed[block.index()].index()];
        collapsed[block.index()] = grandparent;
        block = grandparent;
    }
    block
}

/// Returns whether anything changed. `last` is the function's one exit.
pub fn normalize(function: &mut Function, forest: &Forest, last: Block) -> bool {
    let blocks = function.blocks.len();
    let mut is_latch = vec![false; blocks];
    for (header, latches) in &forest.latches {
        latches.iter().for_each(|latch| is_latch[latch.index()] = true);
        let goes_back = |from: Block| is_latch.get(from.index()) == Some(&true);
        let mut entering = function.blocks[*header].predecessors.iter().filter(|&&from| !goes_back(from));
        let has_preheader = entering.next().is_some_and(|&from| function.blocks[from].successors.len() == 1);
        if !has_preheader || entering.next().is_some() {
            function.funnel(*header, |from| !goes_back(from));
        }
        let endless = forest.outer[header.index()] == Block::NONE && !forest.leaves[header.index()];
        if endless || latches.len() > 1 || forest.innermost[latches[0].index()] != *header {
            let latch = function.funnel(*header, goes_back);
            if endless {
                add_untaken_exit(function, latch, last);
            }
        }
        latches.iter().for_each(|latch| is_latch[latch.index()] = false);
    }
    function.blocks.len() != blocks
}

/// An endless loop gets an exit that is never taken, so that every block reaches the last.
fn add_untaken_exit(function: &mut Function, latch: Block, last: Block) {
    let (terminator, always) = (function.blocks[latch].terminator(), function.constant(Type::I1, 1));
    function.values[terminator].op = Op::Branch;
    function.values.set_operands(terminator, &[always]);
    function.blocks[latch].successors.push(last);
    function.blocks[last].predecessors.push(latch);
    for phi in function.phis(last).to_vec() {
        let mut operands = function.values.operands(phi).to_vec();
        operands.push(function.undef(function.values[phi].ty));
        function.values.set_operands(phi, &operands);
    }
}
