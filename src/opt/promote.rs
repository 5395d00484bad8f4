//! Keeps stack variables in registers where their addresses do not escape, and gives the others their places.
//!
//! This runs on lowered code, where every access is a few dwords at a known or computed offset, so a variable is just a
//! row of dwords whatever types it is read and written as. The function is rebuilt with the current value of each dword
//! carried along, which also simplifies and numbers everything again.

use cranelift_entity::EntityRef;
use wavelc_isel::ir::{Block, Function, Inst, Op, Predicate, Structure, Type, Value};
use wavelc_isel::rules::lower::frame_address;
use wavelc_isel::rules::{Build, Context, Inspect, Known, Lowered, Parts, Rebuilder, abi, low_bits, sign_extend};

use super::copy::{Copier, Visitor};

/// The most dwords of a variable that is indexed by a computed offset, since each access then touches all of them.
const LARGEST_INDEXED: u32 = 16;
const LARGEST: u32 = 512;
/// The most dwords times blocks that are tracked.
const EFFORT: usize = 1 << 22;
const NO_OBJECT: u32 = u32::MAX;

#[derive(Clone, Copy)]
enum Home {
    /// Its first dword among the tracked ones, and how many it has.
    Registers(usize, usize),
    /// Its offset in the frame, and the alignment that its address must still be rounded up to.
    Frame(u32, u32),
}

struct Promoter {
    /// For each value of the source, the variable that it points into.
    objects: Vec<u32>,
    homes: Vec<Home>,
    current: Vec<Value>,
    /// The dwords at the end of each block so far.
    exits: Vec<Vec<Value>>,
    /// For each open loop, the dwords that it writes and their phis.
    open: Vec<Vec<(usize, Value)>>,
    /// For each block, the variables that it stores to.
    stores: Vec<Vec<u32>>,
}

pub fn promote_or_place(context: &Context, lowered: &mut Lowered, structure: &Structure) {
    let frame = std::mem::take(&mut lowered.tables.frame);
    let function = &lowered.function;
    let (objects, uses) = find_uses(function, frame.len());
    let (mut tracked, mut size) = (0, lowered.tables.frame_size);
    let homes = frame.iter().zip(&uses).map(|(object, uses)| {
        let dwords = object.size.div_ceil(4);
        let fits = dwords <= if uses.is_indexed { LARGEST_INDEXED } else { LARGEST }
            && (tracked + dwords as usize) * function.blocks.len() <= EFFORT;
        if !uses.is_used || context.optimizes && !uses.escapes && fits {
            let count = if uses.is_used { dwords.max(1) as usize } else { 0 };
            tracked += count;
            return Home::Registers(tracked - count, count);
        }
        // A callable function's frame is only as aligned as the stack.
        let placed = if context.is_entry() { object.align } else { object.align.min(abi::STACK_ALIGN) };
        let offset = size.next_multiple_of(placed.max(4));
        size = (offset + object.size + (object.align - placed)).min(2 * abi::SCRATCH_LIMIT);
        Home::Frame(offset, if placed < object.align { object.align } else { 1 })
    });
    let homes: Vec<Home> = homes.collect();
    lowered.tables.frame_size = size;
    let stored = |insts: &[Value]| {
        insts
            .iter()
            .filter(|&&inst| function.values[inst].op == Op::Store)
            .map(|&store| objects[function.values.operands(store)[0].index()])
            .filter(|&object| object != NO_OBJECT)
            .collect()
    };
    let stores = function.blocks.values().map(|data| stored(&data.insts)).collect();
    let mut promoter =
        Promoter { objects, homes, current: vec![Value::NONE; tracked], exits: Vec::new(), open: Vec::new(), stores };
    Copier::run(context, lowered, structure, &mut promoter);
}

#[derive(Clone, Copy, Default)]
struct Uses {
    is_used: bool,
    is_indexed: bool,
    escapes: bool,
}

fn find_uses(function: &Function, count: usize) -> (Vec<u32>, Vec<Uses>) {
    let values = &function.values;
    let mut objects: Vec<u32> = values
        .keys()
        .map(|value| if values[value].op == Op::Frame { values[value].immediate as u32 } else { NO_OBJECT })
        .collect();
    let mut uses = vec![Uses::default(); count];
    // Phis come last, since a back edge may bring them a pointer that is defined later.
    let is_phi = |value: &Value| values[*value].op == Op::Phi;
    for user in function.insts().filter(|value| !is_phi(value)).chain(function.insts().filter(is_phi)) {
        let inst = &values[user];
        for (position, &operand) in values.operands(user).iter().enumerate() {
            let Some(own) = uses.get_mut(objects[operand.index()] as usize) else { continue };
            own.is_used = true;
            match inst.op {
                Op::Add
                    if inst.ty == Type::I32
                        && values.operands(user).iter().filter(|other| objects[other.index()] != NO_OBJECT).count()
                            == 1 =>
                {
                    objects[user.index()] = objects[operand.index()]
                }
                Op::Load | Op::Store if position == 0 && inst.access().is_plain() => {
                    let is_indexed = values[operand].op != Op::Frame
                        && !(values[values.operands(operand)[0]].op == Op::Frame
                            && values.constant(values.operands(operand)[1]).is_some());
                    own.is_indexed |= is_indexed;
                    own.escapes |= inst.access().align() < u64::from(inst.ty.bits() / 8).min(4);
                }
                _ => own.escapes = true,
            }
        }
    }
    (objects, uses)
}

