//! The loops, scopes and control equivalence of a [shaped](super::shape) function.

use cranelift_entity::{EntityRef, PrimaryMap, entity_impl, packed_option::PackedOption};

use super::{Block, Function};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct LoopId(u32);
entity_impl!(LoopId, "loop");

/// The blocks from `header` to `latch`. The header's predecessors are the preheader and the latch, in that order.
#[derive(Clone, Copy, Debug)]
pub struct Loop {
    pub header: Block,
    pub latch: Block,
    pub outer: Option<LoopId>,
    /// 1 for an outermost loop.
    pub depth: u32,
}

impl Loop {
    pub fn contains(&self, block: Block) -> bool {
        (self.header..=self.latch).contains(&block)
    }

    pub fn preheader(&self) -> Block {
        Block::new(self.header.index() - 1)
    }

    pub fn blocks(&self) -> impl DoubleEndedIterator<Item = Block> + use<> {
        (self.header.index()..=self.latch.index()).map(Block::new)
    }
}

#[derive(Clone, Copy)]
struct Place {
    scope: Block,
    /// The first block past those in this one's scope.
    end: Block,
    innermost: PackedOption<LoopId>,
    leader: Block,
}

#[derive(Clone)]
pub struct Structure {
    /// In the order of their headers.
    pub loops: PrimaryMap<LoopId, Loop>,
    places: Vec<Place>,
}

impl Structure {
    pub(super) fn of_one_block() -> Structure {
        let place = Place { scope: Block::NONE, end: Block::new(1), innermost: None.into(), leader: Block::ENTRY };
        Structure { loops: PrimaryMap::new(), places: vec![place] }
    }

    /// `scopes` has each block's scope, and the number of blocks in its own.
    pub(super) fn new(function: &Function, scopes: &[(Block, usize)]) -> Structure {
        let mut structure = Structure { loops: PrimaryMap::new(), places: Vec::with_capacity(scopes.len()) };
        // The earlier blocks with an edge that may pass the current one, and where that edge ends.
        let mut bypasses: Vec<(Block, Block)> = Vec::new();
        for ((block, data), &(scope, size)) in function.blocks.iter().zip(scopes) {
            let mut innermost = structure.places.get(scope.index()).and_then(|place| place.innermost.expand());
            while bypasses.pop_if(|&mut (_, target)| target <= block).is_some() {}
            let mut leader = block;
            if let Some(&latch) = data.predecessors.get(1).filter(|&&from| from >= block) {
                let depth = innermost.map_or(1, |outer| structure.loops[outer].depth + 1);
                innermost = Some(structure.loops.push(Loop { header: block, latch, outer: innermost, depth }));
            } else if block != Block::ENTRY && bypasses.last().is_none_or(|&(from, _)| from < scope) {
                leader = structure.leader(scope);
            }
            bypasses.extend(data.successors.iter().max().map(|&target| (block, target)));
            structure.places.push(Place {
                scope,
                end: Block::new(block.index() + size),
                innermost: innermost.into(),
                leader,
            });
        }
        structure
    }

    /// The nearest dominator whose values `block` may use directly: one that lies in no loop that `block` has left.
    pub fn scope(&self, block: Block) -> Block {
        self.places[block.index()].scope
    }

    /// Whether `user` may use the values of `home` directly. If so, `home` dominates it.
    #[inline]
    pub fn sees(&self, user: Block, home: Block) -> bool {
        home <= user && user < self.places[home.index()].end
    }

    /// The first block that does not see `block`.
    pub fn scope_end(&self, block: Block) -> Block {
        self.places[block.index()].end
    }

    /// The first of the blocks that run exactly when `block` does, in the same trip of the same loop, and therefore
    /// with the same lanes.
    pub fn leader(&self, block: Block) -> Block {
        self.places[block.index()].leader
    }

    #[inline]
    pub fn innermost(&self, block: Block) -> Option<LoopId> {
        self.places[block.index()].innermost.expand()
    }

    #[inline]
    pub fn loop_around(&self, block: Block) -> Option<&Loop> {
        Some(&self.loops[self.innermost(block)?])
    }

    pub fn is_header(&self, block: Block) -> bool {
        self.loop_around(block).is_some_and(|around| around.header == block)
    }

    pub fn depth(&self, block: Block) -> u32 {
        self.loop_around(block).map_or(0, |around| around.depth)
    }

    /// The nearest block that both see.
    pub fn common_scope(&self, first: Block, second: Block) -> Block {
        let (mut scope, other) = (first.min(second), first.max(second));
        while !self.sees(other, scope) {
            scope = self.scope(scope);
        }
        scope
    }
}
