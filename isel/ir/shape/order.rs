//! Numbers the blocks in preorder of the scope tree, which keeps loops and dominated regions contiguous.

use cranelift_entity::EntityRef;

use super::loops::Forest;
use crate::ir::{Block, Dominators, Function, Structure};

/// Returns the structure and each block's immediate dominator, both in the new numbering.
pub fn renumber(function: &mut Function, dominators: &Dominators, forest: &Forest) -> (Structure, Vec<Block>) {
    let count = function.blocks.len();
    // A block's scope is its dominator, unless that lies in loops which the block has left: then it is the preheader
    // of the outermost of those.
    let mut scope = vec![Block::NONE; count];
    for &block in &dominators.reverse_postorder[1..] {
        let mut above = dominators.parent(block);
        let own = forest.innermost[block.index()];
        let own = if own == block { forest.outer[block.index()] } else { own };
        while forest.innermost[above.index()] != own {
            above = dominators.parent(forest.innermost[above.index()]);
        }
        scope[block.index()] = above;
    }
    let mut size = vec![1; count];
    for block in dominators.reverse_postorder[1..].iter().rev() {
        size[scope[block.index()].index()] += size[block.index()];
    }
    let (mut position, mut next_child) = (vec![0; count], vec![1; count]);
    let mut order = vec![Block::ENTRY; dominators.reverse_postorder.len()];
    for &block in &dominators.reverse_postorder[1..] {
        let start = next_child[scope[block.index()].index()];
        next_child[scope[block.index()].index()] += size[block.index()];
        (position[block.index()], next_child[block.index()]) = (start, start + 1);
        order[start] = block;
    }

    let renamed = |block: Block| if block == Block::NONE { block } else { Block::new(position[block.index()]) };
    let dominator_of = order.iter().map(|&block| renamed(dominators.parent(block))).collect();
    let scopes: Vec<_> = order.iter().map(|block| (renamed(scope[block.index()]), size[block.index()])).collect();
    function.reorder(&order);
    for &header in &forest.headers {
        put_preheader_first(function, renamed(header));
    }
    (Structure::new(function, &scopes), dominator_of)
}

fn put_preheader_first(function: &mut Function, header: Block) {
    if function.blocks[header].predecessors[0] >= header {
        function.blocks[header].predecessors.swap(0, 1);
        for position in 0..function.phis(header).len() {
            function.values.operands_mut(function.blocks[header].insts[position]).swap(0, 1);
        }
    }
}