impl Promoter {
    fn registers(&self, pointer: Value) -> Option<std::ops::Range<usize>> {
        match self.homes.get(self.objects[pointer.index()] as usize)? {
            &Home::Registers(first, count) => Some(first..first + count),
            Home::Frame(..) => None,
        }
    }

    /// `offset` counts bytes. What is read outside the variable is one of its dwords.
    fn read(&self, b: &mut Rebuilder, dwords: &[Value], offset: Value, ty: Type) -> Value {
        let index = b.lshr_by(offset, 2);
        let read = |dword: usize| match b.bits(index) {
            Some(index) => dwords[(index as usize + dword).min(dwords.len() - 1)],
            None => b.pick(&dwords[dword.min(dwords.len() - 1)..], index),
        };
        let own: Parts = (0..ty.dwords() as usize).map(read).collect();
        if ty.bits() >= 32 {
            return b.join(&own);
        }
        let start = b.shl_by(offset, 3);
        let shifted = b.lshr(own[0], start);
        b.extend(shifted, ty.bits(), false)
    }

    fn write(b: &mut Rebuilder, dwords: &mut [Value], offset: Value, ty: Type, data: Value) {
        let (index, start) = (b.lshr_by(offset, 2), b.shl_by(offset, 3));
        for (dword, piece) in b.pieces(data).into_iter().enumerate() {
            let touched = b.bits(index).map_or(dword..dwords.len(), |index| {
                index as usize + dword..(index as usize + dword + 1).min(dwords.len())
            });
            for position in touched {
                let mut new = piece;
                if ty.bits() < 32 {
                    // Poison must not spread to the rest of the dword.
                    let (piece, field) = (b.freeze(piece), b.dword(low_bits(ty.bits()) as u32));
                    let (mask, bits) = (b.shl(field, start), b.shl(piece, start));
                    let (bits, keeps) = (b.and(bits, mask), b.not(mask));
                    let kept = if b.def(dwords[position]).op == Op::Undef {
                        b.dword(0)
                    } else {
                        b.and(dwords[position], keeps)
                    };
                    new = b.or(kept, bits);
                }
                let is_it = b.icmp_bits(Predicate::EQ, index, (position - dword) as u64);
                dwords[position] = b.select(is_it, new, dwords[position]);
            }
        }
    }
}

impl Visitor for Promoter {
    fn enter(&mut self, b: &mut Rebuilder, source: &Function, structure: &Structure, block: Block) {
        let predecessors = &source.blocks[block].predecessors;
        match structure.loop_around(block).filter(|around| around.header == block) {
            _ if block == Block::ENTRY => self.current.fill(b.undef(Type::I32)),
            Some(around) => {
                let mut written: Vec<u32> =
                    around.blocks().flat_map(|inner| &self.stores[inner.index()]).copied().collect();
                written.sort_unstable();
                written.dedup();
                let dwords = written.into_iter().flat_map(|object| {
                    if let Home::Registers(first, count) = self.homes[object as usize] {
                        first..first + count
                    } else {
                        0..0
                    }
                });
                let phis = dwords.map(|dword| {
                    self.current[dword] =
                        b.open_phi(Type::I32, &[self.current[dword]], Known::nothing(Type::I32), true);
                    (dword, self.current[dword])
                });
                self.open.push(phis.collect());
            }
            None => {
                for (dword, current) in self.current.iter_mut().enumerate() {
                    let operands: Parts = predecessors.iter().map(|from| self.exits[from.index()][dword]).collect();
                    *current = b.phi(Type::I32, &operands, predecessors.len() > 1);
                }
            }
        }
    }

    fn leave(&mut self, b: &mut Rebuilder, structure: &Structure, block: Block) {
        self.exits.push(self.current.clone());
        if let Some(around) = structure.loop_around(block).filter(|around| around.latch == block) {
            for (dword, phi) in self.open.pop().unwrap_or_default() {
                b.close_phi(phi, &[self.exits[around.preheader().index()][dword], self.current[dword]]);
            }
        }
    }

    /// A promoted variable is taken to lie at address 0, so that pointers into it become offsets.
    fn replace(&mut self, b: &mut Rebuilder, inst: &Inst, sources: &[Value], operands: &[Value]) -> Option<Value> {
        if inst.op == Op::Frame {
            let Home::Frame(offset, align) = self.homes[inst.immediate as usize] else { return Some(b.dword(0)) };
            let address = frame_address(b, offset + (align - 1));
            return Some(b.and_bits(address, u64::from(align).wrapping_neg()));
        }
        let dwords = self.registers(*sources.first().filter(|_| matches!(inst.op, Op::Load | Op::Store))?)?;
        let offset = b.add_bits(operands[0], sign_extend(b.bits(operands[2])?, 32) as u64);
        if inst.op == Op::Load {
            return Some(self.read(b, &self.current[dwords], offset, inst.ty));
        }
        Promoter::write(b, &mut self.current[dwords], offset, inst.ty, operands[3]);
        Some(operands[3])
    }
}
