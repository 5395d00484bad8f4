//! Machine SSA with its two control-flow graphs.
//!
//! The wave follows one set of edges, and each lane another: that of the source program. Scalar values live along the
//! wave's edges and vector values along the lanes', so the two arms of a divergent branch can use the same VGPRs.

use smallvec::SmallVec;
use std::fmt;
use std::ops::Range;
use wavelc_isel::mir::{Body, Class, Inst, Operand, Part, Phi, Summary, UNASSIGNED};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Graph {
    Wave,
    Lanes,
}

impl Graph {
    #[inline]
    pub fn of(class: Class) -> Graph {
        match class {
            Class::Scalar | Class::WholeWave => Graph::Wave,
            Class::Vector | Class::Accumulator => Graph::Lanes,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Edge {
    pub to: u32,
    /// The edge's place among the predecessors of its target.
    pub index: u32,
}

#[derive(Default)]
pub struct Links {
    pub predecessors: SmallVec<[u32; 4]>,
    /// Of two, the first is taken if the block's branch or fork says so.
    pub successors: SmallVec<[Edge; 2]>,
}

#[derive(Default)]
pub struct Node {
    /// Each has an operand for every predecessor in the graph of its class.
    pub phis: Vec<Phi>,
    /// In [`Program::insts`].
    pub insts: Range<usize>,
    /// How many of the last instructions are scalar ones that part the lanes or branch. EXEC is constant before them.
    pub tail: u32,
    links: [Links; 2],
    /// An index into [`Program::loops`].
    pub innermost: Option<u32>,
}

impl Node {
    #[inline]
    pub fn links(&self, graph: Graph) -> &Links {
        &self.links[graph as usize]
    }

    pub fn links_mut(&mut self, graph: Graph) -> &mut Links {
        &mut self.links[graph as usize]
    }

    pub fn body_end(&self) -> usize {
        self.insts.len() - self.tail as usize
    }
}

/// The nodes from `header` to `latch`.
#[derive(Clone, Copy, Default)]
pub struct Cycle {
    pub header: u32,
    pub latch: u32,
    pub outer: Option<u32>,
}

pub struct Program {
    pub body: Body,
    /// Those of all nodes, in order, so that a pass reads memory from start to end.
    pub insts: Vec<Inst>,
    /// Every edge goes forward but that from a latch to its header.
    pub nodes: Vec<Node>,
    pub loops: Vec<Cycle>,
    pub summary: Summary,
}

impl Program {
    #[inline]
    pub fn insts_of(&self, node: &Node) -> &[Inst] {
        &self.insts[node.insts.clone()]
    }

    /// The loop that `node` is the header of.
    pub fn headed_by(&self, node: usize) -> Option<usize> {
        self.nodes[node].innermost.map(|id| id as usize).filter(|&id| self.loops[id].header as usize == node)
    }
}

/// The text of `-print-after`. A virtual register shows its class, and the register that it has been given.
impl fmt::Display for Program {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let dword = |operand: &Operand| match operand.part {
            Part::Virtual(vreg) => {
                let given =
                    if operand.reg == UNASSIGNED { String::new() } else { format!(":{}", operand.reg.number()) };
                format!("{vreg}{}{given}", ["s", "v", "a", "w"][self.body.classes[vreg] as usize])
            }
            Part::Const(bits) => format!("{bits:#x}"),
            other => format!("{other:?}"),
        };
        let list = |dwords: Range<usize>| {
            let operands = self
                .body
                .split(dwords)
                .map(|operand| self.body.operands[operand].iter().map(dword).collect::<Vec<_>>().join("|"));
            operands.collect::<Vec<_>>().join(", ")
        };
        for (index, node) in self.nodes.iter().enumerate() {
            let [wave, lanes] =
                node.links.each_ref().map(|links| links.successors.iter().map(|edge| edge.to).collect::<Vec<_>>());
            writeln!(out, "node {index}: wave to {wave:?}, lanes to {lanes:?}")?;
            for phi in &node.phis {
                let count = node.links(Graph::of(self.body.classes[phi.def])).predecessors.len();
                writeln!(out, "  {} = phi {}", phi.def, list(phi.operands as usize..phi.operands as usize + count))?;
            }
            for inst in self.insts_of(node) {
                let name = inst.opcode().map_or_else(|| format!("{:?}", inst.kind), |opcode| opcode.info().name.into());
                writeln!(
                    out,
                    "  {}{}{name} {}",
                    list(inst.defs()),
                    if inst.defs().is_empty() { "" } else { " = " },
                    list(inst.uses())
                )?;
            }
        }
        Ok(())
    }
}
