//! The dominator tree, by the Semi-NCA algorithm of Georgiadis, *Linear-Time Algorithms for Dominators*.

use cranelift_entity::EntityRef;

use super::{Block, Function};

const UNREACHED: u32 = u32::MAX;

pub struct Dominators {
    /// The reachable blocks. Where the edges leave a choice, first successors come first.
    pub reverse_postorder: Vec<Block>,
    parent: Vec<Block>,
    /// The preorder interval of each block's subtree.
    interval: Vec<(u32, u32)>,
}

impl Dominators {
    pub fn of(function: &Function) -> Dominators {
        let count = function.blocks.len();
        let mut number = vec![UNREACHED; count];
        let (mut preorder, mut postorder) = (Vec::with_capacity(count), Vec::with_capacity(count));
        let mut idom = Vec::with_capacity(count);
        let mut stack = vec![(Block::ENTRY, function.blocks[Block::ENTRY].successors.len())];
        number[0] = 0;
        preorder.push(Block::ENTRY);
        idom.push(0);
        while let Some((block, remaining)) = stack.last_mut() {
            if *remaining == 0 {
                postorder.push(*block);
                stack.pop();
                continue;
            }
            *remaining -= 1;
            let next = function.blocks[*block].successors[*remaining];
            if number[next.index()] == UNREACHED {
                number[next.index()] = preorder.len() as u32;
                preorder.push(next);
                idom.push(number[block.index()]);
                stack.push((next, function.blocks[next].successors.len()));
            }
        }

        // `ancestor` is the spanning tree with its paths compressed, and `least` the lowest semidominator on each.
        let mut ancestor = idom.clone();
        let mut semi: Vec<u32> = (0..preorder.len() as u32).collect();
        let mut least = semi.clone();
        let mut path = Vec::new();
        for node in (1..preorder.len()).rev() {
            for predecessor in &function.blocks[preorder[node]].predecessors {
                let from = number[predecessor.index()];
                if from == UNREACHED {
                    continue;
                }
                let mut top = from as usize;
                while top > node && ancestor[top] as usize > node {
                    path.push(top);
                    top = ancestor[top] as usize;
                }
                while let Some(below) = path.pop() {
                    least[below] = least[below].min(least[top]);
                    ancestor[below] = ancestor[top];
                    top = below;
                }
                semi[node] = semi[node].min(least[from as usize]);
            }
            least[node] = semi[node];
        }
        let mut parent = vec![Block::NONE; count];
        for node in 1..preorder.len() {
            while idom[node] > semi[node] {
                idom[node] = idom[idom[node] as usize];
            }
            parent[preorder[node].index()] = preorder[idom[node] as usize];
        }

        let mut size = vec![1; count];
        for block in preorder[1..].iter().rev() {
            size[parent[block.index()].index()] += size[block.index()];
        }
        let mut interval = vec![(UNREACHED, 0); count];
        interval[0] = (0, 1);
        for block in &preorder[1..] {
            let siblings_end = &mut interval[parent[block.index()].index()].1;
            let start = *siblings_end;
            *siblings_end += size[block.index()];
            interval[block.index()] = (start, start + 1);
        }
        postorder.reverse();
        Dominators { reverse_postorder: postorder, parent, interval }
    }

    pub fn is_reachable(&self, block: Block) -> bool {
        self.interval[block.index()].0 != UNREACHED
    }

    /// The immediate dominator; [`Block::NONE`] for the entry.
    pub fn parent(&self, block: Block) -> Block {
        self.parent[block.index()]
    }

    /// A block dominates itself. Both must be reachable.
    pub fn dominates(&self, above: Block, below: Block) -> bool {
        let (start, end) = self.interval[above.index()];
        (start..end).contains(&self.interval[below.index()].0)
    }
}
